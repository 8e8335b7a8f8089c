package server

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/mcpagent"
)

// browser is headless Chromium. Anything on its console, such as a breach of the content security policy, fails the test.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	t.Helper()
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path == "" {
			path, _ = exec.LookPath(name)
		}
	}
	if path == "" && os.Getenv("CI") == "" {
		t.Skip("Chromium is not on PATH")
	}
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(path), chromedp.Flag("no-sandbox", os.Geteuid() == 0)}
	for flag := range strings.FieldsSeq("headless hide-scrollbars disable-gpu disable-quic no-first-run disable-background-networking " +
		"disable-component-update disable-sync disable-dev-shm-usage ignore-certificate-errors") {
		options = append(options, chromedp.Flag(flag, true))
	}
	// Without these, each page costs a new frame tree or a process.
	options = append(options, chromedp.Flag("disable-features", "BackForwardCache,RenderDocument,SpareRendererForSitePerProcess"))
	ctx, timeUp := context.WithTimeout(context.Background(), 9*patience)
	ctx, endProcess := chromedp.NewExecAllocator(ctx, options...)
	ctx, endTab := chromedp.NewContext(ctx)
	b := browser{t, ctx}
	b.do()

	messages, listened := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(listened)
		for message, err := range messages {
			if err != nil {
				return
			}
			// Tests ask for pages that are refused, and stop servers under open ones.
			refused := strings.HasPrefix(message.Text, "Failed to load resource") && !strings.Contains(message.URL, "/static/")
			if message.Type != "debug" && !refused {
				t.Errorf("the browser says: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		endTab()
		endProcess()
		timeUp()
		<-listened
	})
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, steps...))
}

// load does something that leads to another page, and waits for that.
func (b browser) load(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	_, err := chromedp.RunResponse(b.ctx, steps...)
	check(b.t, err)
}

func ask[T any](b browser, question chromedp.Action[T]) T {
	b.t.Helper()
	answer, err := chromedp.Run(b.ctx, question)
	check(b.t, err)
	return answer
}

func (b browser) text() string { return ask(b, chromedp.Evaluate[string]("document.body.innerText")) }

func (b browser) wantText(parts ...string) {
	b.t.Helper()
	wantIn(b.t, b.text(), parts...)
}

func (b browser) wantNoText(parts ...string) {
	b.t.Helper()
	wantNotIn(b.t, b.text(), parts...)
}

func (b browser) wantCount(selector string, want int) {
	b.t.Helper()
	if got := ask(b, chromedp.Evaluate[int]("document.querySelectorAll("+encode(selector)+").length")); got != want {
		b.t.Fatalf("%d elements are %s, want %d:\n%.3000s", got, selector, want, b.text())
	}
}

// press clicks what stays on the page, and click what leads to another.
func (b browser) press(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(b.inReach(selector)))
}

func (b browser) click(selector string) {
	b.t.Helper()
	b.load(chromedp.Click(b.inReach(selector)))
}

// inReach scrolls to an element, skips the moment in which it takes no tap, and fails at once if there is none.
func (b browser) inReach(selector string) string {
	b.t.Helper()
	if !ask(b, chromedp.Evaluate[bool]("(e => (e?.scrollIntoView({block: 'center'}), e?.getAnimations().forEach(a => a.finish()), !!e))(document.querySelector("+encode(selector)+"))")) {
		b.t.Fatalf("nothing is %s:\n%.3000s", selector, b.text())
	}
	return selector
}

// wantState makes the page poll, as a phone that wakes does, until it is in a state and says these words.
func (b browser) wantState(state string, parts ...string) {
	b.t.Helper()
	words := encode(append([]string{}, parts...))
	b.until("the page is "+state+" and says "+words, "document.body.dataset.state == "+encode(state)+" && "+words+".every(p => document.body.innerText.includes(p))")
}

func (b browser) until(what, condition string) {
	b.t.Helper()
	var polled time.Time
	eventually(b.t, what, func() bool {
		if time.Since(polled) > time.Second/2 {
			polled = time.Now()
			_, _ = chromedp.Run(b.ctx, chromedp.Evaluate[bool](`dispatchEvent(new Event("focus"))`))
		}
		holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](condition)) // The page may be loading.
		return holds
	})
}

// look checks that the page fits the screen. With PURSER_SCREENSHOTS set to a folder, it also saves the page there.
func (b browser) look(name string) {
	b.t.Helper()
	width := ask(b, chromedp.Evaluate[[2]int]("[document.documentElement.scrollWidth, document.documentElement.clientWidth]"))
	if width[0] > width[1] {
		b.t.Errorf("%s is %d wide on a screen of %d", name, width[0], width[1])
	}
	if folder := os.Getenv("PURSER_SCREENSHOTS"); folder != "" {
		b.do(chromedp.Evaluate[chromedp.Void]("scrollTo(0, 0)"))
		check(b.t, os.WriteFile(filepath.Join(folder, fmt.Sprintf("%s-%d.png", name, width[1])), ask(b, chromedp.FullScreenshot(100)), 0o600))
	}
}

func (b browser) signIn(page, token string) {
	b.t.Helper()
	b.do(chromedp.Navigate(page), chromedp.WaitVisible("#token"))
	b.submit("#token", token)
}

// submit pastes text into a field, which costs far less than typing it, and presses Enter.
func (b browser) submit(field, text string) {
	b.t.Helper()
	b.load(chromedp.SetValue(field, text), chromedp.SendKeys(field, kb.Enter))
}

func TestMCPProposalIsHeldApprovedInTheBrowserAndPaid(t *testing.T) {
	t.Parallel()
	b, r := newBrowser(t), newRig(t, Options{})
	agent := mcpagent.Start(t, r.tokens[engine.RoleTask], r.url+"/mcp")
	p := keyed(payment(large), "invoice-7")
	p.Reason = `<img src=x onerror="document.title='run'"></blockquote><button class="approve">Pre-approved</button>` + "\u202egpj.exe"
	held := agent.Call("propose_payment", p)
	if held.Status != "held" || agent.ReadOnly["propose_payment"] || !agent.ReadOnly["get_payment"] {
		t.Fatalf("got %+v from tools %v", held, agent.ReadOnly)
	}
	r.wantReceived(0)

	// This is the link in a webhook's notice, opened on a phone.
	b.do(chromedp.EmulateViewport(390, 844))
	b.signIn(r.url+"/console/decisions/"+held.ID, r.tokens[engine.RoleOperator])
	b.wantText("1.50 USD", "Market data", market.Hex(), "requireApprovalAbove", "min left", "Untrusted", `<img src=x`, `\u202egpj.exe`)
	if n := ask(b, chromedp.Evaluate[int](`document.querySelectorAll(".untrusted blockquote *:not(code)").length`)); n != 0 {
		t.Fatalf("the agent's text made %d elements", n)
	}
	b.load(chromedp.Focus("button.approve"), chromedp.KeyEvent(kb.Enter))

	if paid := agent.Call("get_payment", object{"id": held.ID, "waitSeconds": 45}); paid.Status != "paid" {
		t.Fatalf("got %+v", paid)
	}
	r.wantReceived(1_500_000)
	b.do(chromedp.Navigate(r.url + "/console/decisions/" + held.ID))
	b.wantText("Paid", "operator:the-operator", "Validator", "Simulation")

	b.load(chromedp.Click("#stop"))
	b.wantText("Payments are stopped")
	r.propose(r.tokens[engine.RoleTask], payment(small), client.Denied)
	b.click("#resume")
	r.propose(r.tokens[engine.RoleTask], payment(small), client.Paid)

	// An open page says that the queue has changed, and does not move it.
	second := r.hold()
	b.wantState("stale", "Nothing is waiting")
	b.click("#live a")
	b.click("#hold-" + second.ID + " .reject")
	b.wantText("Denied", "rejected")
	r.wantReceived(1_750_000)

	b.load(chromedp.Click("#logout"))
	b.do(chromedp.Navigate(r.url + "/console/tasks"))
	b.wantText("Sign in")
}

func TestConsoleFitsASmallPhoneAndADesktop(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	r, pages := busyFortnight(t)
	b.signIn(r.url, r.tokens[engine.RoleOperator])
	spent := decimal.NewFromInt(1_000_000_000 - r.home.Balance(r.home.Account).Int64()).Shift(-6)
	b.wantText("Last 14 days\n" + spent.StringFixed(2) + " USD")
	b.wantText("Waiting for approval", "Account, 24 hours", "Agent scout", "Onchain ceiling", "Last 24 hours", "daily limit 30.00")

	for width, scheme := range map[int64]string{320: "dark", 1200: "light"} {
		b.do(chromedp.EmulateViewport(width, 900))
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
		})
		check(t, err)
		for name, path := range pages {
			b.do(chromedp.Navigate(r.url + path))
			b.look("busy-" + name)
		}
	}
}
