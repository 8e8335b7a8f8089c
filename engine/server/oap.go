package server

import (
	"context"
	"net/http"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

// oapRoutes serves Open Agent Passport. Keys, discovery and the pack's description are public.
func (s *Server) oapRoutes() ([]gate.Route, error) {
	seed, err := s.engine.Secret("oap decisions v1")
	if err != nil {
		return nil, err
	}
	signer, err := passport.NewSigner(seed[:])
	if err != nil {
		return nil, err
	}
	handler := passport.NewHandler(passport.HandlerOptions{
		Signer: signer, Authenticator: oapCaller{engine: s.engine}, BaseURL: s.options.PublicURL, Now: s.options.Clock.Now, Logger: s.options.Logger,
	})
	handle := func(r *gate.Request) error { return r.Delegate(handler) }

	// The patterns inside /api/ are more specific than that prefix, and so take its requests.
	table := []gate.Route{
		{Pattern: "POST /api/verify/policy/{pack}", Roles: []engine.Role{engine.RoleTask, engine.RoleOperator}, Stores: true, Handle: handle},
		{Pattern: "GET /api/policies/{pack}", Public: true, Handle: handle},
	}
	for _, prefix := range passport.Prefixes() {
		route := gate.Route{Pattern: http.MethodGet + " " + prefix, Public: true, Handle: handle}
		if prefix == "/api/" {
			route.Public, route.Roles = false, followers
		}
		table = append(table, route)
	}
	return table, nil
}

// oapCaller is what one token may ask: a task's about its own agent, and any other about them all.
type oapCaller struct {
	engine *engine.Engine
	who    engine.Principal
}

// Authenticate returns whom the gate let through.
func (c oapCaller) Authenticate(ctx context.Context, _ string) (passport.Caller, error) {
	if c.who = gate.From(ctx).Who; c.who.Role == "" {
		return nil, passport.ErrUnauthorized
	}
	return c, nil
}

func (c oapCaller) Passports(ctx context.Context) (map[string]*passport.Passport, error) {
	var own engine.Task
	var err error
	if c.who.Role == engine.RoleTask {
		if own, err = c.engine.Task(ctx, c.who.TaskID); err != nil {
			return nil, err
		}
	}
	p, _ := c.engine.Policy()
	bound := map[string]*passport.Passport{}
	for name, agent := range p.Agents {
		if agent.Passport == "" || c.who.Role == engine.RoleTask && name != own.Agent {
			continue
		}
		if bound[name], err = passport.Load(agent.Passport); err != nil {
			return nil, err
		}
	}
	return bound, nil
}

func (c oapCaller) Screen(ctx context.Context, charge passport.Charge) (passport.Screening, error) {
	return c.engine.CheckCharge(ctx, c.who.Caller, charge)
}
