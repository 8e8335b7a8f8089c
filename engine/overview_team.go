package engine

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

// Overview is Engine.Overview. A team's is built apart, so that it has only what is named here: the team's spending, holds, stops
// and keys' discrepancies, and the purses that it may use, the first in main's place. Onchain is nil for a purse that others use too.
func (a Access) Overview(ctx context.Context) (Overview, error) {
	return a.overview(ctx, a.e.readPurses)
}

func (a Access) overview(ctx context.Context, read purseReader) (Overview, error) {
	e, team := a.e, a.who.Team
	if team == "" {
		return e.overview(ctx, read)
	}
	if err := e.core.Screener.SweepHolds(ctx); err != nil {
		return Overview{}, err
	}
	p, _ := e.Policy()
	o := Overview{
		Team: team, Currency: p.Currency, PolicyHash: p.Hash, MaxCallsPerHour: cmp.Or(p.Teams[team].MaxCallsPerHour, p.MaxCallsPerHour),
		Purses: []PurseOverview{}, Holds: []Proposal{}, Warnings: []string{},
	}
	if checkTeam(p, team) != nil {
		o.Warnings = append(o.Warnings, fmt.Sprintf("nothing can be paid: team %s is no longer in the policy", team))
	}
	purses := read(ctx, p)
	err := e.ledger.View(ctx, func(tx *ledger.Tx) error {
		scope, state := money.TeamScope(team), a.stopState(tx, Target{Team: team})
		o.Day = usageOf(tx, scope, decimal.Min(p.MaxPerDay, *cmp.Or(p.Teams[team].MaxPerDay, &p.MaxPerDay)), tx.Now())
		o.CallsLastHour = tx.Rolling(money.CallsOf(scope), time.Hour).IntPart()
		o.Stopped, o.Stops = state.Stopped, state.Stops
		o.Backlog.Unsigned, o.Backlog.Unconfirmed = int64(len(ofTeam(tx, team, money.Queued))), int64(len(ofTeam(tx, team, money.Signed)))
		o.Pending = o.Backlog.Unsigned + o.Backlog.Unconfirmed
		holds := ofTeam(tx, team, money.Held)
		o.HoldCount = int64(len(holds))
		for _, held := range holds[:min(len(holds), holdsShown)] {
			o.Holds = append(o.Holds, a.review(held, p))
		}
		o.Discrepancies = discrepanciesOf(tx, slices.DeleteFunc(tx.Evidence.OpenDiscrepancies(), func(d *store.Discrepancy) bool {
			key := cmp.Or(tx.Keys.Get(d.Key), &money.Key{})
			return cmp.Or(tx.Tasks.Get(key.TaskID), &money.Task{}).Team != team
		}))
		for i, purse := range purses {
			if teamMayUse(p, team, purse.Name) {
				shown := a.purse(tx, purse, e.core.Purses[i].Setup.Purse)
				o.Purses, o.Warnings = append(o.Purses, shown), append(o.Warnings, shown.Warnings...)
			}
		}
		return nil
	})
	first := PurseOverview{Purse: purses[0].Purse}
	if len(o.Purses) > 0 {
		first = o.Purses[0]
	}
	o.ChainID, o.Account, o.Token, o.Decimals, o.Onchain = first.ChainID, first.Account, first.Symbol, first.Decimals, first.Onchain
	return o, err
}

// teamMayUse is MayUse, whatever the task's user and agent.
func teamMayUse(p *policy.Policy, team, purse string) bool {
	onlyTeams := policy.Policy{Teams: p.Teams}
	return onlyTeams.MayUse(policy.Spender{Team: team}, purse)
}

// ofTeam returns a team's payments in a state that passes, oldest first.
func ofTeam(tx *ledger.Tx, team string, state money.State) []*money.Payment {
	found, _ := tx.Reports.Search(store.Search{
		States: []money.State{state}, Team: team, Match: func(*money.Payment) bool { return true },
		Before: math.MaxInt64, Effort: math.MaxInt32, Limit: math.MaxInt32,
	})
	slices.Reverse(found)
	return found
}

// purse says only whether a purse can pay. The home's own warnings may name other teams' payees, limits and keys.
func (a Access) purse(tx *ledger.Tx, read PurseOverview, id money.PurseID) PurseOverview {
	shown := PurseOverview{Purse: read.Purse, Stopped: tx.Purses.Get(id).StoppedFor != "", Warnings: []string{}}
	if !a.sharesPurse(read.Name) {
		shown.Onchain = read.Onchain
	}
	var trouble string
	switch {
	case read.Onchain == nil || read.late:
		trouble = "its chain cannot be read"
	case !read.Onchain.InForce:
		trouble = "its mandate is not in force"
	case tx.StopRefusal(id) != nil:
		trouble = "it is stopped for the whole home"
	default:
		return shown
	}
	shown.Warnings = append(shown.Warnings, fmt.Sprintf("nothing can be paid from purse %s: %s", read.Name, trouble))
	return shown
}
