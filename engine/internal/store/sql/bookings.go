package sql

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// bookingsPage is how many rows of a table a report holds in memory.
const bookingsPage = 500

// dimensions has the SQL that selects each dimension from a payment or a refund, and from a fee. Each table goes by the name b.
var dimensions = map[store.Dimension]struct{ ofPayment, ofFee string }{
	store.ByTask:     {"b.task_id", "b.task_id"},
	store.ByAgent:    {"b.agent", "coalesce((SELECT agent FROM tasks WHERE id = b.task_id), '')"},
	store.ByUser:     {"b.user_name", "coalesce((SELECT user_name FROM tasks WHERE id = b.task_id), '')"},
	store.ByPayee:    {"b.payee", "b.payee"},
	store.ByResource: {"b.resource", "''"},
	store.ByTeam:     {"b.team", "coalesce((SELECT team FROM tasks WHERE id = b.task_id), '')"},
	store.ByPurse:    {purseName, purseName},
}

const purseName = "coalesce((SELECT name FROM purses WHERE id = b.purse), '')"

// selected returns the conditions of s for payments and refunds, and for fees. The first argument is s.From.
func selected(s store.Selection) (ofPayment, ofFee string, args []any) {
	const period = "booked_at > 0 AND booked_at >= $1 AND booked_at < $2"
	ofPayment, ofFee, args = period, period, []any{s.From, s.Until}
	narrow := func(d store.Dimension, to string) {
		if to != "" {
			args = append(args, store.Storable(to))
			// Appending nothing keeps the planners on the index of times, which gives the order.
			ofPayment += fmt.Sprintf(" AND %s || '' = $%d", dimensions[d].ofPayment, len(args))
			ofFee += fmt.Sprintf(" AND %s = $%d", dimensions[d].ofFee, len(args))
		}
	}
	narrow(store.ByTeam, s.Team)
	narrow(store.ByPurse, s.Purse)
	return ofPayment, ofFee, args
}

// Costs has the database do the sorting, on disk if need be.
func (t reports) Costs(by []store.Dimension, s store.Selection) iter.Seq[*store.Cost] {
	var ofPayment, ofFee, order strings.Builder
	for i, d := range by {
		fmt.Fprintf(&ofPayment, "%s, ", dimensions[d].ofPayment)
		fmt.Fprintf(&ofFee, "%s, ", dimensions[d].ofFee)
		fmt.Fprintf(&order, "%d, ", i+1)
	}
	payments, fees, args := selected(s)
	query := fmt.Sprintf(`SELECT %[1]sbooked_at, purse, state, paid_minor, paid_value, '', '', '0' FROM proposals b WHERE %[2]s
		UNION ALL SELECT %[1]sbooked_at, purse, '%[3]s', amount_minor, value, '', '', '0' FROM refunds b WHERE %[2]s
		UNION ALL SELECT %[4]sbooked_at, purse, '', '', '0', gas_wei, l1_fee_wei, price FROM fees b WHERE %[5]s ORDER BY %[6]s%[7]d`,
		&ofPayment, payments, store.Refunded, &ofFee, fees, &order, len(by)+1)

	return func(yield func(*store.Cost) bool) {
		for rows := range t.tx.rows(query, args...) {
			c := &store.Cost{Keys: make([]string, len(by))}
			var fields []any
			for i := range by {
				fields = append(fields, &c.Keys[i])
			}
			must(rows.Scan(append(fields, instant{&c.BookedAt}, (*int64)(&c.Purse), (*string)(&c.State),
				integer(&c.PaidMinor), &c.PaidValue, integer(&c.GasWei), integer(&c.L1FeeWei), &c.GasPrice)...))
			if !yield(c) {
				return
			}
		}
	}
}

func (t reports) Payments(s store.Selection) iter.Seq[*money.Payment] {
	condition, _, args := selected(s)
	return inPages(t.tx, paymentRows, condition, args, "id", func(p *money.Payment) (time.Time, []any) { return p.BookedAt, []any{p.ID} })
}

func (t reports) LooseFees(s store.Selection) iter.Seq[*store.Fee] {
	_, condition, args := selected(s)
	// Unlike NOT EXISTS, this is always one lookup by id, and never a join that reads every payment for each page.
	condition += " AND NOT coalesce((SELECT p.tx_hash = b.tx_hash AND p.booked_at > 0 FROM proposals p WHERE p.id = b.subject_id), FALSE)"
	return inPages(t.tx, feeRows, condition, args, "tx_hash, position", func(f *store.Fee) (time.Time, []any) {
		return f.BookedAt, []any{hash(new(f.TxHash)), f.Position}
	})
}

func (t reports) Refunds(s store.Selection) iter.Seq[*store.Refund] {
	condition, _, args := selected(s)
	return inPages(t.tx, refundRows, condition, args, "id", func(r *store.Refund) (time.Time, []any) { return r.BookedAt, []any{r.ID} })
}

// inPages streams rows in order of booked_at and then of the columns in key. No query is open while it yields.
func inPages[T any](tx *txn, t table[T], condition string, args []any, key string, place func(*T) (time.Time, []any)) iter.Seq[*T] {
	order := " ORDER BY booked_at, " + key
	return func(yield func(*T) bool) {
		for page := t.first(tx, bookingsPage, "b WHERE "+condition+order, slices.Clone(args)...); len(page) > 0; {
			at, last := place(page[len(page)-1])
			for _, row := range page {
				if !yield(row) {
					return
				}
			}
			if len(page) < bookingsPage {
				return
			}
			after := fmt.Sprintf(" AND (booked_at > $1 OR (%s) > %s)", key, places(len(args)+1, len(last)))
			page = t.first(tx, bookingsPage, "b WHERE "+condition+after+order, slices.Concat([]any{at}, args[1:], last)...)
		}
	}
}

// paidBy selects a purse's paid payments by the index proposals_by_block.
const paidBy = "WHERE block > 0 AND purse = $1 AND state || '' = 'paid'"

func (t reports) PaidTo(purse money.PurseID, payee common.Address, after, through uint64) iter.Seq[*money.Payment] {
	return paymentRows.each(t.tx, paidBy+" AND payee = $2 AND block > $3 AND block <= $4 ORDER BY block, seq", purse, address(&payee), after, through)
}

func (t reports) Payees(purse money.PurseID) (payees []common.Address) {
	for rows := range t.tx.rows("SELECT DISTINCT payee FROM proposals "+paidBy+" ORDER BY payee", purse) {
		var payee common.Address
		must(rows.Scan(address(&payee)))
		payees = append(payees, payee)
	}
	return payees
}
