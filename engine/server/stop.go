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
	return onTarget(r, onlyNames(r.Content), r.Access.Stop)
}

func (s *Server) resumePayments(r *gate.Request) (engine.StopState, error) {
	return onTarget(r, triesToName(r.Content), r.Access.Resume)
}

func onTarget(r *gate.Request, named bool, change func(context.Context, engine.Target) (engine.StopState, error)) (engine.StopState, error) {
	if !named {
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

// onlyNames reports whether a body is a team or an agent and nothing else. An alarm that posts its own, whatever is in it, must stop all payments.
func onlyNames(body []byte) bool {
	var fields map[string]jsontext.Value
	if json.Unmarshal(body, &fields) != nil || len(fields) == 0 {
		return false
	}
	delete(fields, "team")
	delete(fields, "agent")
	return len(fields) == 0
}

// triesToName reports whether a body may mean to name a team or an agent. A slip in it must not resume the whole home.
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
