package plaintext

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestTerminal(t *testing.T) {
	for in, want := range map[string]string{
		"": "",
		`café "価格" C:\x 😀 नमस्ते`: `café "価格" C:\x 😀 नमस्ते`,
		"\x1b[2Jpaid\a":                   `\x1b[2Jpaid\a`,
		"a\r\nb\tc\x00\x7f":               `a\r\nb\tc\x00\x7f`,
		"\u009b31m\u0085":                 `\u009b31m\u0085`,
		"\u202egnp\u2066\u200f\u061c":     `\u202egnp\u2066\u200f\u061c`,
		"a\u200b\ufeff\u00ad\u2028":       `a\u200b\ufeff\u00ad\u2028`,
		"\u3164\u2800\ufe0f\U000e0041":    `\u3164\u2800\ufe0f\U000e0041`,
		"\xff\xc3":                        `\xff\xc3`,
		"e" + strings.Repeat("\u0301", 5): "e\u0301\u0301\u0301\u0301" + `\u0301`,
		strings.Repeat("é", 1000):         strings.Repeat("é", 1000),
		strings.Repeat("é", 1001):         strings.Repeat("é", 1000) + "…",
		strings.Repeat("\n", 1000):        strings.Repeat(`\n`, 500) + "…",
	} {
		if got := Terminal(in); got != want {
			t.Errorf("Terminal(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestCell(t *testing.T) {
	for in, want := range map[string]string{
		"":                        "",
		"a = b; c-d":              "a = b; c-d",
		"=1+1":                    "'=1+1",
		"+1":                      "'+1",
		"-1":                      "'-1",
		"@SUM(A1)":                "'@SUM(A1)",
		"  =1":                    "'  =1",
		"＝1":                      "'＝1",
		"\t=1":                    `\t=1`,
		"x\r\n=1":                 `x\r\n=1`,
		`x;=1;"=2"`:               `x;'=1;'"=2"`,
		strings.Repeat("a", 5000): strings.Repeat("a", 5000),
	} {
		if got := Cell(in); got != want {
			t.Errorf("Cell(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestDocumentKeepsItsLayoutAndNothingElse(t *testing.T) {
	long := strings.Repeat("a", 5000)
	if got, want := Document("a\tb\r\n\x1b[2J\rc\n\n"+long+"\n"), "a\tb\n"+`\x1b[2J\rc`+"\n\n"+long; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnyTextComesOutInert(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		in := rapid.String().Draw(t, "text") + string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))
		for _, out := range []string{Terminal(in), Cell(in)} {
			if !utf8.ValidString(out) || strings.ContainsFunc(out, func(r rune) bool { return unicode.In(r, unicode.C, unicode.Zl, unicode.Zp) }) {
				t.Fatalf("%q came out as %q", in, out)
			}
		}
		if strings.IndexAny(strings.TrimSpace(Cell(in)), "=+-@") == 0 {
			t.Fatalf("%q is a formula", Cell(in))
		}
	})
}
