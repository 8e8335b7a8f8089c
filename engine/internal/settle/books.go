package settle

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/module"
)

// bookIdleAfter is how long a book may go unused before it gives its slots back.
const bookIdleAfter = 5 * time.Minute

// bookAhead reports whether a book of key has a sequence number that a payment signed now could overtake.
// The relayer's own transactions are mined in order, but a bundler's are not.
func (r *round) bookAhead(books []*ledger.Book, key common.Address) bool {
	return slices.ContainsFunc(books, func(b *ledger.Book) bool {
		return b.Key == key && (b.State == ledger.BookWanted || b.State == ledger.BookOpening && r.bundler != nil)
	})
}

func (r *round) booksNeedTidying(tx *ledger.Tx) bool {
	return slices.ContainsFunc(tx.LiveBooks(), func(b *ledger.Book) bool {
		return b.State != ledger.BookOpen || r.done(b, tx.Key(b.Key))
	})
}

// done reports whether b has no voucher out and is unlikely to get another.
func (r *round) done(b *ledger.Book, key *ledger.Key) bool {
	return b.Pending == 0 && (b.NextSlot == b.Slots || key.Stopped != "" || r.Clock.Now().Sub(b.LastUsedAt) >= bookIdleAfter)
}

// tendBooks opens the books that purchases wait for, and closes those that are done or in the way.
func (r *round) tendBooks(ctx context.Context, q *queue, room *room) error {
	waiting := map[common.Address]bool{}
	for _, b := range q.books {
		var err error
		switch {
		case b.State == ledger.BookWanted && !waiting[b.Key]:
			err = r.openBook(ctx, q, room, b)
			// A key's books must open in order of sequence.
			waiting[b.Key] = b.State == ledger.BookWanted
		case b.State == ledger.BookOpening:
			err = r.noticeOpen(ctx, b)
		}
		if err != nil {
			return err
		}
	}
	for _, b := range q.books {
		if b.State == ledger.BookOpen && b.Pending == 0 && (r.done(b, q.keys[b.Key]) || room.crowded(b.Key)) {
			if err := r.closeBook(ctx, q.keys[b.Key], b); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *round) openBook(ctx context.Context, q *queue, room *room, b *ledger.Book) (err error) {
	key := q.keys[b.Key]
	refusal := r.signingRefusal(r.view, &q.head, key, b.Payee)
	if b.Pending == 0 {
		refusal = &Refusal{RuleVouchers, "no purchase waits for the book"}
	}
	if refusal == nil && b.Pending < b.Slots && !room.fits(b.Key, b.TotalMinor(), b.IdleMinor()) {
		return r.shrinkBook(ctx, b)
	}
	if refusal == nil {
		var fits bool
		if fits, refusal = room.take(b.Key, b.TotalMinor(), b.IdleMinor()); !fits && refusal == nil {
			return nil
		}
	}
	if refusal != nil {
		return r.abandonBook(ctx, b, *refusal)
	}

	// Nor may the book overtake an operation that the key signed before it.
	if r.bundler != nil {
		if p, err := ledger.Read(ctx, r.Ledger, r.operationInFlight(common.Big0)); err != nil || p != nil && p.Key == b.Key {
			return err
		}
	}
	if key, err = r.granted(ctx, key); err != nil {
		return err
	}
	q.keys[b.Key] = key
	signer, err := r.sessionKey(key)
	if err != nil {
		return err
	}
	deadline := big.NewInt(r.deadline().Unix())
	call := func(relayer common.Address) ([]byte, error) {
		signature, err := signer.SignTypedData(ctx, r.scope.OpenBook(relayer, b.ID, deadline))
		return module.Binding.PackOpenBook(r.scope.Account, b.Terms(), deadline, signature, grantOf(key)), err
	}
	err = r.relayBook(ctx, b, ledger.ForOpenBook, ledger.BookOpening, call, func(tx *ledger.Tx, stored *ledger.Book) bool {
		return StopRefusal(tx.Head()) == nil && tx.Key(stored.Key).Stopped == ""
	})
	if refusal := (Refusal{}); errors.As(err, &refusal) {
		return r.abandonBook(ctx, b, refusal)
	}
	return err
}

// noticeOpen lets vouchers be signed as soon as their book is mined. If a reorg takes it out, they merely fail.
func (r *round) noticeOpen(ctx context.Context, b *ledger.Book) error {
	open, err := r.module.BookOpen(ctx, b.ID, nil)
	if err != nil || !open {
		return err
	}
	return r.update(ctx, func(tx *ledger.Tx) error {
		moveBook(tx, tx.VoucherBook(b.ID), ledger.BookOpening, ledger.BookOpen)
		return nil
	})
}

func (r *round) closeBook(ctx context.Context, key *ledger.Key, b *ledger.Book) error {
	unchanged := func(_ *ledger.Tx, stored *ledger.Book) bool {
		return stored.NextSlot == b.NextSlot && stored.Pending == 0
	}
	forget := func(tx *ledger.Tx) error {
		if stored := tx.VoucherBook(b.ID); !unchanged(tx, stored) || !moveBook(tx, stored, ledger.BookOpen, ledger.BookClosed) {
			return errRaced
		}
		return nil
	}
	// Closing costs gas, and is worth it only for a refund.
	if b.IdleMinor().Sign() == 0 || r.view.Mandate.Status != module.MandateActive || Void(r.view, key) {
		return r.update(ctx, forget)
	}

	signer, err := r.sessionKey(key)
	if err != nil {
		return err
	}
	firstSlot := uint16(min(b.NextSlot, b.FirstAbandoned))
	call := func(common.Address) ([]byte, error) {
		signature, err := signer.SignTypedData(ctx, r.scope.CloseBook(b.ID, firstSlot))
		return module.Binding.PackCloseBook(r.scope.Account, b.Terms(), firstSlot, signature), err
	}
	err = r.relayBook(ctx, b, ledger.ForCloseBook, ledger.BookClosing, call, unchanged)
	if refusal := (Refusal{}); errors.As(err, &refusal) && refusal.Rule != RuleRelayerFunds {
		return r.update(ctx, forget)
	}
	return err
}

// relayBook sends call, and moves b to the state next, if still holds in the write that records it.
func (r *round) relayBook(ctx context.Context, b *ledger.Book, purpose ledger.Purpose, next ledger.BookState,
	call func(relayer common.Address) ([]byte, error), still func(*ledger.Tx, *ledger.Book) bool,
) error {
	trial, err := call(r.trialSender())
	if err != nil {
		return err
	}
	sign := func(tx *ledger.Tx, relayer common.Address) ([]byte, []ledger.Subject, error) {
		if stored := tx.VoucherBook(b.ID); !still(tx, stored) || !moveBook(tx, stored, b.State, next) {
			return nil, nil, errRaced
		}
		data, err := call(relayer)
		return data, []ledger.Subject{{ID: b.ID.Hex(), TaskID: b.TaskID, Payee: b.Payee}}, err
	}
	if err := r.relay(ctx, job{purpose: purpose, trial: trial, sign: sign}); err != nil {
		return err
	}
	b.State = next
	return nil
}

// abandonBook gives up a book that was never sent, and fails the purchases that waited for it.
func (r *round) abandonBook(ctx context.Context, b *ledger.Book, why Refusal) error {
	err := r.update(ctx, func(tx *ledger.Tx) error {
		stored := tx.VoucherBook(b.ID)
		if tx.TopAnchor() != r.anchor || b.Pending == 0 && stored.Pending > 0 || !moveBook(tx, stored, ledger.BookWanted, ledger.BookClosed) {
			return errRaced
		}
		for _, p := range waitingFor(tx, b) {
			r.Cancel(tx, p, why, r.view)
		}
		return nil
	})
	if err == nil {
		b.State = ledger.BookClosed
	}
	return err
}

// shrinkBook replaces a book that was never sent with one that has no spare slots, as payments have since taken their room.
func (r *round) shrinkBook(ctx context.Context, b *ledger.Book) error {
	return r.update(ctx, func(tx *ledger.Tx) error {
		old := tx.VoucherBook(b.ID)
		if old.State != ledger.BookWanted || old.Pending == 0 || old.Pending == old.Slots {
			return errRaced
		}
		small := *old
		small.Slots, small.NextSlot, small.Pending = old.Pending, 0, 0
		tx.AddBook(&small, r.scope.Module)
		for _, p := range waitingFor(tx, old) {
			tx.GiveSlot(&small, p, r.scope.Module, old.LastUsedAt)
			tx.PutProposal(p)
		}
		old.Pending = 0
		moveBook(tx, old, ledger.BookWanted, ledger.BookClosed)
		return nil
	})
}

func waitingFor(tx *ledger.Tx, b *ledger.Book) []*ledger.Proposal {
	return slices.DeleteFunc(tx.TaskProposalsIn(b.TaskID, ledger.Queued), func(p *ledger.Proposal) bool {
		return p.Voucher == nil || p.Voucher.BookID != b.ID
	})
}

func endBookTransaction(tx *ledger.Tx, b *ledger.Book, purpose ledger.Purpose, succeeded bool) {
	switch {
	case purpose == ledger.ForOpenBook && succeeded:
		moveBook(tx, b, ledger.BookOpening, ledger.BookOpen)
	case purpose == ledger.ForCloseBook && !succeeded:
		moveBook(tx, b, ledger.BookClosing, ledger.BookOpen)
	default:
		moveBook(tx, b, b.State, ledger.BookClosed)
	}
}

func moveBook(tx *ledger.Tx, b *ledger.Book, from, to ledger.BookState) bool {
	if b.State != from {
		return false
	}
	b.State = to
	tx.PutBook(b)
	return true
}
