package server

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

const (
	defaultWait = 10 * time.Second
	longestWait = time.Minute
	holdPoll    = 250 * time.Millisecond
)

func (s *Server) propose(r *gate.Request) (engine.Decision, error) {
	d, err := s.engine.Propose(r.Context(), r.Who.Caller, r.Content)
	if err != nil {
		return d, err
	}
	return s.decided(r, s.settled(r, d, preferredWait(r, defaultWait))), nil
}

func (s *Server) check(r *gate.Request) (engine.Decision, error) {
	d, err := s.engine.Check(r.Context(), r.Who.Caller, r.Content)
	return r.Access.Shown(d), err
}

func (s *Server) decision(r *gate.Request) (engine.Decision, error) {
	id := r.PathValue("id")
	d, err := r.Access.Decision(r.Context(), id)
	// Another task's proposal looks exactly like none.
	if errors.Is(err, engine.ErrNotFound) {
		return d, gate.Refuse(http.StatusNotFound, "there is no such proposal")
	}
	left := preferredWait(r, 0)
	for ; err == nil && d.Status == engine.StatusHeld && left > 0 && s.stopping.Err() == nil; left -= holdPoll {
		if err = s.options.Clock.Sleep(r.Context(), holdPoll); err == nil {
			d, err = r.Access.Decision(r.Context(), id)
		}
	}
	return s.settled(r, d, left), err
}

func (s *Server) withdraw(r *gate.Request) (engine.Decision, error) {
	if _, err := decode[struct{}](r); err != nil {
		return engine.Decision{}, err
	}
	d, err := s.engine.Withdraw(r.Context(), r.Who.Caller, r.PathValue("id"))
	if err != nil {
		return d, err
	}
	return s.decided(r, d), nil
}

func (s *Server) search(r *gate.Request) (engine.Page, error) {
	limit, err := pageLimit(r)
	if err != nil {
		return engine.Page{}, err
	}
	q := r.URL.Query()
	return r.Access.Search(r.Context(), engine.Query{
		Status: engine.Status(q.Get("status")), TaskID: q.Get("taskId"), Team: q.Get("team"), Text: q.Get("q"), Cursor: q.Get("cursor"), Limit: limit,
	})
}

type explanations struct {
	Explanations []engine.Explanation `json:"explanations"`
}

func (s *Server) explain(r *gate.Request) (explanations, error) {
	found, err := r.Access.Explain(r.Context(), r.PathValue("id"))
	return explanations{found}, err
}

// settled waits for a pending payment to be final. If waiting fails, the client still gets the id to ask about.
func (s *Server) settled(r *gate.Request, d engine.Decision, wait time.Duration) engine.Decision {
	if d.Status != engine.StatusPending || wait <= 0 {
		return d
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(s.stopping, cancel)()
	final, err := r.Access.Wait(ctx, d.ID, wait)
	if err != nil {
		s.options.Logger.Warn("cannot wait for a payment", "id", d.ID, "error", err)
		return d
	}
	return final
}

// decided counts and logs a decision, and returns it as the caller may see it.
func (s *Server) decided(r *gate.Request, d engine.Decision) engine.Decision {
	s.metrics.decisions.WithLabelValues(string(d.Status), string(d.Layer)).Inc()
	s.options.Logger.LogAttrs(r.Context(), slog.LevelInfo, "decision", slog.String("id", d.ID), slog.String("caller", r.Who.Name),
		slog.String("status", string(d.Status)), slog.String("layer", string(d.Layer)), slog.Any("rules", d.Rules))
	return r.Access.Shown(d)
}

// preferredWait reads RFC 7240's `Prefer: wait=SECONDS`, which says to ignore what is not understood.
func preferredWait(r *gate.Request, otherwise time.Duration) time.Duration {
	for _, header := range r.Header["Prefer"] {
		for preference := range strings.SplitSeq(header, ",") {
			name, value, _ := strings.Cut(preference, "=")
			seconds, err := strconv.ParseUint(strings.Trim(value, ` "`), 10, 31)
			if err == nil && strings.EqualFold(strings.TrimSpace(name), "wait") {
				return min(time.Duration(seconds)*time.Second, longestWait)
			}
		}
	}
	return otherwise
}

func pageLimit(r *gate.Request) (int, error) {
	text := r.URL.Query().Get("limit")
	if text == "" {
		return 0, nil
	}
	limit, err := strconv.Atoi(text)
	if err != nil || limit < 1 {
		return 0, invalid("limit must be a whole number from 1")
	}
	return limit, nil
}
