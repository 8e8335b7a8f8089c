// Package webhook tells an operator's endpoints of the audit entries that need a person, and of the other events that they ask for, signed as Standard Webhooks.
package webhook

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/wanted"
	"github.com/purserhq/purser/internal/inside"
	"github.com/purserhq/purser/internal/retry"
	"github.com/purserhq/purser/internal/secret"
)

const (
	poll        = 500 * time.Millisecond
	sendTimeout = 15 * time.Second
	// Notices go in order, so the longest wait is also how long a receiver that is back can be kept waiting.
	firstWait, longestWait = 2 * time.Second, 5 * time.Minute
	giveUpAfter            = 24 * time.Hour
	// refusedAttempts is for a notice that the receiver calls malformed, which must not hold up those behind it.
	refusedAttempts = 3
	minSecretBytes  = 24
	maxReplyBytes   = 1 << 20
)

// Options are what the senders of one server share.
type Options struct {
	Engine *engine.Engine
	// ConsoleURL is what notices link to.
	ConsoleURL string
	Clock      engine.Clock
	Logger     *slog.Logger
	// Count hears "delivered", "failed" or "abandoned" after each attempt.
	Count func(result string)
}

// Sender sends one webhook.
type Sender struct {
	Options
	url      string
	endpoint *retry.Endpoint
	signer   *standardwebhooks.Webhook
	// queues has the alerts first. Each of the other events has its own, so that a flood of one delays no other.
	queues []*engine.Subscription
}

// New returns a sender that carries on where the database says. A new URL, or an event that was off, tells only of what happens from now on.
func New(ctx context.Context, hook config.Webhook, o Options) (_ *Sender, err error) {
	encoded, err := secret.Get(hook.SecretEnv)
	if err != nil {
		return nil, err
	}
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(encoded, "whsec_"))
	if err != nil || len(key) < minSecretBytes {
		return nil, fmt.Errorf("$%s must hold a webhook secret of at least %d bytes in base64, such as whsec_$(openssl rand -base64 32)",
			hook.SecretEnv, minSecretBytes)
	}
	s := &Sender{Options: o, url: hook.URL}
	if s.signer, err = standardwebhooks.NewWebhookRaw(key); err != nil {
		return nil, err
	}
	noRedirects := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	if s.endpoint, err = retry.NewEndpoint(hook.URL, noRedirects, maxReplyBytes, encoded); err != nil {
		return nil, err
	}
	name := ledger.WebhookName(hook.URL)
	if err := s.subscribe(ctx, name, true, alerts...); err != nil {
		return nil, err
	}
	return s, errors.Join(
		s.subscribe(ctx, name+":failed", hook.Failed, string(money.Failed)),
		s.subscribe(ctx, name+":paid", hook.Paid, string(money.Paid)),
		s.subscribe(ctx, name+":denied", hook.Denied, string(money.Denied)),
		s.subscribe(ctx, name+":payeeRequested", hook.PayeeRequested, string(wanted.Event)))
}

func (s *Sender) subscribe(ctx context.Context, name string, on bool, kinds ...string) error {
	if !on {
		return inside.Of(s.Engine).Unsubscribe(ctx, name)
	}
	queue, err := s.Engine.Subscribe(ctx, name, kinds...)
	s.queues = append(s.queues, queue)
	return err
}

// Run sends notices until ctx ends.
func (s *Sender) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, queue := range s.queues {
		running.Go(func() { s.run(ctx, queue) })
	}
	running.Wait()
}

func (s *Sender) run(ctx context.Context, queue *engine.Subscription) {
	failing := false
	for ctx.Err() == nil {
		sent, err := s.step(ctx, queue)
		if err != nil && !failing && ctx.Err() == nil {
			s.Logger.Warn("webhooks are held up", "url", s.endpoint.String(), "error", err)
		}
		if failing = err != nil; failing || !sent {
			_ = s.Clock.Sleep(ctx, poll) // The loop's condition sees a cancellation.
		}
	}
}

// Step makes the next attempt of the first queue in which one is due, and reports whether it did.
func (s *Sender) Step(ctx context.Context) (bool, error) {
	for _, queue := range s.queues {
		if sent, err := s.step(ctx, queue); sent || err != nil {
			return sent, err
		}
	}
	return false, nil
}

func (s *Sender) step(ctx context.Context, queue *engine.Subscription) (bool, error) {
	return queue.Deliver(ctx, func(entry engine.AuditEntry, attempt int64) time.Duration {
		status, err := s.send(ctx, entry)
		if err == nil {
			s.Count("delivered")
			return 0
		}
		refused := status == http.StatusBadRequest || status == http.StatusRequestEntityTooLarge || status == http.StatusUnprocessableEntity
		log := s.Logger.With("url", s.endpoint.String(), "kind", entry.Kind, "seq", entry.Seq, "attempt", attempt, "error", err)
		// Standard Webhooks has a receiver say with 410 that it wants no more. If that cannot be stored, the next attempt hears it again.
		if status == http.StatusGone && inside.Of(s.Engine).DisableWebhook(ctx, s.url) == nil {
			s.Count("failed")
			log.Error("webhook disabled until `purser resume --webhooks`")
			return firstWait
		}
		if ctx.Err() == nil && (refused && attempt >= refusedAttempts || s.Clock.Now().Sub(entry.At) >= giveUpAfter) {
			s.Count("abandoned")
			log.Error("webhook abandoned")
			return 0
		}
		s.Count("failed")
		log.Warn("webhook failed, and will be sent again")
		asked, _ := retry.Wait(err)
		return min(max(firstWait<<min(attempt-1, 16), asked), longestWait)
	})
}

func (s *Sender) send(ctx context.Context, entry engine.AuditEntry) (status int, err error) {
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	n, err := s.noticeOf(ctx, entry)
	if err != nil {
		return 0, err
	}
	body, err := json.Marshal(n)
	if err != nil {
		return 0, err
	}
	// The entry's hash makes the id the same on every attempt, from every replica.
	id, now := "msg_"+strings.TrimPrefix(entry.Hash, "0x")[:32], s.Clock.Now()
	signature, err := s.signer.Sign(id, now, body)
	if err != nil {
		return 0, err
	}
	header := http.Header{"Content-Type": {"application/json"}}
	header.Set(standardwebhooks.HeaderWebhookID, id)
	header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	reply, err := s.endpoint.Send(ctx, http.MethodPost, header, body)
	if err != nil {
		return 0, err
	}
	return reply.Status, s.endpoint.StatusError(reply, now)
}
