package module

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
)

// Revert is a contract's refusal, decoded as far as it can be.
type Revert struct {
	// Name is the custom error's name, "Error" for a revert string or a panic, or "Unknown".
	Name string
	// Text shows the error with its arguments. Whatever a contract wrote is quoted and bounded.
	Text string
}

func (r Revert) Error() string { return r.Text }

// DecodeRevert reads the errors of both versions of the module, the reference account and OpenZeppelin's tokens.
func DecodeRevert(data []byte) Revert {
	if len(data) < 4 {
		return Revert{Name: "Unknown", Text: "reverted without a reason"}
	}
	if reason, err := abi.UnpackRevert(data); err == nil {
		return Revert{Name: "Error", Text: fmt.Sprintf("%+.200q", reason)}
	}
	for _, contract := range []abi.ABI{Binding.GetABI(), bindingV2.GetABI(), TokenBinding.GetABI(), AccountBinding.GetABI()} {
		known, err := contract.ErrorByID([4]byte(data))
		if err != nil {
			continue
		}
		values, err := known.Inputs.Unpack(data[4:])
		if err != nil {
			break
		}
		args := make([]string, len(values))
		for i, input := range known.Inputs {
			format := "%s=%v"
			if input.Type.T == abi.BytesTy || input.Type.T == abi.FixedBytesTy {
				format = "%s=%#.64x"
			}
			args[i] = fmt.Sprintf(format, input.Name, values[i])
		}
		return Revert{Name: known.Name, Text: known.Name + "(" + strings.Join(args, ", ") + ")"}
	}
	return Revert{Name: "Unknown", Text: fmt.Sprintf("reverted with %#.68x", data)}
}
