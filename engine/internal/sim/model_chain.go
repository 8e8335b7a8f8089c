package sim

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// model is a backend in plain Go: one account, one token, and two deployments of the module, each of either version.
type model struct {
	addresses cast
	blocks    []*modelBlock
	mined     map[common.Hash]*minedTx
	// made counts every block and every outsider's transaction, so that no two have the same hash.
	made int64

	// What was ever signed.
	keysMade   uint32
	calls      map[common.Hash]*call
	txs        map[common.Hash]chain.Tx
	operations map[string]*operation
	vouchers   map[common.Hash]*signedVoucher
}

type modelBlock struct {
	money.Block
	*state
	txs []*minedTx
}

type minedTx struct {
	hash     common.Hash
	block    *modelBlock
	entry    entry
	failure  revert
	events   []event
	firstLog uint
}

// firstBlock is the number of the block that a history starts on. Anvil needs the earlier ones to deploy.
const firstBlock = 40

func newModel(versions [2]uint8) *model {
	m := &model{
		addresses: cast{
			account: common.Address{0xac}, token: common.Address{0x70}, issuer: common.Address{0x15}, relayer: common.Address{0x4e},
			thief: common.Address{0x7f}, modules: [2]common.Address{{0x30, 1}, {0x30, 2}}, versions: versions,
		},
		mined: map[common.Hash]*minedTx{}, calls: map[common.Hash]*call{}, txs: map[common.Hash]chain.Tx{},
		operations: map[string]*operation{}, vouchers: map[common.Hash]*signedVoucher{},
	}
	genesis := &state{balances: map[common.Address]int64{m.addresses.account: accountFunds}}
	for i, address := range m.addresses.modules {
		genesis.modules[i] = moduleState{address: address, version: versions[i]}
	}
	m.blocks = []*modelBlock{{Block: money.Block{Hash: common.Hash{1}, Time: timeOf(genesisTime - firstBlock)}, state: genesis}}
	for n := range int64(firstBlock) {
		m.mine(timeOf(genesisTime-firstBlock+n+1), big.NewInt(gwei), nil)
	}
	return m
}

func timeOf(unix int64) time.Time { return time.Unix(unix, 0).UTC() }

func (m *model) cast() cast                          { return m.addresses }
func (m *model) head() *modelBlock                   { return m.blocks[len(m.blocks)-1] }
func (m *model) balance(holder common.Address) int64 { return m.head().balances[holder] }

func (m *model) connect(setup *money.Setup) chain.Chain {
	signer := modelSigner{m, setup}
	c := chain.Chain{Node: modelNode{m}, Module: modelModule{m, setup}, Signer: signer, Bundler: modelBundler{signer}}
	if setup.ModuleVersion == 1 {
		c.Books = modelBooks{signer}
	} else {
		c.Rolls = modelRolls{signer}
	}
	return c
}

func (m *model) fresh() (hash common.Hash) {
	m.made++
	copy(hash[:], digest("made").numbers(m.made))
	return hash
}

func (m *model) mine(at time.Time, baseFeeWei *big.Int, entries []entry) (hashes []common.Hash) {
	parent := m.head()
	b := &modelBlock{state: parent.state, Block: money.Block{
		Number: parent.Number + 1, Hash: m.fresh(), Parent: parent.Hash, Time: at, BaseFeeWei: baseFeeWei, GasLimit: blockGas,
	}}
	logs := 0
	for _, e := range entries {
		x, tx := m.on(b), &minedTx{hash: m.fresh(), block: b, entry: e, firstLog: uint(logs)}
		if sent, is := e.(relayed); is {
			tx.hash, x.nonces = sent.Hash, with(x.nonces, sent.tx.From, sent.tx.Nonce+1)
		}
		tx.failure = x.atomically(func() revert { return x.run(e) })
		tx.events, b.state, logs = x.events, &x.state, logs+len(x.events)
		b.txs, hashes, m.mined[tx.hash] = append(b.txs, tx), append(hashes, tx.hash), tx
	}
	m.blocks = append(m.blocks, b)
	return hashes
}

func (m *model) rewind(depth int) {
	for range depth {
		for _, tx := range m.head().txs {
			delete(m.mined, tx.hash)
		}
		m.blocks = m.blocks[:len(m.blocks)-1]
	}
}

// changesRefund reports whether a block above one, up to and with another, has closed a book or used a book's voucher.
func (m *model) changesRefund(above, top uint64) bool {
	return slices.ContainsFunc(m.blocks[above+1:top+1], func(b *modelBlock) bool {
		return slices.ContainsFunc(b.txs, func(tx *minedTx) bool {
			sent, is := tx.entry.(relayed)
			return slices.ContainsFunc(tx.events, func(e event) bool { return e.kind == voucherUsed && e.voucher.grant == nil }) ||
				is && len(sent.tx.Data) > 0 && m.calls[common.BytesToHash(sent.tx.Data)].purpose == money.ForCloseBook
		})
	})
}

// on starts an execution on b's state and time, and leaves b as it is.
func (m *model) on(b *modelBlock) *execution {
	return &execution{model: m, state: *b.state, now: b.Time.Unix()}
}

func (m *model) block(number uint64) (*modelBlock, error) {
	if number >= uint64(len(m.blocks)) {
		return nil, fmt.Errorf("the node has no block %d", number)
	}
	return m.blocks[number], nil
}

// modelNode implements chain.Node.
type modelNode struct{ *model }

var errNotModelled = errors.New("the model does not answer this")

func (n modelNode) Head(context.Context) (money.Block, error) { return n.head().Block, nil }

func (modelNode) Tagged(context.Context, string) (money.Block, error) {
	return money.Block{}, errNotModelled
}

func (n modelNode) Blocks(_ context.Context, numbers ...uint64) ([]money.Block, error) {
	blocks := make([]money.Block, len(numbers))
	for i, number := range numbers {
		b, err := n.block(number)
		if err != nil {
			return nil, err
		}
		blocks[i] = b.Block
	}
	return blocks, nil
}

func (n modelNode) Nonce(_ context.Context, relayer common.Address, number uint64) (uint64, error) {
	b, err := n.block(number)
	if err != nil {
		return 0, err
	}
	return b.nonces[relayer], nil
}

func (modelNode) Tip(context.Context) (*big.Int, error)                { return big.NewInt(gwei), nil }
func (modelNode) ExtraFee(context.Context, chain.Tx) (*big.Int, error) { return new(big.Int), nil }
func (modelNode) MineDevBlock(context.Context)                         {}

func (modelNode) Broadcast(_ context.Context, attempts []money.Attempt) []error {
	return slices.Repeat([]error{errNotModelled}, len(attempts))
}

func (n modelNode) Estimate(_ context.Context, messages []chain.Message) []chain.Estimate {
	estimates := make([]chain.Estimate, len(messages))
	for i, m := range messages {
		if failure := n.on(n.head()).call(m.From, m.Data); failure != "" {
			estimates[i].Err = failure.refusal()
		} else {
			estimates[i].Gas = callGas
		}
	}
	return estimates
}

// modelModule implements chain.Module.
type modelModule struct {
	*model
	setup *money.Setup
}

func (m modelModule) Read(_ context.Context, number uint64, q chain.Query) (money.Reading, error) {
	b, err := m.block(number)
	if err != nil {
		return money.Reading{}, err
	}
	module := b.module(m.setup.Module)
	r := money.Reading{
		HasAccount: true, HasModule: true, HasToken: true, Decimals: 6, Mandate: m.mandate(module, b.Time.Unix()),
		BalanceMinor: big.NewInt(b.balances[m.addresses.account]), RelayerWei: plentyWei,
	}
	if !q.Empty() {
		r.Keys, r.UsedNonces = map[common.Address]money.KeyOnchain{}, map[common.Hash]bool{}
	}
	for _, key := range q.Keys {
		k := module.keys[key]
		r.Keys[key] = money.KeyOnchain{Status: module.keyStatus(key), RemainingMinor: big.NewInt(k.remaining), ValidUntil: timeOf(k.validUntil), Sequence: k.sequence}
	}
	for _, nonce := range q.Nonces {
		r.UsedNonces[nonce] = b.usedNonces[registered{nonce: nonce}]
	}
	for _, slots := range q.Slots {
		for i := range slots.Count {
			if nonce := slots.Nonce(i); b.usedNonces[inRegistry(slots.Kind, nonce)] {
				r.UsedNonces[nonce] = true
			}
		}
	}
	if module.version > 1 {
		mandate := &r.Mandate
		if mandate.EpochNumber, mandate.CeilingHeld = uint32(module.epochNumber), common.Big0; module.status != money.MandateNone {
			mandate.Rolls, mandate.CeilingHeld, mandate.CeilingRemainder = module.windows(), big.NewInt(module.held), module.remainder
			open := module.open
			mandate.OpenAllowance = big.NewInt(module.openAllowance)
			mandate.OpenUse = money.Use{Used: big.NewInt(open.used), Held: big.NewInt(open.held), Clock: timeOf(open.clock), Remainder: open.remainder}
		}
	}
	return r, nil
}

func (m modelModule) mandate(s *moduleState, now int64) money.Mandate {
	if zero := common.Big0; s.status == money.MandateNone {
		return money.Mandate{
			Debits: s.debitCount, MaxKeyCap: zero, GasBudgetWei: zero, Ceiling: zero, CeilingUsed: zero, CeilingLeft: zero, ValidUntil: timeOf(0), CeilingClock: timeOf(0),
		}
	}
	return money.Mandate{
		Status: s.status, Epoch: s.epoch, Debits: s.debitCount, Issuer: m.addresses.issuer, Token: m.addresses.token, Target: money.Target{To: m.addresses.token},
		Payees: payees, MaxKeyCap: big.NewInt(s.maxKeyCap), GasBudgetWei: plentyWei, MaxKeyLifetime: time.Duration(s.maxKeyLifetime) * time.Second,
		ValidUntil: timeOf(s.validUntil), Period: time.Duration(s.period) * time.Second, CeilingClock: timeOf(s.ceilingClock),
		Ceiling: big.NewInt(s.ceiling), CeilingUsed: big.NewInt(s.ceilingUsed), CeilingLeft: big.NewInt(s.freeAt(now)),
	}
}

func (m modelModule) Simulate(_ context.Context, _ *money.Mandate, payee common.Address, amountMinor *big.Int) (chain.Simulation, error) {
	if failure := m.on(m.head()).mayTransfer(payee, amountMinor.Int64()); failure != "" {
		return chain.Simulation{Refusal: new(failure.refusal())}, nil
	}
	return chain.Simulation{}, nil
}

func (m modelModule) Logs(_ context.Context, from, to uint64) (chain.Logs, error) {
	logs := chain.Logs{Through: to}
	for number := from; number <= min(to, m.head().Number); number++ {
		for _, tx := range m.blocks[number].txs {
			shown := false
			for i := range tx.events {
				e := &tx.events[i]
				shown = shown || e.shownIn(m.setup)
				logs.MandateChanged = logs.MandateChanged || e.kind == mandateChanged && e.module == m.setup.Module
			}
			if shown {
				logs.Transactions = append(logs.Transactions, chain.Mined{TxHash: tx.hash, BlockHash: tx.block.Hash, Block: number})
			}
		}
	}
	return logs, nil
}

func (m modelModule) Receipts(_ context.Context, hashes []common.Hash) ([]*money.Receipt, error) {
	receipts := make([]*money.Receipt, len(hashes))
	for i, hash := range hashes {
		tx := m.mined[hash]
		if tx == nil {
			continue
		}
		receipts[i] = &money.Receipt{
			TxHash: hash, BlockHash: tx.block.Hash, Block: tx.block.Number, Succeeded: tx.failure == "", GasWei: big.NewInt(gwei), L1FeeWei: new(big.Int),
			FailedPayments: map[string]money.Refusal{}, RefusedOrders: map[common.Address]money.Refusal{},
		}
		for j := range tx.events {
			tx.events[j].addTo(receipts[i], m.setup, tx.firstLog+uint(j))
		}
		if c, is := tx.entry.(cancellation); is && m.spentBefore(tx, c.registered) {
			receipts[i].Cancelled = nil
		}
		m.addPermits(receipts[i], tx)
	}
	return receipts, nil
}

// spentBefore reports whether a nonce was used in an earlier block than tx, or by an earlier voucher in the same one.
func (m *model) spentBefore(tx *minedTx, nonce registered) bool {
	earlier := tx.block.txs[:slices.Index(tx.block.txs, tx)]
	return m.blocks[tx.block.Number-1].usedNonces[nonce] || slices.ContainsFunc(earlier, func(other *minedTx) bool {
		r, is := other.entry.(redemption)
		return is && other.failure == "" && r.registered == nonce
	})
}

func (m modelModule) WhyReverted(_ context.Context, tx chain.Tx, number uint64) *money.Refusal {
	if number <= m.head().Number {
		if failure := m.on(m.blocks[number]).call(tx.From, tx.Data); failure != "" {
			return new(failure.refusal())
		}
	}
	return nil
}
