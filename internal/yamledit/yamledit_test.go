package yamledit_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/purserhq/purser/internal/textfile/textfiletest"
	"github.com/purserhq/purser/internal/yamledit"
)

var entry = []yamledit.Field{{Name: "id", Value: "0x1"}, {Name: "name", Value: "Café"}}

const block = "- id: \"0x1\"\n    name: \"Café\""

func TestAppendKeepsTheLayout(t *testing.T) {
	// The entry goes where the caret is.
	for _, c := range []struct{ file, added string }{
		{"list:\n  - a # first^\n\n# About b.\nb: 1\n", "\n  " + block},
		{"list:\n- id: a\n  name: b^\n...\n", "\n- id: \"0x1\"\n  name: \"Café\""},
		{"list: &all\n  - a^\nb: *all", "\n  " + block},
		{"list:^\n#  - a\n", "\n  " + block},
		{"b: 1^\n# The end.\n", "\n\nlist:\n  " + block},
		{"list: [\"]\"^] # ]\nb: [1]\n", `, {id: "0x1", name: "Café"}`},
		{"list: [^]\n", ` {id: "0x1", name: "Café"}`},
		{"list: [\n  a,^\n]\n", ` {id: "0x1", name: "Café"}`},
		{"{\"list\": [\n  \"a\"^\n]}", `, {"id": "0x1", "name": "Café"}`},
		{"{\"b\": {\"c\": 1}^\n}", `, "list": [{"id": "0x1", "name": "Café"}]`},
		{"# caf\xe9\nlist: [a^]", `, {id: "0x1", name: "Caf\u00e9"}`},
	} {
		got, err := yamledit.Append([]byte(strings.Replace(c.file, "^", "", 1)), "list", entry...)
		if want := strings.Replace(c.file, "^", c.added, 1); err != nil || string(got) != want {
			t.Errorf("got %q, %v\nwant %q", got, err, want)
		}
	}
}

func TestAppendKeepsTheEncodingAndTheLineEndings(t *testing.T) {
	want := textfiletest.Forms("list:\n  - a\n  " + block + "\nb: 1\n")
	for name, data := range textfiletest.Forms("list:\n  - a\nb: 1\n") {
		got, err := yamledit.Append(data, "list", entry...)
		decorated := name == "blank lines" || name == "comments" || name == "trailing spaces"
		if err != nil || decorated && !bytes.Equal(bytes.Replace(got, []byte("\n  "+block), nil, 1), data) || !decorated && !bytes.Equal(got, want[name]) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAppendRefusesWhatItWouldChange(t *testing.T) {
	for _, file := range []string{"", "- a", "list: a", "list: {a: 1}", "b: &all [a]\nlist: *all", "<<: {list: [a]}\nb: 1", "list: [a"} {
		if got, err := yamledit.Append([]byte(file), "list", entry...); err == nil {
			t.Errorf("%q became %q", file, got)
		}
	}
}
