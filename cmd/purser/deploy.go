package main

import (
	"sync"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/keys"
)

func deployCommand() *cli.Command {
	return &cli.Command{
		Name: "deploy", Usage: "put the module on the chain, unless it is there",
		Description: examples("The relayer pays. Each version has the same address on every chain, and serves every account.", "purser deploy"),
		Flags:       []cli.Flag{mandatePurseFlag("each"), moduleVersionFlag("the purse's")},
		Action: action(0, 0, func(s *session) error {
			moduleVersion, err := parsed(s, "module-version", 0, parseModuleVersion)
			if err != nil {
				return err
			}
			passphrase := sync.OnceValues(keys.Passphrase)
			return s.eachPurse(func(purse string) error {
				result, err := deploy.ModuleForPurse(s.Context.Context, s.home, purse, moduleVersion, passphrase)
				if err != nil {
					return err
				}
				s.result(result, func() {
					s.heading(result.Purse)
					if result.TxHash == nil {
						s.line("The module is already at %s.", result.Module)
					} else {
						s.line("Deployed the module to %s, in transaction %s.", result.Module, result.TxHash)
					}
				})
				return nil
			})
		}),
	}
}
