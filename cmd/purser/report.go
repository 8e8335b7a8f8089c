package main

import (
	"bufio"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/reporting"
)

var periodEdge = reporting.PeriodEdge

func reportCommand() *cli.Command {
	return &cli.Command{
		Name: "report", Usage: "list or add up what was paid and refunded, with gas shown separately",
		Description: examples("Payments and fees count when they were booked. It does not need the chain.",
			"purser report --by payment --from 2026-11 --to 2026-11 --format csv",
			"purser report --by agent,day --from 2026-11 --to 2026-11 --format csv"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "by", Value: "task", Usage: "payment, or one or more `GROUPS` of task, agent, user, team, purse, payee, resource and day, with commas between"},
			&cli.StringFlag{Name: "team", Usage: "include only the team `NAME`"},
			&cli.StringFlag{Name: "purse", Usage: "include only the purse `NAME`"},
			&cli.StringFlag{Name: "from", Usage: "begin with this `WHEN`: a month (2026-11), a day (2026-11-30) or a time"},
			&cli.StringFlag{Name: "to", Usage: "end with the whole of this month or day, or just before this time (`WHEN`)"},
			&cli.StringFlag{Name: "zone", DefaultText: "UTC", Usage: "the time zone of days and months, by `NAME`, such as Europe/Berlin"},
			&cli.StringFlag{Name: "format", DefaultText: "table", Usage: "the `FORMAT`: table, csv or json"},
		},
		Action: action(0, 0, withBooks(runReport)),
	}
}

func runReport(s *session, b *engine.Books) error {
	q, err := s.reportQuery()
	if err != nil {
		return err
	}
	format, err := parsed(s, "format", "", literal.OneOf("table", "csv", "json"))
	if err != nil {
		return err
	}
	if s.json && format != "" && format != "json" {
		return usagef("--json and --format %s contradict each other", format)
	}
	s.noteZone(q)
	buffered := bufio.NewWriter(s.out)
	s.out = buffered
	switch s.json = s.json || format == "json"; {
	case format == "csv":
		err = reporting.WriteCSV(s.Context.Context, s.out, b, q)
	case s.json && reporting.ByPayment(q):
		err = reportJSON(s, q, b.ReportPayments)
	case s.json:
		err = reportJSON(s, q, b.Report)
	case reporting.ByPayment(q):
		err = s.paymentsTable(b, q)
	default:
		err = s.totalsTable(b, q)
	}
	if errors.Is(err, engine.ErrInvalid) {
		return usageError{err}
	}
	return errors.Join(err, buffered.Flush())
}

// noteZone says so if the report's days and months are, by default, not those of the budgets.
func (s *session) noteZone(q engine.ReportQuery) {
	if s.IsSet("zone") || !s.IsSet("from") && !s.IsSet("to") && !slices.Contains(q.By, engine.ByDay) {
		return
	}
	// A report needs no valid policy.
	if p, err := policy.Load(filepath.Join(s.home, config.PolicyFileName)); err == nil && p.Timezone.String() != time.UTC.String() {
		s.note("Days and months are in UTC. For those of the policy's budgets, add --zone %s.", p.Timezone)
	}
}

func reportJSON[Row any](s *session, q engine.ReportQuery, report reporting.Report[Row]) error {
	_, err := report(s.Context.Context, q, func(row Row) error {
		s.result(row, nil)
		return s.writeErr
	})
	return err
}

func (s *session) reportQuery() (q engine.ReportQuery, err error) {
	q = engine.ReportQuery{By: reporting.Groupings(s.String("by")), Team: s.String("team"), Purse: s.String("purse"), Progress: s.progress("payments and fees added up")}
	if s.IsSet("team") && q.Team == "" {
		return q, usagef("--team is empty: give it a value, or leave it out")
	}
	if q.Zone, err = parsed(s, "zone", time.UTC, time.LoadLocation); err != nil {
		return q, err
	}
	if q.From, err = parsed(s, "from", time.Time{}, periodEdge(q.Zone, 0)); err != nil {
		return q, err
	}
	q.Until, err = parsed(s, "to", time.Time{}, periodEdge(q.Zone, 1))
	return q, err
}
