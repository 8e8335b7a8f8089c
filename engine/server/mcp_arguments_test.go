package server

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
)

// tool calls an MCP tool with arguments exactly as they are written, which a JavaScript client would retype.
func (r *rig) tool(name, arguments string) string {
	r.t.Helper()
	call := fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":%q,"arguments":%s}}`, name, arguments)
	return string(read[struct {
		Result struct{ StructuredContent json.RawMessage }
	}](r.send(r.tokens[engine.RoleTask], "POST /mcp", call, "Content-Type", "application/json", "Accept", "application/json, text/event-stream")).Result.StructuredContent)
}

func TestRetypedArgumentsAreTaken(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{Rate: -1})
	echo := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if req.URL.Path == "/picky" {
			w.WriteHeader(http.StatusUnprocessableEntity)
		}
		body, _ := io.ReadAll(req.Body)
		fmt.Fprint(w, req.Method, "|", req.Header.Get("Content-Type"), "|", req.Header.Get("Own"), "|", strings.ReplaceAll(string(body), `"`, ""))
	}))
	defer echo.Close()
	r.home.WritePolicy(basePolicy + "origins: " + encode([]string{echo.URL}))

	propose := func(rest string) string {
		return r.tool("propose_payment", fmt.Sprintf(`{"to": %q, "token": "USDC_TESTNET", "reason": "r", %s}`, market, rest))
	}
	var paid struct{ ID string }
	check(t, json.Unmarshal([]byte(propose(`"amountMinor": 250000.0, "idempotencyKey": 1042, "taskId": null, "confirmationCode": ""`)), &paid))
	wantIn(t, propose(`"amountMinor": "250000", "idempotencyKey": "1042"`), paid.ID)
	wantIn(t, propose(`"amountMinor": 0.25, "idempotencyKey": "a"`), `"retry":"corrected"`, "amountMinor")
	wantIn(t, propose(`"amountMinor": "1", "idempotencyKey": "b", "taskId": "my-task"`), `"retry":"corrected"`, "wrongTask")
	for _, wait := range []string{`45.0`, `"45"`, `9e9`, `null`, `""`} {
		wantIn(t, r.tool("get_payment", fmt.Sprintf(`{"id": %q, "waitSeconds": %s}`, paid.ID, wait)), paid.ID)
	}
	wantIn(t, r.tool("get_payment", `{"id": "a", "waitSeconds": "soon"}`), `"retry":"corrected"`, "waitSeconds")
	r.wantReceived(250_000)

	for rest, want := range map[string]string{
		`"headers": "{\"Own\": \"1\"}", "method": null, "maxAmountMinor": 10000`:     "GET||1|",
		`"headers": {"Own": 1}, "body": {"n": 1.50}, "bodyEncoding": "utf-8"`:        "POST|application/json|1|{n:1.50}",
		`"headers": ["Own: 1"], "method": "", "body": "", "bodyEncoding": null`:      "GET||1|",
		`"headers": {"Content-Type": null}, "body": "aGk", "bodyEncoding": "base64"`: "POST|text/plain; charset=utf-8||hi",
		`"headers": 7`:             "headers must be",
		`"maxAmountMinor": 0.01`:   "maxAmountMinor",
		`"maxAmountMinor": "none"`: "maxAmountMinor",
	} {
		arguments := fmt.Sprintf(`{"url": %q, "reason": "r", %s}`, echo.URL, rest)
		wantIn(t, r.tool("fetch_paid", arguments), want)
		wantIn(t, r.send(r.tokens[engine.RoleTask], "POST /v1/fetch", arguments).body, want)
	}
	wantIn(t, r.tool("fetch_paid", fmt.Sprintf(`{"url": %q, "reason": "r", "headers": {"Content-Type": "a/b", "Accept": null}, "headerLines": ["Own: 2"]}`, echo.URL)), "GET|a/b|2|")
	wantIn(t, r.tool("fetch_paid", fmt.Sprintf(`{"url": "%s/picky", "reason": "r"}`, echo.URL)), `"retry":"corrected"`)
	offerAsText := object{"url": echo.URL, "reason": "r", "paymentRequired": `{"x402Version": 1, "accepts": [{"scheme": "exact", "network": "solana"}]}`}
	r.send(r.tokens[engine.RoleTask], "POST /v1/payment-headers", encode(offerAsText)).want(http.StatusOK, `["network"]`)
}

func TestMCPShowsEachLimitAndWithdrawsAHold(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	r.home.WritePolicy(basePolicy + "maxPerMonth: 900.00\n")
	wantIn(t, r.tool("get_budget", `null`), `"rule":"maxPerMonth"`, `"purses":[{"name":"main"`)
	wantIn(t, r.tool("find_sellers", `{}`), `"retry":"no"`, "no Bazaar")

	held := r.hold()
	for range 2 {
		wantIn(t, r.tool("withdraw_payment", encode(object{"id": held.ID})), `"status":"denied"`, "Withdrawn", `"retry":"no"`)
	}
	paid := r.propose(r.tokens[engine.RoleTask], payment(small), client.Paid)
	wantIn(t, r.tool("withdraw_payment", encode(object{"id": paid.ID})), `"status":"paid"`, "Nothing was withdrawn")
	r.wantReceived(250_000)
}
