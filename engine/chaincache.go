package engine

import (
	"context"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/settle"
)

// chainCache shares one reading of the chain among the proposals that arrive within Options.ChainCache.
type chainCache struct {
	mu      sync.Mutex
	reading *reading
}

// reading is what screening has learnt of the chain at about one moment. Each question is asked once.
type reading struct {
	settler *settle.Settler
	// ctx outlives the proposal that began the reading, as others share it. The node client bounds each call.
	ctx     context.Context
	takenAt time.Time
	state   func() (*chainState, error)

	simulations memo[simulated, settle.Simulation]
	keys        memo[common.Address, bindings.KeyView]
}

type chainState struct {
	*settle.View
	balanceMinor *big.Int
	gas          settle.Gas
	// books are those that were live just before the chain was read.
	books []*ledger.Book
}

type simulated struct {
	payee       common.Address
	amountMinor string
}

func (e *Engine) readChain(ctx context.Context) *reading {
	now := e.clock.Now()
	e.chain.mu.Lock()
	defer e.chain.mu.Unlock()
	if r := e.chain.reading; r != nil && now.Sub(r.takenAt).Abs() < e.options.ChainCache {
		return r
	}
	r := &reading{settler: e.settler, ctx: ctx, takenAt: now}
	r.state = sync.OnceValues(r.readState)
	if e.options.ChainCache > 0 {
		r.ctx, e.chain.reading = context.WithoutCancel(ctx), r
	}
	return r
}

func (r *reading) readState() (*chainState, error) {
	books, err := ledger.Read(r.ctx, r.settler.Ledger, (*ledger.Tx).LiveBooks)
	if err != nil {
		return nil, err
	}
	view, err := r.settler.Observe(r.ctx)
	if err != nil {
		return nil, err
	}
	state := &chainState{View: view, books: books}
	if state.balanceMinor, err = r.settler.Balance(r.ctx); err != nil {
		return nil, err
	}
	if state.gas, err = r.settler.RelayerGas(r.ctx, view); err != nil {
		return nil, err
	}
	return state, nil
}

func (r *reading) simulate(v *settle.View, payee common.Address, amount *big.Int) (settle.Simulation, error) {
	return r.simulations.get(simulated{payee, amount.String()}, func() (settle.Simulation, error) {
		return r.settler.Simulate(r.ctx, v, payee, amount)
	})
}

func (r *reading) key(address common.Address) (bindings.KeyView, error) {
	return r.keys.get(address, func() (bindings.KeyView, error) { return r.settler.KeyOnchain(r.ctx, address) })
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
