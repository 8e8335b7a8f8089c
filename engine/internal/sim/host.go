package sim

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
)

// maxFeeWei is the config's cap on the fee for a gas.
const maxFeeWei = 50 * gwei

// host is a machine that runs a server. Its weather and its clock outlast a restart.
type host struct {
	*world
	name    string
	weather weather
	// skew is how far its clock is ahead, and nextSkew how far it will be from one of the next writes on.
	skew, nextSkew time.Duration

	process *process
	// engine is nil until it has opened the database, with this module in its config.
	engine *core.Core
	module common.Address
}

func (w *world) startHosts() {
	for i := range pick(w.dice, 1, 2, 2, 3) {
		h := &host{world: w, name: fmt.Sprint("engine", i), process: &process{}}
		w.hosts = append(w.hosts, h)
		h.restart()
	}
	if len(w.hosts) > 1 {
		w.tally[severalEngines]++
	}
}

func (w *world) setup(module, relayer common.Address, purse money.PurseID) *money.Setup {
	return &money.Setup{
		Purse: purse, Name: w.purseOf(module), Sender: money.Sender{ChainID: chainID, Relayer: relayer}, Account: w.cast.account,
		Module: module, ModuleVersion: w.cast.version(module), Issuer: w.cast.issuer,
		Token: config.Token{Symbol: "USDC", Address: w.cast.token, Decimals: 6}, Direct: w.direct,
		Confirmations: config.Confirmations{Depth: w.confirmations}, MaxFeePerGasWei: big.NewInt(maxFeeWei), StartBlock: firstBlock,
	}
}

// restart kills the server if it runs, and starts it on the newest config.
func (h *host) restart() {
	h.kill(h.process)
	h.process, h.engine, h.module = &process{name: h.name}, nil, h.world.module
	h.spawn(h.process, "start", h.serve)
}

// serve opens the production core, and runs each of its lanes in a thread.
func (h *host) serve() {
	setups := []money.Setup{*h.setup(h.module, h.cast.relayer, 0)}
	if h.twoPurses {
		setups = []money.Setup{*h.setup(h.cast.modules[0], h.cast.relayer, 0), *h.setup(h.cast.modules[1], h.cast.relayer, 0)}
	}
	options := core.Options{
		Store: storeWire{h}, Clock: hostClock{h}, Setups: setups, InTurn: true,
		Quote: func(ctx context.Context, _ string, p *policy.Policy) (*price.Quote, error) { return h.quote(ctx, p) },
		Dial: func(setup *money.Setup) (screening, lanes chain.Chain, _ error) {
			c := h.connect(setup)
			return c, c, nil
		},
		Policy: func() (*policy.Policy, error) { return h.policyFile, nil },
		Secret: func(string) ([32]byte, error) { return [32]byte{1}, nil },
		NewID: func(time.Time) string {
			h.idsMade++
			return fmt.Sprintf("%032x", h.idsMade)
		},
	}
	h.tracef("starts on module %.6s, by %s", h.module.Hex(), h.direct)
	engine, err := core.Open(context.Background(), options)
	for err != nil {
		h.tracef("cannot open: %v", err)
		h.sleep(h.pace)
		engine, err = core.Open(context.Background(), options)
	}
	engine.Serving.Store(true)
	h.engine = engine
	for _, lane := range engine.Lanes {
		h.spawn(h.process, lane.Name, func() { h.runLane(lane) })
	}
}

func (h *host) runLane(lane core.Lane) {
	said := fmt.Sprint(nil)
	for {
		if err := lane.Run(context.Background()); h.trace != nil && fmt.Sprint(err) != said {
			said = fmt.Sprint(err)
			h.tracef("says %s", said)
		}
		// Only the watch for thieves goes on asking when all is done.
		if t := h.current; t.asked && lane.Name != "watch" {
			t.busyPasses, t.asked = t.busyPasses+1, false
		} else {
			t.busyPasses = 0
		}
		// Together, the servers make a pass about once a block.
		every := h.pace * time.Duration(len(h.hosts))
		h.sleep(h.between(every/4, 7*every/4))
	}
}

func (h *host) jump() {
	h.skew, h.nextSkew = h.nextSkew, 0
	h.tracef("the clock of %s is off by %s", h.name, h.skew)
}

// travel is the time that a call takes, in which other threads run.
func (h *host) travel(call string) {
	if h.outsideStore(call); h.inStore {
		return
	}
	took := h.between(time.Millisecond, 100*time.Millisecond)
	switch {
	case h.oneIn(200):
		took = h.between(0, 2*h.blockTime)
	case h.strikes(h.weather.stallRate, stall):
		took = h.between(h.blockTime, 7*time.Minute)
	}
	if h.sleep(took); h.verbose {
		h.tracef("%s", call)
	}
}

func (h *host) outsideStore(call string) {
	if h.inStore {
		h.violate("no call inside a transaction of the store", "%s", call)
	}
}

func (h *host) quote(context.Context, *policy.Policy) (*price.Quote, error) {
	if h.travel("Quote"); h.strikes(h.weather.noPriceRate, priceOutage) {
		return nil, errors.New("no source of prices answers")
	}
	value := decimal.New(h.priceCents, -2)
	return &price.Quote{Price: value, Market: value, Currency: "USD", Source: "fixed"}, nil
}

// hostClock implements clock.Clock.
type hostClock struct{ *host }

func (c hostClock) Now() time.Time { return c.now.Add(c.skew) }

func (c hostClock) Sleep(_ context.Context, d time.Duration) error {
	c.sleep(d)
	return nil
}
