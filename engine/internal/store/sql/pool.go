package sql

import (
	"context"
	"database/sql"
	"errors"
	"regexp"
	"strconv"
	"sync"

	"github.com/purserhq/purser/engine/internal/store"
)

// pool lends out connections. database/sql's own would serve waiters in random
// order, and cannot keep a connection's prepared statements from one transaction to the next.
type pool struct {
	db       *sql.DB
	dialect  *dialect
	begin    string
	readOnly bool
	turns    chan struct{}

	mu   sync.Mutex
	idle []*session
}

type session struct {
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	local    bool
}

func newPool(db *sql.DB, d *dialect, begin string, size int) *pool {
	db.SetMaxIdleConns(0)
	return &pool{db: db, dialect: d, begin: begin, readOnly: begin == d.beginRead, turns: make(chan struct{}, size)}
}

// transact runs run in one transaction, and commits unless it fails.
func (p *pool) transact(ctx context.Context, run func(*txn) error) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case p.turns <- struct{}{}:
		defer func() { <-p.turns }()
	case <-ctx.Done():
		return ctx.Err()
	}
	s, err := p.start(ctx)
	if err != nil {
		return storageError(err)
	}

	// Closing a connection rolls back whatever it was doing.
	reusable := false
	defer func() {
		p.release(s, reusable)
		switch failure := recover().(type) {
		case nil:
		case abort:
			err = storageError(failure.cause)
		default:
			// Writes run on a goroutine of their own, where no caller could recover, and one request must not end the process.
			err = store.Bug(failure)
		}
	}()
	if err := run(newTxn(ctx, s, p.dialect, p.readOnly)); err != nil {
		reusable = s.exec(ctx, "ROLLBACK") == nil
		return err
	}
	must(s.exec(ctx, "COMMIT"))
	reusable = true
	return nil
}

// start begins a transaction. It passes over idle connections that have died, as all do when the server restarts.
func (p *pool) start(ctx context.Context) (*session, error) {
	for {
		s := p.take()
		fresh := s == nil
		if fresh {
			conn, err := p.db.Conn(ctx)
			if err != nil {
				return nil, err
			}
			s = &session{conn: conn, prepared: map[string]*sql.Stmt{}, local: p.dialect == sqlite}
		}
		err := s.exec(ctx, p.begin)
		if err == nil {
			return s, nil
		}
		p.release(s, false)
		if fresh || s.local || ctx.Err() != nil {
			return nil, err
		}
	}
}

func (p *pool) take() (s *session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		s, p.idle = p.idle[last], p.idle[:last]
	}
	return s
}

func (p *pool) release(s *session, reusable bool) {
	if !reusable {
		_ = s.close() // The failure that led here says more.
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, s)
}

func (p *pool) close() (err error) {
	for s := p.take(); s != nil; s = p.take() {
		err = errors.Join(err, s.close())
	}
	return errors.Join(err, p.db.Close())
}

func (s *session) close() (err error) {
	for _, statement := range s.prepared {
		err = errors.Join(err, statement.Close())
	}
	return errors.Join(err, s.conn.Close())
}

// exec runs a statement. On SQLite it does not watch ctx, which would cost more than the statement does.
func (s *session) exec(ctx context.Context, query string, args ...any) error {
	if !s.local {
		_, err := s.conn.ExecContext(ctx, query, args...)
		return err
	}
	statement, err := s.statement(query)
	if err == nil {
		_, err = statement.Exec(args...)
	}
	return err
}

func (s *session) query(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if !s.local {
		return s.conn.QueryContext(ctx, query, args...)
	}
	statement, err := s.statement(query)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

// statement prepares a query once for each SQLite connection. The PostgreSQL driver does so by itself.
func (s *session) statement(query string) (*sql.Stmt, error) {
	if statement := s.prepared[query]; statement != nil {
		return statement, nil
	}
	statement, err := s.conn.PrepareContext(context.Background(), unnumbered(query))
	if err == nil {
		s.prepared[query] = statement
	}
	return statement, err
}

var parameter = regexp.MustCompile(`\$\d+`)

// unnumbered writes a query's parameters as "?" if each comes once and in order. SQLite binds those faster.
func unnumbered(query string) string {
	for i, name := range parameter.FindAllString(query, -1) {
		if name != "$"+strconv.Itoa(i+1) {
			return query
		}
	}
	return parameter.ReplaceAllString(query, "?")
}
