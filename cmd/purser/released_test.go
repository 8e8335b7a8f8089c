package main

import (
	"testing"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/internal/harness/testkit/released"
)

func TestReleasedCommandsAndFlagsRemain(t *testing.T) {
	app, surface := newApp(), released.Surface{}
	describeCommand(surface, app.Name, app.Flags, app.Commands)
	surface.Check(t, "commands.txt")
}

func describeCommand(s released.Surface, path string, flags []cli.Flag, commands []*cli.Command) {
	s.Offers(path, "exists")
	for _, f := range flags {
		documented, value := f.(cli.DocGenerationFlag), ""
		if documented.TakesValue() {
			value = " VALUE"
		}
		for _, name := range f.Names() {
			s.Offers(path, "--%s%s", name, value)
			if list, ok := f.(cli.DocGenerationSliceFlag); ok && list.IsSliceFlag() {
				s.Offers(path, "--%s repeats", name)
			}
		}
		for _, variable := range documented.GetEnvVars() {
			s.Offers(path, "--%s reads $%s", f.Names()[0], variable)
		}
		if required, ok := f.(cli.RequiredFlag); ok && required.IsRequired() {
			s.Requires(path, "--"+f.Names()[0])
		}
	}
	for _, c := range commands {
		for _, name := range c.Names() {
			describeCommand(s, path+" "+name, c.Flags, c.Subcommands)
		}
	}
}
