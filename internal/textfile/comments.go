package textfile

import (
	"bytes"
	"regexp"
)

// Kind says what a byte of commented JSON belongs to.
type Kind int

// The kinds of byte.
const (
	Space Kind = iota
	Comment
	// String includes both quotes.
	String
	Code
)

type lexState int

const (
	inCode lexState = iota
	inString
	afterBackslash
	inLineComment
	atBlockOpening
	inBlock
	afterBlockStar
)

// Lexer classifies, byte by byte, JSON that may hold #, // and /* */ comments.
// A string ends with its line, so a lost quote spoils only that line.
type Lexer struct{ state lexState }

// InBlockComment reports whether a /* is still open.
func (l *Lexer) InBlockComment() bool { return l.state >= atBlockOpening }

// Step consumes c. It calls peek for the following byte only after a slash.
func (l *Lexer) Step(c byte, peek func() byte) Kind {
	if c == '\n' && !l.InBlockComment() {
		l.state = inCode
	}
	switch l.state {
	case inCode:
		return l.stepCode(c, peek)
	case inString:
		switch c {
		case '\\':
			l.state = afterBackslash
		case '"':
			l.state = inCode
		}
		return String
	case afterBackslash:
		l.state = inString
		return String
	case atBlockOpening:
		l.state = inBlock
	case inBlock, afterBlockStar:
		switch {
		case c == '/' && l.state == afterBlockStar:
			l.state = inCode
		case c == '*':
			l.state = afterBlockStar
		default:
			l.state = inBlock
		}
	}
	return Comment
}

func (l *Lexer) stepCode(c byte, peek func() byte) Kind {
	switch {
	case c == ' ' || c == '\t' || c == '\n':
		return Space
	case c == '"':
		l.state = inString
		return String
	case c == '#', c == '/' && peek() == '/':
		l.state = inLineComment
		return Comment
	case c == '/' && peek() == '*':
		l.state = atBlockOpening
		return Comment
	}
	return Code
}

var trailingComma = regexp.MustCompile(`^,\s*[}\]]`)

// CommonSlip names the well-known mistake, if any, at the offset where a parser gave up.
func CommonSlip(text []byte, offset int) (slip string, known bool) {
	switch rest := text[min(offset, len(text)):]; {
	case bytes.HasPrefix(rest, []byte("```")):
		return "remove the Markdown code fence", true
	case trailingComma.Match(rest):
		return "JSON does not allow a comma before a closing bracket", true
	}
	return "", false
}

// BlankComments returns a copy of JSON text with spaces in place of its comments, so that offsets and lines stay true.
func BlankComments(text []byte) []byte {
	out := bytes.Clone(text)
	var lexer Lexer
	for i, c := range text {
		peek := func() byte {
			if i+1 == len(text) {
				return 0
			}
			return text[i+1]
		}
		if lexer.Step(c, peek) == Comment && c != '\n' {
			out[i] = ' '
		}
	}
	return out
}
