// Package rail holds what the ways to pay share. Each has a package below this one, which prepares,
// signs, matches evidence and proves a signature dead. Settling knows a rail only as a Judge.
package rail

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/relay"
)

// Judge reads the chain's evidence about one rail's signatures.
type Judge interface {
	// Authority is how the rail's payments show in a receipt.
	Authority() money.Authority
	// Payer returns the session key that made such a spend, or zero if it was the owner, and the payment that it names, if any.
	Payer(tx *ledger.Tx, s *money.Spend) (common.Address, *money.Payment)
	// Ask adds to q what Death needs to know about p.
	Ask(q *chain.Query, p *money.Payment)
	// Death says why p's signature cannot be used after a block, given its time and its state.
	Death(tx *ledger.Tx, p *money.Payment, t time.Time, r *money.Reading) money.Death
}

// Debits is the Judge of the rails whose every payment the module debits and logs.
type Debits struct{}

// Authority implements Judge.
func (Debits) Authority() money.Authority { return money.ByDebit }

// Payer implements Judge.
func (Debits) Payer(tx *ledger.Tx, s *money.Spend) (common.Address, *money.Payment) {
	return s.Key, tx.Payments.Get(s.PaymentID)
}

// Ask implements Judge.
func (Debits) Ask(q *chain.Query, p *money.Payment) { q.AddKey(p.Key) }

// Death implements Judge.
func (Debits) Death(tx *ledger.Tx, p *money.Payment, t time.Time, r *money.Reading) money.Death {
	return money.SignatureDeath(p, tx.Purses.Get(p.Purse), t, r.Keys[p.Key])
}

// Sender is what a rail sends with.
type Sender struct{ *relay.Relay }

// SigningRefusal says why key must not sign a payment to payee now, or is nil. open is the payment's Open.
func SigningRefusal(tx *ledger.Tx, v *money.View, key *money.Key, payee common.Address, open bool) *money.Refusal {
	if v.Retired {
		return money.Refuse(money.RuleKeyVoid, "config.yaml no longer names the module and token that it was reserved for: propose it again, under a new idempotency key")
	}
	for _, refusal := range []*money.Refusal{tx.TaskStopRefusal(v.Purse, key.TaskID), tx.DeniedRefusal(payee), v.MandateRefusal(), v.KeyRefusal(key), v.PayeeRefusal(payee, open)} {
		if refusal != nil {
			return refusal
		}
	}
	return nil
}

// Capacities is what the ceiling can still take, and what the open allowance can.
type Capacities struct {
	*money.Capacity
	Open *money.Capacity
}

// TakeFor is Take from the ceiling and, with open set, from the open allowance too.
func (c Capacities) TakeFor(open bool, key common.Address, keyLeft, amount *big.Int) error {
	if open {
		if err := c.Open.Take(key, keyLeft, amount); err != nil {
			return err
		}
	}
	return c.Take(key, keyLeft, amount)
}

// Plan reads the chain, and then has plan read the ledger, so that the view holds nothing that the ledger does not.
func (s Sender) Plan(ctx context.Context, plan func(tx *ledger.Tx, v *money.View, c Capacities, books []*money.Book, unmined []*money.Transaction)) (*money.View, error) {
	v, err := s.View(ctx, chain.Query{})
	if err != nil {
		return nil, err
	}
	nonce, err := s.Nonce(ctx, s.Setup.Relayer, v.Moment.Head)
	if err != nil {
		return nil, err
	}
	return v, s.Ledger.View(ctx, func(tx *ledger.Tx) error {
		if !tx.Purses.Get(v.Purse).ScanStarted {
			return money.Wait("the engine has not begun to read the account's logs yet")
		}
		// A node that knows less than the books may make good payments look bad.
		if err := tx.CheckNode(v.Purse, v.Moment.Head); err != nil {
			return err
		}
		books := tx.Books.Live(v.Purse)
		c := Capacities{Capacity: money.NewCapacity(v, books, tx.UnsentMinor(v), tx.SentMinor(v, nonce))}
		if c.Open = money.NewOpenCapacity(v, common.Big0, common.Big0); money.Sum(v.Mandate.OpenAllowance).Sign() > 0 {
			c.Open = tx.OpenCapacity(v, nonce)
		}
		plan(tx, v, c, books, tx.Unmined(s.Setup.Sender, nonce))
		return nil
	})
}

// Refused is a reserved payment that must not be signed.
type Refused struct {
	ID  string
	Why money.Refusal
}

// Cancel fails payments for which nothing was signed.
func (s Sender) Cancel(ctx context.Context, v *money.View, refused []Refused) error {
	if len(refused) == 0 {
		return nil
	}
	return s.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		// The books have seen a later block, in which the reason may no longer hold.
		if tx.CheckNode(v.Purse, v.Moment.Head) != nil {
			return ledger.ErrRaced
		}
		for _, r := range refused {
			if p := tx.Payments.Get(r.ID); p.State == money.Queued {
				tx.Cancel(p, r.Why, &v.Mandate)
			}
		}
		return nil
	})
}

// CancelIfRefused fails payments if err is a Refusal, and otherwise returns err.
func (s Sender) CancelIfRefused(ctx context.Context, v *money.View, err error, payments ...*money.Payment) error {
	why, isRefusal := errors.AsType[money.Refusal](err)
	if !isRefusal {
		return err
	}
	if len(payments) == 1 {
		why = s.Diagnose(ctx, &v.Mandate, why, payments[0].Payee, payments[0].AmountMinor)
	}
	refused := make([]Refused, len(payments))
	for i, p := range payments {
		refused[i] = Refused{p.ID, why}
	}
	return s.Cancel(ctx, v, refused)
}

// WantGrants asks again for the grants of keys that wait for none, as an earlier release left them.
func (s Sender) WantGrants(ctx context.Context, keys []common.Address) error {
	if len(keys) == 0 {
		return nil
	}
	return s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		for _, key := range keys {
			tx.WantGrant(tx.Keys.Get(key))
		}
		return nil
	})
}
