package ledger

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
)

// RuleMaxPerPayee is the rule of a Figure for the day of one unlisted payee.
const RuleMaxPerPayee = "maxPerPayee"

// Figure is how one limit stood when it judged a payment.
type Figure struct {
	Scope string `json:"scope"`
	Rule  string `json:"rule"`
	Limit string `json:"limit,omitempty"`
	// Used is what was spent or reserved before the payment. It is empty for a limit on single payments.
	Used string `json:"used,omitempty"`
}

// Judgement is the policy's verdict, with the budgets that it read.
type Judgement struct {
	policy.Verdict
	read *readings
}

type readings struct {
	task    decimal.Decimal
	budgets []reading
}

type reading struct {
	policy.Budget
	used decimal.Decimal
}

// Figures lists the tightest limits on the task's payments, and then every budget that was read. It reads nothing more.
func (j Judgement) Figures(p *policy.Policy, task *money.Task) []Figure {
	own, scope := p.LimitsFor(task.Spender()), string(policy.ScopeTask)
	figures := []Figure{{Scope: scope, Rule: policy.RuleMaxPerTx, Limit: policy.FormatAmount(own.MaxPerTx)}}
	if own.RequireApprovalAbove != nil {
		figures = append(figures, Figure{Scope: scope, Rule: policy.RuleApprovalAbove, Limit: policy.FormatAmount(*own.RequireApprovalAbove)})
	}
	figures = append(figures, Figure{scope, policy.RuleMaxPerTask, policy.FormatAmount(decimal.Min(task.Budget, own.MaxPerTask)), policy.FormatAmount(j.read.task)})
	for _, r := range j.read.budgets {
		rule, format := r.Rule(), policy.FormatAmount
		if r.Window == policy.WindowHour {
			format = decimal.Decimal.String
		} else if r.Scope.Payee != (common.Address{}) {
			rule = RuleMaxPerPayee
		}
		figures = append(figures, Figure{r.Scope.String(), rule, format(r.Limit), format(r.used)})
	}
	return figures
}
