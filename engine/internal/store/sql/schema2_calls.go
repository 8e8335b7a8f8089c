package sql

import (
	"time"

	"github.com/purserhq/purser/engine/internal/money"
)

// Version 1 counted only the account's calls. Payments are migrated in the order in which they were booked, and
// calls are tallied in the order in which they were reserved, so they wait in a table for the database to sort.

type callV1 struct {
	scope money.Scope
	id    string
	at    time.Time
}

var callsV1 = newTable("calls_to_migrate", 2, func(c *callV1) []column {
	return []column{{"scope", (*string)(&c.scope)}, {"id", &c.id}, {"at", instant{&c.at}}}
})

func beginCalls(tx *txn) {
	tx.exec(tx.dialect.types.Replace("CREATE TABLE calls_to_migrate (scope TEXT NOT NULL, id TEXT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (scope, id))"))
}

func noteCalls(tx *txn, page []*paymentV1) {
	var calls []*callV1
	for _, p := range page {
		if at := p.detail.ReservedAt; !at.IsZero() {
			calls = append(calls, &callV1{money.CallsOf(money.UserScope(p.User)), p.ID, at}, &callV1{money.CallsOf(money.AgentScope(p.Agent)), p.ID, at})
		}
	}
	callsV1.putAll(tx, calls)
}

func addUpCalls(tx *txn) {
	// Repairing the clock moved the tallies back, and not the times in the payments.
	tx.exec("UPDATE calls_to_migrate SET at = (SELECT clock FROM head) WHERE at > (SELECT clock FROM head)")
	tx.exec(`INSERT INTO totals (scope, reserved, booked, last_reserved_at)
		SELECT scope, '0', CAST(count(*) AS TEXT), 0 FROM calls_to_migrate GROUP BY scope`)
	tx.exec(`INSERT INTO tallies (scope, at, booked)
		SELECT scope, at, CAST(sum(count(*)) OVER (PARTITION BY scope ORDER BY at) AS TEXT) FROM calls_to_migrate GROUP BY scope, at`)
	tx.exec("DROP TABLE calls_to_migrate")
}
