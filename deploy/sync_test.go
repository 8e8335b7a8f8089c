package deploy_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

func TestSyncMakesTheSmallestChange(t *testing.T) {
	chain := testkit.StartAnvil(t)
	paymaster := testkit.RandomAddress()
	target, err := deploy.PaymentTarget(chain.DeployUSDC().Address, "pay(uint256,bool,address)", []string{"amount", "true", "payee"})
	testkit.Check(t, err)
	h := devhome.On(chain, policyOf("50", alice), deploy.DevOptions{Target: target, Paymaster: paymaster, GasBudgetWei: big.NewInt(9)})
	first := h.Mandate()
	inLine := func(when string) {
		t.Helper()
		before := h.Head().Number
		if plan := h.Sync(); len(plan.Calls) != 0 || plan.Applied || h.Head().Number.Cmp(before) != 0 {
			t.Fatalf("%s: %+v", when, plan)
		}
	}
	inLine("at first")
	h.Warp(100 * 24 * time.Hour)
	h.SetPrice("1.004")
	inLine("after time and a small price move")

	h.WritePolicy(policyOf("50", bob))
	if plan, m := h.Sync(), h.Mandate(); !plan.Applied || m.Epoch != first.Epoch || m.Lists(alice) || !m.Lists(bob) {
		t.Fatalf("after a payee edit: %+v", m)
	}
	inLine("after a payee edit")

	h.SetPrice("1.25")
	h.WritePolicy(policyOf("100", alice, bob))
	h.Sync()
	m := h.Mandate()
	if m.Epoch == first.Epoch || m.Terms.Ceiling.Int64() != 80_000_000 || len(m.Payees) != 2 || m.Terms.Paymaster != paymaster ||
		m.Terms.GasBudget.Int64() != 9 || m.Terms.Guardian != first.Terms.Guardian || m.Terms.Target.To != target.To || m.Terms.Target.Words[1][31] != 1 {
		t.Fatalf("after a new limit: %+v", m)
	}
	inLine("after a new limit")

	h.Warp(370 * 24 * time.Hour)
	h.Sync()
	if left := h.Mandate().ValidUntil().Sub(h.Now()); left < 364*24*time.Hour {
		t.Fatalf("an expired mandate was renewed for %s", left)
	}
}

func TestSyncRefusesWithTheCause(t *testing.T) {
	h := devhome.New(t, policyOf("50", alice))
	epoch := h.Mandate().Epoch
	refuses := func(cause string) {
		t.Helper()
		_, err := deploy.Sync(t.Context(), h.Dir)
		wantError(t, err, cause)
	}
	h.WritePolicy(policyOf("60", h.Account))
	refuses("the paying account")
	h.WritePolicy(policyOf("60", alice) + "currency: EUR\n")
	refuses("EUR")
	h.WritePolicy(policyOf("60", alice))
	h.SetPriceAt("1", h.Now().Add(-2*time.Hour))
	refuses("stale")
	h.SetPrice("1")
	h.Config.Token.Decimals = 18
	h.SaveConfig()
	refuses("18 decimals")
	h.Config.Token.Decimals = 6
	h.SaveConfig()
	h.Freeze()
	refuses("purser mandate thaw")
	if h.Mandate().Epoch != epoch {
		t.Fatal("a refused sync changed the mandate")
	}
	h.AsAccount(h.Module, module.Binding.PackEndMandate())
	refuses("purser attach")
}
