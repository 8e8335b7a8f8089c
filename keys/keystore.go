package keys

import (
	"context"
	"fmt"
	"os"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/disk"
	"github.com/purserhq/purser/internal/keyring"
)

var (
	// ErrWrongPassphrase says that the passphrase does not open a key file.
	ErrWrongPassphrase = keyring.ErrWrongPassphrase
	// ErrForeignSessionKey says that a sealed key is damaged, or belongs to another keystore or address.
	ErrForeignSessionKey = keyring.ErrForeignSessionKey
)

// Keystore holds an engine's long-lived secrets.
type Keystore struct {
	// Issuer signs grants. It is nil when the issuer is remote.
	Issuer *Key
	// Relayer pays gas.
	Relayer *Key
	sealer  keyring.Sealer
}

// NewKeystore returns new random keys, in memory only.
func NewKeystore(withIssuer bool) (*Keystore, error) {
	c, err := keyring.NewContents(context.Background(), withIssuer, nil)
	if err != nil {
		return nil, err
	}
	return &Keystore{Issuer: (*Key)(c.Issuer), Relayer: (*Key)(c.Relayer), sealer: keyring.Sealer{Key: c.Sealing}}, nil
}

// Save writes the keystore into dir as Web3 Secret Storage files that only the user
// can read. If dir holds any part of a keystore, the error wraps fs.ErrExist and
// nothing changes. An empty passphrase protects nothing, and is for dev chains.
func (ks *Keystore) Save(dir, passphrase string) error {
	return keyring.Contents{Issuer: ks.Issuer.inner(), Relayer: ks.Relayer.inner(), Sealing: ks.sealer.Key}.Save(dir, passphrase)
}

// Open reads the keystore in dir. It calls passphrase at most once, and only if the
// keystore has one. The error wraps ErrWrongPassphrase, or fs.ErrNotExist if a file is missing.
func Open(dir string, passphrase func() (string, error)) (_ *Keystore, err error) {
	ctx, ring, ks := context.Background(), keyring.Open(dir, passphrase), new(Keystore)
	// Nobody should type a passphrase only to learn that a file is missing.
	for _, required := range []keyring.Role{keyring.Sealing, keyring.Relayer} {
		if _, err := os.Stat(ring.Path(required)); err != nil {
			return nil, fmt.Errorf("open the keystore: %w", err)
		}
	}
	if disk.Exists(ring.Path(keyring.Issuer)) {
		if ks.Issuer, err = outer(ring.CurrentKey(ctx, keyring.Issuer)); err != nil {
			return nil, err
		}
	}
	if ks.Relayer, err = outer(ring.CurrentKey(ctx, keyring.Relayer)); err != nil {
		return nil, err
	}
	if ks.sealer, err = ring.Sealer(ctx); err != nil {
		return nil, err
	}
	return ks, nil
}

// NewSessionKey makes a random key. Its sealed form is safe to store: only this
// keystore can open it, and only under the same address.
func (ks *Keystore) NewSessionKey() (address common.Address, sealed []byte, err error) {
	return ks.sealer.NewSessionKey()
}

// OpenSessionKey returns the key that NewSessionKey sealed.
func (ks *Keystore) OpenSessionKey(address common.Address, sealed []byte) (*Key, error) {
	return outer(ks.sealer.OpenSessionKey(address, sealed))
}

// Secret returns a secret that is always the same for this keystore and purpose, and
// tells nothing about any other.
func (ks *Keystore) Secret(purpose string) [32]byte { return ks.sealer.Secret(purpose) }

// Passphrase reads PURSER_PASSPHRASE, or the file that PURSER_PASSPHRASE_FILE names, without its
// byte order mark and final line break. If neither variable is set, it asks on the terminal.
func Passphrase() (string, error) { return keyring.Passphrase() }

// NewPassphrase is Passphrase for keys about to be saved: it asks twice, and refuses an empty one.
func NewPassphrase() (string, error) { return keyring.NewPassphrase(keyring.EnvPassphrase) }
