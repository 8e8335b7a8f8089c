package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

// Payees returns the payees that both the policy and the mandate let an agent pay, and none while the mandate is not in force.
// It fails with ErrUnavailable if the chain cannot be read.
func (e *Engine) Payees(ctx context.Context, agent string) ([]policy.Payee, error) {
	v, err := e.core.Screener.Recent(ctx)
	if err != nil {
		return nil, errorf(ErrUnavailable, "%w", err)
	}
	inForce := v.MandateRefusal() == nil
	current, _ := e.Policy()
	return slices.DeleteFunc(slices.Clone(current.Limits(agent).Allowlist), func(p policy.Payee) bool {
		return !inForce || v.PayeeRefusal(p.Address) != nil
	}), nil
}

// Secret returns a secret that every engine with this keystore derives alike, and that tells nothing about its keys.
func (e *Engine) Secret(purpose string) ([32]byte, error) {
	signers, err := e.unlock()
	if err != nil {
		return [32]byte{}, err
	}
	return signers.Keystore.Secret(purpose), nil
}

// CheckCharge is Check for an OAP charge, which is in the valuation currency: it screens the most tokens that the charge buys.
func (e *Engine) CheckCharge(ctx context.Context, caller Caller, charge passport.Charge) (s passport.Screening, err error) {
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
	quote, err := e.quote(ctx, current)
	if err != nil {
		return object(screen.RuleNoPrice, "nothing is paid without a fresh price: %v", err)
	}
	raw, err := json.Marshal(proposal.Proposal{
		To: charge.Payee.Hex(), AmountMinor: quote.Minor(charge.Value, e.config.Token.Decimals).String(), Token: e.config.Token.Symbol,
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
		s.Objections = append(s.Objections, policy.Objection{Rule: rule, Message: d.Message})
	}
	return s, nil
}
