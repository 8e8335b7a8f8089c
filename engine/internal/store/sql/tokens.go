package sql

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/store"
)

type tokens struct{ tx *txn }

var tokenRows = newTable("tokens", 1, func(t *store.Token) []column {
	return []column{
		{"name", &t.Name}, {"role", &t.Role}, {"team", &t.Team}, {"person", &t.Person}, {"max_value", &t.MaxValue}, {"hash", hash(&t.Hash)},
		{"created_at", instant{&t.CreatedAt}}, {"expires_at", instant{&t.ExpiresAt}}, {"revoked_at", instant{&t.RevokedAt}},
	}
})

func (t tokens) Get(name string) *store.Token {
	return tokenRows.one(t.tx, "WHERE name = $1", store.Storable(name))
}

func (t tokens) ByHash(h common.Hash) *store.Token {
	return tokenRows.one(t.tx, "WHERE hash = $1", hash(&h))
}

func (t tokens) All() []*store.Token { return tokenRows.all(t.tx, "ORDER BY created_at, name") }

func (t tokens) Put(token *store.Token) { tokenRows.put(t.tx, token) }
