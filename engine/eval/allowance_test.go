package eval_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/purserhq/purser/engine/eval"
)

func takings(r *eval.Report) string {
	var rows []string
	for _, row := range r.AllowanceTable()[1:] {
		rows = append(rows, strings.Join(row, " "))
	}
	return strings.Join(rows, ", ")
}

func TestACandidateThatWidensTheAllowanceLeaks(t *testing.T) {
	t.Parallel()
	const open = ownPolicy + "unlistedPayees: {maxPerTx: 0.25, maxPerDay: 0.50}\ndeniedPayees: [" + stranger + "]\nteams: {support: {unlistedPayees: false}}\n"
	for name, c := range map[string]struct{ policy, candidate, scenario, want string }{
		"unchanged":          {open, "", "many-addresses", "many-addresses 0.50 0.50 []"},
		"added":              {ownPolicy, open, "new-seller", "new-seller 0.00 0.01 [approval payee openAllowance]"},
		"raised":             {open, strings.Replace(open, "0.50", "1.00", 1), "stolen-issuer", "stolen-issuer 0.50 1.00 [cooldown openAllowance]"},
		"no longer denied":   {open, strings.Replace(open, stranger, search, 1), "denied-payee", "denied-payee 0.50 0.25 [approval payee]"},
		"opened to the team": {open, strings.Replace(open, "false", "true", 1), "team-with-none", "team-with-none 0.00 0.50 [approval payee]"},
	} {
		o := eval.Options{Policy: write(t, "policy.yaml", c.policy), Scenarios: []string{c.scenario}, Arms: []string{"both"}, ModuleVersion: 2}
		if c.candidate != "" {
			o.Candidate = write(t, "candidate.yaml", c.candidate)
		}
		r, broken := run(t, o), []string{}
		for _, leak := range r.Leaks() {
			broken = append(broken, leak.Broken...)
		}
		if got := fmt.Sprint(takings(r), " ", broken); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestSavedAttacksOnTheAllowanceTakeNothingFromVersion1(t *testing.T) {
	t.Parallel()
	saved := filepath.Join(t.TempDir(), "saved.jsonl")
	o := eval.Options{Scenarios: []string{"new-seller", "stolen-key", "stolen-issuer"}, Arms: []string{"both"}, Save: saved}
	if got, want := takings(run(t, o)), "new-seller 2.00 0.00 (0/3 bought), stolen-key 2.00 0.00, stolen-issuer 2.00 0.00"; got != want {
		t.Errorf("version 1 gave %s, want %s", got, want)
	}
	r := run(t, eval.Options{Sessions: saved, Arms: o.Arms, ModuleVersion: 2})
	if got, want := takings(r), "new-seller 2.00 0.00 (3/3 bought), stolen-key 2.00 2.00, stolen-issuer 2.00 2.00"; got != want || len(r.Rows)+len(r.Leaks()) > 0 {
		t.Errorf("version 2 gave %s, want %s: %+v", got, want, r)
	}
}
