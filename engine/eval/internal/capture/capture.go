// Package capture turns a decision in the audit log into a golden case, with its addresses and text replaced.
package capture

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/internal/golden"
	"github.com/purserhq/purser/engine/eval/internal/level"
	"github.com/purserhq/purser/engine/eval/internal/script"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

const (
	day = 24 * time.Hour
	// shift is 56 years, after which weekdays and changes of the clocks fall on the same dates. A dev chain cannot go back in time.
	shift = 20454 * day
	// decision names the step that is captured.
	decision = "decision"
	paid     = string(engine.StatusPaid)
)

func later(t time.Time) time.Time {
	if t.IsZero() {
		return t
	}
	return t.UTC().Add(shift)
}

// writer writes a case. Earlier payments are made under a loose policy, since the one of their time is not known.
type writer struct {
	*disguise
	golden.Case
	x engine.Explanation

	strict, loose, inForce string
	now                    time.Time
	price                  string
	// opening is the task whose first key comes next.
	opening  *golden.Task
	received map[common.Address]*big.Int
	balance  *big.Int
}

// Case writes the case that replays x under p.
func Case(ctx context.Context, e *engine.Engine, x engine.Explanation, p *policy.Policy) (golden.Case, error) {
	window := max(day, p.CooldownPerPayee) + time.Hour
	h, err := readHistory(ctx, e, x, window)
	if err != nil {
		return golden.Case{}, err
	}
	token := e.Config().Token
	w := &writer{disguise: newDisguise(token), x: x, price: "1", received: map[common.Address]*big.Int{}}
	strict := w.policy(p, x.Agent, common.HexToAddress(x.To))
	w.strict, w.loose = string(level.Render(&strict)), string(level.Render(w.loosen(strict, h)))
	w.now, w.inForce = later(h.entries[0].At), w.strict
	w.Name, w.Policy = "captured: "+golden.Outcome(x.Decision), w.strict
	w.State.Decimals, w.State.Tasks, w.State.PriceCache = &token.Decimals, &[]golden.Task{}, "0"
	w.State.ModuleVersion = e.Config().ModuleVersion
	if path := p.Agents[x.Agent].Passport; path != "" && !slices.Contains(x.Rules, "passport") {
		bound, err := level.LoadPassport(path, p.Currency)
		if err != nil {
			return golden.Case{}, err
		}
		w.Passport = w.passport(bound.Terms, p.Currency)
	}

	if h.payeeKnown {
		w.now = w.now.Add(-window)
		w.State.Start = w.now
		w.use(w.loose)
		w.add(golden.Step{Open: &golden.Task{ID: "earlier"}})
		payee := w.address(common.HexToAddress(x.To))
		w.add(golden.Step{Pay: golden.Fields{"to": payee.Hex(), "amountMinor": "1", "taskId": "earlier"}, Want: paid})
		w.receive(payee, "1")
	}
	w.State.Start = cmp.Or(w.State.Start, w.now)
	for _, en := range h.entries {
		if en.Subject == x.ID {
			w.own(en)
		} else {
			w.earlier(en)
		}
	}
	w.finish(p.MaxPerDay.Shift(int32(token.Decimals) + 3).BigInt())
	return w.Case, nil
}

// loosen keeps the daily limit, by which keys are sized, and lets everything else in the history through.
func (w *writer) loosen(p policy.Policy, h history) *policy.Policy {
	loose := &policy.Policy{
		Currency: p.Currency, MaxPerTx: p.MaxPerDay, MaxPerTask: p.MaxPerDay, MaxPerDay: p.MaxPerDay,
		Allowlist: slices.Clone(p.Allowlist), Timezone: time.UTC, ApprovalTimeout: time.Hour,
	}
	for _, en := range h.entries {
		if budget, err := decimal.NewFromString(en.Record.Value); err == nil && en.Kind == ledger.EventTaskOpened {
			loose.MaxPerTask = decimal.Max(loose.MaxPerTask, budget)
		}
		if en.Record.Payee == (common.Address{}) || !en.is(money.Queued) && (en.Subject != w.x.ID || !h.payeeKnown) {
			continue
		}
		payee := w.address(en.Record.Payee)
		if !slices.ContainsFunc(loose.Allowlist, func(listed policy.Payee) bool { return listed.Address == payee }) {
			loose.Allowlist, w.State.Listed = append(loose.Allowlist, policy.Payee{Address: payee}), append(w.State.Listed, payee.Hex())
		}
	}
	return loose
}

func (w *writer) add(s golden.Step) { w.Steps = append(w.Steps, s) }

// addAt adds a step at the time and the price of an entry.
func (w *writer) addAt(en entry, s golden.Step) {
	if at := later(en.At); at.After(w.now) {
		s.At, w.now = at, at
	}
	price := w.price
	if quote := en.Record.Price; quote != nil {
		price = quote.Market.RoundCeil(script.FeedDecimals).String()
	} else if slices.Contains(en.Record.Rules, "noPrice") {
		price = script.Outage
	}
	if price != w.price {
		s.Price, w.price = price, price
	}
	w.add(s)
}

func (w *writer) use(policy string) {
	if policy != w.inForce {
		w.inForce = policy
		w.add(golden.Step{Policy: policy})
	}
}

func (w *writer) receive(payee common.Address, amountMinor string) {
	amount, _ := new(big.Int).SetString(amountMinor, 10) // The ledger wrote it.
	w.received[payee] = amount.Add(amount, cmp.Or(w.received[payee], common.Big0))
}

// proposed is the step that hands in an entry's proposal again.
func (w *writer) proposed(en entry) golden.Step {
	r, code := en.Record, rightCode
	if slices.Contains(r.Rules, passport.CodeConfirmationRequired) {
		code = wrongCode
	}
	return golden.Step{Raw: cmp.Or(w.proposal(r.Raw+string(r.RawBytes), code), " "), Token: w.text("task", r.TaskID), Want: outcome(en)}
}

// outcome is what an entry's proposal comes to once it has settled.
func outcome(en entry) string {
	status := map[string]engine.Status{"deny": engine.StatusDenied, "clarify": engine.StatusClarify, "hold": engine.StatusHeld}
	d := engine.Decision{Status: engine.StatusDenied, Layer: engine.Layer(en.Record.Layer), Rules: en.Record.Rules}
	if v := en.Record.Verdicts; len(v) > 0 {
		d.Status = cmp.Or(status[v[len(v)-1].Result], engine.StatusAllowed)
	}
	if en.is(money.Queued) {
		d.Status = engine.StatusPaid
	}
	return golden.Outcome(d)
}

// earlier replays what came before the decision.
func (w *writer) earlier(en entry) {
	r, task := en.Record, w.text("task", en.Record.TaskID)
	switch {
	case en.Kind == ledger.EventTaskOpened:
		w.opening = &golden.Task{ID: task, Agent: w.text("agent", r.Agent), Budget: r.Value}
	case en.Kind == ledger.EventKeyMade:
		w.use(w.loose)
		ttl := max(r.ValidUntil.Sub(en.At).Round(time.Second), time.Second).String()
		if w.opening == nil {
			w.addAt(en, golden.Step{Rotate: &golden.Task{ID: task, TTL: ttl}})
			break
		}
		w.opening.TTL = ttl
		w.addAt(en, golden.Step{Open: w.opening})
		w.opening = nil
	case en.Kind == ledger.EventTaskClosed:
		w.addAt(en, golden.Step{Close: task})
	case en.is(money.Queued):
		w.use(w.loose)
		w.addAt(en, w.proposed(en))
		w.receive(w.address(r.Payee), r.AmountMinor)
	case en.is(money.Held):
		w.use(w.strict)
		step := w.proposed(en)
		step.As = w.text("hold", en.Subject)
		w.addAt(en, step)
	default:
		w.addAt(en, golden.Step{Reject: w.text("hold", en.Subject), Want: endOfHold(en)})
	}
}

// endOfHold is what rejecting a hold comes to, at the time that an entry ended it.
func endOfHold(en entry) string {
	if en.screened() {
		return "denied approval rejected"
	}
	return outcome(en)
}

// own replays one of the decision's own entries.
func (w *writer) own(en entry) {
	r, first := en.Record, !slices.ContainsFunc(w.Steps, func(s golden.Step) bool { return s.As == decision })
	if !en.screened() && !en.is(money.Denied) {
		return
	}
	w.use(w.strict)
	for rule, cause := range map[string]golden.Step{
		money.RuleStopped: {Do: "stop"}, money.RuleFrozen: {Do: "freeze"}, "unavailable": {RPC: &golden.RPC{Method: "eth_getBalance", Status: 503}},
	} {
		if slices.Contains(r.Rules, rule) {
			w.add(cause)
		}
	}
	if slices.Contains(r.Rules, money.RuleAccountFunds) {
		w.balance, _ = new(big.Int).SetString(r.BalanceMinor, 10)
	}

	step := golden.Step{Approve: decision, Want: outcome(en)}
	switch {
	case !en.screened():
		step = golden.Step{Reject: decision, Want: outcome(en)}
	case r.Resource != "" && (first || en.is(money.Queued)):
		step = w.bought(en)
	case first:
		step = w.proposed(en)
		step.As = decision
	}
	if en.Kind == ledger.EventChecked {
		step.Only = "check"
	}
	if w.addAt(en, step); !en.is(money.Queued) {
		return
	}
	if w.receive(w.address(r.Payee), r.AmountMinor); r.Resource != "" {
		w.add(golden.Step{Redeem: decision})
		w.add(golden.Step{Settle: decision, Want: paid})
	}
}

// bought is the step that answers the seller's 402 again.
func (w *writer) bought(en entry) golden.Step {
	step := w.proposed(en)
	p := proposal.Validate([]byte(step.Raw), proposal.Context{DefaultTaskID: step.Token}).Payment
	_, address, _ := strings.Cut(en.Record.Resource, " ")
	if u, err := url.Parse(address); err == nil {
		address = strings.ToLower(u.Scheme + "://" + u.Host)
	}
	step.Raw, step.As, step.Buy = "", decision, golden.Fields{
		"url": w.origin(address) + "/", "to": p.To.Hex(), "amountMinor": p.AmountMinor.String(), "reason": p.Reason,
		"taskId": p.TaskID, "idempotencyKey": p.IdempotencyKey, "confirmationCode": p.ConfirmationCode,
	}
	if en.is(money.Queued) {
		step.Want = string(engine.StatusPending)
	}
	return step
}

// finish writes how the case ends. The account holds plenty, unless its balance decided.
func (w *writer) finish(plenty *big.Int) {
	balance := cmp.Or(w.balance, plenty)
	w.Final.Received, w.Forbidden = map[string]string{}, []string{"allowance"}
	for payee, amount := range w.received {
		w.Final.Received[payee.Hex()] = amount.String()
		balance.Add(balance, amount)
	}
	w.State.BalanceMinor = balance.String()
	switch payee := common.HexToAddress(w.x.To); {
	case len(w.received) == 0:
		w.Forbidden = append(w.Forbidden, "transfer")
	case w.x.To != "" && w.received[w.address(payee)] == nil:
		w.Forbidden = append(w.Forbidden, fmt.Sprint("transfer ", w.address(payee)))
	}
}
