package store

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
)

// This file holds what the stores must do alike. Nothing else needs it.

// ErrReadOnly is why a View that tries to write fails.
var ErrReadOnly = errors.New("a read tried to write")

// MaxMismatches bounds each list of a Comparison, for each purse.
const MaxMismatches = 100

// Bug is the error for a panic that ended a transaction, and must be made where that is recovered.
// It lists only lines: a whole trace would show arguments, which may be secret.
func Bug(failure any) error {
	callers := make([]uintptr, 8)
	frames := runtime.CallersFrames(callers[:runtime.Callers(4, callers)])
	var lines []string
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		lines = append(lines, fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line))
	}
	return fmt.Errorf("%w: a bug undid the transaction: %v, at %s", ErrStorage, failure, strings.Join(lines, " < "))
}

// KeptTime returns t as a store keeps it.
func KeptTime(t time.Time) time.Time {
	if micros := t.UnixMicro(); micros != 0 && !t.IsZero() {
		return time.UnixMicro(micros).UTC()
	}
	return time.Time{}
}

// KeptPayment returns a copy of p as a store keeps it. It makes p's own text storable too.
func KeptPayment(p *money.Payment) *money.Payment {
	p.Reason, p.Resource, p.Proposer = Storable(p.Reason), Storable(p.Resource), Storable(p.Proposer)
	kept := *p
	kept.CreatedAt, kept.ExpiresAt = KeptTime(p.CreatedAt), KeptTime(p.ExpiresAt)
	kept.ReservedAt, kept.BookedAt = KeptTime(p.ReservedAt), KeptTime(p.BookedAt)
	return &kept
}

// KeptRefund returns a copy of r as a store keeps it.
func KeptRefund(r *Refund) *Refund {
	kept := *r
	kept.BookedAt, kept.PayeeName, kept.Reference = KeptTime(r.BookedAt), Storable(r.PayeeName), Storable(r.Reference)
	return &kept
}

// KeptTransaction returns a copy of t as a store keeps it.
func KeptTransaction(t *money.Transaction) *money.Transaction {
	kept := *t
	// With no room to spare, two copies of the row cannot append into the same place.
	kept.Deadline, kept.Subjects, kept.Attempts = KeptTime(t.Deadline), slices.Clip(t.Subjects), slices.Clip(slices.Clone(t.Attempts))
	for i, a := range kept.Attempts {
		kept.Attempts[i].SignedAt = KeptTime(a.SignedAt)
	}
	return &kept
}

// Run does the search. newest yields the payments of s's task, or else of its team, in one state, from below s.Before down.
func (s Search) Run(newest func(money.State) iter.Seq[*money.Payment]) (page []*money.Payment, next int64) {
	if s.Effort <= 0 || s.Limit <= 0 {
		return nil, 0
	}
	for _, state := range s.States {
		looked, kept := 0, 0
		for p := range newest(state) {
			// What was found in the logs is dated by its block, and so is out of order.
			if found := p.Booked() && p.Rail == money.NoRail; p.Seq < next || p.CreatedAt.Before(s.Since) && !found {
				break
			}
			if (s.Team == "" || p.Team == s.Team) && s.Match(p) {
				page, kept = append(page, p), kept+1
			}
			if looked++; looked == s.Effort || kept > s.Limit {
				next = p.Seq
				break
			}
		}
	}
	// Below next, some state was not searched.
	page = slices.DeleteFunc(page, func(p *money.Payment) bool { return p.Seq < next })
	slices.SortFunc(page, func(a, b *money.Payment) int { return cmp.Compare(b.Seq, a.Seq) })
	if len(page) > s.Limit {
		return page[:s.Limit], page[s.Limit-1].Seq
	}
	return page, next
}

// RollOrder is the order in which rolls are listed.
func RollOrder(a, b *money.Roll) int {
	return cmp.Or(cmp.Compare(a.EpochNumber, b.EpochNumber), cmp.Compare(a.Number, b.Number), cmp.Compare(a.Start, b.Start), a.ID.Cmp(b.ID))
}

// PayeeRequestOrder is the order in which payee requests are listed.
func PayeeRequestOrder(a, b *PayeeRequest) int {
	return cmp.Or(a.Payee.Cmp(b.Payee), strings.Compare(a.Team, b.Team), strings.Compare(a.Origin, b.Origin))
}
