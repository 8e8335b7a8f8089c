package ledger

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/purserhq/purser/engine/internal/money"
)

// The backup lacks the grant of a key that signed such a payment, so its mint would look like a thief's.
func TestAReorgOfAPaymentThatTheBackupHadNotSignedResumesTheRecovery(t *testing.T) {
	onEachStore(t, func(t *testing.T, open func() fixture) {
		for _, forgotten := range []bool{false, true} {
			open().write(func(tx *Tx) {
				tx.Purses.Put(&money.Purse{ID: 1, Name: "main", Status: money.PurseCurrent, QuarantineUntil: epoch})
				p := &money.Payment{ID: fmt.Sprint(forgotten), Purse: 1, Rail: money.ByOperation, AmountMinor: big.NewInt(1), PaidMinor: big.NewInt(1)}
				tx.Move(p, money.Reserve)
				tx.Move(p, money.Sign)
				p.Forgotten, p.Block = forgotten, 11
				tx.Move(p, money.Confirm)
				if tx.Rewind(1, money.Cursor{Block: 10}); tx.Purses.Get(1).Recovering != forgotten || tx.Head().Restored != forgotten {
					t.Errorf("with forgotten %t, the purse is %+v", forgotten, tx.Purses.Get(1))
				}
			})
		}
	})
}
