package config

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// Marshal writes the config as commented YAML that Parse reads back. Unset values are left out.
func (c *Config) Marshal() []byte {
	var w writer
	w.WriteString("# Purser's chain, account and prices. The spending limits are in " + PolicyFileName + ".\n")
	w.set("version", strconv.Itoa(Version), "")
	c.Chain.write(&w)
	if c.Account != (Account{}) {
		w.section("account", "The smart account that pays.")
		w.set("  address", address(c.Account.Address), "")
		w.set("  kind", c.Account.Kind, "")
		w.set("  startBlock", strconv.FormatUint(c.Account.StartBlock, 10), "reconciling starts here")
	}
	w.paragraph("module", address(c.Module), "The SessionKeyValidator that enforces the mandate.")
	if c.ModuleVersion != 0 {
		w.set("moduleVersion", strconv.Itoa(int(c.ModuleVersion)), "")
	}
	if c.MandateID != 0 {
		w.set("mandateId", strconv.Itoa(int(c.MandateID)), "which of the account's mandates")
	}
	if c.Upgrade != nil {
		w.section("upgrade", "The home moves to this mandate, in version 2 of the module, once the owner has signed for it.")
		w.set("  module", address(c.Upgrade.Module), "")
		w.set("  mandateId", strconv.Itoa(int(c.Upgrade.MandateID)), "")
	}
	w.section("token", "The one token that the account pays in.")
	w.set("  symbol", text(c.Token.Symbol), "")
	w.set("  address", address(c.Token.Address), "")
	w.set("  decimals", strconv.Itoa(int(c.Token.Decimals)), "")
	c.Prices.write(&w)
	w.paragraph("database", text(c.Database), "A SQLite file in this folder, or a postgres:// URL. "+EnvDatabase+" overrides it.")
	if c.Issuer != (Issuer{}) {
		w.section("issuer", "The key that signs grants: in the keystore, unless remoteSigner is set.")
		w.set("  address", address(c.Issuer.Address), "")
		w.set("  remoteSigner", text(c.Issuer.RemoteSigner), "")
	}
	w.paragraph("relayer", address(c.Relayer), "The keystore's key that pays gas. Keep it supplied with ETH.")
	w.paragraph("guardian", address(c.Guardian), "Whom `purser attach` names as able to freeze the mandate.")
	if c.Bundler != nil {
		c.Bundler.write(&w)
	}
	if len(c.Webhooks) > 0 {
		w.section("webhooks", "Who is told when a person is needed.")
	}
	for _, hook := range c.Webhooks {
		w.set("  - url", text(hook.URL), "")
		w.set("    secretEnv", text(hook.SecretEnv), "")
	}
	return w.Bytes()
}

func (c *Chain) write(w *writer) {
	w.section("chain", "How to reach the chain, and when to believe it.")
	w.set("  id", strconv.FormatUint(c.ID, 10), "")
	if len(c.RPC) > 0 {
		w.WriteString("  rpc: # in order of preference; " + EnvRPC + " overrides it\n")
	}
	for _, url := range c.RPC {
		w.WriteString("    - " + text(url) + "\n")
	}
	w.set("  dev", flag(c.Dev), "a throwaway chain")
	confirmations := c.Confirmations.Tag
	if confirmations == "" && c.Confirmations.Depth > 0 {
		confirmations = strconv.FormatUint(c.Confirmations.Depth, 10)
	}
	w.set("  confirmations", confirmations, "a number of blocks, safe or finalized")
	if c.MaxFeePerGasWei != nil {
		w.set("  maxFeePerGasGwei", decimal.NewFromBigInt(c.MaxFeePerGasWei, -gweiDecimals).String(), "")
	}
	w.set("  opStack", flag(c.OPStack), "the chain also charges an L1 data fee")
}

func (p *Prices) write(w *writer) {
	w.section("prices", "What one token is worth. Without a fresh price, nothing is paid.")
	w.set("  currency", p.Currency, "must be the policy's")
	if !p.Peg.IsZero() {
		w.set("  peg", p.Peg.String(), "the least that a token counts for")
	}
	w.set("  cacheFor", p.CacheFor.String(), "")
	w.set("  maxDisagreement", p.MaxDisagreement.Shift(2).String()+"%", "between two sources")
	w.WriteString("  sources:\n")
	for _, source := range p.Sources {
		switch {
		case source.Chainlink != nil:
			w.WriteString("    - chainlink:\n")
			w.set("        feed", address(source.Chainlink.Feed), "")
			w.set("        heartbeat", duration(source.Chainlink.Heartbeat), "")
			w.set("        sequencerFeed", address(source.Chainlink.SequencerFeed), "")
			w.set("        sequencerGrace", duration(source.Chainlink.SequencerGrace), "")
		case source.CoinGecko != nil:
			w.WriteString("    - coingecko:\n")
			w.set("        coinId", text(source.CoinGecko.CoinID), "")
			w.set("        baseUrl", text(source.CoinGecko.BaseURL), "")
			w.set("        apiKeyEnv", text(source.CoinGecko.APIKeyEnv), "")
			w.set("        maxAge", duration(source.CoinGecko.MaxAge), "")
		case source.Fixed != nil:
			w.set("    - fixed", source.Fixed.String(), "never checked against a market")
		}
	}
}

func (b *Bundler) write(w *writer) {
	w.section("bundler", "Payments go through ERC-4337 in place of the relayer.")
	w.set("  url", text(b.URL), "")
	w.set("  entryPoint", address(b.EntryPoint), "")
	w.set("  entryPointVersion", text(b.EntryPointVersion), "")
	w.set("  paymasterUrl", text(b.PaymasterURL), "")
	if len(b.PaymasterContext) > 0 {
		w.WriteString("  paymasterContext:\n")
	}
	for _, name := range slices.Sorted(maps.Keys(b.PaymasterContext)) {
		w.set("    "+strconv.Quote(name), text(b.PaymasterContext[name]), "")
	}
}

type writer struct{ bytes.Buffer }

func (w *writer) section(key, comment string) { fmt.Fprintf(w, "\n# %s\n%s:\n", comment, key) }

func (w *writer) paragraph(key, value, comment string) {
	if value != "" {
		fmt.Fprintf(w, "\n# %s\n%s: %s\n", comment, key, value)
	}
}

// set writes one line, unless the value is empty. The key includes its indentation.
func (w *writer) set(key, value, comment string) {
	if comment != "" {
		comment = " # " + comment
	}
	if value != "" {
		fmt.Fprintf(w, "%s: %s%s\n", key, value, comment)
	}
}

// text quotes a string. YAML's double quotes take all of Go's escapes.
func text(s string) string {
	if s == "" {
		return ""
	}
	return strconv.Quote(s)
}

func address(a common.Address) string {
	if a == (common.Address{}) {
		return ""
	}
	return text(a.Hex())
}

func flag(set bool) string {
	if !set {
		return ""
	}
	return "true"
}

// duration writes 24h in place of 24h0m0s.
func duration(d time.Duration) string {
	if d == 0 {
		return ""
	}
	return strings.Replace(strings.Replace(d.String(), "m0s", "m", 1), "h0m", "h", 1)
}
