package ledger

import (
	"math"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// unminedRead bounds a reading of the unmined transactions. Only a reorg leaves more than 16.
const unminedRead = 64

// Unmined returns the sender's recorded transactions that are not mined in a block where its nonce is this one.
// That includes those that the books call ended: if a reorg took them out, later ones would otherwise wait for ever.
func (tx *Tx) Unmined(sender money.Sender, nonce uint64) []*money.Transaction {
	return tx.Transactions.From(sender, nonce, unminedRead)
}

// SentMinor is what was sent to be debited from the ceiling, and is not in v, whose block has this nonce.
func (tx *Tx) SentMinor(v *money.View, nonce uint64) *big.Int {
	all, _ := tx.sent(v, nonce)
	return all
}

// sent returns SentMinor, and the part of it that the open allowance pays.
func (tx *Tx) sent(v *money.View, nonce uint64) (all, open *big.Int) {
	all, open = new(big.Int), new(big.Int)
	for _, t := range tx.Unmined(v.Sender, nonce) {
		if t.Purse != v.Purse {
			continue
		}
		all.Add(all, t.DebitMinor)
		for _, subject := range t.Subjects {
			if subject.OpenMinor != nil {
				open.Add(open, subject.OpenMinor)
			}
		}
	}
	for _, p := range tx.operationsAfter(v) {
		all, open = money.Sum(all, p.AmountMinor), money.Sum(open, p.OpenMinor())
	}
	return all, open
}

// UnsentMinor is what reservations are still to take from the ceiling: direct payments, and slots that are not stocked yet.
func (tx *Tx) UnsentMinor(v *money.View) *big.Int {
	if v.ModuleVersion == 1 {
		return tx.QueuedMinor(v.Purse)
	}
	return money.Sum(tx.QueuedMinor(v.Purse), money.WantedMinor(&v.Mandate, tx.Rolls.Open(v.Purse)))
}

// OpenCapacity is what the open allowance in v can still take, after all that is reserved or sent. nonce is the relayer's in v's block.
func (tx *Tx) OpenCapacity(v *money.View, nonce uint64) *money.Capacity {
	queued := tx.Totals.Get(money.OpenQueueScope(v.Purse)).Reserved.BigInt()
	_, sent := tx.sent(v, nonce)
	return money.NewOpenCapacity(v, money.Sum(queued, money.WantedMinor(&v.Mandate, money.OpenRolls(tx.Rolls.Open(v.Purse)))), sent)
}

// operationsAfter returns the user operations that may be mined after v's block, or that were: v can be older than the books.
// A pending one counts unless v shows its key's sequence number as used, so v should have the OperationKeys.
func (tx *Tx) operationsAfter(v *money.View) []*money.Payment {
	operations := slices.DeleteFunc(tx.pendingOperations(v.Purse), func(p *money.Payment) bool {
		return p.Stranded || p.Deadline < v.Moment.Head.Time.Unix() || p.Sequence != 0 && v.Keys[p.Key].Sequence >= p.Sequence
	})
	if v.Direct != money.ByOperation {
		return operations
	}
	return append(operations, slices.DeleteFunc(tx.Payments.ProvedAfter(v.Purse, v.Moment.Head.Number), func(p *money.Payment) bool {
		return p.Rail != money.ByOperation || !p.Booked() && !p.CapUsed
	})...)
}

// OperationKeys returns the keys of a purse's pending user operations.
func (tx *Tx) OperationKeys(purse money.PurseID) (keys []common.Address) {
	for _, p := range tx.pendingOperations(purse) {
		keys = append(keys, p.Key)
	}
	return keys
}

func (tx *Tx) pendingOperations(purse money.PurseID) []*money.Payment {
	return tx.InFlight(purse, money.Signed, math.MaxInt32, money.ByOperation)
}
