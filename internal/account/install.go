package account

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/module"
)

// Node is what an Account needs of a chain.
type Node interface {
	ethereum.ContractCaller
	ethereum.ChainStateReader
}

// Step is a call for the account to make, and what it is for.
type Step struct {
	To      common.Address
	Data    []byte
	Purpose string
}

// Account is a deployed smart account.
type Account struct {
	Node    Node
	Address common.Address
	Kind    Kind
	// Plain marks a Safe that does not speak ERC-7579 yet.
	Plain bool

	// adapter answers for a Plain Safe, which it may remember from an earlier time.
	adapter common.Address
}

type role struct {
	id   *big.Int
	name string
	// list is the function by which Safe7579 and Nexus page through modules in this role.
	list string
}

var (
	validator = role{big.NewInt(1), "validator", "getValidatorsPaginated(address,uint256)"}
	executor  = role{big.NewInt(2), "executor", "getExecutorsPaginated(address,uint256)"}
	roles     = []role{validator, executor}
)

// sentinel starts and ends the linked lists of Safe7579 and Nexus, and tells Kernel that there is no hook.
var sentinel = common.BigToAddress(common.Big1)

// idMarks are the words that give away each kind's accountId.
var idMarks = map[Kind][]string{
	OpenZeppelin: {"openzeppelin", "purser.reference"}, Safe: {"safe7579"}, Kernel: {"kernel."}, Nexus: {"nexus"},
}

// Detect finds the kind of the account at address. fallback, unless it is empty, is taken for an unknown accountId.
func Detect(ctx context.Context, node Node, address common.Address, fallback Kind) (Account, error) {
	a := Account{Node: node, Address: address}
	code, err := node.CodeAt(ctx, address, nil)
	if err != nil {
		return a, fmt.Errorf("read account %s: %w", address, err)
	}
	if len(code) == 0 {
		return a, fmt.Errorf("there is no contract at %s on this chain: deploy the smart account first", address)
	}

	var id string
	modular, err := a.ask(ctx, address, calldata.Call("accountId()"), "string", &id)
	if err != nil {
		return a, err
	}
	if modular {
		if a.Kind = kindOf(id); a.Kind == "" {
			a.Kind = fallback
		}
		if a.Kind == "" {
			return a, fmt.Errorf("account %s calls itself %.80q, which is none of %v: if it is built on one of them, name that with --kind", address, id, Kinds)
		}
		return a, nil
	}

	var threshold *big.Int
	if a.Plain, err = a.ask(ctx, address, calldata.Call("getThreshold()"), "uint256", &threshold); err == nil && !a.Plain {
		err = fmt.Errorf("the contract at %s is neither an ERC-7579 account nor a Safe", address)
	}
	a.Kind = Safe
	return a, err
}

func kindOf(accountID string) Kind {
	for _, kind := range Kinds {
		if slices.ContainsFunc(idMarks[kind], func(mark string) bool { return strings.Contains(strings.ToLower(accountID), mark) }) {
			return kind
		}
	}
	return ""
}

// ask makes a view call as the account. It reports false if the contract reverts or has no such answer.
func (a Account) ask(ctx context.Context, to common.Address, data []byte, types string, targets ...any) (bool, error) {
	answer, err := a.Node.CallContract(ctx, ethereum.CallMsg{From: a.Address, To: &to, Data: data}, nil)
	if refusal, ok := errors.AsType[rpc.Error](err); ok && strings.Contains(strings.ToLower(refusal.Error()), "revert") {
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("read account %s: %w", a.Address, err)
	}
	return calldata.Decode(types, answer, targets...) == nil, nil
}

func (a Account) has(ctx context.Context, r role, address common.Address) (installed bool, err error) {
	_, err = a.ask(ctx, cmp.Or(a.adapter, a.Address), module.AccountBinding.PackIsModuleInstalled(r.id, address, nil), "bool", &installed)
	return installed, err
}

// Install returns the steps that install the module in each role that it lacks.
func (a Account) Install(ctx context.Context, address common.Address) ([]Step, error) {
	var steps []Step
	for _, r := range roles {
		installed, err := a.has(ctx, r, address)
		if err != nil {
			return nil, err
		}
		if !installed {
			call := module.AccountBinding.PackInstallModule(r.id, address, a.installData(r))
			steps = append(steps, Step{a.Address, call, fmt.Sprintf("Install module %s as %s", address, r.name)})
		}
	}
	return steps, nil
}

func (a Account) installData(r role) []byte {
	switch {
	case a.Kind != Kernel:
		return nil
	case r == executor:
		return slices.Concat(sentinel[:], calldata.Encode("bytes,bytes", []byte{}, []byte{}))
	}
	// Kernel lets a validator reach only the function named here.
	return slices.Concat(sentinel[:], calldata.Encode("bytes,bytes,bytes", []byte{}, []byte{}, calldata.Selector("execute(bytes32,bytes)")))
}

// Uninstall returns the steps that remove the module from each role that it has.
// On a Safe or a Nexus they go stale if another module is installed or removed first.
func (a Account) Uninstall(ctx context.Context, address common.Address) ([]Step, error) {
	var steps []Step
	for _, r := range roles {
		installed, err := a.has(ctx, r, address)
		if err != nil {
			return nil, err
		}
		if !installed {
			continue
		}
		var data []byte
		if a.Kind == Safe || a.Kind == Nexus {
			previous, err := a.before(ctx, r, address)
			if err != nil {
				return nil, err
			}
			data = calldata.Encode("address,bytes", previous, []byte{})
		}
		call := module.AccountBinding.PackUninstallModule(r.id, address, data)
		steps = append(steps, Step{a.Address, call, fmt.Sprintf("Remove module %s as %s", address, r.name)})
	}
	return steps, nil
}

// before finds the entry that points to address in the account's list of modules.
func (a Account) before(ctx context.Context, r role, address common.Address) (common.Address, error) {
	const maxModules = 1000
	var list []common.Address
	if _, err := a.ask(ctx, a.Address, calldata.Call(r.list, sentinel, big.NewInt(maxModules)), "address[]", &list); err != nil {
		return common.Address{}, err
	}
	at := slices.Index(list, address)
	if at < 0 {
		return common.Address{}, fmt.Errorf("account %s does not list %s as %s", a.Address, address, r.name)
	}
	return slices.Insert(list, 0, sentinel)[at], nil
}

// Execute is the one call to an ERC-7579 account that makes all the steps or none.
func Execute(steps []Step) []byte {
	calls := make([]module.Execution, len(steps))
	for i, step := range steps {
		calls[i] = module.CallTo(step.To, step.Data)
	}
	return module.AccountBinding.PackExecute(module.EncodeExecutions(calls))
}
