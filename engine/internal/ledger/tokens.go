package ledger

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// The events of a token's life.
const (
	EventTokenCreated Event = "tokenCreated"
	EventTokenRevoked Event = "tokenRevoked"
)

// Token is a bearer token that belongs to no task.
type Token struct {
	Name, Role string
	Hash       common.Hash
	// ExpiresAt and RevokedAt are zero for never.
	CreatedAt, ExpiresAt, RevokedAt time.Time
}

var tokens = newTable("tokens", 1, func(t *Token) []column {
	return []column{
		{"name", &t.Name}, {"role", &t.Role}, {"hash", hash(&t.Hash)},
		{"created_at", instant{&t.CreatedAt}}, {"expires_at", instant{&t.ExpiresAt}}, {"revoked_at", instant{&t.RevokedAt}},
	}
})

// Token returns the token with this name, or nil.
func (tx *Tx) Token(name string) *Token { return tokens.one(tx, "WHERE name = $1", Storable(name)) }

// TokenByHash returns the token with this hash, or nil.
func (tx *Tx) TokenByHash(h common.Hash) *Token { return tokens.one(tx, "WHERE hash = $1", hash(&h)) }

// Tokens returns every token, oldest first.
func (tx *Tx) Tokens() []*Token { return tokens.all(tx, "ORDER BY created_at, name") }

// PutToken stores t.
func (tx *Tx) PutToken(t *Token) { tokens.put(tx, t) }
