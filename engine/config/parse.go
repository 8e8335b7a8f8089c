package config

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/redact"
	"github.com/purserhq/purser/internal/yamlfile"
)

const (
	gweiDecimals     = 9
	maxTokenDecimals = 36
	newestModule     = 2
	highestMandateID = 15

	defaultScreeningTimeout = 5 * time.Second
)

// Parse reads the content of config.yaml. Its error lists every mistake with
// its line, and never shows the secret part of a URL.
func Parse(data []byte) (*Config, error) {
	root, err := yamlfile.Parse(data)
	if err != nil {
		return nil, err
	}
	// A newer file's other keys would only bury the one error that matters.
	var version uint64
	readVersion := yamlfile.Into(&version, literal.Whole[uint64](1, math.MaxUint32))
	if v, ok := root.Peek("version"); ok {
		if readVersion(v); version > Version {
			v.Errorf("is %d, but this build reads only up to %d: upgrade Purser", version, Version)
			return nil, v.Err()
		}
	}
	c := Default()
	// Every other price defaults to this currency, wherever in the file it stands.
	if prices, ok := root.Peek("prices"); ok {
		if currency, ok := prices.Peek("currency"); ok {
			yamlfile.Into(&c.Prices.Currency, literal.Currency)(currency)
		}
	}
	main, others := c.main(), pursesReader{currency: c.Prices.Currency}
	fields := main.fields()
	maps.Copy(fields, yamlfile.Fields{
		"version":        readVersion,
		"chain":          func(v yamlfile.Value) { c.Chain.read(v, others.currency) },
		"database":       yamlfile.Into(&c.Database, parseDatabase),
		"issuer":         c.readIssuer,
		"formerIssuers":  c.readFormerIssuers,
		"relayer":        yamlfile.Into(&c.Relayer, literal.Address),
		"formerRelayers": c.readFormerRelayers,
		"webhooks":       c.readWebhooks,
		"slack":          c.readSlack,
		"telegram":       c.readTelegram,
		"bazaar":         yamlfile.Section(yamlfile.Fields{"url": yamlfile.Into(&c.Bazaar.URL, parseURL)}, "url"),
		"payeeScreening": c.readPayeeScreening,
		"purses":         others.read,
	})
	root.Decode(fields, "version", "chain", "token", "prices")
	c.put(main)
	if slices.Contains(c.FormerRelayers, c.Relayer) {
		root.Errorf("formerRelayers lists the relayer that is in use")
	}
	// Comparing purses that were only half read would add errors that are not real.
	if root.Err() == nil {
		others.addTo(&c)
	}
	if err := root.Err(); err != nil {
		return nil, err
	}
	return &c, nil
}

// fields reads the keys that every purse has, apart from its chain.
func (p *Purse) fields() yamlfile.Fields {
	return yamlfile.Fields{
		"account": yamlfile.Section(yamlfile.Fields{
			"address":    yamlfile.Into(&p.Account.Address, literal.Address),
			"kind":       yamlfile.Into(&p.Account.Kind, literal.OneOf("openzeppelin", "safe", "kernel", "nexus", "allowance")),
			"startBlock": yamlfile.Into(&p.Account.StartBlock, literal.Whole[uint64](0, math.MaxInt64)),
		}, "address"),
		"module":        yamlfile.Into(&p.Module, literal.Address),
		"moduleVersion": yamlfile.Into(&p.ModuleVersion, literal.Whole[uint8](1, newestModule)),
		"mandateId":     yamlfile.Into(&p.MandateID, literal.Whole[uint8](0, highestMandateID)),
		"upgrade":       p.readUpgrade,
		"token": yamlfile.Section(yamlfile.Fields{
			"symbol":   yamlfile.Into(&p.Token.Symbol, literal.Text),
			"address":  yamlfile.Into(&p.Token.Address, literal.Address),
			"decimals": yamlfile.Into(&p.Token.Decimals, literal.Whole[uint8](0, maxTokenDecimals)),
		}, "symbol", "address", "decimals"),
		"prices":   p.Prices.read,
		"guardian": yamlfile.Into(&p.Guardian, literal.Address),
		"bundler":  p.readBundler,
	}
}

func (p *Purse) readUpgrade(v yamlfile.Value) {
	p.Upgrade = &Upgrade{}
	v.Decode(yamlfile.Fields{
		"module":    yamlfile.Into(&p.Upgrade.Module, literal.Address),
		"mandateId": yamlfile.Into(&p.Upgrade.MandateID, literal.Whole[uint8](0, highestMandateID)),
	}, "module")
}

func (c *Chain) read(v yamlfile.Value, currency string) {
	v.Decode(yamlfile.Fields{
		"id": yamlfile.Into(&c.ID, literal.Whole[uint64](1, math.MaxInt64)),
		"rpc": func(v yamlfile.Value) {
			for _, entry := range v.OneOrMore() {
				urls, _ := yamlfile.Read(entry, parseURLs)
				c.RPC = append(c.RPC, urls...)
			}
		},
		"dev":              yamlfile.Into(&c.Dev, literal.Bool),
		"confirmations":    yamlfile.Into(&c.Confirmations, parseConfirmations),
		"maxFeePerGasGwei": yamlfile.Into(&c.MaxFeePerGasWei, parseGwei),
		"opStack":          yamlfile.Into(&c.OPStack, literal.Bool),
		"gasPrices": func(v yamlfile.Value) {
			prices := defaultPrices(currency)
			prices.read(v)
			if c.GasPrices = &prices; prices.Currency != currency {
				v.Errorf("%v", otherCurrency(prices.Currency, currency))
			}
		},
	}, "id")
}

func (p *Prices) read(v yamlfile.Value) {
	readCurrency := yamlfile.Into(&p.Currency, literal.Currency)
	if currency, ok := v.Peek("currency"); ok {
		readCurrency(currency)
	}
	v.Decode(yamlfile.Fields{
		"currency":        readCurrency,
		"peg":             yamlfile.Into(&p.Peg, literal.Money(p.Currency)),
		"cacheFor":        yamlfile.Into(&p.CacheFor, literal.Duration),
		"maxDisagreement": yamlfile.Into(&p.MaxDisagreement, parsePercent),
		"sources":         p.readSources,
	}, "sources")
}

func (p *Prices) readSources(list yamlfile.Value) {
	if list.IsEmptyCollection() {
		list.Errorf("is empty: name a chainlink or coingecko source, or ask for a fixed price with `- fixed: 1.00`")
		return
	}
	entries := list.Items()
	for _, entry := range entries {
		var source PriceSource
		kinds := 0
		entry.Decode(yamlfile.Fields{
			"chainlink": func(v yamlfile.Value) { kinds++; source.Chainlink = readChainlink(v) },
			"coingecko": func(v yamlfile.Value) { kinds++; source.CoinGecko = readCoinGecko(v) },
			"fixed":     func(v yamlfile.Value) { kinds++; yamlfile.Optional(&source.Fixed, literal.Money(p.Currency))(v) },
		})
		switch {
		case kinds > 1, entry.IsMapping() && entry.IsEmptyCollection():
			entry.Errorf("must have exactly one of chainlink, coingecko and fixed")
		case source.Fixed != nil && source.Fixed.IsZero():
			entry.Errorf("a fixed price of 0 would make every payment count for nothing")
		case source.Fixed != nil && len(entries) > 1:
			entry.Errorf("a fixed price must be the only source, or it would hide an outage of the others")
		}
		p.Sources = append(p.Sources, source)
	}
}

func readChainlink(v yamlfile.Value) *Chainlink {
	var c Chainlink
	v.Decode(yamlfile.Fields{
		"feed":           yamlfile.Into(&c.Feed, literal.Address),
		"heartbeat":      yamlfile.Into(&c.Heartbeat, parsePositiveDuration),
		"sequencerFeed":  yamlfile.Into(&c.SequencerFeed, literal.Address),
		"sequencerGrace": yamlfile.Into(&c.SequencerGrace, parsePositiveDuration),
	}, "feed", "heartbeat")
	return &c
}

func readCoinGecko(v yamlfile.Value) *CoinGecko {
	var c CoinGecko
	v.Decode(yamlfile.Fields{
		"coinId":    yamlfile.Into(&c.CoinID, literal.Text),
		"baseUrl":   yamlfile.Into(&c.BaseURL, parseURL),
		"apiKeyEnv": yamlfile.Into(&c.APIKeyEnv, parseEnvName),
		"maxAge":    yamlfile.Into(&c.MaxAge, parsePositiveDuration),
	}, "coinId")
	return &c
}

func (p *Purse) readBundler(v yamlfile.Value) {
	b := &Bundler{}
	v.Decode(yamlfile.Fields{
		"url":               yamlfile.Into(&b.URL, parseURL),
		"entryPoint":        yamlfile.Into(&b.EntryPoint, literal.Address),
		"entryPointVersion": yamlfile.Into(&b.EntryPointVersion, literal.OneOf("0.7", "0.8", "0.9")),
		"paymasterUrl":      yamlfile.Into(&b.PaymasterURL, parseURL),
		"paymasterContext":  b.readContext,
	}, "url", "entryPoint", "entryPointVersion")
	p.Bundler = b
}

func (c *Config) readPayeeScreening(v yamlfile.Value) {
	s := &PayeeScreening{Timeout: defaultScreeningTimeout}
	v.Decode(yamlfile.Fields{
		"url":       yamlfile.Into(&s.URL, parseURL),
		"secretEnv": yamlfile.Into(&s.SecretEnv, parseEnvName),
		"timeout":   yamlfile.Into(&s.Timeout, parsePositiveDuration),
	}, "url")
	c.PayeeScreening = s
}

func (c *Config) readWebhooks(list yamlfile.Value) {
	for _, entry := range list.Items() {
		var hook Webhook
		entry.Decode(yamlfile.Fields{
			"url":       yamlfile.Into(&hook.URL, parseURL),
			"secretEnv": yamlfile.Into(&hook.SecretEnv, parseEnvName),
			"events":    hook.readEvents,
		}, "url", "secretEnv")
		// Each URL has one place in the audit log, so a second entry would take turns with the first.
		if hook.URL != "" && slices.ContainsFunc(c.Webhooks, func(earlier Webhook) bool { return earlier.URL == hook.URL }) {
			entry.Errorf("repeats the url of an earlier webhook")
		}
		c.Webhooks = append(c.Webhooks, hook)
	}
}

func (w *Webhook) readEvents(list yamlfile.Value) {
	for _, entry := range list.OneOrMore() {
		switch event, _ := yamlfile.Read(entry, literal.OneOf("paid", "denied", "failed", "payeeRequested")); event {
		case "paid":
			w.Paid = true
		case "denied":
			w.Denied = true
		case "failed":
			w.Failed = true
		case "payeeRequested":
			w.PayeeRequested = true
		}
	}
}

func parseURL(s string) (string, error) {
	_, err := redact.ParseHTTP(s)
	return s, err
}

// parseURLs reads one or more URLs, with commas or spaces between them.
func parseURLs(s string) ([]string, error) {
	urls := literal.List(s)
	if len(urls) == 0 {
		// parseURL says what is wanted.
		urls = []string{s}
	}
	for i, text := range urls {
		var err error
		if urls[i], err = parseURL(text); err != nil {
			return nil, err
		}
	}
	return urls, nil
}

func parseDatabase(s string) (string, error) {
	isPostgres := strings.HasPrefix(s, "postgres://") || strings.HasPrefix(s, "postgresql://")
	// Taking a mistyped connection string for a file name would open empty books, with every budget unspent.
	if !isPostgres && strings.ContainsAny(s, ":=") {
		return "", errors.New("must be a postgres:// URL, or the path of a SQLite file without : or =")
	}
	return s, nil
}

var envName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

func parseEnvName(s string) (string, error) {
	if !envName.MatchString(s) {
		return "", errors.New("must be the name of an environment variable, without $, and not the secret itself")
	}
	return s, nil
}

func parseConfirmations(s string) (Confirmations, error) {
	if tag, err := literal.OneOf("safe", "finalized")(s); err == nil {
		return Confirmations{Tag: tag}, nil
	}
	depth, err := literal.Whole[uint64](1, math.MaxUint32)(s)
	if err != nil {
		return Confirmations{}, fmt.Errorf("must be safe, finalized or a number of blocks: %w", err)
	}
	return Confirmations{Depth: depth}, nil
}

func parseGwei(s string) (*big.Int, error) {
	gwei, err := literal.Decimal(strings.TrimSpace(strings.TrimSuffix(strings.ToLower(s), "gwei")))
	if err != nil {
		return nil, err
	}
	wei := gwei.Shift(gweiDecimals)
	if !wei.IsInteger() || wei.IsZero() {
		return nil, fmt.Errorf("%s is not a positive, whole number of wei", literal.Quote(s))
	}
	return wei.BigInt(), nil
}

// parsePercent insists on the sign, as 0.5 could mean a half or a two-hundredth.
func parsePercent(s string) (decimal.Decimal, error) {
	digits, hasSign := strings.CutSuffix(s, "%")
	percent, err := literal.Decimal(strings.TrimSpace(digits))
	if err == nil && !hasSign && !percent.IsZero() {
		err = fmt.Errorf("%s is ambiguous: write a percentage, such as 2%%", literal.Quote(s))
	}
	return percent.Shift(-2), err
}

// parsePositiveDuration is for the keys whose zero value stands for their default.
func parsePositiveDuration(s string) (time.Duration, error) {
	d, err := literal.Duration(s)
	if err == nil && d == 0 {
		err = errors.New("must be longer than 0")
	}
	return d, err
}
