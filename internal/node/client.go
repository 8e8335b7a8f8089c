// Package node talks JSON-RPC to chain nodes, bundlers, paymasters and signers. It
// retries, fails over between URLs, and keeps the URLs' secrets out of its errors.
package node

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/retry"
)

var (
	// ErrUnavailable says that no URL gave a result or a recognised refusal. The request may still have had its effect.
	ErrUnavailable = errors.New("RPC unavailable")
	// ErrWrongChain says that a URL serves another chain than the configured one.
	ErrWrongChain = errors.New("wrong chain")
	// errUnrecognised marks an ErrUnavailable in which a URL did answer, with an error that may have been about the request.
	errUnrecognised = errors.New("unrecognised error")
)

const (
	// A seller chooses what its transaction logs, and a receipt can take about a byte for each unit of gas.
	defaultMaxReplyBytes = 64 << 20
	idleConnsPerHost     = 64
)

// Options tunes a Client. A zero field takes its default.
type Options struct {
	// ChainID is checked at each URL before its first use. Zero checks nothing.
	ChainID uint64
	// Clock does the waiting between attempts.
	Clock clock.Clock
	// Timeout ends one request to one URL. The default is 10 s.
	Timeout time.Duration
	// Attempts is how often a call may go through the list of URLs. The default is 4.
	Attempts int
	// Total ends a call with all its attempts. The default is a minute.
	Total time.Duration
	// MaxReplyBytes bounds a reply. The default is 64 MiB.
	MaxReplyBytes int64
	// TLS replaces the default settings, to show a client's certificate or to trust a private authority.
	TLS *tls.Config
	// BearerToken is sent with each request.
	BearerToken string
}

// Client is an ethclient.Client over a list of URLs. It is safe for concurrent use.
type Client struct {
	*ethclient.Client
	connections *http.Transport
	upstreams   []*upstream
	logSpan     logSpan
	surcharge   surcharge
}

// Dial returns a Client for urls, in order of preference. It does not use the network.
func Dial(urls []string, o Options) (*Client, error) {
	if len(urls) == 0 {
		return nil, errors.New("no RPC URL is configured")
	}
	if o.MaxReplyBytes == 0 {
		o.MaxReplyBytes = defaultMaxReplyBytes
	}
	connections := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		TLSClientConfig:     o.TLS,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: idleConnsPerHost,
		IdleConnTimeout:     90 * time.Second,
		// Without pings, every retry would be sent down the same dead HTTP/2 connection.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second},
	}
	transport, secrets := http.RoundTripper(connections), []string(nil)
	if o.BearerToken != "" {
		transport, secrets = withBearer{connections, o.BearerToken}, []string{o.BearerToken}
	}
	policy := retry.Policy{Clock: o.Clock, Attempts: o.Attempts, Timeout: o.Timeout, Total: o.Total}.WithDefaults()
	f := &failover{policy: policy}
	for i, raw := range urls {
		endpoint, err := retry.NewEndpoint(raw, &http.Client{Transport: transport}, o.MaxReplyBytes, secrets...)
		if err != nil {
			return nil, fmt.Errorf("RPC URL %d: %w", i+1, err)
		}
		f.upstreams = append(f.upstreams, newUpstream(endpoint, o.ChainID, policy.Clock))
	}
	// The URL here only selects HTTP: failover decides where each request goes.
	client, err := rpc.DialOptions(context.Background(), "http://failover.invalid", rpc.WithHTTPClient(&http.Client{Transport: f}))
	if err != nil {
		return nil, err
	}
	return &Client{
		Client: ethclient.NewClient(client), connections: connections, upstreams: f.upstreams, surcharge: surcharge{turn: make(chan struct{}, 1), clock: policy.Clock},
	}, nil
}

type withBearer struct {
	next  http.RoundTripper
	token string
}

func (b withBearer) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.Header.Set("Authorization", "Bearer "+b.token)
	return b.next.RoundTrip(req)
}

// Close releases the client's connections.
func (c *Client) Close() {
	c.Client.Close()
	c.connections.CloseIdleConnections()
}
