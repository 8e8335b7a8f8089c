package console

import (
	"fmt"
	"html/template"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/plaintext"
)

const shownDecimals = 6

func (c *console) zone() *time.Location {
	p, _ := c.policy()
	return p.Timezone
}

func (c *console) formats() template.FuncMap {
	in := func(layout string) func(time.Time) string {
		return func(t time.Time) string { return t.In(c.zone()).Format(layout) }
	}
	return template.FuncMap{
		// html/template keeps text from being markup, and these keep it from hiding or reordering what is around it.
		"plain": plaintext.Terminal, "exact": plaintext.Document, "readable": readable, "excerpt": excerpt,
		"sentence": sentence, "spans": spans,

		"money": money, "short": short, "span": span, "count": count, "list": func(names []string) string { return strings.Join(names, " and ") },
		"item":    func(v view, p engine.Proposal) item { return item{Proposal: p, View: v} },
		"menu":    func(options []option, chosen string) menu { return menu{options, chosen} },
		"tokens":  func(minor string, decimals uint8) string { return policy.FormatAmount(inTokens(minor, decimals)) },
		"ether":   func(wei string) string { return number(wei).Shift(-18).RoundFloor(shownDecimals).String() },
		"percent": func(f float64) string { return fmt.Sprintf("%.2f%%", f) },

		"rfc3339": func(t time.Time) string { return t.UTC().Format(time.RFC3339) },
		"clock":   in("2 Jan 2006, 15:04:05 MST"), "moment": in("2 Jan, 15:04:05"),
		"secondsLeft": func(t time.Time) int64 { return int64(t.Sub(c.clock.Now()) / time.Second) },
		"left":        func(t time.Time) string { return span(t.Sub(c.clock.Now())) },
		"since":       func(t time.Time) string { return span(c.clock.Now().Sub(t)) },
	}
}

// number reads one of the engine's own amounts. A missing one is zero.
func number(text string) decimal.Decimal {
	d, _ := decimal.NewFromString(text)
	return d
}

// count writes "1 task" or "2 tasks".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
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
