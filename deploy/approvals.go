package deploy

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
)

// lowApproval is how little time an approval must cover before it is topped up.
const lowApproval = 7 * day

// approval is an ERC-20 allowance that a mandate pays through. The account's mandates in one token share it.
type approval struct{ token, spender common.Address }

// approvalOf returns the one that m needs: to the module if it pays by allowance, or to Permit2 for upto.
func approvalOf(m module.Mandate) (approval, bool) {
	switch {
	case m.ByAllowance:
		return approval{m.Terms.Token, m.Module}, true
	case m.Spender != common.Address{}:
		return approval{m.Terms.Token, modulev2.Permit2}, true
	}
	return approval{}, false
}

func (a approval) name() string {
	if a.spender == modulev2.Permit2 {
		return "Permit2"
	}
	return "the module"
}

// need is all that the mandates which share a can pay until they expire. A frozen one counts, as it may be thawed.
func (a approval) need(all []module.Mandate, now time.Time) *big.Int {
	sum := new(big.Int)
	for _, m := range all {
		if its, _ := approvalOf(m); its == a && isSet(m) && !now.After(m.ValidUntil()) {
			sum.Add(sum, mandate.Bound(m, m.Terms.Ceiling, m.ValidUntil().Sub(now)))
		}
	}
	return sum
}

// runsLow reports whether m, with the mandates among all that other purses pay through the same approval, could use up left both soon and before they expire.
func (h *home) runsLow(m module.Mandate, all []module.Mandate, left *big.Int, now time.Time) bool {
	shared, _ := approvalOf(m)
	soon := new(big.Int)
	for _, one := range append(where(all, func(other module.Mandate) bool { return h.isSiblings(other) && isLive(other, now) }), m) {
		if its, _ := approvalOf(one); its == shared {
			soon.Add(soon, mandate.Bound(one, one.Terms.Ceiling, min(lowApproval, one.ValidUntil().Sub(now))))
		}
	}
	return left.Cmp(soon) < 0
}

// foreseen is all, with the mandate that the policy implies for each other purse that shares a, where that needs more than its present one.
// An approval replaces the last, and the owner may sign several purses' calls in any order.
func (c *changer) foreseen(a approval, all []module.Mandate) []module.Mandate {
	for _, s := range c.neighbours(c.account.Address) {
		i := slices.IndexFunc(all, func(m module.Mandate) bool { return m.IsV2() && holds(s, m) })
		if i < 0 || s.Token.Address != a.token || s.Account.Address != c.account.Address {
			continue
		}
		next, err := all[i], error(nil)
		next.Status, next.ByAllowance, next.Terms.Token = module.MandateActive, s.Account.Kind == string(account.Allowance), a.token
		// A purse that the policy gives nothing has no calls to sign.
		next.Terms, err = mandate.Derive(next.Terms, c.policy, s.PurseName(), c.price, s.Token.Decimals, c.time)
		if err == nil && a.need([]module.Mandate{next}, c.time).Cmp(a.need(all[i:][:1], c.time)) > 0 {
			all[i] = next
		}
	}
	return all
}

func (a approval) step(amount *big.Int, purpose string) account.Step {
	return account.Step{To: a.token, Data: module.TokenBinding.PackApprove(a.spender, amount), Purpose: purpose}
}

func (c chain) allowance(ctx context.Context, holder common.Address, a approval) (*big.Int, error) {
	left, err := module.Token{Chain: c, Address: a.token}.Allowance(ctx, holder, a.spender)
	if err != nil {
		return nil, fmt.Errorf("read the account's approval of %s: %w", a.name(), err)
	}
	return left, nil
}

// approve gives m the approval that it needs. Permit2's is never lowered, as the owner may have other uses for it.
func (c *changer) approve(ctx context.Context, m module.Mandate) error {
	a, needed := approvalOf(m)
	if !needed {
		return nil
	}
	left, err := c.allowance(ctx, c.account.Address, a)
	if err != nil {
		return err
	}
	need := a.need(c.foreseen(a, append(except(c.staying(), m), m)), c.time)
	if left.Cmp(need) == 0 || left.Cmp(need) > 0 && a.spender == modulev2.Permit2 {
		c.say("The account's approval of %s is enough, and stays as it is.", a.name())
		return nil
	}
	step := a.step(need, fmt.Sprintf("Approve %s for %s", a.name(), c.tokens(need)))
	// Some tokens, such as USDT, change an approval only from zero.
	if direct, err := c.account.Accepts(ctx, step); err != nil {
		return err
	} else if !direct && left.Sign() > 0 {
		c.plan.add(a.step(new(big.Int), "Clear the approval of "+a.name()))
	}
	c.plan.add(step)
	c.say("The account approves %s (%s) for %s. That is the most that its mandates can pay until they expire, "+
		"so the approval will not need topping up. The ceiling still applies.", a.name(), a.spender, c.tokens(need))
	return nil
}

// topUp renews the present mandate's approval if it runs low.
func (c *changer) topUp(ctx context.Context) error {
	a, needed := approvalOf(c.present)
	if !needed {
		return nil
	}
	left, err := c.allowance(ctx, c.account.Address, a)
	if err != nil || !c.runsLow(c.present, c.all, left, c.time) {
		return err
	}
	return c.approve(ctx, c.present)
}

// withdrawApprovals clears those that the mandates gone had, and that none of staying needs.
func (c chain) withdrawApprovals(ctx context.Context, p *Plan, owner account.Account, gone, staying []module.Mandate, now time.Time) error {
	seen := map[approval]bool{}
	for _, m := range gone {
		a, had := approvalOf(m)
		if !had || seen[a] || a.need(staying, now).Sign() > 0 {
			continue
		}
		seen[a] = true
		left, err := c.allowance(ctx, owner.Address, a)
		if err != nil {
			return err
		}
		if left.Sign() == 0 {
			continue
		}
		step := a.step(new(big.Int), fmt.Sprintf("Withdraw the approval of %s for token %s", a.name(), a.token))
		possible, err := owner.Accepts(ctx, step)
		switch {
		case err != nil:
			return err
		case !possible:
			// A paused token must not keep a mandate from ending.
			p.warn("token %s refuses to change approvals just now, so the approval of %s stays: no mandate can use it", a.token, a.name())
			continue
		case a.spender == modulev2.Permit2:
			p.warn("the account's approval of Permit2 is withdrawn: if anything else of the owner's relies on it, leave that call out")
		}
		p.add(step)
	}
	return nil
}
