package sim

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// operationPool is the valid operations that the bundler keeps for the account.
type operationPool []pooled

type pooled struct {
	bundle
	since time.Time
}

// submitOperation is the bundler's answer to a valid operation. A replacement must raise both fees by a tenth.
func (w *world) submitOperation(op money.Operation) error {
	n := w.network
	i := slices.IndexFunc(n.bundler, func(p pooled) bool { return p.Nonce.Cmp(op.Nonce) == 0 })
	switch {
	case n.bundler.has(op.Hash):
	case i < 0 && len(n.bundler) >= chain.OperationsAtOnce:
		return chain.ErrBundlerFull
	case i < 0:
		if n.bundler = append(n.bundler, pooled{bundle{op}, n.headTime()}); len(n.bundler) > 1 {
			w.note(operationsSideBySide)
		}
	case outbids(n.bundler[i].TipWei, op.TipWei) && outbids(n.bundler[i].FeeCapWei, op.FeeCapWei):
		// The version that is replaced may be on its way into a block already.
		if w.note(operationReplaced); n.oneIn(4) {
			n.direct = append(n.direct, n.bundler[i].bundle)
		}
		n.bundler[i] = pooled{bundle{op}, n.headTime()}
	default:
		return chain.ErrUnderpriced
	}
	return nil
}

func (pool *operationPool) has(hash common.Hash) bool {
	return slices.ContainsFunc(*pool, func(p pooled) bool { return p.Hash == hash })
}

// take removes the operations that pay the base fee, for the next block.
func (pool *operationPool) take(baseFeeWei *big.Int) (taken []entry) {
	*pool = slices.DeleteFunc(*pool, func(p pooled) bool {
		pays := p.FeeCapWei.Cmp(baseFeeWei) >= 0
		if pays {
			taken = append(taken, p.bundle)
		}
		return pays
	})
	return taken
}

// expire forgets the operations that are older than any signature lives.
func (pool *operationPool) expire(now time.Time) {
	*pool = slices.DeleteFunc(*pool, func(p pooled) bool { return now.Sub(p.since) > money.SignatureLife })
}
