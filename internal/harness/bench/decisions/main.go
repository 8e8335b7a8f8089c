// Command decisions prints how many durable decisions and new tasks `purser serve` makes
// a second for 64 clients, beside a bare handler that commits one SQLite row a request.
package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
	"github.com/purserhq/purser/internal/harness/testkit/served"
)

const (
	clients     = 64
	warmUpCount = 2 * rig.TaskCount
)

var (
	bare     = flag.String("bare", "", "serve the baseline on this SQLite `file`")
	requests = flag.Int64("requests", 2000, "requests in each round")
	rounds   = flag.Int("rounds", 3, "rounds, of which the median is shown")
)

// slowDisk has strace hold a process's every sync for 2 ms after the disk has answered. No other call is traced.
var slowDisk = []string{
	"strace", "-D", "-f", "-qq", "--seccomp-bpf", "-o", os.DevNull, "-e", "signal=none",
	"-e", "trace=fsync,fdatasync", "-e", "inject=fsync,fdatasync:delay_exit=2000",
}

type bench struct {
	t      testkit.T
	binary string
	row    func(format string, args ...any)
}

func main() {
	flag.Parse()
	testkit.Main(func(t testkit.T) {
		if *bare != "" {
			testkit.Check(t, serveBare(*bare))
		}
		b := &bench{t, rig.Build(t), rig.Table(t, "Database\tRequests\tA second\tBare handler\tRatio")}
		b.measure("SQLite", "")
		if _, err := exec.LookPath(slowDisk[0]); err == nil {
			b.measure("SQLite, fsync + 2 ms", "", slowDisk...)
		} else {
			b.row("SQLite, fsync + 2 ms\tnot measured: it needs strace")
		}
		server, err := pgtest.Launch()
		if err != nil {
			b.row("PostgreSQL\tnot measured: %v", err)
			return
		}
		t.Cleanup(func() { server.Close() })
		database, err := server.CreateDatabase()
		testkit.Check(t, err)
		*requests /= 2
		b.measure("PostgreSQL", database)
	})
}

// measure takes each kind of request in turn, round after round, so that a change in the machine's load meets them all.
func (b *bench) measure(name, database string, wrapper ...string) {
	self, err := os.Executable()
	testkit.Check(b.t, err)
	baseline := served.Start(b.t, rig.Patience, slices.Concat(wrapper, []string{self, "-bare", filepath.Join(b.t.TempDir(), "bare.db")})...)
	s := rig.NewHome(b.t).Serve(b.binary, database, wrapper...)
	defer s.Stop()
	defer s.Kill()
	defer baseline.Kill()

	rich, poor := s.OpenTasks("10000"), s.OpenTasks("0.005")
	var paid atomic.Int64
	pay := func(amountMinor int64) error {
		paid.Add(amountMinor)
		return s.Propose(rich, amountMinor, "pending")
	}
	rig.Rate(b.t, clients, warmUpCount, func(int64) error { return pay(rig.Cent) })
	s.Settle(paid.Load())

	kinds := []struct {
		name    string
		count   int64
		request func(n int64) error
		rates   []float64
	}{
		{name: "bare", count: *requests / 2, request: func(n int64) error { return baseline.Call("/", "", s.Proposal(n, rig.Cent), new(struct{})) }},
		{name: "denied", count: *requests, request: func(int64) error { return s.Propose(poor, rig.Cent, "denied", "maxPerTask") }},
		{name: "allowed", count: *requests, request: func(int64) error { return pay(rig.Cent) }},
		{name: "allowed, no two amounts alike", count: *requests / 4, request: func(n int64) error { return pay(rig.Cent + n) }},
	}
	for range *rounds {
		for i, kind := range kinds {
			kinds[i].rates = append(kind.rates, rig.Rate(b.t, clients, kind.count, kind.request))
			s.Settle(paid.Load())
		}
	}
	base := rig.Median(kinds[0].rates)
	for _, kind := range kinds[1:] {
		rate := rig.Median(kind.rates)
		b.row("%s\t%s\t%.0f\t%.0f\t%.2f", name, kind.name, rate, base, rate/base)
	}

	block := s.Head().Number
	rate := rig.Rate(b.t, clients, *requests/2, func(int64) error {
		_, err := s.OpenTask("2")
		return err
	})
	if s.Head().Number.Cmp(block) != 0 {
		b.t.Fatalf("opening tasks took a transaction")
	}
	b.row("%s\topening a task\t%.0f\t%.0f\t%.2f", name, rate, base, rate/base)
}
