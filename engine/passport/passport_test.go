package passport

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/textfile/textfiletest"
)

//go:embed testdata/passport.json
var sample string

const (
	sampleID = "7b0c1f0e-52d4-4c0b-9d55-0d6f6a1c9e21"
	payeeHex = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
	code     = "tangerine-4711"
	// inCharge and atTop are places in the sample where a key can be added.
	inCharge = `"idempotency_required": true,`
	atTop    = `"kind": "instance",`
)

var (
	noon   = time.Date(2027, 6, 1, 12, 0, 0, 0, time.UTC)
	amount = decimal.RequireFromString
)

// edited applies pairs of old and new text to the sample.
func edited(t testing.TB, pairs ...string) []byte {
	t.Helper()
	text := sample
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(text, pairs[i]) {
			t.Fatalf("the sample has no %q", pairs[i])
		}
		text = strings.Replace(text, pairs[i], pairs[i+1], 1)
	}
	return []byte(text)
}

func mustParse(t testing.TB, pairs ...string) *Passport {
	t.Helper()
	p, err := Parse(edited(t, pairs...))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func goodRequest() Request {
	return Request{Now: noon, Currency: "USD", Value: amount("1"), AgentDay: amount("4"), Payee: common.HexToAddress(payeeHex), ConfirmationCode: code, IdempotencyKey: "k"}
}

func TestCheck(t *testing.T) {
	needs := func(level string) string { return inCharge + `"require_assurance_at_least": "` + level + `",` }
	params := func(json string) []string {
		return []string{`"payments.charge"}`, `"payments.charge", "params": ` + json + "}"}
	}
	for _, c := range []struct {
		name  string
		edits []string
		ask   func(*Request)
		want  string
	}{
		{name: "at both limits"},
		{name: "quoted number, lower case", edits: []string{"100", `"100"`, payeeHex, strings.ToLower(payeeHex)}},
		{name: "nested limits", edits: []string{`"payments.charge": {`, `"payments": {"charge": {`, `4711"`, `4711"}`}},
		{name: "other name", edits: []string{`"payments.charge"`, `"finance.payment.charge"`, `"payments.charge"`, `"finance.payment.charge"`}},
		{name: "limits that limit nothing", edits: []string{inCharge, inCharge + `"blocked_categories": [], "approval_required": false,`, `"data.export": {`, `"finance.payment.refund": {`}},
		{name: "suspended", edits: []string{"active", "suspended"}, want: "passport_suspended"},
		{name: "revoked", edits: []string{"active", "revoked"}, want: "passport_suspended"},
		{name: "draft", edits: []string{"active", "draft"}, want: "passport_suspended"},
		{name: "not yet expired", edits: []string{atTop, atTop + `"expires_at": "2027-06-01T12:00:01Z",`}},
		{name: "expired", edits: []string{atTop, atTop + `"expires_at": "2027-06-01T12:00:00Z",`}, want: "passport_suspended"},
		{name: "no capability", edits: []string{`{"id": "payments.charge"}, `, ""}, want: "unknown_capability"},
		{name: "below the pack's level", edits: []string{"L2", "L1", inCharge, needs("L0")}, want: "assurance_insufficient"},
		{name: "below its own level", edits: []string{inCharge, needs("L3")}, want: "assurance_insufficient"},
		{name: "L4 meets L3", edits: []string{"L2", "L4KYC", inCharge, needs("L3")}},
		{name: "the other L4", edits: []string{"L2", "L4FIN", inCharge, needs("L4KYC")}, want: "assurance_insufficient"},
		{name: "other currency", ask: func(r *Request) { r.Currency = "EUR" }, want: "currency_unsupported"},
		{name: "mistyped limits key", edits: []string{`"payments.charge": {`, `"pyments.charge": {`}, want: "currency_unsupported"},
		{name: "a fraction of a cent over", ask: func(r *Request) { r.Value = amount("1.000001") }, want: "limit_exceeded"},
		{name: "zero is zero", edits: []string{"100", "0"}, want: "limit_exceeded"},
		{name: "day full", ask: func(r *Request) { r.AgentDay = amount("4.25") }, want: "limit_exceeded+0.25"},
		{name: "never fits the day", edits: []string{"500", "99"}, want: "limit_exceeded"},
		{name: "capability's amount", edits: params(`{"max_amount": 99, "currency": "USD"}`), want: "limit_exceeded"},
		{name: "capability's currency", edits: params(`{"currency": "EUR"}`), want: "currency_unsupported"},
		{name: "both lists apply", edits: []string{inCharge, inCharge + `"allowed_recipients": ["0x` + strings.Repeat("1", 40) + `"],`}, want: "merchant_forbidden"},
		{name: "no code", ask: func(r *Request) { r.ConfirmationCode = "" }, want: "confirmation_required"},
		{name: "everything wrong", ask: func(r *Request) {
			r.Value, r.Payee, r.IdempotencyKey, r.ConfirmationCode = amount("9"), common.Address{1}, "", code[:9]
		}, want: "limit_exceeded merchant_forbidden invalid_context confirmation_required"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := goodRequest()
			if c.ask != nil {
				c.ask(&r)
			}
			found := mustParse(t, c.edits...).Check(r)
			var got []string
			for _, o := range found {
				rule := strings.TrimPrefix(o.Rule, "oap.")
				if o.Overflow != nil && o.Overflow.Window == policy.WindowAgentDay {
					rule += "+" + o.Overflow.Excess.String()
				}
				got = append(got, rule)
			}
			if strings.Join(got, " ") != c.want || strings.Contains(fmt.Sprint(found), code[:9]) {
				t.Errorf("got %v: %v", got, found)
			}
		})
	}
}

func TestMinorUnitsFollowISO4217(t *testing.T) {
	for currency, limit := range map[string]string{"EUR": "1", "JPY": "100", "KWD": "0.1", "IQD": "0.1", "IDR": "1", "RSD": "1"} {
		p, r := mustParse(t, "USD", currency), goodRequest()
		r.Currency, r.AgentDay, r.Value = currency, decimal.Zero, amount(limit)
		at := p.Check(r)
		r.Value = r.Value.Add(amount("0.000001"))
		if over := p.Check(r); len(at) != 0 || len(over) != 1 {
			t.Errorf("%s: at the limit %v, over it %v", currency, at, over)
		}
	}
}

var mistakes = []struct{ old, new, want string }{
	{inCharge, `"allowed_countries": ["US"],`, "line 14: limits.payments.charge.allowed_countries: Purser cannot enforce"},
	{inCharge, `"blocked_categories": ["weapons"],`, "cannot enforce"},
	{inCharge, `"max_items_per_tx": 5,`, "cannot enforce"},
	{inCharge, `"approval_required": true,`, "requireApprovalAbove: 0"},
	{inCharge, `"monthly_cap": 5,`, "monthly_cap: unknown key"},
	{`"data.export": {`, `"payments.payout": {`, "line 17: limits.payments.payout: Purser cannot enforce"},
	{`"data.export": {"max_rows": 10}`, `"max_per_tx": 5`, "cannot enforce"},
	{`"data.export": {"max_rows": 10}`, `"payments": {"charge": {}}`, "repeats the charge limits on line 11"},
	{`"payments.charge"}`, `"payments.charge", "params": {"per_week": 1}}`, "per_week: unknown key"},
	{`{"id": "data.export"}`, `{"id": "payments.charge"}`, "repeats the charge capability"},
	{payeeHex, "merchant_1", "cannot enforce a merchant id"},
	{payeeHex, payeeHex[:41] + "9", "checksum"},
	{`["` + payeeHex + `"]`, "[]", "reads as everyone"},
	{"USD", "USDC", "not a known ISO 4217 currency"},
	{`{"max_per_tx": 100, "daily_cap": 500}`, "{}", "is empty"},
	{"100", "null", "line 12: limits.payments.charge.currency_limits.USD.max_per_tx: is empty"},
	{"100", "5.00", "whole minor units"},
	{"100", `"$5"`, "whole minor units"},
	{"100", `"1,500"`, "ambiguous"},
	{"100", "-1", "negative"},
	{"100", "9007199254740992", "whole minor units"},
	{"daily_cap", "dailycap", "did you mean daily_cap?"},
	{code, "", "confirmation_code: is empty"},
	{atTop, atTop + `"status": "revoked",`, "line 8: status: is repeated: it is already set on line 3"},
	{`"max_rows": 10`, `"a": 1, "a": 2`, "line 17: limits.data.export.a: is repeated"},
	{`"status": "active",`, "", "status: is required"},
	{"oap/1.0", "oap/2.0", "not one of: oap/1.0"},
	{sampleID, "7", "not a UUID"},
	{`"EU"`, `"Europe"`, "not a region"},
	{atTop, atTop + `"expires_at": "2030-01-01T00:00:00",`, "no time zone"},
	{atTop, atTop + `"never_expires": false,`, "never_expires must be"},
}

func TestMistakes(t *testing.T) {
	for _, c := range mistakes {
		_, err := Parse(edited(t, c.old, c.new))
		if found, _ := errors.AsType[policy.Diagnostics](err); len(found) != 1 || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gave %v, want only %q", c.new, err, c.want)
		}
	}
}

func TestDigest(t *testing.T) {
	loaded, err := Load("testdata/passport.json")
	if err != nil {
		t.Fatal(err)
	}
	for name, data := range textfiletest.Forms(sample) {
		if p, err := Parse(data); err != nil || p.Digest() != loaded.Digest() || len(p.Check(goodRequest())) > 0 {
			t.Errorf("%s: another passport, or %v", name, err)
		}
	}
	if mustParse(t, "500", "501").Digest() == loaded.Digest() {
		t.Error("a limit is not in the digest")
	}
	if mustParse(t, code, "other").Digest() != loaded.Digest() {
		t.Error("the digest can be used to test guesses of the code")
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	for _, c := range mistakes {
		f.Add(edited(f, c.old, c.new))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := Parse(data)
		if err != nil {
			return
		}
		p.Check(goodRequest())
		if again, err := Parse(p.view); err != nil || again.Digest() != p.Digest() {
			t.Fatalf("the view %s does not read back: %v", p.view, err)
		}
	})
}

func TestTheManualsPassportAllowsItsPayee(t *testing.T) {
	page, err := os.ReadFile("../../docs/passport.md")
	if err != nil {
		t.Fatal(err)
	}
	p, err := Parse([]byte(strings.TrimPrefix(strings.Split(string(page), "```")[1], "json")))
	if err != nil || len(p.Check(goodRequest())) > 0 {
		t.Errorf("refused, or %v", err)
	}
}
