package engine

import (
	"context"
	"errors"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/literal"
)

// Access is the engine as one Principal may use it, under that name in the audit log. With a team, it sees and
// touches only that team: any other task or decision is ErrNotFound, and naming another team is ErrForbidden.
// A task reads only its own decisions, and an orchestrator without a team those of the tasks that it opened.
// An approver reads only those that are or were held.
//
// Which of these methods a role may call at all is for the caller to check.
type Access struct {
	e   *Engine
	who Principal
}

// As returns who's access.
func (e *Engine) As(who Principal) Access { return Access{e, who} }

// team returns the team that a request is about, given the one that it names.
func (a Access) team(named string) (string, error) {
	switch {
	case a.who.Team == "":
		return named, nil
	case named != "" && named != a.who.Team:
		return "", errorf(ErrForbidden, "this token belongs to team %s, and may not name team %s", a.who.Team, literal.Quote(named))
	}
	return a.who.Team, nil
}

func (a Access) reaches(team, taskID string) bool {
	return (a.who.Team == "" || a.who.Team == team) && (a.who.TaskID == "" || a.who.TaskID == taskID)
}

func (a Access) onlyOpened() bool { return a.who.Role == RoleOrchestrator && a.who.Team == "" }

func (a Access) follows(tx *ledger.Tx, p *money.Payment) bool {
	if a.who.Role == RoleApprover && !p.WasHeld && !p.AwaitsPerson() {
		return false
	}
	if !a.onlyOpened() {
		return a.reaches(p.Team, p.TaskID)
	}
	task := tx.Tasks.Get(p.TaskID)
	return task != nil && task.OpenedBy == a.who.Name
}

// ownTask returns a task that a may see. A task never changes its team, so the answer holds for whatever is done next.
func (a Access) ownTask(ctx context.Context, id string) (*money.Task, error) {
	task, err := a.e.storedTask(ctx, id)
	if err == nil && !a.reaches(task.Team, task.ID) {
		return nil, tasks.ErrNoTask(id)
	}
	return task, err
}

func (a Access) onTask(ctx context.Context, id string, do func() (Task, error)) (Task, error) {
	if _, err := a.ownTask(ctx, id); err != nil {
		return Task{}, err
	}
	t, err := do()
	return a.task(t), err
}

func (a Access) ownPayment(ctx context.Context, id string) (p *money.Payment, err error) {
	err = a.e.ledger.View(ctx, func(tx *ledger.Tx) error {
		if p = tx.Payments.Get(id); p == nil || !a.follows(tx, p) {
			return screen.ErrNoPayment(id)
		}
		return nil
	})
	return p, err
}

func (a Access) onDecision(ctx context.Context, id string, do func() (Decision, error)) (Decision, error) {
	if _, err := a.ownPayment(ctx, id); err != nil {
		return Decision{}, err
	}
	d, err := do()
	return a.Shown(d), err
}

// Decision is Engine.Decision.
func (a Access) Decision(ctx context.Context, id string) (Decision, error) {
	return a.onDecision(ctx, id, func() (Decision, error) { return a.e.Decision(ctx, id) })
}

// Wait is Engine.Wait.
func (a Access) Wait(ctx context.Context, id string, timeout time.Duration) (Decision, error) {
	return a.onDecision(ctx, id, func() (Decision, error) { return a.e.Wait(ctx, id, timeout) })
}

// OpenTask is Engine.OpenTask. The task gets a's team, if it has one.
func (a Access) OpenTask(ctx context.Context, r TaskRequest) (_ Task, err error) {
	if r.Team, err = a.team(r.Team); err != nil {
		return Task{}, err
	}
	// The policy's advice for a team that has left it would name another.
	if p, _ := a.e.Policy(); a.who.Team != "" && checkTeam(p, r.Team) != nil {
		return Task{}, errorf(ErrInvalid, "this token's team, %s, is no longer in the policy", r.Team)
	}
	r.By = a.who.Name
	t, err := a.e.OpenTask(ctx, r)
	if refused, is := errors.AsType[policy.SpenderError](err); is && a.who.Team != "" {
		return Task{}, errorf(ErrInvalid, "%s", refused.Message)
	}
	return a.task(t), err
}

// Task is Engine.Task.
func (a Access) Task(ctx context.Context, id string) (Task, error) {
	return a.onTask(ctx, id, func() (Task, error) { return a.e.Task(ctx, id) })
}

// Tasks is Engine.Tasks.
func (a Access) Tasks(ctx context.Context, q TaskQuery) (page []Task, err error) {
	if q.Team, err = a.team(q.Team); err != nil {
		return nil, err
	}
	if a.who.TaskID != "" {
		return nil, errorf(ErrForbidden, "a task may not list tasks")
	}
	page, err = a.e.Tasks(ctx, q)
	for i := range page {
		page[i] = a.task(page[i])
	}
	return page, err
}

// RotateTask is Engine.RotateTask.
func (a Access) RotateTask(ctx context.Context, r Rotation) (Task, error) {
	r.By = a.who.Name
	return a.onTask(ctx, r.ID, func() (Task, error) { return a.e.RotateTask(ctx, r) })
}

// CloseTask is Engine.CloseTask.
func (a Access) CloseTask(ctx context.Context, id string) (Task, error) {
	return a.onTask(ctx, id, func() (Task, error) { return a.e.CloseTask(ctx, id, a.who.Name) })
}

// RaiseBudget is Engine.RaiseBudget. An orchestrator without a team may raise only the tasks that it opened.
func (a Access) RaiseBudget(ctx context.Context, id string, budget decimal.Decimal) (Task, error) {
	task, err := a.ownTask(ctx, id)
	if err != nil {
		return Task{}, err
	}
	if a.onlyOpened() && task.OpenedBy != a.who.Name {
		return Task{}, errorf(ErrForbidden, "an orchestrator may raise only the tasks that it opened")
	}
	t, err := a.e.RaiseBudget(ctx, id, budget, a.who.Name)
	return a.task(t), err
}

// Limits is Engine.Limits.
func (a Access) Limits(ctx context.Context) ([]Limit, error) { return a.e.Limits(ctx, a.who.Team) }

// HasAgent reports whether a may ask about an agent: a task about its own, and a team about those of its open tasks.
func (a Access) HasAgent(ctx context.Context, agent string) (bool, error) {
	return ledger.Read(ctx, a.e.ledger, func(tx *ledger.Tx) bool {
		if a.who.TaskID != "" {
			task := tx.Tasks.Get(a.who.TaskID)
			return task != nil && task.Agent == agent
		}
		return a.who.Team == "" || hasOpenTask(tx, a.who.Team, agent)
	})
}

// CheckCharge is Engine.CheckCharge.
func (a Access) CheckCharge(ctx context.Context, charge passport.Charge) (passport.Screening, error) {
	if a.who.TaskID == "" {
		if _, err := a.ownTask(ctx, charge.TaskID); errors.Is(err, ErrNotFound) {
			charge.TaskID = ""
		} else if err != nil {
			return passport.Screening{}, err
		}
	}
	return a.e.checkCharge(ctx, a, charge)
}
