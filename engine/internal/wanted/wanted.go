// Package wanted keeps a short list of the unlisted payees that agents paid or asked to pay. No decision reads it.
//
// Agents choose what goes in, so each task and each team may add only so many rows, and a new row never pushes out an old one.
package wanted

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/hosts"
)

// Event says that a payee has joined the list. Its subject is payee:ADDRESS, and its resource the origin.
const Event store.Kind = "payeeRequested"

const (
	// PerTask is how many rows one task may have added.
	PerTask = 20
	// PerTeam is how many a team may have. The tasks without a team count as one more team.
	PerTeam = 500
	// lifetime is how long a row outlives its last attempt.
	lifetime = 14 * ledger.Day

	// sweptMark holds the hash of the policy by which rows were last deleted.
	sweptMark = "payeeRequestsSwept"
)

// notListed are the rules that deny a payment only because its payee is unlisted.
var notListed = []string{policy.RuleAllowlist, policy.RuleUnlistedPayees, money.RuleMandatePayees}

// Note counts a new proposal that was just decided under current, if its payee is unlisted. For a listed one it leaves the store alone.
func Note(tx *ledger.Tx, current *policy.Policy, p *money.Payment) {
	if !wants(p) || current.Lists(p.Payee) {
		return
	}
	key := store.PayeeRequestKey{Payee: p.Payee, Team: p.Team, Origin: plainOrigin(p.Resource)}
	if answered(current, key) {
		return
	}
	r := tx.PayeeRequests.Get(key)
	if r == nil || idle(tx, r) {
		if !sweepForRow(tx, current, p) {
			return
		}
		if !tx.PayeeRequests.Has(p.Payee) {
			tx.Audit(Event, "payee:"+p.Payee.Hex(), ledger.Record{
				TaskID: p.TaskID, Agent: p.Agent, Team: p.Team, Payee: p.Payee, Resource: key.Origin, Value: policy.FormatAmount(p.Value),
			})
		}
		r = &store.PayeeRequest{PayeeRequestKey: key, TaskID: p.TaskID, FirstAt: tx.Now()}
	}
	r.Attempts, r.Value, r.LastAt, r.LastID = r.Attempts+1, r.Value.Add(p.Value), tx.Now(), p.ID
	if p.State == money.Queued {
		r.Allowed++
	}
	tx.PayeeRequests.Put(r)
}

// List returns the rows that are neither idle nor answered by current, in store.PayeeRequestOrder.
func List(tx *ledger.Tx, current *policy.Policy) []*store.PayeeRequest {
	return slices.DeleteFunc(tx.PayeeRequests.All(), func(r *store.PayeeRequest) bool { return idle(tx, r) || answered(current, r.PayeeRequestKey) })
}

func wants(p *money.Payment) bool {
	if p.State == money.Denied {
		return slices.ContainsFunc(p.Rules, func(rule string) bool { return slices.Contains(notListed, rule) })
	}
	return p.State == money.Held || p.State == money.Queued && p.Unlisted
}

// sweepForRow deletes the rows that are idle or answered, and reports whether p's task may add another.
func sweepForRow(tx *ledger.Tx, current *policy.Policy, p *money.Payment) bool {
	rows := tx.PayeeRequests
	rows.DeleteIdle(tx.Now().Add(-lifetime))
	// Reading every row holds up all writers, so it is done only once after each edit of the policy, which no agent can cause.
	if tx.Marks.Set(sweptMark, current.Hash) {
		for _, r := range rows.All() {
			if answered(current, r.PayeeRequestKey) {
				rows.Delete(r.PayeeRequestKey)
			}
		}
	}
	return rows.CountOfTask(p.TaskID) < PerTask && rows.CountOfTeam(p.Team) < PerTeam
}

func idle(tx *ledger.Tx, r *store.PayeeRequest) bool { return r.LastAt.Before(tx.Now().Add(-lifetime)) }

// answered reports whether the operator has listed the payee, or denied it or its origin.
func answered(current *policy.Policy, key store.PayeeRequestKey) bool {
	if current.Lists(key.Payee) || current.DeniedPayees[key.Payee] {
		return true
	}
	site, err := url.Parse(key.Origin)
	return err == nil && key.Origin != "" && hosts.Denied(current.DeniedOrigins, site)
}

var originForm = regexp.MustCompile(`^https?://([a-z0-9._-]{1,254}|\[[0-9a-f:.]{2,45}\])(:[1-9]\d{0,4})?$`)

// plainOrigin returns a resource's origin as a policy would list it, or nothing if none could. So it holds no markup, and nothing that a shell would run.
func plainOrigin(resource string) string {
	origin := money.OriginOf(resource)
	if !originForm.MatchString(origin) {
		return ""
	}
	if strings.HasPrefix(origin, "https:") {
		return strings.TrimSuffix(origin, ":443")
	}
	return strings.TrimSuffix(origin, ":80")
}
