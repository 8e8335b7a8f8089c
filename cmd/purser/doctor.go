package main

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/plaintext"
)

func doctorCommand() *cli.Command {
	return &cli.Command{
		Name: "doctor", Usage: "check the home against the chain, and show the worst-case loss",
		Description: examples("It has each of the home's keys make a test signature, and sends no transaction. Keys on disk are tried only if PURSER_PASSPHRASE_FILE is set. It exits with 1 if it finds a problem.", "purser doctor"),
		Flags:       []cli.Flag{mandatePurseFlag("each")},
		Action:      action(0, 0, runDoctor),
	}
}

func (s *session) examine() (*deploy.Report, error) {
	if s.IsSet("purse") {
		return deploy.DoctorPurse(s.Context.Context, s.home, s.String("purse"))
	}
	return deploy.Doctor(s.Context.Context, s.home)
}

func runDoctor(s *session) error {
	report, err := s.examine()
	if err != nil {
		return err
	}
	if err := engine.CheckDatabase(s.Context.Context, s.home); errors.Is(err, engine.ErrConflict) {
		report.Healthy = false
		report.Checks = append(report.Checks, deploy.Check{Name: "booksClock", Status: deploy.StatusProblem, Detail: err.Error()})
	} else if err != nil {
		report.Healthy = false
		report.Checks = append(report.Checks, deploy.Check{
			Name: "database", Status: deploy.StatusProblem, Detail: "nothing can be recorded, so nothing can be paid: " + err.Error(),
			Remedy: "if its disk is full, free some space; otherwise check `database` in " + config.FileName + ", and that it can be written to",
		})
	}
	colours := map[string]int{deploy.StatusOK: green, deploy.StatusWarning: yellow, deploy.StatusProblem: red}
	s.result(report, func() {
		var purse string
		for _, check := range report.Checks {
			if check.Purse != purse {
				if purse = check.Purse; purse == "" {
					s.line("== All purses ==")
				}
				s.heading(purse)
			}
			s.line("%s  %-12s  %s", s.paint(colours[check.Status], fmt.Sprintf("%-7s", check.Status)), check.Name, plaintext.Terminal(check.Detail))
			if check.Remedy != "" {
				s.line("%21s  %s", "remedy:", plaintext.Terminal(check.Remedy))
			}
		}
	})
	if !report.Healthy {
		return errReported
	}
	return nil
}
