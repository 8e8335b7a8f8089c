package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
)

func attachCommand() *cli.Command {
	return &cli.Command{
		Name: "attach", Usage: "write the calls by which an account's owner installs the module and sets the mandate",
		Description: examples("It works with a Safe, a Kernel, a Nexus or an OpenZeppelin account, by EIP-7702 too, and with --by-allowance any wallet. "+
			"The limits and payees come from the policy.",
			"purser attach --account 0x… --guardian 0x…", "purser attach --account 0x… --by-allowance", "purser attach --purse eurc"),
		Flags: slices.Concat([]cli.Flag{mandatePurseFlag(config.MainPurse)}, accountFlags(), termFlags(), []cli.Flag{
			&cli.BoolFlag{Name: "by-allowance", DisableDefaultText: true, Usage: "install nothing, and pay from an ERC-20 approval; agents then cannot buy by x402"},
			textFlag("safe-adapter", "give a plain Safe the Safe7579 adapter at `ADDRESS`, in place of the usual one"),
		}),
		Action: withTerms(func(s *session, o deploy.MandateOptions) error {
			return s.plan(deploy.Attach(s.Context.Context, s.home, o))
		}),
	}
}
