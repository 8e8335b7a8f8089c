package account

import (
	"bytes"
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/internal/calldata"
)

// Safe7579 is version 1 of Rhinestone's adapter, which has this address on every chain.
// See script/DeployAccount.s.sol in https://github.com/rhinestonewtf/safe7579.
var Safe7579 = common.HexToAddress("0x7579EE8307284F293B1927136486880611F20002")

const initializeAdapter = "initializeAccount((address,bytes)[],(address,bytes)[],(address,bytes)[],(address,bytes)[],(address,address[],uint8))"

var fallbackHandlerSlot = crypto.Keccak256Hash([]byte("fallback_manager.handler.address"))

// FallbackHandler reads a Safe's fallback handler, which is the adapter unless the Safe is Plain.
func (a Account) FallbackHandler(ctx context.Context) (common.Address, error) {
	word, err := a.Node.StorageAt(ctx, a.Address, fallbackHandlerSlot, nil)
	return common.BytesToAddress(word), err
}

// Adapt returns the steps that a Safe still needs in order to speak ERC-7579.
// A Plain one gets adapter; any other keeps the one it has. Call it before Install.
func (a *Account) Adapt(ctx context.Context, adapter common.Address) (steps []Step, err error) {
	if a.Kind != Safe {
		return nil, nil
	}
	if a.Plain {
		a.adapter, err = adapter, a.checkAdapter(ctx, adapter)
		steps = append(steps, Step{a.Address, calldata.Call("setFallbackHandler(address)", adapter),
			fmt.Sprintf("Make the Safe7579 adapter %s the fallback handler", adapter)})
	} else {
		adapter, err = a.FallbackHandler(ctx)
	}
	if err != nil {
		return nil, err
	}

	var enabled bool
	if _, err := a.ask(ctx, a.Address, calldata.Call("isModuleEnabled(address)", adapter), "bool", &enabled); err != nil {
		return nil, err
	}
	if !enabled {
		steps = append(steps, Step{a.Address, calldata.Call("enableModule(address)", adapter),
			fmt.Sprintf("Enable the Safe7579 adapter %s as a Safe module", adapter)})
	}

	// Once the adapter has set up a Safe, its list of validators ends in the sentinel, or goes on.
	var page []common.Address
	var next common.Address
	if _, err := a.ask(ctx, adapter, calldata.Call(validator.list, sentinel, common.Big1), "address[],address", &page, &next); err != nil {
		return nil, err
	}
	if next == (common.Address{}) {
		none, noRegistry := calldata.List{}, calldata.List{common.Address{}, []common.Address{}, uint8(0)}
		steps = append(steps, Step{a.Address, calldata.Call(initializeAdapter, none, none, none, none, noRegistry),
			"Set up the adapter with no modules"})
	}
	return steps, nil
}

// checkAdapter guards against a wrong address, not a hostile contract: a Safe module can do anything.
func (a Account) checkAdapter(ctx context.Context, adapter common.Address) error {
	code, err := a.Node.CodeAt(ctx, adapter, nil)
	if err != nil {
		return fmt.Errorf("read the Safe7579 adapter: %w", err)
	}
	if len(code) == 0 {
		return fmt.Errorf("a plain Safe needs the Safe7579 adapter, and there is no contract at %s on this chain: deploy it, or name it with --safe-adapter", adapter)
	}
	if !bytes.Contains(code, calldata.Selector(initializeAdapter)) {
		return fmt.Errorf("the contract at %s is not version 1 of the Safe7579 adapter", adapter)
	}
	return nil
}
