package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/plaintext"
)

func targetFlags(verb string) []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "team", Usage: verb + " only team `T`"},
		&cli.StringFlag{Name: "agent", Usage: verb + " only agent `A`, in every team unless --team names one"},
	}
}

func stopCommand() *cli.Command {
	return &cli.Command{
		Name: "stop", Usage: "make every engine on the database sign no more payments",
		Description: examples("It changes nothing onchain. If a key may be stolen, use `purser freeze`.", "purser stop", "purser stop --team research"),
		Flags:       targetFlags("stop"),
		Action: action(0, 0, withEngine(func(s *session, e *engine.Engine) error {
			t, state, err := s.onTarget(asOperator(e).Stop)
			if err == nil {
				s.result(state, func() {
					if t == (engine.Target{}) {
						s.line("Payments are stopped until `purser resume`.")
					}
					s.stopLines(state.Stops)
				})
			}
			return err
		})),
	}
}

func resumeCommand() *cli.Command {
	return &cli.Command{
		Name: "resume", Usage: "undo stop",
		Description: examples("Give it the flags that you gave `purser stop`. Without any, teams and agents that were stopped by name stay stopped.",
			"purser resume", "purser resume --team research", "purser resume --webhooks"),
		Flags: append(targetFlags("resume"), &cli.BoolFlag{Name: "webhooks", Usage: "send again to the webhooks that answered 410 Gone, and lift no stop"}),
		Action: action(0, 0, withEngine(func(s *session, e *engine.Engine) error {
			if s.Bool("webhooks") {
				return s.resumeWebhooks(e)
			}
			t, state, err := s.onTarget(asOperator(e).Resume)
			if err == nil {
				s.result(state, func() {
					switch whom := (engine.Stop{Team: t.Team, Agent: t.Agent}).Whom(); {
					case whom == "":
						s.line("Payments are allowed again.")
					case state.Stopped:
						s.line("The payments of %s are still held by a wider stop: see `purser status`.", whom)
					default:
						s.line("The payments of %s are allowed again.", whom)
					}
					s.stopLines(state.Stops)
				})
			}
			return err
		})),
	}
}

func (s *session) resumeWebhooks(e *engine.Engine) error {
	if s.IsSet("team") || s.IsSet("agent") {
		return usageError{errors.New("--webhooks goes with neither --team nor --agent: every webhook hears of all teams")}
	}
	resumed, err := e.ResumeWebhooks(s.Context.Context, operator())
	if err == nil {
		s.result(map[string]int{"webhooksResumed": resumed}, func() {
			if resumed == 0 {
				s.line("No webhook was disabled.")
			} else {
				s.line("Webhooks resumed: %d. The server now sends the notices that they missed.", resumed)
			}
		})
	}
	return err
}

func asOperator(e *engine.Engine) engine.Access {
	return e.As(engine.Principal{Caller: engine.Caller{Name: operator()}, Role: engine.RoleOperator})
}

func (s *session) onTarget(change func(context.Context, engine.Target) (engine.StopState, error)) (t engine.Target, state engine.StopState, err error) {
	var teamErr, agentErr error
	t.Team, teamErr = s.nameIn("team")
	t.Agent, agentErr = s.nameIn("agent")
	if err = errors.Join(teamErr, agentErr); err == nil {
		state, err = change(s.Context.Context, t)
	}
	return t, state, err
}

func (s *session) stopLines(stops []engine.Stop) {
	for _, stop := range stops {
		s.line("%s %s, by %s at %s", s.paint(red, "stopped:"), stop.Whom(), plaintext.Terminal(stop.By), timeText(stop.At))
	}
}
