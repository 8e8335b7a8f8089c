package proposal

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"pgregory.net/rapid"

	"github.com/purserhq/purser/internal/textfile/textfiletest"
)

func collect(r io.Reader) (entries []string, err error) {
	for entry, err := range Split(r) {
		if err != nil {
			return entries, err
		}
		entries = append(entries, string(entry))
	}
	return entries, nil
}

// outcomes gives each entry's task id if it is valid, and otherwise "bad".
func outcomes(entries []string) string {
	var out []string
	for _, entry := range entries {
		if result := Validate([]byte(entry), testContext); len(result.Problems) == 0 {
			out = append(out, result.Payment.TaskID)
		} else {
			out = append(out, "bad")
		}
	}
	return strings.Join(out, " ")
}

func pretty(raw, indent string) string {
	var out bytes.Buffer
	if err := json.Indent(&out, []byte(raw), "", indent); err != nil {
		panic(err)
	}
	return out.String()
}

var (
	a = with("taskId", `"a"`, "reason", `"café 😀 # // /* } \" ]"`)
	b = with("taskId", `"b"`)
)

func TestSplitFilesAsPeopleSaveThem(t *testing.T) {
	array := "[" + a + "," + b + "]"
	for _, layout := range []string{
		a + "\n" + b + "\n", array + "\n", pretty(array, "  "), pretty(array, ""), "[" + a + ",\n" + b + ",\n]",
		pretty(a, "\t") + "\n" + pretty(b, "") + "\n", a + ",\n" + b + ",\n", a + "\n\ufeff" + b,
		"// one\n" + a + " /* two\n" + b + "\n*/\n{ /* three */ " + b[1:] + " // four",
	} {
		for name, data := range textfiletest.Forms(layout) {
			entries, err := collect(iotest.OneByteReader(bytes.NewReader(data)))
			if err != nil || outcomes(entries) != "a b" || !strings.Contains(entries[0], "café 😀 # // /* }") {
				t.Errorf("%s of\n%s\ngave %q, %v", name, layout, entries, err)
			}
		}
	}
}

var badLines = []string{
	"not json", "{not json", "{to: http://x}", "{to: /* x", "x /* y", `{"to":`, `{"to": [`, `{"to": {`, "{", "}", "]", `{"a":1,`, `{"a":1`, `{"to":"0x`,
	"42", "null", b + "}", b + " x", b + b, b[:len(b)-1], "\x00\xff", "\xef\xbb", `{"a":1]`,
}

func TestSplitKeepsTheLinesAroundABadOne(t *testing.T) {
	for _, bad := range append(badLines, "[1,2]", `"text"`) {
		for _, lines := range [][]string{{a, bad, b, a}, {a, bad, b}, {a, bad}} {
			if entries, err := collect(strings.NewReader(strings.Join(lines, "\n") + "\n")); err != nil || !slices.Equal(entries, lines) {
				t.Errorf("%q gave %q, %v", lines, entries, err)
			}
		}
	}
}

func TestSplitLosesNoLineToACutOne(t *testing.T) {
	cut := rapid.Map(rapid.IntRange(1, len(a)-1), func(n int) string { return strings.TrimSpace(a[:n]) })
	rapid.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOf(rapid.OneOf(rapid.Just(b), cut, rapid.Just("garbage"))).Draw(t, "lines")
		if entries, err := collect(strings.NewReader(strings.Join(lines, "\n"))); err != nil || !slices.Equal(entries, lines) {
			t.Fatalf("got %q, %v", entries, err)
		}
	})
}

var splitCases = []struct{ in, want, err string }{
	{"", "", ""},
	{"# nothing\n[]", "", ""},
	{"[" + a + `, 1, null, "x,]", [` + b + "], " + b + "]", "a bad bad bad bad b", ""},
	{"[\n " + a[:40] + ",\n " + b + "\n]", "bad b", ""},
	{strings.Replace(pretty(a, "  "), ",", "", 1) + "\n" + b, "bad b", ""},
	{a[:len(a)-1] + "\n  " + b, "bad b", ""},
	// An object inside another is never a proposal, however it is laid out.
	{`{"cancelled": [` + "\n" + a + ",\n" + b + "\n]}\n" + b, "bad b", ""},
	{pretty(`{"draft":`+a+"}", ""), "bad", ""},
	{"{\n\"draft\":\n" + a + "\n}", "bad", ""},
	{"{\n  \"drafts\": [\n    " + a + "\n    " + b + "\n  ]\n}", "bad", ""},
	{padded(MaxBytes) + "  \n" + padded(MaxBytes+1) + "\n" + b, "task-1 bad b", ""},
	{"[" + padded(4*MaxBytes) + "," + b + "]", "bad b", ""},
	{pretty(padded(4*MaxBytes), " ") + "\n" + b, "bad b", ""},
	{strings.Repeat("x", 4*MaxBytes) + "\n" + strings.Repeat("{", 4*MaxBytes) + "\n" + b, "bad bad b", ""},
	{a + strings.Repeat(" ", MaxBytes) + "x\n" + b, "bad b", ""},
	{"[" + a + "," + b, "a b", "never closed"},
	{"[" + a + "," + b[:20], "a bad", "never closed"},
	{a + "\n/* " + b, "a", "comment is never closed"},
}

func TestSplit(t *testing.T) {
	for _, c := range splitCases {
		entries, err := collect(strings.NewReader(c.in))
		if outcomes(entries) != c.want || (err == nil) != (c.err == "") || (err != nil && !strings.Contains(err.Error(), c.err)) {
			t.Errorf("%.300q gave %q, %v; want %q, %s", c.in, outcomes(entries), err, c.want, c.err)
		}
		if slices.ContainsFunc(entries, func(entry string) bool { return len(entry) > MaxBytes+1 }) {
			t.Errorf("%.300q gave an entry that is not cut", c.in)
		}
	}
}

func TestSplitReportsAFailedRead(t *testing.T) {
	broken := errors.New("disk on fire")
	entries, err := collect(io.MultiReader(strings.NewReader(a+"\n"+b), iotest.ErrReader(broken)))
	if outcomes(entries) != "a" || !errors.Is(err, broken) {
		t.Errorf("got %q, %v", entries, err)
	}
}

// If Split waited for more input, the bubble would deadlock and fail the test.
func TestSplitAnswersEachLineAsItArrives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		next, stop := iter.Pull2(Split(r))
		defer stop()
		for _, line := range []string{a + "\n", "{not json\n", b + "\r\n", `{"to":"0x` + "\n", pretty(a, " ") + " # done\n"} {
			go func() { _, _ = io.WriteString(w, line) }()
			if entry, err, _ := next(); err != nil || len(entry) == 0 || !strings.HasPrefix(line, string(entry)) {
				t.Fatalf("%q gave %q, %v", line, entry, err)
			}
		}
	})
}

func FuzzSplit(f *testing.F) {
	for _, c := range splitCases {
		f.Add(c.in[:min(len(c.in), 1000)])
	}
	for _, bad := range badLines {
		f.Add(bad)
	}
	f.Fuzz(func(t *testing.T, text string) {
		entries, _ := collect(strings.NewReader(text))
		if slices.Contains(entries, "") {
			t.Fatalf("an empty entry among %q", entries)
		}
		// No line, short of one that opens a comment, costs its neighbours their decisions.
		if strings.ContainsAny(text, "\r\n") || strings.Contains(text, "/*") {
			return
		}
		entries, err := collect(strings.NewReader(a + "\n" + text + "\n" + b + "\n"))
		if err != nil || len(entries) > 3 || entries[0] != a || entries[len(entries)-1] != b {
			t.Fatalf("got %q, %v", entries, err)
		}
	})
}
