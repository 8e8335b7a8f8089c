package e2e

import (
	"testing"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

func TestAWalletThatInstallsNothingPaysByAllowance(t *testing.T) {
	t.Parallel()
	for name, makeWallet := range devhome.PlainWallets {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newDevHome(t, plainPolicy)
			owner := makeWallet(h.chain)
			h.chain.SendAs(h.setup.Account, h.setup.Token, module.TokenBinding.PackTransfer(owner.Address, h.chain.TokenBalance(h.setup.Token, h.setup.Account)))
			h.run("mandate", "uninstall").wantExit(0)
			plan := only[deploy.Plan](h.run("attach", "--account", owner.Address.Hex(), "--by-allowance", "--json").wantExit(0))
			devhome.Sign(t, owner, plan.Files)
			h.run("doctor").wantExit(0).wantText("pays by allowance", "x402 is off")

			h.openTask("t")
			h.feed(proposalJSON("t", market, "250000"), "pay", "-").wantExit(0)
			h.feed(proposalJSON("t", search, "100000"), "pay", "-").wantExit(0)
			owner.Run(module.CallTo(h.setup.Token, module.TokenBinding.PackTransfer(market, h.chain.TokenBalance(h.setup.Token, search))))
			h.run("freeze").wantExit(0)
			h.feed(proposalJSON("t", search, "70000"), "pay", "-").wantExit(3).wantText("frozen")
			h.wantBalance(search, 100_000)
			h.wantBalance(owner.Address, 1_000_000_000-450_000)
			h.wantBooks("350000")
		})
	}
}
