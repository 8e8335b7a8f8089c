package reporting

import (
	"testing"
	"time"
)

func TestADayBeginsAtItsFirstInstant(t *testing.T) {
	for _, c := range []struct {
		zone, text string
		after      int
		want       string
	}{
		{"UTC", "2026-12-31", 1, "2027-01-01T00:00:00Z"},
		{"Europe/Berlin", "2026-10", 1, "2026-10-31T23:00:00Z"},
		{"Europe/Berlin", "2026-10-31T12:00:00Z", 1, "2026-10-31T12:00:00Z"},
		// The clocks skip midnight.
		{"America/Santiago", "2026-09-06", 0, "2026-09-06T04:00:00Z"},
		{"America/Santiago", "2026-09-05", 1, "2026-09-06T04:00:00Z"},
		{"America/Santiago", "2026-09-06", 1, "2026-09-07T03:00:00Z"},
		{"America/Asuncion", "2023-10", 0, "2023-10-01T04:00:00Z"},
		{"America/Asuncion", "2023-10", 1, "2023-11-01T03:00:00Z"},
		// They repeat it.
		{"America/Havana", "2026-11-01", 0, "2026-11-01T04:00:00Z"},
	} {
		zone, err := time.LoadLocation(c.zone)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := PeriodEdge(zone, c.after)(c.text); err != nil || got.UTC().Format(time.RFC3339) != c.want {
			t.Errorf("%+v gave %s, %v", c, got.UTC(), err)
		}
	}
}
