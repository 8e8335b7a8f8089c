package x402

import (
	"encoding/base64"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
)

// Whatever a seller sends is declined in few words, or is an offer that can be answered.
func FuzzChoose(f *testing.F) {
	const to = `"asset":"0x70997970C51812dc3A010C7d01b50e0d17dc79C8","payTo":"0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"`
	f.Add([]byte(`{"x402Version":2,"resource":{"url":"/"},"accepts":[{"scheme":"exact","network":"eip155:8453","amount":"10",` + to +
		`,"maxTimeoutSeconds":1e300}],"extensions":{"payment-identifier":{"info":{"required":true},"schema":{}}}}`))
	f.Add([]byte(`{"x402Version":1,"accepts":[7,{"scheme":"exact","network":"base","maxAmountRequired":"10","extra":null,` + to + `}]}`))
	f.Add([]byte(`{"x402Version":2,"accepts":[{"scheme":"upto","network":"eip155:8453","amount":"10",` + to +
		`,"extra":{"facilitatorAddress":"0x90F79bf6EB2c4f870365E785982E1f101E93b906"}}]}`))
	cfg := &config.Config{ModuleVersion: 2}
	cfg.Chain.ID, cfg.Token.Address = 8453, common.HexToAddress("0x70997970C51812dc3A010C7d01b50e0d17dc79C8")

	f.Fuzz(func(t *testing.T, content []byte) {
		o := firstOffer(Challenge{Header: base64.StdEncoding.EncodeToString(content)}, cfg)
		for _, problem := range o.problems {
			if len(problem.Message) > 400 {
				t.Fatalf("declined with %q", problem.Message)
			}
		}
		if len(o.problems) > 0 {
			return
		}
		if (o.Scheme == schemeUpTo) != (o.upTo != nil && o.upTo.Facilitator != common.Address{}) {
			t.Fatalf("accepted %+v", o)
		}
		_, _, err := o.paymentHeader("0123456789abcdef", &engine.Voucher{To: o.payee, ValueMinor: o.amountMinor})
		if err != nil || o.amountMinor.Sign() <= 0 || o.payee == (common.Address{}) || o.validFor < 0 {
			t.Fatalf("accepted %+v: %v", o, err)
		}
	})
}
