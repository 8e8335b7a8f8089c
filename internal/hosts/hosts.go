// Package hosts matches a URL against a list of denied hosts.
package hosts

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// DefaultPorts has the port of each scheme that an origin may have.
var DefaultPorts = map[string]uint64{"http": 80, "https": 443}

// Denied reports whether an entry covers u. An entry is a Plain host, that with a port, or "*." and a domain.
// One without a port covers every port and scheme, or a denied seller would only have to move to another.
func Denied(entries []string, u *url.URL) bool {
	if len(entries) == 0 {
		return false
	}
	host := Plain(u.Hostname())
	port, _ := strconv.ParseUint(u.Port(), 10, 16) // No port gives zero.
	withPort := net.JoinHostPort(host, strconv.FormatUint(cmp.Or(port, DefaultPorts[strings.ToLower(u.Scheme)]), 10))
	return slices.ContainsFunc(entries, func(denied string) bool {
		if domain, wild := strings.CutPrefix(denied, "*."); wild {
			return host == domain || strings.HasSuffix(host, "."+domain)
		}
		return denied == host || denied == withPort
	})
}

// Plain gives one spelling to all the ways of writing a host.
func Plain(host string) string {
	host = strings.TrimRight(strings.ToLower(host), ".")
	if address, err := netip.ParseAddr(host); err == nil {
		return address.Unmap().String()
	}
	return host
}
