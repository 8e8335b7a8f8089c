package deploy

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/account"
)

// checkVersion refuses to install the module on a version of an account that is not known to work.
// An account that has the module already may be paying, and so gets only a warning.
func (c *changer) checkVersion(installing bool, o MandateOptions) error {
	err := c.account.CheckVersion()
	untested := errors.Is(err, account.ErrUntested)
	switch {
	case err == nil:
	case !installing, untested && o.Kind == string(c.account.Kind):
		c.warn("%v: %s", err, tryASmallPayment)
	case untested:
		return fmt.Errorf("%w: to try it all the same, run `purser attach --kind %s`. Otherwise, %w", err, c.account.Kind, account.ErrUnsupported)
	default:
		return fmt.Errorf("%w. But %w", err, account.ErrUnsupported)
	}
	return nil
}

// warnOfAccount tells the owner what installing the module means for this sort of account.
func (c *changer) warnOfAccount(ctx context.Context, o MandateOptions) error {
	if c.account.HasKey {
		c.say("The account is a key that delegates to %s (EIP-7702). The mandate limits Purser, and not that key, which can still move everything.", c.account.Delegate)
		c.say("Changing or clearing the delegation stops payments, but does not end the mandate: it applies again if the delegation returns.")
	}
	if !c.account.Plain {
		return nil
	}
	c.warn("the Safe7579 adapter becomes a Safe module, which can move anything in the Safe: check its address against Rhinestone's list")
	if o.SafeAdapter == (common.Address{}) && c.account.NewAdapter() == account.Safe7579V1 {
		c.warn("the Safe gets the older version 1 of the adapter, because it has that as a module already, or version 2 (%s) is not on this chain", account.Safe7579V2)
	}
	handler, err := c.account.FallbackHandler(ctx)
	if handler != (common.Address{}) {
		c.warn("the adapter replaces the Safe's fallback handler %s, so what relies on that, such as the form of "+
			"signed messages (ERC-1271), changes: note the address in case you want it back", handler)
	}
	return err
}
