package account

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/internal/calldata"
)

// idMarks are the words that give away each kind's accountId.
var idMarks = map[Kind][]string{
	OpenZeppelin: {"openzeppelin", "purser.reference"}, Safe: {"safe7579"}, Kernel: {"kernel."}, Nexus: {"nexus"},
}

// ErrUnsupported is wrapped by the error for an address that cannot install the module.
var ErrUnsupported = errors.New("any wallet can pay without installing anything: use `purser attach --by-allowance`")

// Detect finds the kind of the account at address. fallback, unless it is empty, is taken for an unknown accountId.
// If it is Allowance, any address is of that kind. Detect accepts any version of a kind: see CheckVersion.
func Detect(ctx context.Context, node Node, address common.Address, fallback Kind) (Account, error) {
	a := Account{Node: node, Address: address}
	if fallback != Allowance {
		err := a.detect(ctx, fallback)
		return a, err
	}
	err := a.detect(ctx, "")
	if errors.Is(err, ErrUnsupported) {
		a.Signer, err = OneByOne, nil
	}
	a.Kind, a.Plain = Allowance, false
	return a, err
}

func (a *Account) detect(ctx context.Context, fallback Kind) error {
	code, err := a.Node.CodeAt(ctx, a.Address, nil)
	if err != nil {
		return fmt.Errorf("read account %s: %w", a.Address, err)
	}
	a.Delegate, a.HasKey = types.ParseDelegation(code)
	if len(code) == 0 {
		a.HasKey = true
		return fmt.Errorf("there is no contract at %s on this chain: deploy the smart account first, or set its EIP-7702 delegation. If it is a plain key, %w",
			a.Address, ErrUnsupported)
	}

	modular, err := a.ask(ctx, a.Address, calldata.Call("accountId()"), "string", &a.id)
	if err != nil {
		return err
	}
	if modular {
		if a.Kind = cmp.Or(kindOf(a.id), fallback); a.Kind == "" {
			return fmt.Errorf("account %s calls itself %.80q, which is none of %v: if it is built on one of them, name that with --kind. Otherwise, %w",
				a.Address, a.id, Kinds, ErrUnsupported)
		}
	} else {
		var threshold *big.Int
		if a.Plain, err = a.ask(ctx, a.Address, calldata.Call("getThreshold()"), "uint256", &threshold); err == nil && !a.Plain {
			err = fmt.Errorf("%s is neither an ERC-7579 account nor a Safe, but %w", a.codeName(), ErrUnsupported)
		}
		a.Kind = Safe
	}
	if a.Kind == Safe {
		a.Signer = BySafeBatch
	}
	return err
}

func (a Account) codeName() string {
	if a.Delegate != (common.Address{}) {
		return fmt.Sprintf("the contract %s, to which %s delegates by EIP-7702,", a.Delegate, a.Address)
	}
	return "the contract at " + a.Address.Hex()
}

func kindOf(accountID string) Kind {
	for _, kind := range Kinds {
		if slices.ContainsFunc(idMarks[kind], func(mark string) bool { return strings.Contains(strings.ToLower(accountID), mark) }) {
			return kind
		}
	}
	return ""
}
