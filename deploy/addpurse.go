package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/module"
)

// PurseOptions says which purse AddPurse adds. The fields from Token on mean what those of InitOptions do.
type PurseOptions struct {
	Home, Name string
	// RPC is the purse's chain. Empty means the main purse's.
	RPC string
	// ModuleVersion is 1 or 2. Zero means 2.
	ModuleVersion uint8

	// Token needs no PriceFeed if another purse has it. On a chain with no preset, the default is the token of the chain's first purse.
	Token, PriceFeed common.Address
	Heartbeat        time.Duration
	SequencerFeed    common.Address
	// Guardian replaces the main purse's.
	Guardian common.Address
}

// Purse describes one of a home's purses, as config.yaml has it.
type Purse struct {
	Name    string `json:"name"`
	ChainID uint64 `json:"chainId"`
	// Account is zero until the purse has one.
	Account       common.Address `json:"account,omitzero"`
	Module        common.Address `json:"module,omitzero"`
	ModuleVersion uint8          `json:"moduleVersion"`
	// MandateID is nil in version 1 of the module.
	MandateID *uint8         `json:"mandateId,omitempty"`
	Token     common.Address `json:"token"`
	Symbol    string         `json:"symbol"`
	Decimals  uint8          `json:"decimals"`
	// PriceFeed is the first Chainlink source, or zero.
	PriceFeed common.Address `json:"priceFeed,omitzero"`
}

// AddedPurse describes a purse that was just added.
type AddedPurse struct {
	Purse
	Relayer common.Address `json:"relayer"`
	// Files hold the owner's calls for a dev purse on an account that the dev owner does not own.
	Files    []string `json:"files,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// Purses lists a home's purses, the main one first. It reads only config.yaml.
func Purses(homeDir string) ([]Purse, error) {
	whole, err := config.Read(homeDir)
	if err != nil {
		return nil, err
	}
	var all []Purse
	for _, cfg := range pursesOf(whole) {
		all = append(all, describePurse(cfg))
	}
	return all, nil
}

func describePurse(cfg *config.Config) Purse {
	p := Purse{
		Name: cfg.PurseName(), ChainID: cfg.Chain.ID, Account: cfg.Account.Address, Module: cfg.Module, ModuleVersion: max(cfg.ModuleVersion, module.V1),
		Token: cfg.Token.Address, Symbol: cfg.Token.Symbol, Decimals: cfg.Token.Decimals,
	}
	if cfg.ModuleVersion == module.V2 {
		p.MandateID = new(cfg.MandateID)
	}
	if i := slices.IndexFunc(cfg.Prices.Sources, func(s config.PriceSource) bool { return s.Chainlink != nil }); i >= 0 {
		p.PriceFeed = cfg.Prices.Sources[i].Chainlink.Feed
	}
	return p
}

// AddPurse adds a purse to a home's config.yaml, and sends nothing. It can pay once ModuleForPurse and Attach have been done for it.
// On a chain that the home has already, it starts with the account of that chain's first purse.
func AddPurse(ctx context.Context, o PurseOptions) (*AddedPurse, error) {
	whole, err := config.Load(o.Home)
	if err != nil {
		return nil, err
	}
	h, err := newPurse(o.Home, whole, o.Name, o.ModuleVersion)
	if err != nil {
		return nil, err
	}
	if h.chain, err = dialForPurse(ctx, whole, o.RPC); err != nil {
		return nil, err
	}
	defer h.Close()
	if whole.Chain.Dev {
		if dev, err := h.cheat().IsDev(ctx); err != nil {
			return nil, err
		} else if !dev {
			return nil, fmt.Errorf("chain %d is a real one, and a dev home's keys have no passphrase: make a home for it with `purser init`", h.id)
		}
	}

	var warnings []string
	first := h.firstOnChain()
	if first != nil {
		if h.wasReset(ctx, first) {
			return nil, h.notTheChainOf(first, o.RPC)
		}
		if o.RPC != "" && !slices.Equal(literal.List(o.RPC), first.Chain.RPC) {
			warnings = append(warnings, fmt.Sprintf("--rpc was not recorded: the purse shares the nodes that %s has for chain %d", first.PurseName(), h.id))
		}
	}
	if err := h.configureToken(ctx, o, first); err != nil {
		return nil, err
	}
	if first != nil {
		if err := h.join(ctx, first); err != nil {
			return nil, err
		}
	}
	h.cfg.Guardian = cmp.Or(o.Guardian, h.cfg.Guardian)
	if err := h.reserveID(); err != nil {
		return nil, err
	}
	if err := h.saveIdentity(); err != nil {
		return nil, err
	}
	return h.added(warnings), nil
}

// newPurse checks a purse's name, and gives it what the whole home has. It is on no chain yet.
func newPurse(dir string, whole *config.Config, name string, version uint8) (*home, error) {
	if slices.Contains(whole.PurseNames(), name) {
		return nil, nameTaken(name)
	}
	with := *whole
	blank := config.Default()
	blank.Prices.Currency = whole.Prices.Currency
	if err := with.SetPurse(name, &blank); err != nil {
		return nil, err
	}
	cfg, err := with.Purse(name)
	if err != nil {
		return nil, err
	}
	return &home{dir: dir, cfg: cfg, siblings: pursesOf(whole), adding: true}, useVersion(cfg, cmp.Or(version, module.V2))
}

func nameTaken(name string) error {
	return fmt.Errorf("the home already has a purse called %s: choose another name", literal.Quote(name))
}

// addPurse adds purse to saved. A chain that saved has stays as it is there, and so gets no URL from the environment.
func addPurse(saved, purse *config.Config) error {
	name, entry := purse.PurseName(), *purse
	for _, other := range pursesOf(saved) {
		if other.PurseName() == name {
			return nameTaken(name)
		}
		if other.Chain.ID == purse.Chain.ID {
			entry.Chain = other.Chain
		}
	}
	return saved.SetPurse(name, &entry)
}

func dialForPurse(ctx context.Context, whole *config.Config, rpc string) (chain, error) {
	if rpc == "" {
		return dial(ctx, whole.Chain.RPC, whole.Chain.ID)
	}
	return dial(ctx, literal.List(rpc), 0)
}

// firstOnChain returns the first of the other purses that has the connection's chain id, or nil.
func (h *home) firstOnChain() *config.Config {
	if i := slices.IndexFunc(h.siblings, func(s *config.Config) bool { return s.Chain.ID == h.id }); i >= 0 {
		return h.siblings[i]
	}
	return nil
}

// isNodeOf reports whether rpc is empty, or names one of a purse's nodes.
func isNodeOf(purse *config.Config, rpc string) bool {
	return rpc == "" || slices.ContainsFunc(literal.List(rpc), func(url string) bool { return slices.Contains(purse.Chain.RPC, url) })
}

// notTheChainOf explains a dev chain that has a purse's chain id, and not its account.
func (h *home) notTheChainOf(purse *config.Config, rpc string) error {
	if isNodeOf(purse, rpc) {
		return resetError(purse)
	}
	return fmt.Errorf("this node has chain id %d, as the purse %s does, but is another chain. Signatures and nonces go by the id, so each chain needs its own: "+
		"start it with `anvil --chain-id %d`", h.id, purse.PurseName(), h.unusedChainID())
}

func (h *home) unusedChainID() uint64 {
	id := h.id
	for slices.ContainsFunc(h.siblings, func(s *config.Config) bool { return s.Chain.ID == id }) {
		id++
	}
	return id
}

// join puts the purse on another's chain and account, and on its module if the version is the same.
func (h *home) join(ctx context.Context, other *config.Config) (err error) {
	h.cfg.Chain = other.Chain
	if other.Module != (common.Address{}) && max(other.ModuleVersion, module.V1) == max(h.cfg.ModuleVersion, module.V1) {
		h.cfg.Module = other.Module
	}
	if other.Account.Address != (common.Address{}) {
		h.cfg.Account = other.Account
		h.cfg.Account.StartBlock, err = h.BlockNumber(ctx)
	}
	return err
}

// configureToken sets the token and its prices, and the chain as Init would. first is the chain's first purse, or nil.
func (h *home) configureToken(ctx context.Context, o PurseOptions, first *config.Config) error {
	token := cmp.Or(o.Token, presets[h.id].token)
	if token == (common.Address{}) && first != nil {
		token = first.Token.Address
	}
	same := slices.IndexFunc(h.siblings, func(s *config.Config) bool { return s.Chain.ID == h.id && s.Token.Address == token })
	if same >= 0 && o.PriceFeed == (common.Address{}) {
		if o.Heartbeat != 0 || o.SequencerFeed != (common.Address{}) {
			return errors.New("the token keeps the prices that another purse has for it: to change them, give --price-feed too")
		}
		h.cfg.Token, h.cfg.Prices = h.siblings[same].Token, h.siblings[same].Prices
		return nil
	}
	found, err := h.configure(ctx, InitOptions{RPC: o.RPC, Token: token, PriceFeed: o.PriceFeed, Heartbeat: o.Heartbeat, SequencerFeed: o.SequencerFeed}, h.cfg.Prices.Currency)
	if err != nil {
		return err
	}
	h.cfg.Chain, h.cfg.Token, h.cfg.Prices = found.Chain, found.Token, found.Prices
	if same >= 0 {
		h.cfg.Token = h.siblings[same].Token
	}
	return nil
}

func (h *home) added(warnings []string) *AddedPurse {
	twins := slices.DeleteFunc(slices.Clone(h.siblings), func(s *config.Config) bool { return !strings.EqualFold(s.Token.Symbol, h.cfg.Token.Symbol) })
	if len(twins) > 0 {
		warnings = append(warnings, fmt.Sprintf("%s is also the token of %s, so a proposal that could use more than one of these purses must name its `purse`",
			h.cfg.Token.Symbol, purseNames(twins)))
	}
	return &AddedPurse{Purse: describePurse(h.cfg), Relayer: h.cfg.Relayer, Warnings: warnings}
}
