package gate

import (
	"bytes"
	"context"
	"io"
	"net/http"
)

type relayKey struct{}

// Delegate hands the request to a plain handler, which can get it back with From.
func (r *Request) Delegate(h http.Handler) error {
	plain := r.WithContext(context.WithValue(r.Context(), relayKey{}, r))
	plain.Body = io.NopCloser(bytes.NewReader(r.Content))
	h.ServeHTTP(r.Reply, plain)
	return nil
}

// From returns the request that was delegated with ctx.
func From(ctx context.Context) *Request { return ctx.Value(relayKey{}).(*Request) }

// Transport sends requests through the gate without a network.
func (g *Gate) Transport() http.RoundTripper { return transport{gate: g} }

// Transport sends requests through the gate as a part of r. They have r's
// role and limits, and the first does not count against its rate again.
func (r *Request) Transport() http.RoundTripper { return transport{r.gate, r} }

type transport struct {
	gate  *Gate
	outer *Request
}

func (t transport) RoundTrip(r *http.Request) (*http.Response, error) {
	ctx := r.Context()
	if t.outer != nil {
		ctx = context.WithValue(ctx, relayKey{}, t.outer)
	}
	reply := &recorder{Response: http.Response{StatusCode: http.StatusOK, Header: http.Header{}, Request: r}}
	t.gate.ServeHTTP(reply, r.WithContext(ctx))
	reply.Body = io.NopCloser(&reply.body)
	return &reply.Response, nil
}

type recorder struct {
	http.Response
	body bytes.Buffer
}

func (r *recorder) Header() http.Header         { return r.Response.Header }
func (r *recorder) WriteHeader(status int)      { r.StatusCode = status }
func (r *recorder) Write(p []byte) (int, error) { return r.body.Write(p) }
