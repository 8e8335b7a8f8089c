package sql

import (
	"reflect"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type keys struct{ tx *txn }

var keyRows = newTable("session_keys", 1, func(k *money.Key) []column {
	return []column{
		{"address", address(&k.Address)}, {"purse", (*int64)(&k.Purse)}, {"task_id", &k.TaskID}, {"sealed", bytesInHex(&k.Sealed)},
		{"cap_minor", integer(&k.CapMinor)}, {"expires_at", instant{&k.ExpiresAt}}, {"sequence", &k.Sequence},
		{"signed_grant", grant(&k.Grant)}, {"minted_block", &k.MintedBlock}, {"stopped", &k.Stopped},
		{"awaited_change", (*string)(&k.Change)},
	}
})

// grant stores the zero grant as null.
func grant(g *money.Grant) text {
	column := inJSON(g)
	if reflect.ValueOf(g).Elem().IsZero() {
		column.encode = func() (string, error) { return "null", nil }
	}
	return column
}

func (t keys) Get(a common.Address) *money.Key {
	if k, known := t.tx.keys[a]; known {
		return &k
	}
	k := keyRows.one(t.tx, "WHERE address = $1", address(&a))
	if k != nil {
		remember(&t.tx.keys, a, *k)
	}
	return k
}

func (t keys) Awaiting(purse money.PurseID, change money.KeyChange, limit int) []*money.Key {
	// An equality would let PostgreSQL walk all keys in order of address.
	return keyRows.first(t.tx, limit,
		"WHERE awaited_change <> '' AND awaited_change = $1 AND purse BETWEEN $2 AND $2 ORDER BY purse, address", change, purse)
}

func (t keys) CountAwaiting(change money.KeyChange) int64 {
	return t.tx.count("SELECT count(*) FROM session_keys WHERE awaited_change <> '' AND awaited_change = $1", change)
}

func (t keys) TaskAwaits(taskID string) bool {
	return t.tx.exists("SELECT 1 FROM session_keys WHERE task_id = $1 AND awaited_change > '' ORDER BY awaited_change", store.Storable(taskID))
}

func (t keys) Put(k *money.Key) {
	keyRows.put(t.tx, k)
	delete(t.tx.keys, k.Address)
}
