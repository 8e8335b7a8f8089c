package screen

import (
	"context"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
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
