package main

import (
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
)

func uninstallCommand() *cli.Command {
	return &cli.Command{
		Name: "uninstall", Usage: "end the mandate and remove the module",
		Description: examples("It needs no home, key or engine. With a home it ends that home's mandates, and with none every mandate of the account.\n"+
			"The module stays while another mandate needs it.", "purser mandate uninstall --rpc URL --account 0x… --out ."),
		Flags: slices.Concat(accountFlags(), homelessFlags(), []cli.Flag{
			&cli.StringFlag{Name: "out", TakesFile: true, Usage: "write the calls in `DIR` (default: owner-calls)"},
			mandatePurseFlag("all"),
		}),
		Action: action(0, 0, runUninstall),
	}
}

func runUninstall(s *session) error {
	rpc, cfg, err := s.rpcOrHome()
	if err != nil {
		return err
	}
	o := deploy.UninstallOptions{RPC: rpc, Purse: s.String("purse"), Kind: s.String("kind"), Out: s.String("out")}
	switch {
	case cfg == nil && !s.IsSet("account"):
		return usagef("--account is required without a home")
	case cfg != nil && len(cfg.Purses) > 0 && !slices.ContainsFunc([]string{"purse", "rpc", "module", "account", "mandate-id", "kind"}, s.IsSet):
		plans, err := deploy.UninstallAll(s.Context.Context, s.home, o.Out)
		for _, plan := range plans {
			err = errors.Join(err, s.plan(plan, nil))
		}
		return err
	case cfg != nil:
		// The purse has its own chain's nodes.
		o.Home, o.RPC = s.home, s.String("rpc")
	}
	if err := s.addresses(map[string]*common.Address{"account": &o.Account, "module": &o.Module}); err != nil {
		return err
	}
	if o.MandateID, err = s.mandateID(); err != nil {
		return err
	}
	return s.plan(deploy.Uninstall(s.Context.Context, o))
}
