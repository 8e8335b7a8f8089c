package tasks

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
)

// KeyMaker is all that it takes to size a session key for one purse, inside a write.
type KeyMaker struct {
	Policy *policy.Policy
	View   *money.View
	Quote  *price.Quote
	// Address and Sealed are the fresh key's.
	Address common.Address
	Sealed  []byte
	// severalPurses is set if the task may use other purses too.
	severalPurses bool
}

func (t *Tasks) usable(p *policy.Policy, spender policy.Spender) []*Purse {
	return slices.DeleteFunc(slices.Clone(t.Purses), func(purse *Purse) bool { return !p.MayUse(spender, purse.Setup.Name) })
}

// newKeyMaker makes a key for the first of the spender's purses that can have one now.
func (t *Tasks) newKeyMaker(ctx context.Context, spender policy.Spender, ttl time.Duration) (*KeyMaker, error) {
	current, err := t.Policy(ctx)
	if err != nil {
		return nil, err
	}
	purses := t.usable(current, spender)
	if len(purses) == 0 {
		return nil, fault.Errorf(fault.ErrConflict, "the policy lets this task use none of the purses in config.yaml")
	}
	m, err := chain.First(chain.Ask(ctx, purses, func(ctx context.Context, p *Purse) (*KeyMaker, error) { return p.keyMaker(ctx, current, ttl) }))
	if err != nil {
		return nil, err
	}
	m.severalPurses = len(purses) > 1
	m.Address, m.Sealed, err = purses[0].Signer.NewKey()
	return m, err
}

// keyMaker refuses a ttl that the mandate would cut short.
func (p *Purse) keyMaker(ctx context.Context, current *policy.Policy, ttl time.Duration) (m *KeyMaker, err error) {
	m = &KeyMaker{Policy: current}
	if m.View, err = p.Recent(ctx); err != nil {
		return nil, fault.Errorf(fault.ErrUnavailable, "%w", err)
	}
	if refusal := m.View.MandateRefusal(); refusal != nil {
		return nil, fault.Errorf(fault.ErrConflict, "%w", refusal)
	}
	if end := current.SessionExpiresAt; !end.IsZero() && !m.View.Moment.Now().Before(end) {
		return nil, fault.Errorf(fault.ErrConflict, "the policy's sessionExpiresAt, %s, has passed", end.Format(time.RFC3339))
	}
	if err := checkLifetime(m.View, ttl); err != nil {
		return nil, err
	}
	if m.Quote, err = p.Quote(ctx, current); err != nil {
		return nil, fault.Errorf(fault.ErrUnavailable, "a key's cap cannot be set without a price: %w", err)
	}
	return m, nil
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

// give makes the key task's only one.
func (m *KeyMaker) give(tx *ledger.Tx, task *money.Task, by string, mintNow bool) {
	end := m.View.Moment.Now().Add(task.TTL)
	key := m.sized(tx, task, end)
	if mintNow {
		key.Change = money.MintWanted
	}
	if task.Key, task.MoreKeys, task.LastsUntil = key.Address, nil, (time.Time{}); m.severalPurses {
		task.LastsUntil = m.withinSession(end).Truncate(time.Second)
	}
	tx.NotePrice(m.View.Purse, m.Quote.Price)
	storeKey(tx, task, key, ledger.Record{By: by, Price: m.Quote, PolicyHash: m.Policy.Hash})
}

// Another is the key that task would get in a purse where it has none. It ends with the task, and is stopped if the task's own key is.
func (m *KeyMaker) Another(tx *ledger.Tx, task *money.Task) *money.Key {
	own := tx.Keys.Get(task.Key)
	key := m.sized(tx, task, tx.TaskEnd(task))
	if own.Stopped != "" {
		key.Address, key.Stopped = own.Address, own.Stopped
	}
	return key
}

// Add stores a key that Another returned.
func (m *KeyMaker) Add(tx *ledger.Tx, task *money.Task, key *money.Key, by string) {
	task.MoreKeys = append(slices.Clip(task.MoreKeys), key.Address)
	storeKey(tx, task, key, ledger.Record{By: by, Price: m.Quote, PolicyHash: m.Policy.Hash})
}

func (m *KeyMaker) withinSession(t time.Time) time.Time {
	if end := m.Policy.SessionExpiresAt; !end.IsZero() {
		return money.Earlier(t, end)
	}
	return t
}

func (m *KeyMaker) sized(tx *ledger.Tx, task *money.Task, expiresAt time.Time) *money.Key {
	worth := decimal.Min(tx.TaskLeft(m.Policy, task), largestCap(m.Policy.LimitsFor(task.Spender()).MaxPerTx, m.Policy.PurseMaxPerDay(m.View.Name)))
	key := &money.Key{
		Address: m.Address, Sealed: m.Sealed, Purse: m.View.Purse, TaskID: task.ID, CapMinor: m.Quote.Minor(worth, m.View.Token.Decimals),
		ExpiresAt: m.withinSession(expiresAt),
	}
	m.View.Narrow(key)
	return key
}

// largestCap is half the daily limit or, if one payment may be more than that, nearly all of it. One leaked key can never
// spend a whole day's money, and the margin keeps it so when the price moves a little.
func largestCap(maxPerTx, maxPerDay decimal.Decimal) decimal.Decimal {
	if maxPerTx.GreaterThan(half(maxPerDay)) {
		return maxPerDay.Mul(decimal.New(98, -2))
	}
	return half(maxPerDay)
}

func half(d decimal.Decimal) decimal.Decimal { return d.Mul(decimal.New(5, -1)) }

// Stretch raises an unused key's cap to a large payment that largestCap's margin, or a change of price, would keep out.
// It reports whether it did, and stores nothing. The cap stays strictly below the daily limit.
func (m *KeyMaker) Stretch(tx *ledger.Tx, key *money.Key, amountMinor *big.Int) bool {
	value, day := m.Quote.Value(amountMinor, m.View.Token.Decimals), m.Policy.PurseMaxPerDay(m.View.Name)
	unused := !key.Granted() && key.Change == money.NoChange && tx.KeyLeft(key).Cmp(key.CapMinor) == 0
	// A small key may be all that a spent one left to its replacement, and must not grow back.
	large := m.Quote.Value(key.CapMinor, m.View.Token.Decimals).GreaterThan(half(day))
	if !unused || !large || amountMinor.Cmp(key.CapMinor) <= 0 || amountMinor.Cmp(m.View.Mandate.MaxKeyCap) > 0 || !value.LessThan(day) {
		return false
	}
	key.CapMinor = amountMinor
	return true
}

func replaceKey(task *money.Task, old, key *money.Key) {
	keys := task.Keys()
	keys[slices.Index(keys, old.Address)] = key.Address
	task.Key, task.MoreKeys = keys[0], keys[1:]
}

func storeKey(tx *ledger.Tx, task *money.Task, key *money.Key, r ledger.Record) {
	tx.Keys.Put(key)
	tx.Tasks.Put(task)
	r.TaskID, r.Team, r.Purse = task.ID, task.Team, tx.PurseName(key.Purse)
	r.Key, r.AmountMinor, r.ValidUntil = key.Address, key.CapMinor.String(), key.ExpiresAt.UTC()
	tx.Audit(ledger.EventKeyMade, task.ID, r)
}

func retireKeys(tx *ledger.Tx, task *money.Task, by, why string) {
	for _, address := range task.Keys() {
		retireKey(tx, tx.Keys.Get(address), by, why)
	}
}

// retireKey stops a task's key, and fails its payments that are not signed yet.
func retireKey(tx *ledger.Tx, key *money.Key, by, why string) {
	revokeVoucherKeys(tx, key, why)
	if !tx.RetireKey(key, by, why) {
		return
	}
	for _, p := range paymentsBeside(tx, key, money.Queued) {
		tx.Cancel(p, money.Refusal{Rule: money.RuleKeyStopped, Message: "the key was stopped because " + why}, nil)
	}
}

// paymentsBeside returns the payments that key's task has in a state, in the purses of key's name.
func paymentsBeside(tx *ledger.Tx, key *money.Key, state money.State) []*money.Payment {
	return slices.DeleteFunc(tx.Payments.OfTask(key.TaskID, state), func(p *money.Payment) bool { return tx.PurseName(p.Purse) != tx.PurseName(key.Purse) })
}

// revokeVoucherKeys stops the vouchers that are out beside a task's key. Such a key gets a row only now, as nothing else needs one.
func revokeVoucherKeys(tx *ledger.Tx, taskKey *money.Key, why string) {
	for _, p := range paymentsBeside(tx, taskKey, money.Signed) {
		if signer := p.Slot.Key; p.Rail == money.ByRoll && !p.Forgotten && tx.Keys.Get(signer.Address) == nil {
			key := &money.Key{Address: signer.Address, Purse: p.Purse, TaskID: p.TaskID, CapMinor: p.AmountMinor, ExpiresAt: time.Unix(p.Deadline, 0), Grant: signer.Grant}
			key.Grant.Slots, key.Grant.Block = p.Slots(), p.SignedAfter
			tx.StopKey(key, why, true)
		}
	}
}

// ReplaceVoidKey carries a task over to a new mandate in the same token. The new key gets what the old one had left, and no more time.
func (t *Tasks) ReplaceVoidKey(ctx context.Context, v *money.View, void *money.Key) error {
	address, sealed, err := t.Purses[0].Signer.NewKey()
	if err != nil {
		return err
	}
	return t.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		task, old := tx.Tasks.Get(void.TaskID), tx.Keys.Get(void.Address)
		// A view from before the grant, or an engine with an outdated config, would take a good key for a void one.
		outdated := old.Purse == v.Purse && v.Moment.Head.Number < old.Grant.Block || tx.Purses.Get(v.Purse).Status != money.PurseCurrent
		if newest := tx.KeyIn(task, v.Name); newest == nil || newest.Address != old.Address || old.Stopped != "" || outdated {
			return nil
		}
		retireKey(tx, old, "", "the mandate was replaced")
		key := &money.Key{Address: address, Sealed: sealed, Purse: v.Purse, TaskID: task.ID, CapMinor: tx.KeyLeft(old), ExpiresAt: old.ExpiresAt}
		v.Narrow(key)
		tx.Marks.Set(behindMark(key), tx.Marks.Get(behindMark(old)))
		replaceKey(task, old, key)
		storeKey(tx, task, key, ledger.Record{})
		return nil
	})
}
