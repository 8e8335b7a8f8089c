package keyring

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/disk"
	"github.com/purserhq/purser/internal/kms"
)

const (
	dirMode      = 0o700
	maxFileBytes = 64 << 10

	kmsFileVersion = 1
)

var errAnotherKey = errors.New("the file is damaged: it does not hold the key of its address")

// kmsFile takes the place of an encrypted key file, and holds no secret.
type kmsFile struct {
	Version int            `json:"version"`
	Address common.Address `json:"address"`
	KMS     string         `json:"kms"`
	// Ciphertext is the key, encrypted by the KMS. Without it, the key is the KMS's own.
	Ciphertext []byte `json:"ciphertext,omitempty"`
}

func (f kmsFile) label() string { return "sealing-key/v1/" + f.Address.Hex() }

func (f kmsFile) open(ctx context.Context) (*Key, error) {
	if f.Version != kmsFileVersion {
		return nil, fmt.Errorf("its format is version %d, and this Purser reads version %d", f.Version, kmsFileVersion)
	}
	remote, err := kms.Named(f.KMS)
	if err != nil {
		return nil, err
	}
	if f.Ciphertext == nil {
		return &Key{address: f.Address, kms: remote}, nil
	}
	secret, err := remote.Decrypt(ctx, f.Ciphertext, f.label())
	if err != nil {
		return nil, err
	}
	key, err := fromBytes(secret)
	if err != nil || key.address != f.Address {
		return nil, errAnotherKey
	}
	return key, nil
}

// wrap returns the file of key under a KMS's key, once the KMS has shown that it gives key back.
func wrap(ctx context.Context, key *Key, name string) ([]byte, error) {
	remote, err := kms.Named(name)
	if err != nil {
		return nil, err
	}
	f, secret := kmsFile{Version: kmsFileVersion, Address: key.address, KMS: name}, key.bytes()
	defer clear(secret)
	if f.Ciphertext, err = remote.Encrypt(ctx, secret, f.label()); err != nil {
		return nil, err
	}
	if len(f.Ciphertext) == 0 {
		return nil, fmt.Errorf("%s gave no ciphertext", name)
	}
	if _, err := f.open(ctx); err != nil {
		return nil, err
	}
	return marshal(f)
}

// fileOf returns what is stored of key. It calls getLock only for a key that is not in a KMS.
func fileOf(key *Key, getLock func() (lock, error)) ([]byte, error) {
	if key.kms != nil {
		return marshal(kmsFile{Version: kmsFileVersion, Address: key.address, KMS: key.kms.Name()})
	}
	l, err := getLock()
	if err != nil {
		return nil, err
	}
	return l.encrypt(key)
}

func marshal[File keyFile | kmsFile](f File) ([]byte, error) {
	content, err := json.MarshalIndent(f, "", "  ")
	return append(content, '\n'), err
}

// File is what can be read of a key's file without opening the key.
type File struct {
	Path string
	// Address is zero if the file does not say. Some wallet tools leave it out.
	Address common.Address
	// KMS names the key that signs, or that encrypts the sealing key. If it is empty, the key is encrypted under a passphrase.
	KMS string
	// Unprotected is set if that passphrase is empty, as on a dev chain.
	Unprotected bool

	content []byte
}

func readFile(path string) (File, error) {
	content, err := readSmallFile(path)
	if err != nil {
		return File{}, fmt.Errorf("read a key file: %w", err)
	}
	var either struct {
		keyFile
		KMS string `json:"kms"`
	}
	_ = json.Unmarshal(content, &either) // Opening the key says what is wrong with it.
	return File{
		Path: path, Address: common.HexToAddress(either.Address), KMS: either.KMS,
		Unprotected: either.KMS == "" && either.Crypto.KDFParams.N == devScryptN, content: content,
	}, nil
}

func (f File) open(ctx context.Context, o *opener) (key *Key, err error) {
	if f.KMS == "" {
		key, err = o.decrypt(f.content)
	} else if inKMS := new(kmsFile); json.Unmarshal(f.content, inKMS) == nil {
		key, err = inKMS.open(ctx)
	} else {
		err = errDamaged
	}
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", f.Path, err)
	}
	return key, nil
}

// OpenKey reads one key's file. It calls passphrase only if it needs one.
func OpenKey(ctx context.Context, path string, passphrase func() (string, error)) (*Key, error) {
	f, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return f.open(ctx, &opener{ask: passphrase})
}

// SaveKey writes one key's file. If path exists, the error wraps fs.ErrExist.
func SaveKey(path string, key *Key, passphrase string) error {
	content, err := fileOf(key, func() (lock, error) { return newLock(passphrase) })
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), dirMode)
	}
	if err == nil {
		err = disk.Create(path, content)
	}
	if err != nil {
		return fmt.Errorf("save key %s: %w", key.address, err)
	}
	return nil
}

func readSmallFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	content, err := io.ReadAll(io.LimitReader(f, maxFileBytes+1))
	if len(content) > maxFileBytes {
		return nil, fmt.Errorf("%s is over %d KiB", path, maxFileBytes>>10)
	}
	return content, err
}

func random(n int) []byte {
	b := make([]byte, n)
	_, _ = rand.Read(b) // It never fails: it stops the program instead.
	return b
}
