package rail

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// screeningLife is how long a reserved payment may wait to be signed. The price, the hours and the passport that let it through go stale.
const screeningLife = 15 * time.Minute

// Queued returns a purse's oldest reserved payments on a rail. Each page after the first skips
// the tasks that were already seen, so that one task's long queue cannot hide the others' payments.
func Queued(tx *ledger.Tx, purse money.PurseID, rail money.Rail) []*money.Payment {
	const page, pages = 400, 4
	q := store.Reserved{Purse: purse, State: money.Queued, Rail: rail, Limit: page}
	queued := tx.Payments.Reserved(q)
	for read := 1; read < pages && len(queued) == read*page; read++ {
		q.AfterSeq, q.OtherTasks = queued[len(queued)-1].Seq, true
		queued = append(queued, tx.Payments.Reserved(q)...)
	}
	return queued
}

// Ready is the direct payments that can be signed now, oldest first.
type Ready struct {
	View     *money.View
	Payments []*money.Payment
	Keys     map[common.Address]*money.Key
	Unmined  []*money.Transaction
	// Waiting says what some other payment waits for, or is nil.
	Waiting error
}

// Ready fails the direct payments that can no longer be made, and returns those that can be made now. It is nil if none is queued.
// The config may have had another direct rail when a payment was reserved, so it takes those of both.
func (s Sender) Ready(ctx context.Context) (*Ready, error) {
	if queued, err := ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) *big.Int { return tx.QueuedMinor(s.Setup.Purse) }); err != nil || queued.Sign() == 0 {
		return nil, err
	}
	r := &Ready{Keys: map[common.Address]*money.Key{}}
	var refused []Refused
	var ungranted []common.Address
	v, err := s.Plan(ctx, func(tx *ledger.Tx, v *money.View, capacity Capacities, books []*money.Book, unmined []*money.Transaction) {
		r.Unmined = unmined
		keyLeft := map[common.Address]*big.Int{}
		for _, p := range append(Queued(tx, v.Purse, money.ByOrder), Queued(tx, v.Purse, money.ByOperation)...) {
			key := r.Keys[p.Key]
			if key == nil {
				key = tx.Keys.Get(p.Key)
				if r.Keys[p.Key], keyLeft[p.Key] = key, tx.KeyLeft(key); !key.Granted() && key.Change == money.NoChange && key.Stopped == "" {
					ungranted = append(ungranted, p.Key)
				}
			}
			err := s.obstacle(tx, v, books, key, p)
			if err == nil {
				err = capacity.TakeFor(p.Open, p.Key, keyLeft[p.Key], p.AmountMinor)
			}
			if why, isRefusal := errors.AsType[money.Refusal](err); isRefusal {
				refused = append(refused, Refused{p.ID, why})
			} else if r.Waiting = cmp.Or(r.Waiting, err); err == nil {
				r.Payments = append(r.Payments, p)
			}
		}
	})
	if r.View = v; err == nil {
		err = cmp.Or(s.Cancel(ctx, v, refused), s.WantGrants(ctx, ungranted))
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

// obstacle is a Refusal if something has changed, since p was reserved, that rules it out, and a Wait if its turn has not come.
func (s Sender) obstacle(tx *ledger.Tx, v *money.View, books []*money.Book, key *money.Key, p *money.Payment) error {
	switch refusal := SigningRefusal(tx, v, key, p.Payee, p.Open); {
	case refusal != nil:
		return *refusal
	case v.Moment.Stamp(v.Moment.Host).Sub(p.ReservedAt) > screeningLife:
		return *money.Refuse(money.RuleLapsed, "it could not be signed within %s of its screening: propose it again, under a new idempotency key", screeningLife)
	case !key.Granted():
		return AwaitingGrant
	case !v.Mandate.Lists(p.Payee) && !key.Grant.Open:
		return *money.OpenKeyRefusal(key)
	case s.bookAhead(books, key.Address):
		return money.Wait("it is waiting for the transaction that prepays its task's x402 vouchers")
	}
	return nil
}

// AwaitingGrant is what a key's first payment waits for.
const AwaitingGrant = money.Wait("the issuer has yet to sign its key's grant")

// bookAhead reports whether a book of key has a sequence number that a payment signed now could overtake.
// The relayer's own transactions are mined in order, but a bundler's are not.
func (s Sender) bookAhead(books []*money.Book, key common.Address) bool {
	return slices.ContainsFunc(books, func(b *money.Book) bool {
		return b.Key == key && (b.State == money.BookWanted || b.State == money.BookOpening && s.Setup.Direct != money.ByOrder)
	})
}

// MaySign reports whether key may sign a direct payment now, as far as the ledger goes. books are the live ones.
func (s Sender) MaySign(tx *ledger.Tx, books []*money.Book, key *money.Key) bool {
	return tx.TaskStopRefusal(s.Setup.Purse, key.TaskID) == nil && key.Stopped == "" && !s.bookAhead(books, key.Address)
}

// TakeSequence uses up a key's next sequence number for payments, and returns them as stored, to be marked as signed.
// It returns nil if the key or any of them has changed since the number was chosen.
func (s Sender) TakeSequence(tx *ledger.Tx, books []*money.Book, sequence uint64, payments ...*money.Payment) []*money.Payment {
	key := tx.Keys.Get(payments[0].Key)
	if !s.MaySign(tx, books, key) || key.Sequence+1 != sequence {
		return nil
	}
	stored := make([]*money.Payment, len(payments))
	for i, p := range payments {
		if stored[i] = tx.Payments.Get(p.ID); stored[i].State != money.Queued {
			return nil
		}
		stored[i].Rail, stored[i].Sequence = s.Setup.Direct, sequence
	}
	key.Sequence = sequence
	tx.Keys.Put(key)
	return stored
}
