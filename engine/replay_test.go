package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
)

func TestReplay(t *testing.T) {
	t.Parallel()
	const inForce = plainPolicy + "requireApprovalAbove: 0.45\norigins: [https://seller.example]\n"
	s := newStage(t)
	s.home.WritePolicy(inForce)
	names := map[string]string{}
	name := func(name string, d engine.Decision) string {
		names[d.ID] = name
		return d.ID
	}

	name("small", s.payTo(market, "300000"))
	approved := name("approved", s.payTo(market, "500000"))
	s.pass(10 * time.Minute)
	s.wantPaid(s.approve(approved))
	_, err := s.Reject(s.ctx, engine.Answer{ID: name("rejected", s.payTo(search, "460000")), By: "approver"})
	check(t, err)
	name("stranger", s.payTo(stranger, "100000"))
	name("no task", s.pay(s.proposal("none", market, "1")))
	_, err = s.Check(s.ctx, operator, encode(s.proposal("task", market, "400000")))
	check(t, err)
	lapsed, _, err := s.Authorize(s.ctx, operator,
		engine.Purchase{Proposal: s.proposal("task", market, "400000"), Resource: "GET https://seller.example/a", ListedOnly: true, ValidFor: time.Minute}, patience)
	check(t, err)
	s.pass(pastDeadline)
	s.wantBooks("800000")
	if d := s.decision(name("lapsed", lapsed)); d.Status != engine.StatusFailed {
		t.Fatalf("the purchase is %+v", d)
	}
	blank := s.proposal("task", market, "10000")
	blank.Reason = " "
	name("blank", s.pay(blank))
	for _, n := range []string{"third", "fourth", "fifth", "over"} {
		name(n, s.payTo(search, "400000"))
	}
	s.wantBalance(search, 1200000)
	s.pass(time.Second)
	log := s.auditLog()

	for _, c := range []struct {
		old, new string
		want     []string
	}{
		{},
		{"Market data", "Renamed", nil},
		{"maxPerTask: 2.00", "maxPerTask: 3.00", []string{"over: denied to allowed []"}},
		// What the first denial leaves in the task's budget pays for the last.
		{"maxPerTx: 1.50", "maxPerTx: 0.48", []string{"approved: held to denied [maxPerTx]", "over: denied to allowed []"}},
		{"maxPerDay: 50.00", "maxPerDay: 50.00\nusers: {'*': {maxPerDay: 1.30}}", []string{"fourth: paid to denied [maxPerDay]", "fifth: paid to denied [maxPerDay]"}},
		{"requireApprovalAbove: 0.45", "requireApprovalAbove: 0.47", []string{"rejected: held to allowed []", "fourth: paid to denied [maxPerTask]", "fifth: paid to denied [maxPerTask]"}},
		{"requireApprovalAbove: 0.45", "requireApprovalAbove: 0.45\nagents: {'*': {requireTwoApprovalsAbove: 0.39}}", []string{
			"lapsed: failed to held [requireTwoApprovalsAbove]", "third: paid to held [requireTwoApprovalsAbove]",
			"fourth: paid to held [requireTwoApprovalsAbove]", "fifth: paid to held [requireTwoApprovalsAbove]",
		}},
		{"NewPayee: false", "NewPayee: true", []string{"small: paid to held [requireApprovalForNewPayee]", "third: paid to held [requireApprovalForNewPayee]"}},
		{"maxPerDay: 50.00", "maxPerDay: 50.00\napprovalTimeout: 5m", []string{"approved: paid to denied [approvalTimeout]", "over: denied to allowed []"}},
		{"maxPerDay: 50.00", "maxPerDay: 50.00\nrequireReasonField: false", []string{"blank: clarify to allowed []", "fifth: paid to denied [maxPerTask]"}},
		{"https://seller.example", "https://other.example", []string{"lapsed: failed to denied [origins]"}},
	} {
		p, err := policy.Parse([]byte(strings.Replace(inForce, c.old, c.new, 1)))
		check(t, err)
		var got []string
		summary, err := s.books().Replay(s.ctx, engine.ReplayQuery{Policy: p}, func(change engine.ReplayChange) error {
			got = append(got, fmt.Sprintf("%s: %s to %s %v", names[change.ID], change.Was, change.Now, change.Rules))
			return nil
		})
		if check(t, err); !slices.Equal(got, c.want) || summary.Replayed != int64(len(names)) || summary.Changed != int64(len(got)) {
			t.Errorf("%q gave %q and %+v", c.new, got, summary)
		}
	}

	euros, err := policy.Parse([]byte(inForce + "currency: EUR"))
	check(t, err)
	if _, err := s.books().Replay(s.ctx, engine.ReplayQuery{Policy: euros}, nil); err == nil || !strings.Contains(err.Error(), "priced in USD") {
		t.Errorf("another currency gave %v", err)
	}
	if s.auditLog() != log {
		t.Error("replaying wrote to the audit log")
	}
}
