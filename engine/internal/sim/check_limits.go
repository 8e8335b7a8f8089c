package sim

import (
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
)

// This file holds the payments to the policy.

// checkLimits: with each payment, and those that were accepted before it, no window holds more than the policy then allowed.
func (c checker) checkLimits(paid []landing) {
	paid = slices.DeleteFunc(slices.Clone(paid), c.exemptFromLimits)
	rank := map[*story]int{}
	for i, s := range c.record.reserved {
		rank[s] = i
	}
	for _, l := range paid {
		s, task := l.story, l.story.request.task
		c.exempt(c.countedAmount(l) < l.amount, exemptChargedMore)
		earlier := slices.DeleteFunc(slices.Clone(paid), func(other landing) bool { return rank[other.story] > rank[s] })
		sum := func(counts func(landing) bool) (sum int64) {
			for _, other := range earlier {
				if counts(other) {
					sum += c.countedAmount(other)
				}
			}
			return sum
		}
		within := func(name string, spent, limit int64) {
			if spent > limit {
				c.violate("no limit is passed", "payment %s in block %d brings %s to %d, above %d", s.id, l.tx.block.Number, name, spent, limit)
			}
		}
		within("maxPerTx", s.amount, s.limits.perTx)
		if !s.approved {
			within("requireApprovalAbove", s.amount, s.limits.approvalAbove)
		}
		within("its task", sum(func(other landing) bool { return other.story.request.task == task }), min(task.budget, s.limits.perTask))
		if c.purseOf(l.keyModule) == secondPurse && task.team == tiedTeam {
			c.violate("no limit is passed", "payment %s is from a purse that its team may not use", s.id)
		}
		for _, b := range c.budgetsOver(l) {
			if b.monthly {
				within(b.name, sum(func(other landing) bool { return c.sameMonth(other.at, l.at) && b.covers(other) }), b.limit)
				continue
			}
			// The fullest window that holds l ends with some payment.
			for _, last := range earlier {
				inWindow := func(other landing) bool { return !other.at.After(last.at) && last.at.Sub(other.at) < day }
				if inWindow(l) {
					within(b.name, sum(func(other landing) bool { return inWindow(other) && b.covers(other) }), b.limit)
				}
			}
		}
	}
}

// budget is a limit on the payments that it covers, over 24 hours or a month.
type budget struct {
	name    string
	limit   int64
	monthly bool
	covers  func(landing) bool
}

// budgetsOver lists the budgets that l had to fit.
func (c checker) budgetsOver(l landing) []budget {
	limits := l.story.limits
	all := func(landing) bool { return true }
	spentBy := func(is func(*task) bool) func(landing) bool {
		return func(other landing) bool { return is(other.story.request.task) && !c.exemptAsNobodys(other, l.story) }
	}
	toStranger := func(other landing) bool { return !slices.Contains(payees, other.payee) }
	team := spentBy(func(t *task) bool { return t.team == limitedTeam })
	return slices.DeleteFunc([]budget{
		{"maxPerDay", limits.perDay, false, all},
		{"maxPerMonth", limits.perMonth, true, all},
		{"the team's maxPerDay", limits.teamPerDay, false, team},
		{"the team's maxPerMonth", limits.teamPerMonth, true, team},
		{"the agent's maxPerDay", limits.agentPerDay, false, spentBy(func(t *task) bool { return t.agent == limitedAgent })},
		{"the user's maxPerDay", limits.userPerDay, false, spentBy(func(t *task) bool { return t.user == l.story.request.task.user })},
		{"the payee's maxPerDay", limits.payeePerDay, false, func(other landing) bool { return other.payee == payees[0] }},
		{"the purse's maxPerDay", limits.pursePerDay, false, func(other landing) bool { return c.purseOf(other.keyModule) == secondPurse }},
		{"unlistedPayees.maxPerDay", limits.unlistedPerDay, false, toStranger},
		{"unlistedPayees.maxPerPayee", limits.unlistedPerDay / 2, false, func(other landing) bool { return toStranger(other) && other.payee == l.payee }},
	}, func(b budget) bool { return b.limit == ample || !b.covers(l) })
}

func (c checker) sameMonth(a, b time.Time) bool { return a.In(c.zone).Month() == b.In(c.zone).Month() }

// checkCalls: no hour holds more reservations than the policy allowed. A reservation is in no
// block, so each is dated by a host's clock, which a block may contradict by MaxClockSkew.
func (c checker) checkCalls() {
	for i, s := range c.record.reserved {
		var calls int64
		for _, other := range c.record.reserved[:i+1] {
			if s.reservedAt.Sub(other.askedAt) < time.Hour-money.MaxClockSkew && !c.forgotten(other, s) {
				calls++
			}
		}
		if calls > s.limits.callsPerHour {
			c.violate("no limit is passed", "payment %s is call %d of its hour, above %d", s.id, calls, s.limits.callsPerHour)
		}
	}
}
