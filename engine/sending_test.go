package engine_test

import (
	"encoding/json"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

func (s *stage) transaction(hash string) *types.Transaction {
	s.t.Helper()
	tx, _, err := s.home.Client.TransactionByHash(s.ctx, common.HexToHash(hash))
	check(s.t, err)
	return tx
}

func TestADroppedPaymentIsSentAgainAndFreesThoseBehindIt(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.home.Automine(false)
	var sent []engine.Decision
	for _, amount := range []string{"100000", "200000", "300000"} {
		sent = append(sent, s.send(market, amount))
		s.restart()
	}
	s.step()
	s.home.Drop(common.HexToHash(*sent[0].TxHash))
	s.home.Mine(1)
	s.wantMined(0)
	s.wantBudget("0.00", "0.60")

	s.clock.Advance(5 * time.Second)
	s.step()
	s.home.Mine(1)
	for nonce, before := range sent {
		d := s.await(before.ID)
		if s.wantPaid(d); *d.TxHash != *before.TxHash || s.transaction(*d.TxHash).Nonce() != uint64(nonce) {
			t.Errorf("payment %d was not mined as it was first signed", nonce)
		}
	}
	s.wantBalance(market, 600000)
	s.wantBooks("600000")
}

func TestTheOriginalIsMinedDuringAFeeBump(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.home.Automine(false)
	original := s.send(market, "250000")
	s.clock.Advance(30 * time.Second)
	s.signUnsent()
	s.home.Mine(1)

	s.restart()
	d := s.await(original.ID)
	if s.wantPaid(d); *d.TxHash != *original.TxHash || s.auditCount("feeRaised") != 1 {
		t.Errorf("booked from %s after %d bumps, want the original %s after one", *d.TxHash, s.auditCount("feeRaised"), *original.TxHash)
	}
	s.wantBalance(market, 250000)
	s.wantBooks("250000")
}

func TestFeesRiseWithTheMarketAndNeverPassTheCap(t *testing.T) {
	t.Parallel()
	s := newStage(t, func(c *config.Config) { c.Chain.MaxFeePerGasWei = gweis(30) })
	s.home.Automine(false)
	original := s.send(market, "250000")

	s.setBaseFee(100)
	s.clock.Advance(30 * time.Second)
	s.wantPending(s.await(original.ID), "above config.yaml's fee cap")
	unsigned := s.reserve("task", market, "100000")
	s.wantPending(s.await(unsigned), "reserved, and waiting to be signed; held up because: the base fee")

	s.setBaseFee(20)
	s.step()
	s.clock.Advance(30 * time.Second)
	s.wantPending(s.await(original.ID), "raising its fee would pass config.yaml's fee cap")
	s.home.Mine(1)
	d := s.await(original.ID)
	if s.wantPaid(d); *d.TxHash == *original.TxHash || s.transaction(*d.TxHash).GasFeeCap().Cmp(gweis(30)) != 0 {
		t.Errorf("mined at a fee cap of %s", s.transaction(*d.TxHash).GasFeeCap())
	}
	s.wantBooks("350000")
}

func TestATransactionThatNoNodeTakesGivesUpItsNonce(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.home.Automine(false)
	const moreThanABlockHolds = `"0x5f5e100"`
	s.proxy.Rewrite("eth_estimateGas", answerWith(moreThanABlockHolds))
	id := s.reserve("task", market, "250000")
	s.wantPending(s.await(id), "broadcast")

	s.proxy.Heal()
	s.pass(pastDeadline)
	s.step()
	s.want(s.decision(id), engine.StatusFailed, engine.LayerChain, "lapsed")
	s.home.Mine(1)
	s.wantMined(1)
	s.wantBooks("0")
}

func TestSomeoneElseUsesTheRelayersNonce(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	id := s.reserve("task", market, "250000")
	s.signUnsent()
	s.home.SendAs(s.home.Config.Relayer, stranger, nil)
	s.wantPending(s.await(id), "signed")

	s.open("other")
	s.wantPaid(s.pay(s.proposal("other", search, "100000")))
	s.wantBudget("0.00", "0.25")
	s.pass(pastDeadline)
	s.want(s.await(id), engine.StatusFailed, engine.LayerChain, "lapsed")
	s.wantBooks("100000")
}

func TestARevertedPaymentsSignatureIsSubmittedAgain(t *testing.T) {
	t.Parallel()
	home, usdc := usdcHome(t, testkit.StartAnvil(t), nil)
	s := stageOn(t, home)
	id := s.reserve("task", market, "1500000")
	s.signUnsent()
	usdc.Pause()
	reverted := s.await(id)
	s.wantPending(reverted, "stays reserved", "tokenPaused")
	if s.explanation(id).GasWei == "" {
		t.Error("the revert's gas is not booked")
	}

	usdc.Unpause()
	s.want(s.payTo(market, "1500000"), engine.StatusDenied, engine.LayerPolicy, "maxPerTask")
	home.SendAs(home.Config.Relayer, home.Module, s.transaction(*reverted.TxHash).Data())
	s.wantPaid(s.await(id))
	s.wantBalance(market, 1500000)
	s.wantBudget("1.50", "0.00")
	s.wantBooks("1500000")
}

func TestAReceiptThatIsNotInABlockProvesNothing(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	id := s.reserve("task", market, "250000")
	for _, unfinished := range []func(json.RawMessage) json.RawMessage{
		faultproxy.SetField("blockHash", common.Hash{}.Hex()),  // a preconfirmation
		faultproxy.SetField("blockHash", common.Hash{1}.Hex()), // a block of another branch
		answerWith("null"),
	} {
		s.proxy.Heal()
		s.proxy.Rewrite("eth_getTransactionReceipt", unfinished)
		s.wantPending(s.await(id), "signed")
	}
	// Nor does the deadline free a payment that the module has counted.
	s.pass(pastDeadline)
	s.wantPending(s.await(id), "no receipt")
	s.wantBudget("0.00", "0.25")

	s.proxy.Heal()
	s.wantPaid(s.await(id))
	if s.explanation(id).GasWei == "" {
		t.Error("the gas is not booked")
	}
	s.wantBooks("250000")
}

func TestConfirmations(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		config.Confirmations
		blocksOnTop int
	}{
		"depth":     {config.Confirmations{Depth: 4}, 3},
		"safe":      {config.Confirmations{Tag: "safe"}, 2},
		"finalized": {config.Confirmations{Tag: "finalized"}, 4},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := devhome.On(testkit.StartAnvil(t, testkit.Args("--slots-in-an-epoch", "2")), plainPolicy, deploy.DevOptions{})
			s := stageOn(t, home, func(cfg *config.Config) { cfg.Chain.Confirmations = c.Confirmations })
			home.Automine(false)
			id := s.send(market, "250000").ID
			home.Mine(c.blocksOnTop)
			s.step()
			s.wantBalance(market, 250000)
			s.wantPending(s.decision(id), "waiting to be confirmed")
			home.Mine(1)
			s.step()
			s.wantPaid(s.decision(id))
			s.wantBooks("250000")
		})
	}
}

func TestAReorgReturnsAPaymentToPending(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "100000"))
	s.wantBooks("100000")
	paid := s.payTo(market, "250000")
	s.wantBooks("350000")

	s.home.Automine(false)
	s.home.Reorg(1)
	s.wantBalance(market, 100000)
	// The last block that stands may be older than any state that the node has.
	s.proxy.Inject(faultproxy.Rule{Method: "eth_call", After: 1, Times: 1, Fault: faultproxy.RPCError(-32000, "missing trie node")})
	if got := s.reconciled(); got.BookedMinor != "100000" || got.OnchainMinor != "100000" || got.Pending != 1 || s.proxy.Injected() != 1 {
		t.Fatalf("reconciled to %+v", got)
	}
	s.wantPending(s.decision(paid.ID), "reorg")
	s.wantBudget("0.10", "0.25")

	s.home.Mine(1)
	if s.wantPaid(s.await(paid.ID)); *s.decision(paid.ID).TxHash != *paid.TxHash {
		t.Error("it was signed again")
	}
	s.wantBalance(market, 350000)
	s.wantBooks("350000")
}

func TestTheL1FeeIsAllowedForAndRecorded(t *testing.T) {
	t.Parallel()
	s := newStage(t, func(c *config.Config) { c.Chain.OPStack = true })
	oracleAnswers := func(wei *big.Int) {
		const push32, returnIt = "0x7f", "60005260206000f3"
		s.home.RPC("anvil_setCode", "0x420000000000000000000000000000000000000F", push32+common.BigToHash(wei).Hex()[2:]+returnIt)
	}
	oracleAnswers(testkit.Ether(101))
	s.want(s.payTo(market, "250000"), engine.StatusFailed, engine.LayerChain, "relayerFunds")

	oracleAnswers(big.NewInt(7000))
	s.proxy.Rewrite("eth_getTransactionReceipt", faultproxy.SetField("l1Fee", hexutil.EncodeUint64(6543)))
	before := s.home.EtherBalance(s.home.Config.Relayer)
	d := s.payTo(market, "250000")
	s.wantPaid(d)
	gas := before.Sub(before, s.home.EtherBalance(s.home.Config.Relayer))
	if x := s.explanation(d.ID); x.L1FeeWei != "6543" || x.GasWei != gas.String() {
		t.Errorf("recorded %s wei of gas and %s of L1 fee, want %s and 6543", x.GasWei, x.L1FeeWei, gas)
	}
}

func TestAClockThatStepsBackFreesNothing(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.home.WritePolicy(plainPolicy + "maxCallsPerHour: 2\n")
	s.wantPaid(s.payTo(market, "100000"))
	signed := s.reserve("task", market, "200000")
	s.signUnsent()

	s.clock.Advance(-8 * time.Minute)
	s.wantPaid(s.await(signed))
	denied := s.payTo(market, "1")
	s.want(denied, engine.StatusDenied, engine.LayerPolicy, "maxCallsPerHour")
	if denied.CreatedAt.Before(s.decision(signed).CreatedAt) {
		t.Errorf("the books' time ran backwards, to %s", denied.CreatedAt)
	}

	s.home.WritePolicy(plainPolicy)
	s.wantPaid(s.payTo(market, "300000"))
	s.clock.Advance(-25 * time.Hour)
	s.want(s.payTo(market, "1"), engine.StatusDenied, engine.LayerChain, "clockSkew")
	s.clock.Advance(25 * time.Hour)
	s.wantBudget("0.60", "0.00")
	s.wantBooks("600000")
}

func TestABatchThatIsNotFullWaitsWhileSeveralAreUnmined(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.home.Automine(false)
	for i := range 6 {
		if d := s.send(market, "1"); (d.TxHash != nil) != (i < 4) {
			t.Fatalf("payment %d: %+v", i, d)
		}
	}
	for range 99 {
		s.reserve("task", market, "1")
	}
	s.step()
	s.home.Mine(1)
	s.wantBalance(market, 104)
	s.step()
	s.home.Mine(1)
	s.wantMined(6)
	s.wantBooks("105")
}

func TestARelayerThatCoversOnlyWhatABatchWillUseStillPaysIt(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "1"))
	var ids []string
	for range 8 {
		ids = append(ids, s.reserve("task", market, "1"))
	}
	// It covers the gas limit of one payment at the fee cap, and not that of all eight.
	s.setBaseFee(50)
	s.home.SetBalance(s.home.Config.Relayer, gweis(100*400_000))
	for _, id := range ids {
		s.wantPaid(s.await(id))
	}
	s.wantBalance(market, 9)
}
