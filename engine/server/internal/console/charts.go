package console

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/internal/calendar"
)

// Floats here only place shapes. Every figure that is printed comes from a decimal.

// meter is use of one limit, as a bar. Its widths are percentages.
type meter struct {
	Label, Used, Limit, Unit, Note string
	Spent, Committed               float64
}

// Level names the bar's colour.
func (m meter) Level() string {
	switch {
	case m.Committed >= 100:
		return "full"
	case m.Committed >= 80:
		return "high"
	}
	return "fine"
}

func percent(part, whole decimal.Decimal) float64 {
	if !whole.IsPositive() {
		return 100
	}
	return min(100, max(0, part.Shift(2).DivRound(whole, 2).InexactFloat64()))
}

// number reads one of the engine's own amounts. A missing one is zero.
func number(text string) decimal.Decimal {
	d, _ := decimal.NewFromString(text)
	return d
}

func newMeter(label, unit string, spent, reserved, limit decimal.Decimal) meter {
	m := meter{
		Label: label, Unit: unit, Used: money(spent.String()), Limit: money(limit.String()),
		Spent: percent(spent, limit), Committed: percent(spent.Add(reserved), limit),
	}
	if reserved.IsPositive() {
		m.Note = money(reserved.String()) + " more is reserved"
	}
	return m
}

// limitsShown is how many limits have a meter, beside the first and the ceilings.
const limitsShown = 12

var windows = map[string]string{
	policy.RuleMaxPerDay: "24 hours", policy.RuleMaxPerMonth: "this month", policy.RuleMaxCallsPerHour: "payments in the last hour",
	policy.RuleUnlistedPayees: "unlisted payees in 24 hours",
}

// limitMeters returns the daily limit, the fullest of the others and each ceiling, and how many limits it left out.
func limitMeters(o *engine.Overview, limits []engine.Limit) (meters []meter, more int) {
	own := policy.Scope{Kind: policy.ScopeAccount}
	if o.Team != "" {
		own = policy.Scope{Kind: policy.ScopeTeam, Name: o.Team}
	}
	day := engine.Limit{Scope: own.String(), Rule: policy.RuleMaxPerDay, Limit: o.Day.Limit, Spent: o.Day.Spent, Reserved: o.Day.Reserved}
	for _, l := range limits {
		if l.Scope != day.Scope || l.Rule != day.Rule {
			meters = append(meters, limitMeter(l, o.Currency))
		}
	}
	if more = max(0, len(meters)-limitsShown); more > 0 {
		slices.SortStableFunc(meters, func(a, b meter) int { return cmp.Compare(b.Committed, a.Committed) })
	}
	meters = append([]meter{limitMeter(day, o.Currency)}, meters[:len(meters)-more]...)
	for _, p := range o.Purses {
		chain, whose := p.Onchain, ""
		if chain == nil || chain.Mandate == "none" {
			continue
		}
		if len(o.Purses) > 1 {
			whose = " of " + p.Name
		}
		meters = append(meters, ceilingMeter("Onchain ceiling"+whose, p.Purse, chain.CeilingMinor, chain.CeilingLeftMinor))
		if chain.OpenAllowanceMinor != "" {
			meters = append(meters, ceilingMeter("Onchain open allowance"+whose, p.Purse, chain.OpenAllowanceMinor, chain.OpenLeftMinor))
		}
	}
	return meters, more
}

func ceilingMeter(label string, p engine.Purse, ceilingMinor, leftMinor string) meter {
	ceiling := inTokens(ceilingMinor, p.Decimals)
	used := ceiling.Sub(inTokens(leftMinor, p.Decimals))
	m := newMeter(label, p.Symbol, used, decimal.Zero, ceiling)
	// It refills by the second, so its last digits are noise.
	m.Used = money(used.RoundCeil(2).String())
	return m
}

func limitMeter(l engine.Limit, currency string) meter {
	kind, name, _ := strings.Cut(l.Scope, ":")
	if policy.ScopeKind(kind) == policy.ScopePayee {
		name = short(name)
	}
	label := strings.TrimSpace(strings.ToUpper(kind[:1])+kind[1:]+" "+name) + ", " + cmp.Or(windows[l.Rule], l.Rule)
	m := newMeter(label, currency, number(l.Spent), number(l.Reserved), number(l.Limit))
	if l.Rule == policy.RuleMaxCallsPerHour {
		m.Used, m.Limit, m.Unit = l.Spent, l.Limit, ""
	}
	return m
}

func taskMeter(t engine.Task, currency string) meter {
	return newMeter("Spent", currency, number(t.Spent), number(t.Reserved), number(t.Budget))
}

// chart is spending over time, as columns. Its places are percentages.
type chart struct {
	Title, Total, Top string
	Columns           []column
	Ticks             []string
	// Limited says that Top is the daily limit.
	Limited bool
}

type column struct {
	X, Width, Y, Height float64
	Label               string
}

func (c *console) charts(r *gate.Request, o *engine.Overview) ([]chart, error) {
	p, _ := c.policy()
	now := c.clock.Now().In(p.Timezone)
	year, month, today := now.Date()

	hours, err := drawChart(r, "Last 24 hours", o.Currency, "15:04", 24, decimal.Zero, func(back int) time.Time {
		// The hours roll, so that they add up to what counts against the daily limit.
		return now.Add(-time.Duration(back+1) * time.Hour)
	})
	if err != nil {
		return nil, err
	}
	days, err := drawChart(r, "Last 14 days", o.Currency, "2 Jan", 14, number(o.Day.Limit), func(back int) time.Time {
		return calendar.DayStart(year, month, today-back, p.Timezone).In(p.Timezone)
	})
	return []chart{hours, days}, err
}

// drawChart draws count spans, of which start(0) begins the current one. Its scale reaches at least limit.
func drawChart(r *gate.Request, title, currency, layout string, count int, limit decimal.Decimal, start func(back int) time.Time) (chart, error) {
	var times []time.Time
	for back := count - 1; back >= -1; back-- {
		times = append(times, start(back))
	}
	spans, err := r.Access.Spending(r.Context(), times)
	if err != nil {
		return chart{}, err
	}
	top := decimal.Max(limit, spans...)
	drawn := chart{
		Title: title, Total: money(decimal.Sum(decimal.Zero, spans...).String()) + " " + currency,
		Top: policy.FormatAmount(top.RoundCeil(2)), Limited: limit.IsPositive() && top.Equal(limit),
		Ticks: []string{times[0].Format(layout), times[count/2].Format(layout), times[count-1].Format(layout)},
	}
	const gap, leastHeight = 0.25, 1.5
	slot := 100 / float64(count)
	for i, spent := range spans {
		if spent.IsPositive() {
			height := max(leastHeight, percent(spent, top))
			drawn.Columns = append(drawn.Columns, column{
				X: slot * (float64(i) + gap/2), Width: slot * (1 - gap), Y: 100 - height, Height: height,
				Label: fmt.Sprintf("%s: %s %s", times[i].Format(layout), money(spent.String()), currency),
			})
		}
	}
	return drawn, nil
}
