package sim

import (
	"fmt"
	"sync"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/policy"
)

// unit is one token, in minor units.
const unit = 1_000_000

// limitedAgent and limitedTeam have limits of their own, and tiedTeam may use only the main purse.
const limitedAgent, limitedTeam, tiedTeam = "scout", "research", "support"

// ample is a limit that no history reaches.
const ample = 1000 * unit

// zones are 0, 1 and 11 hours behind UTC when the month turns.
var zones = []*time.Location{time.UTC, time.UTC, zone("Atlantic/Cape_Verde"), zone("Pacific/Pago_Pago")}

func zone(name string) *time.Location {
	location, err := time.LoadLocation(name)
	must(err)
	return location
}

// limits is a policy as the checker reads it, in minor units.
type limits struct {
	perTx, perTask, perDay, agentPerDay, approvalAbove, callsPerHour int64
	// userPerDay is for each user, payeePerDay for the first payee, and pursePerDay for the second purse.
	perMonth, teamPerDay, teamPerMonth, userPerDay, payeePerDay, pursePerDay int64
	// unlistedPerDay is zero if strangers are not paid. One of them may get half of it.
	unlistedPerDay int64
}

func drawLimits(d *dice) limits {
	seldom := func(limit int64) int64 { return pick(d, limit, ample, ample, ample, ample) }
	return limits{
		perTx: pick[int64](d, unit, 2*unit), perTask: pick[int64](d, 2*unit, 4*unit), perDay: pick[int64](d, 5*unit, 8*unit, 12*unit),
		agentPerDay: pick[int64](d, unit, 3*unit), approvalAbove: pick[int64](d, unit/2, 2*unit), callsPerHour: pick[int64](d, 15, 1000, 1000),
		perMonth: seldom(3 * unit), teamPerDay: seldom(2 * unit), teamPerMonth: seldom(unit), userPerDay: seldom(2 * unit), payeePerDay: seldom(unit), pursePerDay: seldom(2 * unit),
		unlistedPerDay: pick[int64](d, 0, unit, 2*unit),
	}
}

func (l limits) withoutMonths() limits {
	l.perMonth, l.teamPerMonth = ample, ample
	return l
}

// widest returns the highest of each limit.
func widest(all []limits) (w limits) {
	for _, l := range all {
		w = limits{
			max(w.perTx, l.perTx), max(w.perTask, l.perTask), max(w.perDay, l.perDay),
			max(w.agentPerDay, l.agentPerDay), max(w.approvalAbove, l.approvalAbove), max(w.callsPerHour, l.callsPerHour),
			max(w.perMonth, l.perMonth), max(w.teamPerDay, l.teamPerDay), max(w.teamPerMonth, l.teamPerMonth),
			max(w.userPerDay, l.userPerDay), max(w.payeePerDay, l.payeePerDay), max(w.pursePerDay, l.pursePerDay), max(w.unlistedPerDay, l.unlistedPerDay),
		}
	}
	return w
}

// worth is the value of minor units at a price in cents a token.
func worth(minor, priceCents int64) decimal.Decimal { return decimal.New(minor*priceCents, -8) }

// parsed keeps each policy, which histories share and never change: parsing one takes as long as many payments.
var parsed sync.Map

// policy returns l as the engine reads it.
func (l limits) policy(priceCents int64, zone *time.Location) *policy.Policy {
	type key struct {
		limits
		priceCents int64
		zone       *time.Location
	}
	if p, known := parsed.Load(key{l, priceCents, zone}); known {
		return p.(*policy.Policy)
	}
	value := func(minor int64) string { return worth(minor, priceCents).StringFixed(2) }
	var unlisted string
	if l.unlistedPerDay > 0 {
		unlisted = fmt.Sprintf("unlistedPayees: {maxPerTx: %s, maxPerDay: %s, maxPerPayee: %[1]s}", value(l.unlistedPerDay/2), value(l.unlistedPerDay))
	}
	p, err := policy.Parse(fmt.Appendf(nil, `
currency: USD
maxPerTx: %s
maxPerTask: %s
maxPerDay: %s
maxPerMonth: %s
timezone: %s
allowlist: [{address: "%s", maxPerDay: %s}, "%s", "%s"]
maxCallsPerHour: %d
requireApprovalAbove: %s
requireApprovalForNewPayee: false
approvalTimeout: 10m
agents: {%s: {maxPerDay: %s}}
teams: {%s: {maxPerDay: %s, maxPerMonth: %s}, %s: {purses: [main]}}
users: {"*": {maxPerDay: %s}}
purses: {%s: {maxPerDay: %s}}
%s
`, value(l.perTx), value(l.perTask), value(l.perDay), value(l.perMonth), zone, payees[0], value(l.payeePerDay), payees[1], payees[2], l.callsPerHour, value(l.approvalAbove),
		limitedAgent, value(l.agentPerDay), limitedTeam, value(l.teamPerDay), value(l.teamPerMonth), tiedTeam, value(l.userPerDay), secondPurse, value(l.pursePerDay), unlisted))
	if err != nil {
		panic(err)
	}
	parsed.Store(key{l, priceCents, zone}, p)
	return p
}
