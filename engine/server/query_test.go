package server

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/purserhq/purser/engine"
)

func TestEveryAPIRouteRefusesAnUnknownQueryParameter(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	before := r.state()
	for _, route := range r.table {
		if route.Door != nil {
			continue // The console's.
		}
		var documented []string
		for _, parameter := range parametersOf(spec().operations[route.Pattern]) {
			if parameter["in"] == "query" {
				documented = append(documented, parameter["name"].(string))
			}
		}
		if slices.Sort(documented); !slices.Equal(documented, slices.Sorted(maps.Keys(route.Query))) {
			t.Errorf("%s: openapi.yaml lists the query parameters %v, and the table others", route.Pattern, documented)
		}
		line, token := wildcard.ReplaceAllString(route.Pattern, "task-1"), ""
		if strings.HasPrefix(line, "/") {
			line = "POST " + line
		}
		if !route.Public {
			token = r.tokens[route.Roles[0]]
		}
		r.send(token, line+"?user=nobody", "").want(http.StatusBadRequest, `unknown query parameter \"user\"`)
	}
	if r.state() != before {
		t.Error("a refused request changed something")
	}
}

func TestNoQueryValueIsIgnored(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	operator, held := r.tokens[engine.RoleOperator], r.hold()
	r.open("task-2")
	r.send(operator, "POST /v1/tasks/task-2/close", "").want(http.StatusOK)
	for query, says := range map[string]string{
		"proposals?taskid=task-1":           "cursor, limit, q, status, taskId",
		"proposals?status=held&status=paid": "status is repeated",
		"proposals?status=":                 "status must not be empty",
		"proposals?taskId":                  "taskId must not be empty",
		"proposals?limit=":                  "limit must be a whole number from 1 to 200",
		"proposals?limit=201":               "limit must be a whole number from 1 to 200",
		"proposals?taskId=a;status=paid":    "semicolon",
		"proposals?taskId=100%":             "escape",
		"tasks?limit=501":                   "limit must be a whole number from 1 to 500",
		"tasks?closed=1":                    "closed must be true or false",
		"tasks?closed":                      "closed must be true or false",
	} {
		r.send(operator, "GET /v1/"+query, "").want(http.StatusBadRequest, says)
	}

	// A client's first page has an empty cursor.
	r.send(operator, "GET /v1/proposals?status=held&taskId=task-1&q=&cursor=&limit=200", "").want(http.StatusOK, held.ID)
	for closed, want := range map[string]int{"true": 2, "false": 1} {
		if page := read[taskPage](r.send(operator, "GET /v1/tasks?after=&limit=500&closed="+closed, "")); len(page.Tasks) != want {
			t.Errorf("closed=%s lists %d tasks, want %d", closed, len(page.Tasks), want)
		}
	}
}
