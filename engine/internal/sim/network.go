package sim

import (
	"context"
	"maps"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// network is what lies between senders and blocks: the mempool, the bundler's pool, the base fee and the choice of branch.
type network struct {
	*dice
	backend backend
	// readers answer for each module.
	readers map[common.Address]chain.Chain
	// blocks are those of this history, from firstBlock+1 on.
	blocks []networkBlock
	nonces map[common.Address]uint64

	pool    []relayed
	bundler operationPool
	// direct goes into the next block, whatever the weather.
	direct     []entry
	baseFeeWei *big.Int
	// congested keeps both pools out of blocks.
	congested bool

	// orphans are the receipts of lost branches, by module.
	orphans map[common.Address]map[common.Hash]*money.Receipt
}

type networkBlock struct {
	at      time.Time
	entries []entry
	hashes  []common.Hash
	// nonces are those from before the block.
	nonces map[common.Address]uint64
}

func (n *network) height() uint64 { return firstBlock + uint64(len(n.blocks)) }

func (n *network) headTime() time.Time {
	if len(n.blocks) == 0 {
		return timeOf(genesisTime)
	}
	return n.blocks[len(n.blocks)-1].at
}

// broadcast is a node's answer to a transaction. A replacement must raise both fees by a tenth.
func (n *network) broadcast(sent relayed) error {
	i := slices.IndexFunc(n.pool, func(r relayed) bool { return r.tx.From == sent.tx.From && r.tx.Nonce == sent.tx.Nonce })
	switch {
	case sent.tx.Nonce < n.nonces[sent.tx.From]:
	case i < 0:
		n.pool = append(n.pool, sent)
	case n.pool[i].Hash == sent.Hash:
	case outbids(n.pool[i].tx.TipWei, sent.tx.TipWei) && outbids(n.pool[i].tx.FeeCapWei, sent.tx.FeeCapWei):
		n.pool[i] = sent
	default:
		return chain.ErrUnderpriced
	}
	return nil
}

func outbids(old, offered *big.Int) bool { return offered.Int64()*10 >= old.Int64()*11 }

// mine makes a block of what waits, in a random order that keeps to each sender's nonces.
func (n *network) mine(at time.Time) {
	b := networkBlock{at: at, nonces: n.nonces}
	waiting := n.direct
	if n.direct = nil; !n.congested {
		for _, r := range n.pool {
			waiting = append(waiting, r)
		}
		waiting = append(waiting, n.bundler.take(n.baseFeeWei)...)
	}
	n.bundler.expire(at)
	n.Shuffle(len(waiting), func(i, j int) { waiting[i], waiting[j] = waiting[j], waiting[i] })
	for i := 0; i < len(waiting); i++ {
		if r, is := waiting[i].(relayed); is {
			if r.tx.Nonce != n.nonces[r.tx.From] || r.tx.FeeCapWei.Cmp(n.baseFeeWei) < 0 {
				continue
			}
			n.nonces = with(n.nonces, r.tx.From, r.tx.Nonce+1)
		}
		b.entries = append(b.entries, waiting[i])
		waiting, i = slices.Delete(waiting, i, i+1), -1
	}
	n.pool = slices.DeleteFunc(n.pool, func(r relayed) bool { return r.tx.Nonce < n.nonces[r.tx.From] })
	b.hashes = n.backend.mine(at, n.baseFeeWei, b.entries)
	n.blocks = append(n.blocks, b)
}

// reorg replaces the newest blocks with as many others, of the same times. What they held may come again, but the owner's always does.
func (n *network) reorg(depth int) {
	kept := len(n.blocks) - depth
	lost := slices.Clone(n.blocks[kept:])
	for _, b := range lost {
		n.orphan(b.hashes)
	}
	n.backend.rewind(depth)
	n.blocks, n.nonces = n.blocks[:kept], lost[0].nonces
	var later []entry
	congested := n.congested
	for _, b := range lost {
		for _, e := range b.entries {
			switch e := e.(type) {
			case relayed:
				if n.oneIn(2) {
					_ = n.broadcast(e) // It may have been replaced.
				}
			case bundle, redemption:
				if n.oneIn(2) {
					later = append(later, e)
				}
			default:
				n.direct = append(n.direct, e)
			}
		}
		n.congested = congested || n.oneIn(2)
		n.mine(b.at)
	}
	n.direct, n.congested = later, congested
}

func (n *network) orphan(hashes []common.Hash) {
	for module, reader := range n.readers {
		receipts, _ := reader.Module.Receipts(context.Background(), hashes) // Without them, no node serves them.
		orphans := map[common.Hash]*money.Receipt{}
		maps.Copy(orphans, n.orphans[module])
		for i, r := range receipts {
			orphans[hashes[i]] = r
		}
		n.orphans[module] = orphans
	}
}
