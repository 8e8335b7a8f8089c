package server

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/inside"
)

const (
	scrapeTimeout = 8 * time.Second
	// mostNamedLimits bounds the series of users, agents and payees, of which a policy may name thousands.
	mostNamedLimits = 100
	etherDecimals   = 18
)

// gauges are read at each scrape. What cannot be read is left out, not shown as zero.
type gauges chan<- prometheus.Metric

// gauge takes labels in pairs of a name and a value.
func (out gauges) gauge(name, help string, value float64, labels ...string) {
	var names, values []string
	for pair := range slices.Chunk(labels, 2) {
		names, values = append(names, pair[0]), append(values, pair[1])
	}
	out <- prometheus.MustNewConstMetric(prometheus.NewDesc("purser_"+name, help, names, nil), prometheus.GaugeValue, value, values...)
}

func (out gauges) amount(name, help, digits string, labels ...string) {
	if value, err := strconv.ParseFloat(digits, 64); err == nil {
		out.gauge(name, help, value, labels...)
	}
}

func (out gauges) flag(name, help string, set bool, labels ...string) {
	out.gauge(name, help, map[bool]float64{true: 1}[set], labels...)
}

type homeCollector struct {
	engine *engine.Engine
	ready  func() *readyCheck
}

func (homeCollector) Describe(chan<- *prometheus.Desc) {}

func (c homeCollector) Collect(metrics chan<- prometheus.Metric) {
	out := gauges(metrics)
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	_, broken := c.engine.Policy()
	out.flag("policy_broken", "1 if policy.yaml is broken, and an older policy is in force.", broken != nil)
	out.vitals(inside.Of(c.engine).Vitals())
	probing, stopProbing := context.WithTimeout(ctx, readyTimeout)
	defer stopProbing()
	check := c.ready()
	o, err := c.engine.Overview(ctx)
	out.flag("database_up", "1 if the database answers, and has room to write.", err == nil && !check.databaseDown(probing))
	out.flag("chain_up", "1 if the chain can be read.", o.Onchain != nil)
	if err != nil {
		return
	}
	out.overview(o)
	for kind, count := range map[string]int64{
		"unsigned": o.Backlog.Unsigned, "unconfirmed": o.Backlog.Unconfirmed, "transactions": o.Backlog.Transactions,
		"revocations": o.Backlog.Revocations, "mints": o.Backlog.Mints, "booksToOpen": o.Backlog.BooksToOpen,
		"booksToClose": o.Backlog.BooksToClose, "unreadBlocks": o.Backlog.UnreadBlocks,
	} {
		out.gauge("backlog", "Work that waits for the chain or for its turn, by kind.", float64(count), "kind", kind)
	}
	out.gauge("oldest_pending_seconds", "How long ago the first of the pending payments was reserved.", o.OldestPending.Seconds())
	if chain := o.Onchain; chain != nil {
		out.flag("mandate_active", "1 unless the mandate is missing, frozen, expired or another home's.", chain.InForce)
		out.amount("ceiling_left_minor", "What the mandate's ceiling has left, in minor units.", chain.CeilingLeftMinor)
		out.amount("account_balance_minor", "The account's balance, in minor units.", chain.BalanceMinor)
		out.amount("relayer_balance_wei", "The relayer's ETH.", chain.RelayerBalanceWei)
	}
	for _, p := range o.Purses {
		out.flag("purse_chain_up", "1 if the purse's chain can be read.", p.Onchain != nil, "purse", p.Name)
	}
	if limits, err := c.engine.Limits(ctx, ""); err == nil {
		out.limits(limits)
	}
}

var rpcCalls = prometheus.NewDesc("purser_rpc_calls_total", "Calls to the chains' nodes, retries included.", []string{"chain", "node", "method", "result"}, nil)

func (out gauges) vitals(v inside.Vitals) {
	for _, lane := range v.Lanes {
		out.gauge("lane_held_up_seconds", "How long a kind of background work has done nothing but fail.", lane.HeldUp.Seconds(), "purse", lane.Purse, "lane", lane.Name)
	}
	for _, c := range v.Calls {
		result := map[bool]string{false: "answered", true: "failed"}[c.Failed]
		out <- prometheus.MustNewConstMetric(rpcCalls, prometheus.CounterValue, float64(c.Calls), strconv.FormatUint(c.ChainID, 10), strconv.Itoa(c.Node), c.Method, result)
	}
}

type teamCollector struct{ access engine.Access }

func (teamCollector) Describe(chan<- *prometheus.Desc) {}

func (c teamCollector) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	if o, err := c.access.Overview(ctx); err == nil {
		gauges(out).overview(o)
	}
	if limits, err := c.access.Limits(ctx); err == nil {
		gauges(out).limits(limits)
	}
}

func (out gauges) overview(o engine.Overview) {
	out.amount("day_limit", "maxPerDay, in the policy's currency.", o.Day.Limit)
	out.amount("day_spent", "Booked in the last 24 hours, in the policy's currency.", o.Day.Spent)
	out.amount("day_reserved", "Reserved for pending payments, in the policy's currency.", o.Day.Reserved)
	out.gauge("payments_pending", "Payments that may still land.", float64(o.Pending))
	out.gauge("holds", "Payments that wait for a person.", float64(o.HoldCount))
	out.gauge("discrepancies", "Differences between books and chain that nobody has acknowledged.", float64(len(o.Discrepancies)))
	out.gauge("warnings", "Warnings that `purser status` would show.", float64(len(o.Warnings)))
	out.flag("stopped", "1 if an operator has stopped payments.", o.Stopped)
	out.gauge("stops", "Stops of teams and agents.", float64(len(o.Stops)))
	for _, p := range o.Purses {
		out.flag("purse_stopped", "1 if reconciling has stopped the purse.", p.Stopped, "purse", p.Name)
		if chain := p.Onchain; chain != nil {
			out.flag("purse_mandate_active", "1 unless the purse's mandate is missing, frozen, expired or another home's.", chain.InForce, "purse", p.Name)
			out.amount("purse_balance", "The account's balance, in tokens.", whole(chain.BalanceMinor, p.Decimals), "purse", p.Name, "token", p.Symbol)
			out.amount("purse_ceiling_left", "What the mandate's ceiling has left, in tokens.", whole(chain.CeilingLeftMinor, p.Decimals), "purse", p.Name, "token", p.Symbol)
			if chain.OpenLeftMinor != "" {
				out.amount("purse_open_allowance_left", "What the mandate's open allowance has left, in tokens.",
					whole(chain.OpenLeftMinor, p.Decimals), "purse", p.Name, "token", p.Symbol)
			}
			out.amount("purse_relayer_ether", "The relayer's ETH on the purse's chain.", whole(chain.RelayerBalanceWei, etherDecimals), "purse", p.Name)
			out.flag("purse_relayer_low", "1 if the relayer's ETH is enough for fewer than 100 payments.", chain.LowGas, "purse", p.Name)
			out.flag("purse_price_up", "1 if the purse's token has a fresh price.", chain.Priced, "purse", p.Name)
			if !chain.MandateExpiresAt.IsZero() {
				out.gauge("purse_mandate_expiry_timestamp_seconds", "When the purse's mandate expires, in Unix time.", float64(chain.MandateExpiresAt.Unix()), "purse", p.Name)
			}
		}
	}
}

func whole(minor string, decimals uint8) string {
	return decimal.RequireFromString(minor).Shift(-int32(decimals)).String()
}

func (out gauges) limits(limits []engine.Limit) {
	const unit = " It is in the policy's currency, or for maxCallsPerHour a number of payments."
	for _, l := range boundedLimits(limits) {
		labels := []string{"scope", l.Scope, "rule", l.Rule}
		out.amount("budget_limit", "A limit of the policy."+unit, l.Limit, labels...)
		out.amount("budget_spent", "What was booked in the limit's window."+unit, l.Spent, labels...)
		out.amount("budget_reserved", "What pending payments hold of the limit."+unit, l.Reserved, labels...)
		out.amount("budget_remaining", "What the limit has left."+unit, l.Remaining, labels...)
	}
}

// boundedLimits keeps those of the account, purses and teams, and the fullest of the rest. A name under "*" is any that a caller chose, and is never a label.
func boundedLimits(limits []engine.Limit) (kept []engine.Limit) {
	var named []engine.Limit
	used := map[engine.Limit]float64{}
	for _, l := range limits {
		kind, _, _ := strings.Cut(l.Scope, ":")
		if slices.Contains([]policy.ScopeKind{policy.ScopeAccount, policy.ScopePurse, policy.ScopeTeam}, policy.ScopeKind(kind)) {
			kept = append(kept, l)
		} else if !l.Default {
			if named = append(named, l); decimal.RequireFromString(l.Limit).IsPositive() {
				used[l] = 1 - decimal.RequireFromString(l.Remaining).Div(decimal.RequireFromString(l.Limit)).InexactFloat64()
			}
		}
	}
	slices.SortStableFunc(named, func(a, b engine.Limit) int { return cmp.Compare(used[b], used[a]) })
	return append(kept, named[:min(len(named), mostNamedLimits)]...)
}
