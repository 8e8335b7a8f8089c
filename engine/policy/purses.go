package policy

import (
	"maps"
	"slices"
	"strings"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/yamlfile"
)

// This file holds the policy's names of purses against those that a home has.

// UnknownPurses lists the places where the policy names a purse that is not among a home's.
func (p *Policy) UnknownPurses(purses []string) (found []Diagnostic) {
	misspelt := p.misspeltPurses(purses)
	check := func(key, name, message string) {
		if slices.Contains(purses, name) {
			return
		}
		if meant := misspelt[name]; meant != "" {
			message += "; did you mean " + meant + "? That purse pays nothing until the name is corrected, or this one is added"
		} else {
			message += ": correct the name, or run `purser purse add " + name + "`"
		}
		found = append(found, Diagnostic{Line: p.lines[key], Key: key, Message: message})
	}
	for _, name := range slices.Sorted(maps.Keys(p.Purses)) {
		check(yamlfile.Key(RulePurses, name), name, "the home has no such purse")
	}
	for _, e := range p.named() {
		for _, name := range e.Purses {
			check(e.key()+"."+RulePurses, name, "the home has no purse "+name)
		}
	}
	yamlfile.Sort(found)
	return found
}

// MisspeltPurse objects to a payment from one of a home's purses if the policy seems to misspell its name,
// since that would lift its limits or open it to every team. It is nil otherwise.
func (p *Policy) MisspeltPurse(purse string, purses []string) *Objection {
	for _, meant := range p.misspeltPurses(purses) {
		if meant == purse {
			return object(RulePurses, "the policy seems to misspell the name of purse %s, so it pays nothing: an operator can run `purser policy check`", purse).
				by(Scope{Kind: ScopePurse, Name: purse})
		}
	}
	return nil
}

// misspeltPurses maps the names that look like mistakes to the purses that were meant. It leaves
// out users' and agents' lists and a team's naming of main, where a mistake can only narrow.
func (p *Policy) misspeltPurses(purses []string) map[string]string {
	misspelt := map[string]string{}
	limited := slices.Collect(maps.Keys(p.Purses))
	for _, name := range limited {
		if meant := meantPurse(name, limited, purses); meant != "" {
			misspelt[name] = meant
		}
	}
	var tied []string
	for _, team := range p.Teams {
		tied = append(tied, team.Purses...)
	}
	for _, name := range tied {
		if meant := meantPurse(name, tied, purses); meant != "" && meant != mainPurse {
			misspelt[name] = meant
		}
	}
	return misspelt
}

// meantPurse returns the purse that name is likely a misspelling of, or nothing. A purse may be
// named before it is added, so neither eurc2 nor a name that stands beside the right one is taken for a mistake.
func meantPurse(name string, beside, purses []string) string {
	if slices.Contains(purses, name) {
		return ""
	}
	const digits = "-_0123456789"
	switch nearest, isClose := literal.Nearest(name, purses); {
	case strings.EqualFold(name, nearest):
		return nearest
	case !isClose, slices.Contains(beside, nearest), strings.TrimRight(name, digits) == strings.TrimRight(nearest, digits):
		return ""
	default:
		return nearest
	}
}
