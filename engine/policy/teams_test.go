package policy

import (
	"fmt"
	"strings"
	"testing"
)

func TestTies(t *testing.T) {
	const teams = anyLimits + "teams: {red: {}, blue: {}, green: {}}\n"
	p := mustParse(t, teams+"users: {ann: {teams: [blue, green]}, '*': {teams: [red]}, staff: {}}\nagents: {scout: {teams: blue}}")
	for who, allowed := range map[string]bool{
		"blue/ann/scout": true, "green/ann/": true, "red/bob/": true, "/staff/": true,
		"red/ann/": false, "green/ann/scout": false, "/ann/": false, "blue/bob/": false, "blue//": false,
	} {
		if err := p.CheckSpender(spenderOf(who)); (err == nil) != allowed {
			t.Errorf("%s gave %v", who, err)
		}
	}
	if !p.Shares("blue", Scope{Kind: ScopeUser, Name: "ann"}) || p.Shares("blue", Scope{Kind: ScopeAgent, Name: "scout"}) {
		t.Error("only a name that is one team's alone is not shared")
	}
	if mustParse(t, teams+"agents: {a: {teams: [red]}}").Hash == mustParse(t, teams+"agents: {a: {teams: [blue]}}").Hash {
		t.Error("the hash ignores ties")
	}
	for text, want := range map[string]string{
		"agents: {a: {maxPerDay: 5}, b: {passport: b.json, teams: [red]}}": "[]",
		"agents: {a: {passport: a.json}, b: {passport: b.json}}":           "line 7: agents.a: has a passport and names no teams",
		"users: {a: {teams: [bleu]}}":                                      "line 7: users.a.teams: bleu is not among",
	} {
		if got := mustParse(t, teams+text).Warnings(noon); len(got) > 1 || !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("%s gave %v", text, got)
		}
	}
	for _, text := range []string{"teams: {a: {teams: [a]}}", "users: {a: {teams: []}}"} {
		if _, err := Parse([]byte(anyLimits + text)); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}
