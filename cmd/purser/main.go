// Command purser lets AI agents pay from a smart account without holding a key.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
)

// The exit statuses, which scripts rely on.
const (
	exitFailed  = 1
	exitUsage   = 2
	exitNotPaid = 3
)

// version is set by scripts/release.
var version string

// errNotPaid ends a command whose decisions have already said why.
var errNotPaid = errors.New("not paid")

// errReported ends a command that failed and has already said why.
var errReported = errors.New("failed")

// usageError is a mistake in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func commands() []*cli.Command {
	return []*cli.Command{
		demoCommand(),
		devnetCommand(),

		initCommand(),
		purseCommand(),
		policyCommand(),
		payeeCommand(),
		deployCommand(),
		attachCommand(),
		mandateCommand(),
		doctorCommand(),
		keyCommand(),
		guardianCommand(),
		freezeCommand(),

		taskCommand(),
		payCommand(),
		checkCommand(),
		approveCommand(),
		rejectCommand(),
		fetchCommand(),

		statusCommand(),
		explainCommand(),
		reconcileCommand(),
		stopCommand(),
		resumeCommand(),

		reportCommand(),
		auditCommand(),
		backupCommand(),
		restoreCommand(),
		databaseCommand(),

		serveCommand(),
		mcpCommand(),
		tokenCommand(),

		evalCommand(),
		completionCommand(),
	}
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for a clean stop, and a second one is not caught.
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args))
}

// run carries out a command line, and returns its exit status.
func run(ctx context.Context, args []string) int {
	app := newApp()
	args, asJSON := flagsFirst(app, args)
	err := app.RunContext(ctx, args)
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		// The rest of the message may say what was left undone.
		const cause = "stopped by a signal"
		err = errors.New(strings.NewReplacer(fmt.Sprint(engine.ErrStorage, ": ", context.Canceled), cause, context.Canceled.Error(), cause).Replace(err.Error()))
	}
	return exitStatus(err, asJSON)
}

func newApp() *cli.App {
	plainHelp()
	app := &cli.App{
		Name:                 "purser",
		Usage:                "let AI agents pay from a smart account without holding a key",
		Description:          "New here? `purser demo` shows the whole story on a chain of its own.",
		Version:              buildVersion(),
		Commands:             commands(),
		Flags:                commonFlags(),
		Action:               needsSubcommand,
		OnUsageError:         onUsageError,
		EnableBashCompletion: true,
		// main chooses the exit status.
		ExitErrHandler: func(*cli.Context, error) {},
	}
	complete(app.Commands)
	return app
}

// complete gives every command the common flags, and the same handling of wrong usage.
func complete(commands []*cli.Command) {
	for _, c := range commands {
		c.Flags = append(c.Flags, commonFlags()...)
		c.OnUsageError = onUsageError
		// Otherwise a task or a file could not be called "help".
		c.HideHelpCommand = true
		if c.Action == nil {
			c.Action = needsSubcommand
		}
		complete(c.Subcommands)
	}
}

func onUsageError(c *cli.Context, err error, _ bool) error {
	return usagef("%w; see `%s --help`", err, c.Command.HelpName)
}

// failure is an error as --json prints it, in the shape of the HTTP API's.
type failure struct {
	Code    string `json:"error"`
	Message string `json:"message"`
}

// exitStatus reports err, unless the command's result has said it already.
func exitStatus(err error, asJSON bool) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errNotPaid):
		return exitNotPaid
	case errors.Is(err, errReported):
		return exitFailed
	}
	fmt.Fprintln(os.Stderr, "purser:", safeLines(err.Error()))
	// The library's own exit errors are all about a help topic that does not exist.
	var noTopic cli.ExitCoder
	status, code := exitFailed, "failed"
	if errors.As(err, &usageError{}) || errors.As(err, &noTopic) {
		status, code = exitUsage, "usage"
	}
	newPrinter(asJSON).result(failure{code, err.Error()}, func() {})
	return status
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
