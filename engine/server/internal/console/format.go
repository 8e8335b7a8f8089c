package console

import (
	"fmt"
	"html/template"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/plaintext"
)

const shownDecimals = 6

// item pairs a proposal with its page, for the templates that several pages share.
type item struct {
	engine.Proposal
	View view
}

func (c *console) formats() template.FuncMap {
	return template.FuncMap{
		// html/template keeps text from being markup, and plain keeps it from hiding or reordering what is around it.
		"plain":     plaintext.Terminal,
		"sentence":  sentence,
		"money":     money,
		"short":     short,
		"taskMeter": taskMeter,
		"item":      func(v view, p engine.Proposal) item { return item{p, v} },
		"tokens":    func(minor string, decimals uint8) string { return policy.FormatAmount(inTokens(minor, decimals)) },
		"ether":     func(wei string) string { return number(wei).Shift(-18).RoundFloor(shownDecimals).String() },
		"percent":   func(f float64) string { return fmt.Sprintf("%.2f%%", f) },
		"rfc3339":   func(t time.Time) string { return t.UTC().Format(time.RFC3339) },
		"clock": func(t time.Time) string {
			p, _ := c.policy()
			return t.In(p.Timezone).Format("2 Jan 2006, 15:04:05 MST")
		},
		"secondsLeft": func(t time.Time) int64 { return int64(t.Sub(c.clock.Now()) / time.Second) },
		"left":        func(t time.Time) string { return span(t.Sub(c.clock.Now())) },
		"since":       func(t time.Time) string { return span(c.clock.Now().Sub(t)) },
	}
}

func inTokens(minor string, decimals uint8) decimal.Decimal {
	return number(minor).Shift(-int32(decimals))
}

// money writes a value, and says so if it has to round.
func money(value string) string {
	exact := number(value)
	if rounded := exact.RoundCeil(shownDecimals); !rounded.Equal(exact) {
		return "≈" + policy.FormatAmount(rounded)
	}
	return policy.FormatAmount(exact)
}

// short abbreviates an address or a hash. It is never used where someone decides on one.
func short(hex string) string {
	if len(hex) <= 14 {
		return hex
	}
	return hex[:8] + "…" + hex[len(hex)-4:]
}

// sentence makes one of the engine's messages stand alone. A first word that is a field's name keeps its case.
func sentence(message string) string {
	message = plaintext.Terminal(message)
	word, _, _ := strings.Cut(message, " ")
	if first, size := utf8.DecodeRuneInString(word); word != "" && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) && r != ',' }) {
		message = string(unicode.ToUpper(first)) + message[size:]
	}
	return strings.TrimSuffix(message, ".") + "."
}

func span(d time.Duration) string {
	switch {
	case d < time.Minute:
		return fmt.Sprintf("%d s", max(0, d/time.Second))
	case d < 2*time.Hour:
		return fmt.Sprintf("%d min", d/time.Minute)
	case d < 48*time.Hour:
		return fmt.Sprintf("%d h", d/time.Hour)
	}
	return fmt.Sprintf("%d days", d/(24*time.Hour))
}
