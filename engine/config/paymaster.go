package config

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/purserhq/purser/internal/yamlfile"
)

// readContext keeps the meaning of a context that has only single values: all are strings, even 123. Any other is read as JSON.
func (b *Bundler) readContext(v yamlfile.Value) {
	if !onlyText(v) {
		b.PaymasterContextJSON = v.JSON()
		return
	}
	b.PaymasterContext = map[string]string{}
	v.Each(func(name string, entry yamlfile.Value) {
		b.PaymasterContext[name], _ = yamlfile.Read(entry, func(s string) (string, error) { return s, nil })
	})
}

func onlyText(v yamlfile.Value) bool {
	only := true
	v.Quietly().Each(func(_ string, entry yamlfile.Value) { only = only && entry.IsText() })
	return only
}

func (b *Bundler) writeContext(w *writer) {
	entries := map[string]string{}
	if b.PaymasterContextJSON == nil {
		for name, value := range b.PaymasterContext {
			entries[name] = text(value)
		}
	} else if object, ok := decodeObject(b.PaymasterContextJSON); !ok {
		// Parse then says what is wrong, where leaving it out would hide that.
		w.set("  paymasterContext", strconv.Quote(string(b.PaymasterContextJSON)), "")
	} else {
		flat := !slices.ContainsFunc(slices.Collect(maps.Values(object)), func(value any) bool { return tagOf(value) == "" })
		for name, value := range object {
			if entries[name] = flow(value); flat {
				entries[name] = tagOf(value) + " " + entries[name]
			}
		}
	}
	if len(entries) > 0 {
		w.line("  paymasterContext:")
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		w.set("    "+strconv.Quote(name), entries[name], "")
	}
}

func decodeObject(data json.RawMessage) (object map[string]any, ok bool) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	ok = decoder.Decode(&object) == nil
	return object, ok
}

// tagOf is the YAML tag of a string, a number or a boolean, and otherwise empty.
func tagOf(value any) string {
	switch value := value.(type) {
	case string:
		return "!!str"
	case bool:
		return "!!bool"
	case json.Number:
		if strings.ContainsAny(value.String(), ".eE") {
			return "!!float"
		}
		return "!!int"
	}
	return ""
}

// flow writes decoded JSON on one line. JSON's own strings would not do: they may hold characters that YAML wants escaped.
func flow(value any) string {
	var parts []string
	switch value := value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, strconv.Quote(name)+": "+flow(value[name]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case []any:
		for _, item := range value {
			parts = append(parts, flow(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case string:
		return strconv.Quote(value)
	case bool:
		return strconv.FormatBool(value)
	case json.Number:
		return value.String()
	}
	return "null"
}
