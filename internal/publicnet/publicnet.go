// Package publicnet makes HTTP requests that reach only the public internet, whatever a name resolves to.
package publicnet

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"time"

	"code.dny.dev/ssrf"
)

const (
	// A name's addresses are tried in turn, each for connectTimeout.
	maxAddresses   = 4
	connectTimeout = 5 * time.Second
)

// ErrNotPublic means that no connection was tried. It does not tell a private name from one that does not exist.
var ErrNotPublic = errors.New("it has no public address")

// errLookup stands in for the resolver's error, which names a server of the operator's.
var errLookup = errors.New("its name could not be looked up")

// ranges refuses IANA's special ranges, among them those that carry an IPv4 address inside an IPv6 one.
// Azure serves each machine's own platform from one address that is otherwise public.
var ranges = ssrf.New(ssrf.WithDeniedV4Prefixes(netip.MustParsePrefix("168.63.129.16/32")))

// Network is how names are looked up and connections made.
type Network struct {
	Lookup func(ctx context.Context, network, host string) ([]netip.Addr, error)
	Dial   func(ctx context.Context, network, address string) (net.Conn, error)
}

// Default uses the machine's resolver.
var Default = Network{Lookup: net.DefaultResolver.LookupNetIP, Dial: new(net.Dialer).DialContext}.Transport()

// Transport has connections of its own, so each one that it reuses was judged when it was made.
// It uses no proxy, since a proxy would look the name up again.
func (n Network) Transport() *http.Transport {
	return &http.Transport{
		DialContext: n.connect, ForceAttemptHTTP2: true, MaxResponseHeaderBytes: 256 << 10,
		MaxIdleConns: 100, IdleConnTimeout: 90 * time.Second, TLSHandshakeTimeout: 10 * time.Second,
	}
}

// connect dials the very address that it judged, so a second lookup cannot give another.
func (n Network) connect(ctx context.Context, network, address string) (conn net.Conn, err error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	public, err := n.publicAddresses(ctx, host)
	for _, ip := range public {
		limited, cancel := context.WithTimeout(ctx, connectTimeout)
		conn, err = n.Dial(limited, network, net.JoinHostPort(ip.String(), port))
		if cancel(); err == nil {
			break
		}
	}
	return conn, err
}

func (n Network) publicAddresses(ctx context.Context, host string) (public []netip.Addr, _ error) {
	literal, err := netip.ParseAddr(host)
	found := []netip.Addr{literal}
	if err != nil {
		found, err = n.Lookup(ctx, "ip", host)
		if failure, ok := errors.AsType[*net.DNSError](err); err != nil && (!ok || !failure.IsNotFound) {
			return nil, errLookup
		}
	}
	for _, ip := range found {
		if plain := ip.Unmap(); ip.Zone() == "" && isPublic(plain) && !slices.Contains(public, plain) {
			public = append(public, plain)
		}
	}
	if len(public) == 0 {
		return nil, ErrNotPublic
	}
	return public[:min(len(public), maxAddresses)], nil
}

func isPublic(ip netip.Addr) bool { return ip.IsValid() && ranges.SafeAddr(ip) == nil }

// RulesOut reports whether a host can be seen not to be public without looking it up.
func RulesOut(host string) bool {
	ip, err := netip.ParseAddr(host)
	return err == nil && !isPublic(ip.Unmap()) || host == "localhost"
}
