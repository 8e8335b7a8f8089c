package screen

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/tasks"
)

const (
	ruleWithdrawn = "withdrawn"
	// withdrawalsPerHour keeps an agent from notifying a person without end, by withdrawing each hold to make another.
	withdrawalsPerHour = 20
)

// Answer is a person's reply to the hold with this ID. Digest, if set, is that of the hold as it was shown.
type Answer struct {
	ID, By, Digest, Note, Via string
}

func (a Answer) record() ledger.Record { return ledger.Record{By: a.By, Note: a.Note, Via: a.Via} }

// Digest identifies a hold exactly as it stands.
func Digest(p *money.Payment) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "purser.hold.v1 %q %q %q %q %q", p.ID, p.Hold.Raw, p.Resource, p.Hold.Rules, p.Hold.Mismatch))
	return hex.EncodeToString(sum[:])
}

// Approve lifts the holds that were shown, and screens the proposal again.
func (s *Screener) Approve(ctx context.Context, a Answer) (Result, error) {
	p, err := s.Payment(ctx, a.ID)
	if err != nil {
		return Result{}, err
	}
	return s.approve(ctx, p, a, false)
}

func (s *Screener) approve(ctx context.Context, p *money.Payment, a Answer, freeing bool) (_ Result, err error) {
	if p.State != money.Held {
		return Result{Payment: unchanged(p), NoEffect: true}, nil
	}
	if a.Digest == "" {
		// Pin the hold as it was read. If another approval screens it first and finds a new reason to hold it, this one must not lift that.
		a.Digest = Digest(p)
	}
	c := &screening{Request: Request{By: a.By, OnlyTask: p.TaskID, Raw: p.Hold.Raw}, answer: &a, heldFor: p, freeing: freeing}
	if c.heldCode, err = s.unsealCode(p.Hold.SealedCode); err != nil {
		return Result{}, err
	}
	if p.Resource != "" {
		c.Purchase = &Purchase{Resource: p.Resource, RequestDigest: p.RequestDigest, Offer: p.Hold.Offer}
	}
	return s.screen(ctx, c)
}

// Reject denies a hold, or takes back an approval that is not used yet.
func (s *Screener) Reject(ctx context.Context, a Answer) (r Result, err error) {
	message := "an operator rejected the payment"
	if a.Note != "" {
		message += ": " + a.Note
	}
	err = s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		p, err := holdOf(tx, a, expire)
		if err != nil {
			return err
		}
		if r = (Result{Payment: unchanged(p), NoEffect: !p.AwaitsPerson()}); !r.NoEffect {
			p.Rejection = money.Rejection{By: a.By, Note: a.Note}
			tasks.EndHold(tx, p, a.record(), tasks.RuleRejected, message)
		}
		return nil
	})
	return r, err
}

// Withdraw ends a hold, or an approval that is not used yet, for its own task. onlyTask is empty for a caller that may use any.
func (s *Screener) Withdraw(ctx context.Context, id, by, onlyTask string) (p *money.Payment, err error) {
	err = s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if p = tx.Payments.Get(id); p == nil || onlyTask != "" && p.TaskID != onlyTask {
			return ErrNoPayment(id)
		}
		if expire(tx, p); !p.AwaitsPerson() {
			return nil
		}
		if !countWithdrawal(tx, p.TaskID) {
			return fault.Errorf(fault.ErrConflict, "the task has withdrawn %d holds within an hour, so this one stays until it is answered or expires", withdrawalsPerHour)
		}
		tasks.EndHold(tx, p, ledger.Record{By: by}, ruleWithdrawn, "the agent withdrew the payment")
		return nil
	})
	if err != nil {
		return nil, err
	}
	return unchanged(p), nil
}

// countWithdrawal reports whether a task may withdraw one more hold in the hour that began with its first.
func countWithdrawal(tx *ledger.Tx, taskID string) bool {
	var since, count int64
	mark := "withdrawals:" + taskID
	_, _ = fmt.Sscan(tx.Marks.Get(mark), &since, &count) // No mark means none.
	if tx.Now().Sub(time.Unix(since, 0)).Abs() >= time.Hour {
		since, count = tx.Now().Unix(), 0
	}
	return count < withdrawalsPerHour && tx.Marks.Set(mark, fmt.Sprint(since, count+1))
}

// holdOf returns the payment that a answers, after ending it if it has run out.
func holdOf(tx *ledger.Tx, a Answer, expire func(*ledger.Tx, *money.Payment)) (*money.Payment, error) {
	p := tx.Payments.Get(a.ID)
	if p == nil {
		return nil, ErrNoPayment(a.ID)
	}
	if t := tasks.TokenOf(tx, a.By); t != nil && !t.RevokedAt.IsZero() {
		return nil, fault.Errorf(fault.ErrUnauthorized, "the token is revoked")
	}
	if expire(tx, p); p.State == money.Held && a.Digest != "" && a.Digest != Digest(p) {
		return nil, fault.Errorf(fault.ErrConflict, "proposal %s has changed since it was shown: look at it again", p.ID)
	}
	return p, nil
}

// Payment reads a payment, after ending it if it is a hold that has run out.
func (s *Screener) Payment(ctx context.Context, id string) (p *money.Payment, err error) {
	due, err := ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) bool {
		p = tx.Payments.Get(id)
		return p != nil && overdue(tx, p)
	})
	switch {
	case err != nil:
		return nil, err
	case p == nil:
		return nil, ErrNoPayment(id)
	case due && !s.clockIsWrong(ctx):
		err = s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
			p = tx.Payments.Get(id)
			expire(tx, p)
			return nil
		})
	}
	return p, err
}

// ErrNoPayment is the error for an id that names nothing.
func ErrNoPayment(id string) error {
	return fault.Errorf(fault.ErrNotFound, "there is no proposal %.80q", id)
}
