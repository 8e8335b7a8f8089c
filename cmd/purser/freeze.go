package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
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
		Description: examples("Run it away from the engine's host, and send the address a little ETH.", "purser guardian guardian.json"),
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
		textFlag("rpc", "the chain's `URL`; with it, no home is read unless --home names one"),
		textFlag("module", "the module's `ADDRESS` (default: the home's, and both versions' usual ones)"),
	}
}

// rpcOrHome returns the URL to use, and the home's configuration if there is one to use.
func (s *session) rpcOrHome() (string, *config.Config, error) {
	rpc := cmp.Or(s.String("rpc"), os.Getenv(config.EnvRPC))
	if s.IsSet("rpc") && !s.IsSet("home") {
		return rpc, nil, nil
	}
	cfg, err := config.Load(s.home)
	switch {
	case err == nil:
		return cmp.Or(rpc, strings.Join(cfg.Chain.RPC, ",")), cfg, nil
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
		Name: "freeze", Usage: "stop every key onchain, as the guardian",
		Description: examples("It freezes every mandate of the account that names the guardian, in both versions of the module.\n"+
			"It needs no home and no engine. Only the account's owner can undo it, with `purser mandate thaw`.",
			"purser freeze --rpc URL --key guardian.json --account 0x…"),
		Flags: append(homelessFlags(),
			&cli.StringFlag{Name: "key", TakesFile: true, Usage: "the guardian's key `FILE` (default: a dev home's)"},
			textFlag("account", "the smart account's `ADDRESS` (default: the home's, or found in the module's logs)"),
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
	if o.Guardian, err = keys.OpenKey(keyFile, keys.Passphrase); err != nil {
		return err
	}
	if o.Account == (common.Address{}) {
		s.note("Searching the module's logs for the account; --account is quicker.")
	}
	frozen, err := deploy.Freeze(s.Context.Context, o)
	if err != nil {
		return err
	}
	s.result(frozen, func() {
		if frozen.TxHash == nil {
			s.line("Account %s was frozen already.", frozen.Account)
		}
		for _, hash := range frozen.TxHashes {
			s.line("Froze account %s, in transaction %s.", frozen.Account, hash)
		}
	})
	s.warn(frozen.Warnings...)
	return nil
}

func thawCommand() *cli.Command {
	return &cli.Command{
		Name: "thaw", Usage: "replace a frozen mandate, under a new issuer",
		Description: examples("After a break-in, run it in a new home on a clean host, and name the account.", "purser mandate thaw --account 0x…"),
		Flags: slices.Concat(accountFlags(), termFlags(), []cli.Flag{
			&cli.BoolFlag{Name: "keep-issuer", Usage: "trust the same issuer again, after a false alarm"},
		}),
		Action: withTerms(func(s *session, o deploy.MandateOptions) (*deploy.Plan, error) {
			return deploy.Thaw(s.Context.Context, s.home, deploy.ThawOptions{MandateOptions: o, KeepIssuer: s.Bool("keep-issuer"), Passphrase: keys.Passphrase})
		}),
	}
}

func uninstallCommand() *cli.Command {
	return &cli.Command{
		Name: "uninstall", Usage: "end the mandate and remove the module",
		Description: examples("It needs no home, key or engine. With a home it ends that home's mandate, and with none every mandate of the account.\n"+
			"The module stays while another mandate needs it.", "purser mandate uninstall --rpc URL --account 0x… --out ."),
		Flags: slices.Concat(accountFlags(), homelessFlags(), []cli.Flag{
			&cli.StringFlag{Name: "out", TakesFile: true, Usage: "write the calls in `DIR` (default: owner-calls)"},
		}),
		Action: action(0, 0, func(s *session) error {
			rpc, cfg, err := s.rpcOrHome()
			if err != nil {
				return err
			}
			o := deploy.UninstallOptions{RPC: rpc, Kind: s.String("kind"), Out: s.String("out")}
			if cfg != nil {
				o.Home = s.home
			} else if !s.IsSet("account") {
				return usagef("--account is required without a home")
			}
			if err := s.addresses(map[string]*common.Address{"account": &o.Account, "module": &o.Module}); err != nil {
				return err
			}
			if o.MandateID, err = s.mandateID(); err != nil {
				return err
			}
			return s.plan(deploy.Uninstall(s.Context.Context, o))
		}),
	}
}
