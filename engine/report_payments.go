package engine

import (
	"cmp"
	"context"
	"iter"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

// RowKind says what a PaymentRow records.
type RowKind string

// The kinds of row.
const (
	RowPayment RowKind = "payment"
	// RowForeign is what a session key spent without the engine.
	RowForeign RowKind = "foreign"
	// RowRefund came back from a payee. Its amounts and its value are negative.
	RowRefund RowKind = "refund"
	// RowGas is gas that paid for no booked payment, such as a revocation's. It has no ID, and its amounts are zero.
	RowGas RowKind = "gas"
)

// PaymentRow is one line of the report by payment.
type PaymentRow struct {
	Kind RowKind `json:"kind"`
	ID   string  `json:"id"`
	// Time is when it was booked, in the query's zone.
	Time    time.Time `json:"time"`
	Purse   string    `json:"purse"`
	ChainID uint64    `json:"chainId"`
	Team    string    `json:"team"`
	User    string    `json:"user"`
	Agent   string    `json:"agent"`
	TaskID  string    `json:"taskId"`
	Payee   string    `json:"payee"`
	// PayeeName is what the policy called the payee at the time. The first release did not record it.
	PayeeName string `json:"payeeName"`
	// Reference and Resource are the agent's own text, and untrusted.
	Reference string `json:"reference"`
	Resource  string `json:"resource"`
	// Amount is what left the account, in the token whose symbol is Token. Value is that in Currency.
	Amount      string   `json:"amount"`
	Token       string   `json:"token"`
	AmountMinor string   `json:"amountMinor"`
	Value       string   `json:"value"`
	Currency    string   `json:"currency"`
	TxHash      string   `json:"txHash"`
	Block       uint64   `json:"block"`
	Approvers   []string `json:"approvers"`
	GasShare
	// Purpose says what a RowGas was for: "payment" if that was not made, "mint", "revocation", "stock", "openBook" or "closeBook".
	Purpose string `json:"purpose"`
	// PaymentID is the payment that a RowGas or a RowRefund is for, if that is certain.
	PaymentID string `json:"paymentId"`
}

// ReportPayments hands emit each payment and refund, and all other gas, in order of time. It reads one
// snapshot in constant memory, and returns the total. q.By must be empty, or ByPayment alone.
func (b *Books) ReportPayments(ctx context.Context, q ReportQuery, emit func(PaymentRow) error) (ReportRow, error) {
	if len(q.By) > 0 && !slices.Equal(q.By, []Grouping{ByPayment}) {
		return ReportRow{}, errorf(ErrInvalid, "the report by payment goes with no other grouping")
	}
	return b.report(ctx, q, func(tx *ledger.Tx, selected store.Selection, total *meter) error {
		r := &paymentReport{tx: tx, total: total, shares: &gasShares{tx: tx, units: total.units}}
		rows := byTime(byTime(rowsOf(tx.Reports.Payments(selected), r.payment), rowsOf(tx.Reports.Refunds(selected), r.refund)),
			rowsOf(tx.Reports.LooseFees(selected), r.fee))
		for row := range rows {
			row.Time = row.Time.In(cmp.Or(q.Zone, time.UTC))
			if r.err != nil {
				break
			}
			if err := emit(row); err != nil {
				return err
			}
			q.Progress.tell(total.charges)
		}
		return r.err
	})
}

func rowsOf[T any](booked iter.Seq[T], row func(T) PaymentRow) iter.Seq[PaymentRow] {
	return func(yield func(PaymentRow) bool) {
		for b := range booked {
			if !yield(row(b)) {
				return
			}
		}
	}
}

// byTime merges two streams that are in order of time. Of equal times, first's come first.
func byTime(first, second iter.Seq[PaymentRow]) iter.Seq[PaymentRow] {
	return func(yield func(PaymentRow) bool) {
		next, stop := iter.Pull(second)
		defer stop()
		other, more := next()
		for row := range first {
			for ; more && other.Time.Before(row.Time); other, more = next() {
				if !yield(other) {
					return
				}
			}
			if !yield(row) {
				return
			}
		}
		for more && yield(other) {
			other, more = next()
		}
	}
}

// paymentReport makes the rows, and adds each to the total.
type paymentReport struct {
	tx     *ledger.Tx
	total  *meter
	shares *gasShares
	// err is the first failure to read the audit log.
	err error
}

func (r *paymentReport) row(kind RowKind, id money.PurseID, o store.Origin, payee common.Address, minor *big.Int, value decimal.Decimal) PaymentRow {
	purse := r.total.purse(id)
	return PaymentRow{
		Kind: kind, Purse: purse.Name, ChainID: purse.ChainID, Team: o.Team, User: o.User, Agent: o.Agent, TaskID: o.TaskID, Payee: addressText(payee),
		Reference: o.Reference, Resource: o.Resource, Amount: inTokens(minor, purse), Token: purse.Symbol, AmountMinor: minor.String(),
		Value: policy.FormatAmount(value), Currency: r.total.currency, Approvers: []string{}, PaymentID: o.PaymentID,
	}
}

func (r *paymentReport) payment(p *money.Payment) PaymentRow {
	kind := RowPayment
	if p.State == money.Foreign {
		kind = RowForeign
	}
	origin := store.Origin{TaskID: p.TaskID, Agent: p.Agent, User: p.User, Team: p.Team, Resource: p.Resource, Reference: p.Reference}
	row := r.row(kind, p.Purse, origin, p.Payee, p.PaidMinor, p.PaidValue)
	row.ID, row.Time, row.TxHash, row.Block, row.PayeeName = p.ID, p.BookedAt, p.TxHash.Hex(), p.Block, p.PayeeName
	approvers, err := approversOf(r.tx, p)
	row.Approvers, row.GasShare, r.err = append(row.Approvers, approvers...), r.shares.of(p), cmp.Or(r.err, err)
	r.total.add(&store.Cost{Purse: p.Purse, State: p.State, PaidMinor: p.PaidMinor, PaidValue: p.PaidValue})
	r.addFee(r.shares.feeOf(p))
	return row
}

func (r *paymentReport) refund(back *store.Refund) PaymentRow {
	row := r.row(RowRefund, back.Purse, back.Origin, back.Payee, new(big.Int).Neg(back.AmountMinor), back.Value.Neg())
	row.ID, row.Time, row.TxHash, row.Block, row.PayeeName = back.ID, back.BookedAt, back.TxHash.Hex(), back.Block, back.PayeeName
	row.GasShare = r.shares.share(nil)
	r.total.add(&store.Cost{Purse: back.Purse, State: store.Refunded, PaidMinor: back.AmountMinor, PaidValue: back.Value})
	return row
}

func (r *paymentReport) fee(f *store.Fee) PaymentRow {
	origin := store.Origin{TaskID: f.TaskID}
	if task := r.tx.Tasks.Get(f.TaskID); task != nil {
		origin.Agent, origin.User, origin.Team = task.Agent, task.User, task.Team
	}
	if f.Purpose == money.ForPayments {
		origin.PaymentID = f.SubjectID
	}
	row := r.row(RowGas, f.Purse, origin, f.Payee, new(big.Int), decimal.Zero)
	row.Time, row.TxHash, row.Block, row.Purpose, row.GasShare = f.BookedAt, f.TxHash.Hex(), f.Block, string(f.Purpose), r.shares.share(f)
	r.addFee(f)
	return row
}

func (r *paymentReport) addFee(f *store.Fee) {
	if f != nil {
		r.total.add(&store.Cost{Purse: f.Purse, GasWei: f.GasWei, L1FeeWei: f.L1FeeWei, GasPrice: f.Price})
	}
}

// approversOf names who approved p. The first release kept that, like the payee's name, out of the row, so then the audit log is asked.
func approversOf(tx *ledger.Tx, p *money.Payment) (approvers []string, err error) {
	if len(p.Approvers) > 0 || p.PayeeName != "" {
		return p.Approvers, nil
	}
	if first := tx.Log.About(p.ID, 1); len(first) == 0 || first[0].Kind != store.Kind(money.Held) {
		return nil, nil
	}
	asides := []store.Kind{ledger.EventRepeated, ledger.EventDeferred, ledger.EventDelivery}
	var held bool
	for _, entry := range tx.Log.Story(p.ID, asides, entriesShown) {
		if slices.Contains(asides, entry.Kind) {
			continue
		}
		state := money.State(entry.Kind)
		if held && (state == money.Held || state == money.Approved || state == money.Queued) {
			record, err := ledger.RecordOf(entry)
			if err != nil {
				return nil, err
			}
			if record.By != "" && !slices.Contains(approvers, record.By) {
				approvers = append(approvers, record.By)
			}
		}
		held = state == money.Held
	}
	return approvers, nil
}
