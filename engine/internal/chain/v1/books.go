package v1

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/module"
)

// TakesVouchers implements chain.Books.
func (v *version) TakesVouchers(ctx context.Context) (bool, error) {
	_, err := v.domain(ctx)
	if evm.Lacks(err) {
		return false, nil
	}
	return err == nil, err
}

// domain returns the EIP-712 domain separator of a token that has EIP-3009.
func (v *version) domain(ctx context.Context) (common.Hash, error) {
	if known := v.tokenDomain.Load(); known != nil {
		return *known, nil
	}
	domain, err := v.chain.TokenDomain(ctx)
	if err == nil {
		v.tokenDomain.Store(&domain)
	}
	return domain, err
}

// BookID implements chain.Books.
func (*version) BookID(b *money.Book) common.Hash { return module.BookID(bookOf(b)) }

// VoucherNonce implements chain.Books.
func (v *version) VoucherNonce(bookID common.Hash, slot uint16) common.Hash {
	return module.VoucherNonce(v.scope.Module, bookID, slot)
}

// SignVoucher implements chain.Books.
func (v *version) SignVoucher(ctx context.Context, key *money.Key, b *money.Book, p *money.Payment) ([]byte, error) {
	domain, err := v.domain(ctx)
	if err != nil {
		return nil, err
	}
	voucher := module.Voucher{Book: bookOf(b), Slot: p.Voucher.Slot, Value: p.AmountMinor, ValidBefore: big.NewInt(p.Deadline + 1)}
	signature, err := v.chain.AsKey(ctx, key, v.scope.Voucher(voucher.Authorization(v.scope.Module, v.scope.Account, domain)))
	if err != nil {
		return nil, err
	}
	return v.chain.Kind.WrapSignature(v.scope.Module, voucher.Encode(signature)), nil
}
