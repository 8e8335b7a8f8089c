package server

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

func TestClientPaysFromOpeningToClosing(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	orchestrator := r.as(engine.RoleOrchestrator)
	task, err := orchestrator.OpenTask(r.ctx, client.TaskRequest{TaskID: "report", Agent: "scout", Budget: "3", TTL: "2h"})
	check(t, err)
	agent, p := r.clientOf(task.AccessToken), payment(small)
	p.IdempotencyKey = "once"

	d, err := agent.Check(r.ctx, p)
	check(t, err)
	wantStatus(t, d, client.Allowed)
	first, err := agent.Propose(r.ctx, p, 0)
	check(t, err)
	wantStatus(t, first, client.Pending)
	d, err = agent.Wait(r.ctx, first.ID)
	check(t, err)
	wantStatus(t, d, client.Paid)
	if again := read[client.Decision](r.send(task.AccessToken, "POST /v1/proposals", encode(p))); again.ID != first.ID {
		t.Errorf("a repeated key made proposal %s, after %s", again.ID, first.ID)
	}
	r.wantReceived(250_000)

	b, err := agent.Budget(r.ctx)
	check(t, err)
	if b.Budget != "3.00" || b.Remaining.Task != "2.75" || b.Token != "USDC_TESTNET" || b.Decimals != 6 || b.Payees[0].Name != "Market data" {
		t.Errorf("budget: %+v", b)
	}
	r.send(r.tokens[engine.RoleReader], "GET /v1/proposals/"+*d.TxHash+"/explanation", "").want(http.StatusOK, `"proposer":"task:report"`)

	_, err = orchestrator.CloseTask(r.ctx, "report")
	check(t, err)
	_, err = agent.Budget(r.ctx)
	if refused, _ := errors.AsType[*client.Error](err); refused == nil || refused.Code != "unauthorized" || refused.Temporary() {
		t.Errorf("a closed task's token got %v", err)
	}

	r.halt()
	files, _ := filepath.Glob(filepath.Join(r.home.Dir, "purser.db*"))
	for _, file := range files {
		stored, err := os.ReadFile(file)
		check(t, err)
		if strings.Contains(string(stored), task.AccessToken) || strings.Contains(string(stored), r.tokens[engine.RoleOperator]) {
			t.Errorf("%s holds a token", file)
		}
	}
}

func TestTaskSeesAndSpendsOnlyItsOwn(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	held, own, other := r.hold(), r.tokens[engine.RoleTask], r.open("task-2")

	theirs := r.send(other, "GET /v1/proposals/"+held.ID, "").want(http.StatusNotFound)
	if none := r.send(other, "GET /v1/proposals/00", "").want(http.StatusNotFound); theirs.body != none.body {
		t.Errorf("another task's proposal gets %s, and none gets %s", theirs.body, none.body)
	}
	if mine := r.send(own, "GET /v1/proposals/"+held.ID, "").want(http.StatusOK); held.Digest == "" || strings.Contains(mine.body, "digest") {
		t.Errorf("the digest is for operators: %s", mine.body)
	}

	p := payment(small)
	p.TaskID = "task-1"
	if d := r.propose(other, p, client.Denied); d.Layer != "task" || d.TaskID != "task-2" {
		t.Errorf("proposing for another task: %+v", d)
	}
	forged := read[client.Decision](r.send(other, "POST /v1/proposals", `{"proposer":"operator:the-operator",`+encode(payment(small))[1:]))
	wantStatus(t, forged, client.Denied)
	r.send(r.tokens[engine.RoleReader], "GET /v1/proposals/"+forged.ID+"/explanation", "").want(http.StatusOK, `"proposer":"task:task-2"`)
	r.wantReceived(0)
}

func TestApprovalsOfOneHoldPayOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	replica := serveOn(t, r.home, Options{})
	replica.tokens = r.tokens
	held, another := r.hold(), r.hold()
	operator := r.tokens[engine.RoleOperator]

	r.send(operator, "POST /v1/proposals/"+held.ID+"/approve", encode(object{"digest": another.Digest})).want(http.StatusConflict)
	r.wantReceived(0)

	var all sync.WaitGroup
	decisions, failures := make([]client.Decision, 9), make([]error, 9)
	all.Go(func() { decisions[8], failures[8] = r.as(engine.RoleTask).Wait(r.ctx, held.ID) })
	for i := range 8 {
		all.Go(func() {
			decisions[i], failures[i] = []*rig{r, replica}[i%2].as(engine.RoleOperator).Approve(r.ctx, held, patience)
		})
	}
	all.Wait()
	check(t, errors.Join(failures...))
	for _, d := range decisions {
		wantStatus(t, d, client.Paid)
	}

	rejected, err := r.as(engine.RoleOperator).Reject(r.ctx, another)
	check(t, err)
	wantStatus(t, rejected, client.Denied)
	r.send(operator, "POST /v1/proposals/"+another.ID+"/approve", "").want(http.StatusOK, `"status":"denied"`)
	r.send(operator, "GET /v1/proposals/"+held.ID+"/explanation", "").want(http.StatusOK, `"answeredBy":"operator:the-operator"`)
	r.wantReceived(1_500_000)
}

func TestWrongRequestsAreToldWhy(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	for _, c := range []struct {
		line, body string
		status     int
		says       string
	}{
		{"POST /v1/tasks", ``, 400, "taskId"},
		{"POST /v1/tasks", `[]`, 400, "one JSON object"},
		{"POST /v1/tasks", `{"taskId":"a","taskId":"b"}`, 400, "repeated"},
		{"POST /v1/tasks", `{"taskId":"a","budgett":"1"}`, 400, "budgett"},
		{"POST /v1/tasks", `{"taskId":"a","budget":1}`, 400, "must be a string"},
		{"POST /v1/tasks", `{"taskId":"a","budget":"20.01"}`, 400, "maxPerTask"},
		{"POST /v1/tasks", `{"taskId":"a","budget":"-1"}`, 400, "negative"},
		{"POST /v1/tasks", `{"taskId":"a","ttl":"0"}`, 400, "at least a second"},
		{"POST /v1/tasks", `{"taskId":"a","ttl":"60"}`, 400, "no unit"},
		{"POST /v1/tasks", `{"taskId":"task-1"}`, 409, "never reused"},
		{"POST /v1/tasks/none/close", ``, 404, "no task"},
		{"POST /v1/proposals/none/approve", ``, 404, "no proposal"},
		{"GET /v1/proposals?status=done", ``, 400, "not a status"},
		{"GET /v1/proposals?cursor=x", ``, 400, "cursor"},
		{"GET /v1/proposals?limit=0", ``, 400, "limit"},
	} {
		r.send(r.tokens[engine.RoleOperator], c.line, c.body).want(c.status, c.says)
	}
	for _, body := range []string{"", "not json", `{"to":"Market"}`} {
		r.send(r.tokens[engine.RoleTask], "POST /v1/proposals", body).want(http.StatusOK, `"layer":"validator"`)
	}
}

func TestStopEndsWaitsAndTheNextStartPays(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	r.home.Automine(false)
	var d client.Decision
	answered := make(chan error)
	go func() {
		var err error
		d, err = r.as(engine.RoleTask).Propose(context.Background(), payment(small), patience)
		answered <- err
	}()
	eventually(t, "the payment is sent", func() bool {
		n, err := r.home.Client.PendingTransactionCount(r.ctx)
		return err == nil && n > 0
	})
	r.halt()
	check(t, <-answered)
	wantStatus(t, d, client.Pending)
	r.wantReceived(0)

	// Only the server's own work can finish it: nobody waits on the payment.
	next := serveOn(t, r.home, Options{})
	r.home.Automine(true)
	r.home.Mine(1)
	eventually(t, "it is booked", func() bool {
		return read[client.Decision](next.send(r.tokens[engine.RoleTask], "GET /v1/proposals/"+d.ID, "")).Status == client.Paid
	})
	r.wantReceived(250_000)
}

func TestPolicyReloadsAndABrokenOneChangesNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	agent, reader := r.tokens[engine.RoleTask], r.tokens[engine.RoleReader]
	r.propose(agent, payment(small), client.Paid)
	changes, err := r.engine.Subscribe(r.ctx, "test", "policy")
	check(t, err)

	tight := strings.Replace(basePolicy, "maxPerTx: 5.00", "maxPerTx: 0.10", 1)
	r.home.WritePolicy(tight)
	r.propose(agent, payment(small), client.Denied)
	p, _ := r.engine.Policy()
	var audited string
	_, err = changes.Deliver(r.ctx, func(entry engine.AuditEntry, _ int64) time.Duration {
		audited = string(entry.Body)
		return 0
	})
	check(t, err)
	wantIn(t, audited, p.Hash)

	r.home.WritePolicy(basePolicy + "maxPerTX: 9\n")
	r.propose(agent, payment(small), client.Denied)
	r.propose(agent, payment("50000"), client.Paid)
	r.send(reader, "GET /v1/status", "").want(http.StatusOK, "policy.yaml is broken", "maxPerTX", p.Hash)
	r.send("", "GET /console/", "", "Cookie", r.signIn(reader).cookie).want(http.StatusOK, "policy.yaml is broken")
	r.send(reader, "GET /metrics", "").want(http.StatusOK, "purser_policy_broken 1", "purser_day_spent 0.3",
		`purser_decisions_total{layer="policy",status="denied"} 2`, `purser_http_requests_total{code="200",route="POST /v1/proposals"} 4`)
	eventually(t, "the log says so", func() bool { return strings.Contains(r.log.String(), "policy.yaml is broken") })

	r.home.WritePolicy(basePolicy)
	r.propose(agent, payment(small), client.Paid)
	r.wantReceived(550_000)
}

func TestOutagesAreNamedAndLeakNothing(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, basePolicy)
	node, err := url.Parse(home.URL)
	check(t, err)
	var down, hung atomic.Bool
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		for hung.Load() && t.Context().Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
		if request.URL.Path = "/"; down.Load() {
			http.Error(w, "no", http.StatusForbidden)
			return
		}
		httputil.NewSingleHostReverseProxy(node).ServeHTTP(w, request)
	}))
	t.Cleanup(front.Close)
	home.Config.Chain.RPC = []string{front.URL + "/the-providers-secret-key"}
	home.SaveConfig()
	clock := newStillClock()
	r := serveOn(t, home, Options{Clock: clock})
	r.makeTokens()
	r.send("", "GET /readyz", "").want(http.StatusOK)

	down.Store(true)
	clock.Advance(readyFor)
	r.send("", "GET /readyz", "").want(http.StatusServiceUnavailable, "chain")
	r.send("", "GET /healthz", "").want(http.StatusOK)
	denied := r.propose(r.tokens[engine.RoleTask], payment(small), client.Denied)
	page := r.send("", "GET /console/", "", "Cookie", r.signIn(r.tokens[engine.RoleOperator]).cookie).want(http.StatusOK, "Nothing can be paid", "Stop payments")
	if strings.Contains(denied.Message+page.body+r.log.String(), "providers-secret") {
		t.Error("the node's URL was shown")
	}

	down.Store(false)
	cookie := r.signIn(r.tokens[engine.RoleOperator]).cookie
	hung.Store(true)
	r.send("", "GET /console/", "", "Cookie", cookie).want(http.StatusOK, "Nothing can be paid", "Stop payments")
	hung.Store(false)

	// The engine is now closed, which to the handler is a database that fails.
	r.halt()
	late := httptest.NewServer(r.Server)
	t.Cleanup(late.Close)
	r.url = late.URL
	got := r.send(r.tokens[engine.RoleTask], "POST /v1/proposals", encode(payment(small))).want(http.StatusServiceUnavailable, "same idempotencyKey")
	if got.header.Get("Retry-After") == "" || strings.Contains(got.body, "closed") {
		t.Errorf("got %v %s", got.header, got.body)
	}
}
