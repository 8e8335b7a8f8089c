package screen

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/proposal"
)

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
