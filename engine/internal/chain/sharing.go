package chain

import (
	"context"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/singleflight"

	"github.com/purserhq/purser/engine/internal/money"
)

// Shared returns two forms of c. The first always asks the node, as screening must. The second is for the
// lanes, which share the newest block and, on a paced chain, take its state from whoever read it first.
func (f *Follower) Shared(c Chain) (fresh, shared Chain) {
	state := &newestState{follower: f}
	fresh, shared = c, c
	fresh.Node, fresh.Module = freshNode{f}, sharedModule{c.Module, state, false}
	shared.Node, shared.Module = f, sharedModule{c.Module, state, true}
	return fresh, shared
}

type freshNode struct{ *Follower }

func (n freshNode) Head(ctx context.Context) (money.Block, error) { return n.Fresh(ctx) }

// newestState is the state after the block with this hash.
type newestState struct {
	follower *Follower
	mu       sync.Mutex
	hash     common.Hash
	reading  money.Reading
	asking   singleflight.Group
}

type sharedModule struct {
	Module
	state  *newestState
	reuses bool
}

func (m sharedModule) Read(ctx context.Context, block uint64, q Query) (money.Reading, error) {
	s := m.state
	head, wait := s.follower.latest()
	newest := wait > 0 && head.Number == block
	s.mu.Lock()
	reading, known := s.reading, newest && s.hash == head.Hash
	s.mu.Unlock()
	read := func(ctx context.Context) (money.Reading, error) {
		reading, err := m.Module.Read(ctx, block, q)
		if err == nil && newest {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.hash, s.reading = head.Hash, reading
		}
		return reading, err
	}
	switch {
	case !newest || !m.reuses || !q.Empty():
		return read(ctx)
	case known:
		return reading, nil
	}
	return askOnce(ctx, &s.asking, head.Hash.Hex(), read)
}
