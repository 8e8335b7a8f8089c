// Package x402test runs the reference x402 sellers, facilitators and client from npm, on loopback.
package x402test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

// ChainID is Base Sepolia's, since version 1 knows only a fixed list of chains.
const ChainID = 84532

// NewHome starts anvil, and makes a home whose account holds 1,000 of Circle's USDC.
func NewHome(t testkit.T, policyYAML string, options ...testkit.Option) (*devhome.Home, testkit.USDC) {
	t.Helper()
	return NewHomeOn(t, module.V1, policyYAML, options...)
}

// NewHomeOn is NewHome for a version of the module.
func NewHomeOn(t testkit.T, moduleVersion uint8, policyYAML string, options ...testkit.Option) (*devhome.Home, testkit.USDC) {
	t.Helper()
	chain := testkit.StartAnvil(t, append(options, testkit.ChainID(ChainID))...)
	usdc := chain.DeployUSDC()
	home := devhome.On(chain, policyYAML, deploy.DevOptions{Token: usdc.Address, ModuleVersion: moduleVersion})
	usdc.Mint(home.Account, 1_000_000_000)
	return home, usdc
}

// AllowUpTo puts Permit2 and the proxy on the chain, and has the owner of a dev account allow upto.
func AllowUpTo(home *devhome.Home) {
	home.DeployUpto()
	_, err := deploy.Renew(home.Context(), home.Dir, deploy.MandateOptions{AllowUpto: new(true)})
	testkit.Check(home.T(), err)
}

// Market is one process that holds any number of shops.
type Market struct{ url string }

// StartMarket starts a Market that lasts as long as t.
func StartMarket(t testkit.T) Market { return Market{start(t, "market.js")} }

// Open starts a seller of this version of x402, with a facilitator of its own, and returns its URL. Each path in
// prices costs that many minor units of the home's token, and any other is free. A reply's body is "METHOD PATH BODY".
func (m Market) Open(home *devhome.Home, version int, payee common.Address, prices map[string]string) string {
	return m.open(home, version, "exact", payee, prices)
}

// OpenUpTo is Open for the scheme upto, on a chain with Permit2 and the proxy. A path's price is its highest, which is charged
// unless the query's parameter "charge" names less.
func (m Market) OpenUpTo(home *devhome.Home, payee common.Address, prices map[string]string) string {
	return m.open(home, 2, "upto", payee, prices)
}

func (m Market) open(home *devhome.Home, version int, scheme string, payee common.Address, prices map[string]string) string {
	key, address := newKey(home.T())
	home.SetBalance(address, testkit.Ether(100))
	return ask[string](home.T(), m.url, struct {
		Version        int               `json:"version"`
		Scheme         string            `json:"scheme"`
		RPC            string            `json:"rpc"`
		ChainID        uint64            `json:"chainId"`
		Token          string            `json:"token"`
		Payee          string            `json:"payee"`
		FacilitatorKey string            `json:"facilitatorKey"`
		Prices         map[string]string `json:"prices"`
	}{version, scheme, home.URL, home.ID, home.Token.Hex(), payee.Hex(), key, prices})
}

// PlainBuyer is @x402/fetch with a plain key.
type PlainBuyer struct {
	Address common.Address
	t       testkit.T
	url     string
}

// StartPlainBuyer starts a PlainBuyer that lasts as long as t. The caller gives it tokens.
func StartPlainBuyer(t testkit.T) PlainBuyer {
	key, address := newKey(t)
	return PlainBuyer{address, t, start(t, "buyer.js", key)}
}

// Buy makes a purchase, and returns how long it took inside the buyer's process.
func (b PlainBuyer) Buy(url string) time.Duration {
	return time.Duration(ask[float64](b.t, b.url, url) * float64(time.Millisecond))
}

var listening = regexp.MustCompile(`^listening on (http://127\.0\.0\.1:\d+)$`)

func start(t testkit.T, script string, args ...string) string {
	path := filepath.Join(testkit.Root(), "internal/harness/testkit/x402test/testdata", script)
	match, _ := testkit.StartServer(t, listening, "node", append([]string{path}, args...)...)
	return match[1]
}

func newKey(t testkit.T) (string, common.Address) {
	key, err := crypto.GenerateKey()
	testkit.Check(t, err)
	return hexutil.Encode(crypto.FromECDSA(key)), crypto.PubkeyToAddress(key.PublicKey)
}

func ask[Reply any](t testkit.T, url string, question any) (reply Reply) {
	t.Helper()
	content, err := json.Marshal(question)
	testkit.Check(t, err)
	resp, err := (&http.Client{Timeout: 2 * time.Minute}).Post(url, "application/json", bytes.NewReader(content))
	testkit.Check(t, err)
	defer resp.Body.Close()
	content, err = io.ReadAll(resp.Body)
	testkit.Check(t, err)
	if json.Unmarshal(content, &reply) != nil {
		t.Fatalf("the x402 driver answered %s: %s", resp.Status, content)
	}
	return reply
}
