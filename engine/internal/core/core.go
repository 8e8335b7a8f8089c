// Package core puts one engine together from a store, a clock, a policy, a price and a chain.
// Package engine gives it the real ones, and package sim models of them.
package core

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/grants"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
	"github.com/purserhq/purser/engine/internal/rail/operation"
	"github.com/purserhq/purser/engine/internal/rail/order"
	"github.com/purserhq/purser/engine/internal/rail/roll"
	"github.com/purserhq/purser/engine/internal/rail/voucher"
	"github.com/purserhq/purser/engine/internal/relay"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/internal/settle"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/clock"
)

// Options are the world that a Core works in.
type Options struct {
	Store store.Store
	Clock clock.Clock
	// Setup is the purse that the config names. Open finds its id.
	Setup money.Setup
	// Dial returns a purse's way to the chain, without using it: one for screening, and one for the lanes, which may share what they read.
	Dial func(*money.Setup) (screening, lanes chain.Chain, err error)
	// ChainCache is how long screening may reuse what it has read.
	ChainCache time.Duration

	// Policy is screen.Policies' Load, and the other three are the screen.Screener's.
	Policy func() (*policy.Policy, error)
	Quote  func(context.Context, *policy.Policy) (*price.Quote, error)
	Secret func(purpose string) ([32]byte, error)
	NewID  func(now time.Time) string
}

// Core is one engine. It is safe for concurrent use.
type Core struct {
	Ledger   *ledger.Ledger
	Screener *screen.Screener
	Tasks    *tasks.Tasks
	// Vouchers signs for the current purse, and Sender is what its rails share.
	Vouchers rail.Vouchers
	Sender   rail.Sender
	// Lanes is all the background work, in the order in which one pass of each gets furthest.
	Lanes []Lane
	// Serving is set while the process keeps watch even with nothing in flight.
	Serving atomic.Bool

	settlers []*settle.Settler
	monitor  monitor
}

// Lane is one kind of background work. Lanes share nothing but the ledger, so any may run beside any other.
type Lane struct {
	Name string
	// Run makes one pass. It asks nothing of the chain unless the ledger shows that there is work.
	// It fails with ledger.ErrRaced or a money.Wait if there is no trouble, but more to do later.
	Run func(context.Context) error
	// Moves are the states of the payments that it moves on. With Keys, it mints or revokes.
	Moves []money.State
	Keys  bool
	// Sends is set if a new reservation, or a change to a key, gives it work at once.
	Sends bool
	// Rails are the only ones that it serves, if there are any.
	Rails []money.Rail
	// WaitsOn names who is slow if a pass is.
	WaitsOn string
}

// Serves reports whether the lane could move p on.
func (l Lane) Serves(p *money.Payment) bool {
	return slices.Contains(l.Moves, p.State) && (l.Rails == nil || slices.Contains(l.Rails, p.Rail))
}

// Open makes the config's purse the current one, and begins the restore of a backup. It does not use the chain.
func Open(ctx context.Context, o Options) (*Core, error) {
	policies := &screen.Policies{Load: o.Policy}
	if _, err := policies.Current(); err != nil {
		return nil, err
	}
	c := &Core{Ledger: &ledger.Ledger{Store: o.Store, Clock: o.Clock, Policy: policies.Last}}
	policies.Ledger, c.monitor.core = c.Ledger, c

	current := &o.Setup
	screening, lanes, err := o.Dial(current)
	if err != nil {
		return nil, err
	}
	retired, err := c.choosePurse(ctx, current, lanes.Signer)
	if err != nil {
		return nil, err
	}
	quote := func(ctx context.Context) (decimal.Decimal, error) {
		q, err := o.Quote(ctx, policies.Last())
		if err != nil {
			return decimal.Zero, err
		}
		return q.Price, nil
	}
	c.Sender, c.Vouchers = c.addPurse(&chain.Observer{Chain: lanes, Setup: current, Clock: o.Clock, Seen: c.monitor.saw}, quote)
	for _, setup := range retired {
		if _, lanes, err = o.Dial(setup); err != nil {
			return nil, err
		}
		if setup.Token.Address == current.Token.Address {
			c.addPurse(&chain.Observer{Chain: lanes, Setup: setup, Clock: o.Clock}, quote)
		} else {
			c.addPurse(&chain.Observer{Chain: lanes, Setup: setup, Clock: o.Clock}, noPrice)
		}
	}
	c.Lanes = append(c.Lanes, Lane{Name: "upkeep", Run: c.monitor.run, WaitsOn: "the database"})

	readings := &screen.Readings{
		Observer: &chain.Observer{Chain: screening, Setup: current, Clock: o.Clock, Seen: c.monitor.saw}, Ledger: c.Ledger, Life: o.ChainCache,
	}
	c.Tasks = &tasks.Tasks{Observer: readings.Observer, Ledger: c.Ledger, View: readings.Recent, Quote: o.Quote, Policy: func(ctx context.Context) (*policy.Policy, error) {
		version, err := policies.InForce(ctx)
		return version.Policy, err
	}}
	c.Screener = &screen.Screener{Readings: readings, Policies: policies, Tasks: c.Tasks, Vouchers: c.Vouchers, Quote: o.Quote, Secret: o.Secret, NewID: o.NewID}
	return c, c.beginRestore(ctx)
}

func noPrice(context.Context) (decimal.Decimal, error) {
	return decimal.Zero, settle.ErrNoPriceSource
}

// addPurse adds the lanes of one purse.
func (c *Core) addPurse(o *chain.Observer, price func(context.Context) (decimal.Decimal, error)) (rail.Sender, rail.Vouchers) {
	r := relay.New(o, c.Ledger)
	sender, keys := rail.Sender{Relay: r}, grants.Lanes{Relay: r}
	orders, operations := order.Rail{Sender: sender}, operation.Rail{Sender: sender}
	s := &settle.Settler{
		Relay: r, Price: price, Serving: &c.Serving,
		Judges:  map[money.Rail]rail.Judge{money.ByOrder: orders, money.ByOperation: operations},
		OnEnd:   map[money.Purpose]func(*ledger.Tx, money.Purpose, money.Subject, bool){money.ForMint: grants.Ended, money.ForRevocation: grants.Ended},
		OnMined: map[money.Purpose]func(*ledger.Tx, money.Subject) func(){money.ForOpenBook: voucher.Mined, money.ForStock: roll.Mined},
	}
	var vouchers rail.Vouchers
	bySeller, slotsLane := money.ByVoucher, "books"
	if o.Rolls == nil {
		vouchers, s.OnEnd[money.ForOpenBook], s.OnEnd[money.ForCloseBook] = &voucher.Rail{Sender: sender}, voucher.Ended, voucher.Ended
	} else {
		rolls := &roll.Rail{Sender: sender}
		vouchers, s.OnEnd[money.ForStock], bySeller, slotsLane = rolls, rolls.Ended, money.ByRoll, "rolls"
	}
	s.Judges[bySeller] = vouchers
	pay := orders.Send
	if o.Setup.Direct == money.ByOperation {
		pay = operations.Send
	}
	const theChain, theIssuer = "the chain", "the chain or the issuer"
	queued, signed := []money.State{money.Queued}, []money.State{money.Signed}
	direct, byOthers := []money.Rail{money.ByOrder, money.ByOperation}, []money.Rail{money.ByOperation, bySeller}
	c.settlers, c.Lanes = append(c.settlers, s), append(c.Lanes,
		// Nothing is signed unless the books match the chain, which Confirm sees to.
		Lane{Name: "confirm", Run: s.Confirm, Moves: slices.Concat(queued, signed), Keys: true, WaitsOn: theChain},
		Lane{Name: "watch", Run: s.Watch, Moves: signed, Rails: byOthers, WaitsOn: theChain},
		Lane{Name: "scan", Run: s.Scan, Moves: signed, WaitsOn: theChain},
		Lane{Name: "revoke", Run: keys.Revoke, Sends: true, Keys: true, WaitsOn: theIssuer},
		Lane{Name: "grant", Run: keys.Grant, Sends: true, Moves: queued, Keys: true, WaitsOn: theIssuer},
		Lane{Name: "mint", Run: keys.Mint, Sends: true, Keys: true, WaitsOn: theChain},
		Lane{Name: slotsLane, Run: vouchers.Tend, Sends: true, Moves: queued, Rails: []money.Rail{bySeller}, WaitsOn: theChain},
		Lane{Name: "pay", Run: pay, Sends: true, Moves: queued, Rails: direct, WaitsOn: theChain},
		Lane{Name: "rebroadcast", Run: r.Rebroadcast, Moves: signed, Keys: true, WaitsOn: theChain},
	)
	return sender, vouchers
}

// beginRestore acts on a database that is a backup.
func (c *Core) beginRestore(ctx context.Context) error {
	if due, err := ledger.Read(ctx, c.Ledger, tasks.RestoreDue); err != nil || !due {
		return err
	}
	return c.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if tasks.RestoreDue(tx) {
			tasks.BeginRestore(tx)
		}
		return nil
	})
}

// StartQuarantine starts the wait after a restore now. Otherwise the first pass that reaches the chain does.
func (c *Core) StartQuarantine(ctx context.Context) error {
	for _, s := range c.settlers {
		purse, err := ledger.Read(ctx, c.Ledger, func(tx *ledger.Tx) *money.Purse { return tx.Purses.Get(s.Setup.Purse) })
		if err != nil {
			return err
		} else if !purse.Recovering || !purse.QuarantineUntil.IsZero() {
			continue
		}
		m, err := s.Moment(ctx)
		if err == nil {
			err = s.StartQuarantine(ctx, m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Reconcile books all that each purse's logs show up to the confirmed block. It sends nothing.
func (c *Core) Reconcile(ctx context.Context) error {
	// The database may have been marked as restored since it was opened.
	errs := []error{c.beginRestore(ctx), c.Screener.SweepHolds(ctx)}
	for _, s := range c.settlers {
		errs = append(errs, s.Reconcile(ctx))
	}
	return errors.Join(errs...)
}
