package deploy

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/disk"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

// changer builds one plan for a home.
type changer struct {
	*home
	account account.Account
	// present is the home's mandate, and all is every one that the account has or could have.
	present module.Mandate
	all     []module.Mandate
	// ended are those that the plan ends.
	ended []module.Mandate
	// want is the mandate that the policy and the options ask for, as of time and price.
	want  module.Mandate
	time  time.Time
	price price.Quote
	// relayerWei is the relayer's balance, which is part of the worst case.
	relayerWei *big.Int
	plan       *Plan
	// commit, if set, runs once the plan is known to work.
	commit func() error
}

func change(ctx context.Context, homeDir, action string, o MandateOptions, build func(*changer) error) (*Plan, error) {
	h, err := openHome(ctx, homeDir, o.Purse)
	if err != nil {
		return nil, err
	}
	defer h.Close()
	plan, err := h.change(ctx, action, o, build)
	if err != nil {
		return nil, h.aimError(err)
	}
	if o.Purse == "" && len(h.siblings) > 0 {
		plan.warn("this is only for the purse %s, and leaves out %s", config.MainPurse, purseNames(h.siblings))
	}
	return plan, nil
}

func (h *home) change(ctx context.Context, action string, o MandateOptions, build func(*changer) error) (*Plan, error) {
	if err := h.chooseModule(); err != nil {
		return nil, err
	}
	c := &changer{home: h, commit: func() error { return nil }}
	if err := c.locate(ctx, action, o); err != nil {
		return nil, err
	}
	if action == actionUpgrade && !c.present.IsV2() {
		if err := c.aimAtV2(ctx, o); err != nil {
			return nil, err
		}
	}
	if err := c.derive(ctx, o); err != nil {
		return nil, err
	}
	c.plan = h.newPlan(action, c.account, c.want.Module)
	if c.want.IsV2() {
		c.plan.MandateID = &c.want.ID
	}
	if err := build(c); err != nil {
		return nil, err
	}
	if c.policy.UnlistedPayees != nil && !c.want.IsV2() {
		c.warn("%v", mandate.NoOpenAllowance)
	}
	c.plan.Warnings = h.aimAll(c.plan.Warnings)
	if err := h.rehearse(ctx, c.plan); err != nil {
		return nil, err
	}
	if err := c.commit(); err != nil {
		return nil, err
	}
	if err := h.saveIdentity(); err != nil {
		return nil, fmt.Errorf("update %s: %w", config.FileName, err)
	}
	if err := h.deliver(ctx, c.plan, h.plansDir()); err != nil {
		return nil, err
	}
	if err := c.updateUpgrade(ctx); err != nil {
		return nil, err
	}
	return c.plan, nil
}

func (c *changer) requireActive(replace bool) error {
	switch c.present.Status {
	case module.MandateNone:
		return mandate.Absent
	case module.MandateFrozen:
		return mandate.Frozen
	}
	return c.claimMandate(replace, "mandate renew")
}

// staying lists the account's mandates that the plan does not end.
func (c *changer) staying() []module.Mandate { return except(c.all, c.ended...) }

func (c *changer) end(m module.Mandate) {
	c.plan.add(endStep(m))
	c.ended = append(c.ended, m)
	c.say("This ends %s.", c.enumerate(m))
}

// install adds the calls that the account lacks in order to have the module. It repeats none, as installing ends every mandate.
func (c *changer) install(ctx context.Context, o MandateOptions) error {
	if c.want.ByAllowance {
		return nil
	}
	adapt, err := c.account.Adapt(ctx, o.SafeAdapter)
	if err != nil {
		return err
	}
	install, err := c.account.Install(ctx, c.want.Module)
	if err != nil {
		return err
	}
	if err := c.checkVersion(len(install) > 0, o); err != nil {
		return err
	}
	c.plan.add(append(adapt, install...)...)
	if len(install) > 0 && c.want.IsV2() {
		lost := where(where(except(c.staying(), c.want), in(c.want.Module)), isSet)
		if len(lost) > 0 && !o.Replace {
			return fmt.Errorf("the module is not installed on the account, and installing it would end %s: "+
				"use --by-allowance, which installs nothing, or give --replace and attach their homes again afterwards", c.enumerate(lost...))
		}
		if c.ended = append(c.ended, lost...); len(lost) > 0 {
			c.say("Installing the module ends %s.", c.enumerate(lost...))
			c.warn("these calls end %s besides this home's, frozen or not: attach each one's home again afterwards", count(len(lost), "mandate"))
		}
		c.say("These calls install the module, and installing it ends any mandate that the account has in it. " +
			"If you sign other calls from Purser for this account first, do not sign these: ask the operator for new ones.")
	}
	if len(install) > 0 {
		c.warnOfOtherInstalls()
	}
	return c.warnOfAccount(ctx, o)
}

// warnOfOtherInstalls looks for other purses' calls that were written, like these, for an account without the module.
func (c *changer) warnOfOtherInstalls() {
	for _, s := range c.neighbours(c.account.Address) {
		for action, waiting := range map[string]bool{actionAttach: s.Module == c.want.Module, actionUpgrade: s.Upgrade != nil} {
			if path := (&Plan{Action: action, Purse: s.PurseName()}).path(c.plansDir(), ".json"); waiting && disk.Exists(path) {
				c.warn("these calls install the module, and so does %s. Installing can be done only once, and ends any mandate that the account has in the module. "+
					"If the owner has signed neither, have them sign only one of the two, and then write the other's calls again", path)
			}
		}
	}
}

func (c *changer) startEpoch(ctx context.Context) error {
	m := c.want
	if m.IsV2() {
		c.say("This gives the account a mandate%s, with the id %d and these terms.", c.forPurse(), m.ID)
	}
	c.plan.Summary = append(c.plan.Summary, c.describe(m)...)
	if err := c.approve(ctx, m); err != nil {
		return err
	}
	c.plan.add(mandateSteps(m, isFrozen(c.present))...)
	gone := append([]module.Mandate{c.present}, c.ended...)
	if err := c.withdrawApprovals(ctx, c.plan, c.account, where(gone, isSet), append(except(c.staying(), m), m), c.time); err != nil {
		return err
	}
	c.plan.Summary = append(c.plan.Summary, c.worstCase(ctx, m, c.staying(), c.time, c.relayerWei).sentences...)

	// Under the same issuer, or after a rotation, the engine replaces the voided keys by itself.
	if _, trusted := c.cfg.FindIssuer(c.present.Terms.Issuer); isSet(c.present) && !trusted {
		c.warn("the old issuer's keys are void: give open tasks new ones with `purser task rotate`")
	}
	if m.IsV2() && m.Terms.Paymaster != (common.Address{}) && m.Terms.GasBudget.Sign() == 0 {
		c.warn("sponsored operations are charged to the gas budget too, and there is none, so the paymaster can do nothing: give --gas-budget ETH")
	}
	switch m.Terms.Guardian {
	case common.Address{}:
		c.warn("the mandate has no guardian, so only the owner can stop it in an emergency: name one with --guardian")
	case m.Terms.Issuer, c.cfg.Relayer:
		c.warn("the guardian is one of the engine's own keys, and would be lost with its host: name another with --guardian")
	}
	return nil
}

func (c *changer) say(format string, args ...any)  { c.plan.say(format, args...) }
func (c *changer) warn(format string, args ...any) { c.plan.warn(format, args...) }
