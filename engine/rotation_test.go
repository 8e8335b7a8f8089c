package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/kmstest"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/inside"
	"github.com/purserhq/purser/internal/kms"
)

func init() { kmstest.InProcess() }

func stageOfVersion(t *testing.T, version uint8) *stage {
	return stageOn(t, devhome.On(testkit.StartAnvil(t), plainPolicy, deploy.DevOptions{ModuleVersion: version}))
}

// reopen carries on with the home as a command has left it.
func (s *stage) reopen() {
	var err error
	s.home.Config, err = config.Load(s.home.Dir)
	check(s.t, err)
	s.restart()
}

func (s *stage) ownerSigns(plan *deploy.Plan) {
	s.t.Helper()
	_, err := s.home.Owner.Call(s.ctx, plan.Account, plan.UserOpCallData)
	check(s.t, err)
}

func (s *stage) rotateIssuer(o deploy.NewKey) *deploy.Rotation {
	s.t.Helper()
	r, err := deploy.RotateIssuer(s.ctx, s.home.Dir, deploy.IssuerOptions{NewKey: o})
	check(s.t, err)
	s.reopen()
	return r
}

func (s *stage) closeAndRevoke(task engine.Task) {
	s.t.Helper()
	_, err := s.CloseTask(s.ctx, task.ID, "test")
	check(s.t, err)
	check(s.t, s.AwaitKeys(s.ctx, task.ID, 20*time.Second))
	s.wantRevoked(common.HexToAddress(task.Key))
}

func TestTasksGoOnBeforeAndAfterTheOwnerSignsForANewIssuer(t *testing.T) {
	t.Parallel()
	for _, version := range []uint8{1, 2} {
		t.Run(fmt.Sprint("version ", version), func(t *testing.T) {
			t.Parallel()
			s := stageOfVersion(t, version)
			s.wantPaid(s.payTo(market, "1000000"))
			s.open("idle")
			s.wantPaid(s.pay(s.proposal("idle", search, "1")))
			first := s.rotateIssuer(deploy.NewKey{})
			plan := s.home.Sync()
			if strings.Contains(fmt.Sprint(plan.Warnings), "task rotate") {
				t.Errorf("the operator is told %q", plan.Warnings)
			}

			// The mandate still names the old issuer, which must grant, stock and revoke.
			brief := s.open("brief")
			s.wantPaid(s.pay(s.proposal("brief", search, "2")))
			s.buy("task", 10_000)
			s.closeAndRevoke(brief)

			s.ownerSigns(plan)
			if issuer := s.home.Mandate().Terms.Issuer; issuer != first.New || issuer == first.Old {
				t.Fatalf("the mandate names %s after %+v", issuer, first)
			}
			s.wantPaid(s.payTo(market, "500000"))
			s.buy("task", 10_000)
			s.want(s.payTo(market, "500000"), engine.StatusDenied, engine.LayerPolicy, "maxPerTask")

			// A task that slept through one rotation goes on after the next.
			s.rotateIssuer(deploy.NewKey{KMS: kmstest.Signing(kms.GCP).Name})
			s.ownerSigns(s.home.Sync())
			s.wantPaid(s.pay(s.proposal("idle", search, "4")))
			s.wantBalance(market, 1_520_000)
			s.wantBalance(search, 7)
			s.wantBooks("1520007")
		})
	}
}

func TestAThawTrustsNoIssuerFromBeforeTheFreeze(t *testing.T) {
	t.Parallel()
	s := stageOfVersion(t, 2)
	s.wantPaid(s.payTo(market, "1"))
	waiting := s.rotateIssuer(deploy.NewKey{})
	unsigned := s.home.Sync()
	s.home.Freeze()
	plan, err := deploy.Thaw(s.ctx, s.home.Dir, deploy.ThawOptions{})
	check(t, err)
	if _, err := os.Stat(unsigned.Files[0]); err == nil {
		t.Error("calls that name the stolen issuer are left for the owner to sign")
	}
	s.wantWords(fmt.Sprint(plan.Warnings), "reject any earlier calls")
	s.ownerSigns(plan)
	s.reopen()
	if issuer := s.home.Mandate().Terms.Issuer; issuer == waiting.Old || issuer == waiting.New || len(s.home.Config.FormerIssuers) > 0 {
		t.Fatalf("thawed under %s, with former issuers %v, after %+v", issuer, s.home.Config.FormerIssuers, waiting)
	}
	s.want(s.payTo(market, "1"), engine.StatusDenied, engine.LayerKey, "keyVoid")

	// Purser cannot make a key in a KMS, so there the operator rotates first.
	s.rotateIssuer(deploy.NewKey{KMS: kmstest.Signing(kms.AWS).Name})
	s.ownerSigns(s.home.Sync())
	s.home.Freeze()
	_, err = deploy.Thaw(s.ctx, s.home.Dir, deploy.ThawOptions{})
	s.wantWords(fmt.Sprint(err), "purser key rotate issuer")
	clean := s.rotateIssuer(deploy.NewKey{KMS: kmstest.Signing(kms.AWS).Name})
	plan, err = deploy.Thaw(s.ctx, s.home.Dir, deploy.ThawOptions{})
	check(t, err)
	s.ownerSigns(plan)
	if s.reopen(); s.home.Mandate().Terms.Issuer != clean.New || len(s.home.Config.FormerIssuers) > 0 {
		t.Fatalf("thawed under %s, with former issuers %v", s.home.Mandate().Terms.Issuer, s.home.Config.FormerIssuers)
	}
}

func TestADeadKMSKeyDelaysOnlyWhatNeedsItAndFreesNothing(t *testing.T) {
	t.Parallel()
	s := stageOfVersion(t, 2)
	issuer, relayer, sealing := kmstest.Signing(kms.AWS), kmstest.Signing(kms.GCP), kmstest.Symmetric(kms.AWS)
	check(t, homekeys.Open(s.home.Dir, s.home.Config, nil).WrapSealing(s.ctx, sealing.Name, nil))
	_, err := deploy.RotateRelayer(s.ctx, s.home.Dir, s.Engine, deploy.RelayerOptions{NewKey: deploy.NewKey{KMS: relayer.Name}, Abandon: true})
	check(t, err)
	s.home.SetBalance(relayer.Address, testkit.Ether(1))
	s.rotateIssuer(deploy.NewKey{KMS: issuer.Name})
	s.ownerSigns(s.home.Sync())
	s.wantPaid(s.payTo(market, "1"))
	s.buy("task", 10_000)

	// An issuer that hangs holds up a key's first payment, and not a later one.
	answer := make(chan struct{})
	issuer.Before(func(context.Context) error { <-answer; return nil })
	newcomer := s.open("newcomer")
	first := s.reserve("newcomer", search, "2")
	s.wantPaid(s.payTo(market, "4"))
	s.want(s.decision(first), engine.StatusPending, engine.LayerChain)
	close(answer)
	s.wantPaid(s.await(first))

	// Without the relayer, a purchase from stocked slots goes on, and what is signed stays reserved.
	s.home.Automine(false)
	sent := s.reserve("task", market, "100000")
	check(t, s.SettleOnce(s.ctx))
	relayer.Disable()
	unsigned := s.await(s.reserve("task", market, "200000"))
	s.wantPending(unsigned, "KMS could not be used")
	if strings.Contains(unsigned.Message, "keyRings") {
		t.Errorf("the agent is told the key's name: %s", unsigned.Message)
	}
	s.clock.Advance(time.Minute)
	s.want(s.await(sent), engine.StatusPending, engine.LayerChain)
	s.wantBudget("0.010005", "0.30")
	s.home.Automine(true)
	s.pass(time.Second)
	s.wantPaid(s.await(sent))
	s.buy("task", 10_000)
	relayer.Before(nil)
	s.wantPaid(s.await(unsigned.ID))

	// The sealing key is asked for once. An engine that starts without it reserves nothing, and can still revoke.
	sealing.Disable()
	s.wantPaid(s.payTo(market, "8"))
	s.restart()
	if _, err := s.Propose(s.ctx, operator, encode(s.proposal("task", market, "1"))); !errors.Is(err, engine.ErrUnavailable) {
		t.Fatalf("without the sealing key: %v", err)
	}
	s.closeAndRevoke(newcomer)
	sealing.Before(nil)
	s.wantPaid(s.payTo(market, "16"))
	s.wantBooks("320031")
}

func TestANewRelayerTakesOverOnceTheOldOnesTransactionsAreMined(t *testing.T) {
	t.Parallel()
	s := stageOfVersion(t, 2)
	old := s.home.Config.Relayer
	recorded := s.reserve("task", market, "100000")
	s.signUnsent()
	had := s.home.EtherBalance(old)

	r, err := deploy.RotateRelayer(s.ctx, s.home.Dir, s.Engine, deploy.RelayerOptions{By: "test"})
	check(t, err)
	s.wantBalance(market, 100_000)
	gas := new(big.Int).Sub(had, s.home.EtherBalance(r.New))
	if left := s.home.EtherBalance(old); left.Sign() != 0 || gas.Cmp(gweis(2_000_000)) > 0 || len(r.Transfers) != 2 {
		t.Fatalf("the old relayer has %s wei left, and %s went on gas, in %+v", left, gas, r.Transfers)
	}

	// An engine that still has the old config takes no nonce, even if the old key is topped up.
	s.pass(time.Second)
	s.wantWords(s.payTo(search, "1").Message, "was replaced: restart this engine")
	s.wantWords(fmt.Sprint(inside.Of(s.Engine).RetireRelayer(s.ctx, stranger, "test", patience, false, nil)), "out of date")
	s.home.SetBalance(old, testkit.Ether(1))
	s.pass(time.Second)
	queued := s.await(s.reserve("task", search, "200000"))
	s.wantPending(queued, "was replaced: restart this engine")
	s.reopen()
	s.wantPaid(s.await(recorded))
	s.wantPaid(s.await(queued.ID))
	s.wantMined(1)
	s.wantBooks("300000")
	s.wantWords(s.auditLog(), fmt.Sprintf("the relayer %s is replaced by %s", old, r.New))

	swept, err := deploy.SweepRelayers(s.ctx, s.home.Dir, nil)
	if check(t, err); len(swept) != 1 || s.home.EtherBalance(old).Sign() != 0 {
		t.Fatalf("swept %+v", swept)
	}
	err = inside.Of(s.Engine).RetireRelayer(s.ctx, old, "test", patience, true, func(context.Context) (bool, error) { return false, nil })
	if !errors.Is(err, engine.ErrConflict) {
		t.Fatalf("going back to a replaced relayer: %v", err)
	}
}

func TestAHandoverThatFailsLeavesTheOldRelayerPaying(t *testing.T) {
	t.Parallel()
	s := stageOfVersion(t, 2)
	other := rigOn(t, s.home, engine.Options{Clock: s.clock})
	retire := func(handOver func(context.Context) (bool, error)) string {
		return fmt.Sprint(inside.Of(other.Engine).RetireRelayer(s.ctx, stranger, "test", 20*time.Second, true, handOver))
	}
	fails := func(context.Context) (bool, error) {
		s.wantWords(retire(nil), "another command is replacing")
		waiting := s.reserve("task", market, "1")
		_ = s.SettleOnce(s.ctx) // It says that it waits.
		s.wantMined(0)

		// Had the command been killed here, the pause would end by itself.
		s.pass(2 * time.Minute)
		s.wantPaid(s.await(waiting))
		return false, errors.New("the disk is full")
	}
	s.wantWords(retire(fails), "the disk is full")

	s.home.Automine(false)
	stuck := s.reserve("task", market, "2")
	check(t, s.SettleOnce(s.ctx))
	s.wantWords(retire(func(context.Context) (bool, error) { return false, errors.New("too early") }), "has yet to mine 1 of the relayer's transactions")
	s.home.Automine(true)
	s.pass(time.Second)
	s.wantPaid(s.await(stuck))

	// A transfer that may still be on its way keeps its nonce for a minute more.
	s.wantWords(retire(func(context.Context) (bool, error) { return true, errors.New("interrupted") }), "interrupted")
	last := s.await(s.reserve("task", market, "4"))
	s.wantPending(last, "the relayer is being replaced")
	s.pass(time.Minute)
	s.wantPaid(s.await(last.ID))
	s.wantBooks("7")
}

func TestAnAbandonedRelayersWorkIsFreedOnProofAndRepeated(t *testing.T) {
	t.Parallel()
	for _, fate := range []string{"mined", "lost"} {
		t.Run(fate, func(t *testing.T) {
			t.Parallel()
			s := stageOfVersion(t, 2)
			closing := s.open("closing")
			s.wantPaid(s.pay(s.proposal("closing", search, "1")))
			s.home.Automine(false)
			if fate == "lost" {
				s.proxy.Inject(faultproxy.Rule{Method: sendRaw, Fault: faultproxy.Reset()})
			}
			signed := s.reserve("task", market, "100000")
			_, err := s.CloseTask(s.ctx, "closing", "test")
			check(t, err)
			_ = s.SettleOnce(s.ctx) // Its broadcasts may fail.

			r, err := deploy.RotateRelayer(s.ctx, s.home.Dir, s.Engine, deploy.RelayerOptions{Abandon: true})
			check(t, err)
			// The config alone must do, as when the command is killed once it has written that.
			_, err = openFile(t, filepath.Join(s.home.Dir, config.SQLiteFileName)).Exec("DELETE FROM marks WHERE name LIKE 'relayer:%'")
			check(t, err)
			s.proxy.Heal()
			s.home.SetBalance(r.New, testkit.Ether(1))
			s.reopen()
			s.want(s.await(signed), engine.StatusPending, engine.LayerChain)
			s.wantBudget("0.00", "0.10")

			s.home.Automine(true)
			s.pass(time.Second)
			s.pass(pastDeadline)
			if got := s.reconciled(); got.Pending != 0 {
				t.Fatalf("%+v", got)
			}
			booked := "100001"
			if fate == "lost" {
				s.want(s.decision(signed), engine.StatusFailed, engine.LayerChain, "lapsed")
				booked = "1"
			}
			s.step()
			s.wantRevoked(common.HexToAddress(closing.Key))
			s.wantBooks(booked)
		})
	}
}
