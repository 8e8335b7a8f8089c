package console

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/purserhq/purser/internal/plaintext"
)

const (
	nonJoiner, joiner   = '\u200c', '\u200d'
	asText, asEmoji     = '\ufe0e', '\ufe0f'
	keycap              = '\u20e3'
	firstTone, lastTone = '\U0001f3fb', '\U0001f3ff'
)

// joining are the scripts that spell with joiners.
var joining = []*unicode.RangeTable{
	unicode.Arabic, unicode.Syriac, unicode.Nko, unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati,
	unicode.Oriya, unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala,
}

// readable returns text as its writer meant it, with line breaks, emoji and the joiners that
// some scripts spell with. Any other invisible character, and one of these that joins nothing, appears as an escape.
func readable(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	var out strings.Builder
	from := 0
	for i, r := range text {
		end := i + utf8.RuneLen(r)
		if r == utf8.RuneError {
			continue
		}
		before, _ := utf8.DecodeLastRuneInString(text[:i])
		if after, _ := utf8.DecodeRuneInString(text[end:]); belongs(before, r, after) {
			out.WriteString(plaintext.Document(text[from:i]))
			out.WriteRune(r)
			from = end
		}
	}
	return out.String() + plaintext.Document(text[from:])
}

func belongs(before, r, after rune) bool {
	symbol := func(r rune) bool {
		return r != utf8.RuneError && unicode.Is(unicode.So, r) || r >= firstTone && r <= lastTone
	}
	switch r {
	case '\n', '\u00a0', '\u202f', '\u3000':
		return true
	case asText, asEmoji:
		return symbol(before) || after == keycap || strings.ContainsRune("‼⁉ℹ↔⤴⤵◻◼◽◾〰〽", before)
	case joiner, nonJoiner:
		inWord := unicode.In(before, joining...) && unicode.IsLetter(after) && unicode.In(after, joining...)
		return inWord || r == joiner && (symbol(before) || before == asEmoji) && symbol(after)
	}
	return false
}

// cutting is the start of a long text. Length is that of the whole in characters, or zero if nothing was cut off.
type cutting struct {
	Start  string
	Length int
}

// excerpt keeps a long text from pushing the amount and the payee away from the buttons.
func excerpt(text string) cutting {
	const mostRunes, mostLines = 240, 4
	runes, lines := []rune(text), 1
	for i, r := range runes {
		if r == '\n' {
			lines++
		}
		if i == mostRunes || lines > mostLines {
			return cutting{string(runes[:i]) + "…", len(runes)}
		}
	}
	return cutting{Start: text}
}

// rewordings fit the engine's messages, which also go to terminals and logs, to a page that has buttons.
var rewordings = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile("runs `purser resume[^`]*`"), "resumes them"},
	{regexp.MustCompile("run `purser task rotate[^`]*`"), "rotate the task's key"},
	{regexp.MustCompile("with `purser task rotate[^`]*`"), "by rotating its key"},
	{regexp.MustCompile(`(?s)(\bread [^:]*: )*RPC unavailable: .*`), "the chain's node does not answer"},
	{regexp.MustCompile(`: retry (only )?with the same idempotencyKey`), ""},
}

// sentence makes one of the engine's messages stand alone. A first word that is a field's name keeps its case.
func sentence(message string) string {
	for _, r := range rewordings {
		message = r.pattern.ReplaceAllLiteralString(message, r.with)
	}
	message = readable(message)
	word, _, _ := strings.Cut(message, " ")
	if first, size := utf8.DecodeRuneInString(word); word != "" && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) && r != ',' && r != ':' }) {
		message = string(unicode.ToUpper(first)) + message[size:]
	}
	return strings.TrimSuffix(message, ".") + "."
}

// spans splits a sentence into pairs of words and of a command in backticks, which the last may lack.
func spans(sentence string) [][]string {
	parts := strings.Split(sentence, "`")
	if len(parts)%2 == 0 {
		parts = []string{sentence}
	}
	return slices.Collect(slices.Chunk(append(parts, ""), 2))
}
