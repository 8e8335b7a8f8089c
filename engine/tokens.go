package engine

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/literal"
)

// Role is what the bearer of a token may do.
type Role string

// The roles.
const (
	// RoleTask proposes and reads for one task. OpenTask makes its token.
	RoleTask Role = "task"
	// RoleOrchestrator opens, lists and closes tasks, raises and follows its own, and cannot approve.
	RoleOrchestrator Role = "orchestrator"
	// RoleReader sees what an operator sees, and changes nothing.
	RoleReader Role = "reader"
	// RoleApprover reads and answers holds, and nothing else.
	RoleApprover Role = "approver"
	// RoleOperator answers holds, manages tasks and stops payments.
	RoleOperator Role = "operator"
)

// Principal is who a token stands for.
type Principal struct {
	Caller
	Role Role
	// Team, if set, is all that the bearer may see and touch. See Access.
	Team string
}

// TokenRequest makes a token that belongs to no task.
type TokenRequest struct {
	// Name stands for the bearer in the audit log, and is never reused.
	Name string
	Role Role
	// Team confines the token to one of the policy's teams.
	Team string
	// Person is who holds it, and defaults to Name. One person's tokens give only one of two approvals.
	Person string
	// MaxValue, if set, is the most that a payment may be worth for an approver to approve it, in the policy's currency.
	MaxValue *decimal.Decimal
	// TTL is zero for a token that works until it is revoked.
	TTL time.Duration
	By  string
	// AccessToken, if set, is the token's secret in place of a new one. It must be at least 32 random characters.
	AccessToken string
}

// Token describes a token that belongs to no task.
type Token struct {
	Name string `json:"name"`
	Role Role   `json:"role"`
	Team string `json:"team,omitempty"`
	// Person and MaxValue are empty unless the request had them.
	Person   string `json:"person,omitempty"`
	MaxValue string `json:"maxValue,omitempty"`
	// State is "active", "expired" or "revoked".
	State     string    `json:"state"`
	CreatedAt time.Time `json:"createdAt"`
	ExpiresAt time.Time `json:"expiresAt,omitzero"`
	// AccessToken is set only when it is made. Just its hash is stored.
	AccessToken string `json:"accessToken,omitempty"`
}

const (
	tokenActive = "active"
	// tokenLetters is as many as rand.Text returns.
	tokenLetters = 26
)

// CreateToken makes a token for an operator, an approver, an orchestrator or a reader.
func (e *Engine) CreateToken(ctx context.Context, r TokenRequest) (Token, error) {
	if err := proposal.ValidID(r.Name); err != nil {
		return Token{}, errorf(ErrInvalid, "name: %w", err)
	}
	if r.Role != RoleOperator && r.Role != RoleApprover && r.Role != RoleOrchestrator && r.Role != RoleReader {
		return Token{}, errorf(ErrInvalid, "role must be operator, approver, orchestrator or reader, not %.80q", r.Role)
	}
	if err := cmp.Or(validTTL(r.TTL), r.validApprover(), r.validAccessToken()); err != nil {
		return Token{}, err
	}
	current, _ := e.Policy()
	if err := checkTeam(current, r.Team); err != nil {
		return Token{}, err
	}
	secret, hash := newToken(fmt.Sprintf("purser_%s_", r.Role))
	if r.AccessToken != "" {
		secret, hash = r.AccessToken, hashToken(r.AccessToken)
	}
	t := &store.Token{Name: r.Name, Role: string(r.Role), Team: r.Team, Person: strings.TrimSpace(r.Person), Hash: hash}
	record := ledger.Record{By: r.By, Team: r.Team, User: t.Person}
	if r.MaxValue != nil {
		t.MaxValue, record.Value = *r.MaxValue, policy.FormatAmount(*r.MaxValue)
	}
	err := e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if tx.Tokens.Get(r.Name) != nil {
			return errorf(ErrConflict, "token %q already exists, and names are never reused", r.Name)
		}
		if other := tx.Tokens.ByHash(hash); other != nil {
			return errorf(ErrConflict, "token %q has this secret, and secrets are never reused", other.Name)
		}
		if t.CreatedAt = tx.Now(); r.TTL != 0 {
			t.ExpiresAt = t.CreatedAt.Add(r.TTL)
		}
		tx.Tokens.Put(t)
		record.ValidUntil = t.ExpiresAt
		tx.Audit(ledger.EventTokenCreated, tasks.BearerName(t), record)
		return nil
	})
	if err != nil {
		return Token{}, err
	}
	made := e.tokenOf(t)
	made.AccessToken = secret
	return made, nil
}

func (r TokenRequest) validApprover() error {
	switch _, err := literal.Text(r.Person); {
	case err != nil:
		return errorf(ErrInvalid, "person: %w", err)
	case r.MaxValue != nil && r.Role != RoleApprover:
		return errorf(ErrInvalid, "only an approver's token can have a largest value")
	case r.MaxValue != nil && !r.MaxValue.IsPositive():
		return errorf(ErrInvalid, "an approver's largest value must be above zero")
	}
	return nil
}

// validAccessToken cannot tell whether a secret is random. It refuses one that is plainly a word, or that no header could carry.
func (r TokenRequest) validAccessToken() error {
	const shortest, longest, fewestDifferent = 32, 256, 8
	switch s := r.AccessToken; {
	case s == "":
	case len(s) > longest || strings.ContainsFunc(s, func(c rune) bool { return c <= ' ' || c > '~' }):
		return errorf(ErrInvalid, "a token must be at most %d characters of ASCII, with no spaces", longest)
	case len(s) < shortest || len(slices.Compact(slices.Sorted(slices.Values([]byte(s))))) < fewestDifferent:
		return errorf(ErrInvalid, "a token must be at least %d random characters, such as `openssl rand -hex 32` prints", shortest)
	case strings.HasPrefix(s, taskTokenPrefix):
		return errorf(ErrInvalid, "only a task's token begins with %s", taskTokenPrefix)
	}
	return nil
}

// RevokeToken ends a token, the console sessions that it began, and those of its approvals that have reserved nothing yet.
// Revoking it again changes nothing.
func (e *Engine) RevokeToken(ctx context.Context, name, by string) (revoked Token, err error) {
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		t := tx.Tokens.Get(name)
		if t == nil {
			return errorf(ErrNotFound, "there is no token %.80q", name)
		}
		tasks.RevokeToken(tx, t, by)
		revoked = e.tokenOf(t)
		return nil
	})
	return revoked, err
}

// Tokens lists every token that CreateToken made, oldest first.
func (e *Engine) Tokens(ctx context.Context) ([]Token, error) {
	return ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) (all []Token) {
		for _, t := range tx.Tokens.All() {
			all = append(all, e.tokenOf(t))
		}
		return all
	})
}

// Authenticate returns who a token of any role stands for, or ErrUnauthorized.
func (e *Engine) Authenticate(ctx context.Context, accessToken string) (Principal, error) {
	if strings.HasPrefix(accessToken, taskTokenPrefix) {
		return e.taskPrincipal(ctx, accessToken)
	}
	t, err := ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) *store.Token { return tx.Tokens.ByHash(hashToken(accessToken)) })
	if err != nil {
		return Principal{}, err
	}
	if t == nil {
		return Principal{}, errorf(ErrUnauthorized, "the token is not valid")
	}
	if state := e.tokenOf(t).State; state != tokenActive {
		return Principal{}, errorf(ErrUnauthorized, "the token is %s", state)
	}
	return Principal{Caller{Name: tasks.BearerName(t)}, Role(t.Role), t.Team}, nil
}

// taskPrincipal returns who a task's access token stands for. The token works while the task is open and unexpired.
func (e *Engine) taskPrincipal(ctx context.Context, accessToken string) (who Principal, err error) {
	err = e.ledger.View(ctx, func(tx *ledger.Tx) error {
		switch task := tx.Tasks.ByToken(hashToken(accessToken)); {
		case task == nil:
			return errorf(ErrUnauthorized, "the token is not valid")
		case task.Closed():
			return errorf(ErrUnauthorized, "the token's task is closed")
		case !e.clock.Now().Before(tx.TaskEnd(task)):
			return errorf(ErrUnauthorized, "the token's task has expired")
		default:
			who = Principal{Caller{Name: "task:" + task.ID, TaskID: task.ID}, RoleTask, task.Team}
			return nil
		}
	})
	return who, err
}

// newToken returns a bearer token of 130 random bits, too many to guess from its plain hash.
func newToken(prefix string) (token string, hash common.Hash) {
	token = prefix + rand.Text()
	return token, hashToken(token)
}

// repeatableToken returns the token that r gets if its task is opened at a time. Only the keystore can derive
// it, and it has the task's stored hash only for the same opener and request, until it is rotated away.
func (e *Engine) repeatableToken(r TaskRequest) (func(openedAt time.Time) string, error) {
	secret, err := e.Secret("task tokens v1")
	var budget string
	if r.Budget != nil {
		budget = r.Budget.String()
	}
	return func(openedAt time.Time) string {
		mac := hmac.New(sha256.New, secret[:])
		fmt.Fprintf(mac, "%q %d %t %d", []string{r.By, r.ID, r.Agent, r.User, r.Team, budget}, r.TTL, r.MintNow, openedAt.UnixMicro())
		return taskTokenPrefix + base32.StdEncoding.EncodeToString(mac.Sum(nil))[:tokenLetters]
	}, err
}

func hashToken(token string) common.Hash { return sha256.Sum256([]byte(token)) }

func (e *Engine) tokenOf(t *store.Token) Token {
	shown := Token{Name: t.Name, Role: Role(t.Role), Team: t.Team, Person: t.Person, State: tokenActive, CreatedAt: t.CreatedAt, ExpiresAt: t.ExpiresAt}
	if !t.MaxValue.IsZero() {
		shown.MaxValue = policy.FormatAmount(t.MaxValue)
	}
	switch {
	case !t.RevokedAt.IsZero():
		shown.State = "revoked"
	case !t.ExpiresAt.IsZero() && !e.clock.Now().Before(t.ExpiresAt):
		shown.State = "expired"
	}
	return shown
}
