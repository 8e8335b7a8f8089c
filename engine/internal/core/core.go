// Package core puts one engine together from a store, a clock, a policy, a price and a chain.
// Package engine gives it the real ones, and package sim models of them.
package core

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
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
	// Setups are the purses that the config names, the main one first. Open finds their ids.
	Setups []money.Setup
	// PurseNames are the screen.Screener's.
	PurseNames []string
	// Dial returns a purse's way to the chain, without using it: one for screening, and one for the lanes, which may share what they read.
	Dial func(*money.Setup) (screening, lanes chain.Chain, err error)
	// ChainCache is how long screening may reuse what it has read.
	ChainCache time.Duration
	// InTurn is the chain.Observer's.
	InTurn bool

	// Quote returns a fresh price of a purse's token, in the policy's currency.
	Quote func(ctx context.Context, purse string, p *policy.Policy) (*price.Quote, error)
	// Policy is screen.Policies' Load, and the others are the screen.Screener's.
	Policy     func() (*policy.Policy, error)
	AskService func(context.Context, screen.Inquiry) (screen.Clearance, error)
	Secret     func(purpose string) ([32]byte, error)
	NewID      func(now time.Time) string
}

// Core is one engine. It is safe for concurrent use.
type Core struct {
	Ledger   *ledger.Ledger
	Screener *screen.Screener
	Tasks    *tasks.Tasks
	// Purses are those that the config names, in its order.
	Purses []*Purse
	// Rows has every purse that the database knew at opening, retired ones too. Their names and tokens never change.
	Rows []*money.Purse
	// Lanes is all the background work, in the order in which one pass of each gets furthest.
	Lanes []Lane
	// Serving is set while the process keeps watch even with nothing in flight.
	Serving atomic.Bool

	settlers []*settle.Settler
}

// Purse is one that pays.
type Purse struct {
	*screen.Purse
	// Vouchers signs its purchases, and Sender is what its rails share.
	Vouchers rail.Vouchers
	Sender   rail.Sender

	// background is how its lanes see the chain.
	background *chain.Observer
}

// Purse returns the purse of a name, or nil.
func (c *Core) Purse(name string) *Purse {
	if i := slices.IndexFunc(c.Purses, func(p *Purse) bool { return p.Setup.Name == name }); i >= 0 {
		return c.Purses[i]
	}
	return nil
}

// Row returns a purse as the database had it at opening, or nil.
func (c *Core) Row(id money.PurseID) *money.Purse {
	if i := slices.IndexFunc(c.Rows, func(p *money.Purse) bool { return p.ID == id }); i >= 0 {
		return c.Rows[i]
	}
	return nil
}

// Open makes the config's purses the current ones, and begins the restore of a backup. It does not use the chain.
func Open(ctx context.Context, o Options) (*Core, error) {
	policies := &screen.Policies{Load: o.Policy}
	if _, err := policies.Current(); err != nil {
		return nil, err
	}
	c := &Core{Ledger: &ledger.Ledger{Store: o.Store, Clock: o.Clock, Policy: policies.Last}}
	policies.Ledger = c.Ledger
	c.Tasks = &tasks.Tasks{Ledger: c.Ledger, Policy: func(ctx context.Context) (*policy.Policy, error) {
		version, err := policies.InForce(ctx)
		return version.Policy, err
	}}
	c.Screener = &screen.Screener{Ledger: c.Ledger, PurseNames: o.PurseNames, Policies: policies, Tasks: c.Tasks, AskService: o.AskService, Secret: o.Secret, NewID: o.NewID}

	upkeep := &monitor{core: c}
	for i := range o.Setups {
		if err := c.addCurrent(&o.Setups[i], o, upkeep); err != nil {
			return nil, err
		}
	}
	if err := c.choosePurses(ctx); err != nil {
		return nil, err
	}
	for _, p := range c.Purses {
		p.Sender, p.Vouchers = c.addLanes(p.background, c.priceOf(p.Setup))
		p.Purse.Vouchers = p.Vouchers
	}
	for _, setup := range c.retired() {
		_, lanes, err := o.Dial(setup)
		if err != nil {
			return nil, err
		}
		c.addLanes(&chain.Observer{Chain: lanes, Setup: setup, Clock: o.Clock, InTurn: o.InTurn}, c.priceOf(setup))
	}
	c.Lanes = append(c.Lanes, Lane{Name: "upkeep", Run: upkeep.run, WaitsOn: "the database"})
	return c, c.beginRestore(ctx)
}

func (c *Core) addCurrent(setup *money.Setup, o Options, upkeep *monitor) error {
	screening, lanes, err := o.Dial(setup)
	if err != nil {
		return err
	}
	seen := upkeep.watch()
	p := &Purse{background: &chain.Observer{Chain: lanes, Setup: setup, Clock: o.Clock, Seen: seen, InTurn: o.InTurn}, Purse: &screen.Purse{
		Readings: &screen.Readings{Observer: &chain.Observer{Chain: screening, Setup: setup, Clock: o.Clock, Seen: seen, InTurn: o.InTurn}, Ledger: c.Ledger, Life: o.ChainCache},
		Quote:    func(ctx context.Context, p *policy.Policy) (*price.Quote, error) { return o.Quote(ctx, setup.Name, p) },
	}}
	c.Purses, c.Screener.Purses = append(c.Purses, p), append(c.Screener.Purses, p.Purse)
	c.Tasks.Purses = append(c.Tasks.Purses, &tasks.Purse{Observer: p.Observer, Recent: p.Recent, Quote: p.Quote})
	return nil
}

// priceOf gives a purse the price of its token, from any current purse that has that token.
func (c *Core) priceOf(setup *money.Setup) func(context.Context) (decimal.Decimal, error) {
	priced := c.Purse(setup.Name)
	if setup.Retired {
		priced = nil
		for _, p := range slices.Backward(c.Purses) {
			if p.Setup.ChainID == setup.ChainID && p.Setup.Token.Address == setup.Token.Address {
				priced = p
			}
		}
	}
	return func(ctx context.Context) (decimal.Decimal, error) {
		if priced == nil {
			return decimal.Zero, settle.ErrNoPriceSource
		}
		q, err := priced.Quote(ctx, c.Ledger.Policy())
		if err != nil {
			return decimal.Zero, err
		}
		return q.Price, nil
	}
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

// StartQuarantine starts the wait after a restore now. Otherwise the first pass that reaches each chain does.
func (c *Core) StartQuarantine(ctx context.Context) error {
	return errors.Join(c.onEachChain(func(s *settle.Settler) error {
		purse, err := ledger.Read(ctx, c.Ledger, func(tx *ledger.Tx) *money.Purse { return tx.Purses.Get(s.Setup.Purse) })
		if err != nil || !purse.Recovering || !purse.QuarantineUntil.IsZero() {
			return err
		}
		m, err := s.Moment(ctx)
		if err != nil {
			return err
		}
		return s.StartQuarantine(ctx, m)
	})...)
}

// Reconcile books all that each purse's logs show up to the confirmed block. It sends nothing.
// troubles has, by name, what kept a purse from that, and err what kept them all.
func (c *Core) Reconcile(ctx context.Context) (troubles map[string]error, err error) {
	// The database may have been marked as restored since it was opened.
	err = errors.Join(c.beginRestore(ctx), c.Screener.SweepHolds(ctx))
	troubles = map[string]error{}
	for i, trouble := range c.onEachChain(func(s *settle.Settler) error { return c.Blame(s.Setup, s.Reconcile(ctx)) }) {
		if name := c.settlers[i].Setup.Name; trouble != nil {
			troubles[name] = errors.Join(troubles[name], trouble)
		}
	}
	return troubles, err
}

// onEachChain runs do for every settler, those of one chain in turn and the chains side by side, and returns each one's error.
func (c *Core) onEachChain(do func(*settle.Settler) error) []error {
	errs, byChain := make([]error, len(c.settlers)), map[uint64][]int{}
	for i, s := range c.settlers {
		byChain[s.Setup.ChainID] = append(byChain[s.Setup.ChainID], i)
	}
	var chains sync.WaitGroup
	for _, settlers := range byChain {
		chains.Go(func() {
			for _, i := range settlers {
				errs[i] = do(c.settlers[i])
			}
		})
	}
	chains.Wait()
	return errs
}
