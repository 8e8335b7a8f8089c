package v1

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
)

// Grant implements evm.Version.
func (v *version) Grant(key *money.Key) apitypes.TypedData {
	return v.scope.Grant(key.Grant.Epoch, key.Address, wholeGrantOf(key))
}

// Revocation implements evm.Version.
func (v *version) Revocation(_ *money.Mandate, revoked []common.Address) apitypes.TypedData {
	return v.scope.Revocation(revoked)
}

// Encode implements evm.Version.
func (v *version) Encode(ctx context.Context, c chain.Call, relayer common.Address) ([]byte, error) {
	switch account := v.scope.Account; c := c.(type) {
	case chain.Pay:
		return v.encodePay(ctx, c, relayer)
	case chain.Mint:
		return module.Binding.PackMint(account, c.Key.Address, wholeGrantOf(c.Key)), nil
	case chain.Revoke:
		return module.Binding.PackRevoke(account, c.Keys, c.Signature), nil
	case chain.OpenBook:
		signature, err := v.chain.AsKey(ctx, c.Key, v.scope.OpenBook(relayer, c.Book.ID, evm.UnixOf(c.Deadline)))
		return module.Binding.PackOpenBook(account, bookOf(c.Book), evm.UnixOf(c.Deadline), signature, grantOf(c.Key)), err
	case chain.CloseBook:
		signature, err := v.chain.AsKey(ctx, c.Key, v.scope.CloseBook(c.Book.ID, c.FirstSlot))
		return module.Binding.PackCloseBook(account, bookOf(c.Book), c.FirstSlot, signature), err
	}
	return nil, fmt.Errorf("version 1 of the module has no call %T", c)
}

// encodePay signs exactly the payees and the amounts that were screened and stored.
func (v *version) encodePay(ctx context.Context, c chain.Pay, relayer common.Address) (_ []byte, err error) {
	orders := make([]bindings.Order, len(c.Orders))
	for i, o := range c.Orders {
		order := bindings.Order{Key: o.Key.Address, Sequence: evm.BigOf(o.Sequence), Deadline: evm.UnixOf(c.Deadline), Grant: grantOf(o.Key)}
		for _, p := range o.Payments {
			order.Payments = append(order.Payments, evm.PaymentOf(p))
		}
		if order.Signature, err = v.chain.AsKey(ctx, o.Key, v.scope.Order(relayer, order)); err != nil {
			return nil, err
		}
		orders[i] = order
	}
	if c.Single() {
		return module.Binding.PackPay(v.scope.Account, orders[0]), nil
	}
	return module.Binding.PackPayBatch(v.scope.Account, orders, big.NewInt(evm.GasPerStep)), nil
}

// Operation implements evm.Version.
func (v *version) Operation(d chain.Draft, userOpHash common.Hash, sign func(apitypes.TypedData) ([]byte, error)) (_ []byte, err error) {
	o := module.Operation{
		Key: d.Key.Address, Sequence: evm.BigOf(d.Sequence), Payment: evm.PaymentOf(d.Payment), Grant: grantOf(d.Key),
		ValidAfter: evm.UnixOf(d.ValidAfter), ValidUntil: evm.UnixOf(d.ValidUntil),
	}
	o.Signature, err = sign(v.scope.Operation(userOpHash, o.Payment.Id, o.Sequence, o.ValidAfter, o.ValidUntil))
	return o.Encode(), err
}

// GasCharge implements evm.Version. What a paymaster pays for is not charged.
func (*version) GasCharge(op userop.Op) *big.Int {
	if op.Paymaster != (common.Address{}) {
		return new(big.Int)
	}
	return op.MaxCostWei()
}
