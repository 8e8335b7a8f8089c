// Package homekeys finds the keys that a home's config names: in the keystore, in a KMS, or at a remote signer.
package homekeys

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/keyring"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/remotesigner"
	"github.com/purserhq/purser/internal/secret"
	"github.com/purserhq/purser/keys"
)

// Keys opens each key when it is first needed. It is safe for concurrent use.
type Keys struct {
	*keyring.Ring
	// Clock does the waiting between a remote signer's attempts. Nil means the machine's.
	Clock clock.Clock

	home string
	cfg  *config.Config

	mu      sync.Mutex
	remotes map[config.IssuerKey]*remotesigner.Signer
}

// Open reads nothing yet.
func Open(home string, cfg *config.Config, passphrase func() (string, error)) *Keys {
	return &Keys{
		Ring: keyring.Open(filepath.Join(home, config.KeystoreDir), passphrase),
		home: home, cfg: cfg, remotes: map[config.IssuerKey]*remotesigner.Signer{},
	}
}

// Lock is Open for a command that changes or moves keys, of which a home allows one at a time: two could
// overwrite each other's new key. It loads the config once it has the lock, which ends with the process too.
func Lock(home string, passphrase func() (string, error)) (_ *Keys, _ *config.Config, unlock func(), err error) {
	// A folder that is no home gets no lock file.
	if _, err := config.Read(home); err != nil {
		return nil, nil, nil, err
	}
	lock := flock.New(filepath.Join(home, ".keys.lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, nil, nil, fmt.Errorf("lock the home's keys: %w", err)
	} else if !locked {
		return nil, nil, nil, errors.New("another command is changing this home's keys: let it finish first")
	}
	cfg, err := config.Load(home)
	if err != nil {
		return nil, nil, nil, errors.Join(err, lock.Close())
	}
	return Open(home, cfg, passphrase), cfg, func() { _ = lock.Close() }, nil
}

// Close releases the connections to remote signers.
func (k *Keys) Close() {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, remote := range k.remotes {
		remote.Close()
	}
}

// Unlock opens the keys that a payment needs, and has none of them sign.
func (k *Keys) Unlock(ctx context.Context) error {
	if _, err := k.Sealer(ctx); err != nil {
		return err
	}
	if _, err := k.Relayer(ctx); err != nil {
		return err
	}
	_, err := k.Issuer(ctx, k.cfg.Issuer.Address)
	return err
}

// Relayer returns the config's relayer.
func (k *Keys) Relayer(ctx context.Context) (*keyring.Key, error) {
	return k.Key(ctx, keyring.Relayer, k.cfg.Relayer)
}

// WorkingRelayer is Relayer, once that has shown that it can sign.
func (k *Keys) WorkingRelayer(ctx context.Context) (*keyring.Key, error) {
	key, err := k.Relayer(ctx)
	if err != nil {
		return nil, err
	}
	return key, key.Try(ctx)
}

// Issuer returns the config's issuer, or one of its former issuers.
func (k *Keys) Issuer(ctx context.Context, address common.Address) (keys.Issuer, error) {
	issuer, own := k.cfg.FindIssuer(address)
	switch {
	case !own:
		return nil, fmt.Errorf("%s is not this home's issuer", address)
	case issuer.RemoteSigner == "":
		return k.Key(ctx, keyring.Issuer, address)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.remotes[issuer] == nil {
		remote, err := Remote(k.home, issuer, k.Clock)
		if err != nil {
			return nil, err
		}
		k.remotes[issuer] = remote
	}
	return k.remotes[issuer], nil
}

// Remote returns an issuer that is at a remote signer. It reads its credentials, and does not use the network.
func Remote(home string, issuer config.IssuerKey, c clock.Clock) (_ *remotesigner.Signer, err error) {
	o := node.Options{Clock: c}
	if issuer.TokenEnv != "" {
		if o.BearerToken, err = secret.Require(issuer.TokenEnv); err != nil {
			return nil, fmt.Errorf("the remote signer's token: %w", err)
		}
	}
	if o.TLS, err = tlsFor(home, issuer.SignerAuth); err != nil {
		return nil, err
	}
	return remotesigner.New(issuer.RemoteSigner, issuer.Address, o)
}

func tlsFor(home string, auth config.SignerAuth) (*tls.Config, error) {
	inHome := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(home, path)
	}
	settings := &tls.Config{MinVersion: tls.VersionTLS12}
	if auth.ClientCert != "" {
		pair, err := tls.LoadX509KeyPair(inHome(auth.ClientCert), inHome(auth.ClientKey))
		if err != nil {
			return nil, fmt.Errorf("the certificate for the remote signer: %w", err)
		}
		// Otherwise Go holds back a certificate whose authority the server does not name, and Web3Signer may know it by its fingerprint alone.
		settings.GetClientCertificate = func(*tls.CertificateRequestInfo) (*tls.Certificate, error) { return &pair, nil }
	}
	if auth.ServerCA != "" {
		authority, err := os.ReadFile(inHome(auth.ServerCA))
		if err != nil {
			return nil, fmt.Errorf("the remote signer's certificate authority: %w", err)
		}
		if settings.RootCAs = x509.NewCertPool(); !settings.RootCAs.AppendCertsFromPEM(authority) {
			return nil, fmt.Errorf("%s holds no certificate in PEM form", auth.ServerCA)
		}
	}
	return settings, nil
}
