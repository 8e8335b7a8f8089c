package tasks

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// RuleRejected ends a hold that a person rejected, or an approval that was taken back.
const RuleRejected = "rejected"

// RevokeToken ends a token, and those of its approvals that have reserved nothing yet, since it may have been stolen. Revoking it again changes nothing.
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
		if p.Hold.Freeing.By == BearerName(t) {
			FreeAt(tx, p, time.Time{})
		}
	}
	for _, p := range tx.Payments.In(money.Approved, math.MaxInt32) {
		if slices.Contains(p.Approvers, BearerName(t)) {
			EndHold(tx, p, ledger.Record{By: by}, RuleRejected, "the approval was taken back, because the token that gave it was revoked")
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
