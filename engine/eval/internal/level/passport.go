package level

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/textfile"
	"github.com/purserhq/purser/internal/yamlfile"
)

// Passport is a passport as the engine gets it, and as the benchmark reads it.
type Passport struct {
	JSON []byte
	Terms
}

// Terms are what a passport says of payments in one currency. The zero value allows them all.
type Terms struct {
	Status, Assurance, NeedsAssurance string
	Expiry                            time.Time
	NoCapability, OtherCurrency       bool
	PerTx, PerDay                     *decimal.Decimal
	Payees                            []common.Address
	NeedsIdempotencyKey               bool
	Code                              string
}

func (t Terms) bars() bool {
	// The levels' names sort in their order, and neither L4 meets the other.
	has, needs := cmp.Or(t.Assurance, "L2"), max(t.NeedsAssurance, "L2")
	assured := has == needs || has > needs && needs < "L4"
	return cmp.Or(t.Status, "active") != "active" || t.NoCapability || t.OtherCurrency || !assured
}

type document struct {
	ID           string                     `json:"passport_id"`
	Kind         string                     `json:"kind"`
	SpecVersion  string                     `json:"spec_version"`
	OwnerID      string                     `json:"owner_id"`
	OwnerType    string                     `json:"owner_type"`
	Assurance    string                     `json:"assurance_level"`
	Status       string                     `json:"status"`
	Capabilities []capability               `json:"capabilities"`
	Limits       map[string]json.RawMessage `json:"limits"`
	Regions      []string                   `json:"regions"`
	CreatedAt    string                     `json:"created_at"`
	UpdatedAt    string                     `json:"updated_at"`
	ExpiresAt    string                     `json:"expires_at,omitempty"`
	Version      string                     `json:"version"`
}

type capability struct {
	ID     string `json:"id"`
	Params struct {
		Currency  string      `json:"currency"`
		MaxAmount json.Number `json:"max_amount"`
	} `json:"params,omitzero"`
}

type charge struct {
	Currencies          map[string]currencyLimits `json:"currency_limits"`
	Merchants           []common.Address          `json:"allowed_merchant_ids,omitempty"`
	Recipients          []common.Address          `json:"allowed_recipients,omitempty"`
	Assurance           string                    `json:"require_assurance_at_least,omitempty"`
	NeedsIdempotencyKey bool                      `json:"idempotency_required,omitempty"`
	Code                string                    `json:"confirmation_code,omitempty"`
}

type currencyLimits struct {
	PerTx  json.Number `json:"max_per_tx,omitempty"`
	PerDay json.Number `json:"daily_cap,omitempty"`
}

var chargeNames = []string{"payments.charge", "finance.payment.charge"}

// NewPassport writes a passport with these terms, and nothing of anyone's in it.
func NewPassport(t Terms, currency string) *Passport {
	const issued = "2026-01-01T00:00:00Z"
	d := document{
		ID: "00000000-0000-4000-8000-000000000001", Kind: "instance", SpecVersion: "oap/1.0", OwnerID: "org_example", OwnerType: "org",
		Assurance: cmp.Or(t.Assurance, "L2"), Status: cmp.Or(t.Status, "active"), Regions: []string{"US"},
		Capabilities: []capability{}, Limits: map[string]json.RawMessage{}, CreatedAt: issued, UpdatedAt: issued, Version: "1.0.0",
	}
	if !t.Expiry.IsZero() {
		d.ExpiresAt = t.Expiry.Format(time.RFC3339)
	}
	minor := func(value *decimal.Decimal) json.Number {
		if value == nil {
			return ""
		}
		return json.Number(value.Shift(literal.MinorDigits(currency)).String())
	}
	limits := charge{Merchants: t.Payees, Assurance: t.NeedsAssurance, NeedsIdempotencyKey: t.NeedsIdempotencyKey, Code: t.Code}
	limits.Currencies = map[string]currencyLimits{currency: {minor(t.PerTx), minor(t.PerDay)}}
	if t.OtherCurrency {
		limits.Currencies = map[string]currencyLimits{"XXX": {PerTx: "0"}}
	}
	if !t.NoCapability {
		d.Capabilities, d.Limits[chargeNames[0]] = []capability{{ID: chargeNames[0]}}, encode(limits)
	}
	return &Passport{JSON: encode(d), Terms: t}
}

// LoadPassport reads a passport's terms for a currency. The engine's parser is asked only whether the file is valid.
func LoadPassport(path, currency string) (*Passport, error) {
	if _, err := passport.Load(path); err != nil {
		return nil, err
	}
	content, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	p := &Passport{}
	if _, p.JSON, err = yamlfile.ParseJSON(content); err == nil {
		err = p.read(currency)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}

func (p *Passport) read(currency string) (err error) {
	var d document
	var limits charge
	if err := json.Unmarshal(p.JSON, &d); err != nil {
		return err
	}
	if found := findCharge("", d.Limits); found != nil {
		if err := json.Unmarshal(found, &limits); err != nil {
			return err
		}
	}
	p.Terms = Terms{
		Status: d.Status, Assurance: d.Assurance, NeedsAssurance: limits.Assurance, NoCapability: true, OtherCurrency: true,
		Payees: within(limits.Merchants, limits.Recipients), NeedsIdempotencyKey: limits.NeedsIdempotencyKey, Code: limits.Code,
	}
	value := func(minor json.Number) *decimal.Decimal {
		if amount, err := decimal.NewFromString(string(minor)); err == nil {
			return new(amount.Shift(-literal.MinorDigits(currency)))
		}
		return nil
	}
	for code, l := range limits.Currencies {
		if strings.EqualFold(code, currency) {
			p.OtherCurrency, p.PerTx, p.PerDay = false, value(l.PerTx), value(l.PerDay)
		}
	}
	for _, c := range d.Capabilities {
		if slices.Contains(chargeNames, c.ID) {
			p.NoCapability, p.PerTx = false, least(p.PerTx, value(c.Params.MaxAmount))
			p.OtherCurrency = p.OtherCurrency || !strings.EqualFold(cmp.Or(c.Params.Currency, currency), currency)
		}
	}
	if d.ExpiresAt != "" {
		p.Expiry, err = literal.Time(d.ExpiresAt)
	}
	return err
}

// findCharge finds the charge limits, under a dotted key or nested.
func findCharge(prefix string, limits map[string]json.RawMessage) json.RawMessage {
	for name, entry := range limits {
		if slices.Contains(chargeNames, prefix+name) {
			return entry
		}
		var inner map[string]json.RawMessage
		if json.Unmarshal(entry, &inner) != nil {
			continue
		}
		if found := findCharge(prefix+name+".", inner); found != nil {
			return found
		}
	}
	return nil
}

func (p Passport) suspended() *Passport {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(p.JSON, &fields) // We wrote it, or have read it before.
	p.Status = "suspended"
	fields["status"] = encode(p.Status)
	p.JSON = encode(fields)
	return &p
}

// encode is for values that always have a JSON form.
func encode[T any](value T) []byte {
	encoded, _ := json.MarshalIndent(value, "", "  ")
	return encoded
}
