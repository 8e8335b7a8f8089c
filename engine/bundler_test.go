package engine_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/userop"
)

const sendOperation = "eth_sendUserOperation"

// startAlto runs the real bundler on loopback. Its empty environment leaves its telemetry off.
func startAlto(t testing.TB, chain *testkit.Chain, safeMode bool, entryPoints ...testkit.EntryPoint) string {
	var addresses []string
	for _, e := range entryPoints {
		addresses = append(addresses, e.Address.Hex())
	}
	fundedKey := func() string {
		key, err := crypto.GenerateKey()
		testkit.Check(t, err)
		chain.SetBalance(crypto.PubkeyToAddress(key.PublicKey), testkit.Ether(100))
		return hexutil.Encode(crypto.FromECDSA(key))
	}
	match, _ := testkit.StartServer(t, regexp.MustCompile(`confined to (127\.0\.0\.1:\d+)`),
		"env", "-i", "PATH="+os.Getenv("PATH"), "DOTENV_CONFIG_PATH="+os.DevNull,
		"node", "--import", "./testdata/loopback.mjs", filepath.Join(testkit.Root(), "node_modules/@pimlico/alto/esm/cli/alto.js"), "run",
		"--safe-mode", strconv.FormatBool(safeMode), "--rpc-url", chain.URL, "--entrypoints", strings.Join(addresses, ","),
		"--executor-private-keys", strings.Join([]string{fundedKey(), fundedKey(), fundedKey(), fundedKey()}, ","), "--utility-private-key", fundedKey(),
		"--enable-debug-endpoints", "true", "--polling-interval", "100", "--log-level", "error", "--json")
	return "http://" + match[1]
}

// briskClock keeps real time, as a bundler does, and cuts every wait short.
type briskClock struct{ clock.System }

func (c briskClock) Sleep(ctx context.Context, d time.Duration) error {
	return c.System.Sleep(ctx, min(d, 100*time.Millisecond))
}

// paymasterService speaks ERC-7677, and sponsors whatever comes with the right context.
type paymasterService struct {
	mu        sync.Mutex
	paymaster common.Address
	seconds   int
	signature string
	methods   []string
}

func (p *paymasterService) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var op userop.Op
	var entryPoint common.Address
	var chainID hexutil.Uint64
	var sponsorship struct {
		Policy  string
		Seconds int
	}
	call := struct {
		ID     json.RawMessage
		Method string
		Params []any
	}{Params: []any{&op, &entryPoint, &chainID, &sponsorship}}
	err := json.NewDecoder(r.Body).Decode(&call)

	p.mu.Lock()
	defer p.mu.Unlock()
	p.methods = append(p.methods, call.Method)
	answer := map[string]any{"jsonrpc": "2.0", "id": call.ID}
	switch {
	case err != nil || sponsorship.Policy != "agents" || sponsorship.Seconds != p.seconds || chainID != 31337 || op.Sender == common.Address{}:
		answer["error"] = map[string]any{"code": -32602, "message": "not sponsored"}
	case call.Method == "pm_getPaymasterStubData":
		answer["result"] = map[string]any{"paymaster": p.paymaster, "paymasterData": "0x00", "paymasterPostOpGasLimit": "0x1"}
	case p.signature != "":
		answer["result"] = map[string]any{"paymaster": p.paymaster, "paymasterData": "0x01", "paymasterSignature": p.signature}
	default:
		answer["result"] = map[string]any{"paymaster": p.paymaster, "paymasterData": "0x01"}
	}
	_ = json.NewEncoder(w).Encode(answer)
}

// bundlerStage has its proxy in front of the bundler.
func bundlerStage(t *testing.T, home *devhome.Home, alto string, b config.Bundler) *stage {
	s := &stage{proxy: proxyTo(t, alto)}
	b.URL = s.proxy.URL()
	home.Config.Bundler = &b
	home.SaveConfig()
	s.rig = rigOn(t, home, engine.Options{Clock: briskClock{}})
	s.task = s.open("task")
	return s
}

// signOperationUnsent returns a payment whose operation is signed and has not reached the bundler.
func (s *stage) signOperationUnsent(amountMinor string) string {
	s.t.Helper()
	id := s.reserve("task", market, amountMinor)
	s.proxy.Inject(faultproxy.Rule{Method: sendOperation, Fault: faultproxy.Status(http.StatusServiceUnavailable)})
	if err := s.SettleOnce(s.ctx); err == nil {
		s.t.Fatal("the operation was sent")
	}
	s.proxy.Heal()
	s.wantPending(s.decision(id), "signed")
	return id
}

// bundleElsewhere submits a payment's operation as any bundler that has seen it could.
func (s *stage) bundleElsewhere(id string) {
	s.t.Helper()
	var p *money.Payment
	s.readRows(func(tx *store.Tx) { p = tx.Payments.Get(id) })
	var op userop.Op
	check(s.t, json.Unmarshal(p.Operation.JSON, &op))
	data, err := userop.HandleOps(stranger, op)
	check(s.t, err)
	s.home.Send(s.home.Config.Bundler.EntryPoint, data)
}

// One bundler serves all of these in turn, as it is slow to start.
func TestSettlingThroughARealBundler(t *testing.T) {
	t.Parallel()
	chain := testkit.StartAnvil(t, testkit.LargeContracts())
	v07, v08, v09 := chain.DeployEntryPoint(userop.V07), chain.DeployEntryPoint(userop.V08), chain.DeployEntryPoint(userop.V09)
	alto := startAlto(t, chain, true, v07, v08, v09)
	usdc := chain.DeployUSDC()
	newHome := func(e testkit.EntryPoint, o deploy.DevOptions) (*devhome.Home, config.Bundler) {
		o.Token, o.EntryPoint = usdc.Address, e.Address
		home := devhome.On(chain, plainPolicy, o)
		usdc.Mint(home.Account, usdcFunding)
		return home, config.Bundler{EntryPoint: e.Address, EntryPointVersion: e.Version}
	}
	onBudget := func(t *testing.T, e testkit.EntryPoint, o deploy.DevOptions) *stage {
		o.GasBudgetWei = testkit.Ether(1)
		home, b := newHome(e, o)
		return bundlerStage(t, home, alto, b)
	}

	for _, c := range []struct {
		testkit.EntryPoint
		module uint8
	}{{v07, 1}, {v08, 1}, {v07, 2}, {v08, 2}} {
		e, name := c.EntryPoint, fmt.Sprintf("module %d on %s", c.module, c.Version)
		t.Run(name+" on the gas budget", func(t *testing.T) {
			s := onBudget(t, e, deploy.DevOptions{ModuleVersion: c.module})
			first, second := s.reserve("task", market, "250000"), s.reserve("task", search, "100000")
			s.wantPaid(s.await(second))
			s.wantPaid(s.decision(first))
			s.wantBalance(s.home.Account, usdcFunding-350000)
			s.wantMined(0)
			s.wantBooks("350000")

			cost := new(big.Int)
			for _, id := range []string{first, second} {
				wei, _ := new(big.Int).SetString(s.explanation(id).GasWei, 10)
				cost.Add(cost, wei)
			}
			left := chain.EtherBalance(s.home.Account)
			left.Add(left, testkit.View[*big.Int](e.Contract, "balanceOf", s.home.Account))
			if left.Add(left, cost).Cmp(testkit.Ether(1)) != 0 || s.home.Mandate().Terms.GasBudget.Cmp(testkit.Ether(1)) >= 0 {
				t.Errorf("the books show %s wei of gas, which is not what the account paid", cost)
			}
		})

		t.Run(name+" with the mandate's paymaster", func(t *testing.T) {
			service := &paymasterService{paymaster: chain.Deploy(testkit.Fixture(t, "Paymaster")).Address}
			chain.Deposit(e.Address, service.paymaster)
			server := httptest.NewServer(service)
			defer server.Close()
			o := deploy.DevOptions{ModuleVersion: c.module, Paymaster: service.paymaster}
			if c.module == 2 {
				o.GasBudgetWei = testkit.Ether(1)
			}
			home, b := newHome(e, o)
			b.PaymasterURL, b.PaymasterContext = server.URL, map[string]string{"policy": "agents"}
			if c.module == 2 {
				b.PaymasterContextJSON, service.seconds = json.RawMessage(`{"policy":"agents","seconds":60}`), 60
			}
			s := bundlerStage(t, home, alto, b)

			s.wantPaid(s.payTo(market, "250000"))
			if deposit := testkit.View[*big.Int](e.Contract, "balanceOf", service.paymaster); deposit.Cmp(testkit.Ether(10)) >= 0 {
				t.Error("the paymaster paid nothing")
			}
			if left := home.Mandate().Terms.GasBudget; c.module == 2 && left.Cmp(testkit.Ether(1)) >= 0 {
				t.Errorf("the gas budget still has %s", left)
			}
			service.mu.Lock()
			if !slices.Equal(service.methods, []string{"pm_getPaymasterStubData", "pm_getPaymasterData"}) {
				t.Errorf("the service was asked %v", service.methods)
			}
			service.paymaster = stranger
			service.mu.Unlock()

			d := s.payTo(market, "1")
			s.want(d, engine.StatusFailed, engine.LayerChain, "bundler")
			s.wantWords(d.Message, "not the mandate's paymaster; nothing was signed")
			s.wantBalance(home.Account, usdcFunding-250000)
			s.wantBooks("250000")
		})
	}

	// Alto knows no 0.9. It takes that for 0.8, whose hash is the same unless a paymaster signs apart.
	t.Run("module 2 on 0.9", func(t *testing.T) {
		s := onBudget(t, v09, deploy.DevOptions{ModuleVersion: 2})
		s.wantPaid(s.payTo(market, "250000"))
		s.wantBalance(s.home.Account, usdcFunding-250000)
		s.wantBooks("250000")
	})

	for _, kind := range []account.Kind{account.Safe, account.Kernel, account.Nexus} {
		for _, version := range []uint8{1, 2} {
			t.Run(fmt.Sprintf("module %d on %s", version, kind), func(t *testing.T) {
				home, b := newHome(v07, deploy.DevOptions{ModuleVersion: version})
				o := deploy.MandateOptions{GasBudgetWei: testkit.Ether(1)}
				if version == 2 {
					// Its nonce keys have a number in them, which the account must pass over.
					o.MandateID = new(uint8(15))
				}
				home.Attach(chain.DeployAccount(kind), o)
				s := bundlerStage(t, home, alto, b)
				s.wantPaid(s.payTo(market, "250000"))
				s.wantBalance(home.Account, usdcFunding-250000)
				s.wantBooks("250000")
			})
		}
	}

	t.Run("a payment contract", func(t *testing.T) {
		checkout, target := deployCheckout(t, chain, usdc.Address, "change")
		onBudget(t, v07, deploy.DevOptions{Target: target}).wantChangeBooked(usdc, checkout)
	})

	t.Run("a book of vouchers waits for the operation before it", func(t *testing.T) {
		s := onBudget(t, v07, deploy.DevOptions{})
		operation := s.signOperationUnsent("250000")
		purchase, voucher := s.voucher("10000")
		s.home.Send(s.home.Token, redemption(voucher))
		s.wantPaid(s.await(purchase))
		s.wantPaid(s.decision(operation))
		s.wantBooks("260000")
	})

	t.Run("an operation that the bundler has taken is not sent again", func(t *testing.T) {
		s := onBudget(t, v07, deploy.DevOptions{})
		id := s.reserve("task", market, "250000")
		chain.Automine(false)
		for range 2 {
			check(t, s.SettleOnce(s.ctx))
			s.rig = rigOn(t, s.home, engine.Options{Clock: briskClock{}})
		}
		chain.Automine(true)
		chain.Mine(1)
		if s.wantPaid(s.await(id)); s.proxy.Count(sendOperation) != 1 {
			t.Errorf("it was sent %d times", s.proxy.Count(sendOperation))
		}
	})

	t.Run("a gas budget that is too small", func(t *testing.T) {
		// The first is too small even for the bundler's estimate.
		for _, wei := range []int64{1000, 1e12} {
			home, b := newHome(v07, deploy.DevOptions{GasBudgetWei: big.NewInt(wei)})
			chain.SetBalance(home.Account, testkit.Ether(1))
			s := bundlerStage(t, home, alto, b)
			s.want(s.payTo(market, "250000"), engine.StatusFailed, engine.LayerChain, "gasBudget")
			s.wantBudget("0.00", "0.00")
		}
	})

	t.Run("a lost reply and a failed execution", func(t *testing.T) {
		s := onBudget(t, v08, deploy.DevOptions{})
		s.proxy.Inject(faultproxy.Rule{Method: sendOperation, Times: 1, Fault: faultproxy.LoseReply()})
		s.wantPaid(s.payTo(market, "250000"))

		id := s.signOperationUnsent("500000")
		unsigned := s.reserve("task", market, "1")
		usdc.Pause()
		defer usdc.Unpause()
		s.bundleElsewhere(id)
		s.want(s.await(id), engine.StatusFailed, engine.LayerChain, "tokenPaused")
		s.want(s.await(unsigned), engine.StatusFailed, engine.LayerChain, "tokenPaused")
		// The module debits in validation, so the cap is gone although the budget is not.
		if task, err := s.Task(s.ctx, "task"); err != nil || task.Remaining.Task != "1.75" || task.Remaining.KeyMinor != "1250000" {
			t.Errorf("left: %+v, %v", task.Remaining, err)
		}
		s.wantBalance(s.home.Account, usdcFunding-250000)
		s.wantBooks("250000")
	})

	otherBundlers(t, chain, alto, v07, v09, newHome)

	// This moves the chain's clock past the bundler's, so it comes last.
	t.Run("a refused operation stays reserved until proof", func(t *testing.T) {
		s := onBudget(t, v07, deploy.DevOptions{})
		refuse := func(amountMinor string) string {
			id := s.signOperationUnsent(amountMinor)
			chain.SetBalance(s.home.Account, new(big.Int))
			s.home.AsAccount(v07.Address, v07.Contract.Pack("withdrawTo", stranger, testkit.View[*big.Int](v07.Contract, "balanceOf", s.home.Account)))
			s.step()
			s.step()
			s.wantPending(s.decision(id), "AA21", "bundler")
			chain.SetBalance(s.home.Account, testkit.Ether(1))
			return id
		}
		landsAnyway := refuse("250000")
		s.wantBudget("0.00", "0.25")
		s.bundleElsewhere(landsAnyway)
		s.wantPaid(s.await(landsAnyway))

		lapses := refuse("500000")
		s.wantBudget("0.25", "0.50")
		chain.Warp(pastDeadline)
		s.want(s.await(lapses), engine.StatusFailed, engine.LayerChain, "bundler")
		s.wantBudget("0.25", "0.00")
		s.wantBooks("250000")
	})
}
