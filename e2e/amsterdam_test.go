package e2e

import (
	"bytes"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/wallet"
)

// amsterdam is a home with real USDC on `purser devnet --amsterdam`.
type amsterdam struct {
	*devHome
	dev    *devhome.Home
	payees []wallet.Wallet
	// sweeping has the payees send away all that they hold, just before the relayer's next transaction reaches the chain.
	sweeping atomic.Bool
}

func newAmsterdam(t *testing.T, rpc string, moduleVersion uint8) *amsterdam {
	chain := testkit.Connect(t, rpc)
	a := &amsterdam{devHome: &devHome{shell: newShell(t), chain: chain}}
	policy := plainPolicy
	// More than the slack that a batch's estimate has anyway would cover.
	for range 12 {
		payee := chain.NewWallet()
		a.payees, policy = append(a.payees, payee), policy+fmt.Sprintf("  - %q\n", payee.Address())
	}
	usdc := chain.DeployUSDC()
	a.dev = devhome.On(chain, policy, deploy.DevOptions{Token: usdc.Address, ModuleVersion: moduleVersion})
	usdc.Mint(a.dev.Account, 1_000_000_000)
	a.home, a.setup.Token = a.dev.Dir, usdc.Address

	target, err := url.Parse(rpc)
	testkit.Check(t, err)
	forward := httputil.NewSingleHostReverseProxy(target)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if bytes.Contains(body, []byte("eth_sendRawTransaction")) && a.sweeping.Swap(false) {
			for _, payee := range a.payees {
				if _, err := payee.Call(t.Context(), usdc.Address, module.TokenBinding.PackTransfer(search, usdc.Balance(payee.Address()))); err != nil {
					t.Error(err)
				}
			}
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	a.dev.Config.Chain.RPC = []string{proxy.URL}
	a.dev.SaveConfig()
	return a
}

func (a *amsterdam) proposal(task string, to common.Address) string {
	return strings.Replace(proposalJSON(task, to, strconv.Itoa(cent)), "USDC_TESTNET", a.dev.Config.Token.Symbol, 1)
}

func (a *amsterdam) gasOf(tx common.Hash) *big.Int {
	receipt, err := a.chain.Client.TransactionReceipt(a.t.Context(), tx)
	testkit.Check(a.t, err)
	return new(big.Int).SetUint64(receipt.GasUsed)
}

// payAll pays each payee a cent, from the task that task names, and returns how many transactions that took.
func (a *amsterdam) payAll(e *engine.Engine, task func(n int) string) int {
	a.t.Helper()
	var ids []string
	for n, payee := range a.payees {
		d, err := e.Propose(a.t.Context(), engine.Caller{Name: "test"}, []byte(a.proposal(task(n), payee.Address())))
		testkit.Check(a.t, err)
		ids = append(ids, d.ID)
	}
	transactions := map[string]bool{}
	for n, id := range ids {
		d, err := e.Wait(a.t.Context(), id, time.Minute)
		if err != nil || d.Status != engine.StatusPaid {
			a.t.Fatalf("a payment of the batch is %s: %s, %v", d.Status, d.Message, err)
		}
		transactions[*d.TxHash] = true
		a.wantBalance(a.payees[n].Address(), cent)
	}
	return len(transactions)
}

func TestTheLifeCycleUnderAmsterdamsGasRules(t *testing.T) {
	t.Parallel()
	rpc, stop := newShell(t).startDevnet("--port", "0", "--amsterdam")
	defer stop()
	t.Run("version 1", func(t *testing.T) { newAmsterdam(t, rpc, module.V1).live() })
	t.Run("version 2 on a Safe", func(t *testing.T) {
		a := newAmsterdam(t, rpc, module.V2)
		a.dev.Attach(a.chain.DeployAccount(account.Safe), deploy.MandateOptions{})
		a.live()
	})
}

func (a *amsterdam) live() {
	t, ctx, relayer, first := a.t, a.t.Context(), a.dev.Config.Relayer, a.payees[0].Address()
	a.openTask("t")
	dearest := a.gasOf(common.HexToHash(*only[engine.Decision](a.feed(a.proposal("t", first), "pay", "--json").wantExit(0)).TxHash))
	if dearest.Int64() < 300_000 {
		t.Fatalf("a key's first payment to a new payee took %s gas, so these are not Amsterdam's rules", dearest)
	}

	// The doctor promises no more such payments than the relayer can pay for, nor far fewer.
	tip, err := a.chain.Client.SuggestGasTipCap(ctx)
	testkit.Check(t, err)
	funds := a.chain.EtherBalance(relayer)
	a.chain.Mine(100) // The base fee falls to almost nothing, and stays there.
	a.chain.SetBalance(relayer, new(big.Int).Mul(big.NewInt(1000*dearest.Int64()), tip.Add(tip, a.chain.Head().BaseFee)))
	if runway, _ := strconv.Atoi(only[deploy.Report](a.run("doctor", "--json")).RunwayPayments); runway > 1000 || runway < 700 {
		t.Errorf("the relayer can make 1,000 payments of %s gas, and the doctor says %d", dearest, runway)
	}
	a.chain.SetBalance(relayer, funds)

	a.sweeping.Store(true)
	a.feed(a.proposal("t", first), "pay").wantExit(0)
	a.wantBalance(first, cent)
	a.wantBalance(search, cent)

	e, err := engine.Open(ctx, a.home, engine.Options{})
	testkit.Check(t, err)
	defer e.Close()
	// Each payment of the first batch mints a key. In the second, every payee has a balance at the estimate, and none in the block.
	for n := range a.payees {
		_, err := e.OpenTask(ctx, engine.TaskRequest{ID: strconv.Itoa(n)})
		testkit.Check(t, err)
	}
	a.sweeping.Store(true)
	a.payAll(e, strconv.Itoa)
	a.sweeping.Store(true)
	if transactions := a.payAll(e, func(int) string { return "t" }); transactions != 1 {
		t.Errorf("one key's payments took %d transactions", transactions)
	}

	offer := proposal.Proposal{To: market.Hex(), AmountMinor: strconv.Itoa(cent), Token: a.dev.Config.Token.Symbol, Reason: "data", TaskID: "t"}
	d, v, err := e.Authorize(ctx, engine.Caller{Name: "test"}, engine.Purchase{Proposal: offer, Resource: "GET /", ValidFor: time.Hour}, time.Minute)
	if err != nil || v == nil {
		t.Fatalf("no voucher: %+v, %v", d, err)
	}
	a.chain.Send(a.setup.Token, module.TokenBinding.PackTransferWithAuthorization(v.From, v.To, v.ValueMinor, common.Big0, big.NewInt(v.ValidBefore.Unix()), v.Nonce, v.Signature))
	a.wantBalance(market, cent)

	a.openTask("minted", "--mint-now")
	a.run("task", "rotate", "minted").wantExit(0)
	a.run("task", "close", "t").wantExit(0)
	a.wantBooks(strconv.Itoa((3 + 2*len(a.payees)) * cent))
	if o, err := e.Overview(ctx); err != nil || o.Backlog.Revocations+o.Backlog.Mints != 0 {
		t.Errorf("left over: %+v, %v", o.Backlog, err)
	}
	a.run("freeze").wantExit(0)
	a.feed(a.proposal("0", first), "pay").wantExit(3).wantText("frozen")
}
