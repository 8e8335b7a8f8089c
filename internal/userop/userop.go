// Package userop encodes ERC-4337 user operations for EntryPoint 0.7, 0.8 and 0.9: packed for the
// chain, as JSON for bundlers, and hashed. Accounts already exist, so operations have no init code.
package userop

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/module"
)

// Op is a user operation. A nil number counts as zero.
type Op struct {
	Sender               common.Address
	Nonce                *big.Int
	CallData             []byte
	CallGasLimit         uint64
	VerificationGasLimit uint64
	PreVerificationGas   uint64
	MaxFeePerGas         *big.Int
	MaxPriorityFeePerGas *big.Int
	// Paymaster is zero when the account pays, and the four fields after it are then ignored.
	Paymaster                     common.Address
	PaymasterVerificationGasLimit uint64
	PaymasterPostOpGasLimit       uint64
	PaymasterData                 []byte
	// PaymasterSignature is only for EntryPoint 0.9, and must be shorter than 64 KiB.
	PaymasterSignature []byte
	Signature          []byte
}

// paymasterSignatureMagic ends paymaster data that has a signature, and follows that signature's length in two bytes.
var paymasterSignatureMagic = hashText("PaymasterSignature")[:8]

// withoutPaymasterSignature is what EntryPoint 0.9 hashes of paymasterAndData. A service may have put its signature into the data itself.
func withoutPaymasterSignature(packed []byte) []byte {
	const dataAt, lengthSize = common.AddressLength + 2*16, 2
	rest, marked := bytes.CutSuffix(packed, paymasterSignatureMagic)
	end := len(rest) - lengthSize
	if !marked || end < dataAt {
		return packed
	}
	start := end - int(binary.BigEndian.Uint16(rest[end:]))
	if start == end || start < dataAt {
		return packed
	}
	return slices.Concat(rest[:start], paymasterSignatureMagic)
}

// Execute is the call data by which an ERC-7579 account makes calls.
func Execute(calls []module.Execution) []byte {
	return module.AccountBinding.PackExecute(module.EncodeExecutions(calls))
}

// Pack returns the operation as the EntryPoint takes it. Fees must fit in 128 bits.
func (o Op) Pack() bindings.PackedUserOperation {
	packed := bindings.PackedUserOperation{
		Sender: o.Sender, Nonce: orZero(o.Nonce), CallData: o.CallData, Signature: o.Signature,
		AccountGasLimits:   halves(number(o.VerificationGasLimit), number(o.CallGasLimit)),
		PreVerificationGas: number(o.PreVerificationGas),
		GasFees:            halves(orZero(o.MaxPriorityFeePerGas), orZero(o.MaxFeePerGas)),
	}
	if o.Paymaster != (common.Address{}) {
		limits := halves(number(o.PaymasterVerificationGasLimit), number(o.PaymasterPostOpGasLimit))
		packed.PaymasterAndData = slices.Concat(o.Paymaster[:], limits[:], o.PaymasterData)
		if n := len(o.PaymasterSignature); n > 0 {
			packed.PaymasterAndData = slices.Concat(packed.PaymasterAndData, o.PaymasterSignature, []byte{byte(n >> 8), byte(n)}, paymasterSignatureMagic)
		}
	}
	return packed
}

// MaxCostWei is what the module takes from the mandate's gas budget when there is no paymaster.
func (o Op) MaxCostWei() *big.Int {
	gas := number(o.CallGasLimit)
	gas.Add(gas, number(o.VerificationGasLimit)).Add(gas, number(o.PreVerificationGas))
	return gas.Mul(gas, orZero(o.MaxFeePerGas))
}

type wireOp struct {
	Sender                        common.Address  `json:"sender"`
	Nonce                         *hexutil.Big    `json:"nonce"`
	CallData                      hexutil.Bytes   `json:"callData"`
	CallGasLimit                  hexutil.Uint64  `json:"callGasLimit"`
	VerificationGasLimit          hexutil.Uint64  `json:"verificationGasLimit"`
	PreVerificationGas            hexutil.Uint64  `json:"preVerificationGas"`
	MaxFeePerGas                  *hexutil.Big    `json:"maxFeePerGas"`
	MaxPriorityFeePerGas          *hexutil.Big    `json:"maxPriorityFeePerGas"`
	Paymaster                     *common.Address `json:"paymaster,omitempty"`
	PaymasterVerificationGasLimit *hexutil.Uint64 `json:"paymasterVerificationGasLimit,omitempty"`
	PaymasterPostOpGasLimit       *hexutil.Uint64 `json:"paymasterPostOpGasLimit,omitempty"`
	PaymasterData                 *hexutil.Bytes  `json:"paymasterData,omitempty"`
	PaymasterSignature            hexutil.Bytes   `json:"paymasterSignature,omitempty"`
	Signature                     hexutil.Bytes   `json:"signature"`
}

// MarshalJSON writes the form of ERC-7769, which bundlers and ERC-7677 paymasters read.
func (o Op) MarshalJSON() ([]byte, error) {
	w := wireOp{
		Sender: o.Sender, Nonce: (*hexutil.Big)(orZero(o.Nonce)), CallData: o.CallData, Signature: o.Signature,
		CallGasLimit: hexutil.Uint64(o.CallGasLimit), VerificationGasLimit: hexutil.Uint64(o.VerificationGasLimit),
		PreVerificationGas: hexutil.Uint64(o.PreVerificationGas),
		MaxFeePerGas:       (*hexutil.Big)(orZero(o.MaxFeePerGas)), MaxPriorityFeePerGas: (*hexutil.Big)(orZero(o.MaxPriorityFeePerGas)),
	}
	if o.Paymaster != (common.Address{}) {
		w.Paymaster, w.PaymasterData, w.PaymasterSignature = &o.Paymaster, (*hexutil.Bytes)(&o.PaymasterData), o.PaymasterSignature
		w.PaymasterVerificationGasLimit = (*hexutil.Uint64)(&o.PaymasterVerificationGasLimit)
		w.PaymasterPostOpGasLimit = (*hexutil.Uint64)(&o.PaymasterPostOpGasLimit)
	}
	return json.Marshal(w)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (o *Op) UnmarshalJSON(data []byte) error {
	var w wireOp
	if err := json.Unmarshal(data, &w); err != nil {
		return err
	}
	*o = Op{
		Sender: w.Sender, Nonce: w.Nonce.ToInt(), CallData: w.CallData, Signature: w.Signature,
		CallGasLimit: uint64(w.CallGasLimit), VerificationGasLimit: uint64(w.VerificationGasLimit),
		PreVerificationGas: uint64(w.PreVerificationGas),
		MaxFeePerGas:       w.MaxFeePerGas.ToInt(), MaxPriorityFeePerGas: w.MaxPriorityFeePerGas.ToInt(),
		Paymaster: valueOf(w.Paymaster), PaymasterData: valueOf(w.PaymasterData), PaymasterSignature: w.PaymasterSignature,
		PaymasterVerificationGasLimit: uint64(valueOf(w.PaymasterVerificationGasLimit)),
		PaymasterPostOpGasLimit:       uint64(valueOf(w.PaymasterPostOpGasLimit)),
	}
	if orZero(o.MaxFeePerGas).BitLen() > 128 || orZero(o.MaxPriorityFeePerGas).BitLen() > 128 {
		return fmt.Errorf("user operation of %s: a fee is over 128 bits", o.Sender)
	}
	return nil
}

func valueOf[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}

func number(n uint64) *big.Int { return new(big.Int).SetUint64(n) }

func orZero(n *big.Int) *big.Int {
	if n == nil {
		return new(big.Int)
	}
	return n
}

func halves(high, low *big.Int) (word [32]byte) {
	high.FillBytes(word[:16])
	low.FillBytes(word[16:])
	return word
}
