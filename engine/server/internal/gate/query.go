package gate

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/purserhq/purser/internal/literal"
)

// Query lists a route's query parameters, each with the check of its value.
type Query map[string]func(value string) error

// check refuses whatever the route would ignore: the caller would take an unfiltered list for a filtered one.
func (q Query) check(raw string) error {
	asked, err := url.ParseQuery(raw)
	if err != nil {
		return Refuse(http.StatusBadRequest, "the query cannot be read: %v", err)
	}
	for _, name := range slices.Sorted(maps.Keys(asked)) {
		switch check, values := q[name], asked[name]; {
		case check == nil:
			known := strings.Join(slices.Sorted(maps.Keys(q)), ", ")
			return Refuse(http.StatusBadRequest, "unknown query parameter %s: this route takes %s", literal.Quote(name), cmp.Or(known, "none"))
		case len(values) > 1:
			return Refuse(http.StatusBadRequest, "the query parameter %s is repeated", name)
		default:
			if err := check(values[0]); err != nil {
				return Refuse(http.StatusBadRequest, "the query parameter %s %v", name, err)
			}
		}
	}
	return nil
}

// AnyText accepts every value, an empty one too.
func AnyText(string) error { return nil }

// NotEmpty is for a filter, which would match everything if it were empty.
func NotEmpty(value string) error {
	if value == "" {
		return errors.New("must not be empty")
	}
	return nil
}

// TrueOrFalse accepts just those two words.
func TrueOrFalse(value string) error {
	if value != "true" && value != "false" {
		return errors.New("must be true or false")
	}
	return nil
}

// UpTo accepts the whole numbers from 1 to most.
func UpTo(most int) func(string) error {
	return func(value string) error {
		if n, err := strconv.Atoi(value); err != nil || n < 1 || n > most {
			return fmt.Errorf("must be a whole number from 1 to %d", most)
		}
		return nil
	}
}
