package policy

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // a policy must load on a host that has no zone files

	"github.com/purserhq/purser/internal/literal"
)

const minutesPerDay = 24 * 60

// Hours is a daily span in minutes after midnight, both ends included.
// It wraps past midnight when Last is below First.
type Hours struct{ First, Last int }

// String writes the span as the policy file does.
func (h Hours) String() string {
	return fmt.Sprintf("%02d:%02d-%02d:%02d", h.First/60, h.First%60, h.Last/60, h.Last%60)
}

func (h Hours) contains(t time.Time) bool {
	minute := t.Hour()*60 + t.Minute()
	if h.First <= h.Last {
		return h.First <= minute && minute <= h.Last
	}
	return minute >= h.First || minute <= h.Last
}

// wait returns how long it is from now until the span opens. It steps through
// real minutes, because a change of the clocks can skip or repeat any of the local ones.
func (h Hours) wait(now time.Time) time.Duration {
	next := now.Truncate(time.Minute)
	for range 3 * minutesPerDay {
		if next = next.Add(time.Minute); h.contains(next) {
			break
		}
	}
	return next.Sub(now)
}

const clockPattern = `(\d\d?)(?::([0-5]\d))? *(am|pm)?`

var hoursPattern = regexp.MustCompile(`^` + clockPattern + ` *(?:-|–|—|to) *` + clockPattern + `$`)

// parseHours returns nil for a span that covers the whole day.
func parseHours(s string) (*Hours, error) {
	if parts := hoursPattern.FindStringSubmatch(strings.ToLower(s)); parts != nil {
		if (parts[3] == "") != (parts[6] == "") {
			return nil, fmt.Errorf("%s is ambiguous: give am or pm for both times, or for neither", literal.Quote(s))
		}
		first, firstOK := minuteOfDay(parts[1], parts[2], parts[3])
		last, lastOK := minuteOfDay(parts[4], parts[5], parts[6])
		if firstOK && lastOK && first < minutesPerDay {
			hours := &Hours{First: first, Last: min(last, minutesPerDay-1)}
			if (hours.Last+1)%minutesPerDay == hours.First {
				hours = nil
			}
			return hours, nil
		}
	}
	return nil, fmt.Errorf("%s is not a span of the day, such as 09:00-17:30; the zone goes in timezone", literal.Quote(s))
}

// minuteOfDay takes the digits that clockPattern matched, and accepts up to 24:00.
func minuteOfDay(hourDigits, minuteDigits, half string) (int, bool) {
	hour, _ := strconv.Atoi(hourDigits)
	minute, _ := strconv.Atoi("0" + minuteDigits)
	if half == "" {
		return hour*60 + minute, minuteDigits != "" && hour*60+minute <= minutesPerDay
	}
	valid := hour >= 1 && hour <= 12
	if hour %= 12; half == "pm" {
		hour += 12
	}
	return hour*60 + minute, valid
}

func parseTimezone(s string) (*time.Location, error) {
	switch strings.ToLower(s) {
	case "utc", "etc/utc", "gmt", "z":
		return time.UTC, nil
	case "local", "localtime":
		return nil, fmt.Errorf("%s would differ from host to host: name a zone, such as Europe/Berlin", literal.Quote(s))
	}
	zone, err := time.LoadLocation(s)
	if err != nil {
		return nil, fmt.Errorf("%s is not an IANA time zone, such as UTC or Europe/Berlin", literal.Quote(s))
	}
	return zone, nil
}
