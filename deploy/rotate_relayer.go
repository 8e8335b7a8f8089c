package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/inside"
	"github.com/purserhq/purser/internal/keyring"
)

const (
	defaultHandoverTime = 5 * time.Minute
	// followTime is how long a running server may take to notice that config.yaml names a new relayer.
	followTime = 2 * time.Second
)

// RelayerOptions says what replaces the relayer, and how.
type RelayerOptions struct {
	NewKey
	// Abandon is for an old key that is lost or stolen, or a chain that is down. It neither waits for the old relayer's transactions nor moves its ETH.
	Abandon bool
	// Timeout bounds how long payments wait for the handover. The default is five minutes.
	Timeout time.Duration
	// By is who asked, for the audit log.
	By string
}

// RotateRelayer replaces the relayer while engines run. Payments wait until the old one's transactions are mined and
// the new one has half of its ETH, on every chain. Then the config changes, and the rest of the ETH follows.
// After an error the old relayer is still in use, unless the Rotation is returned too: then only SweepRelayers is left to do.
// e must be an *engine.Engine that is open on the home.
func RotateRelayer(ctx context.Context, homeDir string, e interface{ Config() *config.Config }, o RelayerOptions) (_ *Rotation, err error) {
	held, cfg, unlock, err := homekeys.Lock(homeDir, o.Passphrase)
	if err != nil {
		return nil, err
	}
	defer unlock()
	if cfg.Relayer != e.Config().Relayer {
		return nil, fmt.Errorf("another command has just made %s the relayer", cfg.Relayer)
	}
	r, timeout := &Rotation{Role: string(keyring.Relayer), Old: cfg.Relayer}, cmp.Or(o.Timeout, defaultHandoverTime)
	const orAbandon = "%w\n--abandon replaces the relayer without moving its ETH"
	var old *keyring.Key
	if !o.Abandon {
		if old, err = held.WorkingRelayer(ctx); err != nil {
			return nil, fmt.Errorf(orAbandon, err)
		}
	}
	if r.New, err = addKey(ctx, held, cfg, keyring.Relayer, r.Old, o.NewKey); err != nil {
		return nil, err
	}
	var switched bool
	err = inside.Of(e).RetireRelayer(ctx, r.New, o.By, timeout, !o.Abandon, func(ctx context.Context) (_ bool, err error) {
		// With half each, both can pay for gas while servers change over, so none has to deny a payment.
		if !o.Abandon {
			if r.Transfers, err = moveETH(ctx, cfg, old, r.New, half); err != nil {
				return len(r.Transfers) > 0, fmt.Errorf(orAbandon, err)
			}
		}
		err = editConfig(homeDir, func(saved *config.Config) (bool, error) {
			saved.Relayer, saved.FormerRelayers = r.New, append(saved.FormerRelayers, r.Old)
			return true, nil
		})
		switched = err == nil
		return len(r.Transfers) > 0, err
	})
	if !switched {
		if len(r.Transfers) > 0 {
			err = fmt.Errorf("%w\nSome ETH was sent to the unused key %s, and `purser key sweep` brings it back", err, r.New)
		}
		return nil, fmt.Errorf("the relayer was not changed: %w", err)
	}
	if err = errors.Join(err, held.Promote(keyring.Relayer, r.Old, r.New)); err != nil {
		return r, err
	}
	if o.Abandon {
		r.Warnings = []string{fmt.Sprintf("nothing is paid until %s has ETH: send it some, or run `purser key sweep` if the old key still works", r.New)}
		return r, nil
	}
	ctx, cancel := context.WithTimeout(ctx, followTime+timeout)
	defer cancel()
	var rest []Transfer
	if err = (clock.System{}).Sleep(ctx, followTime); err == nil {
		rest, err = moveETH(ctx, cfg, old, r.New, all)
	}
	if r.Transfers = append(r.Transfers, rest...); err != nil {
		return r, fmt.Errorf("the new relayer is in use, but the old one still has ETH, which `purser key sweep` moves: %w", err)
	}
	return r, nil
}
