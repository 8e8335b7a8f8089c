package console

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

const (
	tasksPerPage = 48
	// rotationWait bounds the wait for a chain that hangs. The old key is stopped before it begins.
	rotationWait = 20 * time.Second
)

var (
	taskStates = []option{{"", "Active"}, {"expired", "Expired"}, {"closed", "Closed"}, {"any", "All"}}
	taskOrders = []option{
		{string(engine.TasksNearestLimit), "Nearest a limit"}, {string(engine.TasksMostSpent), "Most spent"},
		{string(engine.TasksSoonestEnd), "Soonest to expire"}, {string(engine.TasksNewest), "Newest"}, {string(engine.TasksByID), "By id"},
	}
)

type tasksPage struct {
	Tiles                 []tile
	Count                 int
	Asked                 url.Values
	States, Orders, Teams []option
	// Next, Further and All are links. Further goes on to the tasks that were not searched.
	Next, Further, All string
	// Token is a task's new one, which is shown this once.
	Token string
}

type tile struct {
	engine.TaskStanding
	Meters []meter
}

func tileOf(t engine.TaskStanding, currency string) tile {
	own := limitMeter(t.Own, currency)
	if own.Label = "Spent"; t.Own.Limit != t.Budget {
		own.Note += ". The policy has lowered its budget from " + money(t.Budget)
	}
	if t.State == "closed" {
		own.Level, own.Note = "over", ""
	}
	if t.State == "closed" || t.Nearest == (engine.Limit{}) {
		return tile{t, []meter{own}}
	}
	return tile{t, []meter{own, limitMeter(t.Nearest, currency)}}
}

func (c *console) tasks(r *gate.Request) error { return c.showTasks(r, r.URL, nil, "") }

// showTasks renders the page at an address, with a notice of its own if n is not nil.
func (c *console) showTasks(r *gate.Request, at *url.URL, n *notice, token string) error {
	v, err := c.signedIn(r, "tasks", "Tasks")
	if err != nil {
		return err
	}
	asked := at.Query()
	if asked.Has("closed") {
		asked.Set("state", "any")
	}
	skip, _ := strconv.Atoi(asked.Get("skip")) // Anything else is the first page.
	board, err := r.Access.TaskBoard(r.Context(), engine.TaskSearch{
		Text: asked.Get("q"), ID: asked.Get("id"), Team: asked.Get("team"), State: asked.Get("state"), Order: engine.TaskOrder(asked.Get("order")),
		After: asked.Get("after"), Skip: skip, Limit: tasksPerPage,
	})
	if err != nil {
		return err
	}
	page := tasksPage{
		Count: board.Count, Asked: asked, States: taskStates, Orders: taskOrders, Teams: c.teams(v), Token: token,
		All: linkWith(at, "state", "any", noticeField, ""),
	}
	for _, t := range board.Tasks {
		if page.Tiles = append(page.Tiles, tileOf(t, v.Currency)); t.Revoking && len(page.Tiles) <= watchedTasks {
			v.Watch.addTask(t)
		}
	}
	if shown := max(skip, 0) + len(board.Tasks); shown < board.Count {
		page.Next = linkWith(at, "skip", strconv.Itoa(shown), noticeField, "")
	}
	if board.Further != "" {
		page.Further = linkWith(at, "after", board.Further, "skip", "", noticeField, "")
	}
	v.Notice, v.Here, v.Page = cmp.Or(n, v.Notice), linkWith(at, noticeField, ""), page
	return c.render(r, http.StatusOK, "tasks", v)
}

func taskURL(id string) *url.URL {
	return &url.URL{Path: home + "tasks", RawQuery: url.Values{"id": {id}}.Encode()}
}

func (c *console) closeTask(r *gate.Request, _ url.Values) error {
	t, err := r.Access.CloseTask(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	return redirect(r, c.withNotice(taskURL(t.ID).String(), notice{Level: "good", Headline: "Task " + t.ID + " is closed"}))
}

// rotateTask answers with a page, and not a redirect, so that a new token is in no address.
func (c *console) rotateTask(r *gate.Request, fields url.Values) error {
	id := r.PathValue("id")
	board, err := r.Access.TaskBoard(r.Context(), engine.TaskSearch{ID: id})
	if err != nil {
		return err
	}
	// Loading that page again sends the form again, which must not end the key and the token that it has just shown.
	if len(board.Tasks) > 0 && board.Tasks[0].Key != fields.Get("key") {
		return gate.Refuse(http.StatusConflict, "the task has had a new key since that form was shown: look at it again")
	}
	ctx, cancel := context.WithTimeout(r.Context(), rotationWait)
	defer cancel()
	t, err := r.Access.RotateTask(ctx, engine.Rotation{ID: id, NewToken: fields.Has("newToken")})
	if err != nil {
		return err
	}
	n := notice{Level: "good", Headline: "Task " + id + " has a new key", Detail: "its token still works"}
	if t.AccessToken != "" {
		n.Headline, n.Detail = n.Headline+" and a new token", "the old token no longer works"
	}
	return c.showTasks(r, taskURL(id), &n, t.AccessToken)
}
