package settle

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/module"
)

const (
	// paymentsPerBatch keeps a transaction inside EIP-7825's gas cap and geth's 128 KiB, even if each payment mints a key.
	paymentsPerBatch = 100
	// gasPerStep is what each payment of a batch may use. Only what it uses is paid for.
	gasPerStep = 600_000
	// trialSequence is above every sequence number in use, so an estimate cannot lose a race for one.
	trialSequence = 1<<40 - 1
)

// sendOrders pays through the direct entrance, in as few transactions as it can.
func (r *round) sendOrders(ctx context.Context, q *queue, ready []*ledger.Proposal) error {
	size := paymentsPerBatch
	if r.view.Mandate.PaysContract() {
		size = 1 // A payment contract may need more than gasPerStep.
	}
	for batch := range slices.Chunk(ready, size) {
		if err := r.sendBatch(ctx, q, batch, len(batch) < size); err != nil {
			return err
		}
	}
	return nil
}

// sendBatch halves a batch whose estimate reverts. As a batch survives the failure of any payment,
// that means more gas than the chain or the node allows one transaction.
func (r *round) sendBatch(ctx context.Context, q *queue, batch []*ledger.Proposal, roomForMore bool) error {
	j, err := r.ordersJob(ctx, q, byKey(batch))
	if err != nil {
		return err
	}
	j.roomForMore = roomForMore
	err = r.relay(ctx, j)
	if refusal, _ := errors.AsType[Refusal](err); refusal.Rule != RuleReverted || len(batch) == 1 {
		return r.cancelIfRefused(ctx, err, batch...)
	}
	half := len(batch) / 2
	if err := r.sendBatch(ctx, q, batch[:half], false); err != nil {
		return err
	}
	return r.sendBatch(ctx, q, batch[half:], false)
}

// byKey groups payments so that each key signs once.
func byKey(payments []*ledger.Proposal) [][]*ledger.Proposal {
	var groups [][]*ledger.Proposal
	index := map[common.Address]int{}
	for _, p := range payments {
		if _, seen := index[p.Key]; !seen {
			index[p.Key], groups = len(groups), append(groups, nil)
		}
		groups[index[p.Key]] = append(groups[index[p.Key]], p)
	}
	return groups
}

func (r *round) ordersJob(ctx context.Context, q *queue, groups [][]*ledger.Proposal) (job, error) {
	orders := make([]bindings.Order, len(groups))
	for i, group := range groups {
		var err error
		if orders[i], err = r.signOrder(ctx, q.keys[group[0].Key], trialSequence, r.trialSender(), group); err != nil {
			return job{}, err
		}
	}

	var claimed []*ledger.Proposal
	sign := func(tx *ledger.Tx, relayer common.Address) (data []byte, subjects []ledger.Subject, err error) {
		var signed []bindings.Order
		claimed = nil
		for _, group := range groups {
			key, stored, err := r.claim(tx, group[0].Key, group)
			if err != nil {
				continue // A key that has just changed must not hold up the others, or a busy one could for ever.
			}
			order, err := r.signOrder(ctx, key, key.Sequence, relayer, stored)
			if err != nil {
				return nil, nil, err
			}
			signed, claimed = append(signed, order), append(claimed, stored...)
		}
		if len(signed) == 0 {
			return nil, nil, errRaced
		}
		for _, p := range claimed {
			subjects = append(subjects, ledger.Subject{ID: p.ID, TaskID: p.TaskID, Payee: p.Payee})
		}
		return r.packOrders(signed), subjects, nil
	}
	hashed := func(tx *ledger.Tx, hash common.Hash) {
		for _, p := range claimed {
			p.TxHash = hash
			r.markSigned(tx, p, r.deadline().Unix(), r.view)
		}
	}
	return job{purpose: ledger.ForPayments, trial: r.packOrders(orders), sign: sign, hashed: hashed}, nil
}

// signOrder signs exactly the payee and the amount that were screened and stored.
func (r *round) signOrder(ctx context.Context, key *ledger.Key, sequence uint64, relayer common.Address, payments []*ledger.Proposal) (bindings.Order, error) {
	order := bindings.Order{Key: key.Address, Sequence: bigOf(sequence), Deadline: big.NewInt(r.deadline().Unix()), Grant: grantOf(key)}
	for _, p := range payments {
		order.Payments = append(order.Payments, paymentOf(p))
	}
	signer, err := r.sessionKey(key)
	if err != nil {
		return order, err
	}
	order.Signature, err = signer.SignTypedData(ctx, r.scope.Order(relayer, order))
	return order, err
}

func (r *round) packOrders(orders []bindings.Order) []byte {
	if len(orders) == 1 && len(orders[0].Payments) == 1 {
		return module.Binding.PackPay(r.scope.Account, orders[0])
	}
	return module.Binding.PackPayBatch(r.scope.Account, orders, big.NewInt(gasPerStep))
}

func paymentOf(p *ledger.Proposal) bindings.Payment {
	return bindings.Payment{Id: p.PaymentID(), Payee: p.Payee, Amount: p.AmountMinor}
}
