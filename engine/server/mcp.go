package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/engine/server/internal/mcptools"
)

// maxMCPBody leaves room for the envelope around the largest proposal.
const maxMCPBody = proposal.MaxBytes + 4<<10

// MCP serves the agent's tools from a client, so the process that runs it needs no key.
type MCP struct {
	// ReadOnly leaves out the tools that spend.
	ReadOnly bool
	// Version is shown to MCP clients.
	Version string
}

func (m MCP) on(c *client.Client) *mcp.Server {
	return mcptools.NewServer(c, cmp.Or(m.Version, "unknown"), m.ReadOnly)
}

// Run speaks MCP on a pair of streams, such as standard input and output, until in or ctx ends.
func (m MCP) Run(ctx context.Context, c *client.Client, in io.ReadCloser, out io.WriteCloser) error {
	if err := m.on(c).Run(ctx, &mcp.IOTransport{Reader: in, Writer: out}); ctx.Err() == nil {
		return err
	}
	return nil
}

// Serve speaks streamable HTTP at /mcp until ctx ends. Each request brings its own token, for which connect makes a client.
func (m MCP) Serve(ctx context.Context, l net.Listener, connect func(token string) (*client.Client, error)) error {
	mux := http.NewServeMux()
	mux.HandleFunc("/mcp", func(w http.ResponseWriter, r *http.Request) {
		// This listener serves no page, so a request with an Origin comes from some other site's.
		if r.Header.Get("Origin") != "" {
			http.Error(w, "requests from a web page are refused", http.StatusForbidden)
			return
		}
		c, err := connect(gate.Bearer(r))
		if err != nil || tokenRefused(r.Context(), c) {
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "send a task's access token, as Authorization: Bearer <token>", http.StatusUnauthorized)
			return
		}
		m.handler(c, false).ServeHTTP(w, r)
	})
	return serveUntil(ctx, l, mux, nil, slog.New(slog.DiscardHandler))
}

// tokenRefused asks the server about c's token. Any other trouble is left for a tool to explain.
func tokenRefused(ctx context.Context, c *client.Client) bool {
	_, err := c.Budget(ctx)
	refused, ok := errors.AsType[*client.Error](err)
	return ok && (refused.HTTPStatus == http.StatusUnauthorized || refused.HTTPStatus == http.StatusForbidden)
}

// handler keeps no session, so that any replica can answer and a token is checked on every request.
func (m MCP) handler(c *client.Client, hostChecked bool) http.Handler {
	server := m.on(c)
	return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{
		Stateless: true, JSONResponse: true, MaxRequestBodyBytes: maxMCPBody, DisableLocalhostProtection: hostChecked,
	})
}

func (s *Server) mcp(readOnly bool) func(*gate.Request) error {
	return func(r *gate.Request) error {
		c, err := client.New(localURL, gate.Bearer(r.Request), r.Transport())
		if err != nil {
			return err
		}
		return r.Delegate(MCP{ReadOnly: readOnly, Version: s.options.Version}.handler(c, true))
	}
}
