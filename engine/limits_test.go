package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
)

const teamsPolicy = plainPolicy + `
warnAt: 50%
teams:
  research: {maxPerMonth: 1.00}
  support: {maxCallsPerHour: 3}
  sales: {}
users:
  "*": {maxPerDay: 0.40}
  staff: {}
`

func (r *rig) openFor(id, team, user string) {
	r.t.Helper()
	_, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: id, Team: team, User: user, TTL: 7 * 24 * time.Hour})
	check(r.t, err)
}

func (r *rig) wantLimits(limits []engine.Limit, err error) func(want ...string) {
	return func(want ...string) {
		r.t.Helper()
		check(r.t, err)
		var got []string
		for _, l := range limits {
			got = append(got, fmt.Sprintf("%s %s %s+%s of %s, %s left", l.Scope, l.Rule, l.Spent, l.Reserved, l.Limit, l.Remaining))
		}
		if !slices.Equal(got, want) {
			r.t.Errorf("the limits are\n%s", strings.Join(got, "\n"))
		}
	}
}

func TestEveryBudgetHoldsExactlyWhileTwoEnginesRace(t *testing.T) {
	t.Parallel()
	for _, database := range []string{"sqlite", "postgres"} {
		t.Run(database, func(t *testing.T) {
			t.Parallel()
			home := devhome.New(t, teamsPolicy+"timezone: "+zoneFarFromAMonthsEnd(time.Now()))
			if database == "postgres" {
				home.Config.Database = pgtest.Start(t).NewDatabase(t)
				home.SaveConfig()
			}
			engines := []*rig{rigOn(t, home, engine.Options{}), rigOn(t, home, engine.Options{})}
			first := engines[0]
			tasks := []string{"research/staff/1", "research/staff/2", "support/staff/1", "sales/ann/1", "sales/ann/2", "sales/bob/1"}
			for _, task := range tasks {
				names := strings.Split(task, "/")
				first.openFor(strings.ReplaceAll(task, "/", "."), names[0], names[1])
			}
			decisions := make([]engine.Decision, 8*len(tasks))
			var wg sync.WaitGroup
			for i := range decisions {
				wg.Go(func() {
					var err error
					task := strings.ReplaceAll(tasks[i/8], "/", ".")
					if decisions[i], err = engines[i%2].Propose(t.Context(), operator, encode(proposalTo(task, market, "100000"))); err != nil {
						t.Error(err)
					}
				})
			}
			wg.Wait()
			outcomes := map[string]int{}
			for _, d := range decisions {
				if outcomes[fmt.Sprint(d.Rules, d.Scopes, d.RetryAfterSeconds > 0)]++; d.Status == engine.StatusPending {
					paid, err := first.Wait(t.Context(), d.ID, patience)
					check(t, err)
					first.wantPaid(paid)
				}
			}
			const want = "map[[] [] false:21 [maxCallsPerHour] [team:support] true:5 [maxPerDay] [user:ann] true:12 [maxPerDay] [user:bob] true:4 [maxPerMonth] [team:research] true:6]"
			if fmt.Sprint(outcomes) != want {
				t.Errorf("the outcomes are %v", outcomes)
			}
			first.wantBalance(market, 2100000)

			var log strings.Builder
			check(t, first.Books().ExportAudit(t.Context(), &log, 0, nil))
			if n := strings.Count(log.String(), `"kind":"budgetWarning"`); n != 3 {
				t.Errorf("%d notices for three budgets", n)
			}
			account, research := "account maxPerDay 2.10+0.00 of 50.00, 47.90 left", "team:research maxPerMonth 1.00+0.00 of 1.00, 0.00 left"
			ann := "user:ann maxPerDay 0.40+0.00 of 0.40, 0.00 left"
			first.wantLimits(first.Limits(t.Context(), ""))(account, research, "team:support maxCallsPerHour 3+0 of 3, 0 left", ann, strings.Replace(ann, "ann", "bob", 1))
			first.wantLimits(first.Limits(t.Context(), "research"))(research)
			first.wantLimits(first.TaskLimits(t.Context(), "sales.bob.1"))("task maxPerTask 0.40+0.00 of 2.00, 1.60 left", account, strings.Replace(ann, "ann", "bob", 1))
		})
	}
}

// zoneFarFromAMonthsEnd keeps a test on the real clock from straddling two months.
func zoneFarFromAMonthsEnd(now time.Time) string {
	if now.Add(-time.Hour).UTC().Month() == now.Add(time.Hour).UTC().Month() {
		return "UTC"
	}
	return "Asia/Tokyo"
}

func TestAMonthOpensByTheChainsClockAndARemovedTeamPaysNothing(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	year, month, _ := s.clock.Now().UTC().Date()
	turn := time.Date(year, month+2, 1, 0, 0, 0, 0, time.UTC)
	s.pass(turn.Sub(s.clock.Now()) - 8*time.Minute)
	s.home.WritePolicy(teamsPolicy)
	s.openFor("late", "research", "staff")
	s.wantPaid(s.pay(s.proposal("late", market, "1000000")))
	limits, err := s.Limits(s.ctx, "research")
	if check(t, err); !limits[0].ResetsAt.Equal(turn) {
		t.Errorf("the month resets at %s", limits[0].ResetsAt)
	}

	s.clock.Advance(9 * time.Minute)
	d := s.pay(s.proposal("late", market, "1"))
	if s.want(d, engine.StatusDenied, engine.LayerPolicy, "maxPerMonth"); d.RetryAfterSeconds < 60 || d.RetryAfterSeconds > 8*60 {
		t.Errorf("it is to be tried again after %d s", d.RetryAfterSeconds)
	}
	s.pass(0)
	s.wantPaid(s.pay(s.proposal("late", market, "500000")))

	s.home.WritePolicy(plainPolicy)
	s.want(s.pay(s.proposal("late", market, "1")), engine.StatusDenied, engine.LayerPolicy, "teams")
	s.wantBalance(market, 1500000)
}
