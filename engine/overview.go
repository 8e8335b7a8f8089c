package engine

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

const (
	// manyHolds is how many holds a day people stop reading at.
	manyHolds = 10
	// holdsShown bounds the queue in an Overview.
	holdsShown = 200
	// chainPatience is how long an Overview waits for the chain.
	chainPatience = 6 * time.Second
)

// Overview is how the home stands. ChainID, Account, Token, Decimals and Onchain are the main purse's.
type Overview struct {
	ChainID    uint64 `json:"chainId"`
	Account    string `json:"account"`
	Token      string `json:"token"`
	Decimals   uint8  `json:"decimals"`
	Currency   string `json:"currency"`
	PolicyHash string `json:"policyHash"`
	// Team is set if all the rest is only that team's. See Access.Overview.
	Team string `json:"team,omitempty"`
	// Day is the account's last 24 hours, and Agents those of each agent with a daily limit of its own.
	Day           Usage            `json:"day"`
	Agents        map[string]Usage `json:"agents,omitempty"`
	CallsLastHour int64            `json:"callsLastHour"`
	// MaxCallsPerHour is nil for no limit.
	MaxCallsPerHour *int64 `json:"maxCallsPerHour"`
	// Onchain is nil if the chain could not be read. A warning then says why.
	Onchain *Onchain        `json:"onchain"`
	Purses  []PurseOverview `json:"purses"`
	// Stopped is set for a stop of the whole home or of a purse. Stops are those of teams and agents.
	Stopped bool    `json:"stopped"`
	Stops   []Stop  `json:"stops,omitempty"`
	Pending int64   `json:"pending"`
	Backlog Backlog `json:"backlog"`
	// OldestPending is how long ago the first of the pending payments was reserved. It is zero in a team's overview.
	OldestPending time.Duration `json:"-"`
	// Holds are the oldest 200 of HoldCount.
	Holds         []Proposal    `json:"holds"`
	HoldCount     int64         `json:"holdCount"`
	Discrepancies []Discrepancy `json:"discrepancies"`
	Warnings      []string      `json:"warnings"`
}

// Usage is spending against one limit, in the policy's currency.
type Usage struct {
	Limit     string `json:"limit"`
	Spent     string `json:"spent"`
	Reserved  string `json:"reserved"`
	Remaining string `json:"remaining"`
}

// Overview returns the budgets, the approval queue, and whatever needs an operator's attention.
func (e *Engine) Overview(ctx context.Context) (Overview, error) {
	return e.overview(ctx, e.readPurses)
}

func (e *Engine) overview(ctx context.Context, read purseReader) (Overview, error) {
	if err := e.core.Screener.SweepHolds(ctx); err != nil {
		return Overview{}, err
	}
	p, fileErr := e.policies.Current()
	o := Overview{
		ChainID: e.config.Chain.ID, Account: e.config.Account.Address.Hex(), Token: e.config.Token.Symbol, Decimals: e.config.Token.Decimals,
		Currency: p.Currency, PolicyHash: p.Hash, MaxCallsPerHour: p.MaxCallsPerHour, Holds: []Proposal{}, Warnings: []string{},
	}
	if fileErr != nil {
		o.Warnings = append(o.Warnings, "policy.yaml is broken, and the last good policy stays in force: "+fileErr.Error())
	}
	for _, unknown := range p.UnknownPurses(e.config.PurseNames()) {
		o.Warnings = append(o.Warnings, "policy.yaml, "+unknown.String())
	}
	o.Purses = read(ctx, p.Policy)
	o.Onchain = o.Purses[0].Onchain

	err := e.ledger.View(ctx, func(tx *ledger.Tx) error {
		now := tx.Now()
		o.Day = usageOf(tx, money.AccountScope, p.MaxPerDay, now)
		o.Agents = map[string]Usage{}
		for agent := range p.Agents {
			if limit := p.Limits(agent).AgentMaxPerDay; limit != nil && agent != policy.Default {
				o.Agents[agent] = usageOf(tx, money.AgentScope(agent), *limit, now)
			}
		}
		o.CallsLastHour = tx.Rolling(money.CallsScope, time.Hour).IntPart()
		o.Stopped, o.Pending, o.Discrepancies = tx.Head().StoppedBy != "", pendingCount(tx), discrepanciesOf(tx, tx.Evidence.OpenDiscrepancies())
		o.Backlog, o.OldestPending, o.HoldCount = backlogOf(tx), oldestPending(tx), tx.Payments.Count(money.Held)
		for _, held := range tx.Payments.In(money.Held, holdsShown) {
			o.Holds = append(o.Holds, Access{e: e}.review(held, p.Policy))
		}

		e.addPurses(tx, &o)
		o.Stops = Access{e: e}.stopState(tx, Target{}).Stops
		if e.policies.Conflicts(tx, p) {
			o.Warnings = append(o.Warnings, screen.PolicyConflict)
		}
		if ahead := ledger.ClockWarning(tx.Head().Clock, now); ahead != "" {
			o.Warnings = append(o.Warnings, ahead)
		}
		o.Warnings = append(o.Warnings, e.retiredWarnings(tx)...)
		o.Warnings = append(o.Warnings, e.webhookWarnings(tx)...)
		if n := len(o.Discrepancies); n > 0 {
			o.Warnings = append(o.Warnings, fmt.Sprintf("the chain shows activity that the engine did not cause (%d found): run `purser reconcile`", n))
		}
		fatigue, err := holdFatigue(tx, now)
		o.Warnings = append(o.Warnings, fatigue...)
		return err
	})
	return o, err
}

func usageOf(tx *ledger.Tx, scope money.Scope, limit decimal.Decimal, now time.Time) Usage {
	spent, reserved := tx.BookedSince(scope, now.Add(-ledger.Day)), tx.Totals.Get(scope).Reserved
	return Usage{
		Limit: policy.FormatAmount(limit), Spent: policy.FormatAmount(spent), Reserved: policy.FormatAmount(reserved),
		Remaining: policy.FormatAmount(decimal.Max(limit.Sub(spent).Sub(reserved), decimal.Zero)),
	}
}

// holdFatigue warns if so much is held that approving has become a reflex, and names the rule that causes most of it.
func holdFatigue(tx *ledger.Tx, now time.Time) ([]string, error) {
	const looked = 1000
	holds, byRule := 0, map[string]int{}
	for _, entry := range tx.Log.Latest(store.Kind(money.Held), looked) {
		if now.Sub(entry.At) >= ledger.Day {
			break
		}
		record, err := ledger.RecordOf(entry)
		if err != nil {
			return nil, err
		}
		holds++
		for _, rule := range record.Rules {
			byRule[rule]++
		}
	}
	if holds < manyHolds {
		return nil, nil
	}
	worst := slices.MaxFunc(slices.Sorted(maps.Keys(byRule)), func(a, b string) int { return byRule[a] - byRule[b] })
	return []string{fmt.Sprintf("%d payments were held in the last 24 hours, %d of them by %s: people stop reading after %d a day, so reconsider that rule",
		holds, byRule[worst], worst, manyHolds)}, nil
}
