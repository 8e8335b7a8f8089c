package config

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/internal/textfile/textfiletest"
)

//go:embed testdata/config.yaml
var full string

const minimal = `version: 1
chain: {id: 1}
token: {symbol: T, address: 0x0000000000000000000000000000000000000002, decimals: 0}
prices: {sources: [fixed: 1.00]}
`

func at(n byte) common.Address { return common.Address{19: n} }

// meaning compares decimals and big integers by value.
func meaning(c *Config) string {
	data, _ := json.Marshal(c)
	return string(data)
}

func TestParseAndMarshal(t *testing.T) {
	one := decimal.New(1, 0)
	for text, want := range map[string]*Config{
		minimal: {
			Chain:    Chain{ID: 1, Confirmations: Confirmations{Depth: 3}, MaxFeePerGasWei: big.NewInt(200e9)},
			Token:    Token{"T", at(2), 0},
			Prices:   Prices{Currency: "USD", CacheFor: 15 * time.Second, MaxDisagreement: decimal.New(2, -2), Sources: []PriceSource{{Fixed: &one}}},
			Database: "purser.db",
		},
		full: {
			Chain:   Chain{8453, []string{"https://node.example/v2/SECRET", "https://user:SECRET@backup.example"}, true, Confirmations{Tag: "safe"}, big.NewInt(5e8), true, nil},
			Account: Account{common.HexToAddress("0x70997970C51812dc3A010C7d01b50e0d17dc79C8"), "safe", 12},
			Module:  at(1),
			Token:   Token{"USDC", at(2), 6},
			Prices: Prices{"EUR", decimal.New(29, -2), 0, decimal.New(5, -3), []PriceSource{
				{Chainlink: &Chainlink{at(3), 24 * time.Hour, at(4), 70 * time.Minute}},
				{CoinGecko: &CoinGecko{"usd-coin", "https://prices.example", "PRICE_KEY", 10 * time.Minute}},
			}},
			Database: "postgres://purser:SECRET@db.example/purser",
			Issuer:   Issuer{at(5), "https://signer.example"},
			Relayer:  at(6),
			Bundler:  &Bundler{"https://bundler.example?key=SECRET", at(7), "0.7", "https://paymaster.example", map[string]string{"policyId": "café: #1"}, nil},
			Webhooks: []Webhook{{URL: "https://hooks.example/SECRET", SecretEnv: "HOOK_KEY"}},
			Slack: &Chat{"https://slack.com/api", "SLACK_BOT_TOKEN", "SLACK_SIGNING_SECRET",
				[]Channel{{ID: "C0FINANCE"}, {"C0RESEARCH", []string{"research", "123"}}}, map[string]string{"U0ANA": "ana"}},
			Telegram: &Chat{"https://telegram.example", "TELEGRAM_BOT_TOKEN", "", []Channel{{ID: "-1001234567890"}}, map[string]string{"4242": "bob"}},
		},
	} {
		forms := textfiletest.Forms(text)
		forms["marshalled"] = want.Marshal()
		for name, data := range forms {
			if got, err := Parse(data); err != nil || meaning(got) != meaning(want) {
				t.Errorf("%s: got %s, %v\nwant %s", name, meaning(got), err, meaning(want))
			}
		}
	}
}

func TestFormerIssuersKeepTheirOwnCredentials(t *testing.T) {
	c, err := Parse([]byte(full))
	if err != nil {
		t.Fatal(err)
	}
	c.FormerRelayers, c.IssuerAuth = []common.Address{at(1), at(2)}, SignerAuth{TokenEnv: "TOKEN"}
	c.FormerIssuers = []IssuerKey{{Issuer: Issuer{Address: at(8)}}, {Issuer{at(9), "https://old.example"}, SignerAuth{"", "cert.pem", "key.pem", "ca.pem"}}}
	if again, err := Parse(c.Marshal()); err != nil || meaning(again) != meaning(c) {
		t.Errorf("read back as %+v, %v", again, err)
	}
	for spoilt, want := range map[IssuerKey]string{
		{Issuer{Address: at(8)}, SignerAuth{TokenEnv: "TOKEN"}}: "no remoteSigner",
		{c.Issuer, SignerAuth{ClientCert: "cert.pem"}}:          "both clientCert and clientKey",
	} {
		c.FormerIssuers = []IssuerKey{spoilt}
		if _, err := Parse(c.Marshal()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMistakes(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"id: C0FINANCE", "id: '#finance'", "must be a channel's id"},
		{"id: C0FINANCE", "id: C0RESEARCH", "repeats the id of an earlier channel"},
		{`[research, "123"]`, "[]", "needs at least one team"},
		{"U0ANA: ana", "ana: ana", "must be a member's id"},
		{"4242: bob", "4242: purser_approver_SECRETSECRETSECRETSECRET22", "not the token itself"},
		{"botTokenEnv: TELEGRAM_BOT_TOKEN", "botTokenEnv: 123:SECRET", "not the secret itself"},
		{"version: 1", "version: 2\nnovelty: 1", "line 1: version: is 2, but this build reads only up to 1: upgrade Purser"},
		{"version: 1", "", "version: is required"},
		{"webhooks:\n", "webhooks:\n  - {url: https://hooks.example/SECRET, secretEnv: OTHER}\n", "webhooks[1]: repeats the url"},
		{"id: 8453", "id: https://node.example/SECRET", "line 3: chain.id:"},
		{"id: 8453", "id: 8453\n  https://node.example/SECRET: 1", "line 4: "},
		{"https://node.example", "ftp://node.example", "line 5: chain.rpc[0]: "},
		{"https://node.example/v2", "node.example/%zz", "line 5: chain.rpc[0]: "},
		{"confirmations: safe", "confirmations: 0", "line 8: chain.confirmations: must be safe, finalized or a number"},
		{"Gwei: 0.5", "Gwei: 0", "not a positive"},
		{"Gwei: 0.5", "Gwei:", "line 9: chain.maxFeePerGasGwei: is empty"},
		{"webhooks:\n", "formerRelayers: [0x0000000000000000000000000000000000000006]\nwebhooks:\n", "lists the relayer that is in use"},
		{"kind: safe", "kind: eoa", "not one of: openzeppelin, safe, kernel, nexus"},
		{"  decimals: 6\n", "", "line 16: token.decimals: is required"},
		{"decimals: 6", "decimals: 262", "from 0 to 36"},
		{"cacheFor: 0", "cachefor: 0", "did you mean cacheFor?"},
		{"0.5%", "0.5", "line 24: prices.maxDisagreement: \"0.5\" is ambiguous"},
		{"heartbeat: 1d", "heartbeat: 86400", "has no unit"},
		{"maxAge: 10m", "maxAge: 0", "must be longer than 0"},
		{"    - coingecko:", "      coingecko:", "exactly one of"},
		{"    - coingecko:", "    - fixed: 1\n    - coingecko:", "must be the only source"},
		{"    - coingecko:", "    - fixed: 0\n    - coingecko:", "count for nothing"},
		{"postgres://", "mysql://", "line 36: database: must be a postgres:// URL"},
		{"postgres://purser:", "host=db password=", "line 36: database: must be a postgres:// URL"},
		{"HOOK_KEY", "whsec-SECRET", "not the secret itself"},
	} {
		_, err := Parse([]byte(strings.Replace(full, c.old, c.new, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "SECRET") || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q gave %v, want only %q", c.new, err, c.want)
		}
	}
}

func TestNoPriceIsAssumed(t *testing.T) {
	for _, prices := range []string{"", "prices: {}", "prices: {sources: []}", "prices: {sources: [{}]}", "prices: {peg: 1}"} {
		if _, err := Parse([]byte(strings.Replace(minimal, "prices: {sources: [fixed: 1.00]}", prices, 1))); err == nil || !strings.Contains(err.Error(), "prices") {
			t.Errorf("%q gave %v", prices, err)
		}
	}
}

func TestLoad(t *testing.T) {
	home := t.TempDir()
	load := func(rpc, database string) (*Config, error) {
		t.Setenv(EnvRPC, rpc)
		t.Setenv(EnvDatabase, database)
		return Load(home)
	}
	if _, err := load("", ""); !errors.Is(err, ErrNoHome) || !strings.Contains(err.Error(), "purser init") {
		t.Errorf("no file: %v", err)
	}
	if err := os.WriteFile(filepath.Join(home, FileName), []byte(minimal), 0o600); err != nil {
		t.Fatal(err)
	}
	c, err := load("http://a.example, https://b.example/k", "postgres://db.example/p")
	if err != nil || !slices.Equal(c.Chain.RPC, []string{"http://a.example", "https://b.example/k"}) || c.Database != "postgres://db.example/p" {
		t.Errorf("got %+v, %v", c, err)
	}
	for _, c := range [][3]string{{"", "", "chain.rpc is required"}, {"a.example/SECRET", "", EnvRPC}, {"http://a.example", "pg://u:SECRET@db", EnvDatabase}} {
		if _, err := load(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) || strings.Contains(err.Error(), "SECRET") {
			t.Errorf("%q gave %v", c, err)
		}
	}
}

func TestLoadTakesSecretURLsFromFiles(t *testing.T) {
	home := t.TempDir()
	write := func(name, content string) string {
		if err := os.WriteFile(filepath.Join(home, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(home, name)
	}
	write(FileName, full)
	written, err := Read(home)
	if err != nil {
		t.Fatal(err)
	}
	id := fmt.Sprint("_", written.Chain.ID)
	for _, variable := range []string{EnvRPC, EnvDatabase, "PURSER_BUNDLER" + id, "PURSER_PAYMASTER" + id} {
		t.Setenv(variable, "")
		t.Setenv(variable+"_FILE", write(variable, "https://a.example/"+variable+"\n"))
	}
	write(EnvDatabase, "postgres://db.example/p\r\n")
	c, err := Load(home)
	if err != nil || !slices.Equal(c.Chain.RPC, []string{"https://a.example/PURSER_RPC"}) || c.Database != "postgres://db.example/p" ||
		c.Bundler.URL != "https://a.example/PURSER_BUNDLER"+id || c.Bundler.PaymasterURL != "https://a.example/PURSER_PAYMASTER"+id {
		t.Fatalf("got %+v, %v", c, err)
	}
	// An empty file must not pass for a wish to use the home's SQLite database.
	write(EnvDatabase, "")
	if _, err := Load(home); err == nil || !strings.Contains(err.Error(), "PURSER_DATABASE_FILE") {
		t.Errorf("an empty file gave %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(full))
	f.Add([]byte(minimal))
	f.Add([]byte(several))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := Parse(data)
		if err != nil {
			return
		}
		if again, err := Parse(c.Marshal()); err != nil || !bytes.Equal(again.Marshal(), c.Marshal()) {
			t.Fatalf("%s\ndoes not read back: %v", c.Marshal(), err)
		}
	})
}
