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
	policy  func() (*policy.Policy, error)
	clock   engine.Clock
	reports Reports
	// explorers has the address of each chain's block explorer, if it has one.
	explorers map[uint64]string
	pages     map[string]*template.Template
}

// The sets of roles that pages admit.
var (
	operators = []engine.Role{engine.RoleOperator}
	approvers = []engine.Role{engine.RoleOperator, engine.RoleApprover}
	watchers  = []engine.Role{engine.RoleOperator, engine.RoleReader}
	visitors  = []engine.Role{engine.RoleOperator, engine.RoleReader, engine.RoleApprover}
)

// Routes returns the console's rows of the server's table.
func Routes(e *engine.Engine, clock engine.Clock, reports Reports) ([]gate.Route, error) {
	c := &console{policy: e.Policy, clock: clock, reports: reports, explorers: explorersFor(e.Config())}
	var err error
	if c.sessions, err = newSessions(e, clock); err != nil {
		return nil, err
	}
	if err := c.parsePages(); err != nil {
		return nil, err
	}
	table := []gate.Route{
		{Pattern: "GET /{$}", Public: true, Handle: func(r *gate.Request) error { return redirect(r, home) }},
		{Pattern: "GET /console/", Public: true, Fallback: true, Handle: noSuchPage},
		{Pattern: "GET /console/static/{file}", Public: true, Handle: static},
		{Pattern: "GET /console/login", Public: true, Handle: c.loginPage},
		{Pattern: "POST /console/login", Public: true, Handle: c.login},
		{Pattern: "POST /console/logout", Roles: visitors, Teams: gate.Scoped, Handle: c.form(c.logout)},

		{Pattern: "GET /console/{$}", Roles: visitors, Teams: gate.Scoped, Handle: c.overview},
		{Pattern: "GET /console/queue", Roles: visitors, Teams: gate.Scoped, Handle: poll},
		{Pattern: "GET /console/decisions", Roles: visitors, Teams: gate.Scoped, Handle: c.decisions},
		{Pattern: "GET /console/decisions/{id}", Roles: visitors, Teams: gate.Scoped, Handle: c.decision},
		{Pattern: "GET /console/tasks", Roles: watchers, Teams: gate.Scoped, Handle: c.tasks},
		{Pattern: "GET /console/budgets", Roles: watchers, Teams: gate.Scoped, Handle: c.budgets},
		{Pattern: "GET /console/report.csv", Roles: watchers, Teams: gate.Scoped, Handle: c.download},
		{Pattern: "GET /console/payees", Roles: watchers, Teams: gate.Scoped, Handle: c.payees},

		{Pattern: approveForm, Roles: approvers, Teams: gate.Scoped, Handle: c.form(c.answer(true))},
		{Pattern: rejectForm, Roles: approvers, Teams: gate.Scoped, Handle: c.form(c.answer(false))},
		{Pattern: withdrawForm, Roles: approvers, Teams: gate.Scoped, Handle: c.form(c.withdraw)},
		{Pattern: severalForm, Roles: approvers, Teams: gate.Scoped, Handle: c.form(c.answerSeveral)},
		{Pattern: closeForm, Roles: operators, Teams: gate.Scoped, Handle: c.form(c.closeTask)},
		{Pattern: rotateForm, Roles: operators, Teams: gate.Scoped, Stores: true, Handle: c.form(c.rotateTask)},
		{Pattern: stopForm, Roles: operators, Teams: gate.Scoped, Handle: c.form(switching(engine.Access.Stop))},
		{Pattern: resumeForm, Roles: operators, Teams: gate.Scoped, Handle: c.form(switching(engine.Access.Resume))},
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

func (c *console) render(r *gate.Request, status int, page string, v view) error {
	var html bytes.Buffer
	if err := c.pages[page].ExecuteTemplate(&html, "layout", v); err != nil {
		return err
	}
	r.Send(status, "text/html; charset=utf-8", html.Bytes())
	return nil
}

func noSuchPage(*gate.Request) error {
	return gate.Refuse(http.StatusNotFound, "there is no page at this address")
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
