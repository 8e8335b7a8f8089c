package ledger

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
)

func policyWith(t *testing.T, lines string) *policy.Policy {
	t.Helper()
	p, err := policy.Parse(fmt.Appendf(nil, "maxPerTx: 1000\nmaxPerTask: 100000\nmaxPerDay: 10000\nallowlist: [%q]\n%s", payee, lines))
	check(t, err)
	return p
}

const whole = 1_000_000

// objects says who objects to a payment by agent's task, and how long it has to wait.
func objects(tx *Tx, p *policy.Policy, agent string, minor int64) string {
	task := &money.Task{ID: "task-" + agent, Agent: agent, User: "user-" + agent, Team: "team-" + agent, Budget: p.MaxPerTask}
	var parts []string
	for _, o := range tx.Judge(p, task, "main", payee, decimal.New(minor, -6), true).Denials {
		parts = append(parts, fmt.Sprint(o.Rule, o.Scopes(), tx.WaitOut(p, task, o.Overflow)))
	}
	return strings.Join(parts, " ")
}

func (f fixture) wantObjection(p *policy.Policy, agent string, minor int64, want string) {
	f.t.Helper()
	f.read(func(tx *Tx) {
		if got := objects(tx, p, agent, minor); got != want {
			f.t.Errorf("at %s, %d gave %q, want %q", tx.Now(), minor, got, want)
		}
	})
}

func TestALimitThatIsAddedLaterCountsWhatWasSpent(t *testing.T) {
	onEachStore(t, func(t *testing.T, open func() fixture) {
		f := open()
		f.write(func(tx *Tx) { pay(tx, f.payment("a", 4*whole), 1) })
		f.clock.Advance(10 * time.Minute)
		const teams = "teams: {team-a: {}, team-b: {}}\n"
		for lines, want := range map[string]string{
			teams + "users: {'*': {maxCallsPerHour: 1}}":        "maxCallsPerHour[user:user-a] 50m0s",
			teams + "agents: {a: {maxCallsPerHour: 1}}":         "maxCallsPerHour[agent:a] 50m0s",
			teams + "maxPerMonth: 5":                            "maxPerMonth[account] 743h50m0s",
			teams + "purses: {main: {maxPerDay: 5}}":            "maxPerDay[purse:main] 23h50m0s",
			teams + "users: {'*': {maxPerMonth: 5}}":            "maxPerMonth[user:user-a] 743h50m0s",
			teams + "agents: {a: {maxPerDay: 5}}":               "maxPerDay[agent:a] 23h50m0s",
			"teams: {team-a: {maxPerDay: 5}, team-b: {}}":       "maxPerDay[team:team-a] 23h50m0s",
			"teams: {team-a: {maxCallsPerHour: 1}, team-b: {}}": "maxCallsPerHour[team:team-a] 50m0s",
		} {
			p := policyWith(t, lines)
			f.wantObjection(p, "a", whole+1, want)
			if !strings.Contains(want, "account") && !strings.Contains(want, "purse") {
				f.wantObjection(p, "b", whole+1, "")
			}
		}
	})
}

func TestAMonthTurnsWithPaymentsPendingAcrossIt(t *testing.T) {
	onEachStore(t, func(t *testing.T, open func() fixture) {
		// January ends in Kolkata five and a half hours before it does in UTC.
		f, p := open(), policyWith(t, "timezone: Asia/Kolkata\nteams: {team-a: {maxPerMonth: 10}}")
		f.clock.Advance(31*Day - 5*time.Hour - 31*time.Minute)
		lands, lapses := f.payment("a", 3*whole), f.payment("a", 2*whole)
		f.write(func(tx *Tx) {
			pay(tx, f.payment("a", 5*whole), 1)
			for _, pending := range []*money.Payment{lands, lapses} {
				tx.Move(pending, money.Reserve)
				tx.Move(pending, money.Sign)
			}
		})
		f.wantObjection(p, "a", 1, "maxPerMonth[team:team-a] 1m0s")
		seen := money.Moment{Head: money.Block{Time: f.clock.Now()}, Host: f.clock.Now()}

		f.clock.Advance(time.Minute)
		f.read(func(tx *Tx) {
			if tx.Witness(seen); objects(tx, p, "a", 1) != "maxPerMonth[team:team-a] 59s" {
				t.Errorf("a clock that is ahead of the chain gave %q", objects(tx, p, "a", 1))
			}
		})
		const full = "maxPerMonth[team:team-a] 672h0m0s"
		f.wantObjection(p, "a", 5*whole, "")
		f.wantObjection(p, "a", 5*whole+1, full)

		// What is booked in the month's first instant is the month's.
		f.write(func(tx *Tx) {
			book(tx, lands, money.Confirm, 2, 3*whole, tx.Now())
			tx.Move(lapses, money.Release)
		})
		f.wantObjection(p, "a", 7*whole, "")
		f.wantObjection(p, "a", 7*whole+1, full)
	})
}

func TestWarnAtSaysItOnce(t *testing.T) {
	onEachStore(t, func(t *testing.T, open func() fixture) {
		replicas, turn := []fixture{open(), open()}, 0
		current := policyWith(t, "warnAt: 80%\nteams: {team-a: {maxPerDay: 10}}\nagents: {b: {maxPerMonth: 10}}")
		for _, f := range replicas {
			f.Policy = func() *policy.Policy { return current }
		}
		var last Record
		step := func(what string, want int, change func(f fixture, tx *Tx)) {
			t.Helper()
			f := replicas[turn%2]
			turn++
			f.write(func(tx *Tx) {
				before := len(tx.Log.Latest(EventBudgetWarning, 99))
				change(f, tx)
				notices := tx.Log.Latest(EventBudgetWarning, 99)
				if got := len(notices) - before; got != want {
					t.Errorf("%s: %d notices, want %d", what, got, want)
				} else if got > 0 {
					last, _ = RecordOf(notices[0])
				}
			})
		}
		pays := func(agent string, minor int64) func(fixture, *Tx) {
			return func(f fixture, tx *Tx) { pay(tx, f.payment(agent, minor), 1) }
		}
		fails := func(agent string, minor int64) func(fixture, *Tx) {
			return func(f fixture, tx *Tx) {
				p := f.payment(agent, minor)
				tx.Move(p, money.Reserve)
				tx.Move(p, money.Cancel)
			}
		}
		clock := replicas[0].clock

		step("just below", 0, pays("a", 8*whole-1))
		step("at the line", 1, fails("a", 1))
		if want := "team team-a's 24-hour limit of 10.00 USD is 80% used: 8.00 is spent or reserved, and 2.00 is left"; last.Message != want ||
			fmt.Sprint(last.Rules, last.Scopes) != "[maxPerDay] [team:team-a]" {
			t.Errorf("the notice is %+v", last)
		}
		step("back across the line", 0, fails("a", whole))
		step("and across again", 0, pays("a", whole))
		step("further", 0, pays("a", whole))
		clock.Advance(Day)
		step("a new day, below", 0, pays("a", 7*whole))
		step("a new day, across", 1, pays("a", whole))
		current = policyWith(t, "warnAt: 80%\nteams: {team-a: {maxPerDay: 12}}\nagents: {b: {maxPerMonth: 10}}")
		step("across a raised limit's line", 1, pays("a", 2*whole))

		step("a month's line, still pending", 1, func(f fixture, tx *Tx) { tx.Move(f.payment("b", 9*whole), money.Reserve) })
		clock.Advance(20 * Day)
		step("later in the month", 0, pays("b", 1))
		clock.Advance(10 * Day)
		step("the next month, with the same payment pending", 1, pays("b", 1))
		step("and on", 0, pays("b", 1))
	})
}

func TestUnlistedPaymentsCountAgainstTheAllowance(t *testing.T) {
	onEachStore(t, func(t *testing.T, open func() fixture) {
		f := open()
		f.write(func(tx *Tx) {
			pay(tx, f.payment("a", 100*whole), 1)
			for _, p := range []*money.Payment{f.payment("a", 2*whole), f.payment("b", whole), f.payment("b", 50*whole)} {
				p.Unlisted = true
				if p.Agent == "b" {
					p.Payee = key
				}
				if p.AmountMinor.Int64() < 50*whole {
					pay(tx, p, 1)
				} else {
					tx.Move(p, money.Reserve)
					tx.Move(p, money.Cancel)
				}
			}
		})
		f.clock.Advance(time.Hour)
		for lines, want := range map[string]string{
			"unlistedPayees: {maxPerDay: 4, maxPerPayee: 3}\nteams: {team-a: {unlistedPayees: {maxPerDay: 3}}}":     "",
			"unlistedPayees: {maxPerDay: 3.99}\nteams: {team-a: {}}":                                                "unlistedPayees[account] 23h0m0s",
			"unlistedPayees: {maxPerDay: 9, maxPerPayee: 2.99}\nteams: {team-a: {}}":                                "unlistedPayees[account] 23h0m0s",
			"unlistedPayees: {maxPerDay: 9}\nteams: {team-a: {unlistedPayees: {maxPerPayee: 2.99}}}":                "unlistedPayees[team:team-a] 23h0m0s",
			"unlistedPayees: {maxPerDay: 9}\nteams: {team-a: {}}\nagents: {a: {unlistedPayees: {maxPerDay: 2.99}}}": "unlistedPayees[agent:a] 23h0m0s",
		} {
			p := policyWith(t, lines)
			p.Allowlist = nil
			f.wantObjection(p, "a", whole, want)
		}
	})
}
