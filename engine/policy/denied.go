package policy

import (
	"errors"
	"net"
	"net/url"
	"slices"
	"strings"

	"github.com/purserhq/purser/internal/hosts"
	"github.com/purserhq/purser/internal/yamlfile"
)

func (p *Policy) denies(u *url.URL) bool { return hosts.Denied(p.DeniedOrigins, u) }

func parseDenied(s string) (string, error) {
	scheme, rest, hasScheme := strings.Cut(s, "://")
	if !hasScheme {
		scheme, rest = "https", s
	}
	rest, wild := strings.CutPrefix(rest, "*.")
	origin, err := parseOrigin(scheme + "://" + rest)
	if err != nil {
		return "", errNotDeniable
	}
	u, err := url.Parse(origin)
	if err != nil {
		return "", errNotDeniable
	}
	switch host := hosts.Plain(u.Hostname()); {
	case host == "" || host[0] == '.' || wild && u.Port() != "":
		return "", errNotDeniable
	case wild:
		return "*." + host, nil
	case u.Port() != "":
		return net.JoinHostPort(host, u.Port()), nil
	default:
		return host, nil
	}
}

var errNotDeniable = errors.New(`must be an origin in ASCII with no path, such as https://api.example.com, or a host with all its subdomains and no port, such as "*.example.com"`)

func (p *Policy) readDeniedOrigins(list yamlfile.Value) {
	for _, item := range list.Items() {
		if denied, ok := yamlfile.Read(item, parseDenied); ok && !slices.Contains(p.DeniedOrigins, denied) {
			p.DeniedOrigins = append(p.DeniedOrigins, denied)
		}
	}
}
