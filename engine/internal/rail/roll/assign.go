package roll

import (
	"math"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/relay"
)

// A slot that is worth more than the price wastes the difference from the ceiling until that refills, though no money or budget.
// But a roll for each price would cost a transaction for each. So small prices share rolls, and a large price gets a roll of exactly its size.

// largeShare makes a price large if it is above a twentieth of the ceiling.
const largeShare = 20

// unitSteps are the first two digits that a shared roll's unit may have.
var unitSteps = []int64{10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100}

// sharedUnit rounds a price up to the next step. Most sellers' prices are on one.
func sharedUnit(price *big.Int) *big.Int {
	scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(len(price.String())-2, 0))), nil)
	for _, step := range unitSteps {
		if unit := new(big.Int).Mul(scale, big.NewInt(step)); unit.Cmp(price) >= 0 && price.Cmp(big.NewInt(unitSteps[0])) > 0 {
			return unit
		}
	}
	return price
}

// choose returns the roll that a purchase should take its slot from, and what that would debit from the ceiling, of which
// available is free. A roll that is still to be made has no ID. The roll is nil if every number is in use.
func choose(m *money.Mandate, rolls []*money.Roll, available *big.Int, kind money.RollKind, price *big.Int) (*money.Roll, *big.Int) {
	if kind.Open() {
		// For an unlisted payee, compare the price with the open allowance.
		m = m.Open()
	}
	unit, largest := sharedUnit(price), money.Sum(price, new(big.Int).Rsh(price, 1))
	if new(big.Int).Mul(price, big.NewInt(largeShare)).Cmp(m.Ceiling) > 0 {
		unit, largest = price, price
	}
	// smallest returns the live roll with the lowest unit, among those that could pay and pass a test.
	smallest := func(test func(*money.Roll) bool) (best *money.Roll) {
		for _, r := range rolls {
			usable := r.State == money.RollLive && r.EpochNumber == m.EpochNumber && r.Kind == kind && r.UnitMinor.Cmp(price) >= 0
			if usable && test(r) && (best == nil || r.UnitMinor.Cmp(best.UnitMinor) < 0) {
				best = r
			}
		}
		return best
	}
	spare := func(r *money.Roll) bool { return r.Next < r.End }
	near := func(r *money.Roll) bool { return r.UnitMinor.Cmp(largest) <= 0 }
	number, numberFree := freeNumber(m, rolls)
	fresh := func(unit *big.Int) *money.Roll {
		return &money.Roll{Window: money.Window{Number: number, Kind: kind, UnitMinor: unit}}
	}

	if r := smallest(func(r *money.Roll) bool { return near(r) && spare(r) }); r != nil {
		return r, new(big.Int)
	}
	if r := smallest(func(r *money.Roll) bool { return near(r) && r.UnitMinor.Cmp(available) <= 0 }); r != nil {
		return r, r.UnitMinor
	}
	if numberFree && unit.Cmp(available) <= 0 {
		return fresh(unit), unit
	}
	// There is too little ceiling, or no free number, for a new roll. Any slot that is stocked already will do.
	if r := smallest(spare); r != nil {
		return r, new(big.Int)
	}
	if numberFree {
		return fresh(price), price
	}
	return nil, nil
}

// freeNumber returns the lowest number that no roll is using, since writing over an old roll costs less gas
// than a new one. Failing that, it is that of the roll with nothing pending whose slots are worth least.
func freeNumber(m *money.Mandate, rolls []*money.Roll) (number uint8, found bool) {
	var taken [chain.MaxRolls]bool
	for _, w := range m.Rolls {
		// Avoid a number whose slots are nearly used up. Only a thief stocks that far, to make the engine's slot numbers overflow.
		taken[w.Number] = w.End > math.MaxInt32
	}
	var cheapest *money.Roll
	for _, r := range rolls {
		if !r.InUse() || r.EpochNumber != m.EpochNumber {
			continue
		}
		if !taken[r.Number] && r.Pending == 0 && (cheapest == nil || r.Worth(r.Next, r.End).Cmp(cheapest.Worth(cheapest.Next, cheapest.End)) < 0) {
			cheapest = r
		}
		taken[r.Number] = true
	}
	if free := slices.Index(taken[:], false); free >= 0 {
		return uint8(free), true
	} else if cheapest != nil {
		return cheapest.Number, true
	}
	return 0, false
}

// Fit implements rail.Vouchers.
func (*Rail) Fit(tx *ledger.Tx, v *money.View, available *big.Int, o money.Offer, key *money.Key, amountMinor *big.Int) (*big.Int, *money.Refusal) {
	if refusal := wasteRefusal(tx, v, o.Kind, key, amountMinor); refusal != nil {
		return nil, refusal
	}
	rolls := tx.Rolls.Open(v.Purse)
	roll, debit := choose(&v.Mandate, rolls, available, o.Kind, amountMinor)
	switch {
	case roll == nil:
		return nil, money.Refuse(money.RuleVouchers, "the mandate already has vouchers out at %d other prices, which is the most that it can: try again when some have settled", chain.MaxRolls)
	case roll.Pending == 0 && holdsTooManyRolls(tx, rolls, key):
		return nil, money.Refuse(money.RuleVouchers, "this task has vouchers out at %d different prices: try again when some have settled", rollsPerTask)
	case debit.Sign() > 0 && !v.RelayerCanPay(1):
		return nil, relay.NoGas(tx, v.Setup)
	}
	return debit, nil
}

// Assign implements rail.Vouchers. A slot past its roll's window is stocked before the voucher is signed.
func (r *Rail) Assign(tx *ledger.Tx, v *money.View, available *big.Int, o money.Offer, _ *money.Key, p *money.Payment) {
	m := &v.Mandate
	roll, _ := choose(m, tx.Rolls.Open(v.Purse), available, o.Kind, p.AmountMinor)
	var displacedMinor *big.Int
	if roll.ID == (common.Hash{}) {
		// A new roll starts past every slot that its number has had, in the books or onchain.
		start := m.Window(roll.Number).End
		if last := tx.Rolls.At(v.Purse, m.EpochNumber, roll.Number, math.MaxUint32); last != nil {
			if start = max(start, last.Next, last.End); last.InUse() {
				// The old roll is given up. Stocking the new one drops its slots.
				displacedMinor, last.State, last.First = last.Worth(last.Next, last.End), money.RollDropped, last.End
				tx.Rolls.Put(last)
			}
		}
		roll.ID, roll.Purse, roll.EpochNumber, roll.State = r.Rolls.Nonce(m.EpochNumber, roll.Number, start), v.Purse, m.EpochNumber, money.RollLive
		roll.Start, roll.First, roll.End, roll.Stocked, roll.Next, roll.PaceFrom, roll.Accounted = start, start, start, start, start, start, start
		roll.AuditedBlock = tx.TopAnchor(v.Purse).Number
	}
	p.Rail, p.Slot = money.ByRoll, money.RollSlot{RollID: roll.ID, Number: roll.Next, UnitMinor: roll.UnitMinor, Offer: o, DisplacedMinor: displacedMinor}
	p.VoucherNonce = roll.NonceOf(roll.Next)
	roll.Next, roll.LastUsedAt = roll.Next+1, tx.Now()
	tx.Rolls.Put(roll)
}
