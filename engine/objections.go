package engine

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/settle"
	"github.com/purserhq/purser/engine/policy"
)

const day = 24 * time.Hour

// objections is what one layer has against a proposal. With an empty list, it passes.
type objections struct {
	// layer is set when the cause lies in another layer than the one that found it.
	layer Layer
	// state is what the proposal becomes. The default is Denied.
	state ledger.State
	list  []policy.Objection
}

func deny(rule, format string, args ...any) objections {
	return objections{list: []policy.Objection{{Rule: rule, Message: fmt.Sprintf(format, args...)}}}
}

func refuse(refusals ...*settle.Refusal) objections {
	var found objections
	for _, r := range refusals {
		if r != nil {
			found.list = append(found.list, policy.Objection{Rule: r.Rule, Message: r.Message})
		}
	}
	return found
}

func (o objections) in(layer Layer) objections {
	o.layer = layer
	return o
}

func (o objections) rules() []string {
	var rules []string
	for _, objection := range o.list {
		if !slices.Contains(rules, objection.Rule) {
			rules = append(rules, objection.Rule)
		}
	}
	return rules
}

func (o objections) message() string {
	messages := make([]string, len(o.list))
	for i, objection := range o.list {
		messages[i] = objection.Message
	}
	return strings.Join(messages, "; ")
}

func (o objections) verdict() ledger.Verdict {
	v := ledger.Verdict{Layer: string(o.layer), Result: "deny", Rules: o.rules(), Message: o.message()}
	switch {
	case len(o.list) == 0:
		v.Result = "pass"
	case o.state == ledger.Held:
		v.Result = "hold"
	case o.state == ledger.Clarify:
		v.Result = "clarify"
	}
	return v
}

// retryAfterSeconds is how long until every objection has lifted, or zero if one never will.
func (j *judging) retryAfterSeconds(o objections) int64 {
	if slices.ContainsFunc(o.list, func(x policy.Objection) bool { return !timed(x) }) {
		return 0
	}
	wait := time.Second
	for _, objection := range o.list {
		wait = max(wait, objection.RetryAfter)
		for overflow := objection.Overflow; overflow != nil; overflow = overflow.Also {
			scope, window := ledger.AccountScope, day
			switch overflow.Window {
			case policy.WindowAgentDay:
				scope = ledger.AgentScope(j.task.Agent)
			case policy.WindowHour:
				scope, window = ledger.CallsScope, time.Hour
			}
			wait = max(wait, j.tx.WaitFor(scope, window, j.now, overflow.Excess))
		}
	}
	return int64((wait + time.Second - 1) / time.Second)
}
