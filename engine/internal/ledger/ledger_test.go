package ledger

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
)

func TestAFailingMemberOfAGroupLeavesNoTraceAndSparesTheOthers(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f, refused := opened(t, location), errors.New("refused")
		twice := payment("a", 1)
		f.write(func(tx *Tx) { tx.Reserve(twice, epoch) })
		member := func(minor int64, then func(*Tx) error) *write {
			return &write{done: make(chan struct{}), change: func(tx *Tx) error {
				p := payment("a", minor)
				tx.Reserve(p, epoch)
				tx.AuditProposal(epoch, Event(Queued), p, Record{})
				return then(tx)
			}}
		}
		fine := func(*Tx) error { return nil }
		members := []*write{
			member(10, fine),
			member(100, func(*Tx) error { return refused }),
			member(1000, fine),
			member(10000, func(tx *Tx) error { tx.PutProposal(&Proposal{ID: twice.ID}); return nil }),
			member(100000, fine),
			member(1000000, func(tx *Tx) error { tx.Proposal("none").State = Paid; return nil }),
		}
		for group := members; len(group) > 0; {
			group = f.commit(group)
		}

		for i, want := range []error{nil, refused, nil, ErrStorage, nil, ErrStorage} {
			if <-members[i].done; !errors.Is(members[i].err, want) {
				t.Errorf("member %d got %v, want %v", i, members[i].err, want)
			}
		}
		if bug := members[5].err.Error(); !strings.Contains(bug, "ledger_test.go:") {
			t.Errorf("%q does not say where the bug is", bug)
		}
		f.read(func(tx *Tx) {
			wantAmount(t, "reserved", tx.Total(AccountScope).Reserved, "0.101011")
			if n := tx.CountIn(Queued); n != 4 {
				t.Errorf("%d are queued, want 4", n)
			}
		})
		if n := f.verified(); n != 3 {
			t.Errorf("%d entries, want 3", n)
		}
	})
}

func TestWritersOnManyConnectionsFillABudgetExactly(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		ledgers := []fixture{opened(t, location), opened(t, location), opened(t, location)}
		var wg sync.WaitGroup
		for i := range 300 {
			wg.Go(func() {
				err := ledgers[i%3].Update(t.Context(), func(tx *Tx) error {
					if tx.Rolling(AccountScope, day, epoch).IntPart() < 100 {
						tx.Reserve(payment("a", 1_000_000), epoch)
					}
					return note(fmt.Sprint(i))(tx)
				})
				if err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		ledgers[0].read(func(tx *Tx) {
			if n := tx.CountIn(Queued); n != 100 {
				t.Errorf("%d were reserved, want 100", n)
			}
		})
		if n := ledgers[1].verified(); n != 300 {
			t.Errorf("%d entries, want 300", n)
		}
	})
}

func TestManyProcessesCreateOneLedger(t *testing.T) {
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
		if n := opened(t, location).verified(); n != processes {
			t.Errorf("%d entries, want %d", n, processes)
		}
	})
}

func TestANewerSchemaIsRefusedUntouched(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f := opened(t, location)
		f.write(everyTable)
		check(t, f.sql("UPDATE schema_version SET version = version + 1"))
		before := f.dump()
		_, err := Open(t.Context(), location, chainID, account)
		wantError(t, err, ErrNewerSchema, fmt.Sprintf("version %d", len(migrations)+1))
		if !reflect.DeepEqual(before, f.dump()) {
			t.Error("the database changed")
		}
	})
}

func TestAnotherAccountsLedgerIsRefused(t *testing.T) {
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
		opened(t, location).write(func(tx *Tx) {
			if !tx.exists(query) {
				t.Error("a commit returns before it is on disk")
			}
		})
	})
}

func TestAnyTextCanBeStoredAndLookedFor(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		const odd = "a\x00b\xff'$1\u202e"
		f, p := opened(t, location), payment("a", 1)
		p.State, p.Reason, p.Resource, p.Proposer, p.Message = Denied, odd, odd, odd, odd
		f.write(func(tx *Tx) {
			tx.PutProposal(p)
			var r Record
			r.SetRaw([]byte(odd))
			tx.AuditProposal(epoch, Event(Denied), p, r)
		})
		f.read(func(tx *Tx) {
			r, err := tx.EntriesAbout(p.ID, 1)[0].Record()
			if got := tx.Proposal(p.ID).Reason; got != "a\uFFFDb\uFFFD'$1\u202e" || err != nil || string(r.RawBytes) != odd {
				t.Errorf("stored %q, audited %q, %v", got, r.RawBytes, err)
			}
			if tx.Proposal(odd) != nil || tx.Task(odd) != nil || len(tx.EntriesAbout(odd, 1)) != 0 {
				t.Error("found what is not there")
			}
		})
		f.verified()
	})
}

func TestAWriteSeesItsOwnChangesAndOnlyThoseItStored(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f, other := opened(t, location), opened(t, location)
		f.write(everyTable)
		f.write(func(tx *Tx) {
			tx.Key(keyAddr).CapMinor.SetInt64(1)
			tx.Key(keyAddr).Stopped, tx.Task("task-a").Agent = "never stored", "never stored"
			if key := tx.Key(keyAddr); key.CapMinor.Int64() == 1 || key.Stopped != "" || tx.Task("task-a").Agent != "a" {
				t.Errorf("a change that was not stored shows: %+v", key)
			}
			tx.Rewind(Cursor{})
			if tx.Key(keyAddr).MintedBlock != 0 {
				t.Error("the key is still minted")
			}
		})
		other.write(func(tx *Tx) {
			tx.StopKey(tx.Key(keyAddr), "by the other", true)
			tx.SetMark("policy", "the other's")
			tx.Reserve(payment("a", 5), epoch)
		})
		f.write(func(tx *Tx) {
			if tx.Key(keyAddr).Stopped != "by the other" || tx.Mark("policy") != "the other's" {
				t.Error("another process's write does not show")
			}
			wantAmount(t, "queued", tx.Total(QueueScope).Reserved, "5")
		})
	})
}
