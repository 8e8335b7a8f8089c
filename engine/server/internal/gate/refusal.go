package gate

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
)

// Refusal is an error that is safe to show.
type Refusal struct {
	Status  int    `json:"-"`
	Code    string `json:"error"`
	Message string `json:"message"`

	retryAfter time.Duration
}

func (r *Refusal) Error() string { return r.Message }

var codes = map[int]string{
	http.StatusBadRequest: "invalid_request", http.StatusUnauthorized: "unauthorized", http.StatusForbidden: "forbidden",
	http.StatusNotFound: "not_found", http.StatusConflict: "conflict", http.StatusRequestEntityTooLarge: "too_large",
	http.StatusTooManyRequests: "rate_limited", http.StatusServiceUnavailable: "unavailable",
	http.StatusBadGateway: "bad_gateway", http.StatusInternalServerError: "internal",
}

// Refuse returns a refusal with the code that belongs to its status.
func Refuse(status int, format string, args ...any) *Refusal {
	return &Refusal{Status: status, Code: codes[status], Message: fmt.Sprintf(format, args...)}
}

func (r *Refusal) after(wait time.Duration) *Refusal {
	r.retryAfter = wait
	return r
}

// shownKinds are the engine's errors whose messages were written for callers.
var shownKinds = []struct {
	kind   error
	status int
}{
	{engine.ErrInvalid, http.StatusBadRequest}, {engine.ErrUnauthorized, http.StatusUnauthorized},
	{engine.ErrNotFound, http.StatusNotFound}, {engine.ErrConflict, http.StatusConflict},
	{engine.ErrForbidden, http.StatusForbidden}, {engine.ErrUnavailable, http.StatusServiceUnavailable},
}

// RefusalOf returns what of an error is safe to show.
func RefusalOf(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	if errors.Is(err, engine.ErrStorage) {
		return Refuse(http.StatusServiceUnavailable,
			"the database failed, and the request may or may not have taken effect: retry with the same idempotencyKey")
	}
	for _, shown := range shownKinds {
		if errors.Is(err, shown.kind) {
			return Refuse(shown.status, "%v", err)
		}
	}
	return Refuse(http.StatusInternalServerError, "something went wrong, and the server's log has the cause: retry only with the same idempotencyKey")
}

func (r *Refusal) setHeaders(h http.Header) {
	if r.Status == http.StatusTooManyRequests || r.Status == http.StatusServiceUnavailable {
		h.Set("Retry-After", strconv.Itoa(max(1, int((r.retryAfter+time.Second-1)/time.Second))))
	}
}

// api is the door for programs.
type api struct{}

// Bearer returns the token in a request's Authorization header, or nothing.
func Bearer(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

func (api) Token(r *Request) string { return Bearer(r.Request) }

func (api) Refuse(r *Request, refusal *Refusal) {
	if refusal.Status == http.StatusUnauthorized {
		r.Reply.Header().Set("WWW-Authenticate", "Bearer")
	}
	_ = r.JSON(refusal.Status, refusal) // A Refusal always encodes.
}

// JSON writes the reply.
func (r *Request) JSON(status int, body any) error {
	encoded, err := json.Marshal(body)
	if err != nil {
		return err
	}
	r.Send(status, "application/json", append(encoded, '\n'))
	return nil
}

// Send writes the reply.
func (r *Request) Send(status int, contentType string, body []byte) {
	r.Reply.Header().Set("Content-Type", contentType)
	r.Reply.WriteHeader(status)
	_, _ = r.Reply.Write(body) // It fails only if the client has gone.
}
