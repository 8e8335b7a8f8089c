package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/plaintext"
)

func statusCommand() *cli.Command {
	return &cli.Command{
		Name: "status", Usage: "show limits, purses, keys, holds and warnings",
		Description: examples("", "purser status --task task-1"),
		Flags:       []cli.Flag{&cli.StringFlag{Name: "task", Usage: "show only the task `ID`"}},
		Action:      action(0, 0, withEngine(runStatus)),
	}
}

type statusReport struct {
	engine.Overview
	Tasks []engine.Task `json:"tasks"`
	// Limits are those that apply to the one task asked for, or else all. Keys and Remaining are that task's.
	Limits    []engine.Limit    `json:"limits"`
	Keys      []engine.TaskKey  `json:"keys,omitempty"`
	Remaining *engine.Remaining `json:"remaining,omitempty"`
}

func runStatus(s *session, e *engine.Engine) (err error) {
	r := statusReport{Tasks: []engine.Task{}}
	if r.Overview, err = e.Overview(s.Context.Context); err != nil {
		return err
	}
	if s.IsSet("task") {
		err = r.addTask(s.Context.Context, e, s.String("task"))
	} else {
		err = r.addAll(s, e)
	}
	if err == nil {
		s.result(r, func() { s.status(r) })
	}
	return err
}

func (r *statusReport) addTask(ctx context.Context, e *engine.Engine, id string) error {
	task, err := e.Task(ctx, id)
	if err != nil {
		return err
	}
	r.Tasks, r.Remaining = append(r.Tasks, task), &task.Remaining
	r.Holds = slices.DeleteFunc(r.Holds, func(held engine.Proposal) bool { return held.TaskID != task.ID })
	r.HoldCount = int64(len(r.Holds))
	if r.Keys, err = e.TaskKeys(ctx, id); err == nil {
		r.Limits, err = e.TaskLimits(ctx, id)
	}
	return err
}

func (r *statusReport) addAll(s *session, e *engine.Engine) (err error) {
	for page, err := range taskPages(s, e, engine.TaskQuery{}) {
		if err != nil {
			return err
		}
		r.Tasks = append(r.Tasks, page...)
	}
	r.Limits, err = e.Limits(s.Context.Context, "")
	return err
}

func (s *session) status(r statusReport) {
	for _, purse := range r.Purses {
		s.purseStatus(purse)
	}
	s.line("Payments")
	s.fields("this hour", fmt.Sprint(r.CallsLastHour), "pending", fmt.Sprint(r.Pending), "backlog", backlogText(r.Backlog))
	s.line("")
	s.limitTable(r.Limits, r.Currency)
	if len(r.Tasks) > 0 {
		s.line("")
		s.taskTable(r.Tasks)
	}
	if len(r.Keys) > 1 {
		rows := [][]string{{"KEY", "PURSE", "CAP", "LEFT"}}
		for _, k := range r.Keys {
			rows = append(rows, []string{k.Address, k.Purse, k.Cap + " " + k.Token, k.Left + " " + k.Token})
		}
		s.line("")
		s.table(rows...)
	}
	if len(r.Holds) > 0 {
		rows := [][]string{{"HELD", "TASK", "AMOUNT", "VALUE", "PAYEE", "BY", "UNTIL", "AGENT'S REASON (UNTRUSTED)"}}
		for _, h := range r.Holds {
			rows = append(rows, []string{h.ID, h.TaskID, h.Amount + " " + h.Token, orEmpty(h.Value) + " " + r.Currency, payeeText(h), strings.Join(h.Rules, ", "), timeText(h.ExpiresAt), h.Reason})
		}
		s.line("")
		s.table(rows...)
		if r.HoldCount > int64(len(r.Holds)) {
			s.line("These are the oldest %d of %d holds.", len(r.Holds), r.HoldCount)
		}
	}
	s.stopLines(r.Stops)
	for _, warning := range r.Warnings {
		s.line("%s %s", s.paint(yellow, "warning:"), plaintext.Terminal(warning))
	}
}

func (s *session) purseStatus(p engine.PurseOverview) {
	const etherDecimals = 18
	whole := func(minor string, decimals uint8) string {
		return policy.FormatAmount(decimal.RequireFromString(minor).Shift(-int32(decimals)))
	}
	s.line("Purse %s: account %s on chain %d", p.Name, p.Account, p.ChainID)
	c := p.Onchain
	if c == nil {
		s.fields("chain", "cannot be read")
		return
	}
	mandate := c.Mandate
	if !c.MandateExpiresAt.IsZero() {
		mandate += ", expires " + timeText(c.MandateExpiresAt)
	}
	leftOf := func(leftMinor, allMinor string) string {
		if allMinor == "" {
			return ""
		}
		return whole(leftMinor, p.Decimals) + " of " + whole(allMinor, p.Decimals) + " " + p.Symbol + " left"
	}
	s.fields("balance", whole(c.BalanceMinor, p.Decimals)+" "+p.Symbol, "mandate", mandate,
		"ceiling", leftOf(c.CeilingLeftMinor, c.CeilingMinor), "open allowance", leftOf(c.OpenLeftMinor, c.OpenAllowanceMinor),
		"relayer", c.Relayer+" has "+whole(c.RelayerBalanceWei, etherDecimals)+" ETH")
}

// limitTable leaves the unused limits out of a long list.
func (s *session) limitTable(limits []engine.Limit, currency string) {
	const long = 40
	rows := [][]string{{"LIMIT OF", "RULE", "LIMIT", "SPENT", "RESERVED", "LEFT", "RESETS"}}
	for i, l := range limits {
		if i >= long && l.Remaining == l.Limit {
			continue
		}
		if l.Rule != policy.RuleMaxCallsPerHour {
			l.Limit += " " + currency
		}
		rows = append(rows, []string{l.Scope, l.Rule, l.Limit, l.Spent, l.Reserved, l.Remaining, timeText(l.ResetsAt)})
	}
	s.table(rows...)
	if unused := len(limits) + 1 - len(rows); unused > 0 {
		s.line("Unused limits that only --json shows: %d", unused)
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
