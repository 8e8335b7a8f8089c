package sql

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/mem"
	"github.com/purserhq/purser/engine/internal/store/storetest"
)

func TestThePromisesOfAStore(t *testing.T) {
	t.Parallel()
	for name, empty := range map[string]func(*testing.T) string{"sqlite": emptySQLite, "postgres": emptyPostgres} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			storetest.Run(t, func(t *testing.T) store.Store { return opened(t, empty(t)).db })
		})
	}
}

func TestTheStoreInMemoryGivesTheSameAnswers(t *testing.T) {
	t.Parallel()
	for seed := range uint64(4) {
		storetest.Agree(t, seed, 300, mem.New(chainID, account), opened(t, emptySQLite(t)).db)
	}
	storetest.Agree(t, 4, 300, mem.New(chainID, account), opened(t, emptyPostgres(t)).db)
}

func TestAFailingMemberOfAGroupLeavesNoTraceAndSparesTheOthers(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f, refused := opened(t, location), errors.New("refused")
		var twice *money.Payment
		f.Write(func(tx *store.Tx) { twice = reserve(tx, 1) })
		member := func(minor int64, then func(*store.Tx) error) *write {
			return &write{done: make(chan struct{}), change: func(tx *store.Tx) error {
				storetest.Audit(tx, "queued", reserve(tx, minor).ID, "{}")
				return then(tx)
			}}
		}
		fine := func(*store.Tx) error { return nil }
		members := []*write{
			member(10, fine),
			member(100, func(*store.Tx) error { return refused }),
			member(1000, fine),
			member(10000, func(tx *store.Tx) error { tx.Payments.Put(&money.Payment{ID: twice.ID}); return nil }),
			member(100000, fine),
			member(1000000, func(tx *store.Tx) error { tx.Payments.Get("none").State = money.Paid; return nil }),
		}
		for group := members; len(group) > 0; {
			group = f.db.commit(group)
		}

		for i, want := range []error{nil, refused, nil, store.ErrStorage, nil, store.ErrStorage} {
			if <-members[i].done; !errors.Is(members[i].err, want) {
				t.Errorf("member %d got %v, want %v", i, members[i].err, want)
			}
		}
		if bug := members[5].err.Error(); !strings.Contains(bug, "store_test.go:") {
			t.Errorf("%q does not say where the bug is", bug)
		}
		f.Read(func(tx *store.Tx) {
			wantAmount(t, "reserved", tx.Totals.Get(money.AccountScope).Reserved, "101011")
			if n := tx.Payments.Count(money.Queued); n != 4 {
				t.Errorf("%d are queued, want 4", n)
			}
		})
		if n := f.Verified(); n != 3 {
			t.Errorf("%d entries, want 3", n)
		}
	})
}

func TestWritersOnManyConnectionsFillABudgetExactly(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		stores := []fixture{opened(t, location), opened(t, location), opened(t, location)}
		var wg sync.WaitGroup
		for i := range 300 {
			wg.Go(func() {
				err := stores[i%3].Update(t.Context(), func(tx *store.Tx) error {
					if tx.Totals.Get(money.AccountScope).Reserved.IntPart() < 100 {
						reserve(tx, 1)
					}
					return note(fmt.Sprint(i))(tx)
				})
				if err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		stores[0].Read(func(tx *store.Tx) {
			if n := tx.Payments.Count(money.Queued); n != 100 {
				t.Errorf("%d were reserved, want 100", n)
			}
		})
		if n := stores[1].Verified(); n != 300 {
			t.Errorf("%d entries, want 300", n)
		}
	})
}

func TestManyProcessesCreateOneDatabase(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		const processes = 12
		var wg sync.WaitGroup
		for range processes {
			wg.Go(func() {
				cmd := exec.Command(os.Args[0])
				cmd.Env = append(os.Environ(), childOpens+"="+location)
				if output, err := cmd.CombinedOutput(); err != nil {
					t.Errorf("%v: %s", err, output)
				}
			})
		}
		wg.Wait()
		if n := opened(t, location).Verified(); n != processes {
			t.Errorf("%d entries, want %d", n, processes)
		}
	})
}

func TestANewerSchemaIsRefusedUntouched(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f := opened(t, location)
		f.Write(everyTable)
		check(t, f.sql("UPDATE schema_version SET version = version + 1"))
		before := f.dump()
		_, err := Open(t.Context(), location, chainID, account)
		wantError(t, err, ErrNewerSchema, fmt.Sprintf("version %d", len(migrations)+1))
		if !reflect.DeepEqual(before, f.dump()) {
			t.Error("the database changed")
		}
	})
}

func TestAnotherAccountsDatabaseIsRefused(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		opened(t, location)
		_, err := Open(t.Context(), location, chainID, common.HexToAddress("0xdead"))
		wantError(t, err, nil, "holds the books of account "+account.Hex())
		_, err = Open(t.Context(), location, 1, account)
		wantError(t, err, nil, "on chain 31337")
	})
}

func TestCommitsAreDurable(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		query := "SELECT 1 FROM pragma_synchronous WHERE synchronous = 2"
		if IsPostgres(location) {
			location += "&synchronous_commit=off"
			query = "SELECT 1 WHERE current_setting('synchronous_commit') = 'on'"
		}
		opened(t, location).Write(func(tx *store.Tx) {
			if !inside(tx).exists(query) {
				t.Error("a commit returns before it is on disk")
			}
		})
	})
}

func TestAWriterSeesWhatAnotherProcessWrote(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f, other := opened(t, location), opened(t, location)
		look := func(tx *store.Tx) []any {
			return []any{
				tx.Purses.Get(1).Name, tx.Tasks.Get("task-a").Agent, tx.Keys.Get(keyAddr).Stopped, tx.Marks.Get("policy"),
				tx.Totals.Get(money.AccountScope).Reserved, tx.Totals.TallyAt(money.AccountScope, epoch.Add(day)).Booked,
			}
		}
		f.Write(func(tx *store.Tx) { everyTable(tx); look(tx) })
		other.Write(func(tx *store.Tx) {
			tx.Purses.Put(&money.Purse{ID: 1, Name: "new"})
			tx.Tasks.Put(&money.Task{ID: "task-a", Agent: "new"})
			tx.Keys.Put(&money.Key{Address: keyAddr, Stopped: "new"})
			tx.Marks.Set("policy", "new")
			pay(tx, 5, 2, epoch.Add(time.Hour))
		})
		f.Write(func(tx *store.Tx) { f.Want("the rows", look(tx), []string{"new", "new", "new", "new", "105", "105"}) })
	})
}

func TestOnlyAUsedDatabaseOpensAsOne(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		openUsed := func() error {
			s, err := OpenUsed(t.Context(), location, chainID, account)
			if err != nil {
				return err
			}
			return s.Close()
		}
		wantError(t, openUsed(), ErrUnused, Describe(location))
		if _, err := os.Stat(location); err == nil {
			t.Error("the file was created")
		}
		f := opened(t, location)
		wantError(t, openUsed(), ErrUnused, "")
		for _, h := range []store.Head{{Clock: epoch}, {Restored: true}, {RestoreBegunAt: epoch}} {
			h.ChainID, h.Account = chainID, account
			f.Write(func(tx *store.Tx) { *tx.Head() = h })
			check(t, openUsed())
		}
	})
}

func TestAClosedStoreRefusesAllButClosing(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f := opened(t, location)
		check(t, f.db.Close())
		check(t, f.db.Close())
		wantError(t, f.Update(t.Context(), note("late")), store.ErrStorage, "closed")
		wantError(t, f.View(t.Context(), note("late")), store.ErrStorage, "closed")
	})
}

func TestAProbeFindsADatabaseThatCannotWrite(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f := opened(t, location)
		check(t, f.Probe(t.Context()))
		limit, complaint := "PRAGMA max_page_count = 1", "full"
		if IsPostgres(location) {
			limit, complaint = "SET temp_file_limit = '100kB'", "temp_file_limit"
		}
		check(t, f.sql(limit))
		wantError(t, f.Probe(t.Context()), store.ErrStorage, complaint)
	})
}

// BenchmarkPoll is a read that finds nothing, as the loops that wait for work make.
func BenchmarkPoll(b *testing.B) {
	s, err := Open(b.Context(), filepath.Join(b.TempDir(), "purser.db"), chainID, account)
	check(b, err)
	defer s.Close()
	for name, poll := range map[string]func(*store.Tx){
		"Reserved": func(tx *store.Tx) {
			tx.Payments.Reserved(store.Reserved{Purse: 1, State: money.Queued, Rail: money.ByOrder, Limit: 400})
		},
		"In":       func(tx *store.Tx) { tx.Payments.In(money.Queued, 400) },
		"Count":    func(tx *store.Tx) { tx.Payments.Count(money.Queued) },
		"Awaiting": func(tx *store.Tx) { tx.Keys.Awaiting(1, money.RevocationWanted, 100) },
		"Open":     func(tx *store.Tx) { tx.Transactions.Open(1) },
		"Live":     func(tx *store.Tx) { tx.Books.Live(1) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				check(b, s.View(b.Context(), func(tx *store.Tx) error { poll(tx); return nil }))
			}
		})
	}
}
