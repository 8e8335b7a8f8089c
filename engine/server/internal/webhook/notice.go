package webhook

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/plaintext"
)

const noticeVersion = 1

var kinds = []string{
	string(money.Held), string(ledger.EventFrozen), string(ledger.EventDiscrepancy), string(ledger.EventLowGas), string(ledger.EventStopped),
	string(ledger.EventMandateLost),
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
	ChainID  uint64 `json:"chainId"`
	Account  string `json:"account"`
	AuditSeq int64  `json:"auditSeq"`
	URL      string `json:"url"`
	Hold     *hold  `json:"hold,omitempty"`
}

type hold struct {
	ID string `json:"id"`
	// Status is as of sending: the hold may have been answered by then.
	Status      engine.Status `json:"status"`
	TaskID      string        `json:"taskId"`
	Agent       string        `json:"agent,omitempty"`
	To          string        `json:"to"`
	PayeeName   string        `json:"payeeName,omitempty"`
	AmountMinor string        `json:"amountMinor"`
	Value       string        `json:"value"`
	Currency    string        `json:"currency"`
	Rules       []string      `json:"rules"`
	ExpiresAt   time.Time     `json:"expiresAt,omitzero"`
	Untrusted   untrusted     `json:"untrusted"`
}

// untrusted is what the agent wrote, cut short and with invisible characters escaped.
type untrusted struct {
	Reason   string `json:"reason"`
	Resource string `json:"resource,omitempty"`
}

func (s *Sender) noticeOf(ctx context.Context, entry engine.AuditEntry) (notice, error) {
	var r ledger.Record
	if err := json.Unmarshal(entry.Body, &r); err != nil {
		return notice{}, err
	}
	config, summary := s.Engine.Config(), r.Message
	d := data{ChainID: config.Chain.ID, Account: config.Account.Address.Hex(), AuditSeq: entry.Seq, URL: s.ConsoleURL + "/console/"}
	switch entry.Kind {
	case string(ledger.EventStopped):
		summary = "payments were stopped by " + r.By
	case string(money.Held):
		found, err := s.Engine.Explain(ctx, entry.Subject)
		if err != nil {
			return notice{}, err
		}
		p, currency := found[0], config.Prices.Currency
		d.URL += "decisions/" + p.ID
		d.Hold = &hold{
			ID: p.ID, Status: p.Status, TaskID: p.TaskID, Agent: p.Agent, To: p.To, PayeeName: p.PayeeName, AmountMinor: r.AmountMinor,
			Value: r.Value, Currency: currency, Rules: r.Rules, ExpiresAt: p.ExpiresAt,
			Untrusted: untrusted{plaintext.Terminal(p.Reason), plaintext.Terminal(p.Resource)},
		}
		summary = fmt.Sprintf("%s %s to %s was held for approval", r.Value, currency, cmp.Or(p.PayeeName, p.To))
	}
	return notice{noticeVersion, entry.Kind, entry.At, fmt.Sprintf("Purser: %s. %s", plaintext.Terminal(summary), d.URL), d}, nil
}
