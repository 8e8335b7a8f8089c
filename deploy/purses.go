package deploy

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
)

// A home's purses share an issuer, and may share an account and a token. So only config.yaml tells their mandates apart.

func pursesOf(whole *config.Config) (all []*config.Config) {
	for _, name := range whole.PurseNames() {
		purse, _ := whole.Purse(name) // The name is the config's own.
		all = append(all, purse)
	}
	return all
}

func siblingsOf(whole *config.Config, name string) []*config.Config {
	return slices.DeleteFunc(pursesOf(whole), func(purse *config.Config) bool { return purse.PurseName() == name })
}

// eachPurse visits the purses side by side, so that a chain that hangs delays no other.
func eachPurse(whole *config.Config, visit func(i int, purse *config.Config)) {
	var visits sync.WaitGroup
	for i, purse := range pursesOf(whole) {
		visits.Go(func() { visit(i, purse) })
	}
	visits.Wait()
}

func purseNames(purses []*config.Config) string {
	names := make([]string, len(purses))
	for i, purse := range purses {
		names[i] = purse.PurseName()
	}
	return strings.Join(names, ", ")
}

// neighbours lists the other purses on an account of this chain, and those with no account yet, which may come to share it.
func (h *home) neighbours(account common.Address) []*config.Config {
	return slices.DeleteFunc(slices.Clone(h.siblings), func(s *config.Config) bool {
		return s.Chain.ID != h.cfg.Chain.ID || s.Account.Address != account && s.Account.Address != common.Address{}
	})
}

// withNeighboursModules adds the modules of the account's other purses that are at no usual address.
func (h *home) withNeighboursModules(account common.Address, modules []common.Address) []common.Address {
	for _, s := range h.neighbours(account) {
		if s.Module != (common.Address{}) && !slices.Contains(modules, s.Module) && !slices.Contains(withUsualModules(common.Address{}), s.Module) {
			modules = append(modules, s.Module)
		}
	}
	return modules
}

// holds reports whether m is in the place where a purse has its mandate, or will have it after an upgrade.
func holds(purse *config.Config, m module.Mandate) bool {
	return purse.Module == m.Module && (!m.IsV2() || purse.MandateID == m.ID) ||
		purse.Upgrade != nil && *purse.Upgrade == config.Upgrade{Module: m.Module, MandateID: m.ID}
}

// siblingAt names the other purse that has m's place on account, if one does.
func (h *home) siblingAt(account common.Address, m module.Mandate) string {
	for _, s := range h.neighbours(account) {
		// A purse with no account keeps a free id for itself, and has no claim on a mandate that is there.
		if holds(s, m) && (s.Account.Address == account || m.IsV2() && !isSet(m)) {
			return s.PurseName()
		}
	}
	return ""
}

func (h *home) isSiblings(m module.Mandate) bool { return h.siblingAt(h.cfg.Account.Address, m) != "" }

// enumerate describes mandates of the purse's account, and names those of the home's other purses.
func (h *home) enumerate(all ...module.Mandate) string {
	return h.enumerateOn(h.cfg.Account.Address, all)
}

func (h *home) enumerateOn(account common.Address, all []module.Mandate) string {
	texts := make([]string, len(all))
	for i, m := range all {
		purse := h.siblingAt(account, m)
		if account == h.cfg.Account.Address && holds(h.cfg, m) && h.isOwn(m) {
			purse = h.label()
		}
		if texts[i] = enumerate(all[i:][:1]); purse != "" {
			texts[i] = fmt.Sprintf("%s of the purse %s (%s)", nameOf(m), purse, identify(m))
		}
	}
	return strings.Join(texts, "; ")
}

// chooseModule gives version 2 to a purse that was written by hand with no module. Attach records the choice.
func (h *home) chooseModule() error {
	if h.cfg.Module != (common.Address{}) || h.cfg.PurseName() == config.MainPurse {
		return nil
	}
	if h.cfg.ModuleVersion == module.V1 {
		return useVersion(h.cfg, module.V1)
	}
	if err := useVersion(h.cfg, module.V2); err != nil {
		return err
	}
	return h.reserveID()
}

// reserveID gives the purse a mandate id that none of its neighbours has. Attach picks another if the chain shows it to be taken.
func (h *home) reserveID() error {
	if h.cfg.ModuleVersion != module.V2 {
		return nil
	}
	var free []uint8
	for id := range uint8(modulev2.MaxMandates) {
		place := module.Mandate{Module: h.cfg.Module, Version: module.V2, ID: id}
		if !slices.ContainsFunc(h.neighbours(h.cfg.Account.Address), func(s *config.Config) bool { return holds(s, place) }) {
			free = append(free, id)
		}
	}
	if len(free) == 0 {
		return fmt.Errorf("the home's purses have all %d mandate ids of the account: give this purse another account", modulev2.MaxMandates)
	}
	h.cfg.MandateID = free[h.pickAmong(len(free))]
	return nil
}

// label is the purse's name, or empty if the home has no other to tell it from.
func (h *home) label() string {
	if len(h.siblings) == 0 {
		return ""
	}
	return h.cfg.PurseName()
}

func (h *home) noun() string {
	if h.label() == "" {
		return "home"
	}
	return "purse"
}

func (h *home) forPurse() string {
	if h.label() == "" {
		return ""
	}
	return " for the purse " + h.label()
}

func (h *home) aimAll(messages []string) []string {
	for i, message := range messages {
		messages[i] = mandate.Aim(message, h.label())
	}
	return messages
}

func (h *home) aimError(err error) error {
	if err == nil || h.label() == "" {
		return err
	}
	return aimedError{err, h.label()}
}

// aimedError adds --purse to the commands that an error advises.
type aimedError struct {
	error
	purse string
}

func (e aimedError) Error() string { return mandate.Aim(e.error.Error(), e.purse) }
func (e aimedError) Unwrap() error { return e.error }
