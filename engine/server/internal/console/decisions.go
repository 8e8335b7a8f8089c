package console

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/internal/reporting"
)

const foreignStatus = "foreign"

var searchable = []option{
	{"paid", "Paid"}, {"held", "Held"}, {"allowed", "Approved, not used yet"}, {"pending", "Pending"}, {"denied", "Denied"},
	{"clarify", "To clarify"}, {"failed", "Failed"}, {foreignStatus, "Foreign: paid without the engine"},
}

type decisionsPage struct {
	engine.Page
	Asked           url.Values
	Statuses, Teams []option
	// Older and CSV are links.
	Older, CSV string
}

func (c *console) decisions(r *gate.Request) error {
	v, err := c.signedIn(r, "decisions", "Decisions")
	if err != nil {
		return err
	}
	asked := r.URL.Query()
	q, err := c.queryIn(asked)
	if err != nil {
		return err
	}
	page := decisionsPage{Asked: asked, Statuses: searchable, Teams: c.teams(v)}
	if page.Page, err = search(r, q); err != nil {
		return err
	}
	if page.Next != "" {
		page.Older = linkWith(r.URL, "cursor", page.Next)
	}
	page.CSV = linkWith(&url.URL{Path: home + "report.csv"}, "from", asked.Get("from"), "to", asked.Get("to"), "team", asked.Get("team"))
	if err := v.follow(r, page.Proposals); err != nil {
		return err
	}
	v.Page = page
	return c.render(r, http.StatusOK, "decisions", v)
}

func (c *console) queryIn(asked url.Values) (q engine.Query, err error) {
	q = engine.Query{
		Text: strings.TrimSpace(asked.Get("q")), Status: engine.Status(asked.Get("status")), Task: asked.Get("task"), Team: asked.Get("team"),
		Cursor: asked.Get("cursor"), Count: true,
	}
	if q.Status == foreignStatus {
		q.Status, q.Foreign = "", true
	}
	if q.From, err = c.dayIn(asked, "from", 0); err == nil {
		q.Until, err = c.dayIn(asked, "to", 1)
	}
	if err == nil && !q.Until.IsZero() && !q.From.Before(q.Until) {
		err = gate.Refuse(http.StatusBadRequest, "the first day is after the last")
	}
	return q, err
}

// dayIn returns the start of the day that is so many after the one in a field, in the policy's zone.
func (c *console) dayIn(asked url.Values, field string, after int) (time.Time, error) {
	if asked.Get(field) == "" {
		return time.Time{}, nil
	}
	day, err := reporting.PeriodEdge(c.zone(), after)(asked.Get(field))
	if err != nil {
		return day, gate.Refuse(http.StatusBadRequest, "the field %s must be a day, such as 2027-01-31", field)
	}
	return day, nil
}

func search(r *gate.Request, q engine.Query) (page engine.Page, err error) {
	// An id or a hash has an index, so it is found however old it is.
	if q.Text != "" && q == (engine.Query{Text: q.Text, Count: true}) {
		if found, err := r.Access.Explain(r.Context(), q.Text); err == nil {
			for _, x := range found {
				page.Proposals = append(page.Proposals, x.Proposal)
			}
			page.Count = len(found)
			return page, nil
		}
	}
	return r.Access.Search(r.Context(), q)
}
