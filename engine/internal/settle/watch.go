package settle

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

const (
	// watchEvery is how often an idle server reads the newest logs. That takes two calls.
	watchEvery = 25 * time.Second
	// watchedBlocks is how far back Watch looks. Older logs are left to Scan, so a backlog delays no new payment.
	watchedBlocks = 200
)

// Watch is the lane that books what sellers, bundlers and thieves submit, from the newest logs.
// It only makes booking prompt. Scan finds whatever it misses, before anything is released.
func (s *Settler) Watch(ctx context.Context) error {
	const oldest = 8
	var proven uint64
	var followed bool
	expected, err := ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) []*money.Payment {
		purse := tx.Purses.Get(s.Setup.Purse)
		proven, followed = purse.Proven.Block, purse.Status != money.PurseEnded
		return tx.InFlight(s.Setup.Purse, money.Signed, oldest, money.ByOperation, money.ByVoucher, money.ByRoll)
	})
	var last watching
	s.recall(func(m *memory) { last = m.watching })
	serving, now := s.Serving.Load(), s.Clock.Now()
	if due := serving && followed && (last.unconfirmed || now.Sub(last.at).Abs() >= watchEvery); err != nil || len(expected) == 0 && !due {
		return err
	}
	if len(expected) > 0 && s.Setup.Direct == money.ByOperation {
		s.refreshGasPrice()
	}
	m, err := s.Moment(ctx)
	if err != nil {
		return err
	}
	next := watching{at: now, head: m.Head.Hash, through: max(last.through, proven, min(s.Setup.StartBlock, m.Head.Number-min(m.Head.Number, 1)))}
	if !serving {
		// A command follows only its own payments, and does not look for thieves in older blocks.
		first := slices.MinFunc(expected, func(a, b *money.Payment) int { return cmp.Compare(a.SignedAfter, b.SignedAfter) })
		next.through = max(next.through, first.SignedAfter)
	}
	if newest := m.Head.Number - min(m.Head.Number, watchedBlocks); next.through < newest {
		s.wantScan(newest)
		next.through = newest
	}
	if next.head == last.head {
		next.through, next.unconfirmed = last.through, last.unconfirmed
	} else if err := s.watchUpTo(ctx, m, &next); err != nil {
		return err
	}
	s.recall(func(m *memory) { m.watching = next })
	return nil
}

// watching is how far Watch has come. At the time at, when head was the newest block, it had booked the logs up to the block through.
type watching struct {
	at      time.Time
	head    common.Hash
	through uint64
	// unconfirmed is set if it saw logs in later blocks, which are not confirmed yet.
	unconfirmed bool
}

func (s *Settler) watchUpTo(ctx context.Context, m money.Moment, w *watching) error {
	var found []chain.Mined
	var mandateChanged bool
	for from := w.through + 1; from <= m.Head.Number; {
		logs, err := s.Module.Logs(ctx, from, m.Head.Number)
		if err != nil {
			return fmt.Errorf("read the account's logs: %w", err)
		}
		found, from, mandateChanged = append(found, logs.Transactions...), logs.Through+1, mandateChanged || logs.MandateChanged
	}
	err := s.enterNewest(ctx, m, w, found)
	if mandateChanged {
		// Reading a view is enough to announce the change, since the Observer shows each one to the upkeep lane.
		_, viewErr := s.ViewAt(ctx, m, chain.Query{})
		return cmp.Or(err, viewErr)
	}
	return err
}

func (s *Settler) enterNewest(ctx context.Context, m money.Moment, w *watching, found []chain.Mined) error {
	found, err := s.withoutOwn(ctx, found)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		// Blocks that are not confirmed yet may still be replaced, so they are read again.
		w.through = max(w.through, m.Head.Number-min(m.Head.Number, max(s.Setup.Confirmations.Depth, 1)-1))
		return nil
	}

	r, err := s.begin(ctx)
	if err != nil {
		return err
	}
	confirmed := min(r.confirmed, m.Head.Number)
	// The receipts of later blocks are fetched too, to be at hand once they are confirmed.
	if _, err := r.receipts(ctx, r.hashesOf(found)); err != nil {
		return err
	}
	w.unconfirmed = found[len(found)-1].Block > confirmed
	w.through = max(w.through, confirmed)
	_, err = r.enterLogs(ctx, slices.DeleteFunc(found, func(t chain.Mined) bool { return t.Block > confirmed }))
	return err
}

// withoutOwn leaves out the relayer's transactions, which Confirm follows.
func (s *Settler) withoutOwn(ctx context.Context, found []chain.Mined) ([]chain.Mined, error) {
	if len(found) == 0 {
		return nil, nil
	}
	const newest = 128
	return ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) []chain.Mined {
		next, own := tx.Transactions.NextNonce(s.Setup.Sender), map[common.Hash]bool{}
		for _, t := range tx.Transactions.From(s.Setup.Sender, next-min(next, newest, uint64(2*len(found)+16)), newest) {
			for _, a := range t.Attempts {
				own[a.Hash] = true
			}
		}
		return slices.DeleteFunc(slices.Clone(found), func(t chain.Mined) bool { return own[t.TxHash] })
	})
}
