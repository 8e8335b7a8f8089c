package console

import (
	"fmt"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/internal/calendar"
)

// Floats here only place shapes. Every figure that is printed comes from a decimal.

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
	now := c.clock.Now().In(c.zone())
	year, month, today := now.Date()

	hours, err := drawChart(r, "Last 24 hours", o.Currency, "15:04", 24, decimal.Zero, func(back int) time.Time {
		// The hours roll, so that they add up to what counts against the daily limit.
		return now.Add(-time.Duration(back+1) * time.Hour)
	})
	if err != nil {
		return nil, err
	}
	// A day is named by its start, but the hours run up to this moment.
	hours.Ticks[len(hours.Ticks)-1] = now.Format("15:04")
	days, err := drawChart(r, "Last 14 days", o.Currency, "2 Jan", 14, number(o.Day.Limit), func(back int) time.Time {
		return calendar.DayStart(year, month, today-back, now.Location()).In(now.Location())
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
