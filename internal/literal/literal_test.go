package literal

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// table checks a parser. A want that starts with ! is part of the expected error.
func table[T any](t *testing.T, parse func(string) (T, error), cases map[string]string) {
	t.Helper()
	for in, want := range cases {
		got, err := parse(in)
		if cause, wantErr := strings.CutPrefix(want, "!"); wantErr {
			if err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q gave %v, %v; want an error with %q", in, got, err, cause)
			}
		} else if err != nil || fmt.Sprint(got) != want {
			t.Errorf("%q gave %v, %v; want %s", in, got, err, want)
		}
	}
}

func TestMoney(t *testing.T) {
	table(t, Money("USD"), map[string]string{
		"0.29": "0.29", "0": "0", ".5": "0.5", "5.": "5", "+5": "5", "010": "10",
		"$5.00": "5", "US$ 5": "5", "5 USD": "5", "usd 5": "5", "5$": "5",
		"1,500.25": "1500.25", "$1,500,000": "1500000", "1_500": "1500",
		"9007199254740993.000000000000000001": "9007199254740993.000000000000000001",
		"1,500":                               "!ambiguous", "$1,500": "!write 1500 or 1.500", "1,50": "!ambiguous", "1.500,00": "!plain number",
		"-1": "!negative", "$-1": "!negative", "1e3": "!plain number", "0x10": "!plain number", ".inf": "!plain number",
		"unlimited": "!plain number", "1 500": "!plain number", ".": "!plain number", "٥": "!plain number",
		"€5": "!valuation currency, USD", "5 EUR": "!valuation currency", "5 USDC": "!plain number",
		"0.0000000000000000001": "!18 decimal places", strings.Repeat("9", 65): "!too long",
	})
	table(t, Money("EUR"), map[string]string{"€5": "5", "5 €": "5", "$5": "!valuation currency, EUR"})
}

func TestWhole(t *testing.T) {
	table(t, Whole[uint8](1, 36), map[string]string{
		"6": "6", "6.0": "6", "36": "36", "0": "!from 1 to 36", "262": "!from 1 to 36", "1.5": "!whole",
		"18446744073709551622": "!whole", "1.000": "!ambiguous",
	})
}

func TestMinor(t *testing.T) {
	table(t, Minor, map[string]string{
		"0": "0", "18446744073709551622": "18446744073709551622", "": "!minor units", "-1": "!minor units", "0.01": "!minor units", "0x10": "!minor units",
	})
}

func TestDuration(t *testing.T) {
	table(t, Duration, map[string]string{
		"0": "0s", "90s": "1m30s", "1h30m": "1h30m0s", "1 hour 30 min": "1h30m0s", "1.5H": "1h30m0s", "7d": "168h0m0s",
		"60": "!no unit", "-1h": "!not a duration", "1h30": "!not a duration", "1 month": "!not a duration",
		"1M": "!ambiguous", "9999999999999999999999d": "!ten years", "": "!not a duration",
	})
}

func TestTime(t *testing.T) {
	const want = "2030-01-01T00:00:00Z"
	table(t, func(s string) (string, error) {
		at, err := Time(s)
		return at.Format(time.RFC3339Nano), err
	}, map[string]string{
		want: want, "2030-01-01t00:00:00.000z": want, "2030-01-01 00:00 UTC": want, "2030-01-01 2:00:00 +02": want,
		"2030-01-01T05:30:00+05:30": want, "2029-12-31T19:00:00-0500": want,
		"2030-01-01T00:00:00": "!no time zone", "2030-01-01": "!no time zone", "01/02/2030": "!not a time",
		"2030-01-01 00:00 EST": "!not a time", "2030-02-30T00:00:00Z": "!exists", "0001-01-01T00:00:00Z": "!from 1970",
	})
}

func TestAddress(t *testing.T) {
	const good = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
	table(t, Address, map[string]string{
		good: good, strings.ToLower(good): good, strings.ToUpper(good): good,
		strings.Replace(good, "C8", "c8", 1): "!checksum", good[2:]: "!start with 0x", good[:41]: "!39 hex digits",
		good[:20] + "g" + good[21:]: "!only hex digits", "0x" + strings.Repeat("0", 40): "!zero address",
	})
}

func TestQuote(t *testing.T) {
	for in, want := range map[string]string{
		"a\x1b[2J\u202e":             `"a\x1b[2J\u202e"`,
		"https://node.example/KEY":   `"https://..."`,
		strings.Repeat("x", 100_000): `"` + strings.Repeat("x", 48) + `..."`,
	} {
		if got := Quote(in); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzParsers(f *testing.F) {
	for _, seed := range []string{"$1,500.00", "1e999999999", "1h 30 min", "2030-01-01 9:00 +0530", "0x00", "-.5 EUR"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if d, err := Money("USD")(s); err == nil {
			if again, err := Decimal(d.String()); d.IsNegative() || (err == nil && !again.Equal(d)) {
				t.Errorf("amount %s, read again as %s", d, again)
			}
		}
		if d, err := Duration(s); err == nil && (d < 0 || d > maxDuration) {
			t.Errorf("duration %s", d)
		}
		if at, err := Time(s); err == nil && at.IsZero() {
			t.Error("the zero time")
		}
		if a, err := Address(s); err == nil && !strings.EqualFold(a.Hex(), s) {
			t.Errorf("address %s", a)
		}
	})
}
