// Package server puts an engine behind an HTTP API, MCP and a console, and runs its webhooks and chat bots.
// routes.go lists every route with the roles that may use it.
package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/chat"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/engine/server/internal/webhook"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/redact"
)

// The defaults of Options.
const (
	DefaultRate          = 20
	DefaultDailyWriteMiB = 64
)

const (
	readHeaderTimeout = 10 * time.Second
	readTimeout       = 30 * time.Second
	// writeTimeout leaves room for the longest wait.
	writeTimeout   = 3 * time.Minute
	idleTimeout    = 2 * time.Minute
	maxHeaderBytes = 32 << 10
	stopTimeout    = 15 * time.Second
	policyPoll     = time.Second
	// localURL is the address of requests that never reach a network.
	localURL = "http://localhost"
)

// Options adjust a Server. The zero value suits one on loopback.
type Options struct {
	// PublicURL is where people reach the server, such as https://purser.example.com. Webhooks link to it.
	PublicURL string
	// AllowedHosts are names to answer for, besides PublicURL's, localhost and IP addresses.
	AllowedHosts []string
	// TLS makes Serve speak HTTPS.
	TLS *tls.Config
	// BehindProxy says that a proxy ends TLS, and sets X-Forwarded-For and X-Forwarded-Proto.
	BehindProxy bool
	// Rate is how many requests a second one token may make. Below zero, tokens have no limits at all.
	Rate float64
	// DailyWriteMiB is how much one token may send to be stored in a day.
	DailyWriteMiB int
	// Version is shown to MCP clients.
	Version string
	// Clock should be the engine's. It defaults to the machine's.
	Clock engine.Clock
	// Logger defaults to one that discards.
	Logger *slog.Logger
}

// Server is an http.Handler. Serve also does the work that goes on between requests.
type Server struct {
	engine  *engine.Engine
	options Options
	gate    *gate.Gate
	table   []gate.Route
	metrics *metrics
	ready   readiness
	// slack is set by Serve, if the config has an app.
	slack atomic.Pointer[chat.Slack]
	// stopping ends when the server begins to stop, and cuts every wait short.
	stopping context.Context
	stop     context.CancelFunc
}

// New returns a server for e, and unlocks e's keystore.
func New(e *engine.Engine, o Options) (*Server, error) {
	if o.Clock == nil {
		o.Clock = clock.System{}
	}
	o.Logger = cmp.Or(o.Logger, slog.New(slog.DiscardHandler))
	public, err := parsePublicURL(o.PublicURL)
	if err != nil {
		return nil, err
	}
	if public != nil {
		o.PublicURL = public.String()
	}
	if o.DailyWriteMiB < 0 {
		return nil, errors.New("the daily allowance of writes must not be negative")
	}
	if err := e.Unlock(); err != nil {
		return nil, err
	}

	s := &Server{engine: e, options: o}
	s.metrics = newMetrics(homeCollector{e, s.readyCheck})
	s.stopping, s.stop = context.WithCancel(context.Background())
	if s.table, err = s.routes(); err != nil {
		return nil, err
	}
	hosts := make([]string, len(o.AllowedHosts))
	for i, host := range o.AllowedHosts {
		hosts[i] = (&url.URL{Host: host}).Hostname()
	}
	s.gate = gate.New(gate.Options{
		Authenticate: e.Authenticate, As: e.As, PublicURL: public, Hosts: hosts, BehindProxy: o.BehindProxy,
		Rate: max(0, cmp.Or(o.Rate, DefaultRate)), DailyWriteBytes: cmp.Or(o.DailyWriteMiB, DefaultDailyWriteMiB) << 20,
		Now: o.Clock.Now, Logger: o.Logger, Observe: s.metrics.observe,
	}, s.table)
	return s, nil
}

func parsePublicURL(raw string) (*url.URL, error) {
	if raw == "" {
		return nil, nil
	}
	u, err := redact.ParseHTTP(raw)
	if err != nil || strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.User != nil {
		return nil, errors.New("the public URL must be a scheme and a host, such as https://purser.example.com")
	}
	// Browsers leave out the default port.
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return &url.URL{Scheme: u.Scheme, Host: strings.TrimSuffix(u.Host, defaultPort)}, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.gate.ServeHTTP(w, r) }

// Client returns a client that reaches the server without a network, under the same roles and limits as any other.
func (s *Server) Client(token string) (*client.Client, error) {
	return client.New(localURL, token, s.gate.Transport())
}

// URL is where a server on this listener is reached.
func (s *Server) URL(l net.Listener) string {
	if s.options.TLS != nil {
		return cmp.Or(s.options.PublicURL, "https://"+l.Addr().String())
	}
	return cmp.Or(s.options.PublicURL, "http://"+l.Addr().String())
}

// Serve answers requests, settles payments, and runs webhooks and chat bots until ctx ends. It then answers the requests in
// progress, without waiting for their payments: those stay reserved, and the next engine to run finishes them.
func (s *Server) Serve(ctx context.Context, l net.Listener) error {
	background, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()
	for _, hook := range s.engine.Config().Webhooks {
		sender, err := webhook.New(ctx, hook, webhook.Options{
			Engine: s.engine, ConsoleURL: s.URL(l), Clock: s.options.Clock, Logger: s.options.Logger,
			Count: func(result string) { s.metrics.webhooks.WithLabelValues(result).Inc() },
		})
		if err != nil {
			return errors.Join(err, l.Close())
		}
		running.Go(func() { sender.Run(background) })
	}
	bots, err := s.bots(ctx, s.URL(l))
	if err != nil {
		return errors.Join(err, l.Close())
	}
	for _, run := range bots {
		running.Go(func() { run(background) })
	}
	running.Go(func() { s.engine.Run(background) })
	running.Go(func() { s.logPolicy(background) })

	defer context.AfterFunc(ctx, s.stop)()
	return serveUntil(ctx, l, s, s.options.TLS, s.options.Logger)
}

func serveUntil(ctx context.Context, l net.Listener, h http.Handler, config *tls.Config, logger *slog.Logger) error {
	web := &http.Server{
		Handler: h, TLSConfig: config.Clone(), MaxHeaderBytes: maxHeaderBytes,
		ReadHeaderTimeout: readHeaderTimeout, ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
		ErrorLog: log.New(webLog{logger}, "", 0),
	}
	failed := make(chan error, 1)
	go func() {
		if config != nil {
			failed <- web.ServeTLS(l, "", "")
		} else {
			failed <- web.Serve(l)
		}
	}()
	select {
	case err := <-failed:
		return fmt.Errorf("serve on %s: %w", l.Addr(), err)
	case <-ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
	defer cancel()
	if web.Shutdown(patience) != nil {
		logger.Warn("some requests did not finish in time, and were cut off")
	}
	return web.Close()
}

// webLog takes net/http's own complaints. Any stranger can cause all but a panic, so the rest must not fill the log.
type webLog struct{ *slog.Logger }

func (l webLog) Write(line []byte) (int, error) {
	text, level := strings.TrimSpace(string(line)), slog.LevelDebug
	if strings.Contains(text, "panic serving") || strings.Contains(text, "Accept error") {
		level = slog.LevelError
	}
	l.Log(context.Background(), level, "http server", "error", text)
	return len(line), nil
}

// logPolicy says when policy.yaml changes or breaks. The engine does the reloading and the auditing.
func (s *Server) logPolicy(ctx context.Context) {
	var lastHash, lastTrouble string
	for {
		p, err := s.engine.Policy()
		switch {
		case err != nil && err.Error() != lastTrouble:
			lastTrouble = err.Error()
			s.options.Logger.Error("policy.yaml is broken, and the last good policy stays in force", "hash", p.Hash, "error", lastTrouble)
		case err == nil && (p.Hash != lastHash || lastTrouble != ""):
			lastHash, lastTrouble = p.Hash, ""
			s.options.Logger.Info("policy in force", "hash", p.Hash)
		}
		if s.options.Clock.Sleep(ctx, policyPoll) != nil {
			return
		}
	}
}
