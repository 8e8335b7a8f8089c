package screen

import (
	"fmt"
	"slices"
	"strings"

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
	// scopes say whose limits objected.
	scopes []string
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

// scopesOf says whose limits raised the objections, each once.
func scopesOf(list []policy.Objection) (scopes []string) {
	for _, objection := range list {
		for _, scope := range objection.Scopes() {
			if !slices.Contains(scopes, scope) {
				scopes = append(scopes, scope)
			}
		}
	}
	return scopes
}

func (o objections) message() string {
	messages := make([]string, len(o.list))
	for i, objection := range o.list {
		messages[i] = objection.Message
	}
	return strings.Join(messages, "; ")
}

func (o objections) outcome() money.Outcome {
	var withheld []string
	for _, objection := range o.list {
		if objection.Withheld != "" {
			withheld = append(withheld, objection.Withheld)
		}
	}
	return money.Outcome{Layer: o.layer, Rules: o.rules(), Scopes: o.scopes, Message: o.message(), Withheld: strings.Join(withheld, "; ")}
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
