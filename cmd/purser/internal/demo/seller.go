package demo

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/big"
	"net"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/params"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/cheat"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/wallet"
	"github.com/purserhq/purser/keys"
)

const quote = "ETH 4,000.00"

// seller speaks version 2 of x402, and settles by itself.
type seller struct {
	*stage
	wallet wallet.Wallet
}

func playBuyer(a *agent) {
	url, stop := startSeller(a.stage)
	defer stop()
	buyer := x402.New(a.engine, x402.Options{})
	buy := func(path string) engine.Decision {
		result, err := buyer.Fetch(a.ctx, x402.Request{URL: url + path, Terms: x402.Terms{
			Caller: engine.Caller{Name: "demo"}, TaskID: a.task, Reason: "price snapshot",
		}})
		if result = buyer.Await(a.ctx, result, patience); !a.ok(err) || result.Decision == nil {
			return engine.Decision{}
		}
		if result.Decision.Status == engine.StatusPaid && string(result.Body) != quote {
			a.ok(fmt.Errorf("the demo went wrong: the seller was paid, and %s", result.Trouble))
		}
		return *result.Decision
	}

	a.openTask("shopping")
	first := buy("/quote")
	a.tell("", "GET /quote: 402, for 0.01 to a new payee", outcomeOf(first), policy.RuleNewPayee)
	a.approve(first.ID)
	a.tell("", "  approved: asked again, paid and served", outcomeOf(buy("/quote")), "")
	a.tell("", "GET /greedy: 402, for 250.00", outcomeOf(buy("/greedy")), policy.RuleMaxPerTx)
}

func startSeller(s *stage) (url string, stop func()) {
	key, err := keys.Generate()
	if !s.ok(err) {
		return "", func() {}
	}
	s.ok(cheat.Client{RPC: s.node.Client.Client()}.SetBalance(s.ctx, key.Address(), big.NewInt(params.Ether)))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if !s.ok(err) {
		return "", func() {}
	}
	shop, routes := seller{s, wallet.Wallet{Node: s.node.Client, Key: key}}, http.NewServeMux()
	routes.Handle("/quote", shop.sell(10_000))
	routes.Handle("/greedy", shop.sell(250_000_000))
	server := &http.Server{Handler: routes, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // It ends when it is closed.
	return "http://" + listener.Addr().String(), func() { server.Close() }
}

func (s seller) sell(priceMinor int64) http.HandlerFunc {
	offer := fmt.Sprintf(`{"x402Version": 2, "accepts": [{"scheme": "exact", "network": "eip155:%d", "amount": "%d", "asset": %q, "payTo": %q,
		"maxTimeoutSeconds": 300, "extra": {"name": "USDC", "version": "2"}}]}`, s.setup.ChainID, priceMinor, s.setup.Token, market)
	return func(w http.ResponseWriter, r *http.Request) {
		if s.settle(r.Header.Get("Payment-Signature"), priceMinor) {
			fmt.Fprint(w, quote)
			return
		}
		w.Header().Set("Payment-Required", base64.StdEncoding.EncodeToString([]byte(offer)))
		w.WriteHeader(http.StatusPaymentRequired)
	}
}

// settle submits the voucher in a payment header. The token refuses one that is not for this payee and price.
func (s seller) settle(header string, priceMinor int64) bool {
	var payment struct {
		Payload struct {
			Signature     hexutil.Bytes
			Authorization struct {
				From        common.Address
				ValidBefore int64 `json:",string"`
				Nonce       common.Hash
			}
		}
	}
	content, err := base64.StdEncoding.DecodeString(header)
	if err != nil || json.Unmarshal(content, &payment) != nil {
		return false
	}
	a := payment.Payload.Authorization
	_, err = s.wallet.Call(s.ctx, s.setup.Token, module.TokenBinding.PackTransferWithAuthorization(
		a.From, market, big.NewInt(priceMinor), common.Big0, big.NewInt(a.ValidBefore), a.Nonce, payment.Payload.Signature))
	return err == nil
}
