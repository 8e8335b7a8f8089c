// Package passport narrows an agent's payments by the Open Agent Passport
// (OAP 1.0) that the operator bound to it, and signs and serves OAP decisions.
package passport

import (
	"crypto/sha256"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/internal/literal"
)

// ChargePack is the policy pack that every payment is judged by.
const ChargePack = "finance.payment.charge.v1"

// The codes of OAP reasons, which are also the passport layer's rules.
const (
	CodeAllowed               = "oap.allowed"
	CodeSuspended             = "oap.passport_suspended"
	CodeUnknownCapability     = "oap.unknown_capability"
	CodeAssuranceInsufficient = "oap.assurance_insufficient"
	CodeCurrencyUnsupported   = "oap.currency_unsupported"
	CodeLimitExceeded         = "oap.limit_exceeded"
	CodeMerchantForbidden     = "oap.merchant_forbidden"
	CodeRegionBlocked         = "oap.region_blocked"
	CodeInvalidContext        = "oap.invalid_context"
	CodeIdempotencyConflict   = "oap.idempotency_conflict"
	CodePolicyError           = "oap.policy_error"
	// CodeConfirmationRequired is Purser's own: OAP has no confirmation code.
	CodeConfirmationRequired = "oap.confirmation_required"
)

const (
	statusActive = "active"
	// packAssurance is the least that the charge pack accepts, whatever a passport asks for.
	packAssurance = "L2"
)

var assuranceLevels = []string{"L0", "L1", "L2", "L3", "L4KYC", "L4FIN"}

// Passport is a parsed passport. It never changes, so load the file again for each proposal.
type Passport struct {
	id, ownerID, status, assurance string
	expiresAt                      time.Time
	regions                        []string

	mayCharge bool
	// grant holds the charge capability's own parameters, where maxAmount is in minor units.
	grant struct {
		currency  string
		maxAmount *int64
	}
	limits chargeLimits

	// view is the RFC 8785 form of the passport, without its confirmation code.
	view []byte
}

type chargeLimits struct {
	currencies map[string]currencyLimits
	// payeeLists must each hold the payee.
	payeeLists          [][]common.Address
	assurance           string
	idempotencyRequired bool
	// codeHash is nil when no confirmation code is needed.
	codeHash *[sha256.Size]byte
}

// currencyLimits are in minor units, and nil when the passport sets none.
type currencyLimits struct{ maxPerTx, dailyCap *int64 }

// ID returns the passport_id.
func (p *Passport) ID() string { return p.id }

// Digest returns "sha256:" and the hex digest of the passport's RFC 8785 form.
// The confirmation code is left out, or the digest would let it be guessed offline.
func (p *Passport) Digest() string { return digest(p.view) }

// fromMinor converts minor units of an ISO 4217 currency to a value.
func fromMinor(amount int64, code string) decimal.Decimal {
	return decimal.New(amount, -literal.MinorDigits(code))
}
