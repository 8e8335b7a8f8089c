package main

import (
	"cmp"
	"errors"
	"os"
	"os/user"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/secret"
)

const (
	defaultTimeout = time.Minute
	envHome        = "PURSER_HOME"
)

func commonFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "home", EnvVars: []string{envHome}, DefaultText: "~/.purser", TakesFile: true,
			Usage: "the `DIR` with the config, the policy, the keystore and the database"},
		&cli.BoolFlag{Name: "json", Usage: "print one JSON object a line", DisableDefaultText: true},
	}
}

func timeoutFlag(usage string) cli.Flag {
	return &cli.StringFlag{Name: "timeout", DefaultText: "1m", Usage: usage}
}

// session is one run of a command.
type session struct {
	*cli.Context
	*printer
	home string
	// passphrase, if set, opens the keystore for a server.
	passphrase func() (string, error)
}

// action checks that there are between least and most arguments, and calls run.
func action(least, most int, run func(*session) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		if c.NArg() < least || c.NArg() > most {
			return usagef("wrong number of arguments; usage: %s", strings.TrimSpace(c.Command.HelpName+" [flags] "+c.Command.ArgsUsage))
		}
		if err := refuseEmptyFlags(c); err != nil {
			return err
		}
		s := &session{Context: c, printer: newPrinter(c.Bool("json")), home: cmp.Or(c.String("home"), config.DefaultHome())}
		if err := run(s); s.writeErr == nil {
			return err
		}
		return s.writeErr
	}
}

// refuseEmptyFlags catches a script's unset variable, where that would pick another home or turn a safeguard off.
func refuseEmptyFlags(c *cli.Context) error {
	names := []string{"digest", "public-key", "idempotency-key", "purse", "person", "kms", "issuer-kms", "relayer-kms", "sealing-kms"}
	// The library takes an empty variable for a flag that was given.
	if home, set := os.LookupEnv(envHome); !set || home != "" {
		names = append(names, "home")
	}
	for _, name := range names {
		if c.IsSet(name) && c.String(name) == "" {
			return usagef("--%s is empty: give it a value, or leave it out", name)
		}
	}
	return nil
}

// withEngine makes a function that needs the home's engine into one for action.
func withEngine(run func(*session, *engine.Engine) error) func(*session) error {
	return func(s *session) error {
		e, err := s.openEngine(engine.Options{})
		if err != nil {
			return err
		}
		return errors.Join(run(s, e), e.Close())
	}
}

// parsed reads a flag with parse. It returns fallback if the flag is not given.
func parsed[T any](s *session, name string, fallback T, parse func(string) (T, error)) (T, error) {
	if !s.IsSet(name) {
		return fallback, nil
	}
	value, err := parse(s.String(name))
	if err != nil {
		return fallback, usagef("--%s: %w", name, err)
	}
	return value, nil
}

func (s *session) timeout() (time.Duration, error) {
	return parsed(s, "timeout", defaultTimeout, literal.Duration)
}

// operator names whoever runs the command, for the audit log.
func operator() string {
	name := os.Getenv("USER")
	if current, err := user.Current(); err == nil {
		name = current.Username
	}
	return "cli:" + name
}

// flagOrSecret returns a flag's value if it has one, and otherwise the secret that the environment gives under a name.
func (s *session) flagOrSecret(flag, variable string) (string, error) {
	if value := s.String(flag); value != "" {
		return value, nil
	}
	return secret.Get(variable)
}

func textFlag(name, usage string) cli.Flag { return &cli.StringFlag{Name: name, Usage: usage} }

// addresses reads each flag that is given into its target.
func (s *session) addresses(targets map[string]*common.Address) (err error) {
	for name, target := range targets {
		if *target, err = parsed(s, name, *target, literal.Address); err != nil {
			return err
		}
	}
	return nil
}
