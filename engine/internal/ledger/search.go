package ledger

import (
	"cmp"
	"slices"
)

// Search selects proposals, newest first.
type Search struct {
	// States and TaskID use an index. An empty TaskID means every task.
	States []State
	TaskID string
	// Match is asked about at most Effort proposals of each state.
	Match  func(*Proposal) bool
	Effort int
	// Before is a bound on Seq, exclusive.
	Before int64
	Limit  int
}

// Search returns a page, and the Before of the next one, which is zero after the last.
// A page can be short, or empty, if the effort ran out first.
func (tx *Tx) Search(s Search) (page []*Proposal, next int64) {
	clause, task := "WHERE state = $1 AND seq < $2 ORDER BY seq DESC LIMIT $3", []any{}
	if s.TaskID != "" {
		// Only the task's index has this order. Given equalities, both planners may walk another.
		clause = "WHERE (task_id, state, seq) < ($4, $1, $2) AND (task_id, state) >= ($4, $1) ORDER BY task_id DESC, state DESC, seq DESC LIMIT $3"
		task = []any{Storable(s.TaskID)}
	}
	for _, state := range s.States {
		looked, kept := 0, 0
		for p := range proposals.each(tx, clause, append([]any{state, s.Before, s.Effort}, task...)...) {
			if p.Seq < next {
				break
			}
			if s.Match(p) {
				page, kept = append(page, p), kept+1
			}
			if looked++; looked == s.Effort || kept > s.Limit {
				next = p.Seq
				break
			}
		}
	}
	// Below next, some state was not searched.
	page = slices.DeleteFunc(page, func(p *Proposal) bool { return p.Seq < next })
	slices.SortFunc(page, func(a, b *Proposal) int { return cmp.Compare(b.Seq, a.Seq) })
	if len(page) > s.Limit {
		return page[:s.Limit], page[s.Limit-1].Seq
	}
	return page, next
}
