// Command tasks prints what a purchase costs in gas when each task buys once or twice and closes. Every row starts from
// a new chain and home, with real USDC and the reference seller and facilitator, and counts all that the relayer sends.
//
// Usage: scripts/bench tasks [-amsterdam] [-tasks N] [-only PATTERN]
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"time"

	"github.com/purserhq/purser/internal/harness/bench/fork"
	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

const (
	lowestMinor, highestMinor = 1_000, 50_000
	// workingGap spreads 200 tasks over ten hours.
	workingGap = 3 * time.Minute
)

var (
	taskCount = flag.Int("tasks", 200, "tasks in each row")
	only      = flag.String("only", "", "run only the rows whose name matches this `pattern`")
	seed      = flag.Uint64("seed", 1, "seed of the prices, and of which tasks buy twice")
)

// pricing is a way to draw prices, in minor units.
type pricing struct {
	name string
	draw func(*rand.Rand) func() int64
}

var pricings = []pricing{
	{"five prices", func(r *rand.Rand) func() int64 {
		prices := []int64{lowestMinor, 5_000, 10_000, 20_000, highestMinor}
		return func() int64 { return prices[r.IntN(len(prices))] }
	}},
	{"all different", func(r *rand.Rand) func() int64 {
		left := r.Perm(highestMinor - lowestMinor + 1)
		return func() int64 {
			price := lowestMinor + left[0]
			left = left[1:]
			return int64(price)
		}
	}},
}

// jobs lists the prices that each task pays.
func (p pricing) jobs() [][]int64 {
	r := rand.New(rand.NewPCG(*seed, 0))
	next, jobs := p.draw(r), make([][]int64, *taskCount)
	for i := range jobs {
		for range 1 + r.IntN(2) {
			jobs[i] = append(jobs[i], next())
		}
	}
	return jobs
}

// setting is a home, and the pace of its tasks.
type setting struct {
	moduleVersion uint8
	maxPerDay     int
	// gap is the time that passes between two tasks.
	gap time.Duration
}

var settings = []setting{{module.V2, 50, 0}, {module.V2, 50, workingGap}, {module.V2, 10, 0}, {module.V2, 10, workingGap}, {module.V1, 50, 0}}

func main() {
	flag.Parse()
	testkit.Main(func(t testkit.T) {
		wanted, err := regexp.Compile(*only)
		if testkit.Check(t, err); *taskCount < 1 || 2**taskCount > highestMinor-lowestMinor {
			t.Fatalf("-tasks must be from 1 to %d", (highestMinor-lowestMinor)/2)
		}
		row := rig.Table(t, "Work\tPurchases\tRefused\tOur transactions\tOur gas each\tFacilitator's\tFor a plain key")
		market, plain := x402test.StartMarket(t), x402test.StartPlainBuyer(t)
		for _, s := range settings {
			for _, p := range pricings {
				name := fmt.Sprintf("version %d, %d a day, %s apart, %s", s.moduleVersion, s.maxPerDay, s.gap, p.name)
				if !wanted.MatchString(name) {
					continue
				}
				fmt.Fprintln(os.Stderr, name)
				got := measure(fork.Start(t), market, plain, s, p.jobs())
				each := got.ours.Used / got.facilitator.Transactions
				row("%s\t%d\t%d\t%d\t%d\t%d\t%d", name, got.facilitator.Transactions, got.refused, got.ours.Transactions, each,
					got.facilitator.Used/got.facilitator.Transactions, got.plain.Used/got.plain.Transactions)
			}
		}
	})
}
