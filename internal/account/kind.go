// Package account knows how each kind of ERC-7579 account differs: how it
// selects a validator, and which calls install and remove a module.
package account

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// Kind is a family of smart accounts, named as in config.yaml.
type Kind string

// The kinds that Purser supports.
const (
	OpenZeppelin Kind = "openzeppelin"
	Safe         Kind = "safe"
	Kernel       Kind = "kernel"
	Nexus        Kind = "nexus"
	// Allowance is any wallet that installs nothing, and only lets the module spend its token.
	Allowance Kind = "allowance"
)

// Kinds lists the kinds that install the module.
var Kinds = []Kind{OpenZeppelin, Safe, Kernel, Nexus}

// kernelValidator tells Kernel that an address is a plain validator, and not its root or a permission.
const kernelValidator = 0x01

// Parse reads a kind's name.
func Parse(name string) (Kind, error) {
	if !slices.Contains(Kinds, Kind(name)) && Kind(name) != Allowance {
		return "", fmt.Errorf("unknown account kind %q: want one of %v, or use --by-allowance for any other wallet", name, Kinds)
	}
	return Kind(name), nil
}

// NonceKey is the 192-bit ERC-4337 nonce key by which the account picks module to validate an operation.
func (k Kind) NonceKey(module common.Address) *big.Int {
	var key [24]byte
	switch k {
	case Kernel:
		key[1] = kernelValidator
		copy(key[2:], module[:])
	case Nexus:
		copy(key[4:], module[:])
	case OpenZeppelin, Safe, Allowance:
		copy(key[:], module[:])
	}
	return new(big.Int).SetBytes(key[:])
}

// WrapSignature adds the prefix by which the account picks module to check an ERC-1271 signature.
func (k Kind) WrapSignature(module common.Address, signature []byte) []byte {
	if k == Kernel {
		return slices.Concat([]byte{kernelValidator}, module[:], signature)
	}
	return slices.Concat(module[:], signature)
}
