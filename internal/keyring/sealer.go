package keyring

import (
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/crypto/chacha20poly1305"
)

// A sealed session key is a version byte, a 24-byte nonce, and the key under
// XChaCha20-Poly1305 with the version and the address as associated data.
const (
	sealVersion = 1
	sealHeader  = 1 + chacha20poly1305.NonceSizeX
)

// HKDF labels. No purpose can make a Secret equal the sealing key.
const (
	sealLabel   = "purser/v1/seal"
	secretLabel = "purser/v1/secret/"
)

// ErrForeignSessionKey says that a sealed key is damaged, or belongs to another keystore or address.
var ErrForeignSessionKey = errors.New("it was not sealed by this keystore, or is damaged")

// Sealer is the use of a keystore's sealing key.
type Sealer struct{ Key *Key }

// NewSessionKey makes a random key. Its sealed form is safe to store: only this
// keystore can open it, and only under the same address.
func (s Sealer) NewSessionKey() (address common.Address, sealed []byte, err error) {
	key, err := Generate()
	if err != nil {
		return common.Address{}, nil, err
	}
	aead, err := s.aead()
	if err != nil {
		return common.Address{}, nil, err
	}
	nonce, secret := random(aead.NonceSize()), key.bytes()
	defer clear(secret)
	return key.address, aead.Seal(append([]byte{sealVersion}, nonce...), nonce, secret, sealContext(key.address)), nil
}

// OpenSessionKey returns the key that NewSessionKey sealed.
func (s Sealer) OpenSessionKey(address common.Address, sealed []byte) (*Key, error) {
	if len(sealed) < sealHeader {
		return nil, fmt.Errorf("open session key %s: %w", address, ErrForeignSessionKey)
	}
	if sealed[0] != sealVersion {
		return nil, fmt.Errorf("open session key %s: its format is version %d, and this Purser reads version %d", address, sealed[0], sealVersion)
	}
	aead, err := s.aead()
	if err != nil {
		return nil, err
	}
	secret, err := aead.Open(nil, sealed[1:sealHeader], sealed[sealHeader:], sealContext(address))
	if err != nil {
		return nil, fmt.Errorf("open session key %s: %w", address, ErrForeignSessionKey)
	}
	return fromBytes(secret)
}

func sealContext(address common.Address) []byte { return append([]byte{sealVersion}, address[:]...) }

func (s Sealer) aead() (cipher.AEAD, error) {
	key := s.derive(sealLabel)
	return chacha20poly1305.NewX(key[:])
}

// Secret returns a secret that is always the same for this keystore and purpose, and
// tells nothing about any other.
func (s Sealer) Secret(purpose string) [32]byte { return s.derive(secretLabel + purpose) }

func (s Sealer) derive(label string) [32]byte {
	master := s.Key.bytes()
	defer clear(master)
	derived, err := hkdf.Key(sha256.New, master, nil, label, 32)
	if err != nil {
		panic(err) // HKDF refuses only lengths, and these are fixed.
	}
	return [32]byte(derived)
}
