package server

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

func (r *rig) anotherOrchestrator() string {
	token, err := r.engine.CreateToken(r.ctx, engine.TokenRequest{Name: "another", Role: engine.RoleOrchestrator})
	check(r.t, err)
	return token.AccessToken
}

func TestOpeningATaskIsSafeToRepeat(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{Rate: -1})
	replica, opener, operator := serveOn(t, r.home, Options{}), r.tokens[engine.RoleOrchestrator], r.tokens[engine.RoleOperator]
	request := client.TaskRequest{TaskID: "job", Agent: "scout", Budget: "3.00", TTL: "2h"}
	tasks, failures := make([]client.Task, 6), make([]error, 6)
	var all sync.WaitGroup
	for i := range tasks {
		all.Go(func() { tasks[i], failures[i] = []*rig{r, replica}[i%2].clientOf(opener).OpenTask(r.ctx, request) })
	}
	all.Wait()
	check(t, errors.Join(failures...))
	token := tasks[0].AccessToken
	if slices.ContainsFunc(tasks, func(task client.Task) bool { return task.AccessToken != token || task.Key != tasks[0].Key }) {
		t.Fatalf("the repeats differ: %+v", tasks)
	}
	r.propose(token, payment(small), client.Paid)

	open := func(bearer, body string) reply { return r.send(bearer, "POST /v1/tasks", body) }
	same := encode(request)
	for _, change := range [][2]string{{"scout", "other"}, {"3.00", "2.00"}, {"2h", "3h"}, {"{", `{"user":"ana",`}, {"{", `{"mintNow":true,`}} {
		open(opener, strings.Replace(same, change[0], change[1], 1)).want(http.StatusConflict)
	}
	open(r.anotherOrchestrator(), same).want(http.StatusConflict)
	open(operator, same).want(http.StatusConflict)

	// The first reply stands, whatever has happened to the policy, the budget or the key.
	r.send(opener, "POST /v1/tasks/job/raise", `{"budget":"4"}`).want(http.StatusOK)
	r.send(operator, "POST /v1/tasks/job/rotate", "").want(http.StatusOK)
	r.home.WritePolicy(basePolicy + "requireKnownAgent: true\nagents: {other: {}}\n")
	open(opener, same).want(http.StatusOK, token, `"spent":"0.25"`)
	r.home.WritePolicy(basePolicy)

	r.send(operator, "POST /v1/tasks/job/rotate", `{"newToken":true}`).want(http.StatusOK)
	open(opener, same).want(http.StatusConflict)
	r.send(token, "GET /v1/budget", "").want(http.StatusUnauthorized)
	open(opener, `{"taskId":"over"}`).want(http.StatusOK)
	r.send(opener, "POST /v1/tasks/over/close", "").want(http.StatusOK)
	open(opener, `{"taskId":"over"}`).want(http.StatusConflict)
}

func TestAnOrchestratorFollowsItsOwnTasksAndAnAgentWithdraws(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{Rate: -1})
	orchestrator, another := r.as(engine.RoleOrchestrator), r.anotherOrchestrator()
	task, err := orchestrator.OpenTask(r.ctx, client.TaskRequest{TaskID: "job"})
	check(t, err)
	agent, operator := r.clientOf(task.AccessToken), r.as(engine.RoleOperator)
	var own []string
	for range 3 {
		own = slices.Insert(own, 0, r.propose(task.AccessToken, payment(large), client.Held).ID)
		r.propose(r.tokens[engine.RoleTask], payment("9000000"), client.Denied)
	}
	var listed []string
	for q := (client.Query{Limit: 2}); ; {
		page, err := orchestrator.Decisions(r.ctx, q)
		check(t, err)
		for _, d := range page.Decisions {
			listed = append(listed, d.ID+d.Digest)
		}
		if q.Cursor = page.Next; q.Cursor == "" {
			break
		}
	}
	if !slices.Equal(listed, own) {
		t.Errorf("listed %v, want %v", listed, own)
	}
	r.send(another, "GET /v1/proposals?taskId=job", "").want(http.StatusOK, `{"proposals":[]}`)
	r.send(another, "GET /v1/proposals/"+own[0], "").want(http.StatusNotFound)
	r.send(another, "POST /v1/tasks/job/raise", `{"budget":"20"}`).want(http.StatusForbidden)
	r.send(another, "GET /v1/tasks", "").want(http.StatusOK, `"job"`, `"task-1"`)

	r.send(r.tokens[engine.RoleTask], "POST /v1/proposals/"+own[0]+"/withdraw", "").want(http.StatusNotFound)
	for range 2 {
		if d, err := agent.Withdraw(r.ctx, own[0]); err != nil || d.Status != client.Denied || d.Rules[0] != "withdrawn" {
			t.Fatalf("got %+v, %v", d, err)
		}
	}
	for i, want := range []client.Status{client.Denied, client.Paid} {
		d, err := operator.Approve(r.ctx, client.Decision{ID: own[i]}, patience)
		check(t, err)
		wantStatus(t, d, want)
		d, err = agent.Withdraw(r.ctx, own[i])
		check(t, err)
		wantStatus(t, d, want)
	}
	r.wantReceived(1_500_000)

	for range 19 {
		_, err := agent.Withdraw(r.ctx, r.propose(task.AccessToken, payment(large), client.Held).ID)
		check(t, err)
	}
	r.send(task.AccessToken, "POST /v1/proposals/"+own[2]+"/withdraw", "").want(http.StatusConflict, "20 holds")
}

func TestARaiseCanBeSpentInEveryPurseAndLosesNoPayment(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, basePolicy)
	eurc := home.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EURC"})
	eurc.Config.Prices.CacheFor = 0
	eurc.SaveConfig()
	r := serveOn(t, home, Options{Rate: -1})
	r.makeTokens()
	opener, orchestrator := r.tokens[engine.RoleOrchestrator], r.as(engine.RoleOrchestrator)
	first, err := orchestrator.OpenTask(r.ctx, client.TaskRequest{TaskID: "job", Budget: "1.00"})
	check(t, err)
	token, inEURC := first.AccessToken, payment(small)
	inEURC.Token = "EURC"
	r.propose(token, inEURC, client.Paid)
	raise := func(budget string) reply {
		return r.send(opener, "POST /v1/tasks/job/raise", encode(object{"budget": budget}))
	}
	raise("20.01").want(http.StatusBadRequest, "maxPerTask")
	raise("0.99").want(http.StatusConflict, "only be raised")
	raise("").want(http.StatusBadRequest, "required")

	home.Automine(false)
	pending, err := r.clientOf(token).Propose(r.ctx, payment("500000"), 0)
	check(t, err)
	wantStatus(t, pending, client.Pending)
	raised, failures := make([]client.Task, 4), make([]error, 4)
	var all sync.WaitGroup
	for i := range raised {
		all.Go(func() { raised[i], failures[i] = orchestrator.RaiseBudget(r.ctx, "job", "2.75") })
	}
	all.Wait()
	check(t, errors.Join(failures...))
	for _, task := range raised {
		if task.Key != raised[0].Key || task.Budget != "2.75" || task.CapMinor != "2000000" || !task.ExpiresAt.Equal(first.ExpiresAt) {
			t.Fatalf("got %+v after %+v", task, first)
		}
	}
	home.Automine(true)
	home.Mine(1)
	wantStatus(t, read[client.Decision](r.send(token, "GET /v1/proposals/"+pending.ID, "", "Prefer", "wait=60")), client.Paid)
	inEURC.AmountMinor = "1000000"
	r.propose(token, inEURC, client.Paid)
	r.propose(token, payment("1000000"), client.Paid)
	r.propose(token, payment("1"), client.Denied)

	// A purse in trouble holds up only its own key, which a repeat brings in line.
	eurc.SetPrice("0")
	raise("5.00").want(http.StatusServiceUnavailable, "purse eurc")
	r.propose(token, payment("1000000"), client.Paid)
	eurc.SetPrice("1")
	raise("5.00").want(http.StatusOK)
	keys, err := r.engine.TaskKeys(r.ctx, "job")
	if check(t, err); len(keys) != 2 || keys[1].Left != "1.25" {
		t.Errorf("the keys are %+v", keys)
	}
	if r.wantReceived(2_500_000); eurc.Balance(market).Int64() != 1_250_000 {
		t.Errorf("the payee holds %s in EURC", eurc.Balance(market))
	}

	r.send(opener, "POST /v1/tasks/job/close", "").want(http.StatusOK)
	check(t, r.engine.AwaitKeys(r.ctx, "job", patience))
	if key, err := home.Reader().Key(r.ctx, common.HexToAddress(first.Key), nil); err != nil || key.Status != module.KeyRevoked {
		t.Errorf("the first key is %+v, %v", key, err)
	}
	raise("6.00").want(http.StatusConflict, "closed")
}
