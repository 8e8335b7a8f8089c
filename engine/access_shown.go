package engine

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

// This file takes out of a team's own tasks and decisions the figures that other teams' spending has shaped.
// An approver is shown no budget's figures at all.

// Shown returns a decision as a may see it. Access's own methods have done that already.
func (a Access) Shown(d Decision) Decision {
	if a.who.Role == RoleTask || a.who.Role == RoleOrchestrator {
		d.Digest, d.Approvers, d.RejectedBy = "", nil, ""
	}
	if a.who.Team != "" {
		d.Message, d.withheld = strings.Replace(d.Message, d.withheld, "", 1), ""
	}
	if a.who.Role == RoleApprover {
		d.Remaining = nil
	}
	if d.Remaining != nil {
		d.Remaining = new(a.remaining(*d.Remaining, d.Purse))
	}
	return d
}

// Shares reports whether a scope, as a Limit names it, may hold the spending of others than a's team. It is false without a team.
func (a Access) Shares(scope string) bool {
	kind, name, _ := strings.Cut(scope, ":")
	return a.e.policies.Last().Shares(a.who.Team, policy.Scope{Kind: policy.ScopeKind(kind), Name: name})
}

func (a Access) sharesPurse(purse string) bool {
	return a.e.policies.Last().Shares(a.who.Team, policy.Scope{Kind: policy.ScopePurse, Name: purse})
}

// remaining shows what a shared daily limit has left only where that is what holds the team back.
func (a Access) remaining(r Remaining, purse string) Remaining {
	if a.who.Team == "" {
		return r
	}
	if a.sharesPurse(purse) {
		r.CeilingMinor = ""
	}
	day, _ := decimal.NewFromString(r.Day) // Both are the engine's own amounts.
	own, _ := decimal.NewFromString(r.Task)
	if limit := a.e.policies.Last().Teams[a.who.Team].MaxPerDay; limit != nil {
		own = *limit
	}
	if day.GreaterThan(own) {
		r.Day = policy.FormatAmount(own)
	}
	return r
}

func (a Access) task(t Task) Task {
	t.Remaining = a.remaining(t.Remaining, t.Purse)
	return t
}

// payees are those whose names a may know.
func (a Access) payees(p *policy.Policy) []policy.Payee {
	if a.who.Team == "" {
		return p.Allowlist
	}
	own := p.Teams[a.who.Team].Allowlist
	return slices.DeleteFunc(slices.Clone(p.Allowlist), func(payee policy.Payee) bool { return own != nil && !screen.Listed(own, payee.Address) })
}

func (a Access) proposal(p Proposal) Proposal {
	if p.Decision = a.Shown(p.Decision); a.who.Team != "" && !screen.Listed(a.payees(a.e.policies.Last()), common.HexToAddress(p.To)) {
		p.PayeeName = ""
	}
	return p
}

// entry returns an entry about a payment from purse, and takes the same out of r, which is its body.
func (a Access) entry(entry *store.Entry, r *ledger.Record, purse string) (shown AuditEntry, err error) {
	if shown = auditEntryOf(entry); a.who.Role == RoleApprover {
		r.Remaining, r.Limits, r.BalanceMinor = nil, nil, ""
	} else if a.who.Team == "" {
		return shown, nil
	}
	if a.who.Team != "" {
		r.Withheld = ""
	}
	if a.sharesPurse(purse) {
		r.BalanceMinor = ""
	}
	if r.Remaining != nil {
		r.Remaining = new(money.Remaining(a.remaining(Remaining(*r.Remaining), purse)))
	}
	shown.Body, err = json.Marshal(r)
	return shown, err
}
