package keys

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/purserhq/purser/internal/disk"
)

// The files of a keystore.
const (
	issuerFile  = "issuer.json"
	relayerFile = "relayer.json"
	masterFile  = "master.json"
)

// Keystore holds an engine's long-lived secrets.
type Keystore struct {
	// Issuer signs grants. It is nil when the issuer is remote.
	Issuer *Key
	// Relayer pays gas.
	Relayer *Key
	// master never signs. Session keys are sealed, and other secrets derived, under
	// it, so that importing the relayer into a wallet gives away nothing else.
	master *Key
}

// NewKeystore returns new random keys, in memory only.
func NewKeystore(withIssuer bool) (*Keystore, error) {
	ks := new(Keystore)
	for _, slot := range ks.slots() {
		if slot.file == issuerFile && !withIssuer {
			continue
		}
		var err error
		if *slot.key, err = Generate(); err != nil {
			return nil, err
		}
	}
	return ks, nil
}

type slot struct {
	file string
	key  **Key
}

// slots ends with the master, so that a keystore whose saving was cut short does not open.
func (ks *Keystore) slots() []slot {
	return []slot{{issuerFile, &ks.Issuer}, {relayerFile, &ks.Relayer}, {masterFile, &ks.master}}
}

// Save writes the keystore into dir as Web3 Secret Storage files that only the user
// can read. If dir holds any part of a keystore, the error wraps fs.ErrExist and
// nothing changes. An empty passphrase protects nothing, and is for dev chains.
func (ks *Keystore) Save(dir, passphrase string) error {
	for _, slot := range ks.slots() {
		if path := filepath.Join(dir, slot.file); disk.Exists(path) {
			return fmt.Errorf("save the keystore: %s: %w", path, fs.ErrExist)
		}
	}
	lock, err := newLock(passphrase)
	if err != nil {
		return err
	}
	if err := errors.Join(os.MkdirAll(dir, dirMode), os.Chmod(dir, dirMode)); err != nil {
		return fmt.Errorf("save the keystore: %w", err)
	}
	var written []string
	for _, slot := range ks.slots() {
		if *slot.key == nil {
			continue
		}
		path := filepath.Join(dir, slot.file)
		if err := lock.save(path, *slot.key); err != nil {
			for _, partial := range written {
				err = errors.Join(err, os.Remove(partial))
			}
			return err
		}
		written = append(written, path)
	}
	return nil
}

// Open reads the keystore in dir. It calls passphrase at most once, and only if the
// keystore has one. The error wraps ErrWrongPassphrase, or fs.ErrNotExist if a file is missing.
func Open(dir string, passphrase func() (string, error)) (*Keystore, error) {
	// Nobody should type a passphrase only to learn that a file is missing.
	for _, required := range []string{masterFile, relayerFile} {
		if _, err := os.Stat(filepath.Join(dir, required)); err != nil {
			return nil, fmt.Errorf("open the keystore: %w", err)
		}
	}
	ks, opener := new(Keystore), newOpener(passphrase)
	for _, slot := range ks.slots() {
		path := filepath.Join(dir, slot.file)
		if slot.file == issuerFile && !disk.Exists(path) {
			continue
		}
		var err error
		if *slot.key, err = opener.open(path); err != nil {
			return nil, err
		}
	}
	return ks, nil
}
