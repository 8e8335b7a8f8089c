package yamlfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Diagnostic is one error or warning about a file.
type Diagnostic struct {
	// Line counts from 1. It is 0 when the whole file is meant.
	Line int `json:"line"`
	// Key is the path of the value, such as agents.scout.maxPerDay, or empty.
	Key     string `json:"key,omitempty"`
	Message string `json:"message"`
	Warning bool   `json:"warning"`
}

// String gives the line, the key and the message.
func (d Diagnostic) String() string {
	text := d.Message
	if d.Key != "" {
		text = d.Key + ": " + text
	}
	if d.Line > 0 {
		text = fmt.Sprintf("line %d: %s", d.Line, text)
	}
	return text
}

// Diagnostics is every error in a file, in the order of their lines.
type Diagnostics []Diagnostic

// Error lists the diagnostics, one a line.
func (ds Diagnostics) Error() string {
	lines := make([]string, len(ds))
	for i, d := range ds {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}

// Sort puts diagnostics in the order of their lines.
func Sort(ds []Diagnostic) {
	slices.SortStableFunc(ds, func(a, b Diagnostic) int { return cmp.Compare(a.Line, b.Line) })
}

func refuse(line int, format string, args ...any) error {
	return Diagnostics{{Line: line, Message: fmt.Sprintf(format, args...)}}
}
