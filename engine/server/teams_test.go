package server

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

var search = common.HexToAddress("0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC")

// In companyPolicy, alpha has no daily limit of its own, so that the account's is the tightest.
var companyPolicy = strings.Replace(basePolicy, "Web search", "Zulu's vendor", 1) + `
teams:
  alpha: {maxPerMonth: 60.00, allowlist: ["0x70997970C51812dc3A010C7d01b50e0d17dc79C8"]}
  zulu: {maxPerDay: 30.00}
agents:
  scout: {passport: scout.json}
  zulubot: {maxPerDay: 9.00, passport: zulubot.json}
  "*": {maxPerDay: 50.00}
`

func newCompany(t *testing.T) *rig {
	t.Helper()
	return companyOn(t, devhome.New(t, basePolicy))
}

func companyOn(t *testing.T, home *devhome.Home) *rig {
	t.Helper()
	writePassport(t, home, scoutsPassport("active", 300))
	check(t, os.WriteFile(filepath.Join(home.Dir, "zulubot.json"), []byte(strings.Replace(scoutsPassport("active", 300), passportID[:8], "00000000", 1)), 0o600))
	home.WritePolicy(companyPolicy)
	r := serveOn(t, home, Options{Rate: -1})
	r.makeTokens()
	return r
}

// team returns a token of each role for a team. Its task is NAME-task.
func (r *rig) team(name, agent string) map[engine.Role]string {
	r.t.Helper()
	tokens := map[engine.Role]string{}
	for _, role := range searchers {
		token, err := r.engine.CreateToken(r.ctx, engine.TokenRequest{Name: name + "-" + string(role), Role: role, Team: name})
		check(r.t, err)
		tokens[role] = token.AccessToken
	}
	task, err := r.clientOf(tokens[engine.RoleOrchestrator]).OpenTask(r.ctx, client.TaskRequest{TaskID: name + "-task", Agent: agent, User: name + "-user"})
	if check(r.t, err); task.Team != name {
		r.t.Fatalf("the task's team is %q", task.Team)
	}
	tokens[engine.RoleTask] = task.AccessToken
	return tokens
}

func wantNotIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Fatalf("%q is in:\n%.6000s", part, text)
		}
	}
}

func TestARouteThatForgotAboutTeamsRefusesThem(t *testing.T) {
	t.Parallel()
	g := gate.New(gate.Options{
		Authenticate: func(_ context.Context, team string) (engine.Principal, error) {
			return engine.Principal{Role: engine.RoleReader, Team: strings.TrimPrefix(team, "of:")}, nil
		},
		As: new(engine.Engine).As, Now: time.Now, Logger: slog.New(slog.DiscardHandler), Observe: func(string, int, time.Duration) {},
	}, []gate.Route{{Pattern: "GET /", Roles: watchers, Handle: inJSON(alive)}})
	for token, want := range map[string]int{"of:": http.StatusOK, "of:alpha": http.StatusForbidden} {
		request, reply := httptest.NewRequestWithContext(t.Context(), http.MethodGet, localURL+"/", nil), httptest.NewRecorder()
		request.Header.Set("Authorization", "Bearer "+token)
		if g.ServeHTTP(reply, request); reply.Code != want {
			t.Errorf("%s got %d, want %d", token, reply.Code, want)
		}
	}
}

func TestTeamsShareAHomeAndNothingElse(t *testing.T) {
	t.Parallel()
	r := newCompany(t)
	alpha, zulu := r.team("alpha", "helper"), r.team("zulu", "helper")
	operator, reader := alpha[engine.RoleOperator], alpha[engine.RoleReader]

	// Naming another team, or one that is not there.
	r.send(operator, "POST /v1/tasks", `{"taskId":"a","team":"zulu"}`).want(http.StatusForbidden, "belongs to team alpha")
	for _, line := range []string{"GET /v1/tasks?team=zulu", "GET /v1/proposals?team=zulu", "GET /v1/tasks?team=nobody"} {
		r.send(operator, line, "").want(http.StatusForbidden)
	}
	wantNotIn(t, r.send(r.tokens[engine.RoleReader], "GET /v1/tasks?team=zulu", "").want(http.StatusOK, "zulu-task").body, "alpha", "task-1")
	if _, err := r.engine.CreateToken(r.ctx, engine.TokenRequest{Name: "x", Role: engine.RoleReader, Team: "alpah"}); err == nil || !strings.Contains(err.Error(), `did you mean "alpha"`) {
		t.Errorf("a token for a misspelt team: %v", err)
	}

	// With no server running, both payments wait for one batch.
	r.halt()
	e, err := engine.Open(r.ctx, r.home.Dir, engine.Options{})
	check(t, err)
	var ids []string
	for _, task := range []string{"alpha-task", "zulu-task"} {
		_, err := e.RotateTask(r.ctx, engine.Rotation{ID: task, MintNow: true})
		check(t, cmp.Or(err, e.AwaitKeys(r.ctx, task, patience)))
	}
	check(t, e.Close())
	e, err = engine.Open(r.ctx, r.home.Dir, engine.Options{})
	check(t, err)
	for _, task := range []string{"alpha-task", "zulu-task"} {
		d, err := e.Propose(r.ctx, engine.Caller{TaskID: task}, []byte(encode(payment(small))))
		check(t, err)
		ids = append(ids, d.ID)
	}
	check(t, e.Close())
	home := r.tokens
	r = serveOn(t, r.home, Options{Rate: -1})
	mine := read[client.Decision](r.send(reader, "GET /v1/proposals/"+ids[0], "", "Prefer", "wait=60"))
	wantStatus(t, mine, client.Paid)
	hash := *mine.TxHash
	r.send(home[engine.RoleReader], "GET /v1/proposals/"+hash+"/explanation", "").want(http.StatusOK, ids[0], ids[1], "balanceMinor")

	// Zulu names tasks after alpha's payment and its transaction.
	for _, id := range []string{ids[0], hash} {
		r.send(zulu[engine.RoleOperator], "POST /v1/tasks", encode(client.TaskRequest{TaskID: id})).want(http.StatusOK)
	}
	got := r.send(reader, "GET /v1/proposals/"+hash+"/explanation", "").want(http.StatusOK, ids[0], `"day":"19.75"`)
	wantNotIn(t, got.body, ids[1], "zulu", "balanceMinor", "ceilingMinor")
	cookie := r.signIn(reader).cookie
	wantNotIn(t, r.send("", "GET /console/decisions/"+hash, "", "Cookie", cookie).want(http.StatusOK, ids[0], "team alpha").body, ids[1], " wei")
	wantNotIn(t, r.send("", "GET /console/", "", "Cookie", cookie).want(http.StatusOK, "Team alpha, 24 hours", "<strong>0.25 USD</strong>").body, "0.50")
	r.send(reader, "GET /metrics", "").want(http.StatusOK, "purser_day_spent 0.25\n", `purser_budget_remaining{rule="maxPerMonth",scope="team:alpha"}`)

	// A payee's name is no business of a team that may not pay it.
	guess := payment(small)
	guess.To = search.Hex()
	denied := r.propose(alpha[engine.RoleTask], guess, client.Denied)
	wantNotIn(t, r.send(reader, "GET /v1/proposals", "").want(http.StatusOK, denied.ID).body, "vendor")
	wantNotIn(t, r.send(reader, "GET /v1/proposals?q=vendor", "").want(http.StatusOK).body, denied.ID)

	// An agent sees each limit, and of a shared one what is left only when that could refuse it.
	r.home.WritePolicy(strings.Replace(companyPolicy, `"*": {maxPerDay: 50.00}`, `"*": {maxPerDay: 3.00}`, 1))
	r.send(alpha[engine.RoleTask], "GET /v1/budget", "").want(http.StatusOK,
		`{"scope":"account","rule":"maxPerDay","limit":"100.00","shared":true}`,
		`{"scope":"agent:helper","rule":"maxPerDay","limit":"3.00","remaining":"2.50","shared":true}`,
		`{"scope":"team:alpha","rule":"maxPerMonth","limit":"60.00","spent":`)
	r.send(home[engine.RoleTask], "GET /v1/budget", "").want(http.StatusOK, `"scope":"account","rule":"maxPerDay","limit":"100.00","spent":"0.50"`)
	wantNotIn(t, r.send(home[engine.RoleReader], "GET /v1/status", "").want(http.StatusOK, `"scope":"agent:helper"`).body, `"*"`)
	wantNotIn(t, r.send(home[engine.RoleReader], "GET /metrics", "").want(http.StatusOK, `scope="agent:zulubot"`).body, "agent:helper")

	// Passports: only those of the team's own agents, and only its own tasks.
	r.send(operator, "GET /api/passports/scout", "").want(http.StatusNotFound)
	for token, id := range map[string]string{operator: "alpha-scout", zulu[engine.RoleOperator]: "zulu-scout"} {
		r.send(token, "POST /v1/tasks", encode(client.TaskRequest{TaskID: id, Agent: "scout"})).want(http.StatusOK)
	}
	verify := func(task string) reply {
		return r.send(operator, verifyLine, fmt.Sprintf(`{"agent_id":"scout","context":{"task_id":%q,"amount":50,"currency":"USD","merchant_id":%q,`+
			`"region":"US","items":[{"sku":"quote","qty":1}],"idempotency_key":"order-0001"}}`, task, market))
	}
	verify("alpha-scout").want(http.StatusOK, passport.CodeAllowed)
	verify("zulu-scout").want(http.StatusOK, "task_id must name a task")
}

func TestStopsOfTeamsAndAgents(t *testing.T) {
	t.Parallel()
	r := newCompany(t)
	alpha, zulu := r.team("alpha", "helper"), r.team("zulu", "helper")
	home, own := r.tokens[engine.RoleOperator], alpha[engine.RoleOperator]
	for _, c := range []struct {
		token, verb, body string
		status            int
		says              string
		// stopped has a for alpha's task, z for zulu's and n for one with no team.
		stopped string
	}{
		{home, "stop", `{"team":"alpah"}`, 400, `did you mean \"alpha\"`, ""},
		{home, "stop", `{"agent":"helpr"}`, 400, `did you mean \"helper\"`, ""},
		{home, "stop", `{"agent":"*"}`, 400, "no entry", ""},
		{home, "stop", `{"team":""}`, 400, "empty", ""},
		{home, "stop", `{"team":null}`, 400, "empty", ""},
		{own, "stop", `{"team":"zulu"}`, 403, "belongs to team alpha", ""},

		// Whatever else is posted stops everything, and a slip resumes nothing.
		{home, "stop", `agent scout is overspending`, 200, `"stopped":true`, "azn"},
		{home, "resume", `team=alpha`, 400, "JSON", "azn"},
		{home, "resume", `{"taem":"alpha"}`, 400, "unknown field", "azn"},
		{home, "resume", ``, 200, `{"stopped":false}`, ""},
		{home, "stop", `{"alert":"x","team":"alpha"}`, 200, `"stopped":true`, "azn"},
		{home, "resume", ``, 200, `{"stopped":false}`, ""},

		{own, "stop", ``, 200, `"stopped":true`, "a"},
		{zulu[engine.RoleOperator], "resume", ``, 200, `{"stopped":false}`, "a"},
		{own, "resume", ``, 200, `{"stopped":false}`, ""},
		{own, "stop", `{"agent":"helper"}`, 200, `"team":"alpha","agent":"helper"`, "a"},
		{home, "resume", `{"agent":"helper"}`, 200, `"team":"alpha"`, "a"},
		{home, "resume", `{"team":"alpha","agent":"helper"}`, 200, `{"stopped":false}`, ""},

		// The home's stop outlasts the team's own, whichever came first.
		{own, "stop", ``, 200, "", "a"},
		{home, "stop", `{"team":"alpha"}`, 200, "", "a"},
		{own, "resume", ``, 200, `"stopped":true`, "a"},
		{own, "resume", ``, 403, "whole home", "a"},
		{home, "stop", `{"status":"firing","alerts":[]}`, 200, `"stopped":true`, "azn"},
		{zulu[engine.RoleOperator], "resume", ``, 403, "whole home", "azn"},
		{home, "resume", ``, 200, `"stopped":false,"stops":[{"team":"alpha"`, "a"},
		{home, "stop", `{"agent":"helper"}`, 200, "", "az"},
		{home, "resume", `{"team":"alpha"}`, 200, "", "az"},
		{own, "resume", `{"agent":"helper"}`, 403, "whole home", "az"},
		{home, "resume", `{"agent":"helpr"}`, 400, "did you mean", "az"},
	} {
		r.send(c.token, "POST /v1/"+c.verb, c.body).want(c.status, c.says)
		var stopped string
		for i, token := range []string{alpha[engine.RoleTask], zulu[engine.RoleTask], r.tokens[engine.RoleTask]} {
			if d := read[client.Decision](r.send(token, "POST /v1/checks", encode(payment(small)))); d.Status != client.Allowed && d.Rules[0] == "stopped" {
				stopped += "azn"[i : i+1]
			}
		}
		if stopped != c.stopped {
			t.Fatalf("after %s %s, %q are stopped, want %q", c.verb, c.body, stopped, c.stopped)
		}
	}
	wantIn(t, r.propose(alpha[engine.RoleTask], payment(small), client.Denied).Message, "purser resume --agent helper")
	r.send(home, "GET /metrics", "").want(http.StatusOK, "purser_stops 1", "purser_stopped 0")
	wantNotIn(t, r.send("", "GET /console/tasks", "", "Cookie", r.signIn(own).cookie).want(http.StatusOK, "payments of agent helper are stopped").body, "Resume agent")
	session := r.signIn(home)
	r.send("", "GET /console/", "", "Cookie", session.cookie).want(http.StatusOK, "Resume agent helper")
	r.send("", "POST /console/resume", "team=&agent=helper&csrf="+session.csrf, "Cookie", session.cookie).want(http.StatusSeeOther)
	r.propose(alpha[engine.RoleTask], payment(small), client.Paid)
	r.wantReceived(250_000)
}

func TestEveryPurseIsShownInItsOwnToken(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, basePolicy)
	eurc := home.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EURC", Decimals: new(uint8(2))})
	home.WritePolicy(basePolicy + "teams:\n  alpha: {purses: [eurc]}\n  zulu: {}\n")
	r := serveOn(t, home, Options{Rate: -1})
	r.makeTokens()
	alpha, zulu := r.team("alpha", ""), r.team("zulu", "")
	p := client.Proposal{To: market.Hex(), AmountMinor: "42", Token: "EURC", Reason: "data", Reference: "INV-7"}
	d := r.propose(alpha[engine.RoleTask], p, client.Paid)
	if d.Purse != "eurc" || d.Amount != "0.42" || d.Reference != "INV-7" || eurc.Balance(market).Int64() != 42 {
		t.Errorf("got %+v", d)
	}
	b, err := r.clientOf(alpha[engine.RoleTask]).Budget(r.ctx)
	if check(t, err); b.Token != "EURC" || b.Decimals != 2 || len(b.Purses) != 1 || b.Purses[0].TokenAddress != eurc.Token.Hex() || b.Purses[0].KeyLeft != "19.58" {
		t.Errorf("got %+v", b)
	}

	reader := r.tokens[engine.RoleReader]
	r.send(reader, "GET /metrics", "").want(http.StatusOK, `purser_purse_balance{purse="eurc",token="EURC"} 999.58`, "purser_account_balance_minor 1e+09")
	cookie := r.signIn(reader).cookie
	r.send("", "GET /console/", "", "Cookie", cookie).want(http.StatusOK, "999.58 EURC", "1000.00 USDC_TESTNET", "Onchain ceiling of eurc")
	r.send("", "GET /console/tasks", "", "Cookie", cookie).want(http.StatusOK, "of 20.00 EURC in eurc")
	r.send("", "GET /console/decisions/"+d.ID, "", "Cookie", cookie).want(http.StatusOK, "0.42 EURC from purse eurc", "Reference: INV-7", "team alpha")

	wantNotIn(t, r.send(alpha[engine.RoleReader], "GET /v1/status", "").want(http.StatusOK, `"token":"EURC"`, `"balanceMinor":"99958"`).body, "USDC")
	wantNotIn(t, r.send(zulu[engine.RoleReader], "GET /v1/status", "").want(http.StatusOK, `"name":"main"`).body, "eurc", "balanceMinor")
}
