// Package devhome gives a test what `purser init --dev` gives an operator, and the keys to meddle with it.
package devhome

import (
	"math/big"
	"os"
	"path/filepath"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/bindings/devfeed"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/internal/wallet"
	"github.com/purserhq/purser/keys"
)

const feedDecimals = 8

// Home is a dev home and its chain.
type Home struct {
	*testkit.Chain
	Dir      string
	Config   *config.Config
	Keystore *keys.Keystore
	// Owner and Guardian have ETH.
	Owner, Guardian wallet.Wallet

	Account, Module, Token, PriceFeed common.Address
}

// New starts anvil and makes a home on it. An empty policy means the example.
func New(t testkit.T, policyYAML string) *Home {
	t.Helper()
	return On(testkit.StartAnvil(t), policyYAML, deploy.DevOptions{})
}

// On makes a home on a running chain. It fills in the options' RPC, Home and Policy.
func On(chain *testkit.Chain, policyYAML string, o deploy.DevOptions) *Home {
	t := chain.T()
	t.Helper()
	o.RPC, o.Home = chain.URL, t.TempDir()
	if policyYAML != "" {
		o.Policy = []byte(policyYAML)
	}
	setup, err := deploy.InitDev(chain.Context(), o)
	testkit.Check(t, err)

	h := &Home{Chain: chain, Dir: o.Home, Account: setup.Account, Module: setup.Module, Token: setup.Token, PriceFeed: setup.PriceFeed}
	h.Config, err = config.Load(h.Dir)
	testkit.Check(t, err)
	h.Keystore, err = keys.Open(filepath.Join(h.Dir, config.KeystoreDir), nil)
	testkit.Check(t, err)
	h.Owner, h.Guardian = h.wallet(deploy.DevOwnerFile), h.wallet(deploy.DevGuardianFile)
	return h
}

func (h *Home) wallet(file string) wallet.Wallet {
	key, err := keys.OpenKey(filepath.Join(h.Dir, config.KeystoreDir, file), nil)
	testkit.Check(h.T(), err)
	return wallet.Wallet{Node: h.Client, Key: key}
}

// Balance is holder's balance of the token, in minor units.
func (h *Home) Balance(holder common.Address) *big.Int { return h.TokenBalance(h.Token, holder) }

// Reader reads the account's state in the module.
func (h *Home) Reader() module.Reader {
	return module.Reader{Chain: h.Client, Module: h.Module, Account: h.Account, Version: h.Config.ModuleVersion, ID: h.Config.MandateID}
}

// Mandate reads the account's mandate.
func (h *Home) Mandate() module.Mandate {
	h.T().Helper()
	m, err := h.Reader().Mandate(h.Context(), nil)
	testkit.Check(h.T(), err)
	return m
}

// SetPrice sets the feed to a price such as "1.02", always fresh.
func (h *Home) SetPrice(price string) { h.SetPriceAt(price, time.Unix(0, 0)) }

// SetPriceAt sets the feed to a price that was last updated at a time. Its heartbeat is an hour.
func (h *Home) SetPriceAt(price string, updatedAt time.Time) {
	h.T().Helper()
	answer := decimal.RequireFromString(price).Shift(feedDecimals).BigInt()
	h.Send(h.PriceFeed, devfeed.NewDevPriceFeed().PackSet(answer, big.NewInt(updatedAt.Unix())))
}

// AsAccount has the owner make the account call a contract, and needs that to succeed.
func (h *Home) AsAccount(to common.Address, data []byte) *types.Receipt {
	h.T().Helper()
	receipt, err := h.Owner.Call(h.Context(), h.Account, userop.Execute([]module.Execution{module.CallTo(to, data)}))
	testkit.Check(h.T(), err)
	return receipt
}

// Freeze freezes the mandate as the guardian.
func (h *Home) Freeze() {
	h.T().Helper()
	_, err := h.Guardian.Call(h.Context(), h.Module, h.pick(module.Binding.PackFreeze(h.Account), modulev2.Binding.PackFreeze(h.Account, h.Config.MandateID)))
	testkit.Check(h.T(), err)
}

// EndMandate ends the mandate as the owner.
func (h *Home) EndMandate() {
	h.T().Helper()
	h.AsAccount(h.Module, h.pick(module.Binding.PackEndMandate(), modulev2.Binding.PackEndMandate(h.Config.MandateID)))
}

// pick returns the call for the home's version of the module.
func (h *Home) pick(v1, v2 []byte) []byte {
	if h.Config.ModuleVersion == module.V2 {
		return v2
	}
	return v1
}

// WritePolicy replaces policy.yaml, and leaves the mandate alone.
func (h *Home) WritePolicy(policyYAML string) {
	testkit.Check(h.T(), os.WriteFile(filepath.Join(h.Dir, config.PolicyFileName), []byte(policyYAML), 0o600))
}

// SaveConfig writes Config, with whatever the test changed, to config.yaml.
func (h *Home) SaveConfig() {
	whole := h.Config
	if name := h.Config.PurseName(); name != config.MainPurse {
		var err error
		whole, err = config.Read(h.Dir)
		testkit.Check(h.T(), err)
		// Purses on one chain cannot describe it differently, so this one's description is for all.
		if whole.Chain.ID == h.Config.Chain.ID {
			whole.Chain = h.Config.Chain
		}
		for _, other := range whole.Purses {
			if other.Chain != nil && other.Chain.ID == h.Config.Chain.ID {
				*other.Chain = h.Config.Chain
			}
		}
		testkit.Check(h.T(), whole.SetPurse(name, h.Config))
	}
	testkit.Check(h.T(), os.WriteFile(filepath.Join(h.Dir, config.FileName), whole.Marshal(), 0o600))
}

// Sync brings the mandate in line with policy.yaml.
func (h *Home) Sync() *deploy.Plan {
	h.T().Helper()
	plan, err := deploy.SyncPurse(h.Context(), h.Dir, h.Config.PurseName())
	testkit.Check(h.T(), err)
	return plan
}
