package main

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // --zone works on machines without a zone database

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/plaintext"
)

// tablePage is how many rows are aligned together, so that a long table need not be held in memory.
const tablePage = 1000

func reportCommand() *cli.Command {
	return &cli.Command{
		Name: "report", Usage: "add up what was paid, with gas apart",
		Description: examples("Payments and fees count when they were booked. It does not need the chain.",
			"purser report --by agent,day --from 2026-11 --to 2026-11 --format csv"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "by", Value: "task", Usage: "one or more `GROUPS` of task, agent, user, payee, resource and day, with commas between"},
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
	buffered := bufio.NewWriter(s.out)
	s.out = buffered
	switch s.json = s.json || format == "json"; {
	case s.json:
		_, err = b.Report(s.Context.Context, q, func(row engine.ReportRow) error {
			s.result(row, nil)
			return s.writeErr
		})
	case format == "csv":
		err = s.reportCSV(b, q)
	default:
		err = s.reportTable(b, q)
	}
	if errors.Is(err, engine.ErrInvalid) {
		return usageError{err}
	}
	return errors.Join(err, buffered.Flush())
}

func (s *session) reportQuery() (q engine.ReportQuery, err error) {
	q.Progress = s.progress("payments and fees added up")
	for by := range strings.SplitSeq(s.String("by"), ",") {
		q.By = append(q.By, engine.Grouping(strings.ToLower(strings.TrimSpace(by))))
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

// periodEdge reads a time, or the start of the day or month that is so many after the one named.
func periodEdge(zone *time.Location, after int) func(string) (time.Time, error) {
	return func(text string) (time.Time, error) {
		if day, err := time.ParseInLocation(time.DateOnly, text, zone); err == nil {
			return day.AddDate(0, 0, after), nil
		}
		if month, err := time.ParseInLocation("2006-01", text, zone); err == nil {
			return month.AddDate(0, after, 0), nil
		}
		return literal.Time(text)
	}
}

func groupCells(q engine.ReportQuery, cell func(engine.Grouping) string, rest ...string) []string {
	cells := make([]string, len(q.By))
	for i, by := range q.By {
		cells[i] = cell(by)
	}
	return append(cells, rest...)
}

func (s *session) reportCSV(b *engine.Books, q engine.ReportQuery) error {
	w := csv.NewWriter(s.out)
	err := w.Write(groupCells(q, func(by engine.Grouping) string { return string(by) },
		"payments", "amountMinor", "value", "currency", "foreignPayments", "foreignMinor", "foreignValue", "gasWei", "l1FeeWei"))
	if err != nil {
		return err
	}
	_, err = b.Report(s.Context.Context, q, func(r engine.ReportRow) error {
		return w.Write(groupCells(q, func(by engine.Grouping) string { return plaintext.Cell(r.Group[by]) },
			fmt.Sprint(r.Payments), r.AmountMinor, r.Value, r.Currency, fmt.Sprint(r.ForeignPayments), r.ForeignMinor, r.ForeignValue, r.GasWei, r.L1FeeWei))
	})
	if err != nil {
		return err
	}
	w.Flush()
	return w.Error()
}

func (s *session) reportTable(b *engine.Books, q engine.ReportQuery) error {
	heading := groupCells(q, func(by engine.Grouping) string { return strings.ToUpper(string(by)) },
		"PAYMENTS", "MINOR UNITS", "VALUE", "FOREIGN VALUE", "GAS (WEI)", "L1 FEE (WEI)")
	cells := func(r engine.ReportRow, blank string) []string {
		return groupCells(q, func(by engine.Grouping) string { return cmp.Or(r.Group[by], blank) },
			fmt.Sprint(r.Payments), r.AmountMinor, r.Value+" "+r.Currency, r.ForeignValue+" "+r.Currency, r.GasWei, r.L1FeeWei)
	}
	page := [][]string{heading}
	total, err := b.Report(s.Context.Context, q, func(r engine.ReportRow) error {
		if len(page) > tablePage {
			s.table(page...)
			page = page[:1]
		}
		page = append(page, cells(r, "(none)"))
		return s.writeErr
	})
	if err == nil {
		s.table(append(page, slices.Replace(cells(total, ""), 0, 1, "(total)"))...)
	}
	return err
}
