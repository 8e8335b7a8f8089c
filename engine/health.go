package engine

import (
	"context"
	"errors"
	"time"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store/sql"
)

// Ready returns ErrStorage if the database does not answer or has no room to write, ErrUnavailable if the chain does
// not answer, and ErrConflict if the account has no mandate, or another home's. A frozen or expired one is no error.
// With several purses, one that is ready is enough.
func (e *Engine) Ready(ctx context.Context) error {
	if err := e.store.Probe(ctx); err != nil {
		return err
	}
	_, err := chain.First(chain.Ask(ctx, e.core.Purses, func(ctx context.Context, p *core.Purse) (*money.View, error) {
		v, err := p.Recent(ctx)
		if err != nil {
			return nil, errorf(ErrUnavailable, "%w", e.core.Blame(p.Setup, err))
		}
		if v.Mandate.Status == money.MandateNone || core.ForeignMandate(v) != "" {
			_, message := core.MandateNews(v)
			return nil, errorf(ErrConflict, "%w", e.core.Blame(p.Setup, errors.New(message)))
		}
		return v, nil
	}))
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return errorf(ErrUnavailable, "%w", err)
	}
	return err
}

// CheckDatabase returns an error if home's database does not answer, has no room to write, or holds times
// that are still far off, which is ErrConflict. It creates and changes nothing, and a database that no engine has used yet passes.
func CheckDatabase(ctx context.Context, home string) error {
	cfg, err := config.Load(home)
	if err != nil {
		return err
	}
	latest, err := sql.ProbeAt(ctx, databaseIn(home, cfg))
	if warning := ledger.ClockWarning(latest, time.Now()); err == nil && warning != "" {
		return errorf(ErrConflict, "%s", warning)
	}
	return err
}

// RepairClock moves the times in the books that are still to come back to the present, and returns how many payments that moved.
// A clock that was set far ahead leaves such times. The chain must bear out this machine's clock, unless it is a dev chain.
func (e *Engine) RepairClock(ctx context.Context, by string) (moved int, err error) {
	now, err := chain.First(chain.Ask(ctx, e.core.Purses, func(ctx context.Context, p *core.Purse) (money.Moment, error) { return p.Moment(ctx) }))
	if err != nil {
		return 0, errorf(ErrUnavailable, "this machine's clock could not be confirmed by the chain: %w", err)
	}
	err = e.ledger.UpdateAt(ctx, now, func(tx *ledger.Tx) error {
		moved = tx.RepairClock(by)
		return nil
	})
	return moved, err
}
