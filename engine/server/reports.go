package server

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
	"github.com/purserhq/purser/internal/reporting"
)

// reportsAtOnce bounds the database's connections that reports hold, for as long as their clients take to read them.
// A team has one of them at a time, so that its slow reader does not shut out the others.
const reportsAtOnce = 3

func (s *Server) reportRoutes(roles []engine.Role) []gate.Route {
	query := func(more ...string) gate.Query {
		q := gate.Query{"format": jsonOrCSV}
		for _, name := range append(more, "from", "to", "zone", "team", "purse") {
			q[name] = gate.NotEmpty
		}
		return q
	}
	running := make(chan struct{}, reportsAtOnce)
	var busyTeams sync.Map
	handle := func(by engine.Grouping) func(*gate.Request) error {
		return func(r *gate.Request) error {
			q, err := reportQuery(r.URL.Query(), by)
			if err != nil {
				return err
			}
			if team := r.Who.Team; team != "" {
				if _, busy := busyTeams.LoadOrStore(team, true); busy {
					return gate.Refuse(http.StatusTooManyRequests, "a report of team %s is in progress: try again shortly", team)
				}
				defer busyTeams.Delete(team)
			}
			select {
			case running <- struct{}{}:
				defer func() { <-running }()
			default:
				return gate.Refuse(http.StatusTooManyRequests, "%d reports are in progress: try again shortly", reportsAtOnce)
			}
			return s.sendReport(r, q)
		}
	}
	return []gate.Route{
		{Pattern: "GET /v1/reports/payments", Roles: roles, Teams: gate.Scoped, Query: query(), Handle: handle(engine.ByPayment)},
		{Pattern: "GET /v1/reports/totals", Roles: roles, Teams: gate.Scoped, Query: query("by"), Handle: handle(engine.ByTask)},
	}
}

func jsonOrCSV(format string) error {
	if format != "json" && format != "csv" {
		return errors.New("must be json or csv")
	}
	return nil
}

func reportQuery(asked url.Values, by engine.Grouping) (q engine.ReportQuery, err error) {
	q = engine.ReportQuery{By: reporting.Groupings(cmp.Or(asked.Get("by"), string(by))), Team: asked.Get("team"), Purse: asked.Get("purse")}
	if asked.Has("by") && reporting.ByPayment(q) {
		return q, invalid("the query parameter by does not take payment: ask /v1/reports/payments")
	}
	// "Local" would depend on which replica answers.
	if q.Zone, err = time.LoadLocation(asked.Get("zone")); err != nil || q.Zone == time.Local {
		return q, invalid("the query parameter zone must name a time zone, such as Europe/Berlin")
	}
	if asked.Has("from") {
		if q.From, err = reporting.PeriodEdge(q.Zone, 0)(asked.Get("from")); err != nil {
			return q, invalid("the query parameter from must be a month, a day or a time: %v", err)
		}
	}
	if asked.Has("to") {
		if q.Until, err = reporting.PeriodEdge(q.Zone, 1)(asked.Get("to")); err != nil {
			return q, invalid("the query parameter to must be a month, a day or a time: %v", err)
		}
	}
	return q, nil
}

// sendReport streams the reply. A failure before its first bytes have gone out is an ordinary error.
func (s *Server) sendReport(r *gate.Request, q engine.ReportQuery) (err error) {
	ctx, cancel := context.WithTimeout(r.Context(), writeTimeout)
	defer cancel()
	reply := &lateReply{to: r.Reply, contentType: "application/json"}
	w := bufio.NewWriterSize(reply, 64<<10)
	switch {
	case r.URL.Query().Get("format") == "csv":
		reply.contentType = "text/csv; charset=utf-8"
		err = reporting.WriteCSV(ctx, w, r.Access, q)
	case reporting.ByPayment(q):
		err = writeReport(ctx, w, q, r.Access.ReportPayments)
	default:
		err = writeReport(ctx, w, q, r.Access.Report)
	}
	if err == nil {
		err = w.Flush()
	}
	if err != nil && reply.begun {
		// Only a broken connection keeps the client from taking a part for the whole.
		s.options.Logger.Warn("a report was cut short", "caller", r.Who.Name, "error", err)
		panic(http.ErrAbortHandler)
	}
	return err
}

func writeReport[Row any](ctx context.Context, w *bufio.Writer, q engine.ReportQuery, report reporting.Report[Row]) error {
	// w keeps its first error, and the encoder returns that.
	encoder, separator := json.NewEncoder(w), ""
	_, _ = w.WriteString(`{"rows":[`)
	total, err := report(ctx, q, func(row Row) error {
		_, _ = w.WriteString(separator)
		separator = ","
		return encoder.Encode(row)
	})
	if err != nil {
		return err
	}
	_, _ = w.WriteString(`],"total":`)
	if err := encoder.Encode(total); err != nil {
		return err
	}
	_, err = w.WriteString("}\n")
	return err
}

// lateReply begins a 200 with its first write.
type lateReply struct {
	to          http.ResponseWriter
	contentType string
	begun       bool
}

func (l *lateReply) Write(content []byte) (int, error) {
	if !l.begun {
		l.to.Header().Set("Content-Type", l.contentType)
		l.begun = true
	}
	return l.to.Write(content)
}
