// Package inside reaches what an engine does only for this module's other packages.
// An exported name must be kept for good, so these are not methods of engine.Engine.
package inside

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
)

// Of takes an *engine.Engine. Package engine sets it, since this package cannot import that one.
var Of func(interface{ Config() *config.Config }) Engine

// Engine is the inside of an engine. Its methods are explained where package engine implements them.
type Engine interface {
	SpenderOf(ctx context.Context, taskID string) (policy.Spender, error)
	Lease(ctx context.Context, name, holder string, d time.Duration) (held bool, err error)
	Unsubscribe(ctx context.Context, name string) error
	SubscriberState(ctx context.Context, name string) (string, error)
	SetSubscriberState(ctx context.Context, name, state string) error
	DisableWebhook(ctx context.Context, url string) error
	RetireRelayer(ctx context.Context, successor common.Address, by string, timeout time.Duration, drain bool,
		handOver func(context.Context) (usedNonce bool, err error)) error
	Vitals() Vitals
}

// Vitals are what one engine knows of its own work, and not of other engines on the database. They are for monitoring.
type Vitals struct {
	Lanes []LaneState
	Calls []RPCCount
}

// LaneState is how one kind of background work stands, such as "pay" or "revoke".
type LaneState struct {
	// Purse is empty for a lane of the whole home.
	Purse, Name string
	// HeldUp is how long all its attempts have failed, or zero.
	HeldUp time.Duration
}

// RPCCount counts the calls of one method to one of a chain's nodes, since the engine was opened.
type RPCCount struct {
	ChainID uint64
	// Node is the URL's place in the chain's list, from 1.
	Node   int
	Method string
	// Failed calls met an outage or a rate limit.
	Failed bool
	Calls  uint64
}
