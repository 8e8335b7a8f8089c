package keyring

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/pbkdf2"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"encoding/json"
	"errors"
	"runtime/debug"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"
	"golang.org/x/crypto/scrypt"
)

// This file implements Web3 Secret Storage, version 3. go-ethereum's implementation
// runs scrypt once for each file, panics on damaged parameters and bounds none of them.

// ErrWrongPassphrase says that the passphrase does not open a key file.
var ErrWrongPassphrase = errors.New("wrong passphrase")

var (
	errNoPassphrase = errors.New("it needs a passphrase")
	errDamaged      = errors.New("the file is damaged")
)

const (
	fileVersion  = 3
	fileCipher   = "aes-128-ctr"
	derivedBytes = 32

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

// encrypt returns key's file.
func (l lock) encrypt(key *Key) ([]byte, error) {
	iv, secret := random(aes.BlockSize), key.bytes()
	defer clear(secret)
	ciphertext, err := l.crypt(iv, secret)
	if err != nil {
		return nil, err
	}
	f := keyFile{Address: hex.EncodeToString(key.address[:]), ID: uuid.NewString(), Version: fileVersion}
	f.Crypto.Cipher, f.Crypto.Ciphertext, f.Crypto.CipherParams.IV = fileCipher, hex.EncodeToString(ciphertext), hex.EncodeToString(iv)
	f.Crypto.KDF, f.Crypto.KDFParams, f.Crypto.MAC = l.kdf, l.params, hex.EncodeToString(l.mac(ciphertext))
	return marshal(f)
}

// opener opens files under one passphrase. Once that has proved right, it is not asked for or stretched again.
type opener struct {
	ask func() (string, error)

	mu     sync.Mutex
	proven *string
	last   lock
}

func (o *opener) passphrase() (string, error) {
	switch {
	case o.proven != nil:
		return *o.proven, nil
	case o.ask == nil:
		return "", errNoPassphrase
	}
	return o.ask()
}

func (o *opener) decrypt(content []byte) (*Key, error) {
	key, _, err := o.unlock(content)
	return key, err
}

// unlock returns the key in a file, and the lock that it was under.
func (o *opener) unlock(content []byte) (*Key, lock, error) {
	var f keyFile
	// The decoder's error could quote a raw private key that was given by mistake.
	if json.Unmarshal(content, &f) != nil || f.Version != fileVersion || f.Crypto.Cipher != fileCipher {
		return nil, lock{}, errors.New("it is not an encrypted key file (Web3 Secret Storage, version 3)")
	}
	iv, ivErr := hex.DecodeString(f.Crypto.CipherParams.IV)
	mac, macErr := hex.DecodeString(f.Crypto.MAC)
	ciphertext, textErr := hex.DecodeString(f.Crypto.Ciphertext)
	if errors.Join(ivErr, macErr, textErr) != nil || len(iv) != aes.BlockSize || len(mac) != common.HashLength {
		return nil, lock{}, errDamaged
	}
	l, err := o.findLock(f.Crypto.KDF, f.Crypto.KDFParams, func(l lock) bool {
		return subtle.ConstantTimeCompare(l.mac(ciphertext), mac) == 1
	})
	if err != nil {
		return nil, lock{}, err
	}
	secret, err := l.crypt(iv, ciphertext)
	if err != nil {
		return nil, lock{}, err
	}
	// The MAC does not cover the IV: only the address shows that it was damaged.
	key, err := fromBytes(secret)
	if err != nil || f.Address != "" && common.HexToAddress(f.Address) != key.address {
		return nil, lock{}, errAnotherKey
	}
	return key, l, nil
}

func (o *opener) findLock(kdf string, params kdfParams, fits func(lock) bool) (lock, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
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
	o.last, o.proven = l, &passphrase
	return l, nil
}
