package ledger

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/policy"
)

// State is how far a proposal has come.
type State string

// The states. Queued and Signed hold a reservation; Paid and Foreign are booked.
const (
	Denied  State = "denied"
	Clarify State = "clarify"
	Held    State = "held"
	// Approved is a held purchase that may be requested once more.
	Approved State = "approved"
	// Queued is reserved, with nothing signed.
	Queued State = "queued"
	// Signed may land at any moment until it is proved that it cannot.
	Signed State = "signed"
	Paid   State = "paid"
	Failed State = "failed"
	// Foreign is a spend by a session key that the engine did not make.
	Foreign State = "foreign"
)

// Proposal is a proposal and, once it is reserved, its payment.
type Proposal struct {
	// ID is 16 bytes in hex, and goes onchain with the payment.
	ID        string
	Seq       int64
	CreatedAt time.Time
	Proposer  string
	// TaskID is empty unless the task exists.
	TaskID, Agent, User string
	Payee               common.Address
	// AmountMinor is nil if the proposal had no valid amount.
	AmountMinor *big.Int
	Value       decimal.Decimal
	// Reason is the agent's text, for display. The audit log has it exactly.
	Reason string
	// IdempotencyKey is set, from BoundKey, once the key is bound.
	IdempotencyKey string
	// Resource is the method and URL of an x402 purchase, and empty for other payments.
	Resource string
	State    State
	// ExpiresAt is when a hold, or its approval, runs out.
	ExpiresAt    time.Time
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

// Detail is the part of a proposal that no query looks into.
type Detail struct {
	Outcome
	// Priced tells a Value of zero from none.
	Priced bool  `json:"priced,omitempty"`
	Hold   *Hold `json:"hold,omitempty"`

	ReservedAt time.Time `json:"reservedAt,omitzero"`
	Sequence   uint64    `json:"sequence,omitempty"`
	// Deadline is the last Unix second in which the signature works.
	Deadline int64 `json:"deadline,omitempty"`
	// SignedAfter is a confirmed block from before anything was signed.
	SignedAfter uint64 `json:"signedAfter,omitempty"`
	// Stranded means that what carried the signature has ended without paying, so proof is worth looking for.
	Stranded bool `json:"stranded,omitempty"`
	// CapUsed means that the module debited the payment although no tokens moved.
	CapUsed bool `json:"capUsed,omitempty"`
	// SlotTaken means that someone with the key spent the voucher's slot on something else.
	SlotTaken bool `json:"slotTaken,omitempty"`
	// LogIndex is the log in TxHash that the payment was booked from.
	LogIndex uint `json:"logIndex,omitempty"`
	// Adopted marks a row that was made from the chain's logs and not from a reservation.
	Adopted bool `json:"adopted,omitempty"`

	// RequestDigest tells apart purchases that Resource shows alike.
	RequestDigest string `json:"requestDigest,omitempty"`

	Operation *Operation `json:"operation,omitempty"`
	Voucher   *Voucher   `json:"voucher,omitempty"`
	Delivery  *Delivery  `json:"delivery,omitempty"`
}

// Outcome is what a decision says, as of the proposal's latest change.
type Outcome struct {
	Layer             string         `json:"layer,omitempty"`
	Rules             []string       `json:"rules,omitempty"`
	Message           string         `json:"message,omitempty"`
	RetryAfterSeconds int64          `json:"retryAfterSeconds,omitempty"`
	Candidates        []policy.Payee `json:"candidates,omitempty"`
	Remaining         *Remaining     `json:"remaining,omitempty"`
}

// Remaining is what was left of each limit.
type Remaining struct {
	Task         string `json:"task"`
	Day          string `json:"day"`
	KeyMinor     string `json:"keyMinor"`
	CeilingMinor string `json:"ceilingMinor,omitempty"`
}

// Hold is what a person is asked to approve.
type Hold struct {
	// Raw is the proposal as it came, to be screened again. Its confirmation code is blank, and in SealedCode.
	Raw        []byte   `json:"raw"`
	SealedCode []byte   `json:"sealedCode,omitempty"`
	Rules      []string `json:"rules"`
	// Mismatch is how the simulation differed, if it did.
	Mismatch string `json:"mismatch,omitempty"`
}

// Operation is the ERC-4337 user operation that carries a payment.
type Operation struct {
	Hash  common.Hash     `json:"hash"`
	Nonce *big.Int        `json:"nonce"`
	JSON  json.RawMessage `json:"json"`
	// Refused means that the bundler turned it down, so its nonce may go to the next one.
	Refused bool `json:"refused,omitempty"`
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

var proposals = newTable("proposals", 1, func(p *Proposal) []column {
	return []column{
		{"id", &p.ID}, {"seq", &p.Seq}, {"created_at", instant{&p.CreatedAt}}, {"proposer", &p.Proposer},
		{"task_id", &p.TaskID}, {"agent", &p.Agent}, {"user_name", &p.User}, {"payee", address(&p.Payee)},
		{"amount_minor", integer(&p.AmountMinor)}, {"value", &p.Value}, {"reason", &p.Reason},
		{"idempotency_key", &p.IdempotencyKey}, {"resource", &p.Resource}, {"state", (*string)(&p.State)},
		{"expires_at", instant{&p.ExpiresAt}}, {"key_address", address(&p.Key)}, {"voucher_nonce", hash(&p.VoucherNonce)},
		{"tx_hash", hash(&p.TxHash)}, {"block", &p.Block}, {"booked_at", instant{&p.BookedAt}},
		{"paid_minor", integer(&p.PaidMinor)}, {"paid_value", &p.PaidValue}, {"detail", inJSON(&p.Detail)},
	}
})

// NewID returns an unguessable proposal id. It starts with the time, so that the index grows at one end.
func NewID(now time.Time) string {
	var id [16]byte
	binary.BigEndian.PutUint64(id[:], uint64(now.UnixMilli())<<16)
	rand.Read(id[6:])
	return hex.EncodeToString(id[:])
}

// PaymentID is the proposal's id as the module takes it.
func (p *Proposal) PaymentID() [16]byte { return [16]byte(common.FromHex(p.ID)) }

// BoundKey is the stored form of an idempotency key, which is unique within its task.
func BoundKey(taskID, idempotencyKey string) string {
	if idempotencyKey == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(taskID + "\x00" + idempotencyKey))
	return hex.EncodeToString(sum[:])
}

// Storable returns s without the bytes that PostgreSQL refuses in text.
func Storable(s string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(s, "\x00", "\uFFFD"), "\uFFFD")
}

// PutProposal stores p. A change of reservation or booking goes through the methods named for it.
func (tx *Tx) PutProposal(p *Proposal) {
	p.Reason, p.Resource, p.Proposer = Storable(p.Reason), Storable(p.Resource), Storable(p.Proposer)
	if last := tx.unwritten; last != nil && last.Seq != p.Seq {
		tx.writeProposal()
	}
	if p.Seq == 0 {
		tx.Head().proposalSeq++
		p.Seq, tx.unwrittenIsNew = tx.Head().proposalSeq, true
	}
	tx.unwritten = new(*p)
}

func (tx *Tx) writeProposal() {
	p, isNew := tx.unwritten, tx.unwrittenIsNew
	tx.unwritten, tx.unwrittenIsNew = nil, false
	if isNew {
		proposals.insert(tx, p)
	} else if p != nil {
		proposals.put(tx, p)
	}
}

// Proposal returns the proposal with this id, or nil.
func (tx *Tx) Proposal(id string) *Proposal { return proposals.one(tx, "WHERE id = $1", Storable(id)) }

// ProposalByKey returns the proposal that boundKey is bound to, or nil.
func (tx *Tx) ProposalByKey(boundKey string) *Proposal {
	if boundKey == "" {
		return nil
	}
	return proposals.one(tx, "WHERE idempotency_key <> '' AND idempotency_key = $1", boundKey)
}

// ProposalByVoucher returns the purchase that was given this EIP-3009 nonce, or nil.
func (tx *Tx) ProposalByVoucher(nonce common.Hash) *Proposal {
	return proposals.one(tx, "WHERE voucher_nonce <> '' AND voucher_nonce = $1", hash(&nonce))
}

// ProposalsByTransaction returns the payments of one transaction.
func (tx *Tx) ProposalsByTransaction(h common.Hash) []*Proposal {
	return proposals.all(tx, "WHERE tx_hash <> '' AND tx_hash = $1 ORDER BY seq", hash(&h))
}

// ProposalsIn returns the oldest proposals in a state, up to limit.
func (tx *Tx) ProposalsIn(state State, limit int) []*Proposal {
	return proposals.all(tx, "WHERE state = $1 ORDER BY seq LIMIT $2", state, limit)
}

// QueuedAfter returns the oldest queued proposals after seq, up to limit, of the tasks that have none up to it.
func (tx *Tx) QueuedAfter(seq int64, limit int) []*Proposal {
	return proposals.all(tx, `WHERE state = $1 AND seq > $2
		AND task_id NOT IN (SELECT task_id FROM proposals WHERE state = $1 AND seq <= $2) ORDER BY seq LIMIT $3`, Queued, seq, limit)
}

// TaskProposalsIn returns a task's proposals in a state.
func (tx *Tx) TaskProposalsIn(taskID string, state State) []*Proposal {
	return proposals.all(tx, "WHERE task_id = $1 AND state = $2", taskID, state)
}

// ExpiredHolds returns the holds and approvals that have run out by now.
func (tx *Tx) ExpiredHolds(now time.Time) []*Proposal {
	return proposals.all(tx, "WHERE state IN ($1, $2) AND expires_at <= $3", Held, Approved, now)
}

// CountIn counts the proposals in a state.
func (tx *Tx) CountIn(state State) int64 {
	return tx.count("SELECT count(*) FROM proposals WHERE state = $1", state)
}
