package ledger

import (
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

// EventBudgetWarning says that a budget has reached the policy's warnAt. Its subject is the budget's scope.
const EventBudgetWarning store.Kind = "budgetWarning"

// watched is a budget that a payment is about to add to.
type watched struct {
	policy.Budget
	policy *policy.Policy
	// before is what counted against the budget just before this payment. That is its lowest since the last one, as only payments raise it.
	before decimal.Decimal
}

// watch notes how p's budgets stand, if the policy has warnAt and p's charges are about to grow.
func (tx *Tx) watch(p *money.Payment, purse string, before, after []money.Charge) (list []watched) {
	if tx.ledger.Policy == nil || !worth(after).GreaterThan(worth(before)) {
		return nil
	}
	current := tx.ledger.Policy()
	if current.WarnAt == nil {
		return nil
	}
	budgets := current.Budgets(p.Spender(), purse, p.Payee)
	if p.Unlisted {
		// Leave out the budgets of single unlisted payees: an agent could make up any number of them, and have a warning sent for each.
		budgets = append(budgets, current.UnlistedBudgets(p.Spender(), common.Address{})...)
	}
	for _, b := range budgets {
		if b.Window != policy.WindowHour && b.Limit.IsPositive() {
			list = append(list, watched{b, current, tx.Used(current, b).Committed()})
		}
	}
	return list
}

func worth(charges []money.Charge) decimal.Decimal {
	for _, c := range charges {
		if c.Scope == money.AccountScope {
			return c.Reserved.Add(c.Booked)
		}
	}
	return decimal.Zero
}

// warn audits the budgets that have reached their line, which is the limit times warnAt. A mark in the same write keeps replicas from repeating the warning.
func (tx *Tx) warn(list []watched) {
	for _, w := range list {
		name := "warned:" + w.Rule() + ":" + string(money.ScopeOf(w.Scope, w.Window))
		line, used := w.Limit.Mul(*w.policy.WarnAt), tx.Used(w.policy, w.Budget).Committed()
		switch mark := tx.Marks.Get(name); {
		case mark != "" && !w.rearmed(mark, line, tx.WindowEnd()):
		case used.LessThan(line):
			tx.Marks.Set(name, "")
		default:
			tx.Marks.Set(name, tx.WindowEnd().Format(time.RFC3339Nano)+" "+line.String())
			percent, _ := used.Shift(2).QuoRem(w.Limit, 0)
			message := fmt.Sprintf("%s of %s %s is %s%% used: %s is spent or reserved, and %s is left", w.Budget, policy.FormatAmount(w.Limit),
				w.policy.Currency, percent, policy.FormatAmount(used), policy.FormatAmount(decimal.Max(w.Limit.Sub(used), decimal.Zero)))
			tx.Audit(EventBudgetWarning, w.Scope.String(), Record{
				Value: policy.FormatAmount(used), PolicyHash: w.policy.Hash,
				Outcome: money.Outcome{Rules: []string{w.Rule()}, Scopes: []string{w.Scope.String()}, Message: message},
			})
		}
	}
}

// rearmed reports whether a budget that has had its warning may have another. mark holds that warning's time and line.
// Spending that hovers around the line would warn again and again. So it must fall below half the line, or a day must pass.
func (w watched) rearmed(mark string, line decimal.Decimal, now time.Time) bool {
	when, lineThen, _ := strings.Cut(mark, " ")
	then, _ := time.Parse(time.RFC3339Nano, when) // A garbled mark counts as an old one.
	if start, _ := w.policy.Month(now); w.Window == policy.WindowMonth && start.After(then) {
		return true
	}
	deep := w.before.Add(w.before).LessThan(line)
	return w.before.LessThan(line) && (deep || now.Sub(then) >= Day || lineThen != line.String())
}
