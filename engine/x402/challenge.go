package x402

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/loose"
	"github.com/purserhq/purser/internal/textfile"
)

// These bound what a seller's 402 may hold.
const (
	maxWireHeaderBytes = 64 << 10
	maxBodyBytes       = 1 << 20
	maxOffers          = 64
)

// tolerant takes the JSON that JavaScript does, such as a description that was cut in the middle of an emoji.
var tolerant = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// required is the content of a 402.
type required struct {
	Version    int
	Error      string
	Resource   jsontext.Value
	Accepts    []jsontext.Value
	Extensions map[string]jsontext.Value
	// latin1 is set if the seller wrote one byte for each character, and so will read that way.
	latin1 bool
}

// requirements is one way to pay.
type requirements struct {
	Scheme, Network, Asset, PayTo string
	// amount is in the field that amountField names.
	amount      jsontext.Value
	amountField string
	validFor    time.Duration
	Extra       struct {
		// Name and Version are the seller's idea of the token's EIP-712 domain. Either may be empty.
		Name, Version                     string
		TransferMethod, Flow, Facilitator string
	}
}

// settlement is the seller's word on a voucher.
type settlement struct {
	Success     bool
	ErrorReason string
	// free is set if a seller of upto says that it charged nothing.
	free bool
}

// chargedNothing reports whether the seller says that it will send no transaction.
func (s settlement) chargedNothing() bool { return s.Success && s.free }

// fields are the members of a seller's JSON object, by their exact names.
type fields map[string]jsontext.Value

var errNotJSON = errors.New("is not the JSON that x402 defines")

// fieldsOf refuses a name with two values, so that no seller's parser can read an echoed offer otherwise than it was screened.
func fieldsOf(content []byte) (fields, error) {
	members, err := loose.Members(content)
	if err != nil {
		return nil, errNotJSON
	}
	f := fields{}
	for _, m := range members {
		if first, repeated := f[m.Name]; repeated && !bytes.Equal(first, m.Value) {
			return nil, fmt.Errorf("%w: it gives %s twice", errNotJSON, literal.Quote(m.Name))
		}
		f[m.Name] = m.Value
	}
	return f, nil
}

// text is empty unless the field is a string.
func (f fields) text(name string) (text string) {
	_ = json.Unmarshal(f[name], &text, tolerant)
	return text
}

// wantText names the first of these fields that is there, and is neither a string nor null.
func (f fields) wantText(prefix string, names ...string) error {
	for _, name := range names {
		if value, given := f[name]; given && value.Kind() != '"' && value.Kind() != 'n' {
			return fmt.Errorf("%w: %s%s must be a string", errNotJSON, prefix, name)
		}
	}
	return nil
}

// inUTF8 takes what is not UTF-8 for Latin-1, which is what JavaScript's btoa writes.
func inUTF8(content []byte) (text []byte, latin1 bool) {
	if content = bytes.TrimPrefix(content, []byte(textfile.BOM)); utf8.Valid(content) {
		return content, false
	}
	for _, c := range content {
		text = utf8.AppendRune(text, rune(c))
	}
	return text, true
}

// fromBase64 reads a header. Its errors repeat nothing of value.
func fromBase64(value string) ([]byte, error) {
	if len(value) > maxWireHeaderBytes {
		return nil, fmt.Errorf("is larger than %d bytes", maxWireHeaderBytes)
	}
	content, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.TrimSpace(value), "="))
	if err != nil {
		return nil, errors.New("is not base64")
	}
	return content, nil
}

// readSettlement returns nothing for a header that it cannot read, since a seller need not send one.
func readSettlement(header string) settlement {
	content, _ := fromBase64(header)
	content, _ = inUTF8(content)
	f, _ := fieldsOf(content)
	charged, _ := loose.Whole(f["amount"])
	return settlement{Success: f["success"].Kind() == 't', ErrorReason: f.text("errorReason"), free: cmp.Or(charged, f.text("amount")) == "0"}
}

func (c Challenge) decode() (r required, err error) {
	where, content := "the seller's 402 has no PAYMENT-REQUIRED header, and its body", c.Body
	if c.Header != "" {
		where = "the seller's PAYMENT-REQUIRED header"
		content, err = fromBase64(c.Header)
	}
	if err == nil {
		err = r.read(content)
	}
	if err != nil {
		return r, fmt.Errorf("%s %w", where, err)
	}
	return r, nil
}

func (r *required) read(content []byte) error {
	if len(content) > maxBodyBytes {
		return fmt.Errorf("is larger than %d bytes", maxBodyBytes)
	}
	content, r.latin1 = inUTF8(content)
	f, err := fieldsOf(content)
	if err != nil {
		return err
	}
	r.Error, r.Resource = f.text("error"), f["resource"]
	// PHP writes an empty object as [].
	_ = json.Unmarshal(f["extensions"], &r.Extensions, tolerant)
	switch version, isNumber := loose.Whole(f["x402Version"]); {
	case !isNumber:
		return fmt.Errorf("%w: x402Version must be the number 1 or 2", errNotJSON)
	case version != "1" && version != "2":
		return fmt.Errorf("gives x402Version %.20s, and only 1 and 2 are known", version)
	default:
		r.Version = int(version[0] - '0')
	}
	if json.Unmarshal(f["accepts"], &r.Accepts, tolerant) != nil {
		return fmt.Errorf("%w: accepts must be a list of offers", errNotJSON)
	}
	if len(r.Accepts) == 0 || len(r.Accepts) > maxOffers {
		return fmt.Errorf("makes %d offers in accepts, where there must be 1 to %d", len(r.Accepts), maxOffers)
	}
	return nil
}

func readRequirements(raw jsontext.Value, version int) (r requirements, err error) {
	f, err := fieldsOf(raw)
	if err != nil {
		return r, err
	}
	var extra fields
	if f["extra"].Kind() == '{' {
		extra, err = fieldsOf(f["extra"])
	}
	if err := cmp.Or(err, f.wantText("", "scheme", "network", "asset", "payTo"), extra.wantText("extra.", "name", "version", "assetTransferMethod", "paymentFlow")); err != nil {
		return r, err
	}
	r.Scheme, r.Network, r.Asset, r.PayTo = f.text("scheme"), f.text("network"), f.text("asset"), f.text("payTo")
	if r.Scheme == "" {
		return r, fmt.Errorf("%w: scheme is missing", errNotJSON)
	}
	r.Extra.Name, r.Extra.Version = extra.text("name"), extra.text("version")
	r.Extra.TransferMethod, r.Extra.Flow, r.Extra.Facilitator = extra.text("assetTransferMethod"), extra.text("paymentFlow"), extra.text("facilitatorAddress")
	if r.amountField = "amount"; version == 1 {
		r.amountField = "maxAmountRequired"
	}
	r.amount = f[r.amountField]

	var seconds float64
	if given := f["maxTimeoutSeconds"]; given != nil && json.Unmarshal(given, &seconds) != nil && json.Unmarshal(given, &seconds, json.StringifyNumbers(true)) != nil {
		return r, fmt.Errorf("%w: maxTimeoutSeconds must be a number", errNotJSON)
	}
	// The engine narrows it further. An hour only keeps the conversion from overflowing.
	r.validFor = time.Duration(min(max(seconds, 0), time.Hour.Seconds())) * time.Second
	return r, nil
}

// priceForm keeps a price within 256 bits.
var priceForm = regexp.MustCompile(`^0*[1-9]\d{0,76}$`)

// price is in minor units. x402 wants a string, and some sellers write a number.
func (r requirements) price() (*big.Int, error) {
	if r.amount == nil {
		return nil, fmt.Errorf("offer has no %s, in which this version of x402 gives the price", r.amountField)
	}
	digits, isNumber := loose.Whole(r.amount)
	if !isNumber && json.Unmarshal(r.amount, &digits) != nil {
		digits = string(r.amount)
	}
	if !priceForm.MatchString(digits) {
		return nil, fmt.Errorf("%s %s is not a positive whole number of minor units", r.amountField, literal.Quote(digits))
	}
	price, _ := new(big.Int).SetString(digits, 10)
	return price, nil
}
