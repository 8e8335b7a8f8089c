package mcptools

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/purserhq/purser/internal/loose"
)

// argument is one of a tool's inputs.
type argument struct {
	name     string
	required bool
	form     form
	about    string
}

// form is an argument's JSON Schema, and the way to mend a value that a client retyped.
type form struct {
	schema string
	mend   loose.Kind
}

const (
	required, optional = true, false
	stringSchema       = `{"type": "string"}`
)

var (
	text  = form{stringSchema, loose.Text}
	money = form{stringSchema, loose.Money}
	minor = form{stringSchema, loose.Minor}
)

func count(least, most int) form {
	return form{fmt.Sprintf(`{"type": "integer", "minimum": %d, "maximum": %d}`, least, most), loose.Count}
}

// The arguments that both tools which spend have.
var (
	taskID           = argument{"taskId", optional, text, "Leave it out: it is always your own task."}
	reference        = argument{"reference", optional, text, "An invoice's or an order's number, for the operator's reports."}
	confirmationCode = argument{"confirmationCode", optional, text, "Only if your operator gave you one."}
)

// schemaOf lets each optional argument be null. A client that makes the schema strict requires
// every argument, and a model would otherwise have to invent a value.
func schemaOf(arguments []argument) json.RawMessage {
	var properties, names []string
	for _, a := range arguments {
		schema := a.form.schema
		if a.required {
			names = append(names, fmt.Sprintf("%q", a.name))
		} else {
			schema = orNull(schema)
		}
		properties = append(properties, fmt.Sprintf(`%q: {"description": %q, %s`, a.name, a.about, strings.TrimPrefix(schema, "{")))
	}
	return fmt.Appendf(nil, `{"type": "object", "additionalProperties": false, "required": [%s], "properties": {%s}}`,
		strings.Join(names, ", "), strings.Join(properties, ", "))
}

func orNull(schema string) string { return `{"anyOf": [` + schema + `, {"type": "null"}]}` }

// mend leaves a stray argument as it came, so that the server sees it, names it and audits it.
func mend(arguments []argument, given json.RawMessage) (json.RawMessage, error) {
	if len(given) == 0 || string(given) == "null" {
		given = json.RawMessage("{}")
	}
	fields := loose.Fields{}
	for _, a := range arguments {
		fields[a.name] = a.form.mend
	}
	mended, err := fields.Mend(given)
	if err != nil {
		return nil, badArguments(err.Error())
	}
	return mended, nil
}
