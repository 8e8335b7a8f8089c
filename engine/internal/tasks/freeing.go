package tasks

import (
	"math"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// markFreeings is set while any hold may have a Freeing. Few do, and it spares reading all holds to find that out.
const markFreeings = "freeings"

// SetFreeing gives a hold a Freeing.
func SetFreeing(tx *ledger.Tx, p *money.Payment, f money.Freeing) {
	p.Hold.Freeing = f
	tx.Payments.Put(p)
	tx.Marks.Set(markFreeings, "some")
}

// Freeings returns the holds that have a Freeing, oldest first. With stale set, it read all holds and found none: call TidyFreeings.
func Freeings(tx *ledger.Tx) (holds []*money.Payment, stale bool) {
	if tx.Marks.Get(markFreeings) == "" {
		return nil, false
	}
	holds = slices.DeleteFunc(tx.Payments.In(money.Held, math.MaxInt32), func(p *money.Payment) bool { return p.Hold.Freeing == money.Freeing{} })
	return holds, len(holds) == 0
}

// TidyFreeings makes Freeings cheap again, once no hold has one.
func TidyFreeings(tx *ledger.Tx) error {
	if _, stale := Freeings(tx); stale {
		tx.Marks.Set(markFreeings, "")
	}
	return nil
}

// ScheduleFreeing says when to free the holds that wait for an approved purchase to be made. The zero time means never.
func ScheduleFreeing(tx *ledger.Tx, purchaseID string, due time.Time) {
	holds, _ := Freeings(tx)
	for _, p := range holds {
		if f := p.Hold.Freeing; f.First == purchaseID && f.DueMicro == 0 {
			FreeAt(tx, p, due)
		}
	}
}

// FreeAt sets when a hold's freeing is due. If that is zero, or too late, the hold is left for a person to answer.
func FreeAt(tx *ledger.Tx, p *money.Payment, due time.Time) {
	if p.Hold.Freeing.DueMicro = due.UnixMicro(); due.IsZero() || !due.Before(p.ExpiresAt) {
		p.Hold.Freeing = money.Freeing{}
	}
	tx.Payments.Put(p)
}
