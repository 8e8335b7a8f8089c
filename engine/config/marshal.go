package config

import (
	"bytes"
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
	c.Chain.write(&w, EnvRPC)
	main := c.main()
	main.write(&w)
	w.paragraph("database", text(c.Database), "A SQLite file in this folder, or a postgres:// URL. "+EnvDatabase+" overrides it.")
	c.writeIssuers(&w)
	w.paragraph("relayer", address(c.Relayer), "The keystore's key that pays gas. Keep it supplied with ETH.")
	c.writeFormerRelayers(&w)
	w.paragraph("guardian", address(c.Guardian), "Whom `purser attach` names as able to freeze the mandate.")
	if c.Bundler != nil {
		c.Bundler.write(&w)
	}
	if len(c.Webhooks) > 0 {
		w.section("webhooks", "Who is told when a person is needed.")
	}
	for _, hook := range c.Webhooks {
		hook.write(&w)
	}
	c.Slack.write(&w, "slack", "Slack")
	c.Telegram.write(&w, "telegram", "Telegram")
	if c.Bazaar.URL != "" {
		w.section("bazaar", "Where agents may search for x402 sellers.")
		w.set("  url", text(c.Bazaar.URL), "")
	}
	if s := c.PayeeScreening; s != nil {
		w.section("payeeScreening", "The service that says whether an address may be paid.")
		w.set("  url", text(s.URL), "")
		w.set("  secretEnv", text(s.SecretEnv), "")
		w.set("  timeout", duration(s.Timeout), "")
	}
	c.writePurses(&w)
	return w.Bytes()
}

func (c *Config) writePurses(w *writer) {
	if len(c.Purses) > 0 {
		w.section("purses", "The other purses. The one above is called "+MainPurse+". A purse with no chain is on its chain.")
	}
	described := map[uint64]bool{}
	for _, name := range c.PurseNames()[1:] {
		p := c.Purses[name]
		w.line("  " + text(name) + ":")
		w.nest("    ", func(w *writer) {
			switch {
			case p.Chain == nil || p.Chain.ID == c.Chain.ID:
			case described[p.Chain.ID]:
				w.line("chain:")
				w.set("  id", strconv.FormatUint(p.Chain.ID, 10), "as described above")
			default:
				described[p.Chain.ID] = true
				p.Chain.write(w, envRPCOf(p.Chain.ID))
			}
			p.write(w)
			w.set("guardian", address(p.Guardian), "")
			if p.Bundler != nil {
				p.Bundler.write(w)
			}
		})
	}
}

// write writes the purse's mandate, token and prices.
func (p *Purse) write(w *writer) {
	if p.Account != (Account{}) {
		w.section("account", "The smart account that pays.")
		w.set("  address", address(p.Account.Address), "")
		w.set("  kind", p.Account.Kind, "")
		w.set("  startBlock", strconv.FormatUint(p.Account.StartBlock, 10), "reconciling starts here")
	}
	w.paragraph("module", address(p.Module), "The SessionKeyValidator that enforces the mandate.")
	if p.ModuleVersion != 0 {
		w.set("moduleVersion", strconv.Itoa(int(p.ModuleVersion)), "")
	}
	if p.MandateID != 0 {
		w.set("mandateId", strconv.Itoa(int(p.MandateID)), "which of the account's mandates")
	}
	if p.Upgrade != nil {
		w.section("upgrade", "The home moves to this mandate, in version 2 of the module, once the owner has signed for it.")
		w.set("  module", address(p.Upgrade.Module), "")
		w.set("  mandateId", strconv.Itoa(int(p.Upgrade.MandateID)), "")
	}
	w.section("token", "The one token that the account pays in.")
	w.set("  symbol", text(p.Token.Symbol), "")
	w.set("  address", address(p.Token.Address), "")
	w.set("  decimals", strconv.Itoa(int(p.Token.Decimals)), "")
	w.section("prices", "What one token is worth. Without a fresh price, nothing is paid.")
	p.Prices.write(w)
}

func (h Webhook) write(w *writer) {
	w.set("  - url", text(h.URL), "")
	w.set("    secretEnv", text(h.SecretEnv), "")
	var events []string
	for event, wanted := range map[string]bool{"paid": h.Paid, "denied": h.Denied, "failed": h.Failed, "payeeRequested": h.PayeeRequested} {
		if wanted {
			events = append(events, event)
		}
	}
	if slices.Sort(events); len(events) > 0 {
		w.set("    events", "["+strings.Join(events, ", ")+"]", "as well")
	}
}

func (c *Chain) write(w *writer, envRPC string) {
	w.section("chain", "How to reach the chain, and when to believe it.")
	w.set("  id", strconv.FormatUint(c.ID, 10), "")
	if len(c.RPC) > 0 {
		w.line("  rpc: # in order of preference; " + envRPC + " overrides it")
	}
	for _, url := range c.RPC {
		w.line("    - " + text(url))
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
	if c.GasPrices != nil {
		w.line("  gasPrices: # what the coin that pays for gas is worth, for reports")
		w.nest("  ", c.GasPrices.write)
	}
}

func (p *Prices) write(w *writer) {
	w.set("  currency", p.Currency, "must be the policy's")
	if !p.Peg.IsZero() {
		w.set("  peg", p.Peg.String(), "the least that a token counts for")
	}
	w.set("  cacheFor", p.CacheFor.String(), "")
	w.set("  maxDisagreement", p.MaxDisagreement.Shift(2).String()+"%", "between two sources")
	w.line("  sources:")
	for _, source := range p.Sources {
		switch {
		case source.Chainlink != nil:
			w.line("    - chainlink:")
			w.set("        feed", address(source.Chainlink.Feed), "")
			w.set("        heartbeat", duration(source.Chainlink.Heartbeat), "")
			w.set("        sequencerFeed", address(source.Chainlink.SequencerFeed), "")
			w.set("        sequencerGrace", duration(source.Chainlink.SequencerGrace), "")
		case source.CoinGecko != nil:
			w.line("    - coingecko:")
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
	b.writeContext(w)
}

type writer struct {
	bytes.Buffer
	// indent goes before every line. Nested sections have no headings: those at the top explain them.
	indent string
}

func (w *writer) line(s string) { w.WriteString(w.indent + s + "\n") }

func (w *writer) nest(indent string, write func(*writer)) {
	outer := w.indent
	w.indent += indent
	write(w)
	w.indent = outer
}

func (w *writer) heading(comment string) {
	if w.indent == "" {
		w.line("\n# " + comment)
	}
}

func (w *writer) section(key, comment string) {
	w.heading(comment)
	w.line(key + ":")
}

func (w *writer) paragraph(key, value, comment string) {
	if value != "" {
		w.heading(comment)
		w.set(key, value, "")
	}
}

// set writes one line, unless the value is empty. The key includes its indentation.
func (w *writer) set(key, value, comment string) {
	if comment != "" {
		comment = " # " + comment
	}
	if value != "" {
		w.line(key + ": " + value + comment)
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
