package ledger

import "github.com/purserhq/purser/engine/internal/money"

// Rewind undoes all that was concluded from a purse's blocks after to.Block.
func (tx *Tx) Rewind(id money.PurseID, to money.Cursor) {
	var recovered bool
	for _, p := range tx.Payments.ProvedAfter(id, to.Block) {
		event := money.Reopen
		if p.Rail == money.NoRail {
			event = money.Retract
		}
		recovered = recovered || p.Forgotten && (p.Booked() || p.CapUsed) || p.Rail == money.NoRail && p.State == money.Paid
		tx.Move(p, event)
		p.Outcome = money.Outcome{Layer: money.LayerChain, Message: "its block left the chain in a reorg"}
		tx.Record(EventReorg, p, nil, Record{})
	}
	tx.Evidence.Forget(id, to.Block)
	for _, r := range tx.Rolls.Open(id) {
		r.AuditedBlock = min(r.AuditedBlock, to.Block)
		tx.Rolls.Put(r)
	}
	purse := tx.Purses.Get(id)
	if recovered && !purse.QuarantineUntil.IsZero() {
		// Go back to recovering. Otherwise the next scan would take the payments and keys that the restore found for a thief's.
		purse.Recovering, tx.Head().Restored = true, true
	}
	for _, cursor := range []*money.Cursor{&purse.Scan, &purse.Proven} {
		if cursor.Block > to.Block {
			*cursor = to
		}
	}
	tx.Purses.Put(purse)
}
