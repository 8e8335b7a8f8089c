package engine_test

import (
	"math/big"
	"net/http"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

func TestPayingRealUSDCFromEachKindOfAccount(t *testing.T) {
	t.Parallel()
	for _, kind := range account.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			chain := testkit.StartAnvil(t, testkit.LargeContracts())
			chain.DeployEntryPoint("0.7")
			home, usdc := usdcHome(t, chain, nil)
			home.Attach(chain.DeployAccount(kind), deploy.MandateOptions{})
			s := stageOn(t, home)
			s.wantPaid(s.payTo(market, "250000"))

			id, voucher := s.voucher("10000")
			home.Send(home.Token, redemption(voucher))
			s.wantPaid(s.await(id))

			// Some accounts swallow the token's reason.
			id = s.reserve("task", search, "1")
			s.signUnsent()
			usdc.Blacklist(search)
			s.wantPending(s.await(id), "blacklisted", "blacklisted")
			s.want(s.payTo(search, "2"), engine.StatusDenied, engine.LayerSimulation, "blacklisted")
			s.pass(pastDeadline)
			s.wantBalance(market, 260000)
			s.wantBooks("260000")
		})
	}
}

func TestOneBlacklistedPayeeDoesNotSinkABatchAcrossKeys(t *testing.T) {
	t.Parallel()
	home, usdc := usdcHome(t, testkit.StartAnvil(t), nil)
	s := stageOn(t, home)
	s.open("other")
	good := []string{s.reserve("task", market, "100000")}
	bad := s.reserve("task", search, "200000")
	good = append(good, s.reserve("task", market, "300000"), s.reserve("other", market, "400000"))
	usdc.Blacklist(search)

	failed := s.await(bad)
	s.want(failed, engine.StatusFailed, engine.LayerChain, "blacklisted")
	for _, id := range good {
		if s.wantPaid(s.decision(id)); *s.decision(id).TxHash != *failed.TxHash {
			t.Error("the payments did not share a transaction")
		}
	}
	s.wantMined(1)
	s.wantBalance(market, 800000)
	s.wantBudget("0.40", "0.00")
	s.wantBooks("800000")
}

func TestABatchTooLargeForTheChainIsSplit(t *testing.T) {
	t.Parallel()
	home, _ := usdcHome(t, testkit.StartAnvil(t), nil)
	s := stageOn(t, home)
	ids := []string{s.reserve("task", market, "100000"), s.reserve("task", market, "200000"), s.reserve("task", market, "300000")}
	// Enough for a key's first payment, but not for the margin on its estimate.
	home.RPC("evm_setBlockGasLimit", hexutil.Uint64(170_000))
	home.Mine(1)

	for _, id := range ids {
		s.wantPaid(s.await(id))
	}
	s.wantMined(3)
	s.wantBalance(market, 600000)
	s.wantBooks("600000")
}

func TestEachCauseIsNamedWheneverItStrikes(t *testing.T) {
	t.Parallel()
	type cause struct {
		screenedBy   engine.Layer
		strike, mend func(*stage, testkit.USDC)
	}
	causes := map[string]cause{
		"tokenPaused": {engine.LayerSimulation, func(_ *stage, u testkit.USDC) { u.Pause() }, func(_ *stage, u testkit.USDC) { u.Unpause() }},
		"blacklisted": {engine.LayerSimulation, func(_ *stage, u testkit.USDC) { u.Blacklist(market) }, func(_ *stage, u testkit.USDC) { u.Unblacklist(market) }},
		"accountFunds": {engine.LayerSimulation,
			func(s *stage, u testkit.USDC) {
				s.home.AsAccount(u.Address, u.Pack("transfer", stranger, u.Balance(s.home.Account)))
			},
			func(s *stage, u testkit.USDC) { u.Mint(s.home.Account, usdcFunding) }},
		"relayerFunds": {engine.LayerChain,
			func(s *stage, _ testkit.USDC) { s.home.SetBalance(s.home.Config.Relayer, new(big.Int)) },
			func(s *stage, _ testkit.USDC) { s.home.SetBalance(s.home.Config.Relayer, testkit.Ether(1)) }},
	}
	for rule, c := range causes {
		t.Run(rule, func(t *testing.T) {
			t.Parallel()
			home, usdc := usdcHome(t, testkit.StartAnvil(t), nil)
			s := stageOn(t, home)

			reserved := s.reserve("task", market, "100000")
			c.strike(s, usdc)
			s.want(s.payTo(market, "200000"), engine.StatusDenied, c.screenedBy, rule)
			d := s.await(reserved)
			s.want(d, engine.StatusFailed, engine.LayerChain, rule)
			s.wantWords(d.Message, "nothing was signed")
			s.wantMined(0)
			c.mend(s, usdc)

			signed := s.reserve("task", market, "300000")
			s.signUnsent()
			c.strike(s, usdc)
			s.wantPending(s.await(signed), "stays reserved", rule)
			s.wantBudget("0.00", "0.30")
			s.pass(pastDeadline)
			s.want(s.await(signed), engine.StatusFailed, engine.LayerChain, rule)
			s.wantBudget("0.00", "0.00")

			c.mend(s, usdc)
			s.wantPaid(s.payTo(market, "400000"))
			s.wantMined(2)
			s.wantBalance(market, 400000)
			s.wantBooks("400000")
		})
	}
}

func deployCheckout(t *testing.T, chain *testkit.Chain, token common.Address, memo string) (common.Address, *bindings.Target) {
	checkout := chain.Deploy(testkit.Fixture(t, "Checkout")).Address
	target, err := deploy.PaymentTarget(checkout, "pay(address,address,uint256,bytes32)",
		[]string{token.Hex(), "payee", "amount", hexutil.Encode(common.RightPadBytes([]byte(memo), 32))})
	check(t, err)
	return checkout, target
}

// wantChangeBooked pays through a contract that takes the whole amount and gives a tenth back.
func (s *stage) wantChangeBooked(usdc testkit.USDC, checkout common.Address) {
	s.t.Helper()
	held := s.payTo(market, "1000000")
	s.want(held, engine.StatusHeld, engine.LayerApproval, "requireApprovalOnSimulationMismatch")
	paid := s.approve(held.ID)
	if s.wantPaid(paid); paid.PaidMinor != "900000" {
		s.t.Errorf("booked %s", paid.PaidMinor)
	}
	if left := testkit.View[*big.Int](usdc.Contract, "allowance", s.home.Account, checkout); left.Sign() != 0 {
		s.t.Errorf("an allowance of %s is left", left)
	}
	s.wantBalance(s.home.Account, usdcFunding-900000)
	s.wantBudget("0.90", "0.00")
	s.wantBooks("900000")
}

func TestAPaymentContractIsBookedByNetOutflow(t *testing.T) {
	t.Parallel()
	chain := testkit.StartAnvil(t)
	usdc := chain.DeployUSDC()
	through := func(memo string) (*stage, common.Address) {
		checkout, target := deployCheckout(t, chain, usdc.Address, memo)
		home := devhome.On(chain, plainPolicy, deploy.DevOptions{Token: usdc.Address, Target: target})
		usdc.Mint(home.Account, usdcFunding)
		return stageOn(t, home), checkout
	}
	s, _ := through("invoice 7")
	s.wantPaid(s.payTo(market, "250000"))
	s.wantBalance(market, 250000)
	s.wantBooks("250000")

	s, checkout := through("change")
	s.wantChangeBooked(usdc, checkout)

	s, _ = through("more")
	s.want(s.payTo(market, "250000"), engine.StatusDenied, engine.LayerSimulation, "reverted")
}

// The quirks of the contract OddToken.
const (
	quirkNone uint8 = iota
	quirkReturnsFalse
	quirkReturnsNothing
	quirkSilentNoOp
	quirkFeeOnTransfer
	quirkRedirects
)

func oddStage(t *testing.T) (*stage, testkit.Contract) {
	chain := testkit.StartAnvil(t)
	token := chain.Deploy(testkit.Fixture(t, "OddToken"), uint8(6))
	home := devhome.On(chain, plainPolicy, deploy.DevOptions{Token: token.Address})
	token.Send("mint", home.Account, big.NewInt(usdcFunding))
	return stageOn(t, home), token
}

func TestSimulationSeesWhereTheMoneyGoes(t *testing.T) {
	t.Parallel()
	s, token := oddStage(t)
	nodes := []struct {
		name     string
		prepare  func()
		seesLogs bool
	}{
		{"with eth_simulateV1", func() {}, true},
		{"behind a gateway that forbids it", func() {
			s.proxy.Inject(faultproxy.Rule{Method: "eth_simulateV1", Fault: faultproxy.Status(http.StatusMethodNotAllowed)})
		}, false},
		{"without it", func() { s.proxy.Heal(); s.proxy.RemoveMethod("eth_simulateV1") }, false},
	}
	for _, node := range nodes {
		node.prepare()
		checked := func(quirk uint8) engine.Decision {
			token.Send("setQuirk", quirk)
			d, err := s.Check(s.ctx, operator, encode(s.proposal("task", market, "1000")))
			check(t, err)
			return d
		}
		s.want(checked(quirkReturnsNothing), engine.StatusAllowed, engine.LayerChain)
		s.want(checked(quirkReturnsFalse), engine.StatusDenied, engine.LayerSimulation, "reverted")
		for quirk, words := range map[uint8]string{
			quirkSilentNoOp: "the account would pay 0", quirkFeeOnTransfer: "would receive 0.0009 ODD", quirkRedirects: "would receive 0.00 ODD",
		} {
			d := checked(quirk)
			s.want(d, engine.StatusHeld, engine.LayerApproval, "requireApprovalOnSimulationMismatch")
			s.wantWords(d.Message, words)
			if named := strings.Contains(d.Message, "would send asset"); named != (node.seesLogs && quirk != quirkSilentNoOp) {
				t.Errorf("%s: %s", node.name, d.Message)
			}
		}
	}
	token.Send("setQuirk", quirkNone)
	asked := s.proxy.Count("eth_simulateV1")
	if s.wantPaid(s.payTo(market, "1000")); s.proxy.Count("eth_simulateV1") != asked {
		t.Error("the node is asked again for a method that it lacks")
	}
}

func TestASuccessfulReceiptWithNoTransferBooksNothing(t *testing.T) {
	t.Parallel()
	s, token := oddStage(t)
	id := s.reserve("task", market, "250000")
	token.Send("setQuirk", quirkSilentNoOp)
	d := s.await(id)
	s.want(d, engine.StatusFailed, engine.LayerChain, "noTransfer")
	receipt, err := s.home.Client.TransactionReceipt(s.ctx, common.HexToHash(*d.TxHash))
	check(t, err)
	if receipt.Status != 1 || d.Remaining.Task != "2.00" || d.Remaining.KeyMinor != "1750000" {
		t.Errorf("status %d, left %+v", receipt.Status, *d.Remaining)
	}
	s.wantBooks("0")

	// A token that takes the money and delivers it elsewhere is booked, and reported.
	token.Send("setQuirk", quirkNone)
	id = s.reserve("task", market, "250000")
	token.Send("setQuirk", quirkRedirects)
	s.wantPaid(s.await(id))
	if got := s.reconciled(); got.BookedMinor != "250000" || len(got.Discrepancies) != 1 || got.Discrepancies[0].Kind != "wrongEffect" {
		t.Errorf("reconciled to %+v", got)
	}
}

func TestARemoteIssuerSignsGrantsAndRevocations(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, plainPolicy)
	// Anvil signs for its own accounts, and the stranger is one.
	signer := proxyTo(t, home.URL)
	home.Config.Issuer = config.Issuer{Address: stranger, RemoteSigner: signer.URL()}
	home.SaveConfig()
	_, err := deploy.Renew(t.Context(), home.Dir, deploy.MandateOptions{Replace: true})
	check(t, err)
	s := stageOn(t, home)
	s.wantPaid(s.payTo(market, "100000"))

	// While the signer is down, only keys that still need a grant wait.
	s.open("new")
	signer.Inject(faultproxy.Rule{Fault: faultproxy.Status(http.StatusServiceUnavailable)})
	waiting := s.reserve("new", market, "200000")
	s.wantPaid(s.payTo(market, "300000"))
	s.wantPending(s.await(waiting), "the issuer did not sign the grant")
	signer.Heal()
	s.wantPaid(s.await(waiting))

	_, err = s.CloseTask(s.ctx, "task", "test")
	check(t, err)
	check(t, s.AwaitKeys(s.ctx, "task", patience))
	s.wantRevoked(common.HexToAddress(s.task.Key))
	s.wantBooks("600000")
}

func TestAnEighteenDecimalTokenValuedInEuros(t *testing.T) {
	t.Parallel()
	home := devhome.On(testkit.StartAnvil(t), "currency: EUR"+plainPolicy, deploy.DevOptions{Decimals: new(uint8(18))})
	s := stageOn(t, home, func(c *config.Config) { c.Prices.Sources[0].Fixed = new(decimal.RequireFromString("0.8")) })
	if s.task.CapMinor != "2500000000000000000" {
		t.Errorf("the cap is %s", s.task.CapMinor)
	}
	s.want(s.payTo(market, "1875000000000000001"), engine.StatusDenied, engine.LayerPolicy, "maxPerTx")
	s.wantPaid(s.payTo(market, "1875000000000000000"))
	s.want(s.payTo(market, "625000000000000001"), engine.StatusDenied, engine.LayerPolicy, "maxPerTask")
	s.wantPaid(s.payTo(market, "625000000000000000"))
	s.wantBalance(market, 2_500_000_000_000_000_000)
	s.wantBudget("2.00", "0.00")
	s.wantBooks("2500000000000000000")
}
