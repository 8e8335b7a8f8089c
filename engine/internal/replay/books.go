package replay

import (
	"maps"
	"math"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

var one = decimal.NewFromInt(1)

// books are the budgets as they would have been. They hold a sum for each budget in
// use, the live tasks, and a few bytes for each payment of the last day.
type books struct {
	policy *policy.Policy
	tx     *ledger.Tx
	// opened is when these books take over from the ledger's tallies.
	opened time.Time
	// seq is the entry that is being read.
	seq                  int64
	now                  time.Time
	monthStart, monthEnd time.Time

	places    map[sumKey]int
	sums      []sum
	day, hour window
	payees    map[common.Address]*payee
	tasks     map[string]*task
	// sweepAt is how many tasks there may be before those that have ended are dropped.
	sweepAt int
}

type sumKey struct {
	policy.Scope
	policy.Window
}

type sum struct {
	store.Total
	// month is the start of the month that Booked is of, in a monthly budget.
	month time.Time
}

type payee struct {
	// unlisted is the part of booked that the allowance for unlisted payees paid.
	booked, unlisted decimal.Decimal
	lastReservedAt   time.Time
}

// known is the ledger's rule for when a payee is no longer new.
func (p *payee) known(asUnlisted bool) bool {
	return p.booked.GreaterThan(p.unlisted) || asUnlisted && p.booked.IsPositive()
}

type task struct {
	spender      policy.Spender
	budget, used decimal.Decimal
	// end is when it could propose no more.
	end time.Time
}

func newBooks(p *policy.Policy, opened time.Time) *books {
	return &books{policy: p, opened: opened, places: map[sumKey]int{}, payees: map[common.Address]*payee{}, tasks: map[string]*task{}}
}

// advance moves the windows on.
func (b *books) advance(now time.Time) {
	if b.now = now; now.Before(b.monthStart) || !now.Before(b.monthEnd) {
		b.monthStart, b.monthEnd = b.policy.Month(now)
	}
	leave := func(place int, value decimal.Decimal) { b.sums[place].Booked = b.sums[place].Booked.Sub(value) }
	b.day.expire(now.Add(-ledger.Day), leave)
	b.hour.expire(now.Add(-time.Hour), leave)
}

// place returns where a budget's sum is, and opens its month if that has turned.
func (b *books) place(budget policy.Budget) int {
	key := sumKey{budget.Scope, budget.Window}
	i, known := b.places[key]
	if !known {
		i = len(b.sums)
		b.places[key], b.sums = i, append(b.sums, sum{})
	}
	if s := &b.sums[i]; budget.Window == policy.WindowMonth && !s.month.Equal(b.monthStart) {
		if s.month, s.Booked = b.monthStart, decimal.Zero; !b.monthStart.After(b.opened) {
			scope, start := money.ScopeOf(budget.Scope, budget.Window), ledger.WindowStart(b.policy, budget.Window, b.now)
			s.Booked = b.tx.Totals.TallyAt(scope, b.opened).Booked.Sub(b.tx.Totals.TallyAt(scope, start).Booked)
		}
	}
	return i
}

// Used makes the books a policy.Meter.
func (b *books) Used(budget policy.Budget) decimal.Decimal {
	if _, known := b.places[sumKey{budget.Scope, budget.Window}]; !known && budget.Window != policy.WindowMonth {
		// Asking keeps nothing, since each unlisted address that an agent makes up has a budget.
		return decimal.Zero
	}
	i := b.place(budget)
	return b.sums[i].Committed()
}

// covering returns the places of c's budgets by window.
func (b *books) covering(c charge) (day, month, hour []int) {
	budgets := b.policy.Budgets(c.task.spender, c.purse, c.payee)
	if c.payee != (common.Address{}) && !b.policy.Lists(c.payee) {
		budgets = append(budgets, b.policy.UnlistedBudgets(c.task.spender, c.payee)...)
	}
	for _, budget := range budgets {
		switch i := b.place(budget); budget.Window {
		case policy.WindowHour:
			hour = append(hour, i)
		case policy.WindowMonth:
			month = append(month, i)
		default:
			day = append(day, i)
		}
	}
	return day, month, hour
}

// reserve takes c's value from its budgets, and counts it as a call.
func (b *books) reserve(c charge) {
	b.addReserved(c, c.value)
	_, _, hour := b.covering(c)
	b.addBooked(hour, one)
	b.hour.add(booking{b.now, one, hour})
	paid := b.payee(c.payee)
	paid.lastReservedAt, b.payees[c.payee] = b.now, paid
}

func (b *books) addReserved(c charge, value decimal.Decimal) {
	day, month, _ := b.covering(c)
	for _, i := range append(day, month...) {
		b.sums[i].Reserved = b.sums[i].Reserved.Add(value)
	}
	c.task.used = c.task.used.Add(value)
}

// book enters a value as of a time, which for a spend found in the logs can be long ago.
func (b *books) book(c charge, value decimal.Decimal, at time.Time) {
	if !at.After(b.opened) {
		return // The tallies have it.
	}
	b.advance(money.Later(b.now, at))
	day, month, _ := b.covering(c)
	b.addBooked(day, value)
	if b.day.add(booking{at, value, day}); !at.Before(b.monthStart) {
		b.addBooked(month, value)
	}
	c.task.used = c.task.used.Add(value)
	paid := b.payee(c.payee)
	if paid.booked, b.payees[c.payee] = paid.booked.Add(value), paid; c.unlisted {
		paid.unlisted = paid.unlisted.Add(value)
	}
}

func (b *books) addBooked(places []int, value decimal.Decimal) {
	for _, i := range places {
		b.sums[i].Booked = b.sums[i].Booked.Add(value)
	}
}

// payee does not keep what it returns, since agents can propose any number of addresses.
func (b *books) payee(address common.Address) *payee {
	if known := b.payees[address]; known != nil {
		return known
	}
	p := &payee{booked: b.tx.Totals.TallyAt(money.PayeeScope(address), b.opened).Booked}
	if p.booked.IsPositive() {
		p.unlisted = b.tx.Totals.TallyAt(money.UnlistedOf(money.AccountScope, address), b.opened).Booked
	}
	return p
}

// task returns one that belongs to nobody if the id names none.
func (b *books) task(id string) *task {
	if known := b.tasks[id]; known != nil {
		return known
	}
	row := b.tx.Tasks.Get(id)
	if row == nil {
		return &task{}
	}
	if len(b.tasks) >= b.sweepAt {
		maps.DeleteFunc(b.tasks, func(_ string, t *task) bool { return t.end.Add(money.MaxClockSkew).Before(b.now) })
		b.sweepAt = 2*len(b.tasks) + page
	}
	t := &task{spender: row.Spender(), budget: b.budgetOf(row), end: row.ClosedAt}
	if !row.Closed() {
		t.end = b.tx.TaskEnd(row)
	}
	if !row.OpenedAt.After(b.opened) {
		t.used = b.bookedBefore(id)
	}
	b.tasks[id] = t
	return t
}

// eventBudgetRaised is the kind of entry whose value is a task's budget from then on.
const eventBudgetRaised store.Kind = "budgetRaised"

// budgetOf is the budget that a task had at the entry being read, since it may have been raised later.
func (b *books) budgetOf(row *money.Task) decimal.Decimal {
	budget := row.Budget
	for _, e := range b.tx.Log.About(row.ID, page) {
		if e.Seq < b.seq && (e.Kind == ledger.EventTaskOpened || e.Kind == eventBudgetRaised) {
			budget = valueOf(e, budget)
		}
	}
	return budget
}

func valueOf(e *store.Entry, otherwise decimal.Decimal) decimal.Decimal {
	record, _ := ledger.RecordOf(e) // One that cannot be read has no value.
	if value, err := decimal.NewFromString(record.Value); err == nil {
		return value
	}
	return otherwise
}

// bookedBefore adds up what a task had paid when the books opened. Tasks have no tallies.
func (b *books) bookedBefore(taskID string) (total decimal.Decimal) {
	search := store.Search{
		States: []money.State{money.Paid, money.Foreign}, TaskID: taskID, Before: math.MaxInt64, Effort: page + 1, Limit: page,
		Match: func(p *money.Payment) bool { return !p.BookedAt.After(b.opened) },
	}
	for search.Before != 0 {
		var found []*money.Payment
		found, search.Before = b.tx.Reports.Search(search)
		for _, p := range found {
			total = total.Add(p.PaidValue)
		}
	}
	return total
}
