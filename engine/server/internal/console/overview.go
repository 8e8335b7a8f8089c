package console

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

const (
	holdsShown    = 50
	approvedShown = 20
	recentShown   = 6
	requestsShown = 3
)

type overviewPage struct {
	Holds, Approved, Recent []engine.Proposal
	// The rest is not for approvers.
	Meters     []meter
	MoreLimits int
	Charts     []chart
	Requests   []engine.PayeeRequest
}

func (c *console) overview(r *gate.Request) error {
	v, err := c.signedIn(r, "overview", "Overview")
	if err != nil {
		return err
	}
	approved, err := r.Access.Search(r.Context(), engine.Query{Status: engine.StatusAllowed, Limit: approvedShown})
	if err != nil {
		return err
	}
	recent, err := r.Access.Search(r.Context(), engine.Query{Limit: recentShown})
	if err != nil {
		return err
	}
	page := overviewPage{Holds: v.Holds[:min(len(v.Holds), holdsShown)], Approved: approved.Proposals, Recent: recent.Proposals}
	if err := v.follow(r, slices.Concat(page.Holds, page.Approved, page.Recent)); err != nil {
		return err
	}
	if v.HoldsOnly() {
		v.Title = "Approvals"
	} else if err := c.addSpending(r, v.Overview, &page); err != nil {
		return err
	}
	v.Page = page
	return c.render(r, http.StatusOK, "overview", v)
}

func (c *console) addSpending(r *gate.Request, o *engine.Overview, page *overviewPage) (err error) {
	if page.Charts, err = c.charts(r, o); err != nil {
		return err
	}
	limits, err := r.Access.Limits(r.Context())
	if err != nil {
		return err
	}
	page.Meters, page.MoreLimits = overviewMeters(o, limits)
	wanted, err := r.Access.PayeeRequests(r.Context(), "")
	page.Requests = wanted.Requests[:min(len(wanted.Requests), requestsShown)]
	return err
}

func switching(change func(engine.Access, context.Context, engine.Target) (engine.StopState, error)) func(*gate.Request, url.Values) error {
	return func(r *gate.Request, fields url.Values) error {
		if _, err := change(r.Access, r.Context(), engine.Target{Team: fields.Get("team"), Agent: fields.Get("agent")}); err != nil {
			return err
		}
		return redirect(r, home)
	}
}
