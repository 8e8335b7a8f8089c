package x402

import (
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/idna"

	"github.com/purserhq/purser/engine/policy"
)

var defaultPorts = map[string]string{"http": "80", "https": "443"}

// mayPay reports whether a seller at u may be paid, and on what terms. An operator, or an agent that makes its own requests, may buy from an
// origin that the account does not list. So u is judged as if it were listed, which leaves deniedOrigins, the spender's own origins and ties to a payee.
func mayPay(p *policy.Policy, s policy.Spender, u *url.URL) (policy.Origin, bool) {
	host := u.Hostname()
	if ascii, err := idna.Lookup.ToASCII(host); err == nil {
		// This is the host that Go connects to.
		host = ascii
	}
	site := siteOf(u, host)
	if origin, allowed := p.OriginFor(s, site); allowed {
		return origin, true
	}
	// A final dot names the same host, and must not loosen the tie.
	undotted, _ := p.Origin(siteOf(u, strings.TrimSuffix(host, ".")))
	widened := *p
	widened.Origins = append(slices.Clip(p.Origins), policy.Origin{Origin: site.String(), Payee: undotted.Payee})
	return widened.OriginFor(s, site)
}

// siteOf is u's origin with this host, in the policy's spelling.
func siteOf(u *url.URL, host string) *url.URL {
	if strings.Contains(host, ":") {
		host = "[" + host + "]"
	}
	if port := strings.TrimLeft(u.Port(), "0"); port != "" && port != defaultPorts[u.Scheme] {
		host += ":" + port
	}
	return &url.URL{Scheme: u.Scheme, Host: strings.ToLower(host)}
}
