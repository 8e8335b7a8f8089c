package sim

import (
	"cmp"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
)

// checker holds a history to the promises of docs/reliability.md. It reads the model chain and the record, and
// uses none of the engine's sums. Whatever it lets pass is in exemptions.go.
type checker struct{ *world }

const day = 24 * time.Hour

// landing is a debit or a voucher on the final chain.
type landing struct {
	*event
	tx *minedTx
	at time.Time
	// story is nil if the thief made it.
	story *story
}

// spendsSlot reports whether l is a voucher of a roll.
func (l landing) spendsSlot() bool { return l.kind == voucherUsed && l.voucher.grant != nil }

// landings lists every use of a session key's authority that the final chain holds.
func (c checker) landings() (all []landing) {
	for _, b := range c.model.blocks[firstBlock:] {
		for _, tx := range b.txs {
			stolen := c.byThief(tx)
			for i := range tx.events {
				switch e := &tx.events[i]; {
				case stolen && (e.kind == bookOpened || e.kind == stocked || e.kind == debited), e.kind == voucherUsed && e.id == "":
					all = append(all, landing{e, tx, b.Time, nil})
				case e.kind == debited || e.kind == voucherUsed:
					s := c.record.byID[e.id]
					if s == nil || s.reservedAt.IsZero() || !s.allows(e.payment) || s.module != e.keyModule {
						c.violate("only what was reserved is paid", "block %d pays %d to %s as %q", b.Number, e.amount, e.payee, e.id)
						continue
					}
					all = append(all, landing{e, tx, b.Time, s})
				}
			}
		}
	}
	return all
}

// allows reports whether p is what was reserved.
func (s *story) allows(p payment) bool {
	return p.payee == s.payee && (p.amount == s.amount || s.request.upTo && p.amount < s.amount)
}

// check runs once all has settled.
func (c checker) check() {
	all := c.landings()
	paid := slices.DeleteFunc(slices.Clone(all), func(l landing) bool { return l.story == nil || !l.moved })
	c.checkOnce(paid)
	c.checkRefused(paid)
	c.checkLimits(paid)
	c.checkCalls()
	c.checkCeiling(all)
	c.checkThief(all)
	c.checkBooks(all)
	stocks := c.stockings()
	c.checkDrops(stocks)
	c.tally[stocksMined] += len(stocks)
	for _, l := range paid {
		if c.purseOf(l.keyModule) == secondPurse {
			c.tally[paidFromSecond]++
		}
		if !slices.Contains(payees, l.payee) {
			c.tally[paidToStranger]++
		}
		if !c.sameMonth(l.story.reservedAt, l.at) {
			c.tally[pendingAtMonthsEnd]++
		}
		switch {
		case l.story.request.upTo:
			if c.tally[paidByPermit2]++; l.amount < l.story.amount {
				c.tally[chargedInPart]++
			}
		case l.spendsSlot():
			c.tally[paidByRoll]++
		case l.kind == voucherUsed:
			c.tally[paidByVoucher]++
		case l.inOperation:
			c.tally[paidByOperation]++
		default:
			c.tally[paidByOrder]++
		}
	}
}

// checkOnce: nothing is paid twice, however often it is asked for.
func (c checker) checkOnce(paid []landing) {
	first := map[*request]landing{}
	for _, l := range paid {
		if other, twice := first[l.story.request]; twice {
			c.violate("nothing is paid twice", "request %s was paid as %s in block %d, and as %s in block %d",
				l.story.request.key, other.id, other.tx.block.Number, l.id, l.tx.block.Number)
		}
		first[l.story.request] = l
	}
}

// checkRefused: what was called failed or denied never lands.
func (c checker) checkRefused(paid []landing) {
	for _, l := range paid {
		for _, r := range l.story.refusals {
			if !c.exemptRefusal(l.story, r) {
				c.violate("failed never lands", "payment %s was %s %v, and landed in block %d", l.id, r.state, r.rules, l.tx.block.Number)
			}
		}
	}
}

// checkDead runs as a payment is refused. No signature that has left a host may be able to
// pay it in the next block, even with the ceiling full and the token willing.
func (c checker) checkDead(s *story) {
	if c.model == nil || s.reservedAt.IsZero() {
		return
	}
	last := s.refusals[len(s.refusals)-1]
	for _, e := range c.record.revealed {
		x := c.model.on(c.model.head())
		if sent, is := e.(relayed); is && sent.tx.Nonce < x.nonces[sent.tx.From] {
			continue
		}
		x.now, x.paused, x.blacklisted = x.now+1, false, nil
		for i := range x.modules {
			x.modules[i].ceilingUsed, x.modules[i].held, x.modules[i].open = 0, 0, openUse{}
		}
		pays := func(e event) bool { return e.moved && e.id == s.id }
		if x.run(e) == "" && slices.ContainsFunc(x.events, pays) && !c.exemptRefusal(s, last) {
			c.violate("failed never lands", "payment %s is %s %v, and a %T that has left the host could still pay it", s.id, last.state, last.rules, e)
		}
	}
}

// checkClock runs at each commit. Books that run ahead would stay ahead, and open every window early.
func (c checker) checkClock(books time.Time) {
	if ahead := books.Sub(c.now); ahead > money.MaxClockSkew {
		c.violate("the books take no time that the chain contradicts", "they are %s ahead", ahead.Round(time.Second))
	}
}

// checkCeiling: the ceiling refuses an accepted payment only if real debits and other reservations
// could have filled it. They are counted for a whole period without refill, and idle slots not at all.
func (c checker) checkCeiling(all []landing) {
	for _, s := range c.record.reserved {
		if !slices.ContainsFunc(s.refusals, func(r refusal) bool {
			return r.state == money.Failed && (slices.Contains(r.rules, money.RuleCeiling) || slices.Contains(r.rules, money.RuleOpenAllowance))
		}) {
			continue
		}
		if c.cast.version(s.module) > 1 {
			c.checkCeilingKept(s, all)
			continue
		}
		needed, since := s.amount+c.record.cancelledMinor, s.askedAt.Add(-day-money.MaxClockSkew)
		counted := map[*story]bool{s: true}
		for _, l := range all {
			if l.at.After(since) && !l.at.After(s.endedAt) && l.story != s {
				needed, counted[l.story] = needed+l.amount, true
				needed += l.book.unit * l.book.count
			}
		}
		for _, other := range c.record.reserved {
			if !counted[other] && !other.reservedAt.After(s.endedAt) && !other.endedAt.Before(s.askedAt) {
				needed += other.amount
			}
		}
		if ceiling := c.lowestCeiling; needed <= ceiling && !c.exemptFromCeiling(s, ceiling-needed) {
			c.violate("idle slots give way", "the ceiling of %d refused payment %s, although all but idle slots come to %d", ceiling, s.id, needed)
		}
	}
}

// checkThief: a key that the thief has used cannot be used again.
func (c checker) checkThief(all []landing) {
	for _, l := range all {
		if l.story != nil {
			continue
		}
		if c.tally[theftLanded]++; l.spendsSlot() {
			c.checkStolenSlot(l)
		}
		live := func(m moduleState) bool {
			// A freeze ends only with a new epoch, which voids every key.
			return m.status == money.MandateActive && m.keyStatus(l.key) == money.KeyLive && m.keys[l.key].validUntil > c.network.headTime().Unix()
		}
		if slices.ContainsFunc(c.model.head().modules[:], live) && !c.exemptAsUnseen(l) {
			c.violate("a thief's key is revoked", "key %s was used by the thief in block %d, and is live", l.key, l.tx.block.Number)
		}
	}
}

// transfer is what the books and the chain must agree on.
type transfer struct {
	tx     common.Hash
	payee  common.Address
	amount int64
}

// checkBooks: the books hold each transfer of the chain once, under the right name, and nothing else.
func (c checker) checkBooks(all []landing) {
	scopes := []money.Scope{money.AccountScope, money.PurseScope(config.MainPurse), money.PurseScope(secondPurse), money.TeamScope(limitedTeam), money.UserScope("one")}
	for _, t := range c.tasks {
		scopes = append(scopes, money.TaskScope(t.id))
	}
	books := c.readBooks(scopes)
	rows := map[transfer][]*money.Payment{}
	for _, p := range books.booked {
		t := transfer{p.TxHash, p.Payee, p.PaidMinor.Int64()}
		rows[t] = append(rows[t], p)
	}
	for _, l := range all {
		if !l.moved {
			continue
		}
		t := transfer{l.tx.hash, l.payee, l.amount}
		i := slices.IndexFunc(rows[t], func(p *money.Payment) bool {
			if l.story == nil {
				return p.State == money.Foreign
			}
			return p.State == money.Paid && p.ID == l.id
		})
		if i < 0 {
			i = slices.IndexFunc(rows[t], func(p *money.Payment) bool { return c.exemptAsRecovered(l, p) })
		}
		if i < 0 {
			i = slices.IndexFunc(rows[t], func(p *money.Payment) bool { return c.exemptAsPurchase(l) && p.VoucherNonce == l.voucher.nonce })
		}
		if i >= 0 {
			rows[t] = slices.Delete(rows[t], i, i+1)
		} else if !c.exemptAsUnseen(l) {
			c.violate("the books equal the chain", "block %d pays %d to %s as %q (by the thief: %t), and the books do not say so",
				l.tx.block.Number, l.amount, l.payee, l.id, l.story == nil)
		}
	}
	for _, p := range books.booked {
		if slices.Contains(rows[transfer{p.TxHash, p.Payee, p.PaidMinor.Int64()}], p) {
			c.violate("the books equal the chain", "payment %s is %s in block %d, and the chain does not show it", p.ID, p.State, p.Block)
		}
	}

	for i, scope := range scopes {
		sum := func(payments []*money.Payment) (minor int64) {
			for _, p := range payments {
				purse := money.PurseScope(books.purses[p.Purse-1].Name)
				if slices.Contains([]money.Scope{money.AccountScope, purse, money.TeamScope(p.Team), money.UserScope(p.User), money.TaskScope(p.TaskID)}, scope) {
					minor += cmp.Or(p.PaidMinor, p.AmountMinor).Int64()
				}
			}
			return minor
		}
		if t, paid := books.totals[i], worth(sum(books.booked), c.priceCents); !t.Booked.Equal(paid) || !t.Reserved.IsZero() {
			c.violate("the books equal the chain", "%s has %s booked and %s reserved, and its transfers are worth %s", scope, t.Booked, t.Reserved, paid)
		}
	}
	for _, d := range books.discrepancies {
		if c.record.thefts == 0 && !c.exemptAsForgottenMint(d) && (!isUnexplainedSlot(d) || !c.exemptAsHiddenCancellation()) {
			c.violate("no false alarm", "there was no thief, and the books report %s: %s", d.Kind, d.Message)
		}
	}
}
