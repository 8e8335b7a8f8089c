package engine

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

const (
	taskTokenPrefix = "purser_task_"
	tasksPerPage    = 500
)

// TaskRequest opens a task. Only ID is required.
type TaskRequest struct {
	ID string
	// Agent and User select the policy's limits for them, and name the task's payments in reports.
	Agent, User string
	// Team selects a team's limits and purses.
	Team string
	// Budget is in the policy's currency. It may not exceed maxPerTask, which is its default.
	Budget *decimal.Decimal
	// TTL is the key's lifetime, 24 hours by default. More than the mandate's longest key lifetime
	// is refused, and no key outlives the policy's sessionExpiresAt or the mandate.
	TTL time.Duration
	// MintNow puts the key onchain at once, and not with its first payment.
	MintNow bool
	// By names the operator in the audit log.
	By string
	// Repeatable lets the same request, with the same By, get the same task and token again, as long
	// as that token works. It is for a caller that may lose the reply. Any other use of the id is ErrConflict.
	Repeatable bool
}

// Task is a task and its current key.
type Task struct {
	ID    string `json:"taskId"`
	Agent string `json:"agent,omitempty"`
	User  string `json:"user,omitempty"`
	Team  string `json:"team,omitempty"`
	// State is "open", "expired", "closed", or "stopped" while its key is stopped and not yet replaced.
	State string `json:"state"`
	// Budget, Spent and Reserved are in the policy's currency.
	Budget    string    `json:"budget"`
	Spent     string    `json:"spent"`
	Reserved  string    `json:"reserved"`
	Remaining Remaining `json:"remaining"`
	// Key is in Purse, as are the cap and Remaining's minor units. TaskKeys lists the task's keys in other purses too.
	Purse string `json:"purse"`
	Key   string `json:"key"`
	// Cap and CapLeft are in tokens, whose symbol is Token.
	Token     string    `json:"token"`
	Cap       string    `json:"cap"`
	CapLeft   string    `json:"capLeft"`
	CapMinor  string    `json:"capMinor"`
	Minted    bool      `json:"minted"`
	OpenedBy  string    `json:"openedBy,omitempty"`
	OpenedAt  time.Time `json:"openedAt"`
	ExpiresAt time.Time `json:"expiresAt"`
	// AccessToken is set only when it is made. Just its hash is stored.
	AccessToken string `json:"accessToken,omitempty"`
}

// OpenTask makes a task and its session key. It sends no transaction: the key has no authority anywhere until its first payment.
func (e *Engine) OpenTask(ctx context.Context, r TaskRequest) (opened Task, err error) {
	if err := r.validate(); err != nil {
		return Task{}, err
	}
	random, _ := newToken(taskTokenPrefix)
	tokenAt := func(time.Time) string { return random }
	if r.Repeatable {
		if tokenAt, err = e.repeatableToken(r); err != nil {
			return Task{}, err
		}
	}
	err = e.core.Tasks.Open(ctx, tasks.Request{
		ID: r.ID, Agent: r.Agent, User: r.User, Team: r.Team, Budget: r.Budget, TTL: r.TTL, MintNow: r.MintNow, By: r.By, Done: e.describeInto(&opened),
		TokenHashAt: func(openedAt time.Time) common.Hash { return hashToken(tokenAt(openedAt)) },
	})
	if err != nil && (!r.Repeatable || !e.openedBefore(ctx, r.ID, tokenAt, &opened)) {
		return Task{}, err
	}
	if r.MintNow {
		e.lanes.Wake()
	}
	opened.AccessToken = tokenAt(opened.OpenedAt)
	return opened, nil
}

// openedBefore reports whether the task exists with this very token, which still works, and then describes it.
func (e *Engine) openedBefore(ctx context.Context, id string, tokenAt func(time.Time) string, opened *Task) bool {
	found, err := ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) bool {
		task := tx.Tasks.Get(id)
		if task == nil || task.TokenHash != hashToken(tokenAt(task.OpenedAt)) || task.Closed() || !tx.Now().Before(tx.TaskEnd(task)) {
			return false
		}
		*opened = e.taskOf(tx, task, nil)
		return true
	})
	return found && err == nil
}

// RaiseBudget makes budget a task's whole budget, up to maxPerTask, and gives it keys that are larger by as much. They expire when
// the old ones would have, and payments that are pending go on. It is safe to repeat. After ErrUnavailable it must be.
func (e *Engine) RaiseBudget(ctx context.Context, id string, budget decimal.Decimal, by string) (Task, error) {
	defer e.lanes.Wake()
	if err := e.core.Tasks.Raise(ctx, id, budget, by); err != nil {
		return Task{}, err
	}
	return e.Task(ctx, id)
}

func (e *Engine) describeInto(t *Task) func(*ledger.Tx, *money.Task, *money.View) {
	return func(tx *ledger.Tx, task *money.Task, v *money.View) { *t = e.taskOf(tx, task, &v.Mandate) }
}

func (r TaskRequest) validate() error {
	for _, name := range []struct{ field, value string }{{"taskId", r.ID}, {"agent", r.Agent}, {"user", r.User}, {"team", r.Team}} {
		if err := proposal.ValidID(name.value); err != nil && (name.value != "" || name.field == "taskId") {
			return errorf(ErrInvalid, "%s: %w", name.field, err)
		}
	}
	if r.Budget != nil && r.Budget.IsNegative() {
		return errorf(ErrInvalid, "budget must not be negative")
	}
	return validTTL(r.TTL)
}

func validTTL(ttl time.Duration) error {
	if ttl != 0 && ttl < time.Second {
		return errorf(ErrInvalid, "ttl must be at least a second")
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
func (e *Engine) RotateTask(ctx context.Context, r Rotation) (rotated Task, err error) {
	if err := validTTL(r.TTL); err != nil {
		return Task{}, err
	}
	request := tasks.Request{ID: r.ID, TTL: r.TTL, MintNow: r.MintNow, By: r.By, Done: e.describeInto(&rotated)}
	var token string
	if r.NewToken {
		token, request.TokenHash = newToken(taskTokenPrefix)
	}
	defer e.lanes.Wake()
	if err := e.core.Tasks.Rotate(ctx, request, e.lanes.Wake); err != nil {
		return Task{}, err
	}
	rotated.AccessToken = token
	return rotated, nil
}

// CloseTask ends a task with its token and its holds, stops its key, and asks for the
// key's revocation, for which AwaitKeys waits. Closing it again changes nothing.
func (e *Engine) CloseTask(ctx context.Context, id, by string) (closed Task, err error) {
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		task := tx.Tasks.Get(id)
		if task == nil {
			return tasks.ErrNoTask(id)
		}
		tasks.Close(tx, task, by, "its task was closed")
		closed = e.taskOf(tx, task, nil)
		return nil
	})
	e.lanes.Wake()
	return closed, err
}

// AwaitKeys drives the minting and revoking of a task's keys until the chain has confirmed them.
// After timeout it fails with ErrUnavailable, and Run or Reconcile finishes the work.
func (e *Engine) AwaitKeys(ctx context.Context, id string, timeout time.Duration) error {
	var waiting bool
	obstacle, err := e.await(ctx, timeout, func(tx *ledger.Tx) bool {
		waiting = tx.Keys.TaskAwaits(id)
		return !waiting
	}, func(l core.Lane) bool { return l.Keys })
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
	views := recent(ctx, e.core.Purses)
	err = e.ledger.View(ctx, func(tx *ledger.Tx) error {
		task := tx.Tasks.Get(id)
		if task == nil {
			return tasks.ErrNoTask(id)
		}
		var mandate *money.Mandate
		for _, v := range views {
			if v.Err == nil && v.Value.Name == tx.PurseName(tx.Keys.Get(task.Key).Purse) {
				mandate = &v.Value.Mandate
			}
		}
		found = e.taskOf(tx, task, mandate)
		return nil
	})
	return found, err
}

// TaskQuery selects a page of tasks, in order of id.
type TaskQuery struct {
	IncludeClosed bool
	// Team is empty for every task.
	Team string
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
		for _, task := range tx.Tasks.Page(store.TaskPage{IncludeClosed: q.IncludeClosed, Team: q.Team, AfterID: store.Storable(q.After), Limit: q.Limit}) {
			page = append(page, e.taskOf(tx, task, nil))
		}
		return page
	})
}

func (e *Engine) taskOf(tx *ledger.Tx, task *money.Task, m *money.Mandate) Task {
	key, total := tx.Keys.Get(task.Key), tx.Totals.Get(money.TaskScope(task.ID))
	purse := tx.Purses.Get(key.Purse)
	t := Task{
		ID: task.ID, Agent: task.Agent, User: task.User, Team: task.Team, Purse: purse.Name, Budget: policy.FormatAmount(task.Budget),
		Spent: policy.FormatAmount(total.Booked), Reserved: policy.FormatAmount(total.Reserved),
		Remaining: Remaining(*tx.Remaining(e.policies.Last(), task, key, m)),
		Key:       key.Address.Hex(), CapMinor: key.CapMinor.String(), Minted: key.MintedBlock != 0,
		Token: purse.Symbol, Cap: inTokens(key.CapMinor, purse), CapLeft: inTokens(tx.KeyLeft(key), purse),
		OpenedBy: task.OpenedBy, OpenedAt: task.OpenedAt,
	}
	t.State, t.ExpiresAt = stateOf(tx, task)
	return t
}

func stateOf(tx *ledger.Tx, task *money.Task) (state string, endsAt time.Time) {
	switch endsAt = tx.TaskEnd(task); {
	case task.Closed():
		return "closed", endsAt
	case tx.Keys.Get(task.Key).Stopped != "":
		return "stopped", endsAt
	case !tx.Now().Before(endsAt):
		return "expired", endsAt
	}
	return "open", endsAt
}
