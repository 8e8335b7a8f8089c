package sim

import (
	"slices"
	"sort"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// This file holds all that the checker lets pass. Each case comes of a deep reorg, a restore, a lowered ceiling, an hour's outage or a node that drops logs:
// see "Limits" in docs/reliability.md.

func (c checker) exempt(applies bool, why happening) bool {
	if applies {
		c.tally[why]++
	}
	return applies
}

// lostInDeepReorg reports whether a reorg replaced this block after it was confirmed.
func (c checker) lostInDeepReorg(block uint64) bool {
	return slices.ContainsFunc(c.record.deepReorgs, func(r deepReorg) bool { return r.fork < block && block <= r.top })
}

// exemptRefusal: a deep reorg can take away the very block that proved a payment dead. And a
// backup has lost the answers to holds, so a restore may deny a hold that was approved since.
func (c checker) exemptRefusal(s *story, r refusal) bool {
	return c.exempt(r.state == money.Failed && c.lostInDeepReorg(r.proof), exemptRevived) ||
		c.exempt(r.state == money.Denied && s.approved && r.restores > s.restores, exemptLostAnswer)
}

// exemptFromLimits: the budget of a payment that a deep reorg brought back may have gone to another.
func (c checker) exemptFromLimits(l landing) bool {
	return c.revived(l.story) || c.hiddenVoucher(l) || c.inUnknownModule(l)
}

// countedAmount is what l counts for against the limits. If a deep reorg let a seller by upto charge more
// the second time, the difference had been freed on a confirmed block's proof, and may have gone to another payment.
func (c checker) countedAmount(l landing) int64 {
	amount := l.amount
	for _, earlier := range l.story.charges {
		if c.lostInDeepReorg(earlier.block) {
			amount = min(amount, earlier.amount)
		}
	}
	return amount
}

// exemptAsLowered: the owner can lower the ceiling or the open allowance after screening has read them.
func (c checker) exemptAsLowered(s *story) bool {
	return c.exempt(slices.ContainsFunc(c.model.blocks[s.askedAtBlock-mostLag:], func(b *modelBlock) bool {
		was, is := c.model.blocks[b.Number-1].module(s.module), b.module(s.module)
		return !b.Time.After(s.endedAt) && (is.ceiling < was.ceiling || is.openAllowance < was.openAllowance)
	}), exemptLowered)
}

func (c checker) revived(s *story) bool {
	return slices.ContainsFunc(s.refusals, func(r refusal) bool { return r.state == money.Failed && c.lostInDeepReorg(r.proof) })
}

// exemptFromDrop: a slot is dropped once its purchase is settled, which a deep reorg can undo.
func (c checker) exemptFromDrop(s *story) bool {
	return c.exempt(slices.ContainsFunc(s.proofs, c.lostInDeepReorg), exemptEarlyDrop)
}

// exemptAsErasedStock: if a backup has forgotten a stock and a reorg took it away, nothing shows that its slots ever existed.
// They may then be given out again, once their vouchers have expired.
func (c checker) exemptAsErasedStock(v *signedVoucher) bool {
	end := timeOf(v.validBefore)
	return c.exempt(c.record.byID[v.id].restores < c.record.restores && !c.network.headTime().Before(end) && !slices.ContainsFunc(c.stockings(), func(stock landing) bool {
		return stock.at.Before(end) && stock.covers(v, addedSlots)
	}), exemptErasedStock)
}

// exemptFromAlarm: a restore takes every unknown voucher for one that the backup forgot.
func (c checker) exemptFromAlarm(l landing) bool {
	return c.exempt(!l.at.After(c.record.restoredUntil), exemptDuringRestore) || c.exemptAsPurchase(l) || c.exemptAsUnseen(l)
}

// exemptAsPurchase: no log names the key that signed. So a theft that pays the seller of
// its slot's purchase by upto, and no more than the highest price, is that purchase's charge.
func (c checker) exemptAsPurchase(l landing) bool {
	return c.exempt(l.story == nil && l.spendsSlot() && slices.ContainsFunc(c.record.reserved, func(s *story) bool {
		return s.nonce == l.voucher.nonce && s.allows(l.payment)
	}), exemptLikePurchase)
}

// exemptFromCeiling: in version 1, some idle slots cannot be refunded in time. A deep reorg can take away a refund that the engine counted on.
// A book that a backup has forgotten is never closed. And the module refunds the ceiling nothing for a book that is closed after its hour.
// spare is what the ceiling would have had left without idle slots.
func (c checker) exemptFromCeiling(s *story, spare int64) bool {
	lostRefund := func(r deepReorg) bool { return r.lostRefund && r.at.Before(s.endedAt) && s.endedAt.Sub(r.at) < day }
	forgotten, overdue := c.unrefundable(s)
	return c.exempt(slices.ContainsFunc(c.record.deepReorgs, lostRefund), exemptLostRefund) ||
		c.exempt(forgotten > spare, exemptForgottenBook) || c.exempt(forgotten+overdue > spare, exemptOverdueBook)
}

// unrefundable adds up the unused slots of the engines' books that s could get nothing from.
func (c checker) unrefundable(s *story) (forgotten, overdue int64) {
	for hash, tx := range c.model.mined {
		restores, ours := c.record.stored[hash]
		for _, e := range tx.events {
			if !ours || e.kind != bookOpened {
				continue
			}
			end := tx.block.Time.Add(time.Hour)
			last := c.model.blocks[sort.Search(len(c.model.blocks), func(i int) bool { return c.model.blocks[i].Time.After(end) })-1]
			if _, open := last.module(e.module).books[e.book.id()]; !open {
				continue
			}
			if idle := e.book.unit * last.unusedSlots(e.module, e.book, 0); restores < s.restores {
				forgotten += idle
			} else if end.Before(s.endedAt) && end.Sub(last.Time) > money.SignatureLife { // Its hour ended in a leap.
				overdue += idle
			}
		}
	}
	return forgotten, overdue
}

// forgotten: a backup cannot know of a later reservation, so that does not count among the calls of the hour.
func (c checker) forgotten(earlier, later *story) bool { return earlier.restores < later.restores }

// exemptAsNobodys: a backup cannot know whose a later key was, so what that paid counts against no team's, user's or agent's own limit.
func (c checker) exemptAsNobodys(earlier landing, later *story) bool {
	return c.exempt((earlier.story.keyLost || earlier.spendsSlot()) && c.forgotten(earlier.story, later), exemptUnknownAgent)
}

// exemptAsUnseen lets a transfer be missing from the books, and its key stay live.
func (c checker) exemptAsUnseen(l landing) bool {
	return c.exempt(c.hiddenVoucher(l), exemptHiddenVoucher) || c.exempt(c.inUnknownModule(l), exemptUnknownModule)
}

// inUnknownModule: a backup cannot know of a module that the config took up and gave up again after it was made.
func (c checker) inUnknownModule(l landing) bool {
	restore, unknown := c.record.unknownModules[l.keyModule]
	return unknown && (l.story == nil || l.story.restores < restore)
}

// hiddenVoucher: a node that drops logs can hide a voucher that the engine does not know of, which is a thief's or a forgotten one.
// If its slot is one that the engine knows it has stocked, the use must be booked once nodes show the log.
func (c checker) hiddenVoucher(l landing) bool {
	if l.kind != voucherUsed || !c.record.hidden[l.tx.hash] || l.story != nil && l.story.restores == c.record.restores {
		return false
	}
	return !l.spendsSlot() || !slices.ContainsFunc(c.stockings(), func(stock landing) bool {
		restores, ours := c.record.stored[stock.tx.hash]
		return ours && restores == c.record.restores && stock.covers(l.voucher, addedSlots)
	})
}

// exemptAsRecovered: after a restore, a thief's spend cannot be told from a forgotten payment. Both are booked as paid, under a new id.
func (c checker) exemptAsRecovered(l landing, row *money.Payment) bool {
	afterRestore := l.story == nil && c.record.restores > 0 || l.story != nil && l.story.restores < c.record.restores
	return c.exempt(afterRestore && row.State == money.Paid && row.Rail == money.NoRail, exemptRecovered)
}

// exemptAsForgottenMint: a mint has no deadline, so one that a backup has forgotten can land after the quarantine, and look like a thief's.
func (c checker) exemptAsForgottenMint(d *store.Discrepancy) bool {
	restores, ours := c.record.stored[d.TxHash]
	return c.exempt(d.Kind == "foreignKey" && ours && restores < c.record.restores, exemptForgottenMint)
}

// exemptAsHiddenCancellation: if a node drops the log of the owner's cancellation of a slot, nothing tells that from a thief's use.
func (c checker) exemptAsHiddenCancellation() bool {
	return c.exempt(slices.ContainsFunc(c.network.blocks, func(b networkBlock) bool {
		for i, e := range b.entries {
			if _, is := e.(cancellation); is && c.record.hidden[b.hashes[i]] {
				return true
			}
		}
		return false
	}), exemptHiddenCancellation)
}
