package policy

import (
	"cmp"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/net/idna"

	"github.com/purserhq/purser/internal/hosts"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/yamlfile"
)

// Origin is a web origin that agents may buy from by x402.
type Origin struct {
	// Origin is scheme://host[:port] in lower case, without a default port.
	Origin string
	// Payee is the only address that the origin may ask to have paid, or nil for any listed one.
	Payee *common.Address
	// PublicOnly means that only anyPublicOrigin admits it, so whoever fetches must connect only to public addresses.
	PublicOnly bool
}

// Origin returns the account's entry that lists u's scheme, host and port, unless u is denied.
func (p *Policy) Origin(u *url.URL) (Origin, bool) {
	name, err := originOf(u)
	if err != nil || p.denies(u) {
		return Origin{}, false
	}
	return find(p.Origins, name)
}

// OriginFor reports whether Purser may itself fetch from u for s, and on what terms. The account and each of s's entries must allow it.
func (p *Policy) OriginFor(s Spender, u *url.URL) (Origin, bool) {
	name, err := originOf(u)
	if err != nil || p.denies(u) || p.unknown(s) != nil {
		return Origin{}, false
	}
	origin, listed := find(p.Origins, name)
	if !listed {
		if !p.AnyPublicOrigin || !strings.HasPrefix(name, "https://") {
			return Origin{}, false
		}
		// A trailing dot names the same site, and must not free it from its payee.
		same, _ := find(p.Origins, strings.TrimSuffix(strings.Replace(name, ".:", ":", 1), "."))
		origin = Origin{Origin: name, Payee: same.Payee, PublicOnly: true}
	}
	for _, e := range p.entries(s) {
		if origin.PublicOnly && e.AnyPublicOrigin != nil && !*e.AnyPublicOrigin {
			return Origin{}, false
		}
		if e.Origins == nil {
			continue
		}
		own, listed := find(e.Origins, name)
		if !listed || own.Payee != nil && origin.Payee != nil && *own.Payee != *origin.Payee {
			return Origin{}, false
		}
		origin.Payee = cmp.Or(origin.Payee, own.Payee)
	}
	return origin, true
}

// SellerFor reports whether s may pay a seller at u, and on what terms. An operator, or an agent that makes its own requests, may buy from an
// origin that the account does not list. So u is judged as if it were listed, which leaves deniedOrigins, the spender's own origins and ties to a payee.
func (p *Policy) SellerFor(s Spender, u *url.URL) (Origin, bool) {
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
	widened.Origins = append(slices.Clip(p.Origins), Origin{Origin: site.String(), Payee: undotted.Payee})
	return widened.OriginFor(s, site)
}

// siteOf is u's origin with this host, in the policy's spelling.
func siteOf(u *url.URL, host string) *url.URL {
	if strings.Contains(host, ":") {
		host = "[" + host + "]"
	}
	if port := strings.TrimLeft(u.Port(), "0"); port != "" && port != strconv.FormatUint(hosts.DefaultPorts[u.Scheme], 10) {
		host += ":" + port
	}
	return &url.URL{Scheme: u.Scheme, Host: strings.ToLower(host)}
}

func find(origins []Origin, name string) (Origin, bool) {
	if i := slices.IndexFunc(origins, func(o Origin) bool { return o.Origin == name }); i >= 0 {
		return origins[i], true
	}
	return Origin{}, false
}

var (
	// Hosts are ASCII, since folding the case of other letters could turn one host into another.
	hostPattern = regexp.MustCompile(`^([A-Za-z0-9._-]+|\[[0-9A-Fa-f:.]+\])(?::(\d*))?$`)

	errNotOrigin = errors.New("is not an origin, such as https://api.example.com")
)

func originOf(u *url.URL) (string, error) {
	scheme := strings.ToLower(u.Scheme)
	if hosts.DefaultPorts[scheme] == 0 {
		return "", errNotOrigin
	}
	parts := hostPattern.FindStringSubmatch(u.Host)
	if parts == nil {
		return "", errors.New("must name one host in ASCII (punycode for other letters); there is no wildcard")
	}
	origin := scheme + "://" + strings.ToLower(parts[1])
	if parts[2] == "" {
		return origin, nil
	}
	port, err := strconv.ParseUint(parts[2], 10, 16)
	if err != nil || port == 0 {
		return "", errors.New("has a port that is not from 1 to 65535")
	}
	if port != hosts.DefaultPorts[scheme] {
		origin += ":" + strconv.FormatUint(port, 10)
	}
	return origin, nil
}

func parseOrigin(s string) (string, error) {
	u, err := url.Parse(s)
	if err != nil {
		return "", errNotOrigin
	}
	origin, err := originOf(u)
	// Dropping a path would allow more than the operator wrote.
	if err == nil && (u.User != nil || strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.Fragment != "") {
		return "", errors.New("must have no path, query or user: an origin allows its whole site")
	}
	return origin, err
}

func readOrigins(list yamlfile.Value) (origins []Origin) {
	firstLines := map[string]int{}
	for _, entry := range list.Items() {
		var origin Origin
		readOrigin := yamlfile.Into(&origin.Origin, parseOrigin)
		if entry.IsMapping() {
			entry.Decode(yamlfile.Fields{"origin": readOrigin, "payee": yamlfile.Optional(&origin.Payee, literal.Address)}, "origin")
		} else {
			readOrigin(entry)
		}
		if first, repeated := firstLines[origin.Origin]; repeated && origin.Origin != "" {
			entry.Errorf("repeats the origin on line %d", first)
		}
		firstLines[origin.Origin] = entry.Line
		origins = append(origins, origin)
	}
	return origins
}
