package settle

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
)

// markScanStart holds the block and the serial at which the scan began.
const markScanStart = "scanStart"

// restartScan has the logs read again from where the scan began. Booking them again changes nothing.
func restartScan(tx *ledger.Tx) error {
	var start ledger.Cursor
	if _, err := fmt.Sscan(tx.Mark(markScanStart), &start.Block, &start.Serial); err != nil {
		return fmt.Errorf("read where the scan began: %w", err)
	}
	tx.Head().Scan, tx.Head().Proven = start, start
	return nil
}

// cursorAt reads how many debits the module had counted by a block.
func (r *round) cursorAt(ctx context.Context, block uint64) (ledger.Cursor, error) {
	mandate, err := r.module.Mandate(ctx, bigOf(block))
	if errors.Is(err, module.ErrNoCode) {
		return ledger.Cursor{Block: block}, nil
	} else if err != nil {
		return ledger.Cursor{}, err
	}
	return ledger.Cursor{Block: block, Serial: mandate.DebitCount.Uint64()}, nil
}

// startScan fixes where the scan begins, before anything is first signed.
func (r *round) startScan(ctx context.Context) error {
	started, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) bool { return tx.Head().ScanStarted })
	if started || err != nil {
		return err
	}
	start, err := r.cursorAt(ctx, min(r.Config.Account.StartBlock, r.confirmed.Number))
	if err != nil && !errors.Is(err, node.ErrUnavailable) {
		// The node keeps no state that old. Counting from zero is right for an account's first
		// mandate, and otherwise the scan can only be checked from here on.
		if start, err = r.cursorAt(ctx, r.confirmed.Number); start.Serial == 0 {
			start.Block = min(r.Config.Account.StartBlock, start.Block)
		}
	}
	if err != nil {
		return err
	}
	return r.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if head := tx.Head(); !head.ScanStarted {
			head.ScanStarted, head.Scan, head.Proven = true, start, start
			tx.SetMark(markScanStart, fmt.Sprint(start.Block, start.Serial))
		}
		return nil
	})
}

// scan books everything that the account's logs show up to the confirmed block. It
// succeeds only if it saw as many debits as the module has counted, so a node that
// leaves logs out cannot make a payment look as if it never happened.
func (r *round) scan(ctx context.Context) error {
	head, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) ledger.Head { return *tx.Head() })
	if err != nil || head.Proven.Block >= r.confirmed.Number {
		return err
	}
	at := head.Scan
	if at.Block > r.confirmed.Number {
		return errRaced
	}
	for at.Block < r.confirmed.Number {
		at, err = r.scanUpTo(ctx, at, r.confirmed.Number, topicTransfer)
		if errors.Is(err, node.ErrTooManyLogs) {
			// Anyone can fill a block with transfers of nothing. Without its transfers, only the owner's own are missed.
			at, err = r.scanUpTo(ctx, at, at.Block+1, topicAuthorizationUsed)
		}
		if err != nil {
			return fmt.Errorf("read the account's logs: %w", err)
		}
	}

	counted, err := r.cursorAt(ctx, r.confirmed.Number)
	if err != nil {
		return err
	}
	err = r.conclude(ctx, func(tx *ledger.Tx) error {
		head := tx.Head()
		switch {
		case head.Scan != at:
			return errRaced
		case counted == at:
			head.Proven = at
			r.endQuarantine(tx)
		default:
			head.Scan = head.Proven
		}
		return nil
	})
	if err == nil && counted != at {
		return fmt.Errorf("%w: its logs show %d debits up to block %d, but the module counts %d", ErrNodeBehind, at.Serial, at.Block, counted.Serial)
	}
	return err
}

// scanUpTo books the transactions that hold the module's logs, or one kind of the token's. It returns how far it got, even if it fails.
func (r *round) scanUpTo(ctx context.Context, at ledger.Cursor, block uint64, tokenTopic common.Hash) (ledger.Cursor, error) {
	query := ethereum.FilterQuery{
		Addresses: []common.Address{r.scope.Module, r.token.Address},
		Topics:    [][]common.Hash{{topicSpent, topicBookOpened, topicKeyMinted, tokenTopic}, {common.BytesToHash(r.scope.Account[:])}},
	}
	err := r.Node.EachLogRange(ctx, query, at.Block+1, block, func(logs []types.Log, through uint64) (err error) {
		at, err = r.scanRange(ctx, at, logs, through)
		return err
	})
	return at, err
}

func (r *round) scanRange(ctx context.Context, from ledger.Cursor, logs []types.Log, through uint64) (ledger.Cursor, error) {
	// Anyone can make the token log a transfer of nothing from the account.
	logs = slices.DeleteFunc(logs, func(log types.Log) bool {
		return slices.Index(log.Topics, topicTransfer) == 0 && common.BytesToHash(log.Data) == common.Hash{}
	})
	debits, err := r.bookLogs(ctx, logs)
	if err != nil {
		return from, err
	}
	to := ledger.Cursor{Block: through, Serial: from.Serial + debits}
	return to, r.conclude(ctx, func(tx *ledger.Tx) error {
		if tx.Head().Scan != from {
			return errRaced
		}
		tx.Head().Scan = to
		return nil
	})
}
