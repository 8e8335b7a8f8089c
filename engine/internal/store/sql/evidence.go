package sql

import (
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type evidence struct{ tx *txn }

type anchor struct {
	purse money.PurseID
	store.Anchor
}

var anchorRows = newTable("anchors", 2, func(a *anchor) []column {
	return []column{{"purse", (*int64)(&a.purse)}, {"number", &a.Number}, {"hash", hash(&a.Hash)}}
})

var feeRows = newTable("fees", 2, func(f *store.Fee) []column {
	return []column{
		{"tx_hash", hash(&f.TxHash)}, {"position", &f.Position}, {"purse", (*int64)(&f.Purse)}, {"block", &f.Block},
		{"booked_at", instant{&f.BookedAt}}, {"purpose", (*string)(&f.Purpose)}, {"task_id", &f.TaskID},
		{"payee", address(&f.Payee)}, {"gas_wei", integer(&f.GasWei)}, {"l1_fee_wei", integer(&f.L1FeeWei)},
		{"subject_id", &f.SubjectID}, {"end_slot", &f.EndSlot}, {"price", &f.Price},
	}
})

var outflowRows = newTable("outflows", 3, func(o *store.Outflow) []column {
	return []column{
		{"tx_hash", hash(&o.TxHash)}, {"log_index", &o.LogIndex}, {"purse", (*int64)(&o.Purse)}, {"block", &o.Block},
		{"proposal_id", &o.PaymentID}, {"payee", address(&o.Payee)}, {"amount_minor", integer(&o.AmountMinor)},
	}
})

var discrepancyRows = newTable("discrepancies", 1, func(d *store.Discrepancy) []column {
	return []column{
		{"id", &d.ID}, {"purse", (*int64)(&d.Purse)}, {"found_at", instant{&d.FoundAt}}, {"kind", &d.Kind}, {"message", &d.Message},
		{"key_address", address(&d.Key)}, {"tx_hash", hash(&d.TxHash)}, {"amount_minor", integer(&d.AmountMinor)},
		{"acknowledged_at", instant{&d.AcknowledgedAt}},
	}
})

func (t evidence) Anchors(purse money.PurseID, limit int) (newest []store.Anchor) {
	for _, a := range anchorRows.first(t.tx, limit, "WHERE purse = $1 ORDER BY number DESC", purse) {
		newest = append(newest, a.Anchor)
	}
	return newest
}

var dropOldAnchors = fmt.Sprintf(`DELETE FROM anchors WHERE purse = $1
	AND number <= (SELECT number FROM anchors WHERE purse = $1 ORDER BY number DESC LIMIT 1 OFFSET %d)`, store.AnchorsKept)

func (t evidence) PutAnchor(purse money.PurseID, a store.Anchor) {
	anchorRows.put(t.tx, &anchor{purse, a})
	t.tx.exec(dropOldAnchors, purse)
}

func (t evidence) PutFee(f *store.Fee) { feeRows.put(t.tx, f) }

func (t evidence) Fees(txHash common.Hash) []*store.Fee {
	return feeRows.all(t.tx, "WHERE tx_hash = $1 ORDER BY position", hash(&txHash))
}

func (t evidence) SlotFee(subjectID string, slot uint32) (fee *store.Fee, from uint32) {
	// The first condition is that of the index fees_for_slots.
	const ofSubject = "WHERE end_slot > 0 AND subject_id = $1 AND "
	return feeRows.one(t.tx, ofSubject+"end_slot > $2 ORDER BY end_slot, block, tx_hash, position LIMIT 1", subjectID, slot),
		uint32(t.tx.count("SELECT end_slot FROM fees "+ofSubject+"end_slot <= $2 ORDER BY end_slot DESC LIMIT 1", subjectID, slot))
}

func (t evidence) RedateFees(to time.Time) {
	t.tx.exec("UPDATE fees SET booked_at = $1 WHERE booked_at > $1", to)
}

func (t evidence) PutOutflow(o *store.Outflow) { outflowRows.put(t.tx, o) }

func (t evidence) Forget(purse money.PurseID, block uint64) {
	for _, statement := range []string{
		"UPDATE transactions SET block = 0 WHERE block > 0 AND purse = $1 AND block > $2",
		"UPDATE session_keys SET minted_block = 0 WHERE minted_block > 0 AND purse = $1 AND minted_block > $2",
		"UPDATE slots SET taken_block = 0 WHERE taken_block > 0 AND purse = $1 AND taken_block > $2",
		"DELETE FROM fees WHERE purse = $1 AND block > $2",
		"DELETE FROM outflows WHERE purse = $1 AND block > $2",
		"DELETE FROM refunds WHERE seen_by = $1 AND block > $2",
		"UPDATE refund_scans SET block = $2 WHERE purse = $1 AND block > $2",
		"DELETE FROM anchors WHERE purse = $1 AND number > $2",
	} {
		t.tx.exec(statement, purse, block)
	}
	t.tx.keys, t.tx.from = nil, nil
}

func (t evidence) Discrepancy(id string) *store.Discrepancy {
	return discrepancyRows.one(t.tx, "WHERE id = $1", store.Storable(id))
}

func (t evidence) OpenDiscrepancies() []*store.Discrepancy {
	return discrepancyRows.all(t.tx, "WHERE acknowledged_at = 0 ORDER BY found_at, id")
}

func (t evidence) PutDiscrepancy(d *store.Discrepancy) { discrepancyRows.put(t.tx, d) }
