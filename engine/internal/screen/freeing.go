package screen

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/policy"
)

// ExtendApproval extends by's approval of a payee's first payment to the other holds that wait only because that payee is new.
// It skips those that are above by's limit, or that may rejects. It returns the holds, and the caller passes each to Free.
func (s *Screener) ExtendApproval(ctx context.Context, by, firstID string, may func(*ledger.Tx, *money.Payment) bool) (holds []*money.Payment, err error) {
	err = s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		holds = nil
		first, who, f := tx.Payments.Get(firstID), approverOf(tx, by), money.Freeing{By: by, First: firstID}
		if first.Reserved() || first.Booked() {
			f.DueMicro = tx.Now().UnixMicro()
		} else if first.State != money.Approved {
			return nil
		}
		for _, p := range tx.Payments.In(money.Held, math.MaxInt32) {
			if p.Payee != first.Payee || !slices.Equal(p.Hold.Rules, []string{policy.RuleNewPayee}) || who.ended || !who.covers(p.Value) || !may(tx, p) {
				continue
			}
			if holds = append(holds, p); p.Hold.Freeing.DueMicro == 0 {
				tasks.SetFreeing(tx, p, f)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return holds, nil
}

// Free screens a hold with the approval in its Freeing. It changes nothing unless that is due.
func (s *Screener) Free(ctx context.Context, p *money.Payment) (Result, error) {
	f := p.Hold.Freeing
	if f.DueMicro == 0 {
		return Result{Payment: p, NoEffect: true}, nil
	}
	return s.approve(ctx, p, Answer{ID: p.ID, By: f.By, Via: "proposal:" + f.First}, true)
}

// FreeDue frees the holds whose wait is over, oldest first.
func (s *Screener) FreeDue(ctx context.Context) error {
	var stale bool
	due, trouble := ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) (holds []*money.Payment) {
		holds, stale = tasks.Freeings(tx)
		return slices.DeleteFunc(holds, func(p *money.Payment) bool { return !p.Hold.Freeing.IsDue(tx.Now()) })
	})
	if stale {
		return s.Ledger.Update(ctx, tasks.TidyFreeings)
	}
	// What holds up one payment to a payee is likely to hold up the next, so that is left for a later pass.
	heldUp := map[common.Address]bool{}
	for _, p := range due {
		if !heldUp[p.Payee] {
			r, err := s.Free(ctx, p)
			heldUp[p.Payee], trouble = err == nil && r.RetryAfterSeconds > 0, errors.Join(trouble, err)
		}
	}
	return trouble
}

// mayFree reports whether p's Freeing is still the one that this screening began with, and is due: another
// replica may have put it off. If its approver could no longer approve p, it is cancelled.
func (j *judging) mayFree(p *money.Payment, couldApprove bool) bool {
	if f := p.Hold.Freeing; f.By != j.By || !f.IsDue(j.now) {
		return false
	}
	if !couldApprove {
		tasks.FreeAt(j.tx, p, time.Time{})
	}
	return couldApprove
}

// putOffFreeing schedules another try after a wait. If no wait is known, the hold is left for a person.
func (j *judging) putOffFreeing(seconds int64) {
	var due time.Time
	if seconds > 0 {
		due = j.now.Add(time.Duration(seconds) * time.Second)
	}
	tasks.FreeAt(j.tx, j.earlier, due)
}

// scheduleFreeing is tasks.ScheduleFreeing for the approved purchase that this screening uses, if there is one.
func (j *judging) scheduleFreeing(due time.Time) {
	if j.earlier != nil && j.earlier.State == money.Approved && !j.DryRun {
		tasks.ScheduleFreeing(j.tx, j.earlier.ID, due)
	}
}
