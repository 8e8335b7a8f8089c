package module

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings/devtoken"
)

// TokenBinding packs ERC-20 and EIP-3009 calls for any token. The dev token's ABI has them all.
var TokenBinding = devtoken.NewDevToken()

// Token reads a token's state. A nil block means the newest.
type Token struct {
	Chain   ethereum.ContractCaller
	Address common.Address
}

// Decimals reads the token's decimals.
func (t Token) Decimals(ctx context.Context) (uint8, error) {
	return Call(ctx, t.Chain, t.Address, TokenBinding.PackDecimals(), nil, TokenBinding.UnpackDecimals)
}

// Balance reads holder's balance.
func (t Token) Balance(ctx context.Context, holder common.Address, block *big.Int) (*big.Int, error) {
	return Call(ctx, t.Chain, t.Address, TokenBinding.PackBalanceOf(holder), block, TokenBinding.UnpackBalanceOf)
}

// Allowance reads how much of holder's balance spender may move.
func (t Token) Allowance(ctx context.Context, holder, spender common.Address) (*big.Int, error) {
	return Call(ctx, t.Chain, t.Address, TokenBinding.PackAllowance(holder, spender), nil, TokenBinding.UnpackAllowance)
}

// DomainSeparator reads the token's EIP-712 domain.
func (t Token) DomainSeparator(ctx context.Context) (common.Hash, error) {
	return Call(ctx, t.Chain, t.Address, TokenBinding.PackDOMAINSEPARATOR(), nil, TokenBinding.UnpackDOMAINSEPARATOR)
}

// AuthorizationUsed reports whether an EIP-3009 nonce of authorizer is used.
func (t Token) AuthorizationUsed(ctx context.Context, authorizer common.Address, nonce common.Hash, block *big.Int) (bool, error) {
	return Call(ctx, t.Chain, t.Address, TokenBinding.PackAuthorizationState(authorizer, nonce), block,
		TokenBinding.UnpackAuthorizationState)
}
