package proposal

import (
	"errors"
	"io"
	"strings"

	"github.com/purserhq/purser/internal/textfile"
)

// maxRetriedDepth bounds how often the same bytes can be read again after a broken entry.
const maxRetriedDepth = 16

// entry finds where one proposal ends. The hard part is to tell a line that
// was cut short, which must not swallow the lines after it, from an object that
// spans lines, whose nested objects must never be taken for proposals.
type entry struct {
	*scanner
	inArray     bool
	startColumn int
	// text is what has been read, up to MaxBytes+1.
	text []byte
	// open holds the unclosed brackets, and last the latest significant byte.
	open []byte
	last byte
	// fork is the offset of the first line that could either continue this entry or start the next, or 0.
	fork, forkColumn int
}

// readEntry reads the entry that starts at the scanner's current byte.
func readEntry(s *scanner, inArray bool) []byte {
	e := &entry{scanner: s, inArray: inArray, startColumn: s.column}
	if s.char == '{' || (inArray && s.char == '[') {
		e.readBracketed()
	} else {
		e.readBare()
	}
	return tidy(e.text)
}

func (e *entry) keep() {
	if len(e.text) <= MaxBytes {
		e.text = append(e.text, e.char)
	}
}

// readBare reads what cannot be a proposal, up to the end of its line or its place in the array.
func (e *entry) readBare() {
	for e.keep(); e.next() && e.char != '\n'; e.keep() {
		if e.inArray && e.kind == textfile.Code && (e.char == ',' || e.char == ']') {
			e.rewind([]byte{e.char}, e.column)
			return
		}
	}
	// A /* in a bad line must not hide the lines after it.
	e.lexer = textfile.Lexer{}
}

func (e *entry) readBracketed() {
	firstLine, lineStart := true, false
	for more := true; more; more = e.next() {
		if lineStart && e.significant() {
			if lineStart = false; e.startsAnother() {
				e.rewind([]byte{e.char}, e.column)
				break
			}
		}
		e.keep()
		if e.char == '\n' {
			if firstLine && !e.inArray && !canContinue(e.text) {
				e.lexer = textfile.Lexer{}
				return
			}
			firstLine, lineStart = false, true
		}
		if e.track(); len(e.open) == 0 {
			if !e.inArray {
				e.readRestOfLine()
			}
			return
		}
	}
	// The entry is broken, so a line that might have continued it was another entry after all.
	if e.fork > 0 && len(e.text) <= MaxBytes {
		e.rewind(e.text[e.fork:], e.forkColumn)
		e.text = e.text[:e.fork]
	}
}

func (e *entry) track() {
	if !e.significant() {
		return
	}
	e.last = e.char
	switch {
	case e.kind != textfile.Code:
	case e.char == '{' || e.char == '[':
		// Brackets past the size limit are not counted, so that memory stays bounded.
		if len(e.open) <= MaxBytes {
			e.open = append(e.open, e.char)
		}
	case e.char == '}' || e.char == ']':
		e.open = e.open[:len(e.open)-1]
	}
}

// startsAnother judges the first significant byte of a later line.
func (e *entry) startsAnother() bool {
	if strings.IndexByte(`"}],:`, e.char) >= 0 {
		return false
	}
	wantsValue := e.last == ':' || e.last == '[' || (e.last == ',' && e.open[len(e.open)-1] == '[')
	if e.column > e.startColumn {
		return e.char == '{' && len(e.open) == 1 && !wantsValue
	}
	if !wantsValue || len(e.open) > maxRetriedDepth {
		return true
	}
	if e.fork == 0 {
		e.fork, e.forkColumn = len(e.text), e.column
	}
	return false
}

// readRestOfLine drops the space, comments and commas after a complete object.
// Anything else stays with the object, and so spoils it.
func (e *entry) readRestOfLine() {
	end := len(e.text)
	for e.next() && (e.char != '\n' || e.kind == textfile.Comment) {
		if e.significant() && e.char != ',' {
			e.readBare()
			return
		}
		e.keep()
	}
	e.text = e.text[:end]
}

// canContinue reports whether more lines could make text valid JSON of an allowed size.
func canContinue(text []byte) bool {
	if len(text) > MaxBytes {
		return false
	}
	_, err := newDecoder(textfile.BlankComments(text)).ReadValue()
	return errors.Is(err, io.ErrUnexpectedEOF)
}
