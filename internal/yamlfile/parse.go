// Package yamlfile reads YAML and JSON settings from their source text, so that
// no value passes through a float, and collects every mistake with its line.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/purserhq/purser/internal/textfile"
)

const (
	maxDepth = 32
	// maxExpandedBytes bounds a document with its aliases written out.
	maxExpandedBytes = 4 * textfile.MaxBytes
)

// Load reads a file and parses it, and names the file in any error.
func Load[T any](path string, parse func([]byte) (*T, error)) (*T, error) {
	data, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	parsed, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return parsed, nil
}

// Parse returns the root of a file's one YAML document. Its error is a Diagnostics.
func Parse(data []byte) (Value, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return Value{}, refuse(0, "%v", err)
	}
	// Text pasted from a web page is often indented with no-break spaces.
	text = bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" "))
	if at := bytes.IndexFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }); at >= 0 {
		return Value{}, refuse(lineAt(text, at), "holds a control character: save the file as plain UTF-8 text")
	}
	root, err := onlyDocument(text)
	if err != nil {
		return Value{}, err
	}
	budget := maxExpandedBytes
	if err := checkExpansion(root, 0, &budget); err != nil {
		return Value{}, err
	}
	return newRoot(root), nil
}

func onlyDocument(text []byte) (*yaml.Node, error) {
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF) && root == nil:
			return nil, refuse(0, "the file is empty")
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, syntaxError(text, err)
		case len(document.Content) == 0 || isEmpty(document.Content[0]):
		case root != nil:
			return nil, refuse(document.Line, "a second YAML document starts here: the file must hold one")
		default:
			root = document.Content[0]
		}
	}
}

func syntaxError(text []byte, err error) error {
	failure, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return refuse(0, "invalid YAML: %v", err)
	}
	line, message := failure.Mark.Line, failure.Message
	if lines := bytes.Split(text, []byte("\n")); line >= 1 && line <= len(lines) {
		content := bytes.TrimLeft(lines[line-1], " ")
		if bytes.HasPrefix(content, []byte("\t")) {
			return refuse(line, "is indented with a tab: YAML needs spaces")
		}
		if slip, known := textfile.CommonSlip(content, 0); known && content[0] == '`' {
			message = slip
		}
	}
	if start := failure.ContextMark.Line; start > 0 && start != line {
		message += fmt.Sprintf(" (%s that starts on line %d)", failure.ContextMsg, start)
	}
	return refuse(line, "invalid YAML: %s", message)
}

// checkExpansion walks the document as a reader would, and stops at an alias bomb or cycle.
func checkExpansion(node *yaml.Node, depth int, budget *int) error {
	const bytesPerNode = 16
	if *budget -= bytesPerNode + len(node.Value); *budget < 0 {
		return refuse(node.Line, "the file is too large once its values are counted and its aliases expanded")
	}
	if depth > maxDepth {
		return refuse(node.Line, "values or aliases are nested more than %d deep", maxDepth)
	}
	if node.Alias != nil {
		return checkExpansion(node.Alias, depth+1, budget)
	}
	for _, child := range node.Content {
		if err := checkExpansion(child, depth+1, budget); err != nil {
			return err
		}
	}
	return nil
}

func lineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:min(offset, len(text))], []byte("\n"))
}
