package deploy

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/keyring"
)

// NewKey says where the key that a rotation brings in is kept.
type NewKey struct {
	// KMS is the vendor's name for a key in AWS KMS or Google Cloud KMS. Without it, a random key is made in the keystore.
	KMS string
	// Local allows that random key to replace one that was kept off this host.
	Local bool
	// Passphrase opens the keystore. NewPassphrase is asked for if the keystore needs one and has none, as all its keys are in a KMS.
	Passphrase, NewPassphrase func() (string, error)
}

// Rotation is a key's replacement.
type Rotation struct {
	// Role is "issuer" or "relayer".
	Role string         `json:"role"`
	Old  common.Address `json:"old"`
	New  common.Address `json:"new"`
	// Transfers moved ETH to a new relayer.
	Transfers []Transfer `json:"transfers,omitempty"`
	Warnings  []string   `json:"warnings,omitempty"`
}

// IssuerOptions says what replaces the issuer.
type IssuerOptions struct {
	NewKey
	// Remote, if it has an address, is a key at a remote signer. With no URL, that is the present issuer's signer.
	Remote config.IssuerKey
}

// RotateIssuer gives the home a new issuer, and keeps the old one among the config's FormerIssuers. It changes no mandate: follow it
// with SyncPurse for each purse. Engines sign with whichever of the two a mandate names, so tasks go on before and after the owner signs.
func RotateIssuer(ctx context.Context, homeDir string, o IssuerOptions) (*Rotation, error) {
	held, cfg, unlock, err := homekeys.Lock(homeDir, o.Passphrase)
	if err != nil {
		return nil, err
	}
	defer unlock()
	next := o.Remote
	if next == (config.IssuerKey{}) {
		if cfg.Issuer.RemoteSigner != "" && o.KMS == "" && !o.Local {
			return nil, errors.New("the issuer is at a remote signer: give --issuer with a new key's address there, --kms, or --local for a key on this disk")
		}
		next.Address, err = addKey(ctx, held, cfg, keyring.Issuer, cfg.Issuer.Address, o.NewKey)
	} else {
		next, err = tryRemoteIssuer(ctx, homeDir, cfg, o)
	}
	if err != nil {
		return nil, err
	}
	err = editConfig(homeDir, func(saved *config.Config) (bool, error) {
		saved.FormerIssuers = slices.DeleteFunc(saved.Issuers(), func(former config.IssuerKey) bool { return former.Address == next.Address })
		saved.Issuer, saved.IssuerAuth = next.Issuer, next.SignerAuth
		return true, nil
	})
	if err == nil {
		err = held.Promote(keyring.Issuer, cfg.Issuer.Address, next.Address)
	}
	if err != nil {
		return nil, err
	}
	return &Rotation{Role: string(keyring.Issuer), Old: cfg.Issuer.Address, New: next.Address}, nil
}

func tryRemoteIssuer(ctx context.Context, homeDir string, cfg *config.Config, o IssuerOptions) (config.IssuerKey, error) {
	next := o.Remote
	if next.RemoteSigner == "" {
		next.RemoteSigner, next.SignerAuth = cfg.Issuer.RemoteSigner, cfg.IssuerAuth
	}
	switch {
	case o.KMS != "" || o.Local:
		return next, errors.New("the new issuer can be in only one place: give one of --issuer, --kms and --local")
	case next.RemoteSigner == "" || next.Address == common.Address{}:
		return next, errRemoteIncomplete
	}
	if err := requireUnused(cfg, next.Address); err != nil {
		return next, err
	}
	remote, err := homekeys.Remote(homeDir, next, nil)
	if err != nil {
		return next, err
	}
	defer remote.Close()
	return next, tryIssuer(ctx, remote, cfg)
}

// addKey puts a role's next key in the keystore, where nothing uses it until config.yaml names it.
func addKey(ctx context.Context, held *homekeys.Keys, cfg *config.Config, role keyring.Role, old common.Address, o NewKey) (common.Address, error) {
	if o.KMS != "" && o.Local {
		return common.Address{}, errors.New("the new key can be in only one place: give --kms or --local")
	}
	// A key whose file is lost can still be replaced.
	if was, _ := held.Find(role, old); was.KMS != "" && o.KMS == "" && !o.Local {
		return common.Address{}, fmt.Errorf("the %s is in a KMS: make a new key there and name it with --kms, or give --local for a key on this disk", role)
	}
	key, err := keyring.New(ctx, o.KMS)
	if err == nil {
		err = requireUnused(cfg, key.Address())
	}
	if err == nil {
		err = held.Add(role, key, o.NewPassphrase)
	}
	if err != nil {
		return common.Address{}, err
	}
	return key.Address(), nil
}

func requireUnused(cfg *config.Config, address common.Address) error {
	roles := map[common.Address]string{cfg.Issuer.Address: "issuer", cfg.Relayer: "relayer"}
	for _, former := range cfg.FormerRelayers {
		roles[former] = "former relayer"
	}
	for _, purse := range pursesOf(cfg) {
		roles[purse.Guardian] = "guardian"
	}
	if role := roles[address]; role != "" {
		return fmt.Errorf("%s is this home's %s already: use a new key", address, role)
	}
	return nil
}
