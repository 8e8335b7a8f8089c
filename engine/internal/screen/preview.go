package screen

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/proposal"
)

// This file predicts what screening would decide, so that a caller can choose among a seller's offers. It writes nothing, and the chosen offer is still screened.

// Prospect is what screening would make of a purchase.
type Prospect struct {
	// Value is zero if there is no price.
	Value decimal.Decimal
	// Rules are those that would deny it.
	Rules         []string
	NeedsApproval bool
}

func (s *Screener) dryRun(r Request) *screening {
	r.DryRun = true
	c := &screening{Request: r}
	c.policy, _ = s.Policies.Current()
	s.validate(c)
	return c
}

// Preview judges a purchase by the layers that depend on its purse. It skips the passport, because that layer counts wrong confirmation codes.
func (s *Screener) Preview(ctx context.Context, r Request) (Prospect, error) {
	c := s.dryRun(r)
	if err := s.gather(ctx, c); err != nil {
		return Prospect{}, err
	}
	return ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) Prospect {
		j := s.newJudging(tx, c)
		for _, layer := range layers {
			if layer.name == LayerPassport || layer.name == LayerApproval {
				continue
			}
			if found := layer.judge(j); len(found.list) > 0 {
				return Prospect{Value: c.value, Rules: found.rules()}
			}
		}
		if j.Rolls == nil && !j.view.RelayerCanPay(1) {
			// Screening lets it through, since a book may be open, but it is likely to fail.
			return Prospect{Value: c.value, Rules: []string{money.RuleRelayerFunds}}
		}
		return Prospect{Value: c.value, NeedsApproval: len(j.holds) > 0}
	})
}

// Earlier returns the purchases that r may be a repeat of: the one with its idempotency
// key if there is one, and otherwise the task's for the same request that are approved or held.
func (s *Screener) Earlier(ctx context.Context, r Request) (keyed *money.Payment, asked []*money.Payment, err error) {
	c := s.dryRun(r)
	taskID := c.parsed.Payment.TaskID
	if !c.mayUse(taskID) {
		return nil, nil, nil
	}
	err = s.Ledger.View(ctx, func(tx *ledger.Tx) error {
		if keyed = tx.Payments.ByIdempotencyKey(c.boundKey()); keyed != nil {
			return nil
		}
		for _, state := range []money.State{money.Approved, money.Held} {
			for _, p := range tx.Payments.OfTask(taskID, state) {
				if p.Resource == store.Storable(r.Purchase.Resource) && p.RequestDigest == r.Purchase.RequestDigest && tx.Now().Before(p.ExpiresAt) {
					asked = append(asked, p)
				}
			}
		}
		return nil
	})
	return keyed, asked, err
}

// Survey judges many offers for one task and purse, on one reading of the chain and with no simulation.
type Survey struct {
	screener *Screener
	base     screening
}

// Survey reads a purse's chain and price.
func (s *Screener) Survey(ctx context.Context, taskID string, p *Purse) (_ *Survey, err error) {
	c := screening{Request: Request{OnlyTask: taskID, DryRun: true}, facts: facts{Purse: p, chosen: true}}
	c.policy, _ = s.Policies.Current()
	reading := p.read(ctx, chain.Query{})
	if c.view, err = reading.view(); err != nil {
		return nil, err
	}
	c.baseline = reading.baseline
	if c.quote, err = p.Quote(ctx, c.policy.Policy); err != nil {
		return nil, err
	}
	return &Survey{s, c}, nil
}

// Value is what an amount of the purse's token is worth.
func (s *Survey) Value(amountMinor *big.Int) decimal.Decimal {
	return s.base.quote.Value(amountMinor, s.base.Setup.Token.Decimals)
}

// Judge asks the policy, the account's balance and the mandate.
func (s *Survey) Judge(ctx context.Context, payee common.Address, amountMinor *big.Int, offer money.Offer) (Prospect, error) {
	c := s.base
	c.Purchase, c.value = &Purchase{Offer: offer}, s.Value(amountMinor)
	c.parsed.Payment = proposal.Payment{To: payee, AmountMinor: amountMinor, TaskID: c.OnlyTask}
	prospect := Prospect{Value: c.value}
	var found objections
	err := s.screener.Ledger.View(ctx, func(tx *ledger.Tx) error {
		j := s.screener.newJudging(tx, &c)
		if found = j.byTask(); len(found.list) > 0 {
			return nil
		}
		verdict := tx.Judge(c.policy.Policy, j.task, c.Setup.Name, payee, c.value, true)
		switch j.unlisted, prospect.NeedsApproval = verdict.Unlisted, len(verdict.Holds) > 0; {
		case len(verdict.Denials) > 0:
			found.list = verdict.Denials
		case c.view.MandateRefusal() != nil:
			found = refuse(c.view.MandateRefusal())
		case c.view.BalanceMinor.Cmp(amountMinor) < 0:
			found = deny(money.RuleAccountFunds, "the account has too little")
		default:
			found = j.byMandate()
		}
		return nil
	})
	if err == nil && len(found.list) == 0 {
		var refusal *money.Refusal
		refusal, err = c.Vouchers.Refusal(ctx, c.view, offer, amountMinor)
		found = refuse(refusal)
	}
	prospect.Rules = found.rules()
	return prospect, err
}
