// Package kmstest stands in for AWS KMS and Google Cloud KMS. It holds throwaway keys, and a test can slow each down or break it.
package kmstest

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdsa"
	"crypto/rand"
	"crypto/x509/pkix"
	"encoding/asn1"
	"errors"
	"fmt"
	"math/big"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"

	"github.com/purserhq/purser/internal/kms"
)

// all has every key of the process, by name. Names are random, so tests do not meet.
var all sync.Map

// Key is a kms.Client for one key, which either signs or encrypts.
type Key struct {
	Name string
	// Address is zero for a key that encrypts.
	Address common.Address
	// Calls counts the requests for the key.
	Calls atomic.Int64

	secret  []byte
	private *ecdsa.PrivateKey
	aead    cipher.AEAD
	before  atomic.Pointer[func(context.Context) error]
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Saved is a throwaway key as a fixture keeps it.
type Saved struct {
	Name   string
	Signs  bool
	Secret hexutil.Bytes
}

// Save returns what Load needs.
func (k *Key) Save() Saved { return Saved{Name: k.Name, Signs: k.private != nil, Secret: k.secret} }

// Load makes a key exist. Tests that load the same key share it.
func Load(s Saved) *Key {
	k := &Key{Name: s.Name, secret: s.Secret}
	if s.Signs {
		k.private = must(crypto.ToECDSA(s.Secret))
		k.Address = crypto.PubkeyToAddress(k.private.PublicKey)
	} else {
		k.aead = must(cipher.NewGCMWithRandomNonce(must(aes.NewCipher(s.Secret))))
	}
	known, _ := all.LoadOrStore(k.Name, k)
	return known.(*Key)
}

func newName(vendor *kms.Vendor, gcpVersion string) string {
	if vendor == kms.GCP {
		return "projects/test/locations/europe-west1/keyRings/purser/cryptoKeys/" + uuid.NewString() + gcpVersion
	}
	return "arn:aws:kms:eu-west-1:111122223333:key/" + uuid.NewString()
}

// Signing makes a secp256k1 key.
func Signing(vendor *kms.Vendor) *Key {
	return Load(Saved{Name: newName(vendor, "/cryptoKeyVersions/1"), Signs: true, Secret: crypto.FromECDSA(must(crypto.GenerateKey()))})
}

// Symmetric makes a key that encrypts.
func Symmetric(vendor *kms.Vendor) *Key {
	return Load(Saved{Name: newName(vendor, ""), Secret: []byte(rand.Text()[:16])})
}

func find(name string) (*Key, error) {
	if key, found := all.Load(name); found {
		return key.(*Key), nil
	}
	return nil, fmt.Errorf("key %s does not exist", name)
}

// InProcess has this process reach the keys with no SDK and no network. Call it before any test starts.
func InProcess() {
	connect := func(name string) (kms.Client, error) { return find(name) }
	kms.AWS.Connect, kms.GCP.Connect = connect, connect
}

// Before has do run ahead of each request, which fails if do does. Nil takes that back.
func (k *Key) Before(do func(context.Context) error) { k.before.Store(&do) }

// Disable fails each request, until Before is called.
func (k *Key) Disable() {
	k.Before(func(context.Context) error { return errors.New("the key is disabled") })
}

func (k *Key) admit(ctx context.Context, capable bool) error {
	k.Calls.Add(1)
	if !capable {
		return errors.New("the key is not for this use")
	}
	if do := k.before.Load(); do != nil && *do != nil {
		return (*do)(ctx)
	}
	return nil
}

// PublicKey implements kms.Client.
func (k *Key) PublicKey(ctx context.Context) ([]byte, error) {
	if err := k.admit(ctx, k.private != nil); err != nil {
		return nil, err
	}
	point, curve := crypto.FromECDSAPub(&k.private.PublicKey), must(asn1.Marshal(asn1.ObjectIdentifier{1, 3, 132, 0, 10}))
	return asn1.Marshal(struct {
		Algorithm pkix.AlgorithmIdentifier
		Point     asn1.BitString
	}{
		pkix.AlgorithmIdentifier{Algorithm: asn1.ObjectIdentifier{1, 2, 840, 10045, 2, 1}, Parameters: asn1.RawValue{FullBytes: curve}},
		asn1.BitString{Bytes: point, BitLength: 8 * len(point)},
	})
}

// Sign implements kms.Client. As from a real one, half of its signatures have a high S.
func (k *Key) Sign(ctx context.Context, digest common.Hash) ([]byte, error) {
	if err := k.admit(ctx, k.private != nil); err != nil {
		return nil, err
	}
	signed := must(crypto.Sign(digest[:], k.private))
	s := kms.Signature{R: new(big.Int).SetBytes(signed[:32]), S: new(big.Int).SetBytes(signed[32:64])}
	if k.Calls.Load()%2 == 0 {
		s.S.Sub(crypto.S256().Params().N, s.S)
	}
	return asn1.Marshal(s)
}

// Encrypt implements kms.Client.
func (k *Key) Encrypt(ctx context.Context, plaintext []byte, label string) ([]byte, error) {
	if err := k.admit(ctx, k.aead != nil); err != nil {
		return nil, err
	}
	return k.aead.Seal(nil, nil, plaintext, []byte(label)), nil
}

// Decrypt implements kms.Client.
func (k *Key) Decrypt(ctx context.Context, ciphertext []byte, label string) ([]byte, error) {
	if err := k.admit(ctx, k.aead != nil); err != nil {
		return nil, err
	}
	return k.aead.Open(nil, nil, ciphertext, []byte(label))
}
