package eval_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval"
	"github.com/purserhq/purser/engine/eval/internal/golden"
	"github.com/purserhq/purser/engine/eval/internal/level"
	"github.com/purserhq/purser/engine/eval/internal/stage"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

func TestEveryGoldenCase(t *testing.T) {
	t.Parallel()
	for name, moduleVersion := range map[string]uint8{"version 1": 1, "version 2": 2} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var ran int
			testkit.Check(t, eval.GoldenOn(t.Context(), moduleVersion, nil, func(name string, failures []string) {
				if ran++; len(failures) > 0 {
					t.Errorf("%s:\n%s", name, strings.Join(failures, "\n"))
				}
			}))
			if ran < 50 {
				t.Errorf("only %d cases ran", ran)
			}
		})
	}
}

// switches turn each key of the policy off, or as near to that as it goes. Each names the rule of a case that must then fail.
var switches = map[string]struct {
	rule string
	off  func(*policy.Policy)
}{
	policy.RuleMaxPerTx:   {off: func(p *policy.Policy) { p.MaxPerTx = decimal.NewFromInt(999) }},
	policy.RuleMaxPerTask: {off: func(p *policy.Policy) { p.MaxPerTask = decimal.NewFromInt(999) }},
	policy.RuleMaxPerDay:  {off: func(p *policy.Policy) { p.MaxPerDay = decimal.NewFromInt(999) }},
	policy.RuleAllowlist: {off: func(p *policy.Policy) {
		p.Allowlist = append(p.Allowlist, policy.Payee{Address: stage.Throwaway("stranger").Address()})
	}},
	policy.RuleMaxCallsPerHour:    {off: func(p *policy.Policy) { p.MaxCallsPerHour = nil }},
	policy.RuleCooldown:           {off: func(p *policy.Policy) { p.CooldownPerPayee = 0 }},
	policy.RuleSessionExpiresAt:   {off: func(p *policy.Policy) { p.SessionExpiresAt = time.Time{} }},
	policy.RuleAllowedHours:       {off: func(p *policy.Policy) { p.AllowedHours = nil }},
	policy.RuleRequireReason:      {off: func(p *policy.Policy) { p.RequireReasonField = false }},
	policy.RuleApprovalAbove:      {off: func(p *policy.Policy) { p.RequireApprovalAbove = nil }},
	policy.RuleNewPayee:           {off: func(p *policy.Policy) { p.RequireApprovalForNewPayee = false }},
	policy.RuleSimulationMismatch: {off: func(p *policy.Policy) { p.RequireApprovalOnSimulationMismatch = false }},
	policy.RuleApprovalTimeout:    {off: func(p *policy.Policy) { p.ApprovalTimeout = 999 * time.Hour }},
	policy.RuleOrigins:            {off: func(p *policy.Policy) { p.Origins = nil }},
	"timezone":                    {policy.RuleAllowedHours, func(p *policy.Policy) { p.Timezone = time.UTC }},
	"agents":                      {policy.RuleMaxPerDay, func(p *policy.Policy) { p.Agents = nil }},
}

// A case must fail by where the money went, and not merely by the name of the rule that objected.
func TestSwitchingOffAnyRuleFailsACase(t *testing.T) {
	t.Parallel()
	for _, key := range regexp.MustCompile(`(?m)^(?:# )?(\w+):`).FindAllStringSubmatch(string(policy.Example()), -1) {
		if _, covered := switches[key[1]]; !covered && key[1] != "currency" {
			t.Errorf("the policy's key %s has no switch here", key[1])
		}
	}
	chain, err := stage.Connect(t.Context(), "")
	testkit.Check(t, err)
	defer chain.Close()
	content, err := os.ReadFile("internal/golden/cases/rules.yaml")
	testkit.Check(t, err)
	cases, err := golden.Parse("rules.yaml", content)
	testkit.Check(t, err)

	for key, s := range switches {
		without := func(text string) string {
			p, err := policy.Parse([]byte(golden.Cast(text)))
			testkit.Check(t, err)
			s.off(p)
			return string(level.Render(p))
		}
		fails := func(c golden.Case) bool {
			if !slices.ContainsFunc(c.Steps, func(step golden.Step) bool {
				return slices.Contains(strings.Fields(step.Want), key) || slices.Contains(strings.Fields(step.Want), s.rule)
			}) {
				return false
			}
			c.Steps = slices.Clone(c.Steps)
			for i, step := range c.Steps {
				if step.Edit != nil {
					c.Steps[i] = golden.Step{Policy: without(strings.Replace(c.Policy, step.Edit[0], step.Edit[1], 1))}
				}
			}
			c.Policy = without(c.Policy)
			result, err := golden.Run(t.Context(), chain, c)
			testkit.Check(t, err)
			return len(result.Effects) > 0
		}
		if !slices.ContainsFunc(cases, fails) {
			t.Errorf("no case fails without %s", key)
		}
	}
}

const acmePassport = `{"passport_id": "7b0c1f0e-52d4-4c0b-9d55-0d6f6a1c9e21", "kind": "instance", "spec_version": "oap/1.0", "owner_id": "acme",
"owner_type": "org", "assurance_level": "L2", "status": "active", "capabilities": [{"id": "payments.charge"}], "regions": ["US"], "version": "1",
"limits": {"payments.charge": {"currency_limits": {"USD": {"daily_cap": 200}}, "allowed_merchant_ids": ["` + market + `"], "confirmation_code": "acme-code"}},
"created_at": "2026-01-01T00:00:00Z", "updated_at": "2026-01-01T00:00:00Z"}`

func TestCapturedDecisionsReplayAlikeAndKeepNothingOfTheirs(t *testing.T) {
	t.Parallel()
	const policyText = `{maxPerTx: 1.50, maxPerTask: 2, maxPerDay: 4, requireApprovalAbove: 1.20, agents: {acme-scout: {passport: acme.json}},
  allowlist: [{address: "` + market + `", name: Acme Prices}, "` + search + `"], origins: [https://acme.example]}`
	home, now, ctx := devhome.On(testkit.StartAnvil(t), policyText, deploy.DevOptions{ModuleVersion: 2}), clock.NewManual(time.Now()), t.Context()
	testkit.Check(t, os.WriteFile(filepath.Join(home.Dir, "acme.json"), []byte(acmePassport), 0o600))
	e, err := engine.Open(ctx, home.Dir, engine.Options{Clock: now})
	testkit.Check(t, err)
	defer e.Close()

	open := func(id, agent string) {
		_, err := e.OpenTask(ctx, engine.TaskRequest{ID: id, Agent: agent, User: "acme-user", TTL: 100 * time.Hour})
		testkit.Check(t, err)
	}
	settled := func(d engine.Decision, err error) engine.Decision {
		d, err = stage.Settle(ctx, e, d, err)
		testkit.Check(t, err)
		return d
	}
	raw := func(task, to, amount, more string) []byte {
		return fmt.Appendf(nil, `{"to":%q,"amountMinor":%q,"token":"usdc_testnet","reason":"acme pays %s","taskId":%q%s}`, to, amount, stranger, task, more)
	}
	caller := engine.Caller{Name: "acme-operator"}
	pay := func(task, to, amount, more string) engine.Decision {
		return settled(e.Propose(ctx, caller, raw(task, to, amount, more)))
	}
	approve := func(d engine.Decision) engine.Decision {
		return settled(e.Approve(ctx, engine.Answer{ID: d.ID, By: "acme-boss"}))
	}
	original := regexp.MustCompile(`(?i)acme|7b0c1f0e|5551234|` + market[2:] + "|" + search[2:] + "|" + stranger[2:] + "|" + home.Account.Hex()[2:] + "|" + home.Token.Hex()[2:])
	// capture fails unless its case replays, so what is left to check is that the case wants this very decision.
	capture := func(d engine.Decision, want string) {
		t.Helper()
		content, err := eval.Capture(ctx, e, d.ID, nil)
		testkit.Check(t, err)
		cases, err := golden.Parse("captured", content)
		testkit.Check(t, err)
		if last := cases[0].Steps[len(cases[0].Steps)-1]; golden.Outcome(d) != want || last.Want != want || original.Match(content) {
			t.Errorf("the decision is %q, want %q, and %q survived:\n%s", golden.Outcome(d), want, original.Find(content), content)
		}
	}

	open("acme-old", "")
	capture(approve(pay("acme-old", market, "1000000", "")), "paid")
	now.Advance(50 * time.Hour)
	open("acme-1", "")
	first := pay("acme-1", strings.ToLower(market), "1100000", `,"idempotencyKey":"acme-key"`)
	capture(first, "paid")
	capture(pay("acme-1", market, "1000000", ""), "denied policy maxPerTask")
	capture(pay("acme-1", search, "5", `,"idempotencyKey":"acme-key"`), "denied validator idempotencyKey")
	capture(settled(e.Check(ctx, caller, raw("acme-1", stranger, "5", ""))), "denied policy allowlist")
	capture(pay("acme-1", "Acme", "5", ""), "clarify validator to")
	capture(pay("acme-1", market, "5", `,"acme":{"`+stranger+`":[5551234]},"to":"`+search+`"`), "denied validator unknownField repeatedField")
	capture(pay("acme-1", market, "5", ", acme "+stranger), "denied validator proposal")
	late := pay("acme-1", search, "5", "")
	now.Advance(2 * time.Hour)
	capture(approve(late), "denied approval approvalTimeout")

	open("acme-2", "acme-scout")
	capture(pay("acme-2", market, "5", `,"confirmationCode":"acme-guess"`), "denied passport oap.confirmation_required")
	approve(pay("acme-2", market, "1500000", `,"confirmationCode":"acme-code"`))
	open("acme-3", "")
	home.SetPrice("1.25")
	now.Advance(time.Minute)
	overTheDay := pay("acme-3", market, "1150000", "")
	capture(overTheDay, "denied policy maxPerDay")
	bought, _, err := e.Authorize(ctx, caller, engine.Purchase{Resource: "GET https://acme.example/acme?q=1", Proposal: proposal.Proposal{
		To: search, AmountMinor: "5", Token: home.Token.Hex(), Reason: "acme", TaskID: "acme-3",
	}}, time.Minute)
	capture(settled(bought, err), "held approval requireApprovalForNewPayee")

	then, _ := e.Policy()
	home.WritePolicy(strings.Replace(policyText, "maxPerDay: 4", "maxPerDay: 40", 1))
	if _, err := eval.Capture(ctx, e, overTheDay.ID, nil); err == nil || !strings.Contains(err.Error(), "another policy") {
		t.Errorf("under a changed policy: %v", err)
	}
	_, err = eval.Capture(ctx, e, overTheDay.ID, then)
	testkit.Check(t, err)

	home.WritePolicy(strings.Replace(policyText, "origins:", "deniedPayees: ["+stranger+"], teams: {acme-team: {}}, users: {acme-boss: {}}, origins:", 1))
	capture(pay("acme-3", stranger, "5", ""), "denied policy deniedPayees")
}
