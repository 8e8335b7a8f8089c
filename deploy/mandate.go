package deploy

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"path/filepath"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
)

// MandateOptions holds what a policy does not say. A zero field keeps what the home or the present mandate has.
type MandateOptions struct {
	Account common.Address
	// Kind is for an account whose accountId is not recognised.
	Kind string
	// SafeAdapter replaces the usual address of Safe7579, for a plain Safe.
	SafeAdapter common.Address

	// Guardian and Paymaster are removed by pointing to the zero address.
	Guardian  *common.Address
	Paymaster *common.Address
	// GasBudgetWei is what user operations without a paymaster may cost the account until the next epoch.
	GasBudgetWei *big.Int
	// Target is a payment contract, or the token's own transfer if its To is zero.
	Target *bindings.Target
	// AllowUpto allows x402's scheme upto, or withdraws that. It needs version 2 of the module.
	AllowUpto *bool

	// Replace allows ending another home's mandate: one that names another issuer or another token.
	Replace bool
}

// Attach plans the calls that install the module on an account and set its mandate from the
// home's policy, and records the account in the home. Like Sync, Renew and Thaw, it makes the
// calls if the account is one that InitDev deployed, and otherwise writes them for the owner to sign.
func Attach(ctx context.Context, homeDir string, o MandateOptions) (*Plan, error) {
	return change(ctx, homeDir, "attach", o, func(c *changer) error {
		if c.present.Status == module.MandateFrozen {
			// Installing again would end the frozen mandate, and so get round the freeze.
			return mandate.Frozen
		}
		expired := c.present.Status == module.MandateActive && c.time.After(c.present.ValidUntil())
		if err := c.claimMandate(o.Replace || expired, "attach"); err != nil {
			return err
		}
		adapt, err := c.account.Adapt(ctx, cmp.Or(o.SafeAdapter, account.Safe7579))
		if err != nil {
			return err
		}
		install, err := c.account.Install(ctx, c.cfg.Module)
		if err != nil {
			return err
		}
		c.plan.add(append(adapt, install...)...)
		if err := c.startEpoch(ctx); err != nil {
			return err
		}
		return c.warnOfAdapter(ctx)
	})
}

// Sync brings the mandate in line with the policy. If only payees differ, live keys keep working.
// If nothing does, the plan has no calls. It refuses another home's mandate.
func Sync(ctx context.Context, homeDir string) (*Plan, error) {
	return change(ctx, homeDir, "sync", MandateOptions{}, func(c *changer) error {
		if err := c.requireActive(false); err != nil {
			return err
		}
		if changes := mandate.Changes(c.policy, c.present, c.want.Terms, c.time); len(changes) > 0 {
			c.say("This changes the mandate's %s.", strings.Join(changes, ", "))
			return c.startEpoch(ctx)
		}
		add, remove := mandate.PayeeEdits(c.policy, c.present)
		c.plan.add(payeeSteps(c.present, add, remove)...)
		for _, payee := range remove {
			c.say("May no longer be paid: %s", payee)
		}
		for _, payee := range add {
			c.say("May now be paid: %s", c.payeeName(payee))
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
	return change(ctx, homeDir, "renew", o, func(c *changer) error {
		if err := c.requireActive(o.Replace); err != nil {
			return err
		}
		if c.want.Terms.ValidUntil.Cmp(c.present.Terms.ValidUntil) <= 0 && !c.policy.SessionExpiresAt.IsZero() {
			c.warn("the mandate gets no longer, as the policy's sessionExpiresAt ends it: move that to extend it")
		}
		return c.startEpoch(ctx)
	})
}

// changer builds one plan for a home.
type changer struct {
	*home
	account account.Account
	present module.Mandate
	// want is the mandate that the policy and the options ask for, as of time.
	want module.Mandate
	time time.Time
	// relayerWei is the relayer's balance, which is part of the worst case.
	relayerWei *big.Int
	plan       *Plan
	// commit, if set, runs once the plan is known to work.
	commit func() error
}

func change(ctx context.Context, homeDir, action string, o MandateOptions, build func(*changer) error) (*Plan, error) {
	h, err := openHome(ctx, homeDir)
	if err != nil {
		return nil, err
	}
	defer h.Close()
	c := &changer{home: h, commit: func() error { return nil }}
	if err := c.findAccount(ctx, o); err != nil {
		return nil, err
	}
	if err := c.derive(ctx, o); err != nil {
		return nil, err
	}
	c.plan = h.newPlan(action, c.account, h.cfg.Module)
	if err := build(c); err != nil {
		return nil, err
	}
	if err := h.rehearse(ctx, c.plan); err != nil {
		return nil, err
	}
	if err := c.commit(); err != nil {
		return nil, err
	}
	if err := h.saveIdentity(); err != nil {
		return nil, fmt.Errorf("update %s: %w", config.FileName, err)
	}
	if err := h.deliver(ctx, c.plan, filepath.Join(h.dir, plansDir)); err != nil {
		return nil, err
	}
	return c.plan, nil
}

func (c *changer) findAccount(ctx context.Context, o MandateOptions) (err error) {
	known := c.cfg.Account
	address := cmp.Or(o.Account, known.Address)
	if address == (common.Address{}) {
		return errNoAccount
	}
	if address != known.Address {
		if known, err = c.switchAccount(ctx, address); err != nil {
			return err
		}
	}
	if c.account, err = c.detect(ctx, address, cmp.Or(o.Kind, known.Kind)); err != nil {
		return err
	}
	known.Kind = string(c.account.Kind)
	c.cfg.Account = known
	c.present, err = c.mandateOf(ctx, address)
	return err
}

func (c chain) detect(ctx context.Context, address common.Address, fallbackKind string) (account.Account, error) {
	if fallbackKind != "" {
		if _, err := account.Parse(fallbackKind); err != nil {
			return account.Account{}, err
		}
	}
	return account.Detect(ctx, c, address, account.Kind(fallbackKind))
}

// switchAccount allows correcting an address that was never used. One home's books are about one account.
func (c *changer) switchAccount(ctx context.Context, address common.Address) (config.Account, error) {
	if old := c.cfg.Account.Address; old != (common.Address{}) {
		m, err := c.mandateOf(ctx, old)
		if err != nil {
			return config.Account{}, err
		}
		if m.Status != module.MandateNone || m.DebitCount.Sign() != 0 {
			return config.Account{}, fmt.Errorf("this home keeps the books of account %s: make another home for %s with `purser init --home DIR`", old, address)
		}
	}
	head, err := c.BlockNumber(ctx)
	return config.Account{Address: address, StartBlock: head}, err
}

func (c *changer) derive(ctx context.Context, o MandateOptions) (err error) {
	token, terms := c.cfg.Token, c.present.Terms
	// A target or a paymaster that was chosen for another token is not carried over.
	if c.present.Status == module.MandateNone || terms.Token != token.Address {
		terms = bindings.Terms{Guardian: cmp.Or(c.cfg.Guardian, terms.Guardian), GasBudget: new(big.Int)}
	}
	terms.Target = *cmp.Or(o.Target, &terms.Target)
	if terms.Target.To == (common.Address{}) {
		terms.Target = module.TransferTarget(token.Address)
	}
	terms.Issuer, terms.Token = c.cfg.Issuer.Address, token.Address
	terms.Guardian, terms.Paymaster = *cmp.Or(o.Guardian, &terms.Guardian), *cmp.Or(o.Paymaster, &terms.Paymaster)
	if terms.GasBudget, err = gasBudgetFor(c.cfg.ModuleVersion, cmp.Or(o.GasBudgetWei, terms.GasBudget)); err != nil {
		return err
	}
	c.want = module.Mandate{Module: c.cfg.Module, Version: c.cfg.ModuleVersion, ID: c.cfg.MandateID}
	if c.present.Status != module.MandateNone {
		c.want.Spender = c.present.Spender
	}
	if o.AllowUpto != nil {
		if c.want.Spender = (common.Address{}); *o.AllowUpto {
			c.want.Spender = modulev2.UptoProxy
		}
	}

	// Wrong decimals would put the ceiling off by powers of ten.
	actual, err := c.readToken(ctx, token.Address)
	if err != nil {
		return err
	}
	if actual.Decimals != token.Decimals {
		return fmt.Errorf("%s gives the token %d decimals, and it has %d", config.FileName, token.Decimals, actual.Decimals)
	}
	quote, err := c.quote(ctx)
	if err != nil {
		return fmt.Errorf("the mandate's limits need a price: %w", err)
	}
	if c.time, err = c.now(ctx); err != nil {
		return err
	}
	if c.relayerWei, err = c.BalanceAt(ctx, c.cfg.Relayer, nil); err != nil {
		return fmt.Errorf("read the relayer's balance: %w", err)
	}
	if c.want.Terms, err = mandate.Derive(terms, c.policy, quote, token.Decimals, c.time); err != nil {
		return err
	}
	c.want.Payees, err = mandate.Payees(c.policy, c.account.Address, c.cfg.Module, token.Address)
	return err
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

func (c *changer) startEpoch(_ context.Context) error {
	if c.want.Spender != (common.Address{}) {
		amount := mandate.WorstCase(c.want.Terms, c.want.ValidUntil().Sub(c.time))
		c.plan.add(account.Step{To: c.want.Terms.Token, Data: module.TokenBinding.PackApprove(modulev2.Permit2, amount), Purpose: "Approve Permit2"})
	}
	c.plan.add(mandateSteps(c.want, c.present.Status == module.MandateFrozen)...)
	c.plan.Summary = append(c.plan.Summary, c.describe(c.want.Terms, c.want.Payees)...)
	c.plan.Summary = append(c.plan.Summary, c.worstCase(c.want.Terms, c.time, c.relayerWei).sentences...)
	// Under the same issuer, the engine replaces the voided keys by itself.
	if c.present.Status != module.MandateNone && c.present.Terms.Issuer != c.want.Terms.Issuer {
		c.warn("the old issuer's keys are void: give open tasks new ones with `purser task rotate`")
	}
	switch c.want.Terms.Guardian {
	case common.Address{}:
		c.warn("the mandate has no guardian, so only the owner can stop it in an emergency: name one with --guardian")
	case c.want.Terms.Issuer, c.cfg.Relayer:
		c.warn("the guardian is one of the engine's own keys, and would be lost with its host: name another with --guardian")
	}
	return nil
}

func (c *changer) warnOfAdapter(ctx context.Context) error {
	if !c.account.Plain {
		return nil
	}
	c.warn("the Safe7579 adapter becomes a Safe module, which can move anything in the Safe: check its address against Rhinestone's list")
	handler, err := c.account.FallbackHandler(ctx)
	if handler != (common.Address{}) {
		c.warn("the adapter replaces the Safe's fallback handler %s, so what relies on that, such as the form of "+
			"signed messages (ERC-1271), changes: note the address in case you want it back", handler)
	}
	return err
}

func (c *changer) say(format string, args ...any) {
	c.plan.Summary = append(c.plan.Summary, fmt.Sprintf(format, args...))
}

func (c *changer) warn(format string, args ...any) {
	c.plan.Warnings = append(c.plan.Warnings, fmt.Sprintf(format, args...))
}
