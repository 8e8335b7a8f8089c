package yamlfile

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/purserhq/purser/internal/textfile"
)

// flatten lists every value of a file as line:key=text, or returns the file's errors.
func flatten(root Value, err error) string {
	if err != nil {
		return err.Error()
	}
	var out []string
	var walk func(string, Value)
	walk = func(_ string, v Value) {
		switch {
		case v.IsMapping():
			v.Each(walk)
		case v.IsList():
			for _, item := range v.Items() {
				walk("", item)
			}
		default:
			text, _ := Read(v, func(s string) (string, error) { return s, nil })
			out = append(out, fmt.Sprintf("%d:%s=%s", v.Line, v.Key, text))
		}
	}
	if walk("", root); root.Err() != nil {
		return root.Err().Error()
	}
	return strings.Join(out, " ")
}

func aliasBomb() string {
	text := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		text += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	return text
}

var yamlCases = []struct{ in, want string }{
	{"a: 0x00ff\nb: 0.290\nc: 9:00\nd: 2030-01-01T00:00:00Z", "1:a=0x00ff 2:b=0.290 3:c=9:00 4:d=2030-01-01T00:00:00Z"},
	{"---\na: “5”\nb:\n\u00a0\u00a0- '6'\n...\n---\n", "2:a=5 4:b[0]=6"},
	{"a: &x {k: 1, l: 2}\nb:\n  <<: *x\n  k: 3", "1:a.k=1 1:a.l=2 4:b.k=3 1:b.l=2"},
	{"a: 1\nb: 2\na: 1", "line 3: a: is repeated: it is already set on line 1"},
	{"a:\nb: ~\nc: ' '", "line 1: a: is empty: give it a value or remove it\nline 2: b: is empty"},
	{"a: !secret x", "line 1: a: has the YAML tag"},
	{"? [a]\n: 1", "line 1: a key must be a plain name"},
	{"a: 1\n---\na: 2", "line 2: a second YAML document"},
	{"```yaml\na: 1\n```", "line 1: invalid YAML: remove the Markdown code fence"},
	{"# nothing", "the file is empty"},
	{"a:\n\t- 1", "line 2: is indented with a tab"},
	{"a: 1\nb: \"x\nc: 2\n", "starts on line 2"},
	{"a: 1\nb: \x00", "line 2: holds a control character"},
	{"a: *nowhere", "line 1: invalid YAML"},
	{"a: &a [*a]", "line 1: "},
	{aliasBomb(), "aliases expanded"},
	{"a: &a " + strings.Repeat("x", 100_000) + "\nb: [" + strings.Repeat("*a,", 100) + "]", "aliases expanded"},
	{strings.Repeat("[", 100_000), "line 1: "},
	{strings.Repeat("#", textfile.MaxBytes+1), "larger than the limit of 1 MiB"},
}

func TestParse(t *testing.T) {
	for _, c := range yamlCases {
		if got := flatten(Parse([]byte(c.in))); !strings.Contains(got, c.want) {
			t.Errorf("%.60q gave %.200q, want %q", c.in, got, c.want)
		}
	}
}

var jsonCases = []struct{ in, want string }{
	{"// note\n{\"a\": 0.290,\n\t\"b\": [true, /* x */\n\"\\/\\ud83d\\ude00\"]}", "2:a=0.290 3:b[0]=true 4:b[1]=/😀"},
	{"{\"a\": 1,\n\"a\": 2}", "line 2: a: is repeated"},
	{`{"a": null}`, "line 1: a: is empty"},
	{"{\"a\": 1\n\"b\": 2}", "line 2: invalid JSON"},
	{"{\"a\": [1", "line 1: invalid JSON"},
	{"{}\n{}", "line 2: invalid JSON: more follows"},
	{"{\"a\": 1,\n}", "line 1: invalid JSON: JSON does not allow a comma"},
	{" ", "the file is empty"},
	{strings.Repeat("[", 100_000), "nested more than 32 deep"},
}

func parseJSON(data []byte) (Value, error) {
	root, _, err := ParseJSON(data)
	return root, err
}

func TestParseJSON(t *testing.T) {
	for _, c := range jsonCases {
		if got := flatten(parseJSON([]byte(c.in))); !strings.Contains(got, c.want) {
			t.Errorf("%.60q gave %.200q, want %q", c.in, got, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range append(yamlCases, jsonCases...) {
		f.Add([]byte(c.in[:min(len(c.in), 1000)]))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, parse := range []func([]byte) (Value, error){Parse, parseJSON} {
			root, err := parse(data)
			if _, ok := errors.AsType[Diagnostics](err); err != nil && !ok {
				t.Fatalf("%T: %v", err, err)
			}
			flatten(root, err)
		}
	})
}
