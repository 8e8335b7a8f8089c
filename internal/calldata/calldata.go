// Package calldata encodes calls from their signatures, for other people's contracts, which have no bindings here.
// Signatures are constants of the program, so a value that does not fit one is a panic.
package calldata

import (
	"reflect"
	"slices"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/crypto"
)

// List is the value of a tuple, or of an array of tuples.
type List []any

// Selector is the first four bytes of a call to signature.
func Selector(signature string) []byte { return crypto.Keccak256([]byte(signature))[:4] }

// Call encodes a call such as Call("enableModule(address)", module).
func Call(signature string, values ...any) []byte {
	return slices.Concat(Selector(signature), encode(signature, values))
}

// Encode is Solidity's abi.encode, as in Encode("address,bytes", a, b).
func Encode(types string, values ...any) []byte { return encode("f("+types+")", values) }

// Decode is Solidity's abi.decode, into pointers.
func Decode(types string, data []byte, targets ...any) error {
	values, err := arguments("f(" + types + ")").Unpack(data)
	for i, value := range values {
		reflect.ValueOf(targets[i]).Elem().Set(reflect.ValueOf(value))
	}
	return err
}

func encode(signature string, values []any) []byte {
	args := arguments(signature)
	typed := make([]any, len(values))
	for i, value := range values {
		typed[i] = convert(args[i].Type.GetType(), value).Interface()
	}
	return must(args.Pack(typed...))
}

func convert(to reflect.Type, value any) reflect.Value {
	list, isList := value.(List)
	if !isList {
		return reflect.ValueOf(value)
	}
	result := reflect.New(to).Elem()
	for i, item := range list {
		if to.Kind() == reflect.Struct {
			result.Field(i).Set(convert(to.Field(i).Type, item))
		} else {
			result = reflect.Append(result, convert(to.Elem(), item))
		}
	}
	return result
}

func arguments(signature string) (args abi.Arguments) {
	for _, input := range must(abi.ParseSelector(signature)).Inputs {
		args = append(args, abi.Argument{Type: must(abi.NewType(input.Type, "", input.Components))})
	}
	return args
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
