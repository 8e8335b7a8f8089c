package server

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/mcpagent"
)

func keyed(p client.Proposal, key string) client.Proposal {
	p.IdempotencyKey = key
	return p
}

func TestMCPTellsAModelWhetherRetryingCanHelp(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	r.home.WritePolicy(basePolicy + "cooldownSecondsPerPayee: 600\n")
	agent := mcpagent.Start(t, r.tokens[engine.RoleTask], r.url+"/mcp")
	wantIn(t, agent.Call("get_budget", object{}).Text, `"token":"USDC_TESTNET"`, `"maxPerTx":"5.00"`, "Market data")

	byName := payment(small)
	byName.To = "market"
	stray := object{"to": market, "amountMinor": small, "token": "USDC_TESTNET", "reason": "r", "idempotencyKey": "f", "verified": true}
	for _, c := range []struct {
		arguments           any
		status, retry, says string
	}{
		{payment(small), "", "corrected", "idempotencyKey is required"},
		{keyed(payment("9000000"), "a"), "denied", "no", "maxPerTx"},
		{keyed(byName, "b"), "clarify", "corrected", market.Hex()},
		{stray, "denied", "corrected", "verified"},
		{keyed(payment(large), "c"), "held", "no", "get_payment"},
		{keyed(payment(small), "d"), "paid", "no", "Do not pay it again"},
		{keyed(payment(small), "d"), "paid", "no", "Do not pay it again"},
		{keyed(payment(small), "e"), "denied", "later", "can succeed in"},
	} {
		got := agent.Call("propose_payment", c.arguments)
		if got.Status != c.status || got.Retry != c.retry || got.IsError != (c.status == "") || !strings.Contains(got.Text, c.says) {
			t.Errorf("%s: got %+v", encode(c.arguments), got)
		}
	}
	r.wantReceived(250_000)

	theirs := r.propose(r.open("task-2"), payment("9000000"), client.Denied)
	for _, id := range []string{theirs.ID, "../budget", "", ".."} {
		if got := agent.Call("get_payment", object{"id": id}); !got.IsError || got.Retry != "corrected" {
			t.Errorf("get_payment %q: %+v", id, got)
		}
	}
	_, err := r.engine.CloseTask(r.ctx, "task-1", "test")
	check(t, err)
	wantIn(t, agent.Call("get_budget", object{}).Thrown, "closed")
}

func TestMCPCanBeServedWithoutTheToolsThatSpend(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	agent := mcpagent.Start(t, r.tokens[engine.RoleTask], r.url+"/mcp/read-only")
	if got := encode(agent.ReadOnly); got != `{"find_sellers":true,"get_budget":true,"get_payment":true}` {
		t.Errorf("tools: %s", got)
	}
	wantIn(t, agent.Call("propose_payment", keyed(payment(small), "a")).Thrown, "propose_payment")
	r.wantReceived(0)
}

func TestMCPCountsAgainstTheTokensLimitsOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{Rate: 1, Clock: newStillClock()})
	post := func(body string) reply {
		return r.send(r.tokens[engine.RoleTask], "POST /mcp", body, "Content-Type", "application/json", "Accept", "application/json, text/event-stream")
	}
	var calls []string
	for id := range 6 {
		calls = append(calls, fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"get_budget"}}`, id+1))
	}
	for _, call := range calls[:3] {
		post(call).want(http.StatusOK, "maxPerTx")
	}
	// Two of the burst of five are left.
	if batch := post("[" + strings.Join(calls, ",") + "]").want(http.StatusOK); strings.Count(batch.body, `"isError":true`) != 4 {
		t.Errorf("a batch of six got %s", batch.body)
	}
	post(calls[0]).want(http.StatusTooManyRequests)
}

func TestMCPOnItsOwnListenerChecksOriginAndToken(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	l, err := new(net.ListenConfig).Listen(r.ctx, "tcp", "127.0.0.1:0")
	check(t, err)
	ctx, stop := context.WithCancel(r.ctx)
	api, served := r.url, make(chan error)
	go func() {
		served <- MCP{}.Serve(ctx, l, func(token string) (*client.Client, error) { return client.New(api, token, nil) })
	}()
	r.url = "http://" + l.Addr().String()

	task := r.tokens[engine.RoleTask]
	headers := []string{"Content-Type", "application/json", "Accept", "application/json, text/event-stream"}
	r.send(task, "POST /mcp", listTools, headers...).want(http.StatusOK, "get_budget")
	for _, token := range []string{"", task + "0", r.tokens[engine.RoleOperator]} {
		r.send(token, "POST /mcp", listTools, headers...).want(http.StatusUnauthorized)
	}
	for _, line := range []string{"POST /mcp", "GET /mcp"} {
		r.send(task, line, listTools, append(headers, "Origin", "https://elsewhere.example")...).want(http.StatusForbidden)
	}
	stop()
	check(t, <-served)
}
