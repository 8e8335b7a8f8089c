package engine_test

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/modulev2"
)

// The module logs nothing when a voucher is spent, so a node can leave that out of its logs unnoticed.

func (s *stage) hideLogs() { s.proxy.Rewrite("eth_getLogs", answerWith("[]")) }

// stageWithSlots has made one purchase, and has proven its logs since.
func stageWithSlots(t *testing.T) *stage {
	s := stageV2(t, plainPolicy)
	s.buy("task", 10000)
	s.reconciled()
	return s
}

func TestAThiefsVoucherWithoutALogStopsThePurseAndIsBookedLater(t *testing.T) {
	t.Parallel()
	s := stageWithSlots(t)
	s.steal(s.mandateV2().Rolls[0], 7)
	s.hideLogs()
	s.wantStoppedFor("unexplainedSlot")

	s.proxy.Heal()
	if got := s.wantStoppedFor("foreignSpend", "unexplainedSlot"); got.ForeignMinor != "10000" {
		t.Fatalf("reconciled to %+v", got)
	}
}

func TestAPurchasesLogIsSoughtForAnHourOfRunningAndBookedWheneverItShows(t *testing.T) {
	t.Parallel()
	s := stageWithSlots(t)
	id, v := s.voucher("10000")
	s.home.Send(s.home.Token, redemption(v))
	s.hideLogs()
	reconcileAfter := func(d time.Duration) engine.Reconciliation {
		s.pass(d)
		got, err := s.Reconcile(s.ctx, 0)
		check(t, err)
		return got
	}
	// An outage of hours counts as ten minutes of searching.
	for range 6 {
		if got := reconcileAfter(2 * time.Hour); len(got.Discrepancies) > 0 {
			t.Fatalf("the search ended early: %+v", got)
		}
	}
	if got := reconcileAfter(10 * time.Minute); len(got.Discrepancies) != 1 || got.Discrepancies[0].Kind != "unexplainedSlot" {
		t.Fatalf("reconciled to %+v", got)
	}
	s.wantBudget("0.01", "0.01")

	s.proxy.Heal()
	reconcileAfter(time.Second)
	s.wantPaid(s.decision(id))
	s.wantBudget("0.02", "0.00")
}

func TestARestoreWaitsForTheLogOfAForgottenPurchase(t *testing.T) {
	t.Parallel()
	s := stageWithSlots(t)
	backup := s.backUp()
	s.buy("task", 10000)
	s.restore(backup)
	s.hideLogs()
	s.step()
	s.pass(money.Quarantine + time.Minute)
	if _, err := s.Reconcile(s.ctx, 0); err == nil || !strings.Contains(err.Error(), "the restore waits") {
		t.Fatalf("got %v", err)
	}

	s.proxy.Heal()
	s.wantBooks("20000")
	s.open("next")
	s.buy("next", 10000)
}

func TestARetiredPurseIsFollowedUntilItsSlotsAreExplained(t *testing.T) {
	t.Parallel()
	s := stageWithSlots(t)
	s.steal(s.mandateV2().Rolls[0], 7)
	s.home.AsAccount(s.home.Module, modulev2.Binding.PackEndMandate(s.home.Config.MandateID))
	s.home.Config.MandateID++
	s.home.SaveConfig()
	s.restart()
	reconcile := func(want money.PurseStatus) engine.Reconciliation {
		t.Helper()
		s.pass(time.Second)
		got := s.reconciled()
		s.readRows(func(tx *store.Tx) {
			if status := tx.Purses.Get(1).Status; status != want {
				t.Errorf("the purse is %s, want %s", status, want)
			}
		})
		return got
	}
	s.hideLogs()
	reconcile(money.PurseRetired)
	s.proxy.Heal()
	if got := reconcile(money.PurseRetired); len(got.Discrepancies) != 2 {
		t.Errorf("reconciled to %+v", got)
	}
	reconcile(money.PurseEnded)
}

func TestACancellationInPermit2DoesNotExplainTheTokensNonce(t *testing.T) {
	t.Parallel()
	s := stageWithSlots(t)
	x402test.AllowUpTo(s.home)
	id, v := s.voucher("10000")
	s.home.AsAccount(modulev2.Permit2, calldata.Call("invalidateUnorderedNonces(uint256,uint256)", new(big.Int).SetBytes(v.Nonce[:31]), new(big.Int).Lsh(common.Big1, uint(v.Nonce[31]))))
	s.step()
	s.home.Send(s.home.Token, redemption(v))
	s.hideLogs()
	s.pass(money.SignatureLife + time.Minute)
	_, err := s.Reconcile(s.ctx, 0)
	check(t, err)
	s.want(s.decision(id), engine.StatusPending, engine.LayerChain)

	s.proxy.Heal()
	s.pass(time.Second)
	s.wantBooks("20000")
}
