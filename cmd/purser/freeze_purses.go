package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

// freezeJob is one call of deploy.Freeze, and the purses that it covers.
type freezeJob struct {
	deploy.FreezeOptions
	purses []string
}

// freezeJobs lists what stops the chosen purses. given has what the flags say.
// It is empty for an --account that no purse has, which is then frozen on the main purse's chain.
func (s *session) freezeJobs(cfg *config.Config, given deploy.FreezeOptions) (jobs []freezeJob, err error) {
	names := cfg.PurseNames()
	if s.IsSet("purse") {
		names = []string{s.String("purse")}
	}
	var leftOut []string
	var rpcChain uint64
	for _, name := range names {
		p, err := cfg.Purse(name)
		if err != nil {
			return nil, err
		}
		rpcChain = cmp.Or(rpcChain, p.Chain.ID)
		switch account := p.Account.Address; {
		case s.IsSet("account") && account != given.Account && s.IsSet("purse"):
			return nil, usagef("the purse %s is not on account %s: give only one of --purse and --account", name, given.Account)
		case s.IsSet("account") && account != given.Account:
			leftOut = append(leftOut, name)
			continue
		case account == common.Address{} && s.IsSet("purse"):
			return nil, fmt.Errorf("the purse %s has no account, so there is nothing to freeze", name)
		case account == common.Address{}:
			s.note("The purse %s has no account, so it has nothing to freeze.", name)
			continue
		}
		o := deploy.FreezeOptions{RPC: strings.Join(p.Chain.RPC, ","), ChainID: p.Chain.ID, Account: p.Account.Address}
		if s.String("rpc") != "" && p.Chain.ID == rpcChain {
			o.RPC = s.String("rpc")
		}
		for _, o := range s.placesToFreeze(p, o, given.Module) {
			if i := slices.IndexFunc(jobs, func(job freezeJob) bool { return job.FreezeOptions == o }); i >= 0 {
				jobs[i].purses = append(jobs[i].purses, name)
			} else {
				jobs = append(jobs, freezeJob{o, []string{name}})
			}
		}
	}
	if len(leftOut) > 0 {
		s.warn("--account leaves these purses unfrozen: " + strings.Join(leftOut, ", "))
	}
	return jobs, nil
}

// placesToFreeze narrows o to the modules of a purse, and with --purse to its own mandate.
func (s *session) placesToFreeze(p *config.Config, o deploy.FreezeOptions, givenModule common.Address) []deploy.FreezeOptions {
	if o.Module = p.Module; s.IsSet("module") {
		o.Module = givenModule
	}
	if !s.IsSet("purse") {
		o.UsualModules = !s.IsSet("module")
		if o.UsualModules && (o.Module == deploy.ModuleAddress() || o.Module == deploy.ModuleAddressV2()) {
			o.Module = common.Address{}
		}
		return []deploy.FreezeOptions{o}
	}
	if p.ModuleVersion == module.V2 {
		o.MandateID = &p.MandateID
	}
	if p.Upgrade == nil {
		return []deploy.FreezeOptions{o}
	}
	// The owner may have signed the upgrade since config.yaml was written.
	next := o
	next.Module, next.MandateID = p.Upgrade.Module, &p.Upgrade.MandateID
	return []deploy.FreezeOptions{o, next}
}

// freezePurses works on all chains at once, and prints each result as it comes. One chain's jobs take turns, as they share the guardian's nonces.
func (s *session) freezePurses(jobs []freezeJob, guardian *keys.Key) error {
	byChain := map[uint64][]int{}
	for i, job := range jobs {
		byChain[job.ChainID] = append(byChain[job.ChainID], i)
	}
	errs := make([]error, len(jobs))
	var chains sync.WaitGroup
	var printing sync.Mutex
	for _, turns := range byChain {
		chains.Go(func() {
			for _, i := range turns {
				job := jobs[i]
				job.Guardian = guardian
				purses := strings.Join(job.purses, ", ")
				frozen, err := deploy.Freeze(s.Context.Context, job.FreezeOptions)
				if err != nil {
					errs[i] = fmt.Errorf("not frozen: %s, on chain %d: %w", purses, job.ChainID, err)
					continue
				}
				printing.Lock()
				s.frozen(purses, frozen)
				printing.Unlock()
			}
		})
	}
	chains.Wait()
	if slices.Contains(errs, nil) {
		for i, err := range errs {
			if errors.Is(err, deploy.ErrNothingToFreeze) {
				if errs[i] = nil; !s.IsSet("purse") {
					s.warn(err.Error())
				}
			}
		}
	}
	return errors.Join(errs...)
}
