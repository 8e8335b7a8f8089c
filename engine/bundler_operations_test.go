package engine_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/userop"
)

// skippingClock is a briskClock that a test can put forward.
type skippingClock struct {
	briskClock
	ahead atomic.Int64
}

func (c *skippingClock) Now() time.Time { return c.briskClock.Now().Add(time.Duration(c.ahead.Load())) }

// operationStage has a stand-in between its proxy and alto.
type operationStage struct {
	*stage
	bundler *standIn
	time    *skippingClock
}

// restart leaves the stage with a new engine, which knows only what the database has.
func (s *operationStage) restart() { s.rig = rigOn(s.t, s.home, engine.Options{Clock: s.time}) }

// stepAfterAWait steps once an operation is due for higher fees, and returns the trouble.
func (s *operationStage) stepAfterAWait() error {
	s.time.ahead.Add(int64(31 * time.Second))
	return s.SettleOnce(s.ctx)
}

// askMore raises the stand-in's lowest tip by an eighth.
func (s *operationStage) askMore() {
	b := s.bundler
	b.change(func() { b.lowestTip = money.Sum(b.lowestTip, new(big.Int).Rsh(b.lowestTip, 3)) })
}

// mine puts ops into one bundle, as any bundler that has seen them could.
func (s *operationStage) mine(ops ...userop.Op) {
	s.t.Helper()
	data, err := userop.HandleOps(stranger, ops...)
	check(s.t, err)
	s.home.Send(s.home.Config.Bundler.EntryPoint, data)
}

func (s *operationStage) reserveInTasks(count int) (ids []string) {
	for i := range count {
		ids = append(ids, s.reserve(s.open(fmt.Sprint("task-", i)).ID, market, "100000"))
	}
	return ids
}

func (s *operationStage) wantAllPaid(ids []string) {
	s.t.Helper()
	for _, id := range ids {
		s.wantPaid(s.await(id))
	}
	s.wantBalance(s.home.Account, usdcFunding-100000*int64(len(ids)))
	s.wantBooks(fmt.Sprint(100000 * len(ids)))
}

// paidBy is the operation that the audit log names for its first paid payment.
func paidBy(t *testing.T, tx *store.Tx) common.Hash {
	paid, err := ledger.RecordOf(tx.Log.Next(0, []string{string(money.Paid)}))
	check(t, err)
	return paid.UserOpHash
}

type homeMaker func(testkit.EntryPoint, deploy.DevOptions) (*devhome.Home, config.Bundler)

// otherBundlers is the part of TestSettlingThroughARealBundler that needs a bundler which waits, or is not Pimlico's.
func otherBundlers(t *testing.T, chain *testkit.Chain, alto string, e, v09 testkit.EntryPoint, newHome homeMaker) {
	start := func(t *testing.T, b *standIn, gasBudgetWei *big.Int, edits ...func(*config.Config)) *operationStage {
		home, cfg := newHome(e, deploy.DevOptions{ModuleVersion: 2, GasBudgetWei: gasBudgetWei})
		home.SetBalance(home.Account, testkit.Ether(1))
		for _, edit := range edits {
			edit(home.Config)
		}
		s := &operationStage{bundlerStage(t, home, b.start(t, alto, e.EntryPoint), cfg), b, &skippingClock{}}
		s.restart()
		return s
	}
	plenty, gwei := testkit.Ether(1), func(n int64) *big.Int { return big.NewInt(n * params.GWei) }

	t.Run("four operations at once, from two replicas", func(t *testing.T) {
		s := start(t, &standIn{holding: true, fixedGas: true}, plenty)
		ids := s.reserveInTasks(5)
		ids = slices.Insert(ids, 1, s.reserve("task-0", market, "100000"))
		replica := rigOn(t, s.home, engine.Options{Clock: s.time})
		var running sync.WaitGroup
		for _, r := range []*rig{s.rig, replica} {
			running.Go(func() {
				for range 3 {
					if err := r.SettleOnce(s.ctx); err != nil {
						t.Error(err)
					}
				}
			})
		}
		running.Wait()
		s.bundler.wantSent(t, 4)
		s.wantPending(s.decision(ids[1]), "reserved")

		// They need no order.
		held := s.bundler.drain()
		slices.Reverse(held)
		s.mine(held...)
		s.step()
		s.bundler.wantSent(t, 6)
		s.mine(s.bundler.drain()...)
		s.wantAllPaid(ids)
	})

	t.Run("the gas budget covers all that is in flight", func(t *testing.T) {
		// The tip is so high that the base fee hardly counts, so every first version costs the same.
		steady := func() *standIn { return &standIn{isRundler: true, lowestTip: gwei(120), holding: true, fixedGas: true} }
		trial := start(t, steady(), plenty)
		trial.reserveInTasks(1)
		trial.step()
		budget := new(big.Int).Quo(new(big.Int).Mul(trial.bundler.wantSent(t, 1)[0].MaxCostWei(), big.NewInt(219)), gwei(100))

		s := start(t, steady(), budget.Mul(budget, gwei(1)))
		ids := s.reserveInTasks(3)
		s.step()
		s.step()
		s.bundler.wantSent(t, 2)
		// It has room to raise one of the two.
		s.askMore()
		check(t, s.stepAfterAWait())
		if raised := s.auditCount("feeRaised"); raised != 1 {
			t.Errorf("%d were raised", raised)
		}
		s.mine(s.bundler.drain()...)
		var paid []string
		for _, id := range ids {
			if d := s.await(id); d.Status == engine.StatusPaid {
				paid = append(paid, id)
			} else {
				s.want(d, engine.StatusFailed, engine.LayerChain, "gasBudget")
				s.wantWords(d.Message, "nothing was signed")
			}
		}
		s.wantAllPaid(paid[:2])
	})

	for lands := range 3 {
		t.Run(fmt.Sprintf("version %d of an operation lands", lands+1), func(t *testing.T) {
			s := start(t, &standIn{holding: true, fixedGas: true}, plenty)
			ids := s.reserveInTasks(1)
			s.step()
			check(t, s.stepAfterAWait())
			// The engine ends between recording the third version and sending it.
			s.proxy.Inject(faultproxy.Rule{Method: sendOperation, Fault: faultproxy.Status(http.StatusServiceUnavailable)})
			if s.stepAfterAWait() == nil {
				t.Fatal("the third version was sent")
			}
			s.proxy.Heal()
			s.restart()
			s.step()
			versions := s.bundler.wantSent(t, 3)
			if held := s.bundler.drain(); len(held) != 1 || held[0].MaxFeePerGas.Cmp(versions[2].MaxFeePerGas) != 0 || s.auditCount("feeRaised") != 2 {
				t.Fatalf("the bundler holds %+v", held)
			}

			s.mine(versions[lands])
			for _, op := range versions {
				data, err := userop.HandleOps(stranger, op)
				check(t, err)
				if _, err := s.home.Client.CallContract(s.ctx, ethereum.CallMsg{From: stranger, To: &e.Address, Data: data}, nil); !strings.Contains(fmt.Sprint(userop.Explain(err)), "SequenceUsed") {
					t.Errorf("another version would come to %v", userop.Explain(err))
				}
			}
			s.wantAllPaid(ids)
			s.readRows(func(tx *store.Tx) {
				if got := paidBy(t, tx); got != e.Hash(versions[lands]) {
					t.Errorf("the audit log names operation %s", got)
				}
			})
		})
	}

	t.Run("an operation stands when it cannot be raised", func(t *testing.T) {
		s := start(t, &standIn{isRundler: true, lowestTip: gwei(20), holding: true, fixedGas: true}, plenty, func(c *config.Config) { c.Chain.MaxFeePerGasWei = gwei(30) })
		ids := s.reserveInTasks(1)
		s.step()
		// The bundler asks no more than before.
		check(t, s.stepAfterAWait())
		s.bundler.change(func() { s.bundler.lowestTip = gwei(31) })
		s.wantWords(fmt.Sprint(s.stepAfterAWait()), "above config.yaml's fee cap")

		s.home.Config.Chain.MaxFeePerGasWei = gwei(200)
		s.home.SaveConfig()
		s.restart()
		check(t, s.Stop(s.ctx, "ana"))
		check(t, s.stepAfterAWait())
		s.bundler.wantSent(t, 1)

		check(t, s.Resume(s.ctx, "ana"))
		s.bundler.change(func() { s.bundler.refusing = true })
		check(t, s.stepAfterAWait())
		check(t, s.stepAfterAWait())
		s.bundler.wantSent(t, 2)
		s.wantPending(s.decision(ids[0]), "waiting to be confirmed")
		s.mine(s.bundler.drain()...)
		s.wantAllPaid(ids)
	})

	t.Run("alto takes a dearer version", func(t *testing.T) {
		home, cfg := newHome(e, deploy.DevOptions{ModuleVersion: 2, GasBudgetWei: plenty})
		s := &operationStage{stage: bundlerStage(t, home, alto, cfg), time: &skippingClock{}}
		s.restart()
		debug, err := rpc.Dial(alto)
		check(t, err)
		check(t, debug.Call(nil, "debug_bundler_setBundlingMode", "manual"))
		resume := sync.OnceFunc(func() { check(t, debug.Call(nil, "debug_bundler_setBundlingMode", "auto")) })
		defer resume()

		ids := s.reserveInTasks(1)
		s.step()
		check(t, s.stepAfterAWait())
		if sent := s.proxy.Count(sendOperation); sent != 1 {
			t.Errorf("it was sent %d times, and alto had it and asked no more", sent)
		}
		s.proxy.Rewrite("pimlico_getUserOperationGasPrice", func(json.RawMessage) json.RawMessage {
			return fmt.Appendf(nil, `{"standard": {"maxFeePerGas": "%#x", "maxPriorityFeePerGas": "%#[1]x"}}`, gwei(10))
		})
		check(t, s.stepAfterAWait())
		resume()
		s.wantAllPaid(ids)
		s.readRows(func(tx *store.Tx) {
			if op := tx.Payments.Get(ids[0]).Operation; op.TipWei.Cmp(gwei(10)) != 0 || paidBy(t, tx) != op.Hash {
				t.Errorf("operation %s was mined, and the last version is %s with a tip of %s", paidBy(t, tx), op.Hash, op.TipWei)
			}
		})
	})

	t.Run("a payee that empties its balance after the estimate", func(t *testing.T) {
		s, payee := start(t, &standIn{holding: true}, plenty), search
		s.home.AsAccount(s.home.Token, transferTo(payee, 1))
		id := s.reserve("task", payee, "250000")
		s.step()
		chain.SetBalance(payee, plenty)
		chain.SendAs(payee, s.home.Token, transferTo(stranger, s.home.Balance(payee).Int64()))
		s.mine(s.bundler.drain()...)
		s.wantPaid(s.await(id))
		s.wantBalance(payee, 250000)
	})

	t.Run("Rundler's lowest tip and its reverts", func(t *testing.T) {
		s := start(t, &standIn{isRundler: true, lowestTip: gwei(7)}, plenty)
		s.wantAllPaid(s.reserveInTasks(1))
		s.bundler.wantSent(t, 1)

		id := s.signOperationUnsent("1")
		s.home.Freeze()
		s.step()
		s.want(s.decision(id), engine.StatusPending, engine.LayerChain, "frozen")
	})

	t.Run("a paymaster's own signature on 0.9", func(t *testing.T) {
		paymaster := chain.Deploy(testkit.Fixture(t, "Paymaster")).Address
		chain.Deposit(v09.Address, paymaster)
		service := &paymasterService{paymaster: paymaster, signature: "0x5167"}
		home, cfg := newHome(v09, deploy.DevOptions{ModuleVersion: 2, GasBudgetWei: plenty, Paymaster: paymaster})
		server, b := httptest.NewServer(service), &standIn{holding: true}
		defer server.Close()
		cfg.PaymasterURL, cfg.PaymasterContext = server.URL, map[string]string{"policy": "agents"}
		s := &operationStage{stage: bundlerStage(t, home, b.start(t, alto, v09.EntryPoint), cfg)}
		ids := s.reserveInTasks(1)
		s.step()
		op := b.wantSent(t, 1)[0]
		if string(op.PaymasterSignature) != "\x51\x67" {
			t.Fatalf("the paymaster's signature is %#x", op.PaymasterSignature)
		}
		// The session key has not signed it, so it may change.
		op.PaymasterSignature = []byte("another")
		s.mine(op)
		s.wantAllPaid(ids)
	})

	t.Run("a plain bundler's lowest tip is found", func(t *testing.T) {
		s := start(t, &standIn{lowestTip: gwei(3), fixedGas: true}, plenty, func(c *config.Config) { c.Chain.MaxFeePerGasWei = gwei(10) })
		s.wantAllPaid(s.reserveInTasks(1))

		s.bundler.change(func() { s.bundler.lowestTip = gwei(11) })
		id := s.reserve("task", market, "1")
		for range 7 {
			check(t, s.stepAfterAWait())
		}
		s.wantPending(s.decision(id), "would pass config.yaml's fee cap", "bundler")
		s.bundler.change(func() {
			if slices.ContainsFunc(s.bundler.sent, func(op userop.Op) bool { return op.MaxFeePerGas.Cmp(gwei(10)) > 0 }) {
				t.Error("an operation passed the fee cap")
			}
		})
	})
}
