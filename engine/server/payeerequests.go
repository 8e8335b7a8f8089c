package server

import (
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

func payeeRequests(r *gate.Request) (engine.PayeeRequests, error) {
	return r.Access.PayeeRequests(r.Context(), r.URL.Query().Get("team"))
}
