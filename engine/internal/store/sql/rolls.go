package sql

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type rolls struct{ tx *txn }

var rollRows = newTable("rolls", 1, func(r *money.Roll) []column {
	return []column{
		{"id", hash(&r.ID)}, {"purse", (*int64)(&r.Purse)}, {"epoch_number", &r.EpochNumber}, {"number", &r.Number}, {"start_slot", &r.Start},
		{"kind", (*uint8)(&r.Kind)}, {"unit_minor", integer(&r.UnitMinor)}, {"first_slot", &r.First}, {"end_slot", &r.End}, {"stocked", &r.Stocked},
		{"state", (*string)(&r.State)}, {"next_slot", &r.Next}, {"pending", &r.Pending}, {"top_up_at", &r.TopUpAt}, {"pace_from", &r.PaceFrom},
		{"stocked_at", instant{&r.StockedAt}}, {"last_used_at", instant{&r.LastUsedAt}}, {"accounted", &r.Accounted}, {"audited_block", &r.AuditedBlock},
	}
})

func (t rolls) Get(id common.Hash) *money.Roll { return rollRows.one(t.tx, "WHERE id = $1", hash(&id)) }

func (t rolls) Open(purse money.PurseID) []*money.Roll {
	open, known := t.tx.openRolls[purse]
	if !known {
		open = rollRows.all(t.tx, "WHERE state <> 'closed' AND purse = $1", purse)
		// Sorting here keeps the planners from walking the closed ones in order.
		slices.SortFunc(open, store.RollOrder)
		remember(&t.tx.openRolls, purse, open)
	}
	return copies(open, func(r *money.Roll) *money.Roll { return new(*r) })
}

func (t rolls) At(purse money.PurseID, epochNumber uint32, number uint8, slot uint32) *money.Roll {
	const clause = "WHERE purse = $1 AND epoch_number = $2 AND number = $3 AND start_slot <= $4 ORDER BY start_slot DESC, id DESC LIMIT 1"
	return rollRows.one(t.tx, clause, purse, int64(epochNumber), int64(number), int64(slot))
}

func (t rolls) Put(r *money.Roll) {
	rollRows.put(t.tx, r)
	t.tx.openRolls = nil
}
