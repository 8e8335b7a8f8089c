package v1

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

const (
	// gasPerStep is what each payment of a batch may use. Only what it uses is paid for.
	gasPerStep = 600_000
	// trialSequence is above every sequence number in use, so an estimate cannot lose a race for one.
	trialSequence = 1<<40 - 1
)

// Keys are a home's unlocked keys.
type Keys struct {
	Keystore *keys.Keystore
	Issuer   keys.Issuer
}

// Signer implements chain.Signer.
type Signer struct {
	*Module
	scope  keys.Scope
	kind   account.Kind
	unlock func() (Keys, error)
	grants grantRequests
}

// NewSigner returns the Signer for m's purse. unlock is called only when there is something to sign, and must remember its result.
func NewSigner(m *Module, kind account.Kind, unlock func() (Keys, error)) *Signer {
	return &Signer{Module: m, scope: keys.Scope{ChainID: m.setup.ChainID, Module: m.setup.Module, Account: m.setup.Account}, kind: kind, unlock: unlock}
}

// Unlock implements chain.Signer.
func (s *Signer) Unlock() error {
	_, err := s.unlock()
	return err
}

// NewKey implements chain.Signer.
func (s *Signer) NewKey() (common.Address, []byte, error) {
	held, err := s.unlock()
	if err != nil {
		return common.Address{}, nil, err
	}
	return held.Keystore.NewSessionKey()
}

// SignRevocation implements chain.Signer.
func (s *Signer) SignRevocation(ctx context.Context, revoked []common.Address) ([]byte, error) {
	return s.asIssuer(ctx, s.scope.Revocation(revoked))
}

// Encode implements chain.Signer.
func (s *Signer) Encode(ctx context.Context, c chain.Call) (chain.Message, error) {
	data, err := s.encode(ctx, c, s.setup.Relayer)
	return chain.Message{From: s.setup.Relayer, To: s.setup.Module, Data: data}, err
}

// EncodeTrial implements chain.Signer. Its signatures name the module as their relayer, and the module can never submit one.
func (s *Signer) EncodeTrial(ctx context.Context, c chain.Call) (chain.Message, error) {
	data, err := s.encode(ctx, c, s.setup.Module)
	return chain.Message{From: s.setup.Module, To: s.setup.Module, Data: data}, err
}

func (s *Signer) encode(ctx context.Context, c chain.Call, relayer common.Address) ([]byte, error) {
	switch account := s.setup.Account; c := c.(type) {
	case chain.Pay:
		return s.encodePay(ctx, c, relayer)
	case chain.Mint:
		return module.Binding.PackMint(account, c.Key.Address, wholeGrantOf(c.Key)), nil
	case chain.Revoke:
		return module.Binding.PackRevoke(account, c.Keys, c.Signature), nil
	case chain.OpenBook:
		signature, err := s.asKey(ctx, c.Key, s.scope.OpenBook(relayer, c.Book.ID, unixOf(c.Deadline)))
		return module.Binding.PackOpenBook(account, bookOf(c.Book), unixOf(c.Deadline), signature, grantOf(c.Key)), err
	case chain.CloseBook:
		signature, err := s.asKey(ctx, c.Key, s.scope.CloseBook(c.Book.ID, c.FirstSlot))
		return module.Binding.PackCloseBook(account, bookOf(c.Book), c.FirstSlot, signature), err
	}
	return nil, fmt.Errorf("version 1 of the module has no call %T", c)
}

// encodePay signs exactly the payees and the amounts that were screened and stored.
func (s *Signer) encodePay(ctx context.Context, c chain.Pay, relayer common.Address) (_ []byte, err error) {
	orders := make([]bindings.Order, len(c.Orders))
	for i, o := range c.Orders {
		if relayer == s.setup.Module {
			o.Sequence = trialSequence
		}
		order := bindings.Order{Key: o.Key.Address, Sequence: bigOf(o.Sequence), Deadline: unixOf(c.Deadline), Grant: grantOf(o.Key)}
		for _, p := range o.Payments {
			order.Payments = append(order.Payments, paymentOf(p))
		}
		if order.Signature, err = s.asKey(ctx, o.Key, s.scope.Order(relayer, order)); err != nil {
			return nil, err
		}
		orders[i] = order
	}
	if len(orders) == 1 && len(orders[0].Payments) == 1 {
		return module.Binding.PackPay(s.setup.Account, orders[0]), nil
	}
	return module.Binding.PackPayBatch(s.setup.Account, orders, big.NewInt(gasPerStep)), nil
}

// SignTx implements chain.Signer.
func (s *Signer) SignTx(_ context.Context, tx chain.Tx) (money.Attempt, error) {
	held, err := s.unlock()
	if err != nil {
		return money.Attempt{}, err
	}
	relayer, chainID := held.Keystore.Relayer, bigOf(s.setup.ChainID)
	if relayer.Address() != tx.From {
		return money.Attempt{}, fmt.Errorf("the keystore's relayer is %s, and cannot sign for %s", relayer.Address(), tx.From)
	}
	signed, err := relayer.SignTx(unsigned(tx, chainID), chainID)
	if err != nil {
		return money.Attempt{}, err
	}
	raw, err := signed.MarshalBinary()
	return money.Attempt{Hash: signed.Hash(), Raw: raw}, err
}

// Decode implements chain.Signer.
func (*Signer) Decode(a money.Attempt) (chain.Tx, error) { return Decode(a) }

// Decode returns the transaction that a is, without its sender.
func Decode(a money.Attempt) (chain.Tx, error) {
	var tx types.Transaction
	if err := tx.UnmarshalBinary(a.Raw); err != nil || tx.To() == nil {
		return chain.Tx{}, fmt.Errorf("the stored transaction %s is damaged", a.Hash)
	}
	return chain.Tx{Message: chain.Message{To: *tx.To(), Data: tx.Data()}, Nonce: tx.Nonce(), Gas: tx.Gas(), TipWei: tx.GasTipCap(), FeeCapWei: tx.GasFeeCap()}, nil
}

// SignVoucher implements chain.Signer.
func (s *Signer) SignVoucher(ctx context.Context, key *money.Key, b *money.Book, p *money.Payment) ([]byte, error) {
	domain, err := s.domain(ctx)
	if err != nil {
		return nil, err
	}
	voucher := module.Voucher{Book: bookOf(b), Slot: p.Voucher.Slot, Value: p.AmountMinor, ValidBefore: big.NewInt(p.Deadline + 1)}
	signature, err := s.asKey(ctx, key, s.scope.Voucher(voucher.Authorization(s.setup.Module, s.setup.Account, domain)))
	if err != nil {
		return nil, err
	}
	return s.kind.WrapSignature(s.setup.Module, voucher.Encode(signature)), nil
}

func (s *Signer) asIssuer(ctx context.Context, message apitypes.TypedData) ([]byte, error) {
	held, err := s.unlock()
	if err != nil {
		return nil, err
	}
	return held.Issuer.SignTypedData(ctx, message)
}

func (s *Signer) asKey(ctx context.Context, key *money.Key, message apitypes.TypedData) ([]byte, error) {
	if key.Purse != s.setup.Purse {
		return nil, fmt.Errorf("key %s belongs to another module or token", key.Address)
	}
	held, err := s.unlock()
	if err != nil {
		return nil, err
	}
	private, err := held.Keystore.OpenSessionKey(key.Address, key.Sealed)
	if err != nil {
		return nil, err
	}
	return private.SignTypedData(ctx, message)
}
