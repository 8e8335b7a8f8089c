package ledger

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/mem"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
)

var (
	epoch   = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	account = common.Address{1}
	payee   = common.Address{2}
	key     = common.Address{3}
)

type fixture struct {
	*Ledger
	t     *testing.T
	clock *clock.Manual
	made  *int
}

// onEachStore gives test a way to open ledgers on one database, as several processes would.
func onEachStore(t *testing.T, test func(t *testing.T, open func() fixture)) {
	at := func(t *testing.T, location string) func() store.Store {
		return func() store.Store {
			db, err := sql.Open(t.Context(), location, 1, account)
			check(t, err)
			t.Cleanup(func() { check(t, db.Close()) })
			return db
		}
	}
	for name, opener := range map[string]func(*testing.T) func() store.Store{
		"memory": func(*testing.T) func() store.Store {
			db := mem.New(1, account)
			return func() store.Store { return db }
		},
		"sqlite":   func(t *testing.T) func() store.Store { return at(t, filepath.Join(t.TempDir(), "purser.db")) },
		"postgres": func(t *testing.T) func() store.Store { return at(t, pgtest.Start(t).NewDatabase(t)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			open, now, made := opener(t), clock.NewManual(epoch), new(int)
			test(t, func() fixture {
				f := fixture{&Ledger{Store: open(), Clock: now}, t, now, made}
				f.write(func(tx *Tx) { tx.Purses.Put(&money.Purse{ID: 1, Name: "main", Status: money.PurseCurrent}) })
				return f
			})
		})
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f fixture) write(change func(*Tx)) {
	f.t.Helper()
	check(f.t, f.Update(f.t.Context(), func(tx *Tx) error { change(tx); return nil }))
}

func (f fixture) read(read func(*Tx)) {
	f.t.Helper()
	check(f.t, f.View(f.t.Context(), func(tx *Tx) error { read(tx); return nil }))
}

func (f fixture) payment(agent string, minor int64) *money.Payment {
	*f.made++
	return &money.Payment{
		ID: fmt.Sprintf("%032x", *f.made), TaskID: "task-" + agent, Agent: agent, User: "user-" + agent, Team: "team-" + agent, Payee: payee,
		Purse: 1, Rail: money.ByOrder, Key: key, AmountMinor: big.NewInt(minor), Value: decimal.New(minor, -6),
	}
}

func book(tx *Tx, p *money.Payment, event money.Event, block uint64, outflow int64, at time.Time) {
	p.SetPaid(&money.Receipt{TxHash: common.HexToHash(p.ID), Block: block}, &money.Spend{OutflowMinor: big.NewInt(outflow)}, at)
	tx.Move(p, event)
}

func pay(tx *Tx, p *money.Payment, block uint64) {
	tx.Move(p, money.Reserve)
	tx.Move(p, money.Sign)
	book(tx, p, money.Confirm, block, p.AmountMinor.Int64(), tx.Now())
}

func wantMinor(t *testing.T, what string, got decimal.Decimal, want int64) {
	t.Helper()
	if !got.Shift(6).Equal(decimal.NewFromInt(want)) {
		t.Errorf("%s is %s, want %d millionths", what, got, want)
	}
}

func TestAWindowEndsExactlyADayAfterTheBooking(t *testing.T) {
	onEachStore(t, func(t *testing.T, open func() fixture) {
		f := open()
		f.write(func(tx *Tx) {
			tx.Move(f.payment("a", 7), money.Reserve)
			pay(tx, f.payment("a", 1_000_000), 1)
		})
		for _, c := range []struct {
			later time.Duration
			want  int64
		}{{Day - time.Microsecond, 1_000_007}, {time.Microsecond, 7}, {365 * Day, 7}} {
			f.clock.Advance(c.later)
			f.read(func(tx *Tx) { wantMinor(t, f.clock.Now().String(), tx.Rolling(money.AccountScope, Day), c.want) })
		}
	})
}

func TestTheLedgersTimeIsOneThatTheChainAllows(t *testing.T) {
	onEachStore(t, func(t *testing.T, open func() fixture) {
		f := open()
		f.write(func(tx *Tx) { pay(tx, f.payment("a", 1), 1) })
		seen := money.Moment{Head: money.Block{Time: epoch}, Host: epoch.Add(time.Second)}
		for name, c := range map[string]struct {
			host, now, windowEnd time.Duration
			witnessed            bool
		}{
			"a small step back":            {host: -time.Minute},
			"books that are far ahead":     {host: -Day, now: -Day, windowEnd: -Day},
			"a clock that is a little off": {host: time.Minute, now: time.Minute, windowEnd: time.Second, witnessed: true},
			"a leap after the reading":     {host: Day, now: time.Second, windowEnd: time.Second, witnessed: true},
			"a fall after the reading":     {host: -Day, now: time.Second, windowEnd: time.Second, witnessed: true},
		} {
			f.clock.Advance(c.host)
			f.read(func(tx *Tx) {
				if c.witnessed {
					tx.Witness(seen)
				}
				if now, end := tx.Now().Sub(epoch), tx.WindowEnd().Sub(epoch); now != c.now || end != c.windowEnd {
					t.Errorf("%s: it is %s, and windows end at %s", name, now, end)
				}
			})
			f.clock.Advance(-c.host)
		}
	})
}

// model is the ledger without running totals: it adds up every payment each time.
type model []*modelled

type modelled struct {
	id, agent            string
	state                money.State
	minor, paidMinor     int64
	reservedAt, bookedAt time.Time
	block                uint64
}

// sums is for one agent, or for all.
func (m model) sums(agent string, since time.Time) (reserved, booked int64) {
	for _, p := range m {
		switch {
		case agent != "" && p.agent != agent:
		case p.state == money.Queued || p.state == money.Signed:
			reserved += p.minor
		case (p.state == money.Paid || p.state == money.Foreign) && p.bookedAt.After(since):
			booked += p.paidMinor
		}
	}
	return reserved, booked
}

func (m model) waitFor(now time.Time, excess int64) time.Duration {
	_, before := m.sums("", now.Add(-Day))
	wait := Day
	for _, p := range m {
		if _, after := m.sums("", p.bookedAt); before-after >= excess {
			wait = min(wait, (p.bookedAt.Add(Day).Sub(now) + time.Second - 1).Truncate(time.Second))
		}
	}
	return wait
}

// step does one random thing to both the model and the ledger.
func (m *model) step(f fixture, tx *Tx, random *rand.Rand, block uint64) {
	agent, minor, now := []string{"a", "b"}[random.IntN(2)], 1+random.Int64N(1000), tx.Now()
	open := slices.DeleteFunc(slices.Clone(*m), func(p *modelled) bool { return p.state != money.Queued && p.state != money.Signed })
	switch roll := random.IntN(40); {
	case roll == 0:
		to := block - min(block, random.Uint64N(30))
		tx.Rewind(1, money.Cursor{Block: to})
		for _, p := range *m {
			if p.block > to {
				if p.state, p.block = money.Signed, 0; p.reservedAt.IsZero() {
					p.state = money.Failed
				}
			}
		}
	case roll < 3:
		p, minedAt := f.payment(agent, minor), now.Add(-time.Duration(random.Int64N(30))*time.Hour)
		p.Rail = money.NoRail
		book(tx, p, money.FindForeign, block, minor, minedAt)
		*m = append(*m, &modelled{id: p.ID, agent: agent, state: money.Foreign, minor: minor, paidMinor: minor, bookedAt: minedAt, block: block})
	case roll < 15 || len(open) == 0:
		p := f.payment(agent, minor)
		tx.Move(p, money.Reserve)
		*m = append(*m, &modelled{id: p.ID, agent: agent, state: money.Queued, minor: minor, reservedAt: now})
	default:
		want := open[random.IntN(len(open))]
		switch p, fails := tx.Payments.Get(want.id), random.IntN(6) == 0; {
		case want.state == money.Queued && fails:
			tx.Move(p, money.Cancel)
			want.state = money.Failed
		case want.state == money.Queued:
			tx.Move(p, money.Sign)
			want.state = money.Signed
		case fails:
			p.Block = block
			tx.Move(p, money.Release)
			want.state, want.block = money.Failed, block
		default:
			want.state, want.block, want.paidMinor, want.bookedAt = money.Paid, block, want.minor+random.Int64N(2), now
			book(tx, p, money.Confirm, block, want.paidMinor, now)
		}
	}
}

func (m model) compare(t *testing.T, tx *Tx, random *rand.Rand) {
	t.Helper()
	now, edge := tx.Now(), m[random.IntN(len(m))].bookedAt
	for scope, agent := range map[money.Scope]string{
		money.AccountScope: "", money.PurseScope("main"): "", money.AgentScope("a"): "a", money.UserScope("user-b"): "b", money.TeamScope("team-a"): "a",
	} {
		reserved, booked := m.sums(agent, now.Add(-Day))
		wantMinor(t, string(scope)+"'s day", tx.Rolling(scope, Day), reserved+booked)
		for _, since := range []time.Time{edge, edge.Add(-time.Microsecond)} {
			_, booked := m.sums(agent, since)
			wantMinor(t, string(scope)+" since a booking", tx.BookedSince(scope, since), booked)
		}
	}
	reserved, booked := m.sums("a", time.Time{})
	wantMinor(t, "the task", tx.Totals.Get(money.TaskScope("task-a")).Committed(), reserved+booked)
	recent := slices.DeleteFunc(slices.Clone(m), func(p *modelled) bool { return !p.reservedAt.After(now.Add(-time.Hour)) })
	wantMinor(t, "calls", tx.Rolling(money.CallsScope, time.Hour).Shift(-6), int64(len(recent)))
	excess := 1 + random.Int64N([]int64{10, 2000, 20000}[random.IntN(3)])
	if got, want := tx.waitFor(money.AccountScope, Day, decimal.New(excess, -6)), m.waitFor(now, excess); got != want {
		t.Errorf("the wait for %d is %s, want %s", excess, got, want)
	}
}

func TestRunningTotalsAgreeWithAddingEverythingUp(t *testing.T) {
	onEachStore(t, func(t *testing.T, open func() fixture) {
		ledgers, random := []fixture{open(), open()}, rand.New(rand.NewPCG(8, 4))
		steps := []time.Duration{0, 0, 0, time.Microsecond, time.Second, -time.Minute, -time.Hour, time.Minute, 10 * time.Minute, time.Hour, 4 * time.Hour}
		var m model
		for block := uint64(1); block <= 200 && !t.Failed(); block++ {
			f := ledgers[random.IntN(5)/4]
			f.clock.Advance(steps[random.IntN(len(steps))])
			f.write(func(tx *Tx) {
				for range 1 + random.IntN(3) {
					if m.step(f, tx, random, block); len(m) > 0 && random.IntN(2) == 0 {
						m.compare(t, tx, random)
					}
				}
			})
			f.read(func(tx *Tx) { m.compare(t, tx, random) })
		}
		if covered := ledgers[0].clock.Now().Sub(epoch); covered < 2*Day && !t.Failed() {
			t.Errorf("the run covered only %s", covered)
		}
	})
}

func TestAPaymentIsBookedOrFreedOnlyOnce(t *testing.T) {
	onEachStore(t, func(t *testing.T, open func() fixture) {
		f := open()
		p := f.payment("a", 100)
		f.write(func(tx *Tx) { pay(tx, p, 1) })
		for _, again := range []money.Event{money.Confirm, money.Release, money.Reserve, money.Cancel, money.Sign, money.Recover} {
			err := f.Update(t.Context(), func(tx *Tx) error { tx.Move(tx.Payments.Get(p.ID), again); return nil })
			if !errors.Is(err, store.ErrStorage) || !strings.Contains(err.Error(), `is "paid"`) {
				t.Errorf("%s gives %v", again, err)
			}
		}
		f.read(func(tx *Tx) { wantMinor(t, "committed", tx.Totals.Get(money.AccountScope).Committed(), 100) })
	})
}

func TestRepairingTheClockKeepsEverySumAndLifetime(t *testing.T) {
	onEachStore(t, func(t *testing.T, open func() fixture) {
		const leap = 30 * Day
		f := open()
		held := f.payment("a", 5)
		f.write(func(tx *Tx) { pay(tx, f.payment("a", 100), 1) })
		f.clock.Advance(leap)
		f.write(func(tx *Tx) {
			pay(tx, f.payment("a", 20), 2)
			held.CreatedAt, held.ExpiresAt = tx.Now(), tx.Now().Add(time.Hour)
			tx.Move(held, money.Hold)
			tx.Tokens.Put(&store.Token{Name: "ops", CreatedAt: tx.Now(), ExpiresAt: tx.Now().Add(time.Hour)})
		})
		f.clock.Advance(time.Hour - leap)
		f.write(func(tx *Tx) { tx.RepairClock("test") })

		f.read(func(tx *Tx) {
			wantMinor(t, "the day", tx.Rolling(money.AgentScope("a"), Day), 120)
			inAnHour := tx.Now().Add(time.Hour)
			if !tx.Payments.Get(held.ID).ExpiresAt.Equal(inAnHour) || !tx.Tokens.Get("ops").ExpiresAt.Equal(inAnHour) ||
				tx.Totals.Get(money.PayeeScope(payee)).LastReservedAt.After(tx.Now()) {
				t.Error("a hold, a token or a cooldown still runs by the wrong clock")
			}
		})
		f.clock.Advance(Day - time.Minute)
		f.read(func(tx *Tx) { wantMinor(t, "a day later", tx.Rolling(money.AgentScope("a"), Day), 20) })
		f.write(func(tx *Tx) { tx.Rewind(1, money.Cursor{Block: 1}) })
		f.read(func(tx *Tx) { wantMinor(t, "after a reorg", tx.BookedSince(money.AgentScope("a"), epoch), 0) })
	})
}
