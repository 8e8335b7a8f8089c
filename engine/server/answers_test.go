package server

import (
	"net/http"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/mcpagent"
)

// approver makes a token of that role. An empty maxValue is no limit.
func (r *rig) approver(request engine.TokenRequest, maxValue string) string {
	r.t.Helper()
	if request.Role = engine.RoleApprover; maxValue != "" {
		request.MaxValue = new(decimal.RequireFromString(maxValue))
	}
	token, err := r.engine.CreateToken(r.ctx, request)
	check(r.t, err)
	return token.AccessToken
}

func TestApproversAnswerByAPI(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	r.home.WritePolicy(basePolicy + "requireTwoApprovalsAbove: 1.20\n")
	ana, anasPhone := r.approver(engine.TokenRequest{Name: "ana"}, "1.50"), r.approver(engine.TokenRequest{Name: "phone", Person: "Ana"}, "")
	junior, agent := r.approver(engine.TokenRequest{Name: "junior"}, "1.49"), r.tokens[engine.RoleTask]
	paid, wanted, unwanted := r.propose(agent, payment(small), client.Paid), r.hold(), r.hold()

	r.send(ana, "GET /v1/proposals/"+paid.ID, "").want(http.StatusNotFound)
	approve := "POST /v1/proposals/" + wanted.ID + "/approve"
	r.send(junior, approve, "").want(http.StatusForbidden, "worth 1.50 USD, and this token may approve up to 1.49")
	r.send(ana, approve, `{"note":"order 1142"}`).want(http.StatusOK, `"status":"held"`, `"approvalsLeft":1`)
	r.send(anasPhone, approve, "").want(http.StatusOK, `"status":"held"`, "Your approval did nothing")
	wantNotIn(t, r.send(agent, "GET /v1/proposals/"+wanted.ID, "").want(http.StatusOK, "a second must").body, "approver:", "order 1142")
	r.wantReceived(250_000)

	r.send(junior, "POST /v1/answers", `{"answers":[{"id":"`+unwanted.ID+`","digest":"`+unwanted.Digest+`"}]}`).want(http.StatusBadRequest, "lacks approve")
	r.send(junior, "POST /v1/answers", encode(object{"answers": []client.Answer{{ID: wanted.ID, Digest: wanted.Digest, Approve: true}}})).want(http.StatusOK, `"error":"forbidden"`)
	results, err := r.as(engine.RoleApprover).Answer(r.ctx,
		client.Answer{ID: paid.ID, Digest: wanted.Digest},
		client.Answer{ID: unwanted.ID, Digest: unwanted.Digest, Note: "we have this data"},
		client.Answer{ID: wanted.ID, Digest: wanted.Digest, Approve: true})
	if check(t, err); results[0].Code != "not_found" || results[1].Decision.Status != client.Denied || results[2].Decision.Status != client.Pending {
		t.Fatalf("got %s", encode(results))
	}
	r.send(junior, "POST /v1/proposals/"+wanted.ID+"/reject", "", "Prefer", "wait=60").
		want(http.StatusOK, `"status":"paid"`, "Already approved by approver:ana and approver:the-approver. Your rejection did nothing.")
	r.wantReceived(1_750_000)

	if d, err := r.clientOf(agent).Wait(r.ctx, unwanted.ID); err != nil || d.Note != "we have this data" || d.RejectedBy != "" {
		t.Errorf("the agent reads %+v (%v)", d, err)
	}
	wantIn(t, mcpagent.Start(t, agent, r.url+"/mcp").Call("get_payment", object{"id": unwanted.ID}).Text, "rejected the payment: we have this data")
	r.send(r.tokens[engine.RoleReader], "GET /v1/proposals/"+wanted.ID+"/explanation", "").want(http.StatusOK, `"by":"approver:ana","note":"order 1142"`)
}
