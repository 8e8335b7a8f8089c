package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine/config"
)

// mandatePurseFlag is --purse for a command that acts on a mandate.
func mandatePurseFlag(fallback string) cli.Flag {
	return textFlag("purse", "act on the purse `NAME` (default: "+fallback+")")
}

// onePurseFlags name an account, a contract or an amount, which would mean something else to each purse.
var onePurseFlags = []string{"account", "mandate-id", "kind", "paymaster", "gas-budget", "target", "allow-upto", "replace"}

// purseChoice is the purses that a command acts on.
type purseChoice struct {
	names []string
	// several says that the home has more than one, so that a result must say whose it is.
	several bool
}

// choosePurses returns the purse that --purse names, or else all of them.
func (s *session) choosePurses() (purseChoice, error) {
	cfg, err := config.Read(s.home)
	if err != nil {
		return purseChoice{}, err
	}
	choice := purseChoice{names: cfg.PurseNames(), several: len(cfg.Purses) > 0}
	if s.IsSet("purse") {
		choice.names = []string{s.String("purse")}
		_, err = cfg.Purse(s.String("purse"))
	}
	return choice, err
}

// forEach runs do for each purse. One that fails does not keep the rest from their turn.
func (s *session) forEach(choice purseChoice, do func(purse string) error) error {
	if i := slices.IndexFunc(onePurseFlags, s.IsSet); i >= 0 && len(choice.names) > 1 {
		return usagef("--%s is for one purse: add --purse with one of %s", onePurseFlags[i], strings.Join(choice.names, ", "))
	}
	var failures []error
	for _, name := range choice.names {
		err := do(name)
		if err != nil && choice.several {
			err = fmt.Errorf("purse %s: %w", name, err)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

// eachPurse is forEach for the purses that choosePurses gives.
func (s *session) eachPurse(do func(purse string) error) error {
	choice, err := s.choosePurses()
	if err != nil {
		return err
	}
	return s.forEach(choice, do)
}

// heading starts what is printed about a purse, unless the name is empty.
func (p *printer) heading(purse string) {
	if purse != "" {
		p.line("== Purse %s ==", purse)
	}
}
