package main

import (
	"context"
	"encoding/binary"
	"fmt"
	"math/big"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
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
	payment ledger.Proposal
	task    ledger.Task
	key     ledger.Key
	entry   ledger.Record
}

// fill makes one real payment, and then books copies of it until there are count, in blocks that the chain never had.
// Each has its fee, its outflow and one audit entry: the screening's, which is the largest of a real payment's three.
func fill(h *rig.Home, purser string, count int) {
	t, ctx := h.T(), context.Background()
	s := h.Serve(purser, "")
	token, err := s.OpenTask("2")
	testkit.Check(t, err)
	testkit.Check(t, s.Propose([]string{token}, rig.Cent, "pending"))
	s.Settle(rig.Cent)
	s.Kill()

	l, err := ledger.Open(ctx, filepath.Join(h.Dir, config.SQLiteFileName), h.ID, h.Account)
	testkit.Check(t, err)
	var model pattern
	testkit.Check(t, l.Update(ctx, func(tx *ledger.Tx) (err error) {
		model.payment = *tx.ProposalsIn(ledger.Paid, 1)[0]
		model.task, model.key = *tx.Task(model.payment.TaskID), *tx.Key(model.payment.Key)
		model.entry, err = tx.EntriesAbout(model.payment.ID, 1)[0].Record()
		return err
	}))
	testkit.Check(t, l.Close())

	// A ledger's clock never runs backwards, so the copies go in a new one.
	h.Config.Database, h.Config.Account.StartBlock = "history.db", h.Head().Number.Uint64()
	h.SaveConfig()
	l, err = ledger.Open(ctx, filepath.Join(h.Dir, h.Config.Database), h.ID, h.Account)
	testkit.Check(t, err)
	defer debug.SetGCPercent(debug.SetGCPercent(fillGCPercent))
	gap, end := days*24*time.Hour/time.Duration(count), time.Now()
	for first := 0; first < count; first += paymentsPerWrite {
		testkit.Check(t, l.Update(ctx, func(tx *ledger.Tx) error {
			for n := first; n < min(first+paymentsPerWrite, count); n++ {
				model.book(tx, n, h.Payees[n%len(h.Payees)], end.Add(-time.Duration(count-n-1)*gap))
			}
			return nil
		}))
	}
	testkit.Check(t, l.Close())
}

// scattered is a hash, so that the indexes are filled in no order, as they are in use.
func scattered(n int) common.Hash {
	return crypto.Keccak256Hash(binary.BigEndian.AppendUint64(nil, uint64(n)))
}

func (model pattern) book(tx *ledger.Tx, n int, payee common.Address, at time.Time) {
	const block = 1
	p, task, key := model.payment, model.task, model.key
	task.ID, task.TokenHash, task.OpenedAt, task.ClosedAt = fmt.Sprint("old-", n/paymentsPerTask), scattered(n/paymentsPerTask), at, at
	task.Key = common.BytesToAddress(task.TokenHash[:])
	if n%paymentsPerTask == 0 {
		key.Address, key.TaskID, key.MintedBlock = task.Key, task.ID, block
		tx.PutTask(&task)
		tx.PutKey(&key)
	}

	p.ID, p.Seq, p.State, p.CreatedAt, p.TaskID, p.Key, p.Payee = ledger.NewID(at), 0, "", at, task.ID, task.Key, payee
	p.IdempotencyKey = ledger.BoundKey(task.ID, p.ID)
	hash, position := scattered(n/paymentsPerTransaction), n%paymentsPerTransaction
	tx.Reserve(&p, at)
	tx.MarkSigned(&p, at.Unix())
	tx.Book(&p, ledger.Proof{TxHash: hash, Block: block, LogIndex: uint(position), OutflowMinor: p.AmountMinor}, at)
	tx.AuditProposal(at, ledger.Event(ledger.Paid), &p, model.entry)
	tx.PutOutflow(&ledger.Outflow{TxHash: hash, LogIndex: uint(position), Block: block, ProposalID: p.ID, Payee: payee, AmountMinor: p.AmountMinor})
	tx.PutFee(&ledger.Fee{
		TxHash: hash, Position: position, Block: block, BookedAt: at, Purpose: ledger.ForPayments, TaskID: task.ID, Payee: payee,
		GasWei: big.NewInt(28_000_000_000_000), L1FeeWei: new(big.Int),
	})
}
