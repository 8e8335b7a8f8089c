package redact

import (
	"strings"
	"testing"
)

func TestURL(t *testing.T) {
	for raw, want := range map[string]string{
		"https://rpc.example/v2/KEY":            "https://rpc.example",
		"http://user:KEY@127.0.0.1:8545/?k=KEY": "http://127.0.0.1:8545",
		"https://[::1]:1#KEY":                   "https://[::1]:1",
		"postgres://u:KEY@db.example/purser":    "postgres://db.example",
		"rpc.example/KEY":                       "[invalid URL]",
		"https://user:KEY/x@rpc.example":        "[invalid URL]",
		"https://rpc.example/%zzKEY":            "[invalid URL]",
	} {
		if got := URL(raw); got != want {
			t.Errorf("URL(%q) = %q, want %q", raw, got, want)
		}
	}
}

func TestParseHTTPNeverQuotesItsInput(t *testing.T) {
	for _, raw := range []string{"", "KEY", "wss://rpc.example/KEY", "https:///KEY", "https://a b/KEY", "http://:80/KEY"} {
		if _, err := ParseHTTP(raw); err == nil || strings.Contains(err.Error(), "KEY") {
			t.Errorf("ParseHTTP(%q): %v", raw, err)
		}
	}
}

func TestScrub(t *testing.T) {
	const raw = "https://me:Pass-1@rpc.example/v2/base/8453/PathKey?network=base&apikey=Query%2BKey"
	u, err := ParseHTTP(raw)
	if err != nil {
		t.Fatal(err)
	}
	s := NewScrubber(u, "hk", "")
	for text, want := range map[string]string{
		"cannot reach " + raw:                       "cannot reach https://rpc.example",
		"POST /v2/base/8453/PathKey":                "POST [redacted]",
		"PathKey, Query+Key, Query%2BKey, Pass-1":   "[redacted], [redacted], [redacted], [redacted]",
		"Basic bWU6UGFzcy0x":                        "Basic [redacted]",
		"header hk":                                 "header [redacted]",
		"less than block base fee on chain 8453 v2": "less than block base fee on chain 8453 v2",
	} {
		if got := s.Scrub(text); got != want {
			t.Errorf("Scrub(%q) = %q, want %q", text, got, want)
		}
	}
}
