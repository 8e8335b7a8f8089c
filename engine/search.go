package engine

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

const (
	defaultPage, largestPage = 50, 200
	// searchEffort is how many proposals of one state a page of a search reads at most.
	searchEffort = 5000
	// mostCounted is where a search stops counting.
	mostCounted = 1000
	// clockSlack is how far the order of proposals' times may differ from that of their arrival, as with several machines.
	clockSlack = time.Minute
)

// Query selects decisions. Every field is optional.
type Query struct {
	Status Status
	// Foreign keeps only what a session key paid without the engine.
	Foreign bool
	TaskID  string
	// Task is a task's id as a person types it. If there is no such task, it finds the id in any
	// letter case, and the proposals that were denied for naming it.
	Task string
	Team string
	// Text has up to 16 words. Each must be the amount or the token, or be in the ids, team, agent, user,
	// payee, rules, reason, reference or resource, in any letter case. A payee's name may be its former one.
	Text string
	// From is inclusive and Until exclusive, by when it was proposed. Zero is no bound.
	From, Until time.Time
	// Cursor is the Next of the page before.
	Cursor string
	// Limit is 50 by default, and at most 200.
	Limit int
	// Count asks for the page's Count.
	Count bool
}

// Page is a part of a search, newest first.
type Page struct {
	Proposals []Proposal `json:"proposals"`
	// Next is empty on the last page. A page that has a Next can be short or empty, since its cost is bounded.
	Next string `json:"next,omitempty"`
	// Count is how many match on this page and after it. AtLeast is set if counting stopped early, at 1,000 or for its cost.
	Count   int  `json:"-"`
	AtLeast bool `json:"-"`
}

func pageSize(asked int) int {
	if asked <= 0 {
		return defaultPage
	}
	return min(asked, largestPage)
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
	current, size := a.e.policies.Last(), pageSize(q.Limit)
	s, err := a.searchFor(q, current)
	if err != nil {
		return Page{}, err
	}
	if err := a.e.core.Screener.SweepHolds(ctx); err != nil {
		return Page{}, err
	}
	return ledger.Read(ctx, a.e.ledger, func(tx *ledger.Tx) Page {
		found, next := a.search(tx, before(tx, a.inTask(tx, s, strings.TrimSpace(q.Task)), q.Until))
		var page Page
		if q.Count {
			page.Count, page.AtLeast = len(found), next != 0
		}
		if len(found) > size {
			found, next = found[:size], found[size-1].Seq
		}
		page.Proposals = make([]Proposal, len(found))
		for i, p := range found {
			page.Proposals[i] = a.review(p, current)
		}
		if next != 0 {
			page.Next = strconv.FormatInt(next, 10)
		}
		return page
	})
}

func (a Access) searchFor(q Query, current *policy.Policy) (s store.Search, err error) {
	s = store.Search{TaskID: q.TaskID, Team: q.Team, Effort: searchEffort, Before: math.MaxInt64, Limit: pageSize(q.Limit)}
	if q.Count {
		s.Limit = mostCounted
	}
	words, err := wordsOf(q.Text)
	if err != nil {
		return s, err
	}
	if len(words) == 0 && q.Until.IsZero() {
		// Every row matches, and PostgreSQL sends all that are asked for.
		s.Effort = s.Limit + 1
	}
	for state, status := range statusOf {
		if q.Status == "" || q.Status == status {
			s.States = append(s.States, state)
		}
	}
	if len(s.States) == 0 {
		return s, errorf(ErrInvalid, "%.80q is not a status", q.Status)
	}
	if q.Foreign {
		s.States = slices.DeleteFunc(s.States, func(state money.State) bool { return state != money.Foreign })
	}
	if q.Cursor != "" {
		if s.Before, err = strconv.ParseInt(q.Cursor, 10, 64); err != nil {
			return s, errorf(ErrInvalid, "the cursor is not one that a page gave")
		}
	}
	if !q.From.IsZero() {
		s.Since = q.From.Add(-clockSlack)
	}
	hasWords := a.matcher(words, current)
	s.Match = func(p *money.Payment) bool {
		return !p.CreatedAt.Before(q.From) && (q.Until.IsZero() || p.CreatedAt.Before(q.Until)) && hasWords(p)
	}
	return s, nil
}

// inTask narrows s to Query.Task. Another team's task is taken for one that does not exist.
func (a Access) inTask(tx *ledger.Tx, s store.Search, id string) store.Search {
	if id == "" {
		return s
	}
	if task := tx.Tasks.Get(id); s.TaskID == "" && task != nil && a.reaches(task.Team, id) {
		s.TaskID = id
		return s
	}
	matches := s.Match
	s.Effort, s.Match = searchEffort, func(p *money.Payment) bool {
		return (strings.EqualFold(p.TaskID, id) || strings.EqualFold(refusedTask(p), id)) && matches(p)
	}
	return s
}

// before makes s skip what arrived after until. Proposals arrive in order of time, so
// bisecting each state finds the place, and no index has to be kept up for it.
func before(tx *ledger.Tx, s store.Search, until time.Time) store.Search {
	if until.IsZero() {
		return s
	}
	probe, bound := store.Search{TaskID: s.TaskID, Team: s.Team, Match: func(*money.Payment) bool { return true }, Effort: 1, Limit: 1}, int64(0)
	for _, state := range s.States {
		probe.States = []money.State{state}
		// Nothing from high on is early enough.
		low, high := bound, s.Before
		for probe.Before = high; low < high; probe.Before = high - (high-low)/2 {
			switch newest, _ := tx.Reports.Search(probe); {
			case len(newest) == 0:
				low = probe.Before
			case newest[0].CreatedAt.Before(until.Add(clockSlack)):
				low, bound = probe.Before, max(bound, newest[0].Seq+1)
			default:
				high = newest[0].Seq
			}
		}
	}
	s.Before = bound
	return s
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
