package passport

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/engine/policy"
)

const (
	route       = "/api/verify/policy/" + ChargePack
	goodContext = `{"amount": 100, "currency": "USD", "merchant_id": "` + payeeHex + `", "region": "US-CA", "risk_score": 1.50,
		"items": [{"sku": "données <1>", "qty": 1}], "idempotency_key": "order-0001", "confirmation_code": "` + code + `"}`
)

// backend lets the token "scout" ask about its passports, and screens as it is told to.
type backend struct {
	passports map[string]*Passport
	screening Screening
	err       error
	screened  []Charge
	signer    *Signer
	mux       *http.ServeMux
}

func (b *backend) Authenticate(_ context.Context, bearer string) (Caller, error) {
	if bearer != "scout" {
		return nil, fmt.Errorf("no such task: %w", ErrUnauthorized)
	}
	return b, nil
}

func (b *backend) Passports(context.Context) (map[string]*Passport, error) { return b.passports, nil }

func (b *backend) Screen(_ context.Context, c Charge) (Screening, error) {
	b.screened = append(b.screened, c)
	return b.screening, b.err
}

func newBackend(t testing.TB) *backend {
	signer, err := NewSigner(bytes.Repeat([]byte{7}, 32))
	if err != nil {
		t.Fatal(err)
	}
	b := &backend{passports: map[string]*Passport{"scout": mustParse(t)}, signer: signer, mux: http.NewServeMux()}
	h := NewHandler(HandlerOptions{Signer: signer, Authenticator: b, Now: func() time.Time { return noon }, Logger: slog.New(slog.DiscardHandler)})
	for _, prefix := range Prefixes() {
		b.mux.Handle(prefix, h)
	}
	return b
}

// call makes a POST if there is a body, and otherwise a GET.
func (b *backend) call(path, body string, headers ...string) (int, []byte) {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	r := httptest.NewRequest(method, path, strings.NewReader(body))
	r.Header.Set("Authorization", "Bearer scout")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w := httptest.NewRecorder()
	b.mux.ServeHTTP(w, r)
	return w.Code, w.Body.Bytes()
}

// codes returns the reasons of a correctly signed decision.
func (b *backend) codes(t *testing.T, body string, headers ...string) string {
	t.Helper()
	status, reply := b.call(route, body, headers...)
	d, err := Verify(reply, b.signer.JWKS())
	if status != http.StatusOK || err != nil || d.Allow != (d.Reasons[0].Code == CodeAllowed) {
		t.Fatalf("%d %s: %v", status, reply, err)
	}
	var codes []string
	for _, reason := range d.Reasons {
		codes = append(codes, strings.TrimPrefix(reason.Code, "oap."))
	}
	return strings.Join(codes, " ")
}

func ask(pairs ...string) string {
	return `{"agent_id": "scout", "context": ` + strings.NewReplacer(pairs...).Replace(goodContext) + "}"
}

func TestVerifyTakesEachClientsBody(t *testing.T) {
	b := newBackend(t)
	noKey := strings.Replace(goodContext, `"idempotency_key": "order-0001",`, "", 1)
	for _, got := range []string{
		b.codes(t, `{"agent_id": "`+sampleID+`", "idempotency_key": "order-0001", "context": `+noKey+"}", "Idempotency-Key", "order-0001"),
		b.codes(t, `{"context": {"agent_id": "scout", `+goodContext[1:]+"}"),
		b.codes(t, `{"passport": `+sample+`, "context": `+goodContext+"}"),
	} {
		if got != "allowed" {
			t.Errorf("got %s", got)
		}
	}
	want := strings.Repeat("{scout  "+payeeHex+" 1 USD données <1> order-0001 "+code+"} ", 3)
	if got := fmt.Sprint(b.screened); got != "["+strings.TrimSpace(want)+"]" {
		t.Errorf("screened %s", got)
	}
}

func TestVerifyDenials(t *testing.T) {
	generous := string(edited(t, "100", "99999", "500", "99999"))
	for body, want := range map[string]string{
		ask("100", "101"): "limit_exceeded",
		`{"passport": ` + generous + `, "context": ` + strings.Replace(goodContext, "100", "101", 1) + "}": "limit_exceeded",
		ask("USD", "EUR"): "currency_unsupported",
		ask(payeeHex, "0x"+strings.Repeat("1", 40)):      "merchant_forbidden",
		ask("US-CA", "BR"):                               "region_blocked",
		ask(code, "guess"):                               "confirmation_required",
		ask("100", "0"):                                  "invalid_context",
		ask("100", "-1"):                                 "invalid_context",
		ask("100", "0.5"):                                "invalid_context",
		ask("100", `"100"`):                              "invalid_context",
		ask("USD", "USDC"):                               "invalid_context",
		ask(payeeHex, "merchant_1"):                      "invalid_context",
		ask("US-CA", ""):                                 "invalid_context",
		ask(`"qty": 1`, `"qty": 0`):                      "invalid_context",
		ask(`"items"`, `"other"`):                        "invalid_context",
		ask("order-0001", "short"):                       "invalid_context",
		`{"idempotency_key": "order-0002", ` + ask()[1:]: "invalid_context",
		`{"agent_id": "scout"}`:                          "invalid_context",
	} {
		b := newBackend(t)
		// Only the screening counts wrong codes, so a guess must reach it.
		if got := b.codes(t, body); got != want || (len(b.screened) > 0) != (want == "confirmation_required") {
			t.Errorf("%s gave %s, want %s", body, got, want)
		}
	}
}

func TestVerifyNeverAllowsWhatTheEngineWouldRefuse(t *testing.T) {
	b := newBackend(t)
	b.screening = Screening{AgentDay: amount("4.01")}
	if got := b.codes(t, ask()); got != "limit_exceeded" {
		t.Errorf("with the day spent: %s", got)
	}
	b.screening = Screening{Objections: []policy.Objection{{Rule: "maxPerTask"}, {Rule: "allowlist"}, {Rule: "idempotencyKey"}, {Rule: "requireApprovalAbove"}}}
	if got := b.codes(t, ask()); got != "limit_exceeded merchant_forbidden idempotency_conflict policy_error" {
		t.Errorf("with objections: %s", got)
	}
	b.screening, b.err = Screening{}, errors.New("postgres://SECRET is down")
	if status, reply := b.call(route, ask()); status != http.StatusServiceUnavailable || bytes.Contains(reply, []byte("SECRET")) {
		t.Errorf("with the engine down: %d %s", status, reply)
	}
	b.err, b.passports["scout"] = nil, mustParse(t, "active", "suspended")
	if got := b.codes(t, ask()); got != "passport_suspended" {
		t.Errorf("right after a suspension: %s", got)
	}
}

func TestRequestsThatGetNoDecision(t *testing.T) {
	b := newBackend(t)
	b.passports["twin"] = b.passports["scout"]
	for _, c := range []struct {
		path, body, authorization string
		want                      int
	}{
		{route, ask(), "", 401},
		{route, ask(), "Bearer other", 401},
		{"/api/passports/scout", "", "Basic scout", 401},
		{route, strings.Replace(ask(), "scout", "clerk", 1), "Bearer scout", 404},
		{"/api/verify/clerk", "", "Bearer scout", 404},
		{"/api/verify/policy/data.export.v1", ask(), "Bearer scout", 404},
		{"/api/policies/data.export.v1", "", "", 404},
		{route, strings.Replace(ask(), "scout", sampleID, 1), "Bearer scout", 400},
		{route, "{", "Bearer scout", 400},
		{route, `{"context": ` + goodContext + "}", "Bearer scout", 400},
		{route, ask(`"amount"`, `"amount": 1, "amount"`), "Bearer scout", 400},
		{route, ask("données", strings.Repeat("x", 70000)), "Bearer scout", 413},
	} {
		if status, reply := b.call(c.path, c.body, "Authorization", c.authorization); status != c.want || !json.Valid(reply) {
			t.Errorf("%s %.60s gave %d %s, want %d", c.path, c.body, status, reply, c.want)
		}
	}
}

func TestEveryDiscoveredEndpointAnswers(t *testing.T) {
	b := newBackend(t)
	for _, path := range []string{"/.well-known/oap", "/.well-known/oap/"} {
		_, reply := b.call(path, "", "Authorization", "")
		var document map[string]any
		if err := json.Unmarshal(reply, &document); err != nil || document["oap_version"] != "1.0" {
			t.Fatalf("%s: %v", reply, err)
		}
		fill := strings.NewReplacer("{agent_id}", sampleID, "{policy_name}", ChargePack)
		for key, want := range map[string]string{"authorization_endpoint": sampleID, "passport_endpoint": sampleID, "policy_endpoint": ChargePack, "jwks_uri": "Ed25519"} {
			status, reply := b.call(fill.Replace(fmt.Sprint(document[key])), "")
			if status != http.StatusOK || !bytes.Contains(reply, []byte(want)) || bytes.Contains(reply, []byte(code)) {
				t.Errorf("%s gave %d %s", key, status, reply)
			}
		}
	}
}

func TestThePackHasEveryRequiredField(t *testing.T) {
	_, reply := newBackend(t).call("/api/policies/"+ChargePack, "")
	var pack map[string]any
	if err := json.Unmarshal(reply, &pack); err != nil {
		t.Fatal(err)
	}
	for _, field := range []string{"id", "name", "description", "version", "status", "requires_capabilities", "min_assurance"} {
		if pack[field] == nil || pack[field] == "" {
			t.Errorf("no %s in %s", field, reply)
		}
	}
}

func TestVerifyAndAllows(t *testing.T) {
	b := newBackend(t)
	_, reply := b.call(route, ask())
	d, err := Verify(reply, b.signer.JWKS())
	respelled := []byte(strings.Replace(goodContext, "1.50", " 15e-1", 1))
	if err != nil || !d.Allows(respelled, noon.Add(29*time.Second)) {
		t.Fatalf("%+v, %v", d, err)
	}
	if d.Allows(respelled, noon.Add(30*time.Second)) || d.Allows([]byte(strings.Replace(goodContext, "100", "101", 1)), noon) {
		t.Error("the decision covers a later time or another amount")
	}
	for _, edit := range [][2]string{{"true", "false"}, {"{", `{"extra":1,`}, {"{", `{"allow":false,`}, {"ed25519:", ""}, {"purser-", "other-"}} {
		if _, err := Verify(bytes.Replace(reply, []byte(edit[0]), []byte(edit[1]), 1), b.signer.JWKS()); err == nil {
			t.Errorf("accepted %s for %s", edit[1], edit[0])
		}
	}
	keys := b.signer.JWKS()
	keys.Keys[0].X = "AAAA"
	if _, err := Verify(reply, keys); err == nil {
		t.Error("accepted a short key")
	}
	if _, err := NewSigner(make([]byte, 31)); err == nil {
		t.Error("accepted a short seed")
	}
}

func TestAnIndependentImplementationAgrees(t *testing.T) {
	b := newBackend(t)
	_, jwks := b.call("/jwks.json", "", "Authorization", "")
	_, allowed := b.call(route, ask())
	b.screening.Objections = []policy.Objection{{Rule: "maxPerDay", Message: "<é> \"😀\" \u2028\x7f\x01\xff"}}
	_, denied := b.call(route, ask())
	forged := bytes.Replace(denied, []byte(`"allow":false`), []byte(`"allow":true`), 1)

	node := exec.CommandContext(t.Context(), "node", "testdata/verify.js")
	node.Stdin = strings.NewReader(fmt.Sprintf(`{"jwks": %s, "passport": %s, "context": %s, "decisions": [%s, %s, %s]}`, jwks, sample, goodContext, allowed, denied, forged))
	node.Stderr = os.Stderr
	out, err := node.Output()
	want := strings.Repeat("signature=true passport=true proposal=true\n", 2) + "signature=false passport=true proposal=true\n"
	if err != nil || string(out) != want {
		t.Errorf("Node (after `npm ci`) said %q, %v", out, err)
	}
}

func FuzzVerifyRoute(f *testing.F) {
	for _, seed := range []string{ask(), ask("100", "1e999"), `{"agent_id": "scout", "context": null}`, `{"passport": 1}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, body string) {
		b := newBackend(t)
		status, reply := b.call(route, " "+body)
		d, err := Verify(reply, b.signer.JWKS())
		if status >= 500 || (status == http.StatusOK) != (err == nil) {
			t.Fatalf("%d %s: %v", status, reply, err)
		}
		if d.Allow && (len(b.screened) != 1 || b.screened[0].Value.GreaterThan(amount("1"))) {
			t.Fatalf("allowed after screening %v", b.screened)
		}
	})
}
