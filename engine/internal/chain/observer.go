package chain

import (
	"context"
	"fmt"
	"math/big"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/clock"
)

// Observer reads a purse's newest state, and checks it against the config and the clock.
type Observer struct {
	Chain
	Setup *money.Setup
	Clock clock.Clock
	// Seen, if set, is shown every view that is read.
	Seen func(*money.View)
	// InTurn has no question asked beside another, for a caller that schedules all threads itself.
	InTurn bool

	// lagging is set from when Ask gives up on the purse until it answers in time.
	lagging atomic.Bool
}

// Moment reads the newest block. If the clock contradicts it, the error is a Refusal.
func (o *Observer) Moment(ctx context.Context) (money.Moment, error) {
	head, err := o.Node.Head(ctx)
	if err != nil {
		return money.Moment{}, fmt.Errorf("read the newest block: %w", err)
	}
	m := money.Moment{Head: head, Host: o.Clock.Now().UTC(), Dev: o.Setup.Dev}
	if refusal := m.Contradicts(m.Host); refusal != nil {
		return m, *refusal
	}
	return m, nil
}

// View reads the newest state. If it is not of the chain, the token and the time that the config means, the error is a Refusal.
func (o *Observer) View(ctx context.Context, q Query) (*money.View, error) {
	m, err := o.Moment(ctx)
	if err != nil {
		return nil, err
	}
	return o.ViewAt(ctx, m, q)
}

// ViewAt is View for a block that is known already.
func (o *Observer) ViewAt(ctx context.Context, m money.Moment, q Query) (*money.View, error) {
	reading, err := o.Module.Read(ctx, m.Head.Number, q)
	if err != nil {
		return nil, fmt.Errorf("read the mandate: %w", err)
	}
	v := &money.View{Setup: o.Setup, Moment: m, Reading: reading}
	if refusal := v.SetupRefusal(); refusal != nil {
		return nil, *refusal
	}
	if o.Seen != nil {
		o.Seen(v)
	}
	return v, nil
}

// ConfirmedNumber returns the number of the newest block that is final enough to conclude from, given the newest of all.
func (o *Observer) ConfirmedNumber(ctx context.Context, head money.Block) (uint64, error) {
	wanted := o.Setup.Confirmations
	if wanted.Tag == "" {
		return head.Number - min(max(wanted.Depth, 1)-1, head.Number), nil
	}
	tagged, err := o.Node.Tagged(ctx, wanted.Tag)
	if err != nil {
		return 0, fmt.Errorf("read the %s block: %w", wanted.Tag, err)
	}
	return min(tagged.Number, head.Number), nil
}

// Diagnose looks for the cause behind a refusal that names none, since accounts and bundlers swallow the token's.
func (o *Observer) Diagnose(ctx context.Context, m *money.Mandate, refusal money.Refusal, payee common.Address, amountMinor *big.Int) money.Refusal {
	if refusal.Rule != money.RuleReverted && refusal.Rule != money.RuleBundler {
		return refusal
	}
	if sim, err := o.Module.Simulate(ctx, m, payee, amountMinor); err == nil && sim.Refusal != nil && sim.Refusal.Rule != money.RuleReverted {
		return *sim.Refusal
	}
	return refusal
}
