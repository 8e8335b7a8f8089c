package console

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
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

func limitMeters(o *engine.Overview) []meter {
	usage := func(label string, u engine.Usage) meter {
		return newMeter(label, o.Currency, number(u.Spent), number(u.Reserved), number(u.Limit))
	}
	meters := []meter{usage("Account, 24 hours", o.Day)}
	for _, agent := range slices.Sorted(maps.Keys(o.Agents)) {
		meters = append(meters, usage("Agent "+agent+", 24 hours", o.Agents[agent]))
	}
	if most := o.MaxCallsPerHour; most != nil {
		m := newMeter("Payments, last hour", "", decimal.NewFromInt(o.CallsLastHour), decimal.Zero, decimal.NewFromInt(*most))
		m.Used, m.Limit = fmt.Sprint(o.CallsLastHour), fmt.Sprint(*most)
		meters = append(meters, m)
	}
	if chain := o.Onchain; chain != nil && chain.Mandate != "none" {
		ceiling, left := number(chain.CeilingMinor).Shift(-int32(o.Decimals)), number(chain.CeilingLeftMinor).Shift(-int32(o.Decimals))
		m := newMeter("Onchain ceiling", o.Token, ceiling.Sub(left), decimal.Zero, ceiling)
		// It refills by the second, so its last digits are noise.
		m.Used = money(ceiling.Sub(left).RoundCeil(2).String())
		meters = append(meters, m)
	}
	return meters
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

func (c *console) charts(ctx context.Context, currency string) ([]chart, error) {
	p, _ := c.engine.Policy()
	now := c.clock.Now().In(p.Timezone)
	year, month, today := now.Date()

	hours, err := c.chart(ctx, "Last 24 hours", currency, "15:04", 24, decimal.Zero, func(back int) time.Time {
		// The hours roll, so that they add up to what counts against the daily limit.
		return now.Add(-time.Duration(back+1) * time.Hour)
	})
	if err != nil {
		return nil, err
	}
	days, err := c.chart(ctx, "Last 14 days", currency, "2 Jan", 14, p.MaxPerDay, func(back int) time.Time {
		return time.Date(year, month, today-back, 0, 0, 0, 0, p.Timezone)
	})
	return []chart{hours, days}, err
}

// chart draws count spans, of which start(0) begins the current one. Its scale reaches at least limit.
func (c *console) chart(ctx context.Context, title, currency, layout string, count int, limit decimal.Decimal, start func(back int) time.Time) (chart, error) {
	var times []time.Time
	for back := count - 1; back >= -1; back-- {
		times = append(times, start(back))
	}
	spans, err := c.engine.Spending(ctx, times)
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
