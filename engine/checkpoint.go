package engine

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

const (
	checkpointVersion = 1
	checkpointPurpose = "audit checkpoint"
)

// Checkpoint is a signed statement of how far the audit log had come. Kept where
// the engine's host cannot change it, it shows any later rewriting or truncation up to there.
type Checkpoint struct {
	Version int            `json:"version"`
	ChainID uint64         `json:"chainId"`
	Account common.Address `json:"account"`
	// Seq and Hash are the last entry's.
	Seq  int64       `json:"seq"`
	Hash common.Hash `json:"hash"`
	At   time.Time   `json:"at"`
	// PublicKey and Signature are Ed25519's, in hex.
	PublicKey string `json:"publicKey"`
	Signature string `json:"signature"`
}

// Checkpoint verifies the audit log and signs its end. It refuses a broken log with ErrConflict.
func (b *Books) Checkpoint(ctx context.Context, check AuditCheck) (Checkpoint, error) {
	key, err := b.checkpointKey()
	if err != nil {
		return Checkpoint{}, err
	}
	if check.PublicKey == "" {
		check.PublicKey = publicKeyText(key)
	}
	v, err := b.VerifyAudit(ctx, check)
	if err != nil {
		return Checkpoint{}, err
	}
	if !v.OK {
		return Checkpoint{}, errorf(ErrConflict, "no checkpoint was signed: %s", v.Problem)
	}
	c := Checkpoint{
		Version: checkpointVersion, ChainID: b.config.Chain.ID, Account: b.config.Account.Address, Seq: v.Entries,
		Hash: common.HexToHash(v.Hash), At: b.clock.Now().UTC().Truncate(time.Second), PublicKey: publicKeyText(key),
	}
	c.Signature = hex.EncodeToString(ed25519.Sign(key, c.message()))
	return c, nil
}

// Verify checks that publicKey, in hex, signed c. The key that c names proves nothing: anyone can sign with their own.
func (c Checkpoint) Verify(publicKey string) error {
	if c.Version != checkpointVersion {
		return errorf(ErrInvalid, "a checkpoint is of version %d, and this Purser reads version %d", c.Version, checkpointVersion)
	}
	key, err := hex.DecodeString(strings.TrimPrefix(publicKey, "0x"))
	if err != nil || len(key) != ed25519.PublicKeySize {
		return errorf(ErrInvalid, "checkpoints need the public key that signed them, as 64 hex digits")
	}
	if signature, err := hex.DecodeString(c.Signature); err != nil || !ed25519.Verify(key, c.message(), signature) {
		return errorf(ErrInvalid, "the checkpoint of entry %d was edited, or was not signed by the key %x", c.Seq, key)
	}
	return nil
}

func (c Checkpoint) message() []byte {
	return fmt.Appendf(nil, "purser-audit-checkpoint/%d\n%d\n%#x\n%d\n%s\n%s\n",
		c.Version, c.ChainID, c.Account[:], c.Seq, c.Hash.Hex(), c.At.UTC().Format(time.RFC3339Nano))
}

func (b *Books) checkpointKey() (ed25519.PrivateKey, error) {
	sealer, err := b.keystore.Sealer(context.Background())
	if err != nil {
		return nil, err
	}
	seed := sealer.Secret(checkpointPurpose)
	return ed25519.NewKeyFromSeed(seed[:]), nil
}

func publicKeyText(key ed25519.PrivateKey) string { return hex.EncodeToString(key[ed25519.SeedSize:]) }
