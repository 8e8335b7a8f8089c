// Package sim runs the production core through seeded histories, on a model chain and a store in memory, and checks its promises.
// There is no real time, network or chance in a history, so its seed replays it exactly.
//
// Read it in this order:
//
//	world.go                              the course of a history
//	check*.go, exemptions.go, record.go   what must hold, what is let pass, and what the checker knows
//	agents.go, faults.go, thief.go        what is mixed in
//	host.go, wire.go, database.go         an engine (client.go calls it), and its ways to the chain and the store
//	scheduler.go, network.go              threads and time; mempools and reorgs
//	backend.go, model_*.go                the contracts in Go, which the tests hold against anvil
package sim

import (
	"context"
	"fmt"
	"io"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
)

const (
	// busyBlocks is how long agents and faults go on.
	busyBlocks = 60
	// settleWithin bounds the time from the last fault until nothing is pending. The longest wait is that of a restore:
	// a forgotten signature is held for the quarantine of six minutes, and ten more in case a clock was fast.
	// A server proves its logs every ten minutes, and must do so once more after it has dropped that signature's slot.
	settleWithin = 40 * time.Minute
	// slowPace is the time between blocks while deadlines are to pass.
	slowPace = 45 * time.Second
)

// stage is what a history runs on.
type stage struct {
	backend backend
	db      database
	// trace, if set, is told of all that happens, and with verbose set, of every call too.
	trace   io.Writer
	verbose bool
}

func modelStage(seed uint64) stage {
	m := newModel(versionsOf(seed))
	return stage{backend: m, db: newMemory(m.addresses.account)}
}

// result is what came of a history.
type result struct {
	// violation is the first promise that was broken, or empty.
	violation string
	tally     tally
	// outcomes has the final state of every decision and every balance, in words that do not depend on the stage.
	outcomes []string
}

// world is one history.
type world struct {
	scheduler
	*dice
	stage
	// model is the backend, unless that is anvil.
	model   *model
	cast    cast
	network *network
	record  record
	result

	// What the seed fixes for the whole history.
	confirmations uint64
	priceCents    int64
	logRange      uint64
	blockTime     time.Duration
	// zone is the policy's. The month turns there within a minute, or after a leap.
	zone *time.Location
	// twoPurses has each module be a purse of its own, on one account and token and with one relayer.
	twoPurses bool

	// pace is the time between blocks, and about that between the passes of a lane.
	pace time.Duration
	// settledHeight is a block that no reorg and no lag goes below.
	settledHeight uint64
	// module and direct are the config that the next engine starts with. With two purses, module is only where faults strike.
	module common.Address
	direct money.Rail
	// policies has every version so far. The last is in force.
	policies      []limits
	policyFile    *policy.Policy
	lowestCeiling int64
	faultsEndedAt time.Time

	hosts []*host
	// outside has the threads that outlive an engine, and trouble those that make faults.
	outside, trouble *process
	agents
	// concealedThefts has the signatures of the thief's vouchers that nodes conceal.
	concealedThefts map[string]bool
	idsMade         int
	backedUp        database
	inStore         bool
	over            bool
}

// run plays the history of a seed.
func run(seed uint64, s stage) result {
	d := newDice(seed, 1)
	w := &world{
		dice: d, stage: s, cast: s.backend.cast(), outside: &process{name: "world"}, trouble: &process{name: "trouble"},
		record:        record{byID: map[string]*story{}, stored: map[common.Hash]int{}, hidden: map[common.Hash]bool{}, entered: map[money.State]int{}, alarms: map[string]bool{}},
		confirmations: pick[uint64](d, 1, 2, 3), priceCents: pick[int64](d, 50, 100, 200), logRange: pick[uint64](d, 4, 1000),
		blockTime: pick(d, 2*time.Second, 2*time.Second, 12*time.Second), direct: pick(d, money.ByOrder, money.ByOrder, money.ByOperation),
		zone: pick(d, zones...), twoPurses: d.oneIn(3),
	}
	w.model, _ = s.backend.(*model)
	w.savePolicy()
	w.now, w.pace, w.module, w.engineCalls = timeOf(genesisTime), w.blockTime, w.cast.modules[0], map[*thread]engineCall{}
	w.crashed = func(report string) { w.violate("no bug", "%s", report) }
	w.network = &network{
		dice: d, backend: s.backend, baseFeeWei: big.NewInt(gwei),
		readers: map[common.Address]chain.Chain{}, orphans: map[common.Address]map[common.Hash]*money.Receipt{},
	}
	for _, module := range w.cast.modules {
		w.network.readers[module] = s.backend.connect(w.setup(module, w.cast.thief, 0))
	}
	w.spawn(w.outside, "history", w.play)
	w.runUntil(func() bool { return w.over })
	return w.result
}

// play is the course of a history: a busy time with faults, a quiet one in which all must settle, and the verdict.
func (w *world) play() {
	w.tracef("versions %d, purses %d, %d confirmations, blocks every %s, by %s, in %s, %+v",
		w.cast.versions, len(w.configured()), w.confirmations, w.blockTime, w.direct, w.zone, w.policies[0])
	for _, module := range w.configured() {
		w.renewMandate(module)
	}
	for range 4 {
		w.nextBlock()
	}
	w.settledHeight = w.network.height()
	w.startHosts()
	w.spawn(w.trouble, "agents", w.runAgents)
	w.spawn(w.trouble, "faults", w.runFaults)
	if w.cast.versions[0] < w.cast.versions[1] && !w.twoPurses {
		w.spawn(w.trouble, "upgrade", w.upgradeSoon)
	}
	for range busyBlocks {
		w.nextBlock()
	}

	if w.now.Sub(timeOf(genesisTime)) > day {
		w.tally[windowCrossed]++
	}
	w.endFaults()
	w.settle("once faults stop, all settles", true)
	if w.model != nil && !w.over {
		for _, module := range w.configured() {
			checker{w}.checkOldWindows(module)
		}
	}
	w.probe()
	if w.model != nil && !w.over {
		checker{w}.check()
	}
	w.noteOutcomes()
	w.over = true
}

func (w *world) nextBlock() {
	w.sleep(w.pace)
	w.mine()
	w.resumeIfStopped()
}

// secondPurse is the name of the second module's purse, if there are two.
const secondPurse = "second"

// configured lists the modules that the newest config names.
func (w *world) configured() []common.Address {
	if w.twoPurses {
		return w.cast.modules[:]
	}
	return []common.Address{w.module}
}

func (w *world) purseOf(module common.Address) string {
	if w.twoPurses && module == w.cast.modules[1] {
		return secondPurse
	}
	return config.MainPurse
}

// onRolls reports whether the newest config names version 2 of the module.
func (w *world) onRolls() bool { return w.cast.version(w.module) > 1 }

func (w *world) mine() {
	if at := w.now.Truncate(time.Second); at.After(w.network.headTime()) {
		w.network.mine(at)
		w.traceBlocks(1)
	}
}

// settle mines until nothing is pending and, if logs is set, the engines have proven the logs of every block that holds anything.
func (w *world) settle(promise string, logs bool) {
	for began, blocks := w.now, 0; !w.over; blocks++ {
		if blocks == 8 && !w.probing {
			w.pace = slowPace
		}
		w.nextBlock()
		pending := w.pending(logs)
		if pending == "" {
			return
		}
		if w.now.Sub(began) > settleWithin {
			w.violate(promise, "after %s, %s", settleWithin, pending)
		}
	}
}

// violate ends the history.
func (w *world) violate(promise, format string, args ...any) {
	if w.violation == "" {
		w.violation, w.over = promise+": "+fmt.Sprintf(format, args...), true
		w.tracef("BROKEN: %s", w.violation)
	}
}

// strikes reports whether a fault comes now, as it does once in rate times.
func (w *world) strikes(rate int, what happening) bool {
	struck := w.oneIn(rate)
	if struck {
		w.note(what)
	}
	return struck
}

func (w *world) note(what happening) {
	if w.tally[what]++; w.trace != nil {
		w.tracef("* %s", happeningNames[what])
	}
}

// mandate reads a module's mandate from the newest block.
func (w *world) mandate(module common.Address) money.Mandate {
	return w.read(module, chain.Query{}).Mandate
}

func (w *world) read(module common.Address, q chain.Query) money.Reading {
	r, err := w.network.readers[module].Module.Read(context.Background(), w.network.height(), q)
	must(err)
	return r
}
