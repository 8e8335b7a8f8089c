package client

import (
	"context"
	"net/http"
	"net/url"
	"time"
)

// PayeeRequests lists the payees that are not on the allowlist, and that agents paid or asked to pay.
type PayeeRequests struct {
	Currency string `json:"currency"`
	// Requests has those with the most attempts first.
	Requests []PayeeRequest `json:"requests"`
	// Full means that a task or a team has used up its share of the list, so that its further payees are left out.
	Full bool `json:"full,omitempty"`
}

// PayeeRequest is one address at one origin.
type PayeeRequest struct {
	Address string `json:"address"`
	// Origin is empty for a direct proposal. It may be only the agent's word.
	Origin string `json:"origin"`
	// Attempts counts the proposals, Value adds them up, and Allowed counts those that the allowance took at once.
	Attempts  int64     `json:"attempts"`
	Value     string    `json:"value"`
	Allowed   int64     `json:"allowed"`
	Teams     []string  `json:"teams,omitempty"`
	Lookalike bool      `json:"lookalike,omitempty"`
	FirstAt   time.Time `json:"firstAt"`
	LastAt    time.Time `json:"lastAt"`
	LastID    string    `json:"lastId"`
}

// PayeeRequests returns one team's, or with none all that the token may see. It needs an operator's or a reader's token.
func (c *Client) PayeeRequests(ctx context.Context, team string) (PayeeRequests, error) {
	path := "/v1/payee-requests"
	if team != "" {
		path += "?team=" + url.QueryEscape(team)
	}
	return call[PayeeRequests](ctx, c, http.MethodGet, path, nil, 0)
}
