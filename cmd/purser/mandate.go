package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/plaintext"
)

func mandateCommand() *cli.Command {
	return &cli.Command{
		Name: "mandate", Usage: "show and change what the owner allows onchain", Description: examples("", "purser mandate sync"),
		Subcommands: []*cli.Command{{
			Name: "show", Usage: "show the mandate as it is onchain", Description: examples("", "purser mandate show"),
			Flags:  []cli.Flag{mandatePurseFlag("each")},
			Action: action(0, 0, runMandateShow),
		}, {
			Name: "sync", Usage: "bring the mandate in line with the policy",
			Description: examples("On a dev chain the change is made. Elsewhere the calls are written for the owner to sign, "+
				"and until then a payment must fit both the policy and the old mandate.", "purser mandate sync"),
			Flags:  []cli.Flag{mandatePurseFlag("each")},
			Action: action(0, 0, runSync),
		}, renewCommand(), thawCommand(), upgradeCommand(), uninstallCommand()},
	}
}

func runSync(s *session) error {
	return s.eachPurse(func(purse string) error { return s.plan(deploy.SyncPurse(s.Context.Context, s.home, purse)) })
}

func runMandateShow(s *session) error {
	return s.eachPurse(func(purse string) error {
		m, err := deploy.Show(s.Context.Context, s.home, purse)
		if err != nil {
			return err
		}
		s.result(m, func() {
			s.heading(m.Name)
			s.fields("status", m.Status, "chainId", fmt.Sprint(m.ChainID), "account", addressText(m.Account), "module", addressText(m.Module))
			for _, sentence := range m.Summary {
				s.line("%s", plaintext.Terminal(sentence))
			}
		})
		return nil
	})
}

// plan prints a change to the mandate.
func (s *session) plan(plan *deploy.Plan, err error) error {
	if err != nil {
		return err
	}
	s.result(plan, func() { s.describePlan(plan) })
	s.warn(plan.Warnings...)
	return nil
}

func (s *session) describePlan(plan *deploy.Plan) {
	s.heading(plan.Purse)
	for _, sentence := range plan.Summary {
		s.line("%s", plaintext.Terminal(sentence))
	}
	if plan.Applied && plan.TxHash != nil {
		s.line("Done, in transaction %s.", plan.TxHash)
	}
	if len(plan.Files) > 0 {
		s.line("\nNothing has changed yet. The account's owner signs these calls:")
		for _, file := range plan.Files {
			s.line("  %s", file)
		}
		if plan.OneByOne {
			s.line("A wallet that cannot batch, such as a plain key, sends each of the %d calls as a transaction, in order.", len(plan.Calls))
		}
	}
}

func renewCommand() *cli.Command {
	return &cli.Command{
		Name: "renew", Usage: "replace the mandate, for a later expiry or other terms",
		Description: examples("The module then refuses all earlier session keys. A term with no flag stays as it is.", "purser mandate renew --gas-budget 0.01"),
		Flags:       append(termFlags(), mandatePurseFlag("each")),
		Action: withTerms(func(s *session, o deploy.MandateOptions) error {
			return s.eachPurse(func(purse string) error {
				o.Purse = purse
				return s.plan(deploy.Renew(s.Context.Context, s.home, o))
			})
		}),
	}
}
