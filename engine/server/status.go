package server

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

const (
	// readyFor is how long one check answers for everybody, so that /readyz needs no token and no limit.
	readyFor     = time.Second
	readyTimeout = 3 * time.Second
)

type statusReply struct {
	engine.Overview
	Limits []engine.Limit `json:"limits"`
}

func (s *Server) status(r *gate.Request) (reply statusReply, err error) {
	if reply.Overview, err = r.Access.Overview(r.Context()); err == nil {
		reply.Limits, err = r.Access.Limits(r.Context())
	}
	return reply, err
}

type health struct {
	Status string `json:"status"`
}

func alive(*gate.Request) (health, error) { return health{"ok"}, nil }

// readiness shares one check among all who ask while it runs, and for a moment after.
type readiness struct {
	mu     sync.Mutex
	latest *readyCheck
}

type readyCheck struct {
	done    chan struct{}
	err     error
	endedAt time.Time
}

func (s *Server) readyCheck() *readyCheck {
	s.ready.mu.Lock()
	defer s.ready.mu.Unlock()
	if c := s.ready.latest; c != nil && (c.endedAt.IsZero() || s.options.Clock.Now().Sub(c.endedAt).Abs() < readyFor) {
		return c
	}
	c := &readyCheck{done: make(chan struct{})}
	s.ready.latest = c
	go func() {
		defer close(c.done)
		err := s.engine.Ready(s.stopping)
		s.ready.mu.Lock()
		defer s.ready.mu.Unlock()
		c.err, c.endedAt = err, s.options.Clock.Now()
	}()
	return c
}

// databaseDown reports whether the check ends with the database at fault before ctx does.
func (c *readyCheck) databaseDown(ctx context.Context) bool {
	select {
	case <-c.done:
	case <-ctx.Done():
	}
	// Both may have happened, and then the check's word counts.
	select {
	case <-c.done:
		return errors.Is(c.err, engine.ErrStorage)
	default:
		return false
	}
}

// readyz names the part that is down and no more, as anyone may ask.
func (s *Server) readyz(r *gate.Request) (health, error) {
	ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
	defer cancel()
	check, trouble := s.readyCheck(), "the database or the chain is slow to answer"
	select {
	case <-ctx.Done():
	case <-check.done:
		switch {
		case s.stopping.Err() != nil:
			trouble = "the server is stopping"
		case errors.Is(check.err, engine.ErrStorage):
			trouble = "the database does not answer, or cannot be written to"
		case errors.Is(check.err, engine.ErrConflict):
			trouble = "the account has no mandate, or another home's"
		case check.err != nil:
			trouble = "the chain cannot be read"
		default:
			return alive(r)
		}
	}
	return health{}, gate.Refuse(http.StatusServiceUnavailable, "%s", trouble)
}
