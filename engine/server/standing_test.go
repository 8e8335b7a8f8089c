package server

import (
	"math/big"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

func setTerms(home *devhome.Home, edit func(*bindings.Terms)) {
	m := home.Mandate()
	edit(&m.Terms)
	home.AsAccount(home.Module, module.Binding.PackSetMandate(m.Terms, m.Payees, [32]byte{1}))
}

func TestAMandateThatPaysNothingShowsEverywhere(t *testing.T) {
	for name, c := range map[string]struct {
		change        func(*devhome.Home)
		notice, words string
		readyz        int
	}{
		"another issuer": {func(h *devhome.Home) {
			setTerms(h, func(t *bindings.Terms) { t.Issuer = testkit.RandomAddress() })
		}, "mandateLost", "not this home's", http.StatusServiceUnavailable},
		"another token, frozen": {func(h *devhome.Home) {
			token := h.DeployUSDC().Address
			setTerms(h, func(t *bindings.Terms) { t.Token, t.Target.To = token, token })
			h.Freeze()
		}, "mandateLost", "not this home's", http.StatusServiceUnavailable},
		"missing": {func(h *devhome.Home) {
			h.AsAccount(h.Module, module.Binding.PackEndMandate())
		}, "mandateLost", "no mandate", http.StatusServiceUnavailable},
		"expired": {func(h *devhome.Home) {
			setTerms(h, func(t *bindings.Terms) { t.ValidUntil = big.NewInt(h.Now().Add(time.Hour).Unix()) })
			h.Warp(2 * time.Hour)
		}, "mandateLost", "expired", http.StatusOK},
		"frozen": {(*devhome.Home).Freeze, "frozen", "frozen", http.StatusOK},
	} {
		t.Run(name, func(t *testing.T) {
			rc, home := newReceiver(t), devhome.New(t, basePolicy)
			home.Config.Webhooks = []config.Webhook{rc.hook}
			home.SaveConfig()
			first := serveOn(t, home, Options{})
			first.makeTokens()
			reader := first.tokens[engine.RoleReader]
			first.send(reader, "GET /metrics", "").want(http.StatusOK, "purser_mandate_active 1")
			first.halt()

			// A server looks at the mandate as it starts, so each of these two does.
			c.change(home)
			r := serveOn(t, home, Options{})
			serveOn(t, home, Options{})
			r.send("", "GET /readyz", "").want(c.readyz)
			r.send(reader, "GET /metrics", "").want(http.StatusOK, "purser_mandate_active 0", "purser_database_up 1")
			warnings := read[engine.Overview](r.send(reader, "GET /v1/status", "")).Warnings
			wantIn(t, strings.Join(warnings, "\n"), c.words)
			if b := read[client.Budget](r.send(first.tokens[engine.RoleTask], "GET /v1/budget", "")); len(b.Payees) > 0 {
				t.Errorf("the budget lists %v", b.Payees)
			}
			wantIn(t, rc.next(c.notice).Text, c.words)
			check(t, r.engine.Stop(r.ctx, "test"))
			rc.next("stopped")
		})
	}
}

func TestTheBudgetListsOnlyPayeesThatTheMandateDoes(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	r.home.AsAccount(r.home.Module, module.Binding.PackUpdatePayees(nil, []common.Address{market}))
	b, err := r.as(engine.RoleTask).Budget(r.ctx)
	if check(t, err); len(b.Payees) != 1 || b.Payees[0].Name != "Web search" {
		t.Errorf("the budget lists %v", b.Payees)
	}
}

func TestAnApproverIsToldOfAnObstacle(t *testing.T) {
	t.Parallel()
	r := newRig(t, Options{})
	held := r.hold()
	r.propose(r.tokens[engine.RoleTask], payment(small), client.Paid)
	r.home.WritePolicy(basePolicy + "cooldownSecondsPerPayee: 600\n")

	d, err := r.as(engine.RoleOperator).Approve(r.ctx, held, patience)
	check(t, err)
	if d.Status != client.Held || !slices.Equal(d.Rules, []string{"cooldownSecondsPerPayee"}) || d.RetryAfterSeconds == 0 || d.Digest != held.Digest {
		t.Fatalf("got %+v", d)
	}
	mine, page := r.signIn(r.tokens[engine.RoleOperator]), "/console/decisions/"+held.ID
	approve := func() reply {
		r.send("", "POST "+page+"/approve", url.Values{"csrf": {mine.csrf}, "digest": {held.Digest}}.Encode(), "Cookie", mine.cookie).want(http.StatusSeeOther)
		return r.send("", "GET "+page, "", "Cookie", mine.cookie)
	}
	approve().want(http.StatusOK, "could not take effect", "must be at least 10m0s apart", "Try again after", "requireApprovalAbove", held.Digest)

	r.home.WritePolicy(basePolicy)
	if strings.Contains(approve().want(http.StatusOK).body, "could not take effect") {
		t.Error("the page still shows the obstacle")
	}
	_, err = r.engine.Wait(r.ctx, held.ID, patience)
	check(t, err)
	r.wantReceived(1750000)
}
