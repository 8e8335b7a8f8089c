package sim

import (
	"bytes"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// record is what the checker knows besides the chain: what was asked, what the engines said, and what was done to them.
// A restore takes nothing from it.
type record struct {
	// stories are in the order in which a store first had their payments.
	stories []*story
	byID    map[string]*story
	// reserved are those that were accepted, in that order.
	reserved []*story
	// stored has every transaction and operation that a store has committed, with the number of restores before that. revealed is all that left a host.
	stored   map[common.Hash]int
	revealed []entry
	// hidden marks the transactions that a node has left out of its logs.
	hidden     map[common.Hash]bool
	deepReorgs []deepReorg
	restores   int
	// entered counts how often a payment has entered each state.
	entered map[money.State]int
	// slotThefts are those thefts that concern rolls.
	thefts, slotThefts int
	// sold has the vouchers of rolls that have left a host.
	sold []*signedVoucher
	// alarms has the id and the transaction of each discrepancy that was reported with its purse stopped.
	alarms map[string]bool
	// restoredUntil is when a store was last seen catching up after a restore.
	restoredUntil time.Time
	// cancelledMinor is the worth of the slots that the owner has cancelled, which the module does not refund.
	cancelledMinor int64
	// unknownModules has, for a module that neither a backup nor the config named, the number of that restore.
	unknownModules map[common.Address]int
}

// deepReorg took away confirmed blocks: those above fork, up to and with top.
type deepReorg struct {
	fork, top uint64
	at        time.Time
	// lostRefund is set if the lost blocks closed a book, or spent a voucher whose slot a later closing did not refund.
	lostRefund bool
}

// story is the life of one payment, as the engines' stores have shown it.
type story struct {
	payment
	state money.State
	// request is what an agent asked for, and is nil for a payment that only the logs showed.
	request *request
	// approved is set once a person has said yes.
	approved bool

	// The payment was reserved between these true times, under limits no wider than these.
	askedAt, reservedAt time.Time
	limits              limits
	// askedAtBlock was the newest at askedAt.
	askedAtBlock uint64
	// restores counts those before it was reserved.
	restores    int
	module, key common.Address
	nonce       common.Hash
	// keyLost is set if a backup from before its key was made has been restored.
	keyLost bool
	// endedAt is when it last stopped being reserved.
	endedAt time.Time
	// proofs are the blocks that it was called paid or failed on.
	proofs []uint64
	// charges are what it was booked with, each time.
	charges []charge
	// refusals are the times that it was called failed or denied.
	refusals []refusal
}

type charge struct {
	block  uint64
	amount int64
}

type refusal struct {
	state money.State
	rules []string
	// proof is the block that the engine rested it on, or zero.
	proof    uint64
	restores int
}

// committed takes note of a payment that a store has just committed, and of the module of its purse.
func (w *world) committed(p *money.Payment, module common.Address) {
	r := &w.record
	s := r.byID[p.ID]
	if s == nil {
		s = &story{payment: payment{id: p.ID}}
		r.byID[p.ID], r.stories = s, append(r.stories, s)
	}
	if p.Operation.Hash != (common.Hash{}) {
		r.stored[p.Operation.Hash] = r.restores
	}
	was := s.state
	if s.state = p.State; was == p.State {
		return
	}
	if w.trace != nil {
		w.tracef("payment %s: %q to %q, %s to %.4s %s %v %s", p.ID, was, p.State, p.AmountMinor, p.Payee.Hex(), p.Rail, p.Rules, p.Message)
	}
	if r.entered[p.State]++; p.Block != 0 {
		s.proofs = append(s.proofs, p.Block)
	}
	if p.State == money.Paid {
		s.charges = append(s.charges, charge{p.Block, p.PaidMinor.Int64()})
	}
	call := w.engineCalls[w.current]
	if s.request == nil && call.request != nil && !p.Booked() {
		s.request, s.payee, s.amount = call.request, call.request.payee, call.request.amount
	}
	if was == money.Queued || was == money.Signed {
		s.endedAt = w.now
	}
	switch {
	case p.Reserved() && s.reservedAt.IsZero() && s.request != nil:
		s.askedAt, s.reservedAt, s.limits, s.restores = call.began, w.now, widest(w.policies[call.policy:]), r.restores
		r.reserved, s.module, s.key, s.nonce = append(r.reserved, s), module, p.Key, p.VoucherNonce
		s.askedAtBlock = call.block
		checker{w}.checkSlotFree(s.nonce, s.id)
	case p.State == money.Held:
		w.tally[held]++
	case p.State == money.Failed || p.State == money.Denied:
		if was == money.Paid || was == money.Foreign {
			return // Only the logs showed it, and a reorg took them. The books are checked at the end.
		}
		w.tallyLimits(p)
		s.refusals = append(s.refusals, refusal{p.State, p.Rules, p.Block, r.restores})
		checker{w}.checkDead(s)
	}
}

// tallyLimits shows that the limits of each scope do come to bind.
func (w *world) tallyLimits(p *money.Payment) {
	for _, scope := range p.Scopes {
		kind, _, _ := strings.Cut(scope, ":")
		if denial, counted := map[string]happening{"team": deniedByTeam, "user": deniedByUser, "payee": deniedByPayee, "purse": deniedByPurse}[kind]; counted {
			w.tally[denial]++
		}
	}
	if slices.Contains(p.Rules, "maxPerMonth") {
		w.tally[deniedByMonth]++
	}
}

// reported takes note of what a commit says of its purses and of thieves.
func (w *world) reported(written *writes) {
	if written.restored {
		w.record.restoredUntil = w.now
	}
	for _, why := range written.stops {
		w.note(purseStopped)
		if w.tracef("%s", why); w.record.slotThefts == 0 && !(checker{w}).exemptAsHiddenCancellation() {
			w.violate("no false alarm", "there was no thief, and a purse is stopped because %s", why)
		}
	}
	for _, d := range written.alarms {
		w.record.alarms[d.ID], w.record.alarms[d.TxHash.Hex()] = true, true
	}
}

// restored takes note of what the backup that is now the database does not know.
func (w *world) restored() {
	r := &w.record
	r.restores++
	w.inspect(func(tx *store.Tx) {
		for _, s := range r.reserved {
			s.keyLost = s.keyLost || tx.Keys.Get(s.key) == nil
		}
		for _, module := range w.cast.modules {
			followed := func(p *money.Purse) bool { return p.Module == module && p.Status != money.PurseEnded }
			if !slices.Contains(w.configured(), module) && !slices.ContainsFunc(tx.Purses.All(), followed) {
				r.unknownModules = with(r.unknownModules, module, r.restores)
			}
		}
	})
}

// reveal takes note of something signed that has left a host. Anyone may use it from now on.
func (w *world) reveal(e entry) {
	var hash common.Hash
	switch e := e.(type) {
	case relayed:
		hash = e.Hash
	case bundle:
		hash = e.Hash
	}
	if _, stored := w.record.stored[hash]; hash != (common.Hash{}) && !stored {
		w.violate("record before broadcast", "%T %s has left the host, and no store has it", e, hash)
	}
	op, _ := e.(bundle)
	known := func(other entry) bool {
		r, isRelayed := other.(relayed)
		b, isBundle := other.(bundle)
		return isRelayed && r.Hash == hash || isBundle && bytes.Equal(b.JSON, op.JSON)
	}
	if !slices.ContainsFunc(w.record.revealed, known) {
		w.record.revealed = append(w.record.revealed, e)
	}
}
