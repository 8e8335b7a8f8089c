package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/internal/harness/testkit"
)

// Each kind of caller has a path of its own on the proxy.
const (
	// Only Purser's calls are counted, and meet the faults.
	purserPath = "/purser"
	plainPath  = "/plain"
	// The seller has a node close by. Its facilitator asks for receipts without a pause, so the proxy makes one.
	sellerPath = "/seller"

	getLogs = "eth_getLogs"
)

// proxy stands for the distance to a node, and keeps a record of Purser's calls.
type proxy struct {
	url, node string
	client    *http.Client

	roundTrip atomic.Int64
	// logRange is the most blocks that eth_getLogs may cover, or zero.
	logRange atomic.Uint64
	logsHang atomic.Bool

	mu    sync.Mutex
	calls []call
}

// call is a JSON-RPC request, alone or in a batch.
type call struct {
	ID     json.RawMessage
	Method string
	Params []json.RawMessage
	// sent is when it left the caller.
	sent time.Time
}

func startProxy(t testkit.T, node string) *proxy {
	p := &proxy{node: node, client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}}
	server := httptest.NewServer(p)
	p.url = server.URL
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
		p.client.CloseIdleConnections()
	})
	return p
}

func (p *proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	batch := bytes.HasPrefix(body, []byte("["))
	if !batch {
		body = slices.Concat([]byte("["), body, []byte("]"))
	}
	var members []json.RawMessage
	var calls []call
	if err := cmp.Or(err, json.Unmarshal(body, &members), json.Unmarshal(body, &calls)); err != nil || len(calls) == 0 {
		http.Error(w, fmt.Sprint("this is not JSON-RPC: ", err), http.StatusBadRequest)
		return
	}

	eachWay, ours := time.Duration(p.roundTrip.Load())/2, r.URL.Path == purserPath
	if ours {
		p.record(calls)
	} else if r.URL.Path == sellerPath {
		if eachWay = 0; calls[0].Method == "eth_getTransactionReceipt" {
			time.Sleep(pollEvery)
		}
	}
	time.Sleep(eachWay)
	var passed, answers []json.RawMessage
	for i, c := range calls {
		for ours && c.Method == getLogs && p.logsHang.Load() && r.Context().Err() == nil {
			time.Sleep(pollEvery)
		}
		if limit := p.logRange.Load(); ours && limit > 0 && c.logBlocks() > limit {
			const refusal = `{"jsonrpc": "2.0", "id": %s, "error": {"code": -32600, "message": "eth_getLogs is limited to a %d block range"}}`
			answers = append(answers, fmt.Appendf(nil, refusal, c.ID, limit))
		} else {
			passed = append(passed, members[i])
		}
	}
	forwarded, err := p.forward(r.Context(), passed)
	if answers = append(answers, forwarded...); err != nil || len(answers) == 0 {
		http.Error(w, fmt.Sprint("anvil did not answer: ", err), http.StatusBadGateway)
		return
	}
	time.Sleep(eachWay)
	w.Header().Set("Content-Type", "application/json")
	if batch {
		_ = json.NewEncoder(w).Encode(answers) // The caller may have gone.
	} else {
		_, _ = w.Write(answers[0])
	}
}

func (p *proxy) forward(ctx context.Context, batch []json.RawMessage) (answers []json.RawMessage, err error) {
	if len(batch) == 0 {
		return nil, nil
	}
	body, err := json.Marshal(batch)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, p.node, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := p.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err == nil {
		err = json.Unmarshal(body, &answers)
	}
	return answers, err
}

// logBlocks is how many blocks of logs the call asks for by number.
func (c call) logBlocks() uint64 {
	var filter struct{ FromBlock, ToBlock hexutil.Uint64 }
	if c.Method != getLogs || len(c.Params) == 0 || json.Unmarshal(c.Params[0], &filter) != nil {
		return 0
	}
	return uint64(filter.ToBlock-filter.FromBlock) + 1
}

// broadcasts reports whether the call sends a transaction that names an address.
func (c call) broadcasts(a common.Address) bool {
	return c.Method == "eth_sendRawTransaction" && len(c.Params) > 0 && bytes.Contains(c.Params[0], []byte(common.Bytes2Hex(a[:])))
}

func (p *proxy) record(calls []call) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	for _, c := range calls {
		c.sent = now
		p.calls = append(p.calls, c)
	}
}

// since returns Purser's calls from a time on, in order.
func (p *proxy) since(t time.Time) []call {
	p.mu.Lock()
	defer p.mu.Unlock()
	first, _ := slices.BinarySearchFunc(p.calls, t, func(c call, t time.Time) int { return c.sent.Compare(t) })
	return slices.Clone(p.calls[first:])
}

// await waits for Purser's first call from a time on that is as wanted.
func (p *proxy) await(from time.Time, wanted func(call) bool) (found call, ok bool) {
	ok = eventually(50*time.Millisecond, func() bool {
		calls := p.since(from)
		i := slices.IndexFunc(calls, wanted)
		if i >= 0 {
			found = calls[i]
		}
		return i >= 0
	})
	return found, ok
}

func readsLogs(c call) bool { return c.Method == getLogs }

// byMethod lists how many of calls each method has, divided by a number.
func byMethod(calls []call, per int) string {
	counts := map[string]float64{}
	for _, c := range calls {
		counts[c.Method]++
	}
	var list []string
	for _, method := range slices.Sorted(maps.Keys(counts)) {
		list = append(list, fmt.Sprintf("%s %.4g", method, counts[method]/float64(per)))
	}
	return strings.Join(list, ", ")
}
