package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

const patience = time.Minute

var (
	market = common.HexToAddress("0x70997970C51812dc3A010C7d01b50e0d17dc79C8")
	check  = testkit.Check
)

// basePolicy pays up to 1.00 at once, and holds more.
const basePolicy = `
maxPerTx: 5.00
maxPerTask: 20.00
maxPerDay: 100.00
requireApprovalAbove: 1.00
requireApprovalForNewPayee: false
allowlist:
  - {address: "0x70997970C51812dc3A010C7d01b50e0d17dc79C8", name: Market data}
  - {address: "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC", name: Web search}
`

const small, large = "250000", "1500000"

// rig is a server on a dev home, with a token of each role.
type rig struct {
	*Server
	t      *testing.T
	ctx    context.Context
	home   *devhome.Home
	url    string
	tokens map[engine.Role]string
	log    *syncBuffer
	// halt stops the server gracefully, and closes its engine.
	halt func()
}

func newRig(t *testing.T, o Options) *rig {
	t.Helper()
	r := serveOn(t, devhome.New(t, basePolicy), o)
	r.makeTokens()
	return r
}

func serveOn(t *testing.T, home *devhome.Home, o Options) *rig {
	t.Helper()
	r := &rig{t: t, ctx: t.Context(), home: home, log: &syncBuffer{}, tokens: map[engine.Role]string{}}
	o.Logger = slog.New(slog.NewJSONHandler(r.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	e, err := engine.Open(r.ctx, home.Dir, engine.Options{Logger: o.Logger})
	check(t, err)
	r.Server, err = New(e, o)
	check(t, err)
	l, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	r.url = "http://" + l.Addr().String()

	serving, stop := context.WithCancel(r.ctx)
	ended := make(chan error, 1)
	go func() { ended <- r.Serve(serving, l) }()
	r.halt = sync.OnceFunc(func() {
		// A connection that was opened and never used would hold up the stop.
		http.DefaultClient.CloseIdleConnections()
		stop()
		check(t, <-ended)
		check(t, e.Close())
		if log := r.log.String(); strings.Contains(log, "purser_task_") || strings.Contains(log, "purser_operator_") {
			t.Errorf("a token was logged:\n%s", log)
		}
	})
	t.Cleanup(r.halt)
	if o.TLS == nil {
		r.send("", "GET /healthz", "").want(http.StatusOK)
	}
	return r
}

func (r *rig) makeTokens() {
	for _, role := range searchers {
		token, err := r.engine.CreateToken(r.ctx, engine.TokenRequest{Name: "the-" + string(role), Role: role})
		check(r.t, err)
		r.tokens[role] = token.AccessToken
	}
	r.tokens[engine.RoleTask] = r.open("task-1")
}

func (r *rig) open(id string) (token string) { return r.openFor(id, "") }

func (r *rig) openFor(id, agent string) (token string) {
	r.t.Helper()
	task, err := r.engine.OpenTask(r.ctx, engine.TaskRequest{ID: id, Agent: agent})
	check(r.t, err)
	return task.AccessToken
}

func (r *rig) as(role engine.Role) *client.Client { return r.clientOf(r.tokens[role]) }

func (r *rig) clientOf(token string) *client.Client {
	c, err := client.New(r.url, token, nil)
	check(r.t, err)
	return c
}

func payment(amountMinor string) client.Proposal {
	return client.Proposal{To: market.Hex(), AmountMinor: amountMinor, Token: "USDC_TESTNET", Reason: "price snapshot"}
}

func encode(value any) string {
	encoded, _ := json.Marshal(value)
	return string(encoded)
}

// propose needs a proposal to end in status.
func (r *rig) propose(token string, p client.Proposal, status client.Status) client.Decision {
	r.t.Helper()
	d := read[client.Decision](r.send(token, "POST /v1/proposals", encode(p), "Prefer", "wait=60"))
	wantStatus(r.t, d, status)
	return d
}

// hold makes a new hold, and returns it as an operator sees it.
func (r *rig) hold() client.Decision {
	r.t.Helper()
	held := r.propose(r.tokens[engine.RoleTask], payment(large), client.Held)
	return read[client.Decision](r.send(r.tokens[engine.RoleOperator], "GET /v1/proposals/"+held.ID, ""))
}

func wantStatus(t *testing.T, d client.Decision, status client.Status) {
	t.Helper()
	if d.Status != status {
		t.Fatalf("got %s by %s %v (%s), want %s", d.Status, d.Layer, d.Rules, d.Message, status)
	}
}

func (r *rig) wantReceived(minor int64) {
	r.t.Helper()
	if got := r.home.Balance(market); got.Int64() != minor {
		r.t.Fatalf("the payee holds %s, want %d", got, minor)
	}
}

type reply struct {
	t       *testing.T
	request string
	status  int
	header  http.Header
	body    string
}

var noRedirects = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// send makes a request such as "GET /healthz", and holds its reply to openapi.yaml. Headers come in pairs.
func (r *rig) send(token, line, body string, headers ...string) reply {
	r.t.Helper()
	method, path, _ := strings.Cut(line, " ")
	request, err := http.NewRequestWithContext(r.ctx, method, r.url+path, strings.NewReader(body))
	check(r.t, err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := noRedirects.Do(request)
	check(r.t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	check(r.t, err)
	got := reply{r.t, line, response.StatusCode, response.Header, string(content)}
	if err := conforms(request, got); err != nil {
		r.t.Errorf("%s: the reply is not as openapi.yaml says: %v\n%s", line, err, content)
	}
	return got
}

func (r reply) want(status int, parts ...string) reply {
	r.t.Helper()
	if r.status != status {
		r.t.Fatalf("%s: got %d, want %d\n%.2000s", r.request, r.status, status, r.body)
	}
	wantIn(r.t, r.body, parts...)
	return r
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("no %q in:\n%.6000s", part, text)
		}
	}
}

func read[T any](r reply) (value T) {
	r.t.Helper()
	check(r.t, json.Unmarshal([]byte(r.want(http.StatusOK).body), &value))
	return value
}

// eventually waits for something that the server does in the background.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func numbered(prefix string) func() string {
	n := 0
	return func() string {
		n++
		return fmt.Sprint(prefix, n)
	}
}

type syncBuffer struct {
	mu sync.Mutex
	b  bytes.Buffer
}

func (s *syncBuffer) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.b.Write(p)
}

func (s *syncBuffer) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.b.String()
}

// stillClock stands still until it is advanced. Its sleeps are real, so that the server's loops do not spin.
type stillClock struct{ *clock.Manual }

func newStillClock() stillClock { return stillClock{clock.NewManual(time.Now())} }

func (stillClock) Sleep(ctx context.Context, d time.Duration) error {
	return clock.System{}.Sleep(ctx, d)
}
