package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
)

// derive fills in the wanted mandate: its limits from the policy, and the rest from the options or the present one.
func (c *changer) derive(ctx context.Context, o MandateOptions) (err error) {
	if err := c.carryOver(o); err != nil {
		return err
	}
	if err := c.checkCombination(ctx, o); err != nil {
		return err
	}
	// Wrong decimals would put the ceiling off by powers of ten.
	token := c.cfg.Token
	actual, err := c.readToken(ctx, token.Address)
	if err != nil {
		return err
	}
	if actual.Decimals != token.Decimals {
		return fmt.Errorf("%s gives the token %d decimals, and it has %d", config.FileName, token.Decimals, actual.Decimals)
	}
	if c.price, err = c.quote(ctx); err != nil {
		return fmt.Errorf("the mandate's limits need a price: %w", err)
	}
	if c.time, err = c.now(ctx); err != nil {
		return err
	}
	if c.relayerWei, err = c.BalanceAt(ctx, c.cfg.Relayer, nil); err != nil {
		return fmt.Errorf("read the relayer's balance: %w", err)
	}
	if c.want.Terms, err = mandate.Derive(c.want.Terms, c.policy, c.cfg.PurseName(), c.price, token.Decimals, c.time); err != nil {
		return err
	}
	c.want.OpenAllowance = mandate.OpenAllowance(c.policy, c.cfg.PurseName(), c.want.Version, c.price, token.Decimals)
	c.want.Payees, err = mandate.Payees(c.policy, c.account.Address, c.want.Module, token.Address, c.time)
	return err
}

// carryOver sets the terms that a policy does not have.
func (c *changer) carryOver(o MandateOptions) (err error) {
	token, terms, spender := c.cfg.Token.Address, c.present.Terms, c.present.Spender
	// A target or a paymaster that was chosen for another token is not carried over.
	if !isSet(c.present) || terms.Token != token {
		terms, spender = bindings.Terms{Guardian: cmp.Or(c.cfg.Guardian, terms.Guardian), GasBudget: new(big.Int)}, common.Address{}
	}
	terms.Target = *cmp.Or(o.Target, &terms.Target)
	if terms.Target.To == (common.Address{}) || o.Target == nil && c.present.ByAllowance {
		terms.Target = module.TransferTarget(token)
	}
	terms.Issuer, terms.Token = c.cfg.Issuer.Address, token
	terms.Guardian, terms.Paymaster = *cmp.Or(o.Guardian, &terms.Guardian), *cmp.Or(o.Paymaster, &terms.Paymaster)
	if o.AllowUpto != nil {
		spender = map[bool]common.Address{true: modulev2.UptoProxy}[*o.AllowUpto]
	}
	terms.GasBudget, err = gasBudgetFor(c.want.Version, cmp.Or(o.GasBudgetWei, terms.GasBudget))
	c.want.Status, c.want.Terms, c.want.Spender, c.want.ByAllowance = module.MandateActive, terms, spender, c.account.Kind == account.Allowance
	return err
}

// checkCombination refuses terms that could never pay, and says which flag to change.
func (c *changer) checkCombination(ctx context.Context, o MandateOptions) error {
	m := c.want
	upto, operations := m.Spender != common.Address{}, m.Terms.Paymaster != common.Address{} || m.Terms.GasBudget.Sign() > 0
	const byAllowance = "a mandate that pays by allowance "
	switch {
	case upto && !m.IsV2():
		return errors.New("--allow-upto needs version 2 of the module, and this home has version 1: run `purser mandate upgrade --allow-upto`")
	case m.ByAllowance && upto:
		return errors.New(byAllowance + "has no x402, and so no upto: give --allow-upto=false, or install the module")
	case m.ByAllowance && m.PaysContract():
		return errors.New(byAllowance + "cannot use a payment contract: give --target transfer, or install the module")
	case m.ByAllowance && c.cfg.Bundler != nil:
		return errors.New(byAllowance + "cannot use a bundler: remove `bundler` from " + config.FileName + ", or install the module")
	case m.ByAllowance && operations:
		return errors.New(byAllowance + "has no user operations, and so no paymaster or gas budget: give --paymaster none and --gas-budget 0")
	case upto && m.PaysContract():
		return errors.New("a mandate that pays through a payment contract has no x402, and so no upto: give --target transfer or --allow-upto=false")
	case !upto || o.AllowUpto == nil:
		return nil
	}
	for _, needed := range []common.Address{modulev2.Permit2, modulev2.UptoProxy} {
		if deployed, err := c.hasCode(ctx, needed); err != nil {
			return err
		} else if !deployed {
			return fmt.Errorf("--allow-upto needs Permit2 and x402's upto proxy, and there is no contract at %s on chain %d", needed, c.id)
		}
	}
	return nil
}
