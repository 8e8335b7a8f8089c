package evm

import (
	"context"
	"encoding/json"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
)

// placeholderSignature is well-formed and nobody's, so that an estimate takes the same path as the real thing.
var placeholderSignature = slices.Concat(
	common.FromHex("0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"), slices.Repeat([]byte{0x7a}, 32), []byte{27})

// NonceKeys implements chain.Bundler. Each mandate has its own, so that purses and homes on one account never take each other's nonces.
func (b *Bundler) NonceKeys() []chain.NonceKey {
	keys := make([]chain.NonceKey, chain.OperationsAtOnce)
	for i := range uint8(chain.OperationsAtOnce) {
		b.Kind.NumberedNonceKey(b.Setup.Module, b.Setup.MandateID*chain.OperationsAtOnce+i).FillBytes(keys[i][:])
	}
	return keys
}

// Nonces implements chain.Bundler.
func (b *Bundler) Nonces(ctx context.Context, block uint64, keys []chain.NonceKey) ([]*big.Int, error) {
	return askAll(keys, func(key chain.NonceKey) (*big.Int, error) {
		return b.entryPoint.Nonce(ctx, b.Node, b.Setup.Account, new(big.Int).SetBytes(key[:]), BigOf(block))
	})
}

// Build implements chain.Bundler.
func (b *Bundler) Build(ctx context.Context, d chain.Draft) (_ money.Operation, err error) {
	d.ValidAfter = money.Later(d.ValidAfter, d.ValidUntil.Add(-module.MaxOperationWindow))
	op := userop.Op{
		Sender: b.Setup.Account, Nonce: d.Nonce, MaxFeePerGas: d.FeeCapWei, MaxPriorityFeePerGas: d.TipWei,
		CallData: userop.Execute(module.PaymentCalls(termsOf(d.Mandate), d.Payment.Payee, d.Payment.AmountMinor)),
	}
	trial := d
	trial.Sequence = trialSequence
	op.Signature, err = b.Version.Operation(trial, common.Hash{}, func(apitypes.TypedData) ([]byte, error) { return placeholderSignature, nil })
	if err == nil {
		err = b.prepare(ctx, &op, d.Mandate.Paymaster)
	}
	if err != nil {
		return money.Operation{}, err
	}
	charge := b.Version.GasCharge(op)
	if charge.Cmp(d.Mandate.GasBudgetWei) > 0 {
		return money.Operation{}, *money.Refuse(money.RuleGasBudget,
			"the operation may cost %s, and the mandate's gas budget has %s left: see `purser mandate renew`", chain.Ether(charge), chain.Ether(d.Mandate.GasBudgetWei))
	}

	hash := b.entryPoint.Hash(op)
	op.Signature, err = b.Version.Operation(d, hash, func(message apitypes.TypedData) ([]byte, error) { return b.AsKey(ctx, d.Key, message) })
	if err != nil {
		return money.Operation{}, err
	}
	encoded, err := json.Marshal(op)
	return money.Operation{Hash: hash, Nonce: d.Nonce, JSON: encoded, GasChargeWei: charge}, err
}

// Submit implements chain.Bundler.
func (b *Bundler) Submit(ctx context.Context, op money.Operation) error {
	err := b.call(ctx, nil, "eth_sendUserOperation", op.JSON, b.entryPoint.Address)
	if err == nil {
		return nil
	}
	if err = notTaken(err); errors.As(err, new(money.Refusal)) && b.included(ctx, op.Hash) {
		return nil
	}
	return err
}

// included reports whether the bundler knows the operation to be mined. It would refuse it a second time.
func (b *Bundler) included(ctx context.Context, hash common.Hash) bool {
	var receipt *struct{}
	return b.call(ctx, &receipt, "eth_getUserOperationReceipt", hash) == nil && receipt != nil
}

// Status implements chain.Bundler. ERC-7769 lets a bundler deny an operation that it has not mined, and alto does, but has a method of its own.
func (b *Bundler) Status(ctx context.Context, hash common.Hash) (chain.OperationStatus, error) {
	var own struct {
		Status string `json:"status"`
	}
	if b.askIfMadeBy(ctx, pimlico, &own, "pimlico_getUserOperationStatus", hash) {
		return pimlicoStatuses[own.Status], nil
	}
	var found *struct {
		BlockHash *common.Hash `json:"blockHash"`
	}
	err := b.call(ctx, &found, "eth_getUserOperationByHash", hash)
	if err == nil && found != nil && found.BlockHash == nil {
		return chain.OperationWaiting, nil
	}
	// Not knowing costs at most a copy. If the bundler is down, sending that says so.
	return chain.OperationUnknown, ctx.Err()
}

var pimlicoStatuses = map[string]chain.OperationStatus{
	"queued": chain.OperationWaiting, "not_submitted": chain.OperationWaiting, "submitted": chain.OperationBundled,
}
