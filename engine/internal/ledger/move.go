package ledger

import (
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// Move is the only way in which a payment's state changes, and so the only place where budget is
// taken or given back. It stores p. If the table of transitions does not allow e, the whole write fails.
func (tx *Tx) Move(p *money.Payment, e money.Event) {
	var purseName string
	if p.Purse != 0 {
		purseName = tx.Purses.Get(p.Purse).Name
	}
	was, before := *p, money.Charges(p, purseName)
	must(p.Apply(e))
	if e == money.Reserve {
		p.ReservedAt = tx.Now()
		payee := tx.Totals.Get(money.PayeeScope(p.Payee))
		payee.LastReservedAt = p.ReservedAt
		tx.Totals.Put(money.PayeeScope(p.Payee), payee)
	}
	after := money.Charges(p, purseName)
	watched := tx.watch(p, purseName, before, after)
	tx.charge(before, after, decimal.Decimal.Sub)
	tx.charge(after, before, decimal.Decimal.Add)
	tx.warn(watched)
	switch {
	case was.Reserved() == p.Reserved():
	case p.Rail == money.ByVoucher:
		tx.countInBook(&was, p)
	case p.Rail == money.ByRoll:
		tx.countInRoll(p)
	}
	tx.Payments.Put(p)
	if was.Reserved() && !p.Reserved() {
		tx.RetireSuperseded(p.TaskID, "")
	}
}

// charge adds each of charges to its total, or subtracts it, unless others has the same one.
func (tx *Tx) charge(charges, others []money.Charge, apply func(to, amount decimal.Decimal) decimal.Decimal) {
	for _, c := range charges {
		if slices.ContainsFunc(others, c.Equal) {
			continue
		}
		total := tx.Totals.Get(c.Scope)
		if !c.Reserved.IsZero() {
			total.Reserved = apply(total.Reserved, c.Reserved)
		}
		if !c.Booked.IsZero() {
			total.Booked = apply(total.Booked, c.Booked)
		}
		switch tx.Totals.Put(c.Scope, total); {
		case c.At.IsZero():
		case !c.At.Before(tx.Head().Clock):
			tx.Head().Clock = c.At
			tx.Totals.PutTally(c.Scope, store.Tally{At: c.At, Booked: total.Booked})
		default:
			// The charge is backdated, by a reorg, a restore or a wrong clock, so every later tally changes too.
			at := store.Tally{At: c.At, Booked: tx.Totals.TallyAt(c.Scope, c.At).Booked}
			for _, t := range append(tx.Totals.TalliesAfter(c.Scope, c.At, math.MaxInt32), at) {
				tx.Totals.PutTally(c.Scope, store.Tally{At: t.At, Booked: apply(t.Booked, c.Booked)})
			}
		}
	}
}

// Reserve takes p's value from every budget and its amount from key's cap, and asks for key's grant if p needs that.
func (tx *Tx) Reserve(p *money.Payment, key *money.Key) {
	p.Purse, p.Key = key.Purse, key.Address
	tx.Move(p, money.Reserve)
	// A roll's voucher has a key of its own. A task that only buys then never has a grant, and closes with no transaction.
	if p.Rail != money.ByRoll {
		tx.WantGrant(tx.Keys.Get(key.Address))
	}
}

// MarkSigned records that a signature for p exists, and works up to and in the second deadline.
func (tx *Tx) MarkSigned(p *money.Payment, head money.Block, deadline time.Time) {
	const reorgMargin = 8
	p.Deadline, p.SignedAfter = deadline.Unix(), head.Number-min(head.Number, reorgMargin)
	p.Outcome = money.Outcome{Layer: money.LayerChain, Message: "signed, and waiting to be confirmed", Remaining: p.Remaining}
	tx.Move(p, money.Sign)
	tx.AuditPayment(store.Kind(money.Signed), p, Record{Block: head.Number})
}

// Cancel fails a reserved payment for which nothing was signed. m may be nil.
func (tx *Tx) Cancel(p *money.Payment, why money.Refusal, m *money.Mandate) {
	p.Outcome = why.Outcome()
	p.Message += "; nothing was signed"
	tx.Move(p, money.Cancel)
	tx.Record(store.Kind(money.Failed), p, m, Record{})
}

// Strand notes why a signed payment did not land. The payment stays reserved until a block proves its signature dead.
func (tx *Tx) Strand(p *money.Payment, why money.Refusal, m *money.Mandate) {
	// Keep an earlier cause, such as a paused token: it is more useful than "lapsed".
	if p.Stranded && (p.Message == why.Message || why.Rule == money.RuleLapsed) {
		tx.Payments.Put(p)
		return
	}
	p.Stranded, p.Outcome = true, why.Outcome()
	tx.Record(EventStranded, p, m, Record{})
}

// Record stores p with what is left of its limits, and audits it. m is the mandate, if that was read.
func (tx *Tx) Record(kind store.Kind, p *money.Payment, m *money.Mandate, r Record) {
	if task := tx.Tasks.Get(p.TaskID); task != nil {
		key := tx.KeyIn(task, tx.PurseName(p.Purse))
		if key == nil {
			// The task may have no key in this purse: a hold makes none, and a rotation removes the old one.
			key = &money.Key{Purse: p.Purse, CapMinor: new(big.Int)}
		}
		p.Remaining = tx.Remaining(tx.ledger.Policy(), task, key, m)
	}
	tx.Payments.Put(p)
	tx.AuditPayment(kind, p, r)
}
