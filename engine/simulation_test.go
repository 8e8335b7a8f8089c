package engine_test

import (
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/faultproxy"
)

var (
	simFirstSeed = flag.Uint64("simulation.first", 1, "the simulation's first seed")
	simSeeds     = flag.Uint64("simulation.seeds", 20, "how many seeds the simulation runs")
)

// seedsPerWorld keeps the states that anvil remembers in its memory.
const seedsPerWorld = 10

func TestSimulation(t *testing.T) {
	t.Parallel()
	var mu sync.Mutex
	var total simCounts
	var ran int
	t.Cleanup(func() {
		t.Logf("%d seeds: %+v", ran, total)
		if c := total; ran >= 20 && min(c.kills, c.faults, c.drops, c.reorgs, c.rotations, c.paid, c.vouchersPaid, c.failed, c.denied) == 0 {
			t.Error("something that the simulation is meant to mix in never happened")
		}
	})
	for first, end := *simFirstSeed, *simFirstSeed+*simSeeds; first < end; first += seedsPerWorld {
		t.Run(fmt.Sprint("from ", first), func(t *testing.T) {
			t.Parallel()
			w := newSimWorld(t)
			for seed := first; seed < min(first+seedsPerWorld, end); seed++ {
				passed := t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
					c := w.runSeed(t, seed).counts
					mu.Lock()
					defer mu.Unlock()
					ran++
					total = simCounts{
						total.kills + c.kills, total.faults + c.faults, total.drops + c.drops, total.reorgs + c.reorgs, total.rotations + c.rotations,
						total.paid + c.paid, total.vouchersPaid + c.vouchersPaid, total.failed + c.failed, total.denied + c.denied,
					}
				})
				if !passed {
					t.Logf("replay with: go test ./engine -run 'TestSimulation$' -simulation.first %d -simulation.seeds 1", seed)
				}
			}
		})
	}
}

func TestASeedReplaysStepForStep(t *testing.T) {
	t.Parallel()
	const seed = 3
	used := newSimWorld(t)
	used.runSeed(t, seed+1)
	first, second := used.runSeed(t, seed).trace, newSimWorld(t).runSeed(t, seed).trace
	for i := range max(len(first), len(second)) {
		if i >= min(len(first), len(second)) || first[i] != second[i] {
			t.Fatalf("the runs part at line %d:\n%q\n%q", i, first[i:], second[i:])
		}
	}
}

func (w simWorld) runSeed(t *testing.T, seed uint64) *simRun {
	random := rand.New(rand.NewPCG(seed, 0))
	confirmations := 1 + random.Uint64N(3)
	return w.run(t, confirmations, func(r *simRun) {
		rate, lag := []float64{0, 0.03, 0.15}[random.IntN(3)], uint64(0)
		r.weather = func() {
			r.proxy.Chaos(seed, rate, faultproxy.Throttle(time.Second), faultproxy.Status(http.StatusServiceUnavailable), faultproxy.Reset(),
				faultproxy.LoseReply(), faultproxy.WrongShape(), faultproxy.RPCError(-32000, "header not found"))
			r.proxy.Lag(lag)
		}
		r.weather()

		task := func() string { return simTasks[random.IntN(len(simTasks))] }
		payee := func() common.Address { return []common.Address{market, market, search}[random.IntN(3)] }
		buy := func(in *simIntent) {
			if in.purchase && in.voucher == nil && in.bound() {
				r.step()
				r.mine()
				r.step()
				r.ask(in)
			}
			if random.IntN(4) > 0 {
				r.redeem(in)
			}
		}
		pay := func() { r.want(task(), payee(), 200_000*(1+random.Int64N(8)), false) }
		actions := []struct {
			weight int
			do     func()
		}{
			{5, pay},
			{3, func() { buy(r.want(task(), market, simVoucherMinor, true)) }},
			{3, func() {
				in := r.intents[random.IntN(len(r.intents))]
				r.ask(in)
				buy(in)
			}},
			{2, r.drop},
			{2, func() { r.reorg(1 + random.Uint64N(3)) }},
			// A reorg that takes back what was just booked, at times for so long that it cannot land again.
			{2, func() {
				r.step()
				for range confirmations {
					r.mine()
				}
				r.step()
				r.reorg(confirmations + random.Uint64N(2))
				if random.IntN(2) == 0 {
					r.pass(pastDeadline)
				}
			}},
			{2, func() { r.rotate(task()) }},
			{1, r.reconcile},
			{2, func() { r.pass([]time.Duration{40 * time.Second, 3 * time.Minute, 6 * time.Minute}[random.IntN(3)]) }},
			{1, func() { r.raiseBaseFee(20) }},
			{1, func() { r.submit(r.usdc.Pack([]string{"blacklist", "unBlacklist"}[random.IntN(2)], search)) }},
			{1, func() { lag = random.Uint64N(3); r.proxy.Lag(lag) }},
			{1, func() { r.note("the clock steps back"); r.clock.Advance(-time.Minute) }},
		}
		var deck []func()
		for _, action := range actions {
			deck = append(deck, slices.Repeat([]func(){action.do}, action.weight)...)
		}

		pay()
		const turns = 14
		for range turns {
			if !r.process.doomed() && random.IntN(2) == 0 {
				k := killPoint{commit: random.IntN(2) == 0, after: random.IntN(2) == 0, nth: 1 + random.IntN(30)}
				if k.commit {
					k.nth = 1 + k.nth%5
				}
				r.process.doom(k)
			}
			deck[random.IntN(len(deck))]()
			if random.IntN(4) > 0 {
				r.step()
			}
			if random.IntN(3) > 0 {
				r.mine()
			}
		}
	})
}

// Each script is played once for every commit and every RPC call in it, and the process dies there.
func TestAKillAtEveryStep(t *testing.T) {
	t.Parallel()
	// insist does what an agent does: it asks again until it hears.
	insist := func(r *simRun, in *simIntent, heard func() bool) {
		for attempt := 0; !heard(); attempt++ {
			if attempt == 5 {
				r.t.Fatalf("%s is stuck: %+v", in.key, in.decision)
			}
			r.step()
			r.mine()
			r.ask(in)
		}
	}
	scripts := map[string]func(*simRun) *simIntent{
		"payment": func(r *simRun) *simIntent {
			in := r.want("first", market, 1_200_000, false)
			r.step()
			r.mine()
			r.step()
			return in
		},
		"voucher": func(r *simRun) *simIntent {
			in := r.want("first", market, simVoucherMinor, true)
			r.step()
			r.mine()
			r.step()
			r.ask(in)
			insist(r, in, func() bool { return in.voucher != nil })
			r.redeem(in)
			r.mine()
			r.step()
			return in
		},
	}
	for name, script := range scripts {
		for _, k := range []killPoint{{commit: true}, {commit: true, after: true}, {after: true}} {
			t.Run(name+" "+strings.TrimSuffix(k.String(), " 0"), func(t *testing.T) {
				t.Parallel()
				w := newSimWorld(t)
				for k.nth = 1; ; k.nth++ {
					var in *simIntent
					r := w.run(t, 1, func(r *simRun) {
						r.process.doom(k)
						in = script(r)
					})
					if in.decision.Status != engine.StatusPaid {
						t.Fatalf("killed %s, it ends as %+v", k, in.decision)
					}
					if r.counts.kills == 0 {
						break
					}
				}
				if t.Logf("%d kills", k.nth-1); k.nth < 5 {
					t.Error("the script has more steps than that")
				}
			})
		}
	}
}

// verify holds the engine's word against the token's own logs and balances.
func (r *simRun) verify() {
	t := r.t
	transfer, used := crypto.Keccak256Hash([]byte("Transfer(address,address,uint256)")), crypto.Keccak256Hash([]byte("AuthorizationUsed(address,bytes32)"))
	logs, err := r.home.Client.FilterLogs(r.ctx, ethereum.FilterQuery{
		FromBlock: new(big.Int).SetUint64(r.start), Addresses: []common.Address{r.home.Token},
		Topics: [][]common.Hash{{transfer, used}, {common.BytesToHash(r.home.Account[:])}},
	})
	check(t, err)

	landed := map[*simIntent]types.Log{}
	for i, log := range logs {
		if log.Topics[0] != transfer {
			continue
		}
		payee, minor := common.BytesToAddress(log.Topics[2][:]), new(big.Int).SetBytes(log.Data).Int64()
		byVoucher := i > 0 && logs[i-1].Topics[0] == used
		found := slices.IndexFunc(r.intents, func(in *simIntent) bool {
			return in.payee == payee && in.minor == minor && in.purchase == byVoucher &&
				(!byVoucher || in.voucher != nil && in.voucher.Nonce == logs[i-1].Topics[2])
		})
		if found < 0 {
			t.Fatalf("nobody asked for the %d that %s got", minor, payee)
		}
		if _, twice := landed[r.intents[found]]; twice {
			t.Fatalf("%s was paid twice", r.intents[found].key)
		}
		landed[r.intents[found]] = log
	}

	// A reorg beyond the confirmation depth can bring back a payment whose budget has gone to another.
	var total, limited int64
	byTask, limitedByTask := map[string]int64{}, map[string]int64{}
	for _, in := range r.intents {
		log, paid := landed[in]
		switch d := in.decision; {
		case paid && in.failedAt != 0:
			t.Fatalf("%s was reported failed, and landed", in.key)
		case paid && d.Status == engine.StatusPaid && *d.TxHash == log.TxHash.Hex() && in.minor <= simMaxPerTx:
			told, err := r.engine.Explain(r.ctx, d.ID)
			if check(t, err); told[0].Block != log.BlockNumber {
				t.Fatalf("%s is in block %d, and booked from block %d", in.key, log.BlockNumber, told[0].Block)
			}
			total, byTask[in.task] = total+in.minor, byTask[in.task]+in.minor
			if !r.revived[in] {
				limited, limitedByTask[in.task] = limited+in.minor, limitedByTask[in.task]+in.minor
			}
			if r.counts.paid++; in.purchase {
				r.counts.vouchersPaid++
			}
		case !paid && d.Status == engine.StatusFailed:
			r.counts.failed++
		case !paid && d.Status == engine.StatusDenied:
			r.counts.denied++
		default:
			t.Fatalf("%s landed: %t, in %s; the engine says %+v", in.key, paid, log.TxHash, d)
		}
	}
	if limited > simMaxPerDay {
		t.Fatalf("%d were spent in a day", limited)
	}
	if received := r.home.Balance(market).Int64() + r.home.Balance(search).Int64(); received != total || r.home.Balance(r.home.Account).Int64() != usdcFunding-total {
		t.Fatalf("the logs show %d, and the payees hold %d", total, received)
	}

	tasks, err := r.engine.Tasks(r.ctx, engine.TaskQuery{})
	check(t, err)
	for _, task := range tasks {
		spent := decimal.RequireFromString(task.Spent).Shift(6).IntPart()
		if spent != byTask[task.ID] || limitedByTask[task.ID] > simMaxPerTask || !decimal.RequireFromString(task.Reserved).IsZero() {
			t.Fatalf("the chain shows task %s spending %d, and the books %+v", task.ID, byTask[task.ID], task)
		}
	}
	got, err := r.engine.Reconcile(r.ctx, 0)
	check(t, err)
	if want := fmt.Sprint(total); got.BookedMinor != want || got.OnchainMinor != want || len(got.Discrepancies) > 0 {
		t.Fatalf("the logs show %s, and reconcile %+v", want, got)
	}
}
