package client

import (
	"context"
	"net/http"
	"net/url"
	"time"
)

// Approve approves the hold exactly as it was read, and waits up to wait for its payment. It needs an operator's or an approver's token.
// The decision is still Held if a second person must approve, or during an obstacle that will pass, and then says why and when to approve again.
func (c *Client) Approve(ctx context.Context, held Decision, wait time.Duration) (Decision, error) {
	return c.answer(ctx, held, "approve", wait)
}

// Reject denies a hold. Answer can also give the agent a reason. It needs an operator's or an approver's token.
func (c *Client) Reject(ctx context.Context, held Decision) (Decision, error) {
	return c.answer(ctx, held, "reject", 0)
}

func (c *Client) answer(ctx context.Context, held Decision, verb string, wait time.Duration) (Decision, error) {
	path := "/v1/proposals/" + url.PathEscape(held.ID) + "/" + verb
	return call[Decision](ctx, c, http.MethodPost, path, map[string]string{"digest": held.Digest}, wait)
}

// Answer approves or rejects one hold, whose ID and Digest are those of the decision that a person was shown.
type Answer struct {
	ID      string `json:"id"`
	Digest  string `json:"digest"`
	Approve bool   `json:"approve"`
	// Note goes in the audit log. A rejection's is also the reason that the agent is given.
	Note string `json:"note,omitempty"`
}

// Answered is what came of an Answer: a Decision, or else an Error's Code and Message.
type Answered struct {
	ID       string    `json:"id"`
	Decision *Decision `json:"decision"`
	Code     string    `json:"error"`
	Message  string    `json:"message"`
}

// Answer gives up to 200 answers, and returns a result for each, in order. It waits for no payment.
func (c *Client) Answer(ctx context.Context, answers ...Answer) ([]Answered, error) {
	reply, err := call[struct{ Results []Answered }](ctx, c, http.MethodPost, "/v1/answers", map[string][]Answer{"answers": answers}, 0)
	return reply.Results, err
}
