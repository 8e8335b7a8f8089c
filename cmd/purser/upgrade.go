package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/module"
)

const (
	// upgradePatience keeps a node that is down from holding up a command such as stop.
	upgradePatience = 5 * time.Second
	// A server reads config.yaml every configPoll. With an upgrade pending it asks the chain once the old
	// mandate is lost, and then less and less often, down to every slowestUpgradePoll.
	configPoll         = time.Second
	slowestUpgradePoll = 15 * time.Minute
	unlockRetry        = 10 * time.Second
)

func upgradeCommand() *cli.Command {
	return &cli.Command{
		Name: "upgrade", Usage: "move the mandate from version 1 of the module to version 2",
		Description: examples("On a dev chain the change is made. Elsewhere the home pays on version 1 until the owner has signed, "+
			"and then moves by itself. Open tasks, budgets and holds carry on.", "purser mandate upgrade"),
		Flags:  append(termFlags(), mandateIDFlag(), mandatePurseFlag("each that is on version 1")),
		Action: withTerms(runUpgrade),
	}
}

func runUpgrade(s *session, o deploy.MandateOptions) error {
	choice, err := s.choosePurses()
	if err != nil {
		return err
	}
	purses, err := deploy.Purses(s.home)
	if err != nil {
		return err
	}
	var old []string
	for _, p := range purses {
		if p.ModuleVersion == module.V1 && slices.Contains(choice.names, p.Name) {
			old = append(old, p.Name)
		}
	}
	if len(old) > 0 {
		if len(old) < len(choice.names) {
			s.note("Only %s can be upgraded: the other purses are on version 2 already.", strings.Join(old, ", "))
		}
		choice.names = old
		s.settleDevPayments()
	}
	return s.forEach(choice, func(purse string) error {
		o.Purse = purse
		return s.plan(deploy.Upgrade(s.Context.Context, s.home, o))
	})
}

// settleDevPayments sends what is in flight before a change of mandate that takes effect at once. What is left is released later.
func (s *session) settleDevPayments() {
	if cfg, err := config.Read(s.home); err != nil || !cfg.Chain.Dev {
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
	if cfg, err := config.Read(s.home); err == nil && awaitsUpgrade(cfg) {
		who := "the home"
		if len(cfg.Purses) > 0 {
			who = "a purse"
		}
		moved, err := finishUpgrade(s.Context.Context, s.home)
		if err != nil {
			s.warn(fmt.Sprintf("%s stays on version 1 of the module for now: %v", who, err))
		}
		if moved {
			s.note("The owner has signed the upgrade, so %s is now on version 2 of the module.", who)
		}
	}
	return engine.Open(s.Context.Context, s.home, o)
}

func awaitsUpgrade(cfg *config.Config) bool {
	for _, p := range cfg.Purses {
		if p.Upgrade != nil {
			return true
		}
	}
	return cfg.Upgrade != nil
}

// sameMandates reports whether two configs have the same purses, with their mandates in the same places.
func sameMandates(was, is *config.Config) bool {
	return was.Module == is.Module && was.MandateID == is.MandateID && maps.EqualFunc(was.Purses, is.Purses, func(a, b config.Purse) bool {
		return a.Module == b.Module && a.MandateID == b.MandateID && cmp.Or(a.Account.Address, was.Account.Address) == cmp.Or(b.Account.Address, is.Account.Address)
	})
}

func sameKeys(was, is *config.Config) bool {
	return was.Relayer == is.Relayer && slices.Equal(was.Issuers(), is.Issuers())
}

func finishUpgrade(ctx context.Context, home string) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, upgradePatience)
	defer cancel()
	return deploy.FinishUpgrade(ctx, home)
}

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
