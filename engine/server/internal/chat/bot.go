// Package chat posts holds to Slack and Telegram with buttons, takes the answers, and keeps the messages true.
package chat

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/inside"
	"github.com/purserhq/purser/internal/retry"
	"github.com/purserhq/purser/internal/secret"
)

const (
	// One replica runs a bot. If it dies, another takes over when its lease ends.
	leaseLength, leaseRenewal = time.Minute, 10 * time.Second
	callTimeout               = 15 * time.Second
	firstWait, longestWait    = 2 * time.Second, time.Minute
	maxReplyBytes             = 4 << 20
)

// Options are what the bots of one server share.
type Options struct {
	Engine *engine.Engine
	// ConsoleURL is what messages link to.
	ConsoleURL string
	Clock      engine.Clock
	Logger     *slog.Logger
}

// service is Slack or Telegram. Its errors hold no secret, and retry.Wait tells an outage from a refusal.
type service interface {
	// post returns the id of the new message.
	post(ctx context.Context, channel string, c card) (string, error)
	edit(ctx context.Context, channel, message string, c card) error
}

// bot is what the two services have in common.
type bot struct {
	Options
	// name is the service's key in the config.
	name     string
	users    map[string]string
	channels []*channel
}

func newBot(ctx context.Context, name string, c *config.Chat, s service, o Options) (*bot, error) {
	o.Logger = o.Logger.With("chat", name)
	b := &bot{Options: o, name: name, users: c.Users}
	current, _ := o.Engine.Policy()
	for _, where := range c.Channels {
		subscriber := name + ":" + where.ID
		holds, err := o.Engine.Subscribe(ctx, subscriber, string(money.Held))
		if err != nil {
			return nil, err
		}
		b.channels = append(b.channels, &channel{Options: o, Channel: where, service: s, subscriber: subscriber, holds: holds})
		for _, team := range where.Teams {
			if _, known := current.Teams[team]; !known {
				o.Logger.Warn("a channel names a team that is not in the policy", "channel", where.ID, "team", team)
			}
		}
	}
	for user := range c.Users {
		if _, err := b.principal(ctx, user); err != nil {
			o.Logger.Warn("a chat user cannot answer holds", "user", user, "error", err)
		}
	}
	return b, nil
}

func secretIn(variable, what string) (string, error) {
	value, err := secret.Get(variable)
	if err != nil {
		return "", err
	}
	if value == "" || strings.ContainsFunc(value, func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune("/?#%", r) }) {
		return "", fmt.Errorf("$%s must hold %s", variable, what)
	}
	return value, nil
}

// run keeps the channels up to date, and does the other jobs, whenever this replica has the lease.
func (b *bot) run(ctx context.Context, jobs ...func(context.Context)) {
	for _, c := range b.channels {
		jobs = append(jobs, c.run)
	}
	holder := rand.Text()
	lease := func(ctx context.Context, d time.Duration) bool {
		ctx, cancel := context.WithTimeout(ctx, leaseRenewal)
		defer cancel()
		held, _ := inside.Of(b.Engine).Lease(ctx, b.name, holder, d) // The engine reports a failing database.
		return held
	}
	defer lease(context.WithoutCancel(ctx), 0)
	for ; ctx.Err() == nil; _ = b.Clock.Sleep(ctx, leaseRenewal) {
		if !lease(ctx, leaseLength) {
			continue
		}
		leading, stop := context.WithCancel(ctx)
		var running sync.WaitGroup
		for _, job := range jobs {
			running.Go(func() { job(leading) })
		}
		for held := true; held; {
			held = b.Clock.Sleep(ctx, leaseRenewal) == nil && lease(ctx, leaseLength)
		}
		stop()
		running.Wait()
	}
}

// repeat calls step until ctx ends. It pauses between calls, and for longer and longer while they fail.
func (o Options) repeat(ctx context.Context, pause time.Duration, trouble string, step func(context.Context) error) {
	for failures := 0; ctx.Err() == nil; {
		wait := pause
		if err := step(ctx); err == nil {
			failures = 0
		} else if ctx.Err() == nil {
			asked, _ := retry.Wait(err)
			wait = max(min(firstWait<<min(failures, 16), longestWait), min(asked, time.Hour))
			failures++
			o.Logger.Warn(trouble, "error", err, "retryIn", wait)
		}
		_ = o.Clock.Sleep(ctx, wait) // The loop's condition sees a cancellation.
	}
}

var errNoApprover = errors.New("you may not answer holds")

// principal returns who a chat user answers as. It is looked up each time, so that a token's end applies at once.
func (b *bot) principal(ctx context.Context, user string) (engine.Principal, error) {
	name, mapped := b.users[user]
	if !mapped {
		return engine.Principal{}, fmt.Errorf("%w: your id, %s, is not among the users of %s in Purser's config", errNoApprover, user, b.name)
	}
	tokens, err := b.Engine.Tokens(ctx)
	if err != nil {
		return engine.Principal{}, err
	}
	i := slices.IndexFunc(tokens, func(t engine.Token) bool { return t.Name == name })
	switch {
	case i < 0:
		return engine.Principal{}, fmt.Errorf("%w: there is no token %s", errNoApprover, name)
	case tokens[i].State != "active":
		return engine.Principal{}, fmt.Errorf("%w: token %s is %s", errNoApprover, name, tokens[i].State)
	case tokens[i].Role != engine.RoleApprover && tokens[i].Role != engine.RoleOperator:
		return engine.Principal{}, fmt.Errorf("%w: token %s has the role %s", errNoApprover, name, tokens[i].Role)
	}
	return engine.Principal{Caller: engine.Caller{Name: string(tokens[i].Role) + ":" + name}, Role: tokens[i].Role, Team: tokens[i].Team}, nil
}

// answer gives a reply for the user who pressed a button, whom the service has vouched for. It returns what to tell them.
func (b *bot) answer(ctx context.Context, user string, r engine.Reply) string {
	var d engine.Decision
	who, err := b.principal(ctx, user)
	if err == nil {
		r.Via = b.name + ":" + user
		d, err = b.Engine.As(who).Answer(ctx, r)
	}
	switch {
	case err == nil:
		b.Logger.Info("decision", "id", d.ID, "caller", who.Name, "status", d.Status, "layer", d.Layer, "rules", d.Rules)
		return outcome(d, r.Approve)
	case errors.Is(err, engine.ErrNotFound):
		return "Nothing was done: this hold is not one that you may answer."
	case slices.ContainsFunc([]error{errNoApprover, engine.ErrInvalid, engine.ErrConflict, engine.ErrForbidden, engine.ErrUnauthorized}, func(kind error) bool { return errors.Is(err, kind) }):
		b.Logger.Info("an answer was refused", "id", r.ID, "user", user, "error", err)
		return fmt.Sprintf("Nothing was done: %v.", err)
	}
	b.Logger.Error("an answer failed", "id", r.ID, "user", user, "error", err)
	return "Purser had a fault, and your answer may not have counted. Try again."
}

func outcome(d engine.Decision, approved bool) string {
	switch {
	case d.NoEffect != "":
		return d.NoEffect
	case !approved:
		return "You rejected it."
	case d.Status == engine.StatusHeld && d.Layer != engine.LayerApproval:
		return "It is still held, so approve it again later: " + d.Message
	case d.Status == engine.StatusHeld && len(d.Approvers) > 0:
		return "You approved it. It now waits for a second person."
	case d.Status == engine.StatusHeld:
		return "It is held for a new reason, and a new message will ask again."
	case d.Status != engine.StatusPending && d.Status != engine.StatusAllowed:
		return "It was denied in spite of your approval: " + d.Message
	case len(d.FreedLater) > 0:
		return fmt.Sprintf("You approved it, and with it %d more that waited only because this payee is new. Of those, %d will go ahead later.",
			len(d.Freed)+len(d.FreedLater), len(d.FreedLater))
	case len(d.Freed) > 0:
		return fmt.Sprintf("You approved it, and with it %d more that waited only because this payee is new.", len(d.Freed))
	}
	return "You approved it."
}

// send posts a request as JSON. The endpoint keeps the bot's token out of whatever it quotes.
func send[Request any](ctx context.Context, url string, header http.Header, request Request, secrets ...string) (*retry.Endpoint, retry.Reply, error) {
	body, err := json.Marshal(request)
	if err != nil {
		return nil, retry.Reply{}, err
	}
	endpoint, err := retry.NewEndpoint(url, nil, maxReplyBytes, secrets...)
	if err != nil {
		return nil, retry.Reply{}, err
	}
	header.Set("Content-Type", "application/json; charset=utf-8")
	reply, err := endpoint.Send(ctx, http.MethodPost, header, body)
	return endpoint, reply, err
}
