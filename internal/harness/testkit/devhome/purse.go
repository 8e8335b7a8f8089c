package devhome

import (
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
)

// AddPurse does what `purser purse add --dev` does, on chain, or on the main purse's if that is nil. It fills in the options'
// Home, Name and RPC, and reloads h.Config. The result is the same home as seen from the new purse: its chain, token,
// account, wallets and methods, such as Balance, Freeze and Sync, are that purse's, and its Config has no other purse.
func (h *Home) AddPurse(name string, chain *testkit.Chain, o deploy.DevPurseOptions) *Home {
	t := h.T()
	t.Helper()
	if o.Home, o.Name = h.Dir, name; chain == nil {
		chain = h.Chain
	}
	o.RPC = chain.URL
	added, err := deploy.AddDevPurse(h.Context(), o)
	testkit.Check(t, err)
	if added.ChainID != chain.ID {
		// The chain was given an id of its own.
		chain = testkit.Connect(t, chain.URL)
	}
	p := &Home{Chain: chain, Dir: h.Dir, Keystore: h.Keystore, Account: added.Account, Module: added.Module, Token: added.Token, PriceFeed: added.PriceFeed}
	p.Owner, p.Guardian = p.wallet(deploy.DevOwnerFile), p.wallet(deploy.DevGuardianFile)
	p.reload(name)
	h.reload(h.Config.PurseName())
	return p
}

// reload reads config.yaml again. The main purse keeps the whole of it.
func (h *Home) reload(purse string) {
	var err error
	if h.Config, err = config.Load(h.Dir); err == nil && purse != config.MainPurse {
		h.Config, err = h.Config.Purse(purse)
	}
	testkit.Check(h.T(), err)
}
