package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// record is a type with fields. A request is what callers give, and any other is a reply.
type record struct {
	name, extends string
	request       bool
	fields        []field
}

type field struct {
	name, doc string
	// kind is string, integer, boolean, minor, decimal, time, enum, or the name of a record.
	kind                     string
	values                   []string
	list, required, nullable bool
}

const schemas = "components/schemas/"

var (
	replies = []string{"Decision", "Review", "Budget", "Task"}
	// inline names the objects that openapi.yaml does not. Any other is named after its field.
	inline = map[string]string{"Budget.purses": "Purse", "Sellers.sellers": "Seller", "Seller.untrusted": "SellerText"}
	// decimals are amounts that openapi.yaml calls plain strings.
	decimals = []string{"budget", "maxPrice", "limit", "spent", "reserved", "remaining", "price", "amount"}
	// notTerms describe the request that is paid for, or its task, which the SDKs know by themselves.
	notTerms = []string{"url", "method", "headers", "body", "bodyEncoding", "timeoutSeconds", "taskId"}
	// paging is done by the SDKs.
	paging = []string{"cursor", "after", "limit"}
)

// reader collects records, each after those that it uses.
type reader struct {
	root    node
	records []record
	err     error
}

func recordsOf(spec []byte) ([]record, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(spec, &document); err != nil {
		return nil, err
	}
	r := &reader{root: node{document.Content[0]}}
	for _, name := range replies {
		r.object(name, r.root.at(schemas+name), false)
	}
	paths := r.root.get("paths")
	r.object("Sellers", paths.get("/v1/sellers").at("get/responses/200/content").get("application/json").get("schema"), false)
	r.object("Proposal", r.root.at(schemas+"Proposal"), true)
	r.object("Terms", r.root.at(schemas+"Purchase"), true, notTerms...)
	r.object("TaskRequest", paths.get("/v1/tasks").at("post/requestBody/content").get("application/json").get("schema"), true)
	r.query("SellerQuery", paths.get("/v1/sellers"))
	r.query("TaskQuery", paths.get("/v1/tasks"), paging...)
	r.query("DecisionQuery", paths.get("/v1/proposals"), paging...)
	return r.records, r.err
}

func (r *reader) object(name string, schema node, request bool, without ...string) {
	if slices.ContainsFunc(r.records, func(other record) bool { return other.name == name }) {
		return
	}
	schema, _ = r.resolve(schema)
	made := record{name: name, request: request}
	for _, base := range schema.get("allOf").items() {
		base, made.extends = r.resolve(base)
		r.object(made.extends, base, request)
	}
	properties := schema.get("properties").items()
	for pair := range slices.Chunk(properties, 2) {
		if key := pair[0].text(); !slices.Contains(without, key) {
			f := field{name: key, doc: pair[1].get("description").text(), required: slices.Contains(schema.get("required").texts(), key)}
			made.fields = append(made.fields, r.typed(made, f, pair[1]))
		}
	}
	r.add(made)
}

func (r *reader) query(name string, path node, without ...string) {
	made := record{name: name, request: true}
	for _, parameter := range path.at("get/parameters").items() {
		if key := parameter.get("name").text(); parameter.get("in").text() == "query" && !slices.Contains(without, key) {
			made.fields = append(made.fields, r.typed(made, field{name: key, doc: parameter.get("description").text()}, parameter.get("schema")))
		}
	}
	r.add(made)
}

func (r *reader) add(made record) {
	if len(made.fields) == 0 {
		r.err = errors.Join(r.err, fmt.Errorf("%s has no fields for %s", specFile, made.name))
	}
	r.records = append(r.records, made)
}

// typed gives f the type that schema describes.
func (r *reader) typed(in record, f field, schema node) field {
	schema, named := r.resolve(schema)
	types := schema.get("type").texts()
	f.nullable = f.nullable || slices.Contains(types, "null")
	is := func(kind string) bool { return slices.Contains(types, kind) }
	switch choices := schema.get("oneOf").items(); {
	case len(choices) == 2 && choices[1].get("type").text() == "null":
		f.nullable = true
		return r.typed(in, f, choices[0])
	case is("array") && !f.list:
		f.list = true
		return r.typed(in, f, schema.get("items"))
	case is("object"):
		f.kind = cmp.Or(named, inline[in.name+"."+f.name], in.name+strings.ToUpper(f.name[:1])+f.name[1:])
		r.object(f.kind, schema, in.request)
	case schema.get("enum").Node != nil:
		f.kind, f.values = "enum", schema.get("enum").texts()
	case named == "Minor":
		f.kind = "minor"
	case named == "Time":
		f.kind = "time"
	case named == "Value", is("string") && slices.Contains(decimals, f.name):
		f.kind = "decimal"
	case is("string"), is("integer"), is("boolean"):
		f.kind = types[0]
	default:
		r.err = errors.Join(r.err, fmt.Errorf("%s.%s has a schema that the SDKs have no type for", in.name, f.name))
	}
	return f
}

// resolve follows a $ref, and returns the name of its target.
func (r *reader) resolve(schema node) (_ node, name string) {
	if name, isRef := strings.CutPrefix(schema.get("$ref").text(), "#/"+schemas); isRef {
		return r.root.at(schemas + name), name
	}
	return schema, ""
}

// node is YAML that keeps its order. What is missing is a zero node, whose parts are missing too.
type node struct{ *yaml.Node }

// items are a list's elements, or a mapping's keys and values in turn.
func (n node) items() (items []node) {
	if n.Node != nil {
		for _, item := range n.Content {
			items = append(items, node{item})
		}
	}
	return items
}

func (n node) get(key string) node {
	for pair := range slices.Chunk(n.items(), 2) {
		if len(pair) == 2 && pair[0].text() == key {
			return pair[1]
		}
	}
	return node{}
}

func (n node) at(path string) node {
	for key := range strings.SplitSeq(path, "/") {
		n = n.get(key)
	}
	return n
}

// text is on one line.
func (n node) text() string {
	if n.Node == nil {
		return ""
	}
	return strings.Join(strings.Fields(n.Value), " ")
}

// texts takes a single value for a list of one.
func (n node) texts() (texts []string) {
	if n.text() != "" {
		return []string{n.text()}
	}
	for _, item := range n.items() {
		texts = append(texts, item.text())
	}
	return texts
}
