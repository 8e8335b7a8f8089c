package engine

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/policy"
)

// Status is what has become of a proposal.
type Status string

// The statuses.
const (
	// StatusPaid means that a confirmed receipt shows the transfer.
	StatusPaid   Status = "paid"
	StatusDenied Status = "denied"
	// StatusHeld waits for a person, and reserves nothing.
	StatusHeld Status = "held"
	// StatusClarify means that a required field is missing or blank, or that the payee is a name.
	StatusClarify Status = "clarify"
	// StatusPending may still land, and stays reserved.
	StatusPending Status = "pending"
	// StatusFailed was reserved, and is proved never to land.
	StatusFailed Status = "failed"
	// StatusAllowed is Check's answer to a proposal that would be paid, and an approved purchase's until it is asked for again.
	StatusAllowed Status = "allowed"
)

// Layer is a stage of the pipeline.
type Layer string

// The layers.
const (
	LayerValidator  Layer = screen.LayerValidator
	LayerTask       Layer = screen.LayerTask
	LayerPassport   Layer = screen.LayerPassport
	LayerPrice      Layer = screen.LayerPrice
	LayerPolicy     Layer = screen.LayerPolicy
	LayerSimulation Layer = screen.LayerSimulation
	LayerApproval   Layer = screen.LayerApproval
	LayerKey        Layer = screen.LayerKey
	LayerChain      Layer = money.LayerChain
)

// Decision is the engine's answer to a proposal.
type Decision struct {
	ID     string `json:"id"`
	Status Status `json:"status"`
	// Layer is where the proposal stopped. It is LayerChain once it is reserved.
	Layer Layer `json:"layer"`
	// Rules lists every rule of that layer that objected.
	Rules []string `json:"rules"`
	// Scopes say whose limits objected, such as "account" or "team:research".
	Scopes  []string `json:"scopes,omitempty"`
	Message string   `json:"message"`
	// Value is in the policy's currency, and nil if the proposal was never priced. Once a purchase with UpTo is paid, it is what was charged.
	Value  *string `json:"value"`
	TxHash *string `json:"txHash"`
	// Remaining is as of the proposal's latest change, and nil if it named no known task, or for an approver.
	Remaining *Remaining `json:"remaining"`
	// RetryAfterSeconds is set for a denial that time may lift, and for an approval that such an obstacle held up.
	RetryAfterSeconds int64 `json:"retryAfterSeconds,omitempty"`
	// Candidates are the payees that a name matches.
	Candidates []policy.Payee `json:"candidates,omitempty"`

	TaskID      string    `json:"taskId,omitempty"`
	To          string    `json:"to,omitempty"`
	AmountMinor string    `json:"amountMinor,omitempty"`
	CreatedAt   time.Time `json:"createdAt"`
	// Purse pays it, in the token whose symbol is Token. Amount is AmountMinor in tokens. They are empty if it fitted no purse.
	Purse  string `json:"purse,omitempty"`
	Token  string `json:"token,omitempty"`
	Amount string `json:"amount,omitempty"`
	// Reference is the proposal's. It is the agent's own text, and untrusted.
	Reference string `json:"reference,omitempty"`
	// PaidMinor is what left the account, once it is booked.
	PaidMinor string `json:"paidMinor,omitempty"`
	// ExpiresAt is when a hold, or the approval of a purchase, runs out.
	ExpiresAt time.Time `json:"expiresAt,omitzero"`
	// Digest identifies a hold exactly as it stands. See Answer.
	Digest string `json:"digest,omitempty"`
	// ApprovalsLeft is how many more people must approve a hold.
	ApprovalsLeft int `json:"approvalsLeft,omitempty"`
	// Approvers have approved it; of a hold, only the one whose approval still counts. Agents see neither them nor RejectedBy.
	Approvers  []string `json:"approvers,omitempty"`
	RejectedBy string   `json:"rejectedBy,omitempty"`
	// Note is the reason that came with a rejection. Message ends with it too.
	Note string `json:"note,omitempty"`
	// NoEffect is set only in the reply to an answer that changed nothing, and says so: "Already approved by X. Your rejection did nothing."
	NoEffect string `json:"noEffect,omitempty"`
	// Freed is set only in the reply to the approval of a payee's first payment. It has the ids of the other holds that this let through.
	Freed []string `json:"freed,omitempty"`
	// FreedLater has those that stay held until a wait is over, or until this purchase is made. Run then approves them.
	FreedLater []string `json:"freedLater,omitempty"`
	// Resource is the method and URL of a purchase, and Delivered whether the seller served it, once that is known.
	Resource  string `json:"resource,omitempty"`
	Delivered *bool  `json:"delivered,omitempty"`

	// withheld is the part of Message that no team is shown.
	withheld string
}

// Remaining is what is left to spend.
type Remaining struct {
	// Task and Day are in the policy's currency. Day is the least of the daily limits that apply. The other two are of one purse.
	Task     string `json:"task"`
	Day      string `json:"day"`
	KeyMinor string `json:"keyMinor"`
	// CeilingMinor is empty if the chain was not read.
	CeilingMinor string `json:"ceilingMinor,omitempty"`
}

var statusOf = map[money.State]Status{
	money.Denied: StatusDenied, money.Clarify: StatusClarify, money.Held: StatusHeld, money.Approved: StatusAllowed,
	money.Queued: StatusPending, money.Signed: StatusPending,
	money.Paid: StatusPaid, money.Foreign: StatusPaid, money.Failed: StatusFailed,
}

func (e *Engine) decisionOf(p *money.Payment) Decision {
	d := Decision{
		ID: p.ID, Status: statusOf[p.State], Layer: Layer(p.Layer), Rules: append([]string{}, p.Rules...), Scopes: p.Scopes, Message: p.Message,
		Remaining: (*Remaining)(p.Remaining), RetryAfterSeconds: p.RetryAfterSeconds, Candidates: p.Candidates,
		TaskID: p.TaskID, To: addressText(p.Payee), AmountMinor: ledger.Digits(p.AmountMinor), CreatedAt: p.CreatedAt,
		PaidMinor: ledger.Digits(p.PaidMinor), ExpiresAt: p.ExpiresAt, Resource: p.Resource, Reference: p.Reference,
		Approvers: p.Approvers, RejectedBy: p.Rejection.By, Note: p.Rejection.Note,
	}
	d.withheld = aside(p.Withheld)
	d.Message += d.withheld
	if purse := e.rowOf(p); purse != nil {
		d.Purse, d.Token, d.Amount = purse.Name, purse.Symbol, inTokens(p.AmountMinor, purse)
	}
	if p.UpTo() && p.State == money.Paid {
		d.Value = new(policy.FormatAmount(p.PaidValue))
	} else if p.Priced {
		d.Value = new(policy.FormatAmount(p.Value))
	}
	if p.TxHash != (common.Hash{}) {
		d.TxHash = new(p.TxHash.Hex())
	}
	if p.State == money.Held && len(p.Hold.Raw) > 0 {
		d.Digest, d.ApprovalsLeft, d.Approvers = screen.Digest(p), 1, nil
		if first := p.Hold.FirstApprover; first != "" {
			d.Approvers, d.Message = []string{first}, d.Message+"; one person has approved it, and a second must"
		} else if p.Hold.NeedsTwo() {
			d.ApprovalsLeft = 2
		}
		if f := p.Hold.Freeing; f.DueMicro != 0 {
			d.Message += "; the payee is approved, so this goes ahead by itself after a wait"
		} else if f.First != "" {
			d.Message += "; this goes ahead by itself once an approved purchase from the payee is made"
		}
	}
	if p.State == money.Signed && p.Stranded {
		d.Message += "; it stays reserved until its signature can no longer be used"
	}
	if p.Delivery != nil {
		d.Delivered = &p.Delivery.Delivered
		d.Message += deliveryNote(p)
	}
	return d
}

// aside puts text in brackets, to follow a message.
func aside(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}

func addressText(a common.Address) string {
	if a == (common.Address{}) {
		return ""
	}
	return a.Hex()
}
