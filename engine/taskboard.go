package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

const (
	// boardEffort is how many tasks, in order of id, one TaskBoard searches and sorts.
	boardEffort = 5000
	// revocationsSought bounds the closed tasks that are listed because a key of theirs may still pay.
	revocationsSought = 200
)

// TaskOrder is an order of tasks.
type TaskOrder string

// The orders. TasksNearestLimit puts first the task that has used the largest share of any limit, and breaks a tie by its next limit.
const (
	TasksNearestLimit TaskOrder = "limit"
	TasksMostSpent    TaskOrder = "spent"
	TasksSoonestEnd   TaskOrder = "expiry"
	TasksNewest       TaskOrder = "newest"
	TasksByID         TaskOrder = "id"
)

// TaskSearch selects and sorts tasks. Every field is optional.
type TaskSearch struct {
	// Text has words, each of which must be in the id, team, agent, user or key, in any letter case. A task
	// whose id is exactly Text comes first, whatever its state.
	Text string
	// ID, if set, finds just that task, and reads no other.
	ID   string
	Team string
	// State is a Task's, or "any". The default is those that are open or stopped, and any other whose key is still to be revoked.
	State string
	// Order defaults to TasksNearestLimit.
	Order TaskOrder
	// After is the Further of an earlier board.
	After string
	// Skip leaves out the first so many. Limit is 50 by default, and at most 200.
	Skip, Limit int
}

// TaskBoard is a part of the tasks that a search found.
type TaskBoard struct {
	Tasks []TaskStanding
	Count int
	// Further is set if there were more than 5,000 tasks to look at. Count and the order then cover those up to this id.
	Further string
}

// TaskStanding is a task, with how near it is to its limits.
type TaskStanding struct {
	Task
	// Own is its budget, or maxPerTask if that is now lower.
	Own Limit
	// Nearest is the fullest of the policy's other limits on it. It is zero if there is none, or for a team none that it has to itself.
	Nearest Limit
	Keys    []KeyStanding
	// Revoking is set while some key that the task no longer uses may still pay onchain.
	Revoking bool
}

// KeyStanding is a task's key, with what the chain still lets it do.
type KeyStanding struct {
	TaskKey
	// State is "unused" until it has a grant, and then "live", "revoking", "revoked" or "expired". One that was stopped before it had a grant is "discarded".
	State string
}

// ranked is a task that a search found. shares are how full its limits are, the fullest first.
type ranked struct {
	*money.Task
	endsAt time.Time
	spent  decimal.Decimal
	shares []float64
	// urgent puts it first in any order.
	urgent int
}

var taskOrders = map[TaskOrder]func(a, b *ranked) int{
	TasksNearestLimit: func(a, b *ranked) int { return slices.Compare(b.shares, a.shares) },
	TasksMostSpent:    func(a, b *ranked) int { return b.spent.Cmp(a.spent) },
	TasksSoonestEnd:   func(a, b *ranked) int { return a.endsAt.Compare(b.endsAt) },
	TasksNewest:       func(a, b *ranked) int { return b.OpenedAt.Compare(a.OpenedAt) },
	TasksByID:         func(_, _ *ranked) int { return 0 },
}

var taskStates = []string{"", "any", "open", "stopped", "expired", "closed"}

// TaskBoard searches and sorts tasks. It does not ask the chain.
func (a Access) TaskBoard(ctx context.Context, q TaskSearch) (_ TaskBoard, err error) {
	if a.who.TaskID != "" || a.who.Role == RoleApprover {
		return TaskBoard{}, errorf(ErrForbidden, "this token may not list tasks")
	}
	if q.Team, err = a.team(q.Team); err != nil {
		return TaskBoard{}, err
	}
	words, err := wordsOf(q.Text)
	order := taskOrders[cmp.Or(q.Order, TasksNearestLimit)]
	switch {
	case err != nil:
		return TaskBoard{}, err
	case order == nil:
		return TaskBoard{}, errorf(ErrInvalid, "%.80q is not an order of tasks", q.Order)
	case !slices.Contains(taskStates, q.State):
		return TaskBoard{}, errorf(ErrInvalid, "%.80q is not a state of a task", q.State)
	}
	current, _ := a.e.Policy()
	return ledger.Read(ctx, a.e.ledger, func(tx *ledger.Tx) TaskBoard {
		b := &board{Access: a, tx: tx, policy: current, revoking: revokingTasks(tx), used: map[budgetID]store.Total{}}
		found, further := b.find(q, words)
		slices.SortFunc(found, func(x, y *ranked) int { return cmp.Or(y.urgent-x.urgent, order(x, y), strings.Compare(x.ID, y.ID)) })
		page := TaskBoard{Count: len(found), Further: further}
		found = found[min(max(q.Skip, 0), len(found)):]
		for _, r := range found[:min(len(found), pageSize(q.Limit))] {
			page.Tasks = append(page.Tasks, b.standing(r.Task))
		}
		return page
	})
}

// board reads each budget once, however many tasks it covers.
type board struct {
	Access
	tx       *ledger.Tx
	policy   *policy.Policy
	revoking map[string]bool
	used     map[budgetID]store.Total
}

type budgetID struct {
	policy.Scope
	policy.Window
}

func revokingTasks(tx *ledger.Tx) map[string]bool {
	ids := map[string]bool{}
	for _, purse := range tx.Purses.All() {
		for _, change := range []money.KeyChange{money.RevocationWanted, money.RevocationSent} {
			for _, key := range tx.Keys.Awaiting(purse.ID, change, revocationsSought) {
				ids[key.TaskID] = true
			}
		}
	}
	return ids
}

func (b *board) find(q TaskSearch, words []string) (found []*ranked, further string) {
	exact := cmp.Or(q.ID, strings.TrimSpace(q.Text))
	tasks, further := b.candidates(q, exact)
	seen := map[string]bool{}
	for _, task := range tasks {
		if task == nil || seen[task.ID] || q.Team != "" && task.Team != q.Team || !taskHas(task, words) {
			continue
		}
		seen[task.ID] = true
		state, endsAt := stateOf(b.tx, task)
		r, active := &ranked{Task: task, endsAt: endsAt}, state == "open" || state == "stopped" && b.tx.Now().Before(endsAt)
		switch {
		case task.ID == exact:
			r.urgent = 2
		case q.State == "" && b.revoking[task.ID]:
			r.urgent = 1
		case q.State == "any", q.State == state, q.State == "" && active:
		default:
			continue
		}
		if r.spent = b.tx.Totals.Get(money.TaskScope(task.ID)).Booked; active && cmp.Or(q.Order, TasksNearestLimit) == TasksNearestLimit {
			r.shares = b.shares(task)
		}
		found = append(found, r)
	}
	return found, further
}

// candidates may hold a task twice, and nil.
func (b *board) candidates(q TaskSearch, exact string) (tasks []*money.Task, further string) {
	if q.ID != "" {
		return []*money.Task{b.tx.Tasks.Get(q.ID)}, ""
	}
	tasks = b.tx.Tasks.Page(store.TaskPage{IncludeClosed: q.State == "any" || q.State == "closed", Team: q.Team, AfterID: q.After, Limit: boardEffort + 1})
	if len(tasks) > boardEffort {
		tasks, further = tasks[:boardEffort], tasks[boardEffort-1].ID
	}
	if q.After == "" {
		tasks = append(tasks, b.tx.Tasks.Get(exact))
		for id := range b.revoking {
			tasks = append(tasks, b.tx.Tasks.Get(id))
		}
	}
	return tasks, further
}

func taskHas(task *money.Task, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool {
		return !anyHas(word, task.ID, task.Team, task.Agent, task.User) &&
			(len(word) < leastHex || !slices.ContainsFunc(task.Keys(), func(key common.Address) bool { return anyHas(word, key.Hex()) }))
	})
}

// share only ranks limits, so a float will do.
func share(used store.Total, limit decimal.Decimal) float64 {
	if !limit.IsPositive() {
		return 1
	}
	return min(1, used.Committed().InexactFloat64()/limit.InexactFloat64())
}

func (b *board) shares(task *money.Task) []float64 {
	shares := []float64{share(b.tx.Totals.Get(money.TaskScope(task.ID)), b.ownLimit(task))}
	for _, address := range task.Keys() {
		shares = append(shares, share(b.tx.Totals.Get(money.KeyScope(address)), decimal.NewFromBigInt(b.tx.Keys.Get(address).CapMinor, 0)))
	}
	for _, budget := range b.budgets(task) {
		shares = append(shares, share(b.use(budget), budget.Limit))
	}
	slices.Sort(shares)
	slices.Reverse(shares)
	return shares
}

func (b *board) ownLimit(task *money.Task) decimal.Decimal {
	return decimal.Min(task.Budget, b.policy.LimitsFor(task.Spender()).MaxPerTask)
}

// budgets leaves out those of payees, as the task can pay others when they are full.
func (b *board) budgets(task *money.Task) []policy.Budget {
	budgets := b.policy.Budgets(task.Spender(), "", common.Address{})
	for _, purse := range b.e.config.PurseNames() {
		if b.policy.MayUse(task.Spender(), purse) {
			budgets = append(budgets, b.policy.BudgetsOf(policy.Scope{Kind: policy.ScopePurse, Name: purse})...)
		}
	}
	return slices.DeleteFunc(budgets, func(budget policy.Budget) bool { return b.Shares(budget.Scope.String()) })
}

func (b *board) use(budget policy.Budget) store.Total {
	id := budgetID{budget.Scope, budget.Window}
	if _, known := b.used[id]; !known {
		b.used[id] = b.tx.Used(b.policy, budget)
	}
	return b.used[id]
}

func (b *board) standing(task *money.Task) TaskStanding {
	s := TaskStanding{
		Task: b.task(b.e.taskOf(b.tx, task, nil)), Revoking: b.revoking[task.ID] || task.Closed() && b.tx.Keys.TaskAwaits(task.ID),
		Own: limitOf(policy.Scope{Kind: policy.ScopeTask}, policy.RuleMaxPerTask, b.ownLimit(task), b.tx.Totals.Get(money.TaskScope(task.ID))),
	}
	if budgets := b.budgets(task); len(budgets) > 0 {
		nearest := slices.MaxFunc(budgets, func(x, y policy.Budget) int { return cmp.Compare(share(b.use(x), x.Limit), share(b.use(y), y.Limit)) })
		s.Nearest = limitOf(nearest.Scope, nearest.Rule(), nearest.Limit, b.use(nearest))
	}
	for _, address := range task.Keys() {
		key := b.tx.Keys.Get(address)
		s.Keys = append(s.Keys, KeyStanding{taskKeyOf(b.tx, key), keyState(key, b.tx.Now())})
	}
	return s
}

func keyState(key *money.Key, now time.Time) string {
	switch {
	case key.Change == money.RevocationWanted || key.Change == money.RevocationSent:
		return "revoking"
	case key.Stopped != "" && !key.Granted():
		return "discarded"
	case !now.Before(key.ExpiresAt):
		return "expired"
	case key.Stopped != "":
		return "revoked"
	case key.Granted():
		return "live"
	}
	return "unused"
}
