package x402

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
)

const (
	wireToken = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
	wireTerms = `"scheme":"exact","asset":"` + wireToken + `","payTo":"0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"`
)

// firstOffer is the one that an account with one purse prefers.
func firstOffer(c Challenge, purse *config.Config) (o offer) {
	from, err := c.decode()
	if err != nil {
		o.decline(ruleOffer, "%v", err)
		return o
	}
	return buying{purses: []*config.Config{purse}, policy: &policy.Policy{}}.offersOf(from)[0]
}

// payloadFor is the JSON with which an account on a chain answers a 402.
func payloadFor(t *testing.T, chainID uint64, challenge string) string {
	t.Helper()
	cfg := &config.Config{}
	cfg.Chain.ID, cfg.Token.Address = chainID, common.HexToAddress(wireToken)
	o := firstOffer(Challenge{Body: []byte(challenge)}, cfg)
	if len(o.problems) > 0 {
		t.Fatalf("declined: %v", o.problems)
	}
	_, header, err := o.paymentHeader("0123456789abcdef", &engine.Voucher{To: o.payee, ValueMinor: o.amountMinor})
	if err != nil {
		t.Fatal(err)
	}
	content, err := base64.StdEncoding.DecodeString(header)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestExtensionsAreEchoedAndOnlyAddedTo(t *testing.T) {
	const bazaar = `"bazaar":{"info":{"input":{"type":"http"}},"schema":{}}`
	const sellersID = `"payment-identifier":{"info":{"id":"chosen_by_the_seller"}}`
	for offered, want := range map[string]string{
		bazaar:    bazaar,
		sellersID: sellersID,
		bazaar + `,"payment-identifier":{"info":{"required":true},"schema":{}}`: bazaar +
			`,"payment-identifier":{"info":{"id":"pay_0123456789abcdef","required":true},"schema":{}}`,
	} {
		got := payloadFor(t, 1, `{"x402Version":2,"accepts":[{"network":"eip155:1","amount":"1",`+wireTerms+`}],"extensions":{`+offered+`}}`)
		if !strings.HasSuffix(got, `"extensions":{`+want+`}}`) {
			t.Errorf("offered %s, and sent %s", offered, got)
		}
	}
}

func TestVersion1KnowsEveryChainThatInitDoes(t *testing.T) {
	for name, id := range map[string]uint64{"ethereum": 1, "sepolia": 11155111, "base": 8453, "base-sepolia": 84532} {
		network := fmt.Sprintf(`"network":%q`, name)
		if got := payloadFor(t, id, `{"x402Version":1,"accepts":[{"maxAmountRequired":"1",`+network+`,`+wireTerms+`}]}`); !strings.Contains(got, network) {
			t.Errorf("on %s, sent %s", name, got)
		}
	}
}

func TestPayingUpfrontIsTheSecondChoice(t *testing.T) {
	const offer = `"network":"eip155:1","amount":"1",` + wireTerms
	got := payloadFor(t, 1, `{"x402Version":2,"accepts":[{"extra":{"paymentFlow":"upfront"},`+offer+`},{`+offer+`}]}`)
	if strings.Contains(got, "upfront") {
		t.Errorf("sent %s", got)
	}
}
