package mem

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type payments struct {
	table[string, money.Payment]
	byState                  *index[money.State, money.Payment]
	byIdempotencyKey         *index[string, money.Payment]
	byVoucher, byTransaction *index[common.Hash, money.Payment]
	byBooking                *index[whole, money.Payment]
}

func bySeq(a, b *money.Payment) int {
	if a.Seq != b.Seq {
		return cmp.Compare(a.Seq, b.Seq)
	}
	return strings.Compare(a.ID, b.ID)
}

func byBooking(a, b *money.Payment) int { return cmp.Or(a.BookedAt.Compare(b.BookedAt), bySeq(a, b)) }

func newPayments(s *Store) *payments {
	t := &payments{
		byState:          newIndex(bySeq, func(p *money.Payment) (money.State, bool) { return p.State, true }),
		byIdempotencyKey: newIndex(bySeq, func(p *money.Payment) (string, bool) { return p.IdempotencyKey, p.IdempotencyKey != "" }),
		byVoucher:        newIndex(bySeq, func(p *money.Payment) (common.Hash, bool) { return p.VoucherNonce, p.VoucherNonce != common.Hash{} }),
		byTransaction:    newIndex(bySeq, func(p *money.Payment) (common.Hash, bool) { return p.TxHash, p.TxHash != common.Hash{} }),
		byBooking:        newIndex(byBooking, func(p *money.Payment) (whole, bool) { return whole{}, !p.BookedAt.IsZero() }),
	}
	t.init(s, t.byState, t.byIdempotencyKey, t.byVoucher, t.byTransaction, t.byBooking)
	return t
}

func (t *payments) Put(p *money.Payment) {
	t.owner.mustWrite()
	own := t.rows[p.ID]
	if p.Seq == 0 {
		if own != nil {
			panic(abort{errors.New("another payment has the same id")})
		}
		t.owner.head.paymentSeq++
		p.Seq = t.owner.head.paymentSeq
	}
	row := store.KeptPayment(p)
	t.byIdempotencyKey.mustBeFree(row, own, "idempotency key")
	t.byVoucher.mustBeFree(row, own, "voucher nonce")
	t.put(row.ID, row)
}

func (t *payments) Get(id string) *money.Payment { return t.get(store.Storable(id)) }

func (t *payments) ByIdempotencyKey(boundKey string) *money.Payment {
	return t.byIdempotencyKey.one(store.Storable(boundKey))
}

func (t *payments) ByVoucher(nonce common.Hash) *money.Payment { return t.byVoucher.one(nonce) }

func (t *payments) ByTransaction(hash common.Hash) []*money.Payment {
	return allCopies(t.byTransaction.of(hash))
}

func (t *payments) In(state money.State, limit int) []*money.Payment {
	return copies(t.byState.of(state), limit)
}

// Reserved walks all that are in the state. A simulation has too few in flight for another index to pay.
func (t *payments) Reserved(q store.Reserved) (found []*money.Payment) {
	var passedTasks []string
	for _, p := range t.byState.of(q.State) {
		switch {
		case len(found) >= q.Limit:
			return found
		case p.Purse != q.Purse || p.Rail != q.Rail:
		case p.Seq <= q.AfterSeq && q.OtherTasks:
			passedTasks = append(passedTasks, p.TaskID)
		case p.Seq > q.AfterSeq && !slices.Contains(passedTasks, p.TaskID):
			found = append(found, new(*p))
		}
	}
	return found
}

func (t *payments) OfTask(taskID string, state money.State) (found []*money.Payment) {
	taskID = store.Storable(taskID)
	for _, p := range t.byState.of(state) {
		if p.TaskID == taskID {
			found = append(found, new(*p))
		}
	}
	return found
}

func (t *payments) ExpiredHolds(now time.Time) (found []*money.Payment) {
	for _, state := range []money.State{money.Held, money.Approved} {
		for _, p := range t.byState.of(state) {
			if !p.ExpiresAt.After(now) {
				found = append(found, new(*p))
			}
		}
	}
	slices.SortFunc(found, bySeq)
	return found
}

func (t *payments) ProvedAfter(purse money.PurseID, block uint64) []*money.Payment {
	return allCopies(t.sorted(
		func(p *money.Payment) bool { return p.Purse == purse && p.Block > block },
		func(a, b *money.Payment) int { return byBooking(b, a) },
	))
}

func (t *payments) BookedAfter(after time.Time, limit int) []*money.Payment {
	return copies(from(t.byBooking.of(whole{}), func(p *money.Payment) bool { return p.BookedAt.After(after) }), limit)
}

func (t *payments) Count(state money.State) int64 { return int64(len(t.byState.of(state))) }
