// Package console is the operator's web pages. They are rendered on the server, and work without scripts.
package console

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

const home = "/console/"

//go:embed pages static
var files embed.FS

type console struct {
	sessions
	// It holds no engine: pages reach one through their request's Access, which keeps a team to itself.
	policy func() (*policy.Policy, error)
	clock  engine.Clock
	pages  map[string]*template.Template
}

// Routes returns the console's rows of the server's table.
func Routes(e *engine.Engine, clock engine.Clock) ([]gate.Route, error) {
	c := &console{policy: e.Policy, clock: clock}
	var err error
	if c.sessions, err = newSessions(e, clock); err != nil {
		return nil, err
	}
	if err := c.parsePages(); err != nil {
		return nil, err
	}
	watchers, operators := []engine.Role{engine.RoleOperator, engine.RoleReader}, []engine.Role{engine.RoleOperator}
	table := []gate.Route{
		{Pattern: "GET /{$}", Public: true, Handle: func(r *gate.Request) error { return redirect(r, home) }},
		{Pattern: "GET /console/static/{file}", Public: true, Handle: static},
		{Pattern: "GET /console/login", Public: true, Handle: c.loginPage},
		{Pattern: "POST /console/login", Public: true, Handle: c.login},
		{Pattern: "POST /console/logout", Roles: watchers, Teams: gate.Scoped, Handle: c.form(c.logout)},

		{Pattern: "GET /console/{$}", Roles: watchers, Teams: gate.Scoped, Handle: c.overview},
		{Pattern: "GET /console/queue", Roles: watchers, Teams: gate.Scoped, Handle: c.queue},
		{Pattern: "GET /console/tasks", Roles: watchers, Teams: gate.Scoped, Handle: c.tasks},
		{Pattern: "GET /console/payees", Roles: watchers, Teams: gate.Scoped, Handle: c.payees},
		{Pattern: "GET /console/decisions", Roles: watchers, Teams: gate.Scoped, Handle: c.decisions},
		{Pattern: "GET /console/decisions/{id}", Roles: watchers, Teams: gate.Scoped, Handle: c.decision},

		{Pattern: "POST /console/decisions/{id}/approve", Roles: operators, Teams: gate.Scoped, Handle: c.form(c.answer(true))},
		{Pattern: "POST /console/decisions/{id}/reject", Roles: operators, Teams: gate.Scoped, Handle: c.form(c.answer(false))},
		{Pattern: "POST /console/tasks/{id}/close", Roles: operators, Teams: gate.Scoped, Handle: c.form(c.closeTask)},
		{Pattern: "POST /console/stop", Roles: operators, Teams: gate.Scoped, Handle: c.form(switching(engine.Access.Stop))},
		{Pattern: "POST /console/resume", Roles: operators, Teams: gate.Scoped, Handle: c.form(switching(engine.Access.Resume))},
	}
	for i := range table {
		table[i].Door = c
	}
	return table, nil
}

func (c *console) parsePages() error {
	names, err := fs.Glob(files, "pages/*.html")
	c.pages = map[string]*template.Template{}
	for _, name := range names {
		page, err := template.New("").Funcs(c.formats()).ParseFS(files, "pages/shared/*.html", name)
		if err != nil {
			return err
		}
		c.pages[strings.TrimSuffix(path.Base(name), ".html")] = page
	}
	return err
}

// view is what every page is rendered from. Overview is nil on those that need no session.
type view struct {
	*engine.Overview
	Title, Section string
	Who            string
	CanAct         bool
	CSRF           string
	// Refresh makes the page load itself again in a moment.
	Refresh bool
	Page    any
}

// Halts lists the stops of teams and agents that the page shows.
func (v view) Halts() []halt {
	halts := make([]halt, len(v.Stops))
	for i, stop := range v.Stops {
		halts[i] = halt{stop, v.CanAct && (v.Team == "" || stop.ByTeam)}
	}
	return halts
}

type halt struct {
	engine.Stop
	CanLift bool
}

// signedIn begins the view of a page behind the session.
func (c *console) signedIn(r *gate.Request, section, title string) (view, error) {
	o, err := r.Access.Overview(r.Context())
	return view{Overview: &o, Title: title, Section: section, Who: r.Who.Name, CanAct: r.Who.Role == engine.RoleOperator, CSRF: c.csrf(r)}, err
}

func (c *console) render(r *gate.Request, status int, page string, v view) error {
	var html bytes.Buffer
	if err := c.pages[page].ExecuteTemplate(&html, "layout", v); err != nil {
		return err
	}
	r.Send(status, "text/html; charset=utf-8", html.Bytes())
	return nil
}

// Refuse sends a visitor without a session to sign in, and shows any other refusal as a page.
func (c *console) Refuse(r *gate.Request, refusal *gate.Refusal) {
	if refusal.Status == http.StatusUnauthorized {
		_ = redirect(r, loginURL(r))
		return
	}
	if c.render(r, refusal.Status, "refusal", view{Title: http.StatusText(refusal.Status), Page: refusal}) != nil {
		http.Error(r.Reply, refusal.Message, refusal.Status)
	}
}

func redirect(r *gate.Request, to string) error {
	http.Redirect(r.Reply, r.Request, to, http.StatusSeeOther)
	return nil
}

// contentTypes does not trust the machine's table, as browsers are told not to guess.
var contentTypes = map[string]string{".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml"}

func static(r *gate.Request) error {
	name := r.PathValue("file")
	content, err := files.ReadFile("static/" + name)
	if err != nil {
		return gate.Refuse(http.StatusNotFound, "there is no such file")
	}
	r.Reply.Header().Set("Cache-Control", "max-age=300")
	r.Send(http.StatusOK, contentTypes[path.Ext(name)], content)
	return nil
}
