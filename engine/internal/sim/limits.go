package sim

import (
	"fmt"
	"sync"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/policy"
)

// unit is one token, in minor units.
const unit = 1_000_000

// limitedAgent has a daily limit of its own.
const limitedAgent = "scout"

// limits is a policy as the checker reads it, in minor units.
type limits struct {
	perTx, perTask, perDay, agentPerDay, approvalAbove, callsPerHour int64
}

func drawLimits(d *dice) limits {
	return limits{
		perTx: pick[int64](d, unit, 2*unit), perTask: pick[int64](d, 2*unit, 4*unit), perDay: pick[int64](d, 5*unit, 8*unit, 12*unit),
		agentPerDay: pick[int64](d, unit, 3*unit), approvalAbove: pick[int64](d, unit/2, 2*unit), callsPerHour: pick[int64](d, 15, 1000, 1000),
	}
}

// widest returns the highest of each limit.
func widest(all []limits) (w limits) {
	for _, l := range all {
		w = limits{
			max(w.perTx, l.perTx), max(w.perTask, l.perTask), max(w.perDay, l.perDay),
			max(w.agentPerDay, l.agentPerDay), max(w.approvalAbove, l.approvalAbove), max(w.callsPerHour, l.callsPerHour),
		}
	}
	return w
}

// worth is the value of minor units at a price in cents a token.
func worth(minor, priceCents int64) decimal.Decimal { return decimal.New(minor*priceCents, -8) }

// parsed keeps each policy, which histories share and never change: parsing one takes as long as many payments.
var parsed sync.Map

// policy returns l as the engine reads it.
func (l limits) policy(priceCents int64) *policy.Policy {
	type key struct {
		limits
		priceCents int64
	}
	if p, known := parsed.Load(key{l, priceCents}); known {
		return p.(*policy.Policy)
	}
	value := func(minor int64) string { return worth(minor, priceCents).StringFixed(2) }
	p, err := policy.Parse(fmt.Appendf(nil, `
currency: USD
maxPerTx: %s
maxPerTask: %s
maxPerDay: %s
allowlist: ["%s", "%s", "%s"]
maxCallsPerHour: %d
requireApprovalAbove: %s
requireApprovalForNewPayee: false
approvalTimeout: 10m
agents:
  %s:
    maxPerDay: %s
`, value(l.perTx), value(l.perTask), value(l.perDay), payees[0], payees[1], payees[2], l.callsPerHour, value(l.approvalAbove), limitedAgent, value(l.agentPerDay)))
	if err != nil {
		panic(err)
	}
	parsed.Store(key{l, priceCents}, p)
	return p
}
