// Package chain is all that the core asks of the world outside, in the core's own words.
// Package chain/evm answers from a real chain, and the simulation from a model.
//
// An error is a money.Refusal only if it is the chain's verdict. Any other is trouble on the way there, and proves nothing.
// A method that takes a list asks about all of it at once, and answers in the same order.
package chain

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
)

// The errors that callers tell apart.
var (
	// ErrPruned means that the node no longer keeps the state of a block that old.
	ErrPruned = errors.New("the node keeps no state that old")
	// ErrWrongContract means that the contract at the module's address is no module, or that at the token's no token.
	ErrWrongContract = errors.New("check config.yaml's module and token")
	// ErrUnderpriced and ErrNoFunds are a node's answers to a broadcast. A bundler gives the first too.
	ErrUnderpriced = errors.New("the fees are too low")
	ErrNoFunds     = errors.New("the relayer cannot pay for the gas")
)

// Chain is one purse's way to the world. Bundler is nil unless the config names one.
// Version 1 of the module has Books, and version 2 has Rolls.
type Chain struct {
	Node    Node
	Module  Module
	Signer  Signer
	Bundler Bundler
	Books   Books
	Rolls   Rolls
	// Inflows and GasPrices may be nil. Only reports need them.
	Inflows   Inflows
	GasPrices GasPrices
}

// GasPrices knows what the chain's coin is worth in the valuation currency. Neither method waits.
type GasPrices interface {
	// Refresh asks for a price in the background, unless one was asked for lately.
	Refresh()
	// Recent returns the price of a whole coin, or zero if none is recent.
	Recent() decimal.Decimal
}

// Node is what every chain answers alike.
type Node interface {
	// Head returns the newest block. If every URL serves another chain, the error is a Refusal.
	Head(ctx context.Context) (money.Block, error)
	// Tagged returns the "safe" or the "finalized" block.
	Tagged(ctx context.Context, tag string) (money.Block, error)
	// Blocks returns the blocks that the chain has under these numbers now. A missing one is an error.
	Blocks(ctx context.Context, numbers ...uint64) ([]money.Block, error)
	// Nonce counts a relayer's transactions up to and in a block.
	Nonce(ctx context.Context, relayer common.Address, block uint64) (uint64, error)
	// Tip returns the suggested tip, in wei a gas.
	Tip(ctx context.Context) (*big.Int, error)
	// Estimate tries messages on the newest block, each alone. One that would revert has a Refusal.
	Estimate(ctx context.Context, messages []Message) []Estimate
	// ExtraFee is what the chain would charge for tx on top of gas, in wei.
	ExtraFee(ctx context.Context, tx Tx) (*big.Int, error)
	// Broadcast returns nil for each attempt that the node has, or whose nonce is used.
	Broadcast(ctx context.Context, attempts []money.Attempt) []error
	// MineDevBlock asks a dev chain for a block. If it will not, we wait as on any chain.
	MineDevBlock(ctx context.Context)
}

// Module reads one account in one module, with its token.
type Module interface {
	// Read returns the state after a block, in one request to the node if it can.
	Read(ctx context.Context, block uint64, q Query) (money.Reading, error)
	// Simulate has the account make a payment on the newest block, with nothing signed.
	Simulate(ctx context.Context, m *money.Mandate, payee common.Address, amountMinor *big.Int) (Simulation, error)
	// Logs reads from the block from on, as far towards to as the node serves at once.
	Logs(ctx context.Context, from, to uint64) (Logs, error)
	// Receipts has nil for each transaction that the node does not show in a block, which does not prove that it is in none.
	Receipts(ctx context.Context, hashes []common.Hash) ([]*money.Receipt, error)
	// WhyReverted makes a transaction's call again at its block, since a receipt holds no reason. It is nil if that tells nothing.
	WhyReverted(ctx context.Context, tx Tx, block uint64) *money.Refusal
}

// Query names what to read besides the mandate and the balances.
type Query struct {
	Keys []common.Address
	// Nonces are EIP-3009's, and Slots those of rolls.
	Nonces []common.Hash
	Slots  []money.SlotRange
}

// Empty reports whether q asks nothing.
func (q *Query) Empty() bool { return len(q.Keys)+len(q.Nonces)+len(q.Slots) == 0 }

// AddKey asks about key, once.
func (q *Query) AddKey(key common.Address) {
	if !slices.Contains(q.Keys, key) {
		q.Keys = append(q.Keys, key)
	}
}

// Simulation is what a payment would do. With neither field set, it does what was proposed.
type Simulation struct {
	// Refusal is set if the payment cannot work, or must not be made whoever approves.
	Refusal *money.Refusal
	// Mismatch says how the payment would differ from the proposal. A stored hold is bound to its words, so they never change.
	Mismatch string
	// InTokens, if set, says the same with amounts in tokens.
	InTokens string
}

// Words is the mismatch as people read it.
func (s Simulation) Words() string { return cmp.Or(s.InTokens, s.Mismatch) }

// Logs is what happened to the account up to and in the block Through.
type Logs struct {
	Through uint64
	// Transactions are those that debited, minted, stocked, moved tokens or cancelled a nonce, each once and in order.
	Transactions []Mined
	// MandateChanged is set if the mandate was set, frozen or ended.
	MandateChanged bool
}

// Mined is a transaction's place in the chain.
type Mined struct {
	TxHash, BlockHash common.Hash
	Block             uint64
}

// Estimate is the gas that a message takes, or why there is no figure.
type Estimate struct {
	Gas uint64
	Err error
}

// Message is a call in the chain's own encoding.
type Message struct {
	From, To common.Address
	Data     []byte
}

// Tx is a transaction without its signature.
type Tx struct {
	Message
	Nonce, Gas        uint64
	TipWei, FeeCapWei *big.Int
}

// MaxCostWei is the most that tx can cost in gas.
func (tx Tx) MaxCostWei() *big.Int {
	return new(big.Int).Mul(tx.FeeCapWei, new(big.Int).SetUint64(tx.Gas))
}
