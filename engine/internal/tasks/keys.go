package tasks

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
)

// keyMaker holds a fresh session key, and all that it takes to size it inside a write.
type keyMaker struct {
	policy *policy.Policy
	view   *money.View
	quote  *price.Quote
	key    money.Key
}

// newKeyMaker refuses a ttl that the mandate would cut short.
func (t *Tasks) newKeyMaker(ctx context.Context, ttl time.Duration) (m *keyMaker, err error) {
	m = &keyMaker{}
	if m.policy, err = t.Policy(ctx); err != nil {
		return nil, err
	}
	if m.view, err = t.View(ctx); err != nil {
		return nil, fault.Errorf(fault.ErrUnavailable, "%w", err)
	}
	if refusal := m.view.MandateRefusal(); refusal != nil {
		return nil, fault.Errorf(fault.ErrConflict, "%w", refusal)
	}
	if end := m.policy.SessionExpiresAt; !end.IsZero() && !m.view.Moment.Now().Before(end) {
		return nil, fault.Errorf(fault.ErrConflict, "the policy's sessionExpiresAt, %s, has passed", end.Format(time.RFC3339))
	}
	if err := checkLifetime(m.view, ttl); err != nil {
		return nil, err
	}
	if m.quote, err = t.Quote(ctx, m.policy); err != nil {
		return nil, fault.Errorf(fault.ErrUnavailable, "a key's cap cannot be set without a price: %w", err)
	}
	m.key.Address, m.key.Sealed, err = t.Observer.Signer.NewKey()
	return m, err
}

func checkLifetime(v *money.View, ttl time.Duration) error {
	longest := v.Mandate.MaxKeyLifetime
	if ttl <= longest || v.Mandate.Status == money.MandateNone {
		return nil
	}
	most := longest.String()
	if longest%ledger.Day == 0 {
		most = fmt.Sprintf("%dd", longest/ledger.Day)
	}
	return fault.Errorf(fault.ErrInvalid, "ttl must be at most %s, the mandate's longest key lifetime", most)
}

// give makes the key task's own.
func (m *keyMaker) give(tx *ledger.Tx, task *money.Task, by string, mintNow bool) {
	key := m.key
	key.CapMinor = keyCap(m.policy, tx.TaskLeft(m.policy, task), *m.quote, m.view.Token.Decimals)
	key.ExpiresAt = m.view.Moment.Now().Add(task.TTL)
	if end := m.policy.SessionExpiresAt; !end.IsZero() {
		key.ExpiresAt = money.Earlier(key.ExpiresAt, end)
	}
	if mintNow {
		key.Change = money.MintWanted
	}
	tx.NotePrice(m.view.Purse, m.quote.Price)
	assignKey(tx, m.view, task, &key, ledger.Record{By: by, Price: m.quote, PolicyHash: m.policy.Hash})
}

// keyCap is the smaller of the task's budget and half the daily limit, rounded down. So it is always
// worth strictly less than the daily limit, and one leaked key can never spend a whole day's money.
func keyCap(p *policy.Policy, budgetLeft decimal.Decimal, quote price.Quote, decimals uint8) *big.Int {
	half := p.MaxPerDay.Mul(decimal.New(5, -1))
	return quote.Minor(decimal.Min(budgetLeft, half), decimals)
}

func assignKey(tx *ledger.Tx, v *money.View, task *money.Task, key *money.Key, r ledger.Record) {
	key.Purse, key.TaskID, task.Key = v.Purse, task.ID, key.Address
	v.Narrow(key)
	tx.Keys.Put(key)
	tx.Tasks.Put(task)
	r.TaskID, r.Key, r.AmountMinor, r.ValidUntil = task.ID, key.Address, key.CapMinor.String(), key.ExpiresAt.UTC()
	tx.Audit(ledger.EventKeyMade, task.ID, r)
}

// retireKey stops task's key, and fails its payments that are not signed yet.
func retireKey(tx *ledger.Tx, task *money.Task, by, why string) {
	revokeVoucherKeys(tx, task, why)
	key := tx.Keys.Get(task.Key)
	if key.Stopped != "" {
		return
	}
	// A restored database may have forgotten a grant.
	tx.StopKey(key, why, key.Granted() || tx.Head().Restored)
	record := ledger.Says(why)
	record.By, record.TaskID, record.Key = by, task.ID, key.Address
	tx.Audit(ledger.EventKeyStopped, task.ID, record)
	for _, p := range tx.Payments.OfTask(task.ID, money.Queued) {
		tx.Cancel(p, money.Refusal{Rule: money.RuleKeyStopped, Message: "the key was stopped because " + why}, nil)
	}
}

// revokeVoucherKeys stops the vouchers that task has out. Such a key gets a row only now, as nothing else needs one.
func revokeVoucherKeys(tx *ledger.Tx, task *money.Task, why string) {
	for _, p := range tx.Payments.OfTask(task.ID, money.Signed) {
		if signer := p.Slot.Key; p.Rail == money.ByRoll && !p.Forgotten && tx.Keys.Get(signer.Address) == nil {
			key := &money.Key{Address: signer.Address, Purse: p.Purse, TaskID: task.ID, CapMinor: p.AmountMinor, ExpiresAt: time.Unix(p.Deadline, 0), Grant: signer.Grant}
			key.Grant.Slots, key.Grant.Block = p.Slots(), p.SignedAfter
			tx.StopKey(key, why, true)
		}
	}
}

// ReplaceVoidKey carries a task over to a new mandate in the same token. The new key gets what the old one had left, and no more time.
func (t *Tasks) ReplaceVoidKey(ctx context.Context, v *money.View, void *money.Key) error {
	address, sealed, err := t.Observer.Signer.NewKey()
	if err != nil {
		return err
	}
	return t.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		task, old := tx.Tasks.Get(void.TaskID), tx.Keys.Get(void.Address)
		// A view from before the grant, or an engine with an outdated config, would take a good key for a void one.
		outdated := old.Purse == v.Purse && v.Moment.Head.Number < old.Grant.Block || tx.Purses.Get(v.Purse).Status != money.PurseCurrent
		if task.Key != old.Address || old.Stopped != "" || outdated {
			return nil
		}
		retireKey(tx, task, "", "the mandate was replaced")
		assignKey(tx, v, task, &money.Key{Address: address, Sealed: sealed, CapMinor: tx.KeyLeft(old), ExpiresAt: old.ExpiresAt}, ledger.Record{})
		return nil
	})
}
