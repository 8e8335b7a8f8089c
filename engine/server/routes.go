package server

import (
	"bytes"
	_ "embed"
	"errors"
	"net/http"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/console"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/internal/literal"
)

// The sets of roles that routes admit.
var (
	agents    = []engine.Role{engine.RoleTask}
	operators = []engine.Role{engine.RoleOperator}
	answerers = []engine.Role{engine.RoleOperator, engine.RoleApprover}
	openers   = []engine.Role{engine.RoleOperator, engine.RoleOrchestrator}
	watchers  = []engine.Role{engine.RoleOperator, engine.RoleReader}
	staff     = []engine.Role{engine.RoleOperator, engine.RoleOrchestrator, engine.RoleReader}
	searchers = []engine.Role{engine.RoleOperator, engine.RoleApprover, engine.RoleOrchestrator, engine.RoleReader}
	followers = []engine.Role{engine.RoleTask, engine.RoleOperator, engine.RoleReader}
	everyone  = []engine.Role{engine.RoleTask, engine.RoleOperator, engine.RoleApprover, engine.RoleOrchestrator, engine.RoleReader}
)

// The query parameters of the two lists. The limits are the engine's largest pages.
var (
	searchQuery = gate.Query{"q": gate.AnyText, "status": gate.NotEmpty, "taskId": gate.NotEmpty, "team": gate.NotEmpty, "cursor": gate.AnyText, "limit": gate.UpTo(200)}
	tasksQuery  = gate.Query{"closed": gate.TrueOrFalse, "team": gate.NotEmpty, "after": gate.AnyText, "limit": gate.UpTo(500)}
)

// routes is the whole table. A new row also needs one in the role test, and a path in openapi.yaml.
// Its handler reaches tasks and decisions through the request's Access, and not through s.engine.
func (s *Server) routes() ([]gate.Route, error) {
	table := []gate.Route{
		{Pattern: "POST /v1/proposals", Roles: agents, Teams: gate.Scoped, Stores: true, Handle: inJSON(s.propose)},
		{Pattern: "POST /v1/checks", Roles: agents, Teams: gate.Scoped, Stores: true, Handle: inJSON(s.check)},
		{Pattern: "POST /v1/fetch", Roles: agents, Teams: gate.Scoped, Stores: true, Fetches: true, MaxBody: maxPurchaseBody, Handle: inJSON(s.fetch)},
		{Pattern: "POST /v1/payment-headers", Roles: agents, Teams: gate.Scoped, Stores: true, MaxBody: maxPurchaseBody, Handle: inJSON(s.paymentHeader)},
		{Pattern: "POST /v1/proposals/{id}/withdraw", Roles: agents, Teams: gate.Scoped, Handle: inJSON(s.withdraw)},
		{Pattern: "GET /v1/budget", Roles: agents, Teams: gate.Scoped, Handle: inJSON(s.budget)},
		{Pattern: "GET /v1/sellers", Roles: agents, Teams: gate.Scoped, Query: sellersQuery, Handle: inJSON(s.sellers())},
		{Pattern: "GET /v1/proposals/{id}", Roles: everyone, Teams: gate.Scoped, Handle: inJSON(s.decision)},

		{Pattern: "GET /v1/proposals", Roles: searchers, Teams: gate.Scoped, Query: searchQuery, Handle: inJSON(s.search)},
		{Pattern: "GET /v1/proposals/{id}/explanation", Roles: watchers, Teams: gate.Scoped, Handle: inJSON(s.explain)},
		{Pattern: "POST /v1/proposals/{id}/approve", Roles: answerers, Teams: gate.Scoped, Handle: inJSON(s.approve)},
		{Pattern: "POST /v1/proposals/{id}/reject", Roles: answerers, Teams: gate.Scoped, Handle: inJSON(s.reject)},
		{Pattern: "POST /v1/answers", Roles: answerers, Teams: gate.Scoped, Handle: inJSON(s.answerAll)},

		{Pattern: "POST /v1/tasks", Roles: openers, Teams: gate.Scoped, Stores: true, Handle: inJSON(s.openTask)},
		{Pattern: "GET /v1/tasks", Roles: staff, Teams: gate.Scoped, Query: tasksQuery, Handle: inJSON(s.tasks)},
		{Pattern: "GET /v1/tasks/{id}", Roles: staff, Teams: gate.Scoped, Handle: inJSON(s.task)},
		{Pattern: "POST /v1/tasks/{id}/close", Roles: openers, Teams: gate.Scoped, Handle: inJSON(s.closeTask)},
		{Pattern: "POST /v1/tasks/{id}/raise", Roles: openers, Teams: gate.Scoped, Stores: true, Handle: inJSON(s.raiseBudget)},
		{Pattern: "POST /v1/tasks/{id}/rotate", Roles: operators, Teams: gate.Scoped, Stores: true, Handle: inJSON(s.rotateTask)},

		{Pattern: "GET /v1/payee-requests", Roles: watchers, Teams: gate.Scoped, Query: gate.Query{"team": gate.NotEmpty}, Handle: inJSON(payeeRequests)},
		{Pattern: "GET /v1/status", Roles: watchers, Teams: gate.Scoped, Handle: inJSON(s.status)},
		{Pattern: "POST /v1/stop", Roles: operators, Teams: gate.Scoped, Handle: inJSON(s.stopPayments)},
		{Pattern: "POST /v1/resume", Roles: operators, Teams: gate.Scoped, Handle: inJSON(s.resumePayments)},

		{Pattern: "/mcp", Roles: agents, Teams: gate.Scoped, MaxBody: maxMCPBody, Handle: s.mcp(false)},
		{Pattern: "/mcp/read-only", Roles: agents, Teams: gate.Scoped, MaxBody: maxMCPBody, Handle: s.mcp(true)},

		{Pattern: "GET /openapi.yaml", Public: true, Handle: describeAPI},
		{Pattern: "GET /metrics", Roles: watchers, Teams: gate.Scoped, Handle: s.metrics.serve},
		{Pattern: "GET /healthz", Public: true, Unmetered: true, Handle: inJSON(alive)},
		{Pattern: "GET /readyz", Public: true, Unmetered: true, Handle: inJSON(s.readyz)},
	}
	oap, err := s.oapRoutes()
	if err != nil {
		return nil, err
	}
	reports := s.reportRoutes(watchers)
	pages, err := console.Routes(s.engine, s.options.Clock, console.Reports{Payments: reports[0].Handle, Totals: reports[1].Handle})
	return slices.Concat(table, reports, s.chatRoutes(), oap, pages), err
}

//go:embed openapi.yaml
var openAPI []byte

func describeAPI(r *gate.Request) error {
	r.Send(http.StatusOK, "application/yaml", openAPI)
	return nil
}

// inJSON makes a route's handler of a function that returns the body of a 200.
func inJSON[Reply any](answer func(*gate.Request) (Reply, error)) func(*gate.Request) error {
	return func(r *gate.Request) error {
		reply, err := answer(r)
		if err != nil {
			return err
		}
		return r.JSON(http.StatusOK, reply)
	}
}

// decode reads a body that may be empty. Unknown and repeated fields are refused.
func decode[Body any](r *gate.Request) (body Body, err error) {
	if len(bytes.TrimSpace(r.Content)) == 0 {
		return body, nil
	}
	err = json.Unmarshal(r.Content, &body, json.RejectUnknownMembers(true))
	semantic, _ := errors.AsType[*json.SemanticError](err)
	switch {
	case err == nil:
		return body, nil
	case semantic == nil || semantic.JSONPointer == "":
		return body, invalid("the body must be one JSON object, with no repeated field")
	case errors.Is(err, json.ErrUnknownName):
		return body, invalid("unknown field %s", literal.Quote(semantic.JSONPointer.LastToken()))
	}
	return body, invalid("%s must be a %s", literal.Quote(semantic.JSONPointer.LastToken()), semantic.GoType)
}

func invalid(format string, args ...any) error {
	return gate.Refuse(http.StatusBadRequest, format, args...)
}
