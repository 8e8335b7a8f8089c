package engine_test

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"

	"github.com/purserhq/purser/engine"
)

func TestAProposalInFlightIsJudgedByAnEditedPolicy(t *testing.T) {
	t.Parallel()
	for name, notice := range map[string]func(*stage) *engine.Engine{
		"the same engine loads it": func(s *stage) *engine.Engine { return s.Engine },
		"a command loads it":       func(s *stage) *engine.Engine { return rigOn(s.t, s.home, engine.Options{Clock: s.clock}).Engine },
		"nobody loads it":          func(*stage) *engine.Engine { return nil },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newStage(t)
			other := notice(s)
			payDuringEdit := func(maxPerTx, amountMinor string) engine.Decision {
				edit := sync.OnceFunc(func() {
					s.home.WritePolicy(strings.Replace(plainPolicy, "maxPerTx: 1.50", "maxPerTx: "+maxPerTx, 1))
					if other == nil {
						return
					}
					if _, err := other.Propose(s.ctx, operator, nil); err != nil {
						t.Error(err)
					}
				})
				s.proxy.Rewrite("eth_getBlockByNumber", func(result json.RawMessage) json.RawMessage {
					edit()
					return result
				})
				return s.payTo(market, amountMinor)
			}
			s.wantPaid(payDuringEdit("1.00", "100000"))
			s.want(payDuringEdit("0.10", "500000"), engine.StatusDenied, engine.LayerPolicy, "maxPerTx")
			s.wantPaid(payDuringEdit("0.90", "500000"))
			s.wantBalance(market, 600000)
		})
	}
}
