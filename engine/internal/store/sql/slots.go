package sql

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

type slots struct{ tx *txn }

var slotRows = newTable("slots", 1, func(s *money.Slot) []column {
	return []column{{"nonce", hash(&s.Nonce)}, {"book_id", hash(&s.BookID)}, {"purse", (*int64)(&s.Purse)}, {"taken_block", &s.TakenBlock}}
})

func (t slots) Get(nonce common.Hash) *money.Slot {
	return slotRows.one(t.tx, "WHERE nonce = $1", hash(&nonce))
}

func (t slots) Put(s *money.Slot) { slotRows.put(t.tx, s) }
