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
		{Pattern: "POST /api/verify/policy/{pack}", Roles: []engine.Role{engine.RoleTask, engine.RoleOperator}, Teams: gate.Scoped, Stores: true, Handle: handle},
		{Pattern: "GET /api/policies/{pack}", Public: true, Handle: handle},
	}
	for _, prefix := range passport.Prefixes() {
		route := gate.Route{Pattern: http.MethodGet + " " + prefix, Public: true, Handle: handle}
		if prefix == "/api/" {
			route.Public, route.Roles, route.Teams = false, followers, gate.Scoped
		}
		table = append(table, route)
	}
	return table, nil
}

// oapCaller is what one token may ask: a task's about its own agent, a team's about those of its open tasks, and any other about them all.
type oapCaller struct {
	engine *engine.Engine
	access engine.Access
}

// Authenticate returns whom the gate let through.
func (c oapCaller) Authenticate(ctx context.Context, _ string) (passport.Caller, error) {
	r := gate.From(ctx)
	if c.access = r.Access; r.Who.Role == "" {
		return nil, passport.ErrUnauthorized
	}
	return c, nil
}

func (c oapCaller) Passports(ctx context.Context) (map[string]*passport.Passport, error) {
	p, _ := c.engine.Policy()
	bound := map[string]*passport.Passport{}
	for name, agent := range p.Agents {
		if agent.Passport == "" {
			continue
		}
		own, err := c.access.HasAgent(ctx, name)
		if own && err == nil {
			bound[name], err = passport.Load(agent.Passport)
		}
		if err != nil {
			return nil, err
		}
	}
	return bound, nil
}

func (c oapCaller) Screen(ctx context.Context, charge passport.Charge) (passport.Screening, error) {
	return c.access.CheckCharge(ctx, charge)
}
