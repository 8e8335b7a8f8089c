package evm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/userop"
)

// placeholderSignature is well-formed and nobody's, so that an estimate takes the same path as the real thing.
var placeholderSignature = slices.Concat(
	common.FromHex("0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"), slices.Repeat([]byte{0x7a}, 32), []byte{27})

// Nonce implements chain.Bundler.
func (b *Bundler) Nonce(ctx context.Context, block uint64) (*big.Int, error) {
	return b.entryPoint.Nonce(ctx, b.Node, b.Setup.Account, b.Kind.NonceKey(b.Setup.Module), BigOf(block))
}

// Build implements chain.Bundler.
func (b *Bundler) Build(ctx context.Context, d chain.Draft) (_ money.Operation, err error) {
	tip, feeCap := b.fees(ctx, d.TipWei, d.FeeCapWei)
	if feeCap.Cmp(b.Setup.MaxFeePerGasWei) > 0 {
		return money.Operation{}, fmt.Errorf("the bundler asks %s a gas, which is above config.yaml's fee cap", chain.Gwei(feeCap))
	}
	d.ValidAfter = money.Later(d.ValidAfter, d.ValidUntil.Add(-module.MaxOperationWindow))
	op := userop.Op{
		Sender: b.Setup.Account, Nonce: d.Nonce, MaxFeePerGas: feeCap, MaxPriorityFeePerGas: tip,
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
	if charge := b.Version.GasCharge(op); charge.Cmp(d.Mandate.GasBudgetWei) > 0 {
		return money.Operation{}, *money.Refuse(money.RuleGasBudget,
			"the operation may cost %s, and the mandate's gas budget has %s left: see `purser mandate renew`", chain.Ether(charge), chain.Ether(d.Mandate.GasBudgetWei))
	}

	hash := b.entryPoint.Hash(op)
	op.Signature, err = b.Version.Operation(d, hash, func(message apitypes.TypedData) ([]byte, error) { return b.AsKey(ctx, d.Key, message) })
	if err != nil {
		return money.Operation{}, err
	}
	encoded, err := json.Marshal(op)
	return money.Operation{Hash: hash, Nonce: d.Nonce, JSON: encoded}, err
}

// Submit implements chain.Bundler.
func (b *Bundler) Submit(ctx context.Context, op money.Operation) error {
	err := b.client.Client.Client().CallContext(ctx, nil, "eth_sendUserOperation", op.JSON, b.entryPoint.Address)
	if err == nil || alreadyHas(err) || !errors.Is(err, node.ErrUnavailable) && b.included(ctx, op.Hash) {
		return nil
	}
	return refusedBy("bundler", err)
}

// alreadyHas reports whether a bundler's error says that the operation, or its nonce, is in its pool or mined.
func alreadyHas(err error) bool {
	text := strings.ToLower(err.Error())
	return strings.Contains(text, "already") || strings.Contains(text, "aa25") || strings.Contains(text, "replacement")
}
