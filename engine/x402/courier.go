package x402

import (
	"net/http"
	"net/url"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/compressed"
)

// courier makes the requests of one Fetch, whose caller wants the content however it travels.
type courier struct {
	*Buyer
	spender policy.Spender
	// last is the latest request.
	last *http.Request
}

// reach reports whether a request may go to u, and whether only to a public address.
func (c *courier) reach(u *url.URL) (allowed, publicOnly bool) {
	if !c.options.ListedOnly {
		return true, false
	}
	inForce, _ := c.engine.Policy() // A broken file leaves the last good policy in force.
	origin, allowed := inForce.OriginFor(c.spender, u)
	return allowed, origin.PublicOnly || !allowed
}

func (c *courier) mayReach(u *url.URL) bool {
	allowed, _ := c.reach(u)
	return allowed
}

func (c *courier) RoundTrip(req *http.Request) (*http.Response, error) {
	base := c.options.Base
	if _, publicOnly := c.reach(req.URL); publicOnly {
		base = c.options.PublicBase
	}
	c.last, req = req, req.Clone(req.Context())
	req.Header.Del("Accept-Encoding")
	resp, err := base.RoundTrip(req)
	if err == nil {
		compressed.Undo(resp)
	}
	return resp, err
}
