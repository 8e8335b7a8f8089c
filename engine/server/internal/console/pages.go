package console

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

const (
	tilesPerPage  = 100
	recentShown   = 6
	requestsShown = 3
	// answerWait lets a quick chain confirm before the page that follows an approval is shown.
	answerWait = 2 * time.Second
	// refreshFor is how long the page of a pending payment keeps loading itself.
	refreshFor = 2 * time.Minute
)

func (c *console) overview(r *gate.Request) error {
	v, err := c.signedIn(r, "overview", "Overview")
	if err != nil {
		return err
	}
	charts, err := c.charts(r, v.Overview)
	if err != nil {
		return err
	}
	recent, err := r.Access.Search(r.Context(), engine.Query{Limit: recentShown})
	if err != nil {
		return err
	}
	limits, err := r.Access.Limits(r.Context())
	if err != nil {
		return err
	}
	wanted, err := r.Access.PayeeRequests(r.Context(), "")
	if err != nil {
		return err
	}
	meters, more := limitMeters(v.Overview, limits)
	v.Page = struct {
		Queue      string
		Meters     []meter
		MoreLimits int
		Charts     []chart
		Recent     []engine.Proposal
		Requests   []engine.PayeeRequest
	}{queueDigest(v.Overview), meters, more, charts, recent.Proposals, wanted.Requests[:min(len(wanted.Requests), requestsShown)]}
	return c.render(r, http.StatusOK, "overview", v)
}

// queue lets an open page learn that it is out of date.
func (c *console) queue(r *gate.Request) error {
	o, err := r.Access.Overview(r.Context())
	if err == nil {
		r.Send(http.StatusOK, "text/plain", []byte(queueDigest(&o)))
	}
	return err
}

func queueDigest(o *engine.Overview) string {
	sum := sha256.New()
	for _, hold := range o.Holds {
		sum.Write([]byte(hold.Digest))
	}
	return fmt.Sprintf("%x-%t-%d", sum.Sum(nil)[:8], o.Stopped, len(o.Stops))
}

func (c *console) tasks(r *gate.Request) error {
	v, err := c.signedIn(r, "tasks", "Tasks")
	if err != nil {
		return err
	}
	asked := r.URL.Query()
	q := engine.TaskQuery{After: asked.Get("after"), IncludeClosed: asked.Has("closed"), Limit: tilesPerPage}
	tasks, err := r.Access.Tasks(r.Context(), q)
	if err != nil {
		return err
	}
	var next string
	if len(tasks) == tilesPerPage {
		asked.Set("after", tasks[len(tasks)-1].ID)
		next = "?" + asked.Encode()
	}
	v.Page = struct {
		Tasks  []engine.Task
		Closed bool
		Next   string
	}{tasks, q.IncludeClosed, next}
	return c.render(r, http.StatusOK, "tasks", v)
}

func (c *console) payees(r *gate.Request) error {
	v, err := c.signedIn(r, "payees", "Payee requests")
	if err != nil {
		return err
	}
	var page struct {
		engine.PayeeRequests
		Next int
	}
	if page.PayeeRequests, err = r.Access.PayeeRequests(r.Context(), ""); err != nil {
		return err
	}
	from, _ := strconv.Atoi(r.URL.Query().Get("from")) // Anything else is the first page.
	from = min(max(from, 0), len(page.Requests))
	if page.Requests = page.Requests[from:]; len(page.Requests) > tilesPerPage {
		page.Requests, page.Next = page.Requests[:tilesPerPage], from+tilesPerPage
	}
	v.Page = page
	return c.render(r, http.StatusOK, "payees", v)
}

var searchable = []engine.Status{
	engine.StatusPaid, engine.StatusHeld, engine.StatusPending, engine.StatusDenied, engine.StatusClarify, engine.StatusFailed, engine.StatusAllowed,
}

func (c *console) decisions(r *gate.Request) error {
	v, err := c.signedIn(r, "decisions", "Decisions")
	if err != nil {
		return err
	}
	asked := r.URL.Query()
	q := engine.Query{Text: asked.Get("q"), Status: engine.Status(asked.Get("status")), TaskID: asked.Get("task"), Cursor: asked.Get("cursor")}
	page, err := r.Access.Search(r.Context(), q)
	if err != nil {
		return err
	}
	// An id or a hash has an index, so it is found however old it is.
	if len(page.Proposals) == 0 && q == (engine.Query{Text: q.Text}) && q.Text != "" {
		if found, err := r.Access.Explain(r.Context(), q.Text); err == nil {
			page = engine.Page{}
			for _, x := range found {
				page.Proposals = append(page.Proposals, x.Proposal)
			}
		}
	}
	if page.Next != "" {
		asked.Set("cursor", page.Next)
		page.Next = "?" + asked.Encode()
	}
	v.Page = struct {
		engine.Page
		Query    engine.Query
		Statuses []engine.Status
	}{page, q, searchable}
	return c.render(r, http.StatusOK, "decisions", v)
}

func (c *console) decision(r *gate.Request) error {
	found, err := r.Access.Explain(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	if len(found) > 1 {
		return redirect(r, home+"decisions?q="+url.QueryEscape(r.PathValue("id")))
	}
	v, err := c.signedIn(r, "decisions", "Decision")
	if err != nil {
		return err
	}
	x := found[0]
	page := struct {
		engine.Explanation
		Events []event
		// Obstacle is what held up the latest approval, unless something has happened since.
		Obstacle *event
	}{Explanation: x}
	for _, entry := range x.History {
		e := event{At: entry.At, Kind: entry.Kind}
		if err := json.Unmarshal(entry.Body, &e); err != nil {
			return err
		}
		page.Events = append(page.Events, e)
		switch store.Kind(e.Kind) {
		case ledger.EventDeferred:
			page.Obstacle = &e
		case ledger.EventRepeated:
		default:
			page.Obstacle = nil
		}
		v.Refresh = x.Status == engine.StatusPending && c.clock.Now().Sub(entry.At) < refreshFor
	}
	v.Page = page
	return c.render(r, http.StatusOK, "decision", v)
}

// event is a line of a decision's history.
type event struct {
	At   time.Time `json:"-"`
	Kind string    `json:"-"`
	By   string    `json:"by"`

	Message           string `json:"message"`
	RetryAfterSeconds int64  `json:"retryAfterSeconds"`
}

// RetryAt is when the obstacle that the event tells of may have passed.
func (e event) RetryAt() time.Time { return e.At.Add(time.Duration(e.RetryAfterSeconds) * time.Second) }

func (c *console) answer(approve bool) func(*gate.Request, url.Values) error {
	return func(r *gate.Request, fields url.Values) error {
		digest := fields.Get("digest")
		if digest == "" {
			return gate.Refuse(http.StatusBadRequest, "the form does not say which hold was shown")
		}
		d, err := r.Access.Answer(r.Context(), engine.Reply{Answer: engine.Answer{ID: r.PathValue("id"), Digest: digest}, Approve: approve})
		if err != nil {
			return err
		}
		if d.Status == engine.StatusPending {
			_, _ = r.Access.Wait(r.Context(), d.ID, answerWait) // The next page says how it stands.
		}
		return redirect(r, home+"decisions/"+d.ID)
	}
}

func (c *console) closeTask(r *gate.Request, _ url.Values) error {
	if _, err := r.Access.CloseTask(r.Context(), r.PathValue("id")); err != nil {
		return err
	}
	return redirect(r, home+"tasks")
}

func switching(change func(engine.Access, context.Context, engine.Target) (engine.StopState, error)) func(*gate.Request, url.Values) error {
	return func(r *gate.Request, fields url.Values) error {
		if _, err := change(r.Access, r.Context(), engine.Target{Team: fields.Get("team"), Agent: fields.Get("agent")}); err != nil {
			return err
		}
		return redirect(r, home)
	}
}
