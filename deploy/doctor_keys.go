package deploy

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/keyring"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/redact"
	"github.com/purserhq/purser/internal/secret"
	"github.com/purserhq/purser/keys"
)

// signerPatience bounds a remote signer's attempts.
const signerPatience = 30 * time.Second

var errNotAsked = errors.New("the passphrase was not given")

// passphraseIfSet never prompts, since scripts run doctor without one.
func passphraseIfSet() (string, error) {
	if !secret.IsSet(keyring.EnvPassphrase) {
		return "", errNotAsked
	}
	return keyring.Passphrase()
}

// checkKeys adds to the report whether each key that the doctors' purses need can sign now.
func (r *Report) checkKeys(ctx context.Context, homeDir string, doctors ...*doctor) {
	cfg := doctors[0].cfg
	held := homekeys.Open(homeDir, cfg, passphraseIfSet)
	defer held.Close()
	issuerTrial := func(issuer config.Issuer) keyTrial {
		return keyTrial{name: "issuer", role: keyring.Issuer, address: issuer.Address, remote: issuer.RemoteSigner, does: "signed a test message", try: func(ctx context.Context) error {
			key, err := held.Issuer(ctx, issuer.Address)
			if err != nil {
				return err
			}
			return tryIssuer(ctx, key, cfg)
		}}
	}
	var trials []keyTrial
	// An issuer that the mandate rules out is to be replaced, whether or not it can sign.
	if !slices.ContainsFunc(r.Checks, func(c Check) bool { return c.Name == "issuer" && c.Status == StatusProblem }) {
		trials = append(trials, issuerTrial(cfg.Issuer))
	}
	for _, former := range cfg.FormerIssuers {
		if slices.ContainsFunc(doctors, func(d *doctor) bool { return d.mandateIssuer == former.Address }) {
			trials = append(trials, issuerTrial(former.Issuer))
		}
	}
	trials = append(trials, keyTrial{name: "relayerKey", role: keyring.Relayer, address: cfg.Relayer, does: "signed a test message", try: func(ctx context.Context) error {
		_, err := held.WorkingRelayer(ctx)
		return err
	}}, keyTrial{name: "sealingKey", role: keyring.Sealing, does: "was opened", try: func(ctx context.Context) error {
		_, err := held.Sealer(ctx)
		return err
	}})

	checks := make([]Check, len(trials))
	var trying sync.WaitGroup
	for i, trial := range trials {
		trying.Go(func() { checks[i] = trial.run(ctx, held.Ring) })
	}
	trying.Wait()
	r.Checks = append(r.Checks, checks...)
	r.Healthy = r.Healthy && !slices.ContainsFunc(checks, func(c Check) bool { return c.Status == StatusProblem })
}

type keyTrial struct {
	name string
	role keyring.Role
	// address is zero for the sealing key, and remote is a remote signer's URL.
	address      common.Address
	remote, does string
	try          func(context.Context) error
}

func (t keyTrial) run(ctx context.Context, ring *keyring.Ring) Check {
	who := t.address.Hex()
	file, _ := ring.Find(t.role, t.address) // The trial says what is wrong with the file.
	if t.role == keyring.Sealing {
		who = "the sealing key"
		file, _ = ring.Current(t.role)
	}
	place, remedy := "the keystore", "check the passphrase, or restore the keystore from a backup"
	if t.remote != "" {
		place, remedy = "the remote signer "+redact.URL(t.remote), "check that signer, and `issuer` in "+config.FileName
	} else if file.KMS != "" {
		place, remedy = file.KMS, "check that the key is enabled, and that this machine's cloud credentials may use it"
	}
	began := time.Now()
	switch err := t.try(ctx); {
	case errors.Is(err, errNotAsked):
		return Check{Name: t.name, Status: StatusOK, Detail: fmt.Sprintf("%s is in the keystore; set %s to have it tried", who, keyring.EnvPassphrase+secret.FileSuffix)}
	case errors.Is(err, fs.ErrNotExist) && t.remote == "":
		return Check{Name: t.name, Status: StatusProblem, Detail: err.Error(), Remedy: "restore the keystore from a backup"}
	case err != nil:
		return Check{Name: t.name, Status: StatusProblem, Detail: err.Error(), Remedy: remedy}
	}
	return Check{Name: t.name, Status: StatusOK, Detail: fmt.Sprintf("%s %s, which took %s. It is in %s", who, t.does, time.Since(began).Round(time.Millisecond), place)}
}

// tryIssuer has the issuer sign for revoking a key that nobody has. That is harmless,
// and is a message that a signer with rules of its own must allow anyway.
func tryIssuer(ctx context.Context, issuer keys.Issuer, cfg *config.Config) error {
	ctx, cancel := context.WithTimeout(ctx, signerPatience)
	defer cancel()
	nobody := make([]common.Address, 1)
	rand.Read(nobody[0][:])
	message := keys.Scope{ChainID: cfg.Chain.ID, Module: cfg.Module, Account: cfg.Account.Address}.Revocation(nobody)
	if cfg.ModuleVersion == module.V2 {
		message = modulev2.Scope{ChainID: cfg.Chain.ID, Module: cfg.Module, Account: cfg.Account.Address, ID: cfg.MandateID}.Revocation(common.Hash{}, nobody)
	}
	_, err := issuer.SignTypedData(ctx, message)
	return err
}
