package mem

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/storetest"
)

func empty() *Store { return New(storetest.ChainID, storetest.Account) }

func TestThePromisesOfAStore(t *testing.T) {
	storetest.Run(t, func(*testing.T) store.Store { return empty() })
}

func TestTheSameCallsGiveTheSameAnswers(t *testing.T) { storetest.Agree(t, 1, 500, empty(), empty()) }

func TestACloneIsABackupThatGoesItsOwnWay(t *testing.T) {
	original, twin := empty(), empty()
	storetest.Agree(t, 2, 300, original, twin)
	backup := storetest.Fixture{Store: original.Clone(), T: t}
	backup.Write(func(tx *store.Tx) {
		backup.Want("restored", tx.Head().Restored, true)
		tx.Head().Restored = false
	})
	// The original moves on before the backup is looked at.
	storetest.Agree(t, 3, 300, original, replayed(t, 2, 300))
	storetest.Agree(t, 4, 300, backup.Store, twin)
}

func replayed(t *testing.T, seed uint64, transactions int) *Store {
	s := empty()
	storetest.Agree(t, seed, transactions, s, empty())
	return s
}

// BenchmarkHistory is a new store and 3,000 transactions: 100 payments of three writes each, and polls between them.
func BenchmarkHistory(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		s := empty()
		for i := range 100 {
			p := &money.Payment{ID: strconv.Itoa(i), Purse: 1, Rail: money.ByOrder}
			for _, p.State = range []money.State{money.Queued, money.Signed, money.Paid} {
				err := s.Update(b.Context(), func(tx *store.Tx) error {
					tx.Payments.Put(p)
					for _, scope := range []money.Scope{"a", "b", "c", "d", "e", "f"} {
						tx.Totals.Put(scope, tx.Totals.Get(scope))
					}
					tx.Totals.PutTally("a", store.Tally{At: storetest.Epoch.Add(time.Duration(i) * time.Second)})
					storetest.Audit(tx, store.Kind(p.State), p.ID, "{}")
					return nil
				})
				for range 9 {
					err = errors.Join(err, s.View(b.Context(), func(tx *store.Tx) error {
						tx.Payments.Reserved(store.Reserved{Purse: 1, State: money.Signed, Rail: money.ByOrder, Limit: 10})
						tx.Transactions.Open(1)
						tx.Keys.Awaiting(1, money.RevocationWanted, 10)
						return nil
					}))
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		}
	}
}
