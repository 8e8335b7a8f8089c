package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/deploy/devchain"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/textfile"
)

// newHomesModule is the version of the module that init chooses.
const newHomesModule = module.V2

var parseModuleVersion = literal.Whole(module.V1, module.V2)

func moduleVersionFlag(fallback string) cli.Flag {
	return &cli.StringFlag{Name: "module-version", DefaultText: fallback, Usage: "use version `N` of the module, 1 or 2"}
}

func devnetCommand() *cli.Command {
	return &cli.Command{
		Name: "devnet", Usage: "run a throwaway chain on loopback",
		Description: examples("Its state is in memory, and is gone when it stops.", "purser devnet --port 8545"),
		Flags: []cli.Flag{
			&cli.IntFlag{Name: "port", Value: 8545, Usage: "listen on port `N`; 0 picks a free one"},
			&cli.BoolFlag{Name: "amsterdam", Usage: "use the gas rules of the Amsterdam fork, as Sepolia does, in place of Prague's"},
		},
		Action: action(0, 0, func(s *session) error {
			start := devchain.Start
			if s.Bool("amsterdam") {
				start = devchain.StartAmsterdam
			}
			chain, err := start(s.Int("port"))
			if err != nil {
				return err
			}
			s.result(struct {
				RPC     string `json:"rpc"`
				ChainID int    `json:"chainId"`
			}{chain.URL, devchain.ChainID}, func() {
				s.line("Chain %d is listening on %s. Next: purser init --dev --rpc %[2]s", devchain.ChainID, chain.URL)
			})
			<-s.Done()
			return chain.Close()
		}),
	}
}

func initCommand() *cli.Command {
	return &cli.Command{
		Name: "init", Usage: "make a home",
		Description: examples("It makes encrypted issuer and relayer keys, and knows USDC on Ethereum, Sepolia, Base and Base Sepolia. "+
			"With --dev the keys have no passphrase, and it deploys a token, a price feed, a funded account, the module and a mandate to anvil or `purser devnet`.",
			"purser init --dev --rpc http://127.0.0.1:8545", "purser init --rpc URL --policy policy.yaml --guardian 0x…"),
		Flags: append([]cli.Flag{
			&cli.BoolFlag{Name: "dev", Usage: "set up a dev chain, with throwaway keys"},
			&cli.StringFlag{Name: "rpc", Usage: "the chain's `URL`"},
			&cli.StringFlag{Name: "policy", TakesFile: true, Usage: "start with the policy in `FILE`"},
			&cli.BoolFlag{Name: "force", Usage: "replace an existing home, and keep its files in a folder beside the new ones"},
			moduleVersionFlag(fmt.Sprint(newHomesModule)),
		}, realInitFlags()...),
		Action: action(0, 0, runInit),
	}
}

func runInit(s *session) (err error) {
	rpc, err := s.flagOrSecret("rpc", config.EnvRPC)
	if err != nil {
		return err
	} else if rpc == "" {
		return usagef("--rpc is required")
	}
	moduleVersion, err := parsed(s, "module-version", newHomesModule, parseModuleVersion)
	if err != nil {
		return err
	}
	var policyText []byte
	if s.IsSet("policy") {
		if policyText, err = textfile.Read(s.String("policy")); err != nil {
			return err
		}
		// An empty file is an error, and not a wish for the default.
		policyText = append([]byte{}, policyText...)
	}
	if !s.Bool("dev") {
		return initRealChain(s, rpc, policyText, moduleVersion)
	}
	if name := s.firstSet(realInitFlags()); name != "" {
		return usagef("--%s does not go with --dev", name)
	}
	setup, err := deploy.InitDev(s.Context.Context, deploy.DevOptions{
		RPC: rpc, Home: s.home, Policy: policyText, Force: s.Bool("force"), ModuleVersion: moduleVersion,
	})
	if err != nil {
		return err
	}
	s.result(setup, func() {
		s.line("Made a dev home in %s.", setup.Home)
		s.fields("chainId", fmt.Sprint(setup.ChainID), "account", setup.Account.Hex(), "module", setup.Module.Hex(),
			"token", setup.Token.Hex(), "priceFeed", setup.PriceFeed.Hex(), "old home", setup.MovedAside)
		s.line("Next: purser task open task-1")
	})
	s.warn(setup.Warnings...)
	return nil
}
