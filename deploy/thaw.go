package deploy

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/keyring"
)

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
	_, _, unlock, err := homekeys.Lock(homeDir, nil)
	if err != nil {
		return nil, err
	}
	defer unlock()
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
			return fmt.Errorf("--keep-issuer cannot keep %s, as this home's issuer is %s: leave the flag out to thaw under this home's issuer", old, c.want.Terms.Issuer)
		}
		if !o.KeepIssuer {
			if err := c.distrustIssuers(old, o.Passphrase); err != nil {
				return err
			}
		}
		if c.want.Terms.Issuer == old {
			c.say("This lifts the freeze, and trusts the same issuer again.")
		} else {
			c.say("This lifts the freeze. The old issuer %s loses its authority.", old)
			c.warn("the owner must reject any earlier calls of Purser's that still wait in the wallet: they would name an old issuer again")
		}
		return c.startEpoch(ctx)
	})
}

// distrustIssuers leaves the home no issuer that a thief of its keystore could have, as far as it can make keys itself.
// It forgets the former issuers too, so that no task goes on until an operator rotates it.
func (c *changer) distrustIssuers(frozen common.Address, passphrase func() (string, error)) error {
	held, was := homekeys.Open(c.dir, c.cfg, passphrase), c.cfg.Issuer
	file, _ := held.Find(keyring.Issuer, was.Address) // A key whose file is lost can still be replaced.
	_, trusted := c.cfg.FindIssuer(frozen)
	onDisk := was.RemoteSigner == "" && file.KMS == ""
	var key *keyring.Key
	switch {
	case !trusted && len(c.cfg.FormerIssuers) == 0:
		return nil
	case !trusted:
	case onDisk:
		var err error
		if key, err = keyring.Generate(); err != nil {
			return err
		}
		c.cfg.Issuer.Address, c.want.Terms.Issuer = key.Address(), key.Address()
		c.warn("the keystore has a new issuer: a server on this home follows by itself, and other engines must be restarted. If this host was broken into, that is not enough: thaw from a new home on a clean one")
	case was.Address == frozen:
		return errors.New("the issuer is in a KMS or a remote signer: make a new key there and run `purser key rotate issuer` first, or pass --keep-issuer")
	default:
		c.warn("if a thief can use this machine's credentials, they can use the issuer %s too: change the credentials before the owner signs", was.Address)
	}
	if len(c.siblings) > 0 {
		c.warn("all purses share the issuer, so %s can pay again only once a thaw or a sync has named the new one", purseNames(c.siblings))
	}
	dropped := c.cfg.FormerIssuers
	c.cfg.FormerIssuers = nil
	c.commit = func() error {
		if err := discardPlans(c.plansDir()); err != nil {
			return err
		}
		// Other purses' mandates may still name one of these, and must not be taken for another home's.
		for _, former := range dropped {
			if !held.Had(keyring.Issuer, former.Address) {
				if err := held.Remember(keyring.Issuer, former.Address); err != nil {
					return err
				}
			}
		}
		if key != nil {
			if err := held.Add(keyring.Issuer, key, passphrase); err != nil {
				return err
			}
		}
		err := editConfig(c.dir, func(saved *config.Config) (bool, error) {
			saved.Issuer, saved.FormerIssuers = c.cfg.Issuer, nil
			return true, nil
		})
		if err != nil || key == nil {
			return err
		}
		return held.Promote(keyring.Issuer, was.Address, key.Address())
	}
	return nil
}
