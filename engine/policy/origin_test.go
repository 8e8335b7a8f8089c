package policy

import (
	"net/url"
	"testing"

	"github.com/ethereum/go-ethereum/common"
)

func TestAnUnlistedOriginIsPaidOnlyWithinThePolicy(t *testing.T) {
	tie := common.Address{1}
	p := &Policy{
		Origins: []Origin{{Origin: "https://tied.test", Payee: &tie}}, DeniedOrigins: []string{"denied.test"},
		Agents: map[string]Agent{"homebody": {Origins: []Origin{{Origin: "https://tied.test"}}}},
	}
	for _, c := range []struct {
		agent, url    string
		allowed, tied bool
	}{
		{"", "http://Any_Host.test:80/a", true, false}, {"", "https://[::1]:08443", true, false}, {"", "https://bücher.test", true, false},
		{"", "https://TIED.test:443", true, true}, {"", "https://tied.test.", true, true}, {"", "https://ｔｉｅｄ.test", true, true},
		{"", "https://denied.test", false, false}, {"", "http://denied.test.:81", false, false}, {"", "https://ｄｅｎｉｅｄ.test", false, false},
		{"homebody", "https://tied.test", true, true}, {"homebody", "https://other.test", false, false},
	} {
		u, _ := url.Parse(c.url)
		if origin, allowed := p.SellerFor(Spender{Agent: c.agent}, u); allowed != c.allowed || (origin.Payee != nil) != c.tied {
			t.Errorf("%+v: got %+v, %t", c, origin, allowed)
		}
	}
}
