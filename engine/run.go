package engine

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
)

const (
	// runPoll is how soon Run notices work that another engine left, and reconcileEvery how soon a spend that no engine made.
	runPoll        = 500 * time.Millisecond
	reconcileEvery = 10 * time.Second
	longestBackoff = 8 * time.Second
)

// Run settles payments, reconciles and ends holds that run out, until ctx ends. A server
// needs it; a program that waits for each of its payments does not. Trouble goes to the Logger.
func (e *Engine) Run(ctx context.Context) {
	var reconciledAt time.Time
	var reconcileErr error
	var lastTrouble string
	backoff := runPoll
	for ctx.Err() == nil {
		progress, err := e.settler.Step(ctx)
		if e.clock.Now().Sub(reconciledAt).Abs() >= reconcileEvery {
			reconcileErr = cmp.Or(e.catchUp(ctx), e.monitor(ctx))
			reconciledAt = e.clock.Now()
		}
		if trouble := cmp.Or(err, reconcileErr); trouble == nil {
			lastTrouble = ""
		} else if ctx.Err() == nil && trouble.Error() != lastTrouble {
			lastTrouble = trouble.Error()
			e.options.Logger.Warn("settling is held up", "error", lastTrouble)
		}
		if err != nil {
			_ = e.clock.Sleep(ctx, backoff) // The loop's condition sees a cancellation.
			backoff = min(2*backoff, longestBackoff)
			continue
		}
		if backoff = runPoll; !progress {
			e.rest(ctx)
		}
	}
}

// rest waits for the next poll, or for new work.
func (e *Engine) rest(ctx context.Context) {
	resting, stop := context.WithCancel(ctx)
	defer stop()
	polled := make(chan error, 1)
	go func() { polled <- e.clock.Sleep(resting, runPoll) }()
	select {
	case <-polled:
	case <-e.wake:
	}
}

func (e *Engine) wakeRun() {
	select {
	case e.wake <- struct{}{}:
	default:
	}
}

// monitor audits changes that nobody told the engine of: the policy file, the mandate and the relayer's gas.
func (e *Engine) monitor(ctx context.Context) error {
	if _, err := e.policyInForce(ctx); err != nil {
		return err
	}
	var broken string
	if _, err := e.policy.current(); err != nil {
		broken = "policy.yaml is broken, and the last good policy stays in force: " + ledger.Storable(err.Error())
	}
	chain, err := e.readChain(ctx).state()
	if err != nil {
		return err
	}
	mandateEvent, mandate := e.mandateNews(chain.View)

	return e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		note := func(mark string, event ledger.Event, message string) {
			if tx.SetMark(mark, message) && message != "" {
				tx.Audit(e.clock.Now(), event, "", ledger.Record{Outcome: ledger.Outcome{Message: message}})
			}
		}
		// A replica whose node is behind must not take a change back, only to have it announced again.
		changedAt, _ := strconv.ParseUint(tx.Mark("mandateBlock"), 10, 64) // No mark means none.
		if chain.Head.Number >= changedAt && tx.Mark("mandate") != mandate {
			tx.SetMark("mandateBlock", strconv.FormatUint(chain.Head.Number, 10))
			note("mandate", mandateEvent, mandate)
		}
		note("gas", ledger.EventLowGas, e.lowGasWarning(chain))
		if broken != "" {
			note("brokenPolicy", ledger.EventPolicy, broken)
		}
		return nil
	})
}

func (e *Engine) lowGasWarning(chain *chainState) string {
	if !chain.gas.Low {
		return ""
	}
	return fmt.Sprintf("the relayer is low on gas: send ETH to %s", e.config.Relayer)
}
