package policy

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
	"pgregory.net/rapid"
)

var (
	noon   = time.Date(2027, 6, 1, 12, 0, 0, 0, time.UTC)
	amount = decimal.RequireFromString
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still override it
	os.Exit(m.Run())
}

// summary writes each objection as its rule, followed by what says how long to wait.
func summary(objections []Objection) string {
	var parts []string
	for _, o := range objections {
		part := o.Rule
		if o.RetryAfter != 0 {
			part += "+" + o.RetryAfter.String()
		}
		for f := o.Overflow; f != nil; f = f.Also {
			part += fmt.Sprintf("+%s:%s", map[Window]string{WindowDay: "day", WindowAgentDay: "agent", WindowHour: "hour"}[f.Window], f.Excess)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

func TestEvaluate(t *testing.T) {
	const agent = "agents: {scout: {maxPerTx: 1, maxPerTask: 1.2, maxPerDay: 5, requireApprovalAbove: 0.5, allowlist: [" + marketHex + "]}}"
	const wider = "agents: {scout: {maxPerTx: 9, maxPerTask: 9, maxPerDay: 99, allowlist: [" + offHex + ", " + marketHex + "]}}"
	for _, c := range []struct {
		name, change, value string
		edit                func(*Request, *Usage)
		denials, holds, say string
	}{
		{name: "at the limit", value: "1.5"},
		{name: "just over", value: "1.500000000000000001", denials: "maxPerTx", say: "above the limit of 1.50"},
		{name: "three more zeros", value: "250", denials: "maxPerTx maxPerTask maxPerDay", say: "250.00 USD"},
		{name: "zero is zero", change: "maxPerTx: 0", value: "0.000001", denials: "maxPerTx"},
		{name: "fills the task", edit: func(_ *Request, u *Usage) { u.Task = amount("1") }},
		{name: "over the task", edit: func(_ *Request, u *Usage) { u.Task = amount("1.01") }, denials: "maxPerTask", say: "0.99 left"},
		{name: "over the budget", edit: func(r *Request, _ *Usage) { r.TaskBudget = amount("0.5") }, denials: "maxPerTask", say: "the task's budget of 0.50"},
		{name: "fills the day", edit: func(_ *Request, u *Usage) { u.Day = amount("49") }},
		{name: "over the day", edit: func(_ *Request, u *Usage) { u.Day = amount("49.25") }, denials: "maxPerDay+day:0.25"},
		{name: "off the list", edit: func(r *Request, u *Usage) { r.Payee, u.PayeeKnown = offList, false }, denials: "allowlist", say: offHex},
		{name: "last call", change: "maxCallsPerHour: 3", edit: func(_ *Request, u *Usage) { u.CallsLastHour = 2 }},
		{name: "too many calls", change: "maxCallsPerHour: 3", edit: func(_ *Request, u *Usage) { u.CallsLastHour = 3 }, denials: "maxCallsPerHour+hour:1"},
		{name: "no calls", change: "maxCallsPerHour: 0", denials: "maxCallsPerHour"},
		{name: "cooled", change: "cooldownSecondsPerPayee: 5", edit: func(_ *Request, u *Usage) { u.PayeeLastReservedAt = noon.Add(-5 * time.Second) }},
		{name: "cooling", change: "cooldownSecondsPerPayee: 5", edit: func(_ *Request, u *Usage) { u.PayeeLastReservedAt = noon.Add(-time.Second) }, denials: "cooldownSecondsPerPayee+4s"},
		{name: "clock skew", edit: func(_ *Request, u *Usage) { u.PayeeLastReservedAt = noon.Add(time.Second) }},
		{name: "last second", change: "sessionExpiresAt: 2027-06-01T12:00:01Z"},
		{name: "expired", change: "sessionExpiresAt: 2027-06-01T12:00:00Z", denials: "sessionExpiresAt"},
		{name: "no reason", edit: func(r *Request, _ *Usage) { r.HasReason = false }, denials: "requireReasonField"},
		{name: "no reason needed", change: "requireReasonField: false", edit: func(r *Request, _ *Usage) { r.HasReason = false }},
		{name: "at the threshold", change: "requireApprovalAbove: 1"},
		{name: "at the threshold for two", change: "requireTwoApprovalsAbove: 1"},
		{name: "above an agent's threshold for two", change: "agents: {scout: {requireTwoApprovalsAbove: 0.99}}", holds: "requireTwoApprovalsAbove"},
		{name: "both holds", change: "requireApprovalAbove: 0", edit: func(_ *Request, u *Usage) { u.PayeeKnown = false }, holds: "requireApprovalAbove requireApprovalForNewPayee"},
		{name: "new payee allowed", change: "requireApprovalForNewPayee: false", edit: func(_ *Request, u *Usage) { u.PayeeKnown = false }},
		{name: "agent's amounts", change: agent, value: "1.3", denials: "maxPerTx maxPerTask", holds: "requireApprovalAbove", say: "agent scout's task limit of 1.20"},
		{name: "agent's list", change: agent, value: "0.5", edit: func(r *Request, _ *Usage) { r.Payee = other }, denials: "allowlist", say: "agent scout's allowlist"},
		{name: "agent's day", change: agent, value: "0.5", edit: func(_ *Request, u *Usage) { u.AgentDay = amount("5") }, denials: "maxPerDay+agent:0.5", say: "agent scout's"},
		{name: "both days", change: agent, value: "0.5", edit: func(_ *Request, u *Usage) { u.AgentDay, u.Day = amount("4.6"), amount("50") }, denials: "maxPerDay+agent:0.1+day:0.5"},
		{name: "another agent", change: agent, value: "1.5", edit: func(r *Request, u *Usage) { r.Agent, u.AgentDay = "clerk", amount("40") }},
		{name: "never wider", change: wider, value: "3", edit: func(r *Request, _ *Usage) { r.Payee = offList }, denials: "maxPerTx maxPerTask allowlist"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := Request{Now: noon, Agent: "scout", Payee: market, Value: amount("1"), TaskBudget: amount("100"), HasReason: true}
			u := Usage{PayeeKnown: true}
			if c.value != "" {
				r.Value = amount(c.value)
			}
			if c.edit != nil {
				c.edit(&r, &u)
			}
			v := mustParse(t, with(c.change)).Evaluate(r, u)
			if summary(v.Denials) != c.denials || summary(v.Holds) != c.holds || !strings.Contains(fmt.Sprint(v), c.say) {
				t.Errorf("denials %q, holds %q: %v", summary(v.Denials), summary(v.Holds), v)
			}
		})
	}
}

func TestAllowedHours(t *testing.T) {
	for _, c := range []struct{ hours, zone, now, wait string }{
		{"09:00-17:30", "UTC", "2027-06-01T09:00:00Z", ""},
		{"09:00-17:30", "UTC", "2027-06-01T17:30:59Z", ""},
		{"09:00-17:30", "UTC", "2027-06-01T17:31:00Z", "15h29m0s"},
		{"09:00-17:30", "Asia/Kolkata", "2027-06-01T03:29:30Z", "30s"},
		{"22:00-06:00", "UTC", "2027-06-01T00:00:00Z", ""},
		{"22:00-06:00", "UTC", "2027-06-01T06:01:00Z", "15h59m0s"},
		// Berlin has no 02:00 to 02:59 on this day, and has it twice on the next one here.
		{"02:00-02:30", "Europe/Berlin", "2027-03-28T00:00:00Z", "24h0m0s"},
		{"02:00-02:30", "Europe/Berlin", "2027-10-31T00:45:00Z", "15m0s"},
	} {
		now, _ := time.Parse(time.RFC3339, c.now)
		p := mustParse(t, with("allowedHours: "+c.hours, "timezone: "+c.zone))
		v := p.Evaluate(Request{Now: now, Payee: market, Value: amount("1"), TaskBudget: amount("1"), HasReason: true}, Usage{})
		if got := strings.TrimPrefix(summary(v.Denials), "allowedHours+"); got != c.wait {
			t.Errorf("%+v gave %q", c, got)
		}
	}
}

// The model counts in whole cents and seconds, and knows the limits only as they were drawn.
func TestDeniesExactlyWhatWouldBreakALimit(t *testing.T) {
	type payment struct {
		at, cents int64
		task      int
		payee     common.Address
	}
	paidInAll, deniedInAll := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		draw := func(name string, most int64) int64 { return rapid.Int64Range(1, most).Draw(t, name) }
		cents := func(n int64) decimal.Decimal { return decimal.New(n, -2) }
		perTx, perTask, perDay, agentDay := 50+draw("tx", 200), 100+draw("task", 900), 100+draw("day", 2000), 50+draw("agent", 3000)
		calls, cooldown := draw("calls", 8), draw("cooldown", 600)
		p, err := Parse([]byte(with("maxPerTx: "+cents(perTx).String(), "maxPerTask: "+cents(perTask).String(), "maxPerDay: "+cents(perDay).String(),
			fmt.Sprintf("maxCallsPerHour: %d\ncooldownSecondsPerPayee: %d\nagents: {a0: {maxPerDay: %s}}", calls, cooldown, cents(agentDay)))))
		if err != nil {
			t.Fatal(err)
		}
		var paid []payment
		var now int64
		for range 60 {
			now += rapid.SampledFrom([]int64{0, 1, 599, 3599, 3600, 43200, 86400}).Draw(t, "gap")
			next := payment{now, draw("cents", 300), int(draw("task", 6)), rapid.SampledFrom([]common.Address{market, other, offList}).Draw(t, "payee")}
			var task, day, agent, hour int64
			var u Usage
			cooled := true
			for _, old := range paid {
				if old.task == next.task {
					task += old.cents
				}
				if now-old.at < 86400 {
					if day += old.cents; old.task%2 == next.task%2 {
						agent += old.cents
					}
				}
				if now-old.at < 3600 {
					hour++
				}
				if old.payee == next.payee {
					u.PayeeLastReservedAt, cooled = time.Unix(old.at, 0), now-old.at >= cooldown
				}
			}
			u.Task, u.Day, u.AgentDay, u.CallsLastHour = cents(task), cents(day), cents(agent), hour
			fits := next.cents <= perTx && task+next.cents <= perTask && day+next.cents <= perDay && hour < calls && cooled &&
				next.payee != offList && (next.task%2 == 1 || agent+next.cents <= agentDay)
			v := p.Evaluate(Request{Now: time.Unix(now, 0), Agent: fmt.Sprint("a", next.task%2), Payee: next.payee, Value: cents(next.cents), TaskBudget: amount("1000"), HasReason: true}, u)
			if fits != (len(v.Denials) == 0) {
				t.Fatalf("fits is %t, but the denials are %v", fits, v.Denials)
			}
			if fits {
				paid = append(paid, next)
			}
		}
		paidInAll, deniedInAll = paidInAll+len(paid), deniedInAll+60-len(paid)
	})
	if paidInAll < 100 || deniedInAll < 100 {
		t.Errorf("only %d paid and %d denied", paidInAll, deniedInAll)
	}
}

func TestWarnings(t *testing.T) {
	if found := mustParse(t, string(Example())).Warnings(noon.AddDate(1000, 0, 0)); len(found) > 0 {
		t.Errorf("the example has warnings, or will have: %v", found)
	}
	for change, want := range map[string]string{
		"maxPerTx: 3":                                       "line 1: maxPerTx: 3.00 is above maxPerTask (2.00)",
		"maxPerDay: 2.0":                                    "line 2: maxPerTask: 2.00 is above the largest cap of a key, which is just below maxPerDay (1.96)",
		"maxPerDay: 1.5":                                    "line 1: maxPerTx: 1.50 is all of maxPerDay",
		"maxPerDay: 1.4":                                    "line 1: maxPerTx: 1.50 is above maxPerDay (1.40)",
		"maxPerTask: 25.01":                                 "line 2: maxPerTask: 25.01 is above the largest cap of a key",
		"requireApprovalAbove: 1.5":                         "line 5: requireApprovalAbove: 1.50 is not below maxPerTx (1.50)",
		"sessionExpiresAt: 2020-01-01T00:00:00Z":            "line 5: sessionExpiresAt: 2020-01-01T00:00:00Z is in the past",
		"maxPerTx: 0":                                       "line 1: maxPerTx: 0 means zero",
		"maxCallsPerHour: 0":                                "line 5: maxCallsPerHour: 0 means zero",
		"# no limit on the rate":                            "maxCallsPerHour: is not set",
		"cooldownSecondsPerPayee: 0":                        "maxCallsPerHour: is not set",
		"requireApprovalAbove: 0.01":                        "maxCallsPerHour: is not set",
		"approvalTimeout: 0":                                "line 5: approvalTimeout: 0 means zero",
		"allowedHours: 00:00-00:00":                         "line 5: allowedHours: 00:00-00:00 allows one minute",
		"maxCallsPerHour: 5\ncooldownSecondsPerPayee: 1800": "line 5: maxCallsPerHour: 5 can never be reached",
		"allowlist:\n- " + marketHex + "\n- " + marketHex:   "line 6: allowlist[1]: repeats the address on line 5",
		"origins:\n- origin: https://a\n  payee: " + offHex: "line 7: origins[0].payee: " + offHex + " is not on the allowlist",
		"agents:\n  a:\n    maxPerDay: 51":                  "line 7: agents.a.maxPerDay: 51.00 is above the account's 50.00",
		"agents: {a: {allowlist: [" + offHex + "]}}":        "line 5: agents.a.allowlist: " + offHex + " is not on the account's",
		"allowlist:\n- " + otherHex + "\n- {address: " + marketHex + ", expiresAt: 2020-01-01T00:00:00Z}": "line 6: allowlist[1].expiresAt: 2020-01-01T00:00:00Z is in the past",

		"requireTwoApprovalsAbove: 1.5":                          "line 5: requireTwoApprovalsAbove: 1.50 is not below maxPerTx (1.50)",
		"requireApprovalAbove: 1\nrequireTwoApprovalsAbove: 0.5": "line 5: requireApprovalAbove: 1.00 is above requireTwoApprovalsAbove (0.50), so it has no effect",

		"maxPerMonth: 0":                                       "line 5: maxPerMonth: 0 means zero",
		"maxPerMonth: 49":                                      "line 3: maxPerDay: 50.00 is above maxPerMonth (49.00)",
		"users:\n  '*':\n    maxPerDay: 51":                    `line 7: users."*".maxPerDay: 51.00 is above the account's`,
		"purses: {a: {maxPerDay: 51}}":                         "line 5: purses.a.maxPerDay: 51.00 is above the account's",
		"teams: {a: {maxCallsPerHour: 0}}":                     "line 5: teams.a.maxCallsPerHour: 0 means zero",
		"teams: {a: {origins: [https://a]}}":                   "line 5: teams.a.origins[0]: https://a is not among the account's",
		"teams: {a: {anyPublicOrigin: true}}":                  "line 5: teams.a.anyPublicOrigin: has no effect",
		"origins: [https://a]\ndeniedOrigins: [a]":             "line 5: origins[0]: https://a is also among the deniedOrigins",
		"requireKnownAgent: true":                              "line 5: requireKnownAgent: no agent has an entry",
		"agents: {a: {maxPerDay: 1, requireApprovalAbove: 1}}": "line 5: agents.a.requireApprovalAbove: 1.00 is not below maxPerDay (1.00)",
	} {
		found := mustParse(t, with(change)).Warnings(noon)
		if !slices.ContainsFunc(found, func(d Diagnostic) bool { return d.Warning && strings.HasPrefix(d.String(), want) }) {
			t.Errorf("%q gave %v, want %q", change, found, want)
		}
	}
	for _, change := range []string{"maxPerTx: 2", "maxPerTask: 25", "requireApprovalAbove: 1.49", "maxCallsPerHour: 4\ncooldownSecondsPerPayee: 1800", "agents: {a: {maxPerDay: 50}}",
		"maxPerMonth: 50", "maxPerDay: 4",
	} {
		if found := mustParse(t, with("maxCallsPerHour: 60", change)).Warnings(noon); len(found) > 0 {
			t.Errorf("%q gave %v", change, found)
		}
	}
	for _, boundOnDust := range []string{"maxCallsPerHour: 60", "cooldownSecondsPerPayee: 5", "requireApprovalAbove: 0", "requireTwoApprovalsAbove: 0"} {
		if found := mustParse(t, with(boundOnDust)).Warnings(noon); len(found) > 0 {
			t.Errorf("%q gave %v", boundOnDust, found)
		}
	}
}

func TestFormatAmount(t *testing.T) {
	for in, want := range map[string]string{"250": "250.00", "0": "0.00", "1.5": "1.50", "0.000001": "0.000001", "1.230000": "1.23", "1e3": "1000.00", "0.1250": "0.125"} {
		if got := FormatAmount(amount(in)); got != want {
			t.Errorf("%s gave %s", in, got)
		}
	}
}
