package sim

import (
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
)

// agents is the work that the engines are given.
type agents struct {
	// tasks has every task that was asked for, and open those that the agents think they can use.
	tasks, open []*task
	requests    []*request
	// engineCalls has the call that each thread is making.
	engineCalls map[*thread]engineCall
	// probing is set for the last payment, which its seller must collect.
	probing bool
}

type task struct {
	id, team, user, agent string
	budget                int64
	// A task mostly buys the same thing again, so that its books have spare slots.
	usual request
}

// request is one thing that an agent wants paid, however often it asks.
type request struct {
	task *task
	// key is its idempotency key.
	key    string
	payee  common.Address
	amount int64
	purse  string
	// With upTo, the amount of a purchase is its highest price.
	purchase, upTo bool
}

// engineCall is one call of an engine by an agent or an operator.
type engineCall struct {
	request *request
	began   time.Time
	block   uint64
	// policy is the index of the version that was then in force.
	policy int
}

var amounts = []int64{10_000, 50_000, 100_000, 100_000, 200_000, 400_000, 600_000, 1_000_000, 1_500_000}

func (w *world) runAgents() {
	for {
		switch roll := w.IntN(100); {
		case len(w.open) == 0 || len(w.open) < 3 && roll < 30:
			w.openTask()
			w.sleep(w.pace / 2)
		case roll < 66:
			w.request(w.newRequest(pick(w.dice, w.open...)))
		case roll < 72:
			// A burst, as from an agent that works in parallel.
			for t, n := pick(w.dice, w.open...), 0; n < 4; n++ {
				w.request(w.newRequest(t))
			}
		case roll < 84:
			w.repeat()
		case roll < 92:
			w.answerHold()
		case roll < 95:
			w.note(rotated)
			t := pick(w.dice, w.open...)
			w.ask("rotate", func(h *host) { h.rotate(t) })
		default:
			w.note(closed)
			t := pick(w.dice, w.open...)
			w.giveUp(t)
			w.ask("close", func(h *host) { h.closeTask(t) })
		}
		w.sleep(w.between(0, 5*w.pace/2))
	}
}

// ask calls a running engine, in a thread that dies with it.
func (w *world) ask(name string, call func(*host)) {
	h := pick(w.dice, w.hosts...)
	if h.process.dead || h.engine == nil {
		return
	}
	w.spawn(h.process, name, func() {
		w.engineCalls[w.current] = engineCall{began: w.now, block: w.network.height(), policy: len(w.policies) - 1}
		defer delete(w.engineCalls, w.current)
		call(h)
	})
}

// asksFor notes that the running thread asks for r.
func (w *world) asksFor(r *request) {
	e := w.engineCalls[w.current]
	e.request = r
	w.engineCalls[w.current] = e
}

func (w *world) newTask() *task {
	t := &task{id: fmt.Sprint("task", len(w.tasks)), agent: pick(w.dice, limitedAgent, "buyer", "buyer"), budget: pick[int64](w.dice, unit, 2*unit, 2*unit)}
	t.team, t.user = pick(w.dice, "", limitedTeam, limitedTeam, tiedTeam), pick(w.dice, "", "one", "another")
	t.usual = request{purse: w.purseOf(pick(w.dice, w.configured()...)), payee: pick(w.dice, payees...), amount: pick[int64](w.dice, 50_000, 100_000, 200_000), purchase: true}
	w.tasks = append(w.tasks, t)
	return t
}

func (w *world) openTask() {
	t, lifetime, mint := w.newTask(), pick(w.dice, 10*time.Minute, 2*time.Hour, 3*day, 3*day), w.oneIn(4)
	w.ask("open", func(h *host) {
		if h.openTask(t, lifetime, mint) {
			w.open = append(w.open, t)
		}
	})
}

func (w *world) giveUp(t *task) {
	w.open = slices.DeleteFunc(w.open, func(other *task) bool { return other == t })
}

func (w *world) newRequest(t *task) *request {
	r := t.usual
	if w.IntN(10) >= 3 {
		r = request{purse: w.purseOf(pick(w.dice, w.configured()...)), payee: pick(w.dice, payees...), amount: pick(w.dice, amounts...), purchase: w.oneIn(8)}
	}
	if t.team == tiedTeam && !w.oneIn(8) {
		r.purse = config.MainPurse
	}
	if slices.ContainsFunc(w.configured(), func(module common.Address) bool { return w.purseOf(module) == r.purse && w.cast.version(module) > 1 }) {
		// Rolls are tried with more purchases, at prices that are small, or a little below a roll's unit.
		if r.purchase = r.purchase || w.oneIn(3); r.purchase {
			r.amount, r.upTo = r.amount/pick[int64](w.dice, 1, 1, 5)-pick[int64](w.dice, 0, 0, 200), w.oneIn(3)
		}
		if w.oneIn(4) {
			r.payee, r.amount = pick(w.dice, strangers...), min(r.amount, pick[int64](w.dice, 20_000, 200_000, 400_000))
		}
	}
	r.task, r.key = t, fmt.Sprint("key", len(w.requests))
	w.requests = append(w.requests, &r)
	return &r
}

// lastingRules are the denials after which an agent starts a new task.
var lastingRules = []string{"taskClosed", "taskExpired", "unknownTask", "maxPerTask", "keyTooLarge", money.RuleKeyStopped, money.RuleKeyVoid, money.RuleKeyExpired, money.RuleKeyCap}

func (w *world) request(r *request) { w.requestFrom(r, r.purse) }

func (w *world) requestFrom(r *request, purse string) {
	w.ask(r.key, func(h *host) {
		w.asksFor(r)
		if p := h.propose(r, purse); p != nil && slices.ContainsFunc(p.Rules, func(rule string) bool { return slices.Contains(lastingRules, rule) }) {
			w.giveUp(r.task)
		}
	})
}

// repeat asks again, mostly for something recent, which may still be under way on another engine. It may name another purse, or none.
func (w *world) repeat() {
	if n := len(w.requests); n > 0 {
		w.note(repeated)
		r := w.requests[n-1-w.IntN(pick(w.dice, 1, min(n, 4), n))]
		w.requestFrom(r, pick(w.dice, r.purse, r.purse, "", w.purseOf(pick(w.dice, w.configured()...))))
	}
}

// answerHold may answer one that is answered already, or whose approval a restore has lost.
func (w *world) answerHold() {
	var holds []*story
	for _, s := range w.record.stories {
		if s.state == money.Held || s.approved && w.oneIn(8) {
			holds = append(holds, s)
		}
	}
	if len(holds) == 0 {
		return
	}
	s, approve := pick(w.dice, holds...), !w.oneIn(4)
	w.ask("answer", func(h *host) {
		w.asksFor(s.request)
		if s.approved = s.approved || approve; !approve {
			w.note(holdDenied)
		} else {
			w.note(approved)
		}
		if h.answer(s.id, approve); approve && s.request.purchase {
			w.request(s.request)
		}
	})
}

// sell is the seller that was handed a voucher. It collects at once, or around the deadline, or never.
// By Permit2 it may charge a part.
func (w *world) sell(r redemption) {
	w.reveal(r)
	checker{w}.checkSale(r)
	if r.kind == money.ByPermit2 {
		r.charged = pick(w.dice, r.amount, r.amount/4*2, 2)
	}
	if w.probing {
		w.send(r)
		return
	}
	switch w.IntN(10) {
	case 0:
		w.note(neverCollected)
	case 1:
		w.note(collectedLate)
		w.spawn(w.outside, "seller", func() {
			w.sleep(timeOf(r.deadline).Sub(w.now) - w.between(0, 3*w.pace))
			w.send(r)
		})
	default:
		w.send(r)
	}
}

// probe shows that the engines still work: a day after the last fault, a new task's payment is made.
func (w *world) probe() {
	const promise = "once faults stop, payments are made again"
	if w.over {
		return
	}
	w.pace, w.probing = w.blockTime, true
	if w.leap(day + time.Hour); w.onRolls() {
		// A new epoch refills nothing, and what is in use may be more than twice a lowered ceiling.
		w.leap(2 * day)
	}
	w.renewMandate(w.module)
	// The month's budget may be used up.
	w.setPolicy(w.limits().withoutMonths())
	// A lane that the leap caught in the middle of a pass sends something that has lapsed.
	w.settle(promise, false)
	t := w.newTask()
	t.team = limitedTeam
	r := &request{task: t, key: "probe", purse: w.purseOf(w.module), payee: payees[0], amount: amounts[0], purchase: w.onRolls() && w.oneIn(2)}
	w.ask("probe", func(h *host) {
		w.asksFor(r)
		if !h.openTask(t, time.Hour, false) {
			w.violate(promise, "no task opens")
		} else if p := h.propose(r, r.purse); p == nil || !p.Reserved() {
			w.violate(promise, "the decision is %+v", p)
		}
	})
	w.settle(promise, false)
	if last := w.record.reserved; len(last) == 0 || last[len(last)-1].request != r || last[len(last)-1].state != money.Paid {
		w.violate(promise, "a new task's payment was not made")
	}
}
