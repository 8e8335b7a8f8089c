package engine

import (
	"time"

	"github.com/purserhq/purser/internal/inside"
	"github.com/purserhq/purser/internal/node"
)

// Vitals uses neither the chain nor the database.
func (e insider) Vitals() (v inside.Vitals) {
	// A retired purse has lanes too, and may have the name of one that pays.
	heldUp := map[inside.LaneState]time.Duration{}
	for i, held := range e.lanes.HeldUp() {
		lane := inside.LaneState{Purse: e.core.Lanes[i].PurseName, Name: e.core.Lanes[i].Name}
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
			v.Calls = append(v.Calls, inside.RPCCount{ChainID: id, Node: kind.URL, Method: kind.Method, Failed: kind.Failed, Calls: calls})
		}
	}
	return v
}
