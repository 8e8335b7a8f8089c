// Package reporting reads a report's query and writes its CSV, so that the command and the API do both alike.
package reporting

import (
	"strings"
	"time"
	_ "time/tzdata" // Zones work on machines without a zone database.

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/calendar"
	"github.com/purserhq/purser/internal/literal"
)

// Groupings reads names with commas between. The engine says if one is unknown.
func Groupings(text string) (by []engine.Grouping) {
	for name := range strings.SplitSeq(text, ",") {
		by = append(by, engine.Grouping(strings.ToLower(strings.TrimSpace(name))))
	}
	return by
}

// PeriodEdge reads a time, or the start of the day or month that is so many after the one named.
func PeriodEdge(zone *time.Location, after int) func(string) (time.Time, error) {
	return func(text string) (time.Time, error) {
		if day, err := time.Parse(time.DateOnly, text); err == nil {
			return calendar.DayStart(day.Year(), day.Month(), day.Day()+after, zone), nil
		}
		if month, err := time.Parse("2006-01", text); err == nil {
			return calendar.DayStart(month.Year(), month.Month()+time.Month(after), 1, zone), nil
		}
		return literal.Time(text)
	}
}
