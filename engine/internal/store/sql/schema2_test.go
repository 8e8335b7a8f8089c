package sql

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// released is the account of the database that the first release wrote.
var released = common.HexToAddress("0xCcD0DC104fCa484854f1E8dfdc58639038e014fF")

// releasedDatabase puts that database at an empty location, and then runs edits on it.
func releasedDatabase(t *testing.T, location string, edits ...string) {
	t.Helper()
	content, err := os.ReadFile("../../../testdata/schema-1/purser.db")
	check(t, err)
	path := location
	if IsPostgres(location) {
		path = emptySQLite(t)
	}
	check(t, os.WriteFile(path, content, 0o600))
	check(t, raw(t, location, func(to *txn) {
		if IsPostgres(location) {
			to.exec("SET LOCAL idle_in_transaction_session_timeout = 0")
			migrations[0](to)
			to.exec("DELETE FROM schema_version")
			must(raw(t, path, func(from *txn) {
				for _, table := range to.tableNames() {
					copyTable(from, to, table, func() {})
				}
			}))
		}
		for _, edit := range edits {
			to.exec(edit)
		}
	}))
}

// rowV1 is the statement that stores a payment of 7 minor units as version 1 did.
func rowV1(id string, state money.State, key string, detail string) string {
	return fmt.Sprintf(`INSERT INTO proposals VALUES ('%s', 100, 1, '', 'task', '', '', '', '7', '7', '', '', '', '%s', 0, '%s', '', '', 0, 0, '', '0', '%s')`,
		id, state, key, detail)
}

// wantTotals adds up the scopes with these prefixes from the payments, and holds the stored totals and tallies against that.
func (f fixture) wantTotals(tx *store.Tx, prefixes ...string) {
	f.T.Helper()
	sums, tallies := map[money.Scope]store.Total{}, map[money.Scope][]store.Tally{}
	var charges []money.Charge
	for _, p := range paymentRows.all(inside(tx), "") {
		charges = append(charges, money.Charges(p, "main")...)
	}
	slices.SortFunc(charges, func(a, b money.Charge) int { return a.At.Compare(b.At) })
	for _, c := range charges {
		sum := store.Total{Reserved: sums[c.Scope].Reserved.Add(c.Reserved), Booked: sums[c.Scope].Booked.Add(c.Booked)}
		if sums[c.Scope] = sum; !c.At.IsZero() {
			earlier := slices.DeleteFunc(tallies[c.Scope], func(t store.Tally) bool { return t.At.Equal(c.At) })
			tallies[c.Scope] = append(earlier, store.Tally{At: c.At, Booked: sum.Booked})
		}
	}
	scopes := slices.Collect(maps.Keys(sums))
	for _, stored := range totalRows.all(inside(tx), "") {
		scopes = append(scopes, stored.scope)
	}
	for _, scope := range scopes {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(string(scope), prefix) }) {
			stored := tx.Totals.Get(scope)
			stored.LastReservedAt = time.Time{}
			f.Want(string(scope), stored, sums[scope])
			f.Want("the tallies of "+string(scope), tx.Totals.TalliesAfter(scope, time.Time{}, math.MaxInt), tallies[scope])
		}
	}
}

func TestTheReleasedDatabaseMigrates(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		releasedDatabase(t, location)
		_, probeErr := ProbeAt(t.Context(), location)
		check(t, probeErr)
		f := openedFor(t, location, released)
		f.Want("entries", f.Verified(), 18)
		f.Read(func(tx *store.Tx) {
			scanned := money.Cursor{Block: 9, Serial: 2}
			f.Want("purses", tx.Purses.All(), []money.Purse{{
				ID: 1, Name: "main", Status: money.PurseCurrent, ChainID: chainID, Account: released, ModuleVersion: 1, LastPrice: decimal.New(1, 0),
				ScanStarted: true, Start: money.Cursor{Block: 3}, Scan: scanned, Proven: scanned,
			}})
			f.Want("marks", []bool{tx.Marks.Get("scanStart") != "", tx.Marks.Get("policy") != ""}, []bool{false, true})
			var payments []string
			for _, p := range paymentRows.all(inside(tx), "ORDER BY seq") {
				payments = append(payments, fmt.Sprint(p.State, " ", p.Purse, " ", p.Rail))
			}
			f.Want("payments", payments, []string{"paid 1 order", "held 0 ", "denied 0 ", "paid 1 voucher", "signed 1 order"})
			f.Want("the hold", tx.Payments.In(money.Held, 1)[0].Hold.Rules, []string{"requireApprovalAbove"})

			key, book, open := tx.Keys.Get(tx.Tasks.Get("task").Key), bookRows.one(inside(tx), ""), tx.Transactions.Open(1)[0]
			f.Want("the key", []any{key.Purse, key.Granted()}, []any{1, true})
			f.Want("the book", []any{book.Purse, book.MadeAfter}, []int{1, 3})
			var debits []*big.Int
			for _, sent := range tx.Transactions.From(money.Sender{ChainID: chainID, Relayer: open.Relayer}, 0, 9) {
				debits = append(debits, sent.DebitMinor)
			}
			f.Want("debits", debits, []int{0, 0, 30000})
			f.Want("the newest anchor", tx.Evidence.Anchors(1, 1)[0].Number, 9)
			f.Want("fees of other purses", inside(tx).count("SELECT count(*) FROM fees WHERE purse <> 1"), 0)
			paid := big.NewInt(260000)
			f.Want("the comparison", tx.Reports.Compare(tx.Purses.All()),
				store.Comparison{BookedMinor: paid, OnchainMinor: paid, ForeignMinor: new(big.Int), OwnerMinor: new(big.Int)})

			f.wantTotals(tx, "")
			f.Want("a payee's last reservation", tx.Totals.Get(money.PayeeScope(book.Payee)).LastReservedAt, tx.Head().Clock)
		})
		f.Write(func(tx *store.Tx) { f.Want("the next number", reserve(tx, 1).Seq, 6) })
	})
}

func TestWhatVersion1KeptInDetailsMigrates(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		const (
			key       = "0x000000000000000000000000000000000000cafe"
			reserved  = `{"reservedAt":"2026-01-01T00:00:00Z",`
			suffix    = "; it stays reserved until its signature can no longer be used"
			forgotten = "it may have been signed after the backup was made"
			forged    = `"adopted":true,"slotTaken":true,"voucher":{},"message":"` + forgotten + `"` + suffix + "."
		)
		releasedDatabase(t, location,
			rowV1("operation", money.Signed, key, reserved+`"operation":{"nonce":1,"json":{"adopted":true}}}`),
			rowV1("recovered", money.Paid, key, reserved+`"adopted":true,"operation":{"nonce":1}}`),
			rowV1("foreign", money.Foreign, "", `{"adopted":true}`),
			rowV1("forgotten", money.Signed, key, reserved+`"deadline":9007199254740993,"message":"`+forgotten+`"}`),
			rowV1("taken", money.Signed, key, reserved+`"stranded":true,"slotTaken":true,"voucher":{"slot":1},"message":"cancelled`+suffix+`"}`),
			rowV1("forged", money.Signed, key, reserved+`"message":`+strconv.Quote(forged)+`}`),
			rowV1("failed", money.Failed, key, reserved+`"message":"`+forgotten+suffix+`"}`),
			`INSERT INTO slots VALUES ('`+common.Hash{1}.Hex()+`', '')`,
			`UPDATE proposals SET voucher_nonce = '`+common.Hash{1}.Hex()+`' WHERE id = 'taken'`,
			`UPDATE head SET restored = TRUE`,
			`UPDATE transactions SET block = 0`,
			`UPDATE totals SET reserved = '5' WHERE scope = 'queue'`,
			`UPDATE session_keys SET errand = 'revoke', signed_grant = 'null'`,
			`INSERT INTO discrepancies VALUES ('d', 1, '', '', '', '', '', 0)`,
		)
		f := openedFor(t, location, released)
		f.Read(func(tx *store.Tx) {
			for id, want := range map[string][]any{
				"operation": {1, money.ByOperation, "", false},
				"recovered": {1, money.NoRail, "", false},
				"foreign":   {1, money.NoRail, "", false},
				"forgotten": {1, money.ByOrder, forgotten, true},
				"taken":     {1, money.ByVoucher, "cancelled", false},
				"forged":    {1, money.ByOrder, forged, false},
				"failed":    {1, money.ByOrder, forgotten + suffix, false},
			} {
				p := tx.Payments.Get(id)
				f.Want(id, []any{p.Purse, p.Rail, p.Message, p.Forgotten}, want)
			}
			f.Want("the rest of a detail", []any{tx.Payments.Get("forgotten").Deadline, tx.Payments.Get("taken").Stranded}, []any{9007199254740993, true})
			f.Want("taken slots", lines(inside(tx), "SELECT nonce, taken_block FROM slots WHERE taken_block > 0"), []string{common.Hash{1}.Hex() + " 9\n"})

			book, open := bookRows.one(inside(tx), ""), tx.Transactions.Open(1)
			f.Want("debits", []any{open[0].DebitMinor, open[1].DebitMinor}, []int64{0, book.UnitMinor.Int64() * int64(book.Slots)})
			f.Want("the queue", []any{tx.Totals.Get(money.QueueScope(1)).Reserved, tx.Totals.Get("queue").Reserved}, []string{"5", "0"})
			f.Want("granted", tx.Keys.Awaiting(1, money.RevocationWanted, 1)[0].Granted(), false)
			f.Want("the discrepancy's purse", tx.Evidence.Discrepancy("d").Purse, 1)
		})
	})
}

func TestAPaymentThatOutlastedARestoreStillExpires(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		releasedDatabase(t, location, rowV1("old", money.Signed, "0x000000000000000000000000000000000000cafe",
			`{"reservedAt":"2026-01-01T00:00:00Z","deadline":1000,"message":"it may have been signed after the backup was made"}`))
		f := openedFor(t, location, released)
		f.Read(func(tx *store.Tx) {
			p, purse := tx.Payments.Get("old"), tx.Purses.Get(1)
			f.Want("expired", []bool{p.Expired(purse, time.Unix(1600, 0)), p.Expired(purse, time.Unix(1601, 0))}, []bool{false, true})
		})
	})
}

func TestNewScopesAreAddedUpAcrossPages(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		random := rand.New(rand.NewPCG(2, 2))
		var rows []string
		for i := range migrationPage + 600 {
			states := []money.State{money.Paid, money.Paid, money.Paid, money.Foreign, money.Failed, money.Queued, money.Signed}
			p := money.Payment{State: states[random.IntN(len(states))]}
			var bookedAt int
			if p.Booked() {
				// So few moments that one spans two pages.
				bookedAt = 1 + random.IntN(9)
			}
			rows = append(rows, fmt.Sprintf(`('%d', %[1]d, 1, '', '', '', '%s', '0x%040x', '7', '0.%d', '', '', '', '%s', 0, '0x%040x', '', '', 0, %d, '7', '1.%d', '{}')`,
				i+10, strings.TrimSuffix(fmt.Sprint("user", random.IntN(300)), "user0"), 1+random.IntN(3), random.IntN(99), p.State, 1, bookedAt, random.IntN(99)))
		}
		releasedDatabase(t, location, "INSERT INTO proposals VALUES "+strings.Join(rows, ", "))
		f := openedFor(t, location, released)
		f.Read(func(tx *store.Tx) {
			f.wantTotals(tx, "purse:", "user:", "payee:")
			f.Want("payments left out", inside(tx).count("SELECT count(*) FROM proposals WHERE purse = 0"), 2)
		})
	})
}

func TestARestoreCarriesOverOrBeginsAgain(t *testing.T) {
	t.Parallel()
	for _, restored := range []bool{false, true} {
		t.Run(fmt.Sprint(restored), func(t *testing.T) {
			onBoth(t, func(t *testing.T, location string) {
				releasedDatabase(t, location, fmt.Sprintf("UPDATE head SET restored = %t, quarantine_until = %d", restored, epoch.UnixMicro()))
				f, begun := openedFor(t, location, released), map[bool]time.Time{false: epoch}[restored]
				f.Read(func(tx *store.Tx) {
					head, purse := tx.Head(), tx.Purses.Get(1)
					f.Want("the restore", []any{head.Restored, head.RestoreBegunAt, purse.Recovering, purse.QuarantineUntil},
						[]any{restored, begun, restored, time.Time{}})
				})
			})
		})
	}
}

func TestAnUnusedDatabaseGetsNoPurse(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		releasedDatabase(t, location, "DELETE FROM tasks", "DELETE FROM session_keys", "DELETE FROM proposals",
			"DELETE FROM transactions", "UPDATE head SET scan_started = false")
		f := openedFor(t, location, released)
		f.Read(func(tx *store.Tx) { f.Want("purses", tx.Purses.All(), nil) })
	})
}

func TestAMigrationThatFailsOrIsRefusedChangesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		releasedDatabase(t, location)
		unchangedBy := func(account common.Address, complaint string) {
			t.Helper()
			var before, after map[string][]string
			check(t, raw(t, location, func(tx *txn) { before = dump(tx) }))
			_, err := Open(t.Context(), location, chainID, account)
			wantError(t, err, nil, complaint)
			check(t, raw(t, location, func(tx *txn) { after = dump(tx) }))
			if !reflect.DeepEqual(before, after) {
				t.Error("the database changed")
			}
		}
		unchangedBy(account, "holds the books of account")
		check(t, raw(t, location, func(tx *txn) { tx.exec("UPDATE proposals SET detail = '{' WHERE state = 'signed'") }))
		unchangedBy(released, "read payment 01a2ab744ec0686e888a928b2f79a534")
	})
}

func TestManyEnginesMigrateOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		releasedDatabase(t, location)
		var wg sync.WaitGroup
		for range 6 {
			wg.Go(func() {
				s, err := Open(t.Context(), location, chainID, released)
				if err == nil {
					err = s.Close()
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		f := openedFor(t, location, released)
		f.Read(func(tx *store.Tx) { f.wantTotals(tx, "") })
	})
}

func TestAMigratedSchemaEqualsAFreshOne(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		releasedDatabase(t, location)
		empty, query := emptySQLite, "SELECT type, name, tbl_name, sql FROM sqlite_master"
		if IsPostgres(location) {
			empty, query = emptyPostgres, `SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
				UNION ALL SELECT tgname::text FROM pg_trigger
				UNION ALL SELECT concat_ws(' ', table_name, ordinal_position, column_name, data_type, collation_name, is_nullable, column_default)
				FROM information_schema.columns WHERE table_schema = 'public'`
		}
		var got, want []string
		f := openedFor(t, location, released)
		f.Read(func(tx *store.Tx) { got = lines(inside(tx), query) })
		opened(t, empty(t)).Read(func(tx *store.Tx) { want = lines(inside(tx), query) })
		f.Want("the schema", got, want)
	})
}
