package x402_test

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

// packed returns text in a Content-Encoding. Some servers mean "raw" by deflate.
func packed(encoding, text string) []byte {
	var out bytes.Buffer
	var w io.WriteCloser
	switch encoding {
	case "gzip":
		w = gzip.NewWriter(&out)
	case "deflate":
		w = zlib.NewWriter(&out)
	case "raw":
		w, _ = flate.NewWriter(&out, flate.BestSpeed)
	case "br":
		w = brotli.NewWriter(&out)
	case "zstd":
		w, _ = zstd.NewWriter(&out)
	}
	fmt.Fprint(w, text)
	w.Close()
	return out.Bytes()
}

func TestInputIsTakenAsItReallyComes(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V2, plainPolicy)
	shop := r.shop(2)
	var charged int64
	for name, play := range map[string]func(*rig, string) int64{
		"odd offers": oddOffers, "requests": requestsOfModels, "compression": compressedReplies,
	} {
		t.Log(name)
		charged += play(r, shop)
	}
	r.wantCharged(charged)

	got := r.fetch(get(r.meddle(shop, fail).url + "/cent"))
	if !strings.Contains(got.Trouble, "plain keys") || !strings.Contains(got.Decision.Message, "plain keys") {
		t.Errorf("a 500 is explained as %q and %q", got.Trouble, got.Decision.Message)
	}
}

func oddOffers(r *rig, _ string) (charged int64) {
	plain := inJSON(r.offer("note", "NOTE"))
	with := func(old, changed string) string { return strings.Replace(plain, old, changed, 1) }
	for _, c := range []struct{ before, offer, after, echo string }{
		{offer: with("NOTE", "caf\xe9"), echo: `"caf\u00e9"`},
		{offer: with("NOTE", "café"), echo: `"café"`},
		{offer: with("NOTE", `cut \ud83d`), echo: `"cut \ud83d"`},
		{offer: with(`"10000"`, `10000`), echo: `"amount":10000,`},
		{offer: with(`"10000"`, `10000.0`), echo: `"amount":10000.0,`},
		{offer: with(`300`, `"300"`)},
		{offer: with(`{"name":"USDC","version":"2"}`, `[]`)},
		{offer: with(payee.Hex(), strings.Replace(payee.Hex(), "C", "c", 1))},
		{before: "\ufeff", offer: plain, after: `,"extensions":[],"error":{},"resource":"/cent"`},
		{offer: plain, after: `,"extensions":{"bazaar":{"a":1,"a":2}}`},
	} {
		header := inBase64(c.before + `{"x402Version":2,"accepts":[` + c.offer + `]` + c.after + `}`)
		payment, err := r.Sign(r.ctx, get("https://seller.test/cent"), x402.Challenge{Header: header})
		testkit.Check(r.t, err)
		if sent, _ := base64.StdEncoding.DecodeString(payment.HeaderValue); len(sent) == 0 || !strings.Contains(string(sent), c.echo) {
			r.t.Fatalf("%+v got %+v, and sent %s", c, payment.Decision, sent)
		}
		r.home.Send(r.home.Token, decodeVoucher(r.t, payment.HeaderValue).call())
		charged += cent
	}
	return charged
}

func requestsOfModels(r *rig, shop string) int64 {
	request := get(" " + shop + "/cent\n")
	request.Body = []byte(`{"q": 1}`)
	r.wantDelivered(r.buy(request), `POST /cent {"q": 1}`)

	echo := r.serve(func(w http.ResponseWriter, req *http.Request) {
		fmt.Fprint(w, req.Method, " ", req.Header.Get("Content-Type"), " ", req.URL.Query().Get("q"))
	})
	copied := http.Header{"Host": {strings.TrimPrefix(echo, "http://")}, "Connection": {"keep-alive"}, "Content-Length": {"2"}, "Content-Type": {""}}
	for _, c := range []struct {
		x402.Request
		want string
	}{
		{x402.Request{Body: []byte(`[1]`)}, "POST application/json "},
		{x402.Request{Body: []byte(`{}`), Header: copied}, "POST application/json "},
		{x402.Request{Body: []byte(`a=1&b=two words`), Method: " put"}, "PUT application/x-www-form-urlencoded "},
		{x402.Request{Body: []byte(`[urgent] x = 1`)}, "POST text/plain; charset=utf-8 "},
		{x402.Request{Body: []byte("\xff")}, "POST application/octet-stream "},
		{x402.Request{Body: []byte(`{name}`), Header: http.Header{"content-type": {" text/x-template "}}}, "POST text/x-template "},
		{x402.Request{URL: `?q="São Paulo"%21`}, `GET  "São Paulo"!`},
	} {
		c.URL = echo + c.URL
		if got := r.fetch(c.Request); string(got.Body) != c.want {
			r.t.Errorf("%+v arrived as %q", c, got.Body)
		}
	}
	if _, err := r.Fetch(r.ctx, x402.Request{URL: r.unvisited(), Body: []byte(`{'q': 1}`)}); !errors.Is(err, engine.ErrInvalid) || !strings.Contains(err.Error(), "body") {
		r.t.Errorf("broken JSON gave %v", err)
	}
	return cent
}

func compressedReplies(r *rig, shop string) int64 {
	obliging := r.meddle(shop, settleThen(func(w http.ResponseWriter, req *http.Request) {
		encoding, _, _ := strings.Cut(req.Header.Get("Accept-Encoding"), ",")
		w.Header().Set("Content-Encoding", encoding)
		_, _ = w.Write(packed(encoding, "the text"))
	}))
	request := get(obliging.url + "/cent")
	request.Header = http.Header{"Accept-Encoding": {"gzip, deflate, br"}}
	r.wantDelivered(r.buy(request), "the text")

	stubborn := r.serve(func(w http.ResponseWriter, req *http.Request) {
		w.Header().Set("Content-Encoding", strings.Replace(req.URL.RawQuery, "raw", "deflate", 1))
		_, _ = w.Write(packed(req.URL.RawQuery, strings.Repeat("a", 1000)))
	})
	short := x402.New(r.engine, x402.Options{MaxReplyBytes: 100})
	for _, encoding := range []string{"gzip", "deflate", "raw", "br", "zstd"} {
		got, err := short.Fetch(r.ctx, get(stubborn+"?"+encoding))
		if err != nil || string(got.Body) != strings.Repeat("a", 100) || !got.Incomplete || got.Header.Get("Content-Encoding") != "" {
			r.t.Errorf("%s gave %+v: %v", encoding, got, err)
		}
	}

	// A Transport's client that asks for compression gets it, and the offer in a compressed 402 is read all the same.
	offer := inJSON(object{"x402Version": 1, "accepts": []object{r.offer("network", "base-sepolia", "maxAmountRequired", "10000")}})
	v1 := r.serve(func(w http.ResponseWriter, req *http.Request) {
		w.Header().Set("Content-Encoding", "br")
		w.Header().Set("Voucher", voucherOf(req))
		if voucherOf(req) == "" {
			w.WriteHeader(http.StatusPaymentRequired)
		}
		_, _ = w.Write(packed("br", offer))
	})
	own := httptest.NewRequestWithContext(r.ctx, http.MethodGet, v1, nil)
	own.Header.Set("Accept-Encoding", "br")
	resp, err := r.Transport(get("").Terms).RoundTrip(own)
	testkit.Check(r.t, err)
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK || resp.Header.Get("Content-Encoding") != "br" {
		r.t.Fatalf("the transport got %+v", resp)
	}
	r.home.Send(r.home.Token, decodeVoucher(r.t, resp.Header.Get("Voucher")).call())
	return 2 * cent
}
