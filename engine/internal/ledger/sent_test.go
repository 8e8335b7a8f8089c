package ledger

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// Screening reads the chain first and the books afterwards, so the books may be minutes ahead.
func TestWhatWasSettledAfterAViewStillCountsAgainstIt(t *testing.T) {
	onEachStore(t, func(t *testing.T, open func() fixture) {
		v := &money.View{
			Setup:  &money.Setup{Purse: 1, ModuleVersion: 2, Direct: money.ByOperation},
			Moment: money.Moment{Head: money.Block{Number: 10, Time: epoch}, Host: epoch},
			Reading: money.Reading{Mandate: money.Mandate{
				Status: money.MandateActive, Period: Day, OpenAllowance: big.NewInt(10000), OpenUse: money.Use{Clock: epoch},
			}},
		}
		v.Keys = map[common.Address]money.KeyOnchain{key: {Sequence: 3}}
		const nonce = 5
		f := open()
		f.write(func(tx *Tx) {
			operation := func(id string, minor int64, fromOpen bool, events ...money.Event) *money.Payment {
				p := &money.Payment{ID: id, Purse: 1, Rail: money.ByOperation, AmountMinor: big.NewInt(minor), PaidMinor: big.NewInt(minor)}
				p.Open, p.Deadline = fromOpen, epoch.Add(time.Minute).Unix()
				for _, e := range events {
					tx.Move(p, e)
				}
				return p
			}
			paid := func(id string, minor int64, fromOpen bool, block uint64) {
				p := operation(id, minor, fromOpen, money.Reserve, money.Sign)
				p.Block = block
				tx.Move(p, money.Confirm)
			}
			paid("in the view", 1, true, 10)
			paid("after the view", 2, true, 11)
			paid("to a listed payee", 4, false, 11)
			operation("signed", 8, true, money.Reserve, money.Sign)
			mined := operation("mined in the view, and not booked yet", 256, true, money.Reserve)
			mined.Key, mined.Sequence = key, 3
			tx.Move(mined, money.Sign)
			operation("queued", 16, true, money.Reserve)
			operation("cancelled", 32, true, money.Reserve, money.Cancel)
			for n, minor := range map[uint64]int64{nonce - 1: 64, nonce: 128} {
				tx.Transactions.Put(&money.Transaction{
					Nonce: n, Purse: 1, Purpose: money.ForStock, Block: n + 6, DebitMinor: big.NewInt(3 * minor),
					Subjects: []money.Subject{{ID: common.Hash{1}.Hex(), OpenMinor: big.NewInt(minor)}, {ID: common.Hash{2}.Hex()}},
				})
			}
		})
		f.write(func(tx *Tx) {
			if got, want := tx.SentMinor(v, nonce).Int64(), int64(2+4+8+3*128); got != want {
				t.Errorf("%d were sent, want %d", got, want)
			}
			if got, want := tx.OpenCapacity(v, nonce).Available().Int64(), int64(10000-2-8-16-128); got != want {
				t.Errorf("the open allowance has %d left, want %d", got, want)
			}
		})
	})
}
