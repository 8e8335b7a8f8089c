package engine

import (
	"time"

	"github.com/purserhq/purser/internal/node"
)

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

// Vitals uses neither the chain nor the database.
func (e *Engine) Vitals() (v Vitals) {
	// A retired purse has lanes too, and may have the name of one that pays.
	heldUp := map[LaneState]time.Duration{}
	for i, held := range e.lanes.HeldUp() {
		lane := LaneState{Purse: e.core.Lanes[i].PurseName, Name: e.core.Lanes[i].Name}
		heldUp[lane] = max(heldUp[lane], held)
	}
	for lane, held := range heldUp {
		lane.HeldUp = held
		v.Lanes = append(v.Lanes, lane)
	}
	for id, n := range e.networks {
		counts := map[node.CallKind]uint64{}
		n.node.AddCalls(counts)
		n.inflows.AddCalls(counts)
		for kind, calls := range counts {
			v.Calls = append(v.Calls, RPCCount{ChainID: id, Node: kind.URL, Method: kind.Method, Failed: kind.Failed, Calls: calls})
		}
	}
	return v
}
