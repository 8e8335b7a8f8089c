package server

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

func TestReportsByAPIShowATeamOnlyItsOwn(t *testing.T) {
	t.Parallel()
	r := serveOn(t, devhome.New(t, basePolicy+"teams: {research: {maxPerDay: 9.00}, support: {maxPerDay: 9.00}}\n"), Options{})
	r.makeTokens()
	const formula = `=HYPERLINK("x"),1`
	propose := func(team, amount string, status client.Status) client.Decision {
		task, err := r.engine.OpenTask(r.ctx, engine.TaskRequest{ID: team + "-task", Team: team})
		check(t, err)
		body := strings.Replace(encode(payment(amount)), "{", fmt.Sprintf(`{"reference":%q,`, formula), 1)
		d := read[client.Decision](r.send(task.AccessToken, "POST /v1/proposals", body, "Prefer", "wait=60"))
		wantStatus(t, d, status)
		return d
	}
	propose("support", small, client.Paid)
	approved, err := r.as(engine.RoleOperator).Approve(r.ctx, propose("research", large, client.Held), patience)
	check(t, err)
	wantStatus(t, approved, client.Paid)
	token, err := r.engine.CreateToken(r.ctx, engine.TokenRequest{Name: "accountant", Role: engine.RoleReader, Team: "research"})
	check(t, err)

	var rows []client.PaymentRow
	total, err := r.clientOf(token.AccessToken).ReportPayments(r.ctx, client.ReportQuery{Zone: "Asia/Tokyo"}, func(row client.PaymentRow) error {
		rows = append(rows, row)
		return nil
	})
	if check(t, err); len(rows) != 1 || rows[0].ID != approved.ID || rows[0].Reference != formula || len(rows[0].Approvers) != 1 || total.Value != "1.50" {
		t.Fatalf("the team's report is %+v, in all %+v", rows, total)
	}
	wantIn(t, rows[0].Approvers[0], "the-operator")
	if sent := read[struct{ Rows []map[string]any }](r.send(token.AccessToken, "GET /v1/reports/payments?zone=Asia/Tokyo", "")); len(sent.Rows) != 1 {
		t.Errorf("the rows are %v", sent.Rows)
	}
	for accessToken, want := range map[string]string{token.AccessToken: "research 1.50 ", r.tokens[engine.RoleReader]: "research 1.50 support 0.25 "} {
		var got string
		_, err := r.clientOf(accessToken).Report(r.ctx, []string{"team"}, client.ReportQuery{}, func(row client.ReportRow) error {
			got += row.Group["team"] + " " + row.Tokens[0].Amount + " "
			return nil
		})
		if err != nil || got != want {
			t.Errorf("by team: %q (%v), want %q", got, err, want)
		}
	}
	cells, err := csv.NewReader(strings.NewReader(r.send(token.AccessToken, "GET /v1/reports/payments?format=csv", "").want(http.StatusOK).body)).ReadAll()
	if check(t, err); len(cells) != 2 || cells[1][slices.Index(cells[0], "reference")] != "'"+formula || cells[1][slices.Index(cells[0], "amountMinor")] != large {
		t.Errorf("the CSV is %q", cells)
	}

	for _, line := range []string{"payments?team=support", "totals?team=support&format=csv"} {
		r.send(token.AccessToken, "GET /v1/reports/"+line, "").want(http.StatusForbidden)
	}
	r.send(token.AccessToken, "GET /v1/reports/payments?purse=unknown", "").want(http.StatusOK, `"rows":[]`)
	for _, line := range []string{
		"payments?by=team", "payments?zone=Mars", "payments?from=soon", "payments?to=never", "payments?format=xml", "payments?team=",
		"payments?purse=unknown&format=csv", "payments?from=2030-02&to=2030-01", "totals?by=week", "totals?by=payment",
	} {
		r.send(r.tokens[engine.RoleReader], "GET /v1/reports/"+line, "").want(http.StatusBadRequest)
	}
}
