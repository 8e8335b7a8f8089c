package main

import (
	"bufio"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/plaintext"
)

func policyCommand() *cli.Command {
	return &cli.Command{
		Name: "policy", Usage: "check a policy, or try one on past proposals", Description: examples("", "purser policy check"),
		Subcommands: []*cli.Command{{
			Name: "check", Usage: "list a policy's errors, and the rules that can never fire", ArgsUsage: "[FILE]",
			Description: examples("The default is the home's policy. If there is a home, the policy is also compared with its purses and mandates.",
				"purser policy check policy.yaml"),
			Action: action(0, 1, runPolicyCheck),
		}, {
			Name: "replay", Usage: "list the past proposals that another policy would have decided otherwise", ArgsUsage: "FILE",
			Description: examples("It adds up the budgets again under that policy, at the prices of the time. It writes nothing, and needs neither the chain nor the passphrase.",
				"purser policy replay tighter.yaml", "purser policy replay tighter.yaml --from 2026-11 --to 2026-11"),
			Flags: []cli.Flag{
				&cli.StringFlag{Name: "from", DefaultText: "a month before the end", Usage: "begin with this `WHEN`: a month (2026-11) or a day (2026-11-30) in FILE's timezone, or a time"},
				&cli.StringFlag{Name: "to", DefaultText: "now", Usage: "end with the whole of this month or day, or just before this time (`WHEN`)"},
			},
			Action: action(1, 1, withBooks(runPolicyReplay)),
		}},
	}
}

type policyReport struct {
	File     string              `json:"file"`
	OK       bool                `json:"ok"`
	Hash     string              `json:"hash,omitempty"`
	Errors   []policy.Diagnostic `json:"errors"`
	Warnings []policy.Diagnostic `json:"warnings"`
}

func runPolicyCheck(s *session) error {
	r := policyReport{File: s.Args().First(), Errors: []policy.Diagnostic{}, Warnings: []policy.Diagnostic{}}
	if !s.Args().Present() {
		r.File = filepath.Join(s.home, config.PolicyFileName)
	}
	p, err := policy.Load(r.File)
	var mistakes policy.Diagnostics
	switch {
	case errors.As(err, &mistakes):
		r.Errors = mistakes
	case err != nil:
		return err
	default:
		r.Hash, r.Errors = p.Hash, append(r.Errors, passportErrors(p)...)
		// If there is no home, or its config is broken, mandateWarnings says what there is to say.
		if home, err := config.Read(s.home); err == nil {
			r.Errors = append(r.Errors, p.UnknownPurses(home.PurseNames())...)
		}
		r.Warnings = slices.Concat(r.Warnings, p.Warnings(time.Now()), mandateWarnings(s, p))
	}
	r.OK, r.Warnings = len(r.Errors) == 0, append([]policy.Diagnostic{}, r.Warnings...)

	s.result(r, func() {
		for _, d := range r.Errors {
			s.line("%s %s", s.paint(red, "error:"), plaintext.Terminal(d.String()))
		}
		for _, d := range r.Warnings {
			s.line("%s %s", s.paint(yellow, "warning:"), plaintext.Terminal(d.String()))
		}
		if r.OK {
			s.line("%s is valid (%s).", plaintext.Terminal(r.File), r.Hash)
		}
	})
	if !r.OK {
		s.note("purser: %s is not a valid policy", r.File)
		return errReported
	}
	return nil
}

func passportErrors(p *policy.Policy) (found []policy.Diagnostic) {
	for _, agent := range slices.Sorted(maps.Keys(p.Agents)) {
		if path := p.Agents[agent].Passport; path != "" {
			if _, err := passport.Load(path); err != nil {
				found = append(found, policy.Diagnostic{Key: "agents." + agent + ".passport", Message: err.Error()})
			}
		}
	}
	return found
}

func mandateWarnings(s *session, p *policy.Policy) (found []policy.Diagnostic) {
	warnings, err := deploy.Compare(s.Context.Context, s.home, p)
	if err != nil && !errors.Is(err, config.ErrNoHome) {
		s.note("The policy was not compared with the mandate: %v", err)
	}
	for _, warning := range warnings {
		found = append(found, policy.Diagnostic{Message: warning, Warning: true})
	}
	return found
}

func runPolicyReplay(s *session, b *engine.Books) (err error) {
	q := engine.ReplayQuery{Progress: s.progress("proposals replayed")}
	if q.Policy, err = policy.Load(s.Args().First()); err != nil {
		return err
	}
	if q.From, err = parsed(s, "from", time.Time{}, periodEdge(q.Policy.Timezone, 0)); err != nil {
		return err
	}
	if q.Until, err = parsed(s, "to", time.Time{}, periodEdge(q.Policy.Timezone, 1)); err != nil {
		return err
	}
	buffered := bufio.NewWriter(s.out)
	s.out = buffered
	summary, err := b.Replay(s.Context.Context, q, func(c engine.ReplayChange) error {
		s.result(c, func() { s.showChange(c, q.Policy.Currency) })
		return s.writeErr
	})
	if errors.Is(err, engine.ErrInvalid) {
		return usageError{err}
	}
	if err == nil {
		s.result(summary, func() {
			s.line("Replayed %d proposals from %s to %s: %d changed.", summary.Replayed, timeText(summary.From), timeText(summary.Until), summary.Changed)
			if summary.Unpriced > 0 {
				s.line("%d more were for origins that only this policy allows. They never got a price, so they could not be judged.", summary.Unpriced)
			}
		})
	}
	return errors.Join(err, buffered.Flush())
}

func (s *session) showChange(c engine.ReplayChange, currency string) {
	was := string(c.Was)
	if c.Became != "" && c.Became != c.Was {
		was += " and then " + string(c.Became)
	}
	text := fmt.Sprintf("%s  %s  %s %s by task %s  was %s, now %s", c.ID, timeText(c.CreatedAt), c.Value, currency, c.TaskID, was, c.Now)
	if c.Message != "" {
		text += ": " + c.Message
	}
	s.line("%s", plaintext.Terminal(text))
}
