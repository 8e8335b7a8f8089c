package console

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

type decisionPage struct {
	engine.Explanation
	Item   item
	Events []event
	// Held is the latest hold, and Judged the latest screening that reached the policy. Either may be nil.
	Held, Judged *event
	// Obstacle is what held up the latest approval, unless something has happened since.
	Obstacle *event
	// Answers are those of people, in order.
	Answers []event
	Limits  []meter
	Path    []engine.Verdict
	// Explorer is a link to the transaction, or empty.
	Explorer string
}

// event is a line of a decision's history.
type event struct {
	ledger.Record
	At   time.Time
	Kind store.Kind
}

// RetryAt is when the obstacle that the event tells of may have passed.
func (e event) RetryAt() time.Time { return e.At.Add(time.Duration(e.RetryAfterSeconds) * time.Second) }

// Cause is the event's message, in words that fit the page.
func (e event) Cause() string { return plainly(e.Rules, e.Message) }

var eventNames = map[store.Kind]string{
	"queued": "reserved", ledger.EventFirstApproval: "first approval", ledger.EventDeferred: "approval held up", ledger.EventFeeRaised: "fee raised",
	ledger.EventChecked: "dry run", ledger.EventDelivery: "seller's reply", "foreign": "found on the chain",
}

func (e event) Name() string { return cmp.Or(eventNames[e.Kind], string(e.Kind)) }

// Verb says what the answer was.
func (e event) Verb() string {
	if slices.Contains(e.Rules, "rejected") {
		return "Rejected"
	}
	return "Approved"
}

func (c *console) decision(r *gate.Request) error {
	v, err := c.signedIn(r, "decisions", "Decision")
	if err != nil {
		return err
	}
	found, err := r.Access.Explain(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	if len(found) > 1 {
		return redirect(r, home+"decisions?q="+url.QueryEscape(r.PathValue("id")))
	}
	x := found[0]
	if err := v.follow(r, []engine.Proposal{x.Proposal}); err != nil {
		return err
	}
	v.Follow = x.Status == engine.StatusPending && !v.Stopped && len(v.Stops) == 0
	page := decisionPage{Explanation: x, Item: item{Proposal: x.Proposal, View: v, Proposed: proposedIn(x)}, Path: pathOf(x), Explorer: c.explorerOf(v, x)}
	if err := page.readHistory(); err != nil {
		return err
	}
	if page.Judged != nil && !v.HoldsOnly() {
		for _, f := range page.Judged.Limits {
			page.Limits = append(page.Limits, judgedMeter(f, number(page.Judged.Value), v.Currency))
		}
	}
	v.Page = page
	return c.render(r, http.StatusOK, "decision", v)
}

func (p *decisionPage) readHistory() error {
	held := false
	for _, entry := range p.History {
		e := event{At: entry.At, Kind: store.Kind(entry.Kind)}
		if err := json.Unmarshal(entry.Body, &e.Record); err != nil {
			return err
		}
		if p.Events = append(p.Events, e); e.Kind == ledger.EventRepeated {
			continue
		}
		if p.Obstacle = nil; e.Kind == ledger.EventDeferred {
			p.Obstacle = &e
			continue
		}
		// A hold is screened again only when someone approves it.
		if held && len(e.Verdicts) > 0 || e.Kind == ledger.EventFirstApproval || e.Verb() == "Rejected" {
			p.Answers = append(p.Answers, e)
		}
		if e.Kind == store.Kind(engine.StatusHeld) {
			p.Held, held = &e, true
		} else if len(e.Verdicts) > 0 {
			held = false
		}
		if len(e.Limits) > 0 {
			p.Judged = &e
		}
	}
	return nil
}

// pathOf adds to the layers what happened on the chain, as a payment that passed them all may still fail.
func pathOf(x engine.Explanation) []engine.Verdict {
	last := engine.Verdict{Layer: "settlement", Result: string(x.Status), Rules: x.Rules}
	switch x.Status {
	case engine.StatusPaid, engine.StatusPending:
		last.Rules = nil
	case engine.StatusFailed:
	default:
		if n := len(x.Verdicts); x.Layer == engine.LayerApproval && x.Status == engine.StatusDenied && n > 0 {
			// The hold that the last screening made has ended since.
			return append(slices.Clone(x.Verdicts[:n-1]), engine.Verdict{Layer: string(x.Layer), Result: "deny", Rules: x.Rules})
		}
		return x.Verdicts
	}
	if len(x.Verdicts) == 0 {
		return nil
	}
	return append(slices.Clone(x.Verdicts), last)
}

// proposedIn reads the amount of a proposal that fitted no purse. Only ETH's decimals are known without one.
func proposedIn(x engine.Explanation) *proposed {
	var raw struct{ Token string }
	if x.Token != "" || x.AmountMinor == "" || json.Unmarshal([]byte(x.Raw), &raw) != nil || strings.TrimSpace(raw.Token) == "" {
		return nil
	}
	if strings.EqualFold(raw.Token, "ETH") {
		return &proposed{policy.FormatAmount(inTokens(x.AmountMinor, 18)), "ETH"}
	}
	const longest = 42
	token := []rune(raw.Token)
	return &proposed{x.AmountMinor, "of the smallest unit of “" + string(token[:min(len(token), longest)]) + "”"}
}
