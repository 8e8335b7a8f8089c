package deploy_test

import (
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/keys"
)

func wantRevert(t *testing.T, err error, name string) {
	t.Helper()
	if revert, ok := errors.AsType[module.Revert](err); !ok || name != "" && revert.Name != name {
		t.Fatalf("error %v, want the revert %s", err, name)
	}
}

func errOf[T any](_ T, err error) error { return err }

// rig is a home on a real account, with real USDC and the real EntryPoint.
type rig struct {
	*devhome.Home
	t          *testing.T
	owner      testkit.SmartAccount
	entryPoint testkit.EntryPoint
	raw        bypass.Client
}

// onEveryAccount runs test for each kind of account, on each version of the module.
func onEveryAccount(t *testing.T, test func(t *testing.T, kind account.Kind, version uint8)) {
	for _, version := range []uint8{module.V1, module.V2} {
		for _, kind := range account.Kinds {
			t.Run(fmt.Sprintf("v%d/%s", version, kind), func(t *testing.T) {
				t.Parallel()
				test(t, kind, version)
			})
		}
	}
}

func newRig(t *testing.T, kind account.Kind, version uint8, options func(*devhome.Home) deploy.MandateOptions) *rig {
	chain := testkit.StartAnvil(t, testkit.LargeContracts())
	return rigOn(t, chain, chain.DeployAccount(kind), version, options)
}

func rigOn(t *testing.T, chain *testkit.Chain, owner testkit.SmartAccount, version uint8, options func(*devhome.Home) deploy.MandateOptions) *rig {
	usdc := chain.DeployUSDC()
	r := &rig{t: t, entryPoint: chain.DeployEntryPoint(userop.V07), owner: owner}
	r.Home = devhome.On(chain, policyOf("50", alice), deploy.DevOptions{Token: usdc.Address, ModuleVersion: version})
	usdc.Mint(r.Account, 1_000_000_000)
	o := options(r.Home)
	if version == module.V2 {
		// A call that forgets the id would reach mandate 0.
		o.MandateID = new(uint8(5))
	}
	r.Attach(r.owner, o)
	r.raw = r.Bypass()
	return r
}

func (r *rig) session(issuer *keys.Key, capMinor int64) bypass.Session {
	s, err := r.raw.NewSession(r.t.Context(), issuer, capMinor, 2*time.Hour)
	testkit.Check(r.t, err)
	return s
}

func (r *rig) direct(s bypass.Session, payee common.Address, minor int64) error {
	return errOf(r.raw.Pay(r.t.Context(), s, bypass.Payment(payee, minor)))
}

func (r *rig) operation(s bypass.Session, payee common.Address, minor int64) error {
	return errOf(r.raw.PayByOperation(r.t.Context(), r.entryPoint.EntryPoint, r.owner.Kind, s, bypass.Payment(payee, minor)))
}

func (r *rig) paysBothWays(s bypass.Session, payee common.Address) {
	r.t.Helper()
	want := new(big.Int).Add(r.Balance(payee), big.NewInt(30))
	testkit.Check(r.t, r.operation(s, payee, 10))
	testkit.Check(r.t, r.direct(s, payee, 20))
	if got := r.Balance(payee); got.Cmp(want) != 0 {
		r.t.Fatalf("the payee has %s, want %s", got, want)
	}
}

// refusesBothWays knows the cause only for the direct entrance: some accounts hide their validator's.
func (r *rig) refusesBothWays(s bypass.Session, payee common.Address, minor int64, cause string) {
	r.t.Helper()
	wantRevert(r.t, r.direct(s, payee, minor), cause)
	wantError(r.t, r.operation(s, payee, minor), "AA2")
}

func (r *rig) sign(plan *deploy.Plan, err error) {
	r.t.Helper()
	testkit.Check(r.t, err)
	if plan.Applied || strings.Contains(strings.Join(plan.Warnings, ""), "rehearse") {
		r.t.Fatalf("plan %+v", plan)
	}
	devhome.Sign(r.t, r.owner, plan.Files)
}

// buysByVoucher has alice paid 7 by a voucher. Of s's cap, version 1 uses the slot's 10 and version 2 nothing.
func (r *rig) buysByVoucher(s bypass.Session) (capUsed int64) {
	t, ctx, kind := r.t, r.t.Context(), r.owner.Kind
	if r.Mandate().IsV2() {
		slots := validatorv2.Window{Unit: big.NewInt(10), End: 3}
		testkit.Check(t, errOf(r.raw.Stock(ctx, r.Keystore.Issuer, slots)))
		key, err := r.raw.NewVoucherKey(ctx, r.Keystore.Issuer, slots, 10, 30*time.Minute)
		testkit.Check(t, err)
		testkit.Check(t, errOf(r.raw.RedeemSlot(ctx, kind, key, 0, alice, 7)))
		wantRevert(t, errOf(r.raw.RedeemSlot(ctx, kind, key, 1, alice, 11)), "")
		return 0
	}
	book, err := r.raw.OpenBook(ctx, s, alice, 10, 3, 30*time.Minute)
	testkit.Check(t, err)
	testkit.Check(t, errOf(r.raw.Redeem(ctx, r.Token, kind, s, book, 0, 7)))
	wantRevert(t, errOf(r.raw.Redeem(ctx, r.Token, kind, s, book, 1, 11)), "")
	testkit.Check(t, errOf(r.raw.CloseBook(ctx, s, book, 0)))
	return 10
}

func withGasBudget(*devhome.Home) deploy.MandateOptions {
	return deploy.MandateOptions{GasBudgetWei: testkit.Ether(1)}
}

func TestLifeOnRealAccounts(t *testing.T) {
	onEveryAccount(t, func(t *testing.T, kind account.Kind, version uint8) {
		newRig(t, kind, version, withGasBudget).live()
	})
}

// live takes a mandate through its whole life, paying by every entrance.
func (r *rig) live() {
	t, ctx, kind := r.t, r.t.Context(), r.owner.Kind
	issuer := r.Keystore.Issuer
	if got := r.Config.Account; got.Address != r.owner.Address || got.Kind != string(kind) || got.StartBlock == 0 {
		t.Fatalf("recorded %+v", got)
	}
	wantFindings(t, r.Dir)

	first := r.session(issuer, 100)
	r.paysBothWays(first, alice)
	r.refusesBothWays(first, bob, 1, "PayeeNotAllowed")

	r.refusesBothWays(first, alice, 71-r.buysByVoucher(first), "CapExceeded")

	r.WritePolicy(policyOf("50", alice, bob))
	r.sign(deploy.Sync(ctx, r.Dir))
	r.paysBothWays(first, bob)
	if plan := r.Sync(); len(plan.Calls) != 0 || exists(filepath.Join(r.Dir, "owner-calls/sync.json")) {
		t.Fatalf("after syncing: %+v", plan)
	}

	testkit.Check(t, errOf(r.raw.Revoke(ctx, issuer, first.Key.Address())))
	r.refusesBothWays(first, alice, 1, "KeyRevoked")
	second := r.session(issuer, 100)
	r.paysBothWays(second, alice)

	// With nothing but the guardian's key and the URL.
	frozen, err := deploy.Freeze(ctx, deploy.FreezeOptions{RPC: r.URL, Guardian: r.Guardian.Key.(*keys.Key)})
	if err != nil || frozen.Account != r.Account {
		t.Fatalf("froze %+v, %v", frozen, err)
	}
	r.refusesBothWays(second, alice, 1, "MandateFrozen")
	wantError(t, errOf(deploy.Attach(ctx, r.Dir, deploy.MandateOptions{})), "thaw")

	r.sign(deploy.Thaw(ctx, r.Dir, deploy.ThawOptions{}))
	r.refusesBothWays(second, alice, 1, "KeyVoid")
	r.refusesBothWays(r.session(issuer, 100), alice, 1, "GrantNotFromIssuer")
	store, err := keys.Open(filepath.Join(r.Dir, config.KeystoreDir), nil)
	testkit.Check(t, err)
	r.paysBothWays(r.session(store.Issuer, 100), alice)
	wantFindings(t, r.Dir)

	r.Warp(40 * 24 * time.Hour)
	r.sign(deploy.Renew(ctx, r.Dir, deploy.MandateOptions{}))
	if left := r.Mandate().ValidUntil().Sub(r.Now()); left < 364*24*time.Hour {
		t.Fatalf("renewed for %s", left)
	}
	third := r.session(store.Issuer, 100)
	r.paysBothWays(third, alice)

	// With no home, and behind a newer module in the account's lists.
	other := r.DeployCode(common.FromHex(bindings.SessionKeyValidatorMetaData.Bin))
	a := account.Account{Node: r.Client, Address: r.Account, Kind: kind}
	steps, err := a.Install(ctx, other)
	testkit.Check(t, err)
	r.owner.Run(module.CallTo(steps[0].To, steps[0].Data))
	r.sign(deploy.Uninstall(ctx, deploy.UninstallOptions{RPC: r.URL, Account: r.Account, Out: t.TempDir()}))
	r.refusesBothWays(third, alice, 1, "NoMandate")
	if missing, err := a.Install(ctx, r.Module); err != nil || len(missing) != 2 {
		t.Fatalf("still installed: %v, %v", missing, err)
	}
	wantFindings(t, r.Dir, "account")

	r.sign(deploy.Attach(ctx, r.Dir, withGasBudget(nil)))
	r.refusesBothWays(third, alice, 1, "KeyVoid")
	r.paysBothWays(r.session(store.Issuer, 100), alice)
	if left := r.Balance(r.Account).Int64(); left != 1_000_000_000-6*30-7 {
		t.Fatalf("the account has %d", left)
	}
}

func TestPaymentContractAndPaymasterOnRealAccounts(t *testing.T) {
	onEveryAccount(t, func(t *testing.T, kind account.Kind, version uint8) {
		var checkout common.Address
		r := newRig(t, kind, version, func(h *devhome.Home) deploy.MandateOptions {
			checkout = h.Deploy(testkit.Fixture(t, "Checkout")).Address
			target, err := deploy.PaymentTarget(checkout, "pay(address, address, uint256, bytes32)",
				[]string{h.Token.Hex(), "payee", "amount", common.Hash{1}.Hex()})
			testkit.Check(t, err)
			paymaster := h.Deploy(testkit.Fixture(t, "Paymaster")).Address
			h.Deposit(userop.AddressV07, paymaster)
			return deploy.MandateOptions{Target: target, Paymaster: &paymaster}
		})
		findings := []string{"vouchers", "worstCase"}
		if version == module.V2 {
			// Its worst case has a bound, as sponsored operations need a gas budget too.
			findings = findings[:1]
			wantError(t, r.operation(r.session(r.Keystore.Issuer, 100), alice, 1), "AA2")
			r.sign(deploy.Renew(t.Context(), r.Dir, withGasBudget(nil)))
		}
		r.paysBothWays(r.session(r.Keystore.Issuer, 100), alice)
		allowance, err := module.Call(t.Context(), r.Client, r.Token, module.TokenBinding.PackAllowance(r.Account, checkout), nil, module.TokenBinding.UnpackAllowance)
		if err != nil || allowance.Sign() != 0 || !r.Mandate().PaysContract() || r.EtherBalance(r.Account).Cmp(testkit.Ether(10)) != 0 {
			t.Fatalf("allowance %v, %v; %s wei left", allowance, err, r.EtherBalance(r.Account))
		}
		wantFindings(t, r.Dir, findings...)

		r.sign(deploy.Renew(t.Context(), r.Dir, deploy.MandateOptions{Target: &bindings.Target{}, Paymaster: &common.Address{}}))
		if m := r.Mandate(); m.PaysContract() || m.Terms.Paymaster != (common.Address{}) {
			t.Fatalf("mandate %+v", m)
		}
	})
}

func TestAttachToAPlainSafe(t *testing.T) {
	ctx, h := t.Context(), devhome.New(t, policyOf("50", alice))
	safe := h.DeployAccount(account.Safe)
	o := deploy.MandateOptions{Account: safe.Address}
	wantError(t, errOf(deploy.Attach(ctx, h.Dir, o)), "keeps the books of account")
	h.AsAccount(h.Module, module.Binding.PackEndMandate())

	for cause, bad := range map[string]deploy.MandateOptions{
		"no contract at " + account.Safe7579V2.Hex(): o,
		"not version 1 or 2":                         {Account: safe.Address, SafeAdapter: h.Token},
		"deploy the smart account":                   {Account: alice},
		"neither":                                    {Account: h.Token},
		"unknown account kind":                       {Account: safe.Address, Kind: "vault"},
		"gas budget":                                 {Account: safe.Address, GasBudgetWei: big.NewInt(-1)},
		"NotAContract":                               {Account: safe.Address, SafeAdapter: safe.SafeAdapter, Target: &bindings.Target{To: bob}},
	} {
		wantError(t, errOf(deploy.Attach(ctx, h.Dir, bad)), cause)
	}
	if cfg, _ := config.Load(h.Dir); cfg.Account.Address != h.Account || exists(filepath.Join(h.Dir, "owner-calls")) {
		t.Fatal("a refused attach changed the home")
	}

	o.SafeAdapter = safe.SafeAdapter
	plan, err := deploy.Attach(ctx, h.Dir, o)
	testkit.Check(t, err)
	words := strings.Join(slices.Concat(plan.Summary, plan.Warnings), "\n")
	for _, want := range []string{"50.00 USDC_TESTNET", "25.00 USDC_TESTNET", "102.430556", alice.Hex(), h.Guardian.Address().Hex(), "replaces the Safe's fallback handler"} {
		if !strings.Contains(words, want) {
			t.Errorf("no %q in:\n%s", want, words)
		}
	}
	devhome.Sign(t, safe, plan.Files)

	// The adapter remembers a Safe that has dropped it, and must not be set up twice.
	safe.Run(module.CallTo(safe.Address, calldata.Call("setFallbackHandler(address)", common.Address{})))
	plan, err = deploy.Attach(ctx, h.Dir, o)
	testkit.Check(t, err)
	devhome.Sign(t, safe, plan.Files)
	wantFindings(t, h.Dir, "balance")
}

func TestPaymentTargetRefusesWhatTheModuleCannotFix(t *testing.T) {
	for _, c := range [][3]string{
		{"pay(", "", "not a signature"},
		{"pay(address,uint256)", "payee", "takes 2 arguments"},
		{"pay(address,address,uint256)", "payee,payee,amount", "exactly one"},
		{"pay(address,uint256)", "payee,5", "exactly one"},
		{"pay(address,uint64)", "payee,amount", "not a uint64"},
		{"pay(uint256,address)", "payee,amount", "not a uint256"},
		{"pay(address,uint256,string)", "payee,amount,hello", "not supported"},
		{"pay(address,uint256,uint8)", "payee,amount,256", "not a uint8"},
		{"pay(address,uint256,bytes4)", "payee,amount,0x01", "not a bytes4"},
		{"pay(address,uint)", "payee,amount", "argument 2"},
	} {
		wantError(t, errOf(deploy.PaymentTarget(bob, c[0], strings.Split(c[1], ","))), c[2])
	}
}

func exists(path string) bool { return errOf(os.Stat(path)) == nil }
