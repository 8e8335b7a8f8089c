// Package kms reaches a key in a cloud's key management service, by the name that its vendor gives it.
// The vendors' SDKs are large, so a program links only those that it imports: keys/awskms and keys/gcpkms.
package kms

import (
	"context"
	"crypto/x509/pkix"
	"encoding/asn1"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// timeout ends one request, with the SDK's retries.
const timeout = 10 * time.Second

// Error says that a KMS did not do what it was asked. Its text names the key, and may name cloud accounts and roles.
type Error struct{ error }

// Client is a vendor's SDK, aimed at one key. Nothing that it returns is trusted without a check.
type Client interface {
	// PublicKey returns a DER SubjectPublicKeyInfo.
	PublicKey(ctx context.Context) ([]byte, error)
	// Sign returns a DER signature of digest, which it must not hash again.
	Sign(ctx context.Context, digest common.Hash) ([]byte, error)
	// Encrypt and Decrypt bind the ciphertext to label.
	Encrypt(ctx context.Context, plaintext []byte, label string) ([]byte, error)
	Decrypt(ctx context.Context, ciphertext []byte, label string) ([]byte, error)
}

// Vendor is one cloud.
type Vendor struct {
	title, driver string
	names         *regexp.Regexp
	// Connect is set when the vendor's package is imported.
	Connect func(name string) (Client, error)
}

// The vendors.
var (
	AWS = &Vendor{title: "AWS KMS", driver: "awskms", names: regexp.MustCompile(`^arn:aws[a-z-]*:kms:[a-z0-9-]+:\d{12}:(key|alias)/[\w/-]+$`)}
	GCP = &Vendor{title: "Google Cloud KMS", driver: "gcpkms",
		names: regexp.MustCompile(`^projects/[\w.:-]+/locations/[\w-]+/keyRings/[\w-]+/cryptoKeys/[\w-]+(/cryptoKeyVersions/\d+)?$`)}
)

// Key is a key in a KMS. It is safe for concurrent use.
type Key struct {
	name   string
	vendor *Vendor

	connecting sync.Mutex
	client     Client
}

// Named returns the key with that name. It does not use the network.
func Named(name string) (*Key, error) {
	for _, vendor := range []*Vendor{AWS, GCP} {
		if vendor.names.MatchString(name) {
			return &Key{name: name, vendor: vendor}, nil
		}
	}
	// The name is not shown: it could be a private key that was given by mistake.
	return nil, errors.New("a KMS key's name is an AWS ARN, like arn:aws:kms:eu-west-1:111122223333:key/ID, " +
		"or a Google Cloud name, like projects/P/locations/L/keyRings/R/cryptoKeys/K/cryptoKeyVersions/1")
}

// Name is the vendor's name for the key.
func (k *Key) Name() string { return k.name }

func (k *Key) connect() (_ Client, err error) {
	k.connecting.Lock()
	defer k.connecting.Unlock()
	if k.vendor.Connect == nil {
		return nil, fmt.Errorf(`this program lacks the SDK: add import _ "github.com/purserhq/purser/keys/%s"`, k.vendor.driver)
	}
	if k.client == nil {
		k.client, err = k.vendor.Connect(k.name)
	}
	return k.client, err
}

func ask[T any](ctx context.Context, k *Key, what string, request func(context.Context, Client) (T, error)) (answer T, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	client, err := k.connect()
	if err == nil {
		answer, err = request(ctx, client)
	}
	if err != nil {
		// The cause is kept only as text, or this request's timeout would look like the caller's own.
		err = Error{fmt.Errorf("%s could not %s %s: %s", k.vendor.title, what, k.name, err.Error())}
	}
	return answer, err
}

var secp256k1 = asn1.ObjectIdentifier{1, 3, 132, 0, 10}

// Address returns the Ethereum address of a signing key.
func (k *Key) Address(ctx context.Context) (common.Address, error) {
	return ask(ctx, k, "give the address of", func(ctx context.Context, c Client) (common.Address, error) {
		der, err := c.PublicKey(ctx)
		if err != nil {
			return common.Address{}, err
		}
		// crypto/x509 refuses this curve.
		var info struct {
			Algorithm pkix.AlgorithmIdentifier
			Point     asn1.BitString
		}
		var curve asn1.ObjectIdentifier
		if !parse(der, &info) || !parse(info.Algorithm.Parameters.FullBytes, &curve) || !curve.Equal(secp256k1) {
			return common.Address{}, errors.New("it is not a secp256k1 key: make one of the kind ECC_SECG_P256K1 in AWS, or EC_SIGN_SECP256K1_SHA256 in Google Cloud")
		}
		public, err := crypto.UnmarshalPubkey(info.Point.Bytes)
		if err != nil {
			return common.Address{}, err
		}
		return crypto.PubkeyToAddress(*public), nil
	})
}

// Signature is an ECDSA signature as a KMS gives it: with no recovery id, and with an S that may be high.
type Signature struct{ R, S *big.Int }

// Sign signs a digest.
func (k *Key) Sign(ctx context.Context, digest common.Hash) (Signature, error) {
	return ask(ctx, k, "sign with", func(ctx context.Context, c Client) (s Signature, err error) {
		der, err := c.Sign(ctx, digest)
		if err == nil && !parse(der, &s) {
			err = errors.New("its signature is malformed")
		}
		return s, err
	})
}

func parse[T any](der []byte, into *T) bool {
	rest, err := asn1.Unmarshal(der, into)
	return err == nil && len(rest) == 0
}

// Encrypt returns plaintext in a form that only this key decrypts, and only for the same label.
func (k *Key) Encrypt(ctx context.Context, plaintext []byte, label string) ([]byte, error) {
	return ask(ctx, k, "encrypt with", func(ctx context.Context, c Client) ([]byte, error) { return c.Encrypt(ctx, plaintext, label) })
}

// Decrypt undoes Encrypt.
func (k *Key) Decrypt(ctx context.Context, ciphertext []byte, label string) ([]byte, error) {
	return ask(ctx, k, "decrypt with", func(ctx context.Context, c Client) ([]byte, error) { return c.Decrypt(ctx, ciphertext, label) })
}
