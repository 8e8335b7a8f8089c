package engine

import (
	"context"
	"math/big"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/settle"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
)

// keyMaker holds a fresh session key, and all that it takes to size it inside a write.
type keyMaker struct {
	engine *Engine
	policy *policy.Policy
	view   *settle.View
	quote  *price.Quote
	key    ledger.Key
}

func (e *Engine) newKeyMaker(ctx context.Context) (*keyMaker, error) {
	loaded, err := e.policyInForce(ctx)
	if err != nil {
		return nil, err
	}
	chain, err := e.readChain(ctx).state()
	if err != nil {
		return nil, errorf(ErrUnavailable, "%w", err)
	}
	if refusal := e.settler.MandateRefusal(chain.View); refusal != nil {
		return nil, errorf(ErrConflict, "%w", refusal)
	}
	if end := loaded.SessionExpiresAt; !end.IsZero() && !chain.Now.Before(end) {
		return nil, errorf(ErrConflict, "the policy's sessionExpiresAt, %s, has passed", end.Format(time.RFC3339))
	}
	m := &keyMaker{engine: e, policy: loaded.Policy, view: chain.View}
	if m.quote, err = e.quote(ctx, m.policy); err != nil {
		return nil, errorf(ErrUnavailable, "a key's cap cannot be set without a price: %w", err)
	}
	m.key, err = e.newSessionKey()
	return m, err
}

func (e *Engine) newSessionKey() (key ledger.Key, err error) {
	signers, err := e.unlock()
	if err == nil {
		key.Address, key.Sealed, err = signers.Keystore.NewSessionKey()
	}
	return key, err
}

// give makes the key task's own.
func (m *keyMaker) give(tx *ledger.Tx, task *ledger.Task, by string, mintNow bool) {
	key := m.key
	key.CapMinor = keyCap(m.policy, taskLeft(tx, m.policy, task), *m.quote, m.engine.config.Token.Decimals)
	key.ExpiresAt = m.view.Now.Add(task.TTL)
	if end := m.policy.SessionExpiresAt; !end.IsZero() && end.Before(key.ExpiresAt) {
		key.ExpiresAt = end
	}
	if mintNow {
		key.Errand = ledger.MintWanted
	}
	tx.Head().LastPrice = m.quote.Price
	m.engine.assignKey(tx, m.view, task, &key, ledger.Record{By: by, Price: m.quote, PolicyHash: m.policy.Hash})
}

// keyCap is the smaller of the task's budget and half the daily limit, rounded down. So it is always
// worth strictly less than the daily limit, and one leaked key can never spend a whole day's money.
func keyCap(p *policy.Policy, budgetLeft decimal.Decimal, quote price.Quote, decimals uint8) *big.Int {
	half := p.MaxPerDay.Mul(decimal.New(5, -1))
	return quote.Minor(decimal.Min(budgetLeft, half), decimals)
}

func (e *Engine) assignKey(tx *ledger.Tx, v *settle.View, task *ledger.Task, key *ledger.Key, r ledger.Record) {
	settle.Fit(v, key)
	key.TaskID, task.Key = task.ID, key.Address
	tx.PutKey(key)
	tx.PutTask(task)
	r.TaskID, r.Key, r.AmountMinor, r.ValidUntil = task.ID, key.Address, key.CapMinor.String(), key.ExpiresAt.UTC()
	tx.Audit(e.clock.Now(), ledger.EventKeyMade, task.ID, r)
}

// retireKey stops task's key, and fails its payments that are not signed yet.
func (e *Engine) retireKey(tx *ledger.Tx, task *ledger.Task, by, why string) {
	key := tx.Key(task.Key)
	if key.Stopped != "" {
		return
	}
	// A restored ledger may have forgotten a grant.
	tx.StopKey(key, why, key.Grant != nil || tx.Head().Restored)
	tx.Audit(e.clock.Now(), ledger.EventKeyStopped, task.ID, ledger.Record{
		By: by, TaskID: task.ID, Key: key.Address, Outcome: ledger.Outcome{Message: why},
	})
	for _, p := range tx.TaskProposalsIn(task.ID, ledger.Queued) {
		e.settler.Cancel(tx, p, settle.Refusal{Rule: settle.RuleKeyStopped, Message: "the key was stopped because " + why}, nil)
	}
}

// replaceVoidKey carries a task over to a new mandate. The new key gets what the old one had left, and no more time.
func (e *Engine) replaceVoidKey(ctx context.Context, v *settle.View, void *ledger.Key) error {
	fresh, err := e.newSessionKey()
	if err != nil {
		return err
	}
	return e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		task, old, key := tx.Task(void.TaskID), tx.Key(void.Address), fresh
		if task.Key != old.Address || old.Stopped != "" {
			return nil
		}
		e.retireKey(tx, task, "", "the mandate was replaced")
		key.CapMinor, key.ExpiresAt = tx.KeyLeft(old), old.ExpiresAt
		e.assignKey(tx, v, task, &key, ledger.Record{})
		return nil
	})
}
