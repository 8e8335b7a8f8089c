package engine

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
)

// maxJudged bounds the database's work for one call of Payable. Offers with the same purse, payee, price and scheme count once.
const maxJudged = 2000

// Prospect is a purchase that a task could make.
type Prospect struct {
	// Index is its place among those that were asked about.
	Index int
	// Price is in the policy's currency.
	Price         decimal.Decimal
	NeedsApproval bool
}

// Payable returns up to most of the purchases that a task could pay for now, at no more than maxPrice if that is set. They are the cheapest,
// in order, and one for each Resource. It reserves and audits nothing. complete is false if a purse could not be read, or there were too many to judge.
func (e *Engine) Payable(ctx context.Context, taskID string, purchases []Purchase, maxPrice *decimal.Decimal, most int) (found []Prospect, complete bool, err error) {
	task, err := e.storedTask(ctx, taskID)
	if err != nil {
		return nil, false, err
	}
	byPurse := groupByPurse(slices.DeleteFunc(e.waysOf(purchases), way.flawed))
	purses := slices.DeleteFunc(e.usable(task.Spender()), func(p *core.Purse) bool { return byPurse[p] == nil })
	answers := chain.Ask(ctx, purses, func(ctx context.Context, p *core.Purse) (*screen.Survey, error) {
		return e.core.Screener.Survey(ctx, taskID, p.Purse)
	})
	surveys := map[*core.Purse]*screen.Survey{}
	var ways []way
	for i, answer := range answers {
		if answer.Err != nil {
			continue
		}
		surveys[purses[i]] = answer.Value
		for _, w := range byPurse[purses[i]] {
			if w.prospect.Value = answer.Value.Value(w.amountMinor); maxPrice == nil || w.prospect.Value.LessThanOrEqual(*maxPrice) {
				ways = append(ways, w)
			}
		}
	}
	if len(purses) > 0 && len(surveys) == 0 {
		return nil, false, errorf(ErrUnavailable, "what this task could pay is not known: %v", fault.ForAgent(answers[0].Err))
	}
	slices.SortFunc(ways, byValue)

	type terms struct {
		purse         *core.Purse
		payee, amount string
		kind          money.RollKind
	}
	judged, shown, complete := map[terms]screen.Prospect{}, map[string]bool{}, len(surveys) == len(purses)
	for _, w := range ways {
		if len(found) == most {
			break
		}
		t := terms{w.purse, w.Proposal.To, w.Proposal.AmountMinor, w.offer().Kind}
		prospect, known := judged[t]
		if !known && len(judged) == maxJudged {
			return found, false, nil
		} else if !known {
			if prospect, err = surveys[w.purse].Judge(ctx, common.HexToAddress(t.payee), w.amountMinor, w.offer()); err != nil {
				return nil, false, errorf(ErrUnavailable, "what this task could pay is not known: %v", fault.ForAgent(err))
			}
			judged[t] = prospect
		}
		if len(prospect.Rules) == 0 && !shown[w.Resource] && len(e.domainProblems(ctx, w)) == 0 {
			shown[w.Resource], found = true, append(found, Prospect{w.index, prospect.Value, prospect.NeedsApproval})
		}
	}
	return found, complete, nil
}
