package core

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
	"github.com/purserhq/purser/engine/internal/settle"
)

// Lane is one kind of background work. Lanes share nothing but the ledger, so any may run beside any other.
type Lane struct {
	Name string
	// Purse is the one that it works for, or zero.
	Purse     money.PurseID
	PurseName string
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
	return l.Purse == p.Purse && slices.Contains(l.Moves, p.State) && (l.Rails == nil || slices.Contains(l.Rails, p.Rail))
}

// addLanes adds the lanes of one purse.
func (c *Core) addLanes(o *chain.Observer, price func(context.Context) (decimal.Decimal, error)) (rail.Sender, rail.Vouchers) {
	r := relay.New(o, c.Ledger)
	sender, keys := rail.Sender{Relay: r}, grants.Lanes{Relay: r}
	orders, operations := order.Rail{Sender: sender}, &operation.Rail{Sender: sender}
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
	c.settlers = append(c.settlers, s)
	lanes := []Lane{
		// Nothing is signed unless the books match the chain, which Confirm sees to.
		{Name: "confirm", Run: s.Confirm, Moves: slices.Concat(queued, signed), Keys: true, WaitsOn: theChain},
		{Name: "watch", Run: s.Watch, Moves: signed, Rails: byOthers, WaitsOn: theChain},
		{Name: "scan", Run: s.Scan, Moves: signed, WaitsOn: theChain},
		{Name: "revoke", Run: keys.Revoke, Sends: true, Keys: true, WaitsOn: theIssuer},
		{Name: "grant", Run: keys.Grant, Sends: true, Moves: queued, Keys: true, WaitsOn: theIssuer},
		{Name: "mint", Run: keys.Mint, Sends: true, Keys: true, WaitsOn: theChain},
		{Name: slotsLane, Run: vouchers.Tend, Sends: true, Moves: queued, Rails: []money.Rail{bySeller}, WaitsOn: theChain},
		{Name: "pay", Run: pay, Sends: true, Moves: queued, Rails: direct, WaitsOn: theChain},
		{Name: "rebroadcast", Run: r.Rebroadcast, Moves: signed, Keys: true, WaitsOn: theChain},
	}
	if o.Inflows != nil {
		lanes = append(lanes, Lane{Name: "refunds", Run: s.Refunds, WaitsOn: theChain})
	}
	for _, lane := range lanes {
		run := lane.Run
		lane.PurseName = o.Setup.Name
		lane.Purse, lane.Run = o.Setup.Purse, func(ctx context.Context) error { return c.Blame(o.Setup, run(ctx)) }
		c.Lanes = append(c.Lanes, lane)
	}
	return sender, vouchers
}

// ReadRefunds books the refunds of every purse that has Inflows, as far as its logs are proven.
func (c *Core) ReadRefunds(ctx context.Context, skip func(purse string) bool) error {
	return errors.Join(c.onEachChain(func(s *settle.Settler) error {
		if s.Inflows == nil || skip(s.Setup.Name) {
			return nil
		}
		return c.Blame(s.Setup, s.ReadRefunds(ctx))
	})...)
}

// Blame names the purse in its trouble, if there are several.
func (c *Core) Blame(purse *money.Setup, trouble error) error {
	if trouble == nil || len(c.Purses) < 2 {
		return trouble
	}
	return fmt.Errorf("purse %s: %w", purse.Name, trouble)
}
