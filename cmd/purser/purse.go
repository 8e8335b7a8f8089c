package main

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/literal"
)

func purseCommand() *cli.Command {
	return &cli.Command{
		Name: "purse", Usage: "add and list the tokens, accounts and chains that the home pays from",
		Description: examples("A purse is one token, in one account, on one chain, with its own mandate. The one that `purser init` makes is called main.", "purser purse list"),
		Subcommands: []*cli.Command{{
			Name: "add", Usage: "add a purse", ArgsUsage: "NAME",
			Description: examples("It knows the same chains and tokens as `purser init`, and sends nothing. "+
				"With --dev it deploys a test token and a mandate: on the main purse's account, or on a new one on the dev chain at --rpc.",
				"purser purse add base --rpc URL", "purser purse add eurc --token 0x… --price-feed 0x…", "purser purse add eurc --dev --symbol EURC --price 1.10"),
			Flags: slices.Concat([]cli.Flag{
				textFlag("rpc", "the chain's `URL` (default: the main purse's)"),
				moduleVersionFlag(fmt.Sprint(newHomesModule)),
			}, realPurseFlags(), []cli.Flag{&cli.BoolFlag{Name: "dev", Usage: "deploy a test token to a dev chain"}}, devPurseFlags()),
			Action: action(1, 1, runPurseAdd),
		}, {
			Name: "list", Usage: "list the purses", Description: examples("It reads only "+config.FileName+".", "purser purse list"),
			Action: action(0, 0, runPurseList),
		}},
	}
}

func devPurseFlags() []cli.Flag {
	return []cli.Flag{
		textFlag("symbol", "call the test token `SYMBOL`"),
		textFlag("decimals", "give the test token `N` decimals (default: 6)"),
		textFlag("price", "what one test token is worth, as an `AMOUNT` in the policy's currency (default: 1.00)"),
	}
}

// firstSet returns the name of the first of flags that was given, or nothing.
func (s *session) firstSet(flags []cli.Flag) string {
	for _, flag := range flags {
		if name := flag.Names()[0]; s.IsSet(name) {
			return name
		}
	}
	return ""
}

func runPurseAdd(s *session) error {
	if s.IsSet("rpc") && strings.Trim(s.String("rpc"), ", ") == "" {
		return usagef("--rpc is empty: give it a value, or leave it out")
	}
	version, err := parsed(s, "module-version", newHomesModule, parseModuleVersion)
	if err != nil {
		return err
	}
	add := addRealPurse
	if s.Bool("dev") {
		add = addDevPurse
	}
	p, err := add(s, version)
	if err != nil {
		return err
	}
	s.result(p, func() {
		s.line("Added the purse %s, which pays in %s.", p.Name, safeLines(p.Symbol))
		s.fields("chainId", fmt.Sprint(p.ChainID), "account", addressText(p.Account), "module", p.Module.Hex(), "token", p.Token.Hex(), "priceFeed", addressText(p.PriceFeed))
		switch {
		case len(p.Files) > 0:
			s.line("Next: have the account's owner sign the calls in %s", strings.Join(p.Files, " or "))
		case !s.Bool("dev"):
			share := ""
			if !hasShare(s.home, p.Name) {
				share = "give it a share under `purses` in " + config.PolicyFileName + ", and "
			}
			s.line("Next: %ssee that the relayer %s has ETH on chain %d.", share, p.Relayer, p.ChainID)
			account := ""
			if p.Account == (common.Address{}) {
				account = " --account ADDRESS"
			}
			s.line("Then run purser deploy --purse %s and purser attach --purse %[1]s%s", p.Name, account)
		}
	})
	s.warn(p.Warnings...)
	return nil
}

// hasShare reports whether the home's policy gives the purse a daily limit of its own.
func hasShare(home, purse string) bool {
	p, err := policy.Load(filepath.Join(home, config.PolicyFileName))
	return err == nil && p.Purses[purse].MaxPerDay != nil
}

func addRealPurse(s *session, version uint8) (_ *deploy.AddedPurse, err error) {
	if name := s.firstSet(devPurseFlags()); name != "" {
		return nil, usagef("--%s is for a test token, and needs --dev", name)
	}
	o := deploy.PurseOptions{Home: s.home, Name: s.Args().First(), RPC: s.String("rpc"), ModuleVersion: version}
	if o.Heartbeat, err = parsed(s, "heartbeat", 0, positiveDuration); err != nil {
		return nil, err
	}
	if err := s.addresses(map[string]*common.Address{
		"guardian": &o.Guardian, "token": &o.Token, "price-feed": &o.PriceFeed, "sequencer-feed": &o.SequencerFeed,
	}); err != nil {
		return nil, err
	}
	return deploy.AddPurse(s.Context.Context, o)
}

func addDevPurse(s *session, version uint8) (*deploy.AddedPurse, error) {
	if name := s.firstSet(realPurseFlags()); name != "" {
		return nil, usagef("--%s does not go with --dev", name)
	}
	if !s.IsSet("symbol") {
		return nil, usagef("--symbol is required with --dev")
	}
	o := deploy.DevPurseOptions{Home: s.home, Name: s.Args().First(), RPC: s.String("rpc"), Symbol: s.String("symbol"), ModuleVersion: version}
	var errs [2]error
	o.Decimals, errs[0] = parsed(s, "decimals", nil, func(text string) (*uint8, error) {
		decimals, err := literal.Whole[uint8](0, math.MaxUint8)(text)
		return &decimals, err
	})
	o.Price, errs[1] = parsed(s, "price", decimal.Decimal{}, func(text string) (decimal.Decimal, error) {
		price, err := literal.Decimal(text)
		if err == nil && price.IsZero() {
			err = errors.New("must be above 0")
		}
		return price, err
	})
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	return deploy.AddDevPurse(s.Context.Context, o)
}

func runPurseList(s *session) error {
	purses, err := deploy.Purses(s.home)
	if err != nil {
		return err
	}
	rows := [][]string{{"NAME", "CHAIN", "SYMBOL", "TOKEN", "ACCOUNT", "MODULE", "MANDATE"}}
	for _, p := range purses {
		s.result(p, func() {
			mandate := fmt.Sprintf("version %d", p.ModuleVersion)
			if p.MandateID != nil {
				mandate += fmt.Sprintf(", id %d", *p.MandateID)
			}
			rows = append(rows, []string{p.Name, fmt.Sprint(p.ChainID), p.Symbol, p.Token.Hex(), addressText(p.Account), addressText(p.Module), mandate})
		})
	}
	if !s.json {
		s.table(rows...)
	}
	return nil
}

func addressText(a common.Address) string {
	if a == (common.Address{}) {
		return ""
	}
	return a.Hex()
}
