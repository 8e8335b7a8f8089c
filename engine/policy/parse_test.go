package policy

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/textfile/textfiletest"
)

const (
	marketHex = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
	otherHex  = "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"
	offHex    = "0x90F79bf6EB2c4f870365E785982E1f101E93b906"
)

var market, other, offList = common.HexToAddress(marketHex), common.HexToAddress(otherHex), common.HexToAddress(offHex)

// with returns a four-line policy. Each change replaces the line with its key, or is added.
func with(changes ...string) string {
	lines := []string{"maxPerTx: 1.50", "maxPerTask: 2", "maxPerDay: 50", "allowlist: [" + marketHex + ", " + otherHex + "]"}
next:
	for _, change := range changes {
		key, _, _ := strings.Cut(change, ":")
		for i, line := range lines {
			if strings.HasPrefix(line, key+":") {
				lines[i] = change
				continue next
			}
		}
		lines = append(lines, change)
	}
	return strings.Join(lines, "\n") + "\n"
}

func mustParse(t testing.TB, text string) *Policy {
	t.Helper()
	p, err := Parse([]byte(text))
	if err != nil {
		t.Fatalf("%s\n%v", text, err)
	}
	return p
}

// Audit logs hold these hashes, so this encoding must not change.
func TestHashVector(t *testing.T) {
	const want = `purser-policy/1
agent scout maxPerDay 5
agent scout passport 732e6a736f6e
allowedHours 09:00-17:30 Europe/Berlin
allowlist 0x3c44cdddb6a900fa2b585dd299e03d12fa4293bc unnamed
allowlist 0x70997970c51812dc3a010c7d01b50e0d17dc79c8 4d61726b65742064617461
approvalTimeout 3600000000000ns
cooldownSecondsPerPayee 5000000000ns
currency USD
maxCallsPerHour 60
maxPerDay 50
maxPerTask 2
maxPerTx 1.5
origins https://a.example 0x70997970c51812dc3a010c7d01b50e0d17dc79c8
requireApprovalAbove 1
requireApprovalForNewPayee true
requireApprovalOnSimulationMismatch true
requireReasonField true
sessionExpiresAt 2030-01-01T00:00:00Z
`
	text := strings.NewReplacer("00:00-23:59\"", "09:00-17:30\"", "timezone: UTC", "timezone: Europe/Berlin\nsessionExpiresAt: 2030-01-01T00:00:00Z").Replace(string(Example()))
	p := mustParse(t, text+"    passport: ./s.json\norigins: [{origin: 'https://a.example', payee: "+marketHex+"}]\n")
	if p.canonical() != want || p.Hash != fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(want))) {
		t.Errorf("got %s of\n%s", p.Hash, p.canonical())
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	text := strings.Replace(string(Example()), "Market data", "Café 😀", 1)
	want := mustParse(t, text).Hash
	for name, data := range textfiletest.Forms(text) {
		if p, err := Parse(data); err != nil || p.Hash != want {
			t.Errorf("%s: another policy, or %v", name, err)
		}
	}
}

func TestSpellingsAgreeAndMeaningsDiffer(t *testing.T) {
	meanings := [][]string{
		{"# the defaults", "currency: usd", "allowedHours: 00:00-23:59", "allowedHours: 0:00 - 24:00", "timezone: Asia/Tokyo",
			"approvalTimeout: 60 min", "cooldownSecondsPerPayee: 0", "requireReasonField: yes", "origins: []", "agents: {}", "agents: {a: {}}",
			"teams: {}", "users: {}", "purses: {}", "anyPublicOrigin: false", "deniedOrigins: []", "requireKnownAgent: false",
			"unlistedPayees: false", "deniedPayees: []",
			"allowlist:\n- " + strings.ToLower(otherHex) + "\n- address: '" + marketHex + "'\n- " + marketHex},
		{"maxPerTx: 0.29", `maxPerTx: "0.29"`, "maxPerTx: $0.290", "maxPerTx: .29 USD"},
		{"maxPerTx: 0.290000000000000001"},
		{"maxPerTask: 3"}, {"maxPerDay: 1500", "maxPerDay: $1,500.00"},
		{"currency: EUR"}, {"maxPerTx: €2\ncurrency: EUR"},
		{"allowlist: [" + marketHex + "]"}, {"allowlist: [{address: " + marketHex + ", name: A}]"},
		{"allowlist: [{address: " + marketHex + ", name: Caf\u00e9}]", "allowlist: [{address: " + marketHex + ", name: Cafe\u0301}]"},
		{"allowlist: [0x00000000000000000000000000000000000000e1]", `allowlist: ["0x00000000000000000000000000000000000000E1"]`},
		{"maxCallsPerHour: 0"}, {"maxCallsPerHour: 60", "maxCallsPerHour: '60'"},
		{"cooldownSecondsPerPayee: 90", "cooldownSecondsPerPayee: 1m30s", "cooldownSecondsPerPayee: 90.0"},
		{"sessionExpiresAt: 2030-01-01T00:00:00Z", `sessionExpiresAt: "2030-01-01 01:00 +01:00"`},
		{"allowedHours: 9:00 - 17:30", `allowedHours: "09:00-17:30"`, "allowedHours: 9am – 5:30 PM", "allowedHours: 9:00 to 17:30\ntimezone: utc"},
		{"allowedHours: 9:00 - 17:30\ntimezone: Asia/Tokyo"}, {"allowedHours: 12am-12pm", "allowedHours: 0:00-12:00"},
		{"requireApprovalAbove: 0"}, {"requireTwoApprovalsAbove: 0"}, {"requireApprovalForNewPayee: false", "requireApprovalForNewPayee: Off"},
		{"requireApprovalOnSimulationMismatch: no"}, {"requireReasonField: 'false'"}, {"approvalTimeout: 0"},
		{"origins: [https://a.example]", "origins: [{origin: 'HTTPS://A.example:443/'}]"}, {"origins: [http://a.example]"},
		{"agents: {a: {maxPerTx: 1}, b: {maxPerTx: 1}}", "agents:\n  b: &b {maxPerTx: $1}\n  a: {<<: *b}"},
		{"agents: {a: {maxPerTask: 1}}"}, {"agents: {a: {requireApprovalAbove: 1}}"}, {"agents: {a: {allowlist: [" + marketHex + "]}}"},
		{"maxPerMonth: 900", "maxPerMonth: $900.00"}, {"maxPerMonth: 900\ntimezone: Asia/Tokyo"}, {"warnAt: 80%", "warnAt: 80.0 %"}, {"warnAt: 100%"},
		{"teams: {a: {}}", "teams: {a: {anyPublicOrigin: true}}"}, {"users: {a: {}}"}, {"users: {'*': {}}"}, {"agents: {'*': {}}"}, {"agents: {'*': {}, a: {}}"},
		{"requireKnownAgent: true"}, {"requireKnownAgent: true\nagents: {a: {}}"},
		{"teams: {a: {maxPerTx: 1}}"}, {"users: {a: {maxPerTx: 1}}"}, {"teams: {a: {maxCallsPerHour: 1}}"},
		{"teams: {a: {maxPerMonth: 1}}"}, {"teams: {a: {maxPerMonth: 1}}\ntimezone: Asia/Tokyo"},
		{"agents: {a: {origins: []}}"}, {"agents: {a: {origins: [https://a.example]}}"}, {"agents: {a: {anyPublicOrigin: false}}"},
		{"agents: {a: {purses: [x]}}", "agents: {a: {purses: x}}", "agents: {a: {purses: [x, x]}}"},
		{"purses: {x: {maxPerDay: 1}}"}, {"purses: {x: {maxPerMonth: 1}}"}, {"anyPublicOrigin: true"},
		{"unlistedPayees: {maxPerDay: 2}", "unlistedPayees: {maxPerDay: 2, maxPerTx: 2, maxPerPayee: 2}"}, {"unlistedPayees: {maxPerDay: 2, maxPerPayee: 1}"},
		{"unlistedPayees: {maxPerDay: 2, maxPerTx: 1}"}, {"deniedPayees: [" + offHex + "]"}, {"agents: {a: {unlistedPayees: false}}"},
		{"agents: {a: {unlistedPayees: true}}", "agents: {a: {unlistedPayees: {}}}"}, {"agents: {a: {unlistedPayees: {maxPerDay: 1}}}"},
		{"deniedOrigins: [https://a.example]", "deniedOrigins: ['HTTPS://A.example.:443/', a.example]"},
		{"deniedOrigins: ['*.a.example']", "deniedOrigins: ['https://*.A.example.']"}, {"deniedOrigins: ['https://a.example:8443']"},
		{"allowlist: [{address: " + marketHex + ", maxPerDay: 1}]"}, {"allowlist: [{address: " + marketHex + ", maxPerMonth: 1}]"},
		{"allowlist: [{address: " + marketHex + ", expiresAt: 2030-01-01T00:00:00Z}]"},
	}
	seen := map[string]string{}
	for _, spellings := range meanings {
		hash := mustParse(t, with(spellings[0])).Hash
		if earlier, ok := seen[hash]; ok {
			t.Errorf("%q has the hash of %q", spellings[0], earlier)
		}
		seen[hash] = spellings[0]
		for _, spelling := range spellings {
			if mustParse(t, with(spelling)).Hash != hash {
				t.Errorf("%q is not read as %q", spelling, spellings[0])
			}
		}
	}
}

var mistakes = map[string]string{
	"maxPerDay: 1,500":                      `line 3: maxPerDay: "1,500" is ambiguous`,
	"maxPerTx: -1":                          `line 1: maxPerTx: "-1" is negative`,
	"maxPerTx: €1":                          "is not in the valuation currency, USD",
	"maxPerTx: [1]":                         "line 1: maxPerTx: must be a single value",
	"maxPerDay: 5\nmaxPerDay: 6":            "line 4: maxPerDay: is repeated: it is already set on line 3",
	"sessionExpiresAt: 2030-01-01T00:00:00": "line 5: sessionExpiresAt: \"2030-01-01T00:00:00\" has no time zone",
	"maxPerTransaction: 1":                  "line 5: maxPerTransaction: unknown key; did you mean maxPerTx?",
	"max_per_day: 1":                        "did you mean maxPerDay?",
	"cooldown: 1":                           "did you mean cooldownSecondsPerPayee?",
	"whitelist: []":                         "allowlist",
	"allowlist: []":                         "line 4: allowlist: is empty",
	"allowlist: ['*']":                      "there is no wildcard",
	"allowlist: " + marketHex:               "line 4: allowlist: must be a list",
	"allowlist:\n- name: A":                 "line 5: allowlist[0].address: is required",
	"allowlist:\n- " + marketHex + "\n-":    "line 6: allowlist[1]: is empty",
	"allowlist:\n- " + marketHex[:41] + "9": "line 5: allowlist[0]: has a bad EIP-55 checksum",
	"maxCallsPerHour: 1.5":                  "is not a whole number",
	"approvalTimeout: 60":                   "has no unit",
	"requireReasonField: maybe":             "neither true nor false",
	"currency: dollars":                     "three-letter",
	"allowedHours: 9-17":                    "is not a span of the day",
	"allowedHours: 9:00-25:00":              "is not a span of the day",
	"allowedHours: 9:00-5:30pm":             "is ambiguous",
	"timezone: PST":                         "not an IANA time zone",
	"timezone: Local":                       "differ from host to host",
	"origins: [a.example]":                  "is not an origin",
	"origins: ['https://*.example']":        "there is no wildcard",
	"origins: [https://a.example/v1]":       "must have no path",
	"origins: ['https://a.example:70000']":  "has a port",
	"origins:\n- http://a\n- http://A:80":   "line 7: origins[1]: repeats the origin on line 6",
	"agents: {a b: {maxPerTx: 1}}":          "the agent's name",
	"agents:\n  a:\n    maxPerDy: 1":        "line 7: agents.a.maxPerDy: unknown key; did you mean maxPerDay?",
	"unlistedPayees: true":                  "needs limits",
	"unlistedPayees: {maxPerTx: 1}":         "unlistedPayees.maxPerDay: is required",
	"warnAt: 0.8":                           "is not a percentage",
	"warnAt: 101%":                          "is not a percentage",
	"warnAt: 0%":                            "is not a percentage",
	"maxPerMonht: 1":                        "did you mean maxPerMonth?",
	"teams: {'*': {}}":                      "teams have no default",
	"teams: {a: {passport: a.json}}":        "only a named agent",
	"agents: {'*': {passport: a}}":          "only a named agent",
	"teams: {a: {purses: []}}":              "teams.a.purses: is empty",
	"purses: {a b: {}}":                     "the purse's name",
	"deniedOrigins: ['*']":                  "must be an origin",
	"deniedOrigins: [.example.com]":         "must be an origin",
	"deniedOrigins: ['*.a.example:8']":      "must be an origin",
	"deniedOrigins: [a.example/v1]":         "must be an origin",

	"teams: {a: {allowlist: [{address: " + marketHex + ", maxPerDay: 1}]}}":      "belong in the account's allowlist",
	"allowlist: [" + marketHex + ", {address: " + marketHex + ", maxPerDay: 1}]": "put its limits there",

	"agents: {a: {allowlist: []}}": "agents.a.allowlist: is empty",
}

func TestMistakes(t *testing.T) {
	for change, want := range mistakes {
		_, err := Parse([]byte(with(change)))
		if found, _ := errors.AsType[Diagnostics](err); len(found) != 1 || !strings.Contains(found[0].String(), want) {
			t.Errorf("%q gave %v, want only %q", change, err, want)
		}
	}
}

func TestOnlyALikelyMisspellingGetsASuggestion(t *testing.T) {
	for _, change := range []string{
		"maxPerWeek: 1", "maxPerYear: 1", "maxPerHour: 1", "maxPerUser: 1", "minPerTx: 1", "colour: red",
		"teams: {a: {deniedOrigins: []}}", "purses: {a: {maxPerTx: 1}}",
	} {
		if _, err := Parse([]byte(with(change))); err == nil || !strings.HasSuffix(err.Error(), ": unknown key") {
			t.Errorf("%q gave %v", change, err)
		}
	}
}

func TestNoKeyMayBeEmpty(t *testing.T) {
	keys := 0
	for key := range mustParse(t, string(Example())+"origins: []\nsessionExpiresAt: 2030-01-01T00:00:00Z").lines {
		if strings.ContainsAny(key, ".[") {
			continue
		}
		keys++
		for _, empty := range []string{"", " ~", " null", ` ""`} {
			if _, err := Parse([]byte(with(key + ":" + empty))); err == nil || !strings.Contains(err.Error(), key+": is empty") {
				t.Errorf("%s:%s gave %v", key, empty, err)
			}
		}
	}
	if keys != 17 {
		t.Errorf("tried %d keys", keys)
	}
}

func TestLoad(t *testing.T) {
	dir := t.TempDir()
	load := func(text string) (*Policy, error) {
		path := filepath.Join(dir, "policy.yaml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return Load(path)
	}
	text := with("agents: {a: {passport: p/a.json}, b: {passport: /etc/b.json}, c: {maxPerTx: 1}}")
	p, err := load(text)
	if err != nil {
		t.Fatal(err)
	}
	if p.Agents["a"].Passport != filepath.Join(dir, "p/a.json") || p.Agents["b"].Passport != "/etc/b.json" || p.Agents["c"].Passport != "" {
		t.Errorf("agents: %+v", p.Agents)
	}
	if p.Hash != mustParse(t, text).Hash {
		t.Error("the folder changed the hash")
	}

	_, err = load("maxPerTx: x\nmaxPerTask:\nmaxPerDay: 1,5\n")
	found, _ := errors.AsType[Diagnostics](err)
	var got []string
	for _, d := range found {
		got = append(got, fmt.Sprint(d.Line, d.Key))
	}
	if fmt.Sprint(got) != "[1maxPerTx 1allowlist 2maxPerTask 3maxPerDay]" || !strings.HasPrefix(err.Error(), dir) {
		t.Errorf("want every error and the file's name, got %v", err)
	}
}

func TestOrigin(t *testing.T) {
	p := mustParse(t, with("origins:\n- https://kiosk.example\n- origin: http://[::1]:8080\n  payee: "+marketHex))
	for raw, want := range map[string]bool{
		"https://KIOSK.example:443/a?b": true, "https://kiosk.example:": true, "http://[::1]:8080/x": true,
		"http://kiosk.example": false, "https://kiosk.example:8443": false, "https://a.kiosk.example": false,
		"https://kiosk.example.other.example": false, "https://kiosk.example@other.example": false,
		"https://\u212aiosk.example": false, "http://[::1]": false, "https:kiosk.example": false, "/a": false,
	} {
		u, err := url.Parse(raw)
		if err != nil {
			t.Fatal(err)
		}
		origin, ok := p.Origin(u)
		if tied := origin.Payee != nil && *origin.Payee == market; ok != want || tied != (want && u.Port() == "8080") {
			t.Errorf("%s gave %+v, %t", raw, origin, ok)
		}
	}
}

func TestPayeeJSON(t *testing.T) {
	data, err := json.Marshal([]Payee{{market, "A"}, {Address: other}})
	if want := `[{"address":"` + marketHex + `","name":"A"},{"address":"` + otherHex + `"}]`; err != nil || string(data) != want {
		t.Errorf("got %s, %v", data, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(Example())
	for change := range mistakes {
		f.Add([]byte(with(change)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := Parse(data)
		if err != nil {
			if found, _ := errors.AsType[Diagnostics](err); len(found) == 0 {
				t.Fatalf("%T: %v", err, err)
			}
			return
		}
		if len(p.Allowlist) == 0 || lists(p.Allowlist, common.Address{}) {
			t.Fatalf("allowlist %v", p.Allowlist)
		}
		p.Warnings(noon)
		if v := p.Evaluate(Request{Now: noon, Payee: market, Value: p.MaxPerTx.Add(amount("0.01"))}, Usage{}); v.Denials[0].Rule != RuleMaxPerTx {
			t.Fatalf("verdict %+v", v)
		}
	})
}
