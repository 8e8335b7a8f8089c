package sql

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"iter"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// txn is one transaction. A failure unwinds to pool.transact, as a panic with an abort.
type txn struct {
	store.Tx
	ctx      context.Context
	session  *session
	dialect  *dialect
	readOnly bool
	// The head and the totals change in most writes, so they are stored once, at the end.
	head    *head
	changed []*total
	// The payments that one write books share their tallies, so those are also stored once. lastTally has each scope's latest.
	tallies   []*tally
	lastTally map[money.Scope]*tally
	memory
	// unwritten is the payment that was put last. Most are put twice in a row, so it is written only when it must be.
	unwritten      *money.Payment
	unwrittenIsNew bool
}

func newTxn(ctx context.Context, s *session, d *dialect, readOnly bool) *txn {
	tx := &txn{ctx: ctx, session: s, dialect: d, readOnly: readOnly}
	tx.Tx = store.Tx{
		Head:   func() *store.Head { return &tx.theHead().Head },
		Purses: purses{tx}, Tasks: tasks{tx}, Keys: keys{tx}, Payments: payments{tx}, Totals: totals{tx}, Books: books{tx}, Rolls: rolls{tx}, Slots: slots{tx},
		Transactions: transactions{tx}, Evidence: evidence{tx}, Refunds: refunds{tx}, Reports: reports{tx}, Log: log{tx},
		Marks: marks{tx}, Tokens: tokens{tx}, Subscribers: subscribers{tx}, PayeeRequests: payeeRequests{tx},
	}
	return tx
}

type abort struct{ cause error }

func must(err error) {
	if err != nil {
		panic(abort{err})
	}
}

func (tx *txn) mustWrite() {
	if tx.readOnly {
		must(store.ErrReadOnly)
	}
}

// flush writes all that was put off.
func (tx *txn) flush() {
	tx.writePayment()
	tx.writeTotals()
	tx.writeTallies()
	tx.revision = rand.Int64()
	tx.head.revision = tx.revision
	headRows.put(tx, tx.head)
}

func (tx *txn) exec(query string, args ...any) {
	tx.mustWrite()
	tx.before(query)
	must(tx.session.exec(tx.ctx, query, plain(args)...))
}

// before makes sure that a statement finds the payments and the tallies as they were put.
func (tx *txn) before(query string) {
	if tx.unwritten != nil && strings.Contains(query, "proposals") {
		tx.writePayment()
	}
	if len(tx.tallies) > 0 && strings.Contains(query, "tallies") {
		tx.writeTallies()
	}
}

// rows yields the cursor at each row of a query. No other query may run meanwhile.
func (tx *txn) rows(query string, args ...any) iter.Seq[*sql.Rows] {
	return func(yield func(*sql.Rows) bool) {
		tx.before(query)
		rows, err := tx.session.query(tx.ctx, query, plain(args)...)
		must(err)
		defer rows.Close()
		for rows.Next() {
			must(tx.ctx.Err())
			if !yield(rows) {
				return
			}
		}
		must(rows.Err())
	}
}

// count returns the number that a query selects, or zero if it selects no row.
func (tx *txn) count(query string, args ...any) int64 {
	var n int64
	for rows := range tx.rows(query, args...) {
		must(rows.Scan(&n))
	}
	return n
}

func (tx *txn) exists(query string, args ...any) bool {
	for range tx.rows(query+" LIMIT 1", args...) {
		return true
	}
	return false
}

// plain reduces arguments to the basic types that both drivers store alike.
func plain(args []any) []any {
	for i, arg := range args {
		if t, ok := arg.(time.Time); ok {
			arg = instant{&t}
		}
		value, err := driver.DefaultParameterConverter.ConvertValue(arg)
		must(err)
		args[i] = value
	}
	return args
}
