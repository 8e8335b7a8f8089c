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
	// Text is looked for, in any letter case, in the ids, agent, user, payee, rules, reason and resource.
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
	s := store.Search{TaskID: q.TaskID, Effort: searchEffort, Before: math.MaxInt64, Limit: min(q.Limit, largestPage)}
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
		var err error
		if s.Before, err = strconv.ParseInt(q.Cursor, 10, 64); err != nil {
			return Page{}, errorf(ErrInvalid, "the cursor is not one that a page gave")
		}
	}
	current := e.policies.Last()
	s.Match = matcher(q.Text, current)
	if err := e.core.Screener.SweepHolds(ctx); err != nil {
		return Page{}, err
	}

	return ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) Page {
		found, next := tx.Reports.Search(s)
		page := Page{Proposals: make([]Proposal, len(found))}
		for i, p := range found {
			page.Proposals[i] = e.proposalOf(p, current)
		}
		if next != 0 {
			page.Next = strconv.FormatInt(next, 10)
		}
		return page
	})
}

func matcher(text string, current *policy.Policy) func(*money.Payment) bool {
	text = strings.ToLower(strings.TrimSpace(text))
	has := func(field string) bool { return strings.Contains(strings.ToLower(field), text) }
	named := slices.DeleteFunc(slices.Clone(current.Allowlist), func(payee policy.Payee) bool { return !has(payee.Name) })
	return func(p *money.Payment) bool {
		return text == "" || screen.Listed(named, p.Payee) || slices.ContainsFunc(p.Rules, has) ||
			slices.ContainsFunc([]string{p.ID, p.TaskID, p.Agent, p.User, p.Reason, p.Resource}, has) ||
			p.Payee != (common.Address{}) && has(hexutil.Encode(p.Payee[:])) || p.TxHash != (common.Hash{}) && has(p.TxHash.Hex())
	}
}

// Spending returns the value that the account booked between each time and the next. The times must ascend.
func (e *Engine) Spending(ctx context.Context, times []time.Time) ([]decimal.Decimal, error) {
	return ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) (spans []decimal.Decimal) {
		var before decimal.Decimal
		for i, at := range times {
			since := tx.BookedSince(money.AccountScope, at)
			if i > 0 {
				spans = append(spans, before.Sub(since))
			}
			before = since
		}
		return spans
	})
}
