package keyring

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/singleflight"

	"github.com/purserhq/purser/internal/disk"
)

// Role is what a key is for, and the stem of its file's name.
type Role string

// The roles.
const (
	Issuer  Role = "issuer"
	Relayer Role = "relayer"
	// Sealing never signs. Session keys are sealed, and other secrets derived, under
	// it, so that importing the relayer into a wallet gives away nothing else.
	Sealing Role = "master"
)

// roles ends with Sealing, so that a keystore whose saving was cut short does not open.
var roles = []Role{Issuer, Relayer, Sealing}

// Ring is a keystore's folder. A role's key is in ROLE.json, and each that it had before in ROLE-ADDRESS.json.
// A key is opened when it is first needed, so a KMS that is down keeps no other from use. A Ring is safe for concurrent use.
type Ring struct {
	dir    string
	opener opener

	opening singleflight.Group
	opened  sync.Map
}

// Open returns the keystore in dir, and reads nothing yet. passphrase is not called again once it has opened a key.
func Open(dir string, passphrase func() (string, error)) *Ring {
	return &Ring{dir: dir, opener: opener{ask: passphrase}}
}

// Path is where a role's current key is kept.
func (r *Ring) Path(role Role) string { return filepath.Join(r.dir, string(role)+".json") }

func (r *Ring) sparePath(role Role, address common.Address) string {
	return filepath.Join(r.dir, string(role)+"-"+address.Hex()+".json")
}

// Had reports whether the key with that address is kept beside the role's current one, or was noted by Remember.
func (r *Ring) Had(role Role, address common.Address) bool {
	return disk.Exists(r.sparePath(role, address)) || disk.Exists(r.notePath(role, address))
}

// Remember notes, in an empty file, that the role once had a key that was never in the keystore.
func (r *Ring) Remember(role Role, address common.Address) error {
	return disk.Replace(r.notePath(role, address), nil)
}

func (r *Ring) notePath(role Role, address common.Address) string {
	return strings.TrimSuffix(r.sparePath(role, address), ".json") + ".remote"
}

// Current returns the file of a role's current key.
func (r *Ring) Current(role Role) (File, error) { return readFile(r.Path(role)) }

// Find returns the file of the key with that address, if the role has or had it. Otherwise the error wraps fs.ErrNotExist.
func (r *Ring) Find(role Role, address common.Address) (File, error) {
	// While a key is replaced, it is always under one of its two names. Reading in this order finds it.
	current, currentErr := r.Current(role)
	if currentErr == nil && current.Address == address {
		return current, nil
	}
	spare, err := readFile(r.sparePath(role, address))
	if !errors.Is(err, fs.ErrNotExist) {
		return spare, err
	}
	if current, err = r.Current(role); err != nil || current.Address == address || current.Address == (common.Address{}) {
		return current, err
	}
	return File{}, notKept{role: role, wanted: address, kept: current.Address}
}

type notKept struct {
	role         Role
	wanted, kept common.Address
}

func (e notKept) Error() string {
	return fmt.Sprintf("the keystore's %s is %s, but config.yaml names %s, which is not in the keystore", e.role, e.kept, e.wanted)
}

func (notKept) Unwrap() error { return fs.ErrNotExist }

// Files returns the files of all the keys that a role has or had.
func (r *Ring) Files(role Role) (files []File, err error) {
	entries, err := os.ReadDir(r.dir)
	if err != nil {
		return nil, fmt.Errorf("open the keystore: %w", err)
	}
	for _, entry := range slices.Backward(entries) {
		path := filepath.Join(r.dir, entry.Name())
		spare := strings.TrimSuffix(strings.TrimPrefix(entry.Name(), string(role)+"-"), ".json")
		if path != r.Path(role) && path != r.sparePath(role, common.HexToAddress(spare)) {
			continue
		}
		f, err := readFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, f)
	}
	return files, nil
}

// Key returns a key that the role has or had. One in a KMS is not contacted until it signs.
func (r *Ring) Key(ctx context.Context, role Role, address common.Address) (*Key, error) {
	return r.once(ctx, string(role)+string(address[:]), func(ctx context.Context) (*Key, error) {
		f, err := r.Find(role, address)
		if err != nil {
			return nil, err
		}
		key, err := f.open(ctx, &r.opener)
		if err == nil && key.address != address {
			return nil, notKept{role: role, wanted: address, kept: key.address}
		}
		return key, err
	})
}

// CurrentKey is Key for whichever the role has now.
func (r *Ring) CurrentKey(ctx context.Context, role Role) (*Key, error) {
	return r.once(ctx, string(role), func(ctx context.Context) (*Key, error) {
		f, err := r.Current(role)
		if err != nil {
			return nil, err
		}
		return f.open(ctx, &r.opener)
	})
}

// Sealer opens the sealing key. If a KMS encrypts it, that is asked only until it has answered once.
func (r *Ring) Sealer(ctx context.Context) (Sealer, error) {
	key, err := r.CurrentKey(ctx, Sealing)
	if err == nil && key.private == nil {
		err = fmt.Errorf("open %s: %w", r.Path(Sealing), errDamaged)
	}
	return Sealer{Key: key}, err
}

// once remembers what open returns, unless that is an error. Callers that come meanwhile share its attempt.
func (r *Ring) once(ctx context.Context, id string, open func(context.Context) (*Key, error)) (*Key, error) {
	if key, known := r.opened.Load(id); known {
		return key.(*Key), nil
	}
	// A person may take their time over the passphrase, so only the KMS's own limit ends the attempt.
	key, err, _ := r.opening.Do(id, func() (any, error) {
		key, err := open(context.WithoutCancel(ctx))
		if err == nil {
			r.opened.Store(id, key)
		}
		return key, err
	})
	return key.(*Key), err
}

// Contents are the keys of a keystore that is yet to be written.
type Contents struct {
	// Issuer is nil if the issuer is a remote signer.
	Issuer, Relayer, Sealing *Key
	// wrapped is Sealing's file, if a KMS encrypts it.
	wrapped []byte
}

// NewContents returns new keys. A role that has a name in inKMS gets that key, which is tried first.
func NewContents(ctx context.Context, withIssuer bool, inKMS map[Role]string) (c Contents, err error) {
	if withIssuer {
		if c.Issuer, err = New(ctx, inKMS[Issuer]); err != nil {
			return c, fmt.Errorf("the issuer: %w", err)
		}
	}
	if c.Relayer, err = New(ctx, inKMS[Relayer]); err != nil {
		return c, fmt.Errorf("the relayer: %w", err)
	}
	if withIssuer && c.Issuer.address == c.Relayer.address {
		return c, errors.New("the issuer and the relayer must be two keys")
	}
	if c.Sealing, err = Generate(); err == nil && inKMS[Sealing] != "" {
		if c.wrapped, err = wrap(ctx, c.Sealing, inKMS[Sealing]); err != nil {
			return c, fmt.Errorf("the sealing key: %w", err)
		}
	}
	return c, err
}

// NeedPassphrase reports whether any of the keys will be kept under a passphrase.
func (c Contents) NeedPassphrase() bool {
	return c.Issuer != nil && c.Issuer.kms == nil || c.Relayer.kms == nil || c.wrapped == nil
}

// Save writes a keystore that only the user can read. If dir holds any part of one, the error wraps fs.ErrExist and nothing changes.
func (c Contents) Save(dir, passphrase string) error {
	r := Open(dir, nil)
	for _, role := range roles {
		if disk.Exists(r.Path(role)) {
			return fmt.Errorf("save the keystore: %s: %w", r.Path(role), fs.ErrExist)
		}
	}
	if err := errors.Join(os.MkdirAll(dir, dirMode), os.Chmod(dir, dirMode)); err != nil {
		return fmt.Errorf("save the keystore: %w", err)
	}
	shared := sync.OnceValues(func() (lock, error) { return newLock(passphrase) })
	var written []string
	for i, key := range []*Key{c.Issuer, c.Relayer, c.Sealing} {
		if key == nil {
			continue
		}
		content, err := c.wrapped, error(nil)
		if roles[i] != Sealing || content == nil {
			content, err = fileOf(key, shared)
		}
		if err == nil {
			err = disk.Create(r.Path(roles[i]), content)
		}
		if err != nil {
			for _, partial := range written {
				err = errors.Join(err, os.Remove(partial))
			}
			return fmt.Errorf("save key %s: %w", key.address, err)
		}
		written = append(written, r.Path(roles[i]))
	}
	return nil
}
