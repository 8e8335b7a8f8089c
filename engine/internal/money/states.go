// Package money is the pure core: the states of a payment, what each state counts against, how much the
// mandate has left, and what counts as proof. It uses no network, database or clock.
package money

import (
	"fmt"
	"slices"
	"time"

	"github.com/shopspring/decimal"
)

// State is how far a payment has come.
type State string

// The states.
const (
	Proposed State = "" // not stored yet
	Denied   State = "denied"
	Clarify  State = "clarify"
	Held     State = "held"
	Approved State = "approved" // a held purchase that the agent may request once more
	Queued   State = "queued"   // reserved, with nothing signed
	Signed   State = "signed"   // reserved, and may land until it is proved that it cannot
	Paid     State = "paid"
	Failed   State = "failed"
	Foreign  State = "foreign" // spent by a session key without the engine
)

// Event is what moves a payment from one state to another.
type Event string

// The events.
const (
	Deny         Event = "deny"
	AskToClarify Event = "ask to clarify"
	Hold         Event = "hold"
	Approve      Event = "approve"
	Reserve      Event = "reserve"
	Sign         Event = "sign"
	Cancel       Event = "cancel"       // nothing was signed
	Confirm      Event = "confirm"      // a confirmed receipt shows the transfer
	Release      Event = "release"      // a confirmed block shows that the signature is dead
	Recover      Event = "recover"      // the logs show a payment that a restored backup never saw
	FindForeign  Event = "find foreign" // the logs show a payment that the engine did not make
	Reopen       Event = "reopen"       // a reorg took away the proof about a signature of ours
	Retract      Event = "retract"      // a reorg took away a payment that only the logs showed
)

// Transition is one row of the table.
type Transition struct {
	From []State
	To   State
}

// Transitions lists every way in which a payment's state can change.
var Transitions = map[Event]Transition{
	Deny:         {[]State{Proposed, Held, Approved}, Denied},
	AskToClarify: {[]State{Proposed, Held}, Clarify},
	Hold:         {[]State{Proposed, Held, Approved}, Held},
	Approve:      {[]State{Held}, Approved},
	Reserve:      {[]State{Proposed, Held, Approved}, Queued},
	Sign:         {[]State{Queued}, Signed},
	Cancel:       {[]State{Queued}, Failed},
	Confirm:      {[]State{Signed}, Paid},
	Release:      {[]State{Signed}, Failed},
	Recover:      {[]State{Proposed, Denied, Failed}, Paid},
	FindForeign:  {[]State{Proposed, Failed}, Foreign},
	Reopen:       {[]State{Paid, Failed}, Signed},
	Retract:      {[]State{Paid, Foreign}, Failed},
}

// Apply moves p by e, and clears what its new state must not hold. If the table has no such row, it changes nothing.
func (p *Payment) Apply(e Event) error {
	t := Transitions[e]
	if !slices.Contains(t.From, p.State) {
		return fmt.Errorf("payment %s is %q, so it cannot take the event %q", p.ID, p.State, e)
	}
	p.WasHeld = p.WasHeld || p.AwaitsPerson()
	if p.State = t.To; !p.AwaitsPerson() {
		p.Hold, p.ExpiresAt = Question{}, time.Time{}
	}
	if e == Reopen || e == Retract {
		p.Block, p.BookedAt, p.PaidMinor, p.PaidValue = 0, time.Time{}, nil, decimal.Zero
		p.CapUsed, p.Stranded = false, false
	}
	return nil
}

// AwaitsPerson reports whether p is a hold, or an approval that is not used yet.
func (p *Payment) AwaitsPerson() bool { return p.State == Held || p.State == Approved }

// Reserved reports whether p holds budget and may still be paid.
func (p *Payment) Reserved() bool { return p.State == Queued || p.State == Signed }

// Booked reports whether p's money has left the account.
func (p *Payment) Booked() bool { return p.State == Paid || p.State == Foreign }
