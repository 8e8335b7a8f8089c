package sim

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// This file holds the promises that only version 2 of the module needs.

// stockings lists the stocks that the final chain holds.
func (c checker) stockings() (all []landing) {
	for _, b := range c.model.blocks[firstBlock:] {
		for _, tx := range b.txs {
			if len(tx.events) == 1 && tx.events[0].kind == stocked {
				all = append(all, landing{event: &tx.events[0], tx: tx, at: b.Time})
			}
		}
	}
	return all
}

func (c checker) byThief(tx *minedTx) bool {
	sent, is := tx.entry.(relayed)
	return is && sent.tx.From == c.cast.thief
}

// covers reports whether v's slot is among those of the stock l that part picks.
func (l landing) covers(v *signedVoucher, part func(change) window) bool {
	return v.module == l.module && v.grant.epochNumber == l.epochNumber && slices.ContainsFunc(l.changes, func(moved change) bool {
		return moved.to.roll == v.grant.slot.roll && part(moved).has(v.grant.slot.first)
	})
}

func addedSlots(c change) window   { return c.added }
func droppedSlots(c change) window { return c.dropped }

// checkSale runs as a voucher leaves a host.
func (c checker) checkSale(r redemption) {
	if c.model == nil {
		return
	}
	v := c.model.vouchers[common.BytesToHash(r.signature)]
	if v == nil {
		c.violate("a voucher is what was signed", "nobody signed the one with nonce %s", r.nonce)
		return
	}
	if v.grant == nil || slices.Contains(c.record.sold, v) {
		return
	}
	c.checkSlotFree(v.nonce, v.id)
	c.record.sold = append(c.record.sold, v)
	c.checkTaskCap(c.record.byID[v.id].request.task)
}

// checkSlotFree runs as a purchase is given a slot, and again as its voucher leaves.
func (c checker) checkSlotFree(nonce common.Hash, id string) {
	for _, other := range c.record.sold {
		if slot := other.grant.slot; other.nonce == nonce && !c.exemptAsErasedStock(other) {
			c.violate("a slot is granted once", "slot %d of roll %d went to payment %s, and to %s", slot.first, slot.roll, other.id, id)
		}
	}
}

// checkTaskCap: what a task's keys have paid, and what its vouchers' keys still could, is within its budget. No contract adds those up.
func (c checker) checkTaskCap(t *task) {
	ofTask := func(id string) bool {
		s := c.record.byID[id]
		return s != nil && s.request != nil && s.request.task == t && !c.revived(s)
	}
	var granted int64
	for _, b := range c.model.blocks[firstBlock:] {
		for _, tx := range b.txs {
			for i := range tx.events {
				if e := &tx.events[i]; e.moved && ofTask(e.id) && !c.byThief(tx) {
					granted += e.amount
				}
			}
		}
	}
	next := c.model.on(c.model.head())
	next.now++
	for _, v := range c.record.sold {
		if ofTask(v.id) && next.honours(v) {
			granted += v.amount
		}
	}
	if granted > t.budget {
		c.violate("a task's keys stay within its cap", "those of %s have paid or could pay %d, above %d", t.id, granted, t.budget)
	}
}

// checkReserved runs at each commit of a task's payments: a purchase by upto keeps its highest price reserved until it has ended.
func (c checker) checkReserved(written *writes) {
	for _, t := range written.reserved {
		var highest int64
		for _, s := range c.record.reserved {
			if s.request.task.id == t.task && s.restores == c.record.restores && (s.state == money.Queued || s.state == money.Signed) {
				highest += s.amount
			}
		}
		if t.value.LessThan(worth(highest, c.priceCents)) {
			c.violate("the highest price stays reserved", "%s has %s reserved, and its pending payments may cost %s", t.task, t.value, worth(highest, c.priceCents))
		}
	}
}

// checkDrops: no engine drops a slot whose voucher a seller could still collect.
func (c checker) checkDrops(stocks []landing) {
	for _, l := range stocks {
		for _, v := range c.record.sold {
			if !c.byThief(l.tx) && l.covers(v, droppedSlots) && c.outAt(v, l.tx.block) && !c.exemptFromDrop(c.record.byID[v.id]) {
				c.violate("no slot is dropped while its voucher is out", "block %d drops that of payment %s", l.tx.block.Number, v.id)
			}
		}
	}
}

// outAt reports whether v would work after a block, if its slot were live.
func (c checker) outAt(v *signedVoucher, b *modelBlock) bool {
	x := c.model.on(b)
	m := x.module(v.module)
	m.rolls = with(m.rolls, v.grant.slot.roll, v.grant.slot)
	return x.honours(v)
}

// checkCeilingKept is for a payment that the ceiling refused in version 2. Slots are never refunded, so screening
// must have counted them all. Only a thief, or an owner who lowers the ceiling, may make an accepted payment fail.
func (c checker) checkCeilingKept(s *story, all []landing) {
	byThief := func(l landing) bool {
		return l.story == nil && l.module == s.module && l.at.After(s.askedAt.Add(-money.MaxClockSkew)) && !l.at.After(s.endedAt)
	}
	if !slices.ContainsFunc(all, byThief) && !c.exemptAsLowered(s) {
		c.violate("slots leave room for accepted payments", "the ceiling refused payment %s, and no thief had used it", s.id)
	}
}

// checkStolenSlot: a thief's voucher is reported, in a write that leaves its purse stopped.
func (c checker) checkStolenSlot(l landing) {
	if !c.record.alarms[l.tx.hash.Hex()] && !c.record.alarms[money.UnexplainedID(l.voucher.nonce)] && !c.exemptFromAlarm(l) {
		c.violate("a thief's voucher stops the purse", "block %d pays %d from slot %d of roll %d", l.tx.block.Number, l.amount, l.voucher.grant.slot.first, l.voucher.grant.slot.roll)
	}
}

// checkOldWindows runs once all has settled: a current mandate has no slot left that was stocked before a restore.
func (c checker) checkOldWindows(module common.Address) {
	m := c.model.head().module(module)
	for _, l := range c.stockings() {
		restores, ours := c.record.stored[l.tx.hash]
		for _, moved := range l.changes {
			old, live := moved.added, m.rolls[moved.to.roll]
			if ours && restores < c.record.restores && l.module == module && l.epochNumber == m.epochNumber && max(old.first, live.first) < old.end {
				c.violate("a restore drops every window", "roll %d still has slots that block %d stocked", old.roll, l.tx.block.Number)
			}
		}
	}
}
