package tasks

import (
	"math"
	"strings"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// RevokeToken ends a token, and the first approvals that it gave, since it may have been stolen. Revoking it again changes nothing.
func RevokeToken(tx *ledger.Tx, t *store.Token, by string) {
	if !t.RevokedAt.IsZero() {
		return
	}
	t.RevokedAt = tx.Now()
	tx.Tokens.Put(t)
	tx.Audit(ledger.EventTokenRevoked, BearerName(t), ledger.Record{By: by})
	for _, p := range tx.Payments.In(money.Held, math.MaxInt32) {
		if p.Hold.FirstApprover == BearerName(t) {
			p.Hold.FirstApprover = ""
			tx.Payments.Put(p)
		}
	}
}

// BearerName is how the audit log names whoever has a token.
func BearerName(t *store.Token) string { return t.Role + ":" + t.Name }

// TokenOf returns the token whose BearerName this is, or nil.
func TokenOf(tx *ledger.Tx, bearerName string) *store.Token {
	role, name, _ := strings.Cut(bearerName, ":")
	if t := tx.Tokens.Get(name); t != nil && t.Role == role {
		return t
	}
	return nil
}
