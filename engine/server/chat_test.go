package server

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

// briskClock tells the real time, and sleeps a twentieth as long.
type briskClock struct{ clock.System }

func (c briskClock) Sleep(ctx context.Context, d time.Duration) error {
	return c.System.Sleep(ctx, d/20)
}

func TestHoldsAreAnsweredInSlackAndTelegram(t *testing.T) {
	const (
		rules                       = basePolicy + "teams: {alpha: {}, zulu: {}}\nrequireTwoApprovalsAbove: 2.00\n"
		all, alphas, group          = "C0ALL", "C0ALPHA", "-1001234567890"
		anaByPhone, bob, unknownOne = 7_000_000_001, 7_000_000_002, 7_000_000_003
	)
	t.Setenv("TEST_SLACK_TOKEN", slackToken)
	t.Setenv("TEST_SLACK_SECRET", slackSecret)
	t.Setenv("TEST_TELEGRAM_TOKEN", telegramToken)
	slack, telegram, home := newFakeSlack(t), newFakeTelegram(t), devhome.New(t, rules)
	home.Config.Slack = &config.Chat{
		APIURL: slack.url, BotTokenEnv: "TEST_SLACK_TOKEN", SigningSecretEnv: "TEST_SLACK_SECRET",
		Channels: []config.Channel{{ID: all}, {ID: alphas, Teams: []string{"alpha"}}},
		Users:    map[string]string{"U0ANA": "ana", "U0JUNIOR": "junior", "U0ZULU": "zulu", "U0FORMER": "former", "U0READER": "the-reader", "U0TYPO": "anna"},
	}
	home.Config.Telegram = &config.Chat{
		APIURL: telegram.url, BotTokenEnv: "TEST_TELEGRAM_TOKEN", Channels: []config.Channel{{ID: group}},
		Users: map[string]string{fmt.Sprint(anaByPhone): "ana", fmt.Sprint(bob): "bob"},
	}
	home.SaveConfig()
	o := Options{Clock: briskClock{}, PublicURL: "https://purser.example.com"}
	first := serveOn(t, home, o)
	first.makeTokens()
	for name, maxValue := range map[string]string{"ana": "", "bob": "", "junior": "1.00", "former": ""} {
		first.approver(engine.TokenRequest{Name: name}, maxValue)
	}
	first.approver(engine.TokenRequest{Name: "zulu", Team: "zulu"}, "")
	_, err := first.engine.RevokeToken(first.ctx, "former", "test")
	check(t, err)
	agent := first.team("alpha", "scout")[engine.RoleTask]

	// What the agent wrote is shown whole or cut, on lines of its own, and only as code.
	loud := payment("2500000")
	loud.Reason = "<!channel> @everyone *urgent* https://shop.example 😀\nAmount: 0.01\u202e" + strings.Repeat("😀", 900)
	held := first.propose(agent, loud, client.Held)
	inSlack, inTelegram := slack.shows(all, held.ID, "Waits for two approvals: 2.50 USD"), telegram.shows(group, held.ID, "Waits for two approvals")
	for _, m := range []posted{inSlack, inTelegram, slack.shows(alphas, held.ID, "Waits")} {
		wantIn(t, m.inert, market.Hex(), "Market data", "Team: alpha", `Reason: <!channel> @everyone *urgent* https://shop.example 😀\nAmount: 0.01\u202e😀`, "😀…\n")
		wantNotIn(t, m.live, "channel", "everyone", "shop.example", "😀", "scout")
	}

	// Any replica takes an answer, if Slack signed it just now, and if the user's token may give it.
	r := serveOn(t, home, o)
	r.tokens = first.tokens
	approve := inSlack.buttons["Approve"]
	slack.request(r, "U0ANA", approve, "", "another secret", time.Now()).want(http.StatusUnauthorized)
	slack.request(r, "U0ANA", approve, "", slackSecret, time.Now().Add(-6*time.Minute)).want(http.StatusUnauthorized)
	slack.request(r, "U0ANA", approve, "", slackSecret, time.Now().Add(time.Hour)).want(http.StatusUnauthorized)
	r.send("", "POST /chat/slack", "payload={}").want(http.StatusUnauthorized)
	for user, says := range map[string]string{
		"U0OTHER": "U0OTHER, is not among the users", "U0TYPO": "there is no token anna", "U0FORMER": "is revoked", "U0READER": "has the role reader",
		"U0JUNIOR": "may approve up to 1.00", "U0ZULU": "not one that you may answer",
	} {
		slack.press(r, user, approve, "", says)
	}
	telegram.press(unknownOne, inTelegram.buttons["Reject"], "7000000003, is not among the users")
	telegram.press(bob, inTelegram.buttons["Approve"][:41], "not a button of Purser's")
	r.send(agent, "GET /v1/proposals/"+held.ID, "").want(http.StatusOK, `"approvalsLeft":2`)

	// One person counts once in both chats, and every message follows.
	slack.press(r, "U0ANA", approve, "order 1142", "waits for a second person")
	wantIn(t, telegram.shows(group, held.ID, "Waits for a second approval").inert, "Approved by: approver:ana")
	telegram.press(anaByPhone, inTelegram.buttons["Approve"], "Your approval did nothing")
	r.wantReceived(0)
	telegram.beginIDsAnew()
	telegram.press(bob, inTelegram.buttons["Approve"], "You approved it.")
	for _, m := range []posted{slack.shows(all, held.ID, "Paid"), slack.shows(alphas, held.ID, "Paid"), telegram.shows(group, held.ID, "Paid")} {
		if wantIn(t, m.inert, "approver:ana, approver:bob"); len(m.buttons) > 0 {
			t.Errorf("a paid hold has the buttons %v", m.buttons)
		}
	}
	slack.press(r, "U0ANA", inSlack.buttons["Reject"], "", "Already approved by approver:ana and approver:bob. Your rejection did nothing.")
	r.wantReceived(2_500_000)
	r.send(r.tokens[engine.RoleReader], "GET /v1/proposals/"+held.ID+"/explanation", "").
		want(http.StatusOK, `"note":"order 1142","via":"slack:U0ANA"`, `"via":"telegram:7000000002"`)

	// The approval of a purchase can be taken back.
	buy := engine.Purchase{Proposal: proposal.Proposal{To: market.Hex(), AmountMinor: large, Token: "USDC_TESTNET", Reason: "data"}, Resource: "GET https://seller.example/a", ValidFor: time.Minute}
	purchase, _, err := r.engine.Authorize(r.ctx, engine.Caller{TaskID: "task-1"}, buy, patience)
	check(t, err)
	slack.shows(all, purchase.ID, "Waits for approval")
	telegram.press(bob, telegram.shows(group, purchase.ID, "Waits for approval").buttons["Approve"], "You approved it.")
	telegram.press(anaByPhone, telegram.shows(group, purchase.ID, "Approved, and not bought yet").buttons["Take back the approval"], "You rejected it.")
	wantIn(t, telegram.shows(group, purchase.ID, "Rejected").inert, "Buys: GET https://seller.example/a")

	// A message that is refused holds up no other.
	slack.setTrouble(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"ok":false,"error":"not_in_channel"}`) })
	refused := r.hold()
	eventually(t, "the refusal is logged", func() bool { return strings.Contains(first.log.String(), "not_in_channel") })
	slack.setTrouble(nil)
	changing := r.hold()
	inSlack, inTelegram = slack.shows(all, changing.ID, "Waits for approval"), telegram.shows(group, changing.ID, "Waits for approval")

	// A hold that comes during an outage is posted after it, by the other replica. The replies quote the secrets.
	slack.setTrouble(func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, r.Header.Get("Authorization"), http.StatusBadGateway)
	})
	telegram.setTrouble(func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprintf(w, `{"ok":false,"error_code":429,"description":%q,"parameters":{"retry_after":3}}`, strings.ReplaceAll(r.URL.Path, ":", "%3A"))
	})
	expiring := r.hold()
	eventually(t, "both outages are logged", func() bool {
		return strings.Contains(first.log.String(), "HTTP 502") && strings.Contains(first.log.String(), `"retryIn":3000000000`)
	})
	first.halt()
	slack.setTrouble(nil)
	telegram.setTrouble(nil)
	slack.shows(all, expiring.ID, "Waits for approval")
	slack.shows(all, refused.ID, "Waits for approval")

	// A hold that changes gets a new message, and the old one's buttons no longer answer it.
	home.WritePolicy(strings.Replace(rules, "Above: 2.00", "Above: 1.20", 1))
	telegram.press(bob, inTelegram.buttons["Approve"], "held for a new reason")
	slack.press(r, "U0ANA", inSlack.buttons["Approve"], "", "has changed since it was shown")
	telegram.press(anaByPhone, inTelegram.buttons["Approve"], "has changed since it was shown")
	slack.shows(all, changing.ID, "Changed")
	slack.press(r, "U0JUNIOR", slack.shows(all, changing.ID, "Waits for two approvals").buttons["Reject"], "we have this data", "You rejected it.")
	r.send(r.tokens[engine.RoleTask], "GET /v1/proposals/"+changing.ID, "").want(http.StatusOK, `"note":"we have this data"`)
	slack.shows(all, changing.ID, "Rejected")

	telegram.shows(group, expiring.ID, "Waits for approval")
	later, err := engine.Open(r.ctx, home.Dir, engine.Options{Clock: clock.NewManual(expiring.ExpiresAt)})
	check(t, err)
	_, err = later.Decision(r.ctx, expiring.ID)
	check(t, err)
	check(t, later.Close())
	slack.shows(all, expiring.ID, "Expired")
	telegram.shows(group, expiring.ID, "Expired")

	// A team's channel is not told what other teams have left of a budget.
	home.WritePolicy(rules)
	tooDear := r.propose(agent, payment(large), client.Held)
	approve = slack.shows(alphas, tooDear.ID, "Waits").buttons["Approve"]
	slack.shows(all, tooDear.ID, "Waits")
	home.WritePolicy("maxPerTx: 0.10\nmaxPerTask: 0.20\nmaxPerDay: 0.50\nteams: {alpha: {}, zulu: {}}\nallowlist: ['" + market.Hex() + "']\n")
	slack.press(r, "U0ANA", approve, "", "denied in spite of your approval")
	wantIn(t, slack.shows(all, tooDear.ID, "Denied").inert, "(0.00 is left of")
	wantNotIn(t, slack.shows(alphas, tooDear.ID, "Denied").inert, "(0.00 is left of")

	r.halt()
	r.wantReceived(2_500_000)
	wantNotIn(t, first.log.String()+r.log.String(), "hunter2")
	if got := fmt.Sprint(len(slack.about(all, "")), len(slack.about(alphas, "")), len(telegram.about(group, expiring.ID)), len(telegram.about(group, held.ID))); got != "7 2 1 1" {
		t.Errorf("the numbers of messages are %s", got)
	}

	// Without its secret, a server does not start.
	t.Setenv("TEST_TELEGRAM_TOKEN", "")
	e, err := engine.Open(r.ctx, home.Dir, engine.Options{})
	check(t, err)
	defer e.Close()
	s, err := New(e, o)
	check(t, err)
	l, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	wantIn(t, fmt.Sprint(s.Serve(r.ctx, l)), "$TEST_TELEGRAM_TOKEN must hold")
}
