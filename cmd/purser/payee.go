package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/mandate"
)

func payeeCommand() *cli.Command {
	return &cli.Command{
		Name: "payee", Usage: "manage who may be paid", Description: examples("", "purser payee requests", "purser payee add 0x… --name 'Market data'"),
		Subcommands: []*cli.Command{payeeAddCommand(), payeeRequestsCommand()},
	}
}

func payeeRequestsCommand() *cli.Command {
	return &cli.Command{
		Name: "requests", Usage: "list the unlisted payees that agents paid or asked to pay",
		Description: examples("An agent or a seller chose each address and origin, so check both before `purser payee add`. "+
			"A payee leaves this list when the policy lists or denies it, or 14 days after its last attempt.", "purser payee requests --team research"),
		Flags:  []cli.Flag{&cli.StringFlag{Name: "team", Usage: "count only the attempts of team `T`"}},
		Action: action(0, 0, withEngine(runPayeeRequests)),
	}
}

func runPayeeRequests(s *session, e *engine.Engine) error {
	team, err := s.nameIn("team")
	if err != nil {
		return err
	}
	list, err := e.PayeeRequests(s.Context.Context, team)
	if err != nil {
		return err
	}
	rows := [][]string{{"ADDRESS", "ATTEMPTS", "ALLOWED", "VALUE", "TEAMS", "LATEST", "ORIGIN (UNTRUSTED)"}}
	for _, r := range list.Requests {
		s.result(r, func() {
			rows = append(rows, []string{
				r.Address, fmt.Sprint(r.Attempts), fmt.Sprint(r.Allowed), r.Value + " " + list.Currency, strings.Join(r.Teams, ", "), timeText(r.LastAt), r.Origin,
			})
		})
	}
	switch {
	case s.json:
	case len(list.Requests) == 0:
		s.line("No agent has asked for an unlisted payee lately.")
	default:
		s.table(rows...)
	}
	for _, r := range list.Requests {
		if r.Lookalike {
			s.warn(r.Address + " looks like a listed payee's address, and may be a forgery")
		}
	}
	if list.Full {
		s.warn("a task or a team has used up its share of this list, so its further payees are left out: its decisions show them all")
	}
	return nil
}

func payeeAddCommand() *cli.Command {
	return &cli.Command{
		Name: "add", Usage: "list a payee in the policy, and sync every purse's mandate", ArgsUsage: "ADDRESS",
		Description: examples("The rest of the policy's file stays as it is, comments too. On a dev chain the mandate is changed. "+
			"Elsewhere the calls are written for the owner to sign.", "purser payee add 0x… --name 'Market data' --origin https://api.example.com"),
		Flags: []cli.Flag{
			textFlag("name", "show the payee to people as `NAME`"),
			textFlag("origin", "let agents buy from the site at `URL`, when it asks to have this payee paid"),
		},
		Action: action(1, 1, runPayeeAdd),
	}
}

func runPayeeAdd(s *session) error {
	address, err := literal.Address(s.Args().First())
	if err != nil {
		return usageError{err}
	}
	added, err := deploy.AddPayee(s.home, deploy.PayeeOptions{Address: address, Name: s.String("name"), Origin: s.String("origin")})
	if err != nil {
		return err
	}
	// One line of JSON says it all, so the plans are printed with the payee.
	result := struct {
		*deploy.AddedPayee
		Plans []*deploy.Plan `json:"plans"`
	}{added, []*deploy.Plan{}}
	purses, err := deploy.Purses(s.home)
	if err != nil {
		return err
	}
	var choice purseChoice
	for _, p := range purses {
		if choice.several = len(purses) > 1; p.Account != (common.Address{}) {
			choice.names = append(choice.names, p.Name)
		}
	}
	syncErr := s.forEach(choice, func(purse string) error {
		plan, err := deploy.SyncPurse(s.Context.Context, s.home, purse)
		if errors.Is(err, mandate.Absent) {
			added.Warnings = append(added.Warnings, "the purse "+purse+" has no mandate: attach it, or write its calls again if they wait for the owner")
			return nil
		}
		if err == nil {
			result.Plans = append(result.Plans, plan)
		}
		return err
	})
	s.result(result, func() {
		if added.Changed {
			s.line("The policy now lists %s.", added.Address)
		} else {
			s.line("The policy lists %s already.", added.Address)
		}
		s.fields("name", added.Name, "origin", added.Origin)
		for _, plan := range result.Plans {
			s.describePlan(plan)
		}
	})
	s.warn(added.Warnings...)
	for _, plan := range result.Plans {
		s.warn(plan.Warnings...)
	}
	if syncErr != nil {
		return errors.Join(errors.New("the payee is in the policy, but not in every mandate: run `purser mandate sync` once this is fixed"), syncErr)
	}
	return nil
}
