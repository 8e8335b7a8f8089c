package storetest

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

func pagesOfASearchMissAndRepeatNothing(f Fixture) {
	random, states := rand.New(rand.NewPCG(5, 5)), []money.State{money.Denied, money.Clarify, money.Held}
	var all []*money.Payment
	f.Write(func(tx *store.Tx) {
		for i := range 120 {
			p := &money.Payment{ID: fmt.Sprint(i), TaskID: []string{"task-a", "task-b"}[random.IntN(2)], AmountMinor: big.NewInt(1 + random.Int64N(60))}
			p.State = states[min(random.IntN(6), 2)]
			tx.Payments.Put(p)
			all = append(all, p)
		}
	})
	slices.Reverse(all)

	for range 60 {
		asked, rarity := 0, 1+random.Int64N(20)
		wanted := func(p *money.Payment) bool { return p.AmountMinor.Int64()%rarity == 0 }
		s := store.Search{
			States: states[random.IntN(3):], TaskID: []string{"", "task-a"}[random.IntN(2)],
			Match:  func(p *money.Payment) bool { asked++; return wanted(p) },
			Effort: 1 + random.IntN(40), Limit: 1 + random.IntN(12), Before: math.MaxInt64,
		}
		var got, want []int64
		for _, p := range all {
			if slices.Contains(s.States, p.State) && (s.TaskID == "" || s.TaskID == p.TaskID) && wanted(p) {
				want = append(want, p.Seq)
			}
		}
		for s.Before != 0 {
			var page []*money.Payment
			asked = 0
			f.Read(func(tx *store.Tx) { page, s.Before = tx.Reports.Search(s) })
			if len(page) > s.Limit || asked > s.Effort*len(s.States) {
				f.T.Fatalf("%+v: a page of %d after %d looks", s, len(page), asked)
			}
			for _, p := range page {
				got = append(got, p.Seq)
			}
		}
		if !slices.Equal(got, want) {
			f.T.Fatalf("%+v: got %v, want %v", s, got, want)
		}
	}
}

func costsAreSorted(f Fixture) {
	one, two := big.NewInt(1), big.NewInt(2)
	f.given(func(tx *store.Tx) {
		tx.Tasks.Put(&money.Task{ID: "t", Agent: "b", User: "u"})
		put(tx.Payments.Put,
			money.Payment{ID: "1", State: money.Paid, TaskID: "t", Agent: "b", User: "u", Payee: Payee, Resource: "GET", BookedAt: second(3), PaidMinor: two, PaidValue: decimal.New(5, -1)},
			money.Payment{ID: "2", State: money.Foreign, Agent: "a", BookedAt: second(4)},
			money.Payment{ID: "3", State: money.Paid, Agent: "b", BookedAt: second(1)},
			money.Payment{ID: "early", State: money.Paid, BookedAt: second(0)},
			money.Payment{ID: "late", State: money.Paid, BookedAt: second(6)},
			money.Payment{ID: "unbooked", State: money.Signed})
		put(tx.Evidence.PutFee,
			store.Fee{TxHash: hash(1), BookedAt: second(5)},
			store.Fee{TxHash: hash(1), TaskID: "t", Payee: Payee, BookedAt: second(2), GasWei: two, L1FeeWei: one},
			store.Fee{TxHash: hash(1), Position: 1, TaskID: "gone", BookedAt: second(5)})
	}, func(tx *store.Tx) {
		costs := func(from, until int, by ...store.Dimension) []*store.Cost {
			return slices.Collect(tx.Reports.Costs(by, store.Selection{From: second(from), Until: second(until)}))
		}
		f.Want("by agent", list(costs(1, 6, store.ByAgent), func(c *store.Cost) string { return fmt.Sprint(c.Keys, c.BookedAt.Second()) }),
			"[] 5 [a] 4 [b] 1 [b] 2 [b] 3")
		const payee = "0x0000000000000000000000000000000000000bee"
		f.Want("by all", costs(2, 4, store.ByResource, store.ByTask, store.ByAgent, store.ByUser, store.ByPayee), []store.Cost{
			{Keys: []string{"", "t", "b", "u", payee}, BookedAt: second(2), GasWei: two, L1FeeWei: one},
			{Keys: []string{"GET", "t", "b", "u", payee}, BookedAt: second(3), State: money.Paid, PaidMinor: two, PaidValue: decimal.New(5, -1)},
		})
		for first := range tx.Reports.Costs(nil, store.Selection{Until: second(9)}) {
			f.Want("the first of all time", first.BookedAt, second(0))
			break
		}
	})
}

// provenTo returns the purses from 1 on, each proven up to a block.
func provenTo(blocks ...uint64) (purses []*money.Purse) {
	for i, block := range blocks {
		purses = append(purses, &money.Purse{ID: money.PurseID(i + 1), Proven: money.Cursor{Block: block}})
	}
	return purses
}

func paymentIDs(outflows []*store.Outflow) string {
	return list(outflows, func(o *store.Outflow) string { return o.PaymentID })
}

func booksAreComparedWithOutflows(f Fixture) {
	n := big.NewInt
	f.given(func(tx *store.Tx) {
		put(tx.Payments.Put,
			money.Payment{ID: "agrees", State: money.Paid, Purse: 1, Block: 5, TxHash: hash(1), PaidMinor: n(1)},
			money.Payment{ID: "foreign", State: money.Foreign, Purse: 1, Block: 5, PaidMinor: n(2)},
			money.Payment{ID: "amount", State: money.Paid, Purse: 1, Block: 5, PaidMinor: n(4)},
			money.Payment{ID: "payee", State: money.Paid, Purse: 1, Block: 5, Payee: Payee, PaidMinor: n(8)},
			money.Payment{ID: "purse", State: money.Paid, Purse: 2, Block: 5, PaidMinor: n(16)},
			money.Payment{ID: "failed", State: money.Failed, Purse: 1, Block: 5, TxHash: hash(7), PaidMinor: n(32)},
			money.Payment{ID: "unproven", State: money.Paid, Purse: 1, Block: 6, PaidMinor: n(64)})
		put(tx.Evidence.PutOutflow,
			store.Outflow{Purse: 1, TxHash: hash(1), Block: 5, PaymentID: "replaced"},
			store.Outflow{Purse: 1, TxHash: hash(1), Block: 5, PaymentID: "agrees", AmountMinor: n(1)},
			store.Outflow{Purse: 1, TxHash: hash(2), Block: 5, PaymentID: "foreign", AmountMinor: n(2)},
			store.Outflow{Purse: 1, TxHash: hash(3), Block: 5, PaymentID: "amount", AmountMinor: n(5)},
			store.Outflow{Purse: 1, TxHash: hash(4), Block: 5, PaymentID: "payee", AmountMinor: n(8)},
			store.Outflow{Purse: 1, TxHash: hash(5), Block: 5, PaymentID: "purse", AmountMinor: n(16)},
			store.Outflow{Purse: 1, TxHash: hash(6), Block: 5, PaymentID: "failed", AmountMinor: n(32)},
			store.Outflow{Purse: 1, TxHash: hash(9), Block: 6, PaymentID: "too new", AmountMinor: n(64)},
			// The owner's: one that both purses saw, one that only the second has proven, and the first's payment as the second saw it.
			store.Outflow{Purse: 1, TxHash: hash(7), Block: 5, AmountMinor: n(100)},
			store.Outflow{Purse: 2, TxHash: hash(7), Block: 5, AmountMinor: n(100)},
			store.Outflow{Purse: 1, TxHash: hash(7), LogIndex: 1, Block: 6, AmountMinor: n(200)},
			store.Outflow{Purse: 2, TxHash: hash(7), LogIndex: 1, Block: 6, AmountMinor: n(200)},
			store.Outflow{Purse: 2, TxHash: hash(1), Block: 5, AmountMinor: n(1)})
	}, func(tx *store.Tx) {
		c := tx.Reports.Compare(provenTo(5, 6))
		f.Want("sums", []any{c.BookedMinor, c.ForeignMinor, c.OnchainMinor, c.OwnerMinor}, []int{29, 2, 64, 300})
		f.Want("not onchain", ids(c.NotOnchain), "amount payee purse")
		f.Want("not booked", paymentIDs(c.NotBooked), "amount payee purse failed")
		c = tx.Reports.Compare(provenTo(5))
		f.Want("one purse", []any{c.BookedMinor, c.OwnerMinor}, []int{13, 100})
		f.Want("no purse", tx.Reports.Compare(nil), store.Comparison{BookedMinor: n(0), ForeignMinor: n(0), OnchainMinor: n(0), OwnerMinor: n(0)})
	})
}

func mismatchesAreBounded(f Fixture) {
	f.given(func(tx *store.Tx) {
		for i := range 2*store.MaxMismatches + 4 {
			purse := money.PurseID(i%2 + 1)
			tx.Payments.Put(&money.Payment{ID: fmt.Sprint(i), State: money.Paid, Purse: purse, Block: 1})
			tx.Evidence.PutOutflow(&store.Outflow{Purse: purse, TxHash: hash(i), Block: 1, PaymentID: "unknown"})
		}
	}, func(tx *store.Tx) {
		c := tx.Reports.Compare(provenTo(1, 1))
		f.Want("listed", []int{len(c.NotOnchain), len(c.NotBooked)}, []int{200, 200})
	})
}
