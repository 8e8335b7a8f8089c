package policy

import (
	"errors"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/yamlfile"
)

// Origin is a web origin that agents may buy from by x402.
type Origin struct {
	// Origin is scheme://host[:port] in lower case, without a default port.
	Origin string
	// Payee is the only address that the origin may ask to have paid, or nil for any listed one.
	Payee *common.Address
}

// Origin returns the entry that lists u's scheme, host and port.
func (p *Policy) Origin(u *url.URL) (Origin, bool) {
	if name, err := originOf(u); err == nil {
		for _, origin := range p.Origins {
			if origin.Origin == name {
				return origin, true
			}
		}
	}
	return Origin{}, false
}

var (
	// Hosts are ASCII, since folding the case of other letters could turn one host into another.
	hostPattern  = regexp.MustCompile(`^([A-Za-z0-9._-]+|\[[0-9A-Fa-f:.]+\])(?::(\d*))?$`)
	defaultPorts = map[string]uint64{"http": 80, "https": 443}

	errNotOrigin = errors.New("is not an origin, such as https://api.example.com")
)

func originOf(u *url.URL) (string, error) {
	scheme := strings.ToLower(u.Scheme)
	if defaultPorts[scheme] == 0 {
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
	if port != defaultPorts[scheme] {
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

func (p *Policy) readOrigins(list yamlfile.Value) {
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
		p.Origins = append(p.Origins, origin)
	}
}
