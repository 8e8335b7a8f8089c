package deploy

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

// Upgrade plans one batch that moves a home's mandate from version 1 of the module to version 2. The home goes on
// paying on version 1 until the owner has signed, and FinishUpgrade then moves it. A dev home moves at once.
func Upgrade(ctx context.Context, homeDir string, o MandateOptions) (*Plan, error) {
	return change(ctx, homeDir, actionUpgrade, o, func(c *changer) error {
		if c.present.IsV2() {
			c.say("The %s is on version 2 of the module already.", c.noun())
			return nil
		}
		if c.cfg.Bundler != nil && c.want.Terms.Paymaster != (common.Address{}) && c.want.Terms.GasBudget.Sign() == 0 {
			return errors.New("version 2 charges sponsored operations to the gas budget too, and there is none, so this home could pay nothing: give --gas-budget ETH")
		}
		c.say("This moves the account from version 1 of the module to version 2 (%s).", c.want.Module)
		c.say("The new mandate starts with a full ceiling, whatever the old one has just spent.")
		if err := c.leaveV1(ctx); err != nil {
			return err
		}
		if err := c.install(ctx, o); err != nil {
			return err
		}
		c.cfg.Upgrade = &config.Upgrade{Module: c.want.Module, MandateID: c.want.ID}
		return c.startEpoch(ctx)
	})
}

// aimAtV2 makes the wanted mandate one in version 2.
func (c *changer) aimAtV2(ctx context.Context, o MandateOptions) error {
	if isFrozen(c.present) {
		return mandate.Frozen
	}
	if c.isAnothers(c.present) && !o.Replace {
		return c.takenOver(c.present, "mandate upgrade")
	}
	address, err := c.findV2(ctx)
	if err != nil {
		return err
	}
	choice := idChoice{home: c.home, given: o.MandateID}
	if choice.ids, err = c.survey(ctx, c.account.Address, address); err != nil {
		return err
	}
	if c.cfg.Upgrade != nil {
		choice.recorded = &c.cfg.Upgrade.MandateID
	}
	id, err := choice.forAttach(false)
	if err != nil {
		return err
	}
	if there := choice.ids[id]; !choice.fits(there) || isFrozen(there) || c.isAnothers(there) {
		return fmt.Errorf("version 2 has %s on this account: choose a free id with --mandate-id", c.enumerate(there))
	}
	c.all = append(except(c.all, choice.ids...), choice.ids...)
	c.want = module.Mandate{Module: address, Version: module.V2, ID: id}
	return nil
}

// findV2 returns the address of version 2, which it deploys for a dev home.
func (c *changer) findV2(ctx context.Context) (common.Address, error) {
	b := buildOf(module.V2)
	if deployed, err := c.hasCode(ctx, b.address()); err != nil || deployed {
		return b.address(), err
	}
	owner, err := c.devOwner(ctx, c.account.Address)
	if err != nil {
		return common.Address{}, err
	}
	if owner == nil {
		return common.Address{}, fmt.Errorf("version 2 of the module is not at %s on this chain: run `purser deploy --module-version 2`", b.address())
	}
	return c.ensureDevModule(ctx, b, owner)
}

// leaveV1 ends the old mandate, and removes the old module if the account lets it go.
func (c *changer) leaveV1(ctx context.Context) error {
	if isSet(c.present) {
		// Ending never reverts, so calls that wait in a multisig would undo a later freeze. Setting a frozen mandate does revert.
		guard := c.present
		guard.Terms, guard.Payees = c.want.Terms, nil
		step := mandateSteps(guard, false)[0]
		step.Purpose = "Set the version 1 mandate with no payees, so that the upgrade fails if that mandate has been frozen"
		c.plan.add(step)
		c.end(c.present)
		c.warn("payments and vouchers that are still pending when the owner signs can no longer be paid, and " +
			"the engine frees their budget. To lose none, run `purser stop`, wait until `purser status` shows nothing pending, and `purser resume` afterwards")
	}
	removal, err := c.account.Uninstall(ctx, c.present.Module)
	if err != nil {
		return err
	}
	for _, step := range removal {
		if possible, err := c.account.Accepts(ctx, step); err != nil {
			return err
		} else if !possible {
			c.say("The account refuses to remove version 1, so that stays installed. With no mandate it has no power.")
			return nil
		}
	}
	// Before version 2 is installed, as that changes the lists which these steps point into.
	c.plan.add(removal...)
	if len(removal) > 0 && slices.Contains([]account.Kind{account.Safe, account.Nexus}, c.account.Kind) {
		c.say("If another module is installed or removed first, write these calls again.")
	}
	return nil
}

// updateUpgrade finishes an upgrade that was applied at once, and removes the calls of one that the plan outdates.
func (c *changer) updateUpgrade(ctx context.Context) (err error) {
	switch upgrading := c.plan.Action == actionUpgrade; {
	case upgrading && c.plan.Applied:
		_, err = c.finishUpgrade(ctx)
	case !upgrading && c.cfg.Upgrade != nil && len(c.plan.Calls) > 0:
		c.warn("the calls from `purser mandate upgrade` still have the old issuer and terms: do not sign them, and run it again afterwards")
		err = c.removeUpgradeCalls()
	}
	return err
}

func (h *home) removeUpgradeCalls() error {
	return (&Plan{Action: actionUpgrade, Purse: h.label()}).write(h.plansDir())
}

// FinishUpgrade moves to version 2 each of a home's purses whose owner has signed the calls from Upgrade, and reports whether it moved
// any, even if it fails for another. An engine that is open must then be closed and opened again. With no upgrade pending, it only reads config.yaml.
func FinishUpgrade(ctx context.Context, homeDir string) (bool, error) {
	whole, err := config.Load(homeDir)
	if err != nil {
		return false, err
	}
	var moved atomic.Bool
	errs := make([]error, len(whole.PurseNames()))
	eachPurse(whole, func(i int, cfg *config.Config) {
		if cfg.Upgrade == nil {
			return
		}
		h := &home{dir: homeDir, cfg: cfg, siblings: siblingsOf(whole, cfg.PurseName())}
		if h.chain, errs[i] = dial(ctx, cfg.Chain.RPC, cfg.Chain.ID); errs[i] != nil {
			return
		}
		defer h.Close()
		var done bool
		if done, errs[i] = h.finishUpgrade(ctx); done {
			moved.Store(true)
		}
	})
	return moved.Load(), errors.Join(errs...)
}

func (h *home) finishUpgrade(ctx context.Context) (bool, error) {
	pending := h.cfg.Upgrade
	if pending == nil {
		return false, nil
	}
	next := *h.cfg
	next.Module, next.ModuleVersion, next.MandateID, next.Upgrade = pending.Module, module.V2, pending.MandateID, nil
	m, err := h.reader(&next, next.Account.Address).Mandate(ctx, nil)
	if err != nil {
		return false, fmt.Errorf("look for the upgraded mandate: %w", err)
	}
	if !isSet(m) || !h.isOwn(m) {
		return false, nil
	}
	*h.cfg = next
	if err := h.saveIdentity(); err != nil {
		return false, fmt.Errorf("the owner has signed the upgrade, and %s cannot be updated: %w", config.FileName, err)
	}
	// Signed a second time, the calls would only void every key.
	return true, h.removeUpgradeCalls()
}
