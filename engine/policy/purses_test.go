package policy

import (
	"fmt"
	"strings"
	"testing"
)

const anyLimits = "maxPerTx: 1\nmaxPerTask: 2\nmaxPerDay: 50\nmaxCallsPerHour: 9\nallowlist: [\"" + marketHex + "\"]\n"

func TestOnlyALikelyMisspellingClosesAPurse(t *testing.T) {
	purses := []string{"main", "eurc", "research"}
	for _, c := range []struct {
		text, closed string
		unknown      int
	}{
		{"purses: {eurc: {}, main: {}}\nteams: {a: {purses: [research]}}", "", 0},
		{"purses: {EURC: {}}", "eurc", 1},
		{"purses: {EURC: {}, eurc: {}}", "eurc", 1},
		{"purses: {erc: {}, mian: {}}", "main eurc", 2},
		{"purses: {eurt: {}, eurc: {}}", "", 1},
		{"purses: {eurc2: {}, eurc-2: {}, base: {}, eurc-base: {}}", "", 4},
		{"purses: {research: {}}\nteams: {a: {purses: [reserch]}}", "research", 1},
		{"teams: {a: {purses: [eurc]}, b: {purses: [eurt]}}", "", 1},
		{"teams: {a: {purses: [Main]}}\nagents: {b: {purses: [EURC]}}", "", 2},
	} {
		p := mustParse(t, anyLimits+c.text)
		var closed []string
		for _, purse := range purses {
			if p.MisspeltPurse(purse, purses) != nil {
				closed = append(closed, purse)
			}
		}
		unknown := p.UnknownPurses(purses)
		if strings.Join(closed, " ") != c.closed || len(unknown) != c.unknown || strings.Contains(fmt.Sprint(unknown), "pays nothing") != (c.closed != "") {
			t.Errorf("%q closes %q, and gives %v", c.text, closed, unknown)
		}
		for _, d := range unknown {
			if d.Line < 6 {
				t.Errorf("%q gives %v", c.text, d)
			}
		}
	}
}
