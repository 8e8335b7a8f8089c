package settle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// ScanEvery is how often a server proves its logs complete, if nothing needs that sooner.
const ScanEvery = 10 * time.Minute

// Scan is the lane that proves the logs complete, and then frees what can no longer land.
func (s *Settler) Scan(ctx context.Context) error { return s.scanAndRelease(ctx, false) }

// Reconcile books all that the account's logs show up to the confirmed block, and frees what is dead by then. It sends nothing.
func (s *Settler) Reconcile(ctx context.Context) (err error) {
	// A race that another process won is no failed attempt, if that process moved the scan on.
	const attempts = 10
	var read money.Cursor
	for failed := 0; failed < attempts; failed++ {
		if err = s.scanAndRelease(ctx, true); !errors.Is(err, ledger.ErrRaced) {
			break
		}
		now, err := ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) money.Cursor { return tx.Purses.Get(s.Setup.Purse).Scan })
		if err == nil && now.Block > read.Block {
			read, failed = now, 0
		}
	}
	if errors.Is(err, errUnseen) {
		return nil
	}
	return err
}

func (s *Settler) scanAndRelease(ctx context.Context, everything bool) error {
	var purse *money.Purse
	var signed []signature
	var sending bool
	err := s.Ledger.View(ctx, func(tx *ledger.Tx) error {
		if purse, signed = tx.Purses.Get(s.Setup.Purse), s.signatures(tx, everything); s.Setup.Dev {
			sending = len(tx.Transactions.Open(purse.ID)) > 0
		}
		return nil
	})
	if err != nil {
		return err
	}
	now := s.Clock.Now()
	var due, wanted bool
	s.recall(func(m *memory) {
		due, wanted = everything || s.Serving.Load() && now.Sub(m.scannedAt).Abs() >= ScanEvery, m.scanWanted > purse.Proven.Block
	})
	awaited := slices.ContainsFunc(signed, func(s signature) bool { return !s.givenUp })
	if purse.Status == money.PurseEnded || !due && !wanted && !purse.Recovering && !awaited {
		return nil
	}
	r, err := s.begin(ctx)
	if errors.Is(err, chain.ErrWrongContract) && s.Setup.Retired {
		return s.endIfNeverAnswered(ctx, err)
	}
	if err == nil && s.Setup.Dev && !sending && (len(signed) > 0 || purse.Recovering) && r.mineDevBlock(ctx) {
		r, err = s.begin(ctx)
	}
	if err == nil && purse.Recovering && purse.QuarantineUntil.IsZero() {
		err = s.StartQuarantine(ctx, r.now)
	}
	if err != nil {
		return err
	}

	overdue := purse.Recovering && purse.QuarantineOver(r.now.Head.Time)
	err = r.settleSignatures(ctx, purse, signed, due || wanted || overdue)
	if (due || overdue) && (err == nil || errors.Is(err, errUnseen)) {
		err = cmp.Or(r.auditSlots(ctx), err)
	}
	if due {
		// This keeps the mandate and the relayer's gas in view on an idle server.
		_, viewErr := s.ViewAt(ctx, r.now, chain.Query{})
		if err = cmp.Or(viewErr, err); err == nil {
			s.recall(func(m *memory) { m.scannedAt = now })
		}
	}
	return err
}

// settleSignatures asks which signatures are dead, proves the logs if any is or if it must anyway, and then releases them.
func (r *round) settleSignatures(ctx context.Context, purse *money.Purse, signed []signature, mustScan bool) error {
	dead, asked, err := r.findDead(ctx, purse, signed)
	if err == nil && (mustScan || len(dead) > 0) {
		err = r.scan(ctx)
	}
	if err == nil {
		err = r.release(ctx, dead)
	}
	if err == nil {
		asked()
	}
	return err
}

// mineDevBlock has an idle dev chain mine a block. Its time stands still otherwise, and no deadline would ever pass.
func (r *round) mineDevBlock(ctx context.Context) (asked bool) {
	const idleAfter = time.Minute
	r.recall(func(m *memory) {
		if asked = r.now.Host.Sub(r.now.Head.Time) >= idleAfter && r.now.Host.Sub(m.minedAt).Abs() >= idleAfter; asked {
			m.minedAt = r.now.Host
		}
	})
	if asked {
		r.Node.MineDevBlock(ctx)
	}
	return asked
}

// scan books everything that the account's logs show up to the confirmed block. It succeeds only if it saw as
// many debits as the module has counted, so a node that leaves logs out cannot make a payment look as if it never happened.
func (r *round) scan(ctx context.Context) error {
	purse, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) *money.Purse { return tx.Purses.Get(r.Setup.Purse) })
	if err != nil || purse.Proven.Block >= r.confirmed {
		return err
	}
	if purse.Scan.Block > r.confirmed {
		return ledger.ErrRaced
	}
	counted, err := r.read(ctx, r.confirmed, chain.Query{})
	if err != nil {
		return fmt.Errorf("read the mandate: %w", err)
	}
	stored, at := purse.Scan, purse.Scan
	save := func(finish func(*ledger.Tx, *money.Purse)) error {
		err := r.commit(ctx, func(tx *ledger.Tx) error {
			purse := tx.Purses.Get(r.Setup.Purse)
			if purse.Scan != stored {
				return ledger.ErrRaced
			}
			purse.Scan = at
			finish(tx, purse)
			tx.Purses.Put(purse)
			return nil
		})
		stored = at
		return err
	}
	keep := func(*ledger.Tx, *money.Purse) {}

	// A long scan can run into the lane's timeout, so it saves its place as it goes.
	const saveEvery = 3 * time.Second
	savedAt := r.Clock.Now()
	err = r.enterBlocks(ctx, at.Block, r.confirmed, func(through, debits uint64) error {
		if at = (money.Cursor{Block: through, Serial: at.Serial + debits}); through == r.confirmed || r.Clock.Now().Sub(savedAt).Abs() < saveEvery {
			return nil
		}
		savedAt = r.Clock.Now()
		return save(keep)
	})
	if err != nil {
		if at != stored {
			_ = save(keep) // Report the scan's error, which is the cause.
		}
		return err
	}

	if at.Serial != counted.Mandate.Debits {
		back := r.rescanFrom(ctx, purse)
		return cmp.Or(save(func(_ *ledger.Tx, purse *money.Purse) { purse.Scan, purse.Proven = back, back }),
			fmt.Errorf("%w: its logs show %d debits up to block %d, but the module counts %d", ledger.ErrNodeBehind, at.Serial, at.Block, counted.Mandate.Debits))
	}
	confirmed, err := r.block(ctx, r.confirmed)
	if err != nil {
		return err
	}
	return save(func(tx *ledger.Tx, purse *money.Purse) {
		purse.Proven = at
		advancePurse(tx, purse, &counted.Mandate, confirmed)
	})
}
