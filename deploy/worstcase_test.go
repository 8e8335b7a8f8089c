package deploy_test

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

func TestTheWorstCaseLeavesNothingOut(t *testing.T) {
	h := devhome.On(testkit.StartAnvil(t), policyOf("50", alice), deploy.DevOptions{GasBudgetWei: testkit.Ether(2)})
	h.SetBalance(h.Config.Relayer, new(big.Int).Add(testkit.Ether(3), common.Big1))
	for _, paymaster := range []common.Address{bob, {}} {
		unbounded := paymaster == bob
		plan, err := deploy.Renew(t.Context(), h.Dir, deploy.MandateOptions{Paymaster: &paymaster})
		testkit.Check(t, err)
		report, err := deploy.Doctor(t.Context(), h.Dir)
		testkit.Check(t, err)
		check := report.Checks[slices.IndexFunc(report.Checks, func(c deploy.Check) bool { return c.Name == "worstCase" })]

		for _, words := range []string{strings.Join(plan.Summary, "\n"), check.Detail} {
			wantError(t, errors.New(words), "102.430556", "2 ETH", "relayer", "3.000001 ETH", "new mandate starts with a full ceiling")
			if strings.Contains(words, "unbounded") != unbounded {
				t.Errorf("with paymaster %s: %s", paymaster, words)
			}
		}
		if report.WorstCaseUnbounded != unbounded || report.WorstCaseWei != "5000000000000000001" ||
			(check.Status == deploy.StatusWarning) != unbounded || !report.Healthy {
			t.Errorf("with paymaster %s: %+v", paymaster, report)
		}
	}
}
