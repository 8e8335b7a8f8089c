package chat

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/internal/retry"
)

const (
	// signatureWindow is how far a request's timestamp may be from now.
	signatureWindow = 5 * time.Minute
	// answerTimeout bounds the work on an answer whose request has been acknowledged.
	answerTimeout = 2 * time.Minute
	// The ids of a message's interactive parts.
	approveAction, rejectAction, noteAction = "approve", "reject", "note"
)

// Slack is a Slack app. Any replica takes its answers, which Slack sends to Handle.
type Slack struct {
	*bot
	apiURL, token, signingSecret string
}

// NewSlack reads the app's secrets from the environment.
func NewSlack(ctx context.Context, c *config.Chat, o Options) (_ *Slack, err error) {
	s := &Slack{apiURL: strings.TrimSuffix(c.APIURL, "/")}
	if s.token, err = secretIn(c.BotTokenEnv, "the Slack app's bot token"); err != nil {
		return nil, err
	}
	if s.signingSecret, err = secretIn(c.SigningSecretEnv, "the Slack app's signing secret"); err != nil {
		return nil, err
	}
	s.bot, err = newBot(ctx, "slack", c, s, o)
	return s, err
}

// Run posts and updates messages until ctx ends.
func (s *Slack) Run(ctx context.Context) { s.run(ctx) }

// slackPress is the part of a block_actions payload that matters here.
type slackPress struct {
	Type          string
	User, Channel struct{ ID string }
	Actions       []struct {
		ActionID string `json:"action_id"`
		Value    string
	}
	State struct {
		Values map[string]map[string]struct{ Value string }
	}
}

// Handle takes a press of a button.
func (s *Slack) Handle(r *gate.Request) error {
	if !s.authentic(r.Header, r.Content) {
		return gate.Refuse(http.StatusUnauthorized, "the request is not signed by Slack, or its timestamp is not within five minutes of this server's clock")
	}
	var press slackPress
	form, err := url.ParseQuery(string(r.Content))
	if err != nil || form.Has("payload") && json.Unmarshal([]byte(form.Get("payload")), &press) != nil {
		return gate.Refuse(http.StatusBadRequest, "the payload cannot be read")
	}
	// Slack waits only three seconds, and screening can take longer. The connection is no use to it meanwhile.
	r.Reply.Header().Set("Content-Length", "0")
	r.Reply.Header().Set("Connection", "close")
	_ = http.NewResponseController(r.Reply).Flush() // Otherwise the reply goes out when this returns.
	if press.Type != "block_actions" || len(press.Actions) != 1 {
		return nil
	}
	action := press.Actions[0]
	id, digest, _ := strings.Cut(action.Value, ":")
	if digest == "" || action.ActionID != approveAction && action.ActionID != rejectAction {
		return nil
	}

	ctx, cancel := context.WithTimeout(context.WithoutCancel(r.Context()), answerTimeout)
	defer cancel()
	answer := engine.Answer{ID: id, Digest: digest, Note: press.State.Values[noteAction][noteAction].Value}
	said := clip(s.answer(ctx, press.User.ID, engine.Reply{Answer: answer, Approve: action.ActionID == approveAction}), 1000)
	_, err = s.call(ctx, "chat.postEphemeral", slackMessage{Channel: press.Channel.ID, User: press.User.ID, Text: "Purser has a reply for you.", Blocks: []block{code(said)}})
	if err != nil {
		s.Logger.Warn("a user could not be told what came of an answer", "id", id, "error", err)
	}
	return nil
}

func (s *Slack) authentic(header http.Header, body []byte) bool {
	timestamp := header.Get("X-Slack-Request-Timestamp")
	seconds, err := strconv.ParseInt(timestamp, 10, 64)
	if err != nil || s.Clock.Now().Sub(time.Unix(seconds, 0)).Abs() > signatureWindow {
		return false
	}
	mac := hmac.New(sha256.New, []byte(s.signingSecret))
	fmt.Fprintf(mac, "v0:%s:%s", timestamp, body)
	return hmac.Equal([]byte(header.Get("X-Slack-Signature")), fmt.Appendf(nil, "v0=%x", mac.Sum(nil)))
}

type slackMessage struct {
	Channel string `json:"channel"`
	TS      string `json:"ts,omitempty"`
	User    string `json:"user,omitempty"`
	// Text is for notifications. Slack reads markup in it, so it has only the engine's words.
	Text        string  `json:"text"`
	Blocks      []block `json:"blocks"`
	UnfurlLinks *bool   `json:"unfurl_links,omitempty"`
	UnfurlMedia *bool   `json:"unfurl_media,omitempty"`
}

// block is a block of Block Kit, or an element of one.
type block map[string]any

func plain(text string) block { return block{"type": "plain_text", "text": text} }

func code(text string) block {
	return block{"type": "rich_text", "elements": []block{{"type": "rich_text_preformatted", "elements": []block{{"type": "text", "text": text}}}}}
}

func blocksOf(c card) []block {
	blocks := []block{
		{"type": "header", "text": plain(c.title)},
		code(c.facts),
		{"type": "context", "elements": []block{plain(untrustedLabel)}},
		code(c.untrusted),
		{"type": "context", "elements": []block{{"type": "mrkdwn", "text": "<" + c.url + "|" + linkLabel + ">"}}},
	}
	if c.rejectLabel == "" {
		return blocks
	}
	button := func(action, label, style string) block {
		return block{"type": "button", "action_id": action, "text": plain(label), "style": style, "value": c.hold + ":" + c.digest}
	}
	buttons := []block{button(rejectAction, c.rejectLabel, "danger")}
	if c.approvable {
		buttons = slices.Insert(buttons, 0, button(approveAction, "Approve", "primary"))
	}
	return append(blocks,
		block{"type": "input", "block_id": noteAction, "optional": true, "label": plain("Note. If you reject, the agent reads it."),
			"element": block{"type": "plain_text_input", "action_id": noteAction, "max_length": 500}},
		block{"type": "actions", "elements": buttons})
}

func (s *Slack) post(ctx context.Context, channel string, c card) (string, error) {
	return s.call(ctx, "chat.postMessage", slackMessage{Channel: channel, Text: c.title, Blocks: blocksOf(c), UnfurlLinks: new(false), UnfurlMedia: new(false)})
}

func (s *Slack) edit(ctx context.Context, channel, message string, c card) error {
	_, err := s.call(ctx, "chat.update", slackMessage{Channel: channel, TS: message, Text: c.title, Blocks: blocksOf(c)})
	return err
}

// slackOutages are the errors that say nothing against a request. Slack may send them with a 200.
var slackOutages = []string{"ratelimited", "rate_limited", "internal_error", "fatal_error", "service_unavailable", "request_timeout"}

// call returns the timestamp of the message, which is its id.
func (s *Slack) call(ctx context.Context, method string, m slackMessage) (string, error) {
	endpoint, reply, err := send(ctx, s.apiURL+"/"+method, http.Header{"Authorization": {"Bearer " + s.token}}, m, s.token)
	if err == nil {
		err = endpoint.StatusError(reply, s.Clock.Now())
	}
	if err != nil {
		return "", err
	}
	var result struct {
		OK        bool
		TS, Error string
	}
	if json.Unmarshal(reply.Body, &result) != nil {
		return "", retry.Temporary(errors.New("the reply is not Slack's"))
	}
	if result.OK {
		return result.TS, nil
	}
	if err = fmt.Errorf("%s: %s", method, endpoint.Excerpt(result.Error)); slices.Contains(slackOutages, result.Error) {
		err = retry.After(reply.RetryAfter(s.Clock.Now()), err)
	}
	return "", err
}
