package engine_test

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

const (
	ruleTwo       = "requireTwoApprovalsAbove"
	teamsOfPolicy = "teams: {alpha: {}, beta: {}}\n"
)

// approver makes a token of that role, and returns its access.
func (r *rig) approver(request engine.TokenRequest) engine.Access {
	r.t.Helper()
	request.Role = engine.RoleApprover
	token, err := r.CreateToken(r.ctx, request)
	check(r.t, err)
	who, err := r.Authenticate(r.ctx, token.AccessToken)
	check(r.t, err)
	return r.As(who)
}

func (r *rig) named(name string) engine.Access {
	return r.As(engine.Principal{Caller: engine.Caller{Name: name}})
}

func yes(held engine.Decision) engine.Reply {
	return engine.Reply{Answer: engine.Answer{ID: held.ID, Digest: held.Digest}, Approve: true}
}

func no(held engine.Decision, note string) engine.Reply {
	return engine.Reply{Answer: engine.Answer{ID: held.ID, Digest: held.Digest, Note: note}}
}

// give answers, and wants a status and what the decision says if the answer did nothing.
func (r *rig) give(who engine.Access, reply engine.Reply, status engine.Status, noEffect string) engine.Decision {
	r.t.Helper()
	d, err := who.Answer(r.ctx, reply)
	if check(r.t, err); d.Status != status || d.NoEffect != noEffect {
		r.t.Fatalf("got %+v, want %s and %q", d, status, noEffect)
	}
	return d
}

func (r *rig) refuse(who engine.Access, reply engine.Reply, want error) {
	r.t.Helper()
	if d, err := who.Answer(r.ctx, reply); !errors.Is(err, want) {
		r.t.Fatalf("got %+v and %v, want %v", d, err, want)
	}
}

func TestTwoPeopleApprove(t *testing.T) {
	t.Parallel()
	const two = plainPolicy + ruleTwo + ": 0.10\n"
	home, _ := usdcHome(t, testkit.StartAnvil(t), nil)
	home.WritePolicy(two)
	s := stageOn(t, home)
	ana, bob := s.approver(engine.TokenRequest{Name: "ana"}), s.approver(engine.TokenRequest{Name: "bob"})
	const again = "Already approved by approver:ana, and another person must be the second. Your approval did nothing."

	// One person counts once through any door, and a threshold that is raised meanwhile lets nobody off.
	held := s.payTo(market, "200000")
	s.want(held, engine.StatusHeld, engine.LayerApproval, ruleTwo)
	noted := yes(held)
	noted.Note = "order 1142"
	if d := s.give(ana, noted, engine.StatusHeld, ""); held.ApprovalsLeft != 2 || d.ApprovalsLeft != 1 || d.Digest != held.Digest {
		t.Fatalf("%+v became %+v", held, d)
	}
	home.WritePolicy(plainPolicy)
	log := s.auditLog()
	s.give(ana, yes(held), engine.StatusHeld, again)
	s.give(s.named("cli:Ana"), yes(held), engine.StatusHeld, again)
	s.refuse(s.named(""), yes(held), engine.ErrInvalid)
	if s.auditCount("firstApproval") != 1 || !strings.Contains(log, "order 1142") {
		t.Fatalf("the audit log is\n%s", log)
	}
	s.wantBudget("0.00", "0.00")
	s.give(bob, yes(held), engine.StatusPending, "")
	s.wantPaid(s.await(held.ID))
	s.give(ana, no(held, ""), engine.StatusPaid, "Already approved by approver:ana and approver:bob. Your rejection did nothing.")

	// A hold that comes to need two is a new question, to which no earlier answer counts.
	home.WritePolicy(plainPolicy + "requireApprovalAbove: 0.10\n")
	held = s.payTo(market, "200000")
	home.WritePolicy(two)
	changed := s.give(ana, yes(held), engine.StatusHeld, "")
	s.refuse(bob, yes(held), engine.ErrConflict)
	s.give(bob, yes(changed), engine.StatusHeld, "")

	// One rejection ends it, and the agent learns why, but not from whom.
	s.give(ana, no(changed, "we have this data"), engine.StatusDenied, "")
	s.give(s.named("carl"), yes(changed), engine.StatusDenied, "Already rejected by approver:ana. Your approval did nothing.")
	seen, err := s.As(engine.Principal{Caller: engine.Caller{TaskID: "task"}, Role: engine.RoleTask}).Decision(s.ctx, held.ID)
	if check(t, err); seen.Note != "we have this data" || !strings.HasSuffix(seen.Message, seen.Note) || seen.RejectedBy != "" || seen.Approvers != nil {
		t.Fatalf("the agent sees %+v", seen)
	}

	// A revoked token's approval goes with it.
	held, stolen := s.payTo(market, "200000"), s.approver(engine.TokenRequest{Name: "stolen"})
	s.give(stolen, yes(held), engine.StatusHeld, "")
	_, err = s.RevokeToken(s.ctx, "stolen", "test")
	check(t, err)
	s.refuse(stolen, yes(held), engine.ErrUnauthorized)
	s.give(ana, yes(held), engine.StatusHeld, "")

	// A purchase needs two as well, and either can take the approval back until it is used.
	buy := func(key string) (engine.Decision, *engine.Voucher) {
		p := s.proposal("task", market, "300000")
		p.IdempotencyKey = key
		d, v, err := s.Authorize(s.ctx, operator, engine.Purchase{Proposal: p, Resource: "GET /", ValidFor: time.Hour}, patience)
		check(t, err)
		return d, v
	}
	approvedPurchase := func() engine.Decision {
		held, _ := buy("")
		s.give(ana, yes(held), engine.StatusHeld, "")
		if d, v := buy(""); v != nil || d.ID != held.ID {
			t.Fatalf("after one approval, the purchase is %+v", d)
		}
		s.give(bob, yes(held), engine.StatusAllowed, "")
		return held
	}
	s.give(ana, no(approvedPurchase(), ""), engine.StatusDenied, "")
	held, _ = buy("a key")
	s.give(ana, no(held, "too dear"), engine.StatusDenied, "")
	if d, v := buy("a key"); v != nil || d.Note != "too dear" {
		t.Fatalf("repeating a rejected purchase gave %+v", d)
	}
	held = approvedPurchase()
	d, v := buy("another key")
	if v == nil {
		t.Fatalf("no voucher: %+v", d)
	}
	s.give(bob, no(held, ""), engine.StatusDenied, "Already approved by approver:ana and approver:bob. Your rejection did nothing.")
	home.Send(home.Token, redemption(v))
	s.wantPaid(s.await(d.ID))
	s.wantBalance(market, 500000)
}

func TestAnswersRaceOnTwoEngines(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy+ruleTwo+": 0.10\n")
	replicas := []*rig{r, rigOn(t, r.home, engine.Options{})}
	r.open("task")
	held := r.pay(proposalTo("task", market, "200000"))
	race := func(names ...string) (counted int) {
		var running sync.WaitGroup
		results := make([]engine.Decision, 2*len(names))
		for i := range results {
			running.Go(func() {
				var err error
				if results[i], err = replicas[i%2].named(names[i/2]).Answer(r.ctx, yes(held)); err != nil {
					t.Error(err)
				}
			})
		}
		running.Wait()
		return len(slices.DeleteFunc(results, func(d engine.Decision) bool { return d.NoEffect != "" }))
	}
	if counted := race("cli:ana", "operator:ana"); counted != 1 {
		t.Fatalf("%d of one person's approvals counted", counted)
	}
	r.wantBooks("0")
	if counted := race("ana", "bob", "carl"); counted != 1 {
		t.Fatalf("%d second approvals counted", counted)
	}
	r.wantBooks("200000")
}

func TestApprovingANewPayeeFreesWhatWaitedOnlyForThat(t *testing.T) {
	t.Parallel()
	rules := strings.Replace(holdingPolicy, "NewPayee: false", "NewPayee: true", 1) + teamsOfPolicy
	s := stageOn(t, devhome.New(t, rules))
	for _, task := range []engine.TaskRequest{{ID: "a", Team: "alpha"}, {ID: "a2", Team: "alpha"}, {ID: "b", Team: "beta"}} {
		_, err := s.OpenTask(s.ctx, task)
		check(t, err)
	}
	hold := func(task, amountMinor string) engine.Decision { return s.pay(s.proposal(task, market, amountMinor)) }
	first, freed, overBudget := hold("a", "900000"), hold("a", "900000"), hold("a", "900000")
	large, otherTeams, unwanted, stale := hold("a2", "1200000"), hold("b", "100000"), hold("a2", "100000"), hold("a2", "100000")
	aboveHerLimit := hold("a2", "950000")
	otherPayee := s.pay(s.proposal("a", search, "100000"))
	ana := s.approver(engine.TokenRequest{Name: "ana", Team: "alpha", MaxValue: new(decimal.New(90, -2))})

	stale.Digest = first.Digest
	for _, bad := range [][]engine.Reply{nil, {yes(first), yes(engine.Decision{ID: freed.ID})}, {yes(first), no(first, "")}} {
		if _, err := ana.AnswerAll(s.ctx, bad); !errors.Is(err, engine.ErrInvalid) {
			t.Fatalf("%+v gave %v", bad, err)
		}
	}
	s.refuse(ana, no(unwanted, strings.Repeat("é", 501)), engine.ErrInvalid)
	s.refuse(ana, no(unwanted, "\x1b[2J"), engine.ErrInvalid)
	results, err := ana.AnswerAll(s.ctx, []engine.Reply{yes(first), yes(stale), no(otherTeams, ""), no(unwanted, "")})
	check(t, err)
	if !slices.Equal(results[0].Decision.Freed, []string{freed.ID}) || !errors.Is(results[1].Err, engine.ErrConflict) ||
		!errors.Is(results[2].Err, engine.ErrNotFound) || results[3].Decision.RejectedBy != "approver:ana" {
		t.Fatalf("got %+v", results)
	}
	s.want(s.decision(overBudget.ID), engine.StatusDenied, engine.LayerPolicy, "maxPerTask")
	for _, held := range []engine.Decision{large, otherTeams, aboveHerLimit, stale, otherPayee} {
		s.want(s.decision(held.ID), engine.StatusHeld, engine.LayerApproval, held.Rules...)
	}
	s.wantPaid(s.await(freed.ID))
	s.wantBooks("1800000")
	if !strings.Contains(s.auditLog(), "proposal:"+first.ID) {
		t.Error("the audit log does not say what freed the hold")
	}

	// An approver reads what is or was held in its team, with no budget's figures, and no other payment.
	for _, who := range []engine.Access{ana, s.approver(engine.TokenRequest{Name: "bob"})} {
		told, err := who.Explain(s.ctx, freed.ID)
		check(t, err)
		text, err := json.Marshal(told)
		if check(t, err); regexp.MustCompile(`"remaining":\{|"limits"|"balanceMinor"`).Match(text) {
			t.Errorf("an approver reads %s", text)
		}
	}
	unheld := hold("a2", "100000")
	s.wantPaid(unheld)
	if _, err := ana.Decision(s.ctx, unheld.ID); !errors.Is(err, engine.ErrNotFound) {
		t.Errorf("reading a payment that was never held gave %v", err)
	}
	if page, err := ana.Search(s.ctx, engine.Query{}); err != nil || len(page.Proposals) != 8 {
		t.Errorf("the approver finds %d proposals (%v)", len(page.Proposals), err)
	}
}

func TestEachApproversLimitIsWeighedAtThePriceOfPaying(t *testing.T) {
	t.Parallel()
	s := stageOn(t, devhome.New(t, plainPolicy+ruleTwo+": 0.50\n"))
	limited := func(name string) engine.Access {
		return s.approver(engine.TokenRequest{Name: name, MaxValue: new(decimal.New(1, 0))})
	}
	held := s.payTo(market, "1000000")
	s.give(limited("ana"), yes(held), engine.StatusHeld, "")

	s.home.Config.Prices.Sources = []config.PriceSource{{Fixed: new(decimal.New(101, -2))}}
	s.home.SaveConfig()
	s.restart()
	s.refuse(limited("bob"), yes(held), engine.ErrForbidden)
	if d := s.give(s.named("carl"), yes(held), engine.StatusHeld, ""); !slices.Equal(d.Approvers, []string{"carl"}) {
		t.Fatalf("the approvals of %v count", d.Approvers)
	}
	s.wantBudget("0.00", "0.00")
	s.give(s.named("dora"), yes(held), engine.StatusPending, "")
	if d := s.await(held.ID); !slices.Equal(d.Approvers, []string{"carl", "dora"}) {
		t.Errorf("it was approved by %v", d.Approvers)
	}
	s.wantBalance(market, 1000000)
}

// askFor asks for a resource of the market's, under an idempotency key.
func (s *stage) askFor(resource, amountMinor, key string) engine.Decision {
	s.t.Helper()
	p := s.proposal("task", market, amountMinor)
	p.IdempotencyKey = key
	d, _, err := s.Authorize(s.ctx, operator, engine.Purchase{Proposal: p, Resource: resource, ValidFor: time.Hour}, patience)
	check(s.t, err)
	return d
}

func (s *stage) setPrice(cents int64) {
	s.home.Config.Prices.Sources = []config.PriceSource{{Fixed: new(decimal.New(cents, -2))}}
	s.home.SaveConfig()
	s.restart()
}

func TestAnApprovedPurchaseLastsOnlyWhileItsApproverCouldApproveIt(t *testing.T) {
	t.Parallel()
	home, _ := usdcHome(t, testkit.StartAnvil(t), nil)
	home.WritePolicy(plainPolicy + "requireApprovalAbove: 0.10\n")
	s := stageOn(t, home)

	held := s.askFor("GET /a", "200000", "")
	s.give(s.approver(engine.TokenRequest{Name: "stolen"}), yes(held), engine.StatusAllowed, "")
	limited := s.askFor("GET /b", "500000", "")
	s.give(s.approver(engine.TokenRequest{Name: "ana", MaxValue: new(decimal.New(50, -2))}), yes(limited), engine.StatusAllowed, "")
	_, err := s.RevokeToken(s.ctx, "stolen", "test")
	check(t, err)
	if d := s.decision(held.ID); d.Status != engine.StatusDenied || s.decision(limited.ID).Status != engine.StatusAllowed {
		t.Errorf("after its approver's token was revoked, the purchase is %+v", d)
	}

	s.setPrice(101)
	again := s.askFor("GET /b", "500000", "")
	s.want(again, engine.StatusHeld, engine.LayerApproval, "requireApprovalAbove")
	s.wantBudget("0.00", "0.00")
	s.give(s.named("bob"), yes(again), engine.StatusAllowed, "")
	if d := s.askFor("GET /b", "500000", ""); d.Status != engine.StatusPending || !slices.Equal(d.Approvers, []string{"bob"}) {
		t.Errorf("got %+v", d)
	}
}

func TestApproversAreThoseWhoseApprovalCounted(t *testing.T) {
	t.Parallel()
	s := stageOn(t, devhome.New(t, plainPolicy))
	const one = "requireApprovalAbove: 0.10\n"
	for _, c := range []struct {
		before, after string
		then, want    []string
	}{
		{plainPolicy + one, newPayeePolicy + one, []string{"bob"}, []string{"ana", "bob"}},
		{plainPolicy + one, plainPolicy + one + ruleTwo + ": 0.15\n", []string{"bob", "carl"}, []string{"bob", "carl"}},
	} {
		s.home.WritePolicy(c.before)
		d := s.payTo(market, "200000")
		s.home.WritePolicy(c.after)
		for _, name := range append([]string{"ana"}, c.then...) {
			var err error
			d, err = s.named(name).Answer(s.ctx, yes(d))
			check(t, err)
		}
		if d.Status != engine.StatusPending || !slices.Equal(d.Approvers, c.want) {
			t.Errorf("got %+v, want the approvers %v", d, c.want)
		}
	}
}
