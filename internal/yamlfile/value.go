package yamlfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/purserhq/purser/internal/literal"
)

const (
	nullTag  = "!!null"
	mergeTag = "!!merge"
)

// Value is one value of a file. Reading it the wrong way records an error in
// the file and yields nothing, so a reader carries on and finds every mistake.
type Value struct {
	// Key is the value's path from the root.
	Key string
	// Line is where its key, or its entry in a list, stands.
	Line int

	node *yaml.Node
	file *file
}

type file struct {
	errors Diagnostics
	lines  map[string]int
}

// Fields maps each key that a mapping may have to its reader.
type Fields map[string]func(Value)

func newRoot(node *yaml.Node) Value {
	return Value{Line: node.Line, node: node, file: &file{lines: map[string]int{}}}
}

func (v Value) child(key string, line int, node *yaml.Node) Value {
	if node.Alias != nil {
		node = node.Alias
	}
	v.file.lines[key] = line
	return Value{Key: key, Line: line, node: node, file: v.file}
}

func (v Value) keyOf(name string) string { return Key(v.Key, name) }

// Key is the path of the value called name in the mapping whose path is parent.
func Key(parent, name string) string {
	if literal.CheckID(name) != nil {
		name = literal.Quote(name)
	}
	return strings.TrimPrefix(parent+"."+name, ".")
}

// Errorf records an error about the value.
func (v Value) Errorf(format string, args ...any) {
	v.file.errors = append(v.file.errors, Diagnostic{Line: v.Line, Key: v.Key, Message: fmt.Sprintf(format, args...)})
}

// Err returns the errors recorded in the whole file as a Diagnostics, or nil.
func (v Value) Err() error {
	if len(v.file.errors) == 0 {
		return nil
	}
	Sort(v.file.errors)
	return v.file.errors
}

// Lines maps the key of every value read from the file to its line.
func (v Value) Lines() map[string]int { return v.file.lines }

// IsMapping reports whether the value has keys.
func (v Value) IsMapping() bool { return v.node.Kind == yaml.MappingNode }

// IsList reports whether the value is a list.
func (v Value) IsList() bool { return v.node.Kind == yaml.SequenceNode }

// IsEmptyCollection reports whether the value is [] or {}.
func (v Value) IsEmptyCollection() bool {
	return (v.IsList() || v.IsMapping()) && len(v.node.Content) == 0
}

func isEmpty(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && (node.Tag == nullTag || trim(node.Value) == "")
}

// trim drops space, and the curly quotes that word processors make of straight ones.
func trim(s string) string {
	s = strings.TrimSpace(s)
	for _, quotes := range [][2]string{{"“", "”"}, {"‘", "’"}} {
		if len(s) >= len(quotes[0]+quotes[1]) && strings.HasPrefix(s, quotes[0]) && strings.HasSuffix(s, quotes[1]) {
			return strings.TrimSpace(s[len(quotes[0]) : len(s)-len(quotes[1])])
		}
	}
	return s
}

func (v Value) expect(kind yaml.Kind, description string) bool {
	switch {
	case v.node.Tag != "" && !strings.HasPrefix(v.node.Tag, "!!"):
		v.Errorf("has the YAML tag %s, which is not supported", literal.Quote(v.node.Tag))
	case isEmpty(v.node):
		v.Errorf("is empty: give it a value or remove it")
	case v.node.Kind != kind:
		v.Errorf("must be %s", description)
	default:
		return true
	}
	return false
}

// Read parses a single value from its source text, and reports whether it could.
func Read[T any](v Value, parse func(string) (T, error)) (parsed T, ok bool) {
	if !v.expect(yaml.ScalarNode, "a single value") {
		return parsed, false
	}
	parsed, err := parse(trim(v.node.Value))
	if err != nil {
		v.Errorf("%v", err)
	}
	return parsed, err == nil
}

// Into returns a reader that stores a valid value in dst.
func Into[T any](dst *T, parse func(string) (T, error)) func(Value) {
	return func(v Value) {
		if parsed, ok := Read(v, parse); ok {
			*dst = parsed
		}
	}
}

// Optional is Into for a destination that stays nil while the key is absent.
func Optional[T any](dst **T, parse func(string) (T, error)) func(Value) {
	return func(v Value) {
		if parsed, ok := Read(v, parse); ok {
			*dst = &parsed
		}
	}
}

// Ignore is the reader of a key whose value does not matter.
func Ignore(Value) {}

// Items returns the entries of a list.
func (v Value) Items() []Value {
	if !v.expect(yaml.SequenceNode, "a list") {
		return nil
	}
	items := make([]Value, len(v.node.Content))
	for i, node := range v.node.Content {
		items[i] = v.child(fmt.Sprintf("%s[%d]", v.Key, i), node.Line, node)
	}
	return items
}

// Each visits the entries of a mapping in order, then those that it merges in with <<.
func (v Value) Each(visit func(name string, entry Value)) {
	v.each(map[string]bool{}, visit)
}

func (v Value) each(visited map[string]bool, visit func(string, Value)) {
	if !v.expect(yaml.MappingNode, "keys with values, such as `key: value`") {
		return
	}
	firstLines := map[string]int{}
	var merged []Value
	for pair := range slices.Chunk(v.node.Content, 2) {
		name, line := pair[0].Value, pair[0].Line
		first, repeated := firstLines[name]
		switch {
		case pair[0].Kind != yaml.ScalarNode:
			Value{Key: v.Key, Line: line, file: v.file}.Errorf("a key must be a plain name")
			continue
		case repeated:
			Value{Key: v.keyOf(name), Line: line, file: v.file}.Errorf("is repeated: it is already set on line %d", first)
			continue
		case pair[0].Tag == mergeTag:
			merged = v.child(v.Key, v.Line, pair[1]).OneOrMore()
		case !visited[name]:
			visited[name] = true
			visit(name, v.child(v.keyOf(name), line, pair[1]))
		}
		firstLines[name] = line
	}
	for _, source := range merged {
		source.Key = v.Key
		source.each(visited, visit)
	}
}

// OneOrMore returns the entries of a list, or any other value by itself.
func (v Value) OneOrMore() []Value {
	if v.IsList() {
		return v.Items()
	}
	return []Value{v}
}

// Quietly returns the value for a look ahead, which records no error in the file.
func (v Value) Quietly() Value {
	v.file = &file{lines: map[string]int{}}
	return v
}

// Peek returns the value under one key, ahead of the others and without judging them.
func (v Value) Peek(key string) (found Value, ok bool) {
	v.Quietly().Each(func(name string, entry Value) {
		if name == key {
			found, ok = entry, true
		}
	})
	return found, ok
}

// Decode reads a mapping whose keys are known. Any other key is an error, with a suggestion if it is likely a misspelling.
func (v Value) Decode(fields Fields, required ...string) {
	present := map[string]bool{}
	v.Each(func(name string, entry Value) {
		present[name] = true
		if read, known := fields[name]; known {
			read(entry)
			return
		}
		nearest, isClose := literal.Nearest(name, slices.Collect(maps.Keys(fields)))
		if isClose {
			entry.Errorf("unknown key; did you mean %s?", nearest)
		} else {
			entry.Errorf("unknown key")
		}
	})
	for _, name := range required {
		if v.IsMapping() && !present[name] {
			Value{Key: v.keyOf(name), Line: v.Line, file: v.file}.Errorf("is required")
		}
	}
}

// Section returns a reader for a nested mapping whose keys are known.
func Section(fields Fields, required ...string) func(Value) {
	return func(v Value) { v.Decode(fields, required...) }
}
