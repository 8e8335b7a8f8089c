package engine

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	v1 "github.com/purserhq/purser/engine/internal/chain/v1"
	v2 "github.com/purserhq/purser/engine/internal/chain/v2"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/node"
)

// This file gives the core the real chains, signers and prices.

// network is the way to one chain, which its purses share.
type network struct {
	node     *node.Client
	follower *chain.Follower
	// inflows is a second client of the same URLs, for the logs that strangers can flood.
	inflows *node.Client
	// gasPrices is nil unless the config has a source of them.
	gasPrices chain.GasPrices
}

// configured is a purse of the config.
type configured struct {
	*config.Config
	prices *price.Oracle
	domain atomic.Pointer[TokenDomain]
}

// configOf returns the config's purse of a name, or nil.
func (e *Engine) configOf(purse string) *configured {
	if i := slices.IndexFunc(e.purses, func(p *configured) bool { return p.PurseName() == purse }); i >= 0 {
		return e.purses[i]
	}
	return nil
}

func (e *Engine) setups() (setups []money.Setup) {
	for _, p := range e.purses {
		setups = append(setups, setupOf(p.Config))
	}
	return setups
}

func setupOf(cfg *config.Config) money.Setup {
	setup := money.Setup{
		Name: cfg.PurseName(), Sender: money.Sender{ChainID: cfg.Chain.ID, Relayer: cfg.Relayer}, Account: cfg.Account.Address, Module: cfg.Module, Issuer: cfg.Issuer.Address,
		ModuleVersion: max(cfg.ModuleVersion, 1), MandateID: cfg.MandateID, Token: cfg.Token, Direct: money.ByOrder, Dev: cfg.Chain.Dev, Confirmations: cfg.Chain.Confirmations,
		MaxFeePerGasWei: cfg.Chain.MaxFeePerGasWei, StartBlock: cfg.Account.StartBlock,
	}
	setup.FormerRelayers = cfg.FormerRelayers
	for _, former := range cfg.FormerIssuers {
		setup.FormerIssuers = append(setup.FormerIssuers, former.Address)
	}
	if cfg.Bundler != nil {
		setup.Direct = money.ByOperation
	}
	return setup
}

// connect does not use the network. It leaves out a further purse that is not attached yet.
func (e *Engine) connect() error {
	e.networks = map[uint64]*network{}
	for _, name := range e.config.PurseNames() {
		cfg, err := e.config.Purse(name)
		if err != nil {
			return err
		}
		if name != config.MainPurse && (cfg.Module == common.Address{} || cfg.Account.Address == common.Address{}) {
			continue
		}
		n, err := e.networkOf(cfg.Chain)
		if err != nil {
			return err
		}
		prices, err := price.New(cfg.Prices, e.priceOptions(n, cfg.Chain))
		if err != nil {
			return err
		}
		e.purses = append(e.purses, &configured{Config: cfg, prices: prices})
	}
	return nil
}

func (e *Engine) networkOf(c config.Chain) (*network, error) {
	if n := e.networks[c.ID]; n != nil {
		return n, nil
	}
	client, err := node.Dial(c.RPC, node.Options{ChainID: c.ID, Clock: e.clock})
	if err != nil {
		return nil, err
	}
	n := &network{node: client, follower: &chain.Follower{
		Node: evm.Node{Client: client, OPStack: c.OPStack}, Clock: e.clock, Paced: c.Confirmations.Depth > 1 || c.Confirmations.Tag != "",
	}}
	e.networks[c.ID] = n
	if n.inflows, err = node.Dial(c.RPC, node.Options{ChainID: c.ID, Clock: e.clock}); err == nil && c.GasPrices != nil {
		n.gasPrices, err = newGasPrices(*c.GasPrices, e.priceOptions(n, c), e.options.Logger)
	}
	return n, err
}

func (n *network) close() {
	if n.node.Close(); n.inflows != nil {
		n.inflows.Close()
	}
}

// untilNextBlock is the shortest wait that is known, or zero.
func (e *Engine) untilNextBlock() (shortest time.Duration) {
	for _, n := range e.networks {
		if wait := n.follower.UntilDue(); wait > 0 && (shortest == 0 || wait < shortest) {
			shortest = wait
		}
	}
	return shortest
}

// forgetHeads makes the next reading of each chain ask its node.
func (e *Engine) forgetHeads() {
	for _, n := range e.networks {
		n.follower.Forget()
	}
}

// configFor is the config that says how a purse's account is spoken to. One that config.yaml
// no longer names signs no payments, so any on its chain will do, and best one with the same account.
func (e *Engine) configFor(s *money.Setup) (best *configured) {
	for _, p := range e.purses {
		switch sameAccount := p.Account.Address == s.Account; {
		case p.Chain.ID != s.ChainID:
		case p.PurseName() == s.Name:
			return p
		case best == nil || sameAccount:
			best = p
		}
	}
	return best
}

func (e *Engine) dial(setup *money.Setup) (screening, lanes chain.Chain, err error) {
	cfg, n := e.configFor(setup), e.networks[setup.ChainID]
	kind, err := account.Parse(cfg.Account.Kind)
	if err != nil {
		return screening, lanes, err
	}
	var entryPoints []common.Address
	if cfg.Bundler != nil {
		entryPoints = append(entryPoints, cfg.Bundler.EntryPoint)
	}
	signer, connect := evm.NewSigner(evm.NewModule(n.node, setup, kind, entryPoints...), e.keys), v1.Connect
	if setup.ModuleVersion == 2 {
		connect = v2.Connect
	}
	c := connect(signer)
	c.Inflows, c.GasPrices = evm.Inflows{Node: n.inflows, Setup: setup}, n.gasPrices
	if cfg.Bundler != nil {
		bundler, err := evm.DialBundler(cfg.Bundler, signer, e.clock)
		if err != nil {
			return screening, lanes, err
		}
		c.Bundler, e.bundlers = bundler, append(e.bundlers, bundler)
	}
	screening, lanes = n.follower.Shared(c)
	return screening, lanes, nil
}

func (e *Engine) priceOptions(n *network, c config.Chain) price.Options {
	o := price.Options{Chain: n.node, Clock: e.clock}
	if c.Dev {
		o.ChainNow = func(ctx context.Context) (time.Time, error) {
			head, err := n.node.Block(ctx, rpc.LatestBlockNumber)
			return time.Unix(int64(head.Time), 0), err
		}
	}
	return o
}

func (e *Engine) quote(ctx context.Context, purse string, p *policy.Policy) (*price.Quote, error) {
	if quoted := e.config.Prices.Currency; quoted != p.Currency {
		return nil, errorf(screen.ErrOtherCurrency, "the policy's limits are in %s, but config.yaml's prices are in %s", p.Currency, quoted)
	}
	quote, err := e.configOf(purse).prices.Quote(ctx)
	if err != nil {
		return nil, err
	}
	return &quote, nil
}
