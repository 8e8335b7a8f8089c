package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/mcpagent"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

// buyer is a home with an open task, and the reference seller of /cent.
type buyer struct {
	*devHome
	shop   string
	seller http.Handler
}

func newBuyer(t *testing.T, sellers x402test.Market, moduleVersion uint8, kind account.Kind, version int) buyer {
	home, _ := x402test.NewHomeOn(t, moduleVersion, plainPolicy, testkit.LargeContracts())
	home.Attach(home.DeployAccount(kind), deploy.MandateOptions{})
	b := buyer{devHome: &devHome{shell: newShell(t), chain: home.Chain}}
	b.home, b.setup.Token = home.Dir, home.Token
	b.openTask("task-1")
	b.shop = sellers.Open(home, version, market, map[string]string{"/cent": "10000"})
	target, err := url.Parse(b.shop)
	testkit.Check(t, err)
	b.seller = httputil.NewSingleHostReverseProxy(target)
	return b
}

// before puts a server before the seller, in which paid handles the requests that carry a voucher.
func (b buyer) before(paid http.HandlerFunc) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Payment-Signature")+r.Header.Get("X-Payment") == "" {
			b.seller.ServeHTTP(w, r)
		} else {
			paid(w, r)
		}
	}))
	b.t.Cleanup(server.Close)
	return server.URL + "/cent"
}

func fetching(url string, flags ...string) []string {
	return append([]string{"fetch", url, "--task", "task-1", "--reason", "price snapshot"}, flags...)
}

func TestFetch(t *testing.T) {
	t.Parallel()
	sellers := x402test.StartMarket(t)
	t.Run("prints what it bought", func(t *testing.T) {
		t.Parallel()
		fetchPrints(t, newBuyer(t, sellers, module.V2, account.OpenZeppelin, 2))
	})
	t.Run("upto", func(t *testing.T) {
		t.Parallel()
		fetchPaysUpTo(t, sellers)
	})
	for i, kind := range account.Kinds {
		t.Run("killed midway on "+string(kind), func(t *testing.T) {
			t.Parallel()
			fetchIsKilled(t, newBuyer(t, sellers, module.V2-uint8(i/2%2), kind, 2-i%2))
		})
	}
}

func fetchPaysUpTo(t *testing.T, sellers x402test.Market) {
	home, _ := x402test.NewHomeOn(t, module.V2, plainPolicy)
	home.DeployUpto()
	h := &devHome{shell: newShell(t), chain: home.Chain}
	h.home, h.setup.Token = home.Dir, home.Token
	url := sellers.OpenUpTo(home, market, map[string]string{"/dime": "100000"}) + "/dime?charge="
	h.openTask("task-1")
	h.run(fetching(url+"30000")...).wantExit(3).wantText("denied", "--allow-upto")

	h.run("mandate", "renew", "--allow-upto").wantExit(0)
	h.run(fetching(url+"30000")...).wantExit(0).wantText("GET /dime", "paid 0.03")
	h.run(fetching(url+"0", "--timeout", "24h")...).wantExit(3).wantText("GET /dime", "pending", "charged nothing")
	h.chain.Warp(6 * time.Minute)
	h.wantBooks("30000")
	h.wantBalance(market, 30_000)
}

func fetchPrints(t *testing.T, b buyer) {
	if got := b.run(fetching(b.shop + "/cent")...).wantExit(0).wantText("paid 0.01"); got.stdout != "GET /cent " {
		t.Errorf("printed %q", got.stdout)
	}
	got := only[client.Fetched](b.feed("{}", fetching(b.shop+"/cent", "--json", "-d", "@-", "-H", "Content-Type: application/json")...).wantExit(0))
	if got.Status != client.Paid || got.HTTPStatus != 200 || got.Body != "POST /cent {}" || got.TxHash == nil {
		t.Errorf("printed %+v", got)
	}
	if got = only[client.Fetched](b.run(fetching(b.shop+"/free", "--json")...).wantExit(0)); got.Decision != nil || got.Body != "GET /free " {
		t.Errorf("a free path printed %+v", got)
	}
	b.run(fetching(b.shop+"/free", "-d", "a=1", "-d", "b=2,3")...).wantExit(0).wantText("POST /free a=1&b=2,3")
	b.run(fetching(b.shop+"/cent", "-d", "{'q': 1}")...).wantExit(2).wantText("not valid JSON")
	b.run(fetching(b.shop+"/cent", "--max-amount-minor", "9999")...).wantExit(3).wantText("denied", "at most 0.009999")
	b.run(fetching(b.shop+"/cent", "--max-price", "$0.005")...).wantExit(3).wantText("denied", "at most 0.005 USD")
	b.run(fetching(b.shop+"/cent", "--purse", "other")...).wantExit(3).wantText("denied", "is unknown")
	b.run("fetch", b.shop+"/cent", "--task", "task-1").wantExit(3).wantText("clarify")
	b.run(fetching(b.shop+"/free", "--max-bytes", "3")...).wantExit(1).wantText("was cut")
	b.run(fetching(b.shop+"/cent", "-H", "X-Payment: mine")...).wantExit(2).wantText("only the engine pays")
	b.run("fetch", b.shop+"/cent").wantExit(2).wantText("--task")

	const binaryBody = "\x1b[2J\xff\x00"
	echoing := b.before(func(w http.ResponseWriter, r *http.Request) {
		b.seller.ServeHTTP(httptest.NewRecorder(), r)
		fmt.Fprint(w, binaryBody, r.Header["A"], r.Header["B"])
	})
	if piped := b.run(fetching(echoing, "-H", "A: 1, 2", "-H", "B:3")...).wantExit(0).stdout; piped != binaryBody+"[1, 2] [3]" {
		t.Errorf("piped %q", piped)
	}
	if content, _ := only[client.Fetched](b.run(fetching(echoing, "--json")...).wantExit(0)).Bytes(); !strings.HasPrefix(string(content), binaryBody) {
		t.Errorf("JSON held %q", content)
	}

	takesAndFails := b.before(func(w http.ResponseWriter, r *http.Request) {
		b.seller.ServeHTTP(httptest.NewRecorder(), r)
		w.WriteHeader(http.StatusInternalServerError)
	})
	b.run(fetching(takesAndFails, "--fail")...).wantExit(1).wantText("but not delivered")
	// If it waited out its timeout for a seller that did not settle, the test would never end.
	fails := b.before(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) })
	b.run(fetching(fails, "--timeout", "24h")...).wantExit(3).wantText("pending", "HTTP 500")

	b.write(filepath.Join(b.home, "policy.yaml"), plainPolicy+"origins: ["+b.shop+"]\n")
	thin := mcpagent.Start(t, b.openTask("task-2").AccessToken, binary, "mcp", "--home", b.dir, "--url", b.startServing().URL)
	if got := thin.Call("fetch_paid", client.Purchase{URL: b.shop + "/cent", Reason: "r"}); !strings.Contains(got.Text, `"body":"GET /cent "`) {
		t.Errorf("the thin client got %+v", got)
	}

	b.chain.Warp(6 * time.Minute)
	b.wantBooks("60000")
	b.wantBalance(market, 60_000)
}

func fetchIsKilled(t *testing.T, b buyer) {
	start := func(args []string) *exec.Cmd {
		cmd := b.command(args...)
		testkit.Check(t, cmd.Start())
		return cmd
	}
	kill := func(cmd *exec.Cmd) {
		testkit.Check(t, cmd.Process.Kill())
		if cmd.Wait() == nil {
			t.Fatal("purser had already finished")
		}
	}

	// While its book or its stock is on the way to the chain.
	b.chain.Automine(false)
	opening := fetching(b.shop+"/cent", "--idempotency-key", "opening")
	cmd := start(opening)
	for pool := uint(0); pool == 0; time.Sleep(10 * time.Millisecond) {
		var err error
		pool, err = b.chain.Client.PendingTransactionCount(t.Context())
		testkit.Check(t, err)
	}
	kill(cmd)
	b.chain.Automine(true)
	b.chain.Mine(1)
	b.run(opening...).wantExit(0).wantText("GET /cent")

	// With its voucher at the seller, who has settled it or not. A repeat brings the same voucher.
	for _, settled := range []bool{true, false} {
		arrived := make(chan struct{})
		var first sync.Once
		args := fetching(b.before(func(w http.ResponseWriter, r *http.Request) {
			first.Do(func() {
				if settled {
					b.seller.ServeHTTP(httptest.NewRecorder(), r)
				}
				close(arrived)
				<-r.Context().Done()
			})
			if r.Context().Err() == nil {
				b.seller.ServeHTTP(w, r)
			}
		}), "--idempotency-key", fmt.Sprint(settled), "--json")
		cmd := start(args)
		<-arrived
		kill(cmd)
		if got := only[client.Fetched](b.run(args...).wantExit(0)); *got.Delivered == settled {
			t.Errorf("settled %t, and the repeat gave %+v", settled, got.Decision)
		}
	}
	b.wantBooks("30000")
	b.wantBalance(market, 30_000)
}
