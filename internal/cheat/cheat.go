// Package cheat calls the RPC methods that only dev chains have. Anvil and the embedded chain both answer them.
package cheat

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

// DevnetClient starts the embedded chain's answer to web3_clientVersion.
const DevnetClient = "purser-devnet"

// Client rewrites a dev chain's state and time.
type Client struct {
	RPC *rpc.Client
}

// IsDev reports whether the node is anvil or the embedded chain. A chain's id proves nothing: anvil takes any.
func (c Client) IsDev(ctx context.Context) (bool, error) {
	var version string
	err := c.RPC.CallContext(ctx, &version, "web3_clientVersion")
	if _, refused := errors.AsType[rpc.Error](err); refused {
		return false, nil
	}
	name, _, _ := strings.Cut(version, "/")
	return name == "anvil" || name == DevnetClient, err
}

// SetBalance gives account exactly wei.
func (c Client) SetBalance(ctx context.Context, account common.Address, wei *big.Int) error {
	return c.RPC.CallContext(ctx, nil, "anvil_setBalance", account, (*hexutil.Big)(wei))
}

// SetStorage overwrites one slot of a contract.
func (c Client) SetStorage(ctx context.Context, contract common.Address, slot, value common.Hash) error {
	return c.RPC.CallContext(ctx, nil, "anvil_setStorageAt", contract, slot, value)
}

// SetChainID gives the chain another id until it stops. Only anvil can.
func (c Client) SetChainID(ctx context.Context, id uint64) error {
	return c.RPC.CallContext(ctx, nil, "anvil_setChainId", id)
}

// Mine mines one block.
func (c Client) Mine(ctx context.Context) error { return c.RPC.CallContext(ctx, nil, "evm_mine") }

// Warp moves the chain's clock forward, in whole seconds, and mines a block at the new time.
func (c Client) Warp(ctx context.Context, d time.Duration) error {
	if err := c.RPC.CallContext(ctx, nil, "evm_increaseTime", hexutil.Uint64(d/time.Second)); err != nil {
		return err
	}
	return c.Mine(ctx)
}

// Snapshot marks the present state, for one Revert.
func (c Client) Snapshot(ctx context.Context) (id string, err error) {
	err = c.RPC.CallContext(ctx, &id, "evm_snapshot")
	return id, err
}

// Revert goes back to a snapshot, and forgets it and every later one.
func (c Client) Revert(ctx context.Context, id string) error {
	var known bool
	if err := c.RPC.CallContext(ctx, &known, "evm_revert", id); err != nil {
		return err
	}
	if !known {
		return fmt.Errorf("the chain has no snapshot %s", id)
	}
	return nil
}
