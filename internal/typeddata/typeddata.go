// Package typeddata builds the EIP-712 messages of the domain Purser, as a remote signer receives them.
package typeddata

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
)

// Domain is one module on one chain.
type Domain struct {
	Version string
	ChainID uint64
	Module  common.Address
}

// Member is one field of a message.
type Member struct {
	name, kind string
	// value is in JSON's terms.
	value any
	// types defines kind, if that is a struct or a list of them.
	types apitypes.Types
}

// Address is a member of type address.
func Address(name string, a common.Address) Member {
	return Member{name: name, kind: "address", value: a.Hex()}
}

// Addresses is a member of type address[].
func Addresses(name string, list []common.Address) Member {
	values := make([]any, len(list))
	for i, a := range list {
		values[i] = a.Hex()
	}
	return Member{name: name, kind: "address[]", value: values}
}

// Hash is a member of type bytes32.
func Hash(name string, h common.Hash) Member {
	return Member{name: name, kind: "bytes32", value: h.Hex()}
}

// ID is a member of type bytes16.
func ID(name string, id [16]byte) Member {
	return Member{name: name, kind: "bytes16", value: hexutil.Encode(id[:])}
}

// Bool is a member of type bool.
func Bool(name string, b bool) Member { return Member{name: name, kind: "bool", value: b} }

// Integer is a member of a type such as uint96.
func Integer(name, kind string, n *big.Int) Member {
	return Member{name: name, kind: kind, value: n.String()}
}

// Small is Integer for a number that Go can hold.
func Small[N uint8 | uint16 | uint32](name, kind string, n N) Member {
	return Integer(name, kind, big.NewInt(int64(n)))
}

// Struct is a member whose type, named kind, has these flat members.
func Struct(name, kind string, members ...Member) Member {
	fields, values := split(members)
	return Member{name: name, kind: kind, value: values, types: apitypes.Types{kind: fields}}
}

// List is a member of type kind[]. members gives an item's flat members, and must take the zero item too.
func List[Item any](name, kind string, items []Item, members func(Item) []Member) Member {
	values := make([]any, len(items))
	for i, item := range items {
		_, values[i] = split(members(item))
	}
	var zero Item
	fields, _ := split(members(zero))
	return Member{name: name, kind: kind + "[]", value: values, types: apitypes.Types{kind: fields}}
}

func split(members []Member) (fields []apitypes.Type, values map[string]any) {
	values = map[string]any{}
	for _, m := range members {
		fields, values[m.name] = append(fields, apitypes.Type{Name: m.name, Type: m.kind}), m.value
	}
	return fields, values
}

// Message is a struct of the type name, to be signed.
func (d Domain) Message(name string, members ...Member) apitypes.TypedData {
	fields, values := split(members)
	types := apitypes.Types{name: fields, "EIP712Domain": {
		{Name: "name", Type: "string"}, {Name: "version", Type: "string"},
		{Name: "chainId", Type: "uint256"}, {Name: "verifyingContract", Type: "address"},
	}}
	for _, m := range members {
		for kind, definition := range m.types {
			types[kind] = definition
		}
	}
	return apitypes.TypedData{
		PrimaryType: name, Types: types, Message: values,
		Domain: apitypes.TypedDataDomain{
			Name: "Purser", Version: d.Version, VerifyingContract: d.Module.Hex(), ChainId: (*math.HexOrDecimal256)(new(big.Int).SetUint64(d.ChainID)),
		},
	}
}

// Digest is the hash that is signed for any EIP-712 message.
func Digest(data apitypes.TypedData) (common.Hash, error) {
	hash, _, err := apitypes.TypedDataAndHash(data)
	if err != nil {
		return common.Hash{}, fmt.Errorf("encode %s for signing: %w", data.PrimaryType, err)
	}
	return common.Hash(hash), nil
}
