package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"github.com/purserhq/purser/engine"
)

type object = map[string]any

// apiSpec is openapi.yaml, made strict: a reply may have no field that it does not list.
type apiSpec struct {
	sync.Mutex
	document object
	compiler *jsonschema.Compiler
	// operations are by route pattern, which mux finds for a request.
	operations map[string]object
	mux        *http.ServeMux
}

var spec = sync.OnceValue(func() *apiSpec {
	var parsed any
	if err := yaml.Unmarshal(openAPI, &parsed); err != nil {
		panic(err)
	}
	converted, err := json.Marshal(parsed)
	if err != nil {
		panic(err)
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(converted))
	if err != nil {
		panic(err)
	}
	closeSchemas(document)
	s := &apiSpec{document: document.(object), compiler: jsonschema.NewCompiler(), operations: map[string]object{}, mux: http.NewServeMux()}
	s.compiler.AssertFormat()
	if err := s.compiler.AddResource("urn:openapi", document); err != nil {
		panic(err)
	}
	for path, methods := range s.document["paths"].(object) {
		for method, operation := range methods.(object) {
			pattern := strings.ToUpper(method) + " " + path
			s.operations[pattern] = operation.(object)
			s.mux.Handle(pattern, http.NotFoundHandler())
		}
	}
	return s
})

// closeSchemas forbids unlisted fields wherever a schema is used. Named ones stay open, so that allOf can extend them.
func closeSchemas(node any) {
	fields, _ := node.(object)
	for name, child := range fields {
		used := []any{child}
		if name == "properties" {
			used = nil
			for _, property := range child.(object) {
				used = append(used, property)
			}
		}
		for _, schema := range used {
			closeSchemas(schema)
			if schema, ok := schema.(object); ok && slices.Contains([]string{"schema", "items", "properties", "additionalProperties"}, name) {
				schema["unevaluatedProperties"] = false
			}
		}
	}
}

func conforms(request *http.Request, got reply) error {
	s := spec()
	s.Lock()
	defer s.Unlock()
	_, pattern := s.mux.Handler(request)
	if s.operations[pattern] == nil {
		return nil
	}
	responses, code := s.operations[pattern]["responses"].(object), strconv.Itoa(got.status)
	if responses[code] == nil && got.status >= http.StatusBadRequest {
		code = "default"
	}
	response, ok := responses[code].(object)
	if !ok {
		return fmt.Errorf("status %d is not listed", got.status)
	}
	method, path, _ := strings.Cut(pattern, " ")
	at := fmt.Sprintf("#/paths/%s/%s/responses/%s", url.PathEscape(strings.ReplaceAll(path, "/", "~1")), strings.ToLower(method), code)
	if ref, ok := response["$ref"].(string); ok {
		at, response = ref, s.document["components"].(object)["responses"].(object)[ref[strings.LastIndex(ref, "/")+1:]].(object)
	}
	mediaType, _, _ := strings.Cut(got.header.Get("Content-Type"), ";")
	if response["content"].(object)[mediaType] == nil {
		return fmt.Errorf("%q is not listed", mediaType)
	}
	if mediaType != "application/json" {
		return nil
	}
	schema, err := s.compiler.Compile("urn:openapi" + at + "/content/application~1json/schema")
	if err != nil {
		return err
	}
	body, err := jsonschema.UnmarshalJSON(strings.NewReader(got.body))
	if err != nil {
		return err
	}
	return schema.Validate(body)
}

// Every reply in this package's tests goes through conforms, and the role test gets a success from every route.
func TestOpenAPIListsEveryRouteWithItsRoles(t *testing.T) {
	t.Parallel()
	otherProtocols := []string{"/console/", "/mcp", "/api/", "/.well-known/", "/jwks.json", "/{$}"}
	documented := 0
	for _, route := range newRig(t, Options{}).table {
		path := route.Pattern[strings.Index(route.Pattern, "/"):]
		if slices.ContainsFunc(otherProtocols, func(prefix string) bool { return strings.HasPrefix(path, prefix) }) {
			continue
		}
		operation := spec().operations[route.Pattern]
		if operation == nil {
			t.Errorf("%s is not in openapi.yaml", route.Pattern)
			continue
		}
		documented++
		var roles []engine.Role
		listed, _ := operation["x-roles"].([]any)
		for _, role := range listed {
			roles = append(roles, engine.Role(role.(string)))
		}
		if _, public := operation["security"]; public != route.Public || !slices.Equal(roles, route.Roles) {
			t.Errorf("%s: openapi.yaml says %v (public: %t), and the table %v (public: %t)", route.Pattern, roles, public, route.Roles, route.Public)
		}
	}
	if documented != len(spec().operations) {
		t.Errorf("openapi.yaml has %d operations, of which only %d are routes", len(spec().operations), documented)
	}
}

func TestOpenAPICheckNoticesWrongReplies(t *testing.T) {
	t.Parallel()
	const good = `{"id":"1","status":"paid","layer":"chain","rules":[],"message":"","value":null,"txHash":null,"createdAt":"2030-01-01T00:00:00Z",` +
		`"remaining":{"task":"1.00","day":"1.00","keyMinor":"1"}}`
	request, _ := http.NewRequest(http.MethodGet, "http://localhost/v1/proposals/1", nil)
	for body, ok := range map[string]bool{
		good: true,
		strings.Replace(good, `"id"`, `"proposer":"x","id"`, 1):    false,
		strings.Replace(good, `"task"`, `"more":"1","task"`, 1):    false,
		strings.Replace(good, `"paid"`, `"done"`, 1):               false,
		strings.Replace(good, `"txHash":null,`, ``, 1):             false,
		strings.Replace(good, `"keyMinor":"1"`, `"keyMinor":1`, 1): false,
	} {
		err := conforms(request, reply{status: http.StatusOK, header: http.Header{"Content-Type": {"application/json"}}, body: body})
		if (err == nil) != ok {
			t.Errorf("%s: %v", body, err)
		}
	}
}
