package proposal

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/purserhq/purser/internal/textfile"
)

var knownFields = []string{
	FieldTo, FieldAmountMinor, FieldToken, FieldReason, FieldTaskID, FieldIdempotencyKey, FieldConfirmationCode, FieldReference, FieldPurse,
}

// object is a proposal's members, before their values are judged.
type object struct {
	members           map[string]member
	unknown, repeated []string
}

type member struct {
	kind jsontext.Kind
	// text is set for strings.
	text     string
	repeated bool
}

// newDecoder checks only the grammar. Repeated names get a problem of their
// own, and broken Unicode in a reason must not decide anything.
func newDecoder(raw []byte) *jsontext.Decoder {
	return jsontext.NewDecoder(bytes.NewBuffer(raw), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

func readObject(raw []byte) (object, error) {
	if len(raw) > MaxBytes {
		return object{}, fmt.Errorf("is larger than the limit of %d KiB", MaxBytes>>10)
	}
	raw = bytes.TrimPrefix(raw, []byte(textfile.BOM))
	if len(bytes.TrimSpace(raw)) == 0 {
		return object{}, errors.New("is empty")
	}
	decoder := newDecoder(raw)
	first, err := decoder.ReadToken()
	if err != nil {
		return object{}, syntaxError(raw, err)
	}
	if first.Kind() != '{' {
		return object{}, fmt.Errorf("must be a JSON object, not %s", describe(first.Kind()))
	}
	o := object{members: map[string]member{}}
	for decoder.PeekKind() != '}' {
		if err := o.readMember(decoder); err != nil {
			return object{}, syntaxError(raw, err)
		}
	}
	if _, err := decoder.ReadToken(); err != nil {
		return object{}, syntaxError(raw, err)
	}
	if len(bytes.Trim(raw[decoder.InputOffset():], " \t\r\n")) > 0 {
		return object{}, errors.New("is not valid JSON: more follows the object's closing brace")
	}
	return o, nil
}

func (o *object) readMember(decoder *jsontext.Decoder) error {
	token, err := decoder.ReadToken()
	if err != nil {
		return err
	}
	name := token.String()
	m := member{kind: decoder.PeekKind()}
	if m.kind != '"' {
		err = decoder.SkipValue()
	} else if token, err = decoder.ReadToken(); err == nil {
		m.text = token.String()
	}

	earlier, seen := o.members[name]
	switch {
	case seen && !earlier.repeated:
		o.repeated = append(o.repeated, name)
	case !seen && !slices.Contains(knownFields, name):
		o.unknown = append(o.unknown, name)
	}
	m.repeated = seen
	o.members[name] = m
	return err
}

// syntaxError words the error itself, since the decoder's message repeats the agent's text.
func syntaxError(raw []byte, err error) error {
	syntax, ok := errors.AsType[*jsontext.SyntacticError](err)
	if !ok || errors.Is(err, io.ErrUnexpectedEOF) || syntax.ByteOffset >= int64(len(raw)) {
		return errors.New("is not valid JSON: it ends too early")
	}
	at := int(syntax.ByteOffset)
	if slip, known := textfile.CommonSlip(raw, at); known {
		return fmt.Errorf("is not valid JSON: %s", slip)
	}
	return fmt.Errorf("is not valid JSON: unexpected %+q at byte %d", raw[at:at+1], at+1)
}

func describe(kind jsontext.Kind) string {
	switch kind {
	case '"':
		return "a string"
	case '0':
		return "a JSON number"
	case '[':
		return "an array"
	case '{':
		return "an object"
	}
	return kind.String()
}
