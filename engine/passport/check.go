package passport

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/policy"
)

// Request is a payment as a passport sees it.
type Request struct {
	Now time.Time
	// Currency is the policy's currency, which Value and AgentDay are in.
	Currency string
	// AgentDay is what the agent has spent or reserved in the last 24 hours, without this payment.
	Value, AgentDay  decimal.Decimal
	Payee            common.Address
	ConfirmationCode string
	// IdempotencyKey is the proposal's. Only its presence matters.
	IdempotencyKey string
}

// Check returns the passport's objections in the charge pack's order, each rule once.
// A passport that is not in force, or has no charge capability, gives that one objection.
func (p *Passport) Check(r Request) []policy.Objection {
	var found objections
	switch {
	case p.status != statusActive:
		found.add(CodeSuspended, "the passport's status is %s", p.status)
	case !p.expiresAt.IsZero() && !r.Now.Before(p.expiresAt):
		found.add(CodeSuspended, "the passport expired at %s", p.expiresAt.Format(time.RFC3339))
	case !p.mayCharge:
		found.add(CodeUnknownCapability, "the passport has no payments.charge capability")
	default:
		p.checkCharge(r, &found)
	}
	return found
}

type objections []policy.Objection

func (o *objections) add(code, format string, args ...any) {
	*o = append(*o, policy.Objection{Rule: code, Message: fmt.Sprintf(format, args...)})
}

func (p *Passport) checkCharge(r Request, found *objections) {
	for _, needed := range []string{p.limits.assurance, packAssurance} {
		if !assures(p.assurance, needed) {
			found.add(CodeAssuranceInsufficient, "the passport's assurance level is %s, and payments need %s", p.assurance, needed)
			break
		}
	}

	limits, supported := p.limits.currencies[r.Currency]
	if !supported || (p.grant.currency != "" && p.grant.currency != r.Currency) {
		found.add(CodeCurrencyUnsupported, "the passport allows no payments in %s", r.Currency)
		limits, supported = currencyLimits{}, false
	}
	withinPerTx := true
	for _, minor := range []*int64{limits.maxPerTx, p.grant.maxAmount} {
		if supported && withinPerTx && minor != nil && r.Value.GreaterThan(fromMinor(*minor, r.Currency)) {
			withinPerTx = false
			found.add(CodeLimitExceeded, "%s %s is above the passport's limit of %s per payment",
				policy.FormatAmount(r.Value), r.Currency, policy.FormatAmount(fromMinor(*minor, r.Currency)))
		}
	}

	if slices.ContainsFunc(p.limits.payeeLists, func(list []common.Address) bool { return !slices.Contains(list, r.Payee) }) {
		found.add(CodeMerchantForbidden, "%s is not among the passport's recipients", r.Payee)
	}
	if withinPerTx && limits.dailyCap != nil {
		checkDailyCap(r, fromMinor(*limits.dailyCap, r.Currency), found)
	}
	if p.limits.idempotencyRequired && r.IdempotencyKey == "" {
		found.add(CodeInvalidContext, "the passport requires an idempotencyKey")
	}
	if want := p.limits.codeHash; want != nil {
		// Comparing hashes hides the code's length as well.
		if got := sha256.Sum256([]byte(r.ConfirmationCode)); subtle.ConstantTimeCompare(got[:], want[:]) != 1 {
			found.add(CodeConfirmationRequired, "confirmationCode is missing or wrong")
		}
	}
}

func checkDailyCap(r Request, limit decimal.Decimal, found *objections) {
	excess := r.AgentDay.Add(r.Value).Sub(limit)
	if !excess.IsPositive() {
		return
	}
	left := decimal.Max(limit.Sub(r.AgentDay), decimal.Zero)
	found.add(CodeLimitExceeded, "%s %s is too much: the passport's 24-hour cap of %s has %s left",
		policy.FormatAmount(r.Value), r.Currency, policy.FormatAmount(limit), policy.FormatAmount(left))
	if r.Value.LessThanOrEqual(limit) {
		(*found)[len(*found)-1].Overflow = &policy.Overflow{Window: policy.WindowAgentDay, Excess: excess}
	}
}

// assures reports whether one level meets another. OAP does not rank its two L4s, so neither meets the other.
func assures(have, needed string) bool {
	if strings.HasPrefix(needed, "L4") {
		return have == needed
	}
	return slices.Index(assuranceLevels, have) >= slices.Index(assuranceLevels, needed)
}

// coversRegion reports whether the passport lists a region or the country that it lies in.
func (p *Passport) coversRegion(region string) bool {
	country, _, _ := strings.Cut(region, "-")
	return len(p.regions) == 0 || slices.Contains(p.regions, region) || slices.Contains(p.regions, country)
}
