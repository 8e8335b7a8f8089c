package settle

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// enterStock notices windows that the engine did not have the issuer sign. After a restore those are expected.
func (r *round) enterStock(tx *ledger.Tx, e *evidence, stock money.Stock) {
	d := r.discrepancy(e, stock.LogIndex, foreignStock, common.Address{}, nil, "slots for vouchers were stocked or dropped, and this engine did not ask for that")
	// Correcting the token in config.yaml makes a second purse on the same mandate, so look at every purse that holds it.
	foreign := !slices.ContainsFunc(tx.Purses.All(), func(p *money.Purse) bool {
		return p.Holds(r.Setup) && signedFor(tx, p.ID, stock)
	})
	// The mark remembers a stock that was found during a restore, so that reading its log again later raises no alarm.
	if foreign && tx.Marks.Set("stock:"+e.TxHash.Hex(), "foreign") {
		r.stopPurse(tx, d)
	}
}

// signedFor reports whether a purse's rolls explain every window of a stock.
func signedFor(tx *ledger.Tx, purse money.PurseID, stock money.Stock) bool {
	return !slices.ContainsFunc(stock.Windows, func(w money.Window) bool {
		roll := tx.Rolls.At(purse, stock.EpochNumber, w.Number, max(w.End, 1)-1)
		if w.First == w.End {
			// Dropping slots is foreign only if it takes some that a roll still counts on.
			return roll != nil && roll.InUse() && roll.Start < w.End && roll.First < min(w.End, roll.Stocked)
		}
		return roll == nil || !roll.Like(w) || w.First > roll.First || w.End > roll.End
	})
}
