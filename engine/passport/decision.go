package passport

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/uuid"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

const (
	signaturePrefix = "ed25519:"
	// decisionLifetime is as long as OAP lets a decision outlive a suspension.
	decisionLifetime = 30 * time.Second
)

// Decision is a signed OAP decision. It has the fields of both the specification's prose and its schema.
type Decision struct {
	DecisionID     string    `json:"decision_id"`
	PolicyID       string    `json:"policy_id"`
	AgentID        string    `json:"agent_id"`
	PassportID     string    `json:"passport_id"`
	OwnerID        string    `json:"owner_id"`
	AssuranceLevel string    `json:"assurance_level"`
	Allow          bool      `json:"allow"`
	Reasons        []Reason  `json:"reasons"`
	CreatedAt      time.Time `json:"created_at"`
	IssuedAt       time.Time `json:"issued_at"`
	ExpiresAt      time.Time `json:"expires_at"`
	// ExpiresIn is in seconds.
	ExpiresIn      int64  `json:"expires_in"`
	PassportDigest string `json:"passport_digest"`
	// ProposalDigest binds the decision to what was asked, which OAP's own fields do not.
	ProposalDigest string `json:"proposal_digest"`
	KID            string `json:"kid"`
	// Signature covers the RFC 8785 form of every other field.
	Signature string `json:"signature,omitempty"`
}

// Reason is one of a decision's reasons. The first one decided.
type Reason struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// Allows reports whether the decision allows this proposal at this time. Verify it first.
func (d Decision) Allows(asked []byte, now time.Time) bool {
	return d.Allow && now.Before(d.ExpiresAt) && d.ProposalDigest == proposalDigest(asked)
}

// proposalDigest hashes the RFC 8785 form, or the bytes themselves if they have none.
func proposalDigest(asked []byte) string {
	if canonical, err := canonicalJSON(jsontext.Value(asked)); err == nil {
		return digest(canonical)
	}
	return digest(asked)
}

// JWKS is a JSON Web Key Set.
type JWKS struct {
	Keys []JWK `json:"keys"`
}

// JWK is an Ed25519 public key, as in RFC 8037.
type JWK struct {
	KeyType   string `json:"kty"`
	Curve     string `json:"crv"`
	X         string `json:"x"`
	KID       string `json:"kid"`
	Use       string `json:"use"`
	Algorithm string `json:"alg"`
}

// Signer signs decisions.
type Signer struct {
	// sign holds the private key where no formatting verb can reach it.
	sign   func(message []byte) []byte
	public JWK
}

// NewSigner returns the signer for a secret 32-byte Ed25519 seed.
func NewSigner(seed []byte) (*Signer, error) {
	if len(seed) != ed25519.SeedSize {
		return nil, fmt.Errorf("the signing seed has %d bytes, not %d", len(seed), ed25519.SeedSize)
	}
	key := ed25519.NewKeyFromSeed(seed)
	public := key[ed25519.SeedSize:]
	fingerprint := sha256.Sum256(public)
	return &Signer{
		sign: func(message []byte) []byte { return ed25519.Sign(key, message) },
		public: JWK{
			KeyType: "OKP", Curve: "Ed25519", Use: "sig", Algorithm: "EdDSA",
			X:   base64.RawURLEncoding.EncodeToString(public),
			KID: fmt.Sprintf("oap:owner:purser-%x", fingerprint[:8]),
		},
	}, nil
}

// JWKS returns the key set that verifies the signer's decisions.
func (s *Signer) JWKS() JWKS { return JWKS{Keys: []JWK{s.public}} }

// Decide signs a decision on a proposal's JSON, which allows it if there are no objections.
// The objections may come from any layer: those of other layers get the nearest OAP code.
func (s *Signer) Decide(p *Passport, asked []byte, objections []policy.Objection, now time.Time) (Decision, error) {
	now = now.UTC().Truncate(time.Second)
	d := Decision{
		DecisionID: uuid.NewString(), PolicyID: ChargePack,
		AgentID: p.id, PassportID: p.id, OwnerID: p.ownerID, AssuranceLevel: p.assurance,
		Allow: len(objections) == 0, Reasons: reasons(objections),
		CreatedAt: now, IssuedAt: now, ExpiresAt: now.Add(decisionLifetime), ExpiresIn: int64(decisionLifetime / time.Second),
		PassportDigest: p.Digest(), ProposalDigest: proposalDigest(asked), KID: s.public.KID,
	}
	message, err := canonicalJSON(d)
	if err != nil {
		return Decision{}, fmt.Errorf("encode the decision: %w", err)
	}
	d.Signature = signaturePrefix + base64.StdEncoding.EncodeToString(s.sign(message))
	return d, nil
}

func reasons(objections []policy.Objection) []Reason {
	if len(objections) == 0 {
		return []Reason{{CodeAllowed, "the payment is within every limit"}}
	}
	var list []Reason
	for _, objection := range objections {
		reason := Reason{objection.Rule, strings.ToValidUTF8(objection.Message, "\ufffd")}
		if !strings.HasPrefix(objection.Rule, "oap.") {
			reason = Reason{nearestCode(objection.Rule), objection.Rule + ": " + reason.Message}
		}
		if !slices.Contains(list, reason) {
			list = append(list, reason)
		}
	}
	return list
}

func nearestCode(rule string) string {
	switch rule {
	case policy.RuleMaxPerTx, policy.RuleMaxPerTask, policy.RuleMaxPerDay, policy.RuleMaxCallsPerHour, policy.RuleCooldown:
		return CodeLimitExceeded
	case policy.RuleAllowlist:
		return CodeMerchantForbidden
	case proposal.FieldIdempotencyKey:
		return CodeIdempotencyConflict
	}
	return CodePolicyError
}

// Verify checks the signature of a decision's JSON against trusted keys. It does
// not look at the time, so that old decisions can be audited: see Decision.Allows.
func Verify(document []byte, keys JWKS) (Decision, error) {
	var d Decision
	var signed map[string]jsontext.Value
	if err := errors.Join(json.Unmarshal(document, &d), json.Unmarshal(document, &signed)); err != nil {
		return Decision{}, fmt.Errorf("not an OAP decision: %w", err)
	}
	delete(signed, "signature")
	message, err := canonicalJSON(signed)
	if err != nil {
		return Decision{}, fmt.Errorf("not an OAP decision: %w", err)
	}
	encoded, hasPrefix := strings.CutPrefix(d.Signature, signaturePrefix)
	signature, err := base64.StdEncoding.Strict().DecodeString(encoded)
	if !hasPrefix || err != nil {
		return Decision{}, errors.New("the decision has no ed25519 signature")
	}
	at := slices.IndexFunc(keys.Keys, func(k JWK) bool { return k.KID == d.KID && k.KeyType == "OKP" && k.Curve == "Ed25519" })
	if at < 0 {
		return Decision{}, errors.New("no trusted Ed25519 key has the decision's kid")
	}
	public, err := base64.RawURLEncoding.DecodeString(keys.Keys[at].X)
	if err != nil || len(public) != ed25519.PublicKeySize {
		return Decision{}, errors.New("the key with the decision's kid is malformed")
	}
	if !ed25519.Verify(public, message, signature) {
		return Decision{}, errors.New("the decision's signature is wrong")
	}
	return d, nil
}
