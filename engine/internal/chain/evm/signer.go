package evm

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/keys"
)

const (
	// GasPerStep is what each payment of a batch may use. Only what it uses is paid for.
	GasPerStep = 600_000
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
	unlock func() (Keys, error)
	grants grantRequests
}

// NewSigner returns the Signer for m's purse. unlock is called only when there is something to sign, and must remember its result.
func NewSigner(m *Module, unlock func() (Keys, error)) *Signer {
	return &Signer{Module: m, unlock: unlock}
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
func (s *Signer) SignRevocation(ctx context.Context, m *money.Mandate, revoked []common.Address) ([]byte, error) {
	return s.AsIssuer(ctx, s.Version.Revocation(m, revoked))
}

// Encode implements chain.Signer.
func (s *Signer) Encode(ctx context.Context, c chain.Call) (chain.Message, error) {
	data, err := s.Version.Encode(ctx, c, s.Setup.Relayer)
	return chain.Message{From: s.Setup.Relayer, To: s.Setup.Module, Data: data}, err
}

// EncodeTrial implements chain.Signer. Its signatures name the module as their relayer, and the module can never submit one.
func (s *Signer) EncodeTrial(ctx context.Context, c chain.Call) (chain.Message, error) {
	if pay, is := c.(chain.Pay); is {
		pay.Orders = slices.Clone(pay.Orders)
		for i := range pay.Orders {
			pay.Orders[i].Sequence = trialSequence
		}
		c = pay
	}
	data, err := s.Version.Encode(ctx, c, s.Setup.Module)
	return chain.Message{From: s.Setup.Module, To: s.Setup.Module, Data: data}, err
}

// SignTx implements chain.Signer.
func (s *Signer) SignTx(_ context.Context, tx chain.Tx) (money.Attempt, error) {
	held, err := s.unlock()
	if err != nil {
		return money.Attempt{}, err
	}
	relayer, chainID := held.Keystore.Relayer, BigOf(s.Setup.ChainID)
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

// AsIssuer has the issuer sign.
func (s *Signer) AsIssuer(ctx context.Context, message apitypes.TypedData) ([]byte, error) {
	held, err := s.unlock()
	if err != nil {
		return nil, err
	}
	return held.Issuer.SignTypedData(ctx, message)
}

// AsKey has a session key of this purse sign.
func (s *Signer) AsKey(ctx context.Context, key *money.Key, message apitypes.TypedData) ([]byte, error) {
	if key.Purse != s.Setup.Purse {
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
