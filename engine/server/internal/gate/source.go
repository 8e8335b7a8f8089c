package gate

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

const contentSecurityPolicy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; frame-ancestors 'none'; base-uri 'none'"

// safetyHeaders go on every reply. The values are shared, and never appended to in place.
var safetyHeaders = http.Header{
	"Content-Security-Policy":      {contentSecurityPolicy},
	"X-Content-Type-Options":       {"nosniff"},
	"Cache-Control":                {"no-store"},
	"Referrer-Policy":              {"same-origin"},
	"Cross-Origin-Opener-Policy":   {"same-origin"},
	"Cross-Origin-Resource-Policy": {"same-origin"},
}

func (g *Gate) setHeaders(h http.Header, r *http.Request) {
	for name, value := range safetyHeaders {
		h[name] = value
	}
	if g.PublicURL != nil && g.secure(r) && strings.EqualFold(r.Host, g.PublicURL.Host) {
		h.Set("Strict-Transport-Security", "max-age=31536000")
	}
}

// Secure reports whether the client reached the server, or its proxy, over TLS.
func (r *Request) Secure() bool { return r.gate.secure(r.Request) }

func (g *Gate) secure(r *http.Request) bool {
	if r.TLS != nil || g.BehindProxy && r.Header.Get("X-Forwarded-Proto") == "https" {
		return true
	}
	return g.PublicURL != nil && g.PublicURL.Scheme == "https" && strings.EqualFold(r.Host, g.PublicURL.Host)
}

// checkSource keeps other sites from using the browser of someone who can reach the server.
func (g *Gate) checkSource(r *http.Request) *Refusal {
	if !g.answersFor(r.Host) {
		return Refuse(http.StatusForbidden, "this server does not answer for that Host: start it with --public-url or --allow-host")
	}
	origin := r.Header.Get("Origin")
	if origin != "" && !g.ownOrigin(origin, r) {
		return Refuse(http.StatusForbidden, "requests from another origin are refused")
	}
	// A link from elsewhere may open a page, and do nothing else.
	site := r.Header.Get("Sec-Fetch-Site")
	if site != "" && site != "same-origin" && site != "none" && r.Method != http.MethodGet && r.Method != http.MethodHead {
		return Refuse(http.StatusForbidden, "requests from another site are refused")
	}
	return nil
}

// answersFor accepts any IP address, because DNS rebinding needs a name.
func (g *Gate) answersFor(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	if _, err := netip.ParseAddr(name); err == nil {
		return true
	}
	is := func(allowed string) bool { return strings.EqualFold(name, allowed) }
	return is("localhost") || slices.ContainsFunc(g.Hosts, is) || g.PublicURL != nil && is(g.PublicURL.Hostname())
}

func (g *Gate) ownOrigin(origin string, r *http.Request) bool {
	scheme := "http://"
	if g.secure(r) {
		scheme = "https://"
	}
	return strings.EqualFold(origin, scheme+r.Host) ||
		g.PublicURL != nil && strings.EqualFold(origin, g.PublicURL.Scheme+"://"+g.PublicURL.Host)
}

// network is the client's IPv4 address, or its IPv6 /64, since one machine has all of that.
func (g *Gate) network(r *http.Request) netip.Prefix {
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	if forwarded := r.Header.Values("X-Forwarded-For"); g.BehindProxy && len(forwarded) > 0 {
		// Only the last entry is the proxy's own word.
		last := forwarded[len(forwarded)-1]
		host = strings.TrimSpace(last[strings.LastIndexByte(last, ',')+1:])
	}
	address, _ := netip.ParseAddr(host) // Those that do not parse share the zero prefix.
	address = address.Unmap()
	prefix, _ := address.Prefix(min(address.BitLen(), 64))
	return prefix
}
