// Package replay judges past proposals under another policy. It reads the audit log in order, keeps
// budgets of its own as they would have been, and writes nothing.
package replay

import (
	"context"
	"fmt"
	"math/big"
	"sort"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

const (
	page = 500
	// reorgDepth is how many settled payments are remembered at least, in case a reorg reopens them.
	reorgDepth = 10_000
)

// Request says what to replay.
type Request struct {
	// Policy is to be tried. Current is the one in force, or nil.
	Policy, Current *policy.Policy
	// From is inclusive. Until is exclusive, or zero for the end of the log.
	From, Until time.Time
	Progress    func(replayed int64)
}

// Change is a proposal that the policy decides otherwise.
type Change struct {
	// Payment is the proposal as it stands today.
	*money.Payment
	// WasHeld is set if it is the decision to hold it that differs.
	WasHeld bool
	// Now is Approved for a proposal that would pass. Otherwise Objections say why not.
	Now        money.State
	Objections []policy.Objection
}

// Summary counts the proposals in the span.
type Summary struct {
	Replayed, Changed int64
	// Unpriced counts the purchases that were refused for their origin before they had a price, and that the policy would ask about.
	Unpriced int64
}

// proposal is one that the log has more to say about.
type proposal struct {
	charge
	// judged is unset for one from before the span, which counts as it happened.
	judged bool
	// detached is set once the replay has decided its fate, so that its real one counts for nothing.
	detached bool
	reserved bool
	// heldAt is set while it waits for a person, and bookedAt once paid has been booked.
	heldAt, bookedAt time.Time
	paid             decimal.Decimal
}

type run struct {
	Request
	*books
	summary Summary
	changes []Change
	open    map[string]*proposal
	// settled holds the latest payments that ended, in two generations.
	settled [2]map[string]*proposal
	// heir is a hold whose approval the very next screening uses, under an id of its own.
	heir *proposal
}

// Run calls each for every change, in the order in which they were decided.
func Run(ctx context.Context, l *ledger.Ledger, q Request, each func(Change) error) (Summary, error) {
	// The windows and cooldowns that are open at From are filled from the log before it. What is older comes from the ledger's tallies.
	opened := q.From.Add(-max(ledger.Day, q.Policy.CooldownPerPayee) - time.Microsecond)
	r := &run{Request: q, books: newBooks(q.Policy, opened), open: map[string]*proposal{}, settled: [2]map[string]*proposal{{}, {}}}
	var after, lastBefore, last int64
	err := l.View(ctx, func(tx *ledger.Tx) error {
		after, lastBefore, last = lastUpTo(tx, opened), lastUpTo(tx, q.From.Add(-time.Nanosecond)), tx.Log.LastSeq()
		if !q.Until.IsZero() {
			last = lastUpTo(tx, q.Until.Add(-time.Nanosecond))
		}
		return nil
	})
	for err == nil && after < last {
		// Each page has a snapshot of its own, so that a slow reader of the changes holds up no database.
		err = l.View(ctx, func(tx *ledger.Tx) error {
			r.tx = tx
			entries := tx.Log.Between(after, last, page)
			after = last
			for _, e := range entries {
				if err := r.enter(e, e.Seq > lastBefore); err != nil {
					return fmt.Errorf("audit entry %d: %w", e.Seq, err)
				}
				after = e.Seq
			}
			return nil
		})
		for i := 0; i < len(r.changes) && err == nil; i++ {
			err = each(r.changes[i])
		}
		r.changes = r.changes[:0]
		q.Progress(r.summary.Replayed)
	}
	return r.summary, err
}

// lastUpTo returns the number of the last entry that was made at or before t.
func lastUpTo(tx *ledger.Tx, t time.Time) int64 {
	last := tx.Log.LastSeq()
	return int64(sort.Search(int(last), func(n int) bool {
		next := tx.Log.Between(int64(n), last, 1)
		return len(next) == 0 || next[0].At.After(t)
	}))
}

// enter follows one entry. Dry runs, repeats and deferred approvals changed nothing, and are passed over.
func (r *run) enter(e *store.Entry, inSpan bool) error {
	state := money.State(e.Kind)
	r.seq = e.Seq
	switch state {
	case money.Denied, money.Clarify, money.Held, money.Approved, money.Queued, money.Paid, money.Failed, money.Foreign:
	default:
		if e.Kind == ledger.EventReorg {
			r.reopen(e.Subject)
		} else if t := r.tasks[e.Subject]; t != nil && e.Kind == eventBudgetRaised {
			t.budget = valueOf(e, t.budget)
		}
		return nil
	}
	record, err := ledger.RecordOf(e)
	if err != nil {
		return fmt.Errorf("it cannot be read, so run `purser audit verify`: %w", err)
	}
	switch {
	case len(record.Verdicts) > 0:
		return r.screened(e, &record, inSpan)
	case state == money.Denied:
		r.holdEnded(e.Subject, &record)
	case state == money.Failed:
		r.settle(e.Subject)
	default:
		r.paid(e, &record)
	}
	return nil
}

// settle ends a payment's reservation, and returns the payment if the replay knows it.
func (r *run) settle(id string) *proposal {
	p := r.open[id]
	if p == nil {
		return nil
	}
	if p.reserved {
		r.addReserved(p.charge, p.value.Neg())
	}
	if delete(r.open, id); len(r.settled[0]) >= reorgDepth {
		r.settled = [2]map[string]*proposal{{}, r.settled[0]}
	}
	r.settled[0][id] = p
	return p
}

func (r *run) paid(e *store.Entry, record *ledger.Record) {
	p := r.settle(e.Subject)
	switch {
	case p != nil && p.detached:
	case p != nil && p.reserved:
		p.bookedAt, p.paid = e.At, paidValue(p.value, record)
		r.book(p.charge, p.paid, p.bookedAt)
	default:
		// It was reserved long before the span, or never: a thief made it, or a restored backup had not seen it.
		row := r.tx.Payments.Get(e.Subject)
		if row == nil || !row.Booked() || r.settled[0][row.ID].isBooked() || r.settled[1][row.ID].isBooked() {
			return
		}
		p = &proposal{charge: charge{task: r.task(row.TaskID), purse: r.tx.PurseName(row.Purse)}, bookedAt: row.BookedAt, paid: row.PaidValue}
		if row.State != money.Foreign {
			p.payee, p.unlisted = row.Payee, row.Unlisted
		}
		r.open[row.ID] = p
		r.settle(row.ID)
		r.book(p.charge, p.paid, p.bookedAt)
	}
}

func (p *proposal) isBooked() bool { return p != nil && !p.bookedAt.IsZero() }

// paidValue is what a payment was booked for, which is less than its value if the seller charged less.
func paidValue(value decimal.Decimal, record *ledger.Record) decimal.Decimal {
	asked, _ := new(big.Int).SetString(record.AmountMinor, 10)
	paid, _ := new(big.Int).SetString(record.PaidMinor, 10)
	if asked == nil || paid == nil {
		return value
	}
	p := money.Payment{AmountMinor: asked, Value: value}
	p.SetPaid(&money.Receipt{}, &money.Spend{OutflowMinor: paid}, time.Time{})
	return p.PaidValue
}

// reopen undoes the end of a payment whose block left the chain.
func (r *run) reopen(id string) {
	for _, generation := range r.settled {
		p := generation[id]
		if p == nil {
			continue
		}
		if delete(generation, id); p.isBooked() {
			r.book(p.charge, p.paid.Neg(), p.bookedAt)
			p.bookedAt = time.Time{}
		}
		if p.reserved {
			r.addReserved(p.charge, p.value)
		}
		if p.reserved || p.detached {
			r.open[id] = p
		}
	}
}

// charge is whose budgets a payment counts against. payee is zero for a thief's.
type charge struct {
	task  *task
	purse string
	payee common.Address
	value decimal.Decimal
	// unlisted is set if it really was paid from the allowance for unlisted payees, and would be again.
	unlisted bool
}
