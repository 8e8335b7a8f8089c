package engine

import (
	"context"
	"fmt"
	"path/filepath"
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
	"github.com/purserhq/purser/keys"
)

// This file gives the core the real chain, signers and prices.

func setupOf(cfg *config.Config) money.Setup {
	setup := money.Setup{
		Name: "main", Sender: money.Sender{ChainID: cfg.Chain.ID, Relayer: cfg.Relayer}, Account: cfg.Account.Address, Module: cfg.Module, Issuer: cfg.Issuer.Address,
		ModuleVersion: max(cfg.ModuleVersion, 1), MandateID: cfg.MandateID, Token: cfg.Token, Direct: money.ByOrder, Dev: cfg.Chain.Dev, Confirmations: cfg.Chain.Confirmations,
		MaxFeePerGasWei: cfg.Chain.MaxFeePerGasWei, StartBlock: cfg.Account.StartBlock,
	}
	if cfg.Bundler != nil {
		setup.Direct = money.ByOperation
	}
	return setup
}

// connect does not use the network.
func (e *Engine) connect() (err error) {
	c := e.config.Chain
	if e.node, err = node.Dial(c.RPC, node.Options{ChainID: c.ID, Clock: e.clock}); err != nil {
		return err
	}
	e.follower = &chain.Follower{
		Node: evm.Node{Client: e.node, OPStack: c.OPStack}, Clock: e.clock, Paced: c.Confirmations.Depth > 1 || c.Confirmations.Tag != "",
	}
	e.prices, err = price.New(e.config.Prices, e.priceOptions())
	return err
}

func (e *Engine) dial(setup *money.Setup) (screening, lanes chain.Chain, err error) {
	kind, err := account.Parse(e.config.Account.Kind)
	if err != nil {
		return screening, lanes, err
	}
	var entryPoints []common.Address
	if e.config.Bundler != nil {
		entryPoints = append(entryPoints, e.config.Bundler.EntryPoint)
	}
	signer, connect := evm.NewSigner(evm.NewModule(e.node, setup, kind, entryPoints...), e.unlock), v1.Connect
	if setup.ModuleVersion == 2 {
		connect = v2.Connect
	}
	c := connect(signer)
	if e.config.Bundler != nil {
		bundler, err := evm.DialBundler(e.config.Bundler, signer, e.clock)
		if err != nil {
			return screening, lanes, err
		}
		c.Bundler, e.bundlers = bundler, append(e.bundlers, bundler)
	}
	screening, lanes = e.follower.Shared(c)
	return screening, lanes, nil
}

func (e *Engine) unlock() (evm.Keys, error) {
	e.unlocking.Lock()
	defer e.unlocking.Unlock()
	if e.signers.Keystore != nil {
		return e.signers, nil
	}
	keystore, err := keys.Open(filepath.Join(e.home, config.KeystoreDir), e.options.Passphrase)
	if err != nil {
		return evm.Keys{}, err
	}
	if got := keystore.Relayer.Address(); got != e.config.Relayer {
		return evm.Keys{}, fmt.Errorf("the keystore's relayer is %s, but config.yaml names %s", got, e.config.Relayer)
	}
	issuer, err := e.issuer(keystore)
	if err != nil {
		return evm.Keys{}, err
	}
	e.signers = evm.Keys{Keystore: keystore, Issuer: issuer}
	return e.signers, nil
}

func (e *Engine) issuer(keystore *keys.Keystore) (keys.Issuer, error) {
	want := e.config.Issuer
	if want.RemoteSigner != "" {
		return keys.NewRemoteIssuer(want.RemoteSigner, want.Address, keys.WithClock(e.clock))
	}
	if keystore.Issuer == nil || keystore.Issuer.Address() != want.Address {
		return nil, fmt.Errorf("config.yaml names the issuer %s, which is not in the keystore", want.Address)
	}
	return keystore.Issuer, nil
}

func (e *Engine) priceOptions() price.Options {
	o := price.Options{Chain: e.node, Clock: e.clock}
	if e.config.Chain.Dev {
		o.ChainNow = func(ctx context.Context) (time.Time, error) {
			head, err := e.node.Block(ctx, rpc.LatestBlockNumber)
			return time.Unix(int64(head.Time), 0), err
		}
	}
	return o
}

func (e *Engine) quote(ctx context.Context, p *policy.Policy) (*price.Quote, error) {
	if quoted := e.config.Prices.Currency; quoted != p.Currency {
		return nil, errorf(screen.ErrOtherCurrency, "the policy's limits are in %s, but config.yaml's prices are in %s", p.Currency, quoted)
	}
	quote, err := e.prices.Quote(ctx)
	if err != nil {
		return nil, err
	}
	return &quote, nil
}
