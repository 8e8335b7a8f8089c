package policy

import (
	"cmp"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/yamlfile"
)

const keyMaxPerPayee = "maxPerPayee"

// Unlisted is the account's allowance for payees that are not on its allowlist. MaxPerDay and
// MaxPerPayee are over the last 24 hours. A figure that the file leaves out is MaxPerDay.
type Unlisted struct{ MaxPerTx, MaxPerDay, MaxPerPayee decimal.Decimal }

// UnlistedShare narrows the allowance for a team, a user or an agent, whose own payments it counts. A nil figure narrows nothing.
type UnlistedShare struct {
	// Off leaves it none.
	Off                              bool
	MaxPerTx, MaxPerDay, MaxPerPayee *decimal.Decimal
}

func (u *Unlisted) asShare() *UnlistedShare {
	if u == nil {
		return nil
	}
	return &UnlistedShare{MaxPerTx: &u.MaxPerTx, MaxPerDay: &u.MaxPerDay, MaxPerPayee: &u.MaxPerPayee}
}

// readUnlistedShare reads figures, or a switch.
func (p *Policy) readUnlistedShare(v yamlfile.Value, required ...string) *UnlistedShare {
	share, money := new(UnlistedShare), literal.Money(p.Currency)
	if !v.IsMapping() {
		on, _ := yamlfile.Read(v, literal.Bool)
		share.Off = !on
		return share
	}
	v.Decode(yamlfile.Fields{
		RuleMaxPerTx:   yamlfile.Optional(&share.MaxPerTx, money),
		RuleMaxPerDay:  yamlfile.Optional(&share.MaxPerDay, money),
		keyMaxPerPayee: yamlfile.Optional(&share.MaxPerPayee, money),
	}, required...)
	return share
}

func (p *Policy) readUnlisted(v yamlfile.Value) {
	switch share := p.readUnlistedShare(v, RuleMaxPerDay); {
	case share.MaxPerDay != nil:
		p.UnlistedPayees = &Unlisted{*cmp.Or(share.MaxPerTx, share.MaxPerDay), *share.MaxPerDay, *cmp.Or(share.MaxPerPayee, share.MaxPerDay)}
	case !share.Off && !v.IsMapping():
		v.Errorf("needs limits, such as {maxPerTx: 0.05, maxPerDay: 2.00, maxPerPayee: 0.25}")
	}
}

func (p *Policy) readDeniedPayees(list yamlfile.Value) {
	p.DeniedPayees = map[common.Address]bool{}
	for _, item := range list.Items() {
		if address, ok := yamlfile.Read(item, parsePayee); ok {
			p.DeniedPayees[address] = true
		}
	}
}

// Lists reports whether the account's allowlist has payee, even if it has expired or is denied.
func (p *Policy) Lists(payee common.Address) bool { return lists(p.Allowlist, payee) }

// MayPayUnlisted reports whether s has an allowance for unlisted payees. An entry
// with an allowlist of its own has none, unless it has unlistedPayees too.
func (p *Policy) MayPayUnlisted(s Spender) bool {
	return p.UnlistedPayees != nil && !slices.ContainsFunc(p.entries(s), scoped.barsUnlisted)
}

// UnlistedFor returns the tightest figures of the allowance that apply to s, or nil if s has none.
func (p *Policy) UnlistedFor(s Spender) *Unlisted {
	if !p.MayPayUnlisted(s) {
		return nil
	}
	u := *p.UnlistedPayees
	for _, e := range p.entries(s) {
		if share := e.UnlistedPayees; share != nil {
			u = Unlisted{*tighter(&u.MaxPerTx, share.MaxPerTx), *tighter(&u.MaxPerDay, share.MaxPerDay), *tighter(&u.MaxPerPayee, share.MaxPerPayee)}
		}
	}
	return &u
}

func (e scoped) barsUnlisted() bool {
	if e.UnlistedPayees == nil {
		return e.Allowlist != nil
	}
	return e.UnlistedPayees.Off
}

// UnlistedBudgets lists the budgets that cover a payment by s from the allowance, besides those of Budgets.
// payee may be zero, to leave out those that are for each payee.
func (p *Policy) UnlistedBudgets(s Spender, payee common.Address) []Budget {
	budgets := p.UnlistedBudgetsOf(Scope{Kind: ScopeAccount}, payee)
	for _, scope := range s.scopes() {
		budgets = append(budgets, p.UnlistedBudgetsOf(scope, payee)...)
	}
	return budgets
}

// UnlistedBudgetsOf is UnlistedBudgets for the account, or for one team, user or agent.
func (p *Policy) UnlistedBudgetsOf(scope Scope, payee common.Address) (budgets []Budget) {
	e, _ := p.entry(scope)
	if scope.Kind == ScopeAccount {
		e = p.account()
	}
	share := e.UnlistedPayees
	if share == nil || p.UnlistedPayees == nil {
		return nil
	}
	if scope.Unlisted = true; share.MaxPerDay != nil {
		budgets = append(budgets, Budget{scope, WindowDay, *share.MaxPerDay})
	}
	if scope.Payee = payee; share.MaxPerPayee != nil && payee != (common.Address{}) {
		budgets = append(budgets, Budget{scope, WindowDay, *share.MaxPerPayee})
	}
	return budgets
}

// Lookalike returns a listed payee that address could be mistaken for, unless it is listed itself. Wallets show an address's
// two ends, so those are what a forger matches. A random address passes for a given payee less than once in two million.
func (p *Policy) Lookalike(address common.Address) (Payee, bool) {
	const digits, sameAtEnds, sameInAll = 2 * common.AddressLength, 6, 20
	if p.Lists(address) {
		return Payee{}, false
	}
	for _, payee := range p.Allowlist {
		same := func(i int) bool { return (address[i/2]^payee.Address[i/2])>>(4*(1-i%2))&0xf == 0 }
		var first, last, all int
		for i := range digits {
			if !same(i) {
				last = 0
				continue
			}
			if first == i {
				first++
			}
			last, all = last+1, all+1
		}
		if first+last >= sameAtEnds || all >= sameInAll {
			return payee, true
		}
	}
	return Payee{}, false
}

func (e evaluation) deniedPayee() *Objection {
	if !e.policy.DeniedPayees[e.Payee] {
		return nil
	}
	return object(RuleDeniedPayees, "%s is among the denied payees", e.Payee)
}

// allowance judges a payment that counts against unlistedPayees.
func (e evaluation) allowance() *Objection {
	if !e.unlisted {
		return nil
	}
	if e.policy.UnlistedPayees == nil {
		return object(RuleUnlistedPayees, "the policy has no allowance for unlisted payees")
	}
	if i := slices.IndexFunc(e.entries[1:], scoped.barsUnlisted); i >= 0 {
		entry := e.entries[1+i]
		if entry.UnlistedPayees == nil && !e.AsUnlisted {
			return object(RuleAllowlist, "%s is not on %s allowlist", e.Payee, entry.whose()).by(entry.Scope)
		}
		return object(RuleUnlistedPayees, "%s entry allows no unlisted payees", entry.whose()).by(entry.Scope)
	}
	full := e.within(WindowDay, e.policy.UnlistedBudgets(e.spender, e.Payee))
	scopes, limit, whose := e.exceeded(e.Value, func(x Entry) *decimal.Decimal { return cmp.Or(x.UnlistedPayees, new(UnlistedShare)).MaxPerTx })
	if scopes == nil {
		return full
	}
	// Waiting does not help, whatever else is full.
	return object(RuleUnlistedPayees, "%s is not on the allowlist, and %s is above %s limit of %s per payment to an unlisted payee",
		e.Payee, e.policy.money(e.Value), whose, FormatAmount(limit)).by(scopes...)
}

// lookalike holds every time: an approval vouches for one payment, and only listing vouches for the address.
func (e evaluation) lookalike() *Objection {
	if !e.unlisted {
		return nil
	}
	like, found := e.policy.Lookalike(e.Payee)
	if !found {
		return nil
	}
	name := like.Address.Hex()
	if like.Name != "" {
		name += " (" + like.Name + ")"
	}
	if own := e.policy.Teams[e.Team].Allowlist; own != nil && !lists(own, like.Address) {
		objection := object(RuleLookalikePayee, "%s is not on the allowlist, and looks like a listed payee: it may be a forgery", e.Payee)
		objection.Withheld = "the listed payee is " + name
		return objection
	}
	return object(RuleLookalikePayee, "%s is not on the allowlist, and looks like the listed payee %s: it may be a forgery", e.Payee, name)
}
