package mcptools

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// node has the only keywords that the tools may use. The OpenAI Agents SDK refuses most others.
type node struct {
	Type, Description    string
	Enum, Required       []string
	Minimum, Maximum     *int
	AnyOf                []node
	Items                *node
	Properties           map[string]node
	AdditionalProperties *bool
}

// checkStrict holds a schema to the rules by which that SDK, in Python and in TypeScript, makes it strict.
func (n node) checkStrict(t *testing.T, at string) {
	switch closed := n.AdditionalProperties != nil && !*n.AdditionalProperties; {
	case (n.Type == "") == (n.AnyOf == nil), n.AnyOf != nil && (n.Enum != nil || n.Minimum != nil || n.Properties != nil):
		t.Errorf("%s must have either a type or a bare anyOf", at)
	case n.Type == "object" && !closed && (n.AdditionalProperties != nil || len(n.Properties) == 0):
		t.Errorf("%s is an object that cannot be closed", at)
	case n.Type == "array" && n.Items == nil:
		t.Errorf("%s does not describe its items", at)
	}
	for name, property := range n.Properties {
		nullable := slices.ContainsFunc(property.AnyOf, func(branch node) bool { return branch.Type == "null" })
		if nullable == slices.Contains(n.Required, name) {
			t.Errorf("%s.%s must be either required or nullable", at, name)
		}
		property.checkStrict(t, at+"."+name)
	}
	for _, branch := range n.AnyOf {
		branch.checkStrict(t, at)
	}
	if n.Items != nil {
		n.Items.checkStrict(t, at+"[]")
	}
}

func TestEverySchemaCanBeMadeStrictAndItsNullsMeanNothing(t *testing.T) {
	for _, tool := range tools {
		var root node
		decoder := json.NewDecoder(strings.NewReader(string(schemaOf(tool.arguments))))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&root); err != nil || root.Type != "object" {
			t.Fatalf("%s: %v", tool.Name, err)
		}
		root.checkStrict(t, tool.Name)

		nulls := map[string]*string{}
		for name := range maps.Keys(root.Properties) {
			nulls[name] = nil
		}
		given, _ := json.Marshal(nulls)
		if got, err := mend(tool.arguments, given); err != nil || string(got) != "{}" {
			t.Errorf("%s: %s became %s: %v", tool.Name, given, got, err)
		}
	}
}

// Some clients check a call against the schema before they send it.
func TestHeadersOfAnyNameFitTheSchema(t *testing.T) {
	document, _ := jsonschema.UnmarshalJSON(strings.NewReader(string(schemaOf(fetchPaid.arguments))))
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("urn:tool", document); err != nil {
		t.Fatal(err)
	}
	call, _ := jsonschema.UnmarshalJSON(strings.NewReader(`{"url": "u", "reason": "r", "headers": {"X-Api-Key": "k"}}`))
	if err := compiler.MustCompile("urn:tool").Validate(call); err != nil {
		t.Error(err)
	}
}
