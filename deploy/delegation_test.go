package deploy_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

// delegatedRig is a home on a key that delegates to an ERC-7579 account, and sends the owner's calls one by one.
func delegatedRig(t *testing.T, version uint8) (r *rig, key testkit.KeyAccount, delegate common.Address) {
	chain := testkit.StartAnvil(t, testkit.LargeContracts())
	key, delegate = chain.NewKeyAccount(), chain.DeployDelegate()
	key.DelegateTo(delegate)
	return rigOn(t, chain, key.As(account.OpenZeppelin), version, withGasBudget), key, delegate
}

// wantAccountCheck looks for words in what doctor says of the account, remedies included.
func wantAccountCheck(t *testing.T, report *deploy.Report, words ...string) {
	t.Helper()
	var said []string
	for _, check := range report.Checks {
		if check.Name == "account" {
			said = append(said, check.Status, check.Detail, check.Remedy)
		}
	}
	wantError(t, errors.New(strings.Join(said, " ")), words...)
}

func TestLifeOnADelegatedKey(t *testing.T) {
	t.Parallel()
	r, _, _ := delegatedRig(t, module.V2)
	r.live()
}

func TestADelegatedKeyIsOutsideItsOwnMandate(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	r, key, delegate := delegatedRig(t, module.V2)
	wantAccountCheck(t, wantFindings(t, r.Dir), delegate.Hex(), "does not limit the address's own key")

	// The key can also send the calls as one batch.
	plan, err := deploy.Attach(ctx, r.Dir, deploy.MandateOptions{})
	testkit.Check(t, err)
	wantWords(t, plan, delegate.Hex(), "not that key", "does not end the mandate")
	testkit.Check(t, errOf(key.Call(ctx, r.Account, plan.UserOpCallData)))
	if epochs := r.Mandate().EpochNumber; epochs != 2 || !plan.OneByOne {
		t.Fatalf("epoch %d, after the plan %+v", epochs, plan)
	}

	testkit.Check(t, errOf(deploy.Freeze(ctx, deploy.FreezeOptions{RPC: r.URL, Guardian: r.Guardian.Key.(*keys.Key)})))
	r.owner.Run(module.CallTo(r.Token, module.TokenBinding.PackTransfer(bob, r.Balance(r.Account))))
	if got := r.Balance(bob).Int64(); got != 1_000_000_000 {
		t.Fatalf("the key moved %d to a payee that a frozen mandate does not list", got)
	}

	// So the engine's own keys can be no account.
	fresh := homeBeside(r.Home, r.Token)
	r.RPC("anvil_setCode", fresh.Config.Relayer, "0xef0100"+delegate.Hex()[2:])
	wantError(t, errOf(deploy.Attach(ctx, fresh.Dir, deploy.MandateOptions{Account: fresh.Config.Relayer})), "engine's own keys")
}

func TestTheOwnerChangesOrClearsTheDelegation(t *testing.T) {
	for _, version := range []uint8{module.V1, module.V2} {
		t.Run(fmt.Sprint("v", version), func(t *testing.T) {
			t.Parallel()
			ctx := t.Context()
			r, key, delegate := delegatedRig(t, version)
			s, simple := r.session(r.Keystore.Issuer, 100), r.DeploySimpleDelegate()
			for code, words := range map[common.Address]string{{}: "has been cleared", simple: "is now to " + simple.Hex()} {
				key.DelegateTo(code)
				wantRevert(t, r.direct(s, alice, 1), "")
				wantRevert(t, r.operation(s, alice, 1), "")
				wantAccountCheck(t, wantFindings(t, r.Dir, "account"), "problem", words, "has not ended")
				wantError(t, errOf(deploy.Renew(ctx, r.Dir, deploy.MandateOptions{})), "EIP-7702", "--by-allowance")

				// The same session key works again, with all of its cap.
				key.DelegateTo(delegate)
				r.paysBothWays(s, alice)
			}
			r.refusesBothWays(s, alice, 41, "CapExceeded")

			// Another kind of account has no module until it is attached, which voids the session key.
			key.DelegateTo(r.DeployKernelCode())
			r.owner = key.As(account.Kernel)
			wantRevert(t, r.direct(s, alice, 1), "")
			wantAccountCheck(t, wantFindings(t, r.Dir, "account", "account"), "is a kernel account", "run `purser attach`")
			r.sign(deploy.Attach(ctx, r.Dir, deploy.MandateOptions{}))
			wantRevert(t, r.direct(s, alice, 1), "KeyVoid")
			s = r.session(r.Keystore.Issuer, 100)
			r.paysBothWays(s, alice)
			wantFindings(t, r.Dir)

			// With no delegation, the guardian can still freeze and the key can still end the mandate, for good.
			key.DelegateTo(common.Address{})
			r.owner = key.As(account.Allowance)
			testkit.Check(t, errOf(deploy.Freeze(ctx, deploy.FreezeOptions{RPC: r.URL, Guardian: r.Guardian.Key.(*keys.Key)})))
			wantRevert(t, r.direct(s, alice, 1), "MandateFrozen")
			r.sign(deploy.Uninstall(ctx, deploy.UninstallOptions{Home: r.Dir}))
			key.DelegateTo(delegate)
			wantRevert(t, r.direct(s, alice, 1), "NoMandate")
			if paid, left := r.Balance(alice).Int64(), r.Balance(r.Account).Int64(); paid != 90 || left != 1_000_000_000-90 {
				t.Fatalf("the payee has %d, and the account %d", paid, left)
			}
		})
	}
}

func TestAnAllowanceOutlastsAnyDelegation(t *testing.T) {
	t.Parallel()
	r, key, delegate := delegatedRig(t, module.V2)
	key.DelegateTo(common.Address{})
	r.owner = key.As(account.Allowance)
	r.sign(deploy.Attach(t.Context(), r.Dir, deploy.MandateOptions{ByAllowance: true, GasBudgetWei: common.Big0}))
	s := r.session(r.Keystore.Issuer, 100)
	for _, code := range []common.Address{r.DeploySimpleDelegate(), {}, delegate} {
		key.DelegateTo(code)
		testkit.Check(t, r.direct(s, alice, 10))
		wantFindings(t, r.Dir)
	}

	// The module was installed under this delegate, and goes too.
	r.sign(deploy.Uninstall(t.Context(), deploy.UninstallOptions{Home: r.Dir}))
	wantRevert(t, r.direct(s, alice, 10), "NoMandate")
	missing, err := account.Account{Node: r.Client, Address: r.Account}.Install(t.Context(), r.Module)
	if paid := r.Balance(alice).Int64(); paid != 30 || approved(r.Home, r.Module) != 0 || len(missing) != 2 || err != nil {
		t.Fatalf("the payee has %d, with %d approved; to install: %v, %v", paid, approved(r.Home, r.Module), missing, err)
	}
}
