package main

import (
	"regexp"
	"strings"

	"github.com/urfave/cli/v2"
)

// placeholder finds the name of a flag's value, which its usage has in capitals between backquotes.
var placeholder = regexp.MustCompile("`([^`a-z]+)`")

// plainHelp undoes what linking go-ethereum's node does to the library's help: geth's layout and its categories.
func plainHelp() {
	cli.FlagStringer = flagHelp
	for _, builtIn := range []cli.Flag{cli.HelpFlag, cli.VersionFlag} {
		builtIn.(*cli.BoolFlag).Category = ""
	}
}

func flagHelp(f cli.Flag) string {
	var names []string
	for _, name := range f.Names() {
		names = append(names, "--"[:min(len(name), 2)]+name)
	}
	heading := strings.Join(names, ", ")
	documented, ok := f.(cli.DocGenerationFlag)
	if !ok {
		return heading
	}
	usage := documented.GetUsage()
	if documented.TakesValue() {
		value := "VALUE"
		if match := placeholder.FindStringSubmatch(usage); match != nil {
			value, usage = match[1], strings.Replace(usage, match[0], match[1], 1)
		}
		heading += " " + value
		if fallback := strings.Trim(documented.GetDefaultText(), `"`); fallback != "" && fallback != "0" {
			usage += " (default: " + fallback + ")"
		}
	}
	for _, variable := range documented.GetEnvVars() {
		usage += " [$" + variable + "]"
	}
	return heading + "\t" + usage
}

// examples formats command lines for a command's Description.
func examples(text string, lines ...string) string {
	return strings.TrimSpace(text + "\n\nExample:\n  " + strings.Join(lines, "\n  "))
}
