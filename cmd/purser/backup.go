package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/plaintext"
)

const (
	progressEvery = 2 * time.Second
	afterRestore  = "Every task and token has ended, and nothing is paid for about six minutes, until `purser reconcile` or a server has caught up with the chain."
)

func backupCommand() *cli.Command {
	return &cli.Command{
		Name: "backup", Usage: "copy the home while it is in use", ArgsUsage: "DIR",
		Description: examples("DIR must be new or empty. It gets the keystore too, so guard it as you do the home.", "purser backup backups/monday"),
		Action: action(1, 1, withBooks(func(s *session, b *engine.Books) error {
			c, err := b.Backup(s.Context.Context, s.Args().First(), s.progress("rows copied"))
			return s.copied("Backed up to", c, err)
		})),
	}
}

func restoreCommand() *cli.Command {
	return &cli.Command{
		Name: "restore", Usage: "put a backup in place of the home", ArgsUsage: "DIR",
		Description: examples("Stop every engine first. The home's files are moved aside, and not deleted. "+afterRestore, "purser restore backups/monday"),
		Action: action(1, 1, func(s *session) error {
			c, err := engine.Restore(s.Context.Context, s.Args().First(), s.home, s.progress("entries checked"))
			if err = s.copied("Restored to", c, err); err == nil {
				s.note("Next, run `purser reconcile`. " + afterRestore)
				s.warn("the policy is as it was at the backup: narrow it again if you have since")
			}
			return err
		}),
	}
}

func (s *session) copied(verb string, c engine.Copy, err error) error {
	if err != nil {
		return err
	}
	s.result(c, func() {
		s.line("%s %s.", verb, plaintext.Terminal(c.To))
		s.fields("audit entries", fmt.Sprint(c.Entries), "last hash", c.Hash, "the old files are in", c.MovedAside)
	})
	s.warn(c.Warnings...)
	return nil
}

// withBooks is withEngine for a command that needs neither the chain nor the policy.
func withBooks(run func(*session, *engine.Books) error) func(*session) error {
	return func(s *session) error {
		b, err := engine.OpenBooks(s.Context.Context, s.home, engine.Options{})
		if err != nil {
			return err
		}
		return errors.Join(run(s, b), b.Close())
	}
}

// progress says every few seconds how far a job has come, so a quick one says nothing.
func (p *printer) progress(what string) engine.Progress {
	last := time.Now()
	return func(done int64) {
		if time.Since(last) >= progressEvery {
			last = time.Now()
			p.note("%d %s", done, what)
		}
	}
}
