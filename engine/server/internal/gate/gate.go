// Package gate stands before every route: it checks where a request comes from,
// whose token it carries, what that role may do, and the limits, in that order.
package gate

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/proposal"
)

// maxNesting is how deep a JSON body may go.
const maxNesting = 32

// Route is one row of the server's table. One that is not Public and has no Roles refuses everybody.
type Route struct {
	// Pattern is an http.ServeMux pattern.
	Pattern string
	Roles   []engine.Role
	// Teams says how it treats a token that has a team, and by default refuses one.
	Teams  Teams
	Public bool
	// Unmetered spares a Public route the limit per address. It must cost next to nothing.
	Unmetered bool
	// Stores counts the request against its token's allowance of writes.
	Stores bool
	// Fetches says that the route holds a seller's reply in memory, so that only so many may run at once.
	Fetches bool
	// MaxBody defaults to the size limit of a proposal.
	MaxBody int64
	// Query is all that the query may hold. A route with a Door of its own serves browsers, and is not checked.
	Query Query
	// Fallback also gives the route every page that a browser asks for and no other route has.
	Fallback bool
	// Door defaults to bearer tokens and JSON.
	Door Door
	// Handle writes the reply, or returns an error, of which only what is safe is shown.
	Handle func(*Request) error
}

// Teams is how a route treats a team's tokens, those of its tasks too.
type Teams int

const (
	// NoTeams refuses them, so that a route which forgot about teams shows them nothing.
	NoTeams Teams = iota
	// Scoped promises that the handler shows and changes only what Request.Access does, or else confines itself to Who.
	Scoped
)

// Door is how one kind of client presents its token, and is told no.
type Door interface {
	// Token returns the request's access token, or nothing.
	Token(*Request) string
	Refuse(*Request, *Refusal)
}

// Request is a request that the gate has let through.
type Request struct {
	*http.Request
	Reply http.ResponseWriter
	// Who is zero on a public route.
	Who engine.Principal
	// Access is the engine as Who may use it. A public route has none.
	Access engine.Access
	// Content is the whole body.
	Content []byte

	gate   *Gate
	bearer *bearer
	// relayed counts the requests made as a part of this one.
	relayed atomic.Int64
	// outermost is the request that this one is a part of, or else this one.
	outermost  *Request
	hasFetched atomic.Bool
	share      *share

	// keeping guards kept and answered of an outermost request, which its parts may outlive.
	keeping  sync.Mutex
	kept     []func()
	answered bool
}

// Options configure a Gate.
type Options struct {
	Authenticate func(ctx context.Context, token string) (engine.Principal, error)
	As           func(engine.Principal) engine.Access
	// PublicURL may be nil. Its host is answered for, as are Hosts, localhost and any IP address.
	PublicURL *url.URL
	Hosts     []string
	// BehindProxy takes the client's address from X-Forwarded-For.
	BehindProxy bool
	// Rate is the requests a second of one token. Zero turns every limit on tokens off.
	Rate float64
	// DailyWriteBytes is the allowance of one token.
	DailyWriteBytes int
	Now             func() time.Time
	Logger          *slog.Logger
	// Observe hears of every request that reached a route.
	Observe func(pattern string, status int, took time.Duration)
}

// Gate is an http.Handler.
type Gate struct {
	Options
	mux      *http.ServeMux
	fallback *Route
	fetches  *fetches
	*admission
}

// New returns a gate before these routes.
func New(o Options, routes []Route) *Gate {
	g := &Gate{Options: o, mux: http.NewServeMux(), fetches: newFetches(), admission: newAdmission()}
	for _, route := range routes {
		route.MaxBody = cmp.Or(route.MaxBody, proposal.MaxBytes)
		if route.Door == nil {
			route.Door = api{}
		}
		if route.Fallback {
			g.fallback = &route
		}
		g.mux.HandleFunc(route.Pattern, func(w http.ResponseWriter, r *http.Request) { g.serve(&route, w, r) })
	}
	return g
}

func (g *Gate) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	g.setHeaders(w.Header(), r)
	if refusal := g.checkSource(r); refusal != nil {
		api{}.Refuse(&Request{Request: r, Reply: w}, refusal)
		return
	}
	if g.fallback != nil && r.Method == http.MethodGet && strings.Contains(r.Header.Get("Accept"), "text/html") {
		if _, pattern := g.mux.Handler(r); pattern == "" {
			g.serve(g.fallback, w, r)
			return
		}
	}
	g.mux.ServeHTTP(w, r)
}

func (g *Gate) serve(route *Route, w http.ResponseWriter, raw *http.Request) {
	began, reply := time.Now(), &statusWriter{ResponseWriter: w, status: http.StatusOK}
	r := &Request{Request: raw, Reply: reply, gate: g}
	r.outermost = r
	defer r.finish()
	if err := g.pass(route, r); err != nil {
		refusal := RefusalOf(err)
		if refusal.Status >= http.StatusInternalServerError && refusal != err && r.Context().Err() == nil { //nolint:errorlint // A handler's own refusal hides nothing.
			g.Logger.Error("request failed", "route", route.Pattern, "caller", r.Who.Name, "error", err)
		}
		refusal.setHeaders(w.Header())
		route.Door.Refuse(r, refusal)
	}
	took := time.Since(began)
	g.Observe(route.Pattern, reply.status, took)
	// The route stands in for the URL, which is the client's text.
	g.Logger.LogAttrs(r.Context(), slog.LevelDebug, "request", slog.String("route", route.Pattern),
		slog.String("caller", r.Who.Name), slog.Int("status", reply.status), slog.Duration("took", took))
}

func (g *Gate) pass(route *Route, r *Request) error {
	switch outer, relayed := r.Context().Value(relayKey{}).(*Request); {
	case relayed:
		r.Who, r.bearer, r.outermost = outer.Who, outer.bearer, outer.outermost
		// The outer request has paid for one. A batch must not get the rest for nothing.
		if outer.relayed.Add(1) > 1 && r.bearer != nil {
			if err := r.bearer.enter(g.Now()); err != nil {
				return err
			}
			defer r.bearer.leave()
		}
	case route.Unmetered:
	case route.Public:
		if err := g.admitStranger(r.Request); err != nil {
			return err
		}
	default:
		if err := r.admit(route.Door.Token(r)); err != nil {
			return err
		}
		defer r.bearer.leave()
	}
	switch {
	case route.Public:
	case !slices.Contains(route.Roles, r.Who.Role):
		return Refuse(http.StatusForbidden, "a token of the role %s may not do this", r.Who.Role)
	case r.Who.Team != "" && route.Teams != Scoped:
		return Refuse(http.StatusForbidden, "a team's token may not do this")
	default:
		r.Access = g.As(r.Who)
	}
	if _, forPrograms := route.Door.(api); forPrograms {
		if err := route.Query.check(r.URL.RawQuery); err != nil {
			return err
		}
	}
	if route.Fetches {
		if err := r.beginFetch(); err != nil {
			return err
		}
	}
	if err := r.read(route.MaxBody); err != nil {
		return err
	}
	if route.Stores {
		if err := r.bearer.store(g.Now(), len(r.Content)); err != nil {
			return err
		}
	}
	return route.Handle(r)
}

func (r *Request) read(limit int64) (err error) {
	if r.ContentLength == 0 {
		return nil
	}
	if r.ContentLength <= limit {
		if r.Content, err = io.ReadAll(io.LimitReader(r.Body, limit+1)); err != nil {
			return Refuse(http.StatusBadRequest, "the body did not arrive whole")
		}
	}
	if max(r.ContentLength, int64(len(r.Content))) > limit {
		// Without this, net/http would read on before it answers.
		r.Reply.Header().Set("Connection", "close")
		return Refuse(http.StatusRequestEntityTooLarge, "the body is larger than %d bytes", limit)
	}
	if tooDeep(r.Content) {
		return Refuse(http.StatusRequestEntityTooLarge, "the body is nested more than %d deep", maxNesting)
	}
	return nil
}

func tooDeep(content []byte) bool {
	depth, inString := 0, false
	for i := 0; i < len(content); i++ {
		switch c := content[i]; {
		case c == '"':
			inString = !inString
		case inString && c == '\\':
			i++
		case inString:
		case c == '[' || c == '{':
			if depth++; depth > maxNesting {
				return true
			}
		case c == ']' || c == '}':
			depth--
		}
	}
	return false
}

type statusWriter struct {
	http.ResponseWriter
	status int
}

func (w *statusWriter) WriteHeader(status int) {
	w.status = status
	w.ResponseWriter.WriteHeader(status)
}

// Unwrap lets http.ResponseController flush.
func (w *statusWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
