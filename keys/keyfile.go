package keys

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"
	"golang.org/x/crypto/scrypt"

	"github.com/purserhq/purser/internal/disk"
)

// This file implements Web3 Secret Storage, version 3. go-ethereum's implementation
// runs scrypt once for each file, panics on damaged parameters and bounds none of them.

// ErrWrongPassphrase says that the passphrase does not open a key file.
var ErrWrongPassphrase = errors.New("wrong passphrase")

const (
	dirMode  = 0o700
	fileMode = 0o600

	fileVersion  = 3
	fileCipher   = "aes-128-ctr"
	derivedBytes = 32
	maxFileBytes = 64 << 10

	// scryptN takes 128 MiB with an r of 8.
	scryptN = 1 << 17
	// devScryptN marks a file without a passphrase, which there is no point in stretching.
	devScryptN      = 2
	maxScryptBytes  = 1 << 30
	maxScryptP      = 16
	maxPBKDF2Rounds = 10_000_000
)

type keyFile struct {
	Address string `json:"address,omitempty"`
	Crypto  struct {
		Cipher       string `json:"cipher"`
		Ciphertext   string `json:"ciphertext"`
		CipherParams struct {
			IV string `json:"iv"`
		} `json:"cipherparams"`
		KDF       string    `json:"kdf"`
		KDFParams kdfParams `json:"kdfparams"`
		MAC       string    `json:"mac"`
	} `json:"crypto"`
	ID      string `json:"id"`
	Version int    `json:"version"`
}

type kdfParams struct {
	DKLen int    `json:"dklen"`
	Salt  string `json:"salt"`
	N     int    `json:"n,omitempty"`
	R     int    `json:"r,omitempty"`
	P     int    `json:"p,omitempty"`
	C     int    `json:"c,omitempty"`
	PRF   string `json:"prf,omitempty"`
}

// lock is a passphrase, stretched. A keystore's files share one, so that opening
// them costs what one guess costs an attacker; each file has its own random IV.
type lock struct {
	kdf     string
	params  kdfParams
	derived []byte
}

func newLock(passphrase string) (lock, error) {
	params := kdfParams{DKLen: derivedBytes, Salt: hex.EncodeToString(random(32)), N: scryptN, R: 8, P: 1}
	if passphrase == "" {
		params.N = devScryptN
	}
	return deriveLock(passphrase, "scrypt", params)
}

func deriveLock(passphrase, kdf string, p kdfParams) (lock, error) {
	salt, err := hex.DecodeString(p.Salt)
	if err != nil || p.DKLen < derivedBytes {
		return lock{}, errors.New("its salt or key length is damaged")
	}
	l := lock{kdf: kdf, params: p}
	switch {
	case kdf == "scrypt" && p.R > 0 && p.R <= 1024 && p.N <= maxScryptBytes/128/p.R && p.P > 0 && p.P <= maxScryptP:
		l.derived, err = scrypt.Key([]byte(passphrase), salt, p.N, p.R, p.P, derivedBytes)
		if p.N > devScryptN {
			// Otherwise the collector lets a server's heap grow to twice scrypt's table.
			debug.FreeOSMemory()
		}
	case kdf == "pbkdf2" && p.PRF == "hmac-sha256" && p.C > 0 && p.C <= maxPBKDF2Rounds:
		l.derived, err = pbkdf2.Key(sha256.New, passphrase, salt, p.C, derivedBytes)
	default:
		err = errors.New("its key derivation is unsupported or too costly")
	}
	return l, err
}

// crypt encrypts or decrypts.
func (l lock) crypt(iv, in []byte) ([]byte, error) {
	block, err := aes.NewCipher(l.derived[:16])
	if err != nil {
		return nil, err
	}
	out := make([]byte, len(in))
	cipher.NewCTR(block, iv).XORKeyStream(out, in)
	return out, nil
}

func (l lock) mac(ciphertext []byte) []byte { return crypto.Keccak256(l.derived[16:], ciphertext) }

func (l lock) save(path string, key *Key) error {
	iv, secret := random(aes.BlockSize), key.bytes()
	defer clear(secret)
	ciphertext, err := l.crypt(iv, secret)
	if err != nil {
		return err
	}
	f := keyFile{Address: hex.EncodeToString(key.address[:]), ID: uuid.NewString(), Version: fileVersion}
	f.Crypto.Cipher, f.Crypto.Ciphertext, f.Crypto.CipherParams.IV = fileCipher, hex.EncodeToString(ciphertext), hex.EncodeToString(iv)
	f.Crypto.KDF, f.Crypto.KDFParams, f.Crypto.MAC = l.kdf, l.params, hex.EncodeToString(l.mac(ciphertext))
	content, err := json.MarshalIndent(f, "", "  ")
	if err != nil {
		return err
	}
	if err := createDurably(path, append(content, '\n')); err != nil {
		return fmt.Errorf("save key %s: %w", key, err)
	}
	return nil
}

// SaveKey writes one key as a Web3 Secret Storage file that only the user can read.
// If path exists, the error wraps fs.ErrExist. An empty passphrase protects nothing.
func SaveKey(path string, key *Key, passphrase string) error {
	l, err := newLock(passphrase)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), dirMode); err != nil {
		return fmt.Errorf("save key %s: %w", key, err)
	}
	return l.save(path, key)
}

// OpenKey reads a Web3 Secret Storage file, such as SaveKey, geth and cast write. It
// calls passphrase only if it needs one. The error may wrap ErrWrongPassphrase.
func OpenKey(path string, passphrase func() (string, error)) (*Key, error) {
	return newOpener(passphrase).open(path)
}

// opener opens files under one passphrase, asking for it and stretching it once.
type opener struct {
	passphrase func() (string, error)
	last       lock
}

func newOpener(passphrase func() (string, error)) *opener {
	if passphrase == nil {
		passphrase = func() (string, error) { return "", errors.New("it needs a passphrase") }
	}
	return &opener{passphrase: sync.OnceValues(passphrase)}
}

func (o *opener) open(path string) (*Key, error) {
	content, err := readSmallFile(path)
	if err != nil {
		return nil, fmt.Errorf("read a key file: %w", err)
	}
	key, err := o.decrypt(content)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	return key, nil
}

func (o *opener) decrypt(content []byte) (*Key, error) {
	var f keyFile
	// The decoder's error could quote a raw private key that was given by mistake.
	if json.Unmarshal(content, &f) != nil || f.Version != fileVersion || f.Crypto.Cipher != fileCipher {
		return nil, errors.New("it is not an encrypted key file (Web3 Secret Storage, version 3)")
	}
	iv, ivErr := hex.DecodeString(f.Crypto.CipherParams.IV)
	mac, macErr := hex.DecodeString(f.Crypto.MAC)
	ciphertext, textErr := hex.DecodeString(f.Crypto.Ciphertext)
	if errors.Join(ivErr, macErr, textErr) != nil || len(iv) != aes.BlockSize || len(mac) != common.HashLength {
		return nil, errors.New("the file is damaged")
	}
	l, err := o.unlock(f.Crypto.KDF, f.Crypto.KDFParams, func(l lock) bool {
		return subtle.ConstantTimeCompare(l.mac(ciphertext), mac) == 1
	})
	if err != nil {
		return nil, err
	}
	secret, err := l.crypt(iv, ciphertext)
	if err != nil {
		return nil, err
	}
	// The MAC does not cover the IV: only the address shows that it was damaged.
	key, err := fromBytes(secret)
	if err != nil || f.Address != "" && common.HexToAddress(f.Address) != key.address {
		return nil, errors.New("the file is damaged: it does not hold the key of its address")
	}
	return key, nil
}

func (o *opener) unlock(kdf string, params kdfParams, fits func(lock) bool) (lock, error) {
	if o.last.derived != nil && fits(o.last) {
		return o.last, nil
	}
	if params.N == devScryptN {
		if l, err := deriveLock("", kdf, params); err == nil && fits(l) {
			return l, nil
		}
	}
	passphrase, err := o.passphrase()
	if err != nil {
		return lock{}, err
	}
	l, err := deriveLock(passphrase, kdf, params)
	if err != nil {
		return lock{}, err
	}
	if !fits(l) {
		return lock{}, ErrWrongPassphrase
	}
	o.last = l
	return l, nil
}

func random(n int) []byte {
	b := make([]byte, n)
	_, _ = rand.Read(b) // It never fails: it stops the program instead.
	return b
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

// createDurably writes a new file, and returns once it would survive a power cut.
func createDurably(path string, content []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return err
	}
	_, err = f.Write(content)
	dir := filepath.Dir(path)
	if err = errors.Join(err, f.Sync(), f.Close(), disk.SyncDir(dir)); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	_ = disk.SyncDir(filepath.Dir(dir)) // The folder may be new, but its parent need not be ours to open.
	return nil
}
