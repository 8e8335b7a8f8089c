package engine_test

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
)

// stageV2 is a stage on version 2 of the module, with real USDC.
func stageV2(t *testing.T, policyYAML string, edits ...func(*config.Config)) *stage {
	t.Helper()
	home, _ := usdcHome(t, testkit.StartAnvil(t), &deploy.DevOptions{ModuleVersion: 2})
	if policyYAML != plainPolicy {
		home.WritePolicy(policyYAML)
		home.Sync()
	}
	return stageOn(t, home, edits...)
}

func policyWith(perTx, perTask, perDay string) string {
	return fmt.Sprintf("maxPerTx: %s\nmaxPerTask: %s\nmaxPerDay: %s\nrequireApprovalForNewPayee: false\nallowlist: [%q, %q]\n", perTx, perTask, perDay, market, search)
}

func (s *stage) purchase(task string, amountMinor int64) engine.Purchase {
	return engine.Purchase{Proposal: s.proposal(task, market, strconv.FormatInt(amountMinor, 10)), Resource: "GET /", ValidFor: time.Hour}
}

func (s *stage) authorize(p engine.Purchase) (engine.Decision, *engine.Voucher) {
	s.t.Helper()
	d, v, err := s.Authorize(s.ctx, operator, p, patience)
	check(s.t, err)
	return d, v
}

// buy has a seller collect a task's voucher, and waits until that is booked.
func (s *stage) buy(task string, amountMinor int64) {
	s.t.Helper()
	d, v := s.authorize(s.purchase(task, amountMinor))
	if v == nil {
		s.t.Fatalf("no voucher: %+v", d)
	}
	s.home.Send(s.home.Token, redemption(v))
	s.wantPaid(s.await(d.ID))
}

func (s *stage) spendable(v *engine.Voucher) bool {
	_, err := s.home.NewWallet().Call(s.ctx, s.home.Token, redemption(v))
	return err == nil
}

func (s *stage) mandateV2() validatorv2.MandateView {
	s.t.Helper()
	m, err := modulev2.Reader{Chain: s.home.Client, Module: s.home.Module, Account: s.home.Account, ID: s.home.Config.MandateID}.Mandate(s.ctx, nil)
	check(s.t, err)
	return m
}

func (s *stage) wantHeldAtMost(minor int64) {
	s.t.Helper()
	if m := s.mandateV2(); m.Ceiling.Held.Int64() > minor {
		s.t.Fatalf("windows hold %s, want at most %d: %+v", m.Ceiling.Held, minor, m.Rolls)
	}
}

func (s *stage) closeTask(id string) {
	s.t.Helper()
	_, err := s.CloseTask(s.ctx, id, "test")
	check(s.t, err)
	check(s.t, s.AwaitKeys(s.ctx, id, 20*time.Second))
}

func TestVersion2PaysDirectlyAndRevokes(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	s.wantPaid(s.payTo(market, "100000"))
	s.open("other")
	batch := []string{s.reserve("task", market, "1"), s.reserve("task", search, "2"), s.reserve("other", market, "4")}
	for _, id := range batch {
		s.wantPaid(s.await(id))
	}
	s.closeTask("task")
	s.wantRevoked(common.HexToAddress(s.task.Key))
	s.wantBalance(market, 100005)
	s.wantBooks("100007")
}

func TestTasksThatBuyOnceShareOneTransaction(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	for i := range 12 {
		task := fmt.Sprint("job-", i)
		s.open(task)
		// A little less than the unit takes a slot of the same roll, and only its own price from the budget.
		s.buy(task, 10000-int64(i))
		s.closeTask(task)
	}
	s.wantMined(1)
	s.wantBalance(market, 119934)
	s.wantBooks("119934")
}

func TestSlotsAreStockedAheadOfNeed(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	for range 26 {
		s.buy("task", 1000)
	}
	s.reconciled()
	// From here on nothing can be sent, and none of these may need it.
	s.proxy.Inject(faultproxy.Rule{Method: sendRaw, Fault: faultproxy.Reset()})
	for range 20 {
		s.buy("task", 1000)
	}
	s.wantMined(2)
	s.wantBalance(market, 46000)
}

func TestAVoucherIsGoodForItsOwnPurchaseAlone(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	keyed := s.purchase("task", 9000)
	keyed.Proposal.IdempotencyKey = "once"
	d, v := s.authorize(keyed)
	s.restart()
	if again, repeat := s.authorize(keyed); again.ID != d.ID || string(repeat.Signature) != string(v.Signature) {
		t.Fatalf("the repeat gave %+v, with another voucher", again)
	}
	dearer, elsewhere := *v, *v
	dearer.ValueMinor, elsewhere.To = big.NewInt(9001), search
	if s.spendable(&dearer) || s.spendable(&elsewhere) || !s.spendable(v) || s.spendable(v) {
		t.Fatal("the voucher must pay its own amount to its own payee, once")
	}
	s.wantPaid(s.await(d.ID))
	s.wantBooks("9000")
}

func TestPurchasesAndPaymentsShareTheTasksCap(t *testing.T) {
	t.Parallel()
	s := stageV2(t, policyWith("6.00", "20.00", "20.00"))
	s.buy("task", 4_000_000)
	s.wantPaid(s.payTo(market, "5000000"))
	d, _ := s.authorize(s.purchase("task", 1_000_001))
	s.want(d, engine.StatusDenied, engine.LayerKey, "keyCap")
	s.buy("task", 1_000_000)
	s.wantBooks("10000000")
}

func TestClosingATaskStopsItsVouchers(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	s.open("other")
	out, v := s.voucher("10000")
	kept, others := s.authorize(s.purchase("other", 10000))
	s.closeTask("task")
	if s.spendable(v) || !s.spendable(others) {
		t.Fatal("only the closed task's voucher must be dead")
	}
	s.want(s.await(out), engine.StatusFailed, engine.LayerChain, "lapsed")
	s.wantPaid(s.await(kept.ID))
	s.wantBooks("10000")
}

func TestNoSlotIsDroppedWhileItsVoucherIsOut(t *testing.T) {
	t.Parallel()
	s := stageV2(t, policyWith("1.00", "5.00", "10.00"))
	id, early := s.voucher("100000")
	for range 24 {
		s.buy("task", 100000)
	}
	s.reconciled()
	s.home.Send(s.home.Token, redemption(early))
	s.wantPaid(s.await(id))
	s.wantBooks("2500000")
	s.wantHeldAtMost(2_000_000)
}

func TestAWholeDaysLimitCanBeSpentOnVouchers(t *testing.T) {
	t.Parallel()
	s := stageV2(t, policyWith("1.00", "5.00", "10.00"))
	s.open("other")
	for i := range 25 {
		s.buy([]string{"task", "other"}[i%2], 400000-int64(i/24)*200000)
	}
	s.wantBooks("9800000")
}

func TestLapsedVouchersLeaveTheirWindows(t *testing.T) {
	t.Parallel()
	s := stageV2(t, policyWith("3.00", "5.00", "10.00"))
	id, v := s.voucher("3000000")
	s.pass(pastDeadline)
	s.want(s.await(id), engine.StatusFailed, engine.LayerChain, "lapsed")
	s.wantBudget("0.00", "0.00")
	s.reconciled()
	s.wantHeldAtMost(0)
	if s.spendable(v) {
		t.Fatal("a failed purchase was paid")
	}
}

func TestATaskCannotWasteTheCeilingOnLapsedVouchers(t *testing.T) {
	t.Parallel()
	s := stageV2(t, policyWith("1.00", "2.00", "10.00"))
	for range 2 {
		id, _ := s.voucher("1000000")
		s.pass(pastDeadline)
		s.want(s.await(id), engine.StatusFailed, engine.LayerChain, "lapsed")
	}
	d, _ := s.authorize(s.purchase("task", 1))
	s.want(d, engine.StatusDenied, engine.LayerChain, "keyCap")
	s.wantWords(d.Message, "2.00 USDC of the mandate's ceiling in slots")

	s.wantPaid(s.payTo(market, "1000000"))
	s.open("other")
	s.buy("other", 1000000)
	s.wantBooks("2000000")
}

func TestATaskCannotTakeEveryRoll(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	var d engine.Decision
	for price := int64(1); d.Status != engine.StatusDenied; price += price/2 + 1 {
		d, _ = s.authorize(s.purchase("task", price))
	}
	if s.want(d, engine.StatusDenied, engine.LayerChain, "vouchers"); d.RetryAfterSeconds == 0 || len(s.mandateV2().Rolls) != 20 {
		t.Errorf("with %d rolls stocked, got %+v", len(s.mandateV2().Rolls), d)
	}
	s.buy("task", 1)
	s.open("other")
	s.buy("other", 500000)
}

func TestAWrongTokenInTheConfigRaisesNoAlarm(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	s.buy("task", 10000)
	s.home.Config.Token.Address = s.home.DeployUSDC().Address
	s.home.SaveConfig()
	s.restart()
	if got := s.reconciled(); len(got.Discrepancies) != 0 {
		t.Fatalf("reconciled to %+v", got)
	}
}

func TestIdleSlotsNeverFailAnAcceptedPayment(t *testing.T) {
	t.Parallel()
	s := stageV2(t, policyWith("1.00", "5.00", "10.00"))
	for _, price := range []int64{10000, 50000, 100000} {
		s.buy("task", price)
	}
	s.reconciled()
	s.wantHeldAtMost(2_000_000)

	// Payments stream in while earlier ones are sent and not yet mined.
	s.home.Automine(false)
	var accepted []string
	for i := 0; ; i++ {
		task := fmt.Sprint("payer-", i/8)
		if i%8 == 0 {
			s.open(task)
		}
		d, err := s.Propose(s.ctx, operator, encode(s.proposal(task, search, "500000")))
		check(t, err)
		if d.Status != engine.StatusPending {
			s.want(d, engine.StatusDenied, engine.LayerChain, "ceiling")
			s.wantWords(d.Message, "slots for vouchers hold")
			break
		}
		if accepted = append(accepted, d.ID); i%6 == 5 {
			check(t, s.SettleOnce(s.ctx))
		}
	}
	s.home.Automine(true)
	s.home.Mine(1)
	for _, id := range accepted {
		s.wantPaid(s.await(id))
	}
	if len(accepted) < 15 {
		t.Errorf("only %d payments were accepted", len(accepted))
	}
	s.wantBalance(search, 500000*int64(len(accepted)))
}

func TestManyTasksBuyAtOnceOnSlowBlocks(t *testing.T) {
	t.Parallel()
	home, _ := usdcHome(t, testkit.StartAnvil(t), &deploy.DevOptions{ModuleVersion: 2})
	home.Config.Chain.Confirmations.Depth = 2
	home.SaveConfig()
	engines := []*rig{rigOn(t, home, engine.Options{}), rigOn(t, home, engine.Options{})}
	const tasks = 24
	for i := range tasks {
		engines[0].open(fmt.Sprint("job-", i))
	}
	home.RPC("evm_setIntervalMining", 1)
	vouchers, total := make([]*engine.Voucher, tasks), int64(0)
	var buyers sync.WaitGroup
	for i := range tasks {
		p := proposalTo(fmt.Sprint("job-", i), market, fmt.Sprint(1000+i*1700))
		p.Token, total = home.Config.Token.Symbol, total+int64(1000+i*1700)
		buyers.Go(func() {
			d, v, err := engines[i%2].Authorize(t.Context(), operator, engine.Purchase{Proposal: p, Resource: "GET /", ValidFor: time.Hour}, patience)
			if vouchers[i] = v; v == nil {
				t.Errorf("no voucher: %+v, %v", d, err)
			}
		})
	}
	if buyers.Wait(); t.Failed() {
		return
	}
	home.Automine(true)
	for _, v := range vouchers {
		home.Send(home.Token, redemption(v))
	}
	home.Mine(3)
	engines[0].wantBalance(market, total)
	got, err := engines[1].Reconcile(t.Context(), 0)
	if check(t, err); got.BookedMinor != fmt.Sprint(total) || got.Pending != 0 || len(got.Discrepancies) != 0 {
		t.Fatalf("reconciled to %+v, want %d", got, total)
	}
}

func TestANewEpochEndsVouchersAndCarriesTheTaskOver(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	id, v := s.voucher("10000")
	m := s.mandateV2()
	s.home.AsAccount(s.home.Module, modulev2.Binding.PackSetMandate(s.home.Config.MandateID, m.Terms, m.Payees, [32]byte{1}))
	if s.spendable(v) {
		t.Fatal("a voucher outlived its epoch")
	}
	s.buy("task", 10000)
	s.pass(pastDeadline)
	s.want(s.await(id), engine.StatusFailed, engine.LayerChain, "lapsed")
	s.wantBooks("10000")
}

func TestAFailedStockFailsOnlyItsPurchase(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	s.proxy.Inject(faultproxy.Rule{Method: sendRaw, Fault: faultproxy.Reset()})
	keyed := s.purchase("task", 10000)
	keyed.Proposal.IdempotencyKey = "first"
	d, v, err := s.Authorize(s.ctx, operator, keyed, 5*time.Second)
	if check(t, err); v != nil || d.Status != engine.StatusPending {
		t.Fatalf("got %+v and %+v", d, v)
	}
	// It is mined only after its deadline.
	s.pass(pastDeadline)
	s.proxy.Heal()
	s.reconciled()
	s.want(s.decision(d.ID), engine.StatusFailed, engine.LayerChain, "lapsed")
	s.buy("task", 10000)
	s.wantBooks("10000")
}

// steal spends a slot with a key that a stolen issuer has granted.
func (s *stage) steal(w validatorv2.Window, slot uint32) {
	s.t.Helper()
	thief := s.home.Bypass()
	w.First, w.End = slot, slot+1
	key, err := thief.NewVoucherKey(s.ctx, s.home.Keystore.Issuer, w, w.Unit.Int64(), time.Hour)
	check(s.t, err)
	_, err = thief.RedeemSlot(s.ctx, account.OpenZeppelin, key, slot, search, w.Unit.Int64())
	check(s.t, err)
}

func (s *stage) wantStoppedFor(kinds ...string) engine.Reconciliation {
	s.t.Helper()
	got := s.reconciled()
	var found []string
	for _, d := range got.Discrepancies {
		found = append(found, d.Kind)
	}
	if slices.Sort(found); !slices.Equal(found, kinds) {
		s.t.Fatalf("reconciled to %+v, want %v", got, kinds)
	}
	d := s.payTo(market, "1")
	s.want(d, engine.StatusDenied, engine.LayerTask, "stopped")
	s.wantWords(d.Message, "purser freeze")
	if o, err := s.Overview(s.ctx); err != nil || !o.Stopped {
		s.t.Fatalf("the overview is %+v, %v", o, err)
	}
	return got
}

func TestAThiefsVoucherStopsThePurse(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		steal   func(*stage)
		kinds   []string
		foreign string
	}{
		"an idle slot": {func(s *stage) { s.steal(s.mandateV2().Rolls[0], 7) }, []string{"foreignSpend"}, "10000"},
		"a slot of the thief's own stock": {func(s *stage) {
			w := validatorv2.Window{Roll: 9, Unit: big.NewInt(30000), End: 5}
			_, err := s.home.Bypass().Stock(s.ctx, s.home.Keystore.Issuer, w)
			check(s.t, err)
			s.steal(w, 2)
		}, []string{"foreignSpend", "foreignStock"}, "30000"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := stageV2(t, plainPolicy)
			s.buy("task", 10000)
			c.steal(s)
			if got := s.wantStoppedFor(c.kinds...); got.ForeignMinor != c.foreign {
				t.Fatalf("reconciled to %+v", got)
			}
			s.wantBudget("0.01", "0.00")

			// Once an operator resumes, every window that the thief knew is dropped, and nothing is reported twice.
			s.proxy.Heal()
			check(t, s.Resume(s.ctx, "test"))
			s.reconciled()
			s.wantHeldAtMost(0)
			s.buy("task", 10000)
			if got := s.reconciled(); len(got.Discrepancies) != len(c.kinds) {
				t.Fatalf("reconciled to %+v", got)
			}
		})
	}
}

func TestAThiefWhoTakesAPurchasesSlotDoesNotPayIt(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	id, v := s.voucher("10000")
	s.steal(s.mandateV2().Rolls[0], 0)
	s.wantStoppedFor("foreignSpend")
	s.want(s.await(id), engine.StatusFailed, engine.LayerChain, "foreignSpend")
	if s.spendable(v) {
		t.Fatal("a slot was spent twice")
	}
	s.wantBudget("0.00", "0.00")
}

func TestAnotherMandatesPaymentsAreNotOurs(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	s.buy("task", 10000)
	m, other := s.mandateV2(), s.home.Bypass()
	other.MandateID = (s.home.Config.MandateID + 1) % modulev2.MaxMandates
	s.home.AsAccount(s.home.Module, modulev2.Binding.PackSetMandate(other.MandateID, m.Terms, m.Payees, [32]byte{1}))
	session, err := other.NewSession(s.ctx, s.home.Keystore.Issuer, 500, time.Hour)
	check(t, err)
	_, err = other.Pay(s.ctx, session, bypass.Payment(search, 500))
	check(t, err)
	_, err = other.Stock(s.ctx, s.home.Keystore.Issuer, m.Rolls[0])
	check(t, err)
	key, err := other.NewVoucherKey(s.ctx, s.home.Keystore.Issuer, m.Rolls[0], 70, time.Hour)
	check(t, err)
	_, err = other.RedeemSlot(s.ctx, account.OpenZeppelin, key, 1, search, 70)
	check(t, err)

	s.buy("task", 10000)
	s.wantBalance(search, 570)
	s.wantBooks("20000")
}

func TestARestoreDropsEveryWindow(t *testing.T) {
	t.Parallel()
	s := stageV2(t, plainPolicy)
	s.buy("task", 10000)
	backup := s.backUp()
	// The backup knows nothing of this slot, nor of this roll.
	s.buy("task", 10000)
	s.buy("task", 500)
	_, forgotten := s.voucher("10000")

	s.restore(backup)
	s.reconciled()
	if !s.spendable(forgotten) {
		t.Fatal("a slot was dropped while its voucher was out")
	}
	s.pass(pastDeadline)
	s.reconciled()
	s.wantBooks("30500")
	s.wantHeldAtMost(0)

	s.open("after")
	s.buy("after", 10000)
	s.wantBalance(market, 40500)
	s.wantBooks("40500")
}

func TestVersion1RefusesAPurchaseUpToAPrice(t *testing.T) {
	t.Parallel()
	home, _ := usdcHome(t, testkit.StartAnvil(t), nil)
	s := stageOn(t, home)
	p := s.purchase("task", 10000)
	p.UpTo = &engine.UpTo{Facilitator: stranger}
	d, _ := s.authorize(p)
	s.want(d, engine.StatusDenied, engine.LayerChain, "vouchers")
	s.wantWords(d.Message, "mandate upgrade")
	if s.home.Mandate().Status != module.MandateActive {
		t.Fatal("the mandate is not in force, so the refusal proves nothing")
	}
}

func TestPaymentsInFlightCountAgainstTheCeilingBeforeAnySlotIsStocked(t *testing.T) {
	t.Parallel()
	s := stageV2(t, policyWith("0.4", "0.4", "1"))
	s.home.WritePolicy(policyWith("0.4", "0.4", "8"))
	s.open("second")
	s.open("third")
	s.home.Automine(false)
	s.reserve("task", market, "400000")
	s.reserve("second", market, "400000")
	s.step()
	d, err := s.Propose(s.ctx, operator, encode(s.proposal("third", market, "400000")))
	check(t, err)
	s.want(d, engine.StatusDenied, engine.LayerChain, "ceiling")
}
