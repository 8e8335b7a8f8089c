package server

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/chromedp/chromedp"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

// consoleOnReplicas is the console as a company runs it: two replicas on PostgreSQL, behind a proxy that ends
// TLS and sends each request to the other one, on a chain that takes three confirmations.
func consoleOnReplicas(b browser) {
	t := b.t
	database := pgtest.Start(t).NewDatabase(t)
	home, _ := x402test.NewHomeOn(t, module.V2, basePolicy)
	shop := x402test.StartMarket(t).Open(home, 2, market, map[string]string{"/report": large, "/other": large})
	home.WritePolicy(basePolicy + "origins: " + encode([]string{shop}))
	home.Config.Database, home.Config.Chain.Confirmations.Depth = database, 3
	home.SaveConfig()
	elsewhere := *home
	elsewhere.Dir = filepath.Join(t.TempDir(), "home")
	check(t, os.CopyFS(elsewhere.Dir, os.DirFS(home.Dir)))

	var replicas [2]*rig
	var turn atomic.Int64
	front := httptest.NewUnstartedServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		target, _ := url.Parse(replicas[turn.Add(1)%2].url)
		r.SetURL(target)
		r.SetXForwarded()
		r.Out.Host = r.In.Host
	}})
	public := "https://" + front.Listener.Addr().String()
	replicas = [2]*rig{serveOn(t, home, Options{BehindProxy: true, PublicURL: public}), serveOn(t, &elsewhere, Options{BehindProxy: true, PublicURL: public})}
	front.StartTLS()
	defer front.Close()
	defer b.do(chromedp.Navigate("about:blank"))
	r := replicas[0]
	r.makeTokens()
	agent := r.tokens[engine.RoleTask]

	held := r.propose(agent, paymentTo(market, large, "USDC"), client.Held)
	b.do(chromedp.EmulateViewport(390, 844))
	b.signIn(public+"/console/decisions/"+held.ID, r.tokens[engine.RoleOperator])
	b.click(".approve")
	eventually(t, "the payment is mined", func() bool { return home.Balance(market).Sign() > 0 })
	b.click("#live a")
	b.wantCount(".status.pending", 1)
	home.Mine(2)
	b.until("the page has followed", `!!document.querySelector(".status.paid")`)
	b.wantText("Approved by", "Limits that judged it")
	r.wantReceived(1_500_000)

	fetch := func(path string) client.Fetched {
		return read[client.Fetched](replicas[1].send(agent, "POST /v1/fetch", encode(client.Purchase{URL: shop + path, Reason: "the report"}), "Prefer", "wait=60"))
	}
	approve := func(path string) (id string) {
		id = fetch(path).ID
		b.do(chromedp.Navigate(public + "/console/"))
		b.wantText("GET " + shop + path)
		b.click(".approve")
		b.wantText("You approved it", "Good until")
		return id
	}
	for _, width := range []int64{390, 1200} {
		b.do(chromedp.EmulateViewport(width, 844))
		id := approve("/other")
		b.do(chromedp.Navigate(public + "/console/"))
		b.click("[aria-labelledby=approved] .rows a")
		b.look("approved-purchase")
		b.click("#withdraw")
		b.wantText("You withdrew the approval", "Approved by", "Rejected by")
		r.send(agent, "GET /v1/proposals/"+id, "").want(http.StatusOK, `"status":"denied"`)
	}

	approve("/report")
	home.RPC("evm_setIntervalMining", 1)
	got := fetch("/report")
	if got.Body != "GET /report " {
		t.Fatalf("got %+v: %+v", got, got.Decision)
	}
	b.do(chromedp.Navigate(public + "/console/decisions/" + got.ID))
	b.until("the purchase is booked", `!!document.querySelector(".status.paid")`)
	b.wantText("GET "+shop+"/report", "Approved by", "for its slot")
	b.look("purchase")
	r.wantReceived(3_000_000)

	b.click("#stop")
	for _, replica := range replicas {
		wantIn(t, replica.propose(agent, paymentTo(market, small, "USDC"), client.Denied).Message, "stopped")
	}
	b.do(chromedp.Navigate(public + "/console/decisions?q=report+1.50&status=paid&to=2100-01-01"))
	b.wantText("1 decision\n")
	b.do(chromedp.Navigate(public + "/console/tasks"))
	b.wantText("3.00 of 20.00 USD")
}
