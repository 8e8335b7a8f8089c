package screen

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
)

// objections is what one layer has against a proposal. With an empty list, it passes.
type objections struct {
	// layer is set when the cause lies in another layer than the one that found it.
	layer string
	// event is what happens to the proposal. The default is Deny.
	event money.Event
	list  []policy.Objection
}

func deny(rule, format string, args ...any) objections {
	return objections{list: []policy.Objection{{Rule: rule, Message: fmt.Sprintf(format, args...)}}}
}

func refuse(refusals ...*money.Refusal) objections {
	var found objections
	for _, r := range refusals {
		if r != nil {
			found.list = append(found.list, policy.Objection{Rule: r.Rule, Message: r.Message})
		}
	}
	return found
}

func (o objections) in(layer string) objections {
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
	v := ledger.Verdict{Layer: o.layer, Result: "deny", Rules: o.rules(), Message: o.message()}
	switch {
	case len(o.list) == 0:
		v.Result = "pass"
	case o.event == money.Hold:
		v.Result = "hold"
	case o.event == money.AskToClarify:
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
			scope, window := money.AccountScope, ledger.Day
			switch overflow.Window {
			case policy.WindowAgentDay:
				scope = money.AgentScope(j.task.Agent)
			case policy.WindowHour:
				scope, window = money.CallsScope, time.Hour
			}
			wait = max(wait, j.tx.WaitFor(scope, window, overflow.Excess))
		}
	}
	return int64((wait + time.Second - 1) / time.Second)
}
