package server

import (
	"slices"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

func (s *Server) budget(r *gate.Request) (client.Budget, error) {
	task, err := r.Access.Task(r.Context(), r.Who.TaskID)
	if err != nil {
		return client.Budget{}, err
	}
	p, _ := s.engine.Policy()
	spender := policy.Spender{Team: task.Team, User: task.User, Agent: task.Agent}
	own := p.LimitsFor(spender)
	b := client.Budget{
		TaskID: task.ID, Team: task.Team, Currency: p.Currency, Budget: task.Budget, Spent: task.Spent, Reserved: task.Reserved,
		MaxPerTx: policy.FormatAmount(own.MaxPerTx), Remaining: client.Remaining(task.Remaining), Payees: []client.Payee{}, ExpiresAt: task.ExpiresAt,
	}
	if unlisted := p.UnlistedFor(spender); unlisted != nil {
		b.UnlistedPayees = &client.UnlistedPayees{
			MaxPerTx: policy.FormatAmount(decimal.Min(unlisted.MaxPerTx, own.MaxPerTx)), MaxPerPayee: policy.FormatAmount(unlisted.MaxPerPayee),
		}
	}
	if b.Limits, err = s.limitsOf(r, task); err != nil {
		return b, err
	}
	if b.Purses, err = s.pursesOf(r); err != nil {
		return b, err
	}
	all := s.engine.Purses()
	first := all[max(0, slices.IndexFunc(all, func(purse engine.Purse) bool { return purse.Name == task.Purse }))]
	b.Token, b.Decimals = first.Symbol, first.Decimals

	// While the chain cannot be read, the policy's list is all that is known. The lack of a ceiling spares asking it twice.
	payees := slices.DeleteFunc(slices.Clone(own.Allowlist), func(payee policy.Payee) bool { return p.Payees[payee.Address].Expired(s.options.Clock.Now()) })
	if task.Remaining.CeilingMinor != "" || task.Team != "" || len(all) > 1 {
		if payable, err := s.engine.PayeesOf(r.Context(), task.ID); err == nil {
			payees = payable
		}
	}
	for _, payee := range payees {
		b.Payees = append(b.Payees, client.Payee{Address: payee.Address.Hex(), Name: payee.Name})
	}
	return b, nil
}

// limitsOf tells a team's task what a limit that it shares with other teams has left only once that could refuse it.
func (s *Server) limitsOf(r *gate.Request, task engine.Task) ([]client.Limit, error) {
	limits, err := s.engine.TaskLimits(r.Context(), task.ID)
	shown := make([]client.Limit, len(limits))
	for i, l := range limits {
		shown[i] = client.Limit{Scope: l.Scope, Rule: l.Rule, Limit: l.Limit, ResetsAt: l.ResetsAt, Shared: r.Access.Shares(l.Scope)}
		needed := decimal.RequireFromString(task.Remaining.Task)
		if l.Rule == policy.RuleMaxCallsPerHour {
			needed = decimal.NewFromInt(1)
		}
		if !shown[i].Shared {
			shown[i].Spent, shown[i].Reserved, shown[i].Remaining = l.Spent, l.Reserved, l.Remaining
		} else if decimal.RequireFromString(l.Remaining).LessThan(needed) {
			shown[i].Remaining = l.Remaining
		}
	}
	return shown, err
}

func (s *Server) pursesOf(r *gate.Request) ([]client.Purse, error) {
	purses, err := s.engine.PursesOf(r.Context(), r.Who.TaskID)
	if err != nil {
		return nil, err
	}
	keys, err := s.engine.TaskKeys(r.Context(), r.Who.TaskID)
	shown := make([]client.Purse, len(purses))
	for i, p := range purses {
		shown[i] = client.Purse{Name: p.Name, ChainID: p.ChainID, Token: p.Symbol, TokenAddress: p.Token, Decimals: p.Decimals}
		if k := slices.IndexFunc(keys, func(key engine.TaskKey) bool { return key.Purse == p.Name }); k >= 0 {
			shown[i].KeyLeft, shown[i].KeyLeftMinor = keys[k].Left, keys[k].LeftMinor
		}
	}
	return shown, err
}
