package deploy

import (
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/module"
)

const tryASmallPayment = "make a small payment, and a small x402 purchase, before you rely on it"

// checkAccount reports whether the account is fit to have its mandate checked.
func (d *doctor) checkAccount(ctx context.Context) bool {
	want := d.cfg.Account
	if want.Address == (common.Address{}) {
		d.note("account", StatusProblem, "run `purser attach --account ADDRESS`", "this %s has no account yet", d.noun())
		return false
	}
	var err error
	d.account, err = d.detect(ctx, want.Address, want.Kind)
	if errors.Is(err, account.ErrUnsupported) && d.account.HasKey && d.noteLostDelegation(ctx) {
		return false
	}
	if d.failed("account", err, "correct `account` in "+config.FileName) {
		return false
	}
	if string(d.account.Kind) != want.Kind {
		remedy := "correct `account.kind` in " + config.FileName
		if d.account.HasKey {
			remedy = "if the owner meant to change the EIP-7702 delegation, run `purser attach`, and restart the engine"
		}
		d.note("account", StatusProblem, remedy, "%s is a %s account, not %s", want.Address, d.account.Kind, want.Kind)
	}
	if d.account.Kind == account.Allowance {
		return d.checkByAllowance()
	}
	return d.checkInstalled(ctx)
}

// noteLostDelegation reports whether a key that now has no ERC-7579 code has the home's mandate, and so once had such code.
func (d *doctor) noteLostDelegation(ctx context.Context) bool {
	m, err := d.mandateOf(ctx, d.account.Address)
	if err != nil || !isSet(m) || m.ByAllowance {
		return false
	}
	now := "has been cleared"
	if d.account.Delegate != (common.Address{}) {
		now = "is now to " + d.account.Delegate.Hex() + ", which cannot run the module"
	}
	d.note("account", StatusProblem, "have the owner restore the delegation; or run `purser attach --by-allowance`, or `purser mandate uninstall`",
		"the EIP-7702 delegation of %s %s. Nothing can be paid, but the mandate has not ended, and applies again if the delegation returns", d.account.Address, now)
	return true
}

func (d *doctor) checkInstalled(ctx context.Context) bool {
	a := &d.account
	missing, err := a.Install(ctx, d.cfg.Module)
	if err == nil && !a.Plain {
		var adapt []account.Step
		adapt, err = a.Adapt(ctx, common.Address{})
		missing = append(adapt, missing...)
	}
	if d.failed("account", err, checkNode) {
		return false
	}
	switch unknown := a.CheckVersion(); {
	case len(missing) > 0 && unknown != nil && !errors.Is(unknown, account.ErrUntested):
		d.failed("account", unknown, "run `purser attach --by-allowance`")
		return false
	case len(missing) > 0:
		d.note("account", StatusProblem, "run `purser attach`, and have the owner sign its calls",
			"the module is not fully installed on %s; still to do: %s", a.Address, missing[0].Purpose)
		return false
	case unknown != nil:
		d.note("account", StatusWarning, tryASmallPayment, "the module is installed, but %v", unknown)
	case a.HasKey:
		d.ok("account", "%s (%s, by EIP-7702 delegation to %s) has the module as validator and executor. The mandate does not limit the address's own key",
			a.Address, a.Kind, a.Delegate)
	default:
		d.ok("account", "%s (%s) has the module as validator and executor", a.Address, a.Kind)
	}
	return true
}

func (d *doctor) checkByAllowance() bool {
	switch {
	case d.cfg.ModuleVersion != module.V2:
		d.note("account", StatusProblem, "correct `account.kind` in "+config.FileName, "only version 2 of the module can pay by allowance")
		return false
	case d.cfg.Bundler != nil:
		d.note("account", StatusProblem, "remove `bundler` from "+config.FileName, "a mandate that pays by allowance cannot use a bundler")
	default:
		d.ok("account", "%s pays by allowance, and needs nothing installed", d.account.Address)
	}
	return true
}
