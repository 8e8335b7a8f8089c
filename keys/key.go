// Package keys holds Purser's private keys: the keystore with the issuer and the
// relayer, the session keys sealed under it, and an issuer that signs remotely.
// No value in it prints, logs or marshals a secret.
//
// To use keys that are in a KMS, also import keys/awskms or keys/gcpkms.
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
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/internal/keyring"
)

// Issuer signs grants. It is a *Key or a *RemoteIssuer.
type Issuer interface {
	Address() common.Address
	// SignTypedData returns an EIP-712 signature of 65 bytes, with a low s and a v of 27 or 28.
	SignTypedData(ctx context.Context, data apitypes.TypedData) ([]byte, error)
}

// Key is a secp256k1 private key, in memory or in a KMS. It prints, logs and marshals as its address.
type Key keyring.Key

func (k *Key) inner() *keyring.Key { return (*keyring.Key)(k) }

func outer(k *keyring.Key, err error) (*Key, error) { return (*Key)(k), err }

// Generate returns a new random key.
func Generate() (*Key, error) { return outer(keyring.Generate()) }

// FromECDSA wraps a secp256k1 key.
func FromECDSA(private *ecdsa.PrivateKey) *Key { return (*Key)(keyring.FromECDSA(private)) }

// SaveKey writes one key as a Web3 Secret Storage file that only the user can read.
// If path exists, the error wraps fs.ErrExist. An empty passphrase protects nothing.
func SaveKey(path string, key *Key, passphrase string) error {
	return keyring.SaveKey(path, key.inner(), passphrase)
}

// OpenKey reads a Web3 Secret Storage file, such as SaveKey, geth and cast write, or a keystore's file that
// names a key in a KMS. It calls passphrase only if it needs one. The error may wrap ErrWrongPassphrase.
func OpenKey(path string, passphrase func() (string, error)) (*Key, error) {
	return outer(keyring.OpenKey(context.Background(), path, passphrase))
}

// Address returns the key's address.
func (k Key) Address() common.Address { return k.inner().Address() }

// SignHash returns a signature of 65 bytes, with a low s and a v of 27 or 28.
func (k Key) SignHash(hash common.Hash) ([]byte, error) {
	return k.inner().SignHash(context.Background(), hash)
}

// SignTypedData signs an EIP-712 message, in the form of SignHash.
func (k Key) SignTypedData(ctx context.Context, data apitypes.TypedData) ([]byte, error) {
	return k.inner().SignTypedData(ctx, data)
}

// SignTx returns tx signed for one chain.
func (k Key) SignTx(tx *types.Transaction, chainID *big.Int) (*types.Transaction, error) {
	return k.inner().SignTx(context.Background(), tx, chainID)
}

// String returns the key's address.
func (k Key) String() string { return k.Address().Hex() }

// Format prints the key's address, whatever the verb.
func (k Key) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, k.String()) }

// LogValue logs the key's address.
func (k Key) LogValue() slog.Value { return slog.StringValue(k.String()) }

// MarshalText returns the key's address.
func (k Key) MarshalText() ([]byte, error) { return []byte(k.String()), nil }
