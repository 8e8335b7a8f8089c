package ledger

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"iter"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// Tx is one transaction. Its methods return no errors: a database failure
// unwinds to View or Update, so that no caller can mistake it for an empty result.
type Tx struct {
	ctx     context.Context
	session *session
	dialect *dialect
	// The head and the totals change in most writes, so they are stored once, at the end.
	head    *Head
	changed []*Total
	memory
	// unwritten is the proposal that was put last. Most are put twice in a row, so it is written only when it must be.
	unwritten      *Proposal
	unwrittenIsNew bool
}

type abort struct{ cause error }

func must(err error) {
	if err != nil {
		panic(abort{err})
	}
}

// Head is the state that exists once per ledger. Changes to it are stored when the write commits.
type Head struct {
	id      int64
	ChainID uint64
	Account common.Address
	// clock is the latest time at which anything was reserved or booked.
	clock       time.Time
	proposalSeq int64
	AuditSeq    int64
	AuditHash   common.Hash
	// LastPrice values spends found onchain while there is no fresh price.
	LastPrice decimal.Decimal
	// StoppedBy names who pressed stop, and is empty while payments are allowed.
	StoppedBy string
	// Restored marks a database that may be missing its latest writes. Nothing is paid while it is set.
	Restored bool
	// QuarantineUntil is the chain time by which every signature that a restored database forgot has lapsed.
	QuarantineUntil time.Time
	ScanStarted     bool
	// Scan is how far logs have been read, and Proven how far they are known to be complete.
	Scan, Proven Cursor
	// movedTo names the database that has taken over, or is about to. No write is accepted while it is set.
	movedTo string
	// revision is drawn afresh by every commit. A counter could repeat itself after a restore or a failover.
	revision int64
}

// Cursor is a block, and the serial of the account's last debit up to it.
type Cursor struct {
	Block, Serial uint64
}

var heads = newTable("head", 1, func(h *Head) []column {
	return []column{
		{"id", &h.id}, {"chain_id", &h.ChainID}, {"account", address(&h.Account)}, {"clock", instant{&h.clock}},
		{"proposal_seq", &h.proposalSeq}, {"audit_seq", &h.AuditSeq}, {"audit_hash", hash(&h.AuditHash)},
		{"last_price", &h.LastPrice}, {"stopped_by", &h.StoppedBy}, {"restored", &h.Restored},
		{"quarantine_until", instant{&h.QuarantineUntil}}, {"scan_started", &h.ScanStarted},
		{"scan_block", &h.Scan.Block}, {"scan_serial", &h.Scan.Serial},
		{"scan_proven_block", &h.Proven.Block}, {"scan_proven_serial", &h.Proven.Serial},
		{"moved_to", &h.movedTo}, {"revision", &h.revision},
	}
})

// Head returns the ledger's head.
func (tx *Tx) Head() *Head {
	if tx.head == nil {
		tx.readHead("")
	}
	return tx.head
}

func (tx *Tx) lockHead() *Head { return tx.readHead(tx.dialect.lockHead) }

func (tx *Tx) readHead(lock string) *Head {
	if tx.head = heads.one(tx, lock); tx.head == nil {
		must(errors.New("its head row is gone"))
	}
	return tx.head
}

// Now returns wall, unless the ledger has already seen a later time.
// So a clock that steps backwards reopens no window.
func (tx *Tx) Now(wall time.Time) time.Time {
	if seen := tx.Head().clock; seen.After(wall) {
		return seen
	}
	return wall.UTC().Truncate(time.Microsecond)
}

func (tx *Tx) tick(wall time.Time) time.Time {
	tx.Head().clock = tx.Now(wall)
	return tx.Head().clock
}

func (tx *Tx) flush() {
	tx.writeProposal()
	tx.revision = rand.Int64()
	tx.head.revision = tx.revision
	heads.put(tx, tx.head)
	for _, total := range tx.changed {
		totals.put(tx, total)
		total.changed = false
	}
}

func (tx *Tx) exec(query string, args ...any) {
	tx.before(query)
	must(tx.session.exec(tx.ctx, query, plain(args)...))
}

// before makes sure that a statement finds the proposals as they were put.
func (tx *Tx) before(query string) {
	if tx.unwritten != nil && strings.Contains(query, "proposals") {
		tx.writeProposal()
	}
}

// rows yields the cursor at each row of a query. No other query may run meanwhile.
func (tx *Tx) rows(query string, args ...any) iter.Seq[*sql.Rows] {
	return func(yield func(*sql.Rows) bool) {
		tx.before(query)
		rows, err := tx.session.query(tx.ctx, query, plain(args)...)
		must(err)
		defer rows.Close()
		for rows.Next() {
			must(tx.ctx.Err())
			if !yield(rows) {
				return
			}
		}
		must(rows.Err())
	}
}

// count returns the number that a query selects, or zero if it selects no row.
func (tx *Tx) count(query string, args ...any) int64 {
	var n int64
	for rows := range tx.rows(query, args...) {
		must(rows.Scan(&n))
	}
	return n
}

func (tx *Tx) exists(query string, args ...any) bool {
	for range tx.rows(query+" LIMIT 1", args...) {
		return true
	}
	return false
}

// plain reduces arguments to the basic types that both drivers store alike.
func plain(args []any) []any {
	for i, arg := range args {
		if t, ok := arg.(time.Time); ok {
			arg = instant{&t}
		}
		value, err := driver.DefaultParameterConverter.ConvertValue(arg)
		must(err)
		args[i] = value
	}
	return args
}
