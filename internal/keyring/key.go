// Package keyring is the keystore behind package keys: its files, the keys in them, and the changes that an operator makes to it.
// No value in it prints, logs or marshals a secret.
package keyring

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/internal/kms"
	"github.com/purserhq/purser/internal/typeddata"
)

// RecoveryOffset turns a recovery id into the v that ecrecover takes.
const RecoveryOffset = 27

// Key is a secp256k1 key, in memory or in a KMS.
type Key struct {
	address common.Address
	// private is nil for a key in a KMS. A function is the one thing that fmt's reflection cannot look inside.
	private func() *ecdsa.PrivateKey
	kms     *kms.Key
}

// Generate returns a new random key.
func Generate() (*Key, error) {
	private, err := crypto.GenerateKey()
	if err != nil {
		return nil, fmt.Errorf("generate a key: %w", err)
	}
	return FromECDSA(private), nil
}

// FromECDSA wraps a secp256k1 key.
func FromECDSA(private *ecdsa.PrivateKey) *Key {
	return &Key{address: crypto.PubkeyToAddress(private.PublicKey), private: func() *ecdsa.PrivateKey { return private }}
}

// InKMS returns the signing key with that name, once it has shown that it can sign.
func InKMS(ctx context.Context, name string) (_ *Key, err error) {
	k := new(Key)
	if k.kms, err = kms.Named(name); err != nil {
		return nil, err
	}
	if k.address, err = k.kms.Address(ctx); err != nil {
		return nil, err
	}
	return k, k.Try(ctx)
}

// New returns the key that InKMS finds, or a random one if name is empty.
func New(ctx context.Context, name string) (*Key, error) {
	if name == "" {
		return Generate()
	}
	return InKMS(ctx, name)
}

// fromBytes makes a key of secret, and wipes secret.
func fromBytes(secret []byte) (*Key, error) {
	defer clear(secret)
	private, err := crypto.ToECDSA(secret)
	if err != nil {
		return nil, err
	}
	return FromECDSA(private), nil
}

func (k *Key) bytes() []byte { return crypto.FromECDSA(k.private()) }

// Address returns the key's address.
func (k *Key) Address() common.Address { return k.address }

// Try has the key sign a random hash, which can mean nothing to anyone.
func (k *Key) Try(ctx context.Context) error {
	_, err := k.SignHash(ctx, common.Hash(random(common.HashLength)))
	return err
}

// SignHash returns a signature of 65 bytes, with a low s and a v of 27 or 28.
func (k *Key) SignHash(ctx context.Context, hash common.Hash) ([]byte, error) {
	if k.kms != nil {
		signed, err := k.kms.Sign(ctx, hash)
		if err != nil {
			return nil, err
		}
		signature, err := Recoverable(k.address, hash, signed.R, signed.S)
		if err != nil {
			return nil, fmt.Errorf("%s, as the key of %s: %w", k.kms.Name(), k.address, err)
		}
		return signature, nil
	}
	signature, err := crypto.Sign(hash[:], k.private())
	if err != nil {
		return nil, fmt.Errorf("sign with %s: %w", k.address, err)
	}
	signature[crypto.RecoveryIDOffset] += RecoveryOffset
	return signature, nil
}

// ErrNotTheSigners says that a signature is well formed, but proves nothing.
var ErrNotTheSigners = errors.New("its signature is by another key, or over another message")

// Recoverable checks that r and s are signer's signature of hash, and returns them in the form of SignHash,
// which is the only one that chains and the module accept.
func Recoverable(signer common.Address, hash common.Hash, r, s *big.Int) ([]byte, error) {
	if !crypto.ValidateSignatureValues(0, r, s, false) {
		return nil, errors.New("its signature is malformed")
	}
	if mirrored := new(big.Int).Sub(crypto.S256().Params().N, s); mirrored.Cmp(s) < 0 {
		s = mirrored
	}
	signature := make([]byte, crypto.SignatureLength)
	r.FillBytes(signature[:32])
	s.FillBytes(signature[32:64])
	for id := range byte(2) {
		signature[crypto.RecoveryIDOffset] = id
		if public, err := crypto.SigToPub(hash[:], signature); err == nil && crypto.PubkeyToAddress(*public) == signer {
			signature[crypto.RecoveryIDOffset] += RecoveryOffset
			return signature, nil
		}
	}
	return nil, ErrNotTheSigners
}

// SignTypedData signs an EIP-712 message, in the form of SignHash.
func (k *Key) SignTypedData(ctx context.Context, data apitypes.TypedData) ([]byte, error) {
	hash, err := typeddata.Digest(data)
	if err != nil {
		return nil, err
	}
	return k.SignHash(ctx, hash)
}

// SignTx returns tx signed for one chain.
func (k *Key) SignTx(ctx context.Context, tx *types.Transaction, chainID *big.Int) (*types.Transaction, error) {
	if chainID == nil || chainID.Sign() <= 0 {
		return nil, fmt.Errorf("sign with %s: a transaction needs a chain id", k.address)
	}
	signer := types.LatestSignerForChainID(chainID)
	signature, err := k.SignHash(ctx, signer.Hash(tx))
	if err != nil {
		return nil, err
	}
	signature[crypto.RecoveryIDOffset] -= RecoveryOffset
	return tx.WithSignature(signer, signature)
}
