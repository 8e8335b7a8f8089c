package retry

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/internal/clock"
)

var start = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

func TestDo(t *testing.T) {
	const s, ms = time.Second, time.Millisecond
	boom := errors.New("boom")
	for name, tt := range map[string]struct {
		policy   Policy
		errs     []error // The last one repeats.
		attempts int
		waits    []time.Duration
		message  string
	}{
		"success":            {Policy{}, []error{nil}, 1, nil, ""},
		"recovers":           {Policy{}, []error{Temporary(boom), nil}, 2, []time.Duration{250 * ms}, ""},
		"permanent":          {Policy{}, []error{boom}, 1, nil, "boom"},
		"runs out":           {Policy{}, []error{Temporary(boom)}, 4, []time.Duration{250 * ms, 500 * ms, s}, "gave up after 4 attempts: boom"},
		"one attempt":        {Policy{Attempts: 1}, []error{Temporary(boom)}, 1, nil, "gave up after 1 attempt: boom"},
		"backoff is capped":  {Policy{Backoff: 2 * s, MaxWait: 5 * s}, []error{Temporary(boom)}, 4, []time.Duration{2 * s, 4 * s, 5 * s}, "gave up after 4 attempts: boom"},
		"asked to wait":      {Policy{}, []error{After(7*s, boom), After(ms, boom), nil}, 3, []time.Duration{7 * s, 500 * ms}, ""},
		"asked for too much": {Policy{}, []error{After(time.Hour, boom)}, 2, []time.Duration{30 * s}, "gave up after 2 attempts: boom"},
	} {
		t.Run(name, func(t *testing.T) {
			c, attempts := clock.NewManual(start), 0
			tt.policy.Clock = c
			_, err := Do(t.Context(), tt.policy, func(context.Context) (int, error) {
				attempts++
				return 0, tt.errs[min(attempts, len(tt.errs))-1]
			})
			if attempts != tt.attempts || !slices.Equal(c.Slept(), tt.waits) {
				t.Errorf("%d attempts with waits %v, want %d with %v", attempts, c.Slept(), tt.attempts, tt.waits)
			}
			if tt.message == "" && err != nil || tt.message != "" && (!errors.Is(err, boom) || err.Error() != tt.message) {
				t.Errorf("error %v, want %q", err, tt.message)
			}
		})
	}
}

func TestDeadlines(t *testing.T) {
	hang := func(ctx context.Context) (int, error) {
		<-ctx.Done()
		return 0, Temporary(errors.New("hung"))
	}
	for want, p := range map[int]Policy{
		4: {Timeout: time.Millisecond},
		1: {Timeout: time.Hour, Total: time.Millisecond, Backoff: 1},
	} {
		p.Clock = clock.NewManual(start)
		_, err := Do(t.Context(), p, hang)
		if exhausted, ok := errors.AsType[*ExhaustedError](err); !ok || exhausted.Attempts != want {
			t.Errorf("got %v, want %d attempts", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Do(ctx, Policy{}, hang); !errors.Is(err, context.Canceled) || !strings.Contains(err.Error(), "1 attempt: hung") {
		t.Errorf("after the caller gave up: %v", err)
	}
}

func TestJitterFollowsTheClock(t *testing.T) {
	for offset, want := range map[time.Duration]time.Duration{0: 0, 500 * time.Microsecond: 125 * time.Millisecond, time.Second - 1: 249750 * time.Microsecond} {
		if got := jitter(clock.NewManual(start.Add(offset)), time.Second); got != want {
			t.Errorf("at +%s: %s, want %s", offset, got, want)
		}
	}
}

func TestRetryAfter(t *testing.T) {
	for value, want := range map[string]time.Duration{
		"":                              0,
		"12":                            12 * time.Second,
		"-1":                            0,
		"soon":                          0,
		"99999999999999999999999":       24 * time.Hour,
		"Tue, 01 Jan 2030 00:00:09 GMT": 9 * time.Second,
		"Mon, 31 Dec 2029 23:00:00 GMT": 0,
	} {
		if got := (Reply{Header: http.Header{"Retry-After": {value}}}).RetryAfter(start); got != want {
			t.Errorf("Retry-After %q = %s, want %s", value, got, want)
		}
	}
}

func TestEndpoint(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.Method {
		case http.MethodGet:
			http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
		case http.MethodPut:
			_, _ = w.Write(make([]byte, 1001))
		default:
			http.Error(w, "\x1b[2J"+strings.Repeat("x", 190)+"SecretKey", http.StatusForbidden)
		}
	}))
	e, err := NewEndpoint(server.URL+"/SecretKey", nil, 1000)
	if err != nil {
		t.Fatal(err)
	}
	if reply, err := e.Send(t.Context(), http.MethodGet, nil, nil); err != nil || reply.Status != http.StatusTemporaryRedirect {
		t.Errorf("a redirect was followed: %d, %v", reply.Status, err)
	}
	if _, err := e.Send(t.Context(), http.MethodPut, nil, nil); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a long reply: %v", err)
	}
	reply, _ := e.Send(t.Context(), http.MethodPost, nil, nil)
	err = e.StatusError(reply, start)
	if _, temporary := Wait(err); temporary || !strings.HasPrefix(err.Error(), `HTTP 403 Forbidden: \x1b[2Jxx`) || strings.Contains(err.Error(), "Sec") {
		t.Errorf("a refusal: %v", err)
	}
	server.Close()
	_, err = e.Send(t.Context(), http.MethodPost, nil, nil)
	if _, temporary := Wait(err); !temporary || strings.Contains(err.Error(), "SecretKey") {
		t.Errorf("a closed port: %v", err)
	}
}
