package settle

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// round is what one pass of a lane knows of the chain. It has the newest block and the books' anchor, which is the
// newest confirmed block that they rely on. begin has checked that both are on the same branch.
type round struct {
	*Settler
	now    money.Moment
	anchor store.Anchor
	// confirmed is the number of the newest block that is final enough to conclude from.
	confirmed uint64
	// byNumber holds the blocks that were asked for by number. A reorg may come between two such questions, so each sets mustRecheck.
	byNumber    map[uint64]money.Block
	mustRecheck bool
}

// begin starts a round. If a reorg has taken away the books' anchor, it first undoes all that was concluded from the lost blocks.
func (s *Settler) begin(ctx context.Context) (*round, error) {
	r := &round{Settler: s}
	var started bool
	err := s.Ledger.View(ctx, func(tx *ledger.Tx) error {
		r.anchor, started = tx.TopAnchor(s.Setup.Purse), tx.Purses.Get(s.Setup.Purse).ScanStarted
		return nil
	})
	if err != nil {
		return nil, err
	}
	if r.now, err = s.Moment(ctx); err != nil {
		return nil, err
	}
	head := r.now.Head
	s.recall(func(m *memory) { remember(&m.headers, head.Hash, head) })
	if err := r.findConfirmed(ctx); err != nil {
		return nil, err
	}
	if !started {
		return r, r.startScan(ctx)
	}
	stands, err := r.anchorStands(ctx)
	if err == nil && !stands {
		err = r.rewind(ctx)
	}
	return r, err
}

func (r *round) findConfirmed(ctx context.Context) (err error) {
	head, wanted := r.now.Head, r.Setup.Confirmations
	if wanted.Tag == "" {
		r.confirmed, err = r.ConfirmedNumber(ctx, head)
		return err
	}
	var tagged money.Block
	var known bool
	if r.recall(func(m *memory) { tagged, known = m.tagged, m.taggedAt == head.Hash }); !known {
		if tagged, err = r.Node.Tagged(ctx, wanted.Tag); err != nil {
			return fmt.Errorf("read the %s block: %w", wanted.Tag, err)
		}
		r.recall(func(m *memory) { m.tagged, m.taggedAt = tagged, head.Hash })
	}
	r.confirmed, r.mustRecheck = min(tagged.Number, head.Number), true
	remember(&r.byNumber, tagged.Number, tagged)
	return nil
}

// known returns the block with this number, if it is a remembered ancestor of the newest one, or the round has read it.
func (r *round) known(number uint64) (b money.Block, found bool) {
	b, found = r.now.Head, true
	r.recall(func(m *memory) {
		for found && b.Number > number {
			b, found = m.headers[b.Parent]
		}
	})
	if !found || b.Number != number {
		b, found = r.byNumber[number]
	}
	return b, found
}

// load reads those of the blocks that are not known yet.
func (r *round) load(ctx context.Context, numbers ...uint64) error {
	slices.Sort(numbers)
	missing := slices.DeleteFunc(slices.Compact(numbers), func(number uint64) bool {
		_, found := r.known(number)
		return found
	})
	if len(missing) == 0 {
		return nil
	}
	blocks, err := r.Node.Blocks(ctx, missing...)
	if err != nil {
		return fmt.Errorf("read block %d: %w", missing[0], err)
	}
	for _, b := range blocks {
		remember(&r.byNumber, b.Number, b)
		r.recall(func(m *memory) { remember(&m.headers, b.Hash, b) })
	}
	r.mustRecheck = true
	return nil
}

func (r *round) block(ctx context.Context, number uint64) (money.Block, error) {
	err := r.load(ctx, number)
	b, _ := r.known(number)
	return b, err
}

// read returns the state after a block.
func (r *round) read(ctx context.Context, block uint64, q chain.Query) (money.Reading, error) {
	r.mustRecheck = true
	return r.Module.Read(ctx, block, q)
}

// commit stores conclusions about the chain up to the confirmed block, and makes that block the anchor.
// It fails if a reorg came during the round. After a later reorg, the anchor is missed and the conclusions are undone.
func (r *round) commit(ctx context.Context, change func(*ledger.Tx) error) error {
	confirmed, err := r.block(ctx, r.confirmed)
	if err != nil {
		return err
	}
	next, anchorMoved := store.Anchor{Number: confirmed.Number, Hash: confirmed.Hash}, errors.New("the anchor has moved")
	const attempts = 4
	for range attempts {
		if err := r.recheck(ctx); err != nil {
			return err
		}
		err := r.Ledger.UpdateAt(ctx, r.now, func(tx *ledger.Tx) error {
			if top := tx.TopAnchor(r.Setup.Purse); top != r.anchor && top != next {
				return anchorMoved
			}
			tx.Evidence.PutAnchor(r.Setup.Purse, next)
			return change(tx)
		})
		if err == nil && next.Number >= r.anchor.Number {
			r.anchor = next
		}
		if !errors.Is(err, anchorMoved) {
			return err
		}
		// Another lane has moved the anchor. This round's findings still hold if its confirmed block is on that lane's branch too.
		later, err := r.begin(ctx)
		if err != nil {
			return err
		}
		if later.now.Head.Number < r.confirmed {
			break
		}
		if same, err := later.block(ctx, r.confirmed); err != nil {
			return err
		} else if same.Hash != confirmed.Hash {
			break
		}
		later.confirmed = r.confirmed
		*r = *later
	}
	return ledger.ErrRaced
}

// recheck fails if a reorg has replaced the round's newest block, since what was read by number may then be from another branch.
func (r *round) recheck(ctx context.Context) error {
	if !r.mustRecheck {
		return nil
	}
	again, err := r.Node.Blocks(ctx, r.now.Head.Number)
	if err != nil {
		return fmt.Errorf("read block %d again: %w", r.now.Head.Number, err)
	}
	if again[0].Hash != r.now.Head.Hash {
		return ledger.ErrRaced
	}
	r.mustRecheck = false
	return nil
}
