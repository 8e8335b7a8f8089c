package engine

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/wanted"
	"github.com/purserhq/purser/engine/policy"
)

// PayeeRequest is a payee that is not on the allowlist, and that agents paid or asked to pay.
type PayeeRequest struct {
	Address string `json:"address"`
	// Origin is the site that asked for the payment, and empty for a direct proposal. It may be only the agent's word.
	Origin string `json:"origin"`
	// Attempts counts the proposals, and Allowed those that the allowance for unlisted payees took at once.
	Attempts int64 `json:"attempts"`
	Allowed  int64 `json:"allowed"`
	// Value adds up all the attempts, in the policy's currency.
	Value string   `json:"value"`
	Teams []string `json:"teams,omitempty"`
	// Lookalike is set if the address could be mistaken for a listed payee's.
	Lookalike bool      `json:"lookalike,omitempty"`
	FirstAt   time.Time `json:"firstAt"`
	LastAt    time.Time `json:"lastAt"`
	// LastID is the latest attempt's decision.
	LastID string `json:"lastId"`
}

// PayeeRequests is the list of them.
type PayeeRequests struct {
	Currency string `json:"currency"`
	// Requests has one for each address and origin, those with the most attempts first.
	Requests []PayeeRequest `json:"requests"`
	// Full is set if a task or a team has used up its share of the list, so that its further payees are left out.
	Full bool `json:"full,omitempty"`
}

// PayeeRequests lists the unlisted payees that one team's agents wanted, or with no team everybody's. A task adds at most 20,
// and a team 500. One leaves when the policy lists or denies it, or 14 days after its last attempt.
func (e *Engine) PayeeRequests(ctx context.Context, team string) (PayeeRequests, error) {
	return Access{e: e}.PayeeRequests(ctx, team)
}

// PayeeRequests is Engine.PayeeRequests.
func (a Access) PayeeRequests(ctx context.Context, team string) (list PayeeRequests, err error) {
	if a.who.TaskID != "" {
		return list, errorf(ErrForbidden, "a task may not list payee requests")
	}
	p, _ := a.e.Policy()
	if team, err = a.team(team); err == nil && a.who.Team == "" {
		err = checkTeam(p, team)
	}
	if err != nil {
		return list, err
	}
	rows, err := ledger.Read(ctx, a.e.ledger, func(tx *ledger.Tx) []*store.PayeeRequest { return wanted.List(tx, p) })
	rows = slices.DeleteFunc(rows, func(r *store.PayeeRequest) bool { return team != "" && r.Team != team })
	// A team must not learn, digit by digit, the address of a payee that it may not know.
	known := &policy.Policy{Allowlist: a.payees(p)}
	return PayeeRequests{Currency: p.Currency, Requests: mergeRequests(rows, known), Full: someShareIsFull(rows)}, err
}

// mergeRequests adds up the teams' rows for each address and origin.
func mergeRequests(rows []*store.PayeeRequest, known *policy.Policy) []PayeeRequest {
	var sums []*store.PayeeRequest
	sumOf, teams := map[store.PayeeRequestKey]*store.PayeeRequest{}, map[store.PayeeRequestKey][]string{}
	for _, r := range rows {
		key := store.PayeeRequestKey{Payee: r.Payee, Origin: r.Origin}
		sum := sumOf[key]
		if sum == nil {
			sum = &store.PayeeRequest{PayeeRequestKey: key, FirstAt: r.FirstAt}
			sumOf[key], sums = sum, append(sums, sum)
		}
		sum.Attempts, sum.Allowed, sum.Value = sum.Attempts+r.Attempts, sum.Allowed+r.Allowed, sum.Value.Add(r.Value)
		if r.FirstAt.Before(sum.FirstAt) {
			sum.FirstAt = r.FirstAt
		}
		if r.LastAt.After(sum.LastAt) {
			sum.LastAt, sum.LastID = r.LastAt, r.LastID
		}
		if r.Team != "" {
			teams[key] = append(teams[key], r.Team)
		}
	}
	slices.SortStableFunc(sums, func(a, b *store.PayeeRequest) int {
		return cmp.Or(cmp.Compare(b.Attempts, a.Attempts), b.LastAt.Compare(a.LastAt))
	})
	requests := make([]PayeeRequest, len(sums))
	for i, r := range sums {
		_, alike := known.Lookalike(r.Payee)
		requests[i] = PayeeRequest{
			Address: r.Payee.Hex(), Origin: r.Origin, Attempts: r.Attempts, Allowed: r.Allowed, Value: policy.FormatAmount(r.Value),
			Teams: teams[r.PayeeRequestKey], Lookalike: alike, FirstAt: r.FirstAt, LastAt: r.LastAt, LastID: r.LastID,
		}
	}
	return requests
}

func someShareIsFull(rows []*store.PayeeRequest) bool {
	ofTask, ofTeam := map[string]int{}, map[string]int{}
	return slices.ContainsFunc(rows, func(r *store.PayeeRequest) bool {
		ofTask[r.TaskID]++
		ofTeam[r.Team]++
		return ofTask[r.TaskID] >= wanted.PerTask || ofTeam[r.Team] >= wanted.PerTeam
	})
}
