package gate

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestOnlyALargeReplyWaitsForRoom(t *testing.T) {
	t.Parallel()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		_, _ = io.WriteString(w, strings.Repeat(req.URL.Path, largeReplyBytes))
	}))
	defer site.Close()
	g := &Gate{fetches: newFetches()}
	begin := func(path string) (*Request, io.Reader, context.CancelFunc) {
		r := &Request{gate: g}
		r.outermost = r
		ctx, cancel := context.WithCancel(t.Context())
		t.Cleanup(cancel)
		transport, _ := r.SellerTransports()
		resp, err := transport.RoundTrip(httptest.NewRequestWithContext(ctx, http.MethodGet, site.URL+path, nil))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { resp.Body.Close() })
		return r, resp.Body, cancel
	}
	wantRead := func(path string) *Request {
		r, body, _ := begin(path)
		if n, err := io.Copy(io.Discard, body); err != nil || n != int64(len(path)*largeReplyBytes) {
			t.Fatalf("read %d bytes of %s: %v", n, path, err)
		}
		return r
	}
	first := wantRead("/large")
	for range maxLargeBodies - 1 {
		wantRead("/large")
	}
	wantRead("/")
	if taken := len(g.fetches.largeBodies); taken != maxLargeBodies {
		t.Fatalf("%d replies hold room", taken)
	}

	waiting, body, cancel := begin("/large")
	if _, err := io.ReadFull(body, make([]byte, largeReplyBytes+1)); err != nil {
		t.Fatal(err)
	}
	cancel()
	if n, err := body.Read(make([]byte, 1)); n != 0 || !errors.Is(err, context.Canceled) || len(waiting.kept) != 0 {
		t.Errorf("with no room, it read %d more: %v", n, err)
	}
	first.finish()
	wantRead("/large")
}

func TestALargeRequestTakesSeveralPlaces(t *testing.T) {
	t.Parallel()
	g, admitted := &Gate{fetches: newFetches()}, 0
	for ; admitted < maxFetches; admitted++ {
		r := &Request{Request: &http.Request{ContentLength: 1 << 20}, gate: g}
		if r.outermost = r; r.beginFetch() != nil {
			break
		}
	}
	if admitted != 4 {
		t.Errorf("one task has %d in progress", admitted)
	}
}
