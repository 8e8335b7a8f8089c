package engine

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/literal"
)

// Stop makes every engine on the database sign no more payments, until Resume. What is already signed
// may still land. It changes nothing onchain: against a stolen key, it takes the guardian's freeze.
func (e *Engine) Stop(ctx context.Context, by string) error {
	defer e.lanes.Wake()
	return e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if head := tx.Head(); head.StoppedBy == "" {
			head.StoppedBy = cmp.Or(store.Storable(by), "an operator")
			tx.Audit(ledger.EventStopped, "", ledger.Record{By: by})
		}
		return nil
	})
}

// Resume undoes Stop, and the stop that follows a voucher which the engine did not sign. Stops of teams and agents stay.
func (e *Engine) Resume(ctx context.Context, by string) error {
	defer e.lanes.Wake()
	return e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		tx.Resume(by)
		return nil
	})
}

// Target is whose payments to stop or resume: a team's, an agent's, or with both that agent's in that team.
// The zero Target is the whole home, or to a team's token that team.
type Target struct{ Team, Agent string }

// Stop is a stop of a Target that is less than the whole home.
type Stop struct {
	Team  string `json:"team,omitempty"`
	Agent string `json:"agent,omitempty"`
	By    string `json:"by"`
	// ByTeam is set if one of the team's own operators made it, who may then lift it.
	ByTeam bool      `json:"byTeam,omitempty"`
	At     time.Time `json:"at"`
}

// Whom names what is stopped, such as "agent scout in team research".
func (s Stop) Whom() string { return ledger.Stop(s).Whom() }

// StopState is what a stop or a resume leaves.
type StopState struct {
	// Stopped says whether the Target is stopped, by a stop of its own or by a wider one.
	Stopped bool   `json:"stopped"`
	Stops   []Stop `json:"stops,omitempty"`
}

// Stop is Engine.Stop for a target. A team must be in the policy, and an agent there or in an open task.
func (a Access) Stop(ctx context.Context, t Target) (StopState, error) {
	t, err := a.target(ctx, t)
	if err != nil {
		return StopState{}, err
	}
	if t == (Target{}) {
		return a.afterHome(ctx, a.e.Stop(ctx, a.who.Name))
	}
	return a.changeStops(ctx, t, func(tx *ledger.Tx) error {
		stop := ledger.Stop{Team: t.Team, Agent: t.Agent, By: cmp.Or(store.Storable(a.who.Name), "an operator"), ByTeam: a.who.Team != "", At: tx.Now().UTC()}
		// The home's stop is kept beside the team's own, so that it stays when the team lifts that.
		if stops := tx.Stops(); !slices.ContainsFunc(stops, func(s ledger.Stop) bool { return t.is(s) && s.ByTeam == stop.ByTeam }) {
			tx.SetStops(append(stops, stop))
			tx.Audit(ledger.EventStopped, "", ledger.Record{By: stop.By, Team: t.Team, Agent: t.Agent})
		}
		return nil
	})
}

// Resume lifts the stop of exactly this target, and no wider or narrower one. A team's token lifts only what the team's own operators stopped.
func (a Access) Resume(ctx context.Context, t Target) (StopState, error) {
	t, err := a.target(ctx, t)
	if err != nil {
		return StopState{}, err
	}
	if t == (Target{}) {
		return a.afterHome(ctx, a.e.Resume(ctx, a.who.Name))
	}
	return a.changeStops(ctx, t, func(tx *ledger.Tx) error {
		stops, byTeam := tx.Stops(), a.who.Team != ""
		kept := slices.DeleteFunc(slices.Clone(stops), func(s ledger.Stop) bool { return t.is(s) && (s.ByTeam || !byTeam) })
		if len(kept) < len(stops) {
			tx.SetStops(kept)
			tx.Audit(ledger.EventResumed, "", ledger.Record{By: a.who.Name, Team: t.Team, Agent: t.Agent})
		} else if byTeam && (tx.Head().StoppedBy != "" || slices.ContainsFunc(stops, func(s ledger.Stop) bool { return !s.ByTeam && s.Covers(t.Team, t.Agent) })) {
			return errorf(ErrForbidden, "an operator of the whole home stopped these payments, and a team's token cannot resume them")
		}
		return nil
	})
}

func (t Target) is(s ledger.Stop) bool { return t == Target{s.Team, s.Agent} }

func (a Access) changeStops(ctx context.Context, t Target, change func(*ledger.Tx) error) (state StopState, err error) {
	defer a.e.lanes.Wake()
	err = a.e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		err := change(tx)
		state = a.stopState(tx, t)
		return err
	})
	return state, err
}

func (a Access) afterHome(ctx context.Context, err error) (StopState, error) {
	if err != nil {
		return StopState{}, err
	}
	return ledger.Read(ctx, a.e.ledger, func(tx *ledger.Tx) StopState { return a.stopState(tx, Target{}) })
}

func (a Access) stopState(tx *ledger.Tx, t Target) StopState {
	state := StopState{Stopped: tx.Head().StoppedBy != ""}
	for _, s := range tx.Stops() {
		state.Stopped = state.Stopped || s.Covers(t.Team, t.Agent)
		if a.who.Team == "" || s.Team == a.who.Team || s.Team == "" && hasOpenTask(tx, a.who.Team, s.Agent) {
			state.Stops = append(state.Stops, Stop(s))
		}
	}
	return state
}

// target refuses a name that matches nothing, as stopping it would look like a success and stop nobody.
func (a Access) target(ctx context.Context, t Target) (_ Target, err error) {
	if t.Team, err = a.team(t.Team); err != nil || t == (Target{}) {
		return t, err
	}
	p, _ := a.e.Policy()
	return t, a.e.ledger.View(ctx, func(tx *ledger.Tx) error {
		if slices.ContainsFunc(tx.Stops(), t.is) {
			return nil
		}
		if a.who.Team == "" {
			if err := checkTeam(p, t.Team); err != nil {
				return err
			}
		}
		if _, named := p.Agents[t.Agent]; t.Agent == "" || named && t.Agent != policy.Default || hasOpenTask(tx, t.Team, t.Agent) {
			return nil
		}
		known := map[string]bool{}
		for task := range openTasks(tx, t.Team) {
			known[task.Agent] = true
		}
		if a.who.Team == "" {
			for name := range p.Agents {
				known[name] = true
			}
		}
		delete(known, "")
		delete(known, policy.Default)
		return errorf(ErrInvalid, "agent %s has no entry in the policy and no open task%s", literal.Quote(t.Agent), suggestion(t.Agent, slices.Sorted(maps.Keys(known))))
	})
}

// hasOpenTask reports whether agent has an open task in team, or in any if that is empty.
func hasOpenTask(tx *ledger.Tx, team, agent string) bool {
	for task := range openTasks(tx, team) {
		if task.Agent == agent {
			return true
		}
	}
	return false
}

func openTasks(tx *ledger.Tx, team string) iter.Seq[*money.Task] {
	return func(yield func(*money.Task) bool) {
		q := store.TaskPage{Team: team, Limit: tasksPerPage}
		for page := tx.Tasks.Page(q); len(page) > 0; page = tx.Tasks.Page(q) {
			for _, task := range page {
				if q.AfterID = task.ID; !yield(task) {
					return
				}
			}
		}
	}
}

// checkTeam refuses a team that is named, and is not in the policy.
func checkTeam(p *policy.Policy, team string) error {
	if _, named := p.Teams[team]; named || team == "" {
		return nil
	}
	return errorf(ErrInvalid, "team %s is not in the policy%s", literal.Quote(team), suggestion(team, slices.Sorted(maps.Keys(p.Teams))))
}

func suggestion(name string, known []string) string {
	if nearest, isClose := literal.Nearest(name, known); isClose {
		return "; did you mean " + literal.Quote(nearest) + "?"
	}
	return ""
}
