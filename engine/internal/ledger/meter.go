package ledger

import (
	"fmt"
	"iter"
	"math/big"
	"strings"
	"time"

	"github.com/shopspring/decimal"
)

// Dimension is something that charges can be sorted by, as the SQL that selects it from a payment and from a fee.
type Dimension struct{ ofPayment, ofFee string }

// The dimensions.
var (
	ByTask     = Dimension{"task_id", "f.task_id"}
	ByAgent    = Dimension{"agent", "coalesce((SELECT agent FROM tasks WHERE id = f.task_id), '')"}
	ByUser     = Dimension{"user_name", "coalesce((SELECT user_name FROM tasks WHERE id = f.task_id), '')"}
	ByPayee    = Dimension{"payee", "f.payee"}
	ByResource = Dimension{"resource", "''"}
)

// Charge is a booked payment or a booked fee.
type Charge struct {
	// Keys has a value for each dimension that was asked for.
	Keys     []string
	BookedAt time.Time
	// State is Paid or Foreign, and empty for a fee.
	State                       State
	PaidMinor, GasWei, L1FeeWei *big.Int
	PaidValue                   decimal.Decimal
}

// Charges streams what was booked from one time up to but not including another, sorted by the
// dimensions and then by time. The database does the sorting, on disk if need be.
func (tx *Tx) Charges(by []Dimension, from, until time.Time) iter.Seq[*Charge] {
	var ofPayment, ofFee, order strings.Builder
	for i, d := range by {
		fmt.Fprintf(&ofPayment, "%s, ", d.ofPayment)
		fmt.Fprintf(&ofFee, "%s, ", d.ofFee)
		fmt.Fprintf(&order, "%d, ", i+1)
	}
	const period = "booked_at > 0 AND booked_at >= $1 AND booked_at < $2"
	query := fmt.Sprintf(`SELECT %sbooked_at, state, paid_minor, paid_value, '', '' FROM proposals WHERE %s
		UNION ALL SELECT %sbooked_at, '', '', '0', gas_wei, l1_fee_wei FROM fees f WHERE %[2]s ORDER BY %[4]s%d`,
		&ofPayment, period, &ofFee, &order, len(by)+1)

	return func(yield func(*Charge) bool) {
		for rows := range tx.rows(query, from, until) {
			c := &Charge{Keys: make([]string, len(by))}
			var fields []any
			for i := range by {
				fields = append(fields, &c.Keys[i])
			}
			must(rows.Scan(append(fields,
				instant{&c.BookedAt}, (*string)(&c.State), integer(&c.PaidMinor), &c.PaidValue, integer(&c.GasWei), integer(&c.L1FeeWei))...))
			if !yield(c) {
				return
			}
		}
	}
}
