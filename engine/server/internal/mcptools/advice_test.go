package mcptools

import (
	"errors"
	"net/http"
	"testing"

	"github.com/purserhq/purser/client"
)

func TestAnOpenPurchaseIsRepeatedOnlyWithAKey(t *testing.T) {
	undelivered := client.Fetched{Decision: &client.Decision{Status: client.Pending, Delivered: new(false)}, HTTPStatus: http.StatusBadGateway}
	unsigned := client.Fetched{Decision: &client.Decision{Status: client.Pending}, HTTPStatus: http.StatusPaymentRequired}
	for arguments, want := range map[string]string{
		`{"idempotencyKey": "a"}`: retryLater, `{}`: retryNo, `{"idempotencyKey": " "}`: retryNo, `{"idempotencyKey": 1}`: retryNo, `[]`: retryNo,
	} {
		keyed := hasKey([]byte(arguments))
		for name, got := range map[string]guidance{
			"no reply":       explain(errors.New("EOF"), keyed).guidance,
			"a 503":          explain(&client.Error{HTTPStatus: http.StatusServiceUnavailable}, keyed).guidance,
			"no delivery":    adviseFetch(undelivered, keyed),
			"no voucher yet": adviseFetch(unsigned, keyed),
		} {
			if got.Retry != want {
				t.Errorf("after %s, %s gets %+v, want %s", name, arguments, got, want)
			}
		}
	}
}
