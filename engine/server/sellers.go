package server

import (
	"errors"
	"net/http"
	"strconv"
	"sync"

	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/engine/x402"
)

var sellersQuery = gate.Query{"q": gate.AnyText, "maxPrice": gate.NotEmpty, "limit": gate.UpTo(x402.MaxSellers)}

// sellers returns the handler of searches, which share what has been read of the Bazaar.
func (s *Server) sellers() func(*gate.Request) (x402.Sellers, error) {
	open := sync.OnceValues(func() (*x402.Bazaar, error) {
		address := s.engine.Config().Bazaar.URL
		if address == "" {
			return nil, gate.Refuse(http.StatusNotFound, "there is no Bazaar to search: the operator can name one under bazaar in config.yaml")
		}
		return x402.New(s.engine, x402.Options{Clock: s.options.Clock}).Bazaar(address)
	})
	return func(r *gate.Request) (found x402.Sellers, err error) {
		asked := r.URL.Query()
		q := x402.Query{TaskID: r.Who.TaskID, Words: asked.Get("q")}
		q.Limit, _ = strconv.Atoi(asked.Get("limit")) // The gate has checked it.
		if q.MaxPrice, err = s.maxPrice(asked.Get("maxPrice")); err != nil {
			return found, err
		}
		bazaar, err := open()
		if err != nil {
			return found, err
		}
		if found, err = bazaar.Search(r.Context(), q); errors.Is(err, x402.ErrNoReply) {
			err = gate.Refuse(http.StatusBadGateway, "%v", err)
		}
		return found, err
	}
}
