package policy

import (
	"cmp"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/purserhq/purser/internal/yamlfile"
)

// denies reports whether deniedOrigins covers u. An entry without a port covers every port and
// scheme, or a denied seller would only have to move to another.
func (p *Policy) denies(u *url.URL) bool {
	if len(p.DeniedOrigins) == 0 {
		return false
	}
	host := plainHost(u.Hostname())
	port, _ := strconv.ParseUint(u.Port(), 10, 16) // No port gives zero.
	withPort := net.JoinHostPort(host, strconv.FormatUint(cmp.Or(port, defaultPorts[strings.ToLower(u.Scheme)]), 10))
	return slices.ContainsFunc(p.DeniedOrigins, func(denied string) bool {
		if domain, wild := strings.CutPrefix(denied, "*."); wild {
			return host == domain || strings.HasSuffix(host, "."+domain)
		}
		return denied == host || denied == withPort
	})
}

// plainHost gives one spelling to all the ways of writing a host.
func plainHost(host string) string {
	host = strings.TrimRight(strings.ToLower(host), ".")
	if address, err := netip.ParseAddr(host); err == nil {
		return address.Unmap().String()
	}
	return host
}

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
	switch host := plainHost(u.Hostname()); {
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
