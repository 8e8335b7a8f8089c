package deploy

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/keys"
)

// ErrNothingToFreeze is wrapped by the error of a Freeze that finds no module, or no mandate of the account.
var ErrNothingToFreeze = errors.New("there is nothing to freeze there")

// FreezeOptions is all that Freeze needs. No home is read.
type FreezeOptions struct {
	RPC      string
	Guardian *keys.Key
	// Account is searched for in the modules' logs when it is zero, which on a long chain is slow.
	Account common.Address
	// FromBlock shortens that search.
	FromBlock uint64
	// Module is the one to freeze in. The default is the usual address of both versions.
	Module common.Address
	// UsualModules adds those two to Module.
	UsualModules bool
	// MandateID freezes only that mandate of version 2.
	MandateID *uint8
	// ChainID, unless it is zero, is the chain that RPC must be.
	ChainID uint64
}

// Frozen describes an account whose mandates are frozen.
type Frozen struct {
	ChainID uint64         `json:"chainId"`
	Account common.Address `json:"account"`
	// TxHash is the last of TxHashes, or nil if all was frozen already.
	TxHash *common.Hash `json:"txHash"`
	*FreezeDetails
}

// FreezeDetails is kept behind a pointer, so that a Frozen can be compared.
type FreezeDetails struct {
	// TxHashes has one for each module that had something to freeze.
	TxHashes []common.Hash `json:"txHashes,omitempty"`
	// Warnings name the account's mandates that this guardian cannot freeze.
	Warnings []string `json:"warnings,omitempty"`
}

// Freeze stops every key of each mandate of an account that names the guardian. Only the owner can undo it.
func Freeze(ctx context.Context, o FreezeOptions) (*Frozen, error) {
	if o.Guardian == nil {
		return nil, errors.New("freezing needs the guardian's key")
	}
	c, err := dial(ctx, literal.List(o.RPC), o.ChainID)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	modules, err := c.deployedModules(ctx, o.Module, o.UsualModules)
	if err != nil {
		return nil, err
	}
	if o.Account == (common.Address{}) {
		if o.Account, err = c.findGuarded(ctx, o, modules); err != nil {
			return nil, err
		}
	}

	result := &Frozen{ChainID: c.id, Account: o.Account, FreezeDetails: &FreezeDetails{}}
	var set []module.Mandate
	var failures []error
	// Trouble with one module must not leave the other unfrozen.
	for _, address := range modules {
		found, err := c.freezeIn(ctx, o, address, result)
		set, failures = append(set, found...), append(failures, err)
	}
	unguarded := where(set, func(m module.Mandate) bool { return isActive(m) && !o.guards(m) })
	switch err := errors.Join(failures...); {
	case err != nil && result.TxHash != nil:
		return nil, fmt.Errorf("transaction %s froze only some of the account's mandates, so run this again: %w", result.TxHash, err)
	case err != nil:
		return nil, err
	case len(set) == 0:
		return nil, fmt.Errorf("account %s has no mandate in module %s, so %w", o.Account, addressList(modules, " or "), ErrNothingToFreeze)
	case len(unguarded) > 0 && !slices.ContainsFunc(set, o.guards):
		return nil, fmt.Errorf("this key is %s, and the guardian of account %s is %s", o.Guardian, o.Account, unguarded[0].Terms.Guardian)
	}
	for _, m := range unguarded {
		result.Warnings = append(result.Warnings, fmt.Sprintf("%s is not frozen, as its guardian is %s", enumerate([]module.Mandate{m}), m.Terms.Guardian))
	}
	return result, nil
}

func (o FreezeOptions) guards(m module.Mandate) bool {
	return isSet(m) && m.Terms.Guardian == o.Guardian.Address()
}

// freezeIn freezes what it can in one module, and returns the mandates that it found there.
func (c chain) freezeIn(ctx context.Context, o FreezeOptions, address common.Address, result *Frozen) ([]module.Mandate, error) {
	all, err := c.survey(ctx, o.Account, address)
	set := where(all, func(m module.Mandate) bool {
		return isSet(m) && (o.MandateID == nil || m.IsV2() && m.ID == *o.MandateID)
	})
	if err != nil || !slices.ContainsFunc(where(set, isActive), o.guards) {
		return set, err
	}
	if err := c.requireGas(ctx, "guardian", o.Guardian.Address()); err != nil {
		return set, err
	}
	call := module.Binding.PackFreeze(o.Account)
	if o.MandateID != nil {
		call = modulev2.Binding.PackFreeze(o.Account, *o.MandateID)
	} else if set[0].IsV2() {
		call = modulev2.Binding.PackFreezeAll(o.Account)
	}
	receipt, err := c.wallet(o.Guardian).Call(ctx, address, call)
	if err != nil {
		return set, fmt.Errorf("freeze account %s in module %s: %w", o.Account, address, err)
	}
	result.TxHash, result.TxHashes = &receipt.TxHash, append(result.TxHashes, receipt.TxHash)
	return set, nil
}

// deployedModules returns named, and the usual modules if it is zero or they are asked for, as far as they are on the chain.
func (c chain) deployedModules(ctx context.Context, named common.Address, usual bool) (found []common.Address, err error) {
	wanted := []common.Address{named}
	if usual || named == (common.Address{}) {
		wanted = withUsualModules(named)
	}
	for _, address := range wanted {
		if deployed, err := c.hasCode(ctx, address); err != nil {
			return nil, err
		} else if deployed {
			found = append(found, address)
		}
	}
	if len(found) == 0 {
		return nil, noModuleError{fmt.Errorf("there is no module at %s on chain %d: check the RPC URL, or name the module with --module", addressList(wanted, " or "), c.id)}
	}
	return found, nil
}

type noModuleError struct{ error }

func (noModuleError) Is(target error) bool { return target == ErrNothingToFreeze }

// findGuarded reads every log and never picks among several accounts: anybody can name a guardian, as a decoy.
func (c chain) findGuarded(ctx context.Context, o FreezeOptions, modules []common.Address) (common.Address, error) {
	head, err := c.BlockNumber(ctx)
	if err != nil {
		return common.Address{}, err
	}
	const name = bindings.SessionKeyValidatorMandateSetEventName
	events := []common.Hash{module.Binding.GetABI().Events[name].ID, modulev2.Binding.GetABI().Events[name].ID}
	query := ethereum.FilterQuery{Addresses: modules, Topics: [][]common.Hash{events, nil, {common.BytesToHash(o.Guardian.Address().Bytes())}}}
	var found []common.Address
	seen := map[common.Address]bool{}
	err = c.EachLogRange(ctx, query, min(o.FromBlock, head), head, func(logs []types.Log, _ uint64) error {
		for _, log := range logs {
			address := common.BytesToAddress(log.Topics[1][:])
			if seen[address] {
				continue
			}
			seen[address] = true
			all, err := c.survey(ctx, address, modules...)
			if err != nil {
				return err
			}
			if slices.ContainsFunc(all, o.guards) {
				found = append(found, address)
			}
		}
		return nil
	})
	switch {
	case err != nil:
		return common.Address{}, fmt.Errorf("search for the account (naming it with --account avoids this): %w", err)
	case len(found) == 0:
		return common.Address{}, fmt.Errorf("no mandate on chain %d names %s as its guardian", c.id, o.Guardian)
	case len(found) > 1:
		return common.Address{}, fmt.Errorf("%s is the guardian of %v: choose with --account", o.Guardian, found)
	}
	return found[0], nil
}
