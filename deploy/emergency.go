package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

const issuerFile = "issuer.json"

// FreezeOptions is all that Freeze needs. No home is read.
type FreezeOptions struct {
	RPC      string
	Guardian *keys.Key
	// Account is searched for in the module's logs when it is zero, which on a long chain is slow.
	Account common.Address
	// FromBlock shortens that search.
	FromBlock uint64
	// Module defaults to ModuleAddress.
	Module common.Address
}

// Frozen describes a mandate that is frozen.
type Frozen struct {
	ChainID uint64         `json:"chainId"`
	Account common.Address `json:"account"`
	// TxHash is nil if the mandate was frozen already.
	TxHash *common.Hash `json:"txHash"`
}

// Freeze stops every key of an account, as its guardian. Only the owner can undo it.
func Freeze(ctx context.Context, o FreezeOptions) (*Frozen, error) {
	if o.Guardian == nil {
		return nil, errors.New("freezing needs the guardian's key")
	}
	c, err := dial(ctx, splitURLs(o.RPC), 0)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	o.Module = cmp.Or(o.Module, ModuleAddress())
	if deployed, err := c.hasCode(ctx, o.Module); err != nil {
		return nil, err
	} else if !deployed {
		return nil, fmt.Errorf("there is no module at %s on chain %d: check the RPC URL, or name the module with --module", o.Module, c.id)
	}
	if o.Account == (common.Address{}) {
		if o.Account, err = c.findGuarded(ctx, o); err != nil {
			return nil, err
		}
	}

	result := &Frozen{ChainID: c.id, Account: o.Account}
	m, err := module.Reader{Chain: c, Module: o.Module, Account: o.Account}.Mandate(ctx, nil)
	switch {
	case err != nil:
		return nil, err
	case m.Status == module.MandateNone:
		return nil, fmt.Errorf("account %s has no mandate in module %s, so there is nothing to freeze there", o.Account, o.Module)
	case m.Status == module.MandateFrozen:
		return result, nil
	case m.Terms.Guardian != o.Guardian.Address():
		return nil, fmt.Errorf("this key is %s, and the guardian of account %s is %s", o.Guardian, o.Account, m.Terms.Guardian)
	}
	if err := c.requireGas(ctx, "guardian", o.Guardian.Address()); err != nil {
		return nil, err
	}
	receipt, err := c.wallet(o.Guardian).Call(ctx, o.Module, module.Binding.PackFreeze(o.Account))
	if err != nil {
		return nil, fmt.Errorf("freeze account %s: %w", o.Account, err)
	}
	result.TxHash = &receipt.TxHash
	return result, nil
}

// findGuarded reads every log and never picks among several accounts: anybody can name a guardian, as a decoy.
func (c chain) findGuarded(ctx context.Context, o FreezeOptions) (common.Address, error) {
	head, err := c.BlockNumber(ctx)
	if err != nil {
		return common.Address{}, err
	}
	event := module.Binding.GetABI().Events[bindings.SessionKeyValidatorMandateSetEventName].ID
	query := ethereum.FilterQuery{
		Addresses: []common.Address{o.Module},
		Topics:    [][]common.Hash{{event}, nil, {common.BytesToHash(o.Guardian.Address().Bytes())}},
	}
	var found []common.Address
	err = c.EachLogRange(ctx, query, min(o.FromBlock, head), head, func(logs []types.Log, _ uint64) error {
		for _, log := range logs {
			address := common.BytesToAddress(log.Topics[1][:])
			m, err := module.Reader{Chain: c, Module: o.Module, Account: address}.Mandate(ctx, nil)
			if err != nil {
				return err
			}
			if m.Terms.Guardian == o.Guardian.Address() && !slices.Contains(found, address) {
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

// ThawOptions adds the choice of issuer to MandateOptions.
type ThawOptions struct {
	MandateOptions
	// KeepIssuer trusts the frozen mandate's issuer again, after a false alarm.
	KeepIssuer bool
	// Passphrase opens the keystore, if its issuer has to be replaced.
	Passphrase func() (string, error)
}

// Thaw plans the replacement of a frozen mandate, under the home's issuer. If that is the frozen mandate's own,
// the keystore first gets a new one. After a theft, call it on a new home on a clean host, naming the account.
func Thaw(ctx context.Context, homeDir string, o ThawOptions) (*Plan, error) {
	return change(ctx, homeDir, "thaw", o.MandateOptions, func(c *changer) error {
		if c.present.Status != module.MandateFrozen {
			return fmt.Errorf("account %s has no frozen mandate", c.account.Address)
		}
		// After a theft the home's issuer is rightly a new one: a clean home names the account, and a remote signer gets a new key.
		recovering := !o.KeepIssuer && c.present.Terms.Token == c.want.Terms.Token && (o.Account != common.Address{} || c.cfg.Issuer.RemoteSigner != "")
		if err := c.claimMandate(o.Replace || recovering, "mandate thaw"); err != nil {
			return err
		}
		old := c.present.Terms.Issuer
		if o.KeepIssuer && c.want.Terms.Issuer != old {
			return fmt.Errorf("--keep-issuer cannot keep %s, as this home's issuer is %s: leave the flag out to thaw under that", old, c.want.Terms.Issuer)
		}
		if c.want.Terms.Issuer == old && !o.KeepIssuer {
			if err := c.replaceIssuer(o.Passphrase); err != nil {
				return err
			}
		}
		if c.want.Terms.Issuer == old {
			c.say("This lifts the freeze, and trusts the same issuer again.")
		} else {
			c.say("This lifts the freeze. The old issuer %s loses its authority.", old)
		}
		return c.startEpoch(ctx)
	})
}

func (c *changer) replaceIssuer(passphrase func() (string, error)) error {
	if c.cfg.Issuer.RemoteSigner != "" {
		return fmt.Errorf("the issuer is a remote signer: put a new key's address in %s, or pass --keep-issuer", config.FileName)
	}
	if passphrase == nil {
		passphrase = func() (string, error) { return "", errors.New("it needs a passphrase") }
	}
	var secret string
	key, err := keys.OpenKey(c.keyPath(issuerFile), func() (_ string, err error) {
		secret, err = passphrase()
		return secret, err
	})
	if err != nil {
		return err
	}
	// The key differs if an earlier thaw was cut short between writing it and the configuration.
	if old := key.Address(); old == c.want.Terms.Issuer {
		if key, err = keys.Generate(); err != nil {
			return err
		}
		c.commit = func() error { return c.saveIssuer(old, key, secret) }
	}
	c.want.Terms.Issuer, c.cfg.Issuer.Address = key.Address(), key.Address()
	c.warn("the keystore has a new issuer: restart running engines. If this host was broken into, that is not enough: thaw from a new home on a clean one")
	return nil
}

// saveIssuer keeps the old key, and leaves the keystore whole at every step.
func (h *home) saveIssuer(old common.Address, key *keys.Key, passphrase string) error {
	current, next := h.keyPath(issuerFile), h.keyPath("issuer-"+key.String()+".json")
	content, err := os.ReadFile(current)
	if err != nil {
		return err
	}
	if err := errors.Join(replaceFile(h.keyPath(formerIssuerFile(old)), content), keys.SaveKey(next, key, passphrase)); err != nil {
		return err
	}
	return os.Rename(next, current)
}

// UninstallOptions names an account by RPC and Account, or by Home, which fills in whatever is zero.
type UninstallOptions struct {
	RPC     string
	Account common.Address
	// Module defaults to ModuleAddress.
	Module common.Address
	// Kind is for an account whose accountId is not recognised.
	Kind string
	Home string
	// Out is the folder to write the calls in. It defaults to one in Home, or in the current folder.
	Out string
}

// Uninstall plans the calls that end the mandate and remove the module. It needs no key, policy or price.
// Given a home that InitDev made, it makes the calls.
func Uninstall(ctx context.Context, o UninstallOptions) (*Plan, error) {
	h := &home{dir: o.Home, cfg: &config.Config{Module: ModuleAddress()}}
	var err error
	if o.Home != "" {
		if h.cfg, err = config.Load(o.Home); err != nil {
			return nil, err
		}
	}
	address := cmp.Or(o.Account, h.cfg.Account.Address)
	if address == (common.Address{}) {
		return nil, errors.New("an account is required: give --account")
	}
	if o.RPC != "" {
		h.cfg.Chain.RPC = splitURLs(o.RPC)
	}
	if h.chain, err = dial(ctx, h.cfg.Chain.RPC, h.cfg.Chain.ID); err != nil {
		return nil, err
	}
	defer h.Close()
	h.cfg.Module = cmp.Or(o.Module, h.cfg.Module)

	a, err := h.detect(ctx, address, cmp.Or(o.Kind, h.cfg.Account.Kind))
	if err != nil {
		return nil, err
	}
	plan, err := h.planRemoval(ctx, a)
	if err != nil {
		return nil, err
	}
	if err := h.rehearse(ctx, plan); err != nil {
		return nil, err
	}
	if err := h.deliver(ctx, plan, cmp.Or(o.Out, filepath.Join(o.Home, plansDir))); err != nil {
		return nil, err
	}
	return plan, nil
}

func (h *home) planRemoval(ctx context.Context, a account.Account) (*Plan, error) {
	m, err := h.mandateOf(ctx, a.Address)
	if err != nil {
		return nil, err
	}
	removal, err := a.Uninstall(ctx, h.cfg.Module)
	if err != nil {
		return nil, err
	}
	plan := h.newPlan("uninstall", a, h.cfg.Module)
	if m.Status != module.MandateNone {
		// Accounts may skip or swallow a module's own clean-up.
		plan.add(endStep(m))
	}
	plan.add(removal...)
	if len(plan.Calls) == 0 {
		plan.Summary = []string{fmt.Sprintf("Module %s is not installed, and holds no mandate for the account.", h.cfg.Module)}
		return plan, nil
	}
	plan.Summary = []string{"Every session key stops for good, and the module loses all power over the account."}
	if a.Kind == account.Safe {
		plan.Summary = append(plan.Summary, "The Safe7579 adapter stays, as other modules may use it.")
	}
	return plan, nil
}
