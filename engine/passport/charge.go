package passport

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/internal/literal"
)

const minIdempotencyKeyBytes = 8

// Charge is the context of a verify request, in Purser's terms.
type Charge struct {
	// Agent is the name that the passport is bound to.
	Agent string
	// TaskID is the context's task_id, or empty. It is the asker's word.
	TaskID string
	Payee  common.Address
	// Value is in Currency, an ISO 4217 code that may not be the policy's.
	Value    decimal.Decimal
	Currency string
	// Reason is the context's reason, or else its items' SKUs.
	Reason                           string
	IdempotencyKey, ConfirmationCode string
}

// verifyRequest covers the bodies that OAP's clients send.
type verifyRequest struct {
	AgentID        string         `json:"agent_id"`
	IdempotencyKey string         `json:"idempotency_key"`
	Context        jsontext.Value `json:"context"`
	// Passport is the asker's own copy, of which only the id is read.
	Passport struct {
		PassportID string `json:"passport_id"`
	} `json:"passport"`
}

func (r verifyRequest) agentID() string {
	var inContext struct {
		AgentID string `json:"agent_id"`
	}
	_ = json.Unmarshal(r.Context, &inContext) // a bad context gets a signed denial later
	return cmp.Or(r.AgentID, inContext.AgentID, r.Passport.PassportID)
}

type chargeContext struct {
	Amount     int64  `json:"amount"`
	Currency   string `json:"currency"`
	MerchantID string `json:"merchant_id"`
	Region     string `json:"region"`
	Items      []struct {
		SKU      string `json:"sku"`
		Quantity int64  `json:"qty"`
	} `json:"items"`
	IdempotencyKey string `json:"idempotency_key"`

	// The rest are Purser's additions.
	TaskID           string `json:"task_id"`
	Reason           string `json:"reason"`
	ConfirmationCode string `json:"confirmation_code"`
}

// charge reads the request's context. Its error is safe to put in a decision.
func (r verifyRequest) charge(headerKey string) (charge Charge, region string, err error) {
	var c chargeContext
	if err := json.Unmarshal(r.Context, &c); err != nil {
		if mismatch, ok := errors.AsType[*json.SemanticError](err); ok && mismatch.JSONPointer != "" {
			return charge, "", fmt.Errorf("%s has the wrong type", literal.Quote(string(mismatch.JSONPointer[1:])))
		}
		return charge, "", errors.New("context must be a JSON object")
	}
	keys := slices.Compact(slices.DeleteFunc([]string{c.IdempotencyKey, r.IdempotencyKey, headerKey}, func(key string) bool { return key == "" }))
	code, currencyErr := parseCurrency(c.Currency)
	payee, payeeErr := literal.Address(c.MerchantID)
	var skus []string
	for _, item := range c.Items {
		if strings.TrimSpace(item.SKU) == "" || item.Quantity < 1 {
			return charge, "", errors.New("every item needs a sku and a qty of at least 1")
		}
		skus = append(skus, item.SKU)
	}
	switch {
	case c.Amount < 1 || c.Amount > maxExactInteger:
		err = errors.New("amount must be a whole number of minor units, from 1 to 2^53-1")
	case currencyErr != nil || code != c.Currency:
		err = errors.New("currency must be an ISO 4217 code in capitals")
	case payeeErr != nil:
		err = fmt.Errorf("merchant_id %w", payeeErr)
	case c.Region == "":
		err = errors.New("region is missing")
	case len(skus) == 0:
		err = errors.New("items is missing or empty")
	case len(keys) > 1:
		err = errors.New("the request holds different idempotency keys")
	case len(keys) == 0 || len(keys[0]) < minIdempotencyKeyBytes:
		err = fmt.Errorf("idempotency_key must have at least %d characters", minIdempotencyKeyBytes)
	default:
		charge = Charge{
			TaskID: c.TaskID, Payee: payee, Value: fromMinor(c.Amount, code), Currency: code,
			Reason: cmp.Or(c.Reason, strings.Join(skus, ", ")), IdempotencyKey: keys[0], ConfirmationCode: c.ConfirmationCode,
		}
	}
	return charge, c.Region, err
}
