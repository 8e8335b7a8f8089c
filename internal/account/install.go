package account

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"regexp"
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

// Signer is how an owner has an account make calls.
type Signer uint8

// The ways to sign.
const (
	// ByExecute is one call to ERC-7579's execute.
	ByExecute Signer = iota
	// BySafeBatch is a batch in the Safe Transaction Builder.
	BySafeBatch
	// OneByOne is a transaction for each call, which any wallet can do.
	OneByOne
)

// Account is a deployed smart account, or any wallet that pays by allowance.
type Account struct {
	Node    Node
	Address common.Address
	Kind    Kind
	Signer  Signer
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

// ErrUnsupported is wrapped by Detect's error for an address that cannot install the module.
var ErrUnsupported = errors.New("any wallet can pay without installing anything: use `purser attach --by-allowance`")

// Detect finds the kind of the account at address. fallback, unless it is empty, is taken for an unknown accountId.
// If it is Allowance, any address is of that kind.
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
	if len(code) == 0 {
		return fmt.Errorf("there is no contract at %s on this chain: deploy the smart account first. If it is a plain key, %w", a.Address, ErrUnsupported)
	}

	var id string
	modular, err := a.ask(ctx, a.Address, calldata.Call("accountId()"), "string", &id)
	if err != nil {
		return err
	}
	if modular {
		if a.Kind = cmp.Or(kindOf(id), fallback); a.Kind == "" {
			return fmt.Errorf("account %s calls itself %.80q, which is none of %v: if it is built on one of them, name that with --kind. Otherwise, %w",
				a.Address, id, Kinds, ErrUnsupported)
		}
	} else {
		var threshold *big.Int
		if a.Plain, err = a.ask(ctx, a.Address, calldata.Call("getThreshold()"), "uint256", &threshold); err == nil && !a.Plain {
			err = fmt.Errorf("the contract at %s is neither an ERC-7579 account nor a Safe, but %w", a.Address, ErrUnsupported)
		}
		a.Kind = Safe
	}
	if a.Kind == Safe {
		a.Signer = BySafeBatch
	}
	return err
}

func kindOf(accountID string) Kind {
	for _, kind := range Kinds {
		if slices.ContainsFunc(idMarks[kind], func(mark string) bool { return strings.Contains(strings.ToLower(accountID), mark) }) {
			return kind
		}
	}
	return ""
}

// call runs a call as the account, and keeps nothing. It reports false if the contract reverts.
func (a Account) call(ctx context.Context, to common.Address, data []byte) ([]byte, bool, error) {
	answer, err := a.Node.CallContract(ctx, ethereum.CallMsg{From: a.Address, To: &to, Data: data}, nil)
	if refusal, ok := errors.AsType[rpc.Error](err); ok && isRevert.MatchString(refusal.Error()) {
		return nil, false, nil
	}
	if err != nil {
		return nil, false, fmt.Errorf("read account %s: %w", a.Address, err)
	}
	return answer, true, nil
}

// isRevert knows how nodes word a refusal. Old contracts refuse with an invalid opcode.
var isRevert = regexp.MustCompile(`(?i)revert|invalid ?(fe)?opcode`)

// ask makes a view call as the account. It reports false if the contract reverts or has no such answer.
func (a Account) ask(ctx context.Context, to common.Address, data []byte, types string, targets ...any) (bool, error) {
	answer, answered, err := a.call(ctx, to, data)
	return answered && calldata.Decode(types, answer, targets...) == nil, err
}

// Accepts reports whether step would succeed by itself, now.
func (a Account) Accepts(ctx context.Context, step Step) (bool, error) {
	_, accepted, err := a.call(ctx, step.To, step.Data)
	return accepted, err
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

// Uninstall returns the steps that remove modules from each role that it has.
// On a Safe or a Nexus they go stale if another module is installed or removed first.
func (a Account) Uninstall(ctx context.Context, addresses ...common.Address) (steps []Step, err error) {
	for i, address := range addresses {
		more, err := a.uninstall(ctx, address, addresses[:i])
		if err != nil {
			return nil, err
		}
		steps = append(steps, more...)
	}
	return steps, nil
}

// uninstall removes one module, after those in gone.
func (a Account) uninstall(ctx context.Context, address common.Address, gone []common.Address) ([]Step, error) {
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
			previous, err := a.before(ctx, r, address, gone)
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

// before finds the entry that points to address in the account's list of modules, once those in gone have left it.
func (a Account) before(ctx context.Context, r role, address common.Address, gone []common.Address) (common.Address, error) {
	const maxModules = 1000
	var list []common.Address
	if _, err := a.ask(ctx, a.Address, calldata.Call(r.list, sentinel, big.NewInt(maxModules)), "address[]", &list); err != nil {
		return common.Address{}, err
	}
	list = slices.DeleteFunc(list, func(entry common.Address) bool { return slices.Contains(gone, entry) })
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
