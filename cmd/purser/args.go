package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/internal/literal"
)

// flagsFirst moves every flag to just after the command's name, as the library stops reading flags at the first argument.
// It also reports whether they ask for JSON, which the library cannot tell of a command line that it refuses.
func flagsFirst(app *cli.App, args []string) (ordered []string, asJSON bool) {
	if len(args) > 1 && args[len(args)-1] == "--generate-bash-completion" {
		return args, false
	}
	path, commands, known := []string{args[0]}, app.Commands, app.Flags
	var flags, operands []string
	for rest := args[1:]; len(rest) > 0; rest = rest[1:] {
		arg := rest[0]
		named := slices.IndexFunc(commands, func(c *cli.Command) bool { return c.HasName(arg) })
		switch {
		case arg == "--":
			operands, rest = append(operands, rest[1:]...), rest[:1]
		case len(arg) > 1 && arg[0] == '-' && takesValue(known, arg):
			if len(rest) == 1 {
				return slices.Concat(path, flags, rest), asJSON // The library names the missing value.
			}
			flags, asJSON, rest = append(flags, arg, rest[1]), asJSON || asksForJSON(arg+"="+rest[1]), rest[1:]
		case len(arg) > 1 && arg[0] == '-':
			flags, asJSON = append(flags, arg), asJSON || asksForJSON(arg)
		case named >= 0 && len(operands) == 0:
			path, known, commands = append(path, arg), commands[named].Flags, commands[named].Subcommands
		default:
			operands = append(operands, arg)
		}
	}
	// With --help, the library would take an argument for a help topic.
	if len(operands) == 0 || len(commands) == 0 && (slices.Contains(flags, "--help") || slices.Contains(flags, "-h")) {
		return slices.Concat(path, flags), asJSON
	}
	return slices.Concat(path, flags, []string{"--"}, operands), asJSON
}

// asksForJSON takes a flag in the form --name or --name=value.
func asksForJSON(flag string) bool {
	name, value, hasValue := strings.Cut(strings.TrimLeft(flag, "-"), "=")
	on, _ := strconv.ParseBool(value)
	return name == "json" && (on || !hasValue) || name == "format" && value == "json"
}

func takesValue(flags []cli.Flag, arg string) bool {
	return slices.ContainsFunc(flags, func(f cli.Flag) bool {
		documented, ok := f.(cli.DocGenerationFlag)
		return ok && documented.TakesValue() && slices.Contains(f.Names(), strings.TrimLeft(arg, "-"))
	})
}

// needsSubcommand is the action of a command that only groups others.
func needsSubcommand(c *cli.Context) error {
	var names []string
	for _, sub := range c.Command.VisibleCommands() {
		names = append(names, sub.Name)
	}
	if !c.Args().Present() {
		return usagef("`%s` needs a command: %s. See `%[1]s --help`", c.Command.HelpName, strings.Join(names, ", "))
	}
	if nearest, isClose := literal.Nearest(c.Args().First(), names); isClose {
		return usagef("there is no command %s: did you mean `%s %s`?", literal.Quote(c.Args().First()), c.Command.HelpName, nearest)
	}
	return usagef("there is no command %s: see `%s --help`", literal.Quote(c.Args().First()), c.Command.HelpName)
}
