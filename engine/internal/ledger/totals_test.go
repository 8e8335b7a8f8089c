package ledger

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/shopspring/decimal"
)

func TestAWindowEndsExactlyADayAfterTheBooking(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f, booked := opened(t, location), epoch.Add(time.Hour)
		f.write(func(tx *Tx) {
			p := payment("a", 1_000_000)
			tx.Reserve(payment("a", 7), epoch)
			tx.Reserve(p, epoch)
			tx.MarkSigned(p, 1)
			tx.Book(p, proofIn(1, p), booked)
		})
		f.read(func(tx *Tx) {
			end := booked.Add(day)
			wantAmount(t, "just before the end", tx.Rolling(AccountScope, day, end.Add(-time.Microsecond)), "1.000007")
			wantAmount(t, "at the end", tx.Rolling(AccountScope, day, end), "0.000007")
			wantAmount(t, "a year on", tx.Rolling(AccountScope, day, end.Add(365*day)), "0.000007")
			if now := tx.Now(epoch); !now.Equal(booked) {
				t.Errorf("the clock went back to %s", now)
			}
		})
	})
}

// model is the ledger without running totals: it adds up every payment each time.
type model struct {
	payments []*modelled
	clock    time.Time
}

type modelled struct {
	id, agent            string
	state                State
	minor, paidMinor     int64
	reservedAt, bookedAt time.Time
	block                uint64
}

func (m *model) tick(wall time.Time) time.Time {
	if wall.After(m.clock) {
		m.clock = wall
	}
	return m.clock
}

// sums is for one agent, or for all.
func (m *model) sums(agent string, since time.Time) (reserved, booked int64) {
	for _, p := range m.payments {
		switch {
		case agent != "" && p.agent != agent:
		case p.state == Queued || p.state == Signed:
			reserved += p.minor
		case (p.state == Paid || p.state == Foreign) && p.bookedAt.After(since):
			booked += p.paidMinor
		}
	}
	return reserved, booked
}

func (m *model) calls(since time.Time) (n int64) {
	for _, p := range m.payments {
		if p.reservedAt.After(since) {
			n++
		}
	}
	return n
}

func (m *model) waitFor(now time.Time, excess int64) time.Duration {
	_, before := m.sums("", now.Add(-day))
	wait := day
	for _, p := range m.payments {
		if _, after := m.sums("", p.bookedAt); before-after >= excess {
			wait = min(wait, (p.bookedAt.Add(day).Sub(now) + time.Second - 1).Truncate(time.Second))
		}
	}
	return wait
}

// step does one random thing to both the model and the ledger.
func (m *model) step(tx *Tx, random *rand.Rand, wall time.Time, block uint64) {
	agent, minor := []string{"a", "b"}[random.IntN(2)], 1+random.Int64N(1000)
	open := slices.DeleteFunc(slices.Clone(m.payments), func(p *modelled) bool { return p.state != Queued && p.state != Signed })
	switch roll := random.IntN(40); {
	case roll == 0:
		to := block - min(block, random.Uint64N(30))
		tx.Rewind(Cursor{Block: to})
		for _, p := range m.payments {
			if p.block > to {
				if p.state, p.block = Signed, 0; p.reservedAt.IsZero() {
					p.state = Failed
				}
			}
		}
	case roll < 3:
		p, minedAt := payment(agent, minor), wall.Add(-time.Duration(random.Int64N(30))*time.Hour)
		tx.Adopt(p, Foreign, proofIn(block, p), minedAt, wall)
		m.tick(wall)
		m.payments = append(m.payments, &modelled{id: p.ID, agent: agent, state: Foreign, minor: minor, paidMinor: minor, bookedAt: minedAt, block: block})
	case roll < 15 || len(open) == 0:
		p := payment(agent, minor)
		tx.Reserve(p, wall)
		m.payments = append(m.payments, &modelled{id: p.ID, agent: agent, state: Queued, minor: minor, reservedAt: m.tick(wall)})
	default:
		want := open[random.IntN(len(open))]
		switch p, fails := tx.Proposal(want.id), random.IntN(6) == 0; {
		case want.state == Queued && fails:
			tx.Cancel(p)
			want.state = Failed
		case want.state == Queued:
			tx.MarkSigned(p, 1)
			want.state = Signed
		case fails:
			tx.Release(p, block)
			want.state, want.block = Failed, block
		default:
			proof := proofIn(block, p)
			proof.OutflowMinor = big.NewInt(want.minor + random.Int64N(2))
			tx.Book(p, proof, wall)
			want.state, want.block, want.paidMinor, want.bookedAt = Paid, block, proof.OutflowMinor.Int64(), m.tick(wall)
		}
	}
}

func (m *model) compare(t *testing.T, tx *Tx, random *rand.Rand, wall time.Time) {
	t.Helper()
	now := tx.Now(wall)
	same := func(what string, got decimal.Decimal, wantMinor int64) {
		t.Helper()
		if !got.Shift(6).Equal(decimal.NewFromInt(wantMinor)) {
			t.Errorf("%s is %s, want %d millionths", what, got, wantMinor)
		}
	}
	edge := m.payments[random.IntN(len(m.payments))].bookedAt
	for agent, scope := range map[string]Scope{"": AccountScope, "a": AgentScope("a"), "b": AgentScope("b")} {
		reserved, booked := m.sums(agent, now.Add(-day))
		same(string(scope)+"'s day", tx.Rolling(scope, day, now), reserved+booked)
		for _, since := range []time.Time{edge, edge.Add(-time.Microsecond)} {
			_, booked := m.sums(agent, since)
			same(string(scope)+" since a booking", tx.BookedSince(scope, since), booked)
		}
	}
	reserved, booked := m.sums("a", time.Time{})
	same("the task", tx.Total(TaskScope("task-a")).Committed(), reserved+booked)
	same("calls", tx.Rolling(CallsScope, time.Hour, now).Shift(-6), m.calls(now.Add(-time.Hour)))
	excess := 1 + random.Int64N([]int64{10, 2000, 20000}[random.IntN(3)])
	if got, want := tx.WaitFor(AccountScope, day, now, decimal.New(excess, -6)), m.waitFor(now, excess); got != want {
		t.Errorf("the wait for %d is %s, want %s", excess, got, want)
	}
}

func TestRunningTotalsAgreeWithAddingEverythingUp(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		// Two ledgers take turns, as two processes would.
		ledgers, random := []fixture{opened(t, location), opened(t, location)}, rand.New(rand.NewPCG(8, 4))
		m, wall := &model{}, epoch
		steps := []time.Duration{0, 0, 0, time.Microsecond, time.Second, -time.Minute, time.Minute, 10 * time.Minute, time.Hour, 2 * time.Hour}
		for block := uint64(1); block <= 150 && !t.Failed(); block++ {
			f := ledgers[random.IntN(5)/4]
			f.write(func(tx *Tx) {
				for range 1 + random.IntN(4) {
					wall = wall.Add(steps[random.IntN(len(steps))])
					m.step(tx, random, wall, block)
					if len(m.payments) > 0 && random.IntN(2) == 0 {
						m.compare(t, tx, random, wall)
					}
				}
			})
			f.read(func(tx *Tx) { m.compare(t, tx, random, wall) })
		}
		if wall.Sub(epoch) < 2*day && !t.Failed() {
			t.Errorf("the run covered only %s", wall.Sub(epoch))
		}
	})
}

func TestAReorgUndoesAllThatItsBlocksProved(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f, kept, undone := opened(t, location), payment("a", 100), payment("a", 20)
		f.write(func(tx *Tx) {
			for i, p := range []*Proposal{kept, undone} {
				block := uint64(10 + i)
				pay(tx, p, block, epoch.Add(time.Duration(i)*time.Minute))
				tx.PutOutflow(&Outflow{TxHash: p.TxHash, Block: block, ProposalID: p.ID, Payee: payee, AmountMinor: p.AmountMinor})
				tx.PutFee(&Fee{TxHash: p.TxHash, Block: block, BookedAt: p.BookedAt, GasWei: big.NewInt(1), L1FeeWei: new(big.Int)})
				tx.AddTransaction(&Transaction{Nonce: uint64(i), Block: block})
				tx.PutAnchor(Anchor{Number: block})
			}
			tx.Head().Scan, tx.Head().Proven = Cursor{11, 2}, Cursor{11, 2}
		})
		f.write(func(tx *Tx) {
			if reopened := tx.Rewind(Cursor{10, 1}); len(reopened) != 1 || reopened[0].ID != undone.ID {
				t.Errorf("reopened %v", reopened)
			}
		})
		f.read(func(tx *Tx) {
			for _, scope := range []Scope{AccountScope, AgentScope("a"), TaskScope("task-a"), PayeeScope(payee)} {
				wantAmount(t, string(scope)+" booked", tx.Total(scope).Booked, "0.0001")
				wantAmount(t, string(scope)+" reserved", tx.Total(scope).Reserved, "0.00002")
			}
			wantAmount(t, "the key", tx.Total(KeyScope(keyAddr)).Committed(), "120")
			c, open := tx.Compare(), tx.OpenTransactions()
			if tx.Proposal(undone.ID).State != Signed || tx.TopAnchor().Number != 10 || tx.Head().Proven != (Cursor{10, 1}) ||
				len(open) != 1 || open[0].Nonce != 1 || c.OnchainMinor.Int64() != 100 || c.BookedMinor.Int64() != 100 || len(c.Mismatches) != 0 {
				t.Errorf("compared to %+v, with %d open", c, len(open))
			}
			if charges := slices.Collect(tx.Charges([]Dimension{ByAgent, ByTask}, epoch, epoch.Add(day))); len(charges) != 2 {
				t.Errorf("%d charges, want one payment and its fee", len(charges))
			}
		})
	})
}

func TestAPaymentIsBookedOrFreedOnlyOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f, p := opened(t, location), payment("a", 100)
		f.write(func(tx *Tx) { pay(tx, p, 1, epoch) })
		for _, again := range []func(*Tx, *Proposal){
			func(tx *Tx, p *Proposal) { tx.Book(p, proofIn(1, p), epoch) },
			func(tx *Tx, p *Proposal) { tx.Release(p, 2) },
			func(tx *Tx, p *Proposal) { tx.Reserve(p, epoch) },
			(*Tx).Cancel,
		} {
			wantError(t, f.Update(t.Context(), func(tx *Tx) error { again(tx, tx.Proposal(p.ID)); return nil }), ErrStorage, `is "paid"`)
		}
		f.read(func(tx *Tx) { wantAmount(t, "committed", tx.Total(AccountScope).Committed(), "0.0001") })
	})
}
