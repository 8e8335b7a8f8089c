package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/module"
)

// upgradePatience keeps a node that is down from holding up a command such as stop.
const upgradePatience = 5 * time.Second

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

func finishUpgrade(ctx context.Context, home string) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, upgradePatience)
	defer cancel()
	return deploy.FinishUpgrade(ctx, home)
}
