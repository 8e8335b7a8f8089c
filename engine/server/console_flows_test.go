package server

import (
	"fmt"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

const officePolicy = `
maxPerTx: 8.00
maxPerTask: 20.00
maxPerDay: 200.00
maxPerMonth: 900.00
requireApprovalAbove: 1.00
requireTwoApprovalsAbove: 7.00
requireApprovalForNewPayee: false
allowlist:
  - {address: "0x70997970C51812dc3A010C7d01b50e0d17dc79C8", name: Market data}
teams:
  research: {maxPerMonth: 300.00}
  sales: {maxPerDay: 40.00}
agents:
  tight: {maxPerDay: 1.00}
  "*": {maxPerDay: 150.00}
`

// office is one browser, one server and one chain, which the flows below share in turn.
type office struct {
	browser
	r     *rig
	node  *faultproxy.Proxy
	clock stillClock
	newID func() string
	// paused is set once the node hangs.
	paused bool
	// The rest happened before the server started.
	batch          []engine.Decision
	failed, former engine.Decision
}

func newOffice(t *testing.T, b browser) office {
	const formerPayee = "  - {address: \"0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC\", name: Old archive}\nteams:"
	home := devhome.New(t, strings.Replace(officePolicy, "teams:", formerPayee, 1))
	node, err := faultproxy.Start(home.URL)
	check(t, err)
	t.Cleanup(node.Close)
	home.Config.Chain.RPC = []string{node.URL()}
	home.SaveConfig()
	o := office{browser: b, node: node, newID: numbered("job-")}

	e, err := engine.Open(t.Context(), home.Dir, engine.Options{ChainCache: time.Hour})
	check(t, err)
	open := func(r engine.TaskRequest) {
		_, err := e.OpenTask(t.Context(), r)
		check(t, err)
	}
	propose := func(task string, p client.Proposal) engine.Decision {
		d, err := e.Propose(t.Context(), engine.Caller{Name: "task:" + task, TaskID: task}, []byte(encode(p)))
		check(t, err)
		return d
	}
	for i := range 127 {
		// Every tenth has expired by the time that anyone looks.
		open(engine.TaskRequest{ID: fmt.Sprintf("crowd-%03d", i), Agent: "worker", TTL: map[bool]time.Duration{true: 2 * time.Second}[i%10 == 0]})
	}
	open(engine.TaskRequest{ID: "research", Agent: "analyst", Team: "research"})
	open(engine.TaskRequest{ID: "zz-last", Agent: "tight"})
	open(engine.TaskRequest{ID: "cut-short"})
	o.failed = propose("cut-short", payment(small))
	_, err = e.CloseTask(t.Context(), "cut-short", "test")
	check(t, err)
	o.batch = []engine.Decision{propose("research", payment("310000")), propose("research", paymentTo(search, "470000", "USDC_TESTNET")), propose("zz-last", payment("900000"))}
	for i, d := range o.batch {
		o.batch[i], err = e.Wait(t.Context(), d.ID, patience)
		check(t, err)
	}
	o.former = o.batch[1]
	check(t, e.Close())

	home.WritePolicy(officePolicy)
	home.Sync()
	o.clock = newStillClock()
	o.r = serveOn(t, home, Options{Clock: o.clock, Rate: -1})
	o.r.makeTokens()
	o.as(o.r.tokens[engine.RoleOperator])
	return o
}

func (o office) as(token string) {
	o.t.Helper()
	o.signIn(o.r.url+"/console/login", token)
}

func (o office) visit(page string) {
	o.t.Helper()
	// The console's clock stands still, and must not fall behind the engine's.
	o.clock.Advance(max(0, time.Since(o.clock.Now())))
	eventually(o.t, "a busy machine has not made the node late", func() bool {
		o.do(chromedp.Navigate(o.r.url + "/console/" + page))
		return o.paused || !strings.Contains(o.text(), "has stopped answering")
	})
}

// task opens a new one.
func (o office) task() (id, token string) {
	id = o.newID()
	return id, o.r.openFor(id, "helper")
}

func (o office) held(amountMinor string) client.Decision {
	_, token := o.task()
	return o.r.propose(token, payment(amountMinor), client.Held)
}

func (o office) settle(id string, want engine.Status) {
	o.t.Helper()
	d, err := o.r.engine.Wait(o.r.ctx, id, patience)
	if check(o.t, err); d.Status != want {
		o.t.Fatalf("got %s (%s), want %s", d.Status, d.Message, want)
	}
}

func (o office) reject(id string) {
	_, err := o.r.engine.Reject(o.r.ctx, engine.Answer{ID: id, By: "test"})
	check(o.t, err)
}

// withPolicy edits the policy until the flow ends.
func (o office) withPolicy(old, edited string) {
	o.r.home.WritePolicy(strings.Replace(officePolicy, old, edited, 1))
	o.t.Cleanup(func() { o.r.home.WritePolicy(officePolicy) })
}

func (o office) token(r engine.TokenRequest) string {
	r.Name = o.newID()
	token, err := o.r.engine.CreateToken(o.r.ctx, r)
	check(o.t, err)
	return token.AccessToken
}

func (o office) stopped() bool {
	overview, err := o.r.engine.Overview(o.r.ctx)
	check(o.t, err)
	return overview.Stopped
}

// atBothWidths runs a flow on a phone and on a desktop.
func (o office) atBothWidths(name string, flow func(office)) {
	for _, width := range []int64{390, 1200} {
		o.t.Run(fmt.Sprint(name, " at ", width), func(t *testing.T) {
			own, r := o, *o.r
			own.t, own.r, r.t = t, &r, t
			own.do(chromedp.EmulateViewport(width, 844))
			flow(own)
		})
	}
}

func TestConsoleFlows(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	t.Run("replicas", func(t *testing.T) { consoleOnReplicas(browser{t, b.ctx}) })
	o := newOffice(t, b)
	for _, flow := range []struct {
		name string
		run  func(office)
	}{
		{"the task nearest a limit", office.findsTheTaskNearestALimit},
		{"search", office.searches},
		{"a late answer", office.saysThatAnAnswerCameLate},
		{"two approvals", office.takesTwoApprovalsWithNotes},
		{"several answers", office.answersSeveral},
		{"a new hold", office.keepsStopClear},
		{"an open page", office.followsOrSaysThatItIsStale},
		{"a lowered limit", office.showsALoweredLimit},
		{"holds that cannot be paid", office.offersNoUselessApproval},
		{"refusals", office.explainsRefusals},
		{"batches and failures", office.explainsBatchesAndFailures},
		{"rotation", office.rotates},
		{"teams", office.showsTeamsAndDownloads},
		{"closing", office.saysWhetherAKeyIsRevoked},
		{"an expired sign-in", office.saysWhatWasNotDone},
		// These leave the home worse for good.
		{"a foreign spend", office.raisesTheAlarm},
	} {
		o.atBothWidths(flow.name, flow.run)
	}
	o.r.home.Freeze()
	o.atBothWidths("a freeze", func(o office) { o.warnsOnEveryPage("frozen") })
	o.node.Inject(faultproxy.Rule{Fault: faultproxy.Hang()})
	o.paused = true
	o.atBothWidths("a paused chain", func(o office) { o.warnsOnEveryPage("Nothing can be paid") })
	o.r.halt()
	o.atBothWidths("a dead server", func(o office) {
		o.wantState("lost", "The server does not answer")
		o.look("dead")
	})
}

func (o office) findsTheTaskNearestALimit() {
	eventually(o.t, "the short tasks have expired", func() bool {
		task, err := o.r.engine.Task(o.r.ctx, "crowd-120")
		return err == nil && task.State == "expired"
	})
	first := func() string {
		return ask(o.browser, chromedp.Evaluate[string](`document.querySelector(".task").innerText`))
	}
	o.visit("tasks")
	wantIn(o.t, first(), "zz-last", "Agent tight, 24 hours", "0.90 of 1.00", "0.10 left")
	o.wantText("117 tasks")
	o.wantCount(".pill.expired", 0)
	o.click(".more a")
	o.wantNoText("zz-last")
	o.submit("[name=q]", "ANALYST resea")
	o.wantText("1 task")
	o.visit("tasks?state=expired&order=id")
	o.wantText("13 tasks")
	wantIn(o.t, first(), "crowd-000")
	o.visit("tasks?order=spent&q=s")
	wantIn(o.t, first(), "zz-last")
	o.look("tasks")
}

func (o office) searches() {
	unknown := payment(small)
	unknown.TaskID = "Ghost" + o.newID()
	ghost, err := o.r.engine.Propose(o.r.ctx, engine.Caller{Name: "cli:ana"}, []byte(encode(unknown)))
	check(o.t, err)
	day := func(offset int) string { return o.former.CreatedAt.UTC().AddDate(0, 0, offset).Format(time.DateOnly) }
	for query, want := range map[string][]string{
		"q=old+ARCHIVE": {o.former.ID}, "task=Research+": {o.batch[0].ID, o.former.ID}, "q=snapshot+analyst": {o.batch[0].ID},
		"q=0.47": {o.former.ID}, "q=$0.9+usd": {o.batch[2].ID}, "q=" + unknown.TaskID: {ghost.ID}, "task=" + unknown.TaskID: {ghost.ID},
		"q=0.47&from=" + day(0) + "&to=" + day(0): {o.former.ID}, "q=0.47&from=" + day(1): nil, "q=0.47&to=" + day(-1): nil,
	} {
		o.visit("decisions?" + query)
		o.wantText(fmt.Sprint("\n", len(want), " decision"))
		for _, id := range want {
			o.wantCount(".rows a[href$='"+id+"']", 1)
		}
	}
	o.visit("decisions")
	o.look("decisions")
	o.submit("[name=q]", "archive")
	o.wantText("1 decision", "Old archive")
}

func (o office) saysThatAnAnswerCameLate() {
	held := o.held(large)
	o.visit("decisions/" + held.ID)
	ctx, closeTab := chromedp.NewContext(o.ctx)
	defer closeTab()
	other := browser{o.t, ctx}
	other.do(chromedp.Navigate(o.r.url + "/console/decisions/" + held.ID))
	other.click(".approve")
	other.wantText("You approved it")
	closeTab()
	o.settle(held.ID, engine.StatusPaid)

	o.click(".reject")
	o.wantText("Already approved by operator:the-operator. Your rejection did nothing.", "Paid")
	o.wantText("Held because", "above the approval threshold of 1.00", "Approved by", "The one that is in force now")
	o.wantText("Limits that judged it", "The task's budget\n0.00 + 1.50 of 20.00 USD", "Each payment\n1.50 of 8.00", "Account, this month")
	o.look("late")
	// Its figures stay those of its time.
	o.withPolicy("maxPerTask: 20.00", "maxPerTask: 19.00")
	o.click("#live a")
	o.wantText("0.00 + 1.50 of 20.00 USD", "An earlier one")
	o.wantNoText("did nothing")
}

func (o office) takesTwoApprovalsWithNotes() {
	held, before := o.held("7500000"), o.r.home.Balance(market).Int64()
	o.visit("")
	o.wantText("0 of 2")
	o.press(".answer summary")
	o.do(chromedp.SetValue("[name=note]", "Checked the quote\nwith Ana"))
	o.click(".approve")
	o.wantText("first of two approvals", "1 of 2, by operator:the-operator", "Checked the quote\nwith Ana")
	o.wantCount(".approve", 0)
	o.look("first-approval")

	defer o.as(o.r.tokens[engine.RoleOperator])
	o.as(o.token(engine.TokenRequest{Role: engine.RoleApprover, MaxValue: new(decimal.NewFromInt(5))}))
	o.wantText("You may approve up to 5.00 USD")
	o.wantCount(".approve", 0)
	o.as(o.token(engine.TokenRequest{Role: engine.RoleApprover}))
	o.wantNoText("Tasks", "Budgets", "Limits\n", "Balance", "Stop payments", "Old archive")
	o.look("approver")
	o.click(".approve")
	o.settle(held.ID, engine.StatusPaid)
	o.r.wantReceived(before + 7_500_000)
	o.visit("decisions/" + held.ID)
	o.wantText("operator:the-operator", "approver:job-")
	o.wantNoText("Limits that judged it", "Left then")
	o.visit("decisions/" + o.former.ID)
	o.wantText("Not Found")
}

func (o office) answersSeveral() {
	first, second, gone, left := o.held("1100000"), o.held("1200000"), o.held("1300000"), o.held("1400000")
	before := o.r.home.Balance(market).Int64()
	o.visit("")
	for _, held := range []client.Decision{first, second, gone} {
		o.press("#hold-" + held.ID + " [type=checkbox]")
	}
	o.look("queue")
	o.reject(gone.ID)
	o.click("#several .approve")
	o.wantCount(".banner.good", 2)
	o.wantText("Already rejected by test. Your approval did nothing.")
	o.look("answers")
	o.settle(first.ID, engine.StatusPaid)
	o.settle(second.ID, engine.StatusPaid)
	o.r.wantReceived(before + 2_300_000)

	o.visit("")
	o.press(".answer summary")
	o.do(chromedp.SetValue("[name=note]", "Use the free tier"))
	o.click(".reject")
	o.wantText("You rejected it", "Rejected by")
	d, err := o.r.engine.Decision(o.r.ctx, left.ID)
	check(o.t, err)
	wantIn(o.t, d.Message, "Use the free tier")
}

func (o office) keepsStopClear() {
	o.visit("")
	held := o.held(large)
	defer o.reject(held.ID)
	o.wantState("stale", "the approval queue has changed", "Nothing is waiting")
	middle := func(selector string) [2]float64 {
		return ask(o.browser, chromedp.Evaluate[[2]float64]("(r => [r.x + r.width/2, r.y + r.height/2])(document.querySelector('"+selector+"').getBoundingClientRect())"))
	}
	stop, link := middle("#stop"), middle("#live a")
	if top := ask(o.browser, chromedp.Evaluate[string](fmt.Sprintf("document.elementFromPoint(%f, %f).id", stop[0], stop[1]))); top != "stop" {
		o.t.Errorf("Stop is under %q", top)
	}
	o.look("stale")
	for range 2 {
		o.load(chromedp.MouseClickXY(link[0], link[1]))
	}
	if o.wantCount("#hold-"+held.ID+" .approve", 1); o.stopped() {
		o.t.Error("a double tap stopped the payments")
	}
	// Whatever was tapped, a button that has only just appeared takes no tap. This holds it in that moment.
	if got := ask(o.browser, chromedp.Evaluate[string](`(b => (b.replaceWith(b = b.cloneNode(true)), b.getAnimations()[0].pause(),
		getComputedStyle(b).pointerEvents))(document.querySelector(".approve"))`)); got != "none" {
		o.t.Errorf("a new button's pointer-events is %s", got)
	}
}

func (o office) followsOrSaysThatItIsStale() {
	for _, page := range []string{"tasks?id=research", "decisions/" + o.former.ID} {
		o.visit(page)
		o.wantState("current")
		check(o.t, o.r.engine.Stop(o.r.ctx, "cli:ana"))
		o.wantState("stale", "payments were stopped or resumed")
		o.click("#live a")
		o.wantText("Payments are stopped", "cli:ana", "Resume payments")
		o.wantNoText("purser resume")
		o.look("stopped")
		check(o.t, o.r.engine.Resume(o.r.ctx, "cli:ana"))
		o.wantState("stale", "payments were stopped or resumed")
	}

	o.r.home.Automine(false)
	_, token := o.task()
	pending := read[client.Decision](o.r.send(token, "POST /v1/proposals", encode(payment(small)), "Prefer", "wait=0"))
	o.clock.Advance(3 * time.Minute)
	o.visit("decisions/" + pending.ID)
	o.wantCount(".status.pending", 1)
	o.r.home.AwaitMining()
	o.r.home.Automine(true)
	o.r.home.Mine(1)
	o.settle(pending.ID, engine.StatusPaid)
	o.until("the page has followed", `!!document.querySelector(".status.paid")`)
}

func (o office) showsALoweredLimit() {
	id, token := o.task()
	held := o.r.propose(token, payment("6500000"), client.Held)
	_, err := o.r.engine.Approve(o.r.ctx, engine.Answer{ID: held.ID, By: "test"})
	check(o.t, err)
	o.settle(held.ID, engine.StatusPaid)
	o.withPolicy("maxPerTx: 8.00\nmaxPerTask: 20.00", "maxPerTx: 6.00\nmaxPerTask: 6.00")
	o.visit("tasks?id=" + id)
	o.wantText("6.50 of 6.00 USD", "0.00 left", "lowered its budget from 20.00")
	o.wantCount(".meter.full", 1)
	o.look("lowered")
}

func (o office) offersNoUselessApproval() {
	held := o.held("5000000")
	defer o.reject(held.ID)
	o.visit("")
	o.wantCount(".approve", 1)
	o.withPolicy(`"*": {maxPerDay: 150.00}`, `"*": {maxPerDay: 4.00}`)
	o.wantState("stale")
	for _, page := range []string{"", "decisions/" + held.ID} {
		o.visit(page)
		o.wantText("It cannot be paid now", "agent helper's 24-hour limit of 4.00")
		o.wantCount(".approve", 0)
		o.wantCount(".reject", 1)
	}
	o.look("unfit")

	o.withPolicy("teams:", "approvalTimeout: 1s\nteams:")
	brief := o.held(large)
	defer o.reject(brief.ID)
	o.clock.Advance(time.Minute)
	o.visit("decisions/" + brief.ID)
	o.wantText("Expired")
	o.wantCount(".answer", 0)
	o.look("expired")
}

func (o office) explainsRefusals() {
	_, token := o.task()
	ether, named, long := paymentTo(market, "5000000000000000000", "ETH"), payment(small), payment(large)
	named.To, long.Reason = "market", "می\u200cخواهم 👩\u200d💻 ❤\ufe0f\nsecond line "+strings.Repeat("word ", 300)+"the end\u202e"
	o.visit("decisions/" + o.r.propose(token, ether, client.Denied).ID)
	o.wantText("5.00 ETH")
	o.wantNoText("5000000000000.00")
	o.look("ether")
	o.visit("decisions/" + o.r.propose(token, named, client.Clarify).ID)
	o.wantText("Candidates", "Market data", market.Hex())

	o.visit("decisions/" + read[client.Decision](o.r.send(token, "POST /v1/checks", encode(long))).ID)
	o.wantText("1.50 USD", "Dry run", "It would be held", "می\u200cخواهم 👩\u200d💻 ❤\ufe0f\nsecond line")
	o.wantNoText("Expired", "No amount", "the end")
	o.look("dry-run")
	o.press(".whole summary")
	o.wantText(`the end\u202e`)

	o.visit("decisions/" + o.r.propose(o.r.openFor(o.newID(), "tight"), payment(small), client.Denied).ID)
	o.wantText("told to wait 23 h", "0.90 + 0.25 of 1.00 USD", "0.15 too much")
	o.look("denied")
	o.visit("nowhere")
	o.wantText("There is no page at this address", "Back to the console")
	o.look("nowhere")
}

func (o office) explainsBatchesAndFailures() {
	whole, err := o.r.engine.Explain(o.r.ctx, *o.former.TxHash)
	if check(o.t, err); len(whole) < 2 {
		o.t.Fatalf("the transaction has %d payments", len(whole))
	}
	o.visit("decisions/" + o.former.ID)
	shown := decimal.RequireFromString(regexp.MustCompile(`Share of gas\s+([\d.]+) ETH`).FindStringSubmatch(o.text())[1]).Shift(18)
	if all := decimal.RequireFromString(whole[0].GasWei); !shown.IsPositive() || shown.Add(shown).GreaterThan(all.Add(decimal.NewFromInt(2))) {
		o.t.Errorf("its share is %s of %s wei", shown, all)
	}
	o.click("dd a[href*='q=0x']")
	o.wantText(fmt.Sprint(len(whole), " decisions"))

	o.visit("decisions/" + o.failed.ID)
	o.wantCount(".path li.failed", 1)
	o.wantText("Settlement", "keyStopped", "its task was closed")
	o.look("failed")
}

func (o office) rotates() {
	id, old := o.task()
	o.visit("tasks?id=" + id)
	o.press(".rotate summary")
	o.press("[name=newToken]")
	o.look("rotate")
	o.click(".rotate button")
	o.wantText("has a new key and a new token")
	o.look("rotated")
	token := ask(o.browser, chromedp.Evaluate[string](`document.getElementById("new-token").textContent`))
	o.load(chromedp.Reload())
	o.wantText("The key was NOT rotated")
	o.r.send(old, "GET /v1/budget", "").want(http.StatusUnauthorized)
	o.r.propose(token, payment(small), client.Paid)
}

func (o office) showsTeamsAndDownloads() {
	o.visit("budgets")
	o.wantText("Team research", "This month\n0.78 of 300.00 USD", "299.22 left, renewed on 1 ", "Team sales", "Purse main", "Agent tight")
	o.look("budgets")
	o.click("#team-sales button")
	o.wantText("The payments of team sales are stopped")
	o.click(".lift")
	o.wantNoText("are stopped")

	defer o.as(o.r.tokens[engine.RoleOperator])
	o.as(o.token(engine.TokenRequest{Role: engine.RoleReader, Team: "research"}))
	o.visit("budgets")
	o.wantText("Team research")
	o.wantNoText("sales", "tight", "900.00", "Balance")
	o.visit("decisions/" + o.former.ID)
	o.wantText("Team research, this month\n0.31 + 0.47 of 300.00", "Other teams share it", "Old archive")
	o.wantNoText("200.00", "900.00")
	o.look("team-decision")
	o.visit("decisions")
	csv := ask(o.browser, chromedp.Evaluate[string](`(r => (r.open("GET", document.getElementById("csv").href, false), r.send(),
		r.getResponseHeader("Content-Disposition") + r.responseText))(new XMLHttpRequest())`))
	wantIn(o.t, csv, "purser-payments.csv", o.former.ID, "0.47")
	wantNotIn(o.t, csv, o.batch[2].ID)
}

func (o office) saysWhetherAKeyIsRevoked() {
	id, token := o.task()
	o.r.propose(token, payment(small), client.Paid)
	o.visit("tasks?id=" + id)
	o.node.Inject(faultproxy.Rule{Fault: faultproxy.Status(http.StatusForbidden)})
	defer o.node.Heal()
	o.press(".close summary")
	o.click(".close button")
	o.wantText("is closed", "Its key is NOT revoked yet", "being revoked")
	o.wantNoText("RPC", "403")
	o.look("revoking")
	o.visit("decisions/" + o.r.propose(o.r.tokens[engine.RoleTask], payment(small), client.Denied).ID)
	o.wantText("told to wait 5 s")
	o.wantNoText("RPC", "Forbidden")
	o.visit("tasks?q=helper")
	o.wantText(id+"\n", "NOT revoked yet")

	o.node.Heal()
	check(o.t, o.r.engine.AwaitKeys(o.r.ctx, id, patience))
	o.wantState("stale")
	o.visit("tasks?id=" + id)
	o.wantText("revoked")
	o.wantNoText("NOT revoked", "being revoked", "Cap left")
}

func (o office) saysWhatWasNotDone() {
	// The browser drops its cookie when the sign-in expires.
	expire := func() {
		_, err := chromedp.Call(o.ctx, network.ClearBrowserCookies, struct{}{})
		check(o.t, err)
	}
	signIn := func() { o.submit("#token", o.r.tokens[engine.RoleOperator]) }
	held := o.held(large)
	defer o.reject(held.ID)
	for button, words := range map[string]string{"#stop": "Payments were NOT stopped", ".reject": "The payment was NOT rejected"} {
		o.visit("")
		expire()
		o.wantState("lost", "You are signed out")
		o.click(button)
		o.wantText("Sign in", words)
		o.look("signed-out")
		signIn()
		o.wantText(words, "Stop payments", "Approve 1.50")
	}
	expire()
	o.visit("decisions?q=old+archive&status=paid")
	signIn()
	o.wantText("1 decision\n", "Old archive")
}

func (o office) raisesTheAlarm() {
	id, token := o.task()
	o.r.propose(token, payment(small), client.Paid)
	home := o.r.home
	db, err := sql.Open(o.r.ctx, filepath.Join(home.Dir, config.SQLiteFileName), home.ID, home.Account)
	check(o.t, err)
	defer db.Close()
	var stored *money.Key
	check(o.t, db.View(o.r.ctx, func(tx *store.Tx) error {
		stored = tx.Keys.Get(tx.Tasks.Get(id).Key)
		return nil
	}))
	key, err := home.Keystore.OpenSessionKey(stored.Address, stored.Sealed)
	check(o.t, err)
	_, err = home.Bypass().Pay(o.r.ctx, bypass.Session{Key: key}, bypass.Payment(market, 700000))
	check(o.t, err)
	_, err = o.r.engine.Reconcile(o.r.ctx, patience)
	check(o.t, err)

	o.visit("budgets")
	o.wantText("activity that Purser did not cause", "purser freeze")
	o.click("#alarm a")
	o.wantText("Foreign", "0.70 USD")
	o.wantCount(".rows .pill:not(.alarm)", 0)
	o.click(".rows a")
	o.wantText("Purser did not make this payment", id)
	o.wantCount(".pill.paid", 0)
	o.look("foreign")
}

func (o office) warnsOnEveryPage(words string) {
	for _, page := range []string{"tasks?id=research", "decisions", "decisions/" + o.former.ID} {
		o.visit(page)
		wantIn(o.t, ask(o.browser, chromedp.Evaluate[string](`[...document.querySelectorAll(".banner.warn")].map(b => b.innerText).join()`)), words)
	}
	o.look("warned")
}
