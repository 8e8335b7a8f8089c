package devchain

import (
	"errors"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/holiman/uint256"

	"github.com/purserhq/purser/internal/cheat"
)

// maxOffset keeps block times within the module's 40 bits.
const maxOffset = 1 << 38

func (m *miner) apis() []rpc.API {
	return []rpc.API{
		{Namespace: "web3", Service: web3API{}},
		{Namespace: "eth", Service: ethAPI{m}},
		{Namespace: "evm", Service: evmAPI{m}},
		{Namespace: "anvil", Service: anvilAPI{m}},
	}
}

type web3API struct{}

// ClientVersion is how Purser knows that this is a dev chain.
func (web3API) ClientVersion() string { return cheat.DevnetClient + "/v1" }

type ethAPI struct{ m *miner }

// SendRawTransaction returns once the transaction is mined, if it can be.
func (a ethAPI) SendRawTransaction(raw hexutil.Bytes) (common.Hash, error) {
	tx := new(types.Transaction)
	if err := tx.UnmarshalBinary(raw); err != nil {
		return common.Hash{}, err
	}
	if tx.Type() == types.BlobTxType {
		return common.Hash{}, types.ErrTxTypeNotSupported
	}
	return tx.Hash(), a.m.locked(func() error {
		if err := a.m.eth.TxPool().Add([]*types.Transaction{tx}, true)[0]; err != nil {
			return err
		}
		return a.m.drain()
	})
}

type evmAPI struct{ m *miner }

// Mine mines one block.
func (a evmAPI) Mine() (hexutil.Uint64, error) {
	return 0, a.m.locked(func() error { return a.m.mine(nil) })
}

// IncreaseTime moves the clock of later blocks, and returns how far ahead it now is.
func (a evmAPI) IncreaseTime(seconds math.HexOrDecimal64) (offset uint64, err error) {
	err = a.m.locked(func() error {
		if uint64(seconds) > maxOffset-a.m.offset {
			return errors.New("that is too far in the future")
		}
		a.m.offset += uint64(seconds)
		offset = a.m.offset
		return nil
	})
	return offset, err
}

// Snapshot marks the present state and clock.
func (a evmAPI) Snapshot() (id hexutil.Uint64, err error) {
	err = a.m.locked(func() error {
		id = hexutil.Uint64(len(a.m.snapshots))
		a.m.snapshots = append(a.m.snapshots, snapshot{a.m.eth.BlockChain().CurrentBlock().Hash(), a.m.offset})
		return nil
	})
	return id, err
}

// Revert goes back to a snapshot and forgets it and every later one. It reports whether there was one.
func (a evmAPI) Revert(id math.HexOrDecimal64) (known bool, err error) {
	m := a.m
	err = m.locked(func() error {
		if uint64(id) >= uint64(len(m.snapshots)) || m.snapshots[id] == (snapshot{}) {
			return nil
		}
		to := m.snapshots[id]
		clear(m.snapshots[id:]) // Ids are never reused.
		known, m.offset = true, to.offset
		// The pool takes back the transactions of dropped blocks.
		defer m.eth.TxPool().Clear()
		return m.setHead(m.eth.BlockChain().GetBlockByHash(to.head))
	})
	return known, err
}

type anvilAPI struct{ m *miner }

// SetBalance gives account exactly wei, in a new block.
func (a anvilAPI) SetBalance(account common.Address, wei hexutil.U256) error {
	return a.m.locked(func() error {
		return a.m.mine(func(db *state.StateDB) {
			db.SetBalance(account, (*uint256.Int)(&wei), tracing.BalanceChangeUnspecified)
		})
	})
}

// SetStorageAt overwrites one slot of a contract, in a new block.
func (a anvilAPI) SetStorageAt(contract common.Address, slot, value common.Hash) error {
	return a.m.locked(func() error {
		return a.m.mine(func(db *state.StateDB) { db.SetState(contract, slot, value) })
	})
}
