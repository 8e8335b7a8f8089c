package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server"
	"github.com/purserhq/purser/internal/keyring"
	"github.com/purserhq/purser/internal/secret"
	"github.com/purserhq/purser/keys"
)

const (
	defaultListen = "127.0.0.1:8402"
	// chainCache is how long a server's proposals share one reading of the chain.
	chainCache = 250 * time.Millisecond
	// gcPercent trades some tens of megabytes for time: the heap is so small that a busy server would collect all the time.
	gcPercent = 200
)

func serveCommand() *cli.Command {
	return &cli.Command{
		Name: "serve", Usage: "run the HTTP API, MCP over HTTP, the console, webhooks and chat bots",
		Description: examples("The first start leaves an operator's token in the home, as "+firstTokenFile+". Sign in to the console with it.\n"+
			"To keep it off the disk, give a token of your own in "+envAdminToken+", or name its file in "+envAdminToken+secret.FileSuffix+".",
			"purser serve",
			"purser serve --listen :8402 --public-url https://purser.example.com:8402 --tls-cert cert.pem --tls-key key.pem"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "listen", Value: defaultListen, Usage: "listen on `ADDR`; beyond loopback it needs TLS or --behind-proxy"},
			&cli.StringFlag{Name: "public-url", Usage: "the `URL` at which people reach the server, which webhooks link to"},
			&cli.StringSliceFlag{Name: "allow-host", Usage: "also answer for host `NAME`"},
			&cli.StringFlag{Name: "tls-cert", TakesFile: true, Usage: "speak HTTPS with the certificate chain in `FILE`"},
			&cli.StringFlag{Name: "tls-key", TakesFile: true, Usage: "the certificate's private key, in `FILE`"},
			&cli.BoolFlag{Name: "behind-proxy", Usage: "a proxy ends TLS, and sets X-Forwarded-For and X-Forwarded-Proto"},
			&cli.Float64Flag{Name: "rate", Value: server.DefaultRate, Usage: "allow each token `N` requests a second; 0 lifts every limit on tokens"},
			&cli.IntFlag{Name: "daily-writes", Value: server.DefaultDailyWriteMiB, Usage: "let each token send `MIB` of proposals a day"},
			&cli.StringFlag{Name: "log-level", Value: "info", Usage: "log from `LEVEL` up: debug (every request), info, warn or error"},
		},
		Action: action(0, 0, runServe),
	}
}

func runServe(s *session) error {
	o, err := s.serverOptions()
	if err != nil {
		return err
	}
	l, err := listen(s.String("listen"), o.TLS != nil || o.BehindProxy,
		"tokens would cross the network in the clear: give --tls-cert and --tls-key, or --behind-proxy")
	if err != nil {
		return err
	}
	defer l.Close()
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	// An engine that is opened again has nobody to ask. A file is read again, as the passphrase may have changed.
	if s.passphrase = keys.Passphrase; !secret.IsSet(keyring.EnvPassphrase) {
		s.passphrase = sync.OnceValues(keys.Passphrase)
	}
	for first := true; s.Err() == nil; first = false {
		if err := s.withServer(o, func(e *engine.Engine, srv *server.Server) error {
			if first {
				if err := s.announce(e, srv, l); err != nil {
					return err
				}
			}
			return s.serveUntilMoved(e, srv, l, o.Logger)
		}); err != nil {
			return err
		}
	}
	o.Logger.Info("stopped; the next start finishes any pending payment")
	return nil
}

func (s *session) announce(e *engine.Engine, srv *server.Server, l net.Listener) error {
	tokenFile, signIn, err := s.adminToken(e)
	if err != nil {
		return err
	}
	started := struct {
		URL       string `json:"url"`
		Listen    string `json:"listen"`
		TokenFile string `json:"tokenFile,omitempty"`
	}{srv.URL(l), l.Addr().String(), tokenFile}
	s.result(started, func() {
		s.line("Purser is serving.")
		s.fields("console", started.URL+"/console/", "sign in", signIn, "agents", started.URL+"/v1/proposals, or MCP at "+started.URL+"/mcp")
	})
	return nil
}

// serveUntilMoved serves until the command is stopped, or the home moves to another module, mandate or key.
func (s *session) serveUntilMoved(e *engine.Engine, srv *server.Server, l *net.TCPListener, logger *slog.Logger) error {
	if err := l.SetDeadline(time.Time{}); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(s.Context.Context)
	var watching sync.WaitGroup
	defer watching.Wait()
	defer stop()
	watching.Go(func() {
		if (&moveWatch{home: s.home, engine: e, logger: logger, passphrase: s.passphrase}).await(ctx); ctx.Err() == nil {
			logger.Info("the home has moved to another mandate or key, so the engine is opened again")
			stop()
		}
	})
	return srv.Serve(ctx, keptListener{l, s.Context.Context})
}

// withServer opens the home's engine as a server does.
func (s *session) withServer(o server.Options, run func(*engine.Engine, *server.Server) error) error {
	e, err := s.openEngine(engine.Options{ChainCache: chainCache, Logger: o.Logger, Passphrase: s.passphrase})
	if err != nil {
		return err
	}
	srv, err := server.New(e, o)
	if err == nil {
		err = run(e, srv)
	}
	return errors.Join(err, e.Close())
}

func (s *session) serverOptions() (server.Options, error) {
	o := server.Options{
		PublicURL: s.String("public-url"), AllowedHosts: s.StringSlice("allow-host"), BehindProxy: s.Bool("behind-proxy"),
		Rate: s.Float64("rate"), DailyWriteMiB: s.Int("daily-writes"), Version: buildVersion(),
	}
	var level slog.Level
	cert, key := s.String("tls-cert"), s.String("tls-key")
	switch {
	case level.UnmarshalText([]byte(s.String("log-level"))) != nil:
		return o, usagef("--log-level must be debug, info, warn or error")
	case o.Rate < 0 || o.Rate > math.MaxInt32 || math.IsNaN(o.Rate):
		return o, usagef("--rate must be a number of requests a second, or 0 for no limit")
	case o.DailyWriteMiB < 1 || o.DailyWriteMiB > math.MaxInt>>20:
		return o, usagef("--daily-writes must be at least 1")
	case (cert == "") != (key == ""):
		return o, usagef("--tls-cert and --tls-key go together")
	case cert != "":
		pair, err := tls.LoadX509KeyPair(cert, key)
		if err != nil {
			return o, fmt.Errorf("read the TLS certificate: %w", err)
		}
		o.TLS = &tls.Config{Certificates: []tls.Certificate{pair}, MinVersion: tls.VersionTLS12}
	}
	if o.Rate == 0 {
		o.Rate = -1
	}
	o.Logger = s.logger(level)
	return o, nil
}

func (s *session) logger(level slog.Level) *slog.Logger {
	options := &slog.HandlerOptions{Level: level}
	if s.json {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}

// listen refuses an address beyond loopback, with whyNot, unless the connection is protected.
func listen(address string, protected bool, whyNot string) (*net.TCPListener, error) {
	at, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, usagef("--listen must be a host and a port, such as %s: %w", defaultListen, err)
	}
	if !at.IP.IsLoopback() && !protected {
		return nil, usagef("%s is not a loopback address, so %s", address, whyNot)
	}
	return net.ListenTCP("tcp", at)
}
