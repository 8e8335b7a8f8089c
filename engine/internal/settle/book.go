package settle

import (
	"context"
	"encoding/hex"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/node"
)

// The kinds of discrepancy.
const (
	foreignSpend = "foreignSpend"
	foreignKey   = "foreignKey"
	foreignBook  = "foreignBook"
	foreignUse   = "foreignUse"
	wrongEffect  = "wrongEffect"
)

// evidence is a receipt in a confirmed block of the canonical chain.
type evidence struct {
	*node.Receipt
	activity
	minedAt time.Time
	// balance is the account's after the block, or nil if the node no longer knows it.
	balance *big.Int
	// causes says, by id, why a transaction of ours left payments unmade.
	causes map[string]Refusal
}

// evidenceOf returns nil if the transaction is not, or not yet, in a confirmed block.
func (r *round) evidenceOf(ctx context.Context, hash common.Hash) (*evidence, error) {
	receipt, err := r.Node.Receipt(ctx, hash)
	if err != nil {
		return nil, fmt.Errorf("read the receipt of %s: %w", hash, err)
	}
	if receipt == nil || receipt.BlockNumber > r.confirmed.Number {
		return nil, nil
	}
	block, err := r.block(ctx, receipt.BlockNumber)
	if err != nil || block.Hash != receipt.BlockHash {
		return nil, err
	}
	e := &evidence{Receipt: receipt, minedAt: timeOf(block)}
	if receipt.Succeeded {
		e.activity = r.readReceipt(receipt.Logs)
	}
	// The balance is only for the record, and must not hold up a booking.
	e.balance, _ = r.token.Balance(ctx, r.scope.Account, bigOf(block.Number))
	return e, nil
}

// book enters what e shows in the books, and returns the outflows in it. Entering it again changes nothing.
func (r *round) book(tx *ledger.Tx, e *evidence) []*ledger.Outflow {
	for _, minted := range e.minted {
		r.noteMint(tx, e, minted)
	}
	for _, opened := range e.books {
		r.noteBook(tx, e, opened)
	}
	for _, nonce := range e.canceled {
		if p := tx.ProposalByVoucher(nonce); p != nil && p.State == ledger.Signed {
			p.SlotTaken = true
			r.strand(tx, p, Refusal{RuleVouchers, "the account's owner canceled the voucher"})
		}
	}
	var outflows []*ledger.Outflow
	for _, s := range e.spends {
		id := r.bookSpend(tx, e, s)
		if s.outflow.Sign() > 0 {
			outflows = append(outflows, &ledger.Outflow{
				TxHash: e.TxHash, LogIndex: s.logIndex, Block: e.BlockNumber, ProposalID: id, Payee: s.payee, AmountMinor: s.outflow,
			})
		}
	}
	return outflows
}

// bookSpend returns the id that s is booked under, or nothing if no session key made it.
func (r *round) bookSpend(tx *ledger.Tx, e *evidence, s *spend) string {
	var p *ledger.Proposal
	var key common.Address
	amount := s.outflow
	switch {
	case s.debit != nil:
		p, key, amount = tx.Proposal(s.paymentID()), s.debit.Key, s.debit.Amount
	case s.nonce != nil:
		book := tx.BookOfNonce(*s.nonce)
		if book == nil {
			return ""
		}
		p, key = tx.ProposalByVoucher(*s.nonce), book.Key
	default:
		return ""
	}

	// Anyone who holds the key can put our id on a payment, so the id alone proves nothing.
	same := p != nil && p.Payee == s.payee && p.AmountMinor != nil && p.AmountMinor.Cmp(amount) == 0
	switch {
	case p != nil && p.Block != 0 && p.TxHash == e.TxHash && p.LogIndex == s.logIndex:
	case same && p.State == ledger.Signed && p.Key == key && (p.Voucher != nil) == (s.nonce != nil):
		r.bookOwn(tx, e, s, p)
	case same && (p.State == ledger.Denied || p.State == ledger.Failed) && tx.Head().Restored && s.outflow.Sign() > 0:
		// The backup saw it held or waiting, and it was paid afterwards.
		p.Key = key
		r.adopt(tx, e, s, p)
	default:
		if p != nil && p.State == ledger.Signed && s.nonce != nil {
			p.SlotTaken = true
			r.strand(tx, p, Refusal{foreignSpend, "the key spent the voucher's slot on another amount"})
		}
		return r.bookUnknown(tx, e, s, key, amount)
	}
	return p.ID
}

func (r *round) bookOwn(tx *ledger.Tx, e *evidence, s *spend, p *ledger.Proposal) {
	record := ledger.Record{BalanceMinor: ledger.Digits(e.balance)}
	if s.operation != nil {
		record.GasWei = s.operation.costWei.String()
		tx.PutFee(&ledger.Fee{
			TxHash: e.TxHash, Position: int(s.logIndex), Block: e.BlockNumber, BookedAt: e.minedAt, Purpose: ledger.ForPayments,
			TaskID: p.TaskID, Payee: p.Payee, GasWei: s.operation.costWei, L1FeeWei: new(big.Int),
		})
	}
	if s.outflow.Sign() <= 0 {
		p.TxHash, p.LogIndex, p.CapUsed = e.TxHash, s.logIndex, true
		why := Refusal{RuleNoTransfer, "the transaction succeeded, but its receipt shows no tokens leaving the account"}
		if s.operation != nil && !s.operation.succeeded {
			why = revertRefusal(e.failures[p.ID])
		}
		r.strand(tx, p, why)
		return
	}

	tx.Book(p, proofOf(e, s), r.Clock.Now())
	p.Outcome, p.Stranded = ledger.Outcome{Layer: LayerChain, Message: fmt.Sprintf("paid in block %d", e.BlockNumber)}, false
	if s.outflow.Cmp(p.AmountMinor) != 0 {
		p.Message += fmt.Sprintf("; %s minor units left the account", s.outflow)
	}
	r.record(tx, ledger.Event(ledger.Paid), p, r.view, record)
	if s.outflow.Cmp(p.AmountMinor) > 0 || s.direct && !s.reachedPayee {
		r.report(tx, e.discrepancy(s.logIndex, wrongEffect, p.Key, s.outflow,
			"payment %s was for %s minor units to %s, but the token took %s and did not simply deliver them", p.ID, p.AmountMinor, p.Payee, s.outflow))
	}
}

// bookUnknown books a session key's spend that has no reservation. It counts against the budgets, as the money is gone.
func (r *round) bookUnknown(tx *ledger.Tx, e *evidence, s *spend, key common.Address, amount *big.Int) string {
	id := hex.EncodeToString(crypto.Keccak256(e.TxHash[:], bigOf(uint64(s.logIndex)).Bytes())[:16])
	p := tx.Proposal(id)
	if p != nil && p.State != ledger.Failed {
		return id
	}
	taskID := r.distrust(tx, e.discrepancy(s.logIndex, foreignSpend, key, s.outflow,
		"key %s spent %s minor units on %s, and this engine did not make the payment", key, amount, s.payee))
	if s.outflow.Sign() <= 0 {
		return ""
	}
	if p == nil {
		p = &ledger.Proposal{ID: id, CreatedAt: e.minedAt, Proposer: "chain", TaskID: taskID, Payee: s.payee, AmountMinor: amount, Key: key}
		if task := tx.Task(taskID); task != nil {
			p.Agent, p.User = task.Agent, task.User
		}
	}
	r.adopt(tx, e, s, p)
	return id
}

// adopt books a spend from the logs alone. After a restore it is taken for one that the backup had not seen yet.
func (r *round) adopt(tx *ledger.Tx, e *evidence, s *spend, p *ledger.Proposal) {
	p.Value, p.Priced = price.Quote{Price: tx.Head().LastPrice}.Value(p.AmountMinor, r.Config.Token.Decimals), true
	state := ledger.Foreign
	p.Outcome = Refusal{foreignSpend, "a session key made this payment without the engine"}.outcome("")
	if tx.Head().Restored {
		state, p.Outcome = ledger.Paid, ledger.Outcome{Layer: LayerChain, Message: "recovered from the chain after a restore"}
	}
	tx.Adopt(p, state, proofOf(e, s), e.minedAt, r.Clock.Now())
	r.record(tx, ledger.Event(state), p, r.view, ledger.Record{BalanceMinor: ledger.Digits(e.balance)})
}

func (r *round) noteMint(tx *ledger.Tx, e *evidence, minted *bindings.SessionKeyValidatorKeyMinted) {
	key := tx.Key(minted.Key)
	if key != nil && key.MintedBlock != 0 {
		return
	}
	if key == nil || key.Grant == nil {
		r.distrust(tx, e.discrepancy(minted.Raw.Index, foreignKey, minted.Key, nil,
			"key %s was minted with a grant that this engine did not sign, so the issuer may be stolen: run `purser freeze`", minted.Key))
		key = tx.Key(minted.Key)
	}
	key.MintedBlock = e.BlockNumber
	tx.PutKey(key)
}

func (r *round) noteBook(tx *ledger.Tx, e *evidence, opened *bindings.SessionKeyValidatorBookOpened) {
	if tx.VoucherBook(opened.BookId) != nil {
		return
	}
	terms := opened.Book
	book := &ledger.Book{
		Key: terms.Key, Sequence: terms.Sequence.Uint64(), Payee: terms.Payee, UnitMinor: terms.Unit,
		Slots: int(terms.Count), ValidUntil: time.Unix(terms.ValidUntil.Int64(), 0), State: ledger.BookClosed,
	}
	book.TaskID = r.distrust(tx, e.discrepancy(opened.Raw.Index, foreignBook, terms.Key, nil,
		"key %s opened vouchers for %s minor units to %s, and this engine did not ask for them", terms.Key, book.TotalMinor(), terms.Payee))
	tx.AddBook(book, r.scope.Module)
}

// distrust stops the key of d, which acted without the engine, reports d, and returns the key's task.
// After a restore such acts are expected, so nothing is reported.
func (r *round) distrust(tx *ledger.Tx, d *ledger.Discrepancy) string {
	key := tx.Key(d.Key)
	if key == nil {
		key = &ledger.Key{Address: d.Key, CapMinor: new(big.Int)}
	}
	if !tx.Head().Restored {
		r.report(tx, d)
	}
	if key.Stopped == "" {
		tx.Audit(r.Clock.Now(), ledger.EventKeyStopped, key.TaskID, ledger.Record{
			By: "reconcile", TaskID: key.TaskID, Key: d.Key, Outcome: ledger.Outcome{Message: d.Message},
		})
	}
	tx.StopKey(key, "it was used outside the engine; see `purser reconcile`", true)
	return key.TaskID
}

func (r *round) report(tx *ledger.Tx, d *ledger.Discrepancy) {
	d.FoundAt = r.Clock.Now()
	tx.Report(d)
}

func (e *evidence) discrepancy(logIndex uint, kind string, key common.Address, amount *big.Int, format string, args ...any) *ledger.Discrepancy {
	return &ledger.Discrepancy{
		ID: fmt.Sprintf("%s:%d", e.TxHash, logIndex), Kind: kind, Message: fmt.Sprintf(format, args...),
		Key: key, TxHash: e.TxHash, AmountMinor: amount,
	}
}

// strand notes why a signed payment did not land. It frees nothing: that takes proof.
func (r *round) strand(tx *ledger.Tx, p *ledger.Proposal, why Refusal) {
	// That it lapsed says less than whatever held it up.
	if p.Stranded && (p.Message == why.Message+stillReserved || why.Rule == RuleLapsed) {
		tx.PutProposal(p)
		return
	}
	p.Stranded, p.Outcome = true, why.outcome(stillReserved)
	r.record(tx, ledger.EventStranded, p, r.view, ledger.Record{})
}

const stillReserved = "; it stays reserved until its signature can no longer be used"

func proofOf(e *evidence, s *spend) ledger.Proof {
	return ledger.Proof{TxHash: e.TxHash, Block: e.BlockNumber, LogIndex: s.logIndex, OutflowMinor: s.outflow}
}
