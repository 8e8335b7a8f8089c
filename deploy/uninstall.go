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
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
)

// UninstallOptions names an account by RPC and Account, or by Home, which fills in whatever is zero.
type UninstallOptions struct {
	RPC     string
	Account common.Address
	// Module is the one to leave. The default is the home's, and the usual address of both versions.
	Module common.Address
	// MandateID ends only that mandate of version 2.
	MandateID *uint8
	// Kind is for an account whose accountId is not recognised.
	Kind string
	Home string
	// Purse leaves the home's other purses alone. Without it, all on the main purse's account end.
	Purse string
	// Out is the folder to write the calls in. It defaults to one in Home, or in the current folder.
	Out string
}

// Uninstall plans the calls that end a home's mandates, or with no home all of an account's, and remove each module
// that is left with none. It needs no key, policy or price. Given a home that InitDev made, it makes the calls.
func Uninstall(ctx context.Context, o UninstallOptions) (*Plan, error) {
	h := &home{cfg: &config.Config{}}
	err := checkID(o.MandateID)
	switch {
	case err == nil && o.Home != "":
		h, err = loadPurse(o.Home, o.Purse)
	case o.Purse != "":
		err = errors.New("only a home has purses: name one, or leave out the purse")
	}
	if err != nil {
		return nil, err
	}
	plan, err := h.uninstall(ctx, o)
	if err != nil {
		return nil, h.aimError(err)
	}
	elsewhere := slices.DeleteFunc(slices.Clone(h.siblings), func(s *config.Config) bool {
		return s.Chain.ID == plan.ChainID && s.Account.Address == plan.Account
	})
	if o.Purse == "" && len(elsewhere) > 0 {
		plan.warn("this is only for account %s on chain %d, and leaves out %s", plan.Account, plan.ChainID, purseNames(elsewhere))
	}
	return plan, nil
}

// UninstallAll is Uninstall for all of a home's purses, with one plan for each account. out is as UninstallOptions.Out.
// It goes on after a failure, and so may return both plans and an error.
func UninstallAll(ctx context.Context, homeDir, out string) (plans []*Plan, err error) {
	whole, err := config.Load(homeDir)
	if err != nil {
		return nil, err
	}
	var failures []error
	all := pursesOf(whole)
	for i, cfg := range all {
		covered := slices.ContainsFunc(all[:i], func(s *config.Config) bool {
			return s.Chain.ID == cfg.Chain.ID && s.Account.Address == cfg.Account.Address
		})
		if covered || cfg.Account.Address == (common.Address{}) {
			continue
		}
		h := &home{dir: homeDir, cfg: cfg, siblings: siblingsOf(whole, cfg.PurseName())}
		if plan, err := h.uninstall(ctx, UninstallOptions{Out: out}); err != nil {
			failures = append(failures, fmt.Errorf("purse %s, and any other on account %s: %w", cfg.PurseName(), cfg.Account.Address, err))
		} else {
			plans = append(plans, plan)
		}
	}
	if len(plans)+len(failures) == 0 {
		return nil, errors.New("none of the home's purses has an account, so there is nothing to end")
	}
	return plans, errors.Join(failures...)
}

func (h *home) uninstall(ctx context.Context, o UninstallOptions) (_ *Plan, err error) {
	if o.Account = cmp.Or(o.Account, h.cfg.Account.Address); o.Account == (common.Address{}) {
		return nil, errors.New("an account is required: give --account")
	}
	if o.RPC != "" {
		h.cfg.Chain.RPC = literal.List(o.RPC)
	}
	if h.chain, err = dial(ctx, h.cfg.Chain.RPC, h.cfg.Chain.ID); err != nil {
		return nil, err
	}
	defer h.Close()

	plan, err := h.planRemoval(ctx, o)
	if err != nil {
		return nil, err
	}
	if err := h.rehearse(ctx, plan); err != nil {
		return nil, err
	}
	if err := h.deliver(ctx, plan, cmp.Or(o.Out, h.plansDir())); err != nil {
		return nil, err
	}
	return plan, nil
}

// removes reports whether m is among what o asks to end.
func (h *home) removes(o UninstallOptions, m module.Mandate) bool {
	onlyThisPurse := o.Purse != "" && len(h.siblings) > 0
	switch {
	case onlyThisPurse && h.siblingAt(o.Account, m) != "":
		return false
	case o.MandateID != nil:
		return m.IsV2() && m.ID == *o.MandateID
	case o.Account != h.cfg.Account.Address, !m.IsV2() && m.Module == cmp.Or(o.Module, h.cfg.Module):
		return true
	case onlyThisPurse:
		return h.isOwn(m)
	}
	// With the home's issuer, in whatever token or module.
	return h.isOwnIssuer(m.Terms.Issuer)
}

func (h *home) planRemoval(ctx context.Context, o UninstallOptions) (*Plan, error) {
	modules, err := h.deployedModules(ctx, cmp.Or(o.Module, h.cfg.Module), o.Module == common.Address{})
	if err != nil {
		return nil, err
	}
	if o.Module == (common.Address{}) {
		modules = h.withNeighboursModules(o.Account, modules)
	}
	all, err := h.survey(ctx, o.Account, modules...)
	if err != nil {
		return nil, err
	}
	gone := where(all, func(m module.Mandate) bool { return h.removes(o, m) })
	staying := where(except(all, gone...), isSet)
	a, err := h.detectAny(ctx, o, all)
	if err != nil {
		return nil, err
	}

	plan := h.newPlan(actionUninstall, a, cmp.Or(o.Module, h.cfg.Module, modules[0]))
	var emptied []common.Address
	for _, address := range modules {
		ending, shared := where(where(gone, in(address)), isSet), slices.ContainsFunc(staying, in(address))
		if !shared && (address == h.cfg.Module || slices.ContainsFunc(gone, in(address))) {
			emptied = append(emptied, address)
		}
		// Accounts may skip or swallow a module's own clean-up.
		if len(ending) > 0 && ending[0].IsV2() && !shared {
			plan.add(account.Step{To: address, Data: modulev2.Binding.PackEndAll(), Purpose: "End every mandate"})
		} else {
			for _, m := range ending {
				plan.add(endStep(m))
			}
		}
		if len(ending) > 0 {
			plan.Module = address
			plan.say("This ends %s. Every session key under it stops for good.", h.enumerateOn(o.Account, ending))
		}
	}
	removal, err := removeModules(ctx, plan, a, emptied)
	if err != nil {
		return nil, err
	}
	now, err := h.now(ctx)
	if err != nil {
		return nil, err
	}
	if err := h.withdrawApprovals(ctx, plan, a, gone, staying, now); err != nil {
		return nil, err
	}
	switch {
	case len(staying) > 0:
		if len(plan.Calls) == 0 && h.label() != "" {
			plan.say("There is no mandate to end%s.", h.forPurse())
		}
		plan.say("These stay in force, and so does their module: %s. To end them too, give --rpc and --account with no home.", h.enumerateOn(o.Account, staying))
	case len(plan.Calls) == 0:
		plan.say("Module %s is not installed, and holds no mandate for the account.", addressList(modules, " or "))
	default:
		plan.say("The module loses all power over the account.")
	}
	if a.Kind == account.Safe && len(removal) > 0 {
		plan.say("The Safe7579 adapter stays, as other modules may use it.")
	}
	return plan, nil
}

// removeModules adds the calls that remove modules from the account, and returns them.
func removeModules(ctx context.Context, plan *Plan, a account.Account, modules []common.Address) ([]account.Step, error) {
	removal, err := a.Uninstall(ctx, modules...)
	if err != nil {
		return nil, err
	}
	if len(removal) > 0 {
		// A newer version may want other calls, and a Nexus keeps its last validator. Neither must keep a mandate from ending.
		if possible, err := a.Accepts(ctx, removal[0]); err != nil {
			return nil, err
		} else if !possible {
			plan.warn("the account refuses to remove the module, so that stays installed. With no mandate it has no power")
			return nil, nil
		}
	}
	plan.add(removal...)
	return removal, nil
}

// detectAny finds the account's own kind, as one that pays by allowance may have a module installed as well.
// An address that has no kind can still end its mandates, as a key must after its EIP-7702 delegation has changed.
func (h *home) detectAny(ctx context.Context, o UninstallOptions, all []module.Mandate) (account.Account, error) {
	const allowance = string(account.Allowance)
	kind := cmp.Or(o.Kind, h.cfg.Account.Kind)
	byAllowance := kind == allowance || slices.ContainsFunc(all, func(m module.Mandate) bool { return m.ByAllowance })
	if kind == allowance {
		kind = ""
	}
	a, err := h.detect(ctx, o.Account, kind)
	switch {
	case !errors.Is(err, account.ErrUnsupported):
	case byAllowance, a.HasKey && slices.ContainsFunc(all, isSet):
		return h.detect(ctx, o.Account, allowance)
	case !slices.ContainsFunc(all, isSet):
		return a, fmt.Errorf("%s has no mandate, and is not an account that can install the module: check the address", o.Account)
	}
	return a, err
}
