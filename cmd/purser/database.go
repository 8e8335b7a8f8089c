package main

import (
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
)

func databaseCommand() *cli.Command {
	return &cli.Command{
		Name: "database", Usage: "move the books to PostgreSQL, mark them as restored, or repair their times",
		Description: examples("", "purser database move --to postgres://purser@db.internal/purser"),
		Subcommands: []*cli.Command{{
			Name: "move", Usage: "hand the books over to an empty PostgreSQL database",
			Description: examples("The audit log is verified in the new database. The old one stays, but refuses every engine from then on.",
				"purser database move --to postgres://purser@db.internal/purser"),
			// The help would show a default from the environment, password and all.
			Flags:  []cli.Flag{&cli.StringFlag{Name: "to", EnvVars: []string{config.EnvDatabase}, DefaultText: "from the environment", Usage: "the new database's `URL`"}},
			Action: action(0, 0, runDatabaseMove),
		}, {
			Name: "mark-restored", Usage: "declare that the database was put back by other means, such as pg_restore",
			Description: examples("Run it before any engine starts on that database. "+afterRestore, "purser database mark-restored"),
			Action: action(0, 0, withBooks(func(s *session, b *engine.Books) error {
				if err := b.MarkRestored(s.Context.Context); err != nil {
					return err
				}
				s.result(map[string]bool{"restored": true}, func() { s.line("Marked as restored. Next, run `purser reconcile`. " + afterRestore) })
				return nil
			})),
		}, {
			Name: "repair-clock", Usage: "repair the books after this machine's clock ran ahead",
			Description: examples("Correct the clock first. Times in the books that are in the future become the present time. The audit log is not changed.", "purser database repair-clock"),
			Action: action(0, 0, withEngine(func(s *session, e *engine.Engine) error {
				moved, err := e.RepairClock(s.Context.Context, operator())
				if err == nil {
					s.result(map[string]int{"moved": moved}, func() { s.line("No time in the books is in the future now. Payments moved back: %d.", moved) })
				}
				return err
			})),
		}},
	}
}

func runDatabaseMove(s *session) error {
	to, err := s.flagOrSecret("to", config.EnvDatabase)
	if err != nil {
		return err
	} else if to == "" {
		return usagef("name the new database with --to or %s", config.EnvDatabase)
	}
	c, err := engine.MoveDatabase(s.Context.Context, s.home, to, s.progress("rows copied, then entries checked"))
	if err = s.copied("Moved to", c, err); err == nil {
		s.note("Next, put its URL in %s or under `database` in %s, and restart every engine.", config.EnvDatabase, config.FileName)
	}
	return err
}
