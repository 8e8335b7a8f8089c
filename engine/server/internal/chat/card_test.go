package chat

import (
	"strings"
	"testing"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
)

func TestACardShowsAllThatAnApprovalLifts(t *testing.T) {
	for _, length := range []int{400, 9000} {
		long := strings.Repeat("x", length)
		c := Options{}.cardOf(engine.Proposal{Reason: long, PayeeName: long, Decision: engine.Decision{
			Status: engine.StatusHeld, Rules: []string{policy.RuleNewPayee, policy.RuleSimulationMismatch}, Resource: long, Reference: long,
			Message: "this is the first payment to " + long + "; in simulation, the payee gets less" + strings.Repeat("; and more", length/100),
		}}, "")
		for _, want := range []string{policy.RuleNewPayee, policy.RuleSimulationMismatch, "in simulation, the payee gets less", "other holds"} {
			if !strings.Contains(c.facts, want) {
				t.Errorf("%q is not in\n%s", want, c.facts)
			}
		}
		if n := units(c.facts + c.untrusted); n > 3000 {
			t.Errorf("%d units leave too little of a Telegram message for the rest", n)
		}
	}
}
