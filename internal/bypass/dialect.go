package bypass

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
	"github.com/purserhq/purser/keys"
)

// dialect is one version's messages and calls, for the mandate as it stands. It takes version 1's types.
type dialect interface {
	grant(Session) apitypes.TypedData
	revocation([]common.Address) apitypes.TypedData
	order(relayer common.Address, o Order) apitypes.TypedData
	operation(userOpHash common.Hash, o module.Operation) apitypes.TypedData

	packMint(Session) []byte
	packRevoke(revoked []common.Address, signature []byte) []byte
	packPay(Order) []byte
	packPayBatch([]Order) []byte
	encodeOperation(o module.Operation, open bool) []byte
}

func (c Client) dialect(ctx context.Context) (dialect, error) {
	if c.Version == module.V2 {
		return c.v2(ctx)
	}
	mandate, err := c.Reader().Mandate(ctx, nil)
	return v1{c.Scope, mandate}, err
}

type v1 struct {
	scope   keys.Scope
	mandate module.Mandate
}

func (d v1) grant(s Session) apitypes.TypedData {
	return d.scope.Grant(d.mandate.Epoch, s.Key.Address(), s.Grant)
}

func (d v1) revocation(revoked []common.Address) apitypes.TypedData {
	return d.scope.Revocation(revoked)
}

func (d v1) order(relayer common.Address, o Order) apitypes.TypedData {
	return d.scope.Order(relayer, o.Order)
}

func (d v1) operation(userOpHash common.Hash, o module.Operation) apitypes.TypedData {
	return d.scope.Operation(userOpHash, o.Payment.Id, o.Sequence, o.ValidAfter, o.ValidUntil)
}

func (d v1) packMint(s Session) []byte {
	return module.Binding.PackMint(d.scope.Account, s.Key.Address(), s.Grant)
}

func (d v1) packRevoke(revoked []common.Address, signature []byte) []byte {
	return module.Binding.PackRevoke(d.scope.Account, revoked, signature)
}

func (d v1) packPay(o Order) []byte { return module.Binding.PackPay(d.scope.Account, o.Order) }

func (d v1) packPayBatch(orders []Order) []byte {
	return module.Binding.PackPayBatch(d.scope.Account, each(orders, func(o Order) bindings.Order { return o.Order }), big.NewInt(gasPerStep))
}

func (v1) encodeOperation(o module.Operation, _ bool) []byte { return o.Encode() }

type v2 struct {
	scope   modulev2.Scope
	mandate module.Mandate
}

func (c Client) v2(ctx context.Context) (v2, error) {
	mandate, err := c.Reader().Mandate(ctx, nil)
	return v2{modulev2.Scope{ChainID: c.Scope.ChainID, Module: c.Scope.Module, Account: c.Scope.Account, ID: c.MandateID}, mandate}, err
}

func (d v2) grant(s Session) apitypes.TypedData {
	return d.scope.Grant(d.mandate.Epoch, s.Key.Address(), grantV2(s.Grant, s.Open))
}

func (d v2) revocation(revoked []common.Address) apitypes.TypedData {
	return d.scope.Revocation(d.mandate.Epoch, revoked)
}

func (d v2) order(relayer common.Address, o Order) apitypes.TypedData {
	return d.scope.Order(d.mandate.EpochNumber, relayer, orderV2(o))
}

func (d v2) operation(userOpHash common.Hash, o module.Operation) apitypes.TypedData {
	return d.scope.Operation(d.mandate.EpochNumber, userOpHash, d.operationV2(o, false))
}

func (d v2) packMint(s Session) []byte {
	return modulev2.Binding.PackMint(d.scope.Account, d.scope.ID, s.Key.Address(), grantV2(s.Grant, s.Open))
}

func (d v2) packRevoke(revoked []common.Address, signature []byte) []byte {
	return modulev2.Binding.PackRevoke(d.scope.Account, d.scope.ID, revoked, modulev2.Compact(signature))
}

func (d v2) packPay(o Order) []byte {
	return modulev2.Binding.PackPay(d.scope.Account, d.scope.ID, orderV2(o))
}

func (d v2) packPayBatch(orders []Order) []byte {
	return modulev2.Binding.PackPayBatch(d.scope.Account, d.scope.ID, each(orders, orderV2), big.NewInt(gasPerStep))
}

func (d v2) encodeOperation(o module.Operation, open bool) []byte {
	return d.operationV2(o, open).Encode()
}

func (d v2) operationV2(o module.Operation, open bool) modulev2.Operation {
	return modulev2.Operation{
		Mandate: d.scope.ID, Key: o.Key, Sequence: o.Sequence, ValidAfter: o.ValidAfter, ValidUntil: o.ValidUntil,
		Payment: validatorv2.Payment(o.Payment), Signature: modulev2.Compact(o.Signature), Grant: carried(o.Grant, open),
	}
}

func orderV2(o Order) validatorv2.Order {
	return validatorv2.Order{
		Key: o.Key, Sequence: o.Sequence, Deadline: o.Deadline, Signature: modulev2.Compact(o.Signature), Grant: carried(o.Grant, o.open),
		Payments: each(o.Payments, func(p bindings.Payment) validatorv2.Payment { return validatorv2.Payment(p) }),
	}
}

func grantV2(g bindings.Grant, open bool) validatorv2.Grant {
	return validatorv2.Grant{
		Cap: g.Cap, ValidAfter: g.ValidAfter, ValidUntil: g.ValidUntil, Open: open, TaskHash: g.TaskHash, Signature: modulev2.Compact(g.Signature),
	}
}

// carried is the grant of an order or an operation. Version 1 says that there is none by leaving it unsigned.
func carried(g bindings.Grant, open bool) []validatorv2.Grant {
	if len(g.Signature) == 0 {
		return nil
	}
	return []validatorv2.Grant{grantV2(g, open)}
}

func each[From, To any](list []From, convert func(From) To) (converted []To) {
	for _, item := range list {
		converted = append(converted, convert(item))
	}
	return converted
}
