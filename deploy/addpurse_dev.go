package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/bindings/devfeed"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/keys"
)

const (
	devFeedDecimals = 8
	maxDevDecimals  = 36
	// devSymbolSlot is where OpenZeppelin's ERC20 keeps its symbol.
	devSymbolSlot = 4
	// maxIdleBlocks is how many empty blocks an unused chain may have, as one with a block time does.
	maxIdleBlocks = 3600
)

// devSymbolPattern fits a symbol in one slot, and keeps it from looking like an address.
var devSymbolPattern = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9._-]{0,30}$`)

// DevPurseOptions says which purse AddDevPurse adds. The fields from Token on are for tests and replays.
type DevPurseOptions struct {
	Home, Name string
	// RPC is the purse's dev chain. Empty means the main purse's.
	RPC string
	// Symbol is the new test token's.
	Symbol string
	// Decimals replaces its 6.
	Decimals *uint8
	// Price is what one token is worth in the home's currency. Zero means 1.
	Price decimal.Decimal
	// ModuleVersion is 1 or 2. Zero means 2.
	ModuleVersion uint8

	// Token is used in place of a new test token, Symbol and Decimals. The caller gives the account its balance.
	Token common.Address
	// BalanceMinor replaces the account's 1,000 tokens, or the tokens that are worth 1,000 if those are more.
	BalanceMinor *big.Int
}

// AddDevPurse deploys a test token, a price feed and a mandate, and adds them as a purse to a home that InitDev made. On a chain that
// the home does not have yet, it also deploys an account and the module, and funds the home's keys. If that chain is an unused
// anvil with the id of another of the home's chains, it gets an id of its own. After a failure, the same call finishes the job.
func AddDevPurse(ctx context.Context, o DevPurseOptions) (*AddedPurse, error) {
	whole, err := config.Load(o.Home)
	if err != nil {
		return nil, err
	}
	if !whole.Chain.Dev {
		return nil, errors.New("--dev needs a home from `purser init --dev`: test tokens would count against this one's real budgets")
	}
	if existing, err := whole.Purse(o.Name); err == nil && existing.PurseName() != config.MainPurse {
		return resumeDevPurse(ctx, o, existing)
	}
	h, err := newPurse(o.Home, whole, o.Name, o.ModuleVersion)
	if err != nil {
		return nil, err
	}
	if h.policy, err = loadPolicy(o.Home); err != nil {
		return nil, err
	}
	if h.chain, err = dialForPurse(ctx, whole, o.RPC); err != nil {
		return nil, err
	}
	defer func() { h.Close() }()
	b := &devPurse{home: h, options: o}
	if err := b.plan(ctx); err != nil {
		return nil, err
	}
	if err := b.placeOnChain(ctx); err != nil {
		return nil, err
	}
	if err := b.reserveID(); err != nil {
		return nil, err
	}
	if err := addPurse(whole, h.cfg); err != nil {
		return nil, err
	}
	if err := b.deployContracts(ctx); err != nil {
		return nil, fmt.Errorf("deploy to the dev chain: %w", err)
	}
	return h.attachDevPurse(ctx, b.warnings)
}

// resumeDevPurse sets the mandate of a purse that was written to config.yaml, and never got one.
func resumeDevPurse(ctx context.Context, o DevPurseOptions, existing *config.Config) (*AddedPurse, error) {
	token := existing.Token
	same := token.Address == o.Token || token.Symbol == o.Symbol && token.Decimals == *cmp.Or(o.Decimals, new(uint8(devDecimals)))
	if !same || !existing.Chain.Dev || existing.Account.Address == (common.Address{}) {
		return nil, nameTaken(o.Name)
	}
	h, err := openHome(ctx, o.Home, o.Name)
	if err != nil {
		return nil, fmt.Errorf("the home already has a purse called %s, and it cannot be opened: %w", o.Name, err)
	}
	defer h.Close()
	m, err := h.mandateOf(ctx, existing.Account.Address)
	if err != nil {
		return nil, err
	}
	if isSet(m) || m.EpochNumber > 0 {
		return nil, nameTaken(o.Name)
	}
	return h.attachDevPurse(ctx, nil)
}

func (h *home) attachDevPurse(ctx context.Context, warnings []string) (*AddedPurse, error) {
	plan, err := h.change(ctx, actionAttach, MandateOptions{}, func(c *changer) error { return c.attach(ctx, MandateOptions{}) })
	if err != nil {
		return nil, h.aimError(err)
	}
	if !plan.Applied {
		warnings = append(warnings, plan.Warnings...)
	}
	added := h.added(warnings)
	added.Files = plan.Files
	return added, nil
}

type devPurse struct {
	*home
	options  DevPurseOptions
	price    decimal.Decimal
	owner    *keys.Key
	warnings []string
}

// plan decides what can be wrong with the input, before the chain is touched.
func (b *devPurse) plan(ctx context.Context) (err error) {
	o, cfg, one := b.options, b.cfg, decimal.NewFromInt(1)
	if err := b.requireDev(ctx); err != nil {
		return err
	}
	if b.owner, err = keys.OpenKey(b.keyPath(DevOwnerFile), nil); err != nil {
		return fmt.Errorf("--dev needs the dev home's owner: %w", err)
	}
	if b.price = o.Price; b.price.IsZero() {
		b.price = one
	}
	cfg.Token = config.Token{Symbol: o.Symbol, Decimals: *cmp.Or(o.Decimals, new(uint8(devDecimals)))}
	switch {
	case b.price.IsNegative() || !b.price.Shift(devFeedDecimals).IsInteger():
		return fmt.Errorf("the price %s must be above 0, with at most %d decimal places", b.price, devFeedDecimals)
	case b.policy.Currency != cfg.Prices.Currency:
		return fmt.Errorf("the policy is in %s and the price sources quote in %s", b.policy.Currency, cfg.Prices.Currency)
	case o.Token != common.Address{}:
		if cfg.Token, err = b.readToken(ctx, o.Token); err != nil {
			return err
		}
	case !devSymbolPattern.MatchString(o.Symbol):
		return fmt.Errorf("the symbol %s must be 1 to 31 letters, digits, dots, dashes and underscores, and start with a letter", literal.Quote(o.Symbol))
	case cfg.Token.Decimals > maxDevDecimals:
		return fmt.Errorf("a token can have at most %d decimals", maxDevDecimals)
	}
	if b.price.Equal(one) && strings.Contains(strings.ToUpper(cfg.Token.Symbol), cfg.Prices.Currency) {
		cfg.Prices.Peg = pegFor(cfg.Prices.Currency)
	}
	now, err := b.now(ctx)
	if err != nil {
		return err
	}
	_, err = mandate.Derive(bindings.Terms{}, b.policy, o.Name, price.Quote{Price: b.price}, cfg.Token.Decimals, now)
	return err
}

// placeOnChain joins the purses that the chain has, or describes a chain that the home does not have yet.
func (b *devPurse) placeOnChain(ctx context.Context) error {
	if first := b.firstOnChain(); first != nil {
		if !b.wasReset(ctx, first) {
			return b.join(ctx, first)
		}
		if err := b.renumber(ctx, first); err != nil {
			return err
		}
	}
	c := &b.cfg.Chain
	c.ID, c.RPC, c.Dev, c.Confirmations.Depth = b.id, literal.List(b.options.RPC), true, 1
	return nil
}

// renumber gives an id of its own to a chain that has that of another purse's, as two plain anvils do.
// It leaves alone a chain that has been used, since whoever uses it signs for the old id.
func (b *devPurse) renumber(ctx context.Context, other *config.Config) error {
	rpc, old, id := b.options.RPC, b.id, b.unusedChainID()
	refusal := b.notTheChainOf(other, rpc)
	// A chain that was restarted has forgotten its id, and the purses that it had.
	if i := slices.IndexFunc(b.siblings, func(s *config.Config) bool { return isNodeOf(s, rpc) }); i >= 0 {
		return resetError(b.siblings[i])
	}
	if unused, err := b.isUnused(ctx); err != nil {
		return err
	} else if !unused || b.cheat().SetChainID(ctx, id) != nil {
		return refusal
	}
	renumbered, err := dial(ctx, literal.List(rpc), id)
	if err != nil {
		return err
	}
	b.Close()
	b.chain = renumbered
	b.warnings = append(b.warnings, fmt.Sprintf("this anvil had chain id %d, as the purse %s does, so it was given the id %d: "+
		"if you restart it from saved state, pass `--chain-id %[3]d`", old, other.PurseName(), id))
	return nil
}

// isUnused reports whether the chain has never had a transaction.
func (c chain) isUnused(ctx context.Context) (bool, error) {
	head, err := c.BlockNumber(ctx)
	if err != nil || head > maxIdleBlocks {
		return false, err
	}
	for number := range head {
		var sent hexutil.Uint
		if err := c.Client.Client.Client().CallContext(ctx, &sent, "eth_getBlockTransactionCountByNumber", hexutil.Uint64(number+1)); err != nil || sent > 0 {
			return false, err
		}
	}
	return true, nil
}

func (b *devPurse) deployContracts(ctx context.Context) error {
	// With the owner's key, contracts on two chains would have the same addresses.
	key, err := keys.Generate()
	if err != nil {
		return err
	}
	cfg, payer := b.cfg, b.wallet(key)
	if err := b.fund(ctx, key.Address()); err != nil {
		return err
	}
	if deployed, err := b.hasCode(ctx, cfg.Module); err != nil {
		return err
	} else if !deployed {
		if cfg.Module, err = b.ensureDevModule(ctx, buildOf(cfg.ModuleVersion), key); err != nil {
			return err
		}
	}
	if cfg.Account.Address == (common.Address{}) {
		if err := b.fund(ctx, b.owner.Address(), cfg.Guardian, cfg.Relayer); err != nil {
			return err
		}
		if cfg.Account, err = deployDevAccount(ctx, payer, b.owner.Address(), userop.AddressV07); err != nil {
			return err
		}
	}
	if cfg.Prices.Sources, err = deployDevFeed(ctx, payer); err != nil {
		return err
	}
	set := devfeed.NewDevPriceFeed().PackSet(b.price.Shift(devFeedDecimals).BigInt(), new(big.Int))
	if _, err := payer.Call(ctx, cfg.Prices.Sources[0].Chainlink.Feed, set); err != nil || b.options.Token != (common.Address{}) {
		return err
	}

	balance := price.Quote{Price: decimal.Min(b.price, decimal.NewFromInt(1))}.Minor(decimal.NewFromInt(devTokens), cfg.Token.Decimals)
	if err := deployDevToken(ctx, payer, cfg, cmp.Or(b.options.BalanceMinor, balance)); err != nil {
		return err
	}
	return b.renameToken(ctx)
}

// renameToken gives the test token the purse's symbol, which its constructor does not take.
func (b *devPurse) renameToken(ctx context.Context) error {
	token := b.cfg.Token
	// Solidity keeps a short string in one slot, with twice its length in the last byte.
	var word common.Hash
	word[common.HashLength-1] = byte(2 * copy(word[:], token.Symbol))
	return b.cheat().SetStorage(ctx, token.Address, common.Hash{common.HashLength - 1: devSymbolSlot}, word)
}
