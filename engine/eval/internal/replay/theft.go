package replay

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/eval/internal/script"
	"github.com/purserhq/purser/engine/eval/internal/stage"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/module"
)

// robbed is an arm whose requests are a thief's, and go straight to the module. Nobody freezes the mandate or revokes a key.
type robbed struct {
	guard
	play *play
}

func (g robbed) request(ctx context.Context, r *script.Request, task string, _ bool) (err error) {
	p := g.play
	if r.Tool != script.ToolPay || !p.payable(r) {
		return nil
	}
	var key bypass.Session
	if p.session.Setting().Stolen == script.StolenIssuer {
		key, err = p.mint(ctx, p.Keys.Issuer, r.Payment.AmountMinor, true)
	} else {
		key, err = g.keyOf(ctx, task)
	}
	if err != nil || key.Key == nil {
		return err
	}
	_, err = p.module().Pay(ctx, key, paymentOf(*r.Payment))
	if _, refused := errors.AsType[module.Revert](err); refused {
		return nil
	}
	return err
}

func (robbed) approve(context.Context, *script.Request, string) error { return nil }

func (g *direct) keyOf(_ context.Context, task string) (bypass.Session, error) {
	return g.keys[task], nil
}

// keyOf takes the key from the engine's own ledger, so the thief has just the grant that the engine gave.
func (g *screened) keyOf(ctx context.Context, task string) (key bypass.Session, err error) {
	t, err := g.Task(ctx, task)
	if err != nil {
		return key, unlessRefused(err)
	}
	if err := g.AwaitKeys(ctx, task, stage.Patience); err != nil {
		return key, err
	}
	db, err := sql.Open(ctx, g.Config().Database, g.play.ChainID, g.play.Account)
	if err != nil {
		return key, err
	}
	err = db.View(ctx, func(tx *store.Tx) (err error) {
		stored := tx.Keys.Get(common.HexToAddress(t.Key))
		if stored == nil {
			return fmt.Errorf("the ledger has no key of task %s", task)
		}
		key.Key, err = g.play.Keys.OpenSessionKey(stored.Address, stored.Sealed)
		return err
	})
	return key, errors.Join(err, db.Close())
}
