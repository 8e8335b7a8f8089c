package roll

import (
	"math/big"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
)

// This file decides how many slots a roll holds beyond those of its purchases.
// Slots are never refunded, and the part of the ceiling that they hold does not refill.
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
