package tasks

import (
	"math"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// ScheduleFreeing says when to free the holds that wait for an approved purchase to be made. The zero time means never.
func ScheduleFreeing(tx *ledger.Tx, purchaseID string, due time.Time) {
	for _, p := range tx.Payments.In(money.Held, math.MaxInt32) {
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
