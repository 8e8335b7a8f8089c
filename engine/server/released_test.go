package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/released"
)

// wildcard finds the names in a route's pattern, which no client sees.
var wildcard = regexp.MustCompile(`\{\w+\}`)

func TestReleasedRoutesAndToolsRemain(t *testing.T) {
	t.Parallel()
	r, s := newRig(t, Options{}), released.Surface{}
	for _, route := range r.table {
		subject := wildcard.ReplaceAllString(route.Pattern, "*")
		if route.Public {
			s.Offers(subject, "admits anyone")
		}
		for _, role := range route.Roles {
			s.Offers(subject, "admits %s", role)
		}
		// Other tests hold the server to openapi.yaml.
		describeOperation(s, subject, spec().operations[route.Pattern])
	}
	for _, path := range []string{"/mcp", "/mcp/read-only"} {
		var listed struct{ Result struct{ Tools []object } }
		got := r.send(r.tokens[engine.RoleTask], "POST "+path, `{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}`,
			"Content-Type", "application/json", "Accept", "application/json, text/event-stream")
		check(t, json.Unmarshal([]byte(got.want(http.StatusOK).body), &listed))
		for _, tool := range listed.Result.Tools {
			describeSchema(s, fmt.Sprint(path, " ", tool["name"]), "arguments", resolved(tool["inputSchema"]), true)
		}
	}
	s.Check(t, "server.txt")
}

func describeOperation(s released.Surface, subject string, operation object) {
	for _, parameter := range parametersOf(operation) {
		if parameter["in"] == "path" {
			continue
		}
		name := fmt.Sprint(parameter["in"], ".", parameter["name"])
		describeSchema(s, subject, name, resolved(parameter["schema"]), true)
		if parameter["required"] == true {
			s.Requires(subject, name)
		}
	}
	if resolved(operation["requestBody"])["required"] == true {
		s.Requires(subject, "body")
	}
	describeSchema(s, subject, "body", resolved(operation, "requestBody", "content", "application/json", "schema"), true)
	describeSchema(s, subject, "reply", resolved(operation, "responses", "200", "content", "application/json", "schema"), false)
}

// describeSchema notes every field of a JSON Schema with its type and, for an input, its choices and what it requires.
func describeSchema(s released.Surface, subject, at string, schema object, input bool) {
	if schema == nil {
		return
	}
	if kind := schema["type"]; kind != nil {
		s.Offers(subject, "%s is %v", at, kind)
	}
	for name, field := range resolved(schema["properties"]) {
		describeSchema(s, subject, at+"."+name, resolved(field), input)
	}
	describeSchema(s, subject, at+"[]", resolved(schema["items"]), input)
	describeSchema(s, subject, at+".*", resolved(schema["additionalProperties"]), input)
	for _, combiner := range []string{"allOf", "oneOf", "anyOf"} {
		for _, part := range listOf(schema[combiner]) {
			describeSchema(s, subject, at, resolved(part), input)
		}
	}
	if !input {
		return
	}
	if strings.HasPrefix(subject, "/mcp") && schema["type"] == "object" && schema["additionalProperties"] == nil {
		// A tool's object that is not closed takes any other name.
		s.Offers(subject, "%s.* is string", at)
	}
	for _, choice := range listOf(schema["enum"]) {
		s.Offers(subject, "%s may be %v", at, choice)
	}
	for _, name := range listOf(schema["required"]) {
		s.Requires(subject, fmt.Sprint(at, ".", name))
	}
}

func parametersOf(operation object) (parameters []object) {
	for _, parameter := range listOf(operation["parameters"]) {
		parameters = append(parameters, resolved(parameter))
	}
	return parameters
}

// resolved goes down from node by keys, following references into openapi.yaml. It returns nil where there is no object.
func resolved(node any, keys ...string) object {
	found, _ := node.(object)
	if ref, ok := found["$ref"].(string); ok {
		found = resolved(spec().document, strings.Split(ref, "/")[1:]...)
	}
	if len(keys) == 0 {
		return found
	}
	return resolved(found[keys[0]], keys[1:]...)
}

func listOf(node any) []any {
	list, _ := node.([]any)
	return list
}
