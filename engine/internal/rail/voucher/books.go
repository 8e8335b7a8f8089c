package voucher

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
	"github.com/purserhq/purser/engine/internal/rail/operation"
	"github.com/purserhq/purser/engine/internal/relay"
)

// idleAfter is how long a book may go unused before it gives its slots back.
const idleAfter = 5 * time.Minute

// keyedBook is a book as it was read, with its key.
type keyedBook struct {
	*money.Book
	key *money.Key
}

// plan is what one pass does.
type plan struct {
	open, close []keyedBook
	// shrink, abandon and forget need no transaction.
	shrink, forget []*money.Book
	abandon        []abandoned
	refused        []rail.Refused
	ungranted      []common.Address
	waiting        error
}

type abandoned struct {
	*money.Book
	why money.Refusal
}

// Tend is the lane that opens the books that purchases wait for, and closes those that are done or in the way.
func (r *Rail) Tend(ctx context.Context) error {
	if needed, err := ledger.Read(ctx, r.Ledger, r.needsTending); err != nil || !needed {
		return err
	}
	var p plan
	v, err := r.Plan(ctx, func(tx *ledger.Tx, v *money.View, c rail.Capacities, books []*money.Book, _ []*money.Transaction) {
		p.refused = refusedPurchases(tx, v, books)
		p.planClosing(tx, v, c.Capacity, books)
		p.planOpening(tx, v, c.Capacity, books)
	})
	if err != nil {
		return err
	}
	r.lastView.Store(v)
	if err := cmp.Or(r.Cancel(ctx, v, p.refused), r.WantGrants(ctx, p.ungranted), r.tidy(ctx, v, &p)); err != nil {
		return err
	}

	var sent plan
	opening, openErr := r.Submit(ctx, v, jobs(v, p.open, r.openJob)...)
	for i, err := range opening {
		if why, isRefusal := errors.AsType[money.Refusal](err); isRefusal {
			sent.abandon, opening[i] = append(sent.abandon, abandoned{p.open[i].Book, why}), nil
		}
	}
	closing, closeErr := r.Submit(ctx, v, jobs(v, p.close, r.closeJob)...)
	for i, err := range closing {
		if why, isRefusal := errors.AsType[money.Refusal](err); isRefusal && why.Rule != money.RuleRelayerFunds {
			sent.forget, closing[i] = append(sent.forget, p.close[i].Book), nil
		}
	}
	return cmp.Or(r.tidy(ctx, v, &sent), openErr, cmp.Or(opening...), p.waiting, closeErr, cmp.Or(closing...))
}

func (r *Rail) needsTending(tx *ledger.Tx) bool {
	purse := r.Setup.Purse
	books := tx.Books.Live(purse)
	var closable bool
	for _, b := range books {
		if b.State == money.BookWanted || Done(tx, b) {
			return true
		}
		closable = closable || mayClose(b)
	}
	if last := r.lastView.Load(); closable && (last == nil || tx.QueuedMinor(purse).Sign() > 0 || money.NewCapacity(last, books, common.Big0, common.Big0).TooIdle()) {
		return true
	}
	return len(tx.InFlight(purse, money.Queued, 1, money.ByVoucher)) > 0
}

// mayClose reports whether b is open and has no voucher out, which closing would kill.
func mayClose(b *money.Book) bool { return b.State == money.BookOpen && b.Pending == 0 }

// Done reports whether b may close, and is unlikely to get another purchase.
func Done(tx *ledger.Tx, b *money.Book) bool {
	return mayClose(b) && (b.NextSlot == b.Slots || tx.Keys.Get(b.Key).Stopped != "" || tx.Now().Sub(b.LastUsedAt).Abs() >= idleAfter)
}

// refusedPurchases says what has changed, since each purchase was reserved, that rules it out.
func refusedPurchases(tx *ledger.Tx, v *money.View, books []*money.Book) (refused []rail.Refused) {
	for _, p := range rail.Queued(tx, v.Purse, money.ByVoucher) {
		if why := rail.VoucherRefusal(tx, v, p); why != nil {
			refused = append(refused, rail.Refused{ID: p.ID, Why: *why})
		} else if !slices.ContainsFunc(books, func(b *money.Book) bool { return b.ID == p.Voucher.BookID }) {
			refused = append(refused, rail.Refused{ID: p.ID, Why: bookDidNotOpen})
		}
	}
	return refused
}

func (p *plan) planClosing(tx *ledger.Tx, v *money.View, capacity *money.Capacity, books []*money.Book) {
	for _, b := range books {
		if !mayClose(b) {
			continue
		}
		switch key := tx.Keys.Get(b.Key); {
		case !Done(tx, b) && !capacity.Crowded(b.Key, tx.KeyLeft(key)):
		case b.IdleMinor().Sign() == 0 || v.Mandate.Status != money.MandateActive || v.Void(key):
			// Closing costs gas, and is worth it only for a refund.
			p.forget = append(p.forget, b)
		default:
			p.close = append(p.close, keyedBook{b, key})
		}
	}
	// Few can be sent at once, so those that give back most go first.
	slices.SortStableFunc(p.close, func(a, b keyedBook) int { return b.IdleMinor().Cmp(a.IdleMinor()) })
}

func (p *plan) planOpening(tx *ledger.Tx, v *money.View, capacity *money.Capacity, books []*money.Book) {
	// A key's books must open in order of sequence, and after any operation that it signed before them.
	blocked := map[common.Address]bool{}
	for _, op := range operation.InFlight(tx, v.Purse, v.Moment.Head.Time) {
		blocked[op.Key] = true
	}
	for _, b := range books {
		if b.State != money.BookWanted {
			continue
		}
		key := tx.Keys.Get(b.Key)
		var err error
		switch refusal, keyLeft := rail.SigningRefusal(tx, v, key, b.Payee, false), tx.KeyLeft(key); {
		case b.Pending == 0:
			err = *money.Refuse(money.RuleVouchers, "the purchases that needed these vouchers have ended")
		case refusal != nil:
			err = *refusal
		case blocked[b.Key]:
			continue
		case !key.Granted():
			if err = rail.AwaitingGrant; key.Change == money.NoChange {
				p.ungranted = append(p.ungranted, b.Key)
			}
		case b.Pending < b.Slots && !capacity.SpareFits(b, keyLeft):
			p.shrink, blocked[b.Key] = append(p.shrink, b), true
			continue
		default:
			err = capacity.TakeBook(b, keyLeft)
		}
		if why, isRefusal := errors.AsType[money.Refusal](err); isRefusal {
			p.abandon = append(p.abandon, abandoned{b, why})
		} else if p.waiting, blocked[b.Key] = cmp.Or(p.waiting, err), err != nil; err == nil {
			p.open = append(p.open, keyedBook{b, key})
		}
	}
	// The purchase that has waited longest goes first. A key's later book cannot pass its earlier one, as openJob checks.
	slices.SortStableFunc(p.open, func(a, b keyedBook) int { return a.ValidUntil.Compare(b.ValidUntil) })
}

// tidy carries out the part of a plan that needs no transaction. Each book is left alone if it has changed since it was read.
func (r *Rail) tidy(ctx context.Context, v *money.View, p *plan) error {
	if len(p.shrink)+len(p.forget)+len(p.abandon) == 0 {
		return nil
	}
	return r.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		if tx.CheckNode(v.Purse, v.Moment.Head) != nil {
			return ledger.ErrRaced
		}
		for _, b := range p.shrink {
			r.shrink(tx, tx.Books.Get(b.ID))
		}
		for _, b := range p.forget {
			if stored := tx.Books.Get(b.ID); unused(stored, b) {
				tx.MoveBook(stored, money.BookOpen, money.BookClosed)
			}
		}
		for _, b := range p.abandon {
			if stored := tx.Books.Get(b.ID); (b.Pending > 0 || stored.Pending == 0) && tx.MoveBook(stored, money.BookWanted, money.BookClosed) {
				for _, purchase := range waitingFor(tx, stored) {
					tx.Cancel(purchase, b.why, &v.Mandate)
				}
			}
		}
		return nil
	})
}

// unused reports whether a book has had no purchase since it was read.
func unused(stored, read *money.Book) bool {
	return mayClose(stored) && stored.NextSlot == read.NextSlot
}

func jobs(v *money.View, books []keyedBook, job func(*money.View, keyedBook) relay.Job) (all []relay.Job) {
	for _, b := range books {
		all = append(all, job(v, b))
	}
	return all
}

func (r *Rail) openJob(v *money.View, b keyedBook) relay.Job {
	claim := &relay.Claim{Call: chain.OpenBook{Key: b.key, Book: b.Book, Deadline: v.Moment.Deadline(money.SignatureLife)}, DebitMinor: b.TotalMinor()}
	return bookJob(b, claim, money.BookOpening, func(tx *ledger.Tx, stored *money.Book) bool {
		earlier := func(other *money.Book) bool {
			return other.State == money.BookWanted && other.Key == b.Key && other.Sequence < b.Sequence
		}
		return stored.State == money.BookWanted && tx.TaskStopRefusal(v.Purse, b.TaskID) == nil && tx.Keys.Get(b.Key).Stopped == "" &&
			!slices.ContainsFunc(tx.Books.Live(v.Purse), earlier)
	})
}

func (r *Rail) closeJob(_ *money.View, b keyedBook) relay.Job {
	claim := &relay.Claim{Call: chain.CloseBook{Key: b.key, Book: b.Book, FirstSlot: uint16(min(b.NextSlot, b.FirstAbandoned))}}
	return bookJob(b, claim, money.BookClosing, func(_ *ledger.Tx, stored *money.Book) bool { return unused(stored, b.Book) })
}

// bookJob moves b to the state next, if still holds in the write that records the transaction.
func bookJob(b keyedBook, claim *relay.Claim, next money.BookState, still func(*ledger.Tx, *money.Book) bool) relay.Job {
	claim.Subjects = []money.Subject{{ID: b.ID.Hex(), TaskID: b.TaskID, Payee: b.Payee}}
	claim.Record = func(tx *ledger.Tx, _ common.Hash) error {
		if stored := tx.Books.Get(b.ID); !still(tx, stored) || !tx.MoveBook(stored, b.State, next) {
			return ledger.ErrRaced
		}
		return nil
	}
	return relay.Job{Trial: claim.Call, Claim: func(tx *ledger.Tx) *relay.Claim {
		if !still(tx, tx.Books.Get(b.ID)) {
			return nil
		}
		return claim
	}}
}

// Ended moves a book on when the transaction that was to open or close it has ended.
func Ended(tx *ledger.Tx, purpose money.Purpose, subject money.Subject, succeeded bool) {
	switch b := tx.Books.Get(common.HexToHash(subject.ID)); {
	case purpose == money.ForOpenBook && succeeded:
		tx.MoveBook(b, money.BookOpening, money.BookOpen)
	case purpose == money.ForCloseBook && !succeeded:
		tx.MoveBook(b, money.BookClosing, money.BookOpen)
	default:
		tx.MoveBook(b, b.State, money.BookClosed)
	}
}

// Mined returns the write that lets a book's vouchers be signed before it is confirmed, or nil if that is done.
func Mined(tx *ledger.Tx, subject money.Subject) (note func()) {
	if b := tx.Books.Get(common.HexToHash(subject.ID)); b.State == money.BookOpening {
		return func() { tx.MoveBook(b, money.BookOpening, money.BookOpen) }
	}
	return nil
}
