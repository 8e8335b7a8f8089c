package ledger

import (
	"math"
	"math/big"
	"slices"

	"github.com/purserhq/purser/engine/internal/money"
)

// unminedRead bounds a reading of the unmined transactions. Only a reorg leaves more than 16.
const unminedRead = 64

// Unmined returns the sender's recorded transactions that a block with this nonce has not mined.
// That includes ended ones: if a reorg took them out, those behind them would otherwise wait for ever.
func (tx *Tx) Unmined(sender money.Sender, nonce uint64) []*money.Transaction {
	return tx.Transactions.From(sender, nonce, unminedRead)
}

// SentMinor is what was sent to be debited from the ceiling, and is not in v, whose block has this nonce.
// Nothing tells whether v holds an operation, so that counts until it is settled.
func (tx *Tx) SentMinor(v *money.View, nonce uint64) *big.Int {
	sent := new(big.Int)
	for _, t := range tx.Unmined(v.Sender, nonce) {
		if t.Purse == v.Purse {
			sent.Add(sent, t.DebitMinor)
		}
	}
	for _, p := range tx.liveOperations(v) {
		sent.Add(sent, p.AmountMinor)
	}
	return sent
}

// UnsentMinor is what reservations are still to take from the ceiling: direct payments, and slots that are not stocked yet.
func (tx *Tx) UnsentMinor(v *money.View) *big.Int {
	if v.ModuleVersion == 1 {
		return tx.QueuedMinor(v.Purse)
	}
	return money.Sum(tx.QueuedMinor(v.Purse), money.WantedMinor(&v.Mandate, tx.Rolls.Open(v.Purse)))
}

// OpenCapacity sets the open allowance in v, whose block has this nonce, against all that is still to be debited from it.
func (tx *Tx) OpenCapacity(v *money.View, nonce uint64) *money.Capacity {
	m, rolls := &v.Mandate, money.OpenRolls(tx.Rolls.Open(v.Purse))
	queued, sent := money.WantedMinor(m, rolls), new(big.Int)
	add := func(sum *big.Int, p *money.Payment) {
		if p.Open {
			sum.Add(sum, p.AmountMinor)
		}
	}
	if tx.QueuedMinor(v.Purse).Sign() > 0 {
		for _, p := range tx.InFlight(v.Purse, money.Queued, math.MaxInt32, money.ByOrder, money.ByOperation) {
			add(queued, p)
		}
	}
	for _, t := range tx.Unmined(v.Sender, nonce) {
		for _, subject := range t.Subjects {
			if t.Purse == v.Purse && t.Purpose == money.ForPayments {
				add(sent, tx.Payments.Get(subject.ID))
			}
		}
	}
	for _, p := range tx.liveOperations(v) {
		add(sent, p)
	}
	for _, r := range rolls {
		if r.State == money.RollLive && r.EpochNumber == m.EpochNumber {
			sent.Add(sent, r.Worth(max(m.Window(r.Number).End, r.First), r.End))
		}
	}
	return money.NewOpenCapacity(v, queued, sent)
}

// liveOperations returns the signed user operations that could still be mined after v.
func (tx *Tx) liveOperations(v *money.View) []*money.Payment {
	return slices.DeleteFunc(tx.InFlight(v.Purse, money.Signed, unminedRead, money.ByOperation), func(p *money.Payment) bool {
		return p.Stranded || p.Deadline < v.Moment.Head.Time.Unix()
	})
}
