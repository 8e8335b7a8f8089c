package console

import (
	"net/http"
	"strconv"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

const requestsPerPage = 100

func (c *console) payees(r *gate.Request) error {
	v, err := c.signedIn(r, "payees", "Payee requests")
	if err != nil {
		return err
	}
	var page struct {
		engine.PayeeRequests
		Next int
	}
	if page.PayeeRequests, err = r.Access.PayeeRequests(r.Context(), ""); err != nil {
		return err
	}
	from, _ := strconv.Atoi(r.URL.Query().Get("from")) // Anything else is the first page.
	from = min(max(from, 0), len(page.Requests))
	if page.Requests = page.Requests[from:]; len(page.Requests) > requestsPerPage {
		page.Requests, page.Next = page.Requests[:requestsPerPage], from+requestsPerPage
	}
	v.Page = page
	return c.render(r, http.StatusOK, "payees", v)
}
