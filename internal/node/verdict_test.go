package node_test

import (
	"errors"
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	fp "github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/node"
)

// answering is a node that has a result for method, and whose head tells it from another.
func answering(t *testing.T, method, head string) *fp.Proxy {
	results := map[string]string{"eth_blockNumber": `"` + head + `"`, "eth_getLogs": `[]`}
	if results[method] == "" {
		results[method] = `"0x01"`
	}
	return proxyFor(t, cannedNode(t, results))
}

func ask(t *testing.T, c *node.Client, method string, params ...any) error {
	return c.Client.Client().CallContext(t.Context(), nil, method, params...)
}

func TestAProvidersOwnErrorIsNoVerdict(t *testing.T) {
	for _, method := range []string{
		"eth_call", "eth_estimateGas", "eth_getLogs", "eth_getTransactionReceipt", "eth_sendRawTransaction",
		"eth_sendUserOperation", "pm_getPaymasterData", "eth_signTypedData_v4",
	} {
		for message, code := range map[string]int{
			"Internal error": -32603, "header not found": -32000, "credits limited to 6000/sec": -32012, "Request timeout": 30,
			"upstream connection refused": -32000, "words that nobody foresaw": -32099,
		} {
			t.Run(method+"/"+message, func(t *testing.T) {
				sick := answering(t, method, "0x7")
				sick.Inject(fp.Rule{Method: method, Fault: fp.RPCError(code, message)})
				alone, _ := dial(t, node.Options{}, sick)
				err := ask(t, alone, method)
				wantText(t, err, "RPC unavailable", message)
				wantCalls(t, sick, method, 4)
				if _, verdict := errors.AsType[rpc.Error](err); verdict || !errors.Is(err, node.ErrUnavailable) {
					t.Errorf("%v is not plain unavailability", err)
				}

				withBackup, clk := dial(t, node.Options{}, sick, answering(t, method, "0x8"))
				testkit.Check(t, ask(t, withBackup, method))
				wantHead(t, withBackup, 8)
				wantWaits(t, clk)
			})
		}
	}
}

func TestRefusalsArriveAsRefusals(t *testing.T) {
	for _, tt := range []struct {
		method       string
		status, code int
		message      string
	}{
		{"eth_estimateGas", 200, -32000, "insufficient funds for transfer"},
		{"eth_getTransactionReceipt", 200, -32000, "transaction indexing is in progress"},
		{"eth_sendUserOperation", 200, -32500, "no"},
		{"eth_sendUserOperation", 200, -32503, "time range: timeout too near"},
		{"eth_sendUserOperation", 200, -32508, "no"},
		{"eth_sendUserOperation", 200, -32602, "preVerificationGas"},
		{"eth_estimateUserOperationGas", 200, -32521, "no"},
		{"eth_estimateUserOperationGas", 200, -32000, "AA21 didn't pay prefund"},
		{"pm_getPaymasterStubData", 200, -32001, "Policy max count exceeded"},
		{"pm_getPaymasterData", 400, -32000, "no"},
		{"eth_signTypedData_v4", 200, 4001, "no"},
		{"eth_signTypedData_v4", 200, -32000, "Request denied"},
	} {
		p := answering(t, tt.method, "0x7")
		p.Inject(fp.Rule{Fault: rpcError(tt.status, tt.code, tt.message)})
		c, _ := dial(t, node.Options{}, p)
		if refused, ok := errors.AsType[rpc.Error](ask(t, c, tt.method)); !ok || refused.ErrorCode() != tt.code || refused.Error() != tt.message {
			t.Errorf("%+v came out as %v", tt, refused)
		}
		wantCalls(t, p, "", 1)
	}
}

func TestOldStateIsAskedOfEveryURL(t *testing.T) {
	const method = "eth_call"
	for _, message := range []string{
		"missing trie node 5f3a (path )", "historical state 5f3a is not available", "state at block #5 is pruned", "No state available for block 0x5f3a",
	} {
		pruned, archive := answering(t, method, "0x7"), answering(t, method, "0x8")
		pruned.Inject(fp.Rule{Method: method, Fault: fp.RPCError(-32000, message)})
		c, clk := dial(t, node.Options{}, pruned, archive)
		testkit.Check(t, ask(t, c, method, nil, "0x5"))
		wantHead(t, c, 7)
		wantWaits(t, clk)

		// A dead backup must not keep callers from their fallback for ever.
		archive.Inject(fp.Rule{Fault: fp.Status(503)})
		if err := ask(t, c, method, nil, "0x5"); !node.IsPruned(err) || errors.Is(err, node.ErrUnavailable) {
			t.Errorf("%q came out as %v", message, err)
		}
		wantCalls(t, archive, method, 1+4)

		if err := ask(t, c, method, nil, "latest"); node.IsPruned(err) || !errors.Is(err, node.ErrUnavailable) {
			t.Errorf("%q for the newest block came out as %v", message, err)
		}
	}
}

func TestPrunedStateOnAnvil(t *testing.T) {
	chain := testkit.StartAnvil(t, testkit.Args("--prune-history", "2"))
	chain.Mine(10)
	c, _ := dial(t, node.Options{}, proxyFor(t, chain.URL))
	for block, pruned := range map[int64]bool{1: true, 99: false} {
		_, err := c.CallContract(t.Context(), ethereum.CallMsg{To: &common.Address{1}}, big.NewInt(block))
		if node.IsPruned(err) != pruned || errors.Is(err, node.ErrUnavailable) == pruned {
			t.Errorf("block %d: %v", block, err)
		}
	}
}

func TestLackingAnOptionalMethodIsNoIllness(t *testing.T) {
	for _, method := range []string{"eth_simulateV1", "eth_maxPriorityFeePerGas", "web3_clientVersion", "pimlico_getUserOperationGasPrice"} {
		for _, fault := range []fp.Fault{fp.Status(403), fp.Status(405), fp.Status(501), fp.RPCError(-32601, "no"), rpcError(403, -32000, "upgrade your plan")} {
			lacking, other := answering(t, method, "0x7"), answering(t, method, "0x8")
			lacking.Inject(fp.Rule{Method: method, Fault: fault})
			c, clk := dial(t, node.Options{}, lacking, other)
			testkit.Check(t, ask(t, c, method))

			other.Inject(fp.Rule{Fault: fp.Status(503)})
			for range 2 {
				if err := ask(t, c, method); !node.IsUnsupported(err) || errors.Is(err, node.ErrUnavailable) {
					t.Errorf("%s: %v", method, err)
				}
			}
			wantCalls(t, other, method, 2)
			wantHead(t, c, 7)
			wantWaits(t, clk)
		}
	}
}

func TestARequiredMethodIsAskedOfEveryURL(t *testing.T) {
	lacking, other := nodeAt(t, 1, 7), nodeAt(t, 1, 8)
	lacking.Inject(fp.Rule{Method: "eth_getLogs", Fault: rpcError(403, -32005, "method eth_getLogs is not allowed")})
	c, _ := dial(t, node.Options{}, lacking, other)
	testkit.Check(t, ask(t, c, "eth_getLogs"))
	other.Inject(fp.Rule{Fault: fp.Status(503)})
	wantText(t, ask(t, c, "eth_getLogs"), "RPC unavailable", "not allowed", "HTTP 503")
}

func TestTipFallsBackOnTheGasPrice(t *testing.T) {
	a := startAnvil(t)
	a.proxy.Inject(fp.Rule{Method: "eth_maxPriorityFeePerGas", Fault: fp.Status(403)})
	tip, err := a.node.SuggestGasTipCap(t.Context())
	testkit.Check(t, err)
	if price := must(a.node.SuggestGasPrice(t.Context())); tip.Sign() <= 0 || tip.Add(tip, a.Head().BaseFee).Cmp(price) != 0 {
		t.Errorf("the tip and the base fee come to %s, and gas costs %s", tip, price)
	}
}

func TestALogLimitInUnknownWordsStillHalves(t *testing.T) {
	p := nodeAt(t, 1, 8)
	p.Inject(fp.Rule{Method: "eth_getLogs", Times: 4 + 1, Fault: fp.RPCError(-32603, "that is a lot to ask")})
	c, clk := dial(t, node.Options{}, p)
	if _, ends, err := scan(t, c, 1, 8); err != nil || !slices.Equal(ends, []uint64{2, 4, 6, 8}) {
		t.Errorf("ranges ended at %v: %v", ends, err)
	}
	wantWaits(t, clk, 250*ms, 500*ms, time.Second)
}
