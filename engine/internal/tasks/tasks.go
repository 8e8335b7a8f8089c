// Package tasks opens and closes tasks, and gives them their session keys.
package tasks

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
)

const (
	// LayerApproval is the layer of every hold.
	LayerApproval = "approval"
	// RuleClosed is the rule of what a closed task cannot do.
	RuleClosed = "taskClosed"

	defaultTTL = 24 * time.Hour
)

// Tasks manages tasks. It is safe for concurrent use.
type Tasks struct {
	Ledger *ledger.Ledger
	// Purses is in the config's order.
	Purses []*Purse
	// Policy returns the policy in force.
	Policy func(context.Context) (*policy.Policy, error)
}

// Purse is what it takes to make keys for one purse.
type Purse struct {
	*chain.Observer
	// Recent returns a recent view, and Quote a fresh price.
	Recent func(context.Context) (*money.View, error)
	Quote  func(context.Context, *policy.Policy) (*price.Quote, error)
}

// Request opens a task, or rotates its key. A rotation has no Agent, User, Team or Budget.
type Request struct {
	ID, Agent, User, Team string
	// Budget is nil for maxPerTask.
	Budget *decimal.Decimal
	// TTL is zero for the default. In a rotation, TokenHash is zero to keep the token.
	TTL       time.Duration
	TokenHash common.Hash
	// TokenHashAt, if set, takes TokenHash's place in opening a task.
	TokenHashAt func(openedAt time.Time) common.Hash
	MintNow     bool
	By          string
	// Done, if set, sees the task inside the write that gives it its key.
	Done func(*ledger.Tx, *money.Task, *money.View)
}

// Open makes a task and its session key. It sends no transaction.
func (t *Tasks) Open(ctx context.Context, r Request) error {
	spender := policy.Spender{Team: r.Team, User: r.User, Agent: r.Agent}
	current, err := t.Policy(ctx)
	if err != nil {
		return err
	}
	if err := current.CheckSpender(spender); err != nil {
		return fault.Errorf(fault.ErrInvalid, "%w", err)
	}
	maker, err := t.newKeyMaker(ctx, spender, r.TTL)
	if err != nil {
		return err
	}
	budget := maker.Policy.LimitsFor(spender).MaxPerTask
	if r.Budget != nil {
		if err := checkBudget(*r.Budget, budget); err != nil {
			return err
		}
		budget = *r.Budget
	}
	return t.Ledger.UpdateAt(ctx, maker.View.Moment, func(tx *ledger.Tx) error {
		if tx.Tasks.Get(r.ID) != nil {
			return fault.Errorf(fault.ErrConflict, "task %q already exists, and ids are never reused", r.ID)
		}
		if tx.Head().Restored {
			return fault.Errorf(fault.ErrConflict, "%w", tx.StopRefusal(maker.View.Purse))
		}
		task := &money.Task{
			ID: r.ID, Agent: r.Agent, User: r.User, Team: r.Team, Budget: budget, TTL: cmp.Or(r.TTL, defaultTTL), TokenHash: r.TokenHash,
			OpenedBy: store.Storable(r.By), OpenedAt: tx.Now(),
		}
		if r.TokenHashAt != nil {
			task.TokenHash = r.TokenHashAt(task.OpenedAt)
		}
		tx.Audit(ledger.EventTaskOpened, r.ID, ledger.Record{
			By: r.By, TaskID: r.ID, Agent: r.Agent, User: r.User, Team: r.Team, Value: policy.FormatAmount(budget), PolicyHash: maker.Policy.Hash,
		})
		r.finish(tx, maker, task)
		return nil
	})
}

func checkBudget(budget, maxPerTask decimal.Decimal) error {
	if budget.GreaterThan(maxPerTask) {
		return fault.Errorf(fault.ErrInvalid, "budget %s is above maxPerTask, which is %s", policy.FormatAmount(budget), policy.FormatAmount(maxPerTask))
	}
	return nil
}

func (r Request) finish(tx *ledger.Tx, maker *KeyMaker, task *money.Task) {
	if maker.give(tx, task, r.By, r.MintNow); r.Done != nil {
		r.Done(tx, task, maker.View)
	}
}

// Rotate stops a task's keys, asks for their revocation, and makes a new one for what is left of the task's budget.
// The old key stops even if the new one cannot be made. stopped is called in between.
func (t *Tasks) Rotate(ctx context.Context, r Request, stopped func()) error {
	known, err := ledger.Read(ctx, t.Ledger, func(tx *ledger.Tx) *money.Task { return tx.Tasks.Get(r.ID) })
	if err != nil {
		return err
	} else if known == nil {
		return ErrNoTask(r.ID)
	}
	if err := t.precheckLifetime(ctx, known.Spender(), r.TTL); err != nil {
		return err
	}
	stopOld := func(tx *ledger.Tx) (*money.Task, error) {
		task := tx.Tasks.Get(r.ID)
		if task.Closed() {
			return nil, fault.Errorf(fault.ErrConflict, "task %q is closed", r.ID)
		}
		if r.TokenHash != (common.Hash{}) {
			task.TokenHash = r.TokenHash
			tx.Tasks.Put(task)
		}
		retireKeys(tx, task, r.By, "it was rotated")
		return task, nil
	}
	err = t.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		_, err := stopOld(tx)
		return err
	})
	if err != nil {
		return err
	}
	stopped()

	maker, err := t.newKeyMaker(ctx, known.Spender(), r.TTL)
	if err != nil {
		return fmt.Errorf("the old key is stopped, but there is no new one yet: %w", err)
	}
	return t.Ledger.UpdateAt(ctx, maker.View.Moment, func(tx *ledger.Tx) error {
		// Another rotation may have come between.
		task, err := stopOld(tx)
		if err == nil {
			task.TTL = cmp.Or(r.TTL, task.TTL)
			r.finish(tx, maker, task)
		}
		return err
	})
}

// precheckLifetime keeps a lifetime that will be refused from costing a task its key.
// It gives up on a slow chain, which must not delay the stop of a key that has leaked.
func (t *Tasks) precheckLifetime(ctx context.Context, spender policy.Spender, ttl time.Duration) error {
	purses := t.usable(t.Ledger.Policy(), spender)
	if ttl == 0 || len(purses) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	_, err := chain.First(chain.Ask(ctx, purses, func(ctx context.Context, p *Purse) (*money.View, error) {
		v, err := p.View(ctx, chain.Query{})
		if err != nil {
			return nil, err
		}
		return v, checkLifetime(v, ttl)
	}))
	if errors.Is(err, fault.ErrInvalid) {
		return err
	}
	return nil
}

// Close ends a task with its token and its holds, stops its keys, and asks for their revocation. Closing it again changes nothing.
func Close(tx *ledger.Tx, task *money.Task, by, why string) {
	if task.Closed() {
		return
	}
	task.ClosedAt = tx.Now()
	tx.Tasks.Put(task)
	tx.Audit(ledger.EventTaskClosed, task.ID, ledger.Record{By: by, TaskID: task.ID})
	retireKeys(tx, task, by, why)
	for _, p := range append(tx.Payments.OfTask(task.ID, money.Held), tx.Payments.OfTask(task.ID, money.Approved)...) {
		EndHold(tx, p, ledger.Record{By: by}, RuleClosed, "the hold ended because "+why)
	}
}

// EndHold denies a hold, and audits that with r. Its idempotency key stays bound.
func EndHold(tx *ledger.Tx, p *money.Payment, r ledger.Record, rule, message string) {
	if p.State == money.Approved {
		ScheduleFreeing(tx, p.ID, time.Time{})
	}
	p.Outcome = money.Outcome{Layer: LayerApproval, Rules: []string{rule}, Message: message}
	tx.Move(p, money.Deny)
	tx.Record(store.Kind(money.Denied), p, nil, r)
}

// ErrNoTask is the error for an id that names no task.
func ErrNoTask(id string) error { return fault.Errorf(fault.ErrNotFound, "there is no task %.80q", id) }
