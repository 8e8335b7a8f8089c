package x402_test

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/publicnet"
)

// internet is a made-up network, in which every connection leads to one server of the test's own.
type internet struct {
	server *httptest.Server

	mu sync.Mutex
	// answers are what each name resolves to, in turn. The last one stays.
	answers map[string][]string
	dialled []string
}

func (n *internet) transport() *http.Transport {
	transport := publicnet.Network{
		Lookup: func(_ context.Context, _, host string) ([]netip.Addr, error) {
			n.mu.Lock()
			defer n.mu.Unlock()
			answers := n.answers[host]
			if len(answers) > 1 {
				n.answers[host] = answers[1:]
			}
			return []netip.Addr{netip.MustParseAddr(answers[0])}, nil
		},
		Dial: func(ctx context.Context, network, address string) (net.Conn, error) {
			n.mu.Lock()
			defer n.mu.Unlock()
			n.dialled = append(n.dialled, address)
			return new(net.Dialer).DialContext(ctx, network, n.server.Listener.Addr().String())
		},
	}.Transport()
	transport.TLSClientConfig = n.server.Client().Transport.(*http.Transport).TLSClientConfig
	return transport
}

// onlyTo fails any request but those to one server.
type onlyTo struct {
	t      *testing.T
	server string
}

func (o onlyTo) RoundTrip(req *http.Request) (*http.Response, error) {
	if "http://"+req.URL.Host != o.server {
		o.t.Errorf("%s was requested with no guard", req.URL)
		return nil, http.ErrNotSupported
	}
	return http.DefaultTransport.RoundTrip(req)
}

func TestAnyPublicOriginLeadsOnlyToPublicAddresses(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V2, plainPolicy)
	shop, err := url.Parse(r.shop(2))
	testkit.Check(t, err)
	seller := httputil.NewSingleHostReverseProxy(shop)
	site := func(w http.ResponseWriter, req *http.Request) {
		if to := req.URL.Query().Get("to"); to != "" {
			redirectTo(to)(w, req)
			return
		}
		if req.Host == "fickle.example.com" {
			w.Header().Set("Connection", "close")
		}
		seller.ServeHTTP(w, req)
	}
	n := &internet{server: httptest.NewTLSServer(http.HandlerFunc(site)), answers: map[string][]string{
		"shop.example.com": {"11.0.0.1"}, "inner.example.com": {"10.1.2.3"}, "fickle.example.com": {"11.0.0.2", "127.0.0.1"},
	}}
	defer n.server.Close()
	listed := r.serve(site)
	r.home.WritePolicy(plainPolicy + "anyPublicOrigin: true\ndeniedOrigins: [https://denied.example.com]\norigins: [" + listed + "]\n" +
		"agents: {homebody: {origins: [" + listed + "]}}\n")
	r.Buyer = x402.New(r.engine, x402.Options{ListedOnly: true, Base: onlyTo{t, listed}, PublicBase: n.transport()})

	r.wantDelivered(r.buy(get("https://shop.example.com/cent")), "GET /cent ")
	r.wantDelivered(r.buy(get(listed+"?to=https://shop.example.com/cent")), "GET /cent ")
	for _, target := range []string{"https://inner.example.com", "https://[::ffff:10.1.2.3]", "http://shop.example.com", "https://denied.example.com"} {
		for _, way := range []string{"", listed + "?to=", "https://shop.example.com?to="} {
			d := r.buy(get(way + target + "/cent")).Decision
			if r.want(d, engine.StatusDenied, "origins"); !strings.HasPrefix(d.Message, target+" ") {
				t.Errorf("%s%s: %s", way, target, d.Message)
			}
		}
	}

	// A task with origins of its own has no others, and cannot borrow another task's.
	_, err = r.engine.OpenTask(r.ctx, engine.TaskRequest{ID: "task-2", Agent: "homebody"})
	testkit.Check(t, err)
	for _, terms := range []x402.Terms{{TaskID: "task-2"}, {TaskID: "task-1", Caller: engine.Caller{Name: "agent", TaskID: "task-2"}}} {
		if got := r.buy(x402.Request{URL: "https://shop.example.com/free", Terms: terms}); got.HTTPStatus != 0 || got.Decision.Status != engine.StatusDenied {
			t.Errorf("%+v got %+v", terms, got)
		}
	}

	// The name changes between the offer and the voucher.
	if got := r.fetch(get("https://fickle.example.com/cent")); got.HTTPStatus != 0 || !strings.Contains(got.Trouble, "no public address") {
		t.Errorf("a name that changed gave %+v", got)
	}
	if got := slices.Compact(n.dialled); !slices.Equal(got, []string{"11.0.0.1:443", "11.0.0.2:443"}) {
		t.Errorf("dialled %v", got)
	}
	r.outlive()
	r.wantCharged(2 * cent)
}
