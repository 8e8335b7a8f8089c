package screen

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/policy"
)

// SweepHolds ends the holds that have run out. It writes only if there are any.
func (s *Screener) SweepHolds(ctx context.Context) error {
	due, err := ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) bool { return len(tx.Payments.ExpiredHolds(tx.Now())) > 0 })
	if err != nil || !due || s.clockIsWrong(ctx) {
		return err
	}
	return s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		for _, p := range tx.Payments.ExpiredHolds(tx.Now()) {
			expire(tx, p)
		}
		return nil
	})
}

// clockIsWrong reports whether the chains contradict this machine's clock, so that a clock that has leapt ahead does not end every hold.
// One chain that agrees with the clock is enough, since the others may have halted. A chain that does not answer soon is ignored.
func (s *Screener) clockIsWrong(ctx context.Context) bool {
	live := slices.DeleteFunc(slices.Clone(s.Purses), func(p *Purse) bool { return p.Setup.Dev })
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	var contradicted bool
	for _, a := range chain.Ask(ctx, live, func(ctx context.Context, p *Purse) (money.Moment, error) { return p.Moment(ctx) }) {
		if a.Err == nil {
			return false
		}
		contradicted = contradicted || isClockSkew(a.Err)
	}
	return contradicted
}

func isClockSkew(err error) bool {
	refusal, _ := errors.AsType[money.Refusal](err)
	return refusal.Rule == money.RuleClockSkew
}

func overdue(tx *ledger.Tx, p *money.Payment) bool {
	return p.AwaitsPerson() && !tx.Now().Before(p.ExpiresAt)
}

func expire(tx *ledger.Tx, p *money.Payment) {
	if !overdue(tx, p) {
		return
	}
	message := "nobody answered before the hold expired"
	if p.State == money.Approved {
		message = "the approval expired before the request was made again"
	}
	tasks.EndHold(tx, p, ledger.Record{}, policy.RuleApprovalTimeout, message)
}

// expire is the function of that name, unless the chain has contradicted the clock.
func (j *judging) expire(tx *ledger.Tx, p *money.Payment) {
	if !isClockSkew(j.chainErr) {
		expire(tx, p)
	}
}

func (j *judging) expireHolds() {
	for _, p := range j.tx.Payments.ExpiredHolds(j.now) {
		j.expire(j.tx, p)
	}
}
