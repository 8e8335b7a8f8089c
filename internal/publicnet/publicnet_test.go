package publicnet

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

var errUnplugged = errors.New("unplugged")

// ask requests a host through a resolver that gives these answers, and returns what a dialler that connects to nothing was asked for.
func ask(t *testing.T, host string, lookupErr error, answers ...string) (dialled []string, err error) {
	transport := Network{
		Lookup: func(context.Context, string, string) (found []netip.Addr, _ error) {
			for _, answer := range answers {
				found = append(found, netip.MustParseAddr(answer))
			}
			return found, lookupErr
		},
		Dial: func(_ context.Context, _, address string) (net.Conn, error) {
			dialled = append(dialled, address)
			return nil, errUnplugged
		},
	}.Transport()
	req, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "https://"+host, nil)
	if err != nil {
		t.Fatal(err)
	}
	_, err = transport.RoundTrip(req) //nolint:bodyclose // There is no response.
	return dialled, err
}

func TestNoSpecialAddressIsDialled(t *testing.T) {
	for _, special := range strings.Fields(`
		0.0.0.0 127.0.0.1 127.9.9.9 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.8 198.18.0.1 224.0.0.1 255.255.255.255
		:: ::1 fe80::1 fe80::1%eth0 2600::1%eth0 fc00::1 fd00::1 fec0::1 ff02::1 2001:db8::1
		::ffff:127.0.0.1 ::ffff:10.1.2.3 ::10.1.2.3 64:ff9b::a01:203 64:ff9b:1::a01:203 2002:a01:203::1 2001:0:a01:203::1`) {
		asHost := special
		if strings.Contains(special, ":") {
			asHost = "[" + strings.Replace(special, "%", "%25", 1) + "]"
		}
		for _, host := range []string{"seller.test", asHost} {
			if dialled, err := ask(t, host, nil, special); len(dialled) > 0 || !errors.Is(err, ErrNotPublic) {
				t.Errorf("%s as %s: dialled %v, and got %v", special, host, dialled, err)
			}
		}
	}
}

func TestOnlyTheJudgedAddressesOfANameAreDialled(t *testing.T) {
	t.Setenv("HTTPS_PROXY", "http://proxy.test:3128")
	dialled, err := ask(t, "seller.test:8443", nil, "10.1.2.3", "::ffff:11.0.0.1", "::1", "2600::1", "11.0.0.1")
	if !slices.Equal(dialled, []string{"11.0.0.1:8443", "[2600::1]:8443"}) || !errors.Is(err, errUnplugged) {
		t.Errorf("dialled %v, and got %v", dialled, err)
	}
	if Default.Proxy != nil {
		t.Error("the default transport would use a proxy")
	}
}

func TestAFailedLookupTellsNothingOfTheNetwork(t *testing.T) {
	for want, failure := range map[error]*net.DNSError{
		ErrNotPublic: {Server: "10.0.0.2:53", IsNotFound: true}, errLookup: {Server: "10.0.0.2:53", IsTimeout: true},
	} {
		if dialled, err := ask(t, "seller.test", failure); len(dialled) > 0 || !errors.Is(err, want) || strings.Contains(err.Error(), "10.0.0.2") {
			t.Errorf("dialled %v, and got %v", dialled, err)
		}
	}
}
