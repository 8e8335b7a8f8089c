package keys_test

import (
	"bytes"
	"encoding/json"
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/keys"
)

// awkwardMessage holds each Go value that plain JSON would garble.
func awkwardMessage() apitypes.TypedData {
	return apitypes.TypedData{
		Types: apitypes.Types{
			"EIP712Domain": {{Name: "name", Type: "string"}, {Name: "chainId", Type: "uint256"}, {Name: "verifyingContract", Type: "address"}},
			"Order":        {{Name: "cap", Type: "uint256"}, {Name: "task", Type: "bytes32"}, {Name: "data", Type: "bytes"}, {Name: "items", Type: "Item[]"}},
			"Item":         {{Name: "to", Type: "address"}, {Name: "amount", Type: "uint48"}},
		},
		PrimaryType: "Order",
		Domain:      apitypes.TypedDataDomain{Name: "Test", ChainId: math.NewHexOrDecimal256(31337), VerifyingContract: common.Address{1}.Hex()},
		Message: apitypes.TypedDataMessage{
			"cap": math.MaxBig256, "task": common.Hash{2}, "data": []byte{3},
			"items": []any{map[string]any{"to": [20]byte{4}, "amount": math.NewHexOrDecimal256(5)}},
		},
	}
}

func TestRemoteIssuer(t *testing.T) {
	const method = "eth_signTypedData_v4"
	// Anvil's first account, whose key is public.
	local := keys.FromECDSA(must(crypto.HexToECDSA("ac0974bec39a17e36ba4a6b4d238ff944bacb478cbed5efcae784d7bf4f2ff80")))
	want := must(local.SignTypedData(t.Context(), awkwardMessage()))
	proxy := must(faultproxy.Start(testkit.StartAnvil(t).URL))
	defer proxy.Close()
	waits := clock.NewManual(time.Unix(0, 0))
	remote := must(keys.NewRemoteIssuer(proxy.URL()+"/SignerToken", local.Address(), keys.WithClock(waits)))
	defer remote.Close()

	answer := func(signature ...[]byte) func() {
		return func() {
			proxy.Rewrite(method, func(json.RawMessage) json.RawMessage {
				return must(json.Marshal(hexutil.Bytes(slices.Concat(signature...))))
			})
		}
	}
	inject := func(times int, fault faultproxy.Fault) func() {
		return func() { proxy.Inject(faultproxy.Rule{Times: times, Fault: fault}) }
	}
	highS := common.BigToHash(new(big.Int).Sub(crypto.S256().Params().N, new(big.Int).SetBytes(want[32:64])))
	for name, tt := range map[string]struct {
		arrange func()
		calls   int
		err     string
	}{
		"as anvil signs":  {func() {}, 1, ""},
		"v of 0 or 1":     {answer(want[:64], []byte{want[64] - 27}), 1, ""},
		"high s":          {answer(want[:32], highS[:], []byte{27 + 28 - want[64]}), 1, ""},
		"throttled":       {inject(2, faultproxy.Throttle(2*time.Second)), 3, ""},
		"another key":     {answer(must(must(keys.Generate()).SignTypedData(t.Context(), awkwardMessage()))), 1, "not by the issuer"},
		"another message": {answer(must(local.SignHash(common.Hash{}))), 1, "not by the issuer"},
		"short":           {answer(want[:64]), 1, "64 bytes"},
		"zeros":           {answer(make([]byte, 65)), 1, "malformed"},
		"refused":         {inject(0, faultproxy.RPCError(4001, "SignerToken may not sign")), 1, "remote signer " + proxy.URL() + ": [redacted] may not sign"},
		"down":            {inject(0, faultproxy.Status(503)), 3, "3 attempts"},
	} {
		t.Run(name, func(t *testing.T) {
			proxy.Heal()
			tt.arrange()
			before := proxy.Count(method)
			got, err := remote.SignTypedData(t.Context(), awkwardMessage())
			if tt.err != "" {
				wantError(t, err, tt.err)
			} else if !bytes.Equal(got, want) {
				t.Errorf("got %x, %v; want %x", got, err, want)
			}
			if calls := proxy.Count(method) - before; calls != tt.calls {
				t.Errorf("%d calls, want %d", calls, tt.calls)
			}
		})
	}
	if !slices.Contains(waits.Slept(), 2*time.Second) {
		t.Errorf("Retry-After was not honoured: %v", waits.Slept())
	}
}
