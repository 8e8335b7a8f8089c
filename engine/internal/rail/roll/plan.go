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

// Slots are never refunded, and the refill stops at what windows hold. So all
// windows together stay within a fifth of the ceiling, apart from the slots that purchases have.
// The rolls for unlisted payees keep to the same shares of the open allowance as well.
const (
	// A roll is stocked with firstSpare slots ahead of need, or with a twenty-fifth of the ceiling if that is less.
	firstSpare, firstShare = 32, 25
	// After that it gets enough for spareLasts at its recent pace, but no more than growth times what it last used, nor mostSpare.
	spareLasts        = 4 * time.Hour
	growth, mostSpare = 4, 1024
	// Fewer slots than this are not worth a transaction that no purchase waits for.
	fewestAhead = 4

	// Settled slots are dropped along with any stock if they hold this share of the ceiling,
	// and by a transaction of their own if they hold that share and nothing was bought for quietAfter.
	alongShare, aloneShare = 200, 20
	quietAfter             = 10 * time.Minute
	// A roll that was not used for staleAfter gives way if others are short of room. Were that sooner,
	// changing prices could waste spare slots faster than the ceiling refills.
	staleAfter = 6 * time.Hour
)

// move is what is to become of a roll that is in use.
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
	// spareMinor is the part of the debit that no purchase waits for. openMinor is the part of that which the open allowance bears.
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

// pool is the ceiling with all the moves, or the open allowance with those that it bears.
type pool struct {
	*money.Mandate
	capacity *money.Capacity
	moves    []*move
}

func (p *planner) pools() [2]pool {
	open := slices.DeleteFunc(slices.Clone(p.moves), func(mv *move) bool { return !mv.Kind.Open() })
	return [2]pool{{p.mandate.Open(), p.capacity.Open, open}, {p.mandate, p.capacity.Capacity, p.moves}}
}

// settledMinor is what a roll's window holds that can never be granted again, and that no reservation has.
func settledMinor(r *money.Roll) *big.Int {
	given := min(r.Next, r.End)
	return r.Worth(min(r.First+uint32(r.Pending), given), given)
}

// due reports whether the rolls need a transaction, as far as the ledger shows. m may be out of date.
func due(m *money.Mandate, rolls []*money.Roll, now time.Time) bool {
	return dueIn(m, rolls, now) || dueIn(m.Open(), money.OpenRolls(rolls), now)
}

func dueIn(m *money.Mandate, rolls []*money.Roll, now time.Time) bool {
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
	return settled.Sign() > 0 && (money.Sum(settled, idle).Cmp(m.MostIdle()) > 0 || holds(m, settled, aloneShare) && now.Sub(lastUsed).Abs() >= quietAfter)
}

// holds reports whether amount is at least one share of the ceiling, cut into so many.
func holds(m *money.Mandate, amount *big.Int, shares int64) bool {
	return new(big.Int).Mul(amount, big.NewInt(shares)).Cmp(m.Ceiling) >= 0
}

// makePlan decides every window. pending are the purse's reserved purchases.
func makePlan(m *money.Mandate, capacity rail.Capacities, rolls []*money.Roll, pending []*money.Payment, now time.Time) plan {
	p := &planner{plan: plan{debitMinor: new(big.Int), spareMinor: new(big.Int), openMinor: new(big.Int)}, mandate: m, capacity: capacity, now: now}
	for _, r := range rolls {
		// A node that shows an earlier epoch than a roll's is behind.
		if r.InUse() && r.EpochNumber <= m.EpochNumber {
			p.moves = append(p.moves, p.check(r))
		}
	}
	for _, mv := range p.moves {
		p.cover(mv, slices.DeleteFunc(slices.Clone(pending), func(purchase *money.Payment) bool { return purchase.Slot.RollID != mv.ID }))
	}
	p.topUp()
	for _, w := range m.Rolls {
		// A roll that is being stocked starts past whatever its number holds.
		if w.First < w.End && !slices.ContainsFunc(p.moves, func(mv *move) bool { return mv.Number == w.Number && (mv.send || mv.InUse() && mv.End > mv.Start) }) {
			w.First = w.End
			p.strays = append(p.strays, w)
		}
	}
	for _, in := range p.pools() {
		p.trim(in, due(m, rolls, now))
	}
	for _, mv := range p.moves {
		if !mv.send && mv.InUse() {
			mv.First = mv.read.First
		}
	}
	return p.plan
}

// check retires a roll whose window is not the one that was sent: the stock failed, the epoch ended, or someone else stocked.
func (p *planner) check(r *money.Roll) *move {
	mv := &move{read: r, Roll: *r}
	if p.mandate.Outlived(r.EpochNumber) {
		mv.State = money.RollDropped
	} else if differs(p.mandate, r) {
		mv.State = money.RollRetired
	}
	return mv
}

// differs reports whether a roll was sent a window, and m shows another.
func differs(m *money.Mandate, r *money.Roll) bool {
	onchain := m.Window(r.Number)
	unsent := r.End == r.Start && onchain.End <= r.Start
	return !unsent && (!onchain.Like(r.Window) || onchain.First != r.First || onchain.End != r.End)
}

// cover makes a window reach from the roll's lowest slot that a purchase has, to the highest that the ceiling can take.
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

// topUp shares the room for spare slots among the rolls that are running low, in proportion to what each wants.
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

// ration cuts what a pool's rolls want down to its room.
func (p *planner) ration(in pool, wants map[*move]uint32) {
	wanted := new(big.Int)
	for _, mv := range in.moves {
		wanted.Add(wanted, mv.Worth(0, wants[mv]))
	}
	if wanted.Cmp(in.idleRoom()) > 0 {
		p.dropStale(in)
	}
	// Half of what is free is left for payments that need no slot.
	if room := money.Lesser(in.idleRoom(), new(big.Int).Rsh(in.capacity.Available(), 1)); wanted.Cmp(room) > 0 {
		for _, mv := range in.moves {
			wants[mv] = uint32(new(big.Int).Quo(new(big.Int).Mul(big.NewInt(int64(wants[mv])), room), wanted).Uint64())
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
		// A single purchase says nothing of a pace.
		return uint32(min(max(least, growth*(used-1)), mostSpare))
	}
	atPace := used * int64(spareLasts/time.Second) / max(int64(p.now.Sub(mv.StockedAt)/time.Second), 1)
	return uint32(min(max(least, min(atPace, growth*used)), mostSpare))
}

// idleRoom is what the windows may still gain in spare slots.
func (in pool) idleRoom() *big.Int {
	room := in.MostIdle()
	for _, mv := range in.moves {
		if mv.InUse() {
			room = money.Less(room, mv.Worth(mv.First, mv.End))
		}
	}
	return room
}

// dropStale gives up rolls that nobody uses.
func (p *planner) dropStale(in pool) {
	for _, mv := range in.moves {
		if mv.State == money.RollLive && mv.Pending == 0 && p.now.Sub(mv.LastUsedAt).Abs() >= staleAfter {
			p.drop(mv)
		}
	}
}

// trim drops a pool's settled slots wherever that is worth its gas, or is what makes room for the spare ones.
func (p *planner) trim(in pool, isDue bool) {
	sending := len(p.strays) > 0 || slices.ContainsFunc(p.moves, func(mv *move) bool { return mv.send })
	kept := new(big.Int)
	for _, mv := range in.moves {
		if mv.InUse() && !mv.send {
			kept.Add(kept, mv.Worth(mv.read.First, mv.First))
		}
	}
	crowded := kept.Cmp(in.idleRoom()) > 0
	alone := isDue && (crowded || holds(in.Mandate, kept, aloneShare))
	for _, mv := range in.moves {
		settled := mv.Worth(mv.read.First, mv.First)
		if mv.State == money.RollLive && settled.Sign() > 0 && (alone || sending && (crowded || holds(in.Mandate, settled, alongShare))) {
			mv.send = true
		}
	}
}
