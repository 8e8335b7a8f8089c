package deploy

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/keys"
)

const issuerFile = "issuer.json"

// ErrNotFrozen is wrapped by the error of a Thaw that finds nothing to thaw.
var ErrNotFrozen = errors.New("has no frozen mandate")

// ThawOptions adds the choice of issuer to MandateOptions.
type ThawOptions struct {
	MandateOptions
	// KeepIssuer trusts the frozen mandate's issuer again, after a false alarm.
	KeepIssuer bool
	// Passphrase opens the keystore, if its issuer has to be replaced.
	Passphrase func() (string, error)
}

// Thaw plans the replacement of a frozen mandate, under the home's issuer. If that is the frozen mandate's own,
// the keystore first gets a new one. After a theft, call it on a new home on a clean host, naming the account.
func Thaw(ctx context.Context, homeDir string, o ThawOptions) (*Plan, error) {
	return change(ctx, homeDir, actionThaw, o.MandateOptions, func(c *changer) error {
		if !isFrozen(c.present) {
			return fmt.Errorf("account %s %w%s", c.account.Address, ErrNotFrozen, c.forPurse())
		}
		// After a theft the home's issuer is rightly a new one: a clean home names the account, and a remote signer gets a new key.
		recovering := !o.KeepIssuer && c.present.Terms.Token == c.want.Terms.Token && (o.Account != common.Address{} || c.cfg.Issuer.RemoteSigner != "")
		if err := c.claimMandate(o.Replace || recovering, "mandate thaw"); err != nil {
			return err
		}
		old := c.present.Terms.Issuer
		if o.KeepIssuer && c.want.Terms.Issuer != old {
			return fmt.Errorf("--keep-issuer cannot keep %s, as this home's issuer is %s: leave the flag out to thaw under that", old, c.want.Terms.Issuer)
		}
		if c.want.Terms.Issuer == old && !o.KeepIssuer {
			if err := c.replaceIssuer(o.Passphrase); err != nil {
				return err
			}
		}
		if c.want.Terms.Issuer == old {
			c.say("This lifts the freeze, and trusts the same issuer again.")
		} else {
			c.say("This lifts the freeze. The old issuer %s loses its authority.", old)
		}
		return c.startEpoch(ctx)
	})
}

func (c *changer) replaceIssuer(passphrase func() (string, error)) error {
	if c.cfg.Issuer.RemoteSigner != "" {
		return fmt.Errorf("the issuer is a remote signer: put a new key's address in %s, or pass --keep-issuer", config.FileName)
	}
	if passphrase == nil {
		passphrase = func() (string, error) { return "", errors.New("it needs a passphrase") }
	}
	var secret string
	key, err := keys.OpenKey(c.keyPath(issuerFile), func() (_ string, err error) {
		secret, err = passphrase()
		return secret, err
	})
	if err != nil {
		return err
	}
	// The key differs if an earlier thaw was cut short between writing it and the configuration.
	if old := key.Address(); old == c.want.Terms.Issuer {
		if key, err = keys.Generate(); err != nil {
			return err
		}
		c.commit = func() error { return c.saveIssuer(old, key, secret) }
	}
	c.want.Terms.Issuer, c.cfg.Issuer.Address = key.Address(), key.Address()
	c.warn("the keystore has a new issuer: restart running engines. If this host was broken into, that is not enough: thaw from a new home on a clean one")
	if len(c.siblings) > 0 {
		c.warn("all purses share the issuer, so %s can pay again only once a thaw or a sync has named the new one. "+
			"Calls that were written for them before this name the old one: do not sign those", purseNames(c.siblings))
	}
	return nil
}

// saveIssuer keeps the old key, and leaves the keystore whole at every step.
func (h *home) saveIssuer(old common.Address, key *keys.Key, passphrase string) error {
	current, next := h.keyPath(issuerFile), h.keyPath("issuer-"+key.String()+".json")
	content, err := os.ReadFile(current)
	if err != nil {
		return err
	}
	if err := errors.Join(replaceFile(h.keyPath(formerIssuerFile(old)), content), keys.SaveKey(next, key, passphrase)); err != nil {
		return err
	}
	return os.Rename(next, current)
}
