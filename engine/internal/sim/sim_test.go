package sim

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var (
	firstSeed = flag.Uint64("sim.first", 1, "the first seed")
	seedCount = flag.Uint64("sim.seeds", 2000, "how many seeds to run; one alone prints its trace")
	showCalls = flag.Bool("sim.calls", false, "trace every call of the chain, a signer or the store too")
	onlyRolls = flag.Bool("sim.rolls", false, "skip the seeds that never use version 2 of the module")
	stopEarly = flag.Bool("sim.stop", false, "stop at the first seed that fails")
)

// enoughSeeds is how many it takes for every happening to be expected.
const enoughSeeds = 1000

func TestHistories(t *testing.T) {
	if *seedCount == 1 {
		s := modelStage(*firstSeed)
		s.trace, s.verbose = os.Stdout, *showCalls
		if r := run(*firstSeed, s); r.violation != "" {
			t.Fatalf("seed %d: %s", *firstSeed, r.violation)
		}
		return
	}
	began := time.Now()
	total, failures, ran := runSeeds(*firstSeed, *seedCount)
	for _, seed := range slices.Sorted(maps.Keys(failures)) {
		t.Errorf("seed %d: %s", seed, failures[seed])
	}
	if len(failures) > 0 {
		t.Logf("replay one with: go test ./engine/internal/sim -run TestHistories -sim.seeds 1 -sim.first SEED")
	}

	var report strings.Builder
	for h, n := range total {
		fmt.Fprintf(&report, "\n%12d  %s", n, happeningNames[h])
		if n == 0 && !*onlyRolls && ran >= enoughSeeds && happening(h) < exemptRevived {
			t.Errorf("no history had any %s", happeningNames[h])
		}
	}
	average := float64(total.paid()) / float64(ran)
	t.Logf("%d histories in %s on %d cores, %d failed, with %.1f payments paid in each:%s",
		ran, time.Since(began).Round(time.Millisecond), runtime.GOMAXPROCS(0), len(failures), average, &report)
	if ran >= enoughSeeds && average < 10 {
		t.Errorf("a history has only %.1f paid payments on average, and should have ten", average)
	}
}

// runSeeds runs on every core, and goes on past seeds that fail.
func runSeeds(first, count uint64) (total tally, failures map[uint64]string, ran uint64) {
	// Little outlives a history, so the collector would otherwise run all the time.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	failures = map[uint64]string{}
	var (
		taken   atomic.Uint64
		mu      sync.Mutex
		workers sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for n := taken.Add(1); n <= count; n = taken.Add(1) {
				if *onlyRolls && versionsOf(first + n - 1)[1] == 1 {
					continue
				}
				r := run(first+n-1, modelStage(first+n-1))
				mu.Lock()
				total.add(&r.tally)
				if ran++; r.violation != "" {
					if failures[first+n-1] = r.violation; *stopEarly {
						taken.Store(count)
					}
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	return total, failures, ran
}

func TestASeedReplaysExactly(t *testing.T) {
	traceOf := func(seed uint64) []string {
		var trace bytes.Buffer
		s := modelStage(seed)
		s.trace, s.verbose = &trace, true
		outcomes := run(seed, s).outcomes
		return append(strings.Split(trace.String(), "\n"), outcomes...)
	}
	for seed := range uint64(40) {
		first := traceOf(seed)
		if difference := firstDifference(first, traceOf(seed)); difference != "" {
			t.Errorf("seed %d does not replay: %s", seed, difference)
		}
		// Nor may tracing change the history.
		if untraced := run(seed, modelStage(seed)).outcomes; !slices.Equal(untraced, first[len(first)-len(untraced):]) {
			t.Errorf("seed %d ends otherwise without a trace", seed)
		}
	}
}

func firstDifference(a, b []string) string {
	a, b = append(slices.Clip(a), "the end"), append(slices.Clip(b), "the end")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			return fmt.Sprintf("line %d is\n%s\nand then\n%s", i+1, a[i], b[i])
		}
	}
	return ""
}

func BenchmarkHistory(b *testing.B) {
	for seed := uint64(1); b.Loop(); seed++ {
		run(seed, modelStage(seed))
	}
}
