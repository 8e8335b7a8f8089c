package engine

import (
	"context"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/store"
)

// deliveryLease is how long other engines keep away from an entry that one is delivering.
const deliveryLease = time.Minute

// usualLongestWait stands in for the length of a wait that was stored without one.
const usualLongestWait = 5 * time.Minute

// Subscription follows some kinds of audit entry. Its place is kept in the
// database, so it survives restarts, and the engines on a database share it.
type Subscription struct {
	engine *Engine
	name   string
	kinds  []string
}

// Subscribe returns the subscription with this name. A new one begins at the end of the log.
func (e *Engine) Subscribe(ctx context.Context, name string, kinds ...string) (*Subscription, error) {
	err := e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if ended := tx.Marks.Set(endedMark(name), ""); ended || tx.Subscribers.Get(name) == nil {
			tx.Subscribers.Put(&store.Subscriber{Name: name, Seq: tx.Head().AuditSeq})
		}
		return nil
	})
	return &Subscription{e, name, kinds}, err
}

// Unsubscribe makes the next Subscribe with this name begin at the end of the log, as a new one does.
func (e insider) Unsubscribe(ctx context.Context, name string) error {
	return e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if tx.Subscribers.Get(name) != nil {
			tx.Marks.Set(endedMark(name), "true")
		}
		return nil
	})
}

func endedMark(name string) string { return "ended:" + name }

// Deliver hands the next entry to deliver, if one is due, and reports whether it did. Entries come in order, and
// at least once. deliver has a minute, and returns how long to wait before the next attempt, or zero if it is done.
func (s *Subscription) Deliver(ctx context.Context, deliver func(entry AuditEntry, attempt int64) (retryAfter time.Duration)) (bool, error) {
	e := s.engine
	var place *store.Subscriber
	var entry *store.Entry
	due := func(tx *ledger.Tx) bool {
		if place, entry = tx.Subscribers.Get(s.name), nil; place != nil && !s.waiting(tx, place) && !tx.WebhookDisabled(s.name) {
			entry = tx.Log.Next(place.Seq, s.kinds)
		}
		return entry != nil
	}
	// Most polls find nothing, and need no write.
	if found, err := ledger.Read(ctx, e.ledger, due); err != nil || !found {
		return false, err
	}
	err := e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if due(tx) {
			place.Attempts++
			s.schedule(tx, *place, deliveryLease)
		}
		return nil
	})
	if err != nil || entry == nil {
		return false, err
	}

	next := store.Subscriber{Name: s.name, Seq: entry.Seq}
	wait := deliver(auditEntryOf(entry), place.Attempts)
	if wait > 0 {
		next.Seq, next.Attempts = place.Seq, place.Attempts
	}
	return true, e.ledger.Update(context.WithoutCancel(ctx), func(tx *ledger.Tx) error {
		// If the lease ran out, another engine has taken over.
		if now := tx.Subscribers.Get(s.name); now.Seq == place.Seq && now.Attempts == place.Attempts {
			s.schedule(tx, next, wait)
		}
		return nil
	})
}

// SubscriberState returns what SetSubscriberState last stored.
func (e insider) SubscriberState(ctx context.Context, name string) (string, error) {
	return ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) string { return tx.Marks.Get("state:" + name) })
}

// SetSubscriberState keeps a text of the subscriber's own beside its place, such as which messages it has yet to update.
func (e insider) SetSubscriberState(ctx context.Context, name, state string) error {
	return e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		tx.Marks.Set("state:"+name, state)
		return nil
	})
}

// schedule stores place with its next attempt due after wait, and how long that wait is.
func (s *Subscription) schedule(tx *ledger.Tx, place store.Subscriber, wait time.Duration) {
	if wait > 0 {
		place.DueAt = s.engine.clock.Now().Add(wait)
		tx.Marks.Set(s.waitMark(), wait.String())
	}
	tx.Subscribers.Put(&place)
}

// waiting reports whether the next attempt is still to come. If more of its wait is left than there
// ever was, a clock that ran ahead scheduled it, and it is due. The margin is for replicas' clocks.
func (s *Subscription) waiting(tx *ledger.Tx, place *store.Subscriber) bool {
	left := place.DueAt.Sub(s.engine.clock.Now())
	if left <= 0 {
		return false
	}
	wait, err := time.ParseDuration(tx.Marks.Get(s.waitMark()))
	if err != nil {
		wait = usualLongestWait
	}
	return left-deliveryLease <= wait
}

func (s *Subscription) waitMark() string { return "wait:" + s.name }
