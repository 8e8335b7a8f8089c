package server

import (
	"fmt"
	"math/big"
	"net/http"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/wanted"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

var stranger = common.HexToAddress("0x90F79bf6EB2c4f870365E785982E1f101E93b906")

func paymentTo(payee common.Address, amountMinor, token string) client.Proposal {
	return client.Proposal{To: payee.Hex(), AmountMinor: amountMinor, Token: token, Reason: "data"}
}

// wantRequests compares the list with lines of an address, an origin, attempts, allowed ones, a value and teams.
func (r *rig) wantRequests(token string, lines ...string) client.PayeeRequests {
	r.t.Helper()
	r.send(token, "GET /v1/payee-requests", "").want(http.StatusOK)
	list, err := r.clientOf(token).PayeeRequests(r.ctx, "")
	check(r.t, err)
	var got []string
	for _, q := range list.Requests {
		got = append(got, fmt.Sprintf("%s %s %d %d %s %v", q.Address, q.Origin, q.Attempts, q.Allowed, q.Value, q.Teams))
	}
	if got, want := strings.Join(got, "\n"), strings.Join(lines, "\n"); got != want {
		r.t.Fatalf("the requests are\n%s\nwant\n%s", got, want)
	}
	return list
}

func TestUnlistedPayeesThatAgentsWantAreShown(t *testing.T) {
	const policy = basePolicy + `
unlistedPayees: {maxPerTx: 0.05, maxPerDay: 2.00, maxPerPayee: 0.50}
teams:
  alpha: {unlistedPayees: {maxPerTx: 0.04}}
  zulu: {allowlist: ["0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"]}
`
	rc, sellers := newReceiver(t), x402test.StartMarket(t)
	home, _ := x402test.NewHomeOn(t, module.V2, policy)
	rc.hook.PayeeRequested = true
	home.Config.Webhooks = []config.Webhook{rc.hook}
	home.SaveConfig()
	shop := sellers.Open(home, 2, stranger, map[string]string{"/cent": "10000"})
	home.WritePolicy(policy + "origins: " + encode([]string{shop}))
	r := serveOn(t, home, Options{Rate: -1})
	r.makeTokens()
	alpha, zulu, reader := r.team("alpha", "scout"), r.team("zulu", ""), r.tokens[engine.RoleReader]
	agent := alpha[engine.RoleTask]
	pay := func(payee common.Address, amountMinor string) client.Proposal {
		return paymentTo(payee, amountMinor, home.Config.Token.Symbol)
	}
	r.send(agent, "GET /v1/budget", "").want(http.StatusOK, `"unlistedPayees":{"maxPerTx":"0.04","maxPerPayee":"0.50"}`)
	wantNotIn(t, r.send(zulu[engine.RoleTask], "GET /v1/budget", "").want(http.StatusOK).body, "unlistedPayees")

	r.send(reader, "GET /v1/status", "").want(http.StatusOK, `"openAllowanceMinor":"2000000","openLeftMinor":"2000000"`)

	// None of these counts.
	r.send(agent, "POST /v1/checks", encode(pay(stranger, "10000"))).want(http.StatusOK, "allowed")
	r.send(agent, "POST /v1/checks", encode(pay(stranger, small))).want(http.StatusOK, "denied")
	r.propose(agent, pay(stranger, "-1"), client.Denied)
	r.propose(zulu[engine.RoleTask], pay(market, small), client.Denied)
	r.wantRequests(reader)

	// A purchase from the allowance, which is repeated, and the same from a team that has none.
	buy := func(token string, status client.Status) {
		got := read[client.Fetched](r.send(token, "POST /v1/fetch", encode(client.Purchase{URL: shop + "/cent", Reason: "r", IdempotencyKey: "k"}), "Prefer", "wait=60"))
		wantStatus(t, *got.Decision, status)
	}
	buy(agent, client.Paid)
	buy(agent, client.Paid)
	buy(zulu[engine.RoleTask], client.Denied)
	notice := rc.next("payeeRequested")
	if want := "Purser: an agent of team alpha asked to pay 0.01 USD to " + stranger.Hex() + ", which is not on the allowlist. " + r.url + "/console/payees"; notice.Text != want {
		t.Errorf("got %s", notice.body)
	}
	wantIn(t, notice.body, `"taskId":"alpha-task","agent":"scout"`, `"untrusted":{"origin":"`+shop+`"}`)

	// Direct proposals: one paid, and two above the allowance.
	r.propose(agent, pay(stranger, "20000"), client.Paid)
	r.propose(agent, pay(stranger, small), client.Denied)
	last := r.propose(r.tokens[engine.RoleTask], pay(stranger, small), client.Denied)
	direct, bought := stranger.Hex()+"  3 1 0.52 [alpha]", stranger.Hex()+" "+shop+" 2 1 0.02 [alpha zulu]"
	if list := r.wantRequests(reader, direct, bought); list.Requests[0].LastID != last.ID || list.Full || home.Balance(stranger).Int64() != 30_000 {
		t.Errorf("got %+v, and the payee holds %s", list, home.Balance(stranger))
	}
	r.wantRequests(zulu[engine.RoleReader], stranger.Hex()+" "+shop+" 1 0 0.01 [zulu]")
	r.send(zulu[engine.RoleReader], "GET /v1/payee-requests?team=alpha", "").want(http.StatusForbidden)
	r.send(reader, "GET /v1/payee-requests?team=alpah", "").want(http.StatusBadRequest, "did you mean")

	// A hold counts once, approved or not. The next notice is its own, so the first payee had no second.
	forged := market
	forged[10]++
	r.send(alpha[engine.RoleOperator], "POST /v1/proposals/"+r.propose(agent, pay(forged, "10000"), client.Held).ID+"/approve", "", "Prefer", "wait=60").want(http.StatusOK, `"paid"`)
	wantIn(t, (<-rc.got).body+(<-rc.got).body, `"type":"held"`, forged.Hex()+", which is not on the allowlist, and looks like")
	r.wantRequests(reader, direct, bought, forged.Hex()+"  1 0 0.01 [alpha]")
	cookie := r.signIn(reader).cookie
	r.send("", "GET /console/", "", "Cookie", cookie).want(http.StatusOK, "Payee requests", "3 attempts", "Account, unlisted payees in 24 hours", "Onchain open allowance")
	r.send(reader, "GET /metrics", "").want(http.StatusOK,
		`purser_budget_spent{rule="unlistedPayees",scope="account"} 0.04`, `purser_purse_open_allowance_left{purse="main",token="USDC"} 1.`)
	r.send("", "GET /console/payees", "", "Cookie", cookie).want(http.StatusOK, stranger.Hex(), shop, "0.52 USD", "alpha, zulu", "may be a forgery", last.ID)

	// Zulu may not know the payee that it resembles.
	r.propose(zulu[engine.RoleTask], pay(forged, "10000"), client.Denied)
	wantNotIn(t, r.send(zulu[engine.RoleReader], "GET /v1/payee-requests", "").want(http.StatusOK, forged.Hex()).body, "lookalike")

	home.WritePolicy(policy + "deniedPayees: " + encode([]string{forged.Hex()}))
	r.wantRequests(reader, direct, bought)
	_, err := deploy.AddPayee(home.Dir, deploy.PayeeOptions{Address: stranger})
	check(t, err)
	r.wantRequests(reader)

	// Six tasks fill their shares, which takes a second page.
	for n := range int64(6) {
		token := r.open(fmt.Sprint("flood-", n))
		for i := range int64(wanted.PerTask + 1) {
			r.propose(token, pay(common.BigToAddress(big.NewInt(1000+100*n+i)), "9000000"), client.Denied)
		}
		for range wanted.PerTask {
			rc.next("payeeRequested")
		}
	}
	r.send("", "GET /console/payees", "", "Cookie", cookie).want(http.StatusOK, "used up its share", "?from=100")
	if rest := r.send("", "GET /console/payees?from=100", "", "Cookie", cookie).want(http.StatusOK).body; strings.Count(rest, "<article") != wanted.PerTask {
		t.Errorf("the second page is:\n%s", rest)
	}
	wantNotIn(t, r.send(zulu[engine.RoleReader], "GET /v1/payee-requests", "").want(http.StatusOK).body, "full")
}
