package reporting

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/plaintext"
)

type column[Row any] struct {
	name string
	cell func(Row) string
}

// text is a column that a spreadsheet must not run. Only the engine's own numbers go without that, so that a negative one stays a number.
func text[Row any](name string, cell func(Row) string) column[Row] {
	return column[Row]{name, func(r Row) string { return plaintext.Cell(cell(r)) }}
}

type (
	payment = engine.PaymentRow
	total   = engine.ReportRow
)

var paymentColumns = []column[payment]{
	text("kind", func(r payment) string { return string(r.Kind) }),
	text("id", func(r payment) string { return r.ID }),
	text("time", func(r payment) string { return r.Time.Format(time.RFC3339) }),
	text("purse", func(r payment) string { return r.Purse }),
	{"chainId", func(r payment) string { return fmt.Sprint(r.ChainID) }},
	text("team", func(r payment) string { return r.Team }),
	text("user", func(r payment) string { return r.User }),
	text("agent", func(r payment) string { return r.Agent }),
	text("taskId", func(r payment) string { return r.TaskID }),
	text("payee", func(r payment) string { return r.Payee }),
	text("payeeName", func(r payment) string { return r.PayeeName }),
	text("reference", func(r payment) string { return r.Reference }),
	text("resource", func(r payment) string { return r.Resource }),
	{"amount", func(r payment) string { return r.Amount }},
	text("token", func(r payment) string { return r.Token }),
	{"amountMinor", func(r payment) string { return r.AmountMinor }},
	{"value", func(r payment) string { return r.Value }},
	text("currency", func(r payment) string { return r.Currency }),
	text("txHash", func(r payment) string { return r.TxHash }),
	{"block", func(r payment) string { return fmt.Sprint(r.Block) }},
	text("approvers", func(r payment) string { return strings.Join(r.Approvers, ", ") }),
	{"gas", func(r payment) string { return r.Gas }},
	{"gasValue", func(r payment) string { return r.GasValue }},
	{"gasWei", func(r payment) string { return r.GasWei }},
	{"l1FeeWei", func(r payment) string { return r.L1FeeWei }},
	{"prepaidGas", func(r payment) string { return r.PrepaidGas }},
	{"prepaidGasValue", func(r payment) string { return r.PrepaidGasValue }},
	text("purpose", func(r payment) string { return r.Purpose }),
	text("paymentId", func(r payment) string { return r.PaymentID }),
}

// totalColumns follow those of the groupings. Scripts count columns, so more go only at the end.
var totalColumns = []column[total]{
	{"payments", func(r total) string { return fmt.Sprint(r.Payments) }},
	{"amountMinor", func(r total) string { return r.AmountMinor }},
	{"value", func(r total) string { return r.Value }},
	text("currency", func(r total) string { return r.Currency }),
	{"foreignPayments", func(r total) string { return fmt.Sprint(r.ForeignPayments) }},
	{"foreignMinor", func(r total) string { return r.ForeignMinor }},
	{"foreignValue", func(r total) string { return r.ForeignValue }},
	{"gasWei", func(r total) string { return r.GasWei }},
	{"l1FeeWei", func(r total) string { return r.L1FeeWei }},
	{"amount", func(r total) string { return only(r.Tokens).Amount }},
	text("token", func(r total) string { return only(r.Tokens).Symbol }),
	{"gas", func(r total) string { return only(r.Chains).Gas }},
	{"gasValue", func(r total) string { return r.GasValue }},
	{"refunds", func(r total) string { return fmt.Sprint(r.Refunds) }},
	{"refundAmount", func(r total) string { return only(r.Tokens).Refund }},
	{"refundMinor", func(r total) string { return r.RefundMinor }},
	{"refundValue", func(r total) string { return r.RefundValue }},
}

// only returns the zero sum unless there is exactly one.
func only[Sum any](sums []Sum) (sum Sum) {
	if len(sums) == 1 {
		return sums[0]
	}
	return sum
}

// ByPayment reports whether q asks for the report by payment, rightly or not.
func ByPayment(q engine.ReportQuery) bool { return slices.Contains(q.By, engine.ByPayment) }

// Books is an engine.Books, or an engine.Access.
type Books interface {
	Report(context.Context, engine.ReportQuery, func(engine.ReportRow) error) (engine.ReportRow, error)
	ReportPayments(context.Context, engine.ReportQuery, func(engine.PaymentRow) error) (engine.ReportRow, error)
}

// WriteCSV streams the report that q asks for. If q is invalid, it writes nothing.
func WriteCSV(ctx context.Context, w io.Writer, books Books, q engine.ReportQuery) error {
	if ByPayment(q) {
		return writeCSV(ctx, w, q, books.ReportPayments, paymentColumns)
	}
	var columns []column[total]
	for _, by := range q.By {
		columns = append(columns, text(string(by), func(r total) string { return r.Group[by] }))
	}
	return writeCSV(ctx, w, q, books.Report, append(columns, totalColumns...))
}

// Report is Books.Report or Books.ReportPayments.
type Report[Row any] func(context.Context, engine.ReportQuery, func(Row) error) (engine.ReportRow, error)

func writeCSV[Row any](ctx context.Context, out io.Writer, q engine.ReportQuery, report Report[Row], columns []column[Row]) error {
	w, cells := csv.NewWriter(out), make([]string, len(columns))
	for i, c := range columns {
		cells[i] = c.name
	}
	// The heading waits in w's buffer.
	if err := w.Write(cells); err != nil {
		return err
	}
	_, err := report(ctx, q, func(row Row) error {
		for i, c := range columns {
			cells[i] = c.cell(row)
		}
		return w.Write(cells)
	})
	if err != nil {
		return err
	}
	w.Flush()
	return w.Error()
}
