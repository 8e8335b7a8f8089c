package sql

import (
	"fmt"
	"math"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	driver "modernc.org/sqlite"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/storetest"
)

var sender = money.Sender{ChainID: chainID, Relayer: payee}

// routine is all that screening, settling, the overview and webhooks ask of the store.
var routine = map[string]func(*store.Tx){
	"Purses.All":                         func(tx *store.Tx) { tx.Purses.All() },
	"Tasks.Get":                          func(tx *store.Tx) { tx.Tasks.Get("none") },
	"Tasks.ByToken":                      func(tx *store.Tx) { tx.Tasks.ByToken(common.Hash{9}) },
	"Tasks.Page":                         func(tx *store.Tx) { tx.Tasks.Page(store.TaskPage{Limit: 500}) },
	"Tasks.Page, of a team":              func(tx *store.Tx) { tx.Tasks.Page(store.TaskPage{Team: "none", IncludeClosed: true, Limit: 500}) },
	"Keys.Get":                           func(tx *store.Tx) { tx.Keys.Get(payee) },
	"Keys.Awaiting":                      func(tx *store.Tx) { tx.Keys.Awaiting(1, money.RevocationWanted, 100) },
	"Keys.CountAwaiting":                 func(tx *store.Tx) { tx.Keys.CountAwaiting(money.RevocationWanted) },
	"Keys.TaskAwaits":                    func(tx *store.Tx) { tx.Keys.TaskAwaits("task-a") },
	"Payments.Get":                       func(tx *store.Tx) { tx.Payments.Get("none") },
	"Payments.ByIdempotencyKey":          func(tx *store.Tx) { tx.Payments.ByIdempotencyKey("none") },
	"Payments.ByVoucher":                 func(tx *store.Tx) { tx.Payments.ByVoucher(common.Hash{9}) },
	"Payments.ByTransaction":             func(tx *store.Tx) { tx.Payments.ByTransaction(common.Hash{9}) },
	"Payments.In":                        func(tx *store.Tx) { tx.Payments.In(money.Queued, 3) },
	"Payments.OfTask":                    func(tx *store.Tx) { tx.Payments.OfTask("task-a", money.Held) },
	"Payments.ExpiredHolds":              func(tx *store.Tx) { tx.Payments.ExpiredHolds(epoch) },
	"Payments.ProvedAfter":               func(tx *store.Tx) { tx.Payments.ProvedAfter(1, 1e6) },
	"Payments.BookedAfter":               func(tx *store.Tx) { tx.Payments.BookedAfter(epoch, 3) },
	"Payments.Count":                     func(tx *store.Tx) { tx.Payments.Count(money.Signed) },
	"Totals.Get":                         func(tx *store.Tx) { tx.Totals.Get("none") },
	"Totals.TallyAt":                     func(tx *store.Tx) { tx.Totals.TallyAt(money.AccountScope, epoch.Add(time.Minute)) },
	"Totals.TalliesAfter":                func(tx *store.Tx) { tx.Totals.TalliesAfter(money.AccountScope, epoch, 16) },
	"Books.Live":                         func(tx *store.Tx) { tx.Books.Live(1) },
	"Books.UsedSince":                    func(tx *store.Tx) { tx.Books.UsedSince("task-a", epoch) },
	"Rolls.Open":                         func(tx *store.Tx) { tx.Rolls.Open(1) },
	"Rolls.At":                           func(tx *store.Tx) { tx.Rolls.At(1, 0, 0, math.MaxUint32) },
	"Slots.Get":                          func(tx *store.Tx) { tx.Slots.Get(common.Hash{9}) },
	"Transactions.NextNonce":             func(tx *store.Tx) { tx.Transactions.NextNonce(sender) },
	"Transactions.Open":                  func(tx *store.Tx) { tx.Transactions.Open(1) },
	"Transactions.CountOpen":             func(tx *store.Tx) { tx.Transactions.CountOpen() },
	"Transactions.From":                  func(tx *store.Tx) { tx.Transactions.From(sender, 1e6, 64) },
	"Evidence.Anchors":                   func(tx *store.Tx) { tx.Evidence.Anchors(1, 1) },
	"Evidence.Forget":                    func(tx *store.Tx) { tx.Evidence.Forget(1, 1e6) },
	"Evidence.OpenDiscrepancies":         func(tx *store.Tx) { tx.Evidence.OpenDiscrepancies() },
	"Evidence.RedateFees":                func(tx *store.Tx) { tx.Evidence.RedateFees(epoch.Add(day)) },
	"Evidence.Fees":                      func(tx *store.Tx) { tx.Evidence.Fees(common.Hash{9}) },
	"Evidence.SlotFee":                   func(tx *store.Tx) { tx.Evidence.SlotFee("none", 5) },
	"Refunds.SeenAfter":                  func(tx *store.Tx) { tx.Refunds.SeenAfter(1, 1e6) },
	"Log.About":                          func(tx *store.Tx) { tx.Log.About("none", 100) },
	"Log.Story":                          func(tx *store.Tx) { tx.Log.Story("none", []store.Kind{"repeated"}, 100) },
	"Log.Latest":                         func(tx *store.Tx) { tx.Log.Latest("held", 1000) },
	"Log.Next":                           func(tx *store.Tx) { tx.Log.Next(1000, []string{"held", "paid"}) },
	"Log.LastSeq":                        func(tx *store.Tx) { tx.Log.LastSeq() },
	"Tokens.ByHash":                      func(tx *store.Tx) { tx.Tokens.ByHash(common.Hash{9}) },
	"Payments.OfTask beside other tasks": func(tx *store.Tx) { tx.Payments.OfTask("none", money.Queued) },
	"Payments.Reserved": func(tx *store.Tx) {
		for _, others := range []bool{false, true} {
			tx.Payments.Reserved(store.Reserved{Purse: 1, State: money.Queued, Rail: money.ByOperation, AfterSeq: 1500, OtherTasks: others, Limit: 400})
		}
	},
	"Payments.Reserved from a long queue": func(tx *store.Tx) {
		tx.Payments.Reserved(store.Reserved{Purse: 1, State: money.Queued, Rail: money.ByVoucher, Limit: 3})
	},
	"Reports.Search": func(tx *store.Tx) {
		all := func(*money.Payment) bool { return true }
		tx.Reports.Search(store.Search{States: []money.State{money.Held, money.Paid}, Match: all, Effort: 5, Before: math.MaxInt64, Limit: 3})
	},
	"Reports.Search in a task": func(tx *store.Tx) {
		none := func(*money.Payment) bool { return false }
		for _, task := range []string{"task-a", "none"} {
			tx.Reports.Search(store.Search{States: []money.State{money.Paid}, TaskID: task, Match: none, Effort: 5, Before: 500, Limit: 3})
		}
	},
	"a payment": func(tx *store.Tx) { pay(tx, 1, 1, epoch) },
}

// history adds finished business to every table that grows, and a backlog on another rail and in another purse.
func history(tx *store.Tx, count int) {
	for i := range count {
		at, n := epoch.Add(time.Duration(i)*time.Second), big.NewInt(int64(i+1))
		id, block := common.BigToHash(n), uint64(i+1)
		tx.Tasks.Put(&money.Task{ID: fmt.Sprint("old-", i), TokenHash: id, ClosedAt: at})
		tx.Keys.Put(&money.Key{Address: common.BigToAddress(n), Purse: 1, TaskID: "task-a", CapMinor: n, MintedBlock: block})
		p := pay(tx, 1, block, at)
		p.IdempotencyKey, p.VoucherNonce = p.ID, id
		tx.Payments.Put(p)
		storetest.Add(tx, money.TaskScope(p.ID), 1)
		tx.Books.Put(&money.Book{ID: id, Purse: 1, TaskID: "task-a", UnitMinor: n, Slots: 1, ValidUntil: at, State: money.BookClosed})
		tx.Rolls.Put(&money.Roll{ID: id, Purse: 1, Start: uint32(block), State: money.RollClosed})
		tx.Slots.Put(&money.Slot{Nonce: id, BookID: id})
		tx.Transactions.Put(&money.Transaction{Sender: sender, Nonce: block, Purse: 1, Block: block})
		tx.Evidence.PutFee(&store.Fee{TxHash: id, Purse: 1, Block: block, SubjectID: "roll", EndSlot: uint32(block)})
		tx.Refunds.Put(&store.Refund{ID: id.Hex(), SeenBy: 1, Block: block})
		tx.Evidence.PutOutflow(&store.Outflow{TxHash: p.TxHash, Purse: 1, Block: block, PaymentID: p.ID, Payee: payee, AmountMinor: p.PaidMinor})
		tx.Evidence.PutDiscrepancy(&store.Discrepancy{ID: id.Hex(), AcknowledgedAt: at})
		tx.Payments.Put(&money.Payment{ID: "voucher" + p.ID, State: money.Queued, Purse: 1, Rail: money.ByVoucher})
		tx.Payments.Put(&money.Payment{ID: "other" + p.ID, State: money.Queued, Purse: 2, Rail: money.ByOperation})
		tx.Evidence.PutOutflow(&store.Outflow{TxHash: id, Purse: 1, Block: block, AmountMinor: n})
	}
}

// forget makes the writer ask the database again.
func forget(tx *txn) {
	tx.writeTotals()
	tx.memory = memory{}
}

// work counts what the database has touched on this connection: pages for SQLite, and rows for PostgreSQL.
func work(t *testing.T, tx *txn) (n int64) {
	if tx.dialect == postgres {
		return tx.count(`SELECT sum(pg_stat_get_xact_tuples_returned(oid))::bigint FROM pg_class WHERE relnamespace = 'public'::regnamespace`)
	}
	err := tx.session.conn.Raw(func(conn any) error {
		for _, counter := range []driver.DBStatusOp{driver.DBStatusCacheHit, driver.DBStatusCacheMiss} {
			pages, _, err := conn.(driver.DBStatus).Status(counter, false)
			if n += int64(pages); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
	return n
}

func TestNoRoutineQueryGrowsWithHistory(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f := opened(t, location)
		if IsPostgres(location) {
			// A plan that was made while the tables were empty must not be kept if it scans them.
			check(t, f.sql("ANALYZE"))
		}
		// PostgreSQL settles on a plan after five runs.
		f.Write(func(tx *store.Tx) {
			for _, query := range routine {
				for range 7 {
					forget(inside(tx))
					query(tx)
				}
			}
		})
		f.Write(func(tx *store.Tx) { history(tx, 1000) })

		measure := func(when string) {
			for name, query := range routine {
				most := map[bool]int64{true: 160, false: 30}[name == "a payment"]
				f.Write(func(tx *store.Tx) {
					forget(inside(tx))
					before := work(t, inside(tx))
					query(tx)
					inside(tx).writePayment()
					if touched := work(t, inside(tx)) - before; touched > most {
						t.Errorf("%s touched %d pages or rows %s, want at most %d", name, touched, when, most)
					}
				})
			}
			// A comparison reads all history, but only a few times over.
			f.Write(func(tx *store.Tx) {
				before := work(t, inside(tx))
				tx.Reports.Compare([]*money.Purse{{ID: 1, Proven: money.Cursor{Block: 1e6}}})
				if touched := work(t, inside(tx)) - before; touched > 30_000 {
					t.Errorf("a comparison touched %d pages or rows %s", touched, when)
				}
			})
		}
		measure("with old statistics")
		if IsPostgres(location) {
			check(t, f.sql("ANALYZE"))
			measure("with new statistics")
			check(t, f.sql("SET plan_cache_mode = force_generic_plan"))
			measure("with generic plans")
		}
	})
}

func TestTheWriterRemembersWhatEveryDecisionReads(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f := opened(t, location)
		f.Write(everyTable)
		f.Write(func(tx *store.Tx) { pay(tx, 1, 1, epoch.Add(time.Hour)) })
		for i := range 30 {
			now := epoch.Add(day + time.Duration(i)*time.Second)
			f.Write(func(tx *store.Tx) {
				before := work(t, inside(tx))
				tx.Purses.Get(1)
				tx.Tasks.Get("task-a")
				tx.Keys.Get(keyAddr)
				tx.Marks.Get("policy")
				tx.Totals.Get(money.AccountScope)
				tx.Totals.TallyAt(money.AccountScope, now.Add(-day))
				tx.Totals.TallyAt(money.AccountScope, now.Add(-30*day))
				tx.Totals.TallyAt(money.AccountScope, now)
				tx.Totals.TalliesAfter(money.AccountScope, now, 100)
				if touched := work(t, inside(tx)) - before; i > 0 && touched > 0 {
					t.Errorf("decision %d touched %d pages or rows", i, touched)
				}
				pay(tx, 1, 1, now)
			})
		}
	})
}
