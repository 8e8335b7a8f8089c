package deploy

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/literal"
)

const (
	payeeArgument  = "payee"
	amountArgument = "amount"
	maxTargetWords = 16
	amountBits     = 96
)

// PaymentTarget names one function of a payment contract, such as "pay(address,uint256,bytes32)". Of its
// arguments, one is the word "payee" and one "amount"; the others are values that every payment repeats.
func PaymentTarget(contract common.Address, signature string, arguments []string) (*bindings.Target, error) {
	signature = strings.ReplaceAll(signature, " ", "")
	function, err := abi.ParseSelector(signature)
	if err != nil {
		return nil, fmt.Errorf("%q is not a signature like pay(address,uint256)", signature)
	}
	if len(function.Inputs) != len(arguments) || len(arguments) > maxTargetWords {
		return nil, fmt.Errorf("%s takes %s and %d are given; the most is %d", signature, count(len(function.Inputs), "argument"), len(arguments), maxTargetWords)
	}
	target := &bindings.Target{To: contract, Selector: [4]byte(calldata.Selector(signature)), Words: make([][32]byte, len(arguments))}
	var payees, amounts int
	for i, argument := range arguments {
		kind, err := abi.NewType(function.Inputs[i].Type, "", function.Inputs[i].Components)
		switch {
		case err != nil:
		case argument == payeeArgument && kind.T == abi.AddressTy:
			target.PayeeWord, payees = uint8(i), payees+1
		case argument == amountArgument && kind.T == abi.UintTy && kind.Size >= amountBits:
			target.AmountWord, amounts = uint8(i), amounts+1
		default:
			target.Words[i], err = fixedWord(kind, argument)
		}
		if err != nil {
			return nil, fmt.Errorf("argument %d of %s: %w", i+1, signature, err)
		}
	}
	if payees != 1 || amounts != 1 {
		return nil, fmt.Errorf("exactly one argument of %s must be %q, and one %q", signature, payeeArgument, amountArgument)
	}
	return target, nil
}

func fixedWord(kind abi.Type, text string) (word common.Hash, err error) {
	switch kind.T {
	case abi.AddressTy:
		address, err := literal.Address(text)
		return common.BytesToHash(address[:]), err
	case abi.UintTy:
		if n, ok := new(big.Int).SetString(text, 10); ok && n.Sign() >= 0 && n.BitLen() <= kind.Size {
			return common.BigToHash(n), nil
		}
	case abi.BoolTy:
		set, err := literal.Bool(text)
		if set {
			word = common.BigToHash(common.Big1)
		}
		return word, err
	case abi.FixedBytesTy:
		if value, err := hexutil.Decode(text); err == nil && len(value) == kind.Size {
			copy(word[:], value)
			return word, nil
		}
	default:
		return word, fmt.Errorf("%s is not supported: use address, bool, uintN and bytesN", kind)
	}
	return word, fmt.Errorf("%q is not a %s", text, kind)
}
