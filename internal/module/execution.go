package module

import (
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/bindings/refaccount"
)

// AccountBinding packs ERC-7579 calls for any account. The reference account's ABI has them all.
var AccountBinding = refaccount.NewReferenceAccount()

// Execution is one call that an account makes.
type Execution struct {
	Target   common.Address
	Value    *big.Int
	CallData []byte
}

// CallTo is an Execution that sends no ETH.
func CallTo(target common.Address, data []byte) Execution {
	return Execution{Target: target, Value: new(big.Int), CallData: data}
}

var executionsABI = tupleABI("tuple[]", field("target", "address"), field("value", "uint256"), field("callData", "bytes"))

// EncodeExecutions returns the ERC-7579 mode and data that make calls and revert if any fails.
func EncodeExecutions(calls []Execution) (mode [32]byte, data []byte) {
	if len(calls) == 1 {
		return mode, slices.Concat(calls[0].Target[:], common.BigToHash(calls[0].Value).Bytes(), calls[0].CallData)
	}
	mode[0] = 1
	return mode, mustPack(executionsABI, calls)
}

// PaymentCalls are the calls that the module allows for a payment under terms.
func PaymentCalls(terms bindings.Terms, payee common.Address, amount *big.Int) []Execution {
	target := terms.Target
	if target.To == terms.Token {
		return []Execution{CallTo(terms.Token, TokenBinding.PackTransfer(payee, amount))}
	}
	words := slices.Clone(target.Words)
	words[target.PayeeWord] = common.BytesToHash(payee[:])
	words[target.AmountWord] = common.BigToHash(amount)
	call := slices.Clone(target.Selector[:])
	for _, word := range words {
		call = append(call, word[:]...)
	}
	return []Execution{
		CallTo(terms.Token, TokenBinding.PackApprove(target.To, amount)),
		CallTo(target.To, call),
		CallTo(terms.Token, TokenBinding.PackApprove(target.To, new(big.Int))),
	}
}

// TransferTarget is the target of a mandate that pays with token's own transfer.
func TransferTarget(token common.Address) bindings.Target {
	return bindings.Target{To: token, Selector: [4]byte(TokenBinding.GetABI().Methods["transfer"].ID)}
}

func field(name, kind string, components ...abi.ArgumentMarshaling) abi.ArgumentMarshaling {
	return abi.ArgumentMarshaling{Name: name, Type: kind, Components: components}
}

func tupleABI(kind string, fields ...abi.ArgumentMarshaling) abi.Arguments {
	tuple, err := abi.NewType(kind, "", fields)
	if err != nil {
		panic(err)
	}
	return abi.Arguments{{Type: tuple}}
}

// mustPack panics only if value's Go type does not fit args, which no input can cause.
func mustPack[T any](args abi.Arguments, value T) []byte {
	packed, err := args.Pack(value)
	if err != nil {
		panic(err)
	}
	return packed
}
