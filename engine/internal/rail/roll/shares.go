package roll

import (
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// All tasks share the ceiling, the open allowance and the rolls' numbers. A lapsed voucher gives back its
// budget, and not its slot, so budgets alone would let one task use those up while it spends nothing.
const (
	// A task may waste a tenth of the ceiling in slots, or its key's cap if that is more, and a quarter of the open allowance.
	wasteShare, openWasteShare = 10, 4
	// rollsPerTask is how many rolls a task may have vouchers out in. Such a roll cannot be given up for another task's price.
	rollsPerTask = 20
)

// wasteRefusal says that key has wasted its share, or could with this purchase and those that are out, or is nil.
func wasteRefusal(tx *ledger.Tx, v *money.View, kind money.RollKind, key *money.Key, amountMinor *big.Int) *money.Refusal {
	refuse := func(wasted *big.Int, of string) *money.Refusal {
		return money.Refuse(money.RuleKeyCap, "this task's purchases have taken %s of the mandate's %s in slots that sellers did not collect, "+
			"and its key may take no more; an operator can run `purser task rotate %s`", v.Tokens(wasted), of, key.TaskID)
	}
	wasted, most := tx.Totals.Get(money.WasteScope(key.Address)).Booked.BigInt(), new(big.Int).Quo(v.Mandate.Ceiling, big.NewInt(wasteShare))
	if money.Sum(wasted, tx.Totals.Get(money.KeyScope(key.Address)).Reserved.BigInt(), amountMinor).Cmp(money.Greater(key.CapMinor, most)) > 0 {
		return refuse(wasted, "ceiling")
	}
	if !kind.Open() {
		return nil
	}
	switch open, total := v.Mandate.Open(), tx.Totals.Get(money.OpenWasteScope(key.Address)); {
	case reachesShare(open, total.Booked.BigInt(), openWasteShare):
		return refuse(total.Booked.BigInt(), "open allowance")
	case reachesShare(open, total.Committed().BigInt(), openWasteShare):
		return money.Refuse(money.RuleVouchers, "this task has vouchers for %s out with unlisted payees: try again when some have settled", v.Tokens(total.Reserved.BigInt()))
	}
	return nil
}

// holdsTooManyRolls reports whether key's task has its share of rolls already.
func holdsTooManyRolls(tx *ledger.Tx, rolls []*money.Roll, key *money.Key) bool {
	if len(slices.DeleteFunc(slices.Clone(rolls), func(r *money.Roll) bool { return r.Pending == 0 })) < rollsPerTask {
		return false
	}
	held := map[common.Hash]bool{}
	for _, p := range append(tx.Payments.OfTask(key.TaskID, money.Queued), tx.Payments.OfTask(key.TaskID, money.Signed)...) {
		if p.Rail == money.ByRoll && p.Purse == key.Purse {
			held[p.Slot.RollID] = true
		}
	}
	return len(held) >= rollsPerTask
}
