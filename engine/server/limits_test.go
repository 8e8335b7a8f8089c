package server

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/proposal"
)

func TestLargeAndDeepBodiesAreRefusedUnread(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	agent, before := r.tokens[engine.RoleTask], r.state()

	// Neither body is ever finished, so a server that waited for it would not answer.
	for _, start := range []string{
		"Content-Length: 70000\r\n\r\n",
		"Transfer-Encoding: chunked\r\n\r\n20000\r\n" + strings.Repeat(" ", proposal.MaxBytes+1),
	} {
		conn, err := net.Dial("tcp", strings.TrimPrefix(r.url, "http://"))
		check(t, err)
		defer conn.Close()
		check(t, conn.SetDeadline(time.Now().Add(readTimeout/2)))
		_, err = fmt.Fprintf(conn, "POST /v1/proposals HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n%s", agent, start)
		check(t, err)
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		check(t, err)
		response.Body.Close()
		if response.StatusCode != http.StatusRequestEntityTooLarge {
			t.Errorf("%.30q: got %s", start, response.Status)
		}
	}
	r.send(agent, "POST /v1/proposals", strings.Repeat("[", 33)).want(http.StatusRequestEntityTooLarge, "nested")
	if r.state() != before {
		t.Error("a refused body was stored")
	}

	p := payment(small)
	p.Reason = `\"` + strings.Repeat("[", 100)
	body := encode(p)
	r.send(agent, "POST /v1/checks", body+strings.Repeat(" ", proposal.MaxBytes-len(body))).want(http.StatusOK, `"allowed"`)
}

func TestALoopingAgentStarvesNobody(t *testing.T) {
	t.Parallel()
	clock := newStillClock()
	r := newRig(t, Options{Rate: 2, Clock: clock})
	looping := r.tokens[engine.RoleTask]
	for range 10 {
		r.send(looping, "POST /v1/proposals", "{}").want(http.StatusOK)
	}
	before := r.state()
	if got := r.send(looping, "POST /v1/proposals", "{}").want(http.StatusTooManyRequests); got.header.Get("Retry-After") != "1" || r.state() != before {
		t.Errorf("Retry-After is %q, or the request was stored", got.header.Get("Retry-After"))
	}

	// Nor does one with a dead token, though it has the same address as everyone else.
	for range 60 {
		r.send("purser_task_dead", "GET /v1/budget", "").want(http.StatusUnauthorized)
	}
	r.send("purser_task_dead", "GET /v1/budget", "").want(http.StatusTooManyRequests, "not valid")
	r.send("", "POST /console/login", "token=wrong").want(http.StatusTooManyRequests)
	r.propose(r.open("task-2"), payment(small), client.Paid)
	if r.signIn(r.tokens[engine.RoleOperator]).cookie == "" {
		t.Error("the operator cannot sign in")
	}

	clock.Advance(time.Second)
	r.send(looping, "GET /v1/budget", "").want(http.StatusOK)
}

func TestALoopingAgentCannotFillTheDisk(t *testing.T) {
	t.Parallel()
	clock := newStillClock()
	r := newRig(t, Options{DailyWriteMiB: 1, Clock: clock})
	looping, junk := r.tokens[engine.RoleTask], strings.Repeat("x", 63<<10)
	for range 16 {
		r.send(looping, "POST /v1/proposals", junk).want(http.StatusOK)
	}
	// A pause, in which idle tokens are forgotten, does not renew the allowance.
	clock.Advance(time.Hour)
	r.propose(r.open("task-2"), payment(small), client.Paid)
	if got := r.send(looping, "POST /v1/checks", junk).want(http.StatusTooManyRequests, "allowance"); !strings.HasPrefix(got.header.Get("Retry-After"), "180") {
		t.Errorf("Retry-After is %s, want half an hour", got.header.Get("Retry-After"))
	}
	r.send(looping, "GET /v1/budget", "").want(http.StatusOK)
	clock.Advance(31 * time.Minute)
	r.send(looping, "POST /v1/proposals", junk).want(http.StatusOK)
}

func TestOneTokenHasOnlySoManyRequestsInProgress(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{Rate: 1000})
	held, agent := r.hold(), r.as(engine.RoleTask)
	results := make(chan error)
	for range 105 {
		go func() {
			_, err := agent.Decision(r.ctx, held.ID, patience)
			results <- err
		}()
	}
	for range 5 {
		wantIn(t, fmt.Sprint(<-results), "100 requests in progress")
	}
	_, err := r.as(engine.RoleOperator).Reject(r.ctx, held)
	check(t, err)
	for range 100 {
		check(t, <-results)
	}
}

func TestLimitsOnTokensCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{Rate: -1, Clock: newStillClock()})
	for range 2 * DefaultRate * 5 {
		r.send(r.tokens[engine.RoleReader], "GET /v1/tasks", "").want(http.StatusOK)
	}
}

func TestStrangersAreLimitedByTheAddressThatTheProxySaw(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{BehindProxy: true, Clock: newStillClock()})
	for i := range 200 {
		r.send("", "GET /jwks.json", "", "X-Forwarded-For", fmt.Sprintf("198.51.100.%d, 2001:db8::%x", i, i)).want(http.StatusOK)
	}
	r.send("", "GET /console/login", "", "X-Forwarded-For", "2001:db8::ffff").want(http.StatusTooManyRequests)
	r.send("", "GET /healthz", "", "X-Forwarded-For", "2001:db8::ffff").want(http.StatusOK)
	r.send("", "GET /console/login", "", "X-Forwarded-For", "192.0.2.1").want(http.StatusOK)
}

func TestOnlyItsOwnHostsAndOriginsAreAnswered(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{PublicURL: "https://Purser.example.com:443/", AllowedHosts: []string{"purser.internal:8402"}})
	for _, c := range []struct {
		host, origin string
		status       int
	}{
		{"localhost:8402", "", 200}, {"[::1]:8402", "", 200}, {"purser.internal", "", 200},
		{"localhost:8402", "http://localhost:8402", 200}, {"purser.example.com", "https://purser.example.com", 200},
		{"other.example.com", "", 403}, {"localhost.example.com", "", 403}, {"other.example.com", "http://other.example.com", 403},
		{"localhost:8402", "http://localhost:3000", 403}, {"localhost:8402", "null", 403}, {"purser.example.com", "http://purser.example.com", 403},
	} {
		got := r.send(r.tokens[engine.RoleTask], "GET /v1/budget", "", "Host", c.host, "Origin", c.origin)
		if got.status != c.status || !strings.HasPrefix(got.header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("Host %s, Origin %s: got %d with %v", c.host, c.origin, got.status, got.header)
		}
	}
	r.send("", "GET /.well-known/oap", "").want(http.StatusOK, `"https://Purser.example.com/api/`)
	if _, err := New(r.engine, Options{PublicURL: "https://example.com/purser"}); err == nil {
		t.Error("a public URL with a path was accepted")
	}
}

func TestOverTLSTheSessionCookieIsBoundToTheHost(t *testing.T) {
	t.Parallel()
	// Only its certificate, and a client that trusts that, are used.
	other := httptest.NewTLSServer(nil)
	defer other.Close()
	r := newRig(t, Options{TLS: other.TLS})
	web := other.Client()
	web.CheckRedirect = noRedirects.CheckRedirect
	defer web.CloseIdleConnections()
	response, err := web.Post(strings.Replace(r.url, "http", "https", 1)+"/console/login", "application/x-www-form-urlencoded",
		strings.NewReader("token="+r.tokens[engine.RoleOperator]))
	check(t, err)
	defer response.Body.Close()
	wantIn(t, response.Header.Get("Set-Cookie"), "__Host-purser_session=", "Secure", "HttpOnly", "Path=/;")
}
