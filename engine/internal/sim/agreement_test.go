package sim

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
)

var sampleCount = flag.Uint64("sim.sample", 12, "how many seeds to run on anvil too")

// TestTheModelAgreesWithTheRealThing plays the same seeds on the model and on anvil, with SQLite and PostgreSQL in turn.
func TestTheModelAgreesWithTheRealThing(t *testing.T) {
	postgres := pgtest.Start(t)
	var total tally
	for seed := *firstSeed; seed < *firstSeed+*sampleCount; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			location := func() string { return filepath.Join(t.TempDir(), "purser.db") }
			if seed%2 == 0 {
				location = func() string { return postgres.NewDatabase(t) }
			}
			a := newAnvil(t, versionsOf(seed))
			onAnvil := stage{backend: a, db: openSQL(t, location(), location, a.addresses.account)}
			if *sampleCount == 1 {
				onAnvil.trace, onAnvil.verbose = os.Stdout, *showCalls
			}
			want, got := run(seed, modelStage(seed)), run(seed, onAnvil)
			if got.violation != "" {
				t.Errorf("on anvil, %s", got.violation)
			}
			if difference := firstDifference(want.outcomes, got.outcomes); difference != "" {
				t.Errorf("the model and anvil disagree: %s", difference)
			}
			total.add(&want.tally)
		})
	}
	for h, n := range total {
		if n > 0 {
			t.Logf("%6d  %s", n, happeningNames[h])
		}
	}
}

// sqlDatabase is SQLite or PostgreSQL.
type sqlDatabase struct {
	*sql.Store
	t *testing.T
	// another names a new database of the same kind.
	another func() string
	account common.Address
}

func openSQL(t *testing.T, location string, another func() string, account common.Address) database {
	s, err := sql.Open(t.Context(), location, chainID, account)
	testkit.Check(t, err)
	t.Cleanup(func() { testkit.Check(t, s.Close()) })
	return sqlDatabase{s, t, another, account}
}

// backup makes a SQLite file, and moves that into PostgreSQL if that is what the original is.
func (d sqlDatabase) backup() database {
	file, target := filepath.Join(d.t.TempDir(), "backup.db"), d.another()
	_, err := d.Backup(d.t.Context(), file, func(int64) {})
	testkit.Check(d.t, err)
	if !sql.IsPostgres(target) {
		return openSQL(d.t, file, d.another, d.account)
	}
	_, err = sql.Move(d.t.Context(), file, target, chainID, d.account, func(int64) {})
	testkit.Check(d.t, err)
	return openSQL(d.t, target, d.another, d.account)
}
