package chat

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/inside"
	"github.com/purserhq/purser/internal/retry"
)

const poll = time.Second

// channel gives each hold a message. It learns of holds from the audit log, and then follows only
// those, since following the log's other entries would put every payment in their way.
type channel struct {
	Options
	config.Channel
	service service
	// subscriber is the name of holds.
	subscriber string
	holds      *engine.Subscription
	// messages is a copy of the subscription's state, or nil if that is to be read.
	messages []message
}

// message is one whose hold may still change. It stands for the hold with this digest, and for no later one.
type message struct {
	Hold   string `json:"hold"`
	Digest string `json:"digest"`
	// ID is empty until it is posted. Shows is the stage that it shows.
	ID    string `json:"id,omitempty"`
	Shows string `json:"shows,omitempty"`
	// refusedAt is when the service last refused to post it.
	refusedAt time.Time
}

func (c *channel) run(ctx context.Context) {
	// Another replica may have had the lease meanwhile.
	c.messages = nil
	c.repeat(ctx, poll, "messages to "+c.ID+" are held up", c.step)
}

func (c *channel) step(ctx context.Context) error {
	if err := c.load(ctx); err != nil {
		return err
	}
	for more := true; more; {
		var err, noting error
		more, err = c.holds.Deliver(ctx, func(entry engine.AuditEntry, _ int64) time.Duration {
			if noting = c.note(ctx, entry); noting != nil {
				return poll
			}
			return 0
		})
		if err := cmp.Or(noting, err); err != nil {
			return err
		}
	}
	for i := 0; i < len(c.messages); {
		was := c.messages[i]
		done, err := c.update(ctx, &c.messages[i])
		if err != nil {
			return err
		}
		changed := done || c.messages[i].Shows != was.Shows
		if done {
			c.messages = slices.Delete(c.messages, i, i+1)
		} else {
			i++
		}
		if changed {
			if err := c.save(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *channel) load(ctx context.Context) error {
	if c.messages != nil {
		return nil
	}
	state, err := inside.Of(c.Engine).SubscriberState(ctx, c.subscriber)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(cmp.Or(state, "[]")), &c.messages)
}

// save finishes even if the server is stopping, or a message that was just posted would be posted again.
func (c *channel) save(ctx context.Context) error {
	state, err := json.Marshal(c.messages)
	if err != nil {
		return err
	}
	return inside.Of(c.Engine).SetSubscriberState(context.WithoutCancel(ctx), c.subscriber, string(state))
}

// note adds a message for the hold that an entry tells of, if it is for this channel and still waits.
func (c *channel) note(ctx context.Context, entry engine.AuditEntry) error {
	var held struct{ Team string }
	if err := json.Unmarshal(entry.Body, &held); err != nil || len(c.Teams) > 0 && !slices.Contains(c.Teams, held.Team) {
		return err
	}
	d, err := c.Engine.Decision(ctx, entry.Subject)
	if err != nil || d.Status != engine.StatusHeld {
		return err
	}
	if !slices.ContainsFunc(c.messages, func(m message) bool { return m.Digest == d.Digest }) {
		c.messages = append(c.messages, message{Hold: d.ID, Digest: d.Digest})
	}
	return c.save(ctx)
}

// stage differs whenever a message must be rewritten.
func stage(d engine.Decision) string {
	if d.Status != engine.StatusHeld {
		d.Message = ""
	}
	return fmt.Sprint(d.Status, d.Approvers, d.Digest, d.Message)
}

// proposal reads one as the channel may see it.
func (c *channel) proposal(ctx context.Context, id string) (engine.Proposal, error) {
	found, err := c.Engine.Explain(ctx, id)
	if err == nil && len(c.Teams) > 0 {
		found, err = c.Engine.As(engine.Principal{Role: engine.RoleApprover, Team: found[0].Team}).Explain(ctx, id)
	}
	if err != nil {
		return engine.Proposal{}, err
	}
	return found[0].Proposal, nil
}

// update posts or rewrites a message if that is due, and reports whether it will never change again.
// Only an outage is an error: a message that the service refuses must not hold up the others.
func (c *channel) update(ctx context.Context, m *message) (done bool, err error) {
	if c.Clock.Now().Sub(m.refusedAt).Abs() < longestWait {
		return false, nil
	}
	d, err := c.Engine.Decision(ctx, m.Hold)
	if err != nil || stage(d) == m.Shows {
		return false, err
	}
	// The text and the buttons come from this one reading.
	p, err := c.proposal(ctx, m.Hold)
	if err != nil {
		return false, err
	}
	shown := c.cardOf(p, m.Digest)
	if m.ID == "" && !shown.approvable {
		return true, nil
	}

	call, cancel := context.WithTimeout(context.WithoutCancel(ctx), callTimeout)
	defer cancel()
	if m.ID == "" {
		m.ID, err = c.service.post(call, c.ID, shown)
	} else {
		err = c.service.edit(call, c.ID, m.ID, shown)
	}
	switch _, outage := retry.Wait(err); {
	case outage:
		return false, err
	case err != nil && m.ID == "":
		m.refusedAt = c.Clock.Now()
		c.Logger.Error("a hold could not be posted, and will be tried again", "channel", c.ID, "id", m.Hold, "error", err)
		return false, nil
	case err != nil:
		// Somebody may have deleted it.
		c.Logger.Warn("a message could not be updated", "channel", c.ID, "id", m.Hold, "error", err)
	}
	// If it changed after d was read, it is written once more.
	m.Shows = stage(d)
	return shown.final, nil
}
