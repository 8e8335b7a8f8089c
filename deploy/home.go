package deploy

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

var errNoAccount = errors.New("this home has no account yet: run `purser attach --account ADDRESS`")

var errOtherRoute = mandate.Finding{
	Detail: "the mandate and `account.kind` in " + config.FileName + " disagree on whether to pay by allowance",
	Remedy: "run `purser attach`, and have the owner sign its calls",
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

func (h *home) keyPath(file string) string { return filepath.Join(h.dir, config.KeystoreDir, file) }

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

const resetAdvice = "the dev chain was reset since this home was made, and its account is gone: run `purser init --dev --force`"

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
