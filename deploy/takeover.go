package deploy

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/keyring"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

// An account has one mandate in version 1, and one under each id in version 2. A home that sets its own
// in the place of another home's ends that one, which then pays nothing.

func (h *home) isOwnIssuer(issuer common.Address) bool {
	_, named := h.cfg.FindIssuer(issuer)
	return named || homekeys.Open(h.dir, h.cfg, nil).Had(keyring.Issuer, issuer)
}

// isOwn reports whether m is or was for this home's token, under an issuer that is or was this home's, and is no other purse's.
func (h *home) isOwn(m module.Mandate) bool {
	return m.Terms.Token == h.cfg.Token.Address && h.isOwnIssuer(m.Terms.Issuer) && !h.isSiblings(m)
}

func (h *home) isAnothers(m module.Mandate) bool { return isSet(m) && !h.isOwn(m) }

// takenOver describes m, which is another home's. command is the one that would replace it.
func (h *home) takenOver(m module.Mandate, command string) mandate.Finding {
	name, remedy := "the mandate", "give each home an account of its own"
	if m.IsV2() {
		name, remedy = nameOf(m), "run `purser attach` without --mandate-id, which gives this home a mandate of its own beside it"
	}
	if !m.IsV2() || m.Terms.Token == h.cfg.Token.Address {
		remedy += fmt.Sprintf(", or run `purser %s --replace`, which ends that mandate and all its keys", command)
	}
	return mandate.Finding{
		Detail: fmt.Sprintf("%s of account %s is another home's (%s), as this home has issuer %s and token %s",
			name, h.cfg.Account.Address, identify(m), h.cfg.Issuer.Address, h.cfg.Token.Address),
		Remedy: remedy,
	}
}

// endOlder is what replacing means to a home on version 2 that finds nothing to replace there.
func (c *changer) endOlder() {
	for _, m := range c.all {
		if c.want.IsV2() && !m.IsV2() && isActive(m) && !c.isSiblings(m) {
			c.end(m)
		}
	}
}

// claimMandate refuses to go on over another home's mandate, unless that is allowed. Then it tells the owner what ends.
func (c *changer) claimMandate(allowed bool, command string) error {
	if other := c.siblingAt(c.cfg.Account.Address, c.present); other != "" {
		return fmt.Errorf("%s of account %s belongs to the purse %s: use another account, or version 2 of the module", nameOf(c.present), c.cfg.Account.Address, other)
	}
	if !c.isAnothers(c.present) {
		return nil
	}
	if !allowed {
		return c.takenOver(c.present, command)
	}
	c.say("This ends the account's present mandate (%s). A home that uses it can pay nothing more.", identify(c.present))
	return nil
}

// leftBehind warns of the mandates that stay in force when the home in dir is moved aside.
func (c chain) leftBehind(ctx context.Context, dir string) (warnings []string) {
	whole, err := config.Read(dir)
	if err != nil {
		return nil
	}
	for _, old := range pursesOf(whole) {
		if old.Chain.ID != c.id && old.PurseName() != config.MainPurse && !old.Chain.Dev && old.Account.Address != (common.Address{}) {
			warnings = append(warnings, fmt.Sprintf("any mandate of the old home's purse %s stays in force on chain %d: "+
				"`purser mandate uninstall --rpc URL --account %s` ends all of that account's", old.PurseName(), old.Chain.ID, old.Account.Address))
		}
		warnings = append(warnings, c.leftBehindBy(ctx, old)...)
	}
	return warnings
}

func (c chain) leftBehindBy(ctx context.Context, old *config.Config) []string {
	if old.Chain.ID != c.id || old.Account.Address == (common.Address{}) {
		return nil
	}
	m, err := c.reader(old, old.Account.Address).Mandate(ctx, nil)
	if err != nil || m.Status != module.MandateActive || m.Terms.Issuer != old.Issuer.Address {
		return nil
	}
	command := fmt.Sprintf("attach --account %s --replace", old.Account.Address)
	if m.IsV2() {
		command = fmt.Sprintf("mandate uninstall --account %s --mandate-id %d", old.Account.Address, m.ID)
	}
	return []string{fmt.Sprintf("the old home's mandate on account %s stays in force (%s): `purser %s` ends it", old.Account.Address, identify(m), command)}
}
