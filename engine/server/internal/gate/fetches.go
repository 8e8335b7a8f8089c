package gate

import (
	"context"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/purserhq/purser/internal/compressed"
	"github.com/purserhq/purser/internal/publicnet"
)

// These bound the memory that sellers' replies take, whatever the limits on tokens are.
const (
	// maxFetches may be in progress, and maxFetchesOfTask of one task. A request above largeReplyBytes counts as largeRequestPlaces.
	maxFetches, maxFetchesOfTask, largeRequestPlaces = 128, 16, 4
	// Only maxLargeBodies replies above largeReplyBytes may be in memory as they came.
	maxLargeBodies = 32
	// Encoding a reply for the client takes many times its size, so only maxLargeReplies of those are encoded at once.
	largeReplyBytes = 64 << 10
	maxLargeReplies = 2
	// largeReplyTimeout keeps a client that does not read from keeping its turn.
	largeReplyTimeout = 30 * time.Second
)

// fetches shares out the places for fetches among tasks, each of which has one token.
type fetches struct {
	largeBodies, largeReplies chan struct{}

	mu     sync.Mutex
	taken  int
	byTask map[string]*share
}

// share is what one task holds.
type share struct {
	places int
	// largeReply lets a task have one turn at a time, which leaves a turn for the others.
	largeReply chan struct{}
}

func newFetches() *fetches {
	return &fetches{largeBodies: make(chan struct{}, maxLargeBodies), largeReplies: make(chan struct{}, maxLargeReplies), byTask: map[string]*share{}}
}

// enter gives a task places only while it has fewer than are free, so that the last ones go to tasks that have none.
func (f *fetches) enter(task string, places int) (*share, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	s := f.byTask[task]
	if s == nil {
		s = &share{largeReply: make(chan struct{}, 1)}
	}
	if s.places+places > min(maxFetchesOfTask, maxFetches-f.taken) {
		return nil, Refuse(http.StatusTooManyRequests,
			"too many fetches in progress (%d, of which %d are this token's): nothing was requested or paid, so try again shortly", f.taken, s.places)
	}
	f.byTask[task] = s
	f.taken += places
	s.places += places
	return s, nil
}

func (f *fetches) leave(task string, places int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	s := f.byTask[task]
	f.taken -= places
	if s.places -= places; s.places == 0 {
		delete(f.byTask, task)
	}
}

// beginFetch takes a place, and keeps it until the client has the reply.
func (r *Request) beginFetch() (err error) {
	// A batch is answered in one piece, so its fetches would wait for each other's turns.
	if r.outermost.hasFetched.Swap(true) {
		return Refuse(http.StatusTooManyRequests, "a batch may hold only one fetch: nothing was requested or paid, so send this one by itself")
	}
	places := 1
	if r.ContentLength > largeReplyBytes || r.ContentLength < 0 {
		places = largeRequestPlaces
	}
	if r.share, err = r.gate.fetches.enter(r.Who.TaskID, places); err == nil {
		r.keep(func() { r.gate.fetches.leave(r.Who.TaskID, places) })
	}
	return err
}

// SellerTransports are for the requests of a route that Fetches: one that reaches any address, and one that
// reaches only public ones. A large reply waits for room in memory before it is read on.
func (r *Request) SellerTransports() (anywhere, public http.RoundTripper) {
	hasRoom := new(bool)
	return &frugalTransport{http.DefaultTransport, r, hasRoom}, &frugalTransport{publicnet.Default, r, hasRoom}
}

type frugalTransport struct {
	base    http.RoundTripper
	fetch   *Request
	hasRoom *bool
}

func (t *frugalTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := t.base.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	body := &frugalBody{transport: t, request: req}
	if compressed.Undo(resp) {
		// An encoding that was not asked for can take megabytes to undo, however short the reply.
		body.read = largeReplyBytes + 1
	}
	body.ReadCloser, resp.Body = resp.Body, body
	return resp, nil
}

type frugalBody struct {
	io.ReadCloser
	transport *frugalTransport
	request   *http.Request
	read      int
}

func (b *frugalBody) Read(p []byte) (int, error) {
	if t := b.transport; b.read > largeReplyBytes && !*t.hasRoom {
		room := t.fetch.gate.fetches.largeBodies
		select {
		case room <- struct{}{}:
			*t.hasRoom = true
			t.fetch.keep(func() { <-room })
		case <-b.request.Context().Done():
			return 0, b.request.Context().Err()
		}
	}
	n, err := b.ReadCloser.Read(p)
	b.read += n
	return n, err
}

// AwaitTurn waits until a route that Fetches may send on a seller's reply of this size.
// It waits and does not refuse, since the reply may have been paid for. It fails only if the client has gone.
func (r *Request) AwaitTurn(replyBytes int) error {
	if replyBytes <= largeReplyBytes {
		return nil
	}
	for _, turns := range []chan struct{}{r.share.largeReply, r.gate.fetches.largeReplies} {
		select {
		case turns <- struct{}{}:
			r.keep(func() { <-turns })
		case <-r.Context().Done():
			return r.Context().Err()
		case <-r.outermost.Context().Done():
			return context.Canceled
		}
	}
	r.outermost.limitWriting(largeReplyTimeout)
	return nil
}

// limitWriting gives the client only so long to take the reply.
func (r *Request) limitWriting(d time.Duration) {
	r.keeping.Lock()
	defer r.keeping.Unlock()
	// After the answer, the connection may be another request's.
	if !r.answered {
		_ = http.NewResponseController(r.Reply).SetWriteDeadline(time.Now().Add(d)) // A reply that crosses no network has no deadline.
	}
}

// keep puts off release until the outermost request is answered: an MCP call still has a fetch's reply after the fetch returns.
func (r *Request) keep(release func()) { r.kept = append(r.kept, release) }

// finish releases what r kept, or hands it to the outermost request if that is not answered yet.
func (r *Request) finish() {
	outer := r.outermost
	outer.keeping.Lock()
	defer outer.keeping.Unlock()
	if r != outer && !outer.answered {
		outer.kept = append(outer.kept, r.kept...)
		return
	}
	r.answered = true
	for _, release := range r.kept {
		release()
	}
}
