package evm

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/kms"
)

const (
	// GasPerStep is what each payment of a batch may use. Only what it uses is paid for.
	GasPerStep = 600_000
	// trialSequence is above every sequence number in use, so an estimate cannot lose a race for one.
	trialSequence = 1<<40 - 1
)

// Signer implements chain.Signer.
type Signer struct {
	*Module
	keys   *homekeys.Keys
	grants grantRequests
}

// NewSigner returns the Signer for m's purse.
func NewSigner(m *Module, keys *homekeys.Keys) *Signer { return &Signer{Module: m, keys: keys} }

// Unlock implements chain.Signer.
func (s *Signer) Unlock() error {
	err := s.keys.Unlock(context.Background())
	if errors.As(err, new(kms.Error)) {
		return fault.Errorf(fault.ErrUnavailable, "%w", err)
	}
	return err
}

// NewKey implements chain.Signer.
func (s *Signer) NewKey() (common.Address, []byte, error) {
	if err := s.Unlock(); err != nil {
		return common.Address{}, nil, err
	}
	sealer, err := s.keys.Sealer(context.Background())
	if err != nil {
		return common.Address{}, nil, err
	}
	return sealer.NewSessionKey()
}

// SignRevocation implements chain.Signer.
func (s *Signer) SignRevocation(ctx context.Context, m *money.Mandate, revoked []common.Address) ([]byte, error) {
	return s.AsIssuer(ctx, m.Issuer, s.Version.Revocation(m, revoked))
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
func (s *Signer) SignTx(ctx context.Context, tx chain.Tx) (money.Attempt, error) {
	relayer, err := s.keys.Relayer(ctx)
	if err != nil {
		return money.Attempt{}, err
	}
	if relayer.Address() != tx.From {
		return money.Attempt{}, fmt.Errorf("the keystore's relayer is %s, and cannot sign for %s", relayer.Address(), tx.From)
	}
	chainID := BigOf(s.Setup.ChainID)
	signed, err := relayer.SignTx(ctx, unsigned(tx, chainID), chainID)
	if err != nil {
		return money.Attempt{}, fmt.Errorf("the relayer did not sign: %w", err)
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

// AsIssuer has the issuer that a mandate names sign. During a rotation, that may be the home's former one.
func (s *Signer) AsIssuer(ctx context.Context, address common.Address, message apitypes.TypedData) ([]byte, error) {
	issuer, err := s.keys.Issuer(ctx, address)
	if err != nil {
		return nil, err
	}
	return issuer.SignTypedData(ctx, message)
}

// AsKey has a session key of this purse sign.
func (s *Signer) AsKey(ctx context.Context, key *money.Key, message apitypes.TypedData) ([]byte, error) {
	if key.Purse != s.Setup.Purse {
		return nil, fmt.Errorf("key %s belongs to another module or token", key.Address)
	}
	sealer, err := s.keys.Sealer(ctx)
	if err != nil {
		return nil, err
	}
	private, err := sealer.OpenSessionKey(key.Address, key.Sealed)
	if err != nil {
		return nil, err
	}
	return private.SignTypedData(ctx, message)
}
