package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/plaintext"
)

const exampleProposal = `echo '{"to": "0x70997970C51812dc3A010C7d01b50e0d17dc79C8", "amountMinor": "250000", ` +
	`"token": "USDC_TESTNET", "reason": "price snapshot", "taskId": "task-1"}' | purser `

func payCommand() *cli.Command {
	return &cli.Command{
		Name: "pay", Usage: "screen proposals, and pay those that pass", ArgsUsage: "[FILE or -]",
		Description: examples("Reads one proposal, an array or JSON Lines, and prints a decision for each. Exits with 3 if any was not paid.",
			exampleProposal+"pay"),
		Flags: []cli.Flag{timeoutFlag("wait up to `D` for each payment; it then stays pending, for `purser reconcile`")},
		Action: action(0, 1, withEngine(func(s *session, e *engine.Engine) error {
			timeout, err := s.timeout()
			if err != nil {
				return err
			}
			return s.decideEach(engine.StatusPaid, func(raw []byte) (engine.Decision, error) {
				return e.Pay(s.Context.Context, engine.Caller{Name: operator()}, raw, timeout)
			})
		})),
	}
}

func checkCommand() *cli.Command {
	return &cli.Command{
		Name: "check", Usage: "screen proposals without reserving or signing anything", ArgsUsage: "[FILE or -]",
		Description: examples("Each is judged alone, against the budgets as they stand. Exits with 3 if any would not be paid.", exampleProposal+"check"),
		Action: action(0, 1, withEngine(func(s *session, e *engine.Engine) error {
			return s.decideEach(engine.StatusAllowed, func(raw []byte) (engine.Decision, error) {
				return e.Check(s.Context.Context, engine.Caller{Name: operator()}, raw)
			})
		})),
	}
}

// decideEach prints a decision for each proposal in the input.
func (s *session) decideEach(wanted engine.Status, decide func([]byte) (engine.Decision, error)) error {
	var input io.ReadCloser = os.Stdin
	if name := s.Args().First(); name != "" && name != "-" {
		var err error
		if input, err = os.Open(name); err != nil {
			return err
		}
	}
	defer input.Close()

	outcome, count := errors.New("the input holds no proposal"), 0
	for raw, err := range proposal.Split(input) {
		if count++; count == 1 {
			outcome = nil
		}
		var d engine.Decision
		if err == nil {
			d, err = decide(raw)
		}
		if err != nil {
			return fmt.Errorf("proposal %d, and those after it, got no decision: %w", count, err)
		}
		// Paying on would make payments that nobody hears of.
		if s.decision(d); s.writeErr != nil {
			return s.writeErr
		}
		if d.Status != wanted && d.Status != engine.StatusPaid {
			outcome = errNotPaid
		}
	}
	return outcome
}

var statusColours = map[engine.Status]int{
	engine.StatusPaid: green, engine.StatusAllowed: green, engine.StatusDenied: red, engine.StatusFailed: red,
	engine.StatusHeld: yellow, engine.StatusClarify: yellow, engine.StatusPending: yellow,
}

func (s *session) decision(d engine.Decision) {
	s.result(d, func() {
		s.decisionHeading(d)
		var next string
		switch {
		case d.Status == engine.StatusHeld && d.RetryAfterSeconds > 0:
			next = fmt.Sprintf("it is still held: purser approve %s again in %d s; the hold ends at %s", d.ID, d.RetryAfterSeconds, timeText(d.ExpiresAt))
		case d.Status == engine.StatusHeld && d.Layer != engine.LayerApproval:
			next = fmt.Sprintf("it is still held: once that is put right, purser approve %s again, before %s", d.ID, timeText(d.ExpiresAt))
		case d.Status == engine.StatusHeld && len(d.Approvers) > 0:
			next = fmt.Sprintf("another person must approve it, before %s", timeText(d.ExpiresAt))
		case d.Status == engine.StatusHeld && d.Digest != "":
			next = fmt.Sprintf("purser approve %s, or purser reject %[1]s, before %s", d.ID, timeText(d.ExpiresAt))
		case d.Status == engine.StatusPending:
			next = "purser reconcile"
		case d.RetryAfterSeconds > 0:
			next = fmt.Sprintf("try again in %d s", d.RetryAfterSeconds)
		}
		pairs := []string{
			"id", d.ID, "amount", s.amountText(d), "purse", s.purseText(d), "reference", d.Reference, "limits of", strings.Join(d.Scopes, ", "),
			"digest", d.Digest, "approved by", strings.Join(d.Approvers, ", "), "also approved", strings.Join(d.Freed, ", "),
			"transaction", orEmpty(d.TxHash), "left", s.remainingText(d), "next", next,
		}
		if len(d.FreedLater) > 0 {
			pairs = append(pairs, "freed later", strings.Join(d.FreedLater, ", ")+" (still held: a running `purser serve` approves each when its wait is over)")
		}
		for _, payee := range d.Candidates {
			pairs = append(pairs, "candidate", payee.Address.Hex()+" "+payee.Name)
		}
		if s.fields(pairs...); d.NoEffect != "" {
			s.line("%s", s.paint(yellow, plaintext.Terminal(d.NoEffect)))
		}
	})
}

func (s *session) decisionHeading(d engine.Decision) {
	heading := s.paint(statusColours[d.Status], string(d.Status))
	if d.Value != nil {
		heading += " " + *d.Value
	}
	if d.To != "" {
		heading += " to " + d.To
	}
	if len(d.Rules) > 0 {
		heading += fmt.Sprintf(" (%s: %s)", d.Layer, strings.Join(d.Rules, ", "))
	}
	s.line("%s\n  %s", heading, plaintext.Terminal(d.Message))
}

// amountText is what was proposed, with its value. Once a seller has charged another amount, the value is no longer the proposal's.
func (s *session) amountText(d engine.Decision) string {
	if d.PaidMinor != "" && d.PaidMinor != d.AmountMinor {
		return withUnit(d.Amount, d.Token) + ", for which " + inTokenOf(d, d.PaidMinor) + " left the account"
	}
	return worthText(withUnit(d.Amount, d.Token), orEmpty(d.Value), s.currency())
}

// purseText names the purse, unless it is the only one.
func (s *session) purseText(d engine.Decision) string {
	if d.Purse == config.MainPurse && len(s.homeConfig().Purses) == 0 {
		return ""
	}
	return d.Purse
}

func (s *session) remainingText(d engine.Decision) string {
	r := d.Remaining
	if r == nil {
		return ""
	}
	text := withUnit(r.Task, s.currency()) + " for the task, " + withUnit(r.Day, s.currency()) + " for the day"
	if key := inTokenOf(d, r.KeyMinor); key != "" {
		text += ", " + key + " on the key"
	}
	if ceiling := inTokenOf(d, r.CeilingMinor); ceiling != "" {
		text += ", " + ceiling + " of the ceiling"
	}
	return text
}

func orEmpty(s *string) string {
	if s == nil {
		return ""
	}
	return *s
}
