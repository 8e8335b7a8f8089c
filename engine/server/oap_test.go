package server

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

const (
	verifyLine = "POST /api/verify/policy/" + passport.ChargePack
	passportID = "7b0c1f0e-52d4-4c0b-9d55-0d6f6a1c9e21"
)

func scoutsPassport(status string, maxPerTx int) string {
	return fmt.Sprintf(`{"passport_id":%q,"kind":"instance","spec_version":"oap/1.0","owner_id":"org_1","owner_type":"org",
		"assurance_level":"L2","status":%q,"capabilities":[{"id":"payments.charge"}],"regions":["US"],"version":"1.0.0",
		"limits":{"payments.charge":{"currency_limits":{"USD":{"max_per_tx":%d,"daily_cap":800}}}},
		"created_at":"2026-01-01T00:00:00Z","updated_at":"2026-01-01T00:00:00Z"}`, passportID, status, maxPerTx)
}

func writePassport(t *testing.T, home *devhome.Home, content string) {
	check(t, os.WriteFile(filepath.Join(home.Dir, "scout.json"), []byte(content), 0o600))
}

func homeWithPassport(t *testing.T) *devhome.Home {
	home := devhome.New(t, basePolicy)
	writePassport(t, home, scoutsPassport("active", 300))
	home.WritePolicy(basePolicy + "agents:\n  scout: {passport: scout.json}\n")
	return home
}

func TestOAPVerifiesThroughTheEngine(t *testing.T) {
	t.Parallel()
	r := serveOn(t, homeWithPassport(t), Options{})
	r.makeTokens()
	scout := r.openFor("scouting", "scout")
	keys := read[passport.JWKS](r.send("", "GET /jwks.json", ""))
	context := func(cents int, more string) string {
		return fmt.Sprintf(`{%s"amount":%d,"currency":"USD","merchant_id":%q,"region":"US","items":[{"sku":"quote","qty":1}],"idempotency_key":"order-0001"}`,
			more, cents, market)
	}
	verify := func(token, body, asked, code string, headers ...string) {
		t.Helper()
		d, err := passport.Verify([]byte(r.send(token, verifyLine, body, headers...).want(http.StatusOK).body), keys)
		check(t, err)
		if d.Reasons[0].Code != code || d.Allows([]byte(asked), time.Now()) != (code == passport.CodeAllowed) {
			t.Fatalf("%s: got %+v, want %s", body, d.Reasons, code)
		}
	}
	asSDK := func(token, asked, code string) {
		t.Helper()
		verify(token, fmt.Sprintf(`{"agent_id":%q,"context":%s,"idempotency_key":"order-0001"}`, passportID, asked), asked, code, "Idempotency-Key", "order-0001")
	}

	asSDK(scout, context(50, ""), passport.CodeAllowed)
	inContext := context(50, `"agent_id":"scout",`)
	verify(scout, `{"context":`+inContext+`}`, inContext, passport.CodeAllowed)
	ownCopy := fmt.Sprintf(`{"passport":%s,"context":%s}`, scoutsPassport("active", 700), context(400, ""))
	verify(scout, ownCopy, context(400, ""), passport.CodeLimitExceeded)

	// The passport allows these, and the engine does not.
	asSDK(scout, context(150, ""), passport.CodePolicyError)
	asSDK(scout, context(50, `"task_id":"task-1",`), passport.CodePolicyError)
	asSDK(scout, strings.Replace(context(50, ""), market.Hex(), r.home.Module.Hex(), 1), passport.CodeMerchantForbidden)

	operator := r.tokens[engine.RoleOperator]
	asSDK(operator, context(50, `"task_id":"scouting",`), passport.CodeAllowed)
	asSDK(operator, context(50, `"task_id":"task-1",`), passport.CodePolicyError)
	r.send(r.tokens[engine.RoleTask], verifyLine, `{"context":`+inContext+`}`).want(http.StatusNotFound)
	r.send(r.tokens[engine.RoleTask], "GET /api/passports/scout", "").want(http.StatusNotFound)
	r.wantReceived(0)

	paid := payment("500000")
	paid.IdempotencyKey = "order-0001"
	r.propose(scout, paid, client.Paid)
	asSDK(scout, context(50, ""), passport.CodeIdempotencyConflict)
	writePassport(t, r.home, scoutsPassport("suspended", 300))
	asSDK(scout, context(50, ""), passport.CodeSuspended)

	r.halt()
	if again := read[passport.JWKS](serveOn(t, r.home, Options{}).send("", "GET /jwks.json", "")); again.Keys[0] != keys.Keys[0] {
		t.Error("the signing key changed with a restart")
	}
}
