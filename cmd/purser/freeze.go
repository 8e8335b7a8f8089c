package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/keys"
)

func guardianCommand() *cli.Command {
	return &cli.Command{
		Name: "guardian", Usage: "make the encrypted key that can freeze a mandate", ArgsUsage: "FILE",
		Description: examples("Run it away from the engine's machine, and send the address a little ETH.", "purser guardian guardian.json"),
		Action: action(1, 1, func(s *session) error {
			passphrase, err := keys.NewPassphrase()
			if err != nil {
				return err
			}
			key, err := keys.Generate()
			if err != nil {
				return err
			}
			if err := keys.SaveKey(s.Args().First(), key, passphrase); err != nil {
				return err
			}
			s.result(map[string]*keys.Key{"guardian": key}, func() { s.line("The guardian is %s. Name it with --guardian.", key) })
			return nil
		}),
	}
}

// homelessFlags let a command work when the engine's host is gone.
func homelessFlags() []cli.Flag {
	return []cli.Flag{
		textFlag("rpc", "the chain's `URL`; with it, no home is read unless --home or --purse is given"),
		textFlag("module", "the module's `ADDRESS` (default: the home's, and both versions' usual ones)"),
	}
}

// rpcOrHome returns the URL to use, and the home's configuration if there is one to use.
func (s *session) rpcOrHome() (string, *config.Config, error) {
	rpc, err := s.flagOrSecret("rpc", config.EnvRPC)
	if err != nil {
		return "", nil, err
	}
	if s.IsSet("rpc") && !s.IsSet("home") && !s.IsSet("purse") {
		return rpc, nil, nil
	}
	cfg, err := config.Load(s.home)
	switch {
	case err == nil:
		return cmp.Or(rpc, strings.Join(cfg.Chain.RPC, ",")), cfg, nil
	case s.IsSet("purse"):
		return "", nil, err
	case rpc == "" && errors.Is(err, config.ErrNoHome):
		return "", nil, usagef("--rpc is required, as there is no home in %s", s.home)
	case rpc == "":
		return "", nil, err
	case !errors.Is(err, config.ErrNoHome):
		s.warn(fmt.Sprintf("going on without the home: %v", err))
	}
	return rpc, nil, nil
}

func freezeCommand() *cli.Command {
	return &cli.Command{
		Name: "freeze", Usage: "stop every session key onchain, as the guardian",
		Description: examples("It freezes every mandate of the account that names the guardian, in both versions of the module. "+
			"With a home it does so for every purse, and a chain that is down does not hold up the rest.\n"+
			"It needs no home and no engine. Only the account's owner can undo it, with `purser mandate thaw`.",
			"purser freeze --rpc URL --key guardian.json --account 0x…"),
		Flags: append(homelessFlags(),
			&cli.StringFlag{Name: "key", TakesFile: true, Usage: "the guardian's key `FILE` (default: a dev home's)"},
			textFlag("account", "the smart account's `ADDRESS` (default: the home's, or found in the module's logs)"),
			mandatePurseFlag("all"),
			&cli.Uint64Flag{Name: "from-block", Usage: "search the logs from block `N`"},
		),
		Action: action(0, 0, runFreeze),
	}
}

func runFreeze(s *session) error {
	rpc, cfg, err := s.rpcOrHome()
	if err != nil {
		return err
	}
	o, keyFile := deploy.FreezeOptions{RPC: rpc, FromBlock: s.Uint64("from-block"), UsualModules: !s.IsSet("module")}, s.String("key")
	if cfg != nil {
		o.Account, o.Module = cfg.Account.Address, cfg.Module
		if cfg.Chain.Dev {
			keyFile = cmp.Or(keyFile, filepath.Join(s.home, config.KeystoreDir, deploy.DevGuardianFile))
		}
	}
	if keyFile == "" {
		return usagef("--key is required")
	}
	if err := s.addresses(map[string]*common.Address{"account": &o.Account, "module": &o.Module}); err != nil {
		return err
	}
	var jobs []freezeJob
	if cfg != nil && (len(cfg.Purses) > 0 || s.IsSet("purse")) {
		if jobs, err = s.freezeJobs(cfg, o); err != nil {
			return err
		}
	}
	if o.Guardian, err = keys.OpenKey(keyFile, keys.Passphrase); err != nil {
		return err
	}
	if len(jobs) > 0 {
		return s.freezePurses(jobs, o.Guardian)
	}
	if o.Account == (common.Address{}) {
		s.note("Searching the module's logs for the account; --account is quicker.")
	}
	frozen, err := deploy.Freeze(s.Context.Context, o)
	if err != nil {
		return err
	}
	s.frozen("", frozen)
	return nil
}

func (s *session) frozen(purses string, frozen *deploy.Frozen) {
	s.result(frozen, func() {
		s.heading(purses)
		if frozen.TxHash == nil {
			s.line("Account %s was frozen already.", frozen.Account)
		}
		for _, hash := range frozen.TxHashes {
			s.line("Froze account %s, in transaction %s.", frozen.Account, hash)
		}
	})
	s.warn(frozen.Warnings...)
}
