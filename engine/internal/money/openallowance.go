package money

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// Use is how much of the open allowance is in use. Its fields mean what Mandate's CeilingUsed, CeilingHeld, CeilingClock and CeilingRemainder do.
type Use struct {
	Used, Held *big.Int
	Clock      time.Time
	Remainder  int64
}

// Open returns a copy of the mandate whose ceiling is the open allowance. Both refill in the same way, so the ceiling's arithmetic serves for both.
func (m *Mandate) Open() *Mandate {
	open := *m
	open.Ceiling, open.CeilingUsed, open.CeilingHeld = Sum(m.OpenAllowance), Sum(m.OpenUse.Used), Sum(m.OpenUse.Held)
	open.CeilingClock, open.CeilingRemainder, open.CeilingLeft = m.OpenUse.Clock, m.OpenUse.Remainder, nil
	return &open
}

// OpenRolls returns those of rolls that pay from the open allowance.
func OpenRolls(rolls []*Roll) []*Roll {
	return slices.DeleteFunc(slices.Clone(rolls), func(r *Roll) bool { return !r.Kind.Open() })
}

// NewOpenCapacity is NewCapacity for the open allowance.
func NewOpenCapacity(v *View, queuedMinor, sentMinor *big.Int) *Capacity {
	open := *v
	open.Mandate = *v.Mandate.Open()
	c := NewCapacity(&open, nil, queuedMinor, sentMinor)
	c.name, c.rule = "open allowance", RuleOpenAllowance
	return c
}

// OpenMinor is what p takes from the open allowance, or nil.
func (p *Payment) OpenMinor() *big.Int {
	if p.Open {
		return p.AmountMinor
	}
	return nil
}

// PayeeRefusal says why the mandate cannot pay payee, or is nil. With open set, it may use its open allowance.
func (v *View) PayeeRefusal(payee common.Address, open bool) *Refusal {
	switch m := &v.Mandate; {
	case m.Lists(payee):
		return nil
	case !open:
		return Refuse(RuleMandatePayees, "the mandate onchain does not list %s: run `purser mandate sync`", payee)
	case v.ModuleVersion == 1:
		return Refuse(RuleMandatePayees, "the mandate onchain does not list %s, and version 1 of the module pays nobody else: run `purser mandate upgrade`", payee)
	case Sum(m.OpenAllowance).Sign() == 0:
		return Refuse(RuleMandatePayees, "the mandate onchain does not list %s, and has no open allowance for unlisted payees: run `purser mandate sync`", payee)
	case slices.Contains([]common.Address{v.Account, v.Module, m.Token}, payee):
		return Refuse(RuleMandatePayees, "%s is the account itself, its module or its token, which the module never pays", payee)
	}
	return nil
}

// OpenKeyRefusal refuses an unlisted payee if key's grant does not permit the open allowance. Otherwise it is nil.
func OpenKeyRefusal(key *Key) *Refusal {
	if !key.Granted() || key.Grant.Open {
		return nil
	}
	return Refuse(RuleKeyCap, "this task's key was granted for listed payees only; an operator can run `purser task rotate %s`", key.TaskID)
}
