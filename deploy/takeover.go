package deploy

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

// An account has one mandate in a module. So a home that sets its own ends any other home's, which then pays nothing.

func formerIssuerFile(issuer common.Address) string { return "issuer-" + issuer.Hex() + ".json" }

// isAnothers reports whether m is for another token, or under an issuer that was never this home's.
func (h *home) isAnothers(m module.Mandate) bool {
	ownIssuer := m.Terms.Issuer == h.cfg.Issuer.Address || exists(h.keyPath(formerIssuerFile(m.Terms.Issuer)))
	return m.Status != module.MandateNone && (!ownIssuer || m.Terms.Token != h.cfg.Token.Address)
}

func identify(m module.Mandate) string {
	return fmt.Sprintf("issuer %s, token %s, %s, until %s", m.Terms.Issuer, m.Terms.Token, count(len(m.Payees), "payee"), mandate.Date(m.ValidUntil()))
}

// takenOver describes m, which is another home's. command is the one that would replace it.
func (h *home) takenOver(m module.Mandate, command string) mandate.Finding {
	return mandate.Finding{
		Detail: fmt.Sprintf("the mandate of account %s is another home's (%s), as this home has issuer %s and token %s",
			h.cfg.Account.Address, identify(m), h.cfg.Issuer.Address, h.cfg.Token.Address),
		Remedy: fmt.Sprintf("give each home an account of its own, or run `purser %s --replace`, which ends that mandate and all its keys", command),
	}
}

// claimMandate refuses to go on over another home's mandate, unless that is allowed. Then it tells the owner what ends.
func (c *changer) claimMandate(allowed bool, command string) error {
	if !c.isAnothers(c.present) {
		return nil
	}
	if !allowed {
		return c.takenOver(c.present, command)
	}
	c.say("This ends the account's present mandate (%s). A home that uses it can pay nothing more.", identify(c.present))
	return nil
}

// leftBehind warns of a mandate that stays in force when the home in dir is moved aside.
func (c chain) leftBehind(ctx context.Context, dir string) []string {
	old, err := config.Read(dir)
	if err != nil || old.Chain.ID != c.id || old.Account.Address == (common.Address{}) {
		return nil
	}
	m, err := c.reader(old, old.Account.Address).Mandate(ctx, nil)
	if err != nil || m.Status != module.MandateActive || m.Terms.Issuer != old.Issuer.Address {
		return nil
	}
	return []string{fmt.Sprintf("the old home's mandate on account %s stays in force (%s): `purser attach --account %[1]s --replace` ends it",
		old.Account.Address, identify(m))}
}
