package policy

import (
	"slices"
	"strings"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/yamlfile"
)

// This file keeps teams apart: which names a team may use, and what it may be told.

// Shares reports whether a scope can hold the spending of others than team. It is false without a team.
func (p *Policy) Shares(team string, scope Scope) bool {
	switch {
	case team == "" || scope.Kind == ScopeTask:
		return false
	case scope.Kind == ScopeTeam:
		return scope.Name != team
	case scope.Kind == ScopePurse:
		for name, other := range p.Teams {
			if name != team && slices.Contains(other.Purses, scope.Name) {
				return true
			}
		}
		return scope.Name == mainPurse || !slices.Contains(p.Teams[team].Purses, scope.Name)
	}
	e, _ := p.entry(scope)
	return !slices.Equal(e.Teams, []string{team})
}

// otherTeams objects if the entry of a user or an agent names its teams, and team is not among them.
func (p *Policy) otherTeams(scope Scope, team string) *Objection {
	e, _ := p.entry(scope)
	if e.Teams == nil || slices.Contains(e.Teams, team) {
		return nil
	}
	return object(RuleTeams, "%s entry is only for team %s", e.whose(), strings.Join(e.Teams, " or ")).by(scope).keptFrom(team, scope)
}

// keptFrom withholds why a team may not use the name of a user or an agent, since that tells of other teams' names.
func (o *Objection) keptFrom(team string, scope Scope) *Objection {
	if team != "" && scope.Kind != ScopeTeam {
		name := string(scope.Kind) + " " + literal.Quote(scope.Name)
		if scope.Name == "" {
			name = "a task with no " + string(scope.Kind)
		}
		o.Message, o.Withheld = "the policy does not allow "+name+" in team "+team, o.Message
	}
	return o
}

// SpenderError is why no task may be opened for a spender.
type SpenderError struct {
	// Message may be told to the spender's team. Withheld, if set, is for those who see all teams.
	Message, Withheld string
}

func (e SpenderError) Error() string {
	if e.Withheld == "" {
		return e.Message
	}
	return e.Message + ": " + e.Withheld
}

// ties warns of a tie to a team that is not there, and of passports that any team can present.
func (w *warner) ties() {
	var untied []scoped
	for _, e := range w.policy.named() {
		for _, team := range e.Teams {
			if _, exists := w.policy.Teams[team]; !exists {
				w.warn(e.key()+"."+RuleTeams, "%s is not among the policy's teams", team)
			}
		}
		if e.Passport != "" && e.Teams == nil {
			untied = append(untied, e)
		}
	}
	if len(untied) > 0 && len(w.policy.Teams) > 1 {
		w.warn(untied[0].key(), "has a passport and names no %s, so every team can open tasks with it (agents like this: %d)", RuleTeams, len(untied))
	}
}

// key says where the entry of a team, a user or an agent stands in the file.
func (e scoped) key() string { return yamlfile.Key(string(e.Kind)+"s", e.Name) }
