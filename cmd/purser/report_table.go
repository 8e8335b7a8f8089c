package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/reporting"
)

// tablePage is how many rows are aligned together, so that a long table need not be held in memory.
const tablePage = 1000

// reportTable prints a report under a heading, and ends with its total.
func reportTable[Row any](s *session, q engine.ReportQuery, report reporting.Report[Row], heading []string, cells func(Row) []string, totalCells func(engine.ReportRow) []string) error {
	page := [][]string{heading}
	total, err := report(s.Context.Context, q, func(row Row) error {
		if len(page) > tablePage {
			s.table(page...)
			page = page[:1]
		}
		page = append(page, cells(row))
		return s.writeErr
	})
	if err == nil {
		s.table(append(page, slices.Replace(totalCells(total), 0, 1, "(total)"))...)
	}
	return err
}

func (s *session) totalsTable(b *engine.Books, q engine.ReportQuery) error {
	line := func(cell func(engine.Grouping) string, rest ...string) (cells []string) {
		for _, by := range q.By {
			cells = append(cells, cell(by))
		}
		return append(cells, rest...)
	}
	cells := func(blank string) func(engine.ReportRow) []string {
		return func(r engine.ReportRow) []string {
			return line(func(by engine.Grouping) string { return cmp.Or(r.Group[by], blank) },
				fmt.Sprint(r.Payments), tokenSums(r, func(t engine.TokenSum) string { return t.Amount }), withUnit(r.Value, r.Currency),
				tokenSums(r, func(t engine.TokenSum) string { return t.Refund }), withUnit(r.RefundValue, r.Currency),
				withUnit(r.ForeignValue, r.Currency), gasSums(r), withUnit(gasValueText(r.GasValue), r.Currency))
		}
	}
	heading := line(func(by engine.Grouping) string { return strings.ToUpper(string(by)) },
		"PAYMENTS", "AMOUNT", "VALUE", "REFUNDED", "REFUND VALUE", "FOREIGN VALUE", "GAS", "GAS VALUE")
	return reportTable(s, q, b.Report, heading, cells("(none)"), cells(""))
}

func (s *session) paymentsTable(b *engine.Books, q engine.ReportQuery) error {
	heading := []string{
		"TIME", "KIND", "AMOUNT", "VALUE", "GAS", "GAS VALUE", "PURSE", "TEAM", "USER", "AGENT", "TASK", "PAYEE", "NAME", "APPROVERS",
		"ID", "TRANSACTION", "REFERENCE", "RESOURCE", "NOTE",
	}
	return reportTable(s, q, b.ReportPayments, heading, func(r engine.PaymentRow) []string {
		return []string{
			r.Time.Format(time.RFC3339), string(r.Kind), withUnit(r.Amount, r.Token), withUnit(r.Value, r.Currency), withUnit(r.Gas, "ETH"),
			withUnit(gasValueText(r.GasValue), r.Currency), r.Purse, r.Team, r.User, r.Agent, r.TaskID, r.Payee, r.PayeeName, strings.Join(r.Approvers, ", "),
			r.ID, r.TxHash, r.Reference, r.Resource, rowNote(r),
		}
	}, func(r engine.ReportRow) []string {
		net := func(paid, foreign, refunded string) string {
			return policy.FormatAmount(decimal.RequireFromString(paid).Add(decimal.RequireFromString(foreign)).Sub(decimal.RequireFromString(refunded)))
		}
		return []string{
			"", "", tokenSums(r, func(t engine.TokenSum) string { return net(t.Amount, t.Foreign, t.Refund) }),
			withUnit(net(r.Value, r.ForeignValue, r.RefundValue), r.Currency), gasSums(r), withUnit(gasValueText(r.GasValue), r.Currency),
		}
	})
}

func rowNote(r engine.PaymentRow) string {
	switch {
	case r.PaymentID != "":
		return "for payment " + r.PaymentID
	case r.PrepaidGas != "":
		return "prepaid gas of " + worthText(r.PrepaidGas+" ETH", gasValueText(r.PrepaidGasValue), r.Currency)
	}
	return r.Purpose
}

// tokenSums lists one figure of each token that has any. It names the chains if there are several.
func tokenSums(r engine.ReportRow, figure func(engine.TokenSum) string) string {
	var amounts []string
	for _, t := range r.Tokens {
		if amount := figure(t); !decimal.RequireFromString(amount).IsZero() {
			amounts = append(amounts, withUnit(amount, t.Symbol)+onChain(t.ChainID, r.Tokens[0].ChainID != r.Tokens[len(r.Tokens)-1].ChainID))
		}
	}
	return sumText(amounts)
}

func gasSums(r engine.ReportRow) string {
	var amounts []string
	for _, c := range r.Chains {
		amounts = append(amounts, withUnit(c.Gas, "ETH")+onChain(c.ChainID, len(r.Chains) > 1))
	}
	return sumText(amounts)
}

func onChain(id uint64, needed bool) string {
	if !needed {
		return ""
	}
	return fmt.Sprintf(" on chain %d", id)
}
