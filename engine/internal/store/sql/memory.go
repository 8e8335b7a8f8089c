package sql

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// maxRemembered bounds how many rows the writer carries from one commit to the next.
const maxRemembered = 10_000

// memory holds the rows that nearly every decision reads, as the transaction has them. The writer keeps
// it for its next transaction, and uses it there only if the head's revision shows that nobody wrote between.
type memory struct {
	revision int64
	// purses is empty, or has them all.
	purses []*money.Purse
	tasks  map[string]money.Task
	keys   map[common.Address]money.Key
	marks  map[string]string
	totals map[money.Scope]*total
	// spans are where each scope's windows began when they were asked for, the latest first.
	spans map[money.Scope][]span
	// openRolls and from are the latest answers of Rolls.Open and Transactions.From.
	openRolls map[money.PurseID][]*money.Roll
	from      map[fromQuery][]*money.Transaction
	// noneReserved holds the queues that are known to be empty.
	noneReserved map[queue]bool
}

// copies returns rows that the caller may change.
func copies[T any](rows []*T, clone func(*T) *T) (copied []*T) {
	for _, row := range rows {
		copied = append(copied, clone(row))
	}
	return copied
}

func (m *memory) size() int {
	return len(m.tasks) + len(m.keys) + len(m.marks) + len(m.from) + max(len(m.totals), len(m.spans))
}

// remember sets a map's entry, and makes the map if need be: most reads need none of them.
func remember[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
