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

// pauseMargin allows for other engines' clocks, and for a transfer that a failed handover has left on its way.
const pauseMargin = time.Minute

// RetireRelayer is the engine's part of deploy.RotateRelayer. Within timeout, it stops every engine on the database from
// recording new transactions, waits until those already recorded are mined if drain is set, and then calls handOver.
//
// If handOver succeeds, no engine uses the relayer again, and the audit log names by as the one who asked. Otherwise
// the engines carry on with it: at once, or after a minute if handOver reports that it used one of its nonces.
func (e insider) RetireRelayer(ctx context.Context, successor common.Address, by string, timeout time.Duration, drain bool,
	handOver func(context.Context) (usedNonce bool, err error),
) error {
	relayer := e.config.Relayer
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err := e.ledger.Update(limited, func(tx *ledger.Tx) error {
		switch {
		case relay.IsRetired(tx, relayer):
			return errorf(ErrConflict, "the relayer %s was replaced already, so this copy of the home is out of date. "+
				"If the newer one is lost, set `relayer` in config.yaml to the successor that the audit log names, and replace that with --abandon", relayer)
		case successor == relayer || relay.IsRetired(tx, successor):
			return errorf(ErrConflict, "%s is or was this home's relayer: use a new key", successor)
		case drain && relay.IsPaused(tx, relayer, e.clock.Now()):
			return errorf(ErrConflict, "another command is replacing the relayer, or was cut short a few minutes ago: wait, and try again")
		}
		relay.Pause(tx, relayer, e.clock.Now().Add(timeout+pauseMargin))
		return nil
	})
	if err != nil {
		return err
	}
	var usedNonce bool
	if drain {
		err = e.awaitMined(limited, timeout)
	}
	if err == nil {
		usedNonce, err = handOver(limited)
	}
	switched := err == nil
	return errors.Join(err, e.ledger.Update(context.WithoutCancel(ctx), func(tx *ledger.Tx) error {
		switch {
		case switched:
			relay.Retire(tx, relayer)
			record := ledger.Says(fmt.Sprintf("the relayer %s is replaced by %s", relayer, successor))
			record.By = by
			tx.Audit(ledger.EventRelayer, "", record)
		case usedNonce:
			relay.Pause(tx, relayer, e.clock.Now().Add(pauseMargin))
		default:
			relay.Pause(tx, relayer, time.Time{})
		}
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
				return false, nil //nolint:nilerr // The node may come back, and waiting keeps its error.
			}
		}
		waiting = nil
		return true, nil
	}, func(l core.Lane) bool { return l.Name == "rebroadcast" })
	if waiting != nil {
		return errorf(ErrUnavailable, "%w\n--abandon replaces the relayer without waiting", errors.Join(waiting, obstacle))
	}
	return err
}
