package deploy

import (
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/node"
)

func (d *doctor) checkVouchers(ctx context.Context, m module.Mandate) {
	const name, otherToken = "vouchers", "if you need x402, pay in a token with EIP-3009, such as USDC"
	if m.ByAllowance {
		d.ok(name, "x402 is off, as it always is for a mandate that pays by allowance")
		return
	}
	token := module.Token{Chain: d, Address: m.Terms.Token}
	separator, domainErr := token.DomainSeparator(ctx)
	_, stateErr := token.AuthorizationUsed(ctx, d.account.Address, common.Hash{}, nil)
	err, standard := errors.Join(domainErr, stateErr), true
	if err == nil && m.IsV2() {
		standard, err = d.isStandardDomain(ctx, token.Address, separator)
	}
	switch {
	case m.PaysContract():
		d.note(name, StatusWarning, "if you need x402, run `purser mandate renew --target transfer`", "x402 is off: the mandate pays through a contract")
	case errors.Is(err, node.ErrUnavailable):
		d.failed(name, err, checkNode)
	case err != nil:
		d.note(name, StatusWarning, otherToken, "x402 is off: the token does not answer EIP-3009's calls")
	case !standard:
		d.note(name, StatusWarning, otherToken+", or use version 1 of the module",
			"x402 is off: the token's EIP-712 domain is not made of just a name, a version, the chain id and its address")
	default:
		d.ok(name, "the token has EIP-3009, and the account passes its signature checks on to the module")
	}
}

// isStandardDomain reports whether version 2, which builds a token's domain itself, arrives at separator.
// Tokens give their name and version in one of two ways, or keep the version to themselves.
func (c chain) isStandardDomain(ctx context.Context, token common.Address, separator common.Hash) (bool, error) {
	names, versions := make([]string, 2), []string{"", "", "1", "2"}
	for _, q := range []struct {
		function, types string
		targets         []any
	}{
		{"name()", "string", []any{&names[0]}},
		{"version()", "string", []any{&versions[0]}},
		{"eip712Domain()", "bytes1,string,string", []any{new([1]byte), &names[1], &versions[1]}},
	} {
		_, err := module.Call(ctx, c, token, calldata.Call(q.function), nil, func(answer []byte) (struct{}, error) {
			return struct{}{}, calldata.Decode(q.types, answer, q.targets...)
		})
		if errors.Is(err, node.ErrUnavailable) {
			return false, err
		}
	}
	for _, name := range names {
		for _, version := range versions {
			if modulev2.NewTokenDomain(name, version).Separator(c.id, token) == separator {
				return true, nil
			}
		}
	}
	return false, nil
}
