package replay

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/mem"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/clock"
)

const (
	steps = 900
	// from is the step at which the replayed span begins.
	from = 300
)

var payees = []common.Address{{1}, {2}, common.HexToAddress("0x70997970C51812dc3A010C7d01b50e0d17dc79C8"), common.HexToAddress("0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC")}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// drawPolicy has every kind of budget. The same seed with another name gives the same limits under another hash.
func drawPolicy(t *testing.T, seed uint64, name string) *policy.Policy {
	random := rand.New(rand.NewPCG(seed, 1))
	about := func(n int) int { return n/2 + random.IntN(n) }
	p, err := policy.Parse(fmt.Appendf(nil, `
{maxPerTx: %d, maxPerTask: %d, maxPerDay: %d, maxPerMonth: %d, maxCallsPerHour: 4, cooldownSecondsPerPayee: %d,
 timezone: America/Havana, requireApprovalForNewPayee: false,
 allowlist: [{address: %q, name: %s, maxPerDay: %d}, {address: %q, maxPerMonth: %d}],
 unlistedPayees: {maxPerDay: %d, maxPerPayee: 15},
 teams: {t0: {maxPerDay: %d, maxCallsPerHour: 2}, t1: {maxPerMonth: %d}},
 users: {"*": {maxPerMonth: %d, maxCallsPerHour: 2}}, agents: {a0: {maxPerDay: %d}}, purses: {eurc: {maxPerDay: %d}}}`,
		about(12), about(150), about(70), about(1500), about(100), payees[0], name, about(25), payees[1], about(300), about(25),
		about(35), about(500), about(250), about(30), about(30)))
	check(t, err)
	return p
}

// world is a ledger that a seeded stream of proposals goes through. The stream is the same whatever is decided.
type world struct {
	*ledger.Ledger
	began  time.Time
	passed map[string]bool
}

// live judges by before until the span begins, and then by after. With mishaps, payments also wait, fail, are charged less or are reorged.
func live(t *testing.T, seed uint64, before, after *policy.Policy, mishaps bool) *world {
	random, now, current := rand.New(rand.NewPCG(seed, 2)), clock.NewManual(time.Date(2026, 10, 3, 0, 0, 0, 0, time.UTC)), before
	w := &world{Ledger: &ledger.Ledger{Store: mem.New(1, common.Address{9}), Clock: now, Policy: func() *policy.Policy { return current }}, passed: map[string]bool{}}
	var pending []string
	for n := range steps {
		now.Advance([]time.Duration{time.Second, time.Minute, 10 * time.Minute, time.Hour, time.Hour, 8 * time.Hour}[random.IntN(6)])
		if n == from {
			w.began, current = now.Now(), after
		}
		number, cents, payee, purse := n/200*6+random.IntN(12), 1+random.Int64N(900), payees[random.IntN(len(payees))], money.PurseID(1+random.IntN(2))
		check(t, w.Update(t.Context(), func(tx *ledger.Tx) error {
			tx.Purses.Put(&money.Purse{ID: purse, Name: []string{"main", "eurc"}[purse-1]})
			tx.Purses.Put(&money.Purse{ID: 1, Name: "main"})
			task := tx.Tasks.Get(fmt.Sprint(number))
			if task == nil {
				task = &money.Task{
					ID: fmt.Sprint(number), Team: fmt.Sprint("t", number%2), User: strings.TrimSuffix(fmt.Sprint("u", number%5), "u0"), Agent: fmt.Sprint("a", number%3),
					Budget: decimal.NewFromInt(1000), OpenedAt: tx.Now(), Key: common.Address{byte(number), 1}, TokenHash: common.Hash{byte(number), 1},
				}
				tx.Keys.Put(&money.Key{Address: task.Key, Purse: 1, CapMinor: new(big.Int), ExpiresAt: tx.Now().AddDate(1, 0, 0)})
				tx.Tasks.Put(task)
			}
			p := &money.Payment{
				ID: fmt.Sprintf("%032d", n), CreatedAt: tx.Now(), TaskID: task.ID, Team: task.Team, User: task.User, Agent: task.Agent,
				Payee: payee, Purse: purse, Rail: money.ByOrder, AmountMinor: big.NewInt(cents), Value: decimal.New(cents, -2),
			}
			p.Priced, p.Layer = true, screen.LayerPolicy
			event := money.Deny
			verdict := tx.Judge(current, task, tx.PurseName(purse), payee, p.Value, true)
			if w.passed[p.ID], p.Unlisted = len(verdict.Denials) == 0, verdict.Unlisted; w.passed[p.ID] {
				event, pending = money.Reserve, append(pending, p.ID)
			}
			tx.Move(p, event)
			tx.AuditPayment(store.Kind(p.State), p, ledger.Record{
				Raw: `{"reason":"data"}`, PolicyHash: current.Hash, Price: &price.Quote{Currency: "USD"}, Verdicts: []ledger.Verdict{{Layer: screen.LayerPolicy}},
			})
			if mishaps && n%3 != 0 {
				return nil
			}
			for _, id := range pending {
				settle(tx, tx.Payments.Get(id), uint64(n+1), mishaps)
			}
			if pending = nil; mishaps && n%30 == 0 {
				for _, p := range tx.Payments.ProvedAfter(1, uint64(max(n-5, 0))) {
					pending = append(pending, p.ID)
				}
				tx.Rewind(1, money.Cursor{Block: uint64(max(n-5, 0))})
			}
			return nil
		}))
	}
	return w
}

func settle(tx *ledger.Tx, p *money.Payment, block uint64, mishaps bool) {
	if p.State == money.Queued {
		tx.Move(p, money.Sign)
	}
	paid, luck := p.AmountMinor.Int64(), (uint64(p.Seq)+block)%7
	if mishaps && luck == 0 {
		p.Block = block
		tx.Move(p, money.Release)
	} else {
		if mishaps && luck == 1 {
			paid = 1 + paid/3
		}
		p.SetPaid(&money.Receipt{Block: block}, &money.Spend{OutflowMinor: big.NewInt(paid)}, tx.Now())
		tx.Move(p, money.Confirm)
	}
	tx.Record(store.Kind(p.State), p, nil, ledger.Record{})
}

func (w *world) replay(t *testing.T, p *policy.Policy) (changed []string) {
	summary, err := Run(t.Context(), w.Ledger, Request{Policy: p, From: w.began, Progress: func(int64) {}}, func(c Change) error {
		if changed = append(changed, c.ID); (c.Now == money.Approved) == w.passed[c.ID] {
			t.Errorf("%s is reported as %s, which is no change", c.ID, c.Now)
		}
		return nil
	})
	if check(t, err); summary.Replayed != steps-from || summary.Changed != int64(len(changed)) {
		t.Errorf("the summary is %+v, with %d changes", summary, len(changed))
	}
	return changed
}

func TestAReplayDecidesAsTheLedgerWouldHave(t *testing.T) {
	for seed := range uint64(4) {
		old, tried := drawPolicy(t, seed, "a"), drawPolicy(t, seed+100, "a")
		actual, other := live(t, seed, old, old, false), live(t, seed, old, tried, false)
		var want []string
		for id, passed := range actual.passed {
			if passed != other.passed[id] {
				want = append(want, id)
			}
		}
		slices.Sort(want)
		if got := actual.replay(t, tried); !slices.Equal(got, want) || len(want) < 20 {
			t.Errorf("seed %d: %d changed, want %d", seed, len(got), len(want))
		}
	}
}

func TestTheSameLimitsChangeNothingWhateverBefellThePayments(t *testing.T) {
	for seed := range uint64(4) {
		p := drawPolicy(t, seed, "a")
		if changed := live(t, seed, p, p, true).replay(t, drawPolicy(t, seed, "b")); len(changed) > 0 {
			t.Errorf("seed %d: %v changed", seed, changed)
		}
	}
}
