package proposal

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/purserhq/purser/internal/textfile"
)

// Split yields the proposals in r, each as soon as it has arrived. The input is
// one object, an array or JSON Lines, in UTF-8 or UTF-16, and may hold blank
// lines and #, // or /* */ comments.
//
// A bad or oversized entry is yielded as it is, cut at MaxBytes+1, so that
// Validate refuses it and the others are kept. An error ends the sequence, and
// means that reading failed or that an array or comment was never closed.
func Split(r io.Reader) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		s := &scanner{in: bufio.NewReader(textfile.NewReader(r))}
		inArray := false
		for atStart := true; s.next(); {
			switch {
			case s.skipFiller():
				continue
			case atStart && s.char == '[':
				inArray = true
			case inArray && s.char == ']':
				inArray = false
			case inArray && s.char == ',':
			default:
				// What a failed read cut short is not what the sender wrote.
				if entry := readEntry(s, inArray); s.failure() == nil && !yield(entry, nil) {
					return
				}
			}
			atStart = false
		}
		switch {
		case s.failure() != nil:
			yield(nil, fmt.Errorf("read proposals: %w", s.failure()))
		case s.lexer.InBlockComment():
			yield(nil, errors.New("a /* comment is never closed, so what follows it was not read"))
		case inArray:
			yield(nil, errors.New("the array of proposals is never closed: the input is cut short, or an entry lacks a quote or brace"))
		}
	}
}

// scanner reads classified bytes, and can take back any number of them.
type scanner struct {
	in    *bufio.Reader
	err   error
	lexer textfile.Lexer
	// unread holds the bytes taken back, last first.
	unread []byte

	char byte
	kind textfile.Kind
	// column is char's, counted from 0.
	column, nextColumn int
}

func (s *scanner) failure() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}

func (s *scanner) pop() (c byte, ok bool) {
	if last := len(s.unread) - 1; last >= 0 {
		c, s.unread = s.unread[last], s.unread[:last]
		return c, true
	}
	if s.err == nil {
		c, s.err = s.in.ReadByte()
	}
	return c, s.err == nil
}

func (s *scanner) peek() byte {
	c, ok := s.pop()
	if ok {
		s.unread = append(s.unread, c)
	}
	return c
}

func (s *scanner) next() (ok bool) {
	if s.char, ok = s.pop(); !ok {
		return false
	}
	s.kind = s.lexer.Step(s.char, s.peek)
	s.column, s.nextColumn = s.nextColumn, s.nextColumn+1
	if s.char == '\n' {
		s.nextColumn = 0
	}
	return true
}

// rewind takes back text, which began outside any string or comment at the given column.
func (s *scanner) rewind(text []byte, column int) {
	for _, c := range slices.Backward(text) {
		s.unread = append(s.unread, c)
	}
	s.lexer, s.nextColumn = textfile.Lexer{}, column
}

func (s *scanner) significant() bool { return s.kind == textfile.Code || s.kind == textfile.String }

// skipFiller reports whether the scanner is on space, a comment, or the
// byte-order mark that joining two files leaves between them.
func (s *scanner) skipFiller() bool {
	if s.kind != textfile.Code || s.char != textfile.BOM[0] || s.peek() != textfile.BOM[1] {
		return !s.significant()
	}
	second, _ := s.pop()
	if s.peek() != textfile.BOM[2] {
		s.rewind([]byte{second}, s.nextColumn)
		return false
	}
	s.pop()
	s.nextColumn = s.column
	return true
}

// tidy blanks the comments of an entry that is otherwise valid JSON, and leaves any other as it is.
func tidy(entry []byte) []byte {
	if len(entry) > MaxBytes {
		return entry
	}
	entry = bytes.TrimRight(entry, " \t\n")
	if !bytes.ContainsAny(entry, "#/") {
		return entry
	}
	blanked := textfile.BlankComments(entry)
	if value, err := newDecoder(blanked).ReadValue(); err == nil && len(value) == len(blanked) {
		return blanked
	}
	return entry
}
