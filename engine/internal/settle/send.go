package settle

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
)

// A step takes on reserved payments in pages, oldest first.
const (
	queuedPerPage = 4 * paymentsPerBatch
	pagesPerStep  = 4
)

// screeningLife is how long a reserved payment may wait to be signed. The price, the hours and the passport that let it through go stale.
const screeningLife = 15 * time.Minute

// queue is what waits to be signed. It is read after the view, so the view holds none of it.
type queue struct {
	payments []*ledger.Proposal
	books    []*ledger.Book
	keys     map[common.Address]*ledger.Key
	// keyLeft is what each key's cap has left after every reservation.
	keyLeft map[common.Address]*big.Int
	head    ledger.Head
}

// send signs and records whatever is waiting. One kind of work failing does not hold up the others.
func (r *round) send(ctx context.Context) error {
	var errs []error
	for _, send := range []func(context.Context) error{r.sendRevocations, r.sendMints, r.sendQueue} {
		if err := send(ctx); !errors.Is(err, errMempoolFull) {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

func (r *round) sendQueue(ctx context.Context) error {
	q, err := ledger.Read(ctx, r.Ledger, readQueue)
	if err != nil {
		return err
	}
	room := newRoom(r.view, q)
	refused := map[string]Refusal{}
	var ready []*ledger.Proposal
	for _, p := range q.payments {
		refusal := r.refusalOf(q, p)
		if refusal == nil && p.Voucher == nil {
			var fits bool
			if fits, refusal = room.take(p.Key, p.AmountMinor, common.Big0); fits {
				ready = append(ready, p)
			}
		}
		if refusal != nil {
			refused[p.ID] = *refusal
		}
	}
	if err := r.cancel(ctx, refused); err != nil {
		return err
	}

	// A book has its sequence number already, so its key's later payments must not overtake it.
	booksErr := r.tendBooks(ctx, q, room)
	if errors.Is(booksErr, errRaced) {
		return booksErr
	}
	ready = slices.DeleteFunc(ready, func(p *ledger.Proposal) bool { return r.bookAhead(q.books, p.Key) })
	ready, grantErr := r.withGrants(ctx, q, ready)
	send := r.sendOrders
	if r.bundler != nil {
		send = r.sendOperation
	}
	return errors.Join(booksErr, grantErr, send(ctx, q, ready))
}

// withGrants returns the payments whose keys have a grant. If the issuer fails, keys that need none pay all the same.
func (r *round) withGrants(ctx context.Context, q *queue, payments []*ledger.Proposal) (_ []*ledger.Proposal, err error) {
	for _, p := range payments {
		var key *ledger.Key
		if key, err = r.granted(ctx, q.keys[p.Key]); err != nil {
			break
		}
		q.keys[p.Key] = key
	}
	return slices.DeleteFunc(payments, func(p *ledger.Proposal) bool { return q.keys[p.Key].Grant == nil }), err
}

func readQueue(tx *ledger.Tx) *queue {
	q := &queue{
		payments: oldestQueued(tx), books: tx.LiveBooks(), head: *tx.Head(),
		keys: map[common.Address]*ledger.Key{}, keyLeft: map[common.Address]*big.Int{},
	}
	load := func(address common.Address) {
		if q.keys[address] == nil {
			q.keys[address] = tx.Key(address)
			q.keyLeft[address] = tx.KeyLeft(q.keys[address])
		}
	}
	for _, p := range q.payments {
		load(p.Key)
	}
	for _, b := range q.books {
		load(b.Key)
	}
	return q
}

// oldestQueued gives each further page to other tasks, or one whose payments cannot move would hide all behind them.
func oldestQueued(tx *ledger.Tx) []*ledger.Proposal {
	queued := tx.ProposalsIn(ledger.Queued, queuedPerPage)
	for pages := 1; pages < pagesPerStep && len(queued) == pages*queuedPerPage; pages++ {
		queued = append(queued, tx.QueuedAfter(queued[len(queued)-1].Seq, queuedPerPage)...)
	}
	return queued
}

// refusalOf says what has changed, since p was reserved, that rules it out.
func (r *round) refusalOf(q *queue, p *ledger.Proposal) *Refusal {
	if refusal := r.signingRefusal(r.view, &q.head, q.keys[p.Key], p.Payee); refusal != nil {
		return refusal
	}
	switch age := r.Clock.Now().Sub(p.ReservedAt); {
	case p.Voucher == nil && age > screeningLife:
		return &Refusal{RuleLapsed, fmt.Sprintf("it could not be signed within %s of its screening: propose it again, under a new idempotency key", screeningLife)}
	case p.Voucher == nil:
	case !slices.ContainsFunc(q.books, func(b *ledger.Book) bool { return b.ID == p.Voucher.BookID }):
		return &Refusal{RuleVouchers, "its book of vouchers did not open"}
	case age > SignatureLife:
		return &Refusal{RuleLapsed, "nobody came for the voucher"}
	}
	return nil
}

// signingRefusal says why key must not sign a payment to payee now, or is nil.
func (s *Settler) signingRefusal(v *View, head *ledger.Head, key *ledger.Key, payee common.Address) *Refusal {
	for _, refusal := range []*Refusal{StopRefusal(head), s.MandateRefusal(v), KeyRefusal(v, key), PayeeRefusal(v, payee)} {
		if refusal != nil {
			return refusal
		}
	}
	return nil
}

// StopRefusal says why the engine pays nothing at all, or is nil.
func StopRefusal(head *ledger.Head) *Refusal {
	switch {
	case head.StoppedBy != "":
		return &Refusal{RuleStopped, fmt.Sprintf("payments were stopped by %s, until an operator runs `purser resume`", head.StoppedBy)}
	case head.Restored:
		return &Refusal{RuleRestored, "the database was restored from a backup, and nothing is paid until " +
			"outstanding signatures have lapsed and `purser reconcile` has caught up with the chain"}
	}
	return nil
}

// cancel fails payments for which nothing was signed.
func (r *round) cancel(ctx context.Context, refused map[string]Refusal) error {
	if len(refused) == 0 {
		return nil
	}
	return r.update(ctx, func(tx *ledger.Tx) error {
		// Another process has seen a later block, in which the reason may no longer hold.
		if tx.TopAnchor() != r.anchor {
			return errRaced
		}
		for id, why := range refused {
			if p := tx.Proposal(id); p.State == ledger.Queued {
				r.Cancel(tx, p, why, r.view)
			}
		}
		return nil
	})
}

// Cancel fails a reserved payment for which nothing was signed. v may be nil.
func (s *Settler) Cancel(tx *ledger.Tx, p *ledger.Proposal, why Refusal, v *View) {
	tx.Cancel(p)
	p.Outcome = why.outcome("; nothing was signed")
	s.record(tx, ledger.Event(ledger.Failed), p, v, ledger.Record{})
}

// cancelIfRefused fails payments if err is a Refusal, and otherwise returns err.
func (r *round) cancelIfRefused(ctx context.Context, err error, payments ...*ledger.Proposal) error {
	var refusal Refusal
	if !errors.As(err, &refusal) {
		return err
	}
	if len(payments) == 1 {
		refusal = r.diagnose(ctx, refusal, payments[0])
	}
	refused := map[string]Refusal{}
	for _, p := range payments {
		refused[p.ID] = refusal
	}
	return r.cancel(ctx, refused)
}

// claim returns the stored payment and key with the key's next sequence number, if they may still be signed.
// If not, it changes nothing.
func (r *round) claim(tx *ledger.Tx, address common.Address, payments []*ledger.Proposal) (*ledger.Key, []*ledger.Proposal, error) {
	key := tx.Key(address)
	if StopRefusal(tx.Head()) != nil || key.Stopped != "" || r.bookAhead(tx.LiveBooks(), address) {
		return nil, nil, errRaced
	}
	key.Sequence++
	stored := make([]*ledger.Proposal, len(payments))
	for i, p := range payments {
		if stored[i] = tx.Proposal(p.ID); stored[i].State != ledger.Queued {
			return nil, nil, errRaced
		}
		stored[i].Sequence, stored[i].SignedAfter = key.Sequence, r.confirmed.Number
	}
	tx.PutKey(key)
	return key, stored, nil
}

func (s *Settler) markSigned(tx *ledger.Tx, p *ledger.Proposal, deadline int64, v *View) {
	p.Outcome = ledger.Outcome{Layer: LayerChain, Message: "signed, and waiting to be confirmed", Remaining: p.Remaining}
	tx.MarkSigned(p, deadline)
	tx.AuditProposal(s.Clock.Now(), ledger.Event(ledger.Signed), p, ledger.Record{Block: v.Head.Number})
}
