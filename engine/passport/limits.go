package passport

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/text/currency"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/yamlfile"
)

const (
	codeKey = "confirmation_code"
	// maxExactInteger is the largest integer that RFC 8785, which has only doubles, keeps exact.
	maxExactInteger = 1<<53 - 1
)

// chargeCapabilities are the two names that OAP gives the capability to pay.
var chargeCapabilities = []string{"payments.charge", "finance.payment.charge"}

// readCapabilities returns the ids of all capabilities.
func (p *Passport) readCapabilities(list yamlfile.Value) []string {
	var ids []string
	for _, entry := range list.Items() {
		var id string
		var params *yamlfile.Value
		entry.Decode(yamlfile.Fields{
			"id":     yamlfile.Into(&id, literal.Text),
			"params": func(v yamlfile.Value) { params = &v },
		}, "id")
		ids = append(ids, id)
		if !slices.Contains(chargeCapabilities, id) {
			if params != nil {
				rejectRepeats(*params)
			}
			continue
		}
		if p.mayCharge {
			entry.Errorf("repeats the charge capability")
		}
		if p.mayCharge = true; params != nil {
			params.Decode(yamlfile.Fields{
				"currency":   yamlfile.Into(&p.grant.currency, parseCurrency),
				"max_amount": yamlfile.Optional(&p.grant.maxAmount, parseMinor),
			})
		}
	}
	return ids
}

// readLimits finds the charge limits, under a dotted key or nested, and refuses
// whatever else the passport's author could have meant to restrain a payment.
func (p *Passport) readLimits(limits yamlfile.Value, capabilities []string) {
	foundOn := 0
	var walk func(prefix string, parent yamlfile.Value)
	walk = func(prefix string, parent yamlfile.Value) {
		parent.Each(func(name string, entry yamlfile.Value) {
			id := prefix + name
			leadsTo := func(capability string) bool { return strings.HasPrefix(capability, id+".") }
			switch {
			case slices.Contains(chargeCapabilities, id):
				if foundOn > 0 {
					entry.Errorf("repeats the charge limits on line %d", foundOn)
				}
				foundOn = entry.Line
				p.limits.read(entry)
			case slices.ContainsFunc(chargeCapabilities, leadsTo), slices.ContainsFunc(capabilities, leadsTo):
				walk(id+".", entry)
			case couldLimitPayments(id, capabilities):
				entry.Errorf("Purser cannot enforce this limit: it pays under payments.charge, so put payment limits there")
			default:
				rejectRepeats(entry)
			}
		})
	}
	walk("", limits)
}

func couldLimitPayments(id string, capabilities []string) bool {
	if strings.HasSuffix(id, ".refund") {
		return false
	}
	namesCapability := strings.Contains(id, ".") || slices.Contains(capabilities, id)
	return !namesCapability || strings.HasPrefix(id, "payment") || strings.HasPrefix(id, "finance")
}

func (l *chargeLimits) read(v yamlfile.Value) {
	v.Decode(yamlfile.Fields{
		"currency_limits":            l.readCurrencies,
		"allowed_merchant_ids":       l.readPayees,
		"allowed_recipients":         l.readPayees,
		"require_assurance_at_least": yamlfile.Into(&l.assurance, literal.OneOf(assuranceLevels...)),
		"idempotency_required":       yamlfile.Into(&l.idempotencyRequired, literal.Bool),
		codeKey:                      yamlfile.Optional(&l.codeHash, hashCode),

		"allowed_countries":  unenforceable("a token transfer has no country"),
		"blocked_categories": unenforceable("a token transfer has no category"),
		"max_items_per_tx":   unenforceable("a token transfer has no items"),
		"approval_required": func(v yamlfile.Value) {
			if required, _ := yamlfile.Read(v, literal.Bool); required {
				unenforceable("a passport only allows or denies; give the agent `requireApprovalAbove: 0` in the policy")(v)
			}
		},
	})
}

// unenforceable returns a reader that accepts only an empty list, which limits nothing.
func unenforceable(why string) func(yamlfile.Value) {
	return func(v yamlfile.Value) {
		if !v.IsEmptyCollection() {
			v.Errorf("Purser cannot enforce this limit: %s", why)
		}
	}
}

func (l *chargeLimits) readCurrencies(v yamlfile.Value) {
	l.currencies = map[string]currencyLimits{}
	v.Each(func(name string, entry yamlfile.Value) {
		code, err := parseCurrency(name)
		if _, repeated := l.currencies[code]; err != nil {
			entry.Errorf("%v", err)
		} else if repeated {
			entry.Errorf("repeats the limits for %s", code)
		}
		if entry.IsEmptyCollection() {
			entry.Errorf("is empty: set max_per_tx, daily_cap or both")
		}
		var limits currencyLimits
		entry.Decode(yamlfile.Fields{
			"max_per_tx": yamlfile.Optional(&limits.maxPerTx, parseMinor),
			"daily_cap":  yamlfile.Optional(&limits.dailyCap, parseMinor),
		})
		l.currencies[code] = limits
	})
}

func (l *chargeLimits) readPayees(list yamlfile.Value) {
	if list.IsEmptyCollection() {
		list.Errorf("is empty, which OAP reads as everyone: list the payees, or remove the key to leave them to the policy")
		return
	}
	var payees []common.Address
	for _, entry := range list.Items() {
		payee, _ := yamlfile.Read(entry, func(s string) (common.Address, error) {
			if !literal.HasHexPrefix(s) {
				return common.Address{}, errors.New("is not an address, and Purser cannot enforce a merchant id of any other kind")
			}
			return literal.Address(s)
		})
		payees = append(payees, payee)
	}
	l.payeeLists = append(l.payeeLists, payees)
}

func parseCurrency(s string) (string, error) {
	unit, err := currency.ParseISO(s)
	if err != nil {
		return "", fmt.Errorf("%s is not a known ISO 4217 currency; limits are in the valuation currency, such as USD, not in tokens", literal.Quote(s))
	}
	return unit.String(), nil
}

// parseMinor refuses 5.00 and $5, whose authors cannot have meant five cents.
func parseMinor(s string) (int64, error) {
	amount, err := literal.Whole[int64](0, maxExactInteger)(s)
	if err == nil && strings.Contains(s, ".") {
		err = fmt.Errorf("%s has a point", literal.Quote(s))
	}
	if err != nil {
		return 0, fmt.Errorf("must be whole minor units, such as 500 for 5.00 USD: %w", err)
	}
	return amount, nil
}

func hashCode(s string) ([sha256.Size]byte, error) {
	_, err := literal.Text(s)
	return sha256.Sum256([]byte(s)), err
}
