package store

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
)

// Total is the running sum of a scope.
type Total struct {
	Reserved, Booked decimal.Decimal
	LastReservedAt   time.Time
}

// Committed is what is reserved or booked.
func (t Total) Committed() decimal.Decimal { return t.Reserved.Add(t.Booked) }

// Tally is what a scope's booked total was from one moment on.
type Tally struct {
	At     time.Time
	Booked decimal.Decimal
}

// AnchorsKept bounds how many anchors a reorg can be traced through.
const AnchorsKept = 1024

// Anchor is a block that conclusions were drawn from.
type Anchor struct {
	Number uint64
	Hash   common.Hash
}

// Fee is one subject's share of what a transaction or a user operation cost. TxHash and Position identify it.
type Fee struct {
	TxHash           common.Hash
	Position         int
	Purse            money.PurseID
	Block            uint64
	BookedAt         time.Time
	Purpose          money.Purpose
	TaskID           string
	Payee            common.Address
	GasWei, L1FeeWei *big.Int
	// SubjectID is the payment, key, book or roll that it was for. Of the first release's fees, only payments' have one.
	SubjectID string
	// EndSlot is where the slots of that book or roll end, if the transaction gave it any.
	EndSlot uint32
	// Price is what a whole coin of the chain was worth at booking, or zero if that is unknown.
	Price decimal.Decimal
}

// Refund is a transfer from a payee back to the account. It counts against no budget, and frees none.
type Refund struct {
	ID string
	// SeenBy is the purse that read it from the logs, and whose reorgs undo it. It is reported under Purse.
	SeenBy, Purse money.PurseID
	TxHash        common.Hash
	Block         uint64
	BookedAt      time.Time
	Payee         common.Address
	PayeeName     string
	AmountMinor   *big.Int
	Value         decimal.Decimal
	Origin
}

// Origin is what all the payments that a refund may be for have in common. A field in which they differ is empty.
type Origin struct {
	PaymentID, TaskID, Agent, User, Team, Resource, Reference string
}

// Outflow is tokens leaving the account, as one purse's scan of the logs saw it. Purse, TxHash and LogIndex identify it.
type Outflow struct {
	Purse    money.PurseID
	TxHash   common.Hash
	LogIndex uint
	Block    uint64
	// PaymentID is empty for a transfer that no session key of the purse made.
	PaymentID   string
	Payee       common.Address
	AmountMinor *big.Int
}

// Discrepancy is something onchain that the engine did not do.
type Discrepancy struct {
	ID             string
	Purse          money.PurseID
	FoundAt        time.Time
	Kind, Message  string
	Key            common.Address
	TxHash         common.Hash
	AmountMinor    *big.Int
	AcknowledgedAt time.Time
}

// Comparison holds the books against the logs.
type Comparison struct {
	// BookedMinor adds up the Paid payments, ForeignMinor the Foreign ones, and OnchainMinor the outflows that name a payment.
	BookedMinor, ForeignMinor, OnchainMinor *big.Int
	// OwnerMinor adds up the outflows that name none. One that several purses saw counts once,
	// and one in a transaction from which another purse booked a payment does not count.
	OwnerMinor *big.Int
	// NotOnchain are Paid payments, and NotBooked outflows that name a payment, for which
	// the other side has no row with the same id, payee and amount. Each list has at most 100 for a purse.
	NotOnchain []*money.Payment
	NotBooked  []*Outflow
}

// Search selects payments, newest first.
type Search struct {
	// States, TaskID and Team use an index. An empty TaskID means every task, and an empty Team every team.
	States       []money.State
	TaskID, Team string
	// Match is asked about at most Effort payments of each state.
	Match  func(*money.Payment) bool
	Effort int
	// Before is a bound on Seq, exclusive.
	Before int64
	// Since ends the search of a state at its first payment that was created earlier.
	Since time.Time
	Limit int
}

// Dimension is something that costs can be sorted by.
type Dimension int

// The dimensions. A fee has the agent, the user and the team of its task, and no resource. A payee is in lower-case hex, and a purse is its name.
const (
	ByTask Dimension = iota
	ByAgent
	ByUser
	ByPayee
	ByResource
	ByTeam
	ByPurse
)

// Selection is what was booked from From up to but not including Until. An empty Team or Purse means every one.
type Selection struct {
	From, Until time.Time
	Team, Purse string
}

// Refunded is the State of a Cost that is a refund. No payment has it.
const Refunded money.State = "refunded"

// Cost is a booked payment, fee or refund.
type Cost struct {
	// Keys has a value for each dimension that was asked for.
	Keys     []string
	BookedAt time.Time
	Purse    money.PurseID
	// State is Paid, Foreign or Refunded, and empty for a fee.
	State                       money.State
	PaidMinor, GasWei, L1FeeWei *big.Int
	PaidValue, GasPrice         decimal.Decimal
}

// Token is a bearer token that belongs to no task.
type Token struct {
	Name, Role, Team string
	// Person is who holds it, if that was said. MaxValue is the most that it may approve, or zero for no limit.
	Person   string
	MaxValue decimal.Decimal
	Hash     common.Hash
	// ExpiresAt and RevokedAt are zero for never.
	CreatedAt, ExpiresAt, RevokedAt time.Time
}

// Subscriber is a reader's place in the audit log.
type Subscriber struct {
	Name string
	// Seq is the last entry that it is done with, and Attempts counts those at the next.
	Seq, Attempts int64
	// DueAt is when the next attempt may begin. While one runs, it keeps other processes away.
	DueAt time.Time
}

// PayeeRequestKey identifies a PayeeRequest. Team and Origin may be empty, and are Storable.
type PayeeRequestKey struct {
	Payee        common.Address
	Team, Origin string
}

// PayeeRequest adds up one team's proposals to an unlisted payee at one origin.
type PayeeRequest struct {
	PayeeRequestKey
	// TaskID asked first, and the row counts against its share.
	TaskID string
	// Allowed counts the Attempts that were reserved at once.
	Attempts, Allowed int64
	Value             decimal.Decimal
	FirstAt, LastAt   time.Time
	// LastID is the latest proposal's.
	LastID string
}
