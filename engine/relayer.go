package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/relay"
)

// pauseMargin allows for the clocks of other engines, which must not see a pause end while the handover goes on.
const pauseMargin = time.Minute

// RetireRelayer is for deploy.RotateRelayer, which most programs want. It keeps every engine on the database from new transactions,
// with drain waits until the relayer's others are mined, and calls handOver, all within timeout. If handOver succeeds, the relayer
// sends no more, and successor repeats what it left unmined once that has lapsed. Otherwise the relayer goes on. by is for the audit log.
func (e *Engine) RetireRelayer(ctx context.Context, successor common.Address, by string, timeout time.Duration, drain bool, handOver func(context.Context) error) error {
	relayer := e.config.Relayer
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := e.ledger.Update(limited, func(tx *ledger.Tx) error {
		if successor == relayer || relay.IsRetired(tx, successor) {
			return errorf(ErrConflict, "%s is or was this home's relayer: use a new key", successor)
		}
		relay.Pause(tx, relayer, e.clock.Now().Add(timeout+pauseMargin))
		return nil
	})
	if err == nil && drain {
		err = e.awaitMined(limited, timeout)
	}
	if err == nil {
		err = handOver(limited)
	}
	switched := err == nil
	return errors.Join(err, e.ledger.Update(context.WithoutCancel(ctx), func(tx *ledger.Tx) error {
		if !switched {
			relay.Pause(tx, relayer, time.Time{})
			return nil
		}
		relay.Retire(tx, relayer)
		record := ledger.Says(fmt.Sprintf("the relayer %s is replaced by %s", relayer, successor))
		record.By = by
		tx.Audit(ledger.EventRelayer, "", record)
		return nil
	}))
}

// awaitMined sends the relayer's recorded transactions again, with higher fees if need be, until every chain has mined them.
func (e *Engine) awaitMined(ctx context.Context, timeout time.Duration) error {
	var waiting error
	obstacle, err := e.lanes.Await(ctx, timeout, func() (bool, error) {
		for _, p := range e.core.Purses {
			n, err := p.Sender.CountUnmined(ctx)
			if n > 0 {
				waiting = fmt.Errorf("chain %d has yet to mine %d of the relayer's transactions", p.Setup.ChainID, n)
			} else if err != nil && (waiting == nil || ctx.Err() == nil) {
				waiting = fmt.Errorf("chain %d: %w", p.Setup.ChainID, err)
			}
			if n > 0 || err != nil {
				return false, nil
			}
		}
		waiting = nil
		return true, nil
	}, func(l core.Lane) bool { return l.Name == "rebroadcast" })
	if waiting != nil {
		return errorf(ErrUnavailable, "%w", errors.Join(waiting, obstacle))
	}
	return err
}
