package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/keys"
)

func thawCommand() *cli.Command {
	return &cli.Command{
		Name: "thaw", Usage: "replace a frozen mandate, under a new issuer",
		Description: examples("After a break-in, run it in a new home on a clean machine, and name the account.", "purser mandate thaw --account 0x…"),
		Flags: slices.Concat(accountFlags(), termFlags(), []cli.Flag{
			&cli.BoolFlag{Name: "keep-issuer", Usage: "trust the same issuer again, after a false alarm"},
			mandatePurseFlag("each that is frozen"),
		}),
		Action: withTerms(runThaw),
	}
}

func runThaw(s *session, terms deploy.MandateOptions) error {
	choice, err := s.choosePurses()
	if err != nil {
		return err
	}
	before, err := config.Read(s.home)
	if err != nil {
		return err
	}
	o := deploy.ThawOptions{MandateOptions: terms, KeepIssuer: s.Bool("keep-issuer"), Passphrase: sync.OnceValues(keys.Passphrase)}
	first := s.frozenUnderIssuer(choice.names, before)
	choice.names = slices.Concat(first, slices.DeleteFunc(choice.names, func(name string) bool { return slices.Contains(first, name) }))
	var notFrozen []string
	err = s.forEach(choice, func(purse string) error {
		if now, err := config.Read(s.home); err == nil && !o.KeepIssuer && len(first) > 0 && !slices.Contains(first, purse) && now.Issuer == before.Issuer {
			return fmt.Errorf("it waits for a new issuer, since the purse %s was frozen under the present one", first[0])
		}
		o.Purse = purse
		plan, err := deploy.Thaw(s.Context.Context, s.home, o)
		if errors.Is(err, deploy.ErrNotFrozen) && len(choice.names) > 1 {
			notFrozen = append(notFrozen, purse)
			return nil
		}
		return s.plan(plan, err)
	})
	if len(notFrozen) == len(choice.names) {
		return errors.New("no purse has a frozen mandate")
	}
	if len(notFrozen) > 0 {
		s.note("Nothing to thaw in: %s.", strings.Join(notFrozen, ", "))
	}
	if after, readErr := config.Read(s.home); readErr == nil && !sameKeys(before, after) {
		rest := slices.DeleteFunc(after.PurseNames(), func(name string) bool { return slices.Contains(choice.names, name) })
		err = errors.Join(err, s.followIssuer(append(rest, notFrozen...)))
	}
	return err
}

// frozenUnderIssuer lists those of several purses whose thaw replaces the home's issuer. No other may be thawed under that issuer first.
func (s *session) frozenUnderIssuer(purses []string, cfg *config.Config) []string {
	if len(purses) < 2 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(purses), func(name string) bool {
		m, err := deploy.Show(s.Context.Context, s.home, name)
		return err != nil || m.Status != "frozen" || m.Issuer != cfg.Issuer.Address
	})
}

// followIssuer syncs those of the purses that are in force, so that their mandates name the home's new issuer.
func (s *session) followIssuer(purses []string) error {
	var failures []error
	for _, name := range purses {
		m, err := deploy.Show(s.Context.Context, s.home, name)
		switch {
		case err != nil:
		case m.Status == "active":
			s.note("The purse %s needs the new issuer.", name)
			err = s.plan(deploy.SyncPurse(s.Context.Context, s.home, name))
		case m.Status == "frozen":
			s.note("The purse %s is frozen, and gets the new issuer from `purser mandate thaw`.", name)
		default:
			s.note("The purse %s has no mandate in force. Any calls that were written for it name the old issuer, so write them again.", name)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("the purse %s may still trust the old issuer, so run `purser mandate sync --purse %[1]s`: %w", name, err))
		}
	}
	return errors.Join(failures...)
}
