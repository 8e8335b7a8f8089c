package node_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/node"
)

const (
	secret = "Sup3rS3cretKey"
	ms     = time.Millisecond
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// cannedNode answers each method with fixed JSON.
func cannedNode(t *testing.T, results map[string]string) string {
	type call struct {
		ID     json.RawMessage
		Method string
	}
	answer := func(c call) string {
		return fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":%s}`, c.ID, results[c.Method])
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body := must(io.ReadAll(r.Body))
		var one call
		var many []call
		if json.Unmarshal(body, &many) != nil && json.Unmarshal(body, &one) == nil {
			fmt.Fprint(w, answer(one))
			return
		}
		var answers []string
		for _, c := range slices.Backward(many) {
			answers = append(answers, answer(c))
		}
		fmt.Fprint(w, "["+strings.Join(answers, ",")+"]")
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func proxyFor(t *testing.T, upstream string) *faultproxy.Proxy {
	p := must(faultproxy.Start(upstream))
	t.Cleanup(p.Close)
	return p
}

// nodeAt is a node of some chain with a given head, behind a proxy.
func nodeAt(t *testing.T, chain, head uint64) *faultproxy.Proxy {
	return proxyFor(t, cannedNode(t, map[string]string{
		"eth_chainId":     fmt.Sprintf(`"%#x"`, chain),
		"eth_blockNumber": fmt.Sprintf(`"%#x"`, head),
		"eth_getLogs":     `[]`,
	}))
}

// dial puts a secret in every part of each URL.
func dial(t *testing.T, o node.Options, proxies ...*faultproxy.Proxy) (*node.Client, *clock.Manual) {
	var urls []string
	for _, p := range proxies {
		urls = append(urls, strings.Replace(p.URL(), "//", "//user:"+secret+"@", 1)+"/v2/"+secret+"?key="+secret)
	}
	c := clock.NewManual(time.Unix(1_900_000_000, 0))
	o.Clock = c
	client := must(node.Dial(urls, o))
	t.Cleanup(client.Close)
	return client, c
}

func wantWaits(t *testing.T, c *clock.Manual, want ...time.Duration) {
	t.Helper()
	if got := c.Slept(); !slices.Equal(got, want) {
		t.Errorf("waited %v, want %v", got, want)
	}
}

func wantCalls(t *testing.T, p *faultproxy.Proxy, method string, want int) {
	t.Helper()
	if got := p.Count(method); got != want {
		t.Errorf("%d calls of %q, want %d", got, method, want)
	}
}

func wantText(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("error %q lacks %q", err, part)
		}
	}
	if strings.Contains(fmt.Sprintf("%v %+v", err, err), secret) {
		t.Errorf("error shows the secret: %v", err)
	}
}

func wantHead(t *testing.T, c *node.Client, want uint64) {
	t.Helper()
	if got, err := c.BlockNumber(t.Context()); err != nil || got != want {
		t.Fatalf("head = %d, %v; want %d", got, err, want)
	}
}
