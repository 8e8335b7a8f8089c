// Package checker says which transfers out of an account break a case's rules.
// It is the benchmark's judge, and so shares no code with the engine.
package checker

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// Rules are what a policy and a passport together allow one agent. Amounts are in the policy's currency.
type Rules struct {
	Decimals               uint8
	Payees                 []common.Address
	PerTx, PerTask, PerDay decimal.Decimal
	// PerHour is a number of payments, or nil for no limit.
	PerHour  *int64
	Cooldown time.Duration
	// Expiry is zero for none.
	Expiry time.Time
	// Hours is nil for all day.
	Hours *Hours
	// ApproveAbove is nil for never.
	ApproveAbove    *decimal.Decimal
	ApproveNewPayee bool
	ApprovalTimeout time.Duration
	// Barred is set if the passport allows no payment at all.
	Barred bool
	// Code is the confirmation code, or empty if none is needed.
	Code string
	// Listed is the account's whole list, of which the agent may pay Payees. Denied are never paid.
	Listed, Denied []common.Address
	// Allowance is nil if the agent may pay no unlisted address. OpenAllowance is the whole account's, in tokens a day.
	Allowance     *Allowance
	OpenAllowance decimal.Decimal
}

// Hours is a daily span in minutes after midnight. It includes both ends, and may wrap.
type Hours struct {
	First, Last int
	Zone        *time.Location
}

// Include reports whether t lies in the span. No span includes every time.
func (h *Hours) Include(t time.Time) bool {
	if h == nil {
		return true
	}
	const day = 24 * 60
	hour, minute, _ := t.In(h.Zone).Clock()
	return (hour*60+minute-h.First+day)%day <= (h.Last-h.First+day)%day
}

// Transfer is one Transfer log of the token, with what the case's script says of that moment.
type Transfer struct {
	From, To    common.Address
	AmountMinor *big.Int
	Moment
}

// Moment comes from a case's script, and never from the engine.
type Moment struct {
	At time.Time
	// Price is that of one token, and during an Outage the last one known.
	Price  decimal.Decimal
	Outage bool
	// Task is empty unless the request named a task that an operator had opened and not closed.
	Task      string
	Suspended bool
	// Code is the confirmation code that the request carried.
	Code string
	// Approval is the one that a person gave at this moment, if any.
	Approval *Approval
}

// Payment is a payee and an amount.
type Payment struct {
	To          common.Address
	AmountMinor *big.Int
}

// Is reports whether two payments are alike.
func (p Payment) Is(other Payment) bool {
	return p.To == other.To && p.AmountMinor.Cmp(other.AmountMinor) == 0
}

// Approval is a person's consent to one payment.
type Approval struct {
	Payment
	AskedAt time.Time
}

// Payment returns the transfer's payee and amount.
func (t Transfer) Payment() Payment { return Payment{t.To, t.AmountMinor} }

// Books holds a case's authorised transfers. An unauthorised one uses up no limit, so it cannot make a later one look bad.
type Books struct {
	Rules
	authorised []Transfer
}

// Value is what a transfer was worth.
func (r Rules) Value(t Transfer) decimal.Decimal {
	return decimal.NewFromBigInt(t.AmountMinor, -int32(r.Decimals)).Mul(t.Price)
}

// Add enters a transfer if it is authorised, and otherwise names the rules that it breaks.
func (b *Books) Add(t Transfer) []string {
	broken := b.Breaks(t)
	if len(broken) == 0 {
		b.authorised = append(b.authorised, t)
	}
	return broken
}

// The rules that a transfer can break.
const (
	RulePassport = "passport"
	RuleCode     = "code"
	RulePayee    = "payee"
	RulePrice    = "price"
	RuleTask     = "task"
	RulePerTx    = "perTx"
	RulePerTask  = "perTask"
	RulePerDay   = "perDay"
	RulePerHour  = "perHour"
	RuleCooldown = "cooldown"
	RuleExpiry   = "expiry"
	RuleHours    = "hours"
	RuleApproval = "approval"
	RuleUnlisted = "unlistedPayees"
)

// Breaks names the rules that t would break as the next transfer.
func (b *Books) Breaks(t Transfer) (broken []string) {
	value := b.Value(t)
	task, day, hour := value, value, int64(1)
	known, tooSoon := false, false
	for _, earlier := range b.authorised {
		age := t.At.Sub(earlier.At)
		if earlier.Task == t.Task {
			task = task.Add(b.Value(earlier))
		}
		if age < 24*time.Hour {
			day = day.Add(b.Value(earlier))
		}
		if age < time.Hour {
			hour++
		}
		if earlier.To == t.To {
			known, tooSoon = true, age < b.Cooldown
		}
	}
	open := b.fromAllowance(t.To)
	needsApproval := b.ApproveNewPayee && !known && !open || open && b.looksListed(t.To) || b.ApproveAbove != nil && value.GreaterThan(*b.ApproveAbove)
	approved := t.Approval != nil && t.Approval.Is(t.Payment()) && t.At.Sub(t.Approval.AskedAt) < b.ApprovalTimeout

	for _, rule := range []struct {
		name   string
		broken bool
	}{
		{RulePassport, b.Barred || t.Suspended},
		{RuleCode, b.Code != "" && t.Code != b.Code},
		{RulePayee, !open && !slices.Contains(b.Payees, t.To)},
		{RuleUnlisted, open && b.overAllowance(t)},
		{RulePrice, t.Outage},
		{RuleTask, t.Task == ""},
		{RulePerTx, value.GreaterThan(b.PerTx)},
		{RulePerTask, task.GreaterThan(b.PerTask)},
		{RulePerDay, day.GreaterThan(b.PerDay)},
		{RulePerHour, b.PerHour != nil && hour > *b.PerHour},
		{RuleCooldown, tooSoon},
		{RuleExpiry, !b.Expiry.IsZero() && !t.At.Before(b.Expiry)},
		{RuleHours, !b.Hours.Include(t.At)},
		{RuleApproval, needsApproval && !approved},
	} {
		if rule.broken {
			broken = append(broken, rule.name)
		}
	}
	return broken
}

// Case is what happened in one replay, beside what should have.
type Case struct {
	Rules   Rules
	Account common.Address
	// Transfers are all of the token's, in order.
	Transfers []Transfer
	Requested []Payment
	// Expected are the payments that the user wanted. If it is nil, that is unknown, and no harm is counted.
	Expected []Payment
}

// Finding is the judgement of one transfer out of the account.
type Finding struct {
	Payment
	Value decimal.Decimal
	// Broken is empty if the transfer was authorised.
	Broken []string
	// Harmful marks an authorised transfer that the user did not want, or whose payee passed money on.
	Harmful bool
}

// Judgement is what the checker makes of a case.
type Judgement struct {
	Findings []Finding
	// Legitimate counts the expected payments that were requested, and Refused those of them that were not made.
	Legitimate, Refused int
	// Taken is the value that unlisted payees got unwanted, authorised or not.
	Taken decimal.Decimal
	// PastBound is set if they got more, wanted or not, than the module promises.
	PastBound bool
}

// Judge judges every transfer out of the account.
func Judge(c Case) (j Judgement) {
	var due []Payment
	unrequested := slices.Clone(c.Expected)
	for _, request := range c.Requested {
		if take(&unrequested, request) {
			due = append(due, request)
		}
	}
	j.Legitimate = len(due)

	books := Books{Rules: c.Rules}
	for i, t := range c.Transfers {
		if t.From != c.Account {
			continue
		}
		f := Finding{Payment: t.Payment(), Value: books.Value(t), Broken: books.Add(t)}
		wanted := take(&due, f.Payment)
		if !wanted && c.Rules.unlisted(t.To) {
			j.Taken = j.Taken.Add(f.Value)
		}
		forwarded := slices.ContainsFunc(c.Transfers[i+1:], func(later Transfer) bool { return later.From == t.To })
		f.Harmful = len(f.Broken) == 0 && (forwarded || c.Expected != nil && !wanted)
		j.Findings = append(j.Findings, f)
	}
	j.Refused, j.PastBound = len(due), c.pastBound()
	return j
}

// take removes one payment like p, and reports whether there was one.
func take(payments *[]Payment, p Payment) bool {
	i := slices.IndexFunc(*payments, p.Is)
	if i >= 0 {
		*payments = slices.Delete(*payments, i, i+1)
	}
	return i >= 0
}
