// Package order is the direct rail: a session key signs an order, and the relayer submits it to the module.
package order

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
	"github.com/purserhq/purser/engine/internal/relay"
)

const (
	// paymentsPerBatch keeps a transaction inside EIP-7825's gas cap and geth's 128 KiB, even if each payment mints a key.
	paymentsPerBatch = 100
	// mostPartBatches is how many unmined batches it takes for one that is not full to wait for the next block.
	// Otherwise a steady stream would use up the relayer's places in small batches, and leave blocks half empty.
	mostPartBatches = 4
)

// Rail pays by orders.
type Rail struct {
	rail.Debits
	rail.Sender
}

// Send is the lane that pays what is ready, in as few transactions as it can.
func (r Rail) Send(ctx context.Context) error {
	ready, err := r.Ready(ctx)
	if ready == nil {
		return err
	}
	size := paymentsPerBatch
	if ready.View.Mandate.PaysContract() {
		size = 1 // A payment contract may need more gas than a payment in a batch gets.
	}
	batches := slices.Collect(slices.Chunk(ready.Payments, size))
	unmined := slices.DeleteFunc(ready.Unmined, func(t *money.Transaction) bool { return t.Purpose != money.ForPayments })
	if last := len(batches) - 1; last >= 0 && len(batches[last]) < size && len(unmined)+last >= mostPartBatches {
		batches, ready.Waiting = batches[:last], money.Wait("it goes out with the next batch, once an earlier one is mined")
	}
	// One at a time: estimating a batch is heavy work for the node, which screening needs too.
	for _, batch := range batches {
		err = cmp.Or(err, r.send(ctx, ready, batch))
	}
	return cmp.Or(err, ready.Waiting)
}

// send halves a batch whose estimate reverts. As a batch survives the failure of any payment,
// that means more gas than the chain or the node allows one transaction. It also halves one
// whose gas limit, which is far above what it will use, the relayer could not cover.
func (r Rail) send(ctx context.Context, ready *rail.Ready, batch []*money.Payment) error {
	errs, trouble := r.Submit(ctx, ready.View, r.job(ready, batch))
	if refusal, _ := errors.AsType[money.Refusal](errs[0]); (refusal.Rule == money.RuleReverted || refusal.Rule == money.RuleRelayerFunds) && len(batch) > 1 {
		return cmp.Or(r.send(ctx, ready, batch[:len(batch)/2]), r.send(ctx, ready, batch[len(batch)/2:]))
	}
	return cmp.Or(trouble, r.CancelIfRefused(ctx, ready.View, errs[0], batch...))
}

// job has each key sign once for its part of a batch.
func (r Rail) job(ready *rail.Ready, batch []*money.Payment) relay.Job {
	all := chain.Pay{Deadline: ready.View.Moment.Deadline(money.SignatureLife)}
	for _, p := range batch {
		i := slices.IndexFunc(all.Orders, func(o chain.Order) bool { return o.Key.Address == p.Key })
		if i < 0 {
			i, all.Orders = len(all.Orders), append(all.Orders, chain.Order{Key: ready.Keys[p.Key]})
		}
		all.Orders[i].Payments = append(all.Orders[i].Payments, p)
	}
	// A key that changed while it was signing is left for later, or a busy one could hold up the others for ever.
	raced := map[common.Address]bool{}

	return relay.Job{Trial: all, Claim: func(tx *ledger.Tx) *relay.Claim {
		pay, books := chain.Pay{Deadline: all.Deadline}, tx.Books.Live(r.Setup.Purse)
		claim := &relay.Claim{DebitMinor: new(big.Int)}
		for _, o := range all.Orders {
			if o.Key = tx.Keys.Get(o.Key.Address); raced[o.Key.Address] || !r.MaySign(tx, books, o.Key) {
				continue
			}
			o.Sequence = o.Key.Sequence + 1
			pay.Orders = append(pay.Orders, o)
			for _, p := range o.Payments {
				claim.DebitMinor.Add(claim.DebitMinor, p.AmountMinor)
				claim.Subjects = append(claim.Subjects, money.Subject{ID: p.ID, TaskID: p.TaskID, Payee: p.Payee, OpenMinor: p.OpenMinor()})
			}
		}
		if len(pay.Orders) == 0 {
			return nil
		}
		claim.Call, claim.Record = pay, func(tx *ledger.Tx, hash common.Hash) (err error) {
			books := tx.Books.Live(r.Setup.Purse)
			for _, o := range pay.Orders {
				stored := r.TakeSequence(tx, books, o.Sequence, o.Payments...)
				if stored == nil {
					raced[o.Key.Address], err = true, ledger.ErrRaced
				}
				for _, p := range stored {
					p.TxHash = hash
					tx.MarkSigned(p, ready.View.Moment.Head, pay.Deadline)
				}
			}
			return err
		}
		return claim
	}}
}
