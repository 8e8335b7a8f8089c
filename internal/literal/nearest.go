package literal

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

var (
	separators = strings.NewReplacer("_", "", "-", "", " ", "")
	// synonyms turns the words that people guess into the ones that our keys use.
	synonyms = strings.NewReplacer("transaction", "tx", "perpayment", "pertx", "whitelist", "allowlist", "payees", "allowlist")
)

// Nearest returns the name that is most like s, and whether s is likely a misspelling of it.
// A name that merely shares a stem is not: maxPerWeek is no attempt at maxPerDay.
func Nearest(s string, names []string) (nearest string, isClose bool) {
	s = separators.Replace(strings.ToLower(s[:min(len(s), maxQuotedBytes)]))
	best := 0
	for _, name := range slices.Sorted(slices.Values(names)) {
		plain := separators.Replace(strings.ToLower(name))
		for _, guess := range []string{s, synonyms.Replace(s)} {
			distance, likely := compare(guess, plain)
			if nearest == "" || likely && !isClose || likely == isClose && distance < best {
				nearest, isClose, best = name, likely, distance
			}
		}
	}
	return nearest, isClose
}

// compare counts each slip as two, so that a shortened or lengthened name can rank just behind a single slip.
func compare(s, name string) (distance int, likely bool) {
	const longName, longestAddition = 10, 3
	slips := levenshtein.ComputeDistance(s, name)
	if slips == 2 && swapped(s, name) {
		slips = 1
	}
	lengthened := strings.Contains(s, name) && len(s)-len(name) <= longestAddition
	if min(len(s), len(name)) >= 4 && (strings.Contains(name, s) || lengthened) {
		return min(2*slips, 3), true
	}
	return 2 * slips, slips <= 1 && len(name) > slips || slips == 2 && len(name) >= longName
}

// swapped reports whether a is b with two neighbouring letters exchanged.
func swapped(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
