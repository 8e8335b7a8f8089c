package settle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
)

// eventRefund is the audit log's kind for a refund.
const eventRefund store.Kind = "refund"

// Refunds is the lane that books what payees send back. It follows Scan, and nothing waits for it.
func (s *Settler) Refunds(ctx context.Context) error {
	const retryAfter = time.Minute
	now := s.Clock.Now()
	var due bool
	if s.recall(func(m *memory) { due = now.Sub(m.refundsAt).Abs() >= m.refundsPause }); !due || !s.Serving.Load() {
		return nil
	}
	read, err := s.readRefunds(ctx)
	if read || err != nil {
		s.recall(func(m *memory) {
			if m.refundsAt, m.refundsPause = now, ScanEvery; err != nil {
				m.refundsPause = retryAfter
			}
		})
	}
	return err
}

// ReadRefunds books the refunds up to the block to which the logs are proven.
func (s *Settler) ReadRefunds(ctx context.Context) (err error) {
	const attempts = 4
	for range attempts {
		if _, err = s.readRefunds(ctx); !errors.Is(err, ledger.ErrRaced) {
			break
		}
	}
	return err
}

// refundScan is one search for refunds, in the blocks above after and up to to.
type refundScan struct {
	*Settler
	after, to uint64
	// anchor is the books' when the search began. While they keep it, no reorg has touched those blocks.
	anchor store.Anchor
	// purses are all that have paid from the account on this chain, in any token.
	purses    []*money.Purse
	histories map[common.Address]*payeeHistory
}

func (s *Settler) readRefunds(ctx context.Context) (read bool, err error) {
	scan, err := ledger.Read(ctx, s.Ledger, s.planRefunds)
	for err == nil && scan.after < scan.to {
		read, err = true, scan.nextRange(ctx)
	}
	if err != nil {
		err = fmt.Errorf("look for refunds: %w", err)
	}
	return read, err
}

func (s *Settler) planRefunds(tx *ledger.Tx) *refundScan {
	own := tx.Purses.Get(s.Setup.Purse)
	scan := &refundScan{Settler: s, after: max(tx.Refunds.ReadThrough(own.ID), own.Start.Block), to: own.Proven.Block, anchor: tx.TopAnchor(own.ID)}
	for _, p := range tx.Purses.All() {
		if p.ChainID != own.ChainID || p.Account != own.Account {
			continue
		}
		// A refund is known by an earlier payment to its sender, so go no further than every purse has booked its payments.
		if scan.purses = append(scan.purses, p); p.Recovering || tx.AnyInFlight(p.ID, money.Signed) {
			scan.to = min(scan.to, p.Proven.Block)
		}
	}
	return scan
}

func (s *refundScan) nextRange(ctx context.Context) error {
	inflows, through, err := s.Inflows.Read(ctx, nil, s.after+1, s.to)
	if errors.Is(err, chain.ErrFlooded) {
		through = s.after + 1
		inflows, err = s.fromPayees(ctx, through)
	}
	if err != nil {
		return err
	}
	var found []refund
	err = s.Ledger.View(ctx, func(tx *ledger.Tx) error {
		for _, in := range inflows {
			if back, isRefund := s.judge(tx, in); isRefund {
				found = append(found, back)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	for some := range slices.Chunk(found, receiptsPerWrite) {
		if err := s.book(ctx, some); err != nil {
			return err
		}
	}
	s.after = through
	return s.write(ctx, func(tx *ledger.Tx) {
		tx.Refunds.SetReadThrough(s.Setup.Purse, max(through, tx.Refunds.ReadThrough(s.Setup.Purse)))
	})
}

// fromPayees reads a block that has more transfers than the node will serve, asking only for those from payees. If even those are too many, it skips them.
func (s *refundScan) fromPayees(ctx context.Context, block uint64) (inflows []chain.Inflow, err error) {
	const payeesAtOnce = 100
	payees, err := ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) (payees []common.Address) {
		for _, p := range s.purses {
			payees = append(payees, tx.Reports.Payees(p.ID)...)
		}
		return payees
	})
	slices.SortFunc(payees, common.Address.Cmp)
	for some := range slices.Chunk(slices.Compact(payees), payeesAtOnce) {
		found, _, err := s.Inflows.Read(ctx, some, block, block)
		if err != nil && !errors.Is(err, chain.ErrFlooded) {
			return nil, err
		}
		inflows = append(inflows, found...)
	}
	return inflows, err
}

// write fails if a reorg has undone the blocks that the scan is reading.
func (s *refundScan) write(ctx context.Context, change func(*ledger.Tx)) error {
	return s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if tx.TopAnchor(s.Setup.Purse) != s.anchor && !slices.Contains(tx.Evidence.Anchors(s.Setup.Purse, store.AnchorsKept), s.anchor) {
			return ledger.ErrRaced
		}
		change(tx)
		return nil
	})
}

// book stores refunds, once their blocks are seen to be on the chain that the books rest on.
func (s *refundScan) book(ctx context.Context, found []refund) error {
	r, err := s.begin(ctx)
	if err != nil {
		return err
	}
	var blocks []uint64
	for _, back := range found {
		blocks = append(blocks, back.Block)
	}
	if err := r.load(ctx, blocks...); err != nil {
		return err
	}
	for _, back := range found {
		block, _ := r.known(back.Block)
		if block.Hash != back.blockHash {
			return ledger.ErrRaced
		}
		back.BookedAt = money.Later(back.BookedAt, money.Earlier(block.Time, s.Clock.Now()))
		if err := s.value(ctx, back); err != nil {
			return err
		}
	}
	if err := r.recheck(ctx); err != nil {
		return err
	}
	return s.write(ctx, func(tx *ledger.Tx) {
		for _, back := range found {
			if tx.Refunds.Get(back.ID) == nil {
				tx.Refunds.Put(back.Refund)
				s.auditRefund(tx, eventRefund, back.Refund, "%s came back from %s; it frees no budget")
			}
		}
	})
}

// value takes the price at which the payee was last paid, so that a full refund cancels its payment. Failing that, it takes today's.
func (s *refundScan) value(ctx context.Context, back refund) error {
	if paid := back.latest; paid != nil {
		back.Value = paid.WorthOf(back.AmountMinor)
		return nil
	}
	each, err := s.Price(ctx)
	if errors.Is(err, ErrNoPriceSource) {
		each, err = s.purse(s.Setup.Purse).LastPrice, nil
	}
	back.Value = price.Quote{Price: each}.Value(back.AmountMinor, s.Setup.Token.Decimals)
	return err
}

// auditRefund takes a format for the amount and the payee.
func (s *Settler) auditRefund(tx *ledger.Tx, kind store.Kind, back *store.Refund, format string) {
	r := ledger.Says(fmt.Sprintf(format, s.Setup.Tokens(back.AmountMinor), back.Payee))
	r.TaskID, r.Agent, r.User, r.Team, r.Purse = back.TaskID, back.Agent, back.User, back.Team, tx.PurseName(back.Purse)
	r.Payee, r.AmountMinor, r.Value, r.TxHash, r.Block = back.Payee, back.AmountMinor.String(), policy.FormatAmount(back.Value), back.TxHash, back.Block
	tx.Audit(kind, back.ID, r)
}
