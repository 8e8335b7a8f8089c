package ledger

import (
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// This file is the only place where budget is taken or given back. Each method
// stores the proposal, and aborts the write if it is not in the state expected.

// Reserve holds p's value against every budget, and its amount against its key's cap.
func (tx *Tx) Reserve(p *Proposal, wall time.Time) {
	expect(p, "", Held, Approved)
	now := tx.tick(wall)
	tx.addReserved(p, 1)
	tx.total(PayeeScope(p.Payee)).LastReservedAt = now
	tx.bookAt(CallsScope, now, decimal.NewFromInt(1))
	tx.addQueued(p, 1)
	p.State, p.ReservedAt, p.ExpiresAt, p.Hold = Queued, now, time.Time{}, nil
	tx.PutProposal(p)
}

// MarkSigned records that a signature for p exists, and works until deadline.
func (tx *Tx) MarkSigned(p *Proposal, deadline int64) {
	expect(p, Queued)
	tx.addQueued(p, -1)
	p.State, p.Deadline = Signed, deadline
	tx.PutProposal(p)
}

// Cancel frees the reservation of a payment for which nothing was signed.
func (tx *Tx) Cancel(p *Proposal) {
	expect(p, Queued)
	tx.addQueued(p, -1)
	tx.addReserved(p, -1)
	tx.abandonSlot(p)
	p.State = Failed
	tx.PutProposal(p)
}

// Release frees the reservation of a signed payment. block must prove that the signature can never be used.
func (tx *Tx) Release(p *Proposal, block uint64) {
	expect(p, Signed)
	tx.addReserved(p, -1)
	tx.abandonSlot(p)
	if p.CapUsed {
		tx.add(KeyScope(p.Key), decimal.Zero, minor(p.AmountMinor, 1))
	}
	p.State, p.Block = Failed, block
	tx.PutProposal(p)
}

// Proof is where a confirmed receipt shows tokens leaving the account.
type Proof struct {
	TxHash       common.Hash
	Block        uint64
	LogIndex     uint
	OutflowMinor *big.Int
}

// Book turns p's reservation into a booking of what really left the account.
func (tx *Tx) Book(p *Proposal, proof Proof, wall time.Time) {
	expect(p, Signed)
	tx.addReserved(p, -1)
	tx.changeBook(p, func(b *Book) { b.Pending, b.Used = b.Pending-1, b.Used+1 })
	p.State = Paid
	tx.book(p, proof, tx.tick(wall))
}

// Adopt books a spend that had no reservation, as of when it was mined. state is Paid or Foreign.
func (tx *Tx) Adopt(p *Proposal, state State, proof Proof, minedAt, wall time.Time) {
	expect(p, "", Denied, Failed)
	if now := tx.tick(wall); minedAt.After(now) {
		minedAt = now
	}
	p.State, p.Adopted, p.Voucher = state, true, nil
	tx.book(p, proof, minedAt)
}

// reopen undoes what a block that has left the chain proved about p.
func (tx *Tx) reopen(p *Proposal) {
	expect(p, Paid, Foreign, Failed)
	wasBooked := p.State != Failed
	if wasBooked {
		tx.addBooked(p, -1)
	} else if p.CapUsed {
		tx.add(KeyScope(p.Key), decimal.Zero, minor(p.AmountMinor, -1))
	}
	p.Block, p.BookedAt, p.PaidMinor, p.PaidValue, p.CapUsed = 0, time.Time{}, nil, decimal.Zero, false
	p.State, p.Stranded, p.SlotTaken = Failed, false, false
	if !p.Adopted {
		tx.addReserved(p, 1)
		tx.changeBook(p, func(b *Book) {
			b.Pending++
			if wasBooked {
				b.Used--
			}
		})
		p.State = Signed
	}
	tx.PutProposal(p)
}

func (tx *Tx) book(p *Proposal, proof Proof, at time.Time) {
	p.TxHash, p.Block, p.LogIndex, p.BookedAt = proof.TxHash, proof.Block, proof.LogIndex, at
	p.PaidMinor, p.PaidValue = proof.OutflowMinor, p.Value
	if p.PaidMinor.Cmp(p.AmountMinor) != 0 {
		const places = 18
		value, rest := p.Value.Mul(minor(p.PaidMinor, 1)).QuoRem(minor(p.AmountMinor, 1), places)
		if rest.Sign() != 0 {
			value = value.Add(decimal.New(1, -places))
		}
		p.PaidValue = value
	}
	tx.addBooked(p, 1)
	tx.PutProposal(p)
}

func (tx *Tx) addReserved(p *Proposal, sign int64) {
	value := p.Value.Mul(decimal.NewFromInt(sign))
	for _, scope := range []Scope{AccountScope, AgentScope(p.Agent), TaskScope(p.TaskID), PayeeScope(p.Payee)} {
		tx.add(scope, value, decimal.Zero)
	}
	tx.add(KeyScope(p.Key), minor(p.AmountMinor, sign), decimal.Zero)
}

func (tx *Tx) addBooked(p *Proposal, sign int64) {
	value := p.PaidValue.Mul(decimal.NewFromInt(sign))
	tx.bookAt(AccountScope, p.BookedAt, value)
	tx.bookAt(AgentScope(p.Agent), p.BookedAt, value)
	tx.add(TaskScope(p.TaskID), decimal.Zero, value)
	// The module debits the amount asked for, whatever the outflow was.
	tx.add(KeyScope(p.Key), decimal.Zero, minor(p.AmountMinor, sign))
	// A thief's payment must not spare a payee its first approval.
	if p.State != Foreign {
		tx.add(PayeeScope(p.Payee), decimal.Zero, value)
	}
}

// addQueued leaves out vouchers, which their book has already debited.
func (tx *Tx) addQueued(p *Proposal, sign int64) {
	if p.Voucher == nil {
		tx.add(QueueScope, minor(p.AmountMinor, sign), decimal.Zero)
	}
}

func minor(amount *big.Int, sign int64) decimal.Decimal {
	return decimal.NewFromBigInt(amount, 0).Mul(decimal.NewFromInt(sign))
}

func expect(p *Proposal, states ...State) {
	if !slices.Contains(states, p.State) {
		must(fmt.Errorf("proposal %s is %q, and not one of %q", p.ID, p.State, states))
	}
}
