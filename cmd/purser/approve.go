package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
)

const answerArgs = "ID, or ID:DIGEST for each of several"

func answerFlags(noteUsage string) []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "digest", Usage: "answer only if the hold still has the digest `HEX` that you were shown"},
		&cli.StringFlag{Name: "note", Usage: noteUsage},
	}
}

func approveCommand() *cli.Command {
	return &cli.Command{
		Name: "approve", Usage: "approve held proposals", ArgsUsage: answerArgs,
		Description: examples("Each is screened again and, if it passes, paid. An approved x402 purchase is paid when the agent makes its request again. "+
			"A proposal stays held if a second person must approve. It also stays held during a cooldown or an outage: approve it again afterwards.",
			"purser approve 01a4c2d9e8f07b3c5d6e7f8091a2b3c4 --note 'order 1142'"),
		Flags:  append(answerFlags("keep `TEXT` in the audit log"), timeoutFlag("wait up to `D` for the payments")),
		Action: action(1, math.MaxInt, runApprove),
	}
}

func rejectCommand() *cli.Command {
	return &cli.Command{
		Name: "reject", Usage: "reject held proposals", ArgsUsage: answerArgs,
		Description: examples("It also takes back the approval of an x402 purchase that is not made yet.",
			"purser reject 01a4c2d9e8f07b3c5d6e7f8091a2b3c4 --note 'we have this data already'"),
		Flags:  answerFlags("give the agent the reason `TEXT`, and keep it in the audit log"),
		Action: action(1, math.MaxInt, runReject),
	}
}

func runApprove(s *session) error {
	timeout, err := s.timeout()
	if err != nil {
		return err
	}
	return s.answer(true, func(e *engine.Engine, decisions []engine.Decision) (outcome error) {
		deadline := time.Now().Add(timeout)
		for _, d := range decisions {
			// No server may be running to pay the holds that were freed.
			for _, id := range d.Freed {
				if _, err := e.Wait(s.Context.Context, id, time.Until(deadline)); err != nil {
					return err
				}
			}
			if d.Status == engine.StatusPending {
				final, err := e.Wait(s.Context.Context, d.ID, time.Until(deadline))
				if err != nil {
					return err
				}
				final.NoEffect, final.Freed, final.FreedLater = d.NoEffect, d.Freed, d.FreedLater
				d = final
			}
			if s.decision(d); d.Status != engine.StatusPaid && d.Status != engine.StatusAllowed {
				outcome = errNotPaid
			}
		}
		return outcome
	})
}

func runReject(s *session) error {
	return s.answer(false, func(_ *engine.Engine, decisions []engine.Decision) (late error) {
		for _, d := range decisions {
			if s.decision(d); d.Status == engine.StatusPaid || d.Status == engine.StatusPending {
				late = errors.Join(late, fmt.Errorf("it is too late to reject: proposal %s is %s", d.ID, d.Status))
			} else if len(d.Approvers) > 0 && slices.Contains(d.Rules, "idempotencyKey") {
				late = errors.Join(late, fmt.Errorf("it is too late to reject: the approval of proposal %s was used", d.ID))
			}
		}
		return late
	})
}

// answer gives one answer to every hold that the arguments name, and has the decisions shown. It fails if any answer did.
func (s *session) answer(approve bool, show func(*engine.Engine, []engine.Decision) error) error {
	replies, err := s.replies(approve)
	if err != nil {
		return err
	}
	return withEngine(func(s *session, e *engine.Engine) error {
		if len(replies) == 1 {
			d, err := asOperator(e).Answer(s.Context.Context, replies[0])
			if err != nil {
				return err
			}
			return show(e, []engine.Decision{d})
		}
		results, failures := asOperator(e).AnswerAll(s.Context.Context, replies)
		var decisions []engine.Decision
		for i, r := range results {
			if r.Err != nil {
				failures = errors.Join(failures, fmt.Errorf("%.80q was not answered: %w", replies[i].ID, r.Err))
			} else {
				decisions = append(decisions, r.Decision)
			}
		}
		outcome := show(e, decisions)
		if failures != nil && errors.Is(outcome, errNotPaid) {
			return failures
		}
		return errors.Join(failures, outcome)
	})(s)
}

func (s *session) replies(approve bool) (replies []engine.Reply, _ error) {
	for _, arg := range s.Args().Slice() {
		id, digest, paired := strings.Cut(arg, ":")
		switch {
		case paired && s.IsSet("digest"):
			return nil, usagef("give the digest after the id, or with --digest, and not both")
		case digest == "" && (paired || s.NArg() > 1):
			return nil, usagef("%.80q lacks its digest; usage: %s [flags] %s", arg, s.Command.HelpName, answerArgs)
		case !paired:
			digest = s.String("digest")
		}
		replies = append(replies, engine.Reply{Answer: engine.Answer{ID: id, Digest: digest, Note: s.String("note")}, Approve: approve})
	}
	return replies, nil
}
