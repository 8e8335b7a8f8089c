package server

import (
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/internal/literal"
)

func (s *Server) budget(r *gate.Request) (client.Budget, error) {
	task, err := s.engine.Task(r.Context(), r.Who.TaskID)
	if err != nil {
		return client.Budget{}, err
	}
	p, _ := s.engine.Policy()
	limits, token := p.Limits(task.Agent), s.engine.Config().Token
	b := client.Budget{
		TaskID: task.ID, Currency: p.Currency, Budget: task.Budget, Spent: task.Spent, Reserved: task.Reserved,
		MaxPerTx: policy.FormatAmount(limits.MaxPerTx), Remaining: client.Remaining(task.Remaining),
		Token: token.Symbol, Decimals: token.Decimals, Payees: []client.Payee{}, ExpiresAt: task.ExpiresAt,
	}
	// While the chain cannot be read, which the lack of a ceiling shows, the policy's list is all that is known.
	payees := limits.Allowlist
	if task.Remaining.CeilingMinor != "" {
		if payable, err := s.engine.Payees(r.Context(), task.Agent); err == nil {
			payees = payable
		}
	}
	for _, payee := range payees {
		b.Payees = append(b.Payees, client.Payee{Address: payee.Address.Hex(), Name: payee.Name})
	}
	return b, nil
}

func (s *Server) openTask(r *gate.Request) (engine.Task, error) {
	body, err := decode[client.TaskRequest](r)
	if err != nil {
		return engine.Task{}, err
	}
	request := engine.TaskRequest{ID: body.TaskID, Agent: body.Agent, User: body.User, MintNow: body.MintNow, By: r.Who.Name}
	if request.TTL, err = parseTTL(body.TTL); err != nil {
		return engine.Task{}, err
	}
	if body.Budget != "" {
		p, _ := s.engine.Policy()
		budget, err := literal.Money(p.Currency)(body.Budget)
		if err != nil {
			return engine.Task{}, invalid("budget: %v", err)
		}
		request.Budget = &budget
	}
	return s.engine.OpenTask(r.Context(), request)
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
	rotation := engine.Rotation{ID: r.PathValue("id"), NewToken: body.NewToken, MintNow: body.MintNow, By: r.Who.Name}
	if rotation.TTL, err = parseTTL(body.TTL); err != nil {
		return engine.Task{}, err
	}
	return s.engine.RotateTask(r.Context(), rotation)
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
	return s.engine.CloseTask(r.Context(), r.PathValue("id"), r.Who.Name)
}

func (s *Server) task(r *gate.Request) (engine.Task, error) {
	return s.engine.Task(r.Context(), r.PathValue("id"))
}

type taskPage struct {
	Tasks []engine.Task `json:"tasks"`
}

func (s *Server) tasks(r *gate.Request) (page taskPage, err error) {
	q := engine.TaskQuery{After: r.URL.Query().Get("after"), IncludeClosed: r.URL.Query().Get("closed") == "true"}
	if q.Limit, err = pageLimit(r); err == nil {
		page.Tasks, err = s.engine.Tasks(r.Context(), q)
	}
	return page, err
}
