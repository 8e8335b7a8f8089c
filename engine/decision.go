package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/settle"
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
	LayerValidator  Layer = "validator"
	LayerTask       Layer = "task"
	LayerPassport   Layer = "passport"
	LayerPrice      Layer = "price"
	LayerPolicy     Layer = "policy"
	LayerSimulation Layer = "simulation"
	LayerApproval   Layer = "approval"
	LayerKey        Layer = "key"
	LayerChain      Layer = settle.LayerChain
)

// Decision is the engine's answer to a proposal.
type Decision struct {
	ID     string `json:"id"`
	Status Status `json:"status"`
	// Layer is where the proposal stopped. It is LayerChain once it is reserved.
	Layer Layer `json:"layer"`
	// Rules lists every rule of that layer that objected.
	Rules   []string `json:"rules"`
	Message string   `json:"message"`
	// Value is in the valuation currency, and nil if the proposal was never priced.
	Value  *string `json:"value"`
	TxHash *string `json:"txHash"`
	// Remaining is as of the proposal's latest change, and nil if it named no known task.
	Remaining *Remaining `json:"remaining"`
	// RetryAfterSeconds is set for a denial that time may lift, and for an approval that such an obstacle held up.
	RetryAfterSeconds int64 `json:"retryAfterSeconds,omitempty"`
	// Candidates are the payees that a name matches.
	Candidates []policy.Payee `json:"candidates,omitempty"`

	TaskID      string    `json:"taskId,omitempty"`
	To          string    `json:"to,omitempty"`
	AmountMinor string    `json:"amountMinor,omitempty"`
	CreatedAt   time.Time `json:"createdAt"`
	// PaidMinor is what left the account, once it is booked.
	PaidMinor string `json:"paidMinor,omitempty"`
	// ExpiresAt is when a hold, or the approval of a purchase, runs out.
	ExpiresAt time.Time `json:"expiresAt,omitzero"`
	// Digest identifies a hold exactly as it stands. See Answer.
	Digest string `json:"digest,omitempty"`
	// Resource is the method and URL of a purchase, and Delivered whether the seller served it, once that is known.
	Resource  string `json:"resource,omitempty"`
	Delivered *bool  `json:"delivered,omitempty"`
}

// Remaining is what is left to spend.
type Remaining struct {
	// Task and Day are in the valuation currency. Day is the lesser of the account's and the agent's.
	Task     string `json:"task"`
	Day      string `json:"day"`
	KeyMinor string `json:"keyMinor"`
	// CeilingMinor is empty if the chain was not read.
	CeilingMinor string `json:"ceilingMinor,omitempty"`
}

var statusOf = map[ledger.State]Status{
	ledger.Denied: StatusDenied, ledger.Clarify: StatusClarify, ledger.Held: StatusHeld, ledger.Approved: StatusAllowed,
	ledger.Queued: StatusPending, ledger.Signed: StatusPending,
	ledger.Paid: StatusPaid, ledger.Foreign: StatusPaid, ledger.Failed: StatusFailed,
}

func decisionOf(p *ledger.Proposal) Decision {
	d := Decision{
		ID: p.ID, Status: statusOf[p.State], Layer: Layer(p.Layer), Rules: append([]string{}, p.Rules...), Message: p.Message,
		Remaining: (*Remaining)(p.Remaining), RetryAfterSeconds: p.RetryAfterSeconds, Candidates: p.Candidates,
		TaskID: p.TaskID, To: addressText(p.Payee), AmountMinor: ledger.Digits(p.AmountMinor), CreatedAt: p.CreatedAt,
		PaidMinor: ledger.Digits(p.PaidMinor), ExpiresAt: p.ExpiresAt, Resource: p.Resource,
	}
	if p.Priced {
		d.Value = new(policy.FormatAmount(p.Value))
	}
	if p.TxHash != (common.Hash{}) {
		d.TxHash = new(p.TxHash.Hex())
	}
	if p.State == ledger.Held && p.Hold != nil {
		d.Digest = holdDigest(p)
	}
	if p.Delivery != nil {
		d.Delivered = &p.Delivery.Delivered
		d.Message += deliveryNote(p)
	}
	return d
}

func holdDigest(p *ledger.Proposal) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "purser.hold.v1 %q %q %q %q %q", p.ID, p.Hold.Raw, p.Resource, p.Hold.Rules, p.Hold.Mismatch))
	return hex.EncodeToString(sum[:])
}

// remainingOf says what is left of the limits that p counts against. v may be nil.
func (e *Engine) remainingOf(tx *ledger.Tx, p *ledger.Proposal, v *settle.View) *ledger.Remaining {
	task := tx.Task(p.TaskID)
	if task == nil {
		return nil
	}
	return remaining(tx, e.policy.last(), task, tx.Key(task.Key), v, tx.Now(e.clock.Now()))
}

func remaining(tx *ledger.Tx, p *policy.Policy, task *ledger.Task, key *ledger.Key, v *settle.View, now time.Time) *ledger.Remaining {
	limits := p.Limits(task.Agent)
	dayLeft := limits.MaxPerDay.Sub(tx.Rolling(ledger.AccountScope, day, now))
	if limits.AgentMaxPerDay != nil {
		dayLeft = decimal.Min(dayLeft, limits.AgentMaxPerDay.Sub(tx.Rolling(ledger.AgentScope(task.Agent), day, now)))
	}
	r := &ledger.Remaining{
		Task: policy.FormatAmount(taskLeft(tx, p, task)), Day: policy.FormatAmount(decimal.Max(dayLeft, decimal.Zero)),
		KeyMinor: tx.KeyLeft(key).String(),
	}
	if v != nil {
		r.CeilingMinor = ceilingLeft(tx, v.Mandate.CeilingLeft).String()
	}
	return r
}

func taskLeft(tx *ledger.Tx, p *policy.Policy, task *ledger.Task) decimal.Decimal {
	budget := decimal.Min(task.Budget, p.Limits(task.Agent).MaxPerTask)
	return decimal.Max(budget.Sub(tx.Total(ledger.TaskScope(task.ID)).Committed()), decimal.Zero)
}

// ceilingLeft is what the chain shows less what waits to be signed. It leaves out payments in flight, since
// the chain may have counted them already; if they do use the ceiling up, the module refuses what follows.
func ceilingLeft(tx *ledger.Tx, onchain *big.Int) *big.Int {
	left := new(big.Int).Sub(onchain, tx.Total(ledger.QueueScope).Reserved.BigInt())
	if left.Sign() < 0 {
		left.SetInt64(0)
	}
	return left
}

func addressText(a common.Address) string {
	if a == (common.Address{}) {
		return ""
	}
	return a.Hex()
}
