package ledger

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// maxRemembered bounds how many rows the writer carries from one commit to the next.
const maxRemembered = 10_000

// memory holds the rows that nearly every decision reads, as the transaction has them. The writer keeps
// it for its next transaction, and uses it there only if the head's revision shows that nobody wrote between.
type memory struct {
	revision int64
	tasks    map[string]Task
	keys     map[common.Address]Key
	marks    map[string]string
	totals   map[Scope]*Total
	// spans are where each scope's window began when it was last asked for.
	spans map[Scope]span
}

// span is a time in which a scope's booked total stood still: from one tally up to the next.
type span struct {
	// until is zero if there is no next tally.
	from, until time.Time
	booked      decimal.Decimal
}

func (s span) covers(at time.Time) bool {
	return !at.Before(s.from) && (s.until.IsZero() || at.Before(s.until))
}

func (m *memory) size() int { return len(m.tasks) + len(m.keys) + len(m.totals) }

// remember sets a map's entry, and makes the map if need be: most reads need none of them.
func remember[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
