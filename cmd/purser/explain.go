package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
)

func explainCommand() *cli.Command {
	return &cli.Command{
		Name: "explain", Usage: "show who proposed a payment, why it passed or not, its transaction, and the budget left", ArgsUsage: "ID-or-HASH",
		Description: examples("Takes a decision's id, or a transaction's hash.", "purser explain 01a4c2d9e8f07b3c5d6e7f8091a2b3c4"),
		Action: action(1, 1, withEngine(func(s *session, e *engine.Engine) error {
			explanations, err := e.Explain(s.Context.Context, s.Args().First())
			for _, x := range explanations {
				share, err := e.Books().GasOf(s.Context.Context, x.ID)
				if err != nil {
					return err
				}
				s.result(x, func() { s.explanation(x, share) })
			}
			return err
		})),
	}
}

func (s *session) explanation(x engine.Explanation, share engine.GasShare) {
	s.decisionHeading(x.Decision)
	currency := s.currency()
	var price, block string
	if x.Price != nil {
		price = fmt.Sprintf("%s %s, from %s", policy.FormatAmount(x.Price.Price), x.Price.Currency, x.Price.Source)
	}
	if x.Block != 0 {
		block = fmt.Sprint(x.Block)
	}
	s.line("\nProposal")
	s.fields("id", x.ID, "proposed by", x.Proposer+" at "+timeText(x.CreatedAt), "task", x.TaskID, "agent", x.Agent, "user", x.User, "team", x.Team,
		"payee", payeeText(x.Proposal), "amount", s.amountText(x.Decision), "purse", s.purseText(x.Decision), "purchase", x.Resource,
		"reference (untrusted)", x.Reference, "reason (untrusted)", x.Reason, "as sent (untrusted)", x.Raw)

	s.line("\nScreening")
	pairs := []string{"policy hash", x.PolicyHash, "token price", price}
	for _, v := range x.Verdicts {
		pairs = append(pairs, v.Layer, strings.TrimSpace(v.Result+" "+strings.Join(v.Rules, ", ")))
	}
	answeredBy := x.AnsweredBy
	if slices.Contains(x.Approvers, answeredBy) && x.RejectedBy == "" {
		answeredBy = "" // The next line names them.
	}
	s.fields(append(pairs, "limits of", strings.Join(x.Scopes, ", "), "answered by", answeredBy,
		"approved by", strings.Join(x.Approvers, ", "), "digest", x.Digest)...)

	if share.Gas == "0" {
		share.Gas = "" // Somebody else sent it.
	}
	s.line("\nOutcome")
	s.fields("key", x.Key, "transaction", orEmpty(x.TxHash), "block", block, "paid", inTokenOf(x.Decision, x.PaidMinor),
		"the transaction's gas", weiText(x.GasWei), "the transaction's L1 fee", weiText(strings.TrimLeft(x.L1FeeWei, "0")),
		"this payment's share", worthText(withUnit(share.Gas, "ETH"), gasValueText(share.GasValue), currency),
		"prepaid gas of its slot", worthText(withUnit(share.PrepaidGas, "ETH"), gasValueText(share.PrepaidGasValue), currency),
		"balance afterwards", inTokenOf(x.Decision, x.BalanceMinor), "left", s.remainingText(x.Decision))

	s.line("\nAudit log")
	var rows [][]string
	for _, entry := range x.History {
		rows = append(rows, []string{fmt.Sprintf("  #%d", entry.Seq), timeText(entry.At), entry.Kind + noteIn(entry)})
	}
	s.table(rows...)
}

// noteIn returns the note that came with the answer to a hold, after who wrote it.
func noteIn(entry engine.AuditEntry) string {
	var answer struct{ By, Note string }
	if json.Unmarshal(entry.Body, &answer) != nil || answer.Note == "" {
		return ""
	}
	return ", with a note from " + answer.By + ": " + answer.Note
}
