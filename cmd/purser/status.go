package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/plaintext"
)

func statusCommand() *cli.Command {
	return &cli.Command{
		Name: "status", Usage: "show budgets, keys, holds and warnings",
		Description: examples("", "purser status --task task-1"),
		Flags:       []cli.Flag{&cli.StringFlag{Name: "task", Usage: "show only the task `ID`"}},
		Action:      action(0, 0, withEngine(runStatus)),
	}
}

type statusReport struct {
	engine.Overview
	Tasks []engine.Task `json:"tasks"`
	// Remaining is that of the one task asked for.
	Remaining *engine.Remaining `json:"remaining,omitempty"`
}

func runStatus(s *session, e *engine.Engine) (err error) {
	r := statusReport{Tasks: []engine.Task{}}
	if r.Overview, err = e.Overview(s.Context.Context); err != nil {
		return err
	}
	if s.IsSet("task") {
		task, err := e.Task(s.Context.Context, s.String("task"))
		if err != nil {
			return err
		}
		r.Tasks, r.Remaining = append(r.Tasks, task), &task.Remaining
		r.Holds = slices.DeleteFunc(r.Holds, func(held engine.Proposal) bool { return held.TaskID != task.ID })
	} else {
		for page, err := range taskPages(s, e, false) {
			if err != nil {
				return err
			}
			r.Tasks = append(r.Tasks, page...)
		}
	}
	s.result(r, func() { s.status(r) })
	return nil
}

func (s *session) status(r statusReport) {
	usage := func(u engine.Usage) string {
		return fmt.Sprintf("%s of %s %s left (%s spent, %s reserved)", u.Remaining, u.Limit, r.Currency, u.Spent, u.Reserved)
	}
	s.line("Account %s on chain %d", r.Account, r.ChainID)
	pairs := []string{"last 24 hours", usage(r.Day)}
	for _, agent := range slices.Sorted(maps.Keys(r.Agents)) {
		pairs = append(pairs, "  agent "+agent, usage(r.Agents[agent]))
	}
	calls := fmt.Sprint(r.CallsLastHour)
	if r.MaxCallsPerHour != nil {
		calls += fmt.Sprintf(" of %d", *r.MaxCallsPerHour)
	}
	pairs = append(pairs, "payments this hour", calls, "pending", fmt.Sprint(r.Pending))
	if backlog := backlogText(r.Backlog); backlog != "" {
		pairs = append(pairs, "backlog", backlog)
	}
	if c := r.Onchain; c != nil {
		mandate := c.Mandate
		if !c.MandateExpiresAt.IsZero() {
			mandate += ", expires " + timeText(c.MandateExpiresAt)
		}
		pairs = append(pairs, "balance", c.BalanceMinor+" minor units of "+r.Token, "mandate", mandate,
			"ceiling", c.CeilingLeftMinor+" of "+c.CeilingMinor+" minor units left", "relayer", c.Relayer+" has "+c.RelayerBalanceWei+" wei")
	}
	s.fields(pairs...)

	if len(r.Tasks) > 0 {
		s.line("")
		s.taskTable(r.Tasks)
	}
	if len(r.Holds) > 0 {
		rows := [][]string{{"HELD", "TASK", "VALUE", "PAYEE", "BY", "UNTIL", "AGENT'S REASON (UNTRUSTED)"}}
		for _, h := range r.Holds {
			rows = append(rows, []string{h.ID, h.TaskID, orEmpty(h.Value), payeeText(h), strings.Join(h.Rules, ", "), timeText(h.ExpiresAt), h.Reason})
		}
		s.line("")
		s.table(rows...)
	}
	for _, warning := range r.Warnings {
		s.line("%s %s", s.paint(yellow, "warning:"), plaintext.Terminal(warning))
	}
}

func backlogText(b engine.Backlog) string {
	var parts []string
	add := func(count int64, what string) {
		if count > 0 {
			parts = append(parts, fmt.Sprintf("%s: %d", what, count))
		}
	}
	add(b.Unsigned, "payments to sign")
	add(b.Unconfirmed, "payments to confirm")
	add(b.Transactions, "transactions to confirm")
	add(b.Revocations, "keys to revoke")
	add(b.Mints, "keys to mint")
	add(b.BooksToOpen, "voucher books to open")
	add(b.BooksToClose, "voucher books to close")
	add(b.UnreadBlocks, "blocks to reconcile")
	return strings.Join(parts, ", ")
}

func payeeText(p engine.Proposal) string {
	if p.PayeeName == "" {
		return p.To
	}
	return p.To + " (" + p.PayeeName + ")"
}

func stopCommand() *cli.Command {
	return &cli.Command{
		Name: "stop", Usage: "make every engine on the database sign no more payments",
		Description: examples("It changes nothing onchain. If a key may be stolen, use `purser freeze`.", "purser stop"),
		Action: action(0, 0, withEngine(func(s *session, e *engine.Engine) error {
			return s.stopped(true, "Payments are stopped until `purser resume`.", e.Stop(s.Context.Context, operator()))
		})),
	}
}

func resumeCommand() *cli.Command {
	return &cli.Command{
		Name: "resume", Usage: "undo stop", Description: examples("", "purser resume"),
		Action: action(0, 0, withEngine(func(s *session, e *engine.Engine) error {
			return s.stopped(false, "Payments are allowed again.", e.Resume(s.Context.Context, operator()))
		})),
	}
}

func (s *session) stopped(stopped bool, text string, err error) error {
	if err == nil {
		s.result(map[string]bool{"stopped": stopped}, func() { s.line("%s", text) })
	}
	return err
}
