package main

import (
	"errors"

	"github.com/shopspring/decimal"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/literal"
)

func tokenCommand() *cli.Command {
	return &cli.Command{
		Name: "token", Usage: "create, list and revoke the tokens of operators, approvers, orchestrators and readers",
		Description: examples("An agent's token comes from `purser task open`.", "purser token create phone --role operator"),
		Subcommands: []*cli.Command{
			{
				Name: "create", Usage: "make a token for the HTTP API and the console", ArgsUsage: "NAME",
				Description: examples("The token is shown only now. Its name goes in the audit log, and is never reused.\n"+
					"An operator may approve, manage tasks and stop payments. An approver may only read and answer holds.\n"+
					"An orchestrator may open, raise, follow and close tasks. A reader may only look.",
					"purser token create scheduler --role orchestrator --ttl 90d", "purser token create ana --role approver --team research --max-value 500"),
				Flags: []cli.Flag{
					&cli.StringFlag{Name: "role", Usage: "give it `ROLE`: operator, approver, orchestrator or reader"},
					&cli.StringFlag{Name: "team", Usage: "let it see and touch only the policy's team `T`"},
					&cli.StringFlag{Name: "max-value", DefaultText: "no limit", Usage: "let an approver approve only payments worth up to `X`"},
					&cli.StringFlag{Name: "person", DefaultText: "NAME", Usage: "name the person `P` who holds it, so that one person cannot give both of two approvals"},
					&cli.StringFlag{Name: "ttl", DefaultText: "until it is revoked", Usage: "let it work for `D`"},
				},
				Action: action(1, 1, withEngine(runTokenCreate)),
			},
			{
				Name: "list", Usage: "list the tokens", Description: examples("", "purser token list"),
				Action: action(0, 0, withEngine(runTokenList)),
			},
			{
				Name: "revoke", Usage: "end a token and its console sessions", ArgsUsage: "NAME",
				Description: examples("", "purser token revoke phone"),
				Action:      action(1, 1, withEngine(runTokenRevoke)),
			},
		},
	}
}

func runTokenCreate(s *session, e *engine.Engine) error {
	if !s.IsSet("role") {
		return usagef("--role is required: operator, approver, orchestrator or reader")
	}
	role, roleErr := parsed(s, "role", "", literal.OneOf(string(engine.RoleOperator), string(engine.RoleApprover), string(engine.RoleOrchestrator), string(engine.RoleReader)))
	ttl, ttlErr := parsed(s, "ttl", 0, positiveDuration)
	team, teamErr := s.nameIn("team")
	maxValue, valueErr := parsed(s, "max-value", decimal.Zero, literal.Money(s.currency()))
	if err := errors.Join(roleErr, ttlErr, teamErr, valueErr); err != nil {
		return err
	}
	r := engine.TokenRequest{Name: s.Args().First(), Role: engine.Role(role), Team: team, Person: s.String("person"), TTL: ttl, By: operator()}
	if s.IsSet("max-value") {
		r.MaxValue = &maxValue
	}
	t, err := e.CreateToken(s.Context.Context, r)
	if err != nil {
		return err
	}
	s.result(t, func() {
		s.line("Created token %s.", t.Name)
		s.fields("role", string(t.Role), "team", t.Team, "person", t.Person, "approves up to", withUnit(t.MaxValue, s.currency()),
			"expiresAt", timeText(t.ExpiresAt), "accessToken", t.AccessToken)
	})
	return nil
}

func runTokenList(s *session, e *engine.Engine) error {
	tokens, err := e.Tokens(s.Context.Context)
	if err != nil {
		return err
	}
	rows := [][]string{{"NAME", "ROLE", "TEAM", "PERSON", "UP TO", "STATE", "CREATED", "EXPIRES"}}
	for _, t := range tokens {
		s.result(t, func() {
			rows = append(rows, []string{t.Name, string(t.Role), t.Team, t.Person, withUnit(t.MaxValue, s.currency()), t.State, timeText(t.CreatedAt), timeText(t.ExpiresAt)})
		})
	}
	if !s.json {
		s.table(rows...)
	}
	return nil
}

func runTokenRevoke(s *session, e *engine.Engine) error {
	t, err := e.RevokeToken(s.Context.Context, s.Args().First(), operator())
	if err != nil {
		return err
	}
	s.result(t, func() { s.line("Revoked token %s.", t.Name) })
	return nil
}
