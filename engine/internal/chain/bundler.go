package chain

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// OperationsAtOnce is how many operations of an account without a stake a bundler keeps, by ERC-7562.
const OperationsAtOnce = 4

// A bundler's answers that are no verdict on an operation.
var (
	// ErrBundlerFull means that the bundler counts too many operations of the account.
	ErrBundlerFull = errors.New("the bundler takes no more operations of this account for now")
	// ErrOtherBlock means that the bundler finds an operation's nonce or sequence number wrong.
	ErrOtherBlock error = money.Wait("the bundler's node and ours are at different blocks")
)

// Bundler takes ERC-4337 user operations.
type Bundler interface {
	// NonceKeys returns the purse's OperationsAtOnce keys. It does not use the network.
	NonceKeys() []NonceKey
	// Nonces returns the nonce of the account's next operation under each key, after a block.
	Nonces(ctx context.Context, block uint64, keys []NonceKey) ([]*big.Int, error)
	// Fees raises the node's fees to the bundler's, if it names its own. It fails if those are above the config's cap.
	Fees(ctx context.Context, node Fees) (Fees, error)
	// Build finds the gas and the paymaster for d, and has the key sign it. The signature goes nowhere.
	// The error is a Refusal if the bundler, the paymaster service or the mandate's gas budget rules it out.
	Build(ctx context.Context, d Draft) (money.Operation, error)
	// Submit returns nil if the bundler has op or has included it, and a Refusal if it turns op down.
	// With ErrUnderpriced, ErrBundlerFull or ErrOtherBlock, it may yet take op or a dearer version.
	Submit(ctx context.Context, op money.Operation) error
	// Status says what the bundler is doing with the operation that has this hash.
	Status(ctx context.Context, hash common.Hash) (OperationStatus, error)
}

// NonceKey is the upper 192 bits of an operation's nonce. The EntryPoint counts the lower 64 apart for each key.
type NonceKey [24]byte

// KeyOf returns the key in a nonce.
func KeyOf(nonce *big.Int) NonceKey {
	word := common.BigToHash(nonce)
	return NonceKey(word[:])
}

// Fees are in wei a gas.
type Fees struct {
	TipWei, FeeCapWei *big.Int
	// Quoted means that the bundler has said that they are enough.
	Quoted bool
}

// Draft is an operation that is not signed yet.
type Draft struct {
	Mandate                *money.Mandate
	Key                    *money.Key
	Sequence               uint64
	Payment                *money.Payment
	Nonce                  *big.Int
	ValidAfter, ValidUntil time.Time
	Fees
}

// OperationStatus is a bundler's word, and proves nothing. It only decides what is sent next.
type OperationStatus uint8

// The statuses.
const (
	// OperationUnknown is also for one that the bundler calls mined, since a reorg may have undone that.
	OperationUnknown OperationStatus = iota
	OperationWaiting
	// OperationBundled means that it is in a transaction that the bundler has sent.
	OperationBundled
)
