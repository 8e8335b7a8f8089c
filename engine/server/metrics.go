package server

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

const scrapeTimeout = 8 * time.Second

// metrics have no label that an agent can choose.
type metrics struct {
	handler                       http.Handler
	requests, decisions, webhooks *prometheus.CounterVec
	durations                     *prometheus.HistogramVec
}

func newMetrics(account accountCollector) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), account)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(registry).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	return &metrics{
		handler:   promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests:  counter("purser_http_requests_total", "Requests, by route and status code.", "route", "code"),
		decisions: counter("purser_decisions_total", "Replies to proposals and approvals, by status and layer.", "status", "layer"),
		webhooks:  counter("purser_webhook_attempts_total", "Attempts to send a webhook, by result.", "result"),
		durations: promauto.With(registry).NewHistogramVec(prometheus.HistogramOpts{
			Name: "purser_http_request_seconds", Help: "Time to answer, waits included.", Buckets: prometheus.ExponentialBuckets(0.001, 4, 9),
		}, []string{"route"}),
	}
}

func (m *metrics) serve(r *gate.Request) error { return r.Delegate(m.handler) }

func (m *metrics) observe(pattern string, status int, took time.Duration) {
	m.requests.WithLabelValues(pattern, strconv.Itoa(status)).Inc()
	m.durations.WithLabelValues(pattern).Observe(took.Seconds())
}

// accountCollector reads the account at each scrape. What cannot be read is left out, not shown as zero.
type accountCollector struct {
	engine *engine.Engine
	ready  func() *readyCheck
}

func (accountCollector) Describe(chan<- *prometheus.Desc) {}

func (c accountCollector) Collect(out chan<- prometheus.Metric) {
	gauge := func(name, help string, value float64) {
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc("purser_"+name, help, nil, nil), prometheus.GaugeValue, value)
	}
	amount := func(name, help, digits string) {
		if value, err := strconv.ParseFloat(digits, 64); err == nil {
			gauge(name, help, value)
		}
	}
	flag := func(name, help string, set bool) { gauge(name, help, map[bool]float64{true: 1}[set]) }

	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	_, broken := c.engine.Policy()
	flag("policy_broken", "1 if policy.yaml is broken, and an older policy is in force.", broken != nil)
	probing, stopProbing := context.WithTimeout(ctx, readyTimeout)
	defer stopProbing()
	check := c.ready()
	o, err := c.engine.Overview(ctx)
	flag("database_up", "1 if the database answers, and has room to write.", err == nil && !check.databaseDown(probing))
	flag("chain_up", "1 if the chain can be read.", o.Onchain != nil)
	if err != nil {
		return
	}
	amount("day_limit", "maxPerDay, in the valuation currency.", o.Day.Limit)
	amount("day_spent", "Booked in the last 24 hours, in the valuation currency.", o.Day.Spent)
	amount("day_reserved", "Reserved for pending payments, in the valuation currency.", o.Day.Reserved)
	gauge("payments_pending", "Payments that may still land.", float64(o.Pending))
	backlog := prometheus.NewDesc("purser_backlog", "Work that waits for the chain or for its turn, by kind.", []string{"kind"}, nil)
	for kind, count := range map[string]int64{
		"unsigned": o.Backlog.Unsigned, "unconfirmed": o.Backlog.Unconfirmed, "transactions": o.Backlog.Transactions,
		"revocations": o.Backlog.Revocations, "mints": o.Backlog.Mints, "booksToOpen": o.Backlog.BooksToOpen,
		"booksToClose": o.Backlog.BooksToClose, "unreadBlocks": o.Backlog.UnreadBlocks,
	} {
		out <- prometheus.MustNewConstMetric(backlog, prometheus.GaugeValue, float64(count), kind)
	}
	gauge("holds", "Payments that wait for a person.", float64(len(o.Holds)))
	gauge("discrepancies", "Differences between books and chain that nobody has acknowledged.", float64(len(o.Discrepancies)))
	gauge("warnings", "Warnings that `purser status` would show.", float64(len(o.Warnings)))
	flag("stopped", "1 if an operator has stopped payments.", o.Stopped)
	if chain := o.Onchain; chain != nil {
		flag("mandate_active", "1 unless the mandate is missing, frozen, expired or another home's.", chain.InForce)
		amount("ceiling_left_minor", "What the mandate's ceiling has left, in minor units.", chain.CeilingLeftMinor)
		amount("account_balance_minor", "The account's balance, in minor units.", chain.BalanceMinor)
		amount("relayer_balance_wei", "The relayer's ETH.", chain.RelayerBalanceWei)
	}
}
