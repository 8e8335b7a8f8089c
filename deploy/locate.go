package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/module"
)

// locate finds the account, the home's present mandate on it, and the place for the wanted one.
func (c *changer) locate(ctx context.Context, action string, o MandateOptions) (err error) {
	address := cmp.Or(o.Account, c.cfg.Account.Address)
	if address == (common.Address{}) {
		return errNoAccount
	}
	if err := checkID(o.MandateID); err != nil {
		return err
	}
	choice := idChoice{home: c.home, given: o.MandateID, recorded: new(c.cfg.MandateID), recovering: o.Account != common.Address{}}
	if address != c.cfg.Account.Address {
		if c.cfg.Account, err = c.switchAccount(ctx, address); err != nil {
			return err
		}
		choice.recorded, c.cfg.MandateID, c.cfg.Upgrade = nil, 0, nil
	}
	if c.all, err = c.survey(ctx, address, withUsualModules(c.cfg.Module)...); err != nil {
		return err
	}
	if action == actionThaw && o.MandateID == nil && (choice.recorded == nil || choice.mayBeGuess() && !slices.ContainsFunc(c.all, c.isOwn)) {
		c.followFrozenV1()
	}
	if c.present, err = c.mandateOf(ctx, address); err != nil {
		return err
	}
	if err := c.pickID(choice, action, o); err != nil {
		return err
	}
	c.want = module.Mandate{Module: c.present.Module, Version: c.present.Version, ID: c.present.ID}
	return c.findKind(ctx, action, o)
}

// followFrozenV1 puts a new home on version 1, if that is where the mandate to thaw is.
func (c *changer) followFrozenV1() {
	frozen := where(c.all, func(m module.Mandate) bool {
		return isFrozen(m) && m.Terms.Token == c.cfg.Token.Address && !c.isSiblings(m)
	})
	if c.cfg.ModuleVersion == module.V2 && len(frozen) == 1 && !frozen[0].IsV2() {
		c.cfg.Module, c.cfg.ModuleVersion, c.cfg.MandateID = frozen[0].Module, 0, 0
	}
}

func (c *changer) pickID(choice idChoice, action string, o MandateOptions) (err error) {
	if !c.present.IsV2() {
		if o.MandateID != nil && action != actionUpgrade {
			return errors.New("--mandate-id needs version 2 of the module, and this home has version 1: see `purser mandate upgrade`")
		}
		return nil
	}
	choice.ids = where(c.all, in(c.cfg.Module))
	switch {
	case action == actionAttach:
		c.cfg.MandateID, err = choice.forAttach(o.Replace)
	case action == actionThaw:
		c.cfg.MandateID, err = choice.forThaw()
	case o.MandateID != nil && *o.MandateID != c.cfg.MandateID:
		err = fmt.Errorf("this home has mandate %d: only `purser attach` can give it another", c.cfg.MandateID)
	}
	if err != nil {
		return err
	}
	if c.present = choice.ids[c.cfg.MandateID]; c.isSiblings(c.present) {
		return fmt.Errorf("mandate id %d belongs to the purse %s: leave out --mandate-id, or give another", c.present.ID, c.siblingAt(c.cfg.Account.Address, c.present))
	}
	if !choice.fits(c.present) {
		return fmt.Errorf("mandate id %d keeps token %s for good, and this home's token is %s: run `purser attach` without --mandate-id, which picks a free one",
			c.present.ID, c.present.Terms.Token, c.cfg.Token.Address)
	}
	return nil
}

func (c *changer) findKind(ctx context.Context, action string, o MandateOptions) (err error) {
	const allowance = string(account.Allowance)
	address, kind := c.cfg.Account.Address, cmp.Or(o.Kind, c.cfg.Account.Kind)
	if o.ByAllowance && (o.Kind != "" && o.Kind != allowance || o.SafeAdapter != common.Address{}) {
		return errors.New("--by-allowance installs nothing, so it goes with neither --kind nor --safe-adapter")
	}
	if o.ByAllowance || kind == "" && action == actionThaw && c.present.ByAllowance {
		kind = allowance
	}
	switch {
	case kind == allowance && !c.want.IsV2():
		return errors.New("--by-allowance needs version 2 of the module, and this home has version 1: make one with `purser init --module-version 2`")
	case (kind == allowance || action == actionAttach) && slices.Contains([]common.Address{c.cfg.Issuer.Address, c.cfg.Relayer}, address):
		return fmt.Errorf("%s is one of the engine's own keys, so no mandate could limit it: use a wallet whose key is elsewhere", address)
	case action != actionAttach && isSet(c.present) && c.present.ByAllowance != (kind == allowance):
		return errOtherRoute
	}
	c.account, err = c.detect(ctx, address, kind)
	c.cfg.Account.Kind = string(c.account.Kind)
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
		used := isSet(m) || m.DebitCount.Sign() != 0
		if name := c.cfg.PurseName(); name != config.MainPurse {
			// Until it is attached, the purse only borrows its account, where its id may be anybody's.
			if used && c.isOwn(m) {
				return config.Account{}, fmt.Errorf("the purse %s keeps the books of account %s: add another for %s with `purser purse add`", name, old, address)
			}
		} else if used {
			return config.Account{}, fmt.Errorf("this home keeps the books of account %s: make another home for %s with `purser init --home DIR`", old, address)
		}
	}
	head, err := c.BlockNumber(ctx)
	return config.Account{Address: address, StartBlock: head}, err
}
