package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

func TestTeamsOnTheCommandLine(t *testing.T) {
	const stranger = "0x90F79bf6EB2c4f870365E785982E1f101E93b906"
	proposal := filepath.Join(t.TempDir(), "proposal.json")
	testkit.Check(t, os.WriteFile(proposal, []byte(`{"taskId":"t","to":"`+stranger+`","amountMinor":"250000","token":"USDC_TESTNET","reason":"data"}`), 0o600))
	home := devhome.New(t, "maxPerTx: 2\nmaxPerTask: 5\nmaxPerDay: 50\nallowlist: ['0x70997970C51812dc3A010C7d01b50e0d17dc79C8']\nteams: {research: {maxPerMonth: 30}}\n")
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"token create ana --role operator --team reserch", 1, `did you mean "research"`},
		{"token create ana --role operator --team=", 2, "--team"},
		{"token create ana --role operator --team research", 0, "research"},
		{"token list", 0, "operator  research"},
		{"token create bob --role reader --max-value 5", 1, "only an approver's"},
		{"token create bob --role approver --max-value 0", 1, "above zero"},
		{"token create bob --role approver --max-value=", 2, "--max-value"},
		{"token create bob --role approver --person=", 2, "--person"},
		{"token create bob --role approver --max-value 5 --person robert", 0, "5.00 USD"},
		{"token list --json", 0, `"role":"approver","person":"robert","maxValue":"5.00"`},
		{"task open t --team research --agent scout --budget 1", 0, "1.00 USDC_TESTNET"},
		{"task raise t", 2, "--budget"},
		{"task raise t --budget 6", 1, "maxPerTask"},
		{"task raise t --budget 3", 0, "3.00 USDC_TESTNET"},
		{"audit export", 0, "budgetRaised"},
		{"task list --team research", 0, "research  scout"},
		{"payee requests", 0, "No agent has asked"},
		{"pay " + proposal, 3, "allowlist"},
		{"payee requests --json", 0, `{"address":"` + stranger + `","origin":"","attempts":1,"allowed":0,"value":"0.25","teams":["research"]`},
		{"payee requests --team research", 0, stranger + "  1         0        0.25 USD  research"},
		{"payee requests --team reserch", 1, `did you mean "research"`},
		{"payee add " + stranger, 0, "now lists"},
		{"payee requests", 0, "No agent has asked"},
		{"stop --team=", 2, "--team"},
		{"stop --agent scuot", 1, `did you mean "scout"`},
		{"stop --team research", 0, "stopped: team research"},
		{"stop --agent scout", 0, "stopped: agent scout"},
		{"resume", 0, "stopped: team research"},
		{"resume --webhooks", 0, "No webhook was disabled"},
		{"resume --team research", 0, "team research are allowed again"},
		{"status", 0, "stopped: agent scout"},
		{"status", 0, "team:research  maxPerMonth  30.00 USD"},
		{"status --task t", 0, "1000.00 USDC_TESTNET"},
		{"resume --agent scout --json", 0, `{"stopped":false}`},
	} {
		out, diagnostics := runInProcess(t, c.status, "%s --home %s", c.line, home.Dir)
		if !strings.Contains(out+diagnostics, c.says) || strings.Contains(out, " wei") || strings.Contains(out, "minor units") {
			t.Errorf("%s said:\n%s%s", c.line, out, diagnostics)
		}
	}
}
