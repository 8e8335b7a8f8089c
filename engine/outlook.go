package engine

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/policy"
)

// Outlook is how a proposal stands now, and for a hold what an approval would run into.
type Outlook struct {
	Status Status
	// ApprovalsLeft is as in Decision.
	ApprovalsLeft int
	// Rules and Message are empty unless the books show that an approval would not pay the hold now.
	Rules   []string
	Message string
	// MaxValue is set if the hold is worth more than the token may approve, and is that limit.
	MaxValue string
}

// Outlooks returns the outlook of each of these proposals that a may see. It judges holds by
// the policy and the books, at the price that they were held at, and does not ask the chain.
func (a Access) Outlooks(ctx context.Context, ids []string) (map[string]Outlook, error) {
	current, _ := a.e.Policy()
	return ledger.Read(ctx, a.e.ledger, func(tx *ledger.Tx) map[string]Outlook {
		outlooks, token := map[string]Outlook{}, tasks.TokenOf(tx, a.who.Name)
		for _, id := range ids {
			p := tx.Payments.Get(id)
			if p == nil || !a.follows(tx, p) {
				continue
			}
			d := a.e.decisionOf(p)
			o := Outlook{Status: d.Status, ApprovalsLeft: d.ApprovalsLeft}
			if p.State == money.Held {
				var messages []string
				for _, objection := range a.obstacles(tx, current, p) {
					o.Rules, messages = append(o.Rules, objection.Rule), append(messages, objection.Message)
				}
				o.Message = strings.Join(messages, "; ")
				if token != nil && token.MaxValue.IsPositive() && p.Value.GreaterThan(token.MaxValue) {
					o.MaxValue = policy.FormatAmount(token.MaxValue)
				}
			}
			outlooks[id] = o
		}
		return outlooks
	})
}

func (a Access) obstacles(tx *ledger.Tx, current *policy.Policy, p *money.Payment) []policy.Objection {
	if !tx.Now().Before(p.ExpiresAt) {
		return []policy.Objection{{Rule: policy.RuleApprovalTimeout, Message: "the hold expired at " + p.ExpiresAt.UTC().Format(time.RFC3339)}}
	}
	task, name := tx.Tasks.Get(p.TaskID), tx.PurseName(p.Purse)
	if purse := a.e.core.Purse(name); purse != nil && tx.TaskStopRefusal(purse.Setup.Purse, p.TaskID) != nil {
		return []policy.Objection{{Rule: money.RuleStopped, Message: "its payments are stopped"}}
	}
	// A blank reason was judged when it was held, and is judged again by the approval.
	denials := tx.Judge(current, task, name, p.Payee, p.Value, true).Denials
	switch key := tx.KeyIn(task, name); {
	case len(denials) > 0 || key == nil:
	case key.Stopped != "":
		return []policy.Objection{{Rule: money.RuleKeyStopped, Message: "the task's key is stopped, and must be rotated first"}}
	case key.Granted() && tx.KeyLeft(key).Cmp(p.AmountMinor) < 0:
		// A key that was never used may still be stretched.
		purse := tx.Purses.Get(key.Purse)
		return []policy.Objection{{
			Rule: money.RuleKeyCap, Message: fmt.Sprintf("the task's key has %s %s left, and must be rotated first", inTokens(tx.KeyLeft(key), purse), purse.Symbol),
		}}
	}
	return denials
}
