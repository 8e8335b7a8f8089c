package server

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/mcpagent"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
)

var mcpHeaders = []string{"Content-Type", "application/json", "Accept", "application/json, text/event-stream"}

func fetchCall(id int, url string) object {
	return object{"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": object{"name": "fetch_paid", "arguments": object{"url": url, "reason": "r"}}}
}

func TestFetchesInProgressAreBoundedAndShared(t *testing.T) {
	t.Parallel()
	home, _ := x402test.NewHome(t, basePolicy)
	// Lifting the limits on tokens does not lift this one.
	r := serveOn(t, home, Options{Rate: -1})
	shop := x402test.StartMarket(t).Open(home, 2, market, map[string]string{"/small": small})
	arrived, answer := make(chan bool), make(chan struct{})
	slow := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		arrived <- true
		<-answer
	}))
	defer slow.Close()
	home.WritePolicy(basePolicy + "origins: " + encode([]string{shop, slow.URL}))
	var fetches sync.WaitGroup
	finish := sync.OnceFunc(func() { close(answer); fetches.Wait() })
	defer finish()

	// fill starts fetches, by the route and the tool in turn, and counts those that reach the seller before one is refused.
	fill := func(token string) (admitted int) {
		for ; admitted < 50; admitted++ {
			line, body := "POST /v1/fetch", encode(client.Purchase{URL: slow.URL, Reason: "r"})
			if admitted%2 == 1 {
				line, body = "POST /mcp", encode(fetchCall(1, slow.URL))
			}
			ended := make(chan reply, 1)
			fetches.Go(func() { ended <- r.send(token, line, body, mcpHeaders...) })
			select {
			case <-arrived:
			case got := <-ended:
				wantIn(t, got.body, "rate_limited", "fetches in progress")
				return admitted
			}
		}
		return admitted
	}
	greedy, next := r.open("greedy"), numbered("task-")
	if got := fill(greedy); got != 16 {
		t.Fatalf("one token has %d fetches in progress, want 16", got)
	}
	paid := client.Purchase{URL: shop + "/small", Reason: "r"}
	if got := r.send(greedy, "POST /v1/fetch", encode(paid)).want(http.StatusTooManyRequests); got.header.Get("Retry-After") == "" {
		t.Error("the refusal does not say when to try again")
	}
	if got := mcpagent.Start(t, greedy, r.url+"/mcp").Call("fetch_paid", paid); got.Retry != "later" {
		t.Errorf("the model is told %+v", got)
	}
	if page, err := r.engine.Search(r.ctx, engine.Query{}); err != nil || len(page.Proposals) > 0 {
		t.Fatalf("a refused fetch left %+v, %v", page, err)
	}
	r.send(greedy, "GET /v1/budget", "").want(http.StatusOK)
	for _, want := range []int{16, 16, 16, 16, 16, 16, 8, 4, 2, 1, 1, 0} {
		if got := fill(r.open(next())); got != want {
			t.Fatalf("the next token got %d places, want %d", got, want)
		}
	}

	finish()
	wantStatus(t, *read[client.Fetched](r.send(greedy, "POST /v1/fetch", encode(paid), "Prefer", "wait=60")).Decision, client.Paid)
	r.wantReceived(250_000)
}

// stalledClient is a reply that nobody reads until ctx ends. It reports that writing has begun.
type stalledClient struct {
	http.ResponseWriter
	ctx     context.Context
	writing func()
}

func (c stalledClient) Write(p []byte) (int, error) {
	c.writing()
	<-c.ctx.Done()
	return len(p), nil
}

func TestLargeRepliesTakeTurns(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	served := make(chan bool, 100)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if req.URL.Path == "/large" {
			_, _ = io.WriteString(w, strings.Repeat("x", 100<<10))
			served <- true
		}
	}))
	defer site.Close()
	r.home.WritePolicy(basePolicy + "origins: " + encode([]string{site.URL}))

	var fetches sync.WaitGroup
	defer fetches.Wait()
	writing := make(chan string, 10)
	stall := func(name, token string) (hangUp func()) {
		ctx, cancel := context.WithCancel(r.ctx)
		request := httptest.NewRequestWithContext(ctx, http.MethodPost, localURL+"/mcp", strings.NewReader(encode(fetchCall(1, site.URL+"/large"))))
		request.Header = http.Header{"Authorization": {"Bearer " + token}, mcpHeaders[0]: {mcpHeaders[1]}, mcpHeaders[2]: {mcpHeaders[3]}}
		fetches.Go(func() {
			r.ServeHTTP(stalledClient{httptest.NewRecorder(), ctx, sync.OnceFunc(func() { writing <- name })}, request)
		})
		<-served
		return cancel
	}
	wantNext := func(name string) {
		t.Helper()
		if got := <-writing; got != name {
			t.Fatalf("%s is being written, want %s", got, name)
		}
	}
	a, b, c := r.open("a"), r.open("b"), r.open("c")
	defer stall("a's first", a)()
	wantNext("a's first")
	defer stall("a's second", a)()
	hangUp := stall("b's", b)
	defer hangUp()
	wantNext("b's")
	defer stall("c's", c)()

	// Small replies do not wait, and a batch cannot gather several.
	r.send(c, "POST /v1/fetch", encode(client.Purchase{URL: site.URL})).want(http.StatusOK)
	r.send(c, "POST /mcp", encode([]object{fetchCall(1, site.URL), fetchCall(2, site.URL)}), mcpHeaders...).
		want(http.StatusOK, "No payment was asked for", "only one fetch")
	if len(writing) > 0 {
		t.Fatalf("%s did not wait its turn", <-writing)
	}
	hangUp()
	wantNext("c's")
}
