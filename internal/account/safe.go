package account

import (
	"bytes"
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/internal/calldata"
)

// Each version of Rhinestone's Safe7579 adapter has one address on every chain.
// See accounts/safe.ts in @rhinestone/sdk, and Deploy.toml in https://github.com/rhinestonewtf/safe7579.
var (
	Safe7579V1 = common.HexToAddress("0x7579EE8307284F293B1927136486880611F20002")
	Safe7579V2 = common.HexToAddress("0x7579f2AD53b01c3D8779Fe17928e0D48885B0003")
)

// adapterSetUps has each version's call that sets up a Safe with no modules and no registry. Nothing else tells the
// versions apart, or differs for the module.
var adapterSetUps = func() [][]byte {
	none, noRegistry := calldata.List{}, calldata.List{common.Address{}, []common.Address{}, uint8(0)}
	return [][]byte{
		calldata.Call("initializeAccount((address,bytes,uint256)[],(address,address[],uint8))", none, noRegistry),
		calldata.Call("initializeAccount((address,bytes)[],(address,bytes)[],(address,bytes)[],(address,bytes)[],(address,address[],uint8))",
			none, none, none, none, noRegistry),
	}
}()

var fallbackHandlerSlot = crypto.Keccak256Hash([]byte("fallback_manager.handler.address"))

// FallbackHandler reads a Safe's fallback handler, which is the adapter unless the Safe is Plain.
func (a Account) FallbackHandler(ctx context.Context) (common.Address, error) {
	word, err := a.Node.StorageAt(ctx, a.Address, fallbackHandlerSlot, nil)
	return common.BytesToAddress(word), err
}

// NewAdapter is the adapter that Adapt gave a Plain Safe.
func (a Account) NewAdapter() common.Address { return a.adapter }

// Adapt returns the steps that a Safe still needs in order to speak ERC-7579. A Plain one gets adapter,
// or if that is zero the usual one; any other keeps the one it has. Call it before Install.
func (a *Account) Adapt(ctx context.Context, adapter common.Address) (steps []Step, err error) {
	switch {
	case a.Kind != Safe:
		return nil, nil
	case !a.Plain:
		adapter, err = a.FallbackHandler(ctx)
	case adapter == common.Address{}:
		adapter, err = a.usualAdapter(ctx)
	}
	if err != nil {
		return nil, err
	}
	if a.Plain {
		a.adapter = adapter
		steps = append(steps, Step{a.Address, calldata.Call("setFallbackHandler(address)", adapter),
			fmt.Sprintf("Make the Safe7579 adapter %s the fallback handler", adapter)})
	}

	enabled, err := a.hasEnabled(ctx, adapter)
	if err != nil {
		return nil, err
	}
	if !enabled {
		steps = append(steps, Step{a.Address, calldata.Call("enableModule(address)", adapter),
			fmt.Sprintf("Enable the Safe7579 adapter %s as a Safe module", adapter)})
	}

	// Once the adapter has set up a Safe, its list of executors ends in the sentinel, or goes on.
	// The list of validators will not do, as the launchpad starts that one earlier.
	var page []common.Address
	var next common.Address
	if _, err := a.ask(ctx, adapter, calldata.Call(executor.list, sentinel, common.Big1), "address[],address", &page, &next); err != nil {
		return nil, err
	}
	isSetUp := next != common.Address{}
	if isSetUp && !a.Plain {
		return steps, nil
	}
	setUp, err := a.setUpCall(ctx, adapter)
	if err != nil {
		return nil, err
	}
	if !isSetUp {
		steps = append(steps, Step{a.Address, setUp, "Set up the adapter with no modules"})
	}
	return steps, nil
}

// usualAdapter is the newest version on the chain, unless the Safe still has one as a module from an earlier time:
// that holds the Safe's installs, and a second would be one more contract that can move everything.
func (a Account) usualAdapter(ctx context.Context) (common.Address, error) {
	newestFirst := []common.Address{Safe7579V2, Safe7579V1}
	for _, adapter := range newestFirst {
		if enabled, err := a.hasEnabled(ctx, adapter); err != nil || enabled {
			return adapter, err
		}
	}
	for _, adapter := range newestFirst {
		if code, err := a.adapterCode(ctx, adapter); err != nil || len(code) > 0 {
			return adapter, err
		}
	}
	return common.Address{}, errNoAdapter(Safe7579V2)
}

func errNoAdapter(adapter common.Address) error {
	return fmt.Errorf("a plain Safe needs the Safe7579 adapter, and there is no contract at %s on this chain: "+
		"deploy it, name it with --safe-adapter, or do without it by --by-allowance", adapter)
}

func (a Account) hasEnabled(ctx context.Context, adapter common.Address) (enabled bool, err error) {
	_, err = a.ask(ctx, a.Address, calldata.Call("isModuleEnabled(address)", adapter), "bool", &enabled)
	return enabled, err
}

func (a Account) adapterCode(ctx context.Context, adapter common.Address) ([]byte, error) {
	code, err := a.Node.CodeAt(ctx, adapter, nil)
	if err != nil {
		return nil, fmt.Errorf("read the Safe7579 adapter: %w", err)
	}
	return code, nil
}

// setUpCall picks the call that adapter has a function for.
// That guards against a wrong address, not a hostile contract: a Safe module can do anything.
func (a Account) setUpCall(ctx context.Context, adapter common.Address) ([]byte, error) {
	code, err := a.adapterCode(ctx, adapter)
	if err != nil {
		return nil, err
	}
	if len(code) == 0 {
		return nil, errNoAdapter(adapter)
	}
	for _, call := range adapterSetUps {
		if bytes.Contains(code, call[:4]) {
			return call, nil
		}
	}
	return nil, fmt.Errorf("the contract at %s is not version 1 or 2 of the Safe7579 adapter", adapter)
}
