package server

import (
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/internal/literal"
)

func (s *Server) openTask(r *gate.Request) (engine.Task, error) {
	body, err := decode[client.TaskRequest](r)
	if err != nil {
		return engine.Task{}, err
	}
	request := engine.TaskRequest{ID: body.TaskID, Agent: body.Agent, User: body.User, Team: body.Team, MintNow: body.MintNow, Repeatable: true}
	if request.TTL, err = parseTTL(body.TTL); err != nil {
		return engine.Task{}, err
	}
	if body.Budget != "" {
		budget, err := s.parseBudget(body.Budget)
		if err != nil {
			return engine.Task{}, err
		}
		request.Budget = &budget
	}
	return r.Access.OpenTask(r.Context(), request)
}

func (s *Server) raiseBudget(r *gate.Request) (engine.Task, error) {
	body, err := decode[struct {
		Budget string `json:"budget"`
	}](r)
	if err != nil {
		return engine.Task{}, err
	}
	if body.Budget == "" {
		return engine.Task{}, invalid("budget is required: it is the task's new total")
	}
	budget, err := s.parseBudget(body.Budget)
	if err != nil {
		return engine.Task{}, err
	}
	return r.Access.RaiseBudget(r.Context(), r.PathValue("id"), budget)
}

func (s *Server) parseBudget(text string) (decimal.Decimal, error) {
	p, _ := s.engine.Policy()
	budget, err := literal.Money(p.Currency)(text)
	if err != nil {
		return budget, invalid("budget: %v", err)
	}
	return budget, nil
}

func (s *Server) rotateTask(r *gate.Request) (engine.Task, error) {
	body, err := decode[struct {
		TTL      string `json:"ttl"`
		NewToken bool   `json:"newToken"`
		MintNow  bool   `json:"mintNow"`
	}](r)
	if err != nil {
		return engine.Task{}, err
	}
	rotation := engine.Rotation{ID: r.PathValue("id"), NewToken: body.NewToken, MintNow: body.MintNow}
	if rotation.TTL, err = parseTTL(body.TTL); err != nil {
		return engine.Task{}, err
	}
	return r.Access.RotateTask(r.Context(), rotation)
}

func parseTTL(text string) (time.Duration, error) {
	if text == "" {
		return 0, nil
	}
	ttl, err := literal.Duration(text)
	if err != nil {
		return 0, invalid("ttl: %v", err)
	}
	// To the engine zero means the default, which is far longer than was asked for.
	if ttl == 0 {
		return 0, invalid("ttl must be at least a second")
	}
	return ttl, nil
}

func (s *Server) closeTask(r *gate.Request) (engine.Task, error) {
	return r.Access.CloseTask(r.Context(), r.PathValue("id"))
}

func (s *Server) task(r *gate.Request) (engine.Task, error) {
	return r.Access.Task(r.Context(), r.PathValue("id"))
}

type taskPage struct {
	Tasks []engine.Task `json:"tasks"`
}

func (s *Server) tasks(r *gate.Request) (page taskPage, err error) {
	q := engine.TaskQuery{Team: r.URL.Query().Get("team"), After: r.URL.Query().Get("after"), IncludeClosed: r.URL.Query().Get("closed") == "true"}
	if q.Limit, err = pageLimit(r); err == nil {
		page.Tasks, err = r.Access.Tasks(r.Context(), q)
	}
	return page, err
}
