// Package calendar says where days begin, so that budgets, reports and charts agree.
package calendar

import "time"

// DayStart returns the first instant of a day in zone. As in time.Date, the month and the day may be out of range.
// It steps through real minutes, because a change of the clocks can skip or repeat midnight.
func DayStart(year int, month time.Month, day int, zone *time.Location) time.Time {
	offset := func(t time.Time) time.Duration {
		_, seconds := t.In(zone).Zone()
		return time.Duration(seconds) * time.Second
	}
	midnight := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	t := midnight.Add(-max(offset(midnight.Add(-24*time.Hour)), offset(midnight.Add(24*time.Hour))))
	for t.Add(offset(t)).Before(midnight) {
		t = t.Add(time.Minute)
	}
	return t
}
