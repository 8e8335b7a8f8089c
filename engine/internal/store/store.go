// Package store says how rows are kept. It decides nothing: package ledger does, on top of it.
//
// Package store/sql keeps the rows in SQLite or PostgreSQL, and store/mem in memory. One suite, storetest, tests them all.
package store

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// ErrStorage wraps every failure of the database itself.
var ErrStorage = errors.New("the database failed")

// Store is an open database. It is safe for concurrent use.
type Store interface {
	// View runs read on a consistent snapshot. A write in it fails it, and a change to the head is dropped.
	View(ctx context.Context, read func(*Tx) error) error
	// Update runs change atomically, and returns once it is on disk. All writers, in any number of processes,
	// take turns on one lock, so whatever change has read is still true when it commits.
	//
	// change may be run more than once, so it must start from scratch each time.
	// It must not use the network, a signer or the store.
	Update(ctx context.Context, change func(*Tx) error) error
	// Probe fails with ErrStorage if the database would refuse a write of a real size. It stores nothing.
	Probe(ctx context.Context) error
}

// Tx is one transaction. Its methods return no errors: a failure unwinds to View or Update, which return ErrStorage,
// so that no caller can mistake it for an empty result. Any other panic ends the transaction in the same way.
//
// A lookup of one row returns nil if there is none. Every row is the caller's own copy, and is stored only by a Put.
// Times are kept to the microsecond, in UTC.
type Tx struct {
	// Head returns the one head. Changes to it are stored when the write commits.
	Head func() *Head

	Purses       Purses
	Tasks        Tasks
	Keys         Keys
	Payments     Payments
	Totals       Totals
	Books        Books
	Rolls        Rolls
	Slots        Slots
	Transactions Transactions
	Evidence     Evidence
	Refunds      Refunds
	Reports      Reports
	Log          Log
	Marks        Marks
	Tokens       Tokens
	Subscribers  Subscribers

	PayeeRequests PayeeRequests
}

// Head is the state that exists once in a database.
type Head struct {
	// ChainID and Account are those that the database was made for.
	ChainID uint64
	Account common.Address
	// Clock is the latest time at which anything was reserved or booked.
	Clock     time.Time
	AuditSeq  int64
	AuditHash common.Hash
	// StoppedBy names who pressed stop, and is empty while payments are allowed.
	StoppedBy string
	// Restored marks a database that may be missing its latest writes. Nothing is paid while it is set.
	Restored bool
	// RestoreBegunAt is when an engine began the latest restore. It is zero until one has.
	RestoreBegunAt time.Time
}

// MarkRestored declares that the database may be missing its latest writes. The next engine to open it begins the safe restore.
func (h *Head) MarkRestored() { h.Restored, h.RestoreBegunAt = true, time.Time{} }

// Storable returns s without the bytes that PostgreSQL refuses in text. Stores apply it to ids that they
// look up, and to a payment's Reason, Resource and Proposer.
func Storable(s string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(s, "\x00", "\uFFFD"), "\uFFFD")
}
