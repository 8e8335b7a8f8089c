package deploy

import (
	"context"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/mandate"
)

// MandateOptions holds what a policy does not say. A zero field keeps what the home or the present mandate has.
type MandateOptions struct {
	// Purse names the purse whose mandate this is. Empty means the main one.
	Purse   string
	Account common.Address
	// Kind is for an account whose accountId is not recognised, or names a version that Purser has not been tested with.
	Kind string
	// SafeAdapter replaces the usual address of Safe7579, for a plain Safe. It may hold version 1 or 2 of that.
	SafeAdapter common.Address
	// ByAllowance has Attach install nothing: any wallet then approves version 2 of the module for the token. It has no x402.
	ByAllowance bool
	// MandateID picks one of the account's mandates in version 2, in place of the home's own or a free one.
	MandateID *uint8

	// Guardian and Paymaster are removed by pointing to the zero address.
	Guardian  *common.Address
	Paymaster *common.Address
	// GasBudgetWei is what user operations may cost until the next epoch. Version 1 does not count sponsored ones.
	// Version 2 does, and rounds the budget down to whole gwei.
	GasBudgetWei *big.Int
	// Target is a payment contract, or the token's own transfer if its To is zero.
	Target *bindings.Target
	// AllowUpto allows x402's scheme upto, or withdraws that. It needs version 2 of the module.
	AllowUpto *bool

	// Replace allows ending another home's mandate: one that names another issuer or another token.
	Replace bool
}

// Attach plans the calls that install the module on an account, or approve it, and set a mandate from the
// home's policy, and records the account in the home. Like Sync, Renew and Thaw, it makes the
// calls if the account is one that InitDev deployed, and otherwise writes them for the owner to sign.
func Attach(ctx context.Context, homeDir string, o MandateOptions) (*Plan, error) {
	return change(ctx, homeDir, actionAttach, o, func(c *changer) error { return c.attach(ctx, o) })
}

func (c *changer) attach(ctx context.Context, o MandateOptions) error {
	if isFrozen(c.present) {
		// Installing again would end the frozen mandate, and so get round the freeze.
		return mandate.Frozen
	}
	if err := c.claimMandate(o.Replace || !isLive(c.present, c.time), "attach"); err != nil {
		return err
	}
	if o.Replace && o.MandateID == nil && !isSet(c.present) {
		c.endOlder()
	}
	if err := c.install(ctx, o); err != nil {
		return err
	}
	return c.startEpoch(ctx)
}

// Sync brings the main purse's mandate in line with the policy. If only payees differ, live keys keep working.
// If nothing does, the plan has no calls. It refuses another home's mandate.
func Sync(ctx context.Context, homeDir string) (*Plan, error) { return SyncPurse(ctx, homeDir, "") }

// SyncPurse is Sync for any of a home's purses.
func SyncPurse(ctx context.Context, homeDir, purse string) (*Plan, error) {
	return change(ctx, homeDir, actionSync, MandateOptions{Purse: purse}, func(c *changer) error {
		if err := c.requireActive(false); err != nil {
			return err
		}
		if changes := mandate.Changes(c.policy, c.present, c.want.Terms, c.want.Open(), c.time); len(changes) > 0 {
			c.say("This changes the mandate's %s.", strings.Join(changes, ", "))
			if open := c.present.Open(); open.Sign() > 0 && c.want.Open().Sign() == 0 {
				c.say("Its open allowance of %s ends.", c.tokens(open))
			}
			return c.startEpoch(ctx)
		}
		add, remove := mandate.PayeeEdits(c.policy, c.present, c.time)
		c.plan.add(payeeSteps(c.present, add, remove)...)
		for _, payee := range remove {
			c.say("May no longer be paid: %s", payee)
		}
		for _, payee := range add {
			c.say("May now be paid: %s", c.payeeName(payee))
		}
		if err := c.topUp(ctx); err != nil {
			return err
		}
		if len(c.plan.Calls) == 0 {
			c.say("The mandate is in line with the policy.")
		} else {
			c.say("The other terms stay, and live keys keep working.")
		}
		return nil
	})
}

// Renew replaces the mandate with one derived afresh from the policy, whether or not they differ.
func Renew(ctx context.Context, homeDir string, o MandateOptions) (*Plan, error) {
	return change(ctx, homeDir, actionRenew, o, func(c *changer) error {
		if err := c.requireActive(o.Replace); err != nil {
			return err
		}
		if c.want.Terms.ValidUntil.Cmp(c.present.Terms.ValidUntil) <= 0 && !c.policy.SessionExpiresAt.IsZero() {
			c.warn("the mandate gets no longer, as the policy's sessionExpiresAt ends it: move that to extend it")
		}
		return c.startEpoch(ctx)
	})
}
