package literal

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/shopspring/decimal"
)

// maxDuration keeps sums of times and durations far from overflow.
const maxDuration = 3650 * 24 * time.Hour

var (
	durationPart = regexp.MustCompile(`^(\d+(?:\.\d+)?) *([a-zµ]+) *`)
	timestamp    = regexp.MustCompile(`^(\d{4}-\d\d-\d\d)(?:(?:T| +)(\d\d?:\d\d)(:\d\d(?:\.\d+)?)? *(Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?)?$`)

	durationUnits = map[string]time.Duration{
		"ns": time.Nanosecond, "us": time.Microsecond, "µs": time.Microsecond, "ms": time.Millisecond,
		"s": time.Second, "sec": time.Second, "secs": time.Second, "second": time.Second, "seconds": time.Second,
		"m": time.Minute, "min": time.Minute, "mins": time.Minute, "minute": time.Minute, "minutes": time.Minute,
		"h": time.Hour, "hr": time.Hour, "hrs": time.Hour, "hour": time.Hour, "hours": time.Hour,
		"d": 24 * time.Hour, "day": 24 * time.Hour, "days": 24 * time.Hour,
	}
)

// Duration parses a span with its units, such as 90s, 1h30m, 2 hours or 7d. Only 0 needs none.
func Duration(s string) (time.Duration, error) {
	if s == "0" {
		return 0, nil
	}
	if plainNumber.MatchString(s) {
		return 0, fmt.Errorf("%s has no unit: add s, m, h or d", Quote(s))
	}
	if strings.HasSuffix(s, "M") {
		return 0, fmt.Errorf("%s is ambiguous: write m for minutes, or count months in days", Quote(s))
	}
	total := decimal.Zero
	for rest := strings.ToLower(s); ; {
		part := durationPart.FindStringSubmatch(rest)
		if part == nil || durationUnits[part[2]] == 0 || len(s) > maxNumberBytes {
			return 0, fmt.Errorf("%s is not a duration, such as 90s, 15m, 1h30m or 7d", Quote(s))
		}
		count, err := Decimal(part[1])
		if err != nil {
			return 0, err
		}
		total = total.Add(count.Mul(decimal.NewFromInt(int64(durationUnits[part[2]]))))
		if rest = rest[len(part[0]):]; rest == "" {
			break
		}
	}
	if total.GreaterThan(decimal.NewFromInt(int64(maxDuration))) {
		return 0, fmt.Errorf("%s is longer than ten years", Quote(s))
	}
	return time.Duration(total.IntPart()), nil
}

// Time parses an instant into UTC. It accepts RFC 3339, with or without the T and the seconds, and insists on a zone.
func Time(s string) (time.Time, error) {
	parts := timestamp.FindStringSubmatch(strings.ToUpper(s))
	if parts == nil {
		return time.Time{}, fmt.Errorf("%s is not a time, such as 2030-01-31T00:00:00Z", Quote(s))
	}
	date, clock, seconds, zone := parts[1], parts[2], parts[3], strings.ReplaceAll(parts[4], ":", "")
	switch zone {
	case "":
		return time.Time{}, fmt.Errorf("%s has no time zone: end it with Z or an offset, as in %sT00:00:00Z", Quote(s), date)
	case "Z", "UTC", "GMT":
		zone = "+00"
	}
	if seconds == "" {
		seconds = ":00"
	}
	t, err := time.Parse("2006-01-02 15:04:05 -0700", date+" "+clock+seconds+" "+(zone + "00")[:5])
	// The lower bound keeps out the zero time, which callers take for "never".
	if err != nil || t.Unix() < 0 {
		return time.Time{}, fmt.Errorf("%s is not a date and time that exists, from 1970 on", Quote(s))
	}
	return t.UTC(), nil
}
