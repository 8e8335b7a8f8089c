package loose

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/shopspring/decimal"
)

// Kind gives a value that is not null the type that its field should have. What it cannot mend it
// returns unchanged for the field's reader to refuse, or refuses itself. It returns nil for no value.
type Kind func(jsontext.Value) (jsontext.Value, error)

// Fields are the fields of an object that may be mended.
type Fields map[string]Kind

// Mend returns an object with these fields mended, and without those of them that are null. Any other member,
// and anything but an object, stays as it came. An error names the field.
func (f Fields) Mend(content []byte) ([]byte, error) {
	members, err := Members(unwrap(content))
	if err != nil {
		return content, nil //nolint:nilerr // The object's reader says what is wrong with it.
	}
	count := map[string]int{}
	for _, m := range members {
		count[m.Name]++
	}
	var mended []Member
	for _, m := range members {
		if kind := f[m.Name]; kind != nil && count[m.Name] == 1 {
			if m.Value.Kind() == 'n' {
				continue
			}
			if m.Value, err = kind(m.Value); err != nil {
				return nil, fmt.Errorf("%s %w", m.Name, err)
			}
		}
		if m.Value != nil {
			mended = append(mended, m)
		}
	}
	return Object(mended), nil
}

// Object is the reverse of Members.
func Object(members []Member) jsontext.Value {
	parts := make([][]byte, len(members))
	for i, m := range members {
		parts[i] = append(append(quote(m.Name), ':'), m.Value...)
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(parts, []byte(",")))
}

func quote(text string) jsontext.Value {
	quoted, _ := jsontext.AppendQuote(nil, text) // Broken Unicode is replaced.
	return quoted
}

func textOf(value jsontext.Value) (text string, ok bool) {
	ok = value.Kind() == '"' && json.Unmarshal(value, &text) == nil
	return text, ok
}

// unwrap returns the object or the list that a string holds as JSON text, or else value itself.
func unwrap(value jsontext.Value) jsontext.Value {
	text, _ := textOf(value)
	if inner := jsontext.Value(strings.TrimSpace(text)); (inner.Kind() == '{' || inner.Kind() == '[') && inner.IsValid(jsontext.AllowDuplicateNames(true)) {
		return inner
	}
	return value
}

// Text is for a string, which may have become a number, as an invoice's does.
func Text(value jsontext.Value) (jsontext.Value, error) {
	if digits, ok := Whole(value); ok {
		return quote(digits), nil
	} else if value.Kind() == '0' {
		return quote(string(value)), nil
	}
	return value, nil
}

// Minor is for minor units in a string. A number is taken only if no client's float can have rounded it.
func Minor(value jsontext.Value) (jsontext.Value, error) {
	if digits, ok := exactWhole(value); ok {
		return quote(digits), nil
	}
	return value, nil
}

// Money is for a decimal amount in a string.
func Money(value jsontext.Value) (jsontext.Value, error) {
	if d, err := decimal.NewFromString(string(value)); err == nil && floatForm.Match(value) {
		return quote(d.String()), nil
	}
	return value, nil
}

// Count is for a whole number, which may have become a float or a string.
func Count(value jsontext.Value) (jsontext.Value, error) {
	if text, isText := textOf(value); isText {
		if value = jsontext.Value(strings.TrimSpace(text)); len(value) == 0 {
			return nil, nil
		}
	}
	if digits, ok := exactWhole(value); ok {
		return jsontext.Value(digits), nil
	}
	return nil, errors.New("must be a whole number that is not negative")
}

// Body is for a string that may hold JSON, and so may have been parsed.
func Body(value jsontext.Value) (jsontext.Value, error) {
	if value.Kind() == '"' {
		return value, nil
	}
	if err := value.Compact(); err != nil {
		return nil, errors.New("is not valid JSON")
	}
	return quote(string(value)), nil
}

var errNotHeaders = errors.New(`must be an object of names and texts, such as {"Accept": "text/plain"}`)

// Headers is for an object of strings. It also takes that as JSON text, lines of "Name: value", and a list of such
// lines, of pairs or of {name, value}. A header that is null is left out, and one that is repeated is joined by commas.
func Headers(value jsontext.Value) (jsontext.Value, error) {
	given, err := headersOf(unwrap(value))
	if err != nil {
		return nil, err
	}
	var names []string
	values := map[string][]string{}
	for _, header := range given {
		if header.Value.Kind() == 'n' {
			continue
		}
		texts := []jsontext.Value{header.Value}
		if header.Value.Kind() == '[' && json.Unmarshal(header.Value, &texts) != nil {
			return nil, errNotHeaders
		}
		for _, one := range texts {
			text, isText := textOf(one)
			if kind := one.Kind(); kind == '0' || kind == 't' || kind == 'f' {
				text = string(one)
			} else if !isText {
				return nil, errNotHeaders
			}
			if values[header.Name] == nil {
				names = append(names, header.Name)
			}
			if !slices.Contains(values[header.Name], text) {
				values[header.Name] = append(values[header.Name], text)
			}
		}
	}
	headers := make([]Member, len(names))
	for i, name := range names {
		headers[i] = Member{name, quote(strings.Join(values[name], ", "))}
	}
	return Object(headers), nil
}

func headersOf(value jsontext.Value) (headers []Member, err error) {
	if value.Kind() == '{' {
		return Members(value)
	}
	if text, isText := textOf(value); isText {
		for line := range strings.Lines(text) {
			name, value, isHeader := strings.Cut(line, ":")
			if blank := strings.TrimSpace(line); blank == "" || blank == "null" {
				continue
			} else if !isHeader || strings.HasPrefix(blank, "{") {
				return nil, errNotHeaders
			}
			headers = append(headers, Member{strings.TrimSpace(name), quote(strings.TrimSpace(value))})
		}
		return headers, nil
	}
	var list []jsontext.Value
	if json.Unmarshal(value, &list) != nil {
		return nil, errNotHeaders
	}
	for _, item := range list {
		var pair [2]string
		var named struct {
			Name  string         `json:"name"`
			Value jsontext.Value `json:"value"`
		}
		var more []Member
		switch {
		case item.Kind() == '[' && json.Unmarshal(item, &pair) == nil:
			more = []Member{{pair[0], quote(pair[1])}}
		case json.Unmarshal(item, &named) == nil && named.Name != "" && named.Value != nil:
			more = []Member{{named.Name, named.Value}}
		case item.Kind() == '"':
			if more, err = headersOf(item); err != nil {
				return nil, err
			}
		default:
			return nil, errNotHeaders
		}
		headers = append(headers, more...)
	}
	return headers, nil
}
