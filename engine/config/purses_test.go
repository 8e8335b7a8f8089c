package config

import (
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

//go:embed testdata/purses.yaml
var several string

func parseSeveral(t *testing.T) *Config {
	t.Helper()
	c, err := Parse([]byte(several))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func purseOf(t *testing.T, c *Config, name string) *Config {
	t.Helper()
	p, err := c.Purse(name)
	if err != nil || p.PurseName() != name || p.Purses != nil {
		t.Fatalf("%s: %+v, %v", name, p, err)
	}
	return p
}

func TestPursesTakeOnlyWhatFitsFromMain(t *testing.T) {
	c := parseSeveral(t)
	if again, err := Parse(c.Marshal()); err != nil || meaning(again) != meaning(c) {
		t.Fatalf("%s\ndoes not read back: %v", c.Marshal(), err)
	}
	if names := c.PurseNames(); !slices.Equal(names, []string{"main", "eurc", "far", "far-too"}) {
		t.Errorf("names: %v", names)
	}
	if p := purseOf(t, c, "eurc"); !p.Chain.equal(&c.Chain) || p.Account != c.Account || p.Guardian != at(8) || p.Bundler != nil ||
		p.MandateID != 1 || p.Prices.Currency != "EUR" || p.Relayer != at(6) {
		t.Errorf("eurc: %s", meaning(p))
	}
	if p := purseOf(t, c, "far-too"); p.Chain.Dev || p.Chain.Confirmations.Depth != 7 || p.Chain.GasPrices.Currency != "EUR" ||
		p.Account != (Account{}) || p.Module != at(0) || p.Guardian != at(9) {
		t.Errorf("far-too: %s", meaning(p))
	}
	if c.Bazaar.URL != "https://bazaar.example/x402?key=SECRET" {
		t.Errorf("bazaar: %+v", c.Bazaar)
	}
	if *c.PayeeScreening != (PayeeScreening{"https://screening.example", "SCREENING_KEY", 5 * time.Second}) {
		t.Errorf("screening: %+v", c.PayeeScreening)
	}
	if hook := c.Webhooks[0]; !hook.Paid || hook.Denied || !hook.Failed {
		t.Errorf("webhook: %+v", hook)
	}
	if _, err := c.Purse("EURC"); !errors.Is(err, ErrNoPurse) || !strings.Contains(err.Error(), "main, eurc, far") {
		t.Errorf("unknown purse: %v", err)
	}
}

func TestMistakesInPurses(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"  eurc:", "  ../eurc:", "a purse's name is"},
		{"  eurc:", "  Main:", "line 3: purses.Main: the top level"},
		{"  eurc:", "  FAR:", "only in the case"},
		{"mandateId: 1", "mandateId: 0", "line 3: purses.eurc: is the same mandate as the purse main"},
		{"    moduleVersion: 2\n", "", "version 1 of the module has one"},
		{"mandateId: 1", "mandateId: 1\n    upgrade: {module: 0x0000000000000000000000000000000000000001}", "is the same mandate"},
		{"{sources: [fixed: 1.00]}", "{currency: USD, sources: [fixed: 1.00]}", "purses.eurc: prices: is in USD"},
		{"{sources: [fixed: 3000]}", "{currency: USD, sources: [fixed: 3000]}", "chain.gasPrices: is in USD"},
		{"    prices: {sources: [fixed: 1.00]}\n", "", "purses.eurc.prices: is required"},
		{"{id: 10}", "{id: 1, rpc: https://other.example/SECRET}", "describes chain 1 differently from the purse main"},
		{"{id: 10}", "{id: 10, confirmations: 1}", "describes chain 10 differently from the purse far-too"},
		{"0003, decimals: 6", "0002, decimals: 6", `the purse main calls it "USDC"`},
		{"mandateId: 1", "mandateId: 1\n    relayer: 0x0000000000000000000000000000000000000006", "purses.eurc.relayer: unknown key"},
		{"[paid, failed]", "[paid, held]", "webhooks[0].events[1]"},
	} {
		_, err := Parse([]byte(strings.Replace(several, c.old, c.new, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "SECRET") || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q gave %v, want only %q", c.new, err, c.want)
		}
	}
}

func TestSetPurse(t *testing.T) {
	c := parseSeveral(t)
	before := meaning(c)
	twin := purseOf(t, c, "eurc")
	if err := c.SetPurse("twin", twin); err == nil || meaning(c) != before {
		t.Errorf("a second name for one mandate gave %v and %s", err, meaning(c))
	}
	main := purseOf(t, c, MainPurse)
	main.Account.Address = at(20)
	if err := c.SetPurse(MainPurse, main); err != nil || c.Account.Address != at(20) || purseOf(t, c, "eurc").Account.Address != at(5) {
		t.Errorf("moving main gave %v and %s", err, meaning(c))
	}
	twin.MandateID = 2
	if err := c.SetPurse("twin", twin); err != nil || meaning(purseOf(t, c, "twin")) != meaning(twin) {
		t.Errorf("adding gave %v and %s", err, meaning(c))
	}
}

func TestEachChainHasItsOwnOverride(t *testing.T) {
	home := t.TempDir()
	withoutNode := strings.Replace(several, "      rpc: https://far.example/SECRET\n", "", 1)
	if err := os.WriteFile(filepath.Join(home, FileName), []byte(withoutNode), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv(EnvRPC, "http://a.example")
	if _, err := Load(home); err == nil || !strings.Contains(err.Error(), "purses.far.chain.rpc is required unless PURSER_RPC_10") {
		t.Errorf("no node: %v", err)
	}
	t.Setenv(EnvRPC+"_10", "http://b.example")
	c, err := Load(home)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"main": "http://a.example", "eurc": "http://a.example", "far": "http://b.example", "far-too": "http://b.example"} {
		if got := purseOf(t, c, name).Chain.RPC; !slices.Equal(got, []string{want}) {
			t.Errorf("%s: %v", name, got)
		}
	}
}
