package storetest

import (
	"fmt"
	"slices"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

func bookingsAreStreamedInOrder(f Fixture) {
	// More than a page of each, with a page's end among rows of one time.
	const count = 520
	name := func(i int) string { return fmt.Sprintf("%04d", i) }
	f.Write(func(tx *store.Tx) {
		put(tx.Purses.Put, money.Purse{ID: 1, Name: "main"}, money.Purse{ID: 2, Name: "eurc"})
		put(tx.Tasks.Put, money.Task{ID: "0", Team: "even", TokenHash: hash(1)}, money.Task{ID: "1", Team: "odd", TokenHash: hash(2)})
		for i := count - 1; i >= 0; i-- {
			at, task, purse := second(i/30), tx.Tasks.Get(fmt.Sprint(i%2)), money.PurseID(1+i/510)
			tx.Payments.Put(&money.Payment{ID: name(i), State: money.Paid, Team: task.Team, Purse: purse, TxHash: hash(1), BookedAt: at})
			tx.Refunds.Put(&store.Refund{ID: name(i), Purse: purse, BookedAt: at, Origin: store.Origin{Team: task.Team}})
			// One from the transaction that paid, and one from a transaction that did not.
			put(tx.Evidence.PutFee,
				store.Fee{TxHash: hash(1), Position: i, SubjectID: name(i), TaskID: task.ID, Purse: purse, BookedAt: at},
				store.Fee{TxHash: hash(2), Position: i, SubjectID: name(i), TaskID: task.ID, Purse: purse, BookedAt: at})
		}
	})
	for s, wanted := range map[store.Selection]func(int) bool{
		{Until: second(99)}:                             func(int) bool { return true },
		{From: second(1), Until: second(3)}:             func(i int) bool { return i >= 30 && i < 90 },
		{Until: second(99), Purse: "main"}:              func(i int) bool { return i < 510 },
		{Until: second(99), Team: "odd", Purse: "eurc"}: func(i int) bool { return i >= 510 && i%2 == 1 },
	} {
		var want, payments, fees, refunds []string
		for i := range count {
			if wanted(i) {
				want = append(want, name(i))
			}
		}
		f.Read(func(tx *store.Tx) {
			for p := range tx.Reports.Payments(s) {
				payments = append(payments, tx.Refunds.Get(p.ID).ID)
			}
			for fee := range tx.Reports.LooseFees(s) {
				fees = append(fees, fee.SubjectID)
			}
			for r := range tx.Reports.Refunds(s) {
				refunds = append(refunds, r.ID)
			}
			f.Want(fmt.Sprint("costs of ", s), len(slices.Collect(tx.Reports.Costs(nil, s))), 4*len(want))
		})
		f.Want(fmt.Sprint(s), [][]string{payments, fees, refunds}, [][]string{want, want, want})
	}
}

func slotsAreTracedToTheirFees(f Fixture) {
	f.given(func(tx *store.Tx) {
		put(tx.Evidence.PutFee,
			store.Fee{TxHash: hash(4), Block: 1, SubjectID: "roll", EndSlot: 10},
			store.Fee{TxHash: hash(3), Block: 2, SubjectID: "roll", EndSlot: 10},
			store.Fee{TxHash: hash(2), Block: 3, SubjectID: "roll", EndSlot: 30},
			store.Fee{TxHash: hash(1), Block: 4, SubjectID: "another", EndSlot: 20})
	}, func(tx *store.Tx) {
		for slot, want := range map[uint32][2]uint64{0: {1, 0}, 9: {1, 0}, 10: {3, 10}, 29: {3, 10}, 30: {0, 30}} {
			var block uint64
			fee, from := tx.Evidence.SlotFee("roll", slot)
			if fee != nil {
				block = fee.Block
			}
			f.Want(fmt.Sprint("slot ", slot), [2]uint64{block, uint64(from)}, want)
		}
	})
}

func refundsAreKeptUntilAReorg(f Fixture) {
	f.given(func(tx *store.Tx) {
		put(tx.Refunds.Put,
			store.Refund{ID: "early", SeenBy: 1, Purse: 2, Block: 5, Origin: store.Origin{Reference: "\x00"}},
			store.Refund{ID: "lost", SeenBy: 1, Purse: 2, Block: 6},
			store.Refund{ID: "another's", SeenBy: 2, Purse: 1, Block: 6})
		tx.Refunds.SetReadThrough(1, 9)
		tx.Refunds.SetReadThrough(2, 8)
		tx.Evidence.Forget(1, 5)
		tx.Evidence.Forget(2, 20)
	}, func(tx *store.Tx) {
		left := append(tx.Refunds.SeenAfter(1, 0), tx.Refunds.SeenAfter(2, 5)...)
		f.Want("left", list(left, func(r *store.Refund) string { return r.ID }), "early another's")
		f.Want("read through", []uint64{tx.Refunds.ReadThrough(1), tx.Refunds.ReadThrough(2), tx.Refunds.ReadThrough(3)}, []int{5, 8, 0})
	})
}
