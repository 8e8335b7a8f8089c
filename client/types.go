package client

import "time"

// Proposal asks for a payment.
type Proposal struct {
	// To is the payee's address.
	To string `json:"to"`
	// AmountMinor is a positive whole number of the token's smallest units.
	AmountMinor string `json:"amountMinor"`
	// Token is the token's symbol or address.
	Token  string `json:"token"`
	Reason string `json:"reason"`
	// Purse is needed only if several purses pay in Token.
	Purse string `json:"purse,omitempty"`
	// Reference, such as an invoice's number, is stored and reported, and never judged.
	Reference string `json:"reference,omitempty"`
	// TaskID defaults to the task of the client's token.
	TaskID string `json:"taskId,omitempty"`
	// IdempotencyKey makes the proposal safe to repeat: within a task, one key pays once.
	IdempotencyKey string `json:"idempotencyKey,omitempty"`
	// ConfirmationCode is needed only if the agent's passport asks for one.
	ConfirmationCode string `json:"confirmationCode,omitempty"`
}

// Status is what has become of a proposal.
type Status string

// The statuses. Held and Pending can still change.
const (
	Paid   Status = "paid"
	Denied Status = "denied"
	// Held waits for a person.
	Held Status = "held"
	// Clarify means that a field is missing, or that the payee is a name.
	Clarify Status = "clarify"
	// Pending may still land.
	Pending Status = "pending"
	// Failed is proved never to land.
	Failed Status = "failed"
	// Allowed is Check's answer to a proposal that would be paid, and the state of an approved purchase.
	Allowed Status = "allowed"
)

// Decision is the answer to a proposal.
type Decision struct {
	ID     string `json:"id"`
	Status Status `json:"status"`
	// Layer is where the proposal stopped, and Rules lists those of that layer that objected.
	Layer string   `json:"layer"`
	Rules []string `json:"rules"`
	// Scopes say whose limits objected, such as "account" or "team:research".
	Scopes  []string `json:"scopes,omitempty"`
	Message string   `json:"message"`
	// Value is in the policy's currency, and nil if the proposal was never priced.
	Value     *string    `json:"value"`
	TxHash    *string    `json:"txHash"`
	Remaining *Remaining `json:"remaining"`
	// RetryAfterSeconds is set for a denial that time may lift, and for an approval that such an obstacle held up.
	RetryAfterSeconds int64 `json:"retryAfterSeconds,omitempty"`
	// Candidates are the payees that a name matches.
	Candidates []Payee `json:"candidates,omitempty"`

	TaskID      string    `json:"taskId,omitempty"`
	To          string    `json:"to,omitempty"`
	AmountMinor string    `json:"amountMinor,omitempty"`
	CreatedAt   time.Time `json:"createdAt"`
	// Purse pays it, in the token whose symbol is Token. Amount is AmountMinor in tokens. They are empty if it fitted no purse.
	Purse     string `json:"purse,omitempty"`
	Token     string `json:"token,omitempty"`
	Amount    string `json:"amount,omitempty"`
	Reference string `json:"reference,omitempty"`
	PaidMinor string `json:"paidMinor,omitempty"`
	// ExpiresAt is when a hold runs out.
	ExpiresAt time.Time `json:"expiresAt,omitzero"`
	// Digest identifies a hold exactly as it stands. A task's or an orchestrator's token is not shown it.
	Digest string `json:"digest,omitempty"`
	// ApprovalsLeft is how many more people must approve a hold.
	ApprovalsLeft int `json:"approvalsLeft,omitempty"`
	// Approvers and RejectedBy say who answered it. Like Digest, they are kept from agents.
	Approvers  []string `json:"approvers,omitempty"`
	RejectedBy string   `json:"rejectedBy,omitempty"`
	// Note is the reason that came with a rejection. Message ends with it too.
	Note string `json:"note,omitempty"`
	// NoEffect is set only in the reply to an answer that changed nothing, and says so: "Already approved by X. Your rejection did nothing."
	NoEffect string `json:"noEffect,omitempty"`
	// Freed is set only in the reply to the approval of a payee's first payment. It has the ids of the other holds that this let through.
	Freed []string `json:"freed,omitempty"`
	// FreedLater has those that stay held until a wait is over, or until this purchase is made. The server then approves them.
	FreedLater []string `json:"freedLater,omitempty"`
	// Resource is the method and URL of a purchase, and Delivered whether the seller served it, once that is known.
	Resource  string `json:"resource,omitempty"`
	Delivered *bool  `json:"delivered,omitempty"`
}

// Remaining is what is left to spend. Task and Day are in the policy's currency.
type Remaining struct {
	Task         string `json:"task"`
	Day          string `json:"day"`
	KeyMinor     string `json:"keyMinor"`
	CeilingMinor string `json:"ceilingMinor,omitempty"`
}

// Payee is an address that may be paid.
type Payee struct {
	Address string `json:"address"`
	Name    string `json:"name,omitempty"`
}

// Budget is what a task may still spend, and on what.
type Budget struct {
	TaskID string `json:"taskId"`
	Team   string `json:"team,omitempty"`
	// Currency is what Budget, Spent, Reserved and MaxPerTx are in.
	Currency  string    `json:"currency"`
	Budget    string    `json:"budget"`
	Spent     string    `json:"spent"`
	Reserved  string    `json:"reserved"`
	MaxPerTx  string    `json:"maxPerTx"`
	Remaining Remaining `json:"remaining"`
	// Token is the symbol to put in proposals. One token is 10^Decimals minor units. With several Purses, it is that of the task's first key.
	Token     string    `json:"token"`
	Decimals  uint8     `json:"decimals"`
	Payees    []Payee   `json:"payees"`
	ExpiresAt time.Time `json:"expiresAt"`
	// Limits begin with the task's own. A payment must fit each that covers it.
	Limits []Limit `json:"limits"`
	Purses []Purse `json:"purses"`
	// UnlistedPayees is nil unless the policy lets the task pay addresses that are not among Payees.
	UnlistedPayees *UnlistedPayees `json:"unlistedPayees,omitempty"`
}

// UnlistedPayees is the most that an unlisted payee may get in one payment, and in 24 hours. Budget.Limits has what is left for all of them.
type UnlistedPayees struct {
	MaxPerTx    string `json:"maxPerTx"`
	MaxPerPayee string `json:"maxPerPayee"`
}

// Limit is how one budget stands, in the policy's currency, or for maxCallsPerHour in numbers of payments.
type Limit struct {
	// Scope says whose it is: account, task, purse:NAME, team:NAME, user:NAME, agent:NAME or payee:ADDRESS.
	Scope string `json:"scope"`
	// Rule is its key in the policy.
	Rule      string `json:"rule"`
	Limit     string `json:"limit"`
	Spent     string `json:"spent,omitempty"`
	Reserved  string `json:"reserved,omitempty"`
	Remaining string `json:"remaining,omitempty"`
	// ResetsAt is when the next month begins, for a monthly limit.
	ResetsAt time.Time `json:"resetsAt,omitzero"`
	// Shared means that other teams use it too. It then has no Spent or Reserved, and has Remaining only when that could refuse the task.
	Shared bool `json:"shared,omitempty"`
}

// Purse is a token on a chain that a task may pay in.
type Purse struct {
	Name    string `json:"name"`
	ChainID uint64 `json:"chainId"`
	// Token is the symbol to put in proposals.
	Token        string `json:"token"`
	TokenAddress string `json:"tokenAddress"`
	Decimals     uint8  `json:"decimals"`
	// KeyLeft is what the task's key can still pay, in tokens. It is empty until the task has a key in the purse.
	KeyLeft      string `json:"keyLeft,omitempty"`
	KeyLeftMinor string `json:"keyLeftMinor,omitempty"`
}

// TaskRequest opens a task. Only TaskID is required.
type TaskRequest struct {
	TaskID string `json:"taskId"`
	Agent  string `json:"agent,omitempty"`
	User   string `json:"user,omitempty"`
	// Team must be in the policy. A team's token gives every task its own.
	Team string `json:"team,omitempty"`
	// Budget is in the policy's currency, such as "2.00".
	Budget string `json:"budget,omitempty"`
	// TTL is a span with its unit, such as "90m" or "7d".
	TTL     string `json:"ttl,omitempty"`
	MintNow bool   `json:"mintNow,omitempty"`
}

// Task is a task and its session key.
type Task struct {
	TaskID    string    `json:"taskId"`
	Agent     string    `json:"agent,omitempty"`
	User      string    `json:"user,omitempty"`
	Team      string    `json:"team,omitempty"`
	State     string    `json:"state"`
	Budget    string    `json:"budget"`
	Spent     string    `json:"spent"`
	Reserved  string    `json:"reserved"`
	Remaining Remaining `json:"remaining"`
	// Key and its cap are in Purse.
	Purse     string    `json:"purse"`
	Key       string    `json:"key"`
	CapMinor  string    `json:"capMinor"`
	ExpiresAt time.Time `json:"expiresAt"`
	// AccessToken is the agent's token. Only OpenTask returns it.
	AccessToken string `json:"accessToken,omitempty"`
}

// Query selects decisions. Every field is optional.
type Query struct {
	Status       Status
	TaskID, Team string
	// Text is looked for in the ids, team, agent, user, payee, rules, reason, reference and resource.
	Text string
	// Cursor is the Next of the page before.
	Cursor string
	// Limit is 50 by default, and at most 200.
	Limit int
}

// Page is a part of a search, newest first.
type Page struct {
	Decisions []Decision `json:"proposals"`
	// Next is empty on the last page. A page that has a Next can be short or empty.
	Next string `json:"next,omitempty"`
}
