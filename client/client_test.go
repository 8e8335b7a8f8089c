package client_test

import (
	"errors"
	"fmt"
	"go/build"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/purserhq/purser/client"
)

// The server's tests use this client for everything that Purser itself answers.

func TestItImportsOnlyTheStandardLibrary(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range pkg.Imports {
		if strings.Contains(path, ".") {
			t.Errorf("it imports %s", path)
		}
	}
}

func scripted(t *testing.T, replies ...http.HandlerFunc) *client.Client {
	var asked atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { replies[asked.Add(1)-1](w, r) }))
	t.Cleanup(server.Close)
	c, err := client.New(server.URL+"/", "token\n", nil)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func answer(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	}
}

func TestRepliesFromAProxyAreErrors(t *testing.T) {
	c := scripted(t, answer(502, "<h1>Bad Gateway</h1>", "Retry-After", "7"), answer(307, "", "Location", "/elsewhere"), answer(200, "<h1>Sign in</h1>"))
	for _, want := range []*client.Error{{HTTPStatus: 502, RetryAfter: 7 * time.Second}, {HTTPStatus: 307}, nil} {
		_, err := c.Propose(t.Context(), client.Proposal{}, 0)
		got, _ := errors.AsType[*client.Error](err)
		if err == nil || (got == nil) != (want == nil) || got != nil && (got.HTTPStatus != want.HTTPStatus || got.RetryAfter != want.RetryAfter) {
			t.Errorf("got %#v, want %+v", err, want)
		}
	}
}

func TestWaitOutlastsARestart(t *testing.T) {
	hangUp := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
	c := scripted(t, answer(200, `{"status":"held"}`, "Connection", "close"), hangUp, answer(503, ""), answer(200, `{"status":"paid"}`), answer(404, ""))
	if d, err := c.Wait(t.Context(), "id"); err != nil || d.Status != client.Paid {
		t.Errorf("got %+v, %v", d, err)
	}
	if _, err := c.Wait(t.Context(), "id"); err == nil {
		t.Error("a 404 was waited out")
	}
}
