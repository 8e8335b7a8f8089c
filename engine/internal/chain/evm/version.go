package evm

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/ethereum/go-ethereum/accounts/abi"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/userop"
)

// Version is all that knows the ABI of one version of the module, for one purse.
type Version interface {
	// Ask adds the questions that fill in r's mandate, HasModule, and what q asks of the module.
	Ask(b *Batch, q chain.Query, r *money.Reading)

	Events() Events
	// Concerns reports whether a log of the module about the account is about this purse's mandate.
	Concerns(log *types.Log) bool
	// ReadLog adds such a log to r. If it is a debit, it returns that instead, for its transfers to be found.
	ReadLog(log *types.Log, r *money.Receipt) (debit *money.Spend)
	// Complete adds to r, which holds all that the logs of the module and the token say, whatever else the version knows.
	Complete(ctx context.Context, logs []types.Log, r *money.Receipt) error

	Grant(key *money.Key) apitypes.TypedData
	Revocation(m *money.Mandate, keys []common.Address) apitypes.TypedData
	// Encode returns the calldata of c, signed for relayer.
	Encode(ctx context.Context, c chain.Call, relayer common.Address) ([]byte, error)
	// Operation returns a user operation's signature field. sign gives the key's signature of a message.
	Operation(d chain.Draft, userOpHash common.Hash, sign func(apitypes.TypedData) ([]byte, error)) ([]byte, error)
	// GasCharge is what an operation takes from the mandate's gas budget, in wei.
	GasCharge(op userop.Op) *big.Int
}

// Events are the topics of the logs that settling reads. Each has the account as its first indexed argument.
type Events struct {
	Spent common.Hash
	// Evidence are the others that go in the books, and Mandate those that say that it was set, frozen or ended.
	Evidence, Mandate []common.Hash
	// Registries are the contracts, besides the module and the token, that emit any of them.
	Registries []common.Address
	// Settlements finds, if it has addresses, transactions that may spend a slot with no log about the account but a transfer.
	Settlements ethereum.FilterQuery
}

// TopicsOf returns the topics of a contract's events.
func TopicsOf(contract abi.ABI, events ...string) (topics []common.Hash) {
	for _, name := range events {
		topics = append(topics, contract.Events[name].ID)
	}
	return topics
}
