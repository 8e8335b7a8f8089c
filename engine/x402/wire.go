package x402

import (
	"encoding/base64"
	"fmt"
	"maps"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/purserhq/purser/engine"
)

const (
	headerRequired   = "Payment-Required"
	headerPayment    = "PAYMENT-SIGNATURE"
	headerPaymentV1  = "X-PAYMENT"
	headerResponse   = "Payment-Response"
	headerResponseV1 = "X-Payment-Response"

	schemeExact = "exact"
	schemeUpTo  = "upto"

	identifierExtension = "payment-identifier"
	settlementPending   = "settlement_pending"
	// flowUpfront settles before the seller does the work, so a failure is charged too.
	flowUpfront = "upfront"
)

// networksV1 are the chains that version 1 has names for. Version 2 writes eip155:ID.
var networksV1 = map[string]uint64{
	"abstract": 2741, "abstract-testnet": 11124, "avalanche": 43114, "avalanche-fuji": 43113, "base": 8453,
	"base-sepolia": 84532, "celo": 42220, "educhain": 41923, "ethereum": 1, "ethereum-mainnet": 1, "flare": 14,
	"iotex": 4689, "megaeth": 4326, "monad": 143, "monad-testnet": 10143, "peaq": 3338, "polygon": 137,
	"polygon-amoy": 80002, "sei": 1329, "sei-testnet": 1328, "sepolia": 11155111, "skale-base-sepolia": 324705682,
	"stable": 988, "stable-testnet": 2201, "story": 1514,
}

type payload struct {
	Version int `json:"x402Version"`
	// Version 1 names the offer, and version 2 echoes it.
	Scheme   string         `json:"scheme,omitempty"`
	Network  string         `json:"network,omitempty"`
	Resource jsontext.Value `json:"resource,omitempty"`
	Accepted jsontext.Value `json:"accepted,omitempty"`
	Payload  struct {
		Signature     string         `json:"signature"`
		Authorization *authorization `json:"authorization,omitzero"`
		Permit        *permit        `json:"permit2Authorization,omitzero"`
	} `json:"payload"`
	Extensions map[string]jsontext.Value `json:"extensions,omitempty"`
}

type authorization struct {
	From        string `json:"from"`
	To          string `json:"to"`
	Value       string `json:"value"`
	ValidAfter  string `json:"validAfter"`
	ValidBefore string `json:"validBefore"`
	Nonce       string `json:"nonce"`
}

type permit struct {
	From      string `json:"from"`
	Permitted struct {
		Token  string `json:"token"`
		Amount string `json:"amount"`
	} `json:"permitted"`
	Spender  string `json:"spender"`
	Nonce    string `json:"nonce"`
	Deadline string `json:"deadline"`
	Witness  struct {
		To          string `json:"to"`
		Facilitator string `json:"facilitator"`
		ValidAfter  string `json:"validAfter"`
	} `json:"witness"`
}

func authorizationOf(v *engine.Voucher) *authorization {
	return &authorization{
		From: v.From.Hex(), To: v.To.Hex(), Value: v.ValueMinor.String(),
		ValidAfter: "0", ValidBefore: strconv.FormatInt(v.ValidBefore.Unix(), 10), Nonce: v.Nonce.Hex(),
	}
}

func permitOf(v *engine.Voucher) *permit {
	p := &permit{From: v.From.Hex(), Spender: v.Permit.Spender.Hex(), Nonce: v.Nonce.Big().String(), Deadline: strconv.FormatInt(v.Permit.Deadline.Unix(), 10)}
	p.Permitted.Token, p.Permitted.Amount = v.Permit.Token.Hex(), v.ValueMinor.String()
	p.Witness.To, p.Witness.Facilitator, p.Witness.ValidAfter = v.To.Hex(), v.Permit.Facilitator.Hex(), "0"
	return p
}

type extension struct {
	Info   map[string]jsontext.Value `json:"info"`
	Schema jsontext.Value            `json:"schema,omitzero"`
}

// paymentHeader is the same for the same voucher and offer.
func (o offer) paymentHeader(purchaseID string, v *engine.Voucher) (name, value string, err error) {
	p := payload{Version: o.from.Version}
	p.Payload.Signature = hexutil.Encode(v.Signature)
	if v.Permit != nil {
		p.Payload.Permit = permitOf(v)
	} else {
		p.Payload.Authorization = authorizationOf(v)
	}
	if p.Version == 1 {
		name, p.Scheme, p.Network = headerPaymentV1, o.Scheme, o.Network
	} else {
		name, p.Resource, p.Accepted = headerPayment, o.from.Resource, o.raw
		if p.Extensions, err = o.from.echoExtensions(purchaseID); err != nil {
			return "", "", err
		}
	}
	content, err := json.Marshal(p, echoing)
	if o.from.latin1 {
		content = inASCII(content)
	}
	return name, base64.StdEncoding.EncodeToString(content), err
}

// echoing writes the seller's JSON back as it came.
var echoing = json.JoinOptions(tolerant, jsontext.PreserveRawStrings(true), json.Deterministic(true))

// inASCII escapes the other characters of JSON, so that a seller who reads it as Latin-1 finds its own offer again.
func inASCII(content []byte) (escaped []byte) {
	for _, unit := range utf16.Encode([]rune(string(content))) {
		if unit < utf8.RuneSelf {
			escaped = append(escaped, byte(unit))
		} else {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	return escaped
}

// echoExtensions returns every extension that the seller named: a client may add to them, and must not drop or change any.
// With an identifier added, a seller can answer a repeat with what it served before.
func (r required) echoExtensions(purchaseID string) (echo map[string]jsontext.Value, err error) {
	echo = maps.Clone(r.Extensions)
	var offered extension
	if json.Unmarshal(echo[identifierExtension], &offered, tolerant) == nil && offered.Info != nil && offered.Info["id"] == nil {
		offered.Info["id"] = jsontext.Value(strconv.Quote("pay_" + purchaseID))
		echo[identifierExtension], err = json.Marshal(offered, echoing)
	}
	return echo, err
}
