package keys

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/bindings"
)

// MessageVersion is the version in the EIP-712 domain of every message.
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
		hash("epoch", epoch), address("key", key), integer("cap", "uint96", g.Cap),
		integer("validAfter", "uint40", g.ValidAfter), integer("validUntil", "uint40", g.ValidUntil),
		hash("taskHash", g.TaskHash))
}

// SignGrant returns g with the issuer's signature.
func (s Scope) SignGrant(ctx context.Context, issuer Issuer, epoch common.Hash, key common.Address, g bindings.Grant) (bindings.Grant, error) {
	var err error
	g.Signature, err = issuer.SignTypedData(ctx, s.Grant(epoch, key, g))
	return g, err
}

// Revocation is the message by which the issuer revokes keys for good.
func (s Scope) Revocation(keys []common.Address) apitypes.TypedData {
	list := make([]any, len(keys))
	for i, key := range keys {
		list[i] = key.Hex()
	}
	return s.message("Revocation", member{"keys", "address[]", list})
}

// Order is the message by which a session key lets relayer submit payments.
func (s Scope) Order(relayer common.Address, o bindings.Order) apitypes.TypedData {
	payments := make([]any, len(o.Payments))
	for i, p := range o.Payments {
		payments[i] = map[string]any{"id": hexutil.Encode(p.Id[:]), "payee": p.Payee.Hex(), "amount": p.Amount.String()}
	}
	data := s.message("Order",
		address("relayer", relayer), integer("sequence", "uint40", o.Sequence), integer("deadline", "uint40", o.Deadline),
		member{"payments", "Payment[]", payments})
	data.Types["Payment"] = []apitypes.Type{
		{Name: "id", Type: "bytes16"}, {Name: "payee", Type: "address"}, {Name: "amount", Type: "uint96"},
	}
	return data
}

// Operation is the message by which a session key pays through one ERC-4337 user operation.
func (s Scope) Operation(userOpHash common.Hash, paymentID [16]byte, sequence, validAfter, validUntil *big.Int) apitypes.TypedData {
	return s.message("Operation",
		hash("userOpHash", userOpHash), member{"paymentId", "bytes16", hexutil.Encode(paymentID[:])},
		integer("sequence", "uint40", sequence),
		integer("validAfter", "uint40", validAfter), integer("validUntil", "uint40", validUntil))
}

// OpenBook is the message by which a session key lets relayer open a book of vouchers.
func (s Scope) OpenBook(relayer common.Address, bookID common.Hash, deadline *big.Int) apitypes.TypedData {
	return s.message("OpenBook", address("relayer", relayer), hash("bookId", bookID), integer("deadline", "uint40", deadline))
}

// CloseBook is the message by which a session key closes a book and claims its unused slots from firstSlot on.
func (s Scope) CloseBook(bookID common.Hash, firstSlot uint16) apitypes.TypedData {
	return s.message("CloseBook", hash("bookId", bookID), integer("firstSlot", "uint16", big.NewInt(int64(firstSlot))))
}

// Voucher is the message by which a session key spends a slot of a book. authorization is the token's EIP-3009 digest.
func (s Scope) Voucher(authorization common.Hash) apitypes.TypedData {
	return s.message("Voucher", hash("authorization", authorization))
}

// member is one field of a message. Its value is in JSON's terms, as a remote signer receives it.
type member struct {
	name, kind string
	value      any
}

func address(name string, a common.Address) member { return member{name, "address", a.Hex()} }
func hash(name string, h common.Hash) member       { return member{name, "bytes32", h.Hex()} }
func integer(name, kind string, n *big.Int) member { return member{name, kind, n.String()} }

func (s Scope) message(name string, members ...member) apitypes.TypedData {
	data := apitypes.TypedData{
		PrimaryType: name,
		Domain: apitypes.TypedDataDomain{
			Name: "Purser", Version: MessageVersion, VerifyingContract: s.Module.Hex(),
			ChainId: (*math.HexOrDecimal256)(new(big.Int).SetUint64(s.ChainID)),
		},
		Types: apitypes.Types{"EIP712Domain": {
			{Name: "name", Type: "string"}, {Name: "version", Type: "string"},
			{Name: "chainId", Type: "uint256"}, {Name: "verifyingContract", Type: "address"},
		}},
		Message: apitypes.TypedDataMessage{},
	}
	for _, m := range append([]member{address("account", s.Account)}, members...) {
		data.Types[name] = append(data.Types[name], apitypes.Type{Name: m.name, Type: m.kind})
		data.Message[m.name] = m.value
	}
	return data
}
