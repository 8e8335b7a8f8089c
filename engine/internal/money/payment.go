package money

import (
	"encoding/json"
	"math/big"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/policy"
)

// Rail is a way to pay.
type Rail string

// The rails.
const (
	NoRail      Rail = "" // never reserved, or known only from the chain's logs
	ByOrder     Rail = "order"
	ByOperation Rail = "operation"
	ByVoucher   Rail = "voucher" // a slot of a book, in version 1 of the module
	ByRoll      Rail = "roll"    // a slot of a roll, in version 2
)

// Rails lists the ways to pay.
var Rails = []Rail{ByOrder, ByOperation, ByVoucher, ByRoll}

// BySeller reports whether the rail hands out vouchers, which their payees submit.
func (r Rail) BySeller() bool { return r == ByVoucher || r == ByRoll }

// Payment is a proposal and all that became of it. Code never changes what a row's
// pointers and slices refer to, here or in any other row, so copying the struct copies the row.
type Payment struct {
	// ID is 16 bytes in hex, and goes onchain with the payment. Seq is the order of arrival.
	ID        string
	Seq       int64
	CreatedAt time.Time
	Proposer  string
	// TaskID is empty unless the task exists.
	TaskID, Agent, User, Team string
	Payee                     common.Address
	// AmountMinor is nil if the proposal had no valid amount. Value is in the valuation currency.
	AmountMinor *big.Int
	Value       decimal.Decimal
	// Reason is the agent's text, for display. The audit log has it exactly.
	Reason string
	// IdempotencyKey is a hash of the task's id and the agent's idempotency key. It is set once the payment is held or reserved.
	IdempotencyKey string
	// Resource is the method and URL of an x402 purchase.
	Resource string
	State    State
	// ExpiresAt is when a hold, or its approval, runs out.
	ExpiresAt time.Time

	// Purse is zero if no purse fitted the proposal. Once the payment is reserved, only that purse's chain can settle it.
	Purse PurseID
	// Reserving sets Rail, and the Key whose cap the payment counts against.
	Rail         Rail
	Key          common.Address
	VoucherNonce common.Hash
	TxHash       common.Hash
	// Block is the confirmed block that proved it paid or failed.
	Block    uint64
	BookedAt time.Time
	// PaidMinor and PaidValue are the account's net outflow, once booked.
	PaidMinor *big.Int
	PaidValue decimal.Decimal
	Detail
}

// Detail is the part of a payment that no query filters by. The database stores it as JSON.
type Detail struct {
	Outcome
	// Priced is set if Value comes from a price, since a Value of zero could also mean that there was none.
	Priced bool     `json:"priced,omitempty"`
	Hold   Question `json:"hold,omitzero"`
	// Reference is the agent's text, such as an invoice's number. PayeeName is what the policy called the payee at screening.
	Reference string `json:"reference,omitempty"`
	PayeeName string `json:"payeeName,omitempty"`
	// Unlisted means that it counts against the policy's allowance for unlisted payees, and Open against the mandate's.
	Unlisted bool `json:"unlisted,omitempty"`
	Open     bool `json:"open,omitempty"`
	// WasHeld stays set once a hold has ended. Approvers names those who approved it, and Rejection is the answer that ended it.
	WasHeld   bool      `json:"wasHeld,omitempty"`
	Approvers []string  `json:"approvers,omitempty"`
	Rejection Rejection `json:"rejection,omitzero"`
	// RequestDigest tells apart purchases that have the same Resource, such as two requests with different bodies.
	RequestDigest string    `json:"requestDigest,omitempty"`
	ReservedAt    time.Time `json:"reservedAt,omitzero"`

	// Sequence is the key's number on an order or an operation.
	Sequence uint64 `json:"sequence,omitempty"`
	// Deadline is the last Unix second in which the signature works.
	Deadline int64 `json:"deadline,omitempty"`
	// SignedAfter is a block from before anything was signed.
	SignedAfter uint64 `json:"signedAfter,omitempty"`
	// Forgotten means that it may have been signed after the backup was made, so its deadline is unknown.
	Forgotten bool `json:"forgotten,omitempty"`
	// Stranded means that the transaction or operation ended without paying, for the reason in Outcome. The signature may still work.
	Stranded bool `json:"stranded,omitempty"`
	// CapUsed means that the module debited the key although no tokens moved.
	CapUsed bool `json:"capUsed,omitempty"`
	// LogIndex is the log in TxHash that the payment was booked from.
	LogIndex uint `json:"logIndex,omitempty"`

	Operation Operation `json:"operation,omitzero"`
	Voucher   Voucher   `json:"voucher,omitzero"`
	Slot      RollSlot  `json:"slot,omitzero"`
	Delivery  *Delivery `json:"delivery,omitempty"`
}

// Outcome is what a decision says, as of the payment's latest change.
type Outcome struct {
	Layer             string         `json:"layer,omitempty"`
	Rules             []string       `json:"rules,omitempty"`
	Scopes            []string       `json:"scopes,omitempty"`
	Message           string         `json:"message,omitempty"`
	RetryAfterSeconds int64          `json:"retryAfterSeconds,omitempty"`
	Candidates        []policy.Payee `json:"candidates,omitempty"`
	Remaining         *Remaining     `json:"remaining,omitempty"`
	// Withheld is the rest of Message, which only callers who may see all teams are shown.
	Withheld string `json:"withheld,omitempty"`
}

// Remaining is what was left of each limit.
type Remaining struct {
	Task         string `json:"task"`
	Day          string `json:"day"`
	KeyMinor     string `json:"keyMinor"`
	CeilingMinor string `json:"ceilingMinor,omitempty"`
}

// Question is what a person is asked to approve.
type Question struct {
	// Raw is the proposal as it came, to be screened again. Its confirmation code is blank, and in SealedCode.
	Raw        []byte   `json:"raw"`
	SealedCode []byte   `json:"sealedCode,omitempty"`
	Rules      []string `json:"rules"`
	// Mismatch is how the simulation differed, if it did.
	Mismatch string `json:"mismatch,omitempty"`
	// Offer is a purchase's.
	Offer Offer `json:"offer,omitzero"`
	// FirstApprover has approved the question as it stands now, and a second person must too.
	FirstApprover string `json:"firstApprover,omitempty"`
	// Freeing is an approval of the question as it stands now. It is cleared if the question changes.
	Freeing Freeing `json:"freeing,omitzero"`
}

// Freeing is an approval that the engine has yet to carry out. When By approves First, the first payment to a
// new payee, that can also approve ("free") the other payments that are held only because the payee is new.
type Freeing struct {
	By    string `json:"by"`
	First string `json:"first"`
	// DueMicro is when to carry it out, in Unix microseconds. It is zero while First is an approved
	// purchase that the agent has not made yet, since that approval can still be taken back.
	DueMicro int64 `json:"dueMicro,omitempty"`
}

// IsDue reports whether it is time to carry out the approval.
func (f Freeing) IsDue(now time.Time) bool { return f.DueMicro != 0 && now.UnixMicro() >= f.DueMicro }

// NeedsTwo reports whether two people must approve. That stays so even if the price falls or the threshold is raised.
func (q Question) NeedsTwo() bool { return slices.Contains(q.Rules, policy.RuleTwoApprovalsAbove) }

// Rejection says who rejected a hold, and why.
type Rejection struct {
	By   string `json:"by"`
	Note string `json:"note,omitempty"`
}

// Operation is the current version of the signed ERC-4337 user operation that carries a payment.
// All versions have one Nonce, and the payment's Sequence and Deadline.
type Operation struct {
	Hash      common.Hash     `json:"hash"`
	Nonce     *big.Int        `json:"nonce"`
	JSON      json.RawMessage `json:"json"`
	TipWei    *big.Int        `json:"tipWei,omitempty"`
	FeeCapWei *big.Int        `json:"feeCapWei,omitempty"`
	// GasChargeWei is the most that any version takes from the mandate's gas budget.
	GasChargeWei *big.Int `json:"gasChargeWei,omitempty"`
	// SignedAt and DueAt, until which every engine leaves it alone, are Unix seconds by the host's clock.
	SignedAt int64 `json:"signedAt,omitempty"`
	DueAt    int64 `json:"dueAt,omitempty"`
	// Underpriced means that the bundler called its fees too low.
	Underpriced bool `json:"underpriced,omitempty"`
	// Previous is the version to go back to if the bundler refuses this one. It is then Final: its fees are not raised again.
	Previous *OperationVersion `json:"previous,omitempty"`
	Final    bool              `json:"final,omitempty"`
	// Refused means that the bundler turned it down, so its nonce may go to the next one.
	Refused bool `json:"refused,omitempty"`
}

// OperationVersion is what sets a version of an Operation apart.
type OperationVersion struct {
	Hash      common.Hash     `json:"hash"`
	JSON      json.RawMessage `json:"json"`
	TipWei    *big.Int        `json:"tipWei"`
	FeeCapWei *big.Int        `json:"feeCapWei"`
}

// Voucher is the slot of a book that pays for a purchase.
type Voucher struct {
	BookID common.Hash `json:"bookId"`
	Slot   uint16      `json:"slot"`
}

// Delivery is how the seller answered a paid request.
type Delivery struct {
	HTTPStatus int  `json:"httpStatus"`
	Delivered  bool `json:"delivered"`
}

// OriginOf is the scheme and the host in a payment's Resource, or empty.
func OriginOf(resource string) string {
	_, address, _ := strings.Cut(resource, " ")
	scheme, rest, _ := strings.Cut(address, "://")
	// The rest may have been cut short in the middle of an escape.
	if end := strings.IndexAny(rest, "/?#"); end >= 0 {
		rest = rest[:end]
	}
	u, err := url.Parse(scheme + "://" + rest)
	if err != nil || u.Host == "" {
		return ""
	}
	return strings.ToLower(u.Scheme + "://" + u.Host)
}
