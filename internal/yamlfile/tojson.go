package yamlfile

import (
	"encoding/json"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/purserhq/purser/internal/literal"
)

var jsonNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$`)

// IsText reports whether the value is one that Read takes, and has no tag to give it another type.
func (v Value) IsText() bool {
	return v.node.Kind == yaml.ScalarNode && (v.node.Style&yaml.TaggedStyle == 0 || v.node.Tag == "!!str") && !isEmpty(v.node)
}

// JSON returns the value as JSON, with keys in order. A number keeps all its digits. What only YAML
// takes for a number or a date, such as an address, is a string.
func (v Value) JSON() json.RawMessage {
	var value any
	switch tag := v.node.Tag; {
	case tag != "" && !strings.HasPrefix(tag, "!!"):
		v.Errorf("has the YAML tag %s, which is not supported", literal.Quote(tag))
	case v.IsMapping():
		object := map[string]json.RawMessage{}
		v.Each(func(name string, entry Value) { object[name] = entry.JSON() })
		value = object
	case v.IsList():
		array := []json.RawMessage{}
		for _, item := range v.Items() {
			array = append(array, item.JSON())
		}
		value = array
	default:
		value = v.scalar()
	}
	data, _ := json.Marshal(value) // Every part is valid JSON.
	return data
}

func (v Value) scalar() any {
	text, tag := v.node.Value, v.node.Tag
	bare, tagged := v.node.Style == 0, v.node.Style&yaml.TaggedStyle != 0
	switch lower := strings.ToLower(text); {
	case bare && text == "":
		v.Errorf("is empty: give it a value, such as null, or remove it")
	case tag == nullTag:
	case tag == "!!bool" && (lower == "true" || lower == "false"):
		return lower == "true"
	case (bare || tag == "!!int" || tag == "!!float") && jsonNumber.MatchString(text):
		return json.Number(text)
	case tagged && tag != "!!str":
		v.Errorf("is not a JSON value of the type %s", literal.Quote(tag))
	default:
		return text
	}
	return nil
}
