package policy

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
)

const (
	deniedHex  = "0x15d34AAf54267DB7D7c367839AAf71A00a2C6A65"
	forgedHex  = "0x7099aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa79c8"
	expiredHex = "0x9965507D1a55bcC2695C58ba16FB37d819B0A4dc"
	open       = `
maxPerTx: 10
maxPerTask: 20
maxPerDay: 100
allowlist: [{address: ` + marketHex + `, name: Market}, ` + otherHex + `, ` + deniedHex + `, {address: ` + expiredHex + `, expiresAt: 2020-01-01T00:00:00Z}]
deniedPayees: [` + deniedHex + `, 0x00000000000000000000000000000000000000dd]
unlistedPayees: {maxPerTx: 0.05, maxPerDay: 2, maxPerPayee: 0.25}
teams:
  off: {unlistedPayees: false}
  list: {allowlist: [` + marketHex + `]}
  both: {allowlist: [` + marketHex + `], unlistedPayees: true}
  less: {unlistedPayees: {maxPerTx: 0.02, maxPerDay: 0.10}}
`
)

func TestUnlistedPayees(t *testing.T) {
	p := mustParse(t, open)
	type used = map[string]string
	for _, c := range []struct {
		team, payee, value string
		used               used
		asUnlisted         bool
		want               string
	}{
		{payee: offHex, value: "0.05", used: used{"account unlistedPayees": "1.95", "account unlistedPayees each": "0.20"}, want: "unlisted"},
		{payee: offHex, value: "0.051", want: "unlistedPayees[account]"},
		{payee: offHex, used: used{"account unlistedPayees": "2"}, want: "unlistedPayees[account] waits"},
		{payee: offHex, used: used{"account unlistedPayees": "2", "account unlistedPayees each": "0.25"}, want: "unlistedPayees[account] waits"},
		{payee: offHex, used: used{"account unlistedPayees each": "0.25"}, want: "unlistedPayees[account] waits"},
		{payee: offHex, used: used{"account maxPerDay": "100"}, want: "maxPerDay[account] waits"},
		{team: "off", payee: offHex, want: "unlistedPayees[team:off]"},
		{team: "list", payee: offHex, want: "allowlist[team:list]"},
		{team: "both", payee: offHex, want: "unlisted"},
		{team: "both", payee: otherHex, want: "allowlist[team:both]"},
		{team: "less", payee: offHex, value: "0.03", want: "unlistedPayees[team:less]"},
		{team: "less", payee: offHex, used: used{"team:less unlistedPayees": "0.10"}, want: "unlistedPayees[team:less] waits"},
		{payee: expiredHex, want: "expiresAt[payee:" + expiredHex + "]"},
		{payee: deniedHex, want: "deniedPayees[account]"},
		{payee: "0x00000000000000000000000000000000000000dd", want: "deniedPayees[account]"},
		{payee: forgedHex, want: "unlisted lookalikePayee[account]"},
		{payee: marketHex, value: "5", want: "requireApprovalForNewPayee[account]"},
		{payee: marketHex, value: "5", asUnlisted: true, want: "unlistedPayees[account]"},
		{payee: marketHex, asUnlisted: true, want: "unlisted requireApprovalForNewPayee[account]"},
		{team: "list", payee: marketHex, asUnlisted: true, want: "unlistedPayees[team:list]"},
	} {
		r := Request{Now: noon, Team: c.team, Payee: common.HexToAddress(c.payee), Value: amount("0.01"), TaskBudget: amount("20"), HasReason: true, AsUnlisted: c.asUnlisted}
		if c.value != "" {
			r.Value = amount(c.value)
		}
		v := p.Evaluate(r, Usage{Meter: &spent{used: c.used}})
		got := whoObjects(v.Denials)
		if got == "" {
			got = strings.TrimSpace(map[bool]string{true: "unlisted "}[v.Unlisted] + whoObjects(v.Holds))
		}
		if got != c.want || c.payee == forgedHex && !strings.Contains(fmt.Sprint(v), marketHex+" (Market)") {
			t.Errorf("%+v gave %q: %v", c, got, v)
		}
	}
	for team, want := range map[string]bool{"": true, "off": false, "list": false, "both": true, "less": true} {
		if p.MayPayUnlisted(Spender{Team: team}) != want || mustParse(t, company).MayPayUnlisted(Spender{Team: team}) {
			t.Errorf("team %q", team)
		}
	}
	if lists(p.LimitsFor(Spender{}).Allowlist, common.HexToAddress(deniedHex)) {
		t.Error("a denied payee is among those that may be paid")
	}
}

func TestLookalikes(t *testing.T) {
	p := mustParse(t, with())
	filler := strings.Repeat("e", 40)
	ends := func(first, last int) string { return marketHex[:2+first] + filler[first+last:] + marketHex[42-last:] }
	for address, want := range map[string]bool{
		ends(4, 4): true, ends(3, 3): true, ends(6, 0): true, ends(0, 6): true, ends(2, 3): false, ends(5, 0): false,
		"0xe" + marketHex[3:41] + "e": true, marketHex: false, offHex: false,
	} {
		if like, found := p.Lookalike(common.HexToAddress(address)); found != want || found && like.Address != market {
			t.Errorf("%s gave %v, %t", address, like, found)
		}
	}
	random := rand.NewChaCha8([32]byte{})
	for range 20_000 {
		var address common.Address
		_, _ = random.Read(address[:])
		if _, found := p.Lookalike(address); found {
			t.Errorf("%s looks alike by accident", address)
		}
	}
}

func TestWarningsOfTheAllowance(t *testing.T) {
	const allowance = "unlistedPayees: {maxPerTx: 0.05, maxPerDay: 2, maxPerPayee: 0.25}\n"
	for change, want := range map[string]string{
		"unlistedPayees: {maxPerDay: 51}":                           "unlistedPayees.maxPerDay: 51.00 is above 50.00",
		"unlistedPayees: {maxPerDay: 1, maxPerPayee: 0}":            "unlistedPayees.maxPerPayee: 0 means zero",
		allowance + "teams: {a: {unlistedPayees: {maxPerTx: 0.1}}}": "teams.a.unlistedPayees.maxPerTx: 0.10 is above 0.05",
		allowance + "cooldownSecondsPerPayee: 5":                    "maxCallsPerHour: is not set",
		"teams: {a: {unlistedPayees: true}}":                        "teams.a.unlistedPayees: has no effect",
		"deniedPayees: [" + marketHex + "]":                         "is on the allowlist too",
	} {
		found := mustParse(t, with(change)).Warnings(noon)
		if !slices.ContainsFunc(found, func(d Diagnostic) bool { return strings.Contains(d.String(), want) }) {
			t.Errorf("%q gave %v", change, found)
		}
	}
	for _, change := range []string{allowance, "unlistedPayees: {maxPerDay: 2}"} {
		if found := mustParse(t, with("maxCallsPerHour: 60", change)).Warnings(noon); len(found) > 0 {
			t.Errorf("%q gave %v", change, found)
		}
	}
}
