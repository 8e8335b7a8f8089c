package bypass

import (
	"context"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/module"
)

// OpenBook opens a book, in version 1, of count vouchers to payee, each of at most unitMinor.
func (c Client) OpenBook(ctx context.Context, s Session, payee common.Address, unitMinor int64, count uint16, lifetime time.Duration) (bindings.Book, error) {
	t, err := c.next(ctx, s)
	if err != nil {
		return bindings.Book{}, err
	}
	book := bindings.Book{
		Key: s.Key.Address(), Sequence: t.sequence, Payee: payee, Unit: big.NewInt(unitMinor), Count: count,
		ValidUntil: big.NewInt(t.now.Int64() + int64(lifetime/time.Second)),
	}
	signature, err := s.Key.SignTypedData(ctx, c.Scope.OpenBook(c.Relayer.Address(), module.BookID(book), t.deadline))
	if err != nil {
		return book, err
	}
	_, err = c.send(ctx, module.Binding.PackOpenBook(c.Scope.Account, book, t.deadline, signature, t.grant))
	return book, err
}

// CloseBook closes a book and claims its unused slots from firstSlot on.
func (c Client) CloseBook(ctx context.Context, s Session, book bindings.Book, firstSlot uint16) (*types.Receipt, error) {
	signature, err := s.Key.SignTypedData(ctx, c.Scope.CloseBook(module.BookID(book), firstSlot))
	if err != nil {
		return nil, err
	}
	return c.send(ctx, module.Binding.PackCloseBook(c.Scope.Account, book, firstSlot, signature))
}

// Redeem signs one slot of a book and presents it to the token, as an x402 facilitator would.
func (c Client) Redeem(ctx context.Context, token common.Address, kind account.Kind, s Session, book bindings.Book, slot uint16, valueMinor int64) (*types.Receipt, error) {
	domain, err := module.Token{Chain: c.Node, Address: token}.DomainSeparator(ctx)
	if err != nil {
		return nil, err
	}
	v := module.Voucher{Book: book, Slot: slot, Value: big.NewInt(valueMinor), ValidBefore: book.ValidUntil}
	signature, err := s.Key.SignTypedData(ctx, c.Scope.Voucher(v.Authorization(c.Scope.Module, c.Scope.Account, domain)))
	if err != nil {
		return nil, err
	}
	nonce := module.VoucherNonce(c.Scope.Module, module.BookID(book), slot)
	return c.transferWithAuthorization(ctx, token, book.Payee, v.Value, v.ValidBefore, nonce, kind.WrapSignature(c.Scope.Module, v.Encode(signature)))
}

func (c Client) transferWithAuthorization(ctx context.Context, token, payee common.Address, value, validBefore *big.Int, nonce common.Hash, signature []byte) (*types.Receipt, error) {
	return c.wallet().Call(ctx, token, calldata.Call("transferWithAuthorization(address,address,uint256,uint256,uint256,bytes32,bytes)",
		c.Scope.Account, payee, value, common.Big0, validBefore, nonce, signature))
}
