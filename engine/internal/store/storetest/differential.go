package storetest

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// Agree makes the same random calls on two empty stores, and fails the test at the first answer that differs.
func Agree(t *testing.T, seed uint64, transactions int, a, b store.Store) {
	t.Helper()
	for n := range uint64(transactions) {
		if got, want := play(t.Context(), a, seed, n), play(t.Context(), b, seed, n); !slices.Equal(got, want) {
			i := 0
			for i < min(len(got), len(want))-1 && got[i] == want[i] {
				i++
			}
			t.Fatalf("seed %d, transaction %d, answer %d:\n%T: %s\n%T: %s", seed, n, i, a, got[i], b, want[i])
		}
	}
}

// play runs the nth transaction of a seed, and returns its answers and then how it ended.
func play(ctx context.Context, s store.Store, seed, n uint64) (answers []string) {
	d, undo := dice{rand.New(rand.NewPCG(seed, n))}, errors.New("undone")
	transact, writes := s.Update, d.IntN(8)
	if writes == 0 {
		transact = s.View
	}
	err := transact(ctx, func(tx *store.Tx) error {
		for range max(writes, 1) {
			if writes > 0 {
				d.write(tx)
			}
			for range 6 {
				answers = append(answers, Show(d.read(tx)))
			}
		}
		if d.IntN(8) == 0 {
			return undo
		}
		return nil
	})
	if errors.Is(err, store.ErrStorage) && !strings.Contains(err.Error(), "bug") {
		return []string{"refused"}
	}
	return append(answers, fmt.Sprint(err))
}

// dice draws from few values, so that rows collide.
type dice struct{ *rand.Rand }

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) name() string            { return oneOf(d, "", "a", "B", "a-1", "é") }
func (d dice) id() string              { return fmt.Sprint("p", d.IntN(30)) }
func (d dice) hash() common.Hash       { return hash(d.IntN(5) * 77) }
func (d dice) address() common.Address { return address(d.IntN(4) * 77) }
func (d dice) purse() money.PurseID    { return money.PurseID(1 + d.IntN(2)) }
func (d dice) number() uint64          { return d.Uint64N(12) }
func (d dice) limit() int              { return oneOf(d, 0, 1, 3, math.MaxInt) }
func (d dice) minor() *big.Int         { return big.NewInt(d.Int64N(2)) }
func (d dice) value() decimal.Decimal  { return decimal.New(d.Int64N(2000)-100, -2) }
func (d dice) scope() money.Scope      { return oneOf(d, money.AccountScope, money.CallsScope) }
func (d dice) rail() money.Rail        { return oneOf(d, money.ByOrder, money.ByVoucher) }
func (d dice) kind() store.Kind        { return oneOf[store.Kind](d, "held", "paid", "repeated") }
func (d dice) sender() money.Sender {
	return money.Sender{ChainID: 1 + d.Uint64N(2), Relayer: oneOf(d, Key, Payee)}
}
func (d dice) change() money.KeyChange {
	return oneOf(d, money.NoChange, money.MintWanted, money.MintSent)
}
func (d dice) timeOrNone() time.Time { return oneOf(d, d.time(), time.Time{}) }

func (d dice) time() time.Time {
	return Epoch.Add(time.Duration(d.IntN(30)) * 700 * time.Nanosecond)
}

func (d dice) selection() store.Selection {
	return store.Selection{From: d.timeOrNone(), Until: d.time(), Team: oneOf(d, "", d.name()), Purse: oneOf(d, "", d.name())}
}

func (d dice) requestKey() store.PayeeRequestKey {
	return store.PayeeRequestKey{Payee: d.address(), Team: d.name(), Origin: oneOf(d, "", "a")}
}

func (d dice) state() money.State {
	return oneOf(d, money.Held, money.Approved, money.Queued, money.Queued, money.Signed, money.Paid, money.Paid, money.Foreign, money.Failed)
}

func (d dice) write(tx *store.Tx) {
	switch d.IntN(26) {
	case 0:
		tx.Purses.Put(&money.Purse{ID: d.purse(), Name: d.name(), LastPrice: d.value(), Proven: money.Cursor{Block: d.number()}, QuarantineUntil: d.timeOrNone()})
	case 1:
		tx.Tasks.Put(&money.Task{ID: d.name(), Agent: d.name(), User: d.name(), Team: d.name(), TokenHash: hash(d.IntN(20)), ClosedAt: d.timeOrNone()})
	case 2:
		tx.Keys.Put(&money.Key{Address: d.address(), Purse: d.purse(), TaskID: d.name(), MintedBlock: d.number(), Change: d.change()})
	case 3:
		tx.Totals.Put(d.scope(), store.Total{Reserved: d.value(), LastReservedAt: d.timeOrNone()})
	case 4, 5, 6:
		tx.Totals.PutTally(d.scope(), store.Tally{At: d.time(), Booked: d.value()})
	case 7:
		tx.Books.Put(&money.Book{
			ID: d.hash(), Purse: d.purse(), TaskID: d.name(), Key: d.address(), Sequence: d.Uint64N(2),
			State: oneOf(d, money.BookOpen, money.BookWanted, money.BookClosed), LastUsedAt: d.timeOrNone(),
		})
	case 8:
		tx.Slots.Put(&money.Slot{Nonce: d.hash(), BookID: d.hash(), Purse: d.purse(), TakenBlock: d.number()})
		tx.Rolls.Put(&money.Roll{
			ID: d.hash(), Purse: d.purse(), EpochNumber: d.Uint32N(2), Start: d.Uint32N(4), Window: money.Window{Number: uint8(d.IntN(2))},
			State: oneOf(d, money.RollLive, money.RollDropped, money.RollClosed),
		})
	case 9:
		tx.Transactions.Put(&money.Transaction{Sender: d.sender(), Nonce: d.number(), Purse: d.purse(), DebitMinor: d.minor(), Block: d.number()})
	case 10:
		tx.Evidence.PutAnchor(d.purse(), store.Anchor{Number: d.number(), Hash: d.hash()})
	case 11:
		tx.Evidence.PutFee(&store.Fee{
			TxHash: d.hash(), Position: d.IntN(2), Purse: d.purse(), Block: d.number(), BookedAt: d.timeOrNone(),
			TaskID: d.name(), Payee: d.address(), GasWei: d.minor(), SubjectID: oneOf(d, d.id(), "roll"), EndSlot: d.Uint32N(4), Price: d.value(),
		})
		tx.Refunds.Put(&store.Refund{
			ID: d.name(), SeenBy: d.purse(), Purse: d.purse(), Block: d.number(), BookedAt: d.timeOrNone(), Payee: d.address(), AmountMinor: d.minor(),
			Value: d.value(), Origin: store.Origin{TaskID: d.name(), Agent: d.name(), User: d.name(), Team: d.name(), Resource: d.name()},
		})
		tx.Refunds.SetReadThrough(d.purse(), d.number())
	case 12, 13, 14:
		o := &store.Outflow{Purse: d.purse(), TxHash: d.hash(), LogIndex: d.UintN(2), Block: d.number(), AmountMinor: d.minor()}
		if p := tx.Payments.Get(d.id()); p != nil && d.IntN(3) > 0 {
			o.PaymentID, o.Payee = p.ID, p.Payee
		}
		tx.Evidence.PutOutflow(o)
	case 15:
		tx.Evidence.PutDiscrepancy(&store.Discrepancy{ID: d.name(), FoundAt: d.time(), AcknowledgedAt: d.timeOrNone()})
		tx.Tokens.Put(&store.Token{Name: d.name(), Hash: hash(d.IntN(20)), CreatedAt: d.time()})
		tx.Subscribers.Put(&store.Subscriber{Name: d.name(), DueAt: d.timeOrNone()})
		tx.Marks.Set(d.name(), d.name())
	case 16, 17:
		Audit(tx, d.kind(), d.name(), "{}")
	case 18:
		oneOf(d, tx.Totals.Redate, tx.Evidence.RedateFees, func(time.Time) { tx.Evidence.Forget(d.purse(), d.number()) })(d.time())
	case 19, 20:
		t := tx.PayeeRequests
		t.Delete(d.requestKey())
		t.DeleteIdle(oneOf(d, Epoch, Epoch, d.time()))
		t.Put(&store.PayeeRequest{PayeeRequestKey: d.requestKey(), TaskID: d.name(), Value: d.value(), LastAt: d.time()})
	default:
		p := &money.Payment{
			Team: d.name(),
			ID:   d.id(), TaskID: d.name(), Agent: d.name(), User: d.name(), Payee: d.address(), Resource: d.name(), State: d.state(),
			ExpiresAt: d.time(), Purse: d.purse(), Rail: d.rail(), TxHash: d.hash(), Block: d.number(), BookedAt: d.timeOrNone(),
			PaidMinor: d.minor(), PaidValue: d.value(),
		}
		if d.IntN(8) == 0 {
			p.IdempotencyKey, p.VoucherNonce = d.name(), d.hash()
		}
		if stored := tx.Payments.Get(p.ID); stored != nil {
			p.Seq = stored.Seq
		}
		tx.Payments.Put(p)
		// A store may put off the write, and with it the failure, until a query needs it.
		if p.IdempotencyKey != "" || p.VoucherNonce != (common.Hash{}) {
			tx.Payments.Count(p.State)
		}
	}
}

func (d dice) read(tx *store.Tx) []any {
	switch d.IntN(16) {
	case 0:
		return []any{tx.Head(), tx.Purses.Get(d.purse()), tx.Purses.All(), tx.Marks.Get(d.name()), tx.Subscribers.Get(d.name())}
	case 1:
		return []any{tx.Tasks.Get(d.name()), tx.Tasks.ByToken(hash(d.IntN(20))), tx.Tasks.Page(store.TaskPage{IncludeClosed: d.IntN(2) == 0, Team: d.name(), AfterID: d.name(), Limit: d.limit()})}
	case 2:
		t := tx.Keys
		return []any{t.Get(d.address()), t.Awaiting(d.purse(), d.change(), d.limit()), t.CountAwaiting(d.change()), t.TaskAwaits(d.name())}
	case 3:
		t := tx.Payments
		return []any{t.Get(d.id()), t.ByIdempotencyKey(d.name()), t.ByVoucher(d.hash()), ids(t.ByTransaction(d.hash())), t.Count(d.state())}
	case 4:
		t := tx.Payments
		return []any{
			ids(t.In(d.state(), d.limit())), ids(t.OfTask(d.name(), d.state())), ids(t.ExpiredHolds(d.time())), ids(t.ProvedAfter(d.purse(), d.number())),
			unordered(t.BookedAfter(d.timeOrNone(), math.MaxInt)), len(t.BookedAfter(d.time(), d.limit())),
		}
	case 5:
		return []any{ids(tx.Payments.Reserved(store.Reserved{
			Purse: d.purse(), State: oneOf(d, money.Queued, money.Signed), Rail: d.rail(), AfterSeq: d.Int64N(20), OtherTasks: d.IntN(2) == 0, Limit: d.limit(),
		}))}
	case 6:
		t := tx.Books
		return []any{
			t.Get(d.hash()), t.Live(d.purse()), unordered(t.UsedSince(d.name(), d.timeOrNone())), tx.Slots.Get(d.hash()),
			tx.Rolls.Get(d.hash()), tx.Rolls.Open(d.purse()), tx.Rolls.At(d.purse(), d.Uint32N(2), uint8(d.IntN(2)), d.Uint32N(4)),
		}
	case 7:
		t := tx.Transactions
		return []any{t.Get(d.sender(), d.number()), t.NextNonce(d.sender()), t.From(d.sender(), d.number(), d.limit()), t.Open(d.purse()), t.CountOpen()}
	case 8:
		t := tx.Evidence
		return []any{t.Anchors(d.purse(), d.limit()), t.Discrepancy(d.name()), t.OpenDiscrepancies(), tx.Tokens.All(), tx.Tokens.ByHash(hash(d.IntN(20)))}
	case 9:
		t := tx.Log
		return []any{
			t.About(d.name(), d.limit()), t.Story(d.name(), []store.Kind{d.kind()}, d.limit()), t.Latest(d.kind(), d.limit()), t.LastSeq(),
			t.Next(d.Int64N(30), []string{string(d.kind()), string(d.kind())}), t.Between(d.Int64N(30), d.Int64N(30), d.limit()),
		}
	case 10:
		page, next := tx.Reports.Search(store.Search{
			Team:   oneOf(d, "", d.name()),
			States: []money.State{money.Paid, oneOf(d, money.Queued, money.Held)}, TaskID: d.name(), Effort: d.limit(), Before: d.Int64N(40), Limit: d.limit(),
			Match: func(p *money.Payment) bool { return p.Block%3 > 0 },
		})
		by := []store.Dimension{store.Dimension(d.IntN(7)), store.Dimension(d.IntN(7))}[:d.IntN(3)]
		costs := slices.Collect(tx.Reports.Costs(by, d.selection()))
		order := list(costs, func(c *store.Cost) string { return fmt.Sprint(c.Keys, c.BookedAt) })
		return []any{ids(page), next, order, unordered(costs), tx.Reports.Compare(tx.Purses.All())}
	case 11:
		t := tx.Reports
		fee, from := tx.Evidence.SlotFee("roll", d.Uint32N(4))
		return []any{
			ids(slices.Collect(t.Payments(d.selection()))), slices.Collect(t.LooseFees(d.selection())), slices.Collect(t.Refunds(d.selection())),
			ids(slices.Collect(t.PaidTo(d.purse(), d.address(), d.number(), d.number()))), t.Payees(d.purse()), tx.Evidence.Fees(d.hash()), fee, from,
			tx.Refunds.Get(d.name()), tx.Refunds.SeenAfter(d.purse(), d.number()), tx.Refunds.ReadThrough(d.purse()),
		}
	case 12:
		t := tx.PayeeRequests
		return []any{t.Get(d.requestKey()), t.Has(d.address()), t.All(), t.CountOfTask(d.name()), t.CountOfTeam(d.name())}
	}
	return []any{tx.Totals.Get(d.scope()), tx.Totals.TallyAt(d.scope(), d.timeOrNone()), tx.Totals.TalliesAfter(d.scope(), d.timeOrNone(), d.limit())}
}

func unordered[T any](rows []T) (shown []string) {
	for _, row := range rows {
		shown = append(shown, Show(row))
	}
	slices.Sort(shown)
	return shown
}
