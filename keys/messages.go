package keys

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/bindings"
	td "github.com/purserhq/purser/internal/typeddata"
)

// MessageVersion is the version in the EIP-712 domain of Scope's messages, which are for version 1 of the module.
const MessageVersion = "1"

// Scope is the chain, module and account that a signature is good for.
// Its methods build the EIP-712 messages that the module checks.
type Scope struct {
	ChainID uint64
	Module  common.Address
	Account common.Address
}

// TaskHash is what a grant shows of a task's id. No text goes to the chain.
func TaskHash(taskID string) common.Hash {
	return crypto.Keccak256Hash([]byte("purser.task.v1:" + taskID))
}

// Grant is the message by which the issuer mints key in the given epoch.
func (s Scope) Grant(epoch common.Hash, key common.Address, g bindings.Grant) apitypes.TypedData {
	return s.message("Grant",
		td.Hash("epoch", epoch), td.Address("key", key), td.Integer("cap", "uint96", g.Cap),
		td.Integer("validAfter", "uint40", g.ValidAfter), td.Integer("validUntil", "uint40", g.ValidUntil),
		td.Hash("taskHash", g.TaskHash))
}

// SignGrant returns g with the issuer's signature.
func (s Scope) SignGrant(ctx context.Context, issuer Issuer, epoch common.Hash, key common.Address, g bindings.Grant) (bindings.Grant, error) {
	var err error
	g.Signature, err = issuer.SignTypedData(ctx, s.Grant(epoch, key, g))
	return g, err
}

// Revocation is the message by which the issuer revokes keys for good.
func (s Scope) Revocation(keys []common.Address) apitypes.TypedData {
	return s.message("Revocation", td.Addresses("keys", keys))
}

// Order is the message by which a session key lets relayer submit payments.
func (s Scope) Order(relayer common.Address, o bindings.Order) apitypes.TypedData {
	return s.message("Order",
		td.Address("relayer", relayer), td.Integer("sequence", "uint40", o.Sequence), td.Integer("deadline", "uint40", o.Deadline),
		td.List("payments", "Payment", o.Payments, func(p bindings.Payment) []td.Member {
			return []td.Member{td.ID("id", p.Id), td.Address("payee", p.Payee), td.Integer("amount", "uint96", p.Amount)}
		}))
}

// Operation is the message by which a session key pays through one ERC-4337 user operation.
func (s Scope) Operation(userOpHash common.Hash, paymentID [16]byte, sequence, validAfter, validUntil *big.Int) apitypes.TypedData {
	return s.message("Operation",
		td.Hash("userOpHash", userOpHash), td.ID("paymentId", paymentID),
		td.Integer("sequence", "uint40", sequence),
		td.Integer("validAfter", "uint40", validAfter), td.Integer("validUntil", "uint40", validUntil))
}

// OpenBook is the message by which a session key lets relayer open a book of vouchers.
func (s Scope) OpenBook(relayer common.Address, bookID common.Hash, deadline *big.Int) apitypes.TypedData {
	return s.message("OpenBook", td.Address("relayer", relayer), td.Hash("bookId", bookID), td.Integer("deadline", "uint40", deadline))
}

// CloseBook is the message by which a session key closes a book and claims its unused slots from firstSlot on.
func (s Scope) CloseBook(bookID common.Hash, firstSlot uint16) apitypes.TypedData {
	return s.message("CloseBook", td.Hash("bookId", bookID), td.Small("firstSlot", "uint16", firstSlot))
}

// Voucher is the message by which a session key spends a slot of a book. authorization is the token's EIP-3009 digest.
func (s Scope) Voucher(authorization common.Hash) apitypes.TypedData {
	return s.message("Voucher", td.Hash("authorization", authorization))
}

func (s Scope) message(name string, members ...td.Member) apitypes.TypedData {
	domain := td.Domain{Version: MessageVersion, ChainID: s.ChainID, Module: s.Module}
	return domain.Message(name, append([]td.Member{td.Address("account", s.Account)}, members...)...)
}
