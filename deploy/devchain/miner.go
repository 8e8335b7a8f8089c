package devchain

import (
	"context"
	"errors"
	"maps"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/consensus/misc/eip1559"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/txpool"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/types/bal"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/eth"
)

// staleSeconds is the age at which an idle chain's head is replaced before a request is answered.
const staleSeconds = 2

// miner builds blocks and writes them to the chain unverified. go-ethereum's own miner gives each block
// a later second than its parent, so a busy chain's clock would race ahead; nor can it set a balance.
type miner struct {
	eth *eth.Ethereum

	mu        sync.Mutex
	stopped   bool
	offset    uint64
	snapshots []snapshot
}

type snapshot struct {
	head   common.Hash
	offset uint64
}

func (m *miner) locked(do func() error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stopped {
		return errors.New("the dev chain has stopped")
	}
	return do()
}

func (m *miner) stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.stopped = true
}

func (m *miner) now() uint64 { return uint64(time.Now().Unix()) + m.offset }

func (m *miner) freshen() error {
	return m.locked(func() error {
		if m.now() < m.eth.BlockChain().CurrentBlock().Time+staleSeconds {
			return nil
		}
		return m.mine(nil)
	})
}

// mine adds a block with edit, if there is one, and what it can take from the pool.
func (m *miner) mine(edit func(*state.StateDB)) error {
	chain := m.eth.BlockChain()
	parent := chain.CurrentBlock()
	db, err := chain.State()
	if err != nil {
		return err
	}
	if edit != nil {
		edit(db)
	}
	header := &types.Header{
		ParentHash: parent.Hash(), Number: new(big.Int).Add(parent.Number, common.Big1), Time: max(parent.Time, m.now()),
		GasLimit: parent.GasLimit, BaseFee: eip1559.CalcBaseFee(chain.Config(), parent), Difficulty: new(big.Int),
		BlobGasUsed: new(uint64), ExcessBlobGas: new(uint64), ParentBeaconRoot: new(common.Hash), RequestsHash: &types.EmptyRequestsHash,
	}
	if chain.Config().IsAmsterdam(header.Number, header.Time) {
		header.SlotNumber = new(header.Number.Uint64())
	}
	txs, receipts := m.fill(header, db)
	// Nobody verifies the block, so its access list, which Amsterdam needs, may stay empty.
	accesses := bal.NewConstructionBlockAccessList()
	block := core.AssembleBlock(chain, header, db, &types.Body{Transactions: txs, Withdrawals: types.Withdrawals{}}, receipts, accesses)

	root, err := db.Commit(chain.Config().Rules(header.Number, true, header.Time), block.NumberU64())
	if err != nil {
		return err
	}
	if err := chain.TrieDB().Commit(root, false); err != nil {
		return err
	}
	rawdb.WriteBlock(m.eth.ChainDb(), block)
	rawdb.WriteReceipts(m.eth.ChainDb(), block.Hash(), block.NumberU64(), receipts)
	return m.setHead(block)
}

// fill runs each sender's pending transactions until one does not fit the block or its base fee.
func (m *miner) fill(header *types.Header, db *state.StateDB) (txs types.Transactions, receipts types.Receipts) {
	chain := m.eth.BlockChain()
	evm := vm.NewEVM(core.NewEVMBlockContext(header, chain, &header.Coinbase), db, chain.Config(), vm.Config{})
	gas := core.NewGasPool(header.GasLimit)
	pending, _ := m.eth.TxPool().Pending(txpool.PendingFilter{})
	for _, sender := range slices.SortedFunc(maps.Keys(pending), common.Address.Cmp) {
		for _, waiting := range pending[sender] {
			tx := waiting.Resolve()
			stateBefore, gasBefore := db.Snapshot(), gas.Snapshot()
			db.SetTxContext(tx.Hash(), len(txs), uint32(len(txs)+1))
			receipt, _, err := core.ApplyTransaction(context.Background(), evm, gas, db, header, tx)
			if err != nil {
				db.RevertToSnapshot(stateBefore)
				gas.Set(gasBefore)
				break
			}
			txs, receipts = append(txs, tx), append(receipts, receipt)
		}
	}
	header.GasUsed = gas.Used()
	return txs, receipts
}

func (m *miner) setHead(block *types.Block) error {
	chain := m.eth.BlockChain()
	if _, err := chain.SetCanonical(block); err != nil {
		return err
	}
	chain.SetSafe(block.Header())
	// Every minute go-ethereum moves finalized blocks to a store that no revert can undo, so a snapshot holds finality back.
	final := block.Header()
	if oldest := slices.IndexFunc(m.snapshots, func(s snapshot) bool { return s != snapshot{} }); oldest >= 0 {
		final = chain.GetHeaderByHash(m.snapshots[oldest].head)
	}
	chain.SetFinalized(final)
	return m.eth.TxPool().Sync()
}

// drain mines while the pool shrinks. A transaction behind a nonce gap waits for the one that fills it.
func (m *miner) drain() error {
	for before := 0; ; {
		pending, _ := m.eth.TxPool().Stats()
		if pending == 0 || pending == before {
			return nil
		}
		if err := m.mine(nil); err != nil {
			return err
		}
		before = pending
	}
}
