// Package yamledit adds to a YAML file that a person wrote, and leaves every byte of theirs as it is.
package yamledit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/purserhq/purser/internal/textfile"
)

// maxBrackets bounds the search for a list's end, since each try parses the file.
const maxBrackets = 32

// Field is one key of an entry, and its text.
type Field struct{ Name, Value string }

// Append adds an entry to the list under a top-level key, which it adds if the file lacks it.
// It fails if the result would differ in anything else, as for a list that is an alias.
func Append(data []byte, key string, entry ...Field) ([]byte, error) {
	f, err := open(data)
	if err != nil {
		return nil, err
	}
	for _, try := range f.insertions(key, entry) {
		edited, err := f.encoding.NewEncoder().Bytes([]byte(f.text[:try.at] + strings.ReplaceAll(try.text, "\n", f.newline) + f.text[try.at:]))
		if err != nil {
			return nil, err
		}
		if after, err := parse(edited); err == nil && f.lacksOnly(after, key, entry) {
			return edited, nil
		}
	}
	return nil, fmt.Errorf("`%s` is written in a way that cannot be added to safely: edit the file by hand", key)
}

// file has the text with its own line endings and byte-order mark.
type file struct {
	text     string
	encoding encoding.Encoding
	newline  string
	// starts has the offset of each line.
	starts []int
	root   *yaml.Node
}

var lineEnd = regexp.MustCompile("\r\n|\r|\n")

func open(data []byte) (f *file, err error) {
	f = &file{encoding: encoding.Nop, starts: []int{0}, newline: "\n"}
	if f.root, err = parse(data); err != nil {
		return nil, err
	}
	switch {
	case len(data) < 2:
	case bytes.HasPrefix(data, []byte("\xff\xfe")), data[1] == 0:
		f.encoding = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), data[0] == 0:
		f.encoding = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	if f.text, err = f.encoding.NewDecoder().String(string(data)); err != nil {
		return nil, err
	}
	for _, end := range lineEnd.FindAllStringIndex(f.text, -1) {
		f.starts, f.newline = append(f.starts, end[1]), f.text[end[0]:end[1]]
	}
	return f, nil
}

// parse reads the first document that has keys, as yamlfile does.
func parse(data []byte) (*yaml.Node, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	for decoder := yaml.NewDecoder(bytes.NewReader(bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")))); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return nil, errors.New("the file has no keys")
		case err != nil:
			return nil, err
		case len(document.Content) > 0 && document.Content[0].Kind == yaml.MappingNode && len(document.Content[0].Content) > 0:
			return document.Content[0], nil
		}
	}
}

// indexOf returns where in a mapping's content a key is, or -1.
func indexOf(mapping *yaml.Node, key string) int {
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i
		}
	}
	return -1
}

type insertion struct {
	at   int
	text string
}

// insertions lists the edits that may do the job, the neatest first.
func (f *file) insertions(key string, entry []Field) []insertion {
	keys, i := f.root.Content, indexOf(f.root, key)
	margin := strings.Repeat(" ", keys[0].Column-1)
	switch {
	case i < 0 && f.root.Style&yaml.FlowStyle != 0:
		return f.beforeBracket('}', lastLine(f.root), strconv.Quote(key)+": ["+f.flow(entry)+"]")
	case i < 0:
		return f.afterLine(f.endOf(len(keys)-2), "\n"+margin+key+":\n"+f.block(margin+"  ", entry))
	case keys[i+1].Style&yaml.FlowStyle != 0:
		return f.beforeBracket(']', lastLine(keys[i+1]), f.flow(entry))
	}
	indent, end := margin+"  ", f.endOf(i)
	for n := keys[i].Line + 1; n <= end; n++ {
		if line := f.line(n); strings.HasPrefix(strings.TrimSpace(line), "-") {
			indent = strings.Repeat(" ", utf8.RuneCountInString(line[:strings.Index(line, "-")]))
			break
		}
	}
	return f.afterLine(end, f.block(indent, entry))
}

func lastLine(node *yaml.Node) int {
	for len(node.Content) > 0 {
		node = node.Content[len(node.Content)-1]
	}
	return node.Line
}

// line returns a line without its ending. They count from 1.
func (f *file) line(n int) string {
	if n > len(f.starts) {
		return ""
	}
	rest := f.text[f.starts[n-1]:]
	if end := strings.IndexAny(rest, "\r\n"); end >= 0 {
		return rest[:end]
	}
	return rest
}

// endOf returns the last line with content of the top-level key at index i. Comments after it introduce the next key.
func (f *file) endOf(i int) int {
	keys, end := f.root.Content, len(f.starts)
	if i+2 < len(keys) {
		end = min(end, keys[i+2].Line-1)
	}
	for ; end > keys[i].Line; end-- {
		line := strings.TrimSpace(f.line(end))
		if line != "" && !slices.ContainsFunc([]string{"#", "---", "..."}, func(mark string) bool { return strings.HasPrefix(line, mark) }) {
			break
		}
	}
	return end
}

func (f *file) afterLine(n int, text string) []insertion {
	if n < 1 || n > len(f.starts) {
		return nil
	}
	return []insertion{{f.starts[n-1] + len(f.line(n)), "\n" + text}}
}

// beforeBracket tries each closing bracket from a line on, since some are in comments or in text.
func (f *file) beforeBracket(bracket byte, line int, text string) (tries []insertion) {
	for at, found := f.starts[min(line, len(f.starts))-1], 0; at < len(f.text) && found < maxBrackets; at++ {
		if f.text[at] == bracket {
			found++
			for _, place := range []int{len(strings.TrimRight(f.text[:at], " \t\r\n")), at} {
				tries = append(tries, insertion{place, ", " + text}, insertion{place, " " + text})
			}
		}
	}
	return tries
}

// quote keeps to ASCII in a file that is not Unicode. YAML's double quotes take all of Go's escapes.
func (f *file) quote(s string) string {
	if utf8.ValidString(f.text) {
		return strconv.Quote(s)
	}
	return strconv.QuoteToASCII(s)
}

func (f *file) block(indent string, entry []Field) string {
	lines := make([]string, len(entry))
	for i, field := range entry {
		lines[i] = field.Name + ": " + f.quote(field.Value)
	}
	return indent + "- " + strings.Join(lines, "\n"+indent+"  ")
}

// flow quotes the names if the file does, so that JSON stays JSON.
func (f *file) flow(entry []Field) string {
	pairs := make([]string, len(entry))
	for i, field := range entry {
		if f.root.Content[0].Style&yaml.DoubleQuotedStyle != 0 {
			field.Name = strconv.Quote(field.Name)
		}
		pairs[i] = field.Name + ": " + f.quote(field.Value)
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

// lacksOnly reports whether after is the file with entry at the end of the list under key, and no other change. It alters after.
func (f *file) lacksOnly(after *yaml.Node, key string, entry []Field) bool {
	i := indexOf(after, key)
	if i < 0 || after.Content[i+1].Kind != yaml.SequenceNode || len(after.Content[i+1].Content) == 0 {
		return false
	}
	want := &yaml.Node{Kind: yaml.MappingNode}
	for _, field := range entry {
		want.Content = append(want.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: field.Name}, &yaml.Node{Kind: yaml.ScalarNode, Value: field.Value})
	}
	list := after.Content[i+1]
	last := len(list.Content) - 1
	if !equal(list.Content[last], want) {
		return false
	}
	list.Content = list.Content[:last]
	switch was := indexOf(f.root, key); {
	case last > 0:
	case was < 0 && indexOf(f.root, "<<") >= 0:
		// The key would hide a list that is merged in.
		return false
	case was < 0:
		after.Content = slices.Delete(after.Content, i, i+2)
	case f.root.Content[was+1].Kind == yaml.ScalarNode:
		*list = yaml.Node{Kind: yaml.ScalarNode, Anchor: list.Anchor}
	}
	return equal(f.root, after)
}

// equal does not follow aliases: one that names the list is meant to grow with it.
func equal(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.Value == b.Value && a.Anchor == b.Anchor && slices.EqualFunc(a.Content, b.Content, equal)
}
