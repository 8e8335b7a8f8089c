package x402_test

import (
	"slices"
	"testing"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

func TestAReplayJudgesAnOriginAsItsDoorDid(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V2, plainPolicy)
	shop := r.shop(2)
	listed := plainPolicy + "origins: " + inJSON([]string{shop}) + "\n"
	r.home.WritePolicy(listed)
	byOperator := r.buy(get(shop + "/cent")).Decision.ID
	r.Buyer = x402.New(r.engine, x402.Options{ListedOnly: true})
	byAgent := r.buy(get(shop + "/cent")).Decision.ID
	// An agent that makes its own requests may buy from any origin, even through a server.
	unlisted := r.unvisited()
	signed, err := r.Sign(r.ctx, get(unlisted), x402.Challenge{Header: required(r.offer())})
	testkit.Check(t, err)
	r.want(&signed.Decision, engine.StatusPending)

	for tried, want := range map[string][]string{
		listed + "warnAt: 80%": nil,
		plainPolicy:            {byAgent},
		listed + "deniedOrigins: " + inJSON([]string{unlisted}): {signed.ID},
		plainPolicy + "users: {user-1: {origins: []}}":          {byOperator, byAgent, signed.ID},
	} {
		p, err := policy.Parse([]byte(tried))
		testkit.Check(t, err)
		var denied []string
		_, err = r.engine.Books().Replay(r.ctx, engine.ReplayQuery{Policy: p}, func(c engine.ReplayChange) error {
			if denied = append(denied, c.ID); !slices.Equal(c.Rules, []string{"origins"}) {
				t.Errorf("got %+v", c)
			}
			return nil
		})
		if err != nil || !slices.Equal(denied, want) {
			t.Errorf("%s\ndenies %v, want %v: %v", tried, denied, want, err)
		}
	}
}
