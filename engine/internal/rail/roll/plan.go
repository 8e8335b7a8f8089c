package roll

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
)

// move is the planned change to one roll that is in use.
type move struct {
	// read is the roll as it was read, and Roll as it is to be.
	read *money.Roll
	money.Roll
	// send is set if its window is to go onchain.
	send bool
}

// plan is what one pass does.
type plan struct {
	moves []*move
	// strays are windows that drop slots of no roll in use.
	strays []money.Window
	// debitMinor is what the stock takes from the ceiling. spareMinor is the part for slots that no purchase waits for, and openMinor is the open allowance's part of that.
	debitMinor, spareMinor, openMinor *big.Int
	refused                           []rail.Refused
	waiting                           error
}

// planner works out a plan from a block that holds every stock that was sent.
type planner struct {
	plan
	mandate  *money.Mandate
	capacity rail.Capacities
	now      time.Time
}

// pool is one limit that slots count against: the ceiling, with all the moves, or the open allowance, with those for unlisted payees.
type pool struct {
	*money.Mandate
	capacity *money.Capacity
	moves    []*move
}

func (p *planner) pools() [2]pool {
	open := slices.DeleteFunc(slices.Clone(p.moves), func(mv *move) bool { return !mv.Kind.Open() })
	return [2]pool{{p.mandate.Open(), p.capacity.Open, open}, {p.mandate, p.capacity.Capacity, p.moves}}
}

// settledMinor is the worth of the slots in a roll's window whose purchases have ended.
func settledMinor(r *money.Roll) *big.Int {
	given := min(r.Next, r.End)
	return r.Worth(min(r.First+uint32(r.Pending), given), given)
}

// stockDue reports whether the rolls need a transaction, as far as the ledger shows. m may be out of date.
func stockDue(m *money.Mandate, rolls []*money.Roll, now time.Time) bool {
	return stockDueIn(m, rolls, now) || stockDueIn(m.Open(), money.OpenRolls(rolls), now)
}

func stockDueIn(m *money.Mandate, rolls []*money.Roll, now time.Time) bool {
	settled, idle, lastUsed := new(big.Int), new(big.Int), time.Time{}
	for _, r := range rolls {
		if r.State == money.RollLive && r.Next >= r.TopUpAt {
			return true
		} else if r.State == money.RollLive {
			settled.Add(settled, settledMinor(r))
			idle.Add(idle, r.Worth(r.Next, r.End))
			lastUsed = money.Later(lastUsed, r.LastUsedAt)
		}
	}
	return settled.Sign() > 0 && (money.Sum(settled, idle).Cmp(m.MostIdle()) > 0 || reachesShare(m, settled, aloneShare) && now.Sub(lastUsed).Abs() >= quietAfter)
}

// reachesShare reports whether amount is at least 1/shares of the ceiling.
func reachesShare(m *money.Mandate, amount *big.Int, shares int64) bool {
	return new(big.Int).Mul(amount, big.NewInt(shares)).Cmp(m.Ceiling) >= 0
}

// makePlan decides every window. pending are the purse's reserved purchases.
func makePlan(m *money.Mandate, capacity rail.Capacities, rolls []*money.Roll, pending []*money.Payment, now time.Time) plan {
	p := &planner{plan: plan{debitMinor: new(big.Int), spareMinor: new(big.Int), openMinor: new(big.Int)}, mandate: m, capacity: capacity, now: now}
	for _, r := range rolls {
		// A node that shows an earlier epoch than a roll's is behind.
		if r.InUse() && r.EpochNumber <= m.EpochNumber {
			p.moves = append(p.moves, p.retireIfChanged(r))
		}
	}
	for _, mv := range p.moves {
		p.cover(mv, slices.DeleteFunc(slices.Clone(pending), func(purchase *money.Payment) bool { return purchase.Slot.RollID != mv.ID }))
	}
	p.topUp()
	for _, w := range m.Rolls {
		// Drop a window that belongs to no roll in use. That is needless if a new roll with its number is being stocked, which starts past it.
		if w.First < w.End && !slices.ContainsFunc(p.moves, func(mv *move) bool { return mv.Number == w.Number && (mv.send || mv.InUse() && mv.End > mv.Start) }) {
			w.First = w.End
			p.strays = append(p.strays, w)
		}
	}
	for _, in := range p.pools() {
		p.dropSettled(in, stockDue(m, rolls, now))
	}
	for _, mv := range p.moves {
		if !mv.send && mv.InUse() {
			mv.First = mv.read.First
		}
	}
	return p.plan
}

// retireIfChanged starts a roll's move. It retires the roll if its window is not the one that was sent: the stock failed, the epoch ended, or someone else stocked.
func (p *planner) retireIfChanged(r *money.Roll) *move {
	mv := &move{read: r, Roll: *r}
	if p.mandate.Outlived(r.EpochNumber) {
		mv.State = money.RollDropped
	} else if windowDiffers(p.mandate, r) {
		mv.State = money.RollRetired
	}
	return mv
}

// windowDiffers reports whether a window was sent for a roll, and m shows another.
func windowDiffers(m *money.Mandate, r *money.Roll) bool {
	onchain := m.Window(r.Number)
	unsent := r.End == r.Start && onchain.End <= r.Start
	return !unsent && (!onchain.Like(r.Window) || onchain.First != r.First || onchain.End != r.End)
}

// cover sets a roll's window to hold its pending purchases. It starts at their lowest slot, and ends after the highest that the ceiling can take.
func (p *planner) cover(mv *move, pending []*money.Payment) {
	slices.SortFunc(pending, func(a, b *money.Payment) int { return cmp.Compare(a.Slot.Number, b.Slot.Number) })
	lowest, blocked := mv.Next, false
	for _, purchase := range pending {
		slot := purchase.Slot.Number
		if lowest = min(lowest, slot); slot < mv.End || mv.State != money.RollLive || blocked {
			continue
		}
		debit := mv.Worth(max(mv.End, lowest), slot+1)
		err := p.capacity.TakeFor(mv.Kind.Open(), common.Address{}, common.Big0, debit)
		if why, isRefusal := errors.AsType[money.Refusal](err); isRefusal {
			p.refused = append(p.refused, rail.Refused{ID: purchase.ID, Why: why})
		} else if p.waiting, blocked = cmp.Or(p.waiting, err), err != nil; err == nil {
			mv.End, mv.send = slot+1, true
			p.debitMinor.Add(p.debitMinor, debit)
		}
	}
	if mv.First = max(mv.First, min(lowest, mv.End)); mv.State == money.RollLive && mv.Next > mv.End && mv.Stocked == mv.End && !blocked {
		// The purchases that were given its last slots have failed. Stocking those would waste them.
		mv.State = money.RollRetired
	}
	if mv.State == money.RollRetired && len(pending) == 0 {
		p.drop(mv)
	}
}

// drop gives up all of a roll's slots. What it has onchain is then a stray window.
func (p *planner) drop(mv *move) { mv.State, mv.First, mv.send = money.RollDropped, mv.End, false }
