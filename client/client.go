// Package client talks to `purser serve`. It needs only the standard library, and holds no key.
//
// A refused proposal is a Decision, not an error. After an error the proposal may or
// may not have been taken: send it again with the same IdempotencyKey.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const (
	maxReplyBytes = 16 << 20
	// requestTimeout leaves room for the server's longest wait.
	requestTimeout = 3 * time.Minute
	longPoll       = 30 * time.Second
	// pollPause keeps Wait from spinning on a server that answers at once, as one does while it stops.
	pollPause      = 250 * time.Millisecond
	reconnectPause = time.Second
)

// Client is one token's access to a server. It is safe for concurrent use.
type Client struct {
	base, token string
	http        *http.Client
}

// New returns a client of the server at baseURL. A nil transport means the default one.
func New(baseURL, token string, transport http.RoundTripper) (*Client, error) {
	u, err := url.Parse(baseURL)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" {
		return nil, errors.New("the server's URL must look like https://purser.example.com or http://127.0.0.1:8402")
	}
	if token = strings.TrimSpace(token); token == "" {
		return nil, errors.New("the access token is empty")
	}
	return &Client{strings.TrimRight(baseURL, "/"), token, &http.Client{
		Transport: transport, Timeout: requestTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}, nil
}

// Error is a request that the server did not carry out.
type Error struct {
	HTTPStatus int `json:"-"`
	// Code is stable, such as "unauthorized" or "rate_limited".
	Code    string `json:"error"`
	Message string `json:"message"`
	// RetryAfter is how long the server asked to be left alone, or zero.
	RetryAfter time.Duration `json:"-"`
}

func (e *Error) Error() string { return fmt.Sprintf("%s (HTTP %d)", e.Message, e.HTTPStatus) }

// Temporary reports whether the same request may succeed later.
func (e *Error) Temporary() bool {
	return e.HTTPStatus == http.StatusTooManyRequests || e.HTTPStatus >= http.StatusInternalServerError
}

// Propose asks for a payment, and waits up to wait for it to be final.
func (c *Client) Propose(ctx context.Context, p Proposal, wait time.Duration) (Decision, error) {
	return call[Decision](ctx, c, http.MethodPost, "/v1/proposals", p, wait)
}

// ProposeJSON is Propose for a proposal that a model wrote, which the server then judges field by field.
func (c *Client) ProposeJSON(ctx context.Context, p json.RawMessage, wait time.Duration) (Decision, error) {
	return call[Decision](ctx, c, http.MethodPost, "/v1/proposals", p, wait)
}

// Check screens a proposal, and reserves and pays nothing.
func (c *Client) Check(ctx context.Context, p Proposal) (Decision, error) {
	return call[Decision](ctx, c, http.MethodPost, "/v1/checks", p, 0)
}

// Decision returns the decision on a proposal, after waiting up to wait if it is held or pending.
func (c *Client) Decision(ctx context.Context, id string, wait time.Duration) (Decision, error) {
	return call[Decision](ctx, c, http.MethodGet, "/v1/proposals/"+url.PathEscape(id), nil, wait)
}

// Wait returns the decision on a proposal once it is neither held nor pending. It outlasts a server that is down, until ctx ends.
func (c *Client) Wait(ctx context.Context, id string) (Decision, error) {
	for {
		d, err := c.Decision(ctx, id, longPoll)
		pause := pollPause
		if refused, ok := errors.AsType[*Error](err); ok && refused.Temporary() {
			pause = max(pause, refused.RetryAfter)
		} else if errors.As(err, new(*url.Error)) {
			pause = reconnectPause
		} else if err != nil || d.Status != Held && d.Status != Pending {
			return d, err
		}
		select {
		case <-ctx.Done():
			return d, errors.Join(ctx.Err(), err)
		case <-time.After(pause):
		}
	}
}

// Withdraw ends a hold of the token's own task. If an approval came first, the decision is Pending or Paid.
func (c *Client) Withdraw(ctx context.Context, id string) (Decision, error) {
	return call[Decision](ctx, c, http.MethodPost, "/v1/proposals/"+url.PathEscape(id)+"/withdraw", nil, 0)
}

// Decisions returns a page of the decisions that the token may see, unless it is a task's.
func (c *Client) Decisions(ctx context.Context, q Query) (Page, error) {
	asked := url.Values{}
	for name, value := range map[string]string{"status": string(q.Status), "taskId": q.TaskID, "team": q.Team, "q": q.Text, "cursor": q.Cursor} {
		if value != "" {
			asked.Set(name, value)
		}
	}
	if q.Limit != 0 {
		asked.Set("limit", strconv.Itoa(q.Limit))
	}
	return call[Page](ctx, c, http.MethodGet, "/v1/proposals?"+asked.Encode(), nil, 0)
}

// Budget returns what the token's task may still spend.
func (c *Client) Budget(ctx context.Context) (Budget, error) {
	return call[Budget](ctx, c, http.MethodGet, "/v1/budget", nil, 0)
}

// OpenTask opens a task. It needs an operator's or an orchestrator's token.
// If the reply is lost, the same request from the same token returns the same task and access token.
func (c *Client) OpenTask(ctx context.Context, r TaskRequest) (Task, error) {
	return call[Task](ctx, c, http.MethodPost, "/v1/tasks", r, 0)
}

// RaiseBudget makes budget, such as "5.00", a task's whole budget. It is safe to repeat, and needs an operator's or an orchestrator's token.
func (c *Client) RaiseBudget(ctx context.Context, id, budget string) (Task, error) {
	return call[Task](ctx, c, http.MethodPost, "/v1/tasks/"+url.PathEscape(id)+"/raise", map[string]string{"budget": budget}, 0)
}

// CloseTask ends a task and its token. It needs an operator's or an orchestrator's token.
func (c *Client) CloseTask(ctx context.Context, id string) (Task, error) {
	return call[Task](ctx, c, http.MethodPost, "/v1/tasks/"+url.PathEscape(id)+"/close", nil, 0)
}

func call[Reply any](ctx context.Context, c *Client, method, path string, body any, wait time.Duration) (reply Reply, err error) {
	var encoded bytes.Buffer
	if body != nil {
		encoder := json.NewEncoder(&encoded)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(body); err != nil {
			return reply, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.base+path, &encoded)
	if err != nil {
		return reply, err
	}
	request.Header.Set("Authorization", "Bearer "+c.token)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Prefer", fmt.Sprintf("wait=%d", (max(wait, 0)+time.Second-1)/time.Second))
	response, err := c.http.Do(request)
	if err != nil {
		return reply, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	if err != nil {
		return reply, err
	}
	if response.StatusCode/100 != 2 {
		return reply, errorOf(response, content)
	}
	if err := json.Unmarshal(content, &reply); err != nil {
		return reply, fmt.Errorf("the reply is not Purser's: %w", err)
	}
	return reply, nil
}

func errorOf(response *http.Response, content []byte) *Error {
	e := &Error{HTTPStatus: response.StatusCode}
	if json.Unmarshal(content, e) != nil || e.Message == "" {
		e.Code, e.Message = "", "something other than Purser answered"
	}
	if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 31); err == nil {
		e.RetryAfter = time.Duration(seconds) * time.Second
	}
	return e
}
