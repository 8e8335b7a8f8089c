package main

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/keyring"
	"github.com/purserhq/purser/internal/redact"
	"github.com/purserhq/purser/keys"
	_ "github.com/purserhq/purser/keys/awskms" // A home's keys may be in either cloud.
	_ "github.com/purserhq/purser/keys/gcpkms"
)

func keyCommand() *cli.Command {
	return &cli.Command{
		Name: "key", Usage: "list, replace and protect the home's own keys", Description: examples("", "purser key list"),
		Subcommands: []*cli.Command{
			{Name: "list", Usage: "show each key, and where it is kept", Description: examples("It needs no passphrase.", "purser key list"), Action: action(0, 0, runKeyList)},
			rotateCommand(),
			sweepCommand(),
			{
				Name: "passphrase", Usage: "change the keystore's passphrase",
				Description: examples("It asks for the old passphrase and the new one, or reads PURSER_PASSPHRASE_FILE and PURSER_NEW_PASSPHRASE_FILE. Backups keep the old one.", "purser key passphrase"),
				Action:      action(0, 0, runPassphrase),
			},
			{
				Name: "seal", Usage: "protect the sealing key with a KMS or with the passphrase",
				Description: examples("The sealing key encrypts the session keys in the database. It stays the same, so tasks, tokens and checkpoints go on working.",
					"purser key seal --kms arn:aws:kms:eu-west-1:111122223333:key/…", "purser key seal --local"),
				Flags: []cli.Flag{
					textFlag("kms", "encrypt it with the symmetric key `NAME`, in AWS KMS or Google Cloud KMS"),
					&cli.BoolFlag{Name: "local", Usage: "encrypt it under the keystore's passphrase", DisableDefaultText: true},
				},
				Action: action(0, 0, runSeal),
			},
		},
	}
}

func newPassphrase() (string, error) { return keyring.NewPassphrase(keyring.EnvNewPassphrase) }

// listedKey is a line of `key list`.
type listedKey struct {
	// Role is "issuer", "relayer" or "sealing".
	Role    string         `json:"role"`
	Address common.Address `json:"address,omitzero"`
	Former  bool           `json:"former"`
	// Keeper is "passphrase", "kms", "remoteSigner" or "nothing", and At names the KMS's key or the signer.
	Keeper string `json:"keeper"`
	At     string `json:"at,omitempty"`
	File   string `json:"file,omitempty"`
}

func runKeyList(s *session) error {
	cfg, err := config.Read(s.home)
	if err != nil {
		return err
	}
	held := homekeys.Open(s.home, cfg, nil)
	var listed []listedKey
	for i, issuer := range cfg.Issuers() {
		if issuer.RemoteSigner != "" {
			listed = append(listed, listedKey{Role: "issuer", Address: issuer.Address, Former: i > 0, Keeper: "remoteSigner", At: redact.URL(issuer.RemoteSigner)})
		}
	}
	inUse := map[keyring.Role]common.Address{keyring.Issuer: cfg.Issuer.Address, keyring.Relayer: cfg.Relayer}
	for _, role := range []keyring.Role{keyring.Issuer, keyring.Relayer, keyring.Sealing} {
		files, err := held.Files(role)
		if err != nil {
			return err
		}
		for _, f := range files {
			key := listedKey{Role: string(role), Address: f.Address, Former: f.Address != inUse[role], Keeper: "passphrase", At: f.KMS, File: f.Path}
			if role == keyring.Sealing {
				// Its address is only a check, and must never be sent anything.
				key.Role, key.Address, key.Former = "sealing", common.Address{}, false
			}
			if f.KMS != "" {
				key.Keeper = "kms"
			} else if f.Unprotected {
				key.Keeper = "nothing"
			}
			listed = append(listed, key)
		}
	}
	for _, key := range listed {
		s.result(key, func() { s.line("%s", key) })
	}
	return nil
}

func (k listedKey) String() string {
	role, address := k.Role, ""
	if k.Former {
		role = "former " + role
	}
	if k.Address != (common.Address{}) {
		address = k.Address.Hex()
	}
	place := map[string]string{"passphrase": "on disk, under the passphrase", "nothing": "on disk, with no passphrase"}[k.Keeper]
	return fmt.Sprintf("%-14s  %-42s  %s", role, address, place+k.At)
}

func runPassphrase(s *session) error {
	held, _, unlock, err := homekeys.Lock(s.home, keys.Passphrase)
	if err != nil {
		return err
	}
	defer unlock()
	changed, err := held.ChangePassphrase(s.Context.Context, newPassphrase)
	if err != nil {
		return err
	}
	s.result(struct {
		Changed int `json:"changed"`
	}{changed}, func() {
		s.line("The keystore has the new passphrase. Give it to every server before its next start, and make a new backup.")
	})
	return nil
}

func runSeal(s *session) error {
	name := s.String("kms")
	if (name != "") == s.Bool("local") {
		return usagef("give either --kms NAME or --local")
	}
	held, _, unlock, err := homekeys.Lock(s.home, keys.Passphrase)
	if err != nil {
		return err
	}
	defer unlock()
	if err := held.WrapSealing(s.Context.Context, name, newPassphrase); err != nil {
		return err
	}
	s.result(struct {
		KMS string `json:"kms,omitempty"`
	}{name}, func() {
		if name == "" {
			s.line("The sealing key is now under the keystore's passphrase.")
		} else {
			s.line("Only %s can now open the sealing key. Older backups still hold it as it was, so guard or delete them.", name)
		}
	})
	return nil
}
