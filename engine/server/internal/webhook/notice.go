package webhook

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/wanted"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/plaintext"
)

const noticeVersion = 1

// alerts are the kinds that every webhook gets.
var alerts = []string{
	string(money.Held), string(ledger.EventFrozen), string(ledger.EventDiscrepancy), string(ledger.EventLowGas), string(ledger.EventStopped),
	string(ledger.EventMandateLost), string(ledger.EventBudgetWarning), string(ledger.EventWebhookDisabled),
}

// notice is the body of a webhook.
type notice struct {
	Version   int       `json:"version"`
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	// Text is one line for a person. Nothing in it was written by an agent.
	Text string `json:"text"`
	Data data   `json:"data"`
}

type data struct {
	// ChainID and Account are Purse's, or the main purse's in a notice about none.
	ChainID  uint64 `json:"chainId"`
	Account  string `json:"account"`
	AuditSeq int64  `json:"auditSeq"`
	URL      string `json:"url"`
	Purse    string `json:"purse,omitempty"`
	Team     string `json:"team,omitempty"`
	// Agent is set for the stop of one.
	Agent   string   `json:"agent,omitempty"`
	Hold    *payment `json:"hold,omitempty"`
	Payment *payment `json:"payment,omitempty"`
	Budget  *budget  `json:"budget,omitempty"`
	Payee   *payee   `json:"payee,omitempty"`
}

type payment struct {
	ID string `json:"id"`
	// Status is as of sending: a hold may have been answered by then.
	Status      engine.Status `json:"status"`
	TaskID      string        `json:"taskId"`
	Team        string        `json:"team,omitempty"`
	Agent       string        `json:"agent,omitempty"`
	User        string        `json:"user,omitempty"`
	To          string        `json:"to"`
	PayeeName   string        `json:"payeeName,omitempty"`
	Purse       string        `json:"purse,omitempty"`
	Token       string        `json:"token,omitempty"`
	Amount      string        `json:"amount,omitempty"`
	AmountMinor string        `json:"amountMinor"`
	PaidMinor   string        `json:"paidMinor,omitempty"`
	Value       string        `json:"value"`
	Currency    string        `json:"currency"`
	Layer       string        `json:"layer"`
	Rules       []string      `json:"rules"`
	Scopes      []string      `json:"scopes,omitempty"`
	TxHash      common.Hash   `json:"txHash,omitzero"`
	ExpiresAt   time.Time     `json:"expiresAt,omitzero"`
	// Digest binds an answer to the hold that this notice describes. It is left out if the hold has changed or ended since.
	Digest        string    `json:"digest,omitempty"`
	ApprovalsLeft int       `json:"approvalsLeft,omitempty"`
	Untrusted     untrusted `json:"untrusted"`
}

// untrusted is what the agent wrote, cut short and with invisible characters escaped.
type untrusted struct {
	Reason    string `json:"reason"`
	Resource  string `json:"resource,omitempty"`
	Reference string `json:"reference,omitempty"`
}

type budget struct {
	Scope string `json:"scope"`
	Rule  string `json:"rule"`
	// Used is what was spent or reserved.
	Used     string `json:"used"`
	Currency string `json:"currency"`
}

// payee is an unlisted one, as its first attempt had it.
type payee struct {
	Address   string `json:"address"`
	TaskID    string `json:"taskId"`
	Agent     string `json:"agent,omitempty"`
	Value     string `json:"value"`
	Currency  string `json:"currency"`
	Lookalike bool   `json:"lookalike,omitempty"`
	Untrusted struct {
		Origin string `json:"origin"`
	} `json:"untrusted"`
}

func (s *Sender) noticeOf(ctx context.Context, entry engine.AuditEntry) (notice, error) {
	var r ledger.Record
	if err := json.Unmarshal(entry.Body, &r); err != nil {
		return notice{}, err
	}
	d, summary := data{AuditSeq: entry.Seq, URL: s.ConsoleURL + "/console/", Purse: r.Purse, Team: r.Team}, r.Message
	switch entry.Kind {
	case string(ledger.EventStopped):
		d.Agent, summary = r.Agent, "payments were stopped by "+r.By
		if whom := (ledger.Stop{Team: r.Team, Agent: r.Agent}).Whom(); whom != "" {
			summary = "the payments of " + whom + " were stopped by " + r.By
		}
	case string(ledger.EventBudgetWarning):
		d.Budget = &budget{Scope: entry.Subject, Rule: strings.Join(r.Rules, ", "), Used: r.Value, Currency: s.currency()}
		switch kind, name, _ := strings.Cut(entry.Subject, ":"); policy.ScopeKind(kind) {
		case policy.ScopeTeam:
			d.Team = name
		case policy.ScopePurse:
			d.Purse = name
		default:
		}
	case string(wanted.Event):
		d.URL, d.Payee = d.URL+"payees", s.payeeOf(r)
		summary = d.Payee.summary(r.Team)
	case string(money.Held), string(money.Paid), string(money.Denied), string(money.Failed):
		p, err := s.paymentOf(ctx, entry.Subject, r)
		if err != nil {
			return notice{}, err
		}
		d.URL, d.Purse, summary = d.URL+"decisions/"+p.ID, p.Purse, p.summary(money.State(entry.Kind))
		if entry.Kind == string(money.Held) {
			d.Hold = p
		} else {
			d.Payment = p
		}
	}
	purse, err := s.Engine.Config().Purse(d.Purse)
	if err != nil {
		// It has left the config since.
		purse = s.Engine.Config()
	}
	d.ChainID, d.Account = purse.Chain.ID, purse.Account.Address.Hex()
	return notice{noticeVersion, entry.Kind, entry.At, fmt.Sprintf("Purser: %s. %s", plaintext.Terminal(summary), d.URL), d}, nil
}

func (s *Sender) currency() string {
	p, _ := s.Engine.Policy()
	return p.Currency
}

func (s *Sender) payeeOf(r ledger.Record) *payee {
	current, _ := s.Engine.Policy()
	p := &payee{Address: r.Payee.Hex(), TaskID: r.TaskID, Agent: r.Agent, Value: r.Value, Currency: current.Currency}
	_, p.Lookalike = current.Lookalike(r.Payee)
	p.Untrusted.Origin = r.Resource
	return p
}

// summary leaves out the origin, which a chat would turn into a link.
func (p *payee) summary(team string) string {
	who, caution := "an agent", ""
	if team != "" {
		who += " of team " + team
	}
	if p.Lookalike {
		caution = ", and looks like a payee that is"
	}
	return fmt.Sprintf("%s asked to pay %s %s to %s, which is not on the allowlist%s", who, p.Value, p.Currency, p.Address, caution)
}

// paymentOf describes a payment as r, an entry about it, left it.
func (s *Sender) paymentOf(ctx context.Context, id string, r ledger.Record) (*payment, error) {
	found, err := s.Engine.Explain(ctx, id)
	if err != nil {
		return nil, err
	}
	x := found[0]
	p := &payment{
		ID: x.ID, Status: x.Status, TaskID: x.TaskID, Team: x.Team, Agent: x.Agent, User: x.User, To: x.To, PayeeName: x.PayeeName,
		Purse: x.Purse, Token: x.Token, Amount: x.Amount, AmountMinor: r.AmountMinor, PaidMinor: r.PaidMinor, Value: r.Value, Currency: s.currency(),
		Layer: r.Layer, Rules: append([]string{}, r.Rules...), Scopes: r.Scopes, TxHash: r.TxHash, ExpiresAt: x.ExpiresAt,
		Untrusted: untrusted{plaintext.Terminal(x.Reason), plaintext.Terminal(x.Resource), plaintext.Terminal(x.Reference)},
	}
	if x.Digest != "" && slices.Equal(x.Rules, r.Rules) && strings.HasPrefix(x.Message, r.Message) {
		p.Digest, p.ApprovalsLeft = x.Digest, x.ApprovalsLeft
	}
	if r.PaidMinor != "" && x.Value != nil {
		// A seller may have charged less than was reserved.
		p.Value = *x.Value
	}
	return p, nil
}

// summary leaves out the decision's message, which may quote the agent.
func (p *payment) summary(state money.State) string {
	what := "a proposal"
	if p.Value != "" {
		what = p.Value + " " + p.Currency
	}
	if p.To != "" {
		what += " to " + cmp.Or(p.PayeeName, p.To)
	}
	if p.Team != "" {
		what += " for team " + p.Team
	}
	switch state {
	case money.Held:
		return what + " was held for approval"
	case money.Paid:
		return what + " was paid"
	case money.Failed:
		return fmt.Sprintf("%s failed (%s)", what, strings.Join(p.Rules, ", "))
	default:
		return fmt.Sprintf("%s was denied (%s)", what, strings.Join(p.Rules, ", "))
	}
}
