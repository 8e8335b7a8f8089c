// Package config reads and writes a home's config.yaml: which chains, accounts,
// tokens, price sources and database an engine uses.
package config

import (
	"encoding/json"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// Version is the newest format of config.yaml that this build reads, and the one it writes.
const Version = 1

// The files of a home.
const (
	FileName       = "config.yaml"
	PolicyFileName = "policy.yaml"
	KeystoreDir    = "keystore"
	SQLiteFileName = "purser.db"
	// HasPaidFileName marks a home that has reserved a payment, and so must never start on new books.
	HasPaidFileName = "has-paid"
)

// Config is the content of config.yaml, with defaults filled in.
// Its own chain, account, module, token and prices are those of the purse MainPurse.
type Config struct {
	Chain Chain
	// Account is the smart account that pays. It is zero until one is attached.
	Account Account
	// Module is the address of the SessionKeyValidator.
	Module common.Address
	// ModuleVersion is that module's version, 1 or 2. Zero means 1.
	ModuleVersion uint8
	// MandateID picks one of the account's mandates in version 2 of the module.
	MandateID uint8
	// Upgrade is set while a move to version 2 waits for the owner's signature.
	Upgrade *Upgrade
	Token   Token
	Prices  Prices
	// Database is a postgres:// URL, or the path of a SQLite file relative to the home.
	Database string
	Issuer   Issuer
	// IssuerAuth is for an Issuer at a remote signer.
	IssuerAuth SignerAuth
	// FormerIssuers were replaced in good order. One signs while a mandate still names it, and tasks whose keys it granted go on.
	FormerIssuers []IssuerKey
	// Relayer is the address of the keystore's relayer key, so that it can be shown without a passphrase.
	Relayer common.Address
	// FormerRelayers were replaced. What one left unmined is given up once it has lapsed.
	FormerRelayers []common.Address
	// Guardian is whom a first mandate names as able to freeze it, or zero. Its key is kept elsewhere.
	Guardian common.Address
	// Bundler, when set, settles payments through ERC-4337 in place of the relayer.
	Bundler  *Bundler
	Webhooks []Webhook
	// Slack and Telegram, when set, are where people answer holds.
	Slack, Telegram *Chat
	Bazaar          Bazaar
	// PayeeScreening, when set, is asked about payees.
	PayeeScreening *PayeeScreening
	// Purses are the home's other purses, by name, as they are written. Config.Purse fills in their defaults.
	Purses map[string]Purse

	// name is set in what Config.Purse returns for one of Purses.
	name string
}

// Chain says how to reach the chain and when to believe it.
type Chain struct {
	ID uint64
	// RPC lists node URLs in order of preference. They may hold secrets.
	RPC []string
	// Dev marks a throwaway chain, whose clock and history may be rewritten at will.
	Dev           bool
	Confirmations Confirmations
	// MaxFeePerGasWei caps every fee, bumps included.
	MaxFeePerGasWei *big.Int
	// OPStack is set for chains that charge an L1 data fee on top of gas.
	OPStack bool
	// GasPrices, when set, says what the coin that pays for gas is worth. Only reports use it.
	GasPrices *Prices
}

// Confirmations says when a block is final enough to book from.
type Confirmations struct {
	// Tag is "safe" or "finalized". When it is empty, Depth applies.
	Tag string
	// Depth counts the block itself: 1 accepts the newest block.
	Depth uint64
}

// Account identifies the paying account.
type Account struct {
	Address common.Address
	// Kind is "openzeppelin", "safe", "kernel" or "nexus", or "allowance" for any wallet that only approves the module.
	Kind string
	// StartBlock is a block from before the account's first mandate. Reconciling starts there.
	StartBlock uint64
}

// Upgrade is where the mandate will be in version 2 of the module.
type Upgrade struct {
	Module    common.Address
	MandateID uint8
}

// Token is the one token that a purse pays in.
type Token struct {
	Symbol   string
	Address  common.Address
	Decimals uint8
}

// Prices says what one token is worth in the policy's currency.
type Prices struct {
	// Currency is what the sources quote in. It must be the policy's currency.
	Currency string
	// Peg is the least that a token counts for, so that a stablecoin quoted
	// below its peg cannot stretch a budget. Zero means no peg.
	Peg decimal.Decimal
	// CacheFor is how long a quote is reused.
	CacheFor time.Duration
	// MaxDisagreement is the largest gap between two sources, as a fraction of the lower.
	MaxDisagreement decimal.Decimal
	Sources         []PriceSource
}

// PriceSource has exactly one of its fields set.
type PriceSource struct {
	Chainlink *Chainlink
	CoinGecko *CoinGecko
	Fixed     *decimal.Decimal
}

// Chainlink is an AggregatorV3 feed on the configured chain.
type Chainlink struct {
	Feed      common.Address
	Heartbeat time.Duration
	// SequencerFeed is the L2 sequencer's uptime feed, or zero.
	SequencerFeed common.Address
	// SequencerGrace is how long prices stay distrusted after the sequencer comes back.
	SequencerGrace time.Duration
}

// CoinGecko is the simple price API.
type CoinGecko struct {
	CoinID  string
	BaseURL string
	// APIKeyEnv names the environment variable that holds the API key, if there is one.
	APIKeyEnv string
	MaxAge    time.Duration
}

// Bundler is an ERC-4337 bundler.
type Bundler struct {
	URL        string
	EntryPoint common.Address
	// EntryPointVersion is "0.7", "0.8" or "0.9".
	EntryPointVersion string
	// PaymasterURL is an ERC-7677 service for the mandate's paymaster.
	// When it is empty, gas comes out of the mandate's gas budget.
	PaymasterURL string
	// PaymasterContext is passed to the service as its context object.
	PaymasterContext map[string]string
	// PaymasterContextJSON, if set, is passed in its place. It is a JSON object, whose values need not be strings.
	PaymasterContextJSON json.RawMessage
}

// Bazaar is a catalogue of x402 sellers that agents may search.
type Bazaar struct {
	// URL is a facilitator's base URL, or its whole /discovery/resources URL. When it is empty, there is no search.
	URL string
}

// PayeeScreening is a service that says whether an address may be paid.
type PayeeScreening struct {
	URL string
	// SecretEnv names the environment variable that holds its bearer token, if it needs one.
	SecretEnv string
	// Timeout is how long an answer may take. Parse makes it 5 seconds unless the file says otherwise.
	Timeout time.Duration
}

// Webhook receives signed notices of events that need a person.
type Webhook struct {
	URL string
	// SecretEnv names the environment variable that holds the signing secret.
	SecretEnv string
	// Paid, Denied, Failed and PayeeRequested ask for those events too.
	Paid, Denied, Failed, PayeeRequested bool
}
