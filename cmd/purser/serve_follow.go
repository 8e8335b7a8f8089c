package main

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"net"
	"slices"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/homekeys"
)

const (
	// A server reads config.yaml every configPoll. With an upgrade pending it asks the chain once the old
	// mandate is lost, and then less and less often, down to every slowestUpgradePoll.
	configPoll         = time.Second
	slowestUpgradePoll = 15 * time.Minute
	unlockRetry        = 10 * time.Second
)

// moveWatch notices that a server's engine is no longer on the home's mandates.
type moveWatch struct {
	home       string
	engine     *engine.Engine
	logger     *slog.Logger
	passphrase func() (string, error)

	lost  *engine.Subscription
	pause time.Duration
	due   time.Time
	// lockedAt is when the keys of a changed config last failed to open.
	lockedAt time.Time
}

// await returns once config.yaml names other purses, modules, mandates or keys than the engine's, or ctx ends.
func (w *moveWatch) await(ctx context.Context) {
	was, tick := w.engine.Config(), time.NewTicker(configPoll)
	defer tick.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-tick.C:
		}
		// A file that is being edited is no reason to stop.
		switch is, err := config.Load(w.home); {
		case err != nil:
		case !sameMandates(was, is) || !sameKeys(was, is):
			if w.canUnlock(ctx, is) {
				return
			}
		case awaitsUpgrade(is):
			if err := w.followUpgrade(ctx); err != nil && ctx.Err() == nil {
				w.logger.Warn("could not look for the upgraded mandate", "error", err.Error())
			}
		}
	}
}

// sameMandates reports whether two configs have the same purses, with their mandates in the same places.
func sameMandates(was, is *config.Config) bool {
	return was.Module == is.Module && was.MandateID == is.MandateID && maps.EqualFunc(was.Purses, is.Purses, func(a, b config.Purse) bool {
		return a.Module == b.Module && a.MandateID == b.MandateID && cmp.Or(a.Account.Address, was.Account.Address) == cmp.Or(b.Account.Address, is.Account.Address)
	})
}

func sameKeys(was, is *config.Config) bool {
	return was.Relayer == is.Relayer && slices.Equal(was.FormerRelayers, is.FormerRelayers) && slices.Equal(was.Issuers(), is.Issuers())
}

// canUnlock keeps a server that works from stopping for a config on which it could not start.
func (w *moveWatch) canUnlock(ctx context.Context, cfg *config.Config) bool {
	if time.Since(w.lockedAt) < unlockRetry {
		return false
	}
	held := homekeys.Open(w.home, cfg, w.passphrase)
	defer held.Close()
	err := held.Unlock(ctx)
	if err != nil {
		w.lockedAt = time.Now()
		w.logger.Warn(config.FileName+" has changed, but its keys cannot be opened, so the old one stays in use", "error", err.Error())
	}
	return err == nil
}

func (w *moveWatch) followUpgrade(ctx context.Context) error {
	if w.lost == nil {
		lost, err := w.engine.Subscribe(ctx, "upgrade", "mandateLost")
		if err != nil {
			return err
		}
		w.lost, w.pause = lost, slowestUpgradePoll
	}
	_, err := w.lost.Deliver(ctx, func(engine.AuditEntry, int64) time.Duration {
		w.pause, w.due = configPoll, time.Time{}
		return 0
	})
	if err != nil || time.Now().Before(w.due) {
		return err
	}
	w.due, w.pause = time.Now().Add(w.pause), min(2*w.pause, slowestUpgradePoll)
	_, err = finishUpgrade(ctx, w.home)
	return err
}

// keptListener outlives the server that closes it, so that connections wait for the next one. It closes once done is.
type keptListener struct {
	*net.TCPListener
	done context.Context
}

func (l keptListener) Close() error {
	if l.done.Err() != nil {
		return l.TCPListener.Close()
	}
	return l.SetDeadline(time.Now())
}
