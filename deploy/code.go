package deploy

import (
	"bytes"
	"context"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
)

const (
	// pushWord is the opcode PUSH32.
	pushWord = 0x7f
	// openingBytes of a contract's code tell it from the others in the same creation code, and hold no immutable.
	openingBytes = 64
)

// isBuild reports whether code, which is at address, is what b deploys.
func (c chain) isBuild(ctx context.Context, b build, address common.Address, code []byte) (bool, error) {
	built, err := c.CallContract(ctx, ethereum.CallMsg{Data: b.code}, nil)
	if err != nil || len(code) != len(built) || !b.holds(code) {
		return false, err
	}
	if b.version != module.V2 {
		return true, nil
	}
	// An immutable names the contract that decides which vouchers are good.
	verifier, err := module.Call(ctx, c, address, modulev2.Binding.PackVERIFIER(), nil, modulev2.Binding.UnpackVERIFIER)
	if err != nil {
		return false, err
	}
	code, err = c.CodeAt(ctx, verifier, nil)
	return verifier == modulev2.VerifierOf(address) && b.holds(code), err
}

// holds looks for code in the creation code, where it waits with blanks for its immutables.
func (b build) holds(code []byte) bool {
	if len(code) < openingBytes {
		return false
	}
	start := bytes.Index(b.code, code[:openingBytes])
	if start < 0 || start+len(code) > len(b.code) {
		return false
	}
	template, code := b.code[start:start+len(code)], slices.Clone(code)
	blank := append([]byte{pushWord}, make([]byte, common.HashLength)...)
	for at := range template {
		if bytes.HasPrefix(template[at:], blank) {
			clear(code[at+1 : at+len(blank)])
		}
	}
	return bytes.Equal(code, template)
}
