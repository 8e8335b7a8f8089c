package passport

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/yamlfile"
)

// Load reads a passport file.
func Load(path string) (*Passport, error) { return yamlfile.Load(path, Parse) }

// Parse reads a passport: JSON, which may hold comments. A payment limit that
// Purser cannot enforce is an error. The error is a policy.Diagnostics.
func Parse(data []byte) (*Passport, error) {
	root, text, err := yamlfile.ParseJSON(data)
	if err != nil {
		return nil, err
	}
	p := &Passport{}
	var neverExpires *bool
	var capabilities []string
	var limits *yamlfile.Value
	root.Decode(yamlfile.Fields{
		"passport_id":     yamlfile.Into(&p.id, parseUUID),
		"kind":            check(literal.OneOf("template", "instance")),
		"spec_version":    check(literal.OneOf("oap/1.0")),
		"owner_id":        yamlfile.Into(&p.ownerID, literal.Text),
		"owner_type":      check(literal.OneOf("org", "user")),
		"assurance_level": yamlfile.Into(&p.assurance, literal.OneOf(assuranceLevels...)),
		"status":          yamlfile.Into(&p.status, literal.OneOf("draft", statusActive, "suspended", "revoked")),
		"capabilities":    func(v yamlfile.Value) { capabilities = p.readCapabilities(v) },
		"limits":          func(v yamlfile.Value) { limits = &v },
		"regions":         p.readRegions,
		"created_at":      check(literal.Time),
		"updated_at":      check(literal.Time),
		"version":         check(literal.Text),
		"expires_at":      yamlfile.Into(&p.expiresAt, literal.Time),
		"never_expires":   yamlfile.Optional(&neverExpires, literal.Bool),
		"metadata":        rejectRepeats,
		"parent_agent_id": yamlfile.Ignore,
		"template_id":     yamlfile.Ignore,
		"did":             yamlfile.Ignore,
	}, "passport_id", "kind", "spec_version", "owner_id", "owner_type", "assurance_level", "status",
		"capabilities", "limits", "regions", "created_at", "updated_at", "version")
	if limits != nil {
		p.readLimits(*limits, capabilities)
	}
	if neverExpires != nil && *neverExpires != p.expiresAt.IsZero() {
		root.Errorf("never_expires must be true without expires_at, and false with it")
	}
	if root.Err() == nil {
		if p.view, err = publicView(text); err != nil {
			root.Errorf("has no RFC 8785 form: %v", err)
		}
	}
	if err := root.Err(); err != nil {
		return nil, err
	}
	return p, nil
}

// check returns a reader that validates a value which Purser has no use for.
func check[T any](parse func(string) (T, error)) func(yamlfile.Value) {
	return yamlfile.Into(new(T), parse)
}

// rejectRepeats accepts any value but one with a repeated key, which has no canonical form.
func rejectRepeats(v yamlfile.Value) {
	switch {
	case v.IsMapping():
		v.Each(func(_ string, entry yamlfile.Value) { rejectRepeats(entry) })
	case v.IsList():
		for _, item := range v.Items() {
			rejectRepeats(item)
		}
	}
}

func parseUUID(s string) (string, error) {
	id, err := uuid.Parse(s)
	if err != nil {
		return "", fmt.Errorf("%s is not a UUID", literal.Quote(s))
	}
	return id.String(), nil
}

var regionPattern = regexp.MustCompile(`^[A-Z]{2}(-[A-Z]{2})?$`)

func (p *Passport) readRegions(list yamlfile.Value) {
	for _, entry := range list.Items() {
		region, ok := yamlfile.Read(entry, literal.Text)
		if region = strings.ToUpper(region); ok && !regionPattern.MatchString(region) {
			entry.Errorf("%s is not a region, such as US, EU or US-CA", literal.Quote(region))
		}
		p.regions = append(p.regions, region)
	}
}

// publicView returns the canonical form of a passport without its confirmation code.
func publicView(text []byte) ([]byte, error) {
	var document map[string]any
	if err := json.Unmarshal(text, &document); err != nil {
		return nil, err
	}
	dropCode(document["limits"])
	return canonicalJSON(document)
}

func dropCode(value any) {
	if object, ok := value.(map[string]any); ok {
		delete(object, codeKey)
		for _, child := range object {
			dropCode(child)
		}
	}
}

// canonicalJSON encodes a value by RFC 8785.
func canonicalJSON(value any) ([]byte, error) {
	encoded, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	canonical := jsontext.Value(encoded)
	err = canonical.Canonicalize()
	return canonical, err
}

func digest(data []byte) string { return fmt.Sprintf("sha256:%x", sha256.Sum256(data)) }
