package main

import (
	"errors"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/modulev2"
)

func accountFlags() []cli.Flag {
	return []cli.Flag{
		textFlag("account", "the account's `ADDRESS` (default: the home's)"),
		mandateIDFlag(),
		textFlag("kind", "treat an unrecognised or untested account as this `KIND`: openzeppelin, safe, kernel or nexus"),
	}
}

func mandateIDFlag() cli.Flag {
	return textFlag("mandate-id", "use the account's mandate with the id `N`, from 0 to 15 (version 2 of the module only)")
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
