package x402

import "net/http"

// courier makes the requests of one Fetch, whose caller wants the content however it travels.
type courier struct{ buyer *Buyer }

func (c courier) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.Header.Del("Accept-Encoding")
	resp, err := c.buyer.options.Base.RoundTrip(req)
	if err == nil {
		decompress(resp)
	}
	return resp, err
}
