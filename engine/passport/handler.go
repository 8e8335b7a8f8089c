package passport

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/literal"
)

// ErrUnauthorized is what an Authenticator returns, or wraps, for a token that it does not accept.
var ErrUnauthorized = errors.New("the bearer token is missing or not valid")

// Authenticator says who is asking.
type Authenticator interface {
	// Authenticate is given a token that is never empty.
	Authenticate(ctx context.Context, bearer string) (Caller, error)
}

// Caller is what one bearer may see and ask.
type Caller interface {
	// Passports returns, by agent name, the operator's current passports of the
	// agents that the bearer may ask about. Any other agent is answered with 404.
	Passports(ctx context.Context) (map[string]*Passport, error)
	// Screen runs the engine's own dry run on a charge that the passport has
	// accepted but for its daily cap. After an error, no decision is signed.
	Screen(ctx context.Context, charge Charge) (Screening, error)
}

// Screening is the engine's answer about a charge.
type Screening struct {
	// AgentDay is what the agent has spent or reserved in the last 24 hours.
	AgentDay decimal.Decimal
	// Objections holds whatever would keep the engine from paying now: denials,
	// holds, and a currency that is not the policy's.
	Objections []policy.Objection
}

// HandlerOptions configures NewHandler. Signer and Authenticator are required.
type HandlerOptions struct {
	Signer        *Signer
	Authenticator Authenticator
	// BaseURL is the server's public address, for discovery. By default it is taken from the request.
	BaseURL string
	// Now defaults to time.Now.
	Now func() time.Time
	// Logger receives the causes of internal errors, and defaults to slog's.
	Logger *slog.Logger
}

const (
	jwksPath      = "/.well-known/oap/jwks.json"
	verifyPath    = "/api/verify/policy/{policy_name}"
	authorizePath = "/api/verify/{agent_id}"
	passportPath  = "/api/passports/{agent_id}"
	packPath      = "/api/policies/{policy_name}"
)

// Prefixes returns the http.ServeMux patterns to mount NewHandler's handler at.
func Prefixes() []string {
	return []string{"/api/", "/.well-known/oap", "/.well-known/oap/", "/jwks.json"}
}

// NewHandler serves OAP: the charge pack's verify route, the bound passports,
// keys and discovery. Verifying reserves nothing and pays nothing.
func NewHandler(o HandlerOptions) http.Handler {
	if o.Now == nil {
		o.Now = time.Now
	}
	o.Logger = cmp.Or(o.Logger, slog.Default())
	h := handler{o}
	mux := http.NewServeMux()
	for pattern, answer := range map[string]func(*http.Request) (any, error){
		"POST " + verifyPath:       h.verify,
		"GET " + authorizePath:     h.passport,
		"GET " + passportPath:      h.passport,
		"GET " + packPath:          describePack,
		"GET " + jwksPath:          h.keys,
		"GET /jwks.json":           h.keys,
		"GET /.well-known/oap":     h.discovery,
		"GET /.well-known/oap/{$}": h.discovery,
	} {
		mux.Handle(pattern, h.serve(answer))
	}
	return mux
}

type handler struct{ HandlerOptions }

// refusal is an error that is safe to show, and the body that shows it.
type refusal struct {
	status  int
	Code    string `json:"error"`
	Message string `json:"message"`
}

func (r *refusal) Error() string { return r.Message }

var errUnknownPack = &refusal{http.StatusNotFound, "not_found", "the only policy pack here is " + ChargePack}

func (h handler) serve(answer func(*http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		status := http.StatusOK
		body, err := answer(r)
		if err != nil {
			refused, safe := errors.AsType[*refusal](err)
			if errors.Is(err, ErrUnauthorized) {
				w.Header().Set("WWW-Authenticate", "Bearer")
				refused = &refusal{http.StatusUnauthorized, "unauthorized", ErrUnauthorized.Error()}
			} else if !safe {
				h.Logger.ErrorContext(r.Context(), "cannot answer an OAP request", "route", r.Pattern, "error", err)
				refused = &refusal{http.StatusServiceUnavailable, "unavailable", "no answer can be given now; the server's log has the cause"}
			}
			status, body = refused.status, refused
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.WriteHeader(status)
		_ = json.MarshalWrite(w, body) // the client has gone
	}
}

func (h handler) caller(r *http.Request) (Caller, error) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if token = strings.TrimSpace(token); !strings.EqualFold(scheme, "Bearer") || token == "" {
		return nil, ErrUnauthorized
	}
	return h.Authenticator.Authenticate(r.Context(), token)
}

// bound finds an agent by its name or its passport's id.
func bound(ctx context.Context, caller Caller, agentID string) (agent string, p *Passport, err error) {
	passports, err := caller.Passports(ctx)
	if err != nil || passports[agentID] != nil {
		return agentID, passports[agentID], err
	}
	for name, candidate := range passports {
		if !strings.EqualFold(candidate.id, agentID) {
			continue
		}
		if p != nil {
			return "", nil, &refusal{http.StatusBadRequest, "invalid_request", "several agents share this passport: give the agent's name as agent_id"}
		}
		agent, p = name, candidate
	}
	if p == nil {
		err = &refusal{http.StatusNotFound, "not_found", "this token may ask about no passport for agent_id " + literal.Quote(agentID)}
	}
	return agent, p, err
}

func (h handler) verify(r *http.Request) (any, error) {
	caller, err := h.caller(r)
	if err != nil {
		return nil, err
	}
	if r.PathValue("policy_name") != ChargePack {
		return nil, errUnknownPack
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, proposal.MaxBytes+1))
	if len(body) > proposal.MaxBytes {
		return nil, &refusal{http.StatusRequestEntityTooLarge, "invalid_request", "the body is larger than 64 KiB"}
	}
	var request verifyRequest
	if err != nil || json.Unmarshal(body, &request) != nil || request.agentID() == "" {
		return nil, &refusal{http.StatusBadRequest, "invalid_request", "the body must be a JSON object with agent_id and context, and no repeated field"}
	}
	agent, p, err := bound(r.Context(), caller, request.agentID())
	if err != nil {
		return nil, err
	}
	found, err := h.judge(r, caller, agent, p, request)
	if err != nil {
		return nil, err
	}
	return h.Signer.Decide(p, request.Context, found, h.Now())
}

func (h handler) judge(r *http.Request, caller Caller, agent string, p *Passport, request verifyRequest) (objections, error) {
	charge, region, invalid := request.charge(r.Header.Get("Idempotency-Key"))
	if invalid != nil {
		return objections{{Rule: CodeInvalidContext, Message: invalid.Error()}}, nil //nolint:nilerr // a bad context is a denial
	}
	charge.Agent = agent
	asked := Request{
		Now: h.Now(), Currency: charge.Currency, Value: charge.Value, Payee: charge.Payee,
		ConfirmationCode: charge.ConfirmationCode, IdempotencyKey: charge.IdempotencyKey,
	}
	// A guess at the code is answered only by the screening, which counts the wrong ones.
	apartFromCode := func() objections {
		return slices.DeleteFunc(p.Check(asked), func(o policy.Objection) bool { return o.Rule == CodeConfirmationRequired })
	}
	found := apartFromCode()
	if !p.coversRegion(region) {
		found.add(CodeRegionBlocked, "the passport does not cover the region %s", literal.Quote(region))
	}
	if len(found) > 0 {
		return found, nil
	}
	screening, err := caller.Screen(r.Context(), charge)
	asked.AgentDay = screening.AgentDay
	if found = append(apartFromCode(), screening.Objections...); len(found) > 0 {
		return found, err
	}
	return p.Check(asked), err
}

func (h handler) passport(r *http.Request) (any, error) {
	caller, err := h.caller(r)
	if err != nil {
		return nil, err
	}
	_, p, err := bound(r.Context(), caller, r.PathValue("agent_id"))
	if err != nil {
		return nil, err
	}
	return jsontext.Value(p.view), nil
}

func (h handler) keys(*http.Request) (any, error) { return h.Signer.JWKS(), nil }

func (h handler) discovery(r *http.Request) (any, error) {
	scheme := "http"
	if r.TLS != nil {
		scheme = "https"
	}
	base := cmp.Or(strings.TrimRight(h.BaseURL, "/"), scheme+"://"+r.Host)
	return struct {
		Version         string   `json:"oap_version"`
		Authorization   string   `json:"authorization_endpoint"`
		Passport        string   `json:"passport_endpoint"`
		Policy          string   `json:"policy_endpoint"`
		JWKS            string   `json:"jwks_uri"`
		Capabilities    []string `json:"supported_capabilities"`
		AssuranceLevels []string `json:"supported_assurance_levels"`
	}{"1.0", base + authorizePath, base + passportPath, base + packPath, base + jwksPath, chargeCapabilities, assuranceLevels}, nil
}

func describePack(r *http.Request) (any, error) {
	if r.PathValue("policy_name") != ChargePack {
		return nil, errUnknownPack
	}
	return struct {
		ID           string   `json:"id"`
		Name         string   `json:"name"`
		Description  string   `json:"description"`
		Version      string   `json:"version"`
		Status       string   `json:"status"`
		Capabilities []string `json:"requires_capabilities"`
		MinAssurance string   `json:"min_assurance"`
		Required     []string `json:"required_fields"`
		Optional     []string `json:"optional_fields"`
	}{
		ChargePack, "Payment charge", "Judges a charge by the agent's passport and the operator's policy.", "1.0.0", statusActive,
		chargeCapabilities[:1], packAssurance,
		[]string{"amount", "currency", "merchant_id", "region", "items", "idempotency_key"},
		[]string{"task_id", "reason", codeKey},
	}, nil
}
