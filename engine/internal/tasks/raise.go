package tasks

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

// EventBudgetRaised has a task's new budget as its value.
const EventBudgetRaised store.Kind = "budgetRaised"

// behindMark is set while a key's cap has not followed its task's budget, because its purse was in trouble.
func behindMark(key *money.Key) string { return "behind:" + key.Address.Hex() }

// Raise sets a task's budget to a higher one. A grant fixes a key's cap, so in each purse the task gets a larger
// key with the same expiry. Repeating it changes nothing, except to finish the purses that were in trouble.
func (t *Tasks) Raise(ctx context.Context, id string, budget decimal.Decimal, by string) error {
	current, err := t.Policy(ctx)
	if err != nil {
		return err
	}
	var purses []*Purse
	var keys map[string]*money.Key
	err = t.Ledger.View(ctx, func(tx *ledger.Tx) error {
		task, err := raisable(tx, current, id, budget)
		if err != nil {
			return err
		}
		keys = map[string]*money.Key{}
		purses = slices.DeleteFunc(t.usable(current, task.Spender()), func(p *Purse) bool {
			key := tx.KeyIn(task, p.Setup.Name)
			keys[p.Setup.Name] = key
			return key == nil || budget.Equal(task.Budget) && tx.Marks.Get(behindMark(key)) == ""
		})
		return nil
	})
	if err != nil {
		return err
	}
	answers := chain.Ask(ctx, purses, func(ctx context.Context, p *Purse) (*KeyMaker, error) {
		return p.successor(ctx, current, keys[p.Setup.Name])
	})
	if len(answers) > 0 {
		// Another raise may have replaced and revoked the keys that were read.
		if _, err := chain.First(answers); err != nil && t.replaced(ctx, id, keys[purses[0].Setup.Name]) {
			return t.Raise(ctx, id, budget, by)
		} else if err != nil {
			return err
		}
	}

	var unfinished error
	err = t.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		task, err := raisable(tx, current, id, budget)
		if unfinished = nil; err != nil {
			return err
		}
		raised := budget.GreaterThan(task.Budget)
		if raised {
			task.Budget = budget
			tx.Tasks.Put(task)
			tx.Audit(EventBudgetRaised, id, ledger.Record{By: by, TaskID: id, Team: task.Team, Value: policy.FormatAmount(budget), PolicyHash: current.Hash})
		}
		for _, p := range t.usable(current, task.Spender()) {
			old := tx.KeyIn(task, p.Setup.Name)
			if old == nil || !raised && tx.Marks.Get(behindMark(old)) == "" {
				continue
			}
			answer := chain.Answer[*KeyMaker]{Err: errors.New("it was made meanwhile")}
			if i := slices.Index(purses, p); i >= 0 {
				answer = answers[i]
			}
			if answer.Err == nil {
				tx.Marks.Set(behindMark(old), "")
				answer.Value.succeed(tx, task, old, by)
				continue
			}
			tx.Marks.Set(behindMark(old), "true")
			unfinished = cmp.Or(unfinished, fault.Errorf(fault.ErrUnavailable,
				"the budget is raised, but the task's key in purse %s keeps its cap until the raise is repeated: %v", p.Setup.Name, answer.Err))
		}
		return nil
	})
	return cmp.Or(err, unfinished)
}

// replaced reports whether a task is known to have a newer key in key's purse.
func (t *Tasks) replaced(ctx context.Context, id string, key *money.Key) bool {
	replaced, err := ledger.Read(ctx, t.Ledger, func(tx *ledger.Tx) bool {
		newest := tx.KeyIn(tx.Tasks.Get(id), tx.PurseName(key.Purse))
		return newest == nil || newest.Address != key.Address
	})
	return replaced && err == nil
}

// raisable returns the task, or says why it cannot have this budget. A raise never does what only an operator's rotation may.
func raisable(tx *ledger.Tx, p *policy.Policy, id string, budget decimal.Decimal) (*money.Task, error) {
	task := tx.Tasks.Get(id)
	if task == nil {
		return nil, ErrNoTask(id)
	}
	switch key := tx.Keys.Get(task.Key); {
	case task.Closed():
		return nil, fault.Errorf(fault.ErrConflict, "task %q is closed", id)
	case !tx.Now().Before(key.ExpiresAt):
		return nil, needsRotation(key, "has expired")
	case key.Stopped != "":
		return nil, needsRotation(key, "is stopped")
	case budget.LessThan(task.Budget):
		return nil, fault.Errorf(fault.ErrConflict, "task %q already has a budget of %s, which can only be raised", id, policy.FormatAmount(task.Budget))
	case budget.Equal(task.Budget):
		return task, nil
	}
	return task, checkBudget(budget, p.LimitsFor(task.Spender()).MaxPerTask)
}

func needsRotation(key *money.Key, trouble string) error {
	return fault.Errorf(fault.ErrConflict, "the task's key %s: an operator must first run `purser task rotate %s`", trouble, key.TaskID)
}

// successor makes the key that may take old's place.
func (p *Purse) successor(ctx context.Context, current *policy.Policy, old *money.Key) (*KeyMaker, error) {
	m, err := p.keyMaker(ctx, current, 0)
	if err != nil {
		return nil, err
	}
	if old.Granted() && old.Grant.Issuer != m.View.Mandate.Issuer {
		return nil, needsRotation(old, "was granted by another issuer")
	}
	if old.Granted() && old.Purse == p.Setup.Purse {
		v, err := p.View(ctx, chain.Query{Keys: []common.Address{old.Address}})
		if err != nil {
			return nil, fault.Errorf(fault.ErrUnavailable, "%w", err)
		}
		if v.Keys[old.Address].Status == money.KeyRevoked {
			return nil, needsRotation(old, "is revoked onchain")
		}
	}
	m.Address, m.Sealed, err = p.Signer.NewKey()
	return m, err
}

// succeed puts m's key in old's place, if that gives the task more to spend.
func (m *KeyMaker) succeed(tx *ledger.Tx, task *money.Task, old *money.Key, by string) {
	tx.Witness(m.View.Moment)
	key, was := m.sized(tx, task, old.ExpiresAt), tx.Purses.Get(old.Purse)
	sameToken := was.ID == m.View.Purse || was.ChainID == m.View.ChainID && was.Token == m.View.Token.Address
	if old.Stopped != "" || !sameToken || key.CapMinor.Cmp(tx.KeyLeft(old)) <= 0 {
		return
	}
	keys := task.Keys()
	keys[slices.Index(keys, old.Address)] = key.Address
	// An older key follows the newest in its purse, so it gets no more payments, and closing the task still revokes it.
	keys = slices.DeleteFunc(append(keys, old.Address), func(address common.Address) bool {
		if address == key.Address {
			return false
		}
		earlier := tx.Keys.Get(address)
		return tx.PurseName(earlier.Purse) == m.View.Name && retireIfIdle(tx, earlier, by)
	})
	task.Key, task.MoreKeys = keys[0], keys[1:]
	storeKey(tx, task, key, ledger.Record{By: by, Price: m.Quote, PolicyHash: m.Policy.Hash})
}

// retireIfIdle stops a key that has no pending payment, and reports whether it did. Revoking any other would lose those payments.
func retireIfIdle(tx *ledger.Tx, key *money.Key, by string) bool {
	if !tx.Totals.Get(money.KeyScope(key.Address)).Reserved.IsZero() {
		return false
	}
	if key.Stopped == "" {
		record := ledger.Says("its task's budget was raised")
		record.By, record.TaskID, record.Key = by, key.TaskID, key.Address
		tx.StopKey(key, record.Message, key.Granted())
		tx.Audit(ledger.EventKeyStopped, key.TaskID, record)
	}
	return true
}
