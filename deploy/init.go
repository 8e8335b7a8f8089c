package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/keyring"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/module"
)

const (
	defaultHeartbeat = 24 * time.Hour
	sequencerGrace   = time.Hour
)

// gasPriceOracle is a predeploy of every OP Stack chain.
var gasPriceOracle = common.HexToAddress("0x420000000000000000000000000000000000000F")

// starterPolicy lists nobody real: the dev example's payees have keys that everybody knows.
const starterPolicy = `# Amounts are in the currency below, not in tokens. Check this file with "purser policy check".
currency: USD
maxPerTx: 1.00
maxPerTask: 2.00
maxPerDay: 10.00
# Each payment costs the relayer gas, however small it is.
maxCallsPerHour: 600

# Nothing can be attached or paid until this lists a payee.
allowlist:
#  - address: "0x..."
#    name: Market data
`

var errRemoteIncomplete = errors.New("a remote issuer needs both its URL and its address")

// InitOptions says where Init works, and with what.
type InitOptions struct {
	RPC, Home string
	// Policy is the content of a policy file. When it is nil, the home keeps the one it has, or gets one to fill in.
	Policy []byte
	// Force moves the files of an existing home aside.
	Force bool
	// Passphrase gives the keystore's new passphrase. It is called once everything else is known to be good.
	Passphrase func() (string, error)

	// Token and PriceFeed replace the presets, and are required on other chains.
	Token, PriceFeed common.Address
	// Heartbeat is the longest that PriceFeed goes without an update. The default is 24 hours.
	Heartbeat time.Duration
	// SequencerFeed is an L2's uptime feed.
	SequencerFeed common.Address
	// Issuer, when it is set, is a remote signer, and the keystore gets no issuer key.
	Issuer     config.Issuer
	IssuerAuth config.SignerAuth
	// IssuerKMS and RelayerKMS name signing keys in AWS KMS or Google Cloud KMS, and SealingKMS a symmetric
	// one that encrypts the key that seals session keys. With no key left under it, Passphrase is not called.
	IssuerKMS, RelayerKMS, SealingKMS string
	// Guardian is whom Attach names in the mandate.
	Guardian common.Address
	// ModuleVersion is 1 or 2. Zero means 1.
	ModuleVersion uint8
}

// Init writes a home for a real chain, with new encrypted keys or those of a KMS. It sends nothing.
// It knows USDC and its price feed on Ethereum, Sepolia, Base and Base Sepolia.
func Init(ctx context.Context, o InitOptions) (*Setup, error) {
	if (o.Issuer.RemoteSigner == "") != (o.Issuer.Address == common.Address{}) {
		return nil, errRemoteIncomplete
	}
	if o.Issuer.RemoteSigner != "" && o.IssuerKMS != "" {
		return nil, errors.New("the issuer can be at a remote signer or in a KMS, but not both")
	}
	d, err := newDraft(o.Home, o.Policy, []byte(starterPolicy))
	if err != nil {
		return nil, err
	}
	c, err := dial(ctx, literal.List(o.RPC), 0)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	cfg, err := c.configure(ctx, o, d.policy.Currency)
	if err != nil {
		return nil, err
	}
	if err := d.claim(ctx, c, o.Force); err != nil {
		return nil, err
	}

	store, err := keyring.NewContents(ctx, o.Issuer.RemoteSigner == "",
		map[keyring.Role]string{keyring.Issuer: o.IssuerKMS, keyring.Relayer: o.RelayerKMS, keyring.Sealing: o.SealingKMS})
	if err != nil {
		return nil, err
	}
	if cfg.Relayer = store.Relayer.Address(); store.Issuer != nil {
		cfg.Issuer.Address = store.Issuer.Address()
	}
	var passphrase string
	if store.NeedPassphrase() && o.Passphrase != nil {
		if passphrase, err = o.Passphrase(); err != nil {
			return nil, err
		}
	}
	if store.NeedPassphrase() && passphrase == "" {
		return nil, errors.New("the keys of a real chain need a passphrase")
	}
	leftBehind := c.leftBehind(ctx, d.dir)
	aside, err := d.write(cfg, store, passphrase, nil)
	if err != nil {
		return nil, fmt.Errorf("write the home: %w", err)
	}
	setup := d.setup(cfg, aside)
	setup.Warnings = append(setup.Warnings, leftBehind...)
	return setup, nil
}

func (c chain) configure(ctx context.Context, o InitOptions, currency string) (_ *config.Config, err error) {
	known := presets[c.id]
	token := cmp.Or(o.Token, known.token)
	if token == (common.Address{}) || token != known.token && o.PriceFeed == (common.Address{}) {
		return nil, fmt.Errorf("there is no preset for this token on chain %d: give both --token and --price-feed, or use --dev on a dev chain", c.id)
	}
	feed := &config.Chainlink{
		Feed: cmp.Or(o.PriceFeed, known.feed), Heartbeat: cmp.Or(o.Heartbeat, defaultHeartbeat),
		SequencerFeed: cmp.Or(o.SequencerFeed, known.sequencerFeed),
	}
	if feed.SequencerFeed != (common.Address{}) {
		feed.SequencerGrace = sequencerGrace
	}

	cfg := config.Default()
	cfg.Chain.ID, cfg.Chain.RPC = c.id, literal.List(o.RPC)
	cfg.Chain.Confirmations.Depth = cmp.Or(known.confirmations, cfg.Chain.Confirmations.Depth)
	cfg.Issuer, cfg.IssuerAuth, cfg.Guardian = o.Issuer, o.IssuerAuth, o.Guardian
	if err := useVersion(&cfg, o.ModuleVersion); err != nil {
		return nil, err
	}
	cfg.Prices.Currency, cfg.Prices.Sources = currency, []config.PriceSource{{Chainlink: feed}}
	if cfg.Chain.OPStack, err = c.hasCode(ctx, gasPriceOracle); err != nil {
		return nil, err
	}
	if cfg.Token, err = c.readToken(ctx, token); err != nil {
		return nil, err
	}
	if strings.Contains(strings.ToUpper(cfg.Token.Symbol), currency) {
		cfg.Prices.Peg = pegFor(currency)
	}
	// A feed for another asset would misprice every payment.
	if _, err := c.checkFeed(ctx, feed.Feed, cfg.Token.Symbol, currency); err != nil {
		return nil, fmt.Errorf("%w: name the right one with --price-feed", err)
	}
	return &cfg, nil
}

// checkFeed returns the feed's description, which must be like "USDC / USD". A symbol may go on, as in USDC.e.
func (c chain) checkFeed(ctx context.Context, feed common.Address, symbol, currency string) (string, error) {
	description, err := module.Call(ctx, c, feed, calldata.Call("description()"), nil, func(answer []byte) (text string, err error) {
		err = calldata.Decode("string", answer, &text)
		return text, err
	})
	if err != nil {
		return "", fmt.Errorf("read price feed %s: %w", feed, err)
	}
	base, quote, _ := strings.Cut(strings.ToUpper(strings.ReplaceAll(description, " ", "")), "/")
	if base == "" || !strings.Contains(strings.ToUpper(symbol), base) || quote != currency {
		return "", fmt.Errorf("price feed %s is for %.40q, and not for %s in %s", feed, description, symbol, currency)
	}
	return description, nil
}
