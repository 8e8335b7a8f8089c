package keyring

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/disk"
)

// Each change here leaves every key in some file at every step, so a crash loses none.

// Add keeps key beside the role's current one, where Find finds it. If it is to be kept under
// a passphrase, that is the keystore's own, or newPassphrase if the keystore has none.
func (r *Ring) Add(role Role, key *Key, newPassphrase func() (string, error)) error {
	content, err := fileOf(key, func() (lock, error) { return r.lock(newPassphrase) })
	if err != nil {
		return err
	}
	return disk.Replace(r.sparePath(role, key.address), content)
}

// Promote makes a key from Add the role's current one, and keeps the key that was, whose address is former.
// With no key for address, as for a remote signer's, the role is left with no current key.
func (r *Ring) Promote(role Role, former, address common.Address) error {
	current, err := r.Current(role)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case current.Address == address:
		return nil
	default:
		if current.Address != (common.Address{}) {
			former = current.Address
		}
		if err := disk.Replace(r.sparePath(role, former), current.content); err != nil {
			return err
		}
	}
	if disk.Exists(r.sparePath(role, address)) {
		err = os.Rename(r.sparePath(role, address), r.Path(role))
	} else if err = os.Remove(r.Path(role)); errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return errors.Join(err, disk.SyncDir(r.dir))
}

// WrapSealing has a KMS's key encrypt the sealing key, or the passphrase if name is empty. The sealing key itself stays the same.
func (r *Ring) WrapSealing(ctx context.Context, name string, newPassphrase func() (string, error)) error {
	sealer, err := r.Sealer(ctx)
	if err != nil {
		return err
	}
	var content []byte
	if name != "" {
		content, err = wrap(ctx, sealer.Key, name)
	} else {
		content, err = fileOf(sealer.Key, func() (lock, error) { return r.lock(newPassphrase) })
	}
	if err != nil {
		return err
	}
	return disk.Replace(r.Path(Sealing), content)
}

// ChangePassphrase encrypts again every key that is kept under a passphrase, and returns how many there are.
// It takes files that have the new passphrase already, so a change that was cut short can be repeated.
func (r *Ring) ChangePassphrase(ctx context.Context, newPassphrase func() (string, error)) (int, error) {
	files, err := r.underPassphrase()
	if err != nil {
		return 0, err
	}
	if len(files) == 0 {
		return 0, errors.New("every key is in a KMS, so the keystore has no passphrase")
	}
	// A wrong answer must not be asked for again for each file.
	old, newPassphrase := &opener{ask: sync.OnceValues(r.opener.passphrase)}, sync.OnceValues(newPassphrase)
	keys, errs := make([]*Key, len(files)), make([]error, len(files))
	for i, f := range files {
		keys[i], errs[i] = f.open(ctx, old)
	}
	if !slices.Contains(errs, nil) {
		return 0, errs[0]
	}
	done := &opener{ask: newPassphrase}
	for i, f := range files {
		if errors.Is(errs[i], ErrWrongPassphrase) {
			keys[i], errs[i] = f.open(ctx, done)
		}
		if errs[i] != nil {
			return 0, errs[i]
		}
	}
	l, err := askLock(newPassphrase)
	if err != nil {
		return 0, err
	}
	for i, f := range files {
		content, err := l.encrypt(keys[i])
		if err == nil {
			err = disk.Replace(f.Path, content)
		}
		if err != nil {
			return i, fmt.Errorf("%d of %d keys have the new passphrase, so repeat the change with the same two passphrases: %w", i, len(files), err)
		}
	}
	return len(files), nil
}

func (r *Ring) underPassphrase() (files []File, err error) {
	for _, role := range slices.Backward(roles) {
		some, err := r.Files(role)
		if err != nil {
			return nil, err
		}
		files = append(files, slices.DeleteFunc(some, func(f File) bool { return f.KMS != "" })...)
	}
	return files, nil
}

// lock returns the lock of the keystore's files, which proves the passphrase. If there are none, it makes one.
func (r *Ring) lock(newPassphrase func() (string, error)) (lock, error) {
	files, err := r.underPassphrase()
	if err != nil {
		return lock{}, err
	}
	if len(files) == 0 {
		return askLock(newPassphrase)
	}
	_, l, err := r.opener.unlock(files[0].content)
	if err != nil {
		return lock{}, fmt.Errorf("open %s: %w", files[0].Path, err)
	}
	return l, nil
}

func askLock(newPassphrase func() (string, error)) (lock, error) {
	if newPassphrase == nil {
		return lock{}, errNoPassphrase
	}
	passphrase, err := newPassphrase()
	if err == nil && passphrase == "" {
		err = errEmptyPassphrase
	}
	if err != nil {
		return lock{}, err
	}
	return newLock(passphrase)
}
