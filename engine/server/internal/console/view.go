package console

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

// view is what every page is rendered from. Overview is nil on those that need no session.
type view struct {
	*engine.Overview
	Title, Section string
	Who            engine.Principal
	CSRF           string
	Notice         *notice
	// At is when the page was made, and Here where it is loaded again.
	At   time.Time
	Here string
	// Watch is what the page shows of the things that may change under it. Outlooks are those of its decisions that have not ended.
	Watch    marks
	Outlooks map[string]engine.Outlook
	// Follow makes the page load itself again when one of them changes. Only a page with no button but Stop may.
	Follow bool
	Page   any
}

// signedIn begins the view of a page behind the session.
func (c *console) signedIn(r *gate.Request, section, title string) (view, error) {
	o, err := r.Access.Glance(r.Context())
	return view{
		Overview: &o, Title: title, Section: section, Who: r.Who, CSRF: c.csrf(r), Notice: c.noticeIn(r.URL),
		At: c.clock.Now(), Here: linkWith(r.URL, noticeField, ""), Watch: marksOf(&o),
	}, err
}

// linkWith returns u's path and query, with some fields changed. They come in pairs, and an empty value removes one.
func linkWith(u *url.URL, changes ...string) string {
	query := u.Query()
	for change := range slices.Chunk(changes, 2) {
		if query.Del(change[0]); change[1] != "" {
			query.Set(change[0], change[1])
		}
	}
	return (&url.URL{Path: u.Path, RawQuery: query.Encode()}).String()
}

func (v view) CanAct() bool    { return slices.Contains(operators, v.Who.Role) }
func (v view) CanAnswer() bool { return slices.Contains(approvers, v.Who.Role) }
func (v view) HoldsOnly() bool { return !slices.Contains(watchers, v.Who.Role) }

func tellsOfStop(warning string) bool { return strings.Contains(warning, "`purser resume`") }

// Causes says who or what stopped the home or its purses.
func (v view) Causes() []string {
	return slices.DeleteFunc(slices.Clone(v.Warnings), func(w string) bool { return !tellsOfStop(w) })
}

// Cautions are the warnings that have no banner of their own. The advice about too many holds goes only with the queue.
func (v view) Cautions() []string {
	return slices.DeleteFunc(slices.Clone(v.Warnings), func(w string) bool {
		return tellsOfStop(w) || strings.HasPrefix(w, "the chain shows activity that the engine did not cause") ||
			v.Section != "overview" && strings.Contains(w, "payments were held in the last 24 hours")
	})
}

// AllStopped is false while reconciling has stopped only some purses, so that the others can still be stopped.
func (v view) AllStopped() bool {
	byItself := func(p engine.PurseOverview) bool { return slices.ContainsFunc(p.Warnings, tellsOfStop) }
	running := func(p engine.PurseOverview) bool { return !p.Stopped }
	return v.Stopped && (!slices.ContainsFunc(v.Purses, byItself) || !slices.ContainsFunc(v.Purses, running))
}

// Alarms returns the first few discrepancies.
func (v view) Alarms() []engine.Discrepancy {
	const shown = 3
	return v.Discrepancies[:min(len(v.Discrepancies), shown)]
}

// Halts lists the stops of teams and agents that the page shows.
func (v view) Halts() []halt {
	halts := make([]halt, len(v.Stops))
	for i, stop := range v.Stops {
		halts[i] = halt{stop, v.CanAct() && (v.Team == "" || stop.ByTeam)}
	}
	return halts
}

type halt struct {
	engine.Stop
	CanLift bool
}

// teams lists those that the visitor may choose among. A team's token has no choice.
func (c *console) teams(v view) (teams []option) {
	if p, _ := c.policy(); v.Team == "" && !v.HoldsOnly() {
		for _, name := range slices.Sorted(maps.Keys(p.Teams)) {
			teams = append(teams, option{name, name})
		}
	}
	return teams
}

// option is a choice in a form.
type option struct{ Value, Label string }

// menu is the options of a select, and the value that is chosen.
type menu struct {
	Options []option
	Chosen  string
}
