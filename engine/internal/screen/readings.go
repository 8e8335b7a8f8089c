package screen

import (
	"context"
	"math/big"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// Readings shares one reading of the chain among the callers that arrive within Life.
type Readings struct {
	*chain.Observer
	Ledger *ledger.Ledger
	Life   time.Duration

	mu     sync.Mutex
	latest *reading
	// lastView is what the latest reading got, however old that is. It is nil if the reading failed.
	lastView atomic.Pointer[money.View]
}

// reading is the node's answers at about one moment. Each question is asked once, however many callers share the reading.
type reading struct {
	*Readings
	// ctx outlives the caller that began the reading, as others share it. The node's client bounds each call.
	ctx      context.Context
	takenAt  time.Time
	view     func() (*money.View, error)
	baseline baseline

	simulations memo[simulated, chain.Simulation]

	// keys holds the batch that answers for each key that was asked about. Keys join next while another batch is being read.
	keysMu, oneBatch sync.Mutex
	keys             map[common.Address]*keyBatch
	next             *keyBatch
}

type keyBatch struct {
	query chain.Query
	read  func() (money.Reading, error)
}

type simulated struct {
	// epoch stands in for the mandate's token and target, which change only with a new epoch.
	epoch       common.Hash
	payee       common.Address
	amountMinor string
}

// Recent returns a view that is no older than Life.
func (r *Readings) Recent(ctx context.Context) (*money.View, error) {
	return r.read(ctx, chain.Query{}).view()
}

// read returns the latest reading, or a new one that also answers q.
func (r *Readings) read(ctx context.Context, q chain.Query) *reading {
	now, life := r.Clock.Now(), r.Life
	if !r.Setup.Dev {
		// The clock is checked against the reading's block, which must not be far behind.
		life = min(life, time.Minute)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.latest != nil && now.Sub(r.latest.takenAt).Abs() < life {
		return r.latest
	}
	if last := r.latest; last != nil && now.Sub(last.takenAt).Abs() < 4*life {
		// A key that was busy a moment ago is likely to be asked about again.
		last.keysMu.Lock()
		for key := range last.keys {
			q.AddKey(key)
		}
		last.keysMu.Unlock()
	}
	next := &reading{Readings: r, ctx: ctx, takenAt: now}
	next.view = sync.OnceValues(func() (*money.View, error) {
		v, err := next.readView(q)
		r.lastView.Store(v)
		return v, err
	})
	if life > 0 {
		next.ctx, r.latest = context.WithoutCancel(ctx), next
	}
	return next
}

// anticipate starts a simulation without waiting for the view, which saves a round trip to the node.
// It guesses that the mandate is the one that was last seen. If it is not, the answer goes unused.
func (r *reading) anticipate(payee common.Address, amount *big.Int) {
	if last := r.lastView.Load(); last != nil && !r.InTurn && last.MandateRefusal() == nil {
		go func() { _, _ = r.simulate(last, payee, amount) }()
	}
}

func (r *reading) simulate(v *money.View, payee common.Address, amount *big.Int) (chain.Simulation, error) {
	return r.simulations.get(simulated{v.Mandate.Epoch, payee, amount.String()}, func() (chain.Simulation, error) {
		return r.Module.Simulate(r.ctx, &v.Mandate, payee, amount)
	})
}

func (r *reading) key(v *money.View, address common.Address) (money.KeyOnchain, error) {
	state, err := r.batchFor(v, address).read()
	return state.Keys[address], err
}

func (r *reading) batchFor(v *money.View, address common.Address) *keyBatch {
	r.keysMu.Lock()
	defer r.keysMu.Unlock()
	if batch := r.keys[address]; batch != nil {
		return batch
	}
	if r.keys == nil {
		r.keys = map[common.Address]*keyBatch{}
	}
	if _, inView := v.Keys[address]; inView {
		r.keys[address] = &keyBatch{read: func() (money.Reading, error) { return v.Reading, nil }}
		return r.keys[address]
	}
	if r.next == nil {
		batch := &keyBatch{}
		r.next, batch.read = batch, sync.OnceValues(func() (money.Reading, error) {
			r.oneBatch.Lock()
			defer r.oneBatch.Unlock()
			r.keysMu.Lock()
			r.next = nil
			r.keysMu.Unlock()
			return r.Module.Read(r.ctx, v.Moment.Head.Number, batch.query)
		})
	}
	r.next.query.AddKey(address)
	r.keys[address] = r.next
	return r.next
}

type memo[K comparable, V any] struct {
	mu      sync.Mutex
	answers map[K]func() (V, error)
}

func (m *memo[K, V]) get(key K, ask func() (V, error)) (V, error) {
	m.mu.Lock()
	if m.answers == nil {
		m.answers = map[K]func() (V, error){}
	}
	if m.answers[key] == nil {
		m.answers[key] = sync.OnceValues(ask)
	}
	answer := m.answers[key]
	m.mu.Unlock()
	return answer()
}
