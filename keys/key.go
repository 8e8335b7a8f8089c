// Package keys holds Purser's private keys: the keystore with the issuer and the
// relayer, the session keys sealed under it, and an issuer that signs remotely.
// No value in it prints, logs or marshals a secret.
package keys

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"io"
	"log/slog"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
)

// recoveryOffset turns a recovery id into the v that ecrecover takes.
const recoveryOffset = 27

// Issuer signs grants. It is a *Key or a *RemoteIssuer.
type Issuer interface {
	Address() common.Address
	// SignTypedData returns an EIP-712 signature of 65 bytes, with a low s and a v of 27 or 28.
	SignTypedData(ctx context.Context, data apitypes.TypedData) ([]byte, error)
}

// Key is a secp256k1 private key. It prints, logs and marshals as its address.
type Key struct {
	address common.Address
	// A function is the one thing that reflection cannot look inside, and fmt uses
	// reflection in place of the methods below when a Key sits in an unexported field.
	private func() *ecdsa.PrivateKey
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

// fromBytes makes a key of secret, and wipes secret.
func fromBytes(secret []byte) (*Key, error) {
	defer clear(secret)
	private, err := crypto.ToECDSA(secret)
	if err != nil {
		return nil, err
	}
	return FromECDSA(private), nil
}

func (k Key) bytes() []byte { return crypto.FromECDSA(k.private()) }

// Address returns the key's address.
func (k Key) Address() common.Address { return k.address }

// SignHash returns a signature of 65 bytes, with a low s and a v of 27 or 28.
func (k Key) SignHash(hash common.Hash) ([]byte, error) {
	signature, err := crypto.Sign(hash[:], k.private())
	if err != nil {
		return nil, fmt.Errorf("sign with %s: %w", k.address, err)
	}
	signature[crypto.RecoveryIDOffset] += recoveryOffset
	return signature, nil
}

// SignTypedData signs an EIP-712 message, in the form of SignHash.
func (k Key) SignTypedData(_ context.Context, data apitypes.TypedData) ([]byte, error) {
	hash, err := hashTypedData(data)
	if err != nil {
		return nil, err
	}
	return k.SignHash(hash)
}

func hashTypedData(data apitypes.TypedData) (common.Hash, error) {
	hash, _, err := apitypes.TypedDataAndHash(data)
	if err != nil {
		return common.Hash{}, fmt.Errorf("encode %s for signing: %w", data.PrimaryType, err)
	}
	return common.Hash(hash), nil
}

// SignTx returns tx signed for one chain.
func (k Key) SignTx(tx *types.Transaction, chainID *big.Int) (*types.Transaction, error) {
	if chainID == nil || chainID.Sign() <= 0 {
		return nil, fmt.Errorf("sign with %s: a transaction needs a chain id", k.address)
	}
	return types.SignTx(tx, types.LatestSignerForChainID(chainID), k.private())
}

// String returns the key's address.
func (k Key) String() string { return k.address.Hex() }

// Format prints the key's address, whatever the verb.
func (k Key) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, k.String()) }

// LogValue logs the key's address.
func (k Key) LogValue() slog.Value { return slog.StringValue(k.String()) }

// MarshalText returns the key's address.
func (k Key) MarshalText() ([]byte, error) { return []byte(k.String()), nil }
