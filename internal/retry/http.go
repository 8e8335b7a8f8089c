package retry

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/purserhq/purser/internal/plaintext"
	"github.com/purserhq/purser/internal/redact"
)

// ErrTooLarge says that a reply was longer than its caller allows.
var ErrTooLarge = errors.New("the reply is too large")

// Endpoint is an HTTP URL that may hold secrets. None of its errors show them.
type Endpoint struct {
	redact.Scrubber
	url      string
	client   http.Client
	maxReply int64
}

// NewEndpoint returns an Endpoint that reads replies of up to maxReplyBytes. A nil
// client means the default one. Secrets that travel in headers go in secrets.
func NewEndpoint(rawURL string, client *http.Client, maxReplyBytes int64, secrets ...string) (*Endpoint, error) {
	u, err := redact.ParseHTTP(rawURL)
	if err != nil {
		return nil, err
	}
	e := &Endpoint{Scrubber: redact.NewScrubber(u, secrets...), url: rawURL, maxReply: maxReplyBytes}
	if client != nil {
		e.client = *client
	}
	// A redirect would carry the secrets to a host that nobody configured.
	e.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return e, nil
}

// String returns the part of the URL that may be shown.
func (e *Endpoint) String() string { return redact.URL(e.url) }

// Reply is an HTTP response, read to its end.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte
}

// Send makes one request. Any status is a Reply; failing to get one is a
// temporary error, except for ErrTooLarge.
func (e *Endpoint) Send(ctx context.Context, method string, header http.Header, body []byte) (Reply, error) {
	req, err := http.NewRequestWithContext(ctx, method, e.url, bytes.NewReader(body))
	if err != nil {
		return Reply{}, e.describe(err)
	}
	if header != nil {
		req.Header = header.Clone()
	}
	resp, err := e.client.Do(req)
	if err != nil {
		return Reply{}, Temporary(e.describe(err))
	}
	defer resp.Body.Close()
	content, err := io.ReadAll(io.LimitReader(resp.Body, e.maxReply+1))
	if err != nil {
		return Reply{}, Temporary(e.describe(err))
	}
	if int64(len(content)) > e.maxReply {
		return Reply{}, fmt.Errorf("%w: over %d bytes", ErrTooLarge, e.maxReply)
	}
	return Reply{Status: resp.StatusCode, Header: resp.Header, Body: content}, nil
}

// describe keeps only an error's words: its chain holds the URL, and would make one
// attempt's timeout look like the caller's own deadline.
func (e *Endpoint) describe(err error) error {
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("no reply in time")
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the connection closed before the reply ended")
	}
	return errors.New(e.Excerpt(err.Error()))
}

// StatusError returns nil for a 2xx reply. Otherwise its error quotes the reply,
// and is temporary for 408, 429 and 5xx, with the wait that Retry-After asks for.
func (e *Endpoint) StatusError(r Reply, now time.Time) error {
	if r.Status/100 == 2 {
		return nil
	}
	text := strings.TrimSpace(fmt.Sprintf("HTTP %d %s", r.Status, http.StatusText(r.Status)))
	if excerpt := e.Excerpt(string(r.Body)); excerpt != "" {
		text += ": " + excerpt
	}
	if r.Status == http.StatusRequestTimeout || r.Status == http.StatusTooManyRequests || r.Status >= 500 {
		return After(r.RetryAfter(now), errors.New(text))
	}
	return errors.New(text)
}

// Excerpt returns the start of what the other side said, fit to be shown.
func (e *Endpoint) Excerpt(text string) string {
	const maxBytes = 200
	// Scrub before cutting, or half a secret would survive.
	text = strings.TrimSpace(e.Scrub(text))
	if len(text) > maxBytes {
		text = strings.ToValidUTF8(text[:maxBytes], "") + "…"
	}
	return plaintext.Terminal(strings.Join(strings.Fields(text), " "))
}

// RetryAfter returns the wait that the Retry-After header asks for, in seconds or
// as a date. It is zero if there is none, and at most a day.
func (r Reply) RetryAfter(now time.Time) time.Duration {
	const longest = 24 * time.Hour
	value := r.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return min(time.Duration(seconds)*time.Second, longest)
	}
	if date, err := http.ParseTime(value); err == nil {
		return min(max(date.Sub(now), 0), longest)
	}
	return 0
}
