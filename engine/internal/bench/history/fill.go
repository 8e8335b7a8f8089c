package main

import (
	"context"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/big"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
)

const (
	paymentsPerTask        = 10
	paymentsPerTransaction = 100
	paymentsPerWrite       = 10_000
	fillGCPercent          = 1000
	// A tenth of the payments are of the last day, and the rest of the nine days before it.
	days = 10
)

// pattern is what one real payment left in the ledger.
type pattern struct {
	payment money.Payment
	task    money.Task
	key     money.Key
	purse   money.Purse
	entry   ledger.Record
	users   int
	// gap is the time between two copies.
	gap time.Duration
}

// fill makes one real payment, and then books copies of it until there are count, in blocks that the chain never had.
// Each has its fee, its outflow and two of a real payment's three audit entries. The tasks are spread evenly over the users.
func fill(h *rig.Home, purser string, count, users int) {
	t, ctx := h.T(), context.Background()
	s := h.Serve(purser, "")
	token, err := s.OpenTask("2")
	testkit.Check(t, err)
	testkit.Check(t, s.Propose([]string{token}, rig.Cent, "pending"))
	s.Settle(rig.Cent)
	s.Kill()

	db, err := sql.Open(ctx, filepath.Join(h.Dir, config.SQLiteFileName), h.ID, h.Account)
	testkit.Check(t, err)
	var model pattern
	testkit.Check(t, db.View(ctx, func(tx *store.Tx) (err error) {
		model.payment = *tx.Payments.In(money.Paid, 1)[0]
		model.task, model.key, model.purse = *tx.Tasks.Get(model.payment.TaskID), *tx.Keys.Get(model.payment.Key), *tx.Purses.Get(model.payment.Purse)
		model.entry, err = ledger.RecordOf(tx.Log.About(model.payment.ID, 1)[0])
		return err
	}))
	testkit.Check(t, db.Close())

	// The copies are older than the real payment, so they go in a new database.
	h.Config.Database, h.Config.Account.StartBlock = "history.db", h.Head().Number.Uint64()
	h.SaveConfig()
	db, err = sql.Open(ctx, filepath.Join(h.Dir, h.Config.Database), h.ID, h.Account)
	testkit.Check(t, err)
	defer debug.SetGCPercent(debug.SetGCPercent(fillGCPercent))
	gap, end := days*24*time.Hour/time.Duration(count), time.Now()
	model.users, model.gap = users, gap
	then := clock.NewManual(end.Add(-time.Duration(count) * gap))
	l := &ledger.Ledger{Store: db, Clock: then}
	for first := 0; first < count; first += paymentsPerWrite {
		testkit.Check(t, l.Update(ctx, func(tx *ledger.Tx) error {
			model.purse.ScanStarted = false
			tx.Purses.Put(&model.purse)
			for n := first; n < min(first+paymentsPerWrite, count); n++ {
				then.Advance(gap)
				tx.Witness(money.Moment{Dev: true})
				model.book(tx, n, h.Payees[n%len(h.Payees)], tx.Now())
			}
			return nil
		}))
	}
	testkit.Check(t, db.Close())
}

// scattered is a hash, so that the indexes are filled in no order, as they are in use.
func scattered(n int) common.Hash {
	return crypto.Keccak256Hash(binary.BigEndian.AppendUint64(nil, uint64(n)))
}

func (model pattern) book(tx *ledger.Tx, n int, payee common.Address, at time.Time) {
	const block = 1
	p, task, key := model.payment, model.task, model.key
	task.ID, task.TokenHash, task.OpenedAt, task.ClosedAt = fmt.Sprint("old-", n/paymentsPerTask), scattered(n/paymentsPerTask), at, at.Add(paymentsPerTask*model.gap)
	task.Team, task.User = spender(n/paymentsPerTask, model.users)
	p.Team, p.User = task.Team, task.User
	task.Key = common.BytesToAddress(task.TokenHash[:])
	if n%paymentsPerTask == 0 {
		key.Address, key.TaskID, key.MintedBlock = task.Key, task.ID, block
		tx.Tasks.Put(&task)
		tx.Keys.Put(&key)
	}

	id := scattered(n)
	binary.BigEndian.PutUint64(id[:], uint64(at.UnixMilli())<<16)
	p.ID, p.IdempotencyKey = hex.EncodeToString(id[:16]), scattered(-n - 1).Hex()[2:]
	p.Seq, p.State, p.CreatedAt, p.ReservedAt, p.TaskID, p.Key, p.Payee = 0, money.Proposed, at, time.Time{}, task.ID, task.Key, payee
	hash, position := scattered(n/paymentsPerTransaction), n%paymentsPerTransaction
	tx.Move(&p, money.Reserve)
	tx.AuditPayment(store.Kind(money.Queued), &p, model.entry)
	tx.Move(&p, money.Sign)
	p.SetPaid(&money.Receipt{TxHash: hash, Block: block}, &money.Spend{LogIndex: uint(position), OutflowMinor: p.AmountMinor}, at)
	tx.Move(&p, money.Confirm)
	tx.AuditPayment(store.Kind(money.Paid), &p, ledger.Record{})
	tx.Evidence.PutOutflow(&store.Outflow{Purse: p.Purse, TxHash: hash, LogIndex: uint(position), Block: block, PaymentID: p.ID, Payee: payee, AmountMinor: p.AmountMinor})
	tx.Evidence.PutFee(&store.Fee{
		TxHash: hash, Position: position, Purse: p.Purse, Block: block, BookedAt: at, Purpose: money.ForPayments, TaskID: task.ID, Payee: payee,
		GasWei: big.NewInt(28_000_000_000_000), L1FeeWei: new(big.Int),
	})
}
