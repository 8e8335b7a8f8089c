package settle

import (
	"context"
	"errors"
	"fmt"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// startScan fixes where the scan begins, before anything is first signed.
func (r *round) startScan(ctx context.Context) error {
	if _, err := r.ViewAt(ctx, r.now, chain.Query{}); err != nil {
		return err
	}
	start, err := r.cursorAt(ctx, min(r.Setup.StartBlock, r.confirmed))
	if errors.Is(err, chain.ErrPruned) {
		// The node lacks that block's state. If the module has debited nothing yet, the count there was zero too. Otherwise the scan can only start here.
		if start, err = r.cursorAt(ctx, r.confirmed); start.Serial == 0 {
			start.Block = min(r.Setup.StartBlock, start.Block)
		}
	}
	if err != nil {
		return err
	}
	return r.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if purse := tx.Purses.Get(r.Setup.Purse); !purse.ScanStarted {
			purse.ScanStarted, purse.Start, purse.Scan, purse.Proven = true, start, start, start
			tx.Purses.Put(purse)
		}
		return nil
	})
}

// cursorAt reads how many debits the module had counted by a block.
func (r *round) cursorAt(ctx context.Context, block uint64) (money.Cursor, error) {
	reading, err := r.read(ctx, block, chain.Query{})
	if err != nil {
		err = fmt.Errorf("read the mandate at block %d: %w", block, err)
	}
	return money.Cursor{Block: block, Serial: reading.Mandate.Debits}, err
}

// rescanFrom is where to read again from when debits are missing. That is the proven block, unless the module gives another count for it.
// That can happen in books of the first release, which kept their cursor when the module was changed.
func (r *round) rescanFrom(ctx context.Context, purse *money.Purse) money.Cursor {
	if recount, err := r.cursorAt(ctx, purse.Proven.Block); err != nil || recount == purse.Proven {
		return purse.Proven
	}
	if start, err := r.cursorAt(ctx, min(max(r.Setup.StartBlock, purse.Start.Block), purse.Proven.Block)); err == nil {
		return start
	}
	return purse.Start
}
