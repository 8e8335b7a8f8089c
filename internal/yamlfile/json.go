package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v4"

	"github.com/purserhq/purser/internal/textfile"
)

// ParseJSON is Parse for JSON with comments. It also returns the plain JSON.
func ParseJSON(data []byte) (Value, []byte, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return Value{}, nil, refuse(0, "%v", err)
	}
	text = textfile.BlankComments(text)
	// Repeated names are reported later, with both lines.
	r := jsonReader{text: text, line: 1, decoder: jsontext.NewDecoder(bytes.NewReader(text), jsontext.AllowDuplicateNames(true))}
	root, err := r.node()
	if errors.Is(err, io.EOF) {
		return Value{}, nil, refuse(0, "the file is empty")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		cause, known := textfile.CommonSlip(text, int(syntax.ByteOffset))
		if !known {
			cause = syntax.Err.Error()
		}
		return Value{}, nil, refuse(lineAt(text, int(syntax.ByteOffset)), "invalid JSON: %s", cause)
	}
	if err != nil {
		return Value{}, nil, refuse(r.line, "%v", err)
	}
	if rest := bytes.TrimLeft(text[r.offset:], " \t\n"); len(rest) > 0 {
		return Value{}, nil, refuse(lineAt(text, len(text)-len(rest)), "invalid JSON: more follows the end of the document")
	}
	return newRoot(root), text, nil
}

type jsonReader struct {
	text         []byte
	decoder      *jsontext.Decoder
	offset, line int
}

func (r *jsonReader) token() (jsontext.Token, error) {
	token, err := r.decoder.ReadToken()
	end := int(r.decoder.InputOffset())
	r.line += bytes.Count(r.text[r.offset:end], []byte("\n"))
	r.offset = end
	return token, err
}

func (r *jsonReader) node() (*yaml.Node, error) {
	if r.decoder.StackDepth() > maxDepth {
		return nil, fmt.Errorf("values are nested more than %d deep", maxDepth)
	}
	token, err := r.token()
	if err != nil {
		return nil, err
	}
	node := &yaml.Node{Line: r.line}
	switch token.Kind() {
	case '{':
		node.Kind = yaml.MappingNode
	case '[':
		node.Kind = yaml.SequenceNode
	case 'n':
		node.Kind, node.Tag = yaml.ScalarNode, nullTag
		return node, nil
	default:
		node.Kind, node.Value = yaml.ScalarNode, token.String()
		return node, nil
	}
	for r.decoder.PeekKind() != '}' && r.decoder.PeekKind() != ']' {
		child, err := r.node()
		if err != nil {
			return nil, err
		}
		node.Content = append(node.Content, child)
	}
	_, err = r.token()
	return node, err
}
