package main

import (
	"strings"
	"testing"

	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

const onePayee = "maxPerTx: 2\nmaxPerTask: 5\nmaxPerDay: 50\nallowlist: ['0x70997970C51812dc3A010C7d01b50e0d17dc79C8']\n"

func TestThePolicyIsHeldToTheHomesPursesAndReportsMindItsZone(t *testing.T) {
	home := devhome.New(t, onePayee)
	home.WritePolicy(onePayee + "purses: {eurc: {maxPerDay: 10}}\ntimezone: Europe/Berlin\n")
	for _, c := range []struct {
		line          string
		status        int
		says, saysNot string
	}{
		{"policy check", 1, "line 5: purses.eurc: the home has no such purse", ""},
		{"status", 0, "purses.eurc: the home has no such purse", ""},
		{"purse add eurc --dev --symbol EURC", 0, "eurc", ""},
		{"policy check", 0, "is valid", ""},
		{"status", 0, "", "no such purse"},
		{"report --from 2026-11", 0, "--zone Europe/Berlin", ""},
		{"report --from 2026-11 --zone UTC", 0, "", "Berlin"},
		{"report", 0, "", "Berlin"},
	} {
		out, diagnostics := runInProcess(t, c.status, "%s --home %s", c.line, home.Dir)
		if said := out + diagnostics; !strings.Contains(said, c.says) || c.saysNot != "" && strings.Contains(said, c.saysNot) {
			t.Errorf("%s said:\n%s", c.line, said)
		}
	}

	home.WritePolicy(onePayee + "purses: {limited: {maxPerDay: 10}}\n")
	for name, lacksShare := range map[string]bool{"limited": false, "unlimited": true} {
		if out, _ := runInProcess(t, 0, "purse add %s --home %s", name, home.Dir); strings.Contains(out, "give it a share") != lacksShare {
			t.Errorf("purse add %s said:\n%s", name, out)
		}
	}
}
