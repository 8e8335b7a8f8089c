// Package settle brings the books of one purse up to date with the chain: it books what was paid, and releases what no longer can be.
//
// It has three lanes, which run side by side. Confirm follows the relayer's own transactions, Watch finds what others
// submit, and Scan proves the logs complete and releases dead signatures. A fourth, Refunds, serves only reports.
// Nothing that matters is kept in memory, and there is no leader: any number of processes may run these at once, and die at any moment.
package settle

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
	"github.com/purserhq/purser/engine/internal/relay"
)

// ErrNoPriceSource is Price's error for a token that will never have a fresh price again. Its last price is then used.
var ErrNoPriceSource = errors.New("config.yaml has no price for a token that it no longer names")

// Settler settles one purse. It is safe for concurrent use.
type Settler struct {
	*relay.Relay
	Judges map[money.Rail]rail.Judge
	// OnEnd is called for each key, book or roll when its transaction has ended.
	OnEnd map[money.Purpose]func(tx *ledger.Tx, purpose money.Purpose, subject money.Subject, succeeded bool)
	// OnMined returns the write, if any is due, that lets a subject's vouchers be signed once its transaction is a block deep.
	OnMined map[money.Purpose]func(tx *ledger.Tx, subject money.Subject) (note func())
	// Price returns the token's fresh price, to value a spend that the engine did not screen.
	Price func(ctx context.Context) (decimal.Decimal, error)
	// Serving is set in a server, which keeps reading the chain for thieves even when nothing is in flight.
	Serving *atomic.Bool

	mu sync.Mutex
	memory
}

// memory caches the node's answers. Losing it only means asking again.
type memory struct {
	// headers and receipts are by hash.
	headers  map[common.Hash]money.Block
	receipts map[common.Hash]*evidence
	// checked is an anchor that was found among the ancestors of checkedUnder. tagged was the safe or finalized block when taggedAt was the newest.
	checked      common.Hash
	checkedUnder money.Block
	tagged       money.Block
	taggedAt     common.Hash

	watching watching

	// Scan must prove the logs up to the block scanWanted. The signatures in asked were still alive when askedAt was the newest block.
	scanWanted uint64
	scannedAt  time.Time
	asked      map[string]bool
	askedAt    common.Hash
	nextPage   map[money.Rail]int64
	minedAt    time.Time
	// overdue has, for each transaction with no receipt, a confirmed block by which its nonce was used.
	overdue map[common.Hash]uint64

	// Refunds last read the logs at refundsAt, and waits refundsPause from then.
	refundsAt    time.Time
	refundsPause time.Duration
}

// remembered bounds each map of the memory.
const remembered = 4096

// recall runs use on the memory.
func (s *Settler) recall(use func(m *memory)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	use(&s.memory)
}

// remember sets an entry, and starts the map afresh when it is full.
func remember[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil || len(*m) >= remembered {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

func (s *Settler) wantScan(block uint64) {
	s.recall(func(m *memory) { m.scanWanted = max(m.scanWanted, block) })
}
