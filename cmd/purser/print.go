package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"golang.org/x/term"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/plaintext"
)

// printer writes results to standard output, as text or JSON, and all else to standard error.
type printer struct {
	out    io.Writer
	json   bool
	colour bool
	// writeErr is the first failure to write a result.
	writeErr error
	// shownConfig is homeConfig's, once that is read.
	shownConfig *config.Config
}

func newPrinter(asJSON bool) *printer {
	colour := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && term.IsTerminal(int(os.Stdout.Fd()))
	return &printer{out: os.Stdout, json: asJSON, colour: colour}
}

// result prints value as one line of JSON, or calls forPeople.
func (p *printer) result(value any, forPeople func()) {
	if !p.json {
		forPeople()
	} else if err := json.NewEncoder(p.out).Encode(value); err != nil && p.writeErr == nil {
		p.writeErr = err
	}
}

// line prints a line of a result. Text from agents or the chain must have been through plaintext.Terminal.
func (p *printer) line(format string, args ...any) {
	if _, err := fmt.Fprintf(p.out, format+"\n", args...); err != nil && p.writeErr == nil {
		p.writeErr = err
	}
}

// table prints rows in aligned columns, and makes each cell safe.
func (p *printer) table(rows ...[]string) {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			fmt.Fprint(w, plaintext.Terminal(cell), "\t")
		}
		fmt.Fprintln(w)
	}
	w.Flush()
	for row := range strings.Lines(text.String()) {
		p.line("%s", strings.TrimRight(row, " \n"))
	}
}

// fields prints names beside their values, which alternate in pairs, and leaves out the empty ones.
func (p *printer) fields(pairs ...string) {
	var rows [][]string
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			rows = append(rows, []string{"  " + pairs[i], pairs[i+1]})
		}
	}
	p.table(rows...)
}

// note prints a diagnostic.
func (p *printer) note(format string, args ...any) {
	fmt.Fprintln(os.Stderr, safeLines(fmt.Sprintf(format, args...)))
}

func (p *printer) warn(warnings ...string) {
	for _, warning := range warnings {
		p.note("warning: %s", warning)
	}
}

// The colours of paint.
const (
	red    = 31
	green  = 32
	yellow = 33
)

func (p *printer) paint(colour int, text string) string {
	if !p.colour {
		return text
	}
	return fmt.Sprintf("\x1b[%dm%s\x1b[0m", colour, text)
}

// safeLines makes a message of several lines safe for a terminal.
func safeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = plaintext.Terminal(line)
	}
	return strings.Join(lines, "\n")
}

func timeText(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}
