package engine

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/policy"
)

// maxPreviews is how many of a seller's offers are tried in one purse, since each costs the node a simulation.
const maxPreviews = 8

// SpenderOf says whom a task spends for, without reading a chain. A task that does not exist spends for nobody in particular.
func (e insider) SpenderOf(ctx context.Context, taskID string) (policy.Spender, error) {
	return ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) policy.Spender {
		if task := tx.Tasks.Get(taskID); task != nil {
			return task.Spender()
		}
		return policy.Spender{}
	})
}

// Choice is the ways to pay for one request.
type Choice struct {
	// Ways differ only in their offer and their purse, which each names. Of those that are worth the same, the first is preferred.
	Ways []Purchase
	// MaxPrice, if set, is the most to pay, in the policy's currency.
	MaxPrice *decimal.Decimal
	// MaxAmountMinor, if set, is the most to pay in minor units. It must hold whichever token was meant:
	// that of any of the Ways or, unless the caller chose their purse, that of the task's first purse.
	MaxAmountMinor *big.Int
	PurseNamed     bool
}

// way is one of a Choice's.
type way struct {
	Purchase
	index int
	// purse is nil if the way fits none, and amountMinor if it has no price.
	purse       *core.Purse
	amountMinor *big.Int
	prospect    screen.Prospect
	// vetted is set once Declined has all that the token's domain and the caller's highest price have against it.
	vetted bool
}

func (e *Engine) waysOf(purchases []Purchase) []way {
	ways := make([]way, len(purchases))
	for i, p := range purchases {
		ways[i] = way{Purchase: p, index: i, purse: e.core.Purse(cmp.Or(p.Proposal.Purse, config.MainPurse))}
		ways[i].amountMinor, _ = new(big.Int).SetString(p.Proposal.AmountMinor, 10)
	}
	return ways
}

func (w way) flawed() bool { return len(w.Declined) > 0 || w.purse == nil || w.amountMinor == nil }

// AuthorizeOne is Authorize for the cheapest of several ways that can be paid, and also says which that was. A repeat under an
// idempotency key, or of a purchase that is held or approved, takes the same way again. At most one voucher is ever signed.
func (e *Engine) AuthorizeOne(ctx context.Context, caller Caller, c Choice, timeout time.Duration) (taken int, d Decision, v *Voucher, err error) {
	if len(c.Ways) == 0 {
		return 0, d, nil, errorf(ErrInvalid, "a choice needs a way to pay")
	}
	ways := e.waysOf(c.Ways)
	usable, err := e.usableBy(ctx, cmp.Or(caller.TaskID, ways[0].Proposal.TaskID))
	if err != nil {
		return 0, d, nil, err
	}
	limit := priceLimitOf(c, ways, usable)
	if sound := slices.DeleteFunc(slices.Clone(ways), way.flawed); len(sound) > 0 {
		ways = sound
	} else {
		ways = ways[:1]
	}

	for raced := false; ; {
		w, repeats, err := e.repeatedWay(ctx, caller, ways, limit)
		if err != nil {
			return 0, d, nil, err
		}
		var hopeful []way
		if !repeats {
			w, hopeful = e.bestWay(ctx, caller, ways, usable, limit)
		}
		e.vet(ctx, &w, limit)
		d, v, err = e.Authorize(ctx, caller, w.Purchase, timeout)
		switch {
		case err != nil || repeats || len(ways) == 1 || ctx.Err() != nil:
		case d.Status == StatusDenied && slices.Contains(d.Rules, screen.RuleIdempotencyKey) && !raced:
			// A twin of this request has just taken another way.
			raced = true
			continue
		case len(hopeful) > 0 && leavesRequestOpen(d, w):
			// The purse filled up or broke down since it was looked at.
			ways = slices.DeleteFunc(ways, func(other way) bool { return other.purse == w.purse })
			continue
		}
		return w.index, d, v, err
	}
}

// leavesRequestOpen reports whether d has no voucher, never will, binds no key, and might have been otherwise in another purse.
func leavesRequestOpen(d Decision, w way) bool {
	return d.Status == StatusDenied && d.Layer != LayerValidator && d.Layer != LayerPassport && d.Layer != LayerApproval ||
		d.Status == StatusFailed && w.Proposal.IdempotencyKey == ""
}

func (e *Engine) usableBy(ctx context.Context, taskID string) ([]*core.Purse, error) {
	if len(e.core.Purses) == 1 {
		return e.core.Purses, nil
	}
	spender, err := insider{e}.SpenderOf(ctx, taskID)
	return e.usable(spender), err
}

// repeatedWay finds the way that an earlier purchase of the same request took.
func (e *Engine) repeatedWay(ctx context.Context, caller Caller, ways []way, limit priceLimit) (_ way, found bool, err error) {
	if len(ways) == 1 && (!limit.applies() || ways[0].Proposal.IdempotencyKey == "") {
		return way{}, false, nil
	}
	request, err := ways[0].request(caller)
	if err != nil {
		return way{}, false, err
	}
	keyed, asked, err := e.core.Screener.Earlier(ctx, request)
	if keyed != nil {
		asked = []*money.Payment{keyed}
	}
	for _, p := range asked {
		if i := slices.IndexFunc(ways, func(w way) bool { return e.continues(w, p) }); i >= 0 {
			w := ways[i]
			// A price that has moved since must not hide a voucher that is out.
			w.vetted = p.Rail.BySeller()
			return w, true, nil
		}
	}
	// If the key is bound to something else, screening says so.
	return ways[0], keyed != nil, err
}

// continues reports whether screening would take w for p itself, or for what p's approval covers.
func (e *Engine) continues(w way, p *money.Payment) bool {
	row := e.rowOf(p)
	if w.flawed() || row == nil || row.Name != w.purse.Setup.Name || common.HexToAddress(w.Proposal.To) != p.Payee {
		return false
	}
	if p.State == money.Approved {
		return w.amountMinor.Cmp(p.AmountMinor) <= 0
	}
	return w.amountMinor.Cmp(p.AmountMinor) == 0 && (!p.Rail.BySeller() || p.UpTo() == (w.UpTo != nil))
}

var errNoWay = errors.New("no offer can be paid from this purse")

// bestWay returns the cheapest way that would pass, with those in other purses that would too. If none would, it returns the nearest.
func (e *Engine) bestWay(ctx context.Context, caller Caller, ways []way, usable []*core.Purse, limit priceLimit) (best way, hopeful []way) {
	if allowed := slices.DeleteFunc(slices.Clone(ways), func(w way) bool { return !slices.Contains(usable, w.purse) }); len(allowed) > 0 {
		ways = allowed
	} else {
		return ways[0], nil
	}
	if len(ways) == 1 {
		return ways[0], nil
	}
	byPurse := groupByPurse(ways)
	purses := slices.DeleteFunc(slices.Clone(usable), func(p *core.Purse) bool { return byPurse[p] == nil })
	var refused []way
	for _, answer := range chain.Ask(ctx, purses, func(ctx context.Context, p *core.Purse) ([]way, error) {
		return e.tryWays(ctx, caller, byPurse[p], limit)
	}) {
		if answer.Err == nil {
			hopeful = append(hopeful, answer.Value...)
		} else {
			refused = append(refused, answer.Value...)
		}
	}
	switch {
	case len(hopeful) > 0:
		slices.SortFunc(hopeful, byValue)
		return hopeful[0], hopeful[1:]
	case len(refused) > 0:
		return slices.MinFunc(refused, func(a, b way) int { return cmp.Or(cmp.Compare(a.distance(), b.distance()), byValue(a, b)) }), nil
	}
	return ways[0], nil
}

func groupByPurse(ways []way) map[*core.Purse][]way {
	groups := map[*core.Purse][]way{}
	for _, w := range ways {
		groups[w.purse] = append(groups[w.purse], w)
	}
	return groups
}

func byValue(a, b way) int {
	return cmp.Or(a.prospect.Value.Cmp(b.prospect.Value), cmp.Compare(a.index, b.index))
}

// distance orders refused ways. An offer that this account never takes says less than one that only a limit stops.
func (w way) distance() int {
	switch rules := w.prospect.Rules; {
	case len(w.Declined) > 0:
		return 3
	case slices.Contains(rules, money.RuleVouchers):
		return 2
	case slices.Contains(rules, policy.RuleAllowlist):
		return 1
	}
	return 0
}

// tryWays returns the first of one purse's ways that would pass, or else errNoWay and those that it tried.
func (e *Engine) tryWays(ctx context.Context, caller Caller, ways []way, limit priceLimit) (refused []way, _ error) {
	for _, w := range ways[:min(len(ways), maxPreviews)] {
		if e.vet(ctx, &w, limit); len(w.Declined) == 0 {
			request, err := w.request(caller)
			if err == nil {
				w.prospect, err = e.core.Screener.Preview(ctx, request)
			}
			if err != nil {
				return refused, err
			}
			if len(w.prospect.Rules) == 0 {
				return []way{w}, nil
			}
		}
		refused = append(refused, w)
	}
	return refused, errNoWay
}

// vet declines a way for what its seller or its caller got wrong, as far as only the chain or a price can show it.
func (e *Engine) vet(ctx context.Context, w *way, limit priceLimit) {
	if !w.vetted && !w.flawed() {
		w.Declined = slices.Concat(e.domainProblems(ctx, *w), e.priceProblems(ctx, *w, limit))
	}
	w.vetted = true
}
