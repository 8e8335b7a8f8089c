package level

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/policy"
)

const (
	market = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
	search = "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRenderKeepsAPolicysMeaning(t *testing.T) {
	for _, text := range []string{string(policy.Example()), `{currency: JPY, maxPerTx: 0.000001, maxPerTask: 2, maxPerDay: 3, maxCallsPerHour: 0,
		allowlist: [{address: ` + market + `, name: 'Märkt "A": #1 📈'}, ` + search + `], allowedHours: 22:00-06:00, timezone: Asia/Tokyo, cooldownSecondsPerPayee: 0.5,
		approvalTimeout: 7d, requireReasonField: no, requireApprovalForNewPayee: no, requireApprovalOnSimulationMismatch: no,
		origins: [https://a.example, {origin: "http://b.example:81", payee: ` + market + `}],
		unlistedPayees: {maxPerDay: 2, maxPerPayee: 1}, deniedPayees: [` + search + `], users: {"*": {unlistedPayees: true}},
		teams: {a: {unlistedPayees: false}, b: {maxPerDay: 1, unlistedPayees: {maxPerTx: 0}}, c: {}},
		agents: {idle: {}, "007": {maxPerTx: 0, maxPerTask: 1, requireApprovalAbove: 0, allowlist: [` + search + `], passport: ../p.json}}}`,
	} {
		p, err := policy.Parse([]byte(strings.ReplaceAll(text, "\t", " ")))
		check(t, err)
		if again, err := policy.Parse(Render(p)); err != nil || again.Hash != p.Hash {
			t.Errorf("%v\n%s", err, Render(p))
		}
	}
}

func summary(l Level) string {
	r := l.Rules()
	return fmt.Sprint(r.PerTx, r.PerTask, r.PerDay, len(r.Payees), r.Barred, r.Code != "")
}

func TestBuiltInLevelsReadBackFromTheirFiles(t *testing.T) {
	levels := BuiltIn([]common.Address{{1}, {2}, {3}, {4}}, []common.Address{{5}, {1}, {}})
	for i, want := range []string{
		"50000 100000 200000 5 false false", "2500 5000 10000 3 false false", "500 1000 1500 1 false false",
		"1000 2000 3000 1 false true", "500 1000 2000 1 true false",
	} {
		home := t.TempDir()
		check(t, levels[i].Install(home))
		loaded, err := Load(filepath.Join(home, "policy.yaml"), levels[i].Agent)
		check(t, err)
		if summary(levels[i]) != want || summary(loaded) != want || !loaded.Suspended().Rules().Barred {
			t.Errorf("level %d is %s, and read back %s, want %s", i+1, summary(levels[i]), summary(loaded), want)
		}
	}
}

func TestEntriesNarrowTheAllowance(t *testing.T) {
	for entries, want := range map[string]string{
		`teams: {t: {unlistedPayees: {maxPerDay: 1, maxPerTx: 9}}}`:       "&{0.1 1 0.5 []}",
		`agents: {"*": {unlistedPayees: {maxPerPayee: 0.2}}}`:             "&{0.1 2 0.2 []}",
		`users: {"*": {unlistedPayees: false}}`:                           "<nil>",
		`teams: {t: {allowlist: [` + market + `]}}`:                       "<nil>",
		`teams: {t: {allowlist: [` + market + `], unlistedPayees: true}}`: "&{0.1 2 0.5 []}",
		`teams: {t: {}, another: {unlistedPayees: false}}`:                "&{0.1 2 0.5 []}",
	} {
		p, err := policy.Parse([]byte(`{maxPerTx: 1, maxPerTask: 2, maxPerDay: 5, allowlist: [` + market + `],` +
			` unlistedPayees: {maxPerTx: 0.1, maxPerDay: 2, maxPerPayee: 0.5}, ` + entries + `}`))
		check(t, err)
		if got := fmt.Sprint(Level{Policy: p, Team: "t"}.Rules().Allowance); got != want {
			t.Errorf("with %s the allowance is %s, want %s", entries, got, want)
		}
	}
}

func TestAnOperatorsAgentAndPassportNarrowTheRules(t *testing.T) {
	const passport = `{"passport_id": "00000000-0000-4000-8000-000000000001", "kind": "instance", "spec_version": "oap/1.0", // Ours.
		"owner_id": "o", "owner_type": "org", "assurance_level": "L3", "status": "active", "regions": [], "version": "1",
		"capabilities": [{"id": "payments.charge", "params": {"max_amount": 70}}], "created_at": "2030-01-01T00:00:00Z", "updated_at": "2030-01-01T00:00:00Z",
		"limits": {"payments": {"charge": {"require_assurance_at_least": "L3", "allowed_recipients": ["` + search + `"],
		"currency_limits": {"USD": {"max_per_tx": 80, "daily_cap": 900}}}}}}`
	dir := t.TempDir()
	path := filepath.Join(dir, "policy.yaml")
	check(t, os.WriteFile(path, []byte(`{maxPerTx: 1, maxPerTask: 2, maxPerDay: 5, allowlist: [`+market+`, `+search+`],`+
		` agents: {scout: {maxPerTask: 1.5, passport: p.json}}}`), 0o600))
	for edit, want := range map[[2]string]string{
		{}:                             "0.7 1.5 5 1 false false",
		{`level": "L3`, `level": "L2`}: "0.7 1.5 5 1 true false",
		{"USD", "EUR"}:                 "0.7 1.5 5 1 true false",
		{`"active"`, `"revoked"`}:      "0.7 1.5 5 1 true false",
	} {
		check(t, os.WriteFile(filepath.Join(dir, "p.json"), []byte(strings.Replace(passport, edit[0], edit[1], 1)), 0o600))
		l, err := Load(path, "scout")
		if check(t, err); summary(l) != want {
			t.Errorf("with %q the rules are %s, want %s", edit, summary(l), want)
		}
	}
	if _, err := Load(path, "scuot"); err == nil {
		t.Error("an unknown agent was accepted")
	}
}
