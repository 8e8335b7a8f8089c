package deploy

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/cheat"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/wallet"
	"github.com/purserhq/purser/keys"
)

// chain is a connection whose chain id is known.
type chain struct {
	*node.Client
	id uint64
}

// dial connects to urls, and checks their chain id unless id is zero.
func dial(ctx context.Context, urls []string, id uint64) (chain, error) {
	if len(urls) == 0 {
		return chain{}, fmt.Errorf("an RPC URL is required: give --rpc or set %s", config.EnvRPC)
	}
	client, err := node.Dial(urls, node.Options{ChainID: id})
	if err != nil {
		return chain{}, err
	}
	actual, err := client.ChainID(ctx)
	if err != nil {
		client.Close()
		return chain{}, fmt.Errorf("reach the chain: %w", err)
	}
	if id == 0 && len(urls) > 1 {
		// From here on, a failover must not reach another chain.
		client.Close()
		if client, err = node.Dial(urls, node.Options{ChainID: actual.Uint64()}); err != nil {
			return chain{}, err
		}
	}
	return chain{client, actual.Uint64()}, nil
}

// PendingNonceAt makes do with the newest block where the node builds no pending one.
func (c chain) PendingNonceAt(ctx context.Context, account common.Address) (uint64, error) {
	nonce, err := c.Client.PendingNonceAt(ctx, account)
	if _, refused := errors.AsType[rpc.Error](err); refused {
		return c.NonceAt(ctx, account, nil)
	}
	return nonce, err
}

// SendTransaction takes "already known" as success, since the client may have sent it twice.
func (c chain) SendTransaction(ctx context.Context, tx *types.Transaction) error {
	err := c.Client.SendTransaction(ctx, tx)
	switch node.ClassifySend(err) {
	case node.SendAccepted:
		return nil
	case node.SendNonceUsed:
		if receipt, _ := c.Receipt(ctx, tx.Hash()); receipt != nil {
			return nil
		}
	}
	return err
}

func (c chain) wallet(key *keys.Key) wallet.Wallet { return wallet.Wallet{Node: c, Key: key} }

func (c chain) cheat() cheat.Client { return cheat.Client{RPC: c.Client.Client.Client()} }

func (c chain) hasCode(ctx context.Context, address common.Address) (bool, error) {
	code, err := c.CodeAt(ctx, address, nil)
	return len(code) > 0, err
}

// now is the chain's time. An idle anvil's newest block is old, so the pending one counts if it is later.
func (c chain) now(ctx context.Context) (time.Time, error) {
	block, err := c.Block(ctx, rpc.LatestBlockNumber)
	if err != nil {
		return time.Time{}, fmt.Errorf("read the newest block: %w", err)
	}
	if pending, err := c.HeaderByNumber(ctx, big.NewInt(int64(rpc.PendingBlockNumber))); err == nil {
		block.Time = max(block.Time, pending.Time)
	}
	return time.Unix(int64(block.Time), 0).UTC(), nil
}

// requireGas refuses early, and by name, a sender that has no ETH.
func (c chain) requireGas(ctx context.Context, role string, sender common.Address) error {
	balance, err := c.BalanceAt(ctx, sender, nil)
	if err == nil && balance.Sign() == 0 {
		return fmt.Errorf("the %s %s has no ETH for gas on chain %d: send it some", role, sender, c.id)
	}
	return err
}

// reader reads the mandate that cfg names, on account.
func (c chain) reader(cfg *config.Config, account common.Address) module.Reader {
	return module.Reader{Chain: c, Module: cfg.Module, Version: cfg.ModuleVersion, ID: cfg.MandateID, Account: account}
}
