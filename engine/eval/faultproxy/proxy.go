// Package faultproxy is an HTTP proxy that misbehaves on cue, for tests. It stands
// between a client and a chain node or a price service. Which call fails depends only
// on call counts and a seed, so a failure can be replayed.
//
// A "method" here is a JSON-RPC method, or the URL path of any other request.
package faultproxy

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
)

// Proxy forwards to one upstream server. Its methods are safe to call while it serves.
type Proxy struct {
	upstream string
	url      string
	server   *http.Server
	client   *http.Client

	mu       sync.Mutex
	counts   map[string]int
	injected int
	rules    []*countedRule
	chaos    chaos
	quirks   quirks
}

// Rule picks the calls that meet a Fault. A batch meets it if any of its calls is picked.
type Rule struct {
	// Method limits the rule to one method. Empty matches all.
	Method string
	// After lets this many matching calls through first, counted from Inject.
	After int
	// Times is how many calls then fail. Zero means all, until Heal.
	Times int
	Fault Fault
}

type countedRule struct {
	Rule
	seen int
}

type chaos struct {
	seed   uint64
	rate   float64
	faults []Fault
}

// Start serves on a free loopback port. JSON-RPC goes to upstream itself; other
// requests go to their own path and query under it.
func Start(upstream string) (*Proxy, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("start the fault proxy: %w", err)
	}
	p := &Proxy{
		upstream: upstream,
		url:      "http://" + listener.Addr().String(),
		client:   &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}},
		counts:   map[string]int{},
	}
	p.server = &http.Server{Handler: http.HandlerFunc(p.serve), ReadHeaderTimeout: time.Minute}
	go func() { _ = p.server.Serve(listener) }() // It ends with Close.
	return p, nil
}

// URL is where clients should send their requests.
func (p *Proxy) URL() string { return p.url }

// Close stops the proxy and drops its connections, hanging ones too.
func (p *Proxy) Close() {
	_ = p.server.Close()
	p.client.CloseIdleConnections()
}

// Inject adds rules. Where several pick a call, the earliest wins.
func (p *Proxy) Inject(rules ...Rule) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, rule := range rules {
		p.rules = append(p.rules, &countedRule{Rule: rule})
	}
}

// Chaos makes about that fraction of the calls that no rule picks meet one of faults. The fate
// of a method's nth call follows from the seed, however calls of other methods interleave.
func (p *Proxy) Chaos(seed uint64, fraction float64, faults ...Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.chaos = chaos{seed, fraction, slices.Clone(faults)}
}

// Heal ends every rule, chaos, lag, limit and rewrite. The counts stay.
func (p *Proxy) Heal() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.rules, p.chaos, p.quirks = nil, chaos{}, quirks{}
}

// Count returns how many calls of a method have arrived, failed ones too. Empty counts all.
func (p *Proxy) Count(method string) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.counts[method]
}

// Injected returns how many requests have met a Fault, so that a test can show that it tested something.
func (p *Proxy) Injected() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.injected
}

// exchange is one request on its way through.
type exchange struct {
	proxy  *Proxy
	w      http.ResponseWriter
	r      *http.Request
	body   []byte
	calls  []call // Empty unless the request is JSON-RPC.
	batch  bool
	quirks quirks
}

func (p *Proxy) serve(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	x := &exchange{proxy: p, w: w, r: r, body: body}
	x.calls, x.batch = parseCalls(body)
	if len(x.calls) == 0 {
		// Go's client silently repeats a GET that fails on a reused connection, which would upset the counts.
		w.Header().Set("Connection", "close")
	}
	if fault := p.admit(x); fault.strike != nil {
		fault.strike(x)
		return
	}
	x.write(x.forward(r.Context()))
}

// admit counts the request's calls and decides its fate.
func (p *Proxy) admit(x *exchange) (fault Fault) {
	calls := x.calls
	if len(calls) == 0 {
		calls = []call{{Method: x.r.URL.Path}}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	x.quirks = p.quirks
	for _, c := range calls {
		p.counts[""]++
		p.counts[c.Method]++
		for _, rule := range p.rules {
			if rule.picks(c.Method) && fault.strike == nil {
				fault = rule.Fault
			}
		}
		if fault.strike == nil {
			fault = p.chaos.pick(c.Method, p.counts[c.Method])
		}
	}
	if fault.strike != nil {
		p.injected++
	}
	return fault
}

func (r *countedRule) picks(method string) bool {
	if r.Method != "" && r.Method != method {
		return false
	}
	r.seen++
	return r.seen > r.After && (r.Times == 0 || r.seen <= r.After+r.Times)
}

func (c chaos) pick(method string, nth int) Fault {
	if len(c.faults) == 0 {
		return Fault{}
	}
	random := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%d %s %d", c.seed, method, nth))))
	if random.Float64() >= c.rate {
		return Fault{}
	}
	return c.faults[random.IntN(len(c.faults))]
}

type response struct {
	status int
	header http.Header
	body   []byte
}

func (x *exchange) write(resp response) {
	for name, values := range resp.header {
		x.w.Header()[name] = values
	}
	x.w.WriteHeader(resp.status)
	_, _ = x.w.Write(resp.body) // The client may have gone.
}

// forward returns what the upstream says, as the quirks would have it.
func (x *exchange) forward(ctx context.Context) response {
	var resp response
	var err error
	switch {
	case len(x.calls) == 0:
		resp, err = x.send(ctx, strings.TrimRight(x.proxy.upstream, "/")+x.r.URL.RequestURI(), x.body)
	case x.quirks.none():
		resp, err = x.send(ctx, x.proxy.upstream, x.body)
	default:
		resp, err = x.answerEach(func(c call) (answer, error) { return x.answerWithQuirks(ctx, c) })
	}
	if err != nil {
		return response{status: http.StatusBadGateway, body: []byte(err.Error())}
	}
	return resp
}

func (x *exchange) send(ctx context.Context, url string, body []byte) (response, error) {
	req, err := http.NewRequestWithContext(ctx, x.r.Method, url, bytes.NewReader(body))
	if err != nil {
		return response{}, err
	}
	req.Header = x.r.Header.Clone()
	req.Header.Del("Accept-Encoding") // Left to the transport, which then also decompresses.
	resp, err := x.proxy.client.Do(req)
	if err != nil {
		return response{}, err
	}
	defer resp.Body.Close()
	content, err := io.ReadAll(resp.Body)
	return response{resp.StatusCode, resp.Header, content}, err
}

type call struct {
	Version string            `json:"jsonrpc"`
	ID      json.RawMessage   `json:"id"`
	Method  string            `json:"method"`
	Params  []json.RawMessage `json:"params,omitempty"`
}

type answer struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   json.RawMessage `json:"error,omitempty"`
}

func parseCalls(body []byte) (calls []call, batch bool) {
	var single call
	if json.Unmarshal(body, &single) == nil && single.Method != "" {
		return []call{single}, false
	}
	if json.Unmarshal(body, &calls) != nil {
		return nil, false
	}
	return calls, true
}

// answerEach builds the reply to a call or a batch from an answer to each call.
func (x *exchange) answerEach(answerOne func(call) (answer, error)) (response, error) {
	answers := make([]answer, len(x.calls))
	for i, c := range x.calls {
		a, err := answerOne(c)
		if err != nil {
			return response{}, err
		}
		a.Version, a.ID = "2.0", c.ID
		answers[i] = a
	}
	if !x.batch && len(answers) == 1 {
		return jsonResponse(encode(answers[0])), nil
	}
	return jsonResponse(encode(answers)), nil
}

func jsonResponse(body []byte) response {
	return response{http.StatusOK, http.Header{"Content-Type": {"application/json"}}, body}
}

func refuse(code int, message string) answer {
	return answer{Error: fmt.Appendf(nil, `{"code":%d,"message":%s}`, code, encode(message))}
}

// encode panics on what cannot be JSON, which only a test's own rewrite can produce.
func encode[T any](v T) json.RawMessage {
	encoded, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return encoded
}
