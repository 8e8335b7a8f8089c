package money

import (
	"errors"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// Capacity is how much more the ceiling and the keys' caps can take, in minor units.
// In version 1 the module counts a book's unused slots as spent until the book closes, although they count against
// no budget. So Capacity treats them as available, and says when books must close to make way for a payment.
type Capacity struct {
	view *View
	// name is "ceiling", or that of the open allowance, and rule is what it refuses a payment by.
	name, rule string
	// shown is the free ceiling in the view's block, and free is what remains of it after the debits sent since. queued is reserved and not sent yet.
	shown, free, queued *big.Int
	// A book of 4 slots with one purchase has 3 unused. They are "spare" until the book is sent, and cost nothing to give up.
	// After that they are "idle", and only closing the book refunds them. idleInOpen is the part in books that can be closed now.
	idle, spare, idleInOpen *big.Int
	idleOf, spareOf         map[common.Address]*big.Int
}

// NewCapacity starts from the ceiling in v. queuedMinor is reserved and not sent yet, and sentMinor was sent but is not in v's block.
func NewCapacity(v *View, books []*Book, queuedMinor, sentMinor *big.Int) *Capacity {
	c := &Capacity{
		view: v, name: "ceiling", rule: RuleCeiling,
		shown: v.Mandate.FreeCeiling(v.Moment.Vouched(v.Moment.Now())), queued: new(big.Int).Set(queuedMinor),
		idle: new(big.Int), spare: new(big.Int), idleInOpen: new(big.Int),
	}
	if c.free = Less(c.shown, sentMinor); len(books) > 0 {
		c.idleOf, c.spareOf = map[common.Address]*big.Int{}, map[common.Address]*big.Int{}
	}
	for _, b := range books {
		unused, all, byKey := b.IdleMinor(), c.idle, c.idleOf
		switch b.State {
		case BookWanted:
			all, byKey = c.spare, c.spareOf
			c.queued.Add(c.queued, b.worth(b.Pending))
		case BookOpen:
			c.idleInOpen.Add(c.idleInOpen, unused)
		}
		all.Add(all, unused)
		byKey[b.Key] = Sum(byKey[b.Key], unused)
	}
	return c
}

// Available is the most that screening may accept: what is free once every idle slot is refunded and the queue is paid.
func (c *Capacity) Available() *big.Int { return Less(Sum(c.free, c.idle), c.queued) }

// Shortfall returns nil if amount is available. Otherwise it also says how long the refill takes to cover it, or zero if it never will.
func (c *Capacity) Shortfall(amount *big.Int) (*Refusal, time.Duration) {
	switch left, m := c.Available(), &c.view.Mandate; {
	case amount.Cmp(left) <= 0:
		return nil, 0
	case Sum(amount, m.CeilingHeld).Cmp(m.Ceiling) > 0:
		// The part of the ceiling that stocked slots hold never refills.
		return c.refusal(amount, left), 0
	default:
		return c.refusal(amount, left), m.refillTime(Less(amount, left))
	}
}

// IdleOf is what closing key's books would give back to its cap.
func (c *Capacity) IdleOf(key common.Address) *big.Int { return Sum(c.idleOf[key]) }

// SpareSlots is how many slots of unit a new book may hold beyond that of its first purchase, up to most.
// keyLeft is what the key's cap has left after every reservation but that purchase.
func (c *Capacity) SpareSlots(key common.Address, keyLeft, unit *big.Int, most int) int {
	affordable := Lesser(Less(keyLeft, unit, c.idleOf[key], c.spareOf[key]), Less(c.free, unit, c.queued, c.spare))
	affordable = Lesser(affordable, Less(c.view.Mandate.MostIdle(), c.idle, c.spare))
	return int(Lesser(new(big.Int).Quo(affordable, unit), big.NewInt(int64(most))).Int64())
}

// SpareFits reports whether all that is reserved would still fit if the wanted book b were opened with its spare slots.
func (c *Capacity) SpareFits(b *Book, keyLeft *big.Int) bool {
	return Sum(c.queued, b.IdleMinor()).Cmp(c.free) <= 0 && Sum(c.idleOf[b.Key], c.spareOf[b.Key]).Cmp(keyLeft) <= 0
}

// Crowded reports whether key's books must close, because a reservation needs what their idle slots hold.
func (c *Capacity) Crowded(key common.Address, keyLeft *big.Int) bool {
	return c.IdleOf(key).Cmp(keyLeft) > 0 || c.queued.Cmp(c.free) > 0 || c.TooIdle()
}

// TooIdle reports whether idle slots have passed their share of the ceiling, as they can when vouchers lapse.
func (c *Capacity) TooIdle() bool { return c.idleInOpen.Cmp(c.view.Mandate.MostIdle()) > 0 }

// Fits reports whether the ceiling can take a debit of amount now.
func (c *Capacity) Fits(amount *big.Int) bool { return amount.Cmp(c.free) <= 0 }

// CeilingInUse is what a debit waits for if it does not fit now.
const CeilingInUse = Wait("the mandate's ceiling is taken up by payments in flight, or by unused vouchers that are being refunded")

// WaitIfCeiling turns a gas estimate's refusal by the ceiling or the open allowance into a Wait.
// The estimate cannot know that idle slots may be refunded, so only Take may fail a payment for that reason.
func WaitIfCeiling(err error) error {
	if refusal, _ := errors.AsType[Refusal](err); refusal.Rule == RuleCeiling || refusal.Rule == RuleOpenAllowance {
		return CeilingInUse
	}
	return err
}

// Take sets amount aside for a debit by key that is about to be sent. The error is a
// Wait if the debit may fit later, and a Refusal if no refund or failure could make it fit.
func (c *Capacity) Take(key common.Address, keyLeft, amount *big.Int) error {
	switch most := Sum(c.shown, c.idle); {
	case amount.Cmp(most) > 0:
		return *c.refusal(amount, most)
	case !c.Fits(amount):
		return CeilingInUse
	case c.IdleOf(key).Cmp(keyLeft) > 0:
		return Wait("the key's cap is taken up by unused vouchers, which are being refunded")
	}
	c.free, c.queued = Less(c.free, amount), Less(c.queued, amount)
	return nil
}

// TakeBook is Take for a wanted book, whose spare slots were never in the queue.
func (c *Capacity) TakeBook(b *Book, keyLeft *big.Int) error {
	err := c.Take(b.Key, keyLeft, b.TotalMinor())
	if err == nil {
		c.queued = Sum(c.queued, b.IdleMinor())
	}
	return err
}

// refusal says that amount is more than is left.
func (c *Capacity) refusal(amount, left *big.Int) *Refusal {
	v, remedy := c.view, "if the policy was raised, run `purser mandate sync`"
	if held := Sum(v.Mandate.CeilingHeld); held.Sign() > 0 {
		remedy = "prepaid slots for vouchers hold " + v.Tokens(held) + " of it"
	}
	return Refuse(c.rule, "the mandate's %s has %s left, and the payment needs %s; %s", c.name, v.Tokens(left), v.Tokens(amount), remedy)
}
