package main

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/plaintext"
)

func policyCommand() *cli.Command {
	return &cli.Command{
		Name: "policy", Usage: "check the policy", Description: examples("", "purser policy check"),
		Subcommands: []*cli.Command{{
			Name: "check", Usage: "list a policy's errors, and the rules that can never fire", ArgsUsage: "[FILE]",
			Description: examples("The default is the home's policy. If there is a home, the policy is also compared with the mandate.",
				"purser policy check policy.yaml"),
			Action: action(0, 1, runPolicyCheck),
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
