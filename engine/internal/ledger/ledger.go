// Package ledger stores tasks, keys, reservations, books and the audit log, on SQLite or PostgreSQL.
//
// All writers, in any number of processes, take turns on one lock, so whatever a
// write has read is still true when it commits.
package ledger

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

const (
	// maxGroup is how many writes may share one commit.
	maxGroup = 128
	// writeTimeout bounds one commit, with its wait for the lock.
	writeTimeout = 45 * time.Second
	openAttempts = 20
)

// ErrStorage wraps every failure of the database itself.
var ErrStorage = errors.New("the database failed")

var errClosed = storageError(errors.New("it is closed"))

func storageError(cause error) error { return fmt.Errorf("%w: %w", ErrStorage, cause) }

// Ledger is an open database. It is safe for concurrent use.
type Ledger struct {
	writer, readers *pool

	writes  chan *write
	closing chan struct{}
	closed  chan struct{}
	// kept is the memory of the last commit. Only the write loop uses it.
	kept memory
}

type write struct {
	change func(*Tx) error
	err    error
	done   chan struct{}
}

// Open opens or creates the ledger of one account at location: a postgres:// URL or a file's path.
func Open(ctx context.Context, location string, chainID uint64, account common.Address) (*Ledger, error) {
	return open(ctx, location, Head{ChainID: chainID, Account: account}, (*Head).moved)
}

// ErrUnused means that a database holds no payments, and is no backup that is meant to recover them.
var ErrUnused = errors.New("the database holds none")

// OpenUsed is Open for a ledger that must have reserved a payment before. It creates nothing.
func OpenUsed(ctx context.Context, location string, chainID uint64, account common.Address) (*Ledger, error) {
	unused := fmt.Errorf("%w (%s)", ErrUnused, Describe(location))
	if _, err := os.Stat(location); !IsPostgres(location) && errors.Is(err, os.ErrNotExist) {
		return nil, unused
	}
	writer, readers, err := connect(location)
	if err != nil {
		return nil, err
	}
	err = readers.transact(ctx, func(tx *Tx) error {
		version, err := tx.schemaVersion()
		if err == nil && version == 0 {
			return unused
		}
		return err
	})
	if err := errors.Join(err, readers.close(), writer.close()); err != nil {
		return nil, err
	}
	return open(ctx, location, Head{ChainID: chainID, Account: account}, func(h *Head) error {
		// The clock starts with the first reservation.
		if err := h.moved(); err != nil || !h.clock.IsZero() || h.Restored || !h.QuarantineUntil.IsZero() {
			return err
		}
		return unused
	})
}

func open(ctx context.Context, location string, first Head, refusal func(*Head) error) (*Ledger, error) {
	writer, readers, err := connect(location)
	if err != nil {
		return nil, err
	}
	l := &Ledger{writer: writer, readers: readers, writes: make(chan *write), closing: make(chan struct{}), closed: make(chan struct{})}
	go l.writeLoop()
	if err := l.prepare(ctx, first, refusal); err != nil {
		return nil, errors.Join(err, l.Close())
	}
	return l, nil
}

func (l *Ledger) prepare(ctx context.Context, first Head, refusal func(*Head) error) error {
	err := l.migrate(ctx, first)
	// Processes that race to put a new SQLite file in WAL mode get "busy" without the usual wait.
	for attempt := 1; attempt < openAttempts && isBusy(err); attempt++ {
		time.Sleep(time.Duration(attempt) * 5 * time.Millisecond)
		err = l.migrate(ctx, first)
	}
	if err != nil {
		return err
	}
	return l.View(ctx, func(tx *Tx) error {
		if h := tx.Head(); h.ChainID != first.ChainID || h.Account != first.Account {
			return fmt.Errorf("the database holds the books of account %s on chain %d, but the config names %s on chain %d",
				h.Account, h.ChainID, first.Account, first.ChainID)
		}
		return refusal(tx.Head())
	})
}

func isBusy(err error) bool {
	const sqliteBusy = 5
	var coded interface{ Code() int }
	return errors.As(err, &coded) && coded.Code()&0xff == sqliteBusy
}

// Close finishes the write in progress and closes the database.
func (l *Ledger) Close() error {
	close(l.closing)
	<-l.closed
	return errors.Join(l.readers.close(), l.writer.close())
}

// View runs read on a consistent snapshot.
func (l *Ledger) View(ctx context.Context, read func(*Tx) error) error {
	return l.readers.transact(ctx, read)
}

// Read returns what read finds in a consistent snapshot.
func Read[T any](ctx context.Context, l *Ledger, read func(*Tx) T) (T, error) {
	var result T
	err := l.View(ctx, func(tx *Tx) error {
		result = read(tx)
		return nil
	})
	return result, err
}

// Update runs change atomically, and returns once it is on disk.
//
// Concurrent changes share a commit. If one of them fails, the others run again, so
// change must start from scratch each time, and must not use the network or the ledger.
func (l *Ledger) Update(ctx context.Context, change func(*Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w := &write{change: change, done: make(chan struct{})}
	select {
	case l.writes <- w:
	case <-l.closing:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
	// Once it has started, the caller must learn whether it committed.
	<-w.done
	return w.err
}

func (l *Ledger) writeLoop() {
	defer close(l.closed)
	for {
		select {
		case <-l.closing:
			return
		case first := <-l.writes:
			for group := l.gather(first); len(group) > 0; {
				group = l.commit(group)
			}
		}
	}
}

func (l *Ledger) gather(first *write) []*write {
	group := []*write{first}
	for len(group) < maxGroup {
		select {
		case w := <-l.writes:
			group = append(group, w)
		default:
			return group
		}
	}
	return group
}

// commit runs group in one transaction. If a change fails, it returns the others, to be run again.
func (l *Ledger) commit(group []*write) (again []*write) {
	ctx, cancel := context.WithTimeout(context.Background(), writeTimeout)
	defer cancel()
	failed := -1
	// A write that fails may leave the memory half changed.
	kept := l.kept
	l.kept = memory{}
	err := l.writer.transact(ctx, func(tx *Tx) error {
		if err := tx.lockHead().moved(); err != nil {
			return err
		}
		if kept.revision == tx.head.revision {
			tx.memory = kept
		}
		for i, w := range group {
			failed = i
			if err := w.change(tx); err != nil {
				return err
			}
			tx.writeProposal()
		}
		failed = -1
		tx.flush()
		kept = tx.memory
		return nil
	})
	if err == nil && kept.size() <= maxRemembered {
		l.kept = kept
	}
	for i, w := range group {
		if failed >= 0 && i != failed {
			again = append(again, w)
			continue
		}
		w.err = err
		close(w.done)
	}
	return again
}
