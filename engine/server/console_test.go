package server

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

const busyPolicy = `
maxPerTx: 8.00
maxPerTask: 15.00
maxPerDay: 30.00
maxPerMonth: 400.00
maxCallsPerHour: 20
requireApprovalAbove: 4.00
requireApprovalForNewPayee: false
allowlist:
  - {address: "0x70997970C51812dc3A010C7d01b50e0d17dc79C8", name: Market data}
  - {address: "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC", name: Web search}
agents:
  scout: {maxPerDay: 10.00}
`

// busyFortnight is a server whose account has really paid for nearly two weeks, and its pages.
func busyFortnight(t *testing.T) (*rig, map[string]string) {
	const search = "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"
	start := time.Now().Add(-12 * 24 * time.Hour)
	home := devhome.On(testkit.StartAnvil(t, testkit.Args("--timestamp", fmt.Sprint(start.Unix()))), busyPolicy, deploy.DevOptions{})
	past := stillClock{clock.NewManual(start)}
	e, err := engine.Open(t.Context(), home.Dir, engine.Options{Clock: past})
	check(t, err)
	pass := func(d time.Duration) {
		past.Advance(d)
		home.Warp(d)
	}
	random := rand.New(rand.NewPCG(1, 2))
	spend := func(task string, count, mostCents int) {
		var d engine.Decision
		for i := range count {
			p := payment(fmt.Sprint((mostCents/3 + random.IntN(mostCents*2/3)) * 10_000))
			p.To = []string{market.Hex(), search}[(i+len(task))%2]
			d, err = e.Propose(t.Context(), engine.Caller{Name: "task:" + task, TaskID: task}, []byte(encode(p)))
			check(t, err)
		}
		if d, err = e.Wait(t.Context(), d.ID, patience); err != nil || d.Status != engine.StatusPaid {
			t.Fatalf("%+v, %v", d, err)
		}
	}
	open := func(id, agent, user string, ttl time.Duration) string {
		task, err := e.OpenTask(t.Context(), engine.TaskRequest{ID: id, Agent: agent, User: user, TTL: ttl})
		check(t, err)
		return task.AccessToken
	}
	for day := range 11 {
		id := fmt.Sprint("nightly-", day)
		open(id, "analyst", "research", time.Hour)
		spend(id, 2+random.IntN(3), 370)
		pass(24 * time.Hour)
		_, err = e.CloseTask(t.Context(), id, "test")
		check(t, err)
	}
	scout, analyst := open("price-watch", "scout", "trading", 48*time.Hour), open("weekly-report", "analyst", "research", 72*time.Hour)
	for step := range 12 {
		pass([]time.Duration{3, 1, 2}[step%3] * time.Hour)
		spend([]string{"price-watch", "weekly-report"}[step%2], 1+step%2, 190-step%2*100)
	}
	check(t, e.Close())

	r := serveOn(t, home, Options{})
	r.makeTokens()
	unlisted, long, dataset := payment("900000"), payment("9000000"), payment("6500000")
	unlisted.To, long.Reason = "0x90F79bf6EB2c4f870365E785982E1f101E93b906", strings.Repeat("W", 3000)
	dataset.Reason = "Ten years of daily closes for the rates section. The free tier stops at one year."
	return r, map[string]string{
		"hostile":  "/console/decisions/" + r.propose(r.tokens[engine.RoleTask], long, client.Denied).ID,
		"denied":   "/console/decisions/" + r.propose(scout, unlisted, client.Denied).ID,
		"paid":     "/console/decisions/" + r.propose(scout, payment(small), client.Paid).ID,
		"held":     "/console/decisions/" + r.propose(analyst, dataset, client.Held).ID,
		"overview": "/console/", "tasks": "/console/tasks", "decisions": "/console/decisions?task=price-watch", "login": "/console/login",
		"payees": "/console/payees", "budgets": "/console/budgets",
	}
}

func TestConsoleSessions(t *testing.T) {
	t.Parallel()
	clock := newStillClock()
	r := newRig(t, Options{Clock: clock})
	operator, held := r.tokens[engine.RoleOperator], r.hold()
	mine, other := r.signIn(operator), r.signIn(operator)
	approve := func(csrf, digest string, headers ...string) reply {
		return r.send("", "POST /console/decisions/"+held.ID+"/approve", url.Values{"csrf": {csrf}, "digest": {digest}}.Encode(), append(headers, "Cookie", mine.cookie)...)
	}
	approve("", held.Digest).want(http.StatusForbidden)
	approve(other.csrf, held.Digest).want(http.StatusForbidden)
	approve(mine.csrf, held.Digest, "Origin", "http://127.0.0.1:1").want(http.StatusForbidden)
	approve(mine.csrf, held.Digest, "Sec-Fetch-Site", "same-site").want(http.StatusForbidden)
	approve(mine.csrf, "").want(http.StatusBadRequest)
	approve(mine.csrf, r.hold().Digest).want(http.StatusConflict, "changed since it was shown")
	r.send("", "POST /v1/proposals/"+held.ID+"/approve", "", "Cookie", mine.cookie).want(http.StatusUnauthorized)
	r.send(operator, "GET /v1/proposals/"+held.ID, "").want(http.StatusOK, `"status":"held"`)

	for next, want := range map[string]string{
		"/console/tasks": "/console/tasks", "//example.com/console/": "/console/", "/console/../v1/stop": "/console/",
		"/console/decisions?q=a+b&status=paid": "/console/decisions?q=a+b&status=paid", "/console/tasks?q=\r\nX: y": "/console/",
	} {
		got := r.send("", "POST /console/login", url.Values{"token": {operator}, "next": {next}}.Encode())
		wantIn(t, got.header.Get("Set-Cookie"), "HttpOnly", "SameSite=Lax")
		if got.header.Get("Location") != want || strings.Contains(got.header.Get("Set-Cookie"), operator) {
			t.Errorf("signing in for %s: %v", next, got.header)
		}
	}
	r.send("", "POST /console/login", "token=wrong").want(http.StatusUnauthorized, "not valid")
	r.send("", "POST /console/login", "token="+r.tokens[engine.RoleTask]).want(http.StatusForbidden)

	if page := r.send("", "GET /console/", "", "Cookie", r.signIn(r.tokens[engine.RoleReader]).cookie); strings.Contains(page.body, "Approve") {
		t.Error("a reader is offered approval")
	}
	r.send("", "GET /console/", "", "Cookie", mine.cookie+"AAAA").want(http.StatusSeeOther)
	clock.Advance(7*24*time.Hour - time.Second)
	r.send("", "GET /console/", "", "Cookie", mine.cookie).want(http.StatusOK)
	clock.Advance(time.Second)
	r.send("", "GET /console/", "", "Cookie", mine.cookie).want(http.StatusSeeOther)
}

func TestConsoleSearchesAndWarnsOfTooManyHolds(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	cookie := r.signIn(r.tokens[engine.RoleReader]).cookie
	page := func(path string) string {
		return r.send("", "GET /console/"+path, "", "Cookie", cookie).want(http.StatusOK).body
	}
	paid, denied := r.propose(r.tokens[engine.RoleTask], payment(small), client.Paid), r.propose(r.open("task-2"), payment("9000000"), client.Denied)
	for query, want := range map[string]client.Decision{"q=MAXPERTX": denied, "status=paid": paid, "task=task-2": denied, "q=" + *paid.TxHash: paid} {
		if got := page("decisions?" + query); !strings.Contains(got, want.ID) || strings.Count(got, "<li>") != 1 {
			t.Errorf("%s does not find just %s", query, want.ID)
		}
	}
	wantIn(t, page("decisions?q=%22%3E%3Cb%3E"), "No decision matches", `value="&#34;&gt;&lt;b&gt;"`)

	const warning = "10 payments were held in the last 24 hours, 10 of them by requireApprovalAbove"
	for i := range 10 {
		if strings.Contains(page(""), "were held") {
			t.Fatalf("a warning after %d holds", i)
		}
		r.propose(r.open(fmt.Sprint("busy-", i)), payment(large), client.Held)
	}
	wantIn(t, page(""), warning, "<title>(10) ")
}

func TestConsoleCountsAndDatesALongHistory(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, basePolicy)
	start := time.Now().UTC().Truncate(24*time.Hour).AddDate(0, 0, -10)
	past := stillClock{clock.NewManual(start)}
	e, err := engine.Open(t.Context(), home.Dir, engine.Options{Clock: past, ChainCache: time.Hour})
	check(t, err)
	// Day N has N+1 questions and N+1 denials, from its first instant on.
	for day := range 9 {
		for i := range day + 1 {
			past.Advance(start.AddDate(0, 0, day).Add(time.Duration(i) * 2 * time.Hour).Sub(past.Now()))
			for _, raw := range []string{`{}`, `[]`} {
				_, err := e.Propose(t.Context(), engine.Caller{Name: "test"}, []byte(raw))
				check(t, err)
			}
		}
	}
	past.Advance(time.Since(past.Now()))
	for i := range 205 {
		id := fmt.Sprint("busy-", i/5)
		if i%5 == 0 {
			_, err = e.OpenTask(t.Context(), engine.TaskRequest{ID: id})
			check(t, err)
		}
		_, err = e.Propose(t.Context(), engine.Caller{Name: "test", TaskID: id}, []byte(encode(payment(large))))
		check(t, err)
	}
	check(t, e.Close())
	still := newStillClock()
	r := serveOn(t, home, Options{Clock: still, Rate: -1})
	r.makeTokens()
	cookie := r.signIn(r.tokens[engine.RoleReader]).cookie
	page := func(path string) reply { return r.send("", "GET "+path, "", "Cookie", cookie, "Accept", "text/html") }

	now := still.Now().UTC().Format("15:04")
	page("/console/").want(http.StatusOK, "<title>(205) ", "The oldest 50 of 205", "<span>"+now+"</span></p>")
	r.send(r.tokens[engine.RoleReader], "GET /metrics", "").want(http.StatusOK, "purser_holds 205")
	page("/console/decisions?status=held").want(http.StatusOK, ">205 decisions<", "Older decisions")
	day := func(n int) string { return start.AddDate(0, 0, n).Format(time.DateOnly) }
	for _, span := range [][2]int{{0, 0}, {3, 3}, {2, 5}, {8, 8}, {-5, -1}, {-1, 8}} {
		want := 0
		for n := max(span[0], 0); n <= span[1]; n++ {
			want += 2 * (n + 1)
		}
		page("/console/decisions?from="+day(span[0])+"&to="+day(span[1])).want(http.StatusOK, fmt.Sprintf(">%d decisions<", want))
	}
	page("/console/decisions?from="+day(2)+"&to="+day(1)).want(http.StatusBadRequest, "first day is after the last")
	page("/console/decisions?from=soon").want(http.StatusBadRequest, "must be a day")
	page("/console/tasks?order=random").want(http.StatusBadRequest, "not an order")
	if got := page("/console/report.csv?by=mood").want(http.StatusBadRequest, "<h1>"); got.header.Get("Content-Disposition") != "" {
		t.Error("a refusal is offered as a file")
	}
	page("/console/report.csv?by=team&from=&to=&team=").want(http.StatusOK, "team,")
	page("/dashboard").want(http.StatusNotFound, "Back to the console")
	wantNotIn(t, r.send("", "GET /v1/nothing", "").want(http.StatusNotFound).body, "<html")
	wantNotIn(t, page("/console/?notice=eyJsIjoiZ29vZCIsImgiOiJQYWlkIn0").want(http.StatusOK).body, `id="notice"`)

	// A stop that is refused for any other cause says so too.
	r.send("", "POST /console/stop", "csrf=old", "Cookie", r.signIn(r.tokens[engine.RoleOperator]).cookie).want(http.StatusForbidden, "Payments were NOT stopped")
}
