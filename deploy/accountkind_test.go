package deploy_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/vm"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

func codeAt(c *testkit.Chain, address common.Address) []byte {
	code, err := c.Client.CodeAt(c.Context(), address, nil)
	testkit.Check(c.T(), err)
	return code
}

func setCode(c *testkit.Chain, address common.Address, code []byte) {
	c.RPC("anvil_setCode", address, hexutil.Bytes(code))
}

// rewriteCode replaces bytes in a contract's code, which is how a real account stands in for a version that no package ships.
func rewriteCode(c *testkit.Chain, code, old, replacement []byte, at common.Address) {
	if len(old) != len(replacement) || !bytes.Contains(code, old) {
		c.T().Fatalf("cannot replace %q with %q", old, replacement)
	}
	setCode(c, at, bytes.ReplaceAll(code, old, replacement))
}

func TestAccountVersionsThatAreNotKnownToWork(t *testing.T) {
	t.Parallel()
	ctx, chain := t.Context(), testkit.StartAnvil(t, testkit.LargeContracts())
	key, kernel := chain.NewKeyAccount(), chain.DeployKernelCode()
	key.DelegateTo(kernel)
	original := codeAt(chain, kernel)
	callItself := func(id string) {
		const own = "kernel.advanced.v0.3.1"
		rewriteCode(chain, original, []byte(own), []byte(id+strings.Repeat(" ", len(own)-len(id))), kernel)
	}
	r := &rig{t: t, owner: key.As(account.Kernel), Home: devhome.On(chain, policyOf("50", alice), v2)}
	r.AsAccount(r.Token, module.TokenBinding.PackTransfer(key.Address(), r.Balance(r.Account)))
	r.EndMandate()
	plain, named := deploy.MandateOptions{Account: key.Address()}, deploy.MandateOptions{Account: key.Address(), Kind: "kernel"}
	pays := func() {
		t.Helper()
		reload(r.Home)
		r.raw = r.Bypass()
		testkit.Check(t, r.direct(r.session(r.Keystore.Issuer, 100), alice, 10))
	}

	callItself("kernel.v0.4")
	wantError(t, errOf(deploy.Attach(ctx, r.Dir, plain)), "is a Kernel 4", "--by-allowance")
	wantError(t, errOf(deploy.Attach(ctx, r.Dir, named)), "is a Kernel 4")
	callItself("kernel.advanced.v0.3.0")
	wantError(t, errOf(deploy.Attach(ctx, r.Dir, named)), "is a Kernel 3.0", "--by-allowance")
	callItself("kernel.advanced.v0.3.9")
	wantError(t, errOf(deploy.Attach(ctx, r.Dir, plain)), `"kernel.advanced.v0.3.9"`, "not been tested", "--kind kernel", "--by-allowance")
	if cfg, _ := config.Load(r.Dir); cfg.Account.Address != r.Account {
		t.Fatal("a refused attach changed the home")
	}

	plan, err := deploy.Attach(ctx, r.Dir, named)
	r.sign(plan, err)
	wantWords(t, plan, "not been tested")
	pays()

	// A home that pays is never shut out, whatever its account has been upgraded to.
	for _, id := range []string{"kernel.advanced.v0.3.9", "kernel.v0.4"} {
		callItself(id)
		report := wantFindings(t, r.Dir, "account")
		if wantAccountCheck(t, report, "warning", id); !report.Healthy {
			t.Fatalf("report %+v", report)
		}
		r.sign(deploy.Renew(ctx, r.Dir, deploy.MandateOptions{}))
		r.sign(deploy.Attach(ctx, r.Dir, deploy.MandateOptions{}))
		pays()
	}

	r.sign(deploy.Uninstall(ctx, deploy.UninstallOptions{Home: r.Dir}))
	wantAccountCheck(t, wantFindings(t, r.Dir, "account"), "problem", "is a Kernel 4", "--by-allowance")
	r.sign(deploy.Attach(ctx, r.Dir, deploy.MandateOptions{ByAllowance: true}))
	pays()
	if wantFindings(t, r.Dir); r.Balance(alice).Int64() != 40 {
		t.Fatalf("the payee has %s", r.Balance(alice))
	}
}

func TestAMandateEndsEvenIfTheAccountKeepsTheModule(t *testing.T) {
	t.Parallel()
	chain := testkit.StartAnvil(t, testkit.LargeContracts())
	key, kernel := chain.NewKeyAccount(), chain.DeployKernelCode()
	key.DelegateTo(kernel)
	h := devhome.On(chain, policyOf("50", alice), v2)
	h.Attach(key.As(account.Kernel), deploy.MandateOptions{})
	// The next selector up, as the dispatcher searches them in order.
	uninstall := pushed("uninstallModule(uint256,address,bytes)")
	rewriteCode(chain, codeAt(chain, kernel), uninstall, append(uninstall[:4:4], uninstall[4]+1), kernel)

	plan, err := deploy.Uninstall(t.Context(), deploy.UninstallOptions{Home: h.Dir})
	testkit.Check(t, err)
	wantWords(t, plan, "stays installed")
	if devhome.Sign(t, key.As(account.Kernel), plan.Files); h.Mandate().Status != module.MandateNone {
		t.Fatalf("mandate %+v", h.Mandate())
	}
}

// pushed is the instruction by which a contract's dispatcher names a function.
func pushed(function string) []byte {
	return append([]byte{byte(vm.PUSH4)}, calldata.Selector(function)...)
}

func TestWhichAdapterAPlainSafeGets(t *testing.T) {
	t.Parallel()
	ctx, h := t.Context(), devhome.On(testkit.StartAnvil(t), policyOf("50", alice), v2)
	safe := h.DeployAccount(account.Safe)
	setCode(h.Chain, account.Safe7579V1, codeAt(h.Chain, safe.SafeAdapter))
	safe.SafeAdapter = common.Address{}
	adapts := func() []account.Step {
		a, err := account.Detect(ctx, h.Client, safe.Address, "")
		testkit.Check(t, err)
		steps, err := a.Adapt(ctx, common.Address{})
		testkit.Check(t, err)
		return steps
	}
	wantCalls := func(steps []account.Step, want ...[]byte) {
		t.Helper()
		if !slices.EqualFunc(steps, want, func(step account.Step, data []byte) bool { return bytes.Equal(step.Data, data) }) {
			t.Fatalf("steps %+v", steps)
		}
	}

	// No package ships version 2, so this only names its function. The real one takes exactly these bytes.
	const setUp = "initializeAccount((address,bytes,uint256)[],(address,address[],uint8))"
	standIn := pushed(setUp)
	setUpV2 := slices.Concat(calldata.Selector(setUp), calldata.Encode("uint8,uint8,uint8,uint8,uint8,uint8,uint8",
		uint8(0x40), uint8(0x60), uint8(0), uint8(0), uint8(0x60), uint8(0), uint8(0)))
	handleByV2, enableV2 := calldata.Call("setFallbackHandler(address)", account.Safe7579V2), calldata.Call("enableModule(address)", account.Safe7579V2)
	setCode(h.Chain, account.Safe7579V2, standIn)
	wantCalls(adapts(), handleByV2, enableV2, setUpV2)

	// On a chain with only version 1, the Safe gets that.
	setCode(h.Chain, account.Safe7579V2, nil)
	h.AsAccount(h.Token, module.TokenBinding.PackTransfer(safe.Address, h.Balance(h.Account)))
	h.EndMandate()
	wantWords(t, attach(t, h, safe, deploy.MandateOptions{}), "older version 1 of the adapter")

	// It keeps that when version 2 arrives, even if it has dropped the handler meanwhile.
	setCode(h.Chain, account.Safe7579V2, standIn)
	wantCalls(adapts())
	safe.Run(module.CallTo(safe.Address, calldata.Call("setFallbackHandler(address)", common.Address{})))
	wantCalls(adapts(), calldata.Call("setFallbackHandler(address)", account.Safe7579V1))
	attach(t, h, safe, deploy.MandateOptions{})
	r := &rig{t: t, Home: h, raw: h.Bypass()}
	testkit.Check(t, r.direct(r.session(h.Keystore.Issuer, 100), alice, 10))
	if wantFindings(t, h.Dir); h.Balance(alice).Int64() != 10 {
		t.Fatalf("the payee has %s", h.Balance(alice))
	}
}
