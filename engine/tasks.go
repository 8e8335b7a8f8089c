package engine

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/settle"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/module"
)

const (
	defaultTTL      = 24 * time.Hour
	taskTokenPrefix = "purser_task_"
	tasksPerPage    = 500
	precheckTimeout = 2 * time.Second
)

// TaskRequest opens a task. Only ID is required.
type TaskRequest struct {
	ID string
	// Agent selects the policy's limits for that agent. User is only for reports.
	Agent, User string
	// Budget is in the valuation currency. It may not exceed maxPerTask, which is its default.
	Budget *decimal.Decimal
	// TTL is the key's lifetime, 24 hours by default. More than the mandate's longest key lifetime
	// is refused, and no key outlives the policy's sessionExpiresAt or the mandate.
	TTL time.Duration
	// MintNow puts the key onchain at once, and not with its first payment.
	MintNow bool
	// By names the operator in the audit log.
	By string
}

// Task is a task and its current key.
type Task struct {
	ID    string `json:"taskId"`
	Agent string `json:"agent,omitempty"`
	User  string `json:"user,omitempty"`
	// State is "open", "expired", "closed", or "stopped" while its key is stopped and not yet replaced.
	State string `json:"state"`
	// Budget, Spent and Reserved are in the valuation currency.
	Budget    string    `json:"budget"`
	Spent     string    `json:"spent"`
	Reserved  string    `json:"reserved"`
	Remaining Remaining `json:"remaining"`
	Key       string    `json:"key"`
	CapMinor  string    `json:"capMinor"`
	Minted    bool      `json:"minted"`
	OpenedAt  time.Time `json:"openedAt"`
	ExpiresAt time.Time `json:"expiresAt"`
	// AccessToken is set only when it is made. Just its hash is stored.
	AccessToken string `json:"accessToken,omitempty"`
}

// OpenTask makes a task and its session key. It sends no transaction: the key has no authority anywhere until its first payment.
func (e *Engine) OpenTask(ctx context.Context, r TaskRequest) (Task, error) {
	if err := r.validate(); err != nil {
		return Task{}, err
	}
	maker, err := e.newKeyMaker(ctx)
	if err != nil {
		return Task{}, err
	}
	if err := cmp.Or(checkAgent(maker.policy, r.Agent), checkLifetime(maker.view, r.TTL)); err != nil {
		return Task{}, err
	}
	token, tokenHash := newToken(taskTokenPrefix)
	task := ledger.Task{ID: r.ID, Agent: r.Agent, User: r.User, TTL: r.TTL, TokenHash: tokenHash, Budget: maker.policy.Limits(r.Agent).MaxPerTask}
	if r.TTL == 0 {
		task.TTL = defaultTTL
	}
	if r.Budget != nil {
		if r.Budget.GreaterThan(task.Budget) {
			return Task{}, errorf(ErrInvalid, "budget %s is above maxPerTask, which is %s", policy.FormatAmount(*r.Budget), policy.FormatAmount(task.Budget))
		}
		task.Budget = *r.Budget
	}

	var opened Task
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if tx.Task(r.ID) != nil {
			return errorf(ErrConflict, "task %q already exists, and ids are never reused", r.ID)
		}
		if tx.Head().Restored {
			return errorf(ErrConflict, "%w", settle.StopRefusal(tx.Head()))
		}
		task.OpenedAt = tx.Now(e.clock.Now())
		tx.Audit(task.OpenedAt, ledger.EventTaskOpened, r.ID, ledger.Record{
			By: r.By, TaskID: r.ID, Agent: r.Agent, User: r.User, Value: policy.FormatAmount(task.Budget), PolicyHash: maker.policy.Hash,
		})
		maker.give(tx, &task, r.By, r.MintNow)
		opened = e.taskOf(tx, &task, maker.view)
		return nil
	})
	if err != nil {
		return Task{}, err
	}
	if r.MintNow {
		e.wakeRun()
	}
	opened.AccessToken = token
	return opened, nil
}

func (r TaskRequest) validate() error {
	for _, name := range []struct{ field, value string }{{"taskId", r.ID}, {"agent", r.Agent}, {"user", r.User}} {
		if err := proposal.ValidID(name.value); err != nil && (name.value != "" || name.field == "taskId") {
			return errorf(ErrInvalid, "%s: %w", name.field, err)
		}
	}
	if r.Budget != nil && r.Budget.IsNegative() {
		return errorf(ErrInvalid, "budget must not be negative")
	}
	return validTTL(r.TTL)
}

// checkAgent refuses another letter case of an agent's name, which would shed that agent's limits and passport.
func checkAgent(p *policy.Policy, agent string) error {
	if _, named := p.Agents[agent]; named {
		return nil
	}
	for name := range p.Agents {
		if strings.EqualFold(name, agent) {
			return errorf(ErrInvalid, "agent %q is spelt %q in the policy, whose limits apply only to that spelling", agent, name)
		}
	}
	return nil
}

func validTTL(ttl time.Duration) error {
	if ttl != 0 && ttl < time.Second {
		return errorf(ErrInvalid, "ttl must be at least a second")
	}
	return nil
}

// checkLifetime refuses a lifetime that was asked for, and that the mandate would cut short.
func checkLifetime(v *settle.View, ttl time.Duration) error {
	longest := time.Duration(v.Mandate.Terms.MaxKeyLifetime) * time.Second
	if ttl <= longest || v.Mandate.Status == module.MandateNone {
		return nil
	}
	most := longest.String()
	if longest%day == 0 {
		most = fmt.Sprintf("%dd", longest/day)
	}
	return errorf(ErrInvalid, "ttl must be at most %s, the mandate's longest key lifetime", most)
}

// precheckRotation keeps a lifetime that will be refused from costing a task its key.
// It gives up on a slow chain, which must not delay the stop of a key that has leaked.
func (e *Engine) precheckRotation(ctx context.Context, ttl time.Duration) error {
	if err := validTTL(ttl); err != nil || ttl == 0 {
		return err
	}
	asking, cancel := context.WithTimeout(ctx, precheckTimeout)
	defer cancel()
	if view, err := e.settler.Observe(asking); err == nil {
		return checkLifetime(view, ttl)
	}
	return nil
}

// Rotation replaces a task's key. Only ID is required.
type Rotation struct {
	ID string
	// TTL is the new key's lifetime, bounded as in TaskRequest. The default is the one that the task was opened with.
	TTL time.Duration
	// NewToken replaces the access token too.
	NewToken bool
	MintNow  bool
	By       string
}

// RotateTask stops a task's key, asks for its revocation, and makes a new one for what is left of the task's budget.
// The old key stops even if the new one cannot be made. AwaitKeys waits for the revocation.
func (e *Engine) RotateTask(ctx context.Context, r Rotation) (Task, error) {
	if err := e.precheckRotation(ctx, r.TTL); err != nil {
		return Task{}, err
	}
	token, tokenHash := newToken(taskTokenPrefix)
	stopOld := func(tx *ledger.Tx) (*ledger.Task, error) {
		task := tx.Task(ledger.Storable(r.ID))
		if task == nil {
			return nil, errNoTask(r.ID)
		} else if task.Closed() {
			return nil, errorf(ErrConflict, "task %q is closed", r.ID)
		}
		if r.NewToken {
			task.TokenHash = tokenHash
			tx.PutTask(task)
		}
		e.retireKey(tx, task, r.By, "it was rotated")
		return task, nil
	}
	err := e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		_, err := stopOld(tx)
		return err
	})
	if err != nil {
		return Task{}, err
	}
	defer e.wakeRun()

	maker, err := e.newKeyMaker(ctx)
	if err == nil {
		err = checkLifetime(maker.view, r.TTL)
	}
	if err != nil {
		return Task{}, fmt.Errorf("the old key is stopped, but there is no new one yet: %w", err)
	}
	var rotated Task
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		// Another rotation may have come between.
		task, err := stopOld(tx)
		if err != nil {
			return err
		}
		if r.TTL != 0 {
			task.TTL = r.TTL
		}
		maker.give(tx, task, r.By, r.MintNow)
		rotated = e.taskOf(tx, task, maker.view)
		return nil
	})
	if err == nil && r.NewToken {
		rotated.AccessToken = token
	}
	return rotated, err
}

// CloseTask ends a task with its token and its holds, stops its key, and asks for the
// key's revocation, for which AwaitKeys waits. Closing it again changes nothing.
func (e *Engine) CloseTask(ctx context.Context, id, by string) (closed Task, err error) {
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		task := tx.Task(ledger.Storable(id))
		if task == nil {
			return errNoTask(id)
		}
		e.closeTask(tx, task, by, "its task was closed")
		closed = e.taskOf(tx, task, nil)
		return nil
	})
	e.wakeRun()
	return closed, err
}

func (e *Engine) closeTask(tx *ledger.Tx, task *ledger.Task, by, why string) {
	if task.Closed() {
		return
	}
	task.ClosedAt = tx.Now(e.clock.Now())
	tx.PutTask(task)
	tx.Audit(task.ClosedAt, ledger.EventTaskClosed, task.ID, ledger.Record{By: by, TaskID: task.ID})
	e.retireKey(tx, task, by, why)
	for _, state := range []ledger.State{ledger.Held, ledger.Approved} {
		for _, p := range tx.TaskProposalsIn(task.ID, state) {
			e.endHold(tx, p, by, ruleTaskClosed, "the hold ended because "+why)
		}
	}
}

// AwaitKeys drives the minting and revoking of a task's keys until the chain has confirmed them.
// After timeout it fails with ErrUnavailable, and Run or Reconcile finishes the work.
func (e *Engine) AwaitKeys(ctx context.Context, id string, timeout time.Duration) error {
	var waiting bool
	obstacle, err := e.settler.Await(ctx, timeout, func(tx *ledger.Tx) bool {
		waiting = tx.TaskHasErrand(id)
		return !waiting
	})
	switch {
	case err != nil || !waiting:
		return err
	case obstacle != nil:
		return errorf(ErrUnavailable, "the change to the key is not onchain yet, and `purser reconcile` will finish it: %w", obstacle)
	}
	return errorf(ErrUnavailable, "the change to the key is not confirmed yet, and `purser reconcile` will finish it")
}

// Task returns one task. Its Remaining has the ceiling if the chain answers.
func (e *Engine) Task(ctx context.Context, id string) (found Task, err error) {
	var view *settle.View
	if chain, err := e.readChain(ctx).state(); err == nil {
		view = chain.View
	}
	err = e.ledger.View(ctx, func(tx *ledger.Tx) error {
		task := tx.Task(ledger.Storable(id))
		if task == nil {
			return errNoTask(id)
		}
		found = e.taskOf(tx, task, view)
		return nil
	})
	return found, err
}

// TaskQuery selects a page of tasks, in order of id.
type TaskQuery struct {
	IncludeClosed bool
	// After is the last id of the page before.
	After string
	// Limit is at most 500, which is its default.
	Limit int
}

// Tasks returns a page of tasks. An empty page is the last.
func (e *Engine) Tasks(ctx context.Context, q TaskQuery) ([]Task, error) {
	if q.Limit <= 0 || q.Limit > tasksPerPage {
		q.Limit = tasksPerPage
	}
	return ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) []Task {
		page := []Task{}
		for _, task := range tx.Tasks(q.IncludeClosed, ledger.Storable(q.After), q.Limit) {
			page = append(page, e.taskOf(tx, task, nil))
		}
		return page
	})
}

func (e *Engine) taskOf(tx *ledger.Tx, task *ledger.Task, v *settle.View) Task {
	key, total, now := tx.Key(task.Key), tx.Total(ledger.TaskScope(task.ID)), tx.Now(e.clock.Now())
	t := Task{
		ID: task.ID, Agent: task.Agent, User: task.User, State: "open", Budget: policy.FormatAmount(task.Budget),
		Spent: policy.FormatAmount(total.Booked), Reserved: policy.FormatAmount(total.Reserved),
		Remaining: Remaining(*remaining(tx, e.policy.last(), task, key, v, now)),
		Key:       key.Address.Hex(), CapMinor: key.CapMinor.String(), Minted: key.MintedBlock != 0,
		OpenedAt: task.OpenedAt, ExpiresAt: key.ExpiresAt,
	}
	switch {
	case task.Closed():
		t.State = "closed"
	case key.Stopped != "":
		t.State = "stopped"
	case !now.Before(key.ExpiresAt):
		t.State = "expired"
	}
	return t
}

func errNoTask(id string) error { return errorf(ErrNotFound, "there is no task %.80q", id) }
