// Package deploy sets Purser up on a chain and looks after the mandate: it makes homes, deploys the module,
// writes the calls that an account's owner signs, freezes, and checks health. It never sees an owner's key,
// except for the throwaway one that InitDev makes.
package deploy

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"path/filepath"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/cheat"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/wallet"
	"github.com/purserhq/purser/keys"
)

// The keys that InitDev leaves in a home's keystore folder, and that a real home never holds.
const (
	DevOwnerFile    = "owner.json"
	DevGuardianFile = "guardian.json"
)

const resetAdvice = "the dev chain was reset since this home was made, and its account is gone: run `purser init --dev --force`"

var errNoAccount = errors.New("this home has no account yet: run `purser attach --account ADDRESS`")

var errOtherRoute = mandate.Finding{
	Detail: "the mandate and `account.kind` in " + config.FileName + " disagree on whether to pay by allowance",
	Remedy: "run `purser attach`, and have the owner sign its calls",
}

// chain is a connection whose chain id is known.
type chain struct {
	*node.Client
	id uint64
}

// splitURLs reads a list in the form of PURSER_RPC.
func splitURLs(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
}

// dial connects to urls, and checks their chain id unless id is zero.
func dial(ctx context.Context, urls []string, id uint64) (chain, error) {
	if len(urls) == 0 {
		return chain{}, fmt.Errorf("an RPC URL is required: give --rpc or set %s", config.EnvRPC)
	}
	client, err := node.Dial(urls, node.Options{ChainID: id})
	if err != nil {
		return chain{}, err
	}
	actual, err := client.ChainID(ctx)
	if err != nil {
		client.Close()
		return chain{}, fmt.Errorf("reach the chain: %w", err)
	}
	if id == 0 && len(urls) > 1 {
		// From here on, a failover must not reach another chain.
		client.Close()
		if client, err = node.Dial(urls, node.Options{ChainID: actual.Uint64()}); err != nil {
			return chain{}, err
		}
	}
	return chain{client, actual.Uint64()}, nil
}

// PendingNonceAt makes do with the newest block where the node builds no pending one.
func (c chain) PendingNonceAt(ctx context.Context, account common.Address) (uint64, error) {
	nonce, err := c.Client.PendingNonceAt(ctx, account)
	if _, refused := errors.AsType[rpc.Error](err); refused {
		return c.NonceAt(ctx, account, nil)
	}
	return nonce, err
}

// SendTransaction takes "already known" as success, since the client may have sent it twice.
func (c chain) SendTransaction(ctx context.Context, tx *types.Transaction) error {
	err := c.Client.SendTransaction(ctx, tx)
	switch node.ClassifySend(err) {
	case node.SendAccepted:
		return nil
	case node.SendNonceUsed:
		if receipt, _ := c.Receipt(ctx, tx.Hash()); receipt != nil {
			return nil
		}
	}
	return err
}

func (c chain) wallet(key *keys.Key) wallet.Wallet { return wallet.Wallet{Node: c, Key: key} }
func (c chain) cheat() cheat.Client                { return cheat.Client{RPC: c.Client.Client.Client()} }

func (c chain) hasCode(ctx context.Context, address common.Address) (bool, error) {
	code, err := c.CodeAt(ctx, address, nil)
	return len(code) > 0, err
}

// now is the chain's time. An idle anvil's newest block is old, so the pending one counts if it is later.
func (c chain) now(ctx context.Context) (time.Time, error) {
	block, err := c.Block(ctx, rpc.LatestBlockNumber)
	if err != nil {
		return time.Time{}, fmt.Errorf("read the newest block: %w", err)
	}
	if pending, err := c.HeaderByNumber(ctx, big.NewInt(int64(rpc.PendingBlockNumber))); err == nil {
		block.Time = max(block.Time, pending.Time)
	}
	return time.Unix(int64(block.Time), 0).UTC(), nil
}

// requireGas refuses early, and by name, a sender that has no ETH.
func (c chain) requireGas(ctx context.Context, role string, sender common.Address) error {
	balance, err := c.BalanceAt(ctx, sender, nil)
	if err == nil && balance.Sign() == 0 {
		return fmt.Errorf("the %s %s has no ETH for gas on chain %d: send it some", role, sender, c.id)
	}
	return err
}

// home is one purse of a home, and that purse's chain.
type home struct {
	chain
	dir string
	// cfg describes the purse as if it were the only one.
	cfg *config.Config
	// siblings are the home's other purses, in the same form.
	siblings []*config.Config
	// adding is set while the purse is not in config.yaml yet.
	adding bool
	policy *policy.Policy
}

// loadPurse reads a purse's configuration, and does not connect. An empty name means the main purse.
func loadPurse(dir, purse string) (*home, error) {
	whole, err := config.Load(dir)
	if err != nil {
		return nil, err
	}
	cfg, err := whole.Purse(purse)
	if err != nil {
		return nil, err
	}
	return &home{dir: dir, cfg: cfg, siblings: siblingsOf(whole, cfg.PurseName())}, nil
}

func loadPolicy(dir string) (*policy.Policy, error) {
	return policy.Load(filepath.Join(dir, config.PolicyFileName))
}

func openHome(ctx context.Context, dir, purse string) (*home, error) {
	h, err := openChain(ctx, dir, purse)
	if err != nil {
		return nil, err
	}
	if h.policy, err = loadPolicy(dir); err != nil {
		h.Close()
		return nil, err
	}
	return h, nil
}

// openChain opens a purse without the policy, and moves it to version 2 if its upgrade has been signed.
func openChain(ctx context.Context, dir, purse string) (*home, error) {
	h, err := loadPurse(dir, purse)
	if err != nil {
		return nil, err
	}
	if h.chain, err = dial(ctx, h.cfg.Chain.RPC, h.cfg.Chain.ID); err != nil {
		return nil, err
	}
	if h.wasReset(ctx, h.cfg) {
		err = resetError(h.cfg)
	} else {
		_, err = h.finishUpgrade(ctx)
	}
	if err != nil {
		h.Close()
		return nil, err
	}
	return h, nil
}

func resetError(cfg *config.Config) error {
	if name := cfg.PurseName(); name != config.MainPurse {
		return fmt.Errorf("dev chain %d was reset since the purse %s was added, and its account is gone: "+
			"remove the purse from %s and add it again, or start over with `purser init --dev --force`", cfg.Chain.ID, name, config.FileName)
	}
	return errors.New(resetAdvice)
}

func (c chain) wasReset(ctx context.Context, cfg *config.Config) bool {
	if !cfg.Chain.Dev {
		return false
	}
	witness := cfg.Account.Address
	if cfg.Account.Kind == string(account.Allowance) || witness == (common.Address{}) && cfg.PurseName() != config.MainPurse {
		// A plain key never has code.
		witness = cfg.Token.Address
	}
	if exists, err := c.hasCode(ctx, witness); err != nil || exists {
		return false
	}
	// A key that has cleared its EIP-7702 delegation has no code either, but has used its nonce.
	nonce, err := c.NonceAt(ctx, witness, nil)
	return err == nil && nonce == 0
}

func (h *home) keyPath(file string) string { return filepath.Join(h.dir, config.KeystoreDir, file) }

// reader reads the mandate that cfg names, on account.
func (c chain) reader(cfg *config.Config, account common.Address) module.Reader {
	return module.Reader{Chain: c, Module: cfg.Module, Version: cfg.ModuleVersion, ID: cfg.MandateID, Account: account}
}

func (h *home) mandateOf(ctx context.Context, account common.Address) (module.Mandate, error) {
	m, err := h.reader(h.cfg, account).Mandate(ctx, nil)
	if errors.Is(err, module.ErrNoCode) {
		err = fmt.Errorf("the module is not at %s on this chain: run `purser deploy`", h.cfg.Module)
	}
	return m, err
}

func (h *home) quote(ctx context.Context) (price.Quote, error) {
	if h.cfg.Prices.Currency != h.policy.Currency {
		return price.Quote{}, fmt.Errorf("the policy is in %s and the price sources quote in %s", h.policy.Currency, h.cfg.Prices.Currency)
	}
	options := price.Options{Chain: h}
	if h.cfg.Chain.Dev {
		options.ChainNow = h.now
	}
	oracle, err := price.New(h.cfg.Prices, options)
	if err != nil {
		return price.Quote{}, err
	}
	return oracle.Quote(ctx)
}
