package ledger

import (
	"sort"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// Scope names something that is added up.
type Scope string

const (
	// AccountScope adds up the value of every payment.
	AccountScope Scope = "account"
	// CallsScope counts reservations.
	CallsScope Scope = "calls"
	// QueueScope adds up, in minor units, the payments that the module has yet to be asked for.
	QueueScope Scope = "queue"
)

// AgentScope adds up the value of one agent's payments.
func AgentScope(agent string) Scope { return Scope("agent:" + agent) }

// TaskScope adds up the value of one task's payments.
func TaskScope(id string) Scope { return Scope("task:" + id) }

// PayeeScope adds up the value of the payments to one payee.
func PayeeScope(payee common.Address) Scope { return Scope("payee:" + common.Bytes2Hex(payee[:])) }

// KeyScope adds up, in minor units, what has been taken from one key's cap.
func KeyScope(key common.Address) Scope { return Scope("key:" + common.Bytes2Hex(key[:])) }

// Total is the running sum of a scope.
type Total struct {
	scope            Scope
	Reserved, Booked decimal.Decimal
	LastReservedAt   time.Time
	changed          bool
}

// Committed is what is reserved or booked.
func (t Total) Committed() decimal.Decimal { return t.Reserved.Add(t.Booked) }

var totals = newTable("totals", 1, func(t *Total) []column {
	return []column{
		{"scope", (*string)(&t.scope)}, {"reserved", &t.Reserved}, {"booked", &t.Booked},
		{"last_reserved_at", instant{&t.LastReservedAt}},
	}
})

type tally struct {
	scope  Scope
	at     time.Time
	booked decimal.Decimal
}

var tallies = newTable("tallies", 2, func(t *tally) []column {
	return []column{{"scope", (*string)(&t.scope)}, {"at", instant{&t.at}}, {"booked", &t.booked}}
})

// Total returns a scope's running sum.
func (tx *Tx) Total(scope Scope) Total { return *tx.total(scope) }

// BookedSince is what was booked in AccountScope, CallsScope or an AgentScope strictly after since.
func (tx *Tx) BookedSince(scope Scope, since time.Time) decimal.Decimal {
	return tx.total(scope).Booked.Sub(tx.spanAt(scope, since).booked)
}

// Rolling is what counts against a limit over the window that ends at now:
// every open reservation, whatever its age, and what was booked in the window.
func (tx *Tx) Rolling(scope Scope, window time.Duration, now time.Time) decimal.Decimal {
	return tx.total(scope).Reserved.Add(tx.BookedSince(scope, now.Add(-window)))
}

// WaitFor is how long it takes, to the second, until excess has left a rolling window.
// If open reservations are in the way, it is the whole window: they count for that long once booked.
func (tx *Tx) WaitFor(scope Scope, window time.Duration, now time.Time, excess decimal.Decimal) time.Duration {
	start := now.Add(-window)
	wanted := tx.spanAt(scope, start).booked.Add(excess)
	if tx.total(scope).Booked.LessThan(wanted) {
		return window
	}
	// The oldest few bookings are usually enough.
	for t := range tallies.each(tx, "WHERE scope = $1 AND at > $2 ORDER BY at LIMIT 16", scope, start) {
		if t.booked.GreaterThanOrEqual(wanted) {
			return min((t.at.Sub(start) + time.Second - 1).Truncate(time.Second), window)
		}
	}
	seconds := sort.Search(int(window/time.Second), func(s int) bool {
		return tx.tallyAt(scope, start.Add(time.Duration(s)*time.Second)).booked.GreaterThanOrEqual(wanted)
	})
	return time.Duration(seconds) * time.Second
}

// tallyAt returns the last tally up to a time, or the zero one.
func (tx *Tx) tallyAt(scope Scope, at time.Time) tally {
	if t := tallies.one(tx, "WHERE scope = $1 AND at <= $2 ORDER BY at DESC LIMIT 1", scope, at); t != nil {
		return *t
	}
	return tally{}
}

func (tx *Tx) spanAt(scope Scope, at time.Time) span {
	if s, known := tx.spans[scope]; known && s.covers(at) {
		return s
	}
	last := tx.tallyAt(scope, at)
	s := span{from: last.at, booked: last.booked}
	if next := tallies.one(tx, "WHERE scope = $1 AND at > $2 ORDER BY at LIMIT 1", scope, at); next != nil {
		s.until = next.at
	}
	remember(&tx.spans, scope, s)
	return s
}

func (tx *Tx) total(scope Scope) *Total {
	total := tx.totals[scope]
	if total == nil {
		if total = totals.one(tx, "WHERE scope = $1", scope); total == nil {
			total = &Total{scope: scope}
		}
		remember(&tx.totals, scope, total)
	}
	return total
}

func (tx *Tx) add(scope Scope, reserved, booked decimal.Decimal) *Total {
	total := tx.total(scope)
	if !total.changed {
		tx.changed = append(tx.changed, total)
	}
	total.Reserved, total.Booked, total.changed = total.Reserved.Add(reserved), total.Booked.Add(booked), true
	return total
}

// bookAt adds amount, which is negative to undo a booking, to a scope that has rolling windows.
// There are later tallies to correct only after a reorg or a restore.
func (tx *Tx) bookAt(scope Scope, at time.Time, amount decimal.Decimal) {
	total := tx.add(scope, decimal.Zero, amount)
	if s := tx.spans[scope]; s.until.IsZero() || at.Before(s.until) {
		delete(tx.spans, scope)
	}
	if at.Equal(tx.Head().clock) {
		tallies.put(tx, &tally{scope, at, total.Booked})
		return
	}
	tallies.put(tx, &tally{scope, at, tx.tallyAt(scope, at).booked.Add(amount)})
	for _, later := range tallies.all(tx, "WHERE scope = $1 AND at > $2", scope, at) {
		later.booked = later.booked.Add(amount)
		tallies.put(tx, later)
	}
}
