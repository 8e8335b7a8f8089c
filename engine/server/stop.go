package server

import (
	"bytes"
	"context"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/internal/literal"
)

func (s *Server) stopPayments(r *gate.Request) (engine.StopState, error) {
	return onTarget(r, r.Access.Stop)
}

func (s *Server) resumePayments(r *gate.Request) (engine.StopState, error) {
	return onTarget(r, r.Access.Resume)
}

func onTarget(r *gate.Request, change func(context.Context, engine.Target) (engine.StopState, error)) (engine.StopState, error) {
	if !triesToName(r.Content) {
		return change(r.Context(), engine.Target{})
	}
	if _, err := decode[struct {
		Team  string `json:"team"`
		Agent string `json:"agent"`
	}](r); err != nil {
		return engine.StopState{}, err
	}
	names, err := decode[map[string]string](r)
	for field, name := range names {
		// A script's unset variable must not stop or resume the whole home.
		if name == "" {
			err = invalid("%s must not be empty", field)
		}
	}
	if err != nil {
		return engine.StopState{}, err
	}
	return change(r.Context(), engine.Target{Team: names["team"], Agent: names["agent"]})
}

// triesToName reports whether a body means to name a team or an agent. Any other is ignored: an alarm that posts its own must still stop payments.
func triesToName(body []byte) bool {
	var fields map[string]jsontext.Value
	if json.Unmarshal(body, &fields) != nil {
		body = bytes.ToLower(body)
		return bytes.Contains(body, []byte("team")) || bytes.Contains(body, []byte("agent"))
	}
	for field := range fields {
		if _, isClose := literal.Nearest(field, []string{"team", "agent"}); isClose {
			return true
		}
	}
	return false
}
