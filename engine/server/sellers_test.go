package server

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

func TestAnAgentFindsASellerAndBuysFromIt(t *testing.T) {
	t.Parallel()
	home, _ := x402test.NewHomeOn(t, module.V2, basePolicy)
	shop := x402test.StartMarket(t).Open(home, 2, market, map[string]string{"/small": small, "/large": large})
	bazaar := x402test.StartBazaar(t)
	bazaar.List(shop+"/large", "Weather history")
	bazaar.List(shop+"/small", "Weather today")
	home.WritePolicy(basePolicy + "origins: " + encode([]string{shop}))
	home.Config.Bazaar.URL = bazaar.URL
	home.SaveConfig()
	r := serveOn(t, home, Options{})
	r.makeTokens()
	token := r.tokens[engine.RoleTask]

	all := read[client.Sellers](r.send(token, "GET /v1/sellers?q=weather", ""))
	if len(all.Sellers) != 2 || all.Sellers[0].Price != "0.25" || !all.Sellers[1].NeedsApproval || all.Currency != "USD" {
		t.Fatalf("found %+v", all)
	}
	r.send(token, "GET /v1/sellers?maxPrice=cheap", "").want(http.StatusBadRequest, "maxPrice")
	wantIn(t, r.tool("find_sellers", `{"query": "weather", "maxAmountMinor": "1"}`), `"retry":"corrected"`, "only arguments")
	wantIn(t, r.tool("find_sellers", `{"query": "weather", "maxPrice": 0}`), `"retry":"corrected"`, `"sellers":[]`)

	var found client.Sellers
	check(t, json.Unmarshal([]byte(r.tool("find_sellers", `{"query": "weather", "maxPrice": 0.5, "limit": null}`)), &found))
	if len(found.Sellers) != 1 || found.Sellers[0] != all.Sellers[0] {
		t.Fatalf("the tool found %+v", found)
	}
	seller := found.Sellers[0]
	wantIn(t, r.tool("fetch_paid", encode(object{"url": seller.URL, "reason": "r", "maxPrice": 0.2})), `"retry":"corrected"`, "worth 0.25 USD")
	bought := r.tool("fetch_paid", encode(object{"url": seller.URL, "reason": "r", "maxPrice": seller.Price, "purse": seller.Purse, "reference": 1042}))
	wantIn(t, bought, "Bought", "GET /small", `"reference":"1042"`)
	r.wantReceived(250_000)
}
