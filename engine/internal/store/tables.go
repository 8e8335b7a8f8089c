package store

import (
	"iter"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// Purses holds the purses.
type Purses interface {
	Get(id money.PurseID) *money.Purse
	// All is in order of id.
	All() []*money.Purse
	Put(*money.Purse)
}

// Tasks holds the tasks.
type Tasks interface {
	Get(id string) *money.Task
	ByToken(tokenHash common.Hash) *money.Task
	// Page returns the first tasks that q selects, in order of id.
	Page(q TaskPage) []*money.Task
	Put(*money.Task)
}

// TaskPage selects up to Limit tasks whose ids follow AfterID. An empty Team means every team.
type TaskPage struct {
	IncludeClosed bool
	Team, AfterID string
	Limit         int
}

// Keys holds the session keys.
type Keys interface {
	Get(common.Address) *money.Key
	// Awaiting returns up to limit of a purse's keys that wait for change, in order of address.
	Awaiting(purse money.PurseID, change money.KeyChange, limit int) []*money.Key
	// CountAwaiting counts the keys of all purses that wait for change, which is not NoChange.
	CountAwaiting(change money.KeyChange) int64
	// TaskAwaits reports whether any key of a task waits for a change.
	TaskAwaits(taskID string) bool
	Put(*money.Key)
}

// Payments holds the payments. Every list is in order of Seq, unless it says otherwise.
type Payments interface {
	Get(id string) *money.Payment
	// ByIdempotencyKey finds nothing for an empty key.
	ByIdempotencyKey(boundKey string) *money.Payment
	ByVoucher(nonce common.Hash) *money.Payment
	ByTransaction(hash common.Hash) []*money.Payment
	// In returns the first payments in a state, of all purses, up to limit.
	In(state money.State, limit int) []*money.Payment
	// Reserved returns the first payments that q selects, up to its limit.
	Reserved(q Reserved) []*money.Payment
	OfTask(taskID string, state money.State) []*money.Payment
	// ExpiredHolds returns those that are Held or Approved, and expire at or before now.
	ExpiredHolds(now time.Time) []*money.Payment
	// ProvedAfter returns a purse's payments whose Block is above block, the latest booked first, and then the highest Seq.
	ProvedAfter(purse money.PurseID, block uint64) []*money.Payment
	// BookedAfter returns up to limit payments that were booked later than t, in no order.
	BookedAfter(t time.Time, limit int) []*money.Payment
	Count(state money.State) int64
	// Put gives a payment whose Seq is zero the next one. A second payment with
	// the same idempotency key or voucher nonce fails the write.
	Put(*money.Payment)
}

// Reserved selects payments that are in flight. Its cost does not grow with those on other rails or in other purses.
type Reserved struct {
	Purse money.PurseID
	// State is Queued or Signed.
	State money.State
	Rail  money.Rail
	// AfterSeq leaves out the payments up to it. With OtherTasks, it also leaves out every task that has a selected payment up to it.
	AfterSeq   int64
	OtherTasks bool
	Limit      int
}

// Totals holds each scope's running sum, and what its booked part was at each moment.
type Totals interface {
	// Get returns the zero Total for a scope that was never put.
	Get(money.Scope) Total
	Put(money.Scope, Total)
	// TallyAt returns the last tally at or before t, or the zero one.
	TallyAt(scope money.Scope, t time.Time) Tally
	// TalliesAfter returns the first tallies later than t, in order of time, up to limit.
	TalliesAfter(scope money.Scope, t time.Time, limit int) []Tally
	PutTally(money.Scope, Tally)
	// Redate moves every time that is later than t back to t, in all scopes: each
	// LastReservedAt, and the tallies, of which a scope's last takes the place of the others.
	Redate(t time.Time)
}

// Books holds the books of vouchers.
type Books interface {
	Get(id common.Hash) *money.Book
	// Live returns a purse's books that are not closed, in order of Sequence and then of Key.
	Live(purse money.PurseID) []*money.Book
	// UsedSince returns a task's books whose LastUsedAt is later than t, in no order.
	UsedSince(taskID string, t time.Time) []*money.Book
	Put(*money.Book)
}

// Rolls holds the rolls.
type Rolls interface {
	Get(id common.Hash) *money.Roll
	// Open returns a purse's rolls that are not closed, in order of EpochNumber, Number and Start.
	Open(purse money.PurseID) []*money.Roll
	// At returns the roll with this number whose Start is the highest that is not above slot.
	At(purse money.PurseID, epochNumber uint32, number uint8, slot uint32) *money.Roll
	Put(*money.Roll)
}

// Slots holds the nonces of vouchers.
type Slots interface {
	Get(nonce common.Hash) *money.Slot
	Put(*money.Slot)
}

// Transactions holds the relayers' transactions. Every list is in order of nonce.
type Transactions interface {
	Get(sender money.Sender, nonce uint64) *money.Transaction
	// NextNonce is one above the sender's highest nonce, or zero.
	NextNonce(sender money.Sender) uint64
	// From returns up to limit of a sender's transactions from a nonce on, ended ones too.
	From(sender money.Sender, nonce uint64, limit int) []*money.Transaction
	// Open returns a purse's transactions whose Block is zero.
	Open(purse money.PurseID) []*money.Transaction
	// CountOpen counts those of all purses.
	CountOpen() int64
	Put(*money.Transaction)
}

// Evidence holds what confirmed blocks have shown. Putting a row again replaces it.
type Evidence interface {
	// Anchors returns a purse's anchors, newest first, up to limit.
	Anchors(purse money.PurseID, limit int) []Anchor
	// PutAnchor keeps only the purse's newest AnchorsKept.
	PutAnchor(money.PurseID, Anchor)
	PutFee(*Fee)
	// Fees returns the shares of one transaction, in order of position.
	Fees(txHash common.Hash) []*Fee
	// SlotFee returns the fee that gave a book or a roll a slot: the earliest of those with the lowest EndSlot above it, or nil.
	// from is the highest EndSlot that is not above the slot, or zero.
	SlotFee(subjectID string, slot uint32) (fee *Fee, from uint32)
	// RedateFees moves every fee that was booked later than t back to t.
	RedateFees(t time.Time)
	PutOutflow(*Outflow)
	// Forget undoes what a purse's blocks above block showed, but for payments. It deletes their anchors, fees, outflows and
	// refunds, takes Refunds.ReadThrough back, and sets to zero a transaction's Block, a key's MintedBlock and a slot's TakenBlock.
	Forget(purse money.PurseID, block uint64)

	Discrepancy(id string) *Discrepancy
	// OpenDiscrepancies returns those that nobody has acknowledged, in order of FoundAt and then of id.
	OpenDiscrepancies() []*Discrepancy
	PutDiscrepancy(*Discrepancy)
}

// Refunds holds what payees have sent back.
type Refunds interface {
	Get(id string) *Refund
	// SeenAfter returns those that a purse saw in blocks above block, in order of block and then of id.
	SeenAfter(purse money.PurseID, block uint64) []*Refund
	Put(*Refund)
	// ReadThrough is the last block in which a purse has looked for refunds, or zero.
	ReadThrough(purse money.PurseID) uint64
	SetReadThrough(purse money.PurseID, block uint64)
}

// Reports read much, and decide nothing.
type Reports interface {
	// Search returns a page, and the Before of the next one, which is zero after the last.
	// A page can be short, or empty, if the effort ran out first.
	Search(s Search) (page []*money.Payment, next int64)
	// Costs streams what s selects, sorted by the dimensions and then by time. No other method of the Tx may be called meanwhile.
	Costs(by []Dimension, s Selection) iter.Seq[*Cost]
	// Payments, LooseFees and Refunds stream what s selects, in order of time and then of key. Other methods may be called meanwhile.
	// A fee is loose unless its subject is a payment that was booked from its transaction.
	Payments(s Selection) iter.Seq[*money.Payment]
	LooseFees(s Selection) iter.Seq[*Fee]
	Refunds(s Selection) iter.Seq[*Refund]
	// PaidTo streams a purse's Paid payments to a payee in the blocks above after and up to through, in order of
	// block and then of Seq. No other method of the Tx may be called meanwhile.
	PaidTo(purse money.PurseID, payee common.Address, after, through uint64) iter.Seq[*money.Payment]
	// Payees lists, in order, those to whom a purse has Paid payments.
	Payees(purse money.PurseID) []common.Address
	// Compare holds the books of these purses against their outflows, row by row, each up to its proven block.
	Compare(purses []*money.Purse) Comparison
}

// Log holds the audit entries, which are never changed.
type Log interface {
	// Append fails the write if the entry's number is taken.
	Append(*Entry)
	// About returns the first entries about subject, in order, up to limit.
	About(subject string, limit int) []*Entry
	// Story returns, in order, the newest entries about subject, and before them its first ones that are
	// of none of the repeatable kinds, up to limit of each. So what an agent can cause again and again crowds out no step.
	Story(subject string, repeatable []Kind, limit int) []*Entry
	// Latest returns the newest entries of one kind, newest first, up to limit.
	Latest(kind Kind, limit int) []*Entry
	// Next returns the first entry after seq that is of one of the kinds.
	Next(seq int64, kinds []string) *Entry
	// LastSeq is the highest number stored, whatever the head says.
	LastSeq() int64
	// Between returns the first entries above after and up to last, up to limit. An entry whose time or
	// hash is garbled comes with the zero hash, so that it counts as broken and not as a failed database.
	Between(after, last int64, limit int) []*Entry
}

// Marks holds the last known value of things whose changes are audited.
type Marks interface {
	// Get returns nothing for a name that was never set.
	Get(name string) string
	// Set reports whether it changed the value.
	Set(name, value string) bool
}

// Tokens holds the bearer tokens that belong to no task.
type Tokens interface {
	Get(name string) *Token
	ByHash(common.Hash) *Token
	// All is in order of CreatedAt and then of name.
	All() []*Token
	Put(*Token)
}

// Subscribers holds each webhook's place in the audit log.
type Subscribers interface {
	Get(name string) *Subscriber
	Put(*Subscriber)
}

// PayeeRequests holds the unlisted payees that agents wanted. Package wanted bounds their number.
type PayeeRequests interface {
	Get(PayeeRequestKey) *PayeeRequest
	// Has reports whether any row names payee.
	Has(payee common.Address) bool
	// All is in PayeeRequestOrder.
	All() []*PayeeRequest
	CountOfTask(taskID string) int64
	// CountOfTeam takes the empty name for a team like any other.
	CountOfTeam(team string) int64
	Put(*PayeeRequest)
	Delete(PayeeRequestKey)
	// DeleteIdle deletes those whose LastAt is before since.
	DeleteIdle(since time.Time)
}
