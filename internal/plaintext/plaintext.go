// Package plaintext keeps text that an agent or a remote service wrote from
// acting on the terminal or spreadsheet that shows it.
package plaintext

import (
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxTerminalRunes = 1000
	// Excel's limit is 32,767 UTF-16 units, and a rune may take two.
	maxCellRunes = 16000
	// Real scripts stack a few marks on a letter; more would draw over neighbouring lines.
	maxStackedMarks = 4
)

// Terminal returns s as one line in which every character is visible. Control
// codes, line breaks, bidi and other invisible marks and invalid UTF-8 appear as
// Go escapes. Beyond 1,000 characters it ends in an ellipsis.
func Terminal(s string) string { return visible(s, maxTerminalRunes) }

// Document is like Terminal for a whole text: it keeps line breaks and tabs, and cuts nothing off.
func Document(s string) string {
	var out strings.Builder
	for s = strings.TrimSuffix(strings.ReplaceAll(s, "\r\n", "\n"), "\n"); ; {
		end := strings.IndexAny(s, "\n\t")
		if end < 0 {
			return out.String() + visible(s, math.MaxInt)
		}
		out.WriteString(visible(s[:end], math.MaxInt))
		out.WriteByte(s[end])
		s = s[end+1:]
	}
}

// Cell is like Terminal, with room for 16,000 characters, and puts an apostrophe
// before anything that a spreadsheet would take for a formula. The caller still
// quotes the result as CSV requires.
func Cell(s string) string {
	s = visible(s, maxCellRunes)
	var out strings.Builder
	// A spreadsheet whose list separator is the semicolon starts a new cell after each one.
	for part := range strings.SplitAfterSeq(s, ";") {
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(part, ` "`))
		if strings.ContainsRune("=+-@＝＋－＠", first) {
			out.WriteByte('\'')
		}
		out.WriteString(part)
	}
	return out.String()
}

func visible(s string, maxRunes int) string {
	var out strings.Builder
	written, marks := 0, 0
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		marks++
		if !unicode.In(r, unicode.Mn, unicode.Me) {
			marks = 0
		}
		shown := s[:size]
		switch {
		case r == utf8.RuneError && size == 1:
			shown = fmt.Sprintf(`\x%02x`, s[0])
		case invisible(r) || marks > maxStackedMarks:
			shown = strings.Trim(fmt.Sprintf("%+q", r), "'")
		}
		if written += utf8.RuneCountInString(shown); written > maxRunes {
			return out.String() + "…"
		}
		out.WriteString(shown)
		s = s[size:]
	}
	return out.String()
}

func invisible(r rune) bool {
	const blankBraille = '\u2800'
	return !unicode.IsPrint(r) || r == blankBraille ||
		unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}
