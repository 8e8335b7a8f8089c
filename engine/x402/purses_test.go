package x402_test

import (
	"fmt"
	"math/big"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

// company has three purses: main, gold in a dearer token with two decimals, and far on another chain.
type company struct {
	*rig
	purses  map[string]*devhome.Home
	farDown atomic.Bool
}

func newCompany(t *testing.T) *company {
	home, _ := x402test.NewHomeOn(t, module.V2, plainPolicy)
	c := &company{purses: map[string]*devhome.Home{"main": home}}
	c.purses["gold"] = home.AddPurse("gold", nil, deploy.DevPurseOptions{Symbol: "GOLD", Decimals: new(uint8(2)), Price: decimal.NewFromInt(2)})
	far := home.AddPurse("far", testkit.StartAnvil(t), deploy.DevPurseOptions{Symbol: "FAR"})
	node, err := url.Parse(far.URL)
	testkit.Check(t, err)
	proxy := httputil.NewSingleHostReverseProxy(node)
	far.Config.Chain.RPC = []string{(&rig{t: t}).serve(func(w http.ResponseWriter, req *http.Request) {
		if c.farDown.Load() {
			http.Error(w, "down", http.StatusBadGateway)
		} else {
			proxy.ServeHTTP(w, req)
		}
	})}
	far.SaveConfig()
	c.purses["far"], c.rig = far, rigOn(t, home)
	c.open("task-1")
	return c
}

// asking is a seller's 402, from pairs of a purse and a price in its minor units.
func (c *company) asking(pairs ...string) x402.Challenge {
	var offers []object
	for i := 0; i < len(pairs); i += 2 {
		p := c.purses[pairs[i]]
		offers = append(offers, c.offer("network", fmt.Sprint("eip155:", p.ID), "asset", p.Token.Hex(), "amount", pairs[i+1]))
	}
	return x402.Challenge{Header: required(offers...)}
}

func (c *company) ask(terms x402.Terms, pairs ...string) x402.Payment {
	c.t.Helper()
	terms.Caller, terms.TaskID, terms.Reason = operator, "task-1", "r"
	payment, err := c.Sign(c.ctx, x402.Request{URL: "https://seller.test/", Terms: terms}, c.asking(pairs...))
	testkit.Check(c.t, err)
	return payment
}

// collect wants a voucher from a purse, and spends it.
func (c *company) collect(p x402.Payment, purse string) {
	c.t.Helper()
	if p.Purse != purse || p.HeaderValue == "" {
		c.t.Fatalf("got %+v, want a voucher from %s", p.Decision, purse)
	}
	c.purses[purse].Send(c.purses[purse].Token, decodeVoucher(c.t, p.HeaderValue).call())
}

func (c *company) refused(p x402.Payment, rule, says string) {
	c.t.Helper()
	if c.want(&p.Decision, engine.StatusDenied, rule); !strings.Contains(p.Message, says) || p.HeaderValue != "" {
		c.t.Fatalf("got %+v, want %q", p, says)
	}
}

func TestAnOfferIsTakenFromWhicheverPurseFitsIt(t *testing.T) {
	t.Parallel()
	c, plain := newCompany(t), x402.Terms{}
	price := func(text string) *decimal.Decimal { return new(decimal.RequireFromString(text)) }

	t.Log("the offer picks the purse, and the caller can insist")
	first := c.ask(x402.Terms{Reference: "PO-7"}, "far", "10000")
	if c.collect(first, "far"); first.Reference != "PO-7" {
		t.Errorf("got %+v", first.Decision)
	}
	c.collect(c.ask(x402.Terms{Purse: "gold"}, "main", "10000", "gold", "1"), "gold")
	c.refused(c.ask(x402.Terms{Purse: "gold"}, "main", "10000"), "token", "purse gold pays only in GOLD")
	c.refused(c.ask(x402.Terms{Purse: "glod"}, "main", "10000"), "purse", `"glod" is unknown`)

	t.Log("a highest price means the same in every token")
	c.refused(c.ask(x402.Terms{MaxAmountMinor: big.NewInt(cent)}, "gold", "50"), "maxAmountMinor", "0.50 GOLD, worth 1.00 USD, and maxAmountMinor may mean 0.01 USDC")
	c.refused(c.ask(x402.Terms{MaxPrice: price("0.019")}, "gold", "1"), "maxPrice", "at most 0.019 USD")
	c.collect(c.ask(x402.Terms{MaxAmountMinor: big.NewInt(1), Purse: "gold"}, "gold", "1"), "gold")
	c.collect(c.ask(x402.Terms{MaxAmountMinor: big.NewInt(cent)}, "gold", "1", "main", "10000"), "main")
	c.collect(c.ask(x402.Terms{MaxPrice: price("0.015")}, "gold", "1", "main", "15000"), "main")

	t.Log("a used-up share, or a purse that is not the task's, stops no other")
	c.home.WritePolicy(plainPolicy + "purses: {far: {maxPerDay: 0.015}}\n")
	keyed := x402.Terms{IdempotencyKey: "order-1"}
	detour := c.ask(keyed, "far", "10000", "gold", "1")
	c.home.WritePolicy(plainPolicy + "teams: {treasury: {purses: [far]}}\n")
	c.collect(c.ask(plain, "far", "10000", "gold", "1"), "gold")
	c.refused(c.ask(plain, "far", "10000"), "purses", "only for the teams")

	t.Log("a repeat and an approval come back to their purse, though another is cheaper by then")
	c.home.WritePolicy(plainPolicy + "requireApprovalAbove: 0.05\n")
	if again := c.ask(keyed, "far", "10000", "gold", "1"); again.HeaderValue != detour.HeaderValue {
		t.Fatalf("a repeat got %+v", again)
	}
	c.collect(detour, "gold")
	c.refused(c.ask(keyed, "far", "10000"), "idempotencyKey", detour.ID)
	held := c.ask(plain, "gold", "5")
	if twin := c.ask(plain, "far", "60000", "gold", "5"); twin.ID != held.ID {
		t.Fatalf("a held purchase's twin got %+v", twin)
	}
	_, err := c.engine.Approve(c.ctx, engine.Answer{ID: held.ID, By: "test"})
	testkit.Check(t, err)
	c.collect(c.ask(plain, "far", "60000", "gold", "5"), "gold")

	t.Log("racing repeats that prefer different purses get one voucher")
	var wg sync.WaitGroup
	racers := make([]x402.Payment, 6)
	for i := range racers {
		wg.Go(func() {
			racers[i], _ = c.Sign(c.ctx, x402.Request{URL: "https://seller.test/", Terms: x402.Terms{
				TaskID: "task-1", Reason: "r", IdempotencyKey: "order-2", Purse: []string{"", "far", "main"}[i%3],
			}}, c.asking("far", "10000", "main", "10000"))
		})
	}
	wg.Wait()
	for _, p := range racers {
		if p.HeaderValue != "" && p.HeaderValue != racers[0].HeaderValue || p.ID == "" {
			t.Fatalf("got %+v and %+v", racers[0], p)
		}
	}

	t.Log("a frozen purse or a chain that is down stops no other")
	c.purses["gold"].Freeze()
	c.collect(c.ask(plain, "gold", "1", "main", "30000"), "main")
	c.farDown.Store(true)
	c.collect(c.ask(x402.Terms{MaxAmountMinor: big.NewInt(2 * cent)}, "far", "10000", "main", "20000"), "main")

	for name, want := range map[string]int64{"main": 75_000, "gold": 9, "far": cent} {
		if got := c.purses[name].Balance(payee).Int64(); got != want {
			t.Errorf("the payee got %d from %s, want %d", got, name, want)
		}
	}
}
