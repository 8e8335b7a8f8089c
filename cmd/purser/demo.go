package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/cmd/purser/internal/demo"
)

func demoCommand() *cli.Command {
	return &cli.Command{
		Name: "demo", Usage: "show what each layer stops, on a throwaway chain",
		Description: examples("It runs the real contracts and the real engine, and touches no home.", "purser demo"),
		Flags:       []cli.Flag{&cli.StringFlag{Name: "rpc", Usage: "use the dev chain at `URL` in place of the embedded one"}},
		Action: action(0, 0, func(s *session) error {
			const row = "%-2s %-43s %-7s %-10s %-32s %8s %6s"
			var scene string
			return demo.Run(s.Context.Context, s.String("rpc"), func(step demo.Step) {
				s.result(step, func() {
					if step.Scene != scene {
						if scene != "" {
							s.line("")
						}
						scene = step.Scene
						s.line("%s\n\n"+row, scene, "", "ATTEMPT", "RESULT", "LAYER", "RULE", "ACCOUNT", "PAYEES")
					}
					result := s.paint(statusColours[step.Status], fmt.Sprintf("%-7s", step.Status))
					s.line(row, step.Case, step.Attempt, result, step.Layer, strings.Join(step.Rules, ", "), step.AccountBalance, step.PayeesReceived)
				})
			})
		}),
	}
}
