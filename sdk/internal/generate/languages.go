package main

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const notice = "Code generated from openapi.yaml by `go run ./sdk/internal/generate`. DO NOT EDIT."

func quoted(values []string, separator string) string {
	var all []string
	for _, value := range values {
		all = append(all, strconv.Quote(value))
	}
	return strings.Join(all, separator)
}

func inTypeScript(records []record) string {
	var out strings.Builder
	fmt.Fprintf(&out, "// %s\n", notice)
	for _, r := range records {
		name := r.name
		if r.extends != "" {
			name += " extends " + r.extends
		}
		fmt.Fprintf(&out, "\nexport interface %s {\n", name)
		for _, f := range r.fields {
			if f.doc != "" {
				fmt.Fprintf(&out, "  /** %s */\n", strings.ReplaceAll(f.doc, "*/", "* /"))
			}
			fmt.Fprintf(&out, "  %s;\n", typeScriptField(r, f))
		}
		out.WriteString("}\n")
	}
	return out.String()
}

func typeScriptField(in record, f field) string {
	kinds := map[string]string{"integer": "number", "minor": "string", "decimal": "string", "time": "string", "enum": quoted(f.values, " | ")}
	if in.request {
		kinds["minor"] = "string | bigint"
	}
	kind := cmp.Or(kinds[f.kind], f.kind)
	if f.list && strings.Contains(kind, "|") {
		kind = "(" + kind + ")"
	}
	if f.list {
		kind += "[]"
	}
	if f.nullable {
		kind += " | null"
	}
	switch {
	case f.required:
		return f.name + ": " + kind
	case in.request:
		return f.name + "?: " + kind + " | undefined"
	}
	return f.name + "?: " + kind
}

func inPython(records []record) string {
	var out strings.Builder
	fmt.Fprintf(&out, `# %s
"""Replies are dataclasses, and the keyword arguments of calls are TypedDicts."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Literal, NotRequired, TypedDict
`, notice)
	for _, r := range records {
		switch {
		case r.request:
			fmt.Fprintf(&out, "\n\nclass %s(TypedDict):\n", r.name)
		case r.extends != "":
			fmt.Fprintf(&out, "\n\n@dataclass(frozen=True, kw_only=True)\nclass %s(%s):\n", r.name, r.extends)
		default:
			fmt.Fprintf(&out, "\n\n@dataclass(frozen=True, kw_only=True)\nclass %s:\n", r.name)
		}
		for _, f := range r.fields {
			fmt.Fprintf(&out, "    %s: %s\n", strings.ToLower(capital.ReplaceAllString(f.name, "_$0")), pythonType(r, f))
			if f.doc != "" {
				fmt.Fprintf(&out, "    \"\"%s\"\"\n", strconv.Quote(f.doc))
			}
		}
	}
	return out.String()
}

var capital = regexp.MustCompile(`[A-Z]`)

func pythonType(in record, f field) string {
	kinds := map[string]string{
		"string": "str", "integer": "int", "boolean": "bool", "minor": "int", "decimal": "Decimal", "time": "datetime",
		"enum": "Literal[" + quoted(f.values, ", ") + "]",
	}
	if in.request {
		kinds["minor"], kinds["decimal"] = "int | str", "Decimal | int | str"
	}
	kind := cmp.Or(kinds[f.kind], f.kind)
	if f.list {
		kind = "list[" + kind + "]"
	}
	switch {
	case f.required && !f.nullable && (in.request || !f.list):
		return kind
	case in.request:
		return "NotRequired[" + kind + " | None]"
	case f.list:
		return kind + " = field(default_factory=list)"
	case f.name == "accessToken": // It must not reach a log.
		return kind + " | None = field(default=None, repr=False)"
	}
	return kind + " | None = None"
}
