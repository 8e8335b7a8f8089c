package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

// leakedKey is the task's session key, as whoever had the home could open it.
func (s *stage) leakedKey() bypass.Session {
	var stored *money.Key
	s.readRows(func(tx *store.Tx) { stored = tx.Keys.Get(tx.Tasks.Get("task").Key) })
	key, err := s.home.Keystore.OpenSessionKey(stored.Address, stored.Sealed)
	check(s.t, err)
	return bypass.Session{Key: key}
}

func (s *stage) wantDiscrepancies(got engine.Reconciliation, kinds ...string) {
	s.t.Helper()
	found := map[string]int{}
	for _, d := range got.Discrepancies {
		found[d.Kind]++
	}
	for _, kind := range kinds {
		found[kind]--
	}
	for _, surplus := range found {
		if surplus != 0 {
			s.t.Fatalf("reconciled to %+v, want the discrepancies %v", got, kinds)
		}
	}
}

func TestAServerStopsAKeyThatSpentWithoutIt(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "250000"))
	key := s.leakedKey()
	_, err := s.home.Bypass().Pay(s.ctx, key, bypass.Payment(search, 700000))
	check(t, err)

	s.runFor(30 * time.Second)
	s.wantRevoked(key.Key.Address())
	s.want(s.payTo(market, "1"), engine.StatusDenied, engine.LayerKey, "keyStopped")
	for range 2 {
		got := s.reconciled()
		if s.wantDiscrepancies(got, "foreignSpend"); got.BookedMinor != "250000" || got.OnchainMinor != "950000" || got.ForeignMinor != "700000" {
			t.Fatalf("reconciled to %+v", got)
		}
		s.wantBudget("0.95", "0.00")
	}
	_, err = s.Acknowledge(s.ctx, "test")
	check(t, err)
	s.wantDiscrepancies(s.reconciled())
}

func TestAForeignMintAndItsVouchersAreFound(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	raw := s.home.Bypass()
	key, err := raw.NewSession(s.ctx, s.home.Keystore.Issuer, 1000, time.Hour)
	check(t, err)
	book, err := raw.OpenBook(s.ctx, key, market, 100, 3, 30*time.Minute)
	check(t, err)
	_, err = raw.Redeem(s.ctx, s.home.Token, account.OpenZeppelin, key, book, 1, 70)
	check(t, err)

	got := s.reconciled()
	if s.wantDiscrepancies(got, "foreignKey", "foreignBook", "foreignSpend"); got.ForeignMinor != "70" || got.OwnerMinor != "0" {
		t.Errorf("reconciled to %+v", got)
	}
	s.wantRevoked(key.Key.Address())
	s.wantPaid(s.payTo(market, "250000"))
}

func TestAKeyWhoseSequenceRanAheadIsStopped(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "250000"))
	key := s.leakedKey()
	for range 3 {
		// An order without payments leaves no log.
		_, err := s.home.Bypass().Pay(s.ctx, key)
		check(t, err)
	}
	s.want(s.payTo(market, "100000"), engine.StatusFailed, engine.LayerChain, "reverted")
	s.wantDiscrepancies(s.reconciled(), "foreignUse")
	s.wantRevoked(key.Key.Address())
}

func TestTheOwnersOwnActsAreNoDiscrepancy(t *testing.T) {
	t.Parallel()
	home, usdc := usdcHome(t, testkit.StartAnvil(t), nil)
	s := stageOn(t, home)
	id := s.reserve("task", market, "250000")
	s.signUnsent()
	// The same payee and amount as the payment that is under way.
	home.AsAccount(home.Token, usdc.Pack("transfer", market, big.NewInt(250000)))
	home.AsAccount(home.Token, usdc.Pack("approve", stranger, big.NewInt(5)))
	home.SendAs(stranger, home.Token, usdc.Pack("transferFrom", home.Account, stranger, big.NewInt(5)))
	home.SendAs(search, home.Token, usdc.Pack("transferFrom", home.Account, market, new(big.Int)))
	s.wantBooks("250000")
	if s.wantPaid(s.decision(id)); s.reconciled().OwnerMinor != "250005" {
		t.Errorf("reconciled to %+v", s.reconciled())
	}
	s.wantBudget("0.25", "0.00")
}

func TestAVoucherThatTheOwnerCancelsIsReleased(t *testing.T) {
	t.Parallel()
	home, _ := usdcHome(t, testkit.StartAnvil(t), nil)
	s := stageOn(t, home)
	id, voucher := s.voucher("10000")
	s.cancelNonce(voucher.Nonce)

	d := s.await(id)
	s.want(d, engine.StatusFailed, engine.LayerChain, "vouchers")
	s.wantBudget("0.00", "0.00")
	s.wantBooks("0")
}

func TestReconcilingWithinALogRangeLimit(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	for range 3 {
		s.wantPaid(s.payTo(market, "1000"))
		s.home.Mine(7)
	}
	s.home.AsAccount(s.home.Token, module.TokenBinding.PackTransfer(stranger, big.NewInt(9)))
	s.proxy.LimitLogRange(5)
	if s.wantBooks("3000"); s.reconciled().OwnerMinor != "9" {
		t.Errorf("reconciled to %+v", s.reconciled())
	}

	s.restart()
	asked := s.proxy.Count("eth_getLogs")
	s.home.Mine(1)
	// One call is for what was spent, and one for refunds.
	if s.wantBooks("3000"); s.proxy.Count("eth_getLogs") != asked+2 {
		t.Errorf("one new block took %d calls", s.proxy.Count("eth_getLogs")-asked)
	}
}

func TestReconcilingOutlastsOneAnswerThatIsBehind(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.reconciled()
	s.wantPaid(s.payTo(market, "250000"))
	s.restart()
	var answers atomic.Int64
	s.proxy.Rewrite("eth_getLogs", func(logs json.RawMessage) json.RawMessage {
		if answers.Add(1) == 1 {
			return json.RawMessage("[]")
		}
		return logs
	})
	s.wantBooks("250000")
}

func TestALaggingNodeUndoesNothing(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.home.Mine(3)
	first := s.payTo(market, "250000")
	s.proxy.Lag(2)
	second := s.reserve("task", market, "100000")
	s.wantPending(s.await(second), "the node is behind")
	if _, err := s.Reconcile(s.ctx, time.Second); !errors.Is(err, engine.ErrUnavailable) {
		t.Errorf("reconciling gave %v", err)
	}
	s.wantPaid(s.decision(first.ID))

	s.home.Mine(2)
	s.wantPending(s.await(second), "signed")
	s.wantBalance(market, 350000)
	s.home.Mine(2)
	s.wantBooks("350000")
}

func TestANodeThatDropsLogsFreesNothing(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	id, voucher := s.voucher("10000")
	s.wantDiscrepancies(s.reconciled())
	s.home.Send(s.home.Token, redemption(voucher))
	s.proxy.Rewrite("eth_getLogs", answerWith("[]"))
	s.pass(pastDeadline)
	s.reconciled()
	s.wantPending(s.await(id), "signed")
	s.proxy.Heal()
	s.wantBooks("10000")

	_, err := s.home.Bypass().Pay(s.ctx, s.leakedKey(), bypass.Payment(search, 700000))
	check(t, err)
	s.proxy.Rewrite("eth_getLogs", answerWith("[]"))
	_, err = s.Reconcile(s.ctx, time.Second)
	s.wantWords(fmt.Sprint(err), "its logs show 1 debits")
	s.proxy.Heal()
	s.wantDiscrepancies(s.reconciled(), "foreignSpend")
}

func TestRestoringABackup(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.home.WritePolicy(plainPolicy + "requireApprovalAbove: 0.45\n")
	s.wantPaid(s.payTo(market, "100000"))
	approvedLater, heldForGood := s.payTo(market, "500000"), s.payTo(market, "600000")
	s.want(heldForGood, engine.StatusHeld, engine.LayerApproval, "requireApprovalAbove")
	paidLater := s.reserve("task", market, "200000")
	phone, err := s.CreateToken(s.ctx, engine.TokenRequest{Name: "phone", Role: engine.RoleOperator})
	check(t, err)
	backup := s.backUp()

	// The backup never hears of these: an approval, a task, a voucher that is spent and one that is still out.
	s.wantPaid(s.approve(approvedLater.ID))
	s.open("later")
	s.wantPaid(s.pay(s.proposal("later", search, "300000")))
	_, spent := s.voucher("10000")
	s.home.Send(s.home.Token, redemption(spent))
	_, out := s.voucher("10000")

	s.restore(backup)
	s.home.Send(s.home.Token, redemption(out))
	s.want(s.decision(heldForGood.ID), engine.StatusDenied, engine.LayerApproval, "taskClosed")
	for _, token := range []string{s.task.AccessToken, phone.AccessToken} {
		if _, err := s.Authenticate(s.ctx, token); !errors.Is(err, engine.ErrUnauthorized) {
			t.Errorf("a token from before the restore gives %v", err)
		}
	}
	wantQuarantine := func() {
		t.Helper()
		s.want(s.payTo(market, "1"), engine.StatusDenied, engine.LayerTask, "restored")
		if _, err := s.OpenTask(s.ctx, engine.TaskRequest{ID: "fresh"}); !errors.Is(err, engine.ErrConflict) {
			t.Fatalf("opening a task gives %v", err)
		}
	}
	wantQuarantine()
	s.wantWords(strings.Join(s.reconciled().Notes, " "), "restored from a backup")
	wantQuarantine()
	s.pass(pastDeadline)
	wantQuarantine()

	s.wantBooks("1120000")
	s.wantPaid(s.decision(paidLater))
	s.wantPaid(s.decision(approvedLater.ID))
	s.wantBudget("0.82", "0.00")
	s.wantRevoked(common.HexToAddress(s.task.Key))
	s.want(s.payTo(market, "1"), engine.StatusDenied, engine.LayerTask, "taskClosed")
	s.open("fresh")
	d := s.pay(s.proposal("fresh", market, "80000"))
	if s.wantPaid(d); d.Remaining.Day != "48.80" {
		t.Errorf("the day has %s left", d.Remaining.Day)
	}
	s.wantBalance(s.home.Account, usdcFunding-1200000)
	s.wantBooks("1200000")
}
