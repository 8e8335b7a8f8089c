package replay

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
	validator "github.com/purserhq/purser/engine/proposal"
)

// decision is Approved for a proposal that passes, and otherwise Held, Denied or Clarify.
type decision struct {
	state      money.State
	objections []policy.Objection
}

// screened follows a screening: a proposal's first, or the one that an approval set off.
func (r *run) screened(e *store.Entry, record *ledger.Record, inSpan bool) error {
	actual := money.State(e.Kind)
	p := cmp.Or(r.open[e.Subject], r.heir)
	first := p == nil
	if r.heir = nil; first {
		if p = (&proposal{judged: inSpan}); inSpan {
			r.summary.Replayed++
		}
	}
	if r.open[e.Subject] = p; actual == money.Denied || actual == money.Clarify {
		delete(r.open, e.Subject)
	}
	if p.detached {
		return nil
	}
	if !reachedPolicy(record) {
		r.countUnpriced(p, record)
		return nil
	}
	if currency := record.Price.Currency; currency != r.Policy.Currency {
		return fmt.Errorf("it was priced in %s, and the policy is in %s", currency, r.Policy.Currency)
	}
	value, err := decimal.NewFromString(record.Value)
	if err != nil {
		return err
	}
	r.advance(e.At)
	p.charge = charge{task: r.task(record.TaskID), purse: cmp.Or(record.Purse, config.MainPurse), payee: record.Payee, value: value}

	was := actual
	if actual == money.Queued {
		was = money.Approved
	}
	now := was
	// Under the very policy that decided it, and the same budgets, the record is the better judge: it knew what time the chain vouched for.
	if p.judged && (r.summary.Changed > 0 || record.PolicyHash != r.Policy.Hash) {
		if d := r.decide(e.Subject, p, record, was, first); d.state != was {
			now = r.report(e.Subject, p, was, d, first)
		}
	}

	p.unlisted = record.Unlisted && now == was
	switch p.heldAt = (time.Time{}); {
	case actual == money.Queued && (now == was || now == money.Held):
		// A payment that was really made, and would be held, is taken to be approved.
		p.reserved = true
		r.reserve(p.charge)
	case now == was && actual == money.Held:
		p.heldAt = e.At
	case now == was:
	case now == money.Approved:
		p.detached = true
		r.reserve(p.charge)
		r.addReserved(p.charge, value.Neg())
		r.book(p.charge, value, e.At)
	default:
		p.detached = true
	}
	return nil
}

// report notes a change, and returns what is to become of the proposal.
func (r *run) report(id string, p *proposal, was money.State, d decision, first bool) money.State {
	row := r.tx.Payments.Get(id)
	if row == nil || first && !row.CreatedAt.After(r.opened) {
		// This screening answers a hold that is older than all that was read.
		p.judged = false
		r.summary.Replayed--
		return was
	}
	r.summary.Changed++
	r.changes = append(r.changes, Change{Payment: row, WasHeld: was == money.Held, Now: d.state, Objections: d.objections})
	return d.state
}

// holdEnded follows a hold that was rejected, ran out, or had its approval used by another proposal.
func (r *run) holdEnded(id string, record *ledger.Record) {
	if slices.Contains(record.Rules, screen.RuleIdempotencyKey) {
		r.heir = cmp.Or(r.open[id], &proposal{})
		if r.heir.judged {
			r.summary.Replayed++
		}
	}
	delete(r.open, id)
}

// reachedPolicy reports whether the policy judged the proposal. No policy changes what an earlier layer refused.
func reachedPolicy(record *ledger.Record) bool {
	return record.Price != nil && slices.ContainsFunc(record.Verdicts, func(v ledger.Verdict) bool {
		return v.Layer == screen.LayerPolicy && !slices.Contains(v.Rules, rulePolicyConflict)
	})
}

// These two rules are screening's, as the audit log has them.
const rulePolicyConflict, ruleTooManyHolds = "policyConflict", "tooManyHolds"

func (r *run) countUnpriced(p *proposal, record *ledger.Record) {
	if !p.judged || !slices.Contains(record.Rules, policy.RuleOrigins) || record.PolicyHash == r.Policy.Hash {
		return
	}
	// It counts only if every door would let it through, since the first release did not record which it was.
	if seller := sellerOf(record); seller != nil && r.mayBuy(r.task(record.TaskID).spender, seller, record.Payee, true) {
		r.summary.Unpriced++
	}
}

// mayBuy judges a purchase's origin as its door would. payee is zero if the seller was never asked.
func (r *run) mayBuy(s policy.Spender, seller *url.URL, payee common.Address, listedOnly bool) bool {
	if _, reached := r.Policy.OriginFor(s, seller); listedOnly && !reached {
		return false
	}
	origin, allowed := r.Policy.SellerFor(s, seller)
	return allowed && (origin.Payee == nil || *origin.Payee == payee || payee == common.Address{})
}

// decide is screening from the policy's layer on. The screening service and the later layers are taken to say what they said, or to pass if they were not reached.
func (r *run) decide(id string, p *proposal, record *ledger.Record, was money.State, first bool) decision {
	verdict := r.evaluate(id, p.charge, record)
	mismatch := slices.Contains(record.Rules, policy.RuleSimulationMismatch)
	differs := policy.Objection{Rule: policy.RuleSimulationMismatch, Message: "its simulation differed from it"}
	tooMany := slices.Contains(record.Rules, ruleTooManyHolds)
	switch {
	case len(verdict.Denials) == 1 && verdict.Denials[0].Rule == policy.RuleRequireReason:
		return decision{money.Clarify, verdict.Denials}
	case len(verdict.Denials) > 0:
		return decision{money.Denied, verdict.Denials}
	case mismatch && !r.Policy.RequireApprovalOnSimulationMismatch:
		return decision{money.Denied, []policy.Objection{differs}}
	case was == money.Denied && record.Layer != screen.LayerPolicy && !mismatch && !tooMany, slices.Contains(record.Rules, screen.RulePayeeScreening):
		return decision{state: was}
	case !p.heldAt.IsZero() && r.now.Sub(p.heldAt) >= r.Policy.ApprovalTimeout:
		late := fmt.Sprintf("it was answered after %s", r.now.Sub(p.heldAt).Round(time.Second))
		return decision{money.Denied, []policy.Objection{{Rule: policy.RuleApprovalTimeout, Message: late}}}
	case !first && was == money.Held:
		return decision{state: was}
	case !first:
		return decision{state: money.Approved}
	}
	if mismatch {
		verdict.Holds = append(verdict.Holds, differs)
	}
	switch {
	case len(verdict.Holds) == 0:
		return decision{state: money.Approved}
	case tooMany:
		return decision{state: was}
	}
	return decision{money.Held, verdict.Holds}
}

func (r *run) evaluate(id string, c charge, record *ledger.Record) policy.Verdict {
	s, payee := c.task.spender, r.payee(c.payee)
	budget := c.task.budget
	if r.Current != nil && budget.Equal(r.Current.LimitsFor(s).MaxPerTask) {
		// The task was given all that the policy allowed, and would have been under the other too.
		budget = r.Policy.LimitsFor(s).MaxPerTask
	}
	verdict := r.Policy.Evaluate(policy.Request{
		Now: r.now, Team: s.Team, User: s.User, Agent: s.Agent, Purse: c.purse,
		Payee: c.payee, Value: c.value, TaskBudget: budget, HasReason: !r.Policy.RequireReasonField || r.hasReason(id, record),
	}, policy.Usage{Task: c.task.used, PayeeLastReservedAt: payee.lastReservedAt, PayeeKnown: payee.known(record.Unlisted), Meter: r.books})

	if seller := sellerOf(record); seller != nil && !r.mayBuy(s, seller, c.payee, record.ListedOnly) && r.Policy.CheckSpender(s) == nil {
		message := fmt.Sprintf("the task may not pay %s for a purchase from %s://%s", c.payee, seller.Scheme, seller.Host)
		verdict.Denials = append(verdict.Denials, policy.Objection{Rule: policy.RuleOrigins, Message: message})
	}
	return verdict
}

// hasReason spares most proposals a query, by reading the reason from the entry.
func (r *run) hasReason(id string, record *ledger.Record) bool {
	var raw struct{ Reason string }
	if json.Unmarshal([]byte(record.Raw), &raw) != nil {
		if row := r.tx.Payments.Get(id); row != nil {
			raw.Reason = row.Reason
		}
	}
	return !validator.Blank(raw.Reason)
}

// sellerOf returns the origin of a purchase, or nil.
func sellerOf(record *ledger.Record) *url.URL {
	if u, err := url.Parse(money.OriginOf(record.Resource)); err == nil && u.Host != "" {
		return u
	}
	return nil
}
