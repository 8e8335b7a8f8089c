package modulev2

import (
	"cmp"
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
)

// ErrOddDomain means that the module cannot rebuild a token's EIP-712 domain, and nor could an x402 facilitator.
var ErrOddDomain = errors.New("its EIP-712 domain is not made of its name, its version, the chain's id and its address")

// FindTokenDomain returns the name and the version that give a token's domain separator.
func FindTokenDomain(ctx context.Context, token module.Token, chainID uint64, separator common.Hash) (TokenDomain, error) {
	var trouble error
	// A token need not have any of these functions.
	answer := func(question []byte) []byte {
		data, err := module.Call(ctx, token.Chain, token.Address, question, nil, func(data []byte) ([]byte, error) { return data, nil })
		if _, reverted := node.RevertData(err); err != nil && !reverted && !errors.Is(err, module.ErrNoCode) {
			trouble = err
		}
		return data
	}
	name, _ := module.TokenBinding.UnpackName(answer(module.TokenBinding.PackName()))
	version, _ := module.TokenBinding.UnpackVersion(answer(module.TokenBinding.PackVersion()))
	for _, version := range []string{version, "1", "2"} {
		if d := NewTokenDomain(name, version); d.Separator(chainID, token.Address) == separator {
			return d, nil
		}
	}
	declared, _ := module.TokenBinding.UnpackEip712Domain(answer(module.TokenBinding.PackEip712Domain()))
	if d := NewTokenDomain(declared.Name, declared.Version); d.Separator(chainID, token.Address) == separator {
		return d, nil
	}
	return TokenDomain{}, cmp.Or(trouble, ErrOddDomain)
}
