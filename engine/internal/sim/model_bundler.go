package sim

import (
	"context"
	"encoding/binary"
	"math/big"
	"strconv"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// modelBundler implements chain.Bundler.
type modelBundler struct{ modelSigner }

// NonceKeys has the module in the upper bits, as the reference account does, so that two modules' nonces never meet.
func (b modelBundler) NonceKeys() []chain.NonceKey {
	keys := make([]chain.NonceKey, chain.OperationsAtOnce)
	for i := range keys {
		copy(keys[i][:], b.setup.Module[:])
		keys[i][len(keys[i])-1] = byte(i)
	}
	return keys
}

func (b modelBundler) Nonces(_ context.Context, number uint64, keys []chain.NonceKey) (nonces []*big.Int, _ error) {
	block, err := b.block(number)
	if err != nil {
		return nil, err
	}
	for _, key := range keys {
		next := block.module(common.Address(key[:])).operationNonces[key[len(key)-1]]
		nonces = append(nonces, new(big.Int).SetBytes(binary.BigEndian.AppendUint64(key[:], next)))
	}
	return nonces, nil
}

func (modelBundler) Fees(_ context.Context, node chain.Fees) (chain.Fees, error) { return node, nil }

// Status is never called: the network keeps the pool.
func (modelBundler) Status(context.Context, common.Hash) (chain.OperationStatus, error) {
	return chain.OperationUnknown, nil
}

func (b modelBundler) Build(_ context.Context, d chain.Draft) (money.Operation, error) {
	until, key := d.ValidUntil.Unix(), chain.KeyOf(d.Nonce)
	op := &operation{
		module: b.setup.Module, nonceKey: key[len(key)-1], nonce: d.Nonce.Uint64(), order: orderOf(d.Key, trialSequence, d.Payment),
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
	hash := digest("operation").address(op.module).address(p.payee).numbers(int64(op.nonceKey), int64(op.nonce), p.amount, d.TipWei.Int64(), d.FeeCapWei.Int64()).sum()
	encoded := strconv.Quote(digest("signed").hash(hash).numbers(op.validAfter, until).order(op.order).sum().Hex())
	b.operations[encoded] = op
	return money.Operation{Hash: hash, Nonce: d.Nonce, JSON: []byte(encoded), GasChargeWei: new(big.Int)}, nil
}

// Submit takes a wrong nonce or sequence number for no refusal, as chain/evm does.
func (b modelBundler) Submit(_ context.Context, op money.Operation) error {
	switch failure := b.on(b.head()).operate(b.operations[string(op.JSON)], true); failure {
	case "":
		return nil
	case "InvalidNonce", "SequenceUsed":
		return chain.ErrOtherBlock
	default:
		return bundlerRefusal(failure)
	}
}

func bundlerRefusal(failure revert) money.Refusal {
	if refusal := failure.refusal(); refusal.Rule != money.RuleReverted {
		return refusal
	}
	return money.Refusal{Rule: money.RuleBundler, Message: "the bundler refuses the operation: " + string(failure)}
}
