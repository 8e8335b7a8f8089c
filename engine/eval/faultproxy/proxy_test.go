package faultproxy_test

import (
	"errors"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/harness/testkit"
)

func start(t *testing.T, upstream string) *faultproxy.Proxy {
	p, err := faultproxy.Start(upstream)
	testkit.Check(t, err)
	t.Cleanup(p.Close)
	return p
}

func countingServer(t *testing.T) (url string, reached *atomic.Int32) {
	reached = new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Add(1) }))
	t.Cleanup(server.Close)
	return server.URL, reached
}

// statuses gets each path in turn. A broken connection is status 0.
func statuses(p *faultproxy.Proxy, paths ...string) []int {
	got := make([]int, len(paths))
	for i, path := range paths {
		if resp, err := http.Get(p.URL() + path); err == nil {
			_, _ = io.Copy(io.Discard, resp.Body)
			resp.Body.Close()
			got[i] = resp.StatusCode
		}
	}
	return got
}

func TestRulesPickCallsByMethodAndCount(t *testing.T) {
	url, reached := countingServer(t)
	p := start(t, url)
	p.Inject(
		faultproxy.Rule{Method: "/a", After: 1, Times: 2, Fault: faultproxy.Status(503)},
		faultproxy.Rule{Method: "/b", Times: 1, Fault: faultproxy.Reset()},
		faultproxy.Rule{Method: "/b", Fault: faultproxy.LoseReply()},
	)
	if got := statuses(p, "/a", "/b", "/a", "/a", "/b", "/a"); !slices.Equal(got, []int{200, 0, 503, 503, 0, 200}) {
		t.Errorf("got %v", got)
	}
	if p.Count("/a") != 4 || p.Count("") != 6 || p.Injected() != 4 || reached.Load() != 3 {
		t.Errorf("counted %d of %d, injected %d, and %d arrived", p.Count("/a"), p.Count(""), p.Injected(), reached.Load())
	}
	p.Heal()
	if got := statuses(p, "/b"); got[0] != 200 {
		t.Errorf("after healing: %v", got)
	}
}

func TestChaosReplaysFromItsSeed(t *testing.T) {
	url, _ := countingServer(t)
	run := func(seed uint64, otherCalls int) []int {
		p := start(t, url)
		p.Chaos(seed, 0.5, faultproxy.Status(500), faultproxy.Status(503))
		statuses(p, slices.Repeat([]string{"/other"}, otherCalls)...)
		return statuses(p, slices.Repeat([]string{"/a"}, 30)...)
	}
	first := run(1, 0)
	if again := run(1, 3); !slices.Equal(first, again) || slices.Equal(first, run(2, 0)) {
		t.Errorf("seed 1 gave %v and then %v", first, again)
	}
	if kinds := slices.Compact(slices.Sorted(slices.Values(first))); !slices.Equal(kinds, []int{200, 500, 503}) {
		t.Errorf("saw only %v", kinds)
	}
}

func TestLagIsConsistent(t *testing.T) {
	chain, ctx := testkit.StartAnvil(t), t.Context()
	// A contract that logs, and returns the block number.
	contract := testkit.RandomAddress()
	chain.RPC("anvil_setCode", contract, "0x5f5fa0435f5260205ff3")
	sender := chain.NewWallet().Address()
	chain.Mine(1)
	seen, unseen := chain.SendAs(sender, contract, nil), chain.SendAs(sender, contract, nil)
	p := start(t, chain.URL)
	p.Lag(1)
	client, err := ethclient.Dial(p.URL())
	testkit.Check(t, err)
	defer client.Close()

	number, err := client.BlockNumber(ctx)
	testkit.Check(t, err)
	header, err := client.HeaderByNumber(ctx, nil)
	testkit.Check(t, err)
	ranAt, err := client.CallContract(ctx, ethereum.CallMsg{To: &contract}, nil)
	testkit.Check(t, err)
	nonce, err := client.PendingNonceAt(ctx, sender)
	testkit.Check(t, err)
	logs, err := client.FilterLogs(ctx, ethereum.FilterQuery{ToBlock: unseen.BlockNumber})
	testkit.Check(t, err)
	_, err = client.TransactionReceipt(ctx, seen.TxHash)
	testkit.Check(t, err)
	if number != 2 || header.Hash() != seen.BlockHash || new(big.Int).SetBytes(ranAt).Uint64() != 2 || nonce != 1 || len(logs) != 1 {
		t.Errorf("head %d, header %d, call at %x, nonce %d, %d logs", number, header.Number, ranAt, nonce, len(logs))
	}

	_, receiptErr := client.TransactionReceipt(ctx, unseen.TxHash)
	_, numberErr := client.HeaderByNumber(ctx, unseen.BlockNumber)
	_, hashErr := client.HeaderByHash(ctx, unseen.BlockHash)
	for _, err := range []error{receiptErr, numberErr, hashErr} {
		if !errors.Is(err, ethereum.NotFound) {
			t.Errorf("the newest block shows: %v", err)
		}
	}
	batch := []rpc.BatchElem{
		{Method: "eth_getBalance", Args: []any{sender, "0x3"}, Result: new(string)},
		{Method: "eth_getBalance", Args: []any{sender, map[string]any{"blockHash": seen.BlockHash}}, Result: new(string)},
	}
	testkit.Check(t, client.Client().BatchCallContext(ctx, batch))
	if batch[0].Error == nil || !strings.Contains(batch[0].Error.Error(), "header not found") || batch[1].Error != nil {
		t.Errorf("state beyond the head: %v; at the head: %v", batch[0].Error, batch[1].Error)
	}
}
