//go:build unix

package engine_test

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/faultproxy"
)

// envChildHome tells a test that it runs as its own child, and in which home.
const envChildHome = "PURSER_TEST_CHILD_HOME"

func (s *stage) child() *exec.Cmd {
	cmd := exec.CommandContext(s.ctx, os.Args[0], "-test.run=^"+s.t.Name()+"$")
	cmd.Env = append(os.Environ(), envChildHome+"="+s.home.Dir)
	return cmd
}

// childEngine is nil in the parent.
func childEngine(t *testing.T) *engine.Engine {
	home := os.Getenv(envChildHome)
	if home == "" {
		return nil
	}
	e, err := engine.Open(t.Context(), home, engine.Options{})
	check(t, err)
	return e
}

func TestSIGKILLBetweenRecordAndBooking(t *testing.T) {
	t.Parallel()
	p := proposalTo("task", market, "250000")
	p.IdempotencyKey = "once"
	if e := childEngine(t); e != nil {
		d, err := e.Pay(t.Context(), operator, encode(p), patience)
		t.Fatalf("the child lived to see %+v, %v", d, err)
	}

	s := newStage(t)
	killAt := func(method string) {
		s.proxy.Inject(faultproxy.Rule{Method: method, Fault: faultproxy.Hang()})
		child, hung := s.child(), s.proxy.Injected()
		check(t, child.Start())
		for waited := time.Now(); s.proxy.Injected() == hung; time.Sleep(time.Millisecond) {
			if time.Since(waited) > patience {
				t.Fatalf("the child never called %s", method)
			}
		}
		check(t, child.Process.Signal(syscall.SIGKILL))
		if err := child.Wait(); child.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGKILL {
			t.Fatalf("the child ended with %v", err)
		}
		s.proxy.Heal()
		s.wantBudget("0.00", "0.25")
	}
	killAt(sendRaw)
	s.wantBalance(market, 0)
	killAt("eth_getTransactionReceipt")
	s.wantBalance(market, 250000)

	s.wantPaid(s.pay(p))
	s.wantMined(1)
	s.wantBalance(market, 250000)
	s.wantBooks("250000")
}

func TestNothingIsSignedOnAFullDisk(t *testing.T) {
	t.Parallel()
	if e := childEngine(t); e != nil {
		var limit syscall.Rlimit
		check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
		check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: limit.Max}))
		_, proposeErr := e.Propose(t.Context(), operator, encode(proposalTo("task", search, "1")))
		stepErr := e.SettleOnce(t.Context())
		check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
		if !errors.Is(proposeErr, engine.ErrStorage) || !errors.Is(stepErr, engine.ErrStorage) {
			t.Fatalf("proposing gives %v, and settling %v", proposeErr, stepErr)
		}
		return
	}

	s := newStage(t)
	s.wantPaid(s.payTo(market, "100000"))
	id := s.reserve("task", market, "250000")
	log, estimates, broadcasts := s.auditLog(), s.proxy.Count("eth_estimateGas"), s.proxy.Count(sendRaw)
	if output, err := s.child().CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if s.proxy.Count("eth_estimateGas") != estimates+1 || s.proxy.Count(sendRaw) != broadcasts || s.auditLog() != log {
		t.Error("the child did not stop at the write that records a signature")
	}
	s.wantPending(s.decision(id), "waiting to be signed")
	s.wantPaid(s.await(id))
	s.wantBalance(search, 0)
	s.wantBooks("350000")
}
