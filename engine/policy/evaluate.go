package policy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// Request is a payment as the policy sees it. It holds none of the agent's text.
type Request struct {
	Now               time.Time
	Team, User, Agent string
	// Purse names the purse that would pay. If it is empty, no rule about purses is judged.
	Purse string
	Payee common.Address
	// Value is what the payment is worth, and TaskBudget what its task was opened with.
	Value, TaskBudget decimal.Decimal
	HasReason         bool
	// AsUnlisted makes a payment to a listed payee fit the allowance for unlisted ones as well, and count against it.
	AsUnlisted bool
}

// Usage is what is already booked or reserved, without the payment being judged.
type Usage struct {
	// Task is the task's total. Day and AgentDay cover the last 24 hours, for the account and for the agent.
	Task, Day, AgentDay decimal.Decimal
	CallsLastHour       int64
	// PayeeLastReservedAt is zero if no payment to the payee counts.
	PayeeLastReservedAt time.Time
	// PayeeKnown is set once the payee is no longer new.
	PayeeKnown bool
	// Meter, if set, is asked about every budget in place of Day, AgentDay and CallsLastHour. Without it, the other budgets count as unused.
	Meter Meter
}

func (u Usage) of(b Budget) decimal.Decimal {
	switch {
	case u.Meter != nil:
		return u.Meter.Used(b)
	case b.Scope.Unlisted:
	case b.Scope.Kind == ScopeAccount && b.Window == WindowDay:
		return u.Day
	case b.Scope.Kind == ScopeAccount && b.Window == WindowHour:
		return decimal.NewFromInt(u.CallsLastHour)
	case b.Scope.Kind == ScopeAgent && b.Window == WindowDay:
		return u.AgentDay
	}
	return decimal.Zero
}

// Overflow says what must leave a window before a payment fits.
type Overflow struct {
	Window Window
	// Scope is whose window it is. A passport leaves it empty.
	Scope Scope
	// Excess is a value, or for WindowHour a number of calls.
	Excess decimal.Decimal
	// Also is a second window that the same rule found full, or nil. The longer wait applies.
	Also *Overflow
}

// Objection is one rule's reason to deny or hold a payment.
// If it has neither RetryAfter nor Overflow, waiting will not lift it.
type Objection struct {
	Rule, Message string
	// Withheld is what Message leaves out because the task has a team: what others have spent, or whom they name.
	Withheld string
	// RetryAfter is set when the policy alone knows how long to wait.
	RetryAfter time.Duration
	// Overflow is set when a window is full and waiting can help.
	Overflow *Overflow

	// scopes is joined by spaces, since a slice would keep objections from being compared.
	scopes string
}

// Scopes says whose limits objected, such as account or team:research.
func (o Objection) Scopes() []string { return strings.Fields(o.scopes) }

// Verdict lists every rule that objects, each once. Holds matter only when there are no Denials.
type Verdict struct {
	Denials, Holds []Objection
	// Unlisted says that the payment counts against the allowance for unlisted payees.
	Unlisted bool
}

// Evaluate judges one payment by every rule.
func (p *Policy) Evaluate(r Request, u Usage) Verdict {
	c := evaluation{policy: p, Request: r, used: u, spender: Spender{r.Team, r.User, r.Agent}}
	c.entries, c.listed = p.withAccount(c.spender), p.Lists(r.Payee)
	c.unlisted = c.listed && r.AsUnlisted || !c.listed && p.UnlistedPayees != nil
	budgets := p.Budgets(c.spender, r.Purse, r.Payee)
	return Verdict{
		Denials: raised(c.known(), c.purse(), c.perTx(), c.perTask(), c.within(WindowDay, budgets), c.within(WindowMonth, budgets),
			cmp.Or(c.deniedPayee(), c.allowlist(), c.payeeExpiry(), c.allowance()), c.within(WindowHour, budgets), c.cooldown(), c.expiry(), c.hours(), c.reason()),
		Holds:    raised(c.approvalAbove(), c.twoApprovalsAbove(), c.newPayee(), c.lookalike()),
		Unlisted: c.unlisted,
	}
}

func raised(objections ...*Objection) []Objection {
	var list []Objection
	for _, objection := range objections {
		if objection != nil {
			list = append(list, *objection)
		}
	}
	return list
}

// object returns an objection by one of the account's rules.
func object(rule, format string, args ...any) *Objection {
	return &Objection{Rule: rule, Message: fmt.Sprintf(format, args...), scopes: string(ScopeAccount)}
}

// by says whose limits objected, if not the account's.
func (o *Objection) by(scopes ...Scope) *Objection {
	names := make([]string, len(scopes))
	for i, scope := range scopes {
		names[i] = scope.String()
	}
	o.scopes = strings.Join(slices.Compact(names), " ")
	return o
}

// evaluation has one method for each rule, which returns nil if the rule is content.
type evaluation struct {
	policy *Policy
	Request
	used    Usage
	spender Spender
	// entries begin with the account's.
	entries []scoped
	// listed is set if the account lists the payee, and unlisted if the payment counts against the allowance.
	listed, unlisted bool
}

// exceeded returns the scopes whose limit, as pick finds it, is below amount. It also returns the lowest of those limits, and whose it is.
func (e evaluation) exceeded(amount decimal.Decimal, pick func(Entry) *decimal.Decimal) (scopes []Scope, lowest decimal.Decimal, whose string) {
	for _, entry := range e.entries {
		if limit := pick(entry.Entry); limit != nil && amount.GreaterThan(*limit) {
			if scopes == nil || limit.LessThan(lowest) {
				lowest, whose = *limit, entry.whose()
			}
			scopes = append(scopes, entry.Scope)
		}
	}
	return scopes, lowest, whose
}

func (e evaluation) overBudget(used, limit decimal.Decimal, name string) string {
	left := decimal.Max(limit.Sub(used), decimal.Zero)
	return fmt.Sprintf("%s is too much: %s of %s has %s left", e.policy.money(e.Value), name, FormatAmount(limit), FormatAmount(left))
}

// known is judged at each payment, since the policy can change under an open task.
func (e evaluation) known() *Objection { return e.policy.unknown(e.spender) }

func (e evaluation) purse() *Objection {
	if e.Purse == "" {
		return nil
	}
	return e.policy.barred(e.spender, e.Purse)
}

func (e evaluation) perTx() *Objection {
	scopes, limit, whose := e.exceeded(e.Value, func(x Entry) *decimal.Decimal { return x.MaxPerTx })
	if scopes == nil {
		return nil
	}
	return object(RuleMaxPerTx, "%s is above %s limit of %s per payment", e.policy.money(e.Value), whose, FormatAmount(limit)).by(scopes...)
}

func (e evaluation) perTask() *Objection {
	total := e.used.Task.Add(e.Value)
	scopes, limit, whose := e.exceeded(total, func(x Entry) *decimal.Decimal { return x.MaxPerTask })
	name := whose + " task limit"
	if total.GreaterThan(e.TaskBudget) && (scopes == nil || e.TaskBudget.LessThan(limit)) {
		scopes, limit, name = append(scopes, Scope{Kind: ScopeTask}), e.TaskBudget, "the task's budget"
	}
	if scopes == nil {
		return nil
	}
	return object(RuleMaxPerTask, "%s", e.overBudget(e.used.Task, limit, name)).by(scopes...)
}

// within judges those of the budgets that have this window.
func (e evaluation) within(window Window, budgets []Budget) *Objection {
	var rule string
	var messages, withheld []string
	var scopes []Scope
	var overflow *Overflow
	needed, canFit := e.Value, true
	if window == WindowHour {
		needed = one
	}
	for _, b := range budgets {
		if b.Window != window {
			continue
		}
		used := e.used.of(b)
		excess := used.Add(needed).Sub(b.Limit)
		if !excess.IsPositive() {
			continue
		}
		switch shared := e.policy.Shares(e.Team, b.Scope); {
		case window == WindowHour && shared:
			messages, withheld = append(messages, fmt.Sprintf("%s is %s, and is reached", b, b.Limit)), append(withheld, fmt.Sprintf("%s has counted %s", b, used))
		case window == WindowHour:
			messages = append(messages, fmt.Sprintf("%s is %s, and the last hour had %s", b, b.Limit, used))
		case shared:
			messages = append(messages, fmt.Sprintf("%s is too much: %s of %s has less than that left", e.policy.money(e.Value), b, FormatAmount(b.Limit)))
			withheld = append(withheld, fmt.Sprintf("%s is left of %s", FormatAmount(decimal.Max(b.Limit.Sub(used), decimal.Zero)), b))
		default:
			messages = append(messages, e.overBudget(used, b.Limit, b.String()))
		}
		overflow = &Overflow{Window: window, Scope: b.Scope, Excess: excess, Also: overflow}
		if window == WindowDay && b.Scope.Kind == ScopeAgent && !b.Scope.Unlisted {
			overflow.Window = WindowAgentDay
		}
		rule, scopes, canFit = b.Rule(), append(scopes, b.Scope), canFit && needed.LessThanOrEqual(b.Limit)
	}
	if scopes == nil {
		return nil
	}
	objection := object(rule, "%s", strings.Join(messages, ", and ")).by(scopes...)
	if objection.Withheld = strings.Join(withheld, ", and "); canFit {
		objection.Overflow = overflow
	}
	return objection
}

func (e evaluation) allowlist() *Objection {
	if !e.listed && e.unlisted {
		return nil
	}
	if !e.listed {
		return object(RuleAllowlist, "%s is not on the allowlist", e.Payee)
	}
	var scopes []Scope
	for _, entry := range e.entries[1:] {
		if entry.Allowlist != nil && !lists(entry.Allowlist, e.Payee) {
			scopes = append(scopes, entry.Scope)
		}
	}
	if scopes == nil {
		return nil
	}
	return object(RuleAllowlist, "%s is not on %s allowlist", e.Payee, scopes[0].whose()).by(scopes...)
}

func (e evaluation) payeeExpiry() *Objection {
	terms := e.policy.Payees[e.Payee]
	if !terms.Expired(e.Now) {
		return nil
	}
	return object(RulePayeeExpiresAt, "the allowlist's entry for %s expired at %s", e.Payee, terms.ExpiresAt.Format(time.RFC3339)).by(payeeScope(e.Payee))
}

func (e evaluation) cooldown() *Objection {
	cooldown, last := e.policy.CooldownPerPayee, e.used.PayeeLastReservedAt
	wait := last.Add(cooldown).Sub(e.Now)
	// Another process's clock may be ahead of ours, which must not create a cooldown where there is none.
	if cooldown == 0 || last.IsZero() || wait <= 0 {
		return nil
	}
	objection := object(RuleCooldown, "payments to %s must be at least %s apart", e.Payee, cooldown)
	objection.RetryAfter = wait
	return objection
}

func (e evaluation) expiry() *Objection {
	if !e.policy.expired(e.Now) {
		return nil
	}
	return object(RuleSessionExpiresAt, "the policy expired at %s", e.policy.SessionExpiresAt.Format(time.RFC3339))
}

func (p *Policy) expired(now time.Time) bool {
	return !p.SessionExpiresAt.IsZero() && !now.Before(p.SessionExpiresAt)
}

func (e evaluation) hours() *Objection {
	hours, local := e.policy.AllowedHours, e.Now.In(cmp.Or(e.policy.Timezone, time.UTC))
	if hours == nil || hours.contains(local) {
		return nil
	}
	objection := object(RuleAllowedHours, "it is %s in %s, outside the allowed hours %s", local.Format("15:04"), local.Location(), hours)
	objection.RetryAfter = hours.wait(local)
	return objection
}

func (e evaluation) reason() *Objection {
	if e.HasReason || !e.policy.RequireReasonField {
		return nil
	}
	return object(RuleRequireReason, "reason is missing or blank: say what the payment is for")
}

func (e evaluation) approvalAbove() *Objection {
	scopes, threshold, whose := e.exceeded(e.Value, func(x Entry) *decimal.Decimal { return x.RequireApprovalAbove })
	if scopes == nil {
		return nil
	}
	return object(RuleApprovalAbove, "%s is above %s approval threshold of %s", e.policy.money(e.Value), whose, FormatAmount(threshold)).by(scopes...)
}

func (e evaluation) twoApprovalsAbove() *Objection {
	scopes, threshold, whose := e.exceeded(e.Value, func(x Entry) *decimal.Decimal { return x.RequireTwoApprovalsAbove })
	if scopes == nil {
		return nil
	}
	return object(RuleTwoApprovalsAbove, "%s is above %s threshold of %s for approval by two people", e.policy.money(e.Value), whose, FormatAmount(threshold)).by(scopes...)
}

func (e evaluation) newPayee() *Objection {
	if e.used.PayeeKnown || !e.policy.RequireApprovalForNewPayee || !e.listed || e.allowlist() != nil {
		return nil
	}
	return object(RuleNewPayee, "this is the first payment to %s", e.Payee)
}
