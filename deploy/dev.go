package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/bindings/devfeed"
	"github.com/purserhq/purser/bindings/devtoken"
	"github.com/purserhq/purser/bindings/refaccount"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/internal/wallet"
	"github.com/purserhq/purser/keys"
)

const (
	devSymbol   = "USDC_TESTNET"
	devDecimals = 6
	devTokens   = 1000
	devEther    = 100
)

// DevOptions says where InitDev works. The fields from Token on are for tests and replays.
type DevOptions struct {
	RPC, Home string
	// Policy is the content of a policy file. When it is nil, the home keeps the one it has, or gets an example.
	Policy []byte
	// Force moves the files of an existing home aside.
	Force bool
	// ModuleVersion is 1 or 2. Zero means 1.
	ModuleVersion uint8

	// Token is used in place of a new test token. The caller gives the account its balance.
	Token common.Address
	// Decimals and BalanceMinor replace the new token's 6 decimals and the account's 1,000 tokens.
	Decimals     *uint8
	BalanceMinor *big.Int
	// EntryPoint replaces the canonical address of version 0.7 as the one that the account trusts.
	EntryPoint common.Address
	// Target is a payment contract to pay through.
	Target *bindings.Target
	// Paymaster is the one that user operations may name.
	Paymaster common.Address
	// GasBudgetWei is what user operations may cost the account, which gets that much ETH.
	GasBudgetWei *big.Int
}

// Setup describes a new home. Only InitDev fills in the account and its owner.
type Setup struct {
	Home    string         `json:"home"`
	ChainID uint64         `json:"chainId"`
	Account common.Address `json:"account,omitzero"`
	Module  common.Address `json:"module"`
	// ModuleVersion is 1 or 2.
	ModuleVersion uint8          `json:"moduleVersion"`
	Token         common.Address `json:"token"`
	PriceFeed     common.Address `json:"priceFeed"`
	Issuer        common.Address `json:"issuer"`
	Relayer       common.Address `json:"relayer"`
	Guardian      common.Address `json:"guardian,omitzero"`
	Owner         common.Address `json:"owner,omitzero"`
	// MovedAside is the folder that holds the files of the home that was replaced.
	MovedAside string   `json:"movedAside,omitempty"`
	Warnings   []string `json:"warnings,omitempty"`
}

func (d *draft) setup(cfg *config.Config, aside string) *Setup {
	return &Setup{
		Home: d.dir, ChainID: cfg.Chain.ID, Account: cfg.Account.Address, Module: cfg.Module, Token: cfg.Token.Address,
		PriceFeed: cfg.Prices.Sources[0].Chainlink.Feed, Issuer: cfg.Issuer.Address, Relayer: cfg.Relayer,
		ModuleVersion: max(cfg.ModuleVersion, module.V1), Guardian: cfg.Guardian, MovedAside: aside, Warnings: d.warnings(),
	}
}

// InitDev deploys a token, a price feed, a funded account, the module and a mandate to anvil or the
// embedded chain, and writes a home that needs no passphrase. If the policy cannot become a mandate,
// nothing is deployed or written.
func InitDev(ctx context.Context, o DevOptions) (*Setup, error) {
	d, err := newDraft(o.Home, o.Policy, policy.Example())
	if err != nil {
		return nil, err
	}
	c, err := dial(ctx, literal.List(o.RPC), 0)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	if err := c.requireDev(ctx); err != nil {
		return nil, err
	}

	b := &devBuild{chain: c, options: o, draft: d, cfg: config.Default()}
	if err := b.plan(ctx); err != nil {
		return nil, err
	}
	if err := d.claim(ctx, c, o.Force); err != nil {
		return nil, err
	}
	for _, step := range []func(context.Context) error{b.makeKeys, b.deployContracts, b.setMandate} {
		if err := step(ctx); err != nil {
			return nil, fmt.Errorf("deploy to the dev chain: %w", err)
		}
	}
	aside, err := d.write(&b.cfg, b.store, "", map[string]*keys.Key{DevOwnerFile: b.owner, DevGuardianFile: b.guardian})
	if err != nil {
		return nil, fmt.Errorf("write the home: %w", err)
	}
	setup := d.setup(&b.cfg, aside)
	setup.Owner = b.owner.Address()
	return setup, nil
}

func (c chain) requireDev(ctx context.Context) error {
	dev, err := c.cheat().IsDev(ctx)
	if err == nil && !dev {
		return fmt.Errorf("chain %d is not a dev chain: --dev works only on anvil and `purser devnet`", c.id)
	}
	return err
}

// devQuote is what a new test feed says.
func devQuote() price.Quote { return price.Quote{Price: decimal.NewFromInt(1)} }

type devBuild struct {
	chain
	options DevOptions
	draft   *draft

	cfg             config.Config
	terms           bindings.Terms
	time            time.Time
	store           *keys.Keystore
	owner, guardian *keys.Key
}

// plan decides everything that can be wrong with the input.
func (b *devBuild) plan(ctx context.Context) (err error) {
	o, p, cfg := b.options, b.draft.policy, &b.cfg
	cfg.Chain.ID, cfg.Chain.RPC, cfg.Chain.Dev, cfg.Chain.Confirmations.Depth = b.id, literal.List(o.RPC), true, 1
	cfg.Prices.Currency, cfg.Prices.Peg = p.Currency, pegFor(p.Currency)
	cfg.Token = config.Token{Symbol: devSymbol, Decimals: *cmp.Or(o.Decimals, new(uint8(devDecimals)))}
	if o.Token != (common.Address{}) {
		if cfg.Token, err = b.readToken(ctx, o.Token); err != nil {
			return err
		}
	}
	if err := useVersion(cfg, o.ModuleVersion); err != nil {
		return err
	}
	now, err := b.now(ctx)
	if err != nil {
		return err
	}
	if _, err := mandate.Payees(p, common.Address{}, cfg.Module, o.Token, now); err != nil {
		return err
	}
	b.time = now
	b.terms = bindings.Terms{Paymaster: o.Paymaster}
	if b.terms.GasBudget, err = gasBudgetFor(cfg.ModuleVersion, cmp.Or(o.GasBudgetWei, new(big.Int))); err != nil {
		return err
	}
	b.terms, err = mandate.Derive(b.terms, p, config.MainPurse, devQuote(), cfg.Token.Decimals, now)
	return err
}

// makeKeys uses no well-known key, so that any number of homes can share a chain.
func (b *devBuild) makeKeys(ctx context.Context) error {
	var errs [3]error
	b.store, errs[0] = keys.NewKeystore(true)
	b.owner, errs[1] = keys.Generate()
	b.guardian, errs[2] = keys.Generate()
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	b.cfg.Issuer.Address, b.cfg.Relayer, b.cfg.Guardian = b.store.Issuer.Address(), b.store.Relayer.Address(), b.guardian.Address()
	return b.fund(ctx, b.owner.Address(), b.cfg.Guardian, b.cfg.Relayer)
}

func (c chain) fund(ctx context.Context, addresses ...common.Address) error {
	for _, address := range addresses {
		if err := c.cheat().SetBalance(ctx, address, new(big.Int).Mul(big.NewInt(devEther), big.NewInt(params.Ether))); err != nil {
			return err
		}
	}
	return nil
}

func (b *devBuild) deployContracts(ctx context.Context) (err error) {
	o, cfg, owner := b.options, &b.cfg, b.wallet(b.owner)
	if cfg.Module, err = b.ensureDevModule(ctx, buildOf(cfg.ModuleVersion), b.owner); err != nil {
		return err
	}
	if cfg.Prices.Sources, err = deployDevFeed(ctx, owner); err != nil {
		return err
	}
	if cfg.Account, err = deployDevAccount(ctx, owner, owner.Address(), cmp.Or(o.EntryPoint, userop.AddressV07)); err != nil {
		return err
	}
	if o.GasBudgetWei != nil {
		if err := b.cheat().SetBalance(ctx, cfg.Account.Address, o.GasBudgetWei); err != nil {
			return err
		}
	}
	if o.Token != (common.Address{}) {
		return nil
	}
	return deployDevToken(ctx, owner, cfg, cmp.Or(o.BalanceMinor, decimal.New(devTokens, int32(cfg.Token.Decimals)).BigInt()))
}

func deployDevFeed(ctx context.Context, payer wallet.Wallet) ([]config.PriceSource, error) {
	feed, err := payer.Deploy(ctx, common.FromHex(devfeed.DevPriceFeedMetaData.Bin))
	return []config.PriceSource{{Chainlink: &config.Chainlink{Feed: feed, Heartbeat: time.Hour}}}, err
}

func deployDevAccount(ctx context.Context, payer wallet.Wallet, owner, entryPoint common.Address) (config.Account, error) {
	args := module.AccountBinding.PackConstructor(owner, entryPoint)
	created, err := payer.Send(ctx, wallet.Tx{Data: slices.Concat(common.FromHex(refaccount.ReferenceAccountMetaData.Bin), args)})
	if err != nil {
		return config.Account{}, err
	}
	return config.Account{Address: created.ContractAddress, Kind: string(account.OpenZeppelin), StartBlock: created.BlockNumber.Uint64()}, nil
}

// deployDevToken deploys cfg's token, and gives cfg's account a balance of it.
func deployDevToken(ctx context.Context, payer wallet.Wallet, cfg *config.Config, balanceMinor *big.Int) (err error) {
	code := slices.Concat(common.FromHex(devtoken.DevTokenMetaData.Bin), module.TokenBinding.PackConstructor(cfg.Token.Decimals))
	if cfg.Token.Address, err = payer.Deploy(ctx, code); err != nil {
		return err
	}
	_, err = payer.Call(ctx, cfg.Token.Address, module.TokenBinding.PackMint(cfg.Account.Address, balanceMinor))
	return err
}

func (b *devBuild) setMandate(ctx context.Context) error {
	cfg, terms := &b.cfg, b.terms
	terms.Issuer, terms.Guardian, terms.Token = cfg.Issuer.Address, cfg.Guardian, cfg.Token.Address
	terms.Target = *cmp.Or(b.options.Target, new(module.TransferTarget(terms.Token)))
	payees, err := mandate.Payees(b.draft.policy, cfg.Account.Address, cfg.Module, terms.Token, b.time)
	if err != nil {
		return err
	}
	steps, err := account.Account{Node: b, Address: cfg.Account.Address, Kind: account.OpenZeppelin}.Install(ctx, cfg.Module)
	if err != nil {
		return err
	}
	m := module.Mandate{MandateView: bindings.MandateView{Terms: terms, Payees: payees}, Module: cfg.Module, Version: cfg.ModuleVersion}
	m.OpenAllowance = mandate.OpenAllowance(b.draft.policy, config.MainPurse, m.Version, devQuote(), cfg.Token.Decimals)
	steps = append(steps, mandateSteps(m, false)...)
	_, err = b.execute(ctx, b.owner, cfg.Account.Address, steps)
	return err
}

// ensureDevModule returns the module's address: the usual one, or any on a chain without the deterministic deployer.
func (c chain) ensureDevModule(ctx context.Context, b build, payer *keys.Key) (common.Address, error) {
	_, err := c.ensureModule(ctx, b, payer)
	if errors.Is(err, errNoDeployer) {
		return c.wallet(payer).Deploy(ctx, b.code)
	}
	return b.address(), err
}

// pegFor keeps a dollar stablecoin that is quoted below a dollar from stretching a budget.
func pegFor(currency string) decimal.Decimal {
	if currency == "USD" {
		return decimal.NewFromInt(1)
	}
	return decimal.Decimal{}
}

func (c chain) readToken(ctx context.Context, address common.Address) (token config.Token, err error) {
	token.Address = address
	if token.Decimals, err = (module.Token{Chain: c, Address: address}).Decimals(ctx); err == nil {
		token.Symbol, err = module.Call(ctx, c, address, module.TokenBinding.PackSymbol(), nil, module.TokenBinding.UnpackSymbol)
	}
	if err != nil {
		return token, fmt.Errorf("read token %s: %w", address, err)
	}
	return token, nil
}
