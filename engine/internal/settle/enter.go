package settle

import (
	"encoding/hex"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/price"
)

// enter puts what a confirmed receipt shows in the books, and returns the outflows in it. Entering it again changes nothing.
func (r *round) enter(tx *ledger.Tx, e *evidence) (outflows []*store.Outflow) {
	for _, mint := range e.Mints {
		r.enterMint(tx, e, mint)
	}
	for _, opened := range e.Books {
		r.enterBook(tx, e, opened)
	}
	for _, stock := range e.Stocks {
		r.enterStock(tx, e, stock)
	}
	for _, nonce := range e.Cancelled {
		r.takeSlot(tx, e, nonce, money.Refusal{Rule: money.RuleVouchers, Message: "the account's owner cancelled the voucher"})
	}
	spends := spendsOf(tx, e)
	for i := range spends {
		s := &spends[i]
		if id := r.enterSpend(tx, e, s); s.OutflowMinor.Sign() > 0 {
			outflows = append(outflows, &store.Outflow{
				Purse: r.Setup.Purse, TxHash: e.TxHash, LogIndex: s.LogIndex, Block: e.Block, PaymentID: id, Payee: s.Payee, AmountMinor: s.OutflowMinor,
			})
		}
	}
	return outflows
}

// payer reports whether s was made under this purse's mandate. It also returns the key that made it and the payment that it names, where those are known.
func (r *round) payer(tx *ledger.Tx, s *money.Spend) (key common.Address, p *money.Payment, ours bool) {
	for _, rail := range money.Rails {
		if judge := r.Judges[rail]; judge != nil && judge.Authority() == s.By {
			key, p = judge.Payer(tx, s)
			return key, p, s.By == money.BySlot || key != (common.Address{}) && !r.belongsElsewhere(tx, key, s.By == money.ByDebit)
		}
	}
	return key, nil, false
}

// belongsElsewhere reports whether another purse is to judge what a key did. Purses that share a token see each other's
// vouchers, and purses that share a mandate see each other's debits. But if the act is in this purse's module (inModule),
// and the key's own purse has another mandate, then a thief did it, and this purse must report it.
func (r *round) belongsElsewhere(tx *ledger.Tx, address common.Address, inModule bool) bool {
	key := tx.Keys.Get(address)
	if key == nil || key.Purse == r.Setup.Purse {
		return false
	}
	other := tx.Purses.Get(key.Purse)
	return !inModule || key.TaskID != "" && other.Holds(r.Setup)
}

// unscreened reports whether e holds a key's spend that has no reservation, or a book that the engine did not open. Booking those needs a price.
func (r *round) unscreened(tx *ledger.Tx, e *evidence) bool {
	unknown := func(b money.OpenedBook) bool { return tx.Books.Get(b.ID) == nil }
	return slices.ContainsFunc(e.Books, unknown) || slices.ContainsFunc(spendsOf(tx, e), func(s money.Spend) bool {
		key, p, ours := r.payer(tx, &s)
		return ours && !entered(e, &s, p) && !r.pays(&s, key, p)
	})
}

// entered reports whether p was booked from s already.
func entered(e *evidence, s *money.Spend, p *money.Payment) bool {
	return p != nil && p.Block != 0 && p.TxHash == e.TxHash && p.LogIndex == s.LogIndex
}

// pays reports whether s, which key made, is the use of p's signature.
func (r *round) pays(s *money.Spend, key common.Address, p *money.Payment) bool {
	return p != nil && p.State == money.Signed && p.Purse == r.Setup.Purse && p.Key == key && s.Matches(p) && r.Judges[p.Rail].Authority() == s.By
}

// enterSpend returns the id that s is booked under, or nothing if no key of this purse made it.
func (r *round) enterSpend(tx *ledger.Tx, e *evidence, s *money.Spend) string {
	key, p, ours := r.payer(tx, s)
	if !ours {
		return ""
	}
	switch {
	case entered(e, s, p):
	case r.pays(s, key, p):
		r.confirm(tx, e, s, p)
	case p != nil && s.Matches(p) && (p.State == money.Denied || p.State == money.Failed) && tx.Head().Restored && s.OutflowMinor.Sign() > 0 &&
		!entered(e, s, tx.Payments.Get(unknownID(e, s))):
		// When the backup was made it was held or queued, and it was paid afterwards.
		r.adopt(tx, e, s, p, key)
	default:
		if s.By != money.ByDebit {
			r.takeSlot(tx, e, money.SlotNonce{Registry: s.Registry, Nonce: s.Nonce}, money.Refusal{Rule: foreignSpend, Message: "the voucher's slot was spent on another payment"})
		}
		return r.enterUnknown(tx, e, s, key)
	}
	return p.ID
}

// confirm books a payment of ours.
func (r *round) confirm(tx *ledger.Tx, e *evidence, s *money.Spend, p *money.Payment) {
	record := e.record()
	if s.InOperation {
		record.GasWei, record.UserOpHash = s.OperationGasWei.String(), s.OperationHash
		tx.Evidence.PutFee(&store.Fee{
			TxHash: e.TxHash, Position: int(s.LogIndex), Purse: p.Purse, Block: e.Block, BookedAt: e.minedAt, Purpose: money.ForPayments,
			TaskID: p.TaskID, Payee: p.Payee, GasWei: s.OperationGasWei, L1FeeWei: new(big.Int), SubjectID: p.ID, Price: r.gasPrice(),
		})
	}
	if s.OutflowMinor.Sign() <= 0 {
		p.TxHash, p.LogIndex, p.CapUsed = e.TxHash, s.LogIndex, true
		why := money.Refusal{Rule: money.RuleNoTransfer, Message: "the transaction succeeded, but its receipt shows no tokens leaving the account"}
		if s.OperationFailed {
			why = e.FailedPayments[p.ID]
		}
		tx.Strand(p, why, e.mandate())
		return
	}

	p.SetPaid(e.Receipt, s, tx.BookingTime(e.minedAt))
	p.Outcome, p.Stranded = money.Outcome{Layer: money.LayerChain, Message: fmt.Sprintf("paid in block %d", e.Block)}, false
	if p.UpTo() {
		p.Message += fmt.Sprintf("; the seller charged %s of at most %s", r.Setup.Tokens(s.OutflowMinor), r.Setup.Tokens(p.AmountMinor))
	} else if s.OutflowMinor.Cmp(p.AmountMinor) != 0 {
		p.Message += fmt.Sprintf("; %s left the account", r.Setup.Tokens(s.OutflowMinor))
	}
	tx.Move(p, money.Confirm)
	tx.Record(store.Kind(money.Paid), p, e.mandate(), record)
	if s.OutflowMinor.Cmp(p.AmountMinor) > 0 || s.Misdirected {
		tx.Report(r.discrepancy(e, s.LogIndex, wrongEffect, p.Key, s.OutflowMinor, "payment %s was for %s to %s, but the token took %s and did not simply deliver them",
			p.ID, r.Setup.Tokens(p.AmountMinor), p.Payee, r.Setup.Tokens(s.OutflowMinor)))
	}
}

// unknownID is what a spend is booked under if it pays no payment of ours.
func unknownID(e *evidence, s *money.Spend) string { return logID(e.TxHash, s.LogIndex) }

// logID is an id for what only a log shows. Every purse, replica and restored backup comes to the same one.
func logID(txHash common.Hash, index uint) string {
	return hex.EncodeToString(crypto.Keccak256(txHash[:], big.NewInt(int64(index)).Bytes())[:16])
}

// enterUnknown books a key's spend that has no reservation. It counts against the budgets, as the money is gone.
func (r *round) enterUnknown(tx *ledger.Tx, e *evidence, s *money.Spend, key common.Address) string {
	id := unknownID(e, s)
	p := tx.Payments.Get(id)
	if p != nil && p.State != money.Failed {
		return id
	}
	var taskID string
	if s.By == money.BySlot {
		// No log names the key of a roll's voucher, and it is never a task's own.
		key = common.Address{}
		r.stopPurse(tx, r.discrepancy(e, s.LogIndex, foreignSpend, key, s.OutflowMinor,
			"a voucher that this engine did not sign spent %s on %s", r.Setup.Tokens(s.AmountMinor), s.Payee))
	} else {
		taskID = r.stopStolenKey(tx, r.discrepancy(e, s.LogIndex, foreignSpend, key, s.OutflowMinor,
			"key %s spent %s on %s, and this engine did not make the payment", key, r.Setup.Tokens(s.AmountMinor), s.Payee))
	}
	if s.OutflowMinor.Sign() <= 0 {
		return ""
	}
	if p == nil {
		p = &money.Payment{ID: id, CreatedAt: e.minedAt, Proposer: "chain", TaskID: taskID, Payee: s.Payee, AmountMinor: s.AmountMinor}
		if task := tx.Tasks.Get(taskID); task != nil {
			p.Agent, p.User, p.Team = task.Agent, task.User, task.Team
		}
	}
	r.adopt(tx, e, s, p, key)
	return id
}

// adopt books a spend that only the logs show, dated when it was mined. During a restore it counts as a payment that the backup forgot, and otherwise as foreign.
func (r *round) adopt(tx *ledger.Tx, e *evidence, s *money.Spend, p *money.Payment, key common.Address) {
	purse := tx.Purses.Get(r.Setup.Purse)
	p.Purse, p.Rail, p.Key, p.Unlisted = purse.ID, money.NoRail, key, !r.Ledger.Policy().Lists(p.Payee)
	p.Value, p.Priced = price.Quote{Price: purse.LastPrice}.Value(p.AmountMinor, r.Setup.Token.Decimals), true
	p.SetPaid(e.Receipt, s, money.Earlier(e.minedAt, tx.Now()))
	event := money.FindForeign
	p.Outcome = money.Refusal{Rule: foreignSpend, Message: "a session key made this payment without the engine"}.Outcome()
	if tx.Head().Restored {
		event, p.Outcome = money.Recover, money.Outcome{Layer: money.LayerChain, Message: "recovered from the chain after a restore"}
	}
	tx.Move(p, event)
	tx.Record(store.Kind(p.State), p, e.mandate(), e.record())
}

// takeSlot notes that the owner cancelled a slot or a thief spent it. No purchase can be paid from it then, not even a later one.
func (r *round) takeSlot(tx *ledger.Tx, e *evidence, n money.SlotNonce, why money.Refusal) {
	slot := tx.Slots.Get(n.Key())
	if slot == nil && r.Rolls != nil && r.Rolls.Has(n.Nonce) {
		slot = &money.Slot{Nonce: n.Key(), Purse: r.Setup.Purse}
	}
	if slot == nil || slot.Purse != r.Setup.Purse {
		return
	}
	slot.TakenBlock = e.Block
	tx.Slots.Put(slot)
	if p := tx.Payments.ByVoucher(n.Nonce); p != nil && p.State == money.Signed && p.SlotNonce() == n {
		tx.Strand(p, why, e.mandate())
	}
}

func (r *round) enterMint(tx *ledger.Tx, e *evidence, mint money.Mint) {
	key := tx.Keys.Get(mint.Key)
	if ours := key != nil && key.Purse == r.Setup.Purse; ours && key.MintedBlock != 0 || r.belongsElsewhere(tx, mint.Key, true) {
		return
	} else if !ours || !key.Granted() {
		r.stopStolenKey(tx, r.discrepancy(e, mint.LogIndex, foreignKey, mint.Key, nil,
			"key %s was minted with a grant that this engine did not sign, so the issuer may be stolen: run `purser freeze`", mint.Key))
	}
	if key = tx.Keys.Get(mint.Key); key.Purse == r.Setup.Purse {
		key.MintedBlock = e.Block
		tx.Keys.Put(key)
	}
}

func (e *evidence) record() (r ledger.Record) {
	if e.after != nil {
		r.BalanceMinor = e.after.BalanceMinor.String()
	}
	return r
}
