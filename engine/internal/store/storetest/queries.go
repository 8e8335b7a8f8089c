package storetest

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

func pursesAndTasksAreListedInOrder(f Fixture) {
	f.given(func(tx *store.Tx) {
		put(tx.Purses.Put, money.Purse{ID: 10, Name: "old"}, money.Purse{ID: 2, Name: "b"})
		tx.Purses.All()
		tx.Purses.Put(&money.Purse{ID: 10, Name: "a"})
		for i, id := range []string{"b", "a", "Z", "c", "a-1"} {
			tx.Tasks.Put(&money.Task{ID: id, TokenHash: hash(i)})
		}
		closed := tx.Tasks.Get("b")
		closed.ClosedAt, closed.TokenHash = Epoch, hash(9)
		tx.Tasks.Put(closed)
	}, func(tx *store.Tx) {
		f.Want("purses", list(tx.Purses.All(), func(p *money.Purse) string { return p.Name }), "b a")
		id := func(t *money.Task) string { return t.ID }
		f.Want("all tasks", list(tx.Tasks.Page(store.TaskPage{IncludeClosed: true, Limit: 9}), id), "Z a a-1 b c")
		f.Want("open tasks", list(tx.Tasks.Page(store.TaskPage{AfterID: "a", Limit: 9}), id), "a-1 c")
		f.Want("a page", list(tx.Tasks.Page(store.TaskPage{IncludeClosed: true, AfterID: "a", Limit: 2}), id), "a-1 b")
		f.Want("no room", tx.Tasks.Page(store.TaskPage{IncludeClosed: true, Limit: 0}), nil)
		f.Want("a replaced token", tx.Tasks.ByToken(hash(0)), nil)
		f.Want("closed", tx.Tasks.Get("b").Closed(), true)
	})
}

func keysAreFoundByWhatTheyAwait(f Fixture) {
	f.given(func(tx *store.Tx) {
		put(tx.Keys.Put,
			money.Key{Address: address(171), Purse: 1, TaskID: "a", Change: money.MintWanted},
			money.Key{Address: address(2), Purse: 1, TaskID: "a", Change: money.MintWanted},
			money.Key{Address: address(3), Purse: 2, TaskID: "b", Change: money.MintWanted},
			money.Key{Address: address(4), Purse: 1, TaskID: "b", Change: money.MintSent},
			money.Key{Address: address(5), Purse: 1, TaskID: "c", Change: money.MintWanted},
			money.Key{Address: address(5), Purse: 1, TaskID: "c"})
	}, func(tx *store.Tx) {
		number := func(k *money.Key) *big.Int { return k.Address.Big() }
		f.Want("awaiting", list(tx.Keys.Awaiting(1, money.MintWanted, 9), number), "2 171")
		f.Want("the first", list(tx.Keys.Awaiting(1, money.MintWanted, 1), number), "2")
		f.Want("counts", []int64{tx.Keys.CountAwaiting(money.MintWanted), tx.Keys.CountAwaiting(money.RevocationSent)}, []int{3, 0})
		f.Want("tasks", []bool{tx.Keys.TaskAwaits("b"), tx.Keys.TaskAwaits("c")}, []bool{true, false})
		f.Want("granted", tx.Keys.Get(address(5)).Granted(), false)
	})
}

func paymentsAreNumberedAndFound(f Fixture) {
	f.given(func(tx *store.Tx) {
		first := &money.Payment{ID: "z", TaskID: "a", State: money.Queued}
		tx.Payments.Put(first)
		put(tx.Payments.Put,
			money.Payment{ID: "y", TaskID: "a", State: money.Signed, TxHash: hash(1)},
			money.Payment{ID: "x", TaskID: "b", State: money.Signed},
			money.Payment{ID: "w", TaskID: "a", State: money.Denied})
		first.State, first.TxHash = money.Signed, hash(1)
		tx.Payments.Put(first)
	}, func(tx *store.Tx) {
		f.Want("numbers", []int64{tx.Payments.Get("z").Seq, tx.Payments.Get("w").Seq}, []int{1, 4})
		f.Want("signed", ids(tx.Payments.In(money.Signed, 9)), "z y x")
		f.Want("the first", ids(tx.Payments.In(money.Signed, 2)), "z y")
		f.Want("of a task", ids(tx.Payments.OfTask("a", money.Signed)), "z y")
		f.Want("of a transaction", ids(tx.Payments.ByTransaction(hash(1))), "z y")
		f.Want("counts", []int64{tx.Payments.Count(money.Signed), tx.Payments.Count(money.Queued)}, []int{3, 0})
		f.Want("by nothing", []any{tx.Payments.ByIdempotencyKey(""), tx.Payments.ByVoucher(hash(0)), tx.Payments.ByTransaction(hash(0))}, make([]any, 3))
	})
}

func reservedPaymentsAreSelected(f Fixture) {
	f.given(func(tx *store.Tx) {
		put(tx.Payments.Put,
			money.Payment{ID: "1", TaskID: "a", Purse: 1, Rail: money.ByOrder, State: money.Queued},
			money.Payment{ID: "2", TaskID: "b", Purse: 2, Rail: money.ByOrder, State: money.Queued},
			money.Payment{ID: "3", TaskID: "b", Purse: 1, Rail: money.ByVoucher, State: money.Queued},
			money.Payment{ID: "4", TaskID: "b", Purse: 1, Rail: money.ByOrder, State: money.Signed},
			money.Payment{ID: "5", TaskID: "a", Purse: 1, Rail: money.ByOrder, State: money.Queued},
			money.Payment{ID: "6", TaskID: "b", Purse: 1, Rail: money.ByOrder, State: money.Queued},
			money.Payment{ID: "7", TaskID: "c", Purse: 1, Rail: money.ByOrder, State: money.Queued})
	}, func(tx *store.Tx) {
		for want, q := range map[string]store.Reserved{
			"1 5 6 7": {Purse: 1, Rail: money.ByOrder, State: money.Queued, Limit: 9},
			"2":       {Purse: 2, Rail: money.ByOrder, State: money.Queued, Limit: 9},
			"3":       {Purse: 1, Rail: money.ByVoucher, State: money.Queued, Limit: 9},
			"4":       {Purse: 1, Rail: money.ByOrder, State: money.Signed, Limit: 9},
			"5 6":     {Purse: 1, Rail: money.ByOrder, State: money.Queued, AfterSeq: 1, Limit: 2},
			"6 7":     {Purse: 1, Rail: money.ByOrder, State: money.Queued, AfterSeq: 4, OtherTasks: true, Limit: 2},
			"7":       {Purse: 1, Rail: money.ByOrder, State: money.Queued, AfterSeq: 6, OtherTasks: true, Limit: 9},
		} {
			f.Want(Show(q), ids(tx.Payments.Reserved(q)), want)
		}
	})
}

func paymentsAreFoundByTimeAndBlock(f Fixture) {
	f.given(func(tx *store.Tx) {
		put(tx.Payments.Put,
			money.Payment{ID: "held", State: money.Held, ExpiresAt: second(2)},
			money.Payment{ID: "approved", State: money.Approved, ExpiresAt: second(1)},
			money.Payment{ID: "later", State: money.Held, ExpiresAt: second(3)},
			money.Payment{ID: "a", State: money.Paid, Purse: 1, Block: 5, BookedAt: second(1)},
			money.Payment{ID: "b", State: money.Paid, Purse: 1, Block: 6, BookedAt: second(3)},
			money.Payment{ID: "c", State: money.Failed, Purse: 1, Block: 9},
			money.Payment{ID: "d", State: money.Paid, Purse: 1, Block: 7, BookedAt: second(2)},
			money.Payment{ID: "e", State: money.Foreign, Purse: 1, Block: 7, BookedAt: second(2)},
			money.Payment{ID: "f", State: money.Paid, Purse: 2, Block: 7, BookedAt: second(2)})
	}, func(tx *store.Tx) {
		f.Want("expired", ids(tx.Payments.ExpiredHolds(second(2))), "held approved")
		f.Want("proved", ids(tx.Payments.ProvedAfter(1, 5)), "b e d c")
		f.Want("booked", ids(tx.Payments.BookedAfter(second(2), 9)), "b")
		f.Want("how many", []int{len(tx.Payments.BookedAfter(time.Time{}, 9)), len(tx.Payments.BookedAfter(Epoch, 2))}, []int{5, 2})
	})
}

func tally(at, booked int) store.Tally {
	return store.Tally{At: second(at), Booked: decimal.NewFromInt(int64(booked))}
}

func talliesTellWhatWasBookedWhen(f Fixture) {
	// Asking between the puts shows whether a store goes on believing an earlier answer.
	random, model := rand.New(rand.NewPCG(1, 1)), map[int]int{}
	check := func(tx *store.Tx) {
		at, last, later := random.IntN(44)-2, store.Tally{}, []store.Tally{}
		for _, when := range slices.Sorted(maps.Keys(model)) {
			if when <= at {
				last = tally(when, model[when])
			} else if len(later) < 3 {
				later = append(later, tally(when, model[when]))
			}
		}
		f.Want("the tally then", tx.Totals.TallyAt("scope", second(at)), last)
		f.Want("later tallies", tx.Totals.TalliesAfter("scope", second(at), 3), later)
	}
	for booked := range 40 {
		f.given(func(tx *store.Tx) {
			for range 6 {
				check(tx)
			}
			at := random.IntN(40)
			model[at] = booked
			tx.Totals.PutTally("scope", tally(at, booked))
			tx.Totals.PutTally("other", tally(at+1, -1))
		}, check)
	}
}

func redatingMovesLaterTimesBack(f Fixture) {
	f.given(func(tx *store.Tx) {
		for scope, times := range map[money.Scope][]int{"across": {1, 7, 9}, "on": {5, 6}, "before": {2}} {
			for _, at := range times {
				tx.Totals.PutTally(scope, tally(at, at*10))
				tx.Totals.Put(scope, store.Total{Booked: decimal.NewFromInt(int64(at)), LastReservedAt: second(at)})
			}
			tx.Totals.TallyAt(scope, second(5))
		}
		tx.Totals.Redate(second(5))
		put(tx.Evidence.PutFee, store.Fee{Position: 1, BookedAt: second(4)}, store.Fee{Position: 2, BookedAt: second(8)})
		tx.Evidence.RedateFees(second(5))
	}, func(tx *store.Tx) {
		f.Want("across", tx.Totals.TalliesAfter("across", Epoch, 9), []any{tally(1, 10), tally(5, 90)})
		f.Want("on", tx.Totals.TalliesAfter("on", Epoch, 9), []any{tally(5, 60)})
		f.Want("before", tx.Totals.TalliesAfter("before", Epoch, 9), []any{tally(2, 20)})
		f.Want("the tally then", tx.Totals.TallyAt("across", second(5)), tally(5, 90))
		f.Want("a later total", tx.Totals.Get("across"), store.Total{Booked: decimal.NewFromInt(9), LastReservedAt: second(5)})
		f.Want("an earlier total", tx.Totals.Get("before").LastReservedAt, second(2))
		f.Want("fees", list(slices.Collect(tx.Reports.Costs(nil, store.Selection{From: Epoch, Until: second(9)})), func(c *store.Cost) int { return c.BookedAt.Second() }), "4 5")
	})
}

func booksAreListed(f Fixture) {
	f.given(func(tx *store.Tx) {
		put(tx.Books.Put,
			money.Book{ID: hash(1), Purse: 1, TaskID: "a", Sequence: 10, Key: address(1), State: money.BookWanted, LastUsedAt: second(1)},
			money.Book{ID: hash(2), Purse: 1, TaskID: "b", Sequence: 2, Key: address(2), State: money.BookOpening, LastUsedAt: second(2)},
			money.Book{ID: hash(3), Purse: 1, TaskID: "a", Sequence: 2, Key: address(1), State: money.BookClosing},
			money.Book{ID: hash(4), Purse: 2, State: money.BookOpen},
			money.Book{ID: hash(5), Purse: 1, State: money.BookOpen},
			money.Book{ID: hash(5), Purse: 1, TaskID: "a", State: money.BookClosed, LastUsedAt: second(2)})
	}, func(tx *store.Tx) {
		number := func(b *money.Book) *big.Int { return b.ID.Big() }
		f.Want("live", list(tx.Books.Live(1), number), "3 2 1")
		f.Want("used", list(tx.Books.UsedSince("a", second(1)), number), "5")
	})
}

func noncesBelongToASender(f Fixture) {
	ours, otherChain := money.Sender{ChainID: 1, Relayer: Payee}, money.Sender{ChainID: 2, Relayer: Payee}
	f.given(func(tx *store.Tx) {
		put(tx.Transactions.Put,
			money.Transaction{Sender: ours, Nonce: 10, Purse: 1},
			money.Transaction{Sender: ours, Nonce: 2, Purse: 1},
			money.Transaction{Sender: ours, Nonce: 3, Purse: 2},
			money.Transaction{Sender: ours, Nonce: 4, Purse: 1},
			money.Transaction{Sender: ours, Nonce: 4, Purse: 1, Block: 1},
			money.Transaction{Sender: otherChain, Nonce: 2, Purse: 3})
	}, func(tx *store.Tx) {
		t, nonce := tx.Transactions, func(t *money.Transaction) uint64 { return t.Nonce }
		f.Want("next", []uint64{t.NextNonce(ours), t.NextNonce(otherChain), t.NextNonce(money.Sender{ChainID: 1, Relayer: Key})}, []int{11, 3, 0})
		f.Want("from", list(t.From(ours, 3, 2), nonce), "3 4")
		f.Want("open", list(t.Open(1), nonce), "2 10")
		f.Want("all open", t.CountOpen(), 4)
		f.Want("one nonce on two chains", []money.PurseID{t.Get(ours, 2).Purse, t.Get(otherChain, 2).Purse}, []int{1, 3})
	})
}

func onlyTheNewestAnchorsAreKept(f Fixture) {
	const top = store.AnchorsKept + 2
	f.given(func(tx *store.Tx) {
		tx.Evidence.PutAnchor(2, store.Anchor{Number: 1})
		for n := range uint64(top) {
			tx.Evidence.PutAnchor(1, store.Anchor{Number: n + 1})
		}
		tx.Evidence.PutAnchor(1, store.Anchor{Number: top, Hash: hash(1)})
	}, func(tx *store.Tx) {
		f.Want("the newest", tx.Evidence.Anchors(1, 2), []store.Anchor{{Number: top, Hash: hash(1)}, {Number: top - 1}})
		f.Want("kept", []int{len(tx.Evidence.Anchors(1, top)), len(tx.Evidence.Anchors(2, top))}, []int{store.AnchorsKept, 1})
	})
}

func forgettingSparesEarlierBlocksAndOtherPurses(f Fixture) {
	rows := []struct {
		purse       money.PurseID
		block, left uint64
	}{{1, 5, 5}, {1, 6, 0}, {2, 6, 6}}
	f.given(func(tx *store.Tx) {
		for i, r := range rows {
			tx.Evidence.PutAnchor(r.purse, store.Anchor{Number: r.block})
			tx.Evidence.PutFee(&store.Fee{Position: i, Purse: r.purse, Block: r.block, BookedAt: second(i)})
			tx.Evidence.PutOutflow(&store.Outflow{LogIndex: uint(i), Purse: r.purse, Block: r.block, PaymentID: fmt.Sprint(i)})
			tx.Transactions.Put(&money.Transaction{Nonce: uint64(i), Purse: r.purse, Block: r.block})
			tx.Keys.Put(&money.Key{Address: address(i), Purse: r.purse, MintedBlock: r.block})
			tx.Keys.Get(address(i))
			tx.Slots.Put(&money.Slot{Nonce: hash(i), Purse: r.purse, TakenBlock: r.block})
			tx.Payments.Put(&money.Payment{ID: fmt.Sprint(i), Purse: r.purse, Block: r.block})
		}
		tx.Evidence.Forget(1, 5)
	}, func(tx *store.Tx) {
		for i, r := range rows {
			f.Want("blocks", []uint64{
				tx.Transactions.Get(money.Sender{}, uint64(i)).Block, tx.Keys.Get(address(i)).MintedBlock,
				tx.Slots.Get(hash(i)).TakenBlock, tx.Payments.Get(fmt.Sprint(i)).Block,
			}, []uint64{r.left, r.left, r.left, r.block})
		}
		f.Want("anchors", append(tx.Evidence.Anchors(1, 9), tx.Evidence.Anchors(2, 9)...), []store.Anchor{{Number: 5}, {Number: 6}})
		f.Want("fees", list(slices.Collect(tx.Reports.Costs(nil, store.Selection{From: Epoch, Until: second(9)})), func(c *store.Cost) int { return c.BookedAt.Second() }), "0 2")
		f.Want("outflows", paymentIDs(tx.Reports.Compare(provenTo(9, 9)).NotBooked), "0 2")
		f.Want("open again", len(tx.Transactions.Open(1)), 1)
	})
}

func openDiscrepanciesAreListed(f Fixture) {
	f.given(func(tx *store.Tx) {
		put(tx.Evidence.PutDiscrepancy,
			store.Discrepancy{ID: "a", FoundAt: second(2)}, store.Discrepancy{ID: "c", FoundAt: second(1)},
			store.Discrepancy{ID: "b", FoundAt: second(1)}, store.Discrepancy{ID: "d"}, store.Discrepancy{ID: "d", AcknowledgedAt: Epoch})
	}, func(tx *store.Tx) {
		f.Want("open", list(tx.Evidence.OpenDiscrepancies(), func(d *store.Discrepancy) string { return d.ID }), "b c a")
	})
}

func entriesAreFound(f Fixture) {
	f.given(func(tx *store.Tx) {
		for _, kind := range []store.Kind{"held", "repeated", "queued", "repeated", "signed", "paid", "repeated", "repeated"} {
			Audit(tx, kind, "a", "{}")
		}
		tx.Log.Append(&store.Entry{Seq: 20, Kind: "held", Subject: "b"})
	}, func(tx *store.Tx) {
		seq := func(e *store.Entry) int64 { return e.Seq }
		f.Want("about", list(tx.Log.About("a", 3), seq), "1 2 3")
		f.Want("a long story", list(tx.Log.Story("a", []store.Kind{"repeated", "deferred"}, 2), seq), "1 3 7 8")
		f.Want("a story without a gap", list(tx.Log.Story("a", nil, 5), seq), "1 2 3 4 5 6 7 8")
		f.Want("a short story", list(tx.Log.Story("b", nil, 2), seq), "20")
		f.Want("latest", list(tx.Log.Latest("repeated", 3), seq), "8 7 4")
		f.Want("next", tx.Log.Next(1, []string{"held", "paid", "signed"}).Seq, 5)
		f.Want("no next", []any{tx.Log.Next(6, []string{"paid"}), tx.Log.Next(0, nil)}, make([]any, 2))
		f.Want("last", tx.Log.LastSeq(), 20)
		f.Want("between", list(tx.Log.Between(6, 19, 9), seq), "7 8")
		f.Want("the first between", list(tx.Log.Between(math.MinInt64, 20, 2), seq), "1 2")
	})
}

func marksAndTokensAreFound(f Fixture) {
	f.given(func(tx *store.Tx) {
		set := tx.Marks.Set
		f.Want("changed", []bool{set("a", ""), set("a", "1"), set("a", "1"), set("a", "2")}, []bool{false, true, false, true})
		put(tx.Tokens.Put, store.Token{Name: "a", Hash: hash(1), CreatedAt: second(2)},
			store.Token{Name: "c", Hash: hash(2), CreatedAt: second(1)}, store.Token{Name: "b", Hash: hash(3), CreatedAt: second(1)})
		put(tx.Subscribers.Put, store.Subscriber{Name: "hook", Seq: 1}, store.Subscriber{Name: "hook", Seq: 2})
	}, func(tx *store.Tx) {
		f.Want("mark", tx.Marks.Get("a"), "2")
		f.Want("tokens", list(tx.Tokens.All(), func(t *store.Token) string { return t.Name }), "b c a")
		f.Want("subscriber", tx.Subscribers.Get("hook").Seq, 2)
	})
}

func theAuditLogIsVerifiedWhileItGrows(f Fixture) {
	const entries = 1010
	f.Write(func(tx *store.Tx) {
		for range entries {
			Audit(tx, "checked", "", "{}")
		}
	})
	last, err := store.VerifyAudit(f.T.Context(), f, nil, func(seq int64) {
		if seq%100 == 0 {
			f.Write(func(tx *store.Tx) { Audit(tx, "checked", "", "{}") })
		}
	})
	f.wantError(err, nil)
	f.Want("verified", []int64{last.Seq, f.Verified()}, []int{entries, entries + 10})
}
