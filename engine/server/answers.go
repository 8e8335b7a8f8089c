package server

import (
	"net/http"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

func (s *Server) approve(r *gate.Request) (engine.Decision, error) { return s.answer(r, true) }

func (s *Server) reject(r *gate.Request) (engine.Decision, error) { return s.answer(r, false) }

func (s *Server) answer(r *gate.Request, approve bool) (engine.Decision, error) {
	body, err := decode[struct {
		Digest string `json:"digest"`
		Note   string `json:"note"`
	}](r)
	if err != nil {
		return engine.Decision{}, err
	}
	d, err := r.Access.Answer(r.Context(), engine.Reply{Answer: engine.Answer{ID: r.PathValue("id"), Digest: body.Digest, Note: body.Note}, Approve: approve})
	if err != nil {
		return d, err
	}
	final := s.settled(r, d, preferredWait(r, defaultWait))
	final.NoEffect, final.Freed, final.FreedLater = d.NoEffect, d.Freed, d.FreedLater
	return s.decided(r, final), nil
}

type answered struct {
	ID       string           `json:"id"`
	Decision *engine.Decision `json:"decision,omitempty"`
	// Refusal is what the answer would have got by itself.
	*gate.Refusal
}

type answerResults struct {
	Results []answered `json:"results"`
}

func (s *Server) answerAll(r *gate.Request) (reply answerResults, _ error) {
	body, err := decode[struct {
		Answers []struct {
			ID      string `json:"id"`
			Digest  string `json:"digest"`
			Approve *bool  `json:"approve"`
			Note    string `json:"note"`
		} `json:"answers"`
	}](r)
	if err != nil {
		return reply, err
	}
	replies := make([]engine.Reply, len(body.Answers))
	for i, a := range body.Answers {
		if a.Approve == nil {
			return reply, invalid("answers[%d] lacks approve, which must be true or false", i)
		}
		replies[i] = engine.Reply{Answer: engine.Answer{ID: a.ID, Digest: a.Digest, Note: a.Note}, Approve: *a.Approve}
	}
	results, err := r.Access.AnswerAll(r.Context(), replies)
	for i, result := range results {
		one := answered{ID: replies[i].ID}
		if result.Err == nil {
			one.Decision = new(s.decided(r, result.Decision))
		} else if one.Refusal = gate.RefusalOf(result.Err); one.Status >= http.StatusInternalServerError {
			s.options.Logger.Error("an answer failed", "caller", r.Who.Name, "error", result.Err)
		}
		reply.Results = append(reply.Results, one)
	}
	return reply, err
}
