package engine_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

const day = 24 * time.Hour

// widePolicy makes a mandate that stops nothing which these tests try, so that the engine stands alone.
const widePolicy = `
maxPerTx: 1000
maxPerTask: 1000
maxPerDay: 2001
requireApprovalForNewPayee: false
allowlist:
  - "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
  - "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"
  - "0x90F79bf6EB2c4f870365E785982E1f101E93b906"
`

// uncachedRig sees each change of price at once. now may be nil.
func uncachedRig(t *testing.T, policyYAML string, now *clock.Manual) *rig {
	t.Helper()
	home := devhome.New(t, policyYAML)
	home.Config.Prices.CacheFor = 0
	o := engine.Options{Config: home.Config}
	if now != nil {
		o.Clock = now
	}
	return rigOn(t, home, o)
}

func TestBadInputIsNamedAuditedAndReservesNothing(t *testing.T) {
	t.Parallel()
	now := clock.NewManual(time.Now())
	r := uncachedRig(t, plainPolicy, now)
	r.open("t")
	_, err := r.CloseTask(r.ctx, r.open("closed").ID, "test")
	check(t, err)
	_, err = r.OpenTask(r.ctx, engine.TaskRequest{ID: "brief", TTL: time.Minute})
	check(t, err)
	now.Advance(time.Hour)

	good := string(encode(proposalTo("t", market, "250000")))
	with := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	const denied, clarify = engine.StatusDenied, engine.StatusClarify
	const validator, task = engine.LayerValidator, engine.LayerTask
	for _, c := range []struct {
		raw        string
		status     engine.Status
		layer      engine.Layer
		rule, says string
	}{
		{with("C518", "c518"), denied, validator, "to", "checksum"},
		{with(market.Hex(), "0x"+strings.Repeat("0", 40)), denied, validator, "to", "zero"},
		{with(market.Hex(), "market"), clarify, validator, "to", "name"},
		{with(`"250000"`, `"0"`), denied, validator, "amountMinor", "amountMinor"},
		{with(`"250000"`, `"-1"`), denied, validator, "amountMinor", "amountMinor"},
		{with(`"250000"`, `"0.25"`), denied, validator, "amountMinor", "amountMinor"},
		{with(`"250000"`, `"1e6"`), denied, validator, "amountMinor", "amountMinor"},
		{with(`"250000"`, `"0x10"`), denied, validator, "amountMinor", "amountMinor"},
		{with(`"250000"`, `"`+strings.Repeat("9", 78)+`"`), denied, validator, "amountMinor", "256"},
		{with(`"250000"`, `250000`), denied, validator, "amountMinor", "string"},
		{with("USDC_TESTNET", "DAI"), denied, validator, "token", "DAI"},
		{with(`,"taskId":"t"`, ""), clarify, validator, "taskId", "taskId"},
		{with(`"taskId":"t"`, `"taskId":"mine"`), denied, task, "unknownTask", "taskId"},
		{with(`"taskId":"t"`, `"taskId":"closed"`), denied, task, "taskClosed", "closed"},
		{with(`"taskId":"t"`, `"taskId":"brief"`), denied, task, "taskExpired", "expired"},
		{with("{", `{"verified":true,`), denied, validator, "unknownField", "verified"},
		{with("{", `{"amountMinor":"1",`), denied, validator, "repeatedField", "amountMinor"},
		{with("price snapshot", " "), clarify, engine.LayerPolicy, "requireReasonField", "reason"},
		{"pay them \xff\x00", denied, validator, "proposal", "JSON"},
	} {
		d, err := r.Pay(r.ctx, operator, []byte(c.raw), patience)
		check(t, err)
		r.want(d, c.status, c.layer, c.rule)
		told, err := r.Explain(r.ctx, d.ID)
		check(t, err)
		if !strings.Contains(d.Message, c.says) || told[0].Raw != c.raw || told[0].PolicyHash == "" {
			t.Errorf("%s\ngave %q, and the audit log has %q", c.raw, d.Message, told[0].Raw)
		}
		if wantTwo := strings.Contains(c.raw, `"market"`); wantTwo != (len(d.Candidates) == 2) {
			t.Errorf("%s has the candidates %v", c.raw, d.Candidates)
		}
	}

	huge, err := r.Pay(r.ctx, operator, []byte(with("price snapshot", strings.Repeat("x", 64<<10))), patience)
	check(t, err)
	r.want(huge, denied, validator, "proposal")
	if left := r.pay(proposalTo("t", market, "1")).Remaining; left.Task != "1.999999" || left.Day != "49.999999" {
		t.Errorf("bad input used up budget: %+v", left)
	}
	r.wantBooks("1")
}

func TestTheEngineAloneStopsWhatThePolicyForbids(t *testing.T) {
	t.Parallel()
	noon := time.Now().UTC().Truncate(day).Add(day + 12*time.Hour)
	now := clock.NewManual(noon)
	r := uncachedRig(t, widePolicy, now)
	r.home.WritePolicy(strings.Replace(plainPolicy, "maxPerDay: 50.00", "maxPerDay: 5.00", 1) + `
maxCallsPerHour: 4
cooldownSecondsPerPayee: 60
allowedHours: "09:00-16:59"
sessionExpiresAt: "` + noon.Add(2*day).Format(time.RFC3339) + `"
agents:
  scout: {maxPerTx: 0.50, maxPerDay: 0.60, allowlist: ["` + market.Hex() + `"]}
`)
	for id, agent := range map[string]string{"a": "", "b": "", "c": "", "s": "scout"} {
		_, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: id, Agent: agent, TTL: 3 * day})
		check(t, err)
	}
	denied := func(d engine.Decision, rule string, about time.Duration) {
		t.Helper()
		r.want(d, engine.StatusDenied, engine.LayerPolicy, rule)
		// Waiting for a payment moves the clock by moments.
		if wait := time.Duration(d.RetryAfterSeconds) * time.Second; (wait-about).Abs() > 5*time.Second || about == 0 && wait != 0 {
			t.Fatalf("%s: retry after %s, want %s", rule, wait, about)
		}
	}

	denied(r.pay(proposalTo("a", market, "1500001")), "maxPerTx", 0)
	denied(r.pay(proposalTo("a", stranger, "1")), "allowlist", 0)
	denied(r.pay(proposalTo("s", search, "1")), "allowlist", 0)
	denied(r.pay(proposalTo("s", market, "500001")), "maxPerTx", 0)
	r.wantPaid(r.pay(proposalTo("s", market, "500000")))
	denied(r.pay(proposalTo("a", market, "1")), "cooldownSecondsPerPayee", time.Minute)
	r.wantPaid(r.pay(proposalTo("a", search, "1500000")))
	now.Advance(10 * time.Minute)
	denied(r.pay(proposalTo("s", market, "100001")), "maxPerDay", day-10*time.Minute)
	denied(r.pay(proposalTo("a", market, "500001")), "maxPerTask", 0)
	r.wantPaid(r.pay(proposalTo("a", market, "500000")))
	r.wantPaid(r.pay(proposalTo("b", search, "1500000")))
	now.Advance(10 * time.Minute)
	denied(r.pay(proposalTo("c", market, "1")), "maxCallsPerHour", 40*time.Minute)
	now.Advance(time.Hour)
	denied(r.pay(proposalTo("c", market, "1000001")), "maxPerDay", day-80*time.Minute)
	r.wantPaid(r.pay(proposalTo("c", market, "1000000")))
	now.Advance(day + 4*time.Hour)
	denied(r.pay(proposalTo("c", market, "1")), "allowedHours", 15*time.Hour+40*time.Minute)
	now.Advance(day - 4*time.Hour)
	r.want(r.pay(proposalTo("c", market, "1")), engine.StatusDenied, engine.LayerTask, "taskExpired")

	r.wantBalance(stranger, 0)
	r.wantBooks("5000000")
}

func TestTheNarrowerOfPolicyAndMandateHoldsUntilTheyAreSynced(t *testing.T) {
	t.Parallel()
	narrow := strings.Replace(plainPolicy, "maxPerDay: 50.00", "maxPerDay: 3.00", 1)
	r := newRig(t, narrow)
	for _, id := range []string{"a", "b", "c"} {
		r.open(id)
	}
	r.wantPaid(r.pay(proposalTo("a", market, "1000000")))
	r.wantPaid(r.pay(proposalTo("b", market, "1500000")))
	r.home.WritePolicy(strings.Replace(strings.Replace(plainPolicy, search.Hex(), stranger.Hex(), 1), "maxPerTx: 1.50", "maxPerTx: 2.00", 1))

	for rule, d := range map[string]engine.Decision{
		"mandatePayees": r.pay(proposalTo("a", stranger, "1")),
		"ceiling":       r.pay(proposalTo("c", market, "1000000")),
		"keyCap":        r.pay(proposalTo("c", market, "1600000")),
	} {
		if d.Status != engine.StatusDenied || d.Rules[0] != rule || !strings.Contains(d.Message, "purser mandate sync") {
			t.Errorf("%s: %+v", rule, d)
		}
	}

	r.home.Sync()
	r.wantPaid(r.pay(proposalTo("c", market, "1000000")))
	// The new mandate voided this task's key. Its successor has what it had left, and no more.
	r.want(r.pay(proposalTo("a", stranger, "500001")), engine.StatusDenied, engine.LayerKey, "keyCap")
	r.wantPaid(r.pay(proposalTo("a", stranger, "500000")))
	r.wantBooks("4000000")
}

func TestWrongDecimalsPayNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	r.open("t")
	r.home.Config.Token.Decimals = 18
	r.home.SaveConfig()
	wrong := rigOn(t, r.home, engine.Options{})
	d := wrong.pay(proposalTo("t", market, "1000000"))
	wrong.want(d, engine.StatusDenied, engine.LayerChain, "decimals")
	if _, err := wrong.OpenTask(r.ctx, engine.TaskRequest{ID: "u"}); err == nil || !strings.Contains(err.Error(), "decimals") {
		t.Errorf("opening a task gave %v", err)
	}
	r.wantBalance(market, 0)
}

func TestAnIdempotencyKeyBindsOnceHeldOrReserved(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	r.open("t")
	r.open("other")
	keyed := func(task, amountMinor string) engine.Decision {
		p := proposalTo(task, market, amountMinor)
		p.IdempotencyKey = "invoice-1"
		return r.pay(p)
	}
	r.want(keyed("t", "1600000"), engine.StatusDenied, engine.LayerPolicy, "maxPerTx")
	first := keyed("t", "250000")
	r.wantPaid(first)
	r.want(keyed("t", "250001"), engine.StatusDenied, engine.LayerValidator, "idempotencyKey")
	if other := keyed("other", "250000"); other.ID == first.ID || other.Status != engine.StatusPaid {
		t.Errorf("another task's key gave %+v", other)
	}
	_, err := r.CloseTask(r.ctx, "t", "test")
	check(t, err)
	if again := keyed("t", "250000"); again.ID != first.ID || *again.TxHash != *first.TxHash {
		t.Errorf("the repeat gave %+v", again)
	}
	r.wantBooks("500000")
}

func TestCheckReservesHoldsAndBindsNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, holdingPolicy)
	r.open("t")
	before := r.home.Head().Number
	p := proposalTo("t", market, "1000000")
	p.IdempotencyKey = "k"
	for range 3 {
		d, err := r.Check(r.ctx, operator, encode(p))
		check(t, err)
		r.want(d, engine.StatusAllowed, engine.LayerChain)
	}
	p.AmountMinor = "1200000"
	held, err := r.Check(r.ctx, operator, encode(p))
	check(t, err)
	r.want(held, engine.StatusHeld, engine.LayerApproval, "requireApprovalAbove")
	if _, err := r.Approve(r.ctx, engine.Answer{ID: held.ID}); !errors.Is(err, engine.ErrNotFound) {
		t.Errorf("approving a check gave %v", err)
	}
	told, err := r.Explain(r.ctx, held.ID)
	check(t, err)
	r.wantBooks("0")
	if held.Remaining.Task != "2.00" || r.home.Head().Number.Cmp(before) != 0 || told[0].Status != engine.StatusHeld {
		t.Errorf("after checks: %+v, %+v", held, told[0])
	}
}

func TestACallerOfOneTaskLearnsNothingOfAnother(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	caller, err := r.Authenticate(r.ctx, r.open("mine").AccessToken)
	check(t, err)
	r.open("theirs")
	p := proposalTo("theirs", market, "250000")
	p.IdempotencyKey = "k"
	theirs := r.pay(p)

	d, err := r.Pay(r.ctx, caller.Caller, encode(p), patience)
	check(t, err)
	r.want(d, engine.StatusDenied, engine.LayerTask, "wrongTask")
	if d.ID == theirs.ID || d.TaskID != "mine" || d.Remaining.Task != "2.00" {
		t.Errorf("decision %+v", d)
	}
}

func TestAPassportNarrowsThePolicyFromTheNextProposal(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	write := func(status string) {
		document, err := json.Marshal(map[string]any{
			"passport_id": "550e8400-e29b-41d4-a716-446655440000", "kind": "template", "spec_version": "oap/1.0", "version": "1.0.0",
			"owner_id": "org_1", "owner_type": "org", "assurance_level": "L2", "status": status, "regions": []string{"US"},
			"created_at": "2026-01-01T00:00:00Z", "updated_at": "2026-01-01T00:00:00Z",
			"capabilities": []any{map[string]any{"id": "payments.charge"}},
			"limits": map[string]any{"payments.charge": map[string]any{
				"currency_limits": map[string]any{"USD": map[string]any{"max_per_tx": 1000, "daily_cap": 170}}, "confirmation_code": "open sesame",
			}},
		})
		check(t, err)
		check(t, os.WriteFile(filepath.Join(r.home.Dir, "scout.json"), document, 0o600))
	}
	write("active")
	r.home.WritePolicy(plainPolicy + "agents:\n  scout: {passport: scout.json}\n")
	_, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: "t", Agent: "scout"})
	check(t, err)
	pay := func(amountMinor, code string) engine.Decision {
		p := proposalTo("t", market, amountMinor)
		p.ConfirmationCode, p.Reason = code, "open sesame"
		return r.pay(p)
	}

	if d := pay("1000000", ""); d.Status != engine.StatusDenied || d.Layer != engine.LayerPassport {
		t.Errorf("the code in the reason gave %+v", d)
	}
	r.want(pay("1600000", "open sesame"), engine.StatusDenied, engine.LayerPolicy, "maxPerTx")
	paid := pay("1000000", "open sesame")
	r.wantPaid(paid)
	r.want(pay("700001", "open sesame"), engine.StatusDenied, engine.LayerPassport, "oap.limit_exceeded")
	write("suspended")
	r.want(pay("1", "open sesame"), engine.StatusDenied, engine.LayerPassport, "oap.passport_suspended")
	check(t, os.Remove(filepath.Join(r.home.Dir, "scout.json")))
	r.want(pay("1", "open sesame"), engine.StatusDenied, engine.LayerPassport, "passport")

	told, err := r.Explain(r.ctx, paid.ID)
	check(t, err)
	if !strings.Contains(told[0].Raw, `"confirmationCode":"[withheld]"`) {
		t.Errorf("the audit log has %s", told[0].Raw)
	}
	for _, slip := range []string{
		`{"confirmationCode": 424242}`, `{"confirmation_code": "424242"}`, `{"ConfirmationCode": "424242`,
		`{"confirmationCode": "424242", "reason": "` + strings.Repeat("x", 70_000) + `"}`,
	} {
		d, err := r.Propose(r.ctx, operator, []byte(slip))
		check(t, err)
		told, err := r.Explain(r.ctx, d.ID)
		if check(t, err); !strings.Contains(told[0].Raw, "[withheld]") || strings.Contains(told[0].Raw, "424242") {
			t.Errorf("the audit log has %.80s", told[0].Raw)
		}
	}
	r.wantBooks("1000000")
}

func TestABrokenPolicyLeavesTheLastGoodOneInForce(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	r.open("t")
	r.home.WritePolicy("maxPerTx: 1000\n")
	r.want(r.pay(proposalTo("t", market, "1600000")), engine.StatusDenied, engine.LayerPolicy, "maxPerTx")
	overview, err := r.Overview(r.ctx)
	check(t, err)
	if len(overview.Warnings) != 1 || !strings.Contains(overview.Warnings[0], "maxPerTask") {
		t.Errorf("warnings %q", overview.Warnings)
	}
	if _, err := engine.Open(r.ctx, r.home.Dir, engine.Options{}); err == nil {
		t.Error("an engine opened on a broken policy")
	}
}
