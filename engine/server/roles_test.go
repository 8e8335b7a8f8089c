package server

import (
	"cmp"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

// access is who should reach a route. It is written apart from the server's table, so that a slip in either shows.
type access struct {
	// who lists roles, or is "anyone".
	who string
	// line replaces the pattern where that is not a request. In both, {id} becomes a new hold or a new task.
	line, body string
	// status is what those who may get. The default is 200.
	status int
}

const listTools = `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`

var accessByRoute = map[string]access{
	"POST /v1/proposals":                 {who: "task", body: encode(payment(small))},
	"POST /v1/checks":                    {who: "task", body: encode(payment(small))},
	"POST /v1/fetch":                     {who: "task", body: `{"url":"{self}/healthz"}`},
	"POST /v1/payment-headers":           {who: "task", body: `{"url":"{self}/healthz","paymentRequired":{}}`},
	"GET /v1/sellers":                    {who: "task", status: http.StatusNotFound}, // This home has no Bazaar.
	"GET /v1/budget":                     {who: "task"},
	"GET /v1/proposals/{id}":             {who: "task operator approver reader orchestrator"},
	"POST /v1/proposals/{id}/withdraw":   {who: "task"},
	"GET /v1/proposals":                  {who: "operator approver reader orchestrator"},
	"GET /v1/proposals/{id}/explanation": {who: "operator reader"},
	"POST /v1/proposals/{id}/approve":    {who: "operator approver"},
	"POST /v1/proposals/{id}/reject":     {who: "operator approver"},
	"POST /v1/answers":                   {who: "operator approver", body: `{"answers":[{"id":"none","digest":"0","approve":true}]}`},

	"POST /v1/tasks":             {who: "operator orchestrator", body: `{"taskId":"{new}"}`},
	"GET /v1/tasks":              {who: "operator orchestrator reader"},
	"GET /v1/tasks/{id}":         {who: "operator orchestrator reader"},
	"POST /v1/tasks/{id}/close":  {who: "operator orchestrator"},
	"POST /v1/tasks/{id}/raise":  {who: "operator orchestrator", body: `{"budget":"20.00"}`},
	"POST /v1/tasks/{id}/rotate": {who: "operator"},

	"GET /v1/reports/payments": {who: "operator reader"},
	"GET /v1/reports/totals":   {who: "operator reader"},
	"GET /v1/payee-requests":   {who: "operator reader"},

	"GET /v1/status":    {who: "operator reader"},
	"POST /v1/stop":     {who: "operator"},
	"POST /v1/resume":   {who: "operator"},
	"GET /metrics":      {who: "operator reader"},
	"GET /healthz":      {who: "anyone"},
	"GET /readyz":       {who: "anyone"},
	"GET /openapi.yaml": {who: "anyone"},

	"/mcp":           {who: "task", line: "POST /mcp", body: listTools},
	"/mcp/read-only": {who: "task", line: "POST /mcp/read-only", body: listTools},

	"POST /api/verify/policy/{pack}": {who: "task operator", line: verifyLine, body: `{"agent_id":"scout","context":{}}`},
	"GET /api/":                      {who: "task operator reader", line: "GET /api/passports/scout"},
	"GET /api/policies/{pack}":       {who: "anyone", line: "GET /api/policies/" + passport.ChargePack},
	"GET /.well-known/oap":           {who: "anyone"},
	"GET /.well-known/oap/":          {who: "anyone", line: "GET /.well-known/oap/jwks.json"},
	"GET /jwks.json":                 {who: "anyone"},

	"GET /{$}":                              {who: "anyone", line: "GET /", status: http.StatusSeeOther},
	"GET /console/static/{file}":            {who: "anyone", line: "GET /console/static/console.css"},
	"GET /console/login":                    {who: "anyone"},
	"POST /console/login":                   {who: "anyone", status: http.StatusBadRequest},
	"GET /console/":                         {who: "anyone", line: "GET /console/nowhere", status: http.StatusNotFound},
	"POST /console/logout":                  {who: "operator approver reader", status: http.StatusSeeOther},
	"GET /console/{$}":                      {who: "operator approver reader", line: "GET /console/"},
	"GET /console/queue":                    {who: "operator approver reader"},
	"GET /console/decisions":                {who: "operator approver reader"},
	"GET /console/decisions/{id}":           {who: "operator approver reader"},
	"GET /console/payees":                   {who: "operator reader"},
	"GET /console/tasks":                    {who: "operator reader"},
	"GET /console/budgets":                  {who: "operator reader"},
	"GET /console/report.csv":               {who: "operator reader"},
	"POST /console/decisions/{id}/approve":  {who: "operator approver", status: http.StatusSeeOther},
	"POST /console/decisions/{id}/reject":   {who: "operator approver", status: http.StatusSeeOther},
	"POST /console/decisions/{id}/withdraw": {who: "operator approver", status: http.StatusSeeOther},
	"POST /console/answers":                 {who: "operator approver", status: http.StatusBadRequest},
	"POST /console/tasks/{id}/close":        {who: "operator", status: http.StatusSeeOther},
	"POST /console/tasks/{id}/rotate":       {who: "operator", status: http.StatusConflict},
	"POST /console/stop":                    {who: "operator", status: http.StatusSeeOther},
	"POST /console/resume":                  {who: "operator", status: http.StatusSeeOther},
}

// visitor has a token and, if the console lets it sign in, a session.
type visitor struct {
	name, token string
	session
	// known is set if the token works.
	known bool
}

type session struct{ cookie, csrf string }

var csrfField = regexp.MustCompile(`name="csrf" value="([^"]+)"`)

func (r *rig) signIn(token string) (s session) {
	r.t.Helper()
	s.cookie, _, _ = strings.Cut(r.send("", "POST /console/login", "token="+token).header.Get("Set-Cookie"), ";")
	if s.cookie != "" {
		s.csrf = csrfField.FindStringSubmatch(r.send("", "GET /console/", "", "Cookie", s.cookie).want(http.StatusOK).body)[1]
	}
	return s
}

func (r *rig) visitors() []visitor {
	revoked, err := r.engine.CreateToken(r.ctx, engine.TokenRequest{Name: "former", Role: engine.RoleOperator})
	check(r.t, err)
	all := []visitor{
		{name: "nobody"}, {name: "made up", token: "purser_operator_AAAAAAAAAAAAAAAAAAAAAAAAAA"},
		{name: "revoked", token: revoked.AccessToken}, {name: "closed task", token: r.open("over")},
	}
	for _, role := range []engine.Role{engine.RoleTask, engine.RoleOrchestrator, engine.RoleReader, engine.RoleApprover, engine.RoleOperator} {
		all = append(all, visitor{name: string(role), token: r.tokens[role], known: true})
	}
	for i, v := range all {
		all[i].session = r.signIn(v.token)
	}
	_, err = r.engine.RevokeToken(r.ctx, "former", "test")
	check(r.t, err)
	_, err = r.engine.CloseTask(r.ctx, "over", "test")
	check(r.t, err)
	return all
}

func TestEveryRouteRefusesEveryRoleThatShouldNotReachIt(t *testing.T) {
	t.Parallel()
	clock := newStillClock()
	r := serveOn(t, homeWithPassport(t), Options{Clock: clock})
	r.makeTokens()
	opener := r.as(engine.RoleOrchestrator)
	scouting, err := opener.OpenTask(r.ctx, client.TaskRequest{TaskID: "scouting", Agent: "scout"})
	check(t, err)
	r.tokens[engine.RoleTask] = scouting.AccessToken
	visitors, newID := r.visitors(), numbered("spare-")

	for pattern := range accessByRoute {
		if !slices.ContainsFunc(r.table, func(route gate.Route) bool { return route.Pattern == pattern }) {
			t.Errorf("%s is not a route", pattern)
		}
	}
	for _, route := range r.table {
		want, listed := accessByRoute[route.Pattern]
		if !listed {
			t.Errorf("%s has no row in this test", route.Pattern)
			continue
		}
		clock.Advance(time.Minute) // The refusals so far are forgotten, or they would become 429s.
		line, held := cmp.Or(want.line, route.Pattern), client.Decision{}
		if strings.Contains(line, "/tasks/{id}") {
			id := newID()
			_, err := opener.OpenTask(r.ctx, client.TaskRequest{TaskID: id, Budget: "1.00"})
			check(t, err)
			line = strings.Replace(line, "{id}", id, 1)
		} else if strings.Contains(line, "{id}") {
			held = r.hold()
			line = strings.Replace(line, "{id}", held.ID, 1)
		}
		try := func(v visitor) reply { return r.visit(v, line, want.body, newID(), held.Digest) }
		may := func(v visitor) bool { return want.who == "anyone" || slices.Contains(strings.Fields(want.who), v.name) }

		before := r.state()
		for _, v := range slices.DeleteFunc(slices.Clone(visitors), may) {
			got, status := try(v), http.StatusUnauthorized
			switch inConsole := strings.Contains(line, "/console/"); {
			case v.known && (!inConsole || v.cookie != ""):
				status = http.StatusForbidden
			case inConsole:
				status = http.StatusSeeOther
				wantIn(t, got.header.Get("Location"), "/console/login")
			}
			if got.status != status {
				t.Errorf("%s as %s: got %d, want %d", line, v.name, got.status, status)
			}
		}
		if after := r.state(); after != before {
			t.Errorf("%s: refused requests changed\n%s\nto\n%s", line, before, after)
		}
		for _, v := range visitors {
			if may(v) {
				try(v).want(cmp.Or(want.status, http.StatusOK))
			}
		}
		if held.ID != "" {
			_, err := r.engine.Reject(r.ctx, engine.Answer{ID: held.ID})
			check(t, err)
			_, err = r.engine.Wait(r.ctx, held.ID, patience)
			check(t, err)
		}
	}
}

func (r *rig) visit(v visitor, line, body, newID, digest string) reply {
	r.t.Helper()
	body = strings.NewReplacer("{new}", newID, "{self}", r.url).Replace(body)
	if strings.Contains(line, "/console/") {
		body = url.Values{"csrf": {v.csrf}, "digest": {digest}}.Encode()
	}
	return r.send(v.token, line, body, "Cookie", v.cookie, "Content-Type", "application/json", "Accept", "application/json, text/event-stream")
}

// Team alpha tries every route, on its own things and on team zulu's. All of zulu's names have "zulu" in them.
func TestEveryRouteKeepsATeamToItself(t *testing.T) {
	t.Parallel()
	r := newCompany(t)
	zulu, alpha, newID := r.team("zulu", "zulubot"), r.team("alpha", "scout"), numbered("spare-")
	theirs := client.Proposal{To: search.Hex(), AmountMinor: "770000", Token: "USDC_TESTNET", Reason: "zulu's reason", Reference: "zulu-1"}
	paid := r.propose(zulu[engine.RoleTask], theirs, client.Paid)
	theirs.AmountMinor = large
	theirHold := r.propose(zulu[engine.RoleTask], theirs, client.Held)
	r.propose(zulu[engine.RoleTask], paymentTo(stranger, "770000", theirs.Token), client.Denied)
	r.send(zulu[engine.RoleOperator], "POST /v1/stop", `{"agent":"zulubot"}`).want(http.StatusOK)
	r.propose(alpha[engine.RoleTask], payment(small), client.Paid)
	// Its names and ids, what it paid, the account's total and what that leaves of the day, and the shared purse's balance.
	secrets := regexp.MustCompile(`(?i)zulu|` + paid.ID + `|` + theirHold.ID + `|` + search.Hex() + `|` + stranger.Hex()[:8] + `|\b(0\.77|1\.02|9\d\.\d8|99\d\.\d8|99\d\d80000)\b`)
	for _, line := range []string{"GET /v1/status", "GET /metrics", "GET /v1/tasks", "GET /v1/proposals", "GET /v1/payee-requests"} {
		if !secrets.MatchString(r.send(r.tokens[engine.RoleReader], line, "").body) {
			t.Fatalf("%s shows no secret even to the whole home's reader", line)
		}
	}
	var visitors []visitor
	for _, role := range everyone {
		visitors = append(visitors, visitor{name: string(role), token: alpha[role], session: r.signIn(alpha[role])})
	}
	zulusState := func() string {
		state := r.send(zulu[engine.RoleReader], "GET /v1/proposals", "").body
		for _, task := range read[taskPage](r.send(zulu[engine.RoleReader], "GET /v1/tasks?closed=true", "")).Tasks {
			state += encode([]string{task.ID, task.State, task.Budget, task.Key})
		}
		o := read[engine.Overview](r.send(zulu[engine.RoleReader], "GET /v1/status", ""))
		return state + encode(o.Stopped) + encode(o.Stops)
	}
	before := zulusState()

	for _, route := range r.table {
		want := accessByRoute[route.Pattern]
		if route.Public {
			continue
		}
		line := cmp.Or(want.line, route.Pattern)
		own, other, none := client.Decision{}, theirHold.ID, strings.Repeat("0", 32)
		if strings.Contains(line, "/tasks/{id}") {
			own.ID, other = newID(), "zulu-task"
			r.send(alpha[engine.RoleOperator], "POST /v1/tasks", encode(client.TaskRequest{TaskID: own.ID, Budget: "1.00"})).want(http.StatusOK)
		} else if strings.Contains(line, "{id}") {
			own = r.propose(alpha[engine.RoleTask], payment(large), client.Held)
			own = read[client.Decision](r.send(alpha[engine.RoleOperator], "GET /v1/proposals/"+own.ID, ""))
		}
		for _, v := range visitors {
			on := func(id string) reply {
				return r.visit(v, strings.Replace(line, "{id}", id, 1), want.body, newID(), own.Digest)
			}
			switch {
			case slices.Contains(strings.Fields(want.who), v.name):
			case strings.Contains(line, "/console/") && v.cookie == "":
				wantIn(t, on(own.ID).want(http.StatusSeeOther).header.Get("Location"), "/console/login")
				continue
			default:
				on(own.ID).want(http.StatusForbidden)
				continue
			}
			if own.ID != "" {
				if got, want := on(other).want(http.StatusNotFound).body, on(none).body; strings.ReplaceAll(got, other, none) != want {
					t.Errorf("%s as %s: another team's gets %s, and none gets %s", line, v.name, got, want)
				}
			}
			got := on(own.ID).want(cmp.Or(want.status, http.StatusOK))
			if secret := secrets.FindString(random.ReplaceAllString(got.body, "")); secret != "" {
				t.Errorf("%s as %s shows %q:\n%s", line, v.name, secret, got.body)
			}
		}
		if own.Digest != "" {
			r.send(alpha[engine.RoleOperator], "POST /v1/proposals/"+own.ID+"/reject", "").want(http.StatusOK)
			r.send(alpha[engine.RoleOperator], "GET /v1/proposals/"+own.ID, "", "Prefer", "wait=60").want(http.StatusOK)
		}
		if after := zulusState(); after != before {
			t.Fatalf("%s changed\n%s\nto\n%s", line, before, after)
		}
	}
}

// random matches what could hold any letters or digits by chance: tokens, signatures, seconds and the places of shapes.
var random = regexp.MustCompile(`purser_task_\w+|name="csrf" value="[^"]+"|"(signature|kid)":"[^"]+"|:\d\d\.\d+|[\d.]+%`)

// state is all that a request can change.
func (r *rig) state() string {
	o, err := r.engine.Overview(r.ctx)
	check(r.t, err)
	tasks, err := r.engine.Tasks(r.ctx, engine.TaskQuery{IncludeClosed: true})
	check(r.t, err)
	decisions, err := r.engine.Search(r.ctx, engine.Query{})
	check(r.t, err)
	return encode([]any{o.Stopped, o.Stops, tasks, decisions})
}
