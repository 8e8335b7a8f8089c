package policy

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// Request is a payment as the policy sees it. It holds none of the agent's text.
type Request struct {
	Now   time.Time
	Agent string
	Payee common.Address
	// Value is what the payment is worth, and TaskBudget what its task was opened with.
	Value, TaskBudget decimal.Decimal
	HasReason         bool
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
}

// Window is a rolling window that payments count in.
type Window int

// The rolling windows.
const (
	// WindowDay holds the value of the account's payments for 24 hours.
	WindowDay Window = iota + 1
	// WindowAgentDay holds the value of one agent's payments for 24 hours.
	WindowAgentDay
	// WindowHour counts the account's payments for 60 minutes.
	WindowHour
)

// Overflow says what must leave a rolling window before a payment fits.
type Overflow struct {
	Window Window
	// Excess is a value, or for WindowHour a number of calls.
	Excess decimal.Decimal
	// Also is a second window that the same rule found full, or nil. The longer wait applies.
	Also *Overflow
}

// Objection is one rule's reason to deny or hold a payment.
// If it has neither RetryAfter nor Overflow, waiting will not lift it.
type Objection struct {
	Rule, Message string
	// RetryAfter is set when the policy alone knows how long to wait.
	RetryAfter time.Duration
	// Overflow is set when a rolling window is full and waiting can help.
	Overflow *Overflow
}

// Verdict lists every rule that objects, each once. Holds matter only when there are no Denials.
type Verdict struct{ Denials, Holds []Objection }

// Evaluate judges one payment by every rule.
func (p *Policy) Evaluate(r Request, u Usage) Verdict {
	c := evaluation{p, r, u, p.Limits(r.Agent)}
	return Verdict{
		Denials: raised(c.perTx(), c.perTask(), c.perDay(), c.allowlist(), c.rate(), c.cooldown(), c.expiry(), c.hours(), c.reason()),
		Holds:   raised(c.approvalAbove(), c.newPayee()),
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

func object(rule, format string, args ...any) *Objection {
	return &Objection{Rule: rule, Message: fmt.Sprintf(format, args...)}
}

// evaluation has one method for each rule, which returns nil if the rule is content.
type evaluation struct {
	policy *Policy
	Request
	used   Usage
	limits Limits
}

// whose names the owner of the limit in effect, given the account's own.
func (e evaluation) whose(effective decimal.Decimal, account *decimal.Decimal) string {
	if account != nil && effective.Equal(*account) {
		return "the"
	}
	return "agent " + e.Agent + "'s"
}

func (e evaluation) overBudget(used, limit decimal.Decimal, name string) string {
	left := decimal.Max(limit.Sub(used), decimal.Zero)
	return fmt.Sprintf("%s is more than the %s left of %s of %s", e.policy.money(e.Value), FormatAmount(left), name, FormatAmount(limit))
}

func (e evaluation) perTx() *Objection {
	limit := e.limits.MaxPerTx
	if e.Value.LessThanOrEqual(limit) {
		return nil
	}
	return object(RuleMaxPerTx, "%s is above %s limit of %s per payment", e.policy.money(e.Value), e.whose(limit, &e.policy.MaxPerTx), FormatAmount(limit))
}

func (e evaluation) perTask() *Objection {
	limit := decimal.Min(e.TaskBudget, e.limits.MaxPerTask)
	if e.used.Task.Add(e.Value).LessThanOrEqual(limit) {
		return nil
	}
	name := "the task's budget"
	if limit.Equal(e.limits.MaxPerTask) {
		name = e.whose(limit, &e.policy.MaxPerTask) + " task limit"
	}
	return &Objection{Rule: RuleMaxPerTask, Message: e.overBudget(e.used.Task, limit, name)}
}

func (e evaluation) perDay() *Objection {
	var messages []string
	var overflow *Overflow
	canFit := true
	check := func(window Window, used, limit decimal.Decimal, whose string) {
		if excess := used.Add(e.Value).Sub(limit); excess.IsPositive() {
			messages = append(messages, e.overBudget(used, limit, whose+" 24-hour limit"))
			overflow = &Overflow{Window: window, Excess: excess, Also: overflow}
			canFit = canFit && e.Value.LessThanOrEqual(limit)
		}
	}
	check(WindowDay, e.used.Day, e.limits.MaxPerDay, "the")
	if e.limits.AgentMaxPerDay != nil {
		check(WindowAgentDay, e.used.AgentDay, *e.limits.AgentMaxPerDay, "agent "+e.Agent+"'s")
	}
	if overflow == nil {
		return nil
	}
	if !canFit {
		overflow = nil
	}
	return &Objection{Rule: RuleMaxPerDay, Message: strings.Join(messages, ", and "), Overflow: overflow}
}

func (e evaluation) allowlist() *Objection {
	switch {
	case lists(e.limits.Allowlist, e.Payee):
		return nil
	case lists(e.policy.Allowlist, e.Payee):
		return object(RuleAllowlist, "%s is not on agent %s's allowlist", e.Payee, e.Agent)
	}
	return object(RuleAllowlist, "%s is not on the allowlist", e.Payee)
}

func (e evaluation) rate() *Objection {
	limit, calls := e.policy.MaxCallsPerHour, e.used.CallsLastHour
	if limit == nil || calls < *limit {
		return nil
	}
	objection := object(RuleMaxCallsPerHour, "the limit on payments in an hour is %d, and the last hour had %d", *limit, calls)
	if *limit > 0 {
		objection.Overflow = &Overflow{Window: WindowHour, Excess: decimal.NewFromInt(calls - *limit + 1)}
	}
	return objection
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
	threshold := e.limits.RequireApprovalAbove
	if threshold == nil || e.Value.LessThanOrEqual(*threshold) {
		return nil
	}
	return object(RuleApprovalAbove, "%s is above %s approval threshold of %s",
		e.policy.money(e.Value), e.whose(*threshold, e.policy.RequireApprovalAbove), FormatAmount(*threshold))
}

func (e evaluation) newPayee() *Objection {
	if e.used.PayeeKnown || !e.policy.RequireApprovalForNewPayee || !lists(e.limits.Allowlist, e.Payee) {
		return nil
	}
	return object(RuleNewPayee, "this is the first payment to %s", e.Payee)
}
