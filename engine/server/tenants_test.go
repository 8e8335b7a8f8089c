package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

func TestAUserOrAnAgentCanBeTiedToItsTeams(t *testing.T) {
	t.Parallel()
	r := newCompany(t)
	alpha, zulu := r.team("alpha", "zulubot"), r.team("zulu", "zulubot")
	r.home.WritePolicy(strings.Replace(companyPolicy, "zulubot: {maxPerDay: 9.00, passport: zulubot.json}", "zulubot: {maxPerDay: 9.00, teams: [zulu]}", 1) +
		"users: {BigCustomer: {maxPerDay: 5.00, teams: [zulu]}}\nrequireKnownAgent: true\n")

	open := func(token, names string) reply { return r.send(token, "POST /v1/tasks", `{"taskId":"t",`+names+`}`) }
	for _, names := range []string{`"agent":"zulubot"`, `"agent":"zulubt"`, `"agent":"scout","user":"BigCustomer"`, `"agent":"scout","user":"bigcustomer"`} {
		said := open(alpha[engine.RoleOrchestrator], names).want(http.StatusBadRequest).body
		for _, secret := range []string{"zulubot", "BigCustomer"} {
			if !strings.Contains(names, secret) {
				wantNotIn(t, said, secret)
			}
		}
	}
	home := r.tokens[engine.RoleOperator]
	open(home, `"agent":"zulubot"`).want(http.StatusBadRequest, "only for team zulu")
	open(home, `"team":"alpha","agent":"scout","user":"bigcustomer"`).want(http.StatusBadRequest, "BigCustomer")
	open(home, `"team":"alpha","agent":"zulubt"`).want(http.StatusBadRequest, "did you mean")
	open(zulu[engine.RoleOrchestrator], `"agent":"zulubot","user":"BigCustomer"`).want(http.StatusOK)

	// A task from before the tie pays no more, and the team that has the agent to itself sees its budget.
	if d := r.propose(alpha[engine.RoleTask], payment(small), client.Denied); fmt.Sprint(d.Rules, d.Scopes) != "[teams] [agent:zulubot]" || strings.Contains(d.Message, "team zulu") {
		t.Errorf("got %+v", d)
	}
	r.propose(zulu[engine.RoleTask], payment(small), client.Paid)
	r.send(zulu[engine.RoleTask], "GET /v1/budget", "").want(http.StatusOK, `{"scope":"agent:zulubot","rule":"maxPerDay","limit":"9.00","spent":"0.25"`)
	r.wantReceived(250_000)
}

func TestMessagesTellATeamNothingOfTheOthers(t *testing.T) {
	t.Parallel()
	r := companyOn(t, devhome.On(testkit.StartAnvil(t), basePolicy, deploy.DevOptions{ModuleVersion: 2}))
	r.home.WritePolicy(strings.NewReplacer("alpha: {", "alpha: {unlistedPayees: true, ", "name: Market data}", "name: Market data, maxPerDay: 70.00}").Replace(companyPolicy) +
		"maxPerMonth: 900.00\nunlistedPayees: {maxPerDay: 2.00}\n")
	r.home.Sync()
	alpha, zulu := r.team("alpha", "helper"), r.team("zulu", "helper")
	r.propose(zulu[engine.RoleTask], payment("370000"), client.Paid)

	// wantWithheld wants only the home's own people to learn the secrets from a decision.
	wantWithheld := func(first reply, secrets ...string) {
		t.Helper()
		explanation := "GET /v1/proposals/" + read[client.Decision](first).ID + "/explanation"
		wantNotIn(t, first.body, secrets...)
		wantNotIn(t, r.send(alpha[engine.RoleReader], explanation, "").want(http.StatusOK).body, secrets...)
		r.send(r.tokens[engine.RoleReader], explanation, "").want(http.StatusOK, secrets...)
	}
	for _, line := range []string{"POST /v1/checks", "POST /v1/proposals"} {
		huge := r.send(alpha[engine.RoleTask], line, encode(payment("1000000000"))).want(http.StatusOK, "team alpha's monthly limit of 60.00 has 60.00 left")
		wantWithheld(huge, "99.63 ", "899.63 ", "69.63 ", "49.63 ")
	}
	forged := payment("1000")
	forged.To = strings.ToLower(search.Hex()[:8]) + strings.Repeat("0", 34)
	wantWithheld(r.send(alpha[engine.RoleTask], "POST /v1/proposals", encode(forged)).want(http.StatusOK, "lookalikePayee"), search.Hex(), "vendor")
	r.send(zulu[engine.RoleTask], "POST /v1/checks", encode(forged)).want(http.StatusOK, "Zulu's vendor")
	wantNotIn(t, r.send(alpha[engine.RoleReader], "GET /v1/status", "").want(http.StatusOK, "lookalikePayee").body, "vendor")

	forged.To = "vendor"
	r.send(alpha[engine.RoleTask], "POST /v1/checks", encode(forged)).want(http.StatusOK, "no listed payee has such a name")

	r.send(alpha[engine.RoleOperator], "POST /v1/tasks", `{"taskId":"t","agent":"scout"}`).want(http.StatusOK)
	r.home.WritePolicy(strings.Replace(companyPolicy, "maxPerDay: 100.00", "maxPerDay: 0.80", 1))
	verified := r.send(alpha[engine.RoleOperator], verifyLine, fmt.Sprintf(`{"agent_id":"scout","context":{"task_id":"t","amount":50,"currency":"USD","merchant_id":%q,`+
		`"region":"US","items":[{"sku":"quote","qty":1}],"idempotency_key":"order-0001"}}`, market))
	wantNotIn(t, verified.want(http.StatusOK, "24-hour limit").body, "0.43 ")
}
