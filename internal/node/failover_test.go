package node_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	fp "github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/retry"
)

func rpcError(status, code int, message string) fp.Fault {
	return fp.Respond(status, fmt.Sprintf(`{"jsonrpc":"2.0","id":null,"error":{"code":%d,"message":%q}}`, code, message))
}

func TestPassingTroubleIsRetried(t *testing.T) {
	for name, tt := range map[string]struct {
		fault fp.Fault
		cause string
	}{
		"500":            {fp.Status(500), "HTTP 500"},
		"503 that echos": {fp.Respond(503, "no backend for /v2/"+secret), "no backend for [redacted]"},
		"500 with error": {rpcError(500, -32603, "backend crashed"), "backend crashed"},
		"429":            {fp.Status(429), "HTTP 429"},
		"reset":          {fp.Reset(), "connection"},
		"lost reply":     {fp.LoseReply(), "connection"},
		"wrong shape":    {fp.WrongShape(), "not a JSON-RPC answer"},
		"html":           {fp.Respond(200, "<html>"+secret), "not a JSON-RPC answer"},
		"empty":          {fp.Respond(200, ""), "not a JSON-RPC answer"},
		"null":           {fp.Respond(200, "null"), "not a JSON-RPC answer"},
		"another id":     {fp.Respond(200, `{"jsonrpc":"2.0","id":999,"result":"0x1"}`), "not a JSON-RPC answer"},
		"empty error":    {fp.Respond(200, `{"error":{}}`), "not a JSON-RPC answer"},
		"rate limit":     {fp.RPCError(-32016, "over rate limit for "+secret), "rate limited"},
		"limit code":     {fp.RPCError(-32005, "limit exceeded"), "rate limited"},
	} {
		t.Run(name, func(t *testing.T) {
			p := nodeAt(t, 1, 7)
			c, clk := dial(t, node.Options{}, p)
			p.Inject(fp.Rule{Times: 2, Fault: tt.fault})
			wantHead(t, c, 7)
			wantCalls(t, p, "", 3)
			wantWaits(t, clk, 250*ms, 500*ms)

			p.Inject(fp.Rule{Fault: tt.fault})
			_, err := c.BlockNumber(t.Context())
			wantText(t, err, "RPC unavailable: gave up after 4 attempts: "+p.URL()+": ", tt.cause)
			wantCalls(t, p, "", 3+4)
			wantWaits(t, clk, 250*ms, 500*ms, 250*ms, 500*ms, time.Second)
			if _, reverted := node.RevertData(err); reverted || !errors.Is(err, node.ErrUnavailable) {
				t.Errorf("%v is not plain unavailability", err)
			}
		})
	}
}

func TestHang(t *testing.T) {
	p := nodeAt(t, 1, 7)
	p.Inject(fp.Rule{Fault: fp.Hang()})
	c, clk := dial(t, node.Options{Timeout: 30 * ms, Attempts: 2}, p)
	_, err := c.BlockNumber(t.Context())
	wantText(t, err, "2 attempts", "no reply in time")
	wantWaits(t, clk, 250*ms)
	if !errors.Is(err, node.ErrUnavailable) || errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("%v passes for the caller's deadline", err)
	}

	patient, _ := dial(t, node.Options{}, p)
	ctx, cancel := context.WithTimeout(t.Context(), 30*ms)
	defer cancel()
	if _, err := patient.BlockNumber(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("after the caller's deadline: %v", err)
	}

	withBackup, clk := dial(t, node.Options{Timeout: 500 * ms}, p, nodeAt(t, 1, 8))
	wantHead(t, withBackup, 8)
	wantWaits(t, clk)
}

func TestRetryAfterIsHonouredForEachURL(t *testing.T) {
	alone := nodeAt(t, 1, 7)
	alone.Inject(fp.Rule{Times: 1, Fault: fp.Throttle(7 * time.Second)}, fp.Rule{Times: 2, Fault: fp.Throttle(time.Hour)})
	c, clk := dial(t, node.Options{}, alone)
	wantHead(t, c, 7)
	wantWaits(t, clk, 7*time.Second, 30*time.Second)

	throttled, flaky := nodeAt(t, 1, 7), nodeAt(t, 1, 8)
	throttled.Inject(fp.Rule{Fault: fp.Throttle(20 * time.Second)})
	flaky.Inject(fp.Rule{Times: 2, Fault: fp.Status(502)})
	c, clk = dial(t, node.Options{}, throttled, flaky)
	wantHead(t, c, 8)
	wantCalls(t, throttled, "", 1)
	wantWaits(t, clk, 250*ms, 500*ms)
}

func TestFailsOverAndComesBack(t *testing.T) {
	for _, fault := range []fp.Fault{fp.Status(503), fp.Status(404), rpcError(401, -32600, "Must be authenticated!")} {
		first, second := nodeAt(t, 1, 7), nodeAt(t, 1, 8)
		c, clk := dial(t, node.Options{}, first, second)
		wantHead(t, c, 7)
		first.Inject(fp.Rule{Times: 1, Fault: fault})
		wantHead(t, c, 8)
		wantHead(t, c, 8)
		wantCalls(t, first, "", 2)
		wantWaits(t, clk)
		clk.Advance(30 * time.Second)
		wantHead(t, c, 7)
	}
}

func TestFlatRefusalIsNotRepeated(t *testing.T) {
	p := nodeAt(t, 1, 7)
	p.Inject(fp.Rule{Fault: fp.Respond(401, "bad key "+secret)})
	c, _ := dial(t, node.Options{}, p)
	_, err := c.BlockNumber(t.Context())
	wantText(t, err, "RPC unavailable", "HTTP 401 Unauthorized: bad key")
	wantCalls(t, p, "", 1)
}

func TestWrongChainIsNeverUsed(t *testing.T) {
	wrong, right := nodeAt(t, 10, 7), nodeAt(t, 8453, 8)
	c, _ := dial(t, node.Options{ChainID: 8453}, wrong, right)
	wantCalls(t, wrong, "", 0)
	var wg sync.WaitGroup
	for range 16 {
		wg.Go(func() { must(c.BlockNumber(t.Context())) })
	}
	wg.Wait()
	wantCalls(t, right, "eth_chainId", 1)

	right.Inject(fp.Rule{Fault: fp.Status(503)})
	_, err := c.BlockNumber(t.Context())
	wantText(t, err, "RPC unavailable", "wrong chain", "HTTP 503")
	wantCalls(t, wrong, "", 1)

	c, clk := dial(t, node.Options{ChainID: 8453}, wrong)
	_, err = c.BlockNumber(t.Context())
	wantText(t, err, wrong.URL(), "chain 10,", "8453")
	wantWaits(t, clk)
	if !errors.Is(err, node.ErrWrongChain) || errors.Is(err, node.ErrUnavailable) {
		t.Errorf("%v is not ErrWrongChain", err)
	}
}

func TestUnansweredChainCheckLetsNothingThrough(t *testing.T) {
	p := nodeAt(t, 1, 7)
	p.Inject(fp.Rule{Method: "eth_chainId", Times: 4, Fault: fp.RPCError(-32000, "starting up")})
	c, _ := dial(t, node.Options{ChainID: 1}, p)
	_, err := c.BlockNumber(t.Context())
	wantText(t, err, "eth_chainId: starting up")
	wantCalls(t, p, "eth_blockNumber", 0)
	wantHead(t, c, 7)
}

func TestVerdictsPassThroughUnretried(t *testing.T) {
	for message, status := range map[string]int{
		"nonce too low":                                  200,
		"execution reverted: rate limit":                 200,
		"query returned more than 10000 results":         200,
		"invalid params":                                 400,
		"eth_getLogs is limited to a 5 range":            413,
		"execution reverted":                             500,
		"upgrade at https://dashboard.example/" + secret: 200,
	} {
		first, second := nodeAt(t, 1, 7), nodeAt(t, 1, 8)
		first.Inject(fp.Rule{Fault: rpcError(status, -32005, message)})
		c, _ := dial(t, node.Options{}, first, second)
		_, err := c.FilterLogs(t.Context(), ethereum.FilterQuery{})
		refused, ok := errors.AsType[rpc.Error](err)
		if !ok || refused.ErrorCode() != -32005 || err.Error() != strings.ReplaceAll(message, secret, "[redacted]") {
			t.Errorf("%q under HTTP %d came out as %v", message, status, err)
		}
		wantCalls(t, first, "", 1)
		wantCalls(t, second, "", 0)
	}
}

func TestErrorDataIsScrubbed(t *testing.T) {
	p := nodeAt(t, 1, 7)
	p.Inject(fp.Rule{Fault: fp.Respond(200, `{"error":{"code":3,"message":"execution reverted","data":{"url":"x\/`+secret+`","data":"0xdead"}}}`)})
	c, _ := dial(t, node.Options{}, p)
	_, err := c.BlockNumber(t.Context())
	var withData rpc.DataError
	if !errors.As(err, &withData) || fmt.Sprint(withData.ErrorData()) != "map[data:0xdead url:x/[redacted]]" {
		t.Errorf("got %#v", err)
	}
}

func TestNullIsNotAnEmptyListOfLogs(t *testing.T) {
	c, _ := dial(t, node.Options{}, proxyFor(t, cannedNode(t, map[string]string{"eth_getLogs": "null"})))
	if _, err := c.FilterLogs(t.Context(), ethereum.FilterQuery{}); !errors.Is(err, node.ErrUnavailable) {
		t.Errorf("got %v", err)
	}
}

func TestBatch(t *testing.T) {
	p := nodeAt(t, 5, 7)
	c, _ := dial(t, node.Options{}, p)
	var chain, head hexutil.Uint64
	batch := []rpc.BatchElem{{Method: "eth_chainId", Result: &chain}, {Method: "eth_blockNumber", Result: &head}}
	p.Inject(
		fp.Rule{Method: "eth_chainId", Times: 1, Fault: fp.Respond(200, `[{"id":1,"result":"0x1"}]`)},
		fp.Rule{Method: "eth_chainId", After: 1, Times: 1, Fault: fp.RPCError(429, "slow down")},
		fp.Rule{Method: "eth_chainId", After: 3, Fault: rpcError(200, -32600, "batch too large")},
	)
	if err := c.Client.Client().BatchCallContext(t.Context(), batch); err != nil || chain != 5 || head != 7 {
		t.Fatalf("chain %d, head %d, %v", chain, head, err)
	}
	wantCalls(t, p, "eth_blockNumber", 3)
	wantText(t, c.Client.Client().BatchCallContext(t.Context(), batch), "RPC unavailable", "batch too large")
}

func TestReplySizeIsBounded(t *testing.T) {
	p := nodeAt(t, 1, 7)
	c, _ := dial(t, node.Options{MaxReplyBytes: 10}, p)
	if _, err := c.BlockNumber(t.Context()); !errors.Is(err, retry.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	wantCalls(t, p, "", 1)
}

func TestDialRefusesBadURLs(t *testing.T) {
	_, err := node.Dial(nil, node.Options{})
	wantText(t, err, "no RPC URL")
	_, err = node.Dial([]string{"http://127.0.0.1:1", "ws://127.0.0.1:1/" + secret}, node.Options{})
	wantText(t, err, "RPC URL 2: ws://127.0.0.1:1 is not an http")
}

func TestConnectionsAreKeptFor64Callers(t *testing.T) {
	const callers = 64
	var opened atomic.Int32
	var arrived sync.WaitGroup
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		arrived.Done()
		arrived.Wait()
		fmt.Fprint(w, `{"error":{"code":3,"message":"no"}}`)
	}))
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			opened.Add(1)
		}
	}
	server.Start()
	defer server.Close()
	c := must(node.Dial([]string{server.URL}, node.Options{}))
	defer c.Close()
	for range 3 {
		arrived.Add(callers)
		var wg sync.WaitGroup
		for range callers {
			wg.Go(func() { _, _ = c.BlockNumber(t.Context()) })
		}
		wg.Wait()
	}
	if opened.Load() != callers {
		t.Errorf("%d connections were opened", opened.Load())
	}
}
