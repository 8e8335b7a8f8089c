// Package loose reads JSON whose types were changed on the way, as by a model, an MCP client or a home-made seller.
// It mends only what has one meaning, and never rounds.
package loose

import (
	"bytes"
	"errors"
	"io"
	"regexp"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/shopspring/decimal"
)

// Member is one name and value of a JSON object.
type Member struct {
	Name  string
	Value jsontext.Value
}

var errNotObject = errors.New("not a JSON object")

// Members returns the members of one JSON object in order, repeated ones too.
func Members(content []byte) (members []Member, err error) {
	decoder := jsontext.NewDecoder(bytes.NewReader(content), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if first, err := decoder.ReadToken(); err != nil || first.Kind() != '{' {
		return nil, errNotObject
	}
	for decoder.PeekKind() != '}' {
		token, err := decoder.ReadToken()
		if err != nil {
			return nil, errNotObject
		}
		name := token.String()
		value, err := decoder.ReadValue()
		if err != nil {
			return nil, errNotObject
		}
		members = append(members, Member{name, value.Clone()})
	}
	_, _ = decoder.ReadToken() // It is the closing brace.
	if _, err := decoder.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, errNotObject
	}
	return members, nil
}

var (
	digitsOnly = regexp.MustCompile(`^\d{1,78}$`)
	floatForm  = regexp.MustCompile(`^\d{1,32}(\.\d{1,32})?([eE][-+]?\d{1,2})?$`)
	// firstInexact is the least whole number that a float may hold in place of another.
	firstInexact = decimal.NewFromInt(1 << 53)
)

// Whole returns the digits of a JSON number that is whole and not negative, such as 5, 5.0 or 5e0.
// The last two forms come from a float, so they are taken only where a float is exact.
func Whole(number []byte) (digits string, ok bool) {
	if digitsOnly.Match(number) {
		return string(number), true
	}
	return exactWhole(number)
}

func exactWhole(number []byte) (digits string, ok bool) {
	if !floatForm.Match(number) {
		return "", false
	}
	d, err := decimal.NewFromString(string(number))
	if err != nil || !d.IsInteger() || d.GreaterThanOrEqual(firstInexact) {
		return "", false
	}
	return d.BigInt().String(), true
}
