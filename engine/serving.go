package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

// Payees returns the payees that both the policy and a mandate in force let an agent pay.
// It fails with ErrUnavailable if no chain can be read.
func (e *Engine) Payees(ctx context.Context, agent string) ([]policy.Payee, error) {
	return e.payees(ctx, policy.Spender{Agent: agent})
}

// PayeesOf is Payees for a task, whose team and user may narrow them too.
func (e *Engine) PayeesOf(ctx context.Context, taskID string) ([]policy.Payee, error) {
	task, err := e.storedTask(ctx, taskID)
	if err != nil {
		return nil, err
	}
	return e.payees(ctx, task.Spender())
}

func (e *Engine) payees(ctx context.Context, spender policy.Spender) ([]policy.Payee, error) {
	views := recent(ctx, e.usable(spender))
	if len(views) > 0 {
		if _, err := chain.First(views); err != nil {
			return nil, errorf(ErrUnavailable, "%w", err)
		}
	}
	current, _ := e.Policy()
	return slices.DeleteFunc(slices.Clone(current.LimitsFor(spender).Allowlist), func(p policy.Payee) bool {
		return current.Payees[p.Address].Expired(e.clock.Now()) || !slices.ContainsFunc(views, func(v chain.Answer[*money.View]) bool {
			return v.Err == nil && v.Value.MandateRefusal() == nil && v.Value.PayeeRefusal(p.Address, false) == nil
		})
	}), nil
}

// Secret returns a secret that every engine with this keystore derives alike, and that tells nothing about its keys.
func (e *Engine) Secret(purpose string) ([32]byte, error) {
	sealer, err := e.keys.Sealer(context.Background())
	if err != nil {
		return [32]byte{}, err
	}
	return sealer.Secret(purpose), nil
}

// CheckCharge is Check for an OAP charge, which is in the policy's currency: it screens the most tokens that the charge buys, in the task's first purse.
func (e *Engine) CheckCharge(ctx context.Context, caller Caller, charge passport.Charge) (passport.Screening, error) {
	return e.checkCharge(ctx, e.As(Principal{Caller: caller}), charge)
}

func (e *Engine) checkCharge(ctx context.Context, a Access, charge passport.Charge) (s passport.Screening, err error) {
	caller := a.who.Caller
	if charge.TaskID == "" {
		charge.TaskID = caller.TaskID
	}
	var task *money.Task
	err = e.ledger.View(ctx, func(tx *ledger.Tx) error {
		task = tx.Tasks.Get(charge.TaskID)
		s.AgentDay = tx.Rolling(money.AgentScope(charge.Agent), ledger.Day)
		return nil
	})
	if err != nil {
		return s, err
	}
	object := func(rule, format string, args ...any) (passport.Screening, error) {
		s.Objections = append(s.Objections, policy.Objection{Rule: rule, Message: fmt.Sprintf(format, args...)})
		return s, nil
	}

	current, _ := e.Policy()
	switch {
	case caller.TaskID != "" && charge.TaskID != caller.TaskID:
		return object(screen.RuleWrongTask, "this token may ask only about task %q", caller.TaskID)
	case task == nil || task.Agent != charge.Agent:
		return object(screen.RuleUnknownTask, "task_id must name a task of agent %q", charge.Agent)
	case charge.Currency != current.Currency:
		return object(passport.CodeCurrencyUnsupported, "the policy's limits are in %s", current.Currency)
	}
	purse := append(e.usable(task.Spender()), e.core.Purses[0])[0]
	quote, err := purse.Quote(ctx, current)
	if err != nil {
		return object(screen.RuleNoPrice, "nothing is paid without a fresh price: %v", err)
	}
	raw, err := json.Marshal(proposal.Proposal{
		To: charge.Payee.Hex(), AmountMinor: quote.Minor(charge.Value, purse.Setup.Token.Decimals).String(), Token: purse.Setup.Token.Symbol, Purse: purse.Setup.Name,
		Reason: charge.Reason, TaskID: charge.TaskID, IdempotencyKey: charge.IdempotencyKey, ConfirmationCode: charge.ConfirmationCode,
	})
	if err != nil {
		return s, err
	}
	d, err := e.Check(ctx, caller, raw)
	if err != nil || d.Status == StatusAllowed {
		return s, err
	}
	if len(d.Rules) == 0 {
		return object(screen.RuleIdempotencyKey, "the key is already bound to proposal %s", d.ID)
	}
	for _, rule := range d.Rules {
		s.Objections = append(s.Objections, policy.Objection{Rule: rule, Message: a.Shown(d).Message})
	}
	return s, nil
}
