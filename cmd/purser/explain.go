package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
)

func explainCommand() *cli.Command {
	return &cli.Command{
		Name: "explain", Usage: "say who proposed a payment, why it passed or not, what ran and what was left", ArgsUsage: "ID-or-HASH",
		Description: examples("Takes a decision's id, or a transaction's hash.", "purser explain 01a4c2d9e8f07b3c5d6e7f8091a2b3c4"),
		Action: action(1, 1, withEngine(func(s *session, e *engine.Engine) error {
			explanations, err := e.Explain(s.Context.Context, s.Args().First())
			for _, x := range explanations {
				s.result(x, func() { s.explanation(x) })
			}
			return err
		})),
	}
}

func (s *session) explanation(x engine.Explanation) {
	s.decisionHeading(x.Decision)
	var price, block string
	if x.Price != nil {
		price = fmt.Sprintf("%s %s, from %s", policy.FormatAmount(x.Price.Price), x.Price.Currency, x.Price.Source)
	}
	if x.Block != 0 {
		block = fmt.Sprint(x.Block)
	}
	s.line("\nProposal")
	s.fields("id", x.ID, "proposed by", x.Proposer+" at "+timeText(x.CreatedAt), "task", x.TaskID, "agent", x.Agent, "user", x.User,
		"payee", payeeText(x.Proposal), "amountMinor", x.AmountMinor, "purchase", x.Resource,
		"reason (untrusted)", x.Reason, "as sent (untrusted)", x.Raw)

	s.line("\nScreening")
	pairs := []string{"policy hash", x.PolicyHash, "token price", price}
	for _, v := range x.Verdicts {
		pairs = append(pairs, v.Layer, strings.TrimSpace(v.Result+" "+strings.Join(v.Rules, ", ")))
	}
	s.fields(append(pairs, "answered by", x.AnsweredBy)...)

	s.line("\nOutcome")
	s.fields("key", x.Key, "transaction", orEmpty(x.TxHash), "block", block, "paidMinor", x.PaidMinor, "gas in wei", x.GasWei,
		"L1 fee in wei", strings.TrimLeft(x.L1FeeWei, "0"), "balance afterwards", x.BalanceMinor, "left", remainingText(x.Remaining))

	s.line("\nAudit log")
	var rows [][]string
	for _, entry := range x.History {
		rows = append(rows, []string{fmt.Sprintf("  #%d", entry.Seq), timeText(entry.At), entry.Kind})
	}
	s.table(rows...)
}
