package engine

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

const (
	defaultPage, largestPage = 50, 200
	// searchEffort is how many proposals of one state a page of a search reads at most.
	searchEffort = 5000
)

// Query selects decisions. Every field is optional.
type Query struct {
	Status Status
	TaskID string
	Team   string
	// Text is looked for, in any letter case, in the ids, team, agent, user, payee, rules, reason, reference and resource.
	Text string
	// Cursor is the Next of the page before.
	Cursor string
	// Limit is 50 by default, and at most 200.
	Limit int
}

// Page is a part of a search, newest first.
type Page struct {
	Proposals []Proposal `json:"proposals"`
	// Next is empty on the last page. A page that has a Next can be short or empty, since its cost is bounded.
	Next string `json:"next,omitempty"`
}

// Search returns a page of decisions.
func (e *Engine) Search(ctx context.Context, q Query) (Page, error) {
	return Access{e: e}.Search(ctx, q)
}

// Search is Engine.Search.
func (a Access) Search(ctx context.Context, q Query) (_ Page, err error) {
	if q.Team, err = a.team(q.Team); err != nil {
		return Page{}, err
	}
	s := store.Search{TaskID: q.TaskID, Team: q.Team, Effort: searchEffort, Before: math.MaxInt64, Limit: min(q.Limit, largestPage)}
	if s.Limit <= 0 {
		s.Limit = defaultPage
	}
	if q.Text == "" {
		// Every row matches, and PostgreSQL sends all that are asked for.
		s.Effort = s.Limit + 1
	}
	for state, status := range statusOf {
		if q.Status == "" || q.Status == status {
			s.States = append(s.States, state)
		}
	}
	if len(s.States) == 0 {
		return Page{}, errorf(ErrInvalid, "%.80q is not a status", q.Status)
	}
	if q.Cursor != "" {
		if s.Before, err = strconv.ParseInt(q.Cursor, 10, 64); err != nil {
			return Page{}, errorf(ErrInvalid, "the cursor is not one that a page gave")
		}
	}
	current := a.e.policies.Last()
	s.Match = matcher(q.Text, a.payees(current))
	if err := a.e.core.Screener.SweepHolds(ctx); err != nil {
		return Page{}, err
	}

	return ledger.Read(ctx, a.e.ledger, func(tx *ledger.Tx) Page {
		found, next := a.search(tx, s)
		page := Page{Proposals: make([]Proposal, len(found))}
		for i, p := range found {
			page.Proposals[i] = a.proposal(a.e.proposalOf(p, current))
		}
		if next != 0 {
			page.Next = strconv.FormatInt(next, 10)
		}
		return page
	})
}

// search reads on, within the effort of one page, if a's payments are only some of those that an index finds.
func (a Access) search(tx *ledger.Tx, s store.Search) (page []*money.Payment, next int64) {
	if a.who.TaskID == "" && !a.onlyOpened() && a.who.Role != RoleApprover {
		return tx.Reports.Search(s)
	}
	looked, matches, limit := 0, s.Match, s.Limit
	s.Limit, s.Effort = largestPage, max(s.Effort, largestPage+1)
	s.Match = func(p *money.Payment) bool {
		looked++
		return matches(p)
	}
	for ; ; s.Before = next {
		var found []*money.Payment
		found, next = tx.Reports.Search(s)
		page = append(page, slices.DeleteFunc(found, func(p *money.Payment) bool { return !a.follows(tx, p) })...)
		if len(page) > limit {
			return page[:limit], page[limit-1].Seq
		} else if next == 0 || looked >= searchEffort {
			return page, next
		}
	}
}

func matcher(text string, payees []policy.Payee) func(*money.Payment) bool {
	text = strings.ToLower(strings.TrimSpace(text))
	has := func(field string) bool { return strings.Contains(strings.ToLower(field), text) }
	named := slices.DeleteFunc(slices.Clone(payees), func(payee policy.Payee) bool { return !has(payee.Name) })
	return func(p *money.Payment) bool {
		return text == "" || screen.Listed(named, p.Payee) || slices.ContainsFunc(p.Rules, has) ||
			slices.ContainsFunc([]string{p.ID, p.TaskID, p.Team, p.Agent, p.User, p.Reason, p.Reference, p.Resource}, has) ||
			p.Payee != (common.Address{}) && has(hexutil.Encode(p.Payee[:])) || p.TxHash != (common.Hash{}) && has(p.TxHash.Hex())
	}
}

// Spending returns the value that the account booked between each time and the next. The times must ascend.
func (e *Engine) Spending(ctx context.Context, times []time.Time) ([]decimal.Decimal, error) {
	return Access{e: e}.Spending(ctx, times)
}

// Spending is Engine.Spending, of a's team if it has one.
func (a Access) Spending(ctx context.Context, times []time.Time) ([]decimal.Decimal, error) {
	scope := money.AccountScope
	if a.who.Team != "" {
		scope = money.TeamScope(a.who.Team)
	}
	return ledger.Read(ctx, a.e.ledger, func(tx *ledger.Tx) (spans []decimal.Decimal) {
		var before decimal.Decimal
		for i, at := range times {
			since := tx.BookedSince(scope, at)
			if i > 0 {
				spans = append(spans, before.Sub(since))
			}
			before = since
		}
		return spans
	})
}
