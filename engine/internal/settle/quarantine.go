package settle

import (
	"context"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
)

// markQuarantine holds the quarantine's end once it has been set by the chain's clock.
const markQuarantine = "quarantine"

func quarantineAnchored(tx *ledger.Tx) bool {
	return tx.Mark(markQuarantine) == tx.Head().QuarantineUntil.UTC().String()
}

// AnchorQuarantine extends a restored ledger's quarantine, once, if the chain's clock is ahead of ours: signatures lapse by that one.
func (s *Settler) AnchorQuarantine(ctx context.Context, v *View) error {
	needed := func(tx *ledger.Tx) bool {
		return tx.Head().Restored && !tx.Head().QuarantineUntil.IsZero() && !quarantineAnchored(tx)
	}
	if needed, err := ledger.Read(ctx, s.Ledger, needed); err != nil || !needed {
		return err
	}
	return s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if head := tx.Head(); needed(tx) {
			head.QuarantineUntil = head.QuarantineUntil.Add(max(v.Now.Sub(s.Clock.Now()), 0)).Truncate(time.Second)
			tx.SetMark(markQuarantine, head.QuarantineUntil.UTC().String())
		}
		return nil
	})
}

// endQuarantine lets a restored ledger pay again, once no signature that it forgot can be used and the books have caught up.
func (r *round) endQuarantine(tx *ledger.Tx) {
	head := tx.Head()
	if !head.Restored || !quarantineAnchored(tx) || !timeOf(r.confirmed).After(head.QuarantineUntil) {
		return
	}
	head.Restored = false
	tx.Audit(r.Clock.Now(), ledger.EventCaughtUp, "", ledger.Record{Block: r.confirmed.Number})
}
