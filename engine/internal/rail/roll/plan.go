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

// This file plans each stock. Slots are never refunded, and the part of the ceiling that they hold does not refill.
// So the slots that no purchase has stay within a fifth of the ceiling. Those for unlisted payees also stay within a fifth of the open allowance.
const (
	// A roll is stocked with firstSpare slots ahead of need, or with a twenty-fifth of the ceiling if that is less.
	firstSpare, firstShare = 32, 25
	// Later it gets enough to last for spareLasts at its recent pace, but at most growth times what it last used, and at most mostSpare.
	spareLasts        = 4 * time.Hour
	growth, mostSpare = 4, 1024
	// Fewer slots than this are not worth a transaction that no purchase waits for.
	fewestAhead = 4

	// A slot is settled once its purchase has ended. Settled slots are dropped with any other stock if they hold 1/alongShare of the
	// ceiling. They get a transaction of their own if they hold 1/aloneShare, and nothing was bought for quietAfter.
	alongShare, aloneShare = 200, 20
	quietAfter             = 10 * time.Minute
	// A roll that was not used for staleAfter is dropped if others need its share of the ceiling.
	// With a shorter time, changing prices could waste spare slots faster than the ceiling refills.
	staleAfter = 6 * time.Hour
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

// topUp adds spare slots to the rolls that are running low. If they want more than is allowed, each gets the same fraction of what it wants.
func (p *planner) topUp() {
	if !slices.ContainsFunc(p.moves, func(mv *move) bool { return mv.send || mv.State == money.RollLive && mv.Next >= mv.TopUpAt }) {
		return
	}
	wants := map[*move]uint32{}
	for _, mv := range p.moves {
		if left, target := mv.End-min(mv.Next, mv.End), p.target(mv); mv.State == money.RollLive && mv.Next <= mv.End && (mv.Next >= mv.TopUpAt || left < target/2) {
			wants[mv] = target - min(left, target)
		}
	}
	for _, in := range p.pools() {
		p.ration(in, wants)
	}
	for _, mv := range p.moves {
		count := wants[mv]
		if mv.State == money.RollLive && (mv.send || count >= fewestAhead) {
			if p.spareMinor.Add(p.spareMinor, mv.Worth(0, count)); mv.Kind.Open() {
				p.openMinor.Add(p.openMinor, mv.Worth(0, count))
			}
			mv.End, mv.send, mv.PaceFrom, mv.StockedAt = mv.End+count, true, mv.Next, p.now
		}
		if left := mv.End - min(mv.Next, mv.End); mv.send && left >= fewestAhead {
			mv.TopUpAt = mv.End - left/4
		} else if mv.send || mv.Next >= mv.TopUpAt {
			// It is not stocked again until a purchase waits for it.
			mv.TopUpAt = mv.End + 1
		}
	}
	p.debitMinor.Add(p.debitMinor, p.spareMinor)
}

// ration cuts what a pool's rolls want down to what the pool allows.
func (p *planner) ration(in pool, wants map[*move]uint32) {
	wanted := new(big.Int)
	for _, mv := range in.moves {
		wanted.Add(wanted, mv.Worth(0, wants[mv]))
	}
	if wanted.Cmp(in.spareAllowed()) > 0 {
		p.dropStale(in)
	}
	// Half of what is free is left for payments that need no slot.
	if allowed := money.Lesser(in.spareAllowed(), new(big.Int).Rsh(in.capacity.Available(), 1)); wanted.Cmp(allowed) > 0 {
		for _, mv := range in.moves {
			wants[mv] = uint32(new(big.Int).Quo(new(big.Int).Mul(big.NewInt(int64(wants[mv])), allowed), wanted).Uint64())
		}
	}
}

// target is how many spare slots a roll should have.
func (p *planner) target(mv *move) uint32 {
	ceiling := p.mandate.Ceiling
	if mv.Kind.Open() {
		ceiling = p.mandate.Open().Ceiling
	}
	share := new(big.Int).Quo(ceiling, new(big.Int).Mul(mv.UnitMinor, big.NewInt(firstShare)))
	least, used := money.Lesser(share, big.NewInt(firstSpare)).Int64(), int64(mv.Next-mv.PaceFrom)
	if mv.StockedAt.IsZero() {
		// A new roll has no pace yet, so go by how many purchases wait for it.
		return uint32(min(max(least, growth*(used-1)), mostSpare))
	}
	atPace := used * int64(spareLasts/time.Second) / max(int64(p.now.Sub(mv.StockedAt)/time.Second), 1)
	return uint32(min(max(least, min(atPace, growth*used)), mostSpare))
}

// spareAllowed is the worth of the spare slots that the pool's windows may still gain.
func (in pool) spareAllowed() *big.Int {
	allowed := in.MostIdle()
	for _, mv := range in.moves {
		if mv.InUse() {
			allowed = money.Less(allowed, mv.Worth(mv.First, mv.End))
		}
	}
	return allowed
}

// dropStale gives up rolls that nobody uses.
func (p *planner) dropStale(in pool) {
	for _, mv := range in.moves {
		if mv.State == money.RollLive && mv.Pending == 0 && p.now.Sub(mv.LastUsedAt).Abs() >= staleAfter {
			p.drop(mv)
		}
	}
}

// dropSettled sends the windows that drop a pool's settled slots, if that is worth the gas or the spare slots need their share of the ceiling.
func (p *planner) dropSettled(in pool, isDue bool) {
	sending := len(p.strays) > 0 || slices.ContainsFunc(p.moves, func(mv *move) bool { return mv.send })
	kept := new(big.Int)
	for _, mv := range in.moves {
		if mv.InUse() && !mv.send {
			kept.Add(kept, mv.Worth(mv.read.First, mv.First))
		}
	}
	crowded := kept.Cmp(in.spareAllowed()) > 0
	alone := isDue && (crowded || reachesShare(in.Mandate, kept, aloneShare))
	for _, mv := range in.moves {
		settled := mv.Worth(mv.read.First, mv.First)
		if mv.State == money.RollLive && settled.Sign() > 0 && (alone || sending && (crowded || reachesShare(in.Mandate, settled, alongShare))) {
			mv.send = true
		}
	}
}
