package server

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/purserhq/purser/engine/server/internal/gate"
)

// metrics have no label that an agent can choose.
type metrics struct {
	handler                       http.Handler
	requests, decisions, webhooks *prometheus.CounterVec
	durations                     *prometheus.HistogramVec
}

func newMetrics(home homeCollector) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), home)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(registry).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m := &metrics{
		handler:   promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests:  counter("purser_http_requests_total", "Requests, by route and status code.", "route", "code"),
		decisions: counter("purser_decisions_total", "Replies to proposals and approvals, by status and layer.", "status", "layer"),
		webhooks:  counter("purser_webhook_attempts_total", "Attempts to send a webhook, by result.", "result"),
		durations: promauto.With(registry).NewHistogramVec(prometheus.HistogramOpts{
			Name: "purser_http_request_seconds", Help: "Time to answer, waits included.", Buckets: prometheus.ExponentialBuckets(0.001, 4, 9),
		}, []string{"route"}),
	}
	// An alert sees a counter's first increase only if it was there at zero.
	for _, result := range []string{"delivered", "failed", "abandoned"} {
		m.webhooks.WithLabelValues(result)
	}
	return m
}

// serve gives a team only its own gauges. The counters are of all teams' requests.
func (m *metrics) serve(r *gate.Request) error {
	if r.Who.Team == "" {
		return r.Delegate(m.handler)
	}
	registry := prometheus.NewRegistry()
	registry.MustRegister(teamCollector{r.Access})
	return r.Delegate(promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
}

func (m *metrics) observe(pattern string, status int, took time.Duration) {
	m.requests.WithLabelValues(pattern, strconv.Itoa(status)).Inc()
	m.durations.WithLabelValues(pattern).Observe(took.Seconds())
}
