// Command network prints how `purser serve` fares on a chain like Base: a block
// every 2 seconds, 3 confirmations, real USDC, and a node that is 125 ms away.
//
// Usage: scripts/bench network [-module N] [-purser PATH] [-idle DURATION] [-v] [SCENARIO...]
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
)

var (
	binary     = flag.String("purser", "", "measure the build at this `path`, and not this checkout")
	idleWindow = flag.Duration("idle", 100*time.Second, "the least time for which an idle server's calls are counted")
	patience   = flag.Duration("patience", time.Minute, "how long a wait may last before it counts as never")
	verbose    = flag.Bool("v", false, "print each server's log, even if its scenario did not fail")
)

// scenario is one measurement, on a chain of its own.
type scenario struct {
	name string
	// quiet scenarios mostly wait, so they run side by side. The others each have the machine to themselves.
	quiet   bool
	measure func(*world)
}

var scenarios = []scenario{
	{"first", true, firstPayments},
	{"later", true, laterPayments},
	{"pay", true, payCommand},
	{"idle", true, idleServer},
	{"probes", true, probesAndPurchases},
	{"replicas", true, twoReplicas},
	{"purses", true, twoPurses},
	{"stocked", false, newTasksPurchases},
	{"purchases", false, duringFirstPurchases},
	{"closed", false, afterTasksClose},
	{"expired", false, afterVouchersExpire},
	{"abandoned", false, afterVouchersTasksClose},
	{"backlog", false, whileLogsAreRead},
	{"hang", true, whileLogsHang},
	{"steady", false, besideSteadyBuyers},
}

func main() {
	flag.Parse()
	testkit.Main(func(t testkit.T) {
		runs := choose(t, flag.Args())
		if *binary == "" {
			*binary = rig.Build(t)
		}
		var quiet sync.WaitGroup
		for _, r := range runs {
			if r.quiet {
				quiet.Go(r.perform)
			}
		}
		quiet.Wait()
		for _, r := range runs {
			if !r.quiet {
				r.perform()
			}
		}
		report(t, runs)
	})
}

// choose returns a run of each scenario that is named, or of all if none is.
func choose(t testkit.T, names []string) (runs []*run) {
	var known []string
	for _, s := range scenarios {
		if known = append(known, s.name); len(names) == 0 || slices.Contains(names, s.name) {
			runs = append(runs, &run{scenario: s})
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			t.Fatalf("there is no scenario %q: after any flags, choose from %s", name, strings.Join(known, ", "))
		}
	}
	return runs
}

func report(t testkit.T, runs []*run) {
	// The table is printed when t ends, and cleanups run last first, so the notes follow it.
	t.Cleanup(func() {
		fmt.Println()
		for _, r := range runs {
			for _, note := range r.notes {
				fmt.Printf("%s: %s\n", r.name, note)
			}
		}
	})
	row := rig.Table(t, "Scenario\tWork\tPurser\tBaseline")
	var failed []string
	for _, r := range runs {
		for _, cells := range r.rows {
			row("%s\t%s", r.name, cells)
		}
		if len(r.failures) > 0 {
			failed = append(failed, r.name)
			row("%s\tFAILED\t\t", r.name)
		}
	}
	if len(failed) > 0 {
		t.Fatalf("these scenarios failed, for the reasons above: %s", strings.Join(failed, ", "))
	}
}

func progress(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }
