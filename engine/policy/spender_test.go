package policy

import (
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

const company = `
maxPerTx: 10
maxPerTask: 20
maxPerDay: 100
maxPerMonth: 900
requireApprovalForNewPayee: false
allowlist:
  - {address: "` + marketHex + `", maxPerDay: 15, maxPerMonth: 50, expiresAt: 2028-01-01T00:00:00Z}
  - "` + otherHex + `"
teams:
  research: {maxPerDay: 30, maxPerMonth: 100, maxCallsPerHour: 3, requireApprovalAbove: 4}
  europe: {purses: [eurc], maxPerTx: 2, allowlist: ["` + otherHex + `"]}
  sales: {purses: [main, eurc]}
users:
  "*": {maxPerMonth: 5}
  alice: {maxPerTask: 8}
agents:
  scout: {maxPerMonth: 20, maxPerTx: 6}
  clerk: {purses: [base]}
purses:
  eurc: {maxPerDay: 20}
  wide: {maxPerDay: 200}
`

// spent is a Meter by "scope rule". It notes what it was asked.
type spent struct {
	used  map[string]string
	asked []string
}

func (s *spent) Used(b Budget) decimal.Decimal {
	name := b.Scope.String() + " " + b.Rule()
	if b.Scope.Payee != (common.Address{}) {
		name += " each"
	}
	s.asked = append(s.asked, name)
	return amount("0" + s.used[name])
}

func spenderOf(names string) Spender {
	parts := strings.Split(names, "/")
	return Spender{parts[0], parts[1], parts[2]}
}

func whoObjects(objections []Objection) string {
	var parts []string
	for _, o := range objections {
		parts = append(parts, fmt.Sprint(o.Rule, o.Scopes()))
		if o.Overflow != nil {
			parts = append(parts, "waits")
		}
	}
	return strings.Join(parts, " ")
}

func TestAPaymentMustFitEveryLimitThatCoversIt(t *testing.T) {
	p := mustParse(t, company)
	type used = map[string]string
	for _, c := range []struct {
		who, purse, value string
		used              used
		want, say         string
	}{
		{who: "research/bob/scout", value: "1", used: used{"account maxPerMonth": "899", "team:research maxPerDay": "29", "user:bob maxPerMonth": "4"}},
		{who: "research/bob/scout", value: "1", used: used{"account maxPerMonth": "899.01"}, want: "maxPerMonth[account] waits", say: "0.99 is left of the monthly limit"},
		{who: "research/bob/scout", value: "1", used: used{"team:research maxPerDay": "30", "payee:" + marketHex + " maxPerDay": "15"},
			want: "maxPerDay[team:research payee:" + marketHex + "] waits", say: "team research's 24-hour limit"},
		{who: "research/bob/scout", value: "1", used: used{"user:bob maxPerMonth": "5", "agent:scout maxPerMonth": "20"}, want: "maxPerMonth[user:bob agent:scout] waits"},
		{who: "research/carol/scout", value: "1", used: used{"user:bob maxPerMonth": "5"}},
		{who: "/bob/", value: "5.01", want: "maxPerMonth[user:bob]"},
		{who: "//", value: "1", used: used{"user:(none) maxPerMonth": "5"}, want: "maxPerMonth[user:(none)] waits", say: "the unnamed user's monthly limit"},
		{who: "/alice/", value: "8"},
		{who: "/alice/scout", value: "11", want: "maxPerTx[account agent:scout] maxPerTask[user:alice]", say: "agent scout's limit of 6.00"},
		{who: "research/alice/", value: "1", used: used{"team:research maxCallsPerHour": "2"}},
		{who: "research/alice/", value: "1", used: used{"team:research maxCallsPerHour": "3"}, want: "maxCallsPerHour[team:research] waits"},
		{who: "research/alice/", value: "4.5", want: "held requireApprovalAbove[team:research]"},
		{who: "sales/alice/", purse: "eurc", value: "1", used: used{"purse:eurc maxPerDay": "19.5"}, want: "maxPerDay[purse:eurc] waits"},
		{who: "europe/alice/", purse: "main", value: "1", want: "purses[team:europe] allowlist[team:europe]"},
		{who: "research/alice/", purse: "eurc", value: "1", want: "purses[purse:eurc]"},
		{who: "gone/alice/", value: "1", want: "teams[team:gone]"},
		{who: "/Alice/", value: "1", want: "users[user:Alice]"},
	} {
		s := spenderOf(c.who)
		v := p.Evaluate(Request{
			Now: noon, Team: s.Team, User: s.User, Agent: s.Agent, Purse: c.purse, Payee: market, Value: amount(c.value), TaskBudget: amount("20"), HasReason: true,
		}, Usage{Meter: &spent{used: c.used}})
		got := whoObjects(v.Denials)
		if got == "" && len(v.Holds) > 0 {
			got = "held " + whoObjects(v.Holds)
		}
		if got != c.want || !strings.Contains(fmt.Sprint(v), c.say) {
			t.Errorf("%+v gave %q: %v", c, got, v)
		}
	}
}

func TestOnlyTheBudgetsThatExistAreRead(t *testing.T) {
	meter := new(spent)
	mustParse(t, company).Evaluate(Request{Now: noon, Team: "sales", User: "alice", Agent: "other", Purse: "main", Payee: other}, Usage{Meter: meter})
	if got := fmt.Sprint(meter.asked); got != "[account maxPerDay account maxPerMonth]" {
		t.Errorf("asked for %s", got)
	}
}

func TestAPayeeExpiresAtItsInstant(t *testing.T) {
	p := mustParse(t, company)
	end := time.Date(2028, 1, 1, 0, 0, 0, 0, time.UTC)
	for at, want := range map[time.Time]string{end.Add(-time.Nanosecond): "", end: "expiresAt[payee:" + marketHex + "]"} {
		v := p.Evaluate(Request{Now: at, Payee: market, Value: amount("1"), TaskBudget: amount("1"), HasReason: true}, Usage{})
		if got := whoObjects(v.Denials); got != want {
			t.Errorf("at %s: %q", at, got)
		}
	}
}

func TestLimitsForIsTheTightest(t *testing.T) {
	p := mustParse(t, company)
	l := p.LimitsFor(spenderOf("europe/alice/scout"))
	if got := fmt.Sprint(l.MaxPerTx, l.MaxPerTask, l.RequireApprovalAbove == nil, len(l.Allowlist), len(p.Allowlist)); got != "2 8 true 1 2" {
		t.Errorf("got %s", got)
	}
	if got := fmt.Sprint(p.PurseMaxPerDay("eurc"), p.PurseMaxPerDay("wide"), p.PurseMaxPerDay("main")); got != "20 100 100" {
		t.Errorf("the purses have %s", got)
	}
}

func TestCheckSpender(t *testing.T) {
	for _, c := range []struct{ extra, who, want string }{
		{"", "//", ""},
		{"", "research/anyone/supprot", ""},
		{"", "reserch//", `team "reserch" is not in the policy; did you mean "research"?`},
		{"", "legal//", `team "legal" is not in the policy`},
		{"", "Research//", `team "Research" is spelt "research" in the policy, whose limits apply only to that spelling`},
		{"", "/ALICE/", `user "ALICE" is spelt "alice" in the policy, whose limits apply only to that spelling`},
		{"", "//Scout", `agent "Scout" is spelt "scout" in the policy, whose limits apply only to that spelling`},
		{"requireKnownAgent: true", "//scout", ""},
		{"requireKnownAgent: true", "//scuot", `agent "scuot" has no entry in the policy, which has requireKnownAgent; did you mean "scout"?`},
		{"requireKnownAgent: true", "//", "the task names no agent, and the policy has requireKnownAgent"},
	} {
		var got string
		if err := mustParse(t, company+c.extra).CheckSpender(spenderOf(c.who)); err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%+v gave %q", c, got)
		}
	}
	if mustParse(t, with("requireKnownAgent: true", "agents: {'*': {}, a: {}}")).CheckSpender(Spender{Agent: "b"}) == nil {
		t.Error("the default entry made an agent known")
	}
}

func TestMayUse(t *testing.T) {
	p := mustParse(t, company)
	for who, want := range map[string]string{
		"//": "main base", "research//": "main base", "europe//": "eurc", "sales//": "main eurc", "//clerk": "base", "sales//clerk": "",
	} {
		var got []string
		for _, purse := range []string{"main", "eurc", "base"} {
			if p.MayUse(spenderOf(who), purse) {
				got = append(got, purse)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s may use %v", who, got)
		}
	}
}

func TestOriginFor(t *testing.T) {
	p := mustParse(t, with(`anyPublicOrigin: true
origins: [http://local.test, {origin: "https://tied.test", payee: `+marketHex+`}, https://open.test, https://api.bad.test]
deniedOrigins: ["*.bad.test", https://one.test, "https://two.test:8443", "https://[2001:db8::1]"]
teams:
  listed: {anyPublicOrigin: false}
  none: {origins: []}
  own: {origins: [https://else.test, {origin: "https://open.test", payee: `+otherHex+`}, {origin: "https://tied.test", payee: `+otherHex+`}]}`))
	for _, c := range []struct{ team, url, want string }{
		{"", "http://local.test/a", "listed"}, {"", "https://new.test", "public"}, {"", "http://new.test", "no"},
		{"", "https://tied.test", "listed " + marketHex}, {"", "https://tied.test.", "public " + marketHex},
		{"", "https://bad.test", "no"}, {"", "https://api.bad.test", "no"}, {"", "https://A.b.BAD.test.:8443", "no"}, {"", "https://notbad.test", "public"},
		{"", "https://ONE.test.", "no"}, {"", "https://one.test:444", "no"}, {"", "https://a.one.test", "public"},
		{"", "https://two.test:08443", "no"}, {"", "https://two.test", "public"}, {"", "https://[2001:DB8:0::1]", "no"},
		{"listed", "https://open.test", "listed"}, {"listed", "https://new.test", "no"}, {"none", "https://open.test", "no"},
		{"own", "https://else.test", "public"}, {"own", "https://new.test", "no"}, {"own", "http://local.test", "no"},
		{"own", "https://open.test", "listed " + otherHex}, {"own", "https://tied.test", "no"}, {"gone", "https://open.test", "no"},
	} {
		u, err := url.Parse(c.url)
		if err != nil {
			t.Fatal(err)
		}
		origin, ok := p.OriginFor(Spender{Team: c.team}, u)
		got := map[bool]string{true: "public", false: "listed"}[origin.PublicOnly]
		if !ok {
			got = "no"
		} else if origin.Payee != nil {
			got += " " + origin.Payee.Hex()
		}
		if _, listed := p.Origin(u); got != c.want || c.team == "" && listed != strings.HasPrefix(got, "listed") {
			t.Errorf("%+v gave %s, and Origin %t", c, got, listed)
		}
	}
}

func TestMonthsTurnOnceInEveryZone(t *testing.T) {
	for _, c := range []struct{ zone, start string }{
		{"UTC", "2028-03-01T00:00:00Z"},
		{"Pacific/Kiritimati", "2026-12-31T10:00:00Z"},
		{"Asia/Kathmandu", "2027-05-31T18:15:00Z"},
		{"Europe/Berlin", "2027-10-31T23:00:00Z"},
		{"America/Asuncion", "2023-10-01T04:00:00Z"}, // midnight is skipped
		{"America/Havana", "2020-11-01T04:00:00Z"},   // midnight comes twice
		{"Africa/Cairo", "2024-10-31T22:00:00Z"},     // the month's last hour comes twice
		{"America/St_Johns", "2009-11-01T02:30:00Z"}, // a minute into the month, the clocks go back into the last
	} {
		p := mustParse(t, with("timezone: "+c.zone))
		want, _ := time.Parse(time.RFC3339, c.start)
		for minutes := time.Duration(0); minutes < 180; minutes++ {
			start, _ := p.Month(want.Add(minutes * time.Minute))
			_, end := p.Month(want.Add(-minutes*time.Minute - time.Nanosecond))
			if !start.Equal(want) || !end.Equal(want) {
				t.Fatalf("%+v: %d minutes away, the month turns at %s and %s", c, minutes, start, end)
			}
		}
	}
}
