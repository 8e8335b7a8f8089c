package account

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/module"
)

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
