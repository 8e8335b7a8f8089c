package v2

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/keys"
)

// Grant implements evm.Version.
func (v *version) Grant(key *money.Key) apitypes.TypedData {
	return v.scope.Grant(key.Grant.Epoch, key.Address, wholeGrantOf(key))
}

// grantOf is the grant to send along with what key signs. It is left out once the key is known to be minted.
func grantOf(key *money.Key) []validatorv2.Grant {
	if key.MintedBlock != 0 {
		return nil
	}
	return []validatorv2.Grant{wholeGrantOf(key)}
}

func wholeGrantOf(key *money.Key) validatorv2.Grant {
	return validatorv2.Grant{
		Cap: key.CapMinor, ValidAfter: big.NewInt(key.Grant.ValidAfter), ValidUntil: evm.UnixOf(key.ExpiresAt),
		Open: key.Grant.Open, TaskHash: keys.TaskHash(key.TaskID), Signature: modulev2.Compact(key.Grant.Signature),
	}
}

// Revocation implements evm.Version.
func (v *version) Revocation(m *money.Mandate, revoked []common.Address) apitypes.TypedData {
	return v.scope.Revocation(m.Epoch, revoked)
}

// Encode implements evm.Version.
func (v *version) Encode(ctx context.Context, c chain.Call, relayer common.Address) ([]byte, error) {
	switch s := v.scope; c := c.(type) {
	case chain.Pay:
		return v.encodePay(ctx, c, relayer)
	case chain.Mint:
		return binding.PackMint(s.Account, s.ID, c.Key.Address, wholeGrantOf(c.Key)), nil
	case chain.Revoke:
		return binding.PackRevoke(s.Account, s.ID, c.Keys, modulev2.Compact(c.Signature)), nil
	case chain.Stock:
		windows := make([]validatorv2.Window, len(c.Windows))
		for i, w := range c.Windows {
			windows[i] = windowOf(w)
		}
		signature, err := v.chain.AsIssuer(ctx, c.Issuer, s.Stock(c.Epoch, relayer, evm.UnixOf(c.Deadline), windows))
		if err != nil {
			return nil, fmt.Errorf("the issuer did not sign for the slots: %w", err)
		}
		return binding.PackStock(s.Account, s.ID, windows, evm.UnixOf(c.Deadline), modulev2.Compact(signature)), nil
	}
	return nil, fmt.Errorf("version 2 of the module has no call %T", c)
}

// encodePay signs exactly the payees and the amounts that were screened and stored.
func (v *version) encodePay(ctx context.Context, c chain.Pay, relayer common.Address) ([]byte, error) {
	orders := make([]validatorv2.Order, len(c.Orders))
	for i, o := range c.Orders {
		orders[i] = validatorv2.Order{Key: o.Key.Address, Sequence: evm.BigOf(o.Sequence), Deadline: evm.UnixOf(c.Deadline), Grant: grantOf(o.Key)}
		for _, p := range o.Payments {
			orders[i].Payments = append(orders[i].Payments, validatorv2.Payment(evm.PaymentOf(p)))
		}
		signature, err := v.chain.AsKey(ctx, o.Key, v.scope.Order(o.Key.Grant.EpochNumber, relayer, orders[i]))
		if err != nil {
			return nil, err
		}
		orders[i].Signature = modulev2.Compact(signature)
	}
	if c.Single() {
		return binding.PackPay(v.scope.Account, v.scope.ID, orders[0]), nil
	}
	return binding.PackPayBatch(v.scope.Account, v.scope.ID, orders, big.NewInt(evm.GasPerStep)), nil
}

// Operation implements evm.Version.
func (v *version) Operation(d chain.Draft, userOpHash common.Hash, sign func(apitypes.TypedData) ([]byte, error)) ([]byte, error) {
	o := modulev2.Operation{
		Mandate: v.scope.ID, Key: d.Key.Address, Sequence: evm.BigOf(d.Sequence), ValidAfter: evm.UnixOf(d.ValidAfter), ValidUntil: evm.UnixOf(d.ValidUntil),
		Payment: validatorv2.Payment(evm.PaymentOf(d.Payment)), Grant: grantOf(d.Key),
	}
	signature, err := sign(v.scope.Operation(d.Key.Grant.EpochNumber, userOpHash, o))
	o.Signature = modulev2.Compact(signature)
	return o.Encode(), err
}

// GasCharge implements evm.Version. The module rounds it up to a whole gwei.
func (*version) GasCharge(op userop.Op) *big.Int {
	sponsors := money.Sum(evm.BigOf(op.PaymasterVerificationGasLimit), evm.BigOf(op.PaymasterPostOpGasLimit))
	gwei := big.NewInt(params.GWei)
	charge := money.Sum(op.MaxCostWei(), sponsors.Mul(sponsors, op.MaxFeePerGas), big.NewInt(params.GWei-1))
	return charge.Quo(charge, gwei).Mul(charge, gwei)
}
