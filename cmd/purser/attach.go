package main

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/keys"
)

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

// realPurseFlags are those of init and purse add that mean nothing with --dev.
func realPurseFlags() []cli.Flag {
	return []cli.Flag{
		textFlag("guardian", "the `ADDRESS` that may freeze the mandate"),
		textFlag("token", "pay in the token at `ADDRESS`, in place of the chain's USDC"),
		textFlag("price-feed", "the `ADDRESS` of the token's Chainlink feed"),
		textFlag("heartbeat", "the longest `DURATION` between the feed's updates (default: 24h)"),
		textFlag("sequencer-feed", "the `ADDRESS` of an L2's uptime feed"),
	}
}

// realInitFlags adds those that only init has.
func realInitFlags() []cli.Flag {
	return slices.Concat(realPurseFlags(), remoteSignerFlags(), []cli.Flag{
		textFlag("issuer-kms", "the issuer is the signing key `NAME`, in AWS KMS or Google Cloud KMS"),
		textFlag("relayer-kms", "the relayer is the signing key `NAME` there"),
		textFlag("sealing-kms", "the symmetric key `NAME` there encrypts the key that seals session keys"),
	})
}

func initRealChain(s *session, rpc string, policyText []byte, moduleVersion uint8) (err error) {
	o := deploy.InitOptions{
		RPC: rpc, Home: s.home, Policy: policyText, Force: s.Bool("force"), Passphrase: keys.NewPassphrase,
		IssuerKMS: s.String("issuer-kms"), RelayerKMS: s.String("relayer-kms"), SealingKMS: s.String("sealing-kms"), ModuleVersion: moduleVersion,
	}
	remote, err := s.remoteSigner()
	if err != nil {
		return err
	}
	o.Issuer, o.IssuerAuth = remote.Issuer, remote.SignerAuth
	if s.IsSet("remote-signer") != s.IsSet("issuer") {
		return usagef("--remote-signer and --issuer go together")
	}
	if o.Heartbeat, err = parsed(s, "heartbeat", 0, positiveDuration); err != nil {
		return err
	}
	if err := s.addresses(map[string]*common.Address{
		"guardian": &o.Guardian, "token": &o.Token, "price-feed": &o.PriceFeed, "sequencer-feed": &o.SequencerFeed,
	}); err != nil {
		return err
	}
	setup, err := deploy.Init(s.Context.Context, o)
	if err != nil {
		return err
	}
	s.result(setup, func() {
		s.line("Made a home in %s. Back up its keystore, and the passphrase if it has one.", setup.Home)
		s.fields("chainId", fmt.Sprint(setup.ChainID), "module", setup.Module.Hex(), "token", setup.Token.Hex(), "priceFeed", setup.PriceFeed.Hex(),
			"issuer", setup.Issuer.Hex(), "relayer", setup.Relayer.Hex(), "old home", setup.MovedAside)
		s.line("Next: send ETH to the relayer, then run purser deploy and purser attach --account ADDRESS")
	})
	s.warn(setup.Warnings...)
	return nil
}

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

func accountFlags() []cli.Flag {
	return []cli.Flag{
		textFlag("account", "the account's `ADDRESS` (default: the home's)"),
		mandateIDFlag(),
		textFlag("kind", "take an account that is not recognised, or whose version is untested, for this `KIND`: openzeppelin, safe, kernel or nexus"),
	}
}

func mandateIDFlag() cli.Flag {
	return textFlag("mandate-id", "which of the account's mandates in version 2, as `N` from 0 to 15")
}

func (s *session) mandateID() (*uint8, error) {
	return parsed(s, "mandate-id", nil, func(text string) (*uint8, error) {
		id, err := literal.Whole[uint8](0, modulev2.MaxMandates-1)(text)
		return &id, err
	})
}

// termFlags say what a policy does not about a new mandate.
func termFlags() []cli.Flag {
	return []cli.Flag{
		textFlag("guardian", "the `ADDRESS` that may freeze the mandate, or none"),
		textFlag("paymaster", "the `ADDRESS` of the one paymaster that user operations may name, or none; in version 1 nothing limits what it charges"),
		textFlag("gas-budget", "how much `ETH` user operations may cost; version 2 counts sponsored ones too"),
		textFlag("target", "pay through the contract at `ADDRESS`; the word transfer goes back to the token's own"),
		textFlag("function", "the target's function, as a `SIGNATURE` like 'pay(address,uint256)'"),
		textFlag("arguments", "the function's arguments, as a `LIST` like payee,amount"),
		&cli.BoolFlag{Name: "allow-upto", DisableDefaultText: true, Usage: "allow x402's upto, which trusts Permit2 and x402's proxy; --allow-upto=false withdraws it"},
		&cli.BoolFlag{Name: "replace", DisableDefaultText: true, Usage: "end another home's mandate on the account, and with it that home's payments"},
	}
}

// withTerms makes the action of a command that plans a mandate from accountFlags and termFlags.
func withTerms(run func(*session, deploy.MandateOptions) error) cli.ActionFunc {
	return action(0, 0, func(s *session) error {
		o := deploy.MandateOptions{Purse: s.String("purse"), Kind: s.String("kind"), Replace: s.Bool("replace"), ByAllowance: s.Bool("by-allowance")}
		if s.IsSet("allow-upto") {
			o.AllowUpto = new(s.Bool("allow-upto"))
		}
		var errs [6]error
		errs[0] = s.addresses(map[string]*common.Address{"account": &o.Account, "safe-adapter": &o.SafeAdapter})
		o.Guardian, errs[1] = parsed(s, "guardian", nil, addressOrNone)
		o.Paymaster, errs[2] = parsed(s, "paymaster", nil, addressOrNone)
		o.GasBudgetWei, errs[3] = parsed(s, "gas-budget", nil, etherInWei)
		o.Target, errs[4] = s.paymentTarget()
		o.MandateID, errs[5] = s.mandateID()
		if err := errors.Join(errs[:]...); err != nil {
			return err
		}
		return run(s, o)
	})
}

func addressOrNone(text string) (*common.Address, error) {
	if text == "none" {
		return new(common.Address), nil
	}
	address, err := literal.Address(text)
	return &address, err
}

// etherInWei is exact, as literal.Decimal takes at most 18 places.
func etherInWei(text string) (*big.Int, error) {
	ether, err := literal.Decimal(text)
	return ether.Shift(18).BigInt(), err
}

func (s *session) paymentTarget() (*bindings.Target, error) {
	contract := s.IsSet("target") && s.String("target") != "transfer"
	if contract != s.IsSet("function") || contract != s.IsSet("arguments") {
		return nil, usagef("--target ADDRESS, --function and --arguments go together")
	}
	return parsed(s, "target", nil, func(text string) (*bindings.Target, error) {
		if !contract {
			return new(bindings.Target), nil
		}
		address, err := literal.Address(text)
		if err != nil {
			return nil, err
		}
		return deploy.PaymentTarget(address, s.String("function"), strings.Split(strings.ReplaceAll(s.String("arguments"), " ", ""), ","))
	})
}

func attachCommand() *cli.Command {
	return &cli.Command{
		Name: "attach", Usage: "write the calls by which an account's owner installs the module and sets the mandate",
		Description: examples("It works with a Safe, a Kernel, a Nexus or an OpenZeppelin account, by EIP-7702 too, and with --by-allowance any wallet. "+
			"The limits and payees come from the policy.",
			"purser attach --account 0x… --guardian 0x…", "purser attach --account 0x… --by-allowance", "purser attach --purse eurc"),
		Flags: slices.Concat([]cli.Flag{mandatePurseFlag(config.MainPurse)}, accountFlags(), termFlags(), []cli.Flag{
			&cli.BoolFlag{Name: "by-allowance", DisableDefaultText: true, Usage: "install nothing, and pay from an ERC-20 approval; there is no x402 this way"},
			textFlag("safe-adapter", "give a plain Safe the Safe7579 adapter at `ADDRESS`, in place of the usual one"),
		}),
		Action: withTerms(func(s *session, o deploy.MandateOptions) error {
			return s.plan(deploy.Attach(s.Context.Context, s.home, o))
		}),
	}
}

func renewCommand() *cli.Command {
	return &cli.Command{
		Name: "renew", Usage: "replace the mandate, for a later expiry or other terms",
		Description: examples("It voids every minted key. A term with no flag stays as it is.", "purser mandate renew --gas-budget 0.01"),
		Flags:       append(termFlags(), mandatePurseFlag("each")),
		Action: withTerms(func(s *session, o deploy.MandateOptions) error {
			return s.eachPurse(func(purse string) error {
				o.Purse = purse
				return s.plan(deploy.Renew(s.Context.Context, s.home, o))
			})
		}),
	}
}
