package homekeys_test

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/kmstest"
	"github.com/purserhq/purser/internal/keyring"
	"github.com/purserhq/purser/internal/kms"
	"github.com/purserhq/purser/keys"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func errOf[T any](_ T, err error) error { return err }

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want %q", err, text)
	}
}

func saying(passphrase string) func() (string, error) {
	return func() (string, error) { return passphrase, nil }
}

func saved(t *testing.T, passphrase string, inKMS map[keyring.Role]string) (keyring.Contents, string) {
	contents, dir := must(keyring.NewContents(t.Context(), true, inKMS)), t.TempDir()
	testkit.Check(t, contents.Save(dir, passphrase))
	return contents, dir
}

func TestAKeystoreInAKMSHoldsNoSecretAndAsksForNoPassphrase(t *testing.T) {
	kmstest.InProcess()
	issuer, relayer, sealing := kmstest.Signing(kms.AWS), kmstest.Signing(kms.GCP), kmstest.Symmetric(kms.GCP)
	contents, dir := saved(t, "", map[keyring.Role]string{keyring.Issuer: issuer.Name, keyring.Relayer: relayer.Name, keyring.Sealing: sealing.Name})
	ks := must(keys.Open(dir, nil))
	if contents.NeedPassphrase() || ks.Issuer.Address() != issuer.Address || ks.Secret("x") != (keyring.Sealer{Key: contents.Sealing}).Secret("x") {
		t.Fatalf("opened %v", ks)
	}
	// Chains refuse a high s, and the stand-in gives one every other time.
	for nonce := range uint64(8) {
		tx := must(ks.Relayer.SignTx(types.NewTx(&types.DynamicFeeTx{ChainID: big.NewInt(8453), Nonce: nonce}), big.NewInt(8453)))
		if sender, err := types.Sender(types.NewLondonSigner(big.NewInt(8453)), tx); sender != relayer.Address {
			t.Errorf("the transaction is from %s, %v", sender, err)
		}
	}

	// A file that was pointed at another key, like an alias that was moved, signs nothing and opens nothing.
	repoint := func(file, from, to string) {
		path := filepath.Join(dir, file)
		testkit.Check(t, os.WriteFile(path, bytes.Replace(must(os.ReadFile(path)), []byte(from), []byte(to), 1), 0o600))
	}
	repoint("issuer.json", issuer.Name, kmstest.Signing(kms.AWS).Name)
	wantError(t, errOf(must(keys.Open(dir, nil)).Issuer.SignHash(common.Hash{1})), "by another key")
	repoint("master.json", sealing.Name, kmstest.Symmetric(kms.AWS).Name)
	wantError(t, errOf(keys.Open(dir, nil)), "AWS KMS could not decrypt")
	repoint("issuer.json", `"version": 1`, `"version": 2`)
	wantError(t, errOf(keys.Open(dir, nil)), "its format is version 2")
}

// odd is a KMS that gives one answer to everything.
type odd []byte

func (o odd) PublicKey(context.Context) ([]byte, error)               { return o, nil }
func (o odd) Sign(context.Context, common.Hash) ([]byte, error)       { return o, nil }
func (o odd) Encrypt(context.Context, []byte, string) ([]byte, error) { return o, nil }
func (o odd) Decrypt(context.Context, []byte, string) ([]byte, error) { return bytes.Clone(o), nil }

func TestAnUnfitKMSKeyIsRefusedAndChangesNothing(t *testing.T) {
	kmstest.InProcess()
	ctx, signing, disabled := t.Context(), kmstest.Signing(kms.AWS), kmstest.Signing(kms.AWS)
	disabled.Disable()
	rawKey := strings.Repeat("ab", 32)
	for want, inKMS := range map[string]map[keyring.Role]string{
		"is an AWS ARN":              {keyring.Issuer: rawKey},
		"must be two keys":           {keyring.Issuer: signing.Name, keyring.Relayer: signing.Name},
		"the key is disabled":        {keyring.Relayer: disabled.Name},
		"could not encrypt":          {keyring.Sealing: signing.Name},
		"could not give the address": {keyring.Issuer: kmstest.Symmetric(kms.GCP).Name},
	} {
		err := errOf(keyring.NewContents(ctx, true, inKMS))
		if wantError(t, err, want); strings.Contains(fmt.Sprint(err), rawKey) {
			t.Errorf("the error shows a private key: %v", err)
		}
	}

	_, dir := saved(t, "", nil)
	before := must(os.ReadFile(filepath.Join(dir, "master.json")))
	answering := func(answer []byte) { kms.AWS.Connect = func(string) (kms.Client, error) { return odd(answer), nil } }
	answering(must(x509.MarshalPKIXPublicKey(&must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)).PublicKey)))
	wantError(t, errOf(keyring.InKMS(ctx, signing.Name)), "not a secp256k1 key")
	answering(must(signing.PublicKey(ctx)))
	wantError(t, errOf(keyring.InKMS(ctx, signing.Name)), "signature is malformed")
	for _, garbled := range [][]byte{nil, bytes.Repeat([]byte{1}, 32)} {
		answering(garbled)
		if err := keyring.Open(dir, nil).WrapSealing(ctx, signing.Name, nil); err == nil || !bytes.Equal(before, must(os.ReadFile(filepath.Join(dir, "master.json")))) {
			t.Errorf("the sealing key was given to a KMS that does not give it back: %v", err)
		}
	}
	kms.AWS.Connect = nil
	wantError(t, errOf(keyring.InKMS(ctx, signing.Name)), `import _ "github.com/purserhq/purser/keys/awskms"`)
}

func TestTheSealingKeyMovesToAKMSAndBack(t *testing.T) {
	kmstest.InProcess()
	_, dir := saved(t, "", nil)
	address, sealed, err := must(keys.Open(dir, nil)).NewSessionKey()
	testkit.Check(t, err)
	for _, name := range []string{kmstest.Symmetric(kms.AWS).Name, kmstest.Symmetric(kms.GCP).Name, ""} {
		ring := keyring.Open(dir, nil)
		testkit.Check(t, ring.WrapSealing(t.Context(), name, nil))
		if file := must(ring.Current(keyring.Sealing)); file.KMS != name || errOf(must(keys.Open(dir, nil)).OpenSessionKey(address, sealed)) != nil {
			t.Errorf("under %q, a session key no longer opens", file.KMS)
		}
	}
}

func TestEveryKeyIsFoundAtEachStepOfARotation(t *testing.T) {
	contents, dir := saved(t, "", nil)
	old, next := contents.Relayer.Address(), must(keyring.Generate())
	find := func(address common.Address) error {
		return errOf(keyring.Open(dir, nil).Key(t.Context(), keyring.Relayer, address))
	}
	if err := find(next.Address()); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("before it was added: %v", err)
	}
	ring := keyring.Open(dir, nil)
	promote := func() error { return ring.Promote(keyring.Relayer, old, next.Address()) }
	for _, step := range []func() error{func() error { return ring.Add(keyring.Relayer, next, nil) }, promote, promote} {
		testkit.Check(t, errors.Join(step(), find(old), find(next.Address())))
	}
	if current := must(keys.Open(dir, nil)).Relayer.Address(); current != next.Address() {
		t.Errorf("the relayer is %s", current)
	}
}

func TestAChangeOfPassphraseCoversFormerKeysAndCanBeRepeated(t *testing.T) {
	ctx := t.Context()
	contents, dir := saved(t, "old", nil)
	wantError(t, errOf(keyring.Open(dir, saying("wrong")).ChangePassphrase(ctx, saying("new"))), "wrong passphrase")
	// As if an earlier change had been cut short, one file has the new passphrase already.
	former := must(keyring.Generate())
	testkit.Check(t, keyring.SaveKey(filepath.Join(dir, "issuer-"+former.Address().Hex()+".json"), former, "new"))
	owner := filepath.Join(dir, "owner.json")
	testkit.Check(t, keyring.SaveKey(owner, must(keyring.Generate()), ""))

	if changed, err := keyring.Open(dir, saying("old")).ChangePassphrase(ctx, saying("new")); changed != 4 {
		t.Fatalf("changed %d keys: %v", changed, err)
	}
	ring := keyring.Open(dir, saying("new"))
	testkit.Check(t, errors.Join(errOf(ring.Sealer(ctx)), errOf(ring.Key(ctx, keyring.Issuer, former.Address())),
		errOf(ring.Key(ctx, keyring.Issuer, contents.Issuer.Address())), errOf(ring.Key(ctx, keyring.Relayer, contents.Relayer.Address())), errOf(keys.OpenKey(owner, nil))))
	wantError(t, errOf(keys.Open(dir, saying("old"))), "wrong passphrase")
}
