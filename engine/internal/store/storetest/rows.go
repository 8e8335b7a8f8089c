package storetest

import (
	"encoding/json"
	"fmt"
	"math/big"
	"reflect"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// sample has one row of each kind.
type sample struct {
	Head        store.Head
	Purse       money.Purse
	Task        money.Task
	Key         money.Key
	Payment     money.Payment
	Total       store.Total
	Tally       store.Tally
	Book        money.Book
	Slot        money.Slot
	Roll        money.Roll
	Transaction money.Transaction
	Anchor      store.Anchor
	Outflow     store.Outflow
	Discrepancy store.Discrepancy
	Entry       store.Entry
	Token       store.Token
	Subscriber  store.Subscriber
	Fee         store.Fee
	Refund      store.Refund
	Request     store.PayeeRequest
}

// fullSample gives every field a value of its own, so that a new field fails the suite until every store keeps it.
// Its times are whole seconds after first.
func fullSample(first time.Time) *sample {
	var n int
	var fill func(v reflect.Value)
	fill = func(v reflect.Value) {
		n++
		switch field := v.Addr().Interface().(type) {
		case *time.Time:
			*field = first.Add(time.Duration(n) * time.Second)
			return
		case *decimal.Decimal:
			*field = decimal.New(int64(n), -18).Add(decimal.New(1, 30))
			return
		case **big.Int:
			*field = new(big.Int).Lsh(big.NewInt(int64(n)), 200)
			return
		case *json.RawMessage:
			*field = fmt.Appendf(nil, `{"n":%d}`, n)
			return
		}
		switch v.Kind() {
		case reflect.Struct:
			for i := range v.NumField() {
				fill(v.Field(i))
			}
		case reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
			fill(v.Elem())
		case reflect.Slice:
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
			fill(v.Index(0))
		case reflect.Array:
			fill(v.Index(0))
		case reflect.String:
			v.SetString(fmt.Sprint("text ", n))
		case reflect.Bool:
			v.SetBool(true)
		default:
			v.Set(reflect.ValueOf(n%255 + 1).Convert(v.Type()))
		}
	}
	s := new(sample)
	fill(reflect.ValueOf(s).Elem())
	s.Head.ChainID, s.Head.Account, s.Outflow.Purse, s.Purse.Proven.Block = ChainID, Account, s.Purse.ID, 1000
	s.Discrepancy.AcknowledgedAt = s.Discrepancy.FoundAt.Add(time.Second)
	return s
}

func (s *sample) put(tx *store.Tx) {
	*tx.Head() = s.Head
	tx.Purses.Put(&s.Purse)
	tx.Tasks.Put(&s.Task)
	tx.Keys.Put(&s.Key)
	tx.Payments.Put(&s.Payment)
	tx.Totals.Put("scope", s.Total)
	tx.Totals.PutTally("scope", s.Tally)
	tx.Books.Put(&s.Book)
	tx.Slots.Put(&s.Slot)
	tx.Rolls.Put(&s.Roll)
	tx.Transactions.Put(&s.Transaction)
	tx.Evidence.PutAnchor(1, s.Anchor)
	tx.Evidence.PutOutflow(&s.Outflow)
	tx.Evidence.PutDiscrepancy(&s.Discrepancy)
	tx.Evidence.PutFee(&s.Fee)
	tx.Refunds.Put(&s.Refund)
	tx.PayeeRequests.Put(&s.Request)
	tx.Log.Append(&s.Entry)
	tx.Tokens.Put(&s.Token)
	tx.Subscribers.Put(&s.Subscriber)
	tx.Marks.Set("mark", "value")
}

// lookUp returns what the store has in the place of each of s's rows.
func (s *sample) lookUp(tx *store.Tx) []any {
	return []any{
		tx.Purses.Get(s.Purse.ID), tx.Purses.All(), tx.Tasks.Get(s.Task.ID), tx.Tasks.ByToken(s.Task.TokenHash), tx.Keys.Get(s.Key.Address),
		tx.Payments.Get(s.Payment.ID), tx.Payments.ByIdempotencyKey(s.Payment.IdempotencyKey), tx.Payments.ByVoucher(s.Payment.VoucherNonce),
		tx.Payments.In(s.Payment.State, 9), tx.Totals.TalliesAfter("scope", Epoch, 9), tx.Books.Get(s.Book.ID), tx.Slots.Get(s.Slot.Nonce),
		tx.Transactions.Get(s.Transaction.Sender, s.Transaction.Nonce), tx.Evidence.Anchors(1, 9),
		tx.Reports.Compare([]*money.Purse{&s.Purse}).NotBooked, tx.Evidence.Discrepancy(s.Discrepancy.ID), tx.Log.About(s.Entry.Subject, 9),
		tx.Tokens.Get(s.Token.Name), tx.Tokens.ByHash(s.Token.Hash), tx.Subscribers.Get(s.Subscriber.Name),
		tx.Rolls.Get(s.Roll.ID), tx.Rolls.At(s.Roll.Purse, s.Roll.EpochNumber, s.Roll.Number, s.Roll.Start), tx.Evidence.Fees(s.Fee.TxHash), tx.Refunds.Get(s.Refund.ID),
		tx.PayeeRequests.Get(s.Request.PayeeRequestKey), tx.PayeeRequests.All(),
	}
}

func (f Fixture) wantStored(tx *store.Tx, s *sample) {
	f.T.Helper()
	want := []any{
		s.Purse, []any{s.Purse}, s.Task, s.Task, s.Key, s.Payment, s.Payment, s.Payment, []any{s.Payment}, []any{s.Tally}, s.Book, s.Slot,
		s.Transaction, []any{s.Anchor}, []any{s.Outflow}, s.Discrepancy, []any{s.Entry}, s.Token, s.Token, s.Subscriber, s.Roll, s.Roll,
		[]any{s.Fee}, s.Refund, s.Request, []any{s.Request},
	}
	for i, got := range s.lookUp(tx) {
		f.Want(fmt.Sprintf("%T", got), got, want[i])
	}
	f.Want("the rest", []any{tx.Head(), tx.Totals.Get("scope"), tx.Totals.TallyAt("scope", Epoch.Add(Day)), tx.Marks.Get("mark")},
		[]any{s.Head, s.Total, s.Tally, "value"})
}

func (f Fixture) wantEmpty(tx *store.Tx) {
	f.T.Helper()
	for _, got := range fullSample(Epoch).lookUp(tx) {
		f.Want(fmt.Sprintf("%T", got), got, nil)
	}
	f.Want("the rest", []any{tx.Head(), tx.Totals.Get("scope"), tx.Totals.TallyAt("scope", Epoch.Add(Day)), tx.Marks.Get("mark"), tx.Log.LastSeq()},
		[]any{store.Head{ChainID: ChainID, Account: Account}, store.Total{}, store.Tally{}, "", 0})
}

func aNewStoreIsEmpty(f Fixture) { f.given(func(*store.Tx) {}, f.wantEmpty) }

func everyFieldIsStored(f Fixture) {
	f.given(fullSample(Epoch).put, func(tx *store.Tx) { f.wantStored(tx, fullSample(Epoch)) })
}

func timesAreKeptToTheMicrosecondInUTC(f Fixture) {
	f.Write(fullSample(Epoch.Add(1999 * time.Nanosecond).In(time.FixedZone("", 3600))).put)
	check := func(tx *store.Tx) { f.wantStored(tx, fullSample(Epoch.Add(time.Microsecond))) }
	f.Write(check)
	f.Read(check)
}

func rowsAreTheCallersOwnCopies(f Fixture) {
	s := fullSample(Epoch)
	scribble := func(tx *store.Tx) {
		for _, found := range s.lookUp(tx) {
			row := reflect.ValueOf(found)
			if row.Kind() == reflect.Slice {
				row = row.Index(0)
			}
			reflect.Indirect(row).SetZero()
		}
	}
	f.given(func(tx *store.Tx) {
		mine := fullSample(Epoch)
		mine.put(tx)
		*mine = sample{}
	}, func(tx *store.Tx) {
		scribble(tx)
		scribble(tx)
		f.wantStored(tx, s)
	})
}

func anyTextCanBeStoredAndLookedFor(f Fixture) {
	const odd, kept = "a\x00b\xff'$1\u202e", "a\uFFFDb\uFFFD'$1\u202e"
	f.given(func(tx *store.Tx) {
		tx.Payments.Put(&money.Payment{ID: "p", State: money.Denied, Reason: odd, Resource: odd, Proposer: odd})
	}, func(tx *store.Tx) {
		if p := tx.Payments.Get("p"); p.Reason != kept || p.Resource != kept || p.Proposer != kept {
			f.T.Errorf("stored %q, %q and %q", p.Reason, p.Resource, p.Proposer)
		}
		page, _ := tx.Reports.Search(store.Search{States: []money.State{money.Denied}, TaskID: odd, Effort: 1, Before: 9, Limit: 1})
		for _, got := range []any{
			tx.Payments.Get(odd), tx.Payments.ByIdempotencyKey(odd), tx.Payments.OfTask(odd, money.Denied), tx.Tasks.Get(odd),
			tx.Tasks.Page(store.TaskPage{IncludeClosed: true, AfterID: odd, Limit: 1}), tx.Books.UsedSince(odd, Epoch), tx.Evidence.Discrepancy(odd), tx.Log.About(odd, 1),
			tx.Log.Story(odd, nil, 1), tx.Tokens.Get(odd), tx.Subscribers.Get(odd), page,
		} {
			f.Want("what is not there", got, nil)
		}
		f.Want("what is not there", []any{tx.Keys.TaskAwaits(odd), tx.Marks.Get(odd)}, []any{false, ""})
	})
}
