package deploy

import (
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
)

// idChoice picks which of an account's mandates in version 2 is a home's.
type idChoice struct {
	*home
	// ids holds the account's mandates, in order of id.
	ids []module.Mandate
	// recorded is the id that the home has already, if any.
	recorded *uint8
	// given is the operator's choice, if any.
	given *uint8
	// recovering is set when the operator names the account, as a home that was made after a theft does.
	recovering bool
}

func checkID(id *uint8) error {
	if id != nil && *id >= modulev2.MaxMandates {
		return fmt.Errorf("there is no mandate id %d: use 0 to %d", *id, modulev2.MaxMandates-1)
	}
	return nil
}

// fits reports whether the id can hold a mandate of this purse's: it is in no other token, and no other purse's.
func (c idChoice) fits(m module.Mandate) bool {
	return (m.EpochNumber == 0 || m.Terms.Token == c.cfg.Token.Address) && !c.isSiblings(m)
}

// among returns the recorded id if it passes test, and otherwise all that do.
func (c idChoice) among(test func(module.Mandate) bool) []module.Mandate {
	if c.recorded != nil && c.fits(c.ids[*c.recorded]) && test(c.ids[*c.recorded]) {
		return c.ids[*c.recorded:][:1]
	}
	return where(c.ids, func(m module.Mandate) bool { return c.fits(m) && test(m) })
}

// forAttach keeps the home's own id, and otherwise takes nobody's, unless told to replace one.
func (c idChoice) forAttach(replace bool) (uint8, error) {
	own := c.among(func(m module.Mandate) bool { return isSet(m) && c.isOwn(m) })
	switch {
	case c.given != nil && len(own) > 0 && !slices.ContainsFunc(own, func(m module.Mandate) bool { return m.ID == *c.given }):
		return 0, fmt.Errorf("this home has mandate %d, and a second would double what a thief could take: "+
			"leave out --mandate-id, or first end it with `purser mandate uninstall`", own[0].ID)
	case c.given != nil:
		return *c.given, nil
	case len(own) > 0:
		return own[0].ID, nil
	}
	if others := c.among(isSet); replace && len(others) > 0 {
		return theOnly(others, "replace")
	}
	if c.recorded != nil && c.fits(c.ids[*c.recorded]) && !isSet(c.ids[*c.recorded]) {
		return *c.recorded, nil
	}
	for _, free := range []func(module.Mandate) bool{
		c.isOwn,
		func(m module.Mandate) bool { return m.EpochNumber == 0 },
		func(m module.Mandate) bool { return !isSet(m) },
	} {
		if some := c.among(free); len(some) > 0 {
			return some[c.pickAmong(len(some))].ID, nil
		}
	}
	return 0, fmt.Errorf("the account's %d mandate ids are all in use, or reserved for other tokens and purses: use another account, "+
		"or take over a mandate in this token with --mandate-id and --replace", modulev2.MaxMandates)
}

// pickAmong picks one of n free ids. Homes that plan at the same time cannot see each other, so each makes its own pick.
func (h *home) pickAmong(n int) int {
	return int(crypto.Keccak256(h.cfg.Issuer.Address[:], h.cfg.Token.Address[:])[0]) % n
}

// forThaw finds the frozen mandate. A home that was made after a theft does not know which it is.
func (c idChoice) forThaw() (uint8, error) {
	switch frozen := c.among(isFrozen); {
	case c.given != nil:
		return c.forAttach(false)
	case len(frozen) == 0, c.recorded != nil && (!c.mayBeGuess() || c.isOwn(c.ids[*c.recorded])):
		return c.cfg.MandateID, nil
	default:
		return theOnly(frozen, "thaw")
	}
}

// mayBeGuess reports whether the recorded id may be only the one that adding the purse kept for it.
func (c idChoice) mayBeGuess() bool { return c.recovering && c.cfg.PurseName() != config.MainPurse }

func theOnly(all []module.Mandate, verb string) (uint8, error) {
	if len(all) > 1 {
		return 0, fmt.Errorf("choose which to %s with --mandate-id: %s", verb, enumerate(all))
	}
	return all[0].ID, nil
}
