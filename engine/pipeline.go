package engine

import (
	"context"
	"time"

	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
)

// Caller is who hands in a proposal. It comes from the program or a token, never from the proposal.
type Caller struct {
	// Name goes in the audit log.
	Name string
	// TaskID, if set, is the only task that the caller may use, and the default for its proposals.
	TaskID string
}

// Pay screens the proposal in raw and, if it passes, pays it. It waits up to
// timeout for the payment to be final, and otherwise returns it as pending.
func (e *Engine) Pay(ctx context.Context, caller Caller, raw []byte, timeout time.Duration) (Decision, error) {
	d, err := e.Propose(ctx, caller, raw)
	if err != nil || d.Status != StatusPending {
		return d, err
	}
	return e.Wait(ctx, d.ID, timeout)
}

// Propose screens the proposal in raw and, if it passes, reserves it and returns it as pending.
// Wait, Run or Reconcile, in any engine on the database, then pays it.
func (e *Engine) Propose(ctx context.Context, caller Caller, raw []byte) (Decision, error) {
	return e.decided(e.core.Screener.Screen(ctx, screen.Request{By: caller.Name, OnlyTask: caller.TaskID, Raw: raw}))
}

// Check screens the proposal in raw as Propose would, and reserves, holds and signs nothing.
func (e *Engine) Check(ctx context.Context, caller Caller, raw []byte) (Decision, error) {
	d, err := e.decided(e.core.Screener.Screen(ctx, screen.Request{By: caller.Name, OnlyTask: caller.TaskID, Raw: raw, DryRun: true}))
	d.Digest = ""
	return d, err
}

// decided has what screening reserved sent on its way.
func (e *Engine) decided(r screen.Result, err error) (Decision, error) {
	if err != nil {
		return Decision{}, err
	}
	if r.Reserved() {
		e.hasPaid.Do(e.markHasPaid)
		e.lanes.WakeFor(r.Payment)
	}
	return e.decisionOf(r.Payment), nil
}

// Wait drives a pending payment until it is paid or has failed, or timeout passes, and returns its
// decision. If it is still pending, the message says what stands in the way.
func (e *Engine) Wait(ctx context.Context, id string, timeout time.Duration) (Decision, error) {
	p, obstacle, err := e.awaitPayment(ctx, id, timeout, func(_ *ledger.Tx, p *money.Payment) bool { return !p.Reserved() })
	if err != nil {
		return Decision{}, err
	}
	return withObstacle(e.decisionOf(p), obstacle), nil
}

// awaitPayment blames only the lanes that could have moved the payment on.
func (e *Engine) awaitPayment(ctx context.Context, id string, timeout time.Duration, done func(*ledger.Tx, *money.Payment) bool) (p *money.Payment, obstacle, err error) {
	obstacle, err = e.await(ctx, timeout, func(tx *ledger.Tx) bool {
		p = tx.Payments.Get(id)
		return p == nil || done(tx, p)
	}, func(l core.Lane) bool { return l.Serves(p) })
	if err == nil && p == nil {
		err = screen.ErrNoPayment(id)
	}
	return p, obstacle, err
}

// Decision returns the current decision on a proposal.
func (e *Engine) Decision(ctx context.Context, id string) (Decision, error) {
	p, err := e.core.Screener.Payment(ctx, id)
	if err != nil {
		return Decision{}, err
	}
	return e.decisionOf(p), nil
}

func withObstacle(d Decision, obstacle error) Decision {
	if obstacle != nil && d.Status == StatusPending {
		d.Message += "; held up because: " + fault.ForAgent(obstacle).Error()
	}
	return d
}
