package tasks

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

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

// raisePatience is how long a raise waits for the chains, before it leaves their keys for a repeat.
const raisePatience = 6 * time.Second

// behindMark holds the budget that a key's cap goes with, while the task's is higher because the key's purse was in trouble.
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
			key := unexpiredKey(tx, task, p)
			keys[p.Setup.Name] = key
			return key == nil || budget.Equal(task.Budget) && tx.Marks.Get(behindMark(key)) == ""
		})
		return nil
	})
	if err != nil {
		return err
	}
	answers, err := successors(ctx, current, purses, keys)
	// Another raise may have replaced and revoked the keys that were read.
	if errors.Is(err, fault.ErrConflict) && t.replaced(ctx, id, keys[purses[0].Setup.Name]) {
		return t.Raise(ctx, id, budget, by)
	} else if err != nil {
		return err
	}

	var unfinished error
	err = t.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		task, err := raisable(tx, current, id, budget)
		if unfinished = nil; err != nil {
			return err
		}
		before, raised := task.Budget, budget.GreaterThan(task.Budget)
		if raised {
			task.Budget = budget
			tx.Tasks.Put(task)
			tx.Audit(EventBudgetRaised, id, ledger.Record{By: by, TaskID: id, Team: task.Team, Value: policy.FormatAmount(budget), PolicyHash: current.Hash})
		}
		for _, p := range t.usable(current, task.Spender()) {
			old := unexpiredKey(tx, task, p)
			if old == nil || !raised && tx.Marks.Get(behindMark(old)) == "" {
				continue
			}
			answer := chain.Answer[*KeyMaker]{Err: errors.New("the key was made while the budget was being raised")}
			if i := slices.Index(purses, p); i >= 0 {
				answer = answers[i]
			}
			followed, err := decimal.NewFromString(cmp.Or(tx.Marks.Get(behindMark(old)), before.String()))
			if err != nil {
				return err
			}
			if answer.Err == nil {
				tx.Marks.Set(behindMark(old), "")
				answer.Value.succeed(tx, task, old, budget.Sub(followed), by)
				continue
			}
			tx.Marks.Set(behindMark(old), followed.String())
			unfinished = cmp.Or(unfinished, fault.Errorf(fault.ErrUnavailable,
				"the budget is raised, but the task's key in purse %s keeps its cap until the raise is repeated: %v", p.Setup.Name, answer.Err))
		}
		tx.RetireSuperseded(id, by)
		return nil
	})
	return cmp.Or(err, unfinished)
}

// unexpiredKey returns task's key in p, or nil. A key expires before its task if its mandate does, and no raise renews it.
func unexpiredKey(tx *ledger.Tx, task *money.Task, p *Purse) *money.Key {
	if key := tx.KeyIn(task, p.Setup.Name); key != nil && tx.Now().Before(key.ExpiresAt) {
		return key
	}
	return nil
}

// successors makes a key for each purse, to take the place of its own among keys. It fails if every purse refuses, but not for an outage.
func successors(ctx context.Context, current *policy.Policy, purses []*Purse, keys map[string]*money.Key) ([]chain.Answer[*KeyMaker], error) {
	if len(purses) == 0 {
		return nil, nil
	}
	// Asking for the passphrase must not count as a slow chain.
	if err := purses[0].Signer.Unlock(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, raisePatience)
	defer cancel()
	answers := chain.Ask(ctx, purses, func(ctx context.Context, p *Purse) (*KeyMaker, error) {
		return p.successor(ctx, current, keys[p.Setup.Name])
	})
	if slices.ContainsFunc(answers, func(a chain.Answer[*KeyMaker]) bool { return !errors.Is(a.Err, fault.ErrConflict) }) {
		return answers, nil
	}
	return nil, answers[0].Err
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
	case !tx.Now().Before(tx.TaskEnd(task)):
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
	if old.Granted() && !m.View.OwnsIssuer(old.Grant.Issuer) {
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

// succeed puts m's key in old's place, if that gives the task more to spend. The key gets what old
// has left and the budget's increase, and no more: only an operator's rotation refills a spent key.
func (m *KeyMaker) succeed(tx *ledger.Tx, task *money.Task, old *money.Key, increase decimal.Decimal, by string) {
	tx.Witness(m.View.Moment)
	key, was, left := m.sized(tx, task, old.ExpiresAt), tx.Purses.Get(old.Purse), tx.KeyLeft(old)
	key.CapMinor = money.Lesser(key.CapMinor, money.Sum(left, m.Quote.Minor(increase, m.View.Token.Decimals)))
	sameToken := was.ID == m.View.Purse || was.ChainID == m.View.ChainID && was.Token == m.View.Token.Address
	if old.Stopped != "" || !sameToken || key.CapMinor.Cmp(left) <= 0 {
		return
	}
	// The old key follows the newest in its purse, so it gets no more payments, and closing the task still revokes it.
	replaceKey(task, old, key)
	task.MoreKeys = append(task.MoreKeys, old.Address)
	storeKey(tx, task, key, ledger.Record{By: by, Price: m.Quote, PolicyHash: m.Policy.Hash})
}
