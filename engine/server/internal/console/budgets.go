package console

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

// Reports are the API's handlers of reports. The console's downloads go through them, and so share their bounds.
type Reports struct{ Payments, Totals func(*gate.Request) error }

var reportRows = []option{
	{"", "Each payment"}, {"team", "Totals by team"}, {"user", "Totals by user"}, {"agent", "Totals by agent"},
	{"task", "Totals by task"}, {"payee", "Totals by payee"}, {"purse", "Totals by purse"}, {"day", "Totals by day"},
}

// holder is a team, a purse or anything else that has limits.
type holder struct {
	Title, Name string
	Meters      []meter
	// Stopped is set for a team with a stop of its own, and Purse for a purse.
	Stopped bool
	Purse   engine.PurseOverview
}

type budgetsPage struct {
	Account, Teams, Purses, Others []holder
	// The rest is for the form that downloads a report.
	Rows, TeamNames []option
	From            string
}

func (c *console) budgets(r *gate.Request) error {
	v, err := c.signedIn(r, "budgets", "Budgets")
	if err != nil {
		return err
	}
	limits, err := r.Access.Limits(r.Context())
	if err != nil {
		return err
	}
	var scopes []string
	meters := map[string][]meter{}
	for _, l := range limits {
		if meters[l.Scope] == nil {
			scopes = append(scopes, l.Scope)
		}
		m := limitMeter(l, v.Currency)
		m.Label = capital(cmp.Or(windows[l.Rule], l.Rule))
		meters[l.Scope] = append(meters[l.Scope], m)
	}
	holderOf := func(kind policy.ScopeKind, name string) holder {
		scope := policy.Scope{Kind: kind, Name: name}.String()
		return holder{Title: scopeName(scope), Name: name, Meters: meters[scope]}
	}

	page := budgetsPage{Rows: reportRows, TeamNames: c.teams(v), From: v.At.In(c.zone()).Format("2006-01") + "-01"}
	teams := []option{{Value: v.Team}}
	if v.Team == "" {
		page.Account, teams = []holder{holderOf(policy.ScopeAccount, "")}, page.TeamNames
	}
	for _, team := range teams {
		h := holderOf(policy.ScopeTeam, team.Value)
		h.Stopped = slices.ContainsFunc(v.Stops, func(s engine.Stop) bool { return s.Team == h.Name && s.Agent == "" })
		page.Teams = append(page.Teams, h)
	}
	for _, purse := range v.Purses {
		h := holderOf(policy.ScopePurse, purse.Name)
		h.Purse, h.Meters = purse, append(h.Meters, ceilingMeters(purse, "")...)
		page.Purses = append(page.Purses, h)
	}
	for _, scope := range scopes {
		if kind, name, _ := strings.Cut(scope, ":"); slices.Contains([]policy.ScopeKind{policy.ScopeUser, policy.ScopeAgent, policy.ScopePayee}, policy.ScopeKind(kind)) {
			page.Others = append(page.Others, holderOf(policy.ScopeKind(kind), name))
		}
	}
	v.Page = page
	return c.render(r, http.StatusOK, "budgets", v)
}

// download sends a report as CSV, with days in the policy's zone.
func (c *console) download(r *gate.Request) error {
	asked, query := r.URL.Query(), url.Values{"format": {"csv"}, "zone": {c.zone().String()}}
	for _, field := range []string{"by", "from", "to", "team", "purse"} {
		if value := asked.Get(field); value != "" {
			query.Set(field, value)
		}
	}
	send, name := c.reports.Payments, "payments"
	if query.Has("by") {
		send, name = c.reports.Totals, "totals"
	}
	r.URL.RawQuery = query.Encode()
	r.Reply.Header().Set("Content-Disposition", `attachment; filename="purser-`+name+`.csv"`)
	err := send(r)
	if err != nil {
		// The refusal is a page to read, and not a file to save.
		r.Reply.Header().Del("Content-Disposition")
	}
	return err
}
