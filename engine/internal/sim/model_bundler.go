package sim

import (
	"context"
	"math/big"
	"strconv"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// modelBundler implements chain.Bundler.
type modelBundler struct{ modelSigner }

// Nonce has the module in its upper bits, as the EntryPoint's has, so that two modules' nonces never meet.
func (b modelBundler) Nonce(_ context.Context, number uint64) (*big.Int, error) {
	block, err := b.block(number)
	if err != nil {
		return nil, err
	}
	nonce := new(big.Int).Lsh(b.setup.Module.Big(), 64)
	return nonce.Or(nonce, new(big.Int).SetUint64(block.module(b.setup.Module).operationNonce)), nil
}

func (b modelBundler) Build(_ context.Context, d chain.Draft) (money.Operation, error) {
	until := d.ValidUntil.Unix()
	op := &operation{
		module: b.setup.Module, nonce: d.Nonce.Uint64(), order: orderOf(d.Key, trialSequence, d.Payment),
		validAfter: max(d.ValidAfter.Unix(), until-maxOperationWindow), validUntil: until,
	}
	x := b.on(b.head())
	if failure := x.operate(op, false); failure != "" {
		return money.Operation{}, bundlerRefusal(failure)
	}
	if !x.events[len(x.events)-1].moved {
		return money.Operation{}, bundlerRefusal("ExecutionReverted")
	}
	if err := b.open(d.Key); err != nil {
		return money.Operation{}, err
	}
	op.sequence = d.Sequence
	// As the EntryPoint's, the hash leaves out all that is in the signature, so two payments can share one.
	p := op.payments[0]
	hash := digest("operation").address(op.module).address(p.payee).numbers(int64(op.nonce), p.amount, d.TipWei.Int64(), d.FeeCapWei.Int64()).sum()
	encoded := strconv.Quote(digest("signed").hash(hash).numbers(op.validAfter, until).order(op.order).sum().Hex())
	b.operations[encoded] = op
	return money.Operation{Hash: hash, Nonce: d.Nonce, JSON: []byte(encoded)}, nil
}

// Submit takes a wrong nonce for no refusal, as chain/v1 does.
func (b modelBundler) Submit(_ context.Context, op money.Operation) error {
	if failure := b.on(b.head()).operate(b.operations[string(op.JSON)], true); failure != "" && failure != "InvalidNonce" {
		return bundlerRefusal(failure)
	}
	return nil
}

func bundlerRefusal(failure revert) money.Refusal {
	if refusal := failure.refusal(); refusal.Rule != money.RuleReverted {
		return refusal
	}
	return money.Refusal{Rule: money.RuleBundler, Message: "the bundler refuses the operation: " + string(failure)}
}
