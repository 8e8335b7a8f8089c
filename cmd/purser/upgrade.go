package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
)

const (
	// upgradePatience keeps a node that is down from holding up a command such as stop.
	upgradePatience = 5 * time.Second
	// A server reads config.yaml every configPoll. With an upgrade pending it asks the chain once the old
	// mandate is lost, and then less and less often, down to every slowestUpgradePoll.
	configPoll         = time.Second
	slowestUpgradePoll = 15 * time.Minute
)

func upgradeCommand() *cli.Command {
	return &cli.Command{
		Name: "upgrade", Usage: "move the mandate from version 1 of the module to version 2",
		Description: examples("On a dev chain the change is made. Elsewhere the home pays on version 1 until the owner has signed, "+
			"and then moves by itself. Open tasks, budgets and holds carry on.", "purser mandate upgrade"),
		Flags: append(termFlags(), mandateIDFlag()),
		Action: withTerms(func(s *session, o deploy.MandateOptions) (*deploy.Plan, error) {
			s.settleDevPayments()
			return deploy.Upgrade(s.Context.Context, s.home, o)
		}),
	}
}

// settleDevPayments sends what is in flight before an upgrade that takes effect at once. What is left is released later.
func (s *session) settleDevPayments() {
	if cfg, err := config.Read(s.home); err != nil || !cfg.Chain.Dev || cfg.ModuleVersion > 1 {
		return
	}
	err := withEngine(func(s *session, e *engine.Engine) error {
		o, err := e.Overview(s.Context.Context)
		if err == nil && o.Pending > 0 {
			_, err = e.Reconcile(s.Context.Context, upgradePatience)
		}
		return err
	})(s)
	if err != nil {
		s.warn(fmt.Sprintf("pending payments were not settled first: %v", err))
	}
}

// openEngine opens the home's engine, on version 2 if the owner has signed an upgrade since the last command.
func (s *session) openEngine(o engine.Options) (*engine.Engine, error) {
	if cfg, err := config.Read(s.home); err == nil && cfg.Upgrade != nil {
		if moved, err := finishUpgrade(s.Context.Context, s.home); err != nil {
			s.warn(fmt.Sprintf("the home stays on version 1 of the module for now: %v", err))
		} else if moved {
			s.note("The owner has signed the upgrade, so the home is now on version 2 of the module.")
		}
	}
	return engine.Open(s.Context.Context, s.home, o)
}

func finishUpgrade(ctx context.Context, home string) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, upgradePatience)
	defer cancel()
	return deploy.FinishUpgrade(ctx, home)
}

// moveWatch notices that a server's engine is no longer on the home's mandate.
type moveWatch struct {
	home   string
	engine *engine.Engine
	logger *slog.Logger

	lost  *engine.Subscription
	pause time.Duration
	due   time.Time
}

// await returns once config.yaml names another module or mandate than the engine's, or ctx ends.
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
		case is.Module != was.Module || is.MandateID != was.MandateID:
			return
		case is.Upgrade != nil:
			if err := w.followUpgrade(ctx); err != nil && ctx.Err() == nil {
				w.logger.Warn("could not look for the upgraded mandate", "error", err.Error())
			}
		}
	}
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
