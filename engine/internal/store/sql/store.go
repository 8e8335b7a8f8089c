// Package sql keeps the rows in SQLite or PostgreSQL.
//
// All writers, in any number of processes, take turns on one lock, so whatever a
// write has read is still true when it commits.
package sql

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/store"
)

const (
	// maxGroup is how many writes may share one commit.
	maxGroup = 128
	// writeTimeout bounds one commit, with its wait for the lock.
	writeTimeout = 45 * time.Second
	openAttempts = 20
)

var errClosed = storageError(errors.New("it is closed"))

func storageError(cause error) error { return fmt.Errorf("%w: %w", store.ErrStorage, cause) }

// Store is an open database. It is safe for concurrent use.
type Store struct {
	writer, readers *pool

	writes  chan *write
	closing chan struct{}
	closed  chan struct{}
	close   func() error
	// kept is the memory of the last commit. Only the write loop uses it.
	kept memory
}

type write struct {
	change func(*store.Tx) error
	err    error
	done   chan struct{}
}

// Open opens or creates the ledger of one account at location: a postgres:// URL or a file's path.
func Open(ctx context.Context, location string, chainID uint64, account common.Address) (*Store, error) {
	return open(ctx, location, store.Head{ChainID: chainID, Account: account}, (*head).moved)
}

// ErrUnused means that a database holds no payments, and is no backup that is meant to recover them.
var ErrUnused = errors.New("the database holds none")

// OpenUsed is Open for a ledger that must have reserved a payment before. It creates nothing.
func OpenUsed(ctx context.Context, location string, chainID uint64, account common.Address) (*Store, error) {
	unused := fmt.Errorf("%w (%s)", ErrUnused, Describe(location))
	if _, err := os.Stat(location); !IsPostgres(location) && errors.Is(err, os.ErrNotExist) {
		return nil, unused
	}
	writer, readers, err := connect(location)
	if err != nil {
		return nil, err
	}
	err = readers.transact(ctx, func(tx *txn) error {
		version, err := tx.schemaVersion()
		if err == nil && version == 0 {
			return unused
		}
		return err
	})
	if err := errors.Join(err, readers.close(), writer.close()); err != nil {
		return nil, err
	}
	return open(ctx, location, store.Head{ChainID: chainID, Account: account}, func(h *head) error {
		// The clock starts with the first reservation.
		if err := h.moved(); err != nil || !h.Clock.IsZero() || h.Restored || !h.RestoreBegunAt.IsZero() {
			return err
		}
		return unused
	})
}

func open(ctx context.Context, location string, first store.Head, refusal func(*head) error) (*Store, error) {
	writer, readers, err := connect(location)
	if err != nil {
		return nil, err
	}
	s := &Store{writer: writer, readers: readers, writes: make(chan *write), closing: make(chan struct{}), closed: make(chan struct{})}
	s.close = sync.OnceValue(func() error {
		close(s.closing)
		<-s.closed
		return errors.Join(readers.close(), writer.close())
	})
	go s.writeLoop()
	if err := s.prepare(ctx, first, refusal); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) prepare(ctx context.Context, first store.Head, refusal func(*head) error) error {
	check := func(h *head) error {
		if h.ChainID != first.ChainID || h.Account != first.Account {
			return fmt.Errorf("the database holds the books of account %s on chain %d, but the config names %s on chain %d",
				h.Account, h.ChainID, first.Account, first.ChainID)
		}
		return refusal(h)
	}
	err := s.migrate(ctx, first, check)
	// Processes that race to put a new SQLite file in WAL mode get "busy" without the usual wait.
	for attempt := 1; attempt < openAttempts && isBusy(err); attempt++ {
		time.Sleep(time.Duration(attempt) * 5 * time.Millisecond)
		err = s.migrate(ctx, first, check)
	}
	return err
}

func isBusy(err error) bool {
	const sqliteBusy = 5
	var coded interface{ Code() int }
	return errors.As(err, &coded) && coded.Code()&0xff == sqliteBusy
}

// Close finishes the write in progress and closes the database. Closing it again does nothing.
func (s *Store) Close() error { return s.close() }

// View runs read on a consistent snapshot.
func (s *Store) View(ctx context.Context, read func(*store.Tx) error) error {
	return s.readers.transact(ctx, func(tx *txn) error { return read(&tx.Tx) })
}

// Update runs change atomically, and returns once it is on disk.
//
// Concurrent changes share a commit. If one of them fails, the others run again, so
// change must start from scratch each time, and must not use the network or the store.
func (s *Store) Update(ctx context.Context, change func(*store.Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	w := &write{change: change, done: make(chan struct{})}
	select {
	case s.writes <- w:
	case <-s.closing:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
	// Once it has started, the caller must learn whether it committed.
	<-w.done
	return w.err
}

func (s *Store) writeLoop() {
	defer close(s.closed)
	for {
		select {
		case <-s.closing:
			return
		case first := <-s.writes:
			for group := s.gather(first); len(group) > 0; {
				group = s.commit(group)
			}
		}
	}
}

func (s *Store) gather(first *write) []*write {
	group := []*write{first}
	for len(group) < maxGroup {
		select {
		case w := <-s.writes:
			group = append(group, w)
		default:
			return group
		}
	}
	return group
}

// commit runs group in one transaction. If a change fails, it returns the others, to be run again.
func (s *Store) commit(group []*write) (again []*write) {
	ctx, cancel := context.WithTimeout(context.Background(), writeTimeout)
	defer cancel()
	failed := -1
	// A write that fails may leave the memory half changed.
	kept := s.kept
	s.kept = memory{}
	err := s.writer.transact(ctx, func(tx *txn) error {
		if err := tx.lockHead().moved(); err != nil {
			return err
		}
		if kept.revision == tx.head.revision {
			tx.memory = kept
		}
		for i, w := range group {
			failed = i
			if err := w.change(&tx.Tx); err != nil {
				return err
			}
			tx.writePayment()
		}
		failed = -1
		tx.flush()
		kept = tx.memory
		return nil
	})
	if err == nil && kept.size() <= maxRemembered {
		s.kept = kept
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
