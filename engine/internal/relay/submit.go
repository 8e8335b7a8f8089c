package relay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// Job is a call for the relayer to make.
type Job struct {
	// Trial is estimated. The call that is claimed must need no more gas.
	Trial chain.Call
	// Claim picks, from a snapshot, what is to be signed. It returns nil if nothing is left.
	Claim func(tx *ledger.Tx) *Claim
}

// Claim is a call that is about to be signed.
type Claim struct {
	Call     chain.Call
	Subjects []money.Subject
	// DebitMinor is what the call takes from the ceiling, or nil.
	DebitMinor *big.Int
	// Record marks the subjects in the write that records the transaction, or fails with ledger.ErrRaced.
	Record func(tx *ledger.Tx, hash common.Hash) error
}

// Submit estimates, signs, records and broadcasts jobs of one purpose, and returns an error for each. With a Refusal, the chain
// would refuse the job or the relayer cannot pay for it, and nothing was recorded. The last error is that of the broadcast.
func (r *Relay) Submit(ctx context.Context, v *money.View, jobs ...Job) (errs []error, broadcastErr error) {
	errs = make([]error, len(jobs))
	if len(jobs) == 0 {
		return nil, nil
	}
	nonce, drafts, extraWei, err := r.prepare(ctx, v, jobs, errs)
	var recorded []*money.Transaction
	for i, job := range jobs {
		if errs[i] = cmp.Or(errs[i], err); errs[i] != nil {
			continue
		}
		// Other work takes nonces too, and losing one costs only another signature.
		const attempts = 4
		var t *money.Transaction
		for range attempts {
			if t, errs[i] = r.signAndRecord(ctx, v, nonce, job, drafts[i], extraWei); !errors.Is(errs[i], ledger.ErrRaced) {
				break
			}
		}
		if t != nil {
			recorded = append(recorded, t)
		}
	}
	return errs, r.broadcast(ctx, v.Moment, recorded)
}

// Room is how many more transactions for a purpose may be sent now. If there is none, the error is a money.Wait.
func Room(purpose money.Purpose, unmined []*money.Transaction) (int, error) {
	if room := mostUnmined[purpose] - len(unmined); room > 0 {
		return room, nil
	}
	return 0, queueIsFull
}

// RoomFor is Room as of a block. It also returns the relayer's nonce in that block.
func (r *Relay) RoomFor(ctx context.Context, purpose money.Purpose, head money.Block) (room int, nonce uint64, err error) {
	if nonce, err = r.Nonce(ctx, r.Setup.Relayer, head); err != nil {
		return 0, 0, err
	}
	err = r.Ledger.View(ctx, func(tx *ledger.Tx) (err error) {
		room, err = Room(purpose, tx.Unmined(r.Setup.Sender, nonce))
		return cmp.Or(r.maySend(tx), err)
	})
	return room, nonce, err
}

const (
	queueIsFull = money.Wait("it is waiting its turn behind the relayer's other transactions")
	gasIsInUse  = money.Wait("the relayer is low on gas, so it waits until the relayer's other transactions are mined")
)

// prepare finds the gas and the fees of each job that there is room for, and sets the error of the others.
func (r *Relay) prepare(ctx context.Context, v *money.View, jobs []Job, errs []error) (nonce uint64, drafts []chain.Tx, extraWei *big.Int, err error) {
	head := v.Moment.Head
	room, nonce, err := r.RoomFor(ctx, jobs[0].Trial.Purpose(), head)
	if err != nil {
		return 0, nil, nil, err
	}
	var trials []chain.Message
	var tried []int
	for i, job := range jobs {
		var trial chain.Message
		if len(trials) == room {
			errs[i] = queueIsFull
		} else if trial, errs[i] = r.Signer.EncodeTrial(ctx, job.Trial); errs[i] == nil {
			trials, tried = append(trials, trial), append(tried, i)
		}
	}
	tip, feeCap, err := r.Fees(ctx, head)
	if err != nil || len(trials) == 0 {
		return 0, nil, nil, err
	}
	drafts = make([]chain.Tx, len(jobs))
	for n, estimate := range r.Node.Estimate(ctx, trials) {
		estimate.Gas, estimate.Err = gasLimit(v, jobs[tried[n]].Trial, estimate)
		drafts[tried[n]] = chain.Tx{Message: trials[n], Gas: estimate.Gas, TipWei: tip, FeeCapWei: feeCap}
		if errs[tried[n]] = money.WaitIfCeiling(estimate.Err); estimate.Err != nil && !errors.As(estimate.Err, new(money.Refusal)) {
			errs[tried[n]] = fmt.Errorf("estimate gas: %w", estimate.Err)
		}
	}
	extraWei, err = r.Node.ExtraFee(ctx, slices.MaxFunc(drafts, func(a, b chain.Tx) int { return len(a.Data) - len(b.Data) }))
	return nonce, drafts, extraWei, err
}

func (r *Relay) signAndRecord(ctx context.Context, v *money.View, chainNonce uint64, job Job, draft chain.Tx, extraWei *big.Int) (*money.Transaction, error) {
	var claim *Claim
	var unmined []*money.Transaction
	err := r.Ledger.View(ctx, func(tx *ledger.Tx) (err error) {
		claim, unmined, draft.Nonce = job.Claim(tx), tx.Unmined(r.Setup.Sender, chainNonce), max(tx.Transactions.NextNonce(r.Setup.Sender), chainNonce)
		_, err = Room(job.Trial.Purpose(), unmined)
		return err
	})
	if err != nil || claim == nil {
		return nil, err
	}
	if err := r.affordable(v, draft, unmined, extraWei); err != nil {
		if len(unmined) > 0 && r.affordable(v, draft, nil, extraWei) == nil {
			// Those ahead will cost much less than their limits, and what is left may do.
			err = gasIsInUse
		}
		return nil, err
	}

	if draft.Message, err = r.Signer.Encode(ctx, claim.Call); err != nil {
		return nil, err
	}
	attempt, err := r.sign(ctx, draft)
	if err != nil {
		return nil, err
	}

	t := &money.Transaction{
		Sender: r.Setup.Sender, Nonce: draft.Nonce, Purse: r.Setup.Purse, Purpose: claim.Call.Purpose(), Subjects: claim.Subjects,
		DebitMinor: money.Sum(claim.DebitMinor), Attempts: []money.Attempt{attempt}, Deadline: v.Moment.Deadline(money.SignatureLife),
	}
	err = r.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		if tx.Transactions.NextNonce(t.Sender) > t.Nonce {
			return ledger.ErrRaced
		}
		if err := r.maySend(tx); err != nil {
			return err
		}
		if t.DebitMinor.Sign() > 0 && !r.Fits(tx, v, chainNonce, t.DebitMinor) {
			return money.CeilingInUse
		}
		if err := claim.Record(tx, attempt.Hash); err != nil {
			return err
		}
		tx.Transactions.Put(t)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return t, nil
}

// Fits reports whether the ceiling can take a debit after all that was sent. It is asked again in the write that records the debit.
func (r *Relay) Fits(tx *ledger.Tx, v *money.View, nonce uint64, debitMinor *big.Int) bool {
	return money.NewCapacity(v, nil, common.Big0, tx.SentMinor(v, nonce)).Fits(debitMinor)
}
