package modulev2

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/internal/modulev2/validatorv2"
	td "github.com/purserhq/purser/internal/typeddata"
)

// Scope is the mandate that a signature is good for. Its methods build the EIP-712 messages that the module checks.
type Scope struct {
	ChainID         uint64
	Module, Account common.Address
	ID              uint8
}

// Grant is the message by which the issuer mints key.
func (s Scope) Grant(epoch common.Hash, key common.Address, g validatorv2.Grant) apitypes.TypedData {
	return s.message("Grant", td.Hash("epoch", epoch), td.Address("key", key), td.Integer("cap", "uint96", g.Cap),
		seconds("validAfter", g.ValidAfter), seconds("validUntil", g.ValidUntil), td.Bool("open", g.Open), td.Hash("taskHash", g.TaskHash))
}

// Revocation is the message by which the issuer revokes keys for good.
func (s Scope) Revocation(epoch common.Hash, keys []common.Address) apitypes.TypedData {
	return s.message("Revocation", td.Hash("epoch", epoch), td.Addresses("keys", keys))
}

// Stock is the message by which the issuer lets relayer give rolls new windows.
func (s Scope) Stock(epoch common.Hash, relayer common.Address, deadline *big.Int, windows []validatorv2.Window) apitypes.TypedData {
	return s.message("Stock", td.Hash("epoch", epoch), td.Address("relayer", relayer), seconds("deadline", deadline),
		td.List("windows", "Window", windows, windowMembers))
}

// SlotGrant is the message by which the issuer lets a key sign vouchers for some slots.
func (s Scope) SlotGrant(epoch common.Hash, g SlotGrant) apitypes.TypedData {
	return s.message("SlotGrant", td.Hash("epoch", epoch), td.Address("key", g.Key), td.Struct("slots", "Window", windowMembers(g.Slots)...),
		td.Integer("maxValue", "uint96", g.MaxValue), seconds("validAfter", g.ValidAfter), seconds("validUntil", g.ValidUntil), td.Hash("taskHash", g.TaskHash))
}

// Order is the message by which a session key lets relayer submit payments.
func (s Scope) Order(epochNumber uint32, relayer common.Address, o validatorv2.Order) apitypes.TypedData {
	return s.message("Order", numberOf(epochNumber), td.Address("relayer", relayer), td.Integer("sequence", "uint40", o.Sequence), seconds("deadline", o.Deadline),
		td.List("payments", "Payment", o.Payments, func(p validatorv2.Payment) []td.Member {
			return []td.Member{td.ID("id", p.Id), td.Address("payee", p.Payee), td.Integer("amount", "uint96", p.Amount)}
		}))
}

// Operation is the message by which a session key pays through one ERC-4337 user operation.
func (s Scope) Operation(epochNumber uint32, userOpHash common.Hash, o Operation) apitypes.TypedData {
	return s.message("Operation", numberOf(epochNumber), td.Hash("userOpHash", userOpHash), td.ID("paymentId", o.Payment.Id),
		td.Integer("sequence", "uint40", o.Sequence), seconds("validAfter", o.ValidAfter), seconds("validUntil", o.ValidUntil))
}

// Voucher is the message by which the key of v's grant spends a slot. token and spender are the mandate's.
func (s Scope) Voucher(epoch common.Hash, epochNumber uint32, token, spender common.Address, v Voucher) (apitypes.TypedData, error) {
	grant := s.SlotGrant(epoch, v.Grant)
	grantHash, err := grant.HashStruct(grant.PrimaryType, grant.Message)
	return s.message("Voucher", numberOf(epochNumber), td.Hash("grant", common.BytesToHash(grantHash)),
		td.Hash("authorization", s.Authorization(epochNumber, token, spender, v))), err
}

func windowMembers(w validatorv2.Window) []td.Member {
	return []td.Member{
		td.Small("roll", "uint8", w.Roll), td.Small("kind", "uint8", w.Kind), td.Integer("unit", "uint96", w.Unit),
		td.Small("first", "uint32", w.First), td.Small("end", "uint32", w.End),
	}
}

func seconds(name string, unix *big.Int) td.Member { return td.Integer(name, "uint40", unix) }
func numberOf(epochNumber uint32) td.Member        { return td.Small("epochNumber", "uint24", epochNumber) }

func (s Scope) message(name string, members ...td.Member) apitypes.TypedData {
	named := []td.Member{td.Address("account", s.Account), td.Small("mandate", "uint8", s.ID)}
	return td.Domain{Version: "2", ChainID: s.ChainID, Module: s.Module}.Message(name, append(named, members...)...)
}
