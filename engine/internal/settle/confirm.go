package settle

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// ending is a transaction whose nonce a confirmed block has used, or that was abandoned.
type ending struct {
	*money.Transaction
	// mined is nil if no version of it was mined. unpaid says, by payment id, why the transaction did not make some payments.
	mined  *evidence
	unpaid map[string]money.Refusal
}

// Confirm is the lane that books the relayer's transactions as they are confirmed.
func (s *Settler) Confirm(ctx context.Context) error {
	var open []*money.Transaction
	var proven uint64
	busy, err := ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) bool {
		open, proven = tx.Transactions.Open(s.Setup.Purse), tx.Purses.Get(s.Setup.Purse).Proven.Block
		// Run for queued payments too: a reorg must be noticed before they are signed.
		return len(open) > 0 || tx.AnyInFlight(s.Setup.Purse, money.Queued)
	})
	if err != nil || !busy {
		return err
	}
	s.refreshGasPrice()
	r, err := s.begin(ctx)
	if err != nil {
		return err
	}
	used, mined, err := r.minedVersions(ctx, open)
	if err != nil {
		return err
	}
	endings, err := r.abandoned(ctx, open, used)
	if err != nil {
		return err
	}
	var opened []*money.Transaction
	for i, t := range used {
		e := ending{Transaction: t, mined: mined[i]}
		ended := e.mined.confirmed()
		switch {
		case e.mined == nil:
			ended, err = r.nonceTaken(ctx, t, proven)
		case !ended && s.OnMined[t.Purpose] != nil && e.mined.Succeeded && e.mined.Block < r.now.Head.Number:
			// Once the slots are one block deep, even a lagging facilitator sees them. If a reorg takes them out, their vouchers only fail.
			opened = append(opened, t)
		case ended && t.Purpose == money.ForPayments:
			e.unpaid, err = r.whyUnpaid(ctx, t, e.mined)
		}
		if err != nil {
			return err
		}
		if ended {
			endings = append(endings, e)
		}
	}
	if err := r.noteMined(ctx, opened); err != nil || len(endings) == 0 {
		return err
	}
	return r.commitEvidence(ctx, slices.DeleteFunc(mined, func(e *evidence) bool { return !e.confirmed() }), func(tx *ledger.Tx) {
		for _, e := range endings {
			r.end(tx, e)
		}
	})
}

// minedVersions returns the transactions whose nonces the newest block has used, and for each the version that was mined, or nil.
func (r *round) minedVersions(ctx context.Context, open []*money.Transaction) (used []*money.Transaction, mined []*evidence, err error) {
	var hashes []common.Hash
	var owners []int
	for _, t := range open {
		versions := t.Attempts
		if i := slices.IndexFunc(versions, func(a money.Attempt) bool { return r.remembered(a.Hash) != nil }); i >= 0 {
			versions = versions[i : i+1]
		} else if nonce, err := r.Nonce(ctx, t.Relayer, r.now.Head); err != nil {
			return nil, nil, err
		} else if t.Nonce >= nonce {
			continue
		}
		for _, a := range versions {
			hashes, owners = append(hashes, a.Hash), append(owners, len(used))
		}
		used = append(used, t)
	}
	found, err := r.evidenceOf(ctx, hashes)
	mined = make([]*evidence, len(used))
	for i, e := range found {
		if e != nil {
			mined[owners[i]] = e
		}
	}
	return used, mined, err
}

// nonceTaken reports whether someone else has used t's nonce. With no receipt, the node's index may only be late.
// So it is believed only after t's deadline, and once the node has shown every other receipt of that time.
func (r *round) nonceTaken(ctx context.Context, t *money.Transaction, proven uint64) (bool, error) {
	if !r.now.Head.Time.After(t.Deadline) {
		return false, nil
	}
	var usedBy uint64
	if r.recall(func(m *memory) { usedBy = m.overdue[t.Latest().Hash] }); usedBy != 0 {
		return proven >= usedBy, nil
	}
	confirmed, err := r.block(ctx, r.confirmed)
	if err != nil || !confirmed.Time.After(t.Deadline) {
		return false, err
	}
	if nonce, err := r.Node.Nonce(ctx, t.Relayer, r.confirmed); err != nil || t.Nonce >= nonce {
		return false, err
	}
	r.recall(func(m *memory) { remember(&m.overdue, t.Latest().Hash, r.confirmed) })
	r.wantScan(r.confirmed)
	return false, nil
}

// noteMined lets vouchers be signed before their slots are confirmed.
func (r *round) noteMined(ctx context.Context, mined []*money.Transaction) error {
	if len(mined) == 0 {
		return nil
	}
	each := func(tx *ledger.Tx, use func(note func())) error {
		for _, t := range mined {
			for _, subject := range t.Subjects {
				if note := r.OnMined[t.Purpose](tx, subject); note != nil {
					use(note)
				}
			}
		}
		return nil
	}
	var due bool
	if err := r.Ledger.View(ctx, func(tx *ledger.Tx) error { return each(tx, func(func()) { due = true }) }); err != nil || !due {
		return err
	}
	return r.Ledger.Update(ctx, func(tx *ledger.Tx) error { return each(tx, func(note func()) { note() }) })
}

// whyUnpaid finds out why a mined transaction did not make some payments. That only words their decisions, so a node that cannot tell delays nothing.
func (r *round) whyUnpaid(ctx context.Context, t *money.Transaction, e *evidence) (map[string]money.Refusal, error) {
	if !slices.ContainsFunc(t.Subjects, func(s money.Subject) bool { return !e.Debited(s.ID) }) {
		return nil, nil
	}
	unpaid, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) (unpaid []*money.Payment) {
		for _, subject := range t.Subjects {
			if !e.Debited(subject.ID) {
				unpaid = append(unpaid, tx.Payments.Get(subject.ID))
			}
		}
		return unpaid
	})
	whole := money.Refusal{Rule: money.RuleLapsed, Message: "the transaction was not mined in time"}
	if sent, decodeErr := r.Signer.Decode(t.Attempts[0]); !e.Succeeded && decodeErr == nil {
		sent.From, whole = t.Relayer, money.Refusal{Rule: money.RuleReverted, Message: "the transaction reverted"}
		if why := r.Module.WhyReverted(ctx, sent, e.Block); why != nil {
			whole = *why
		}
	}
	// Each diagnosis takes several calls, and other transactions are waiting.
	const mostDiagnoses = 3
	v, viewErr := r.ViewAt(ctx, r.now, chain.Query{})
	causes := map[string]money.Refusal{}
	for i, p := range unpaid {
		cause := whole
		if why, failed := e.FailedPayments[p.ID]; failed {
			cause = why
		} else if why, refused := e.RefusedOrders[p.Key]; refused {
			cause = why
		}
		if viewErr == nil && i < mostDiagnoses {
			cause = r.Diagnose(ctx, &v.Mandate, cause, p.Payee, p.AmountMinor)
		}
		causes[p.ID] = cause
	}
	return causes, err
}

// end books a transaction's gas and effects.
func (r *round) end(tx *ledger.Tx, e ending) {
	t := tx.Transactions.Get(e.Sender, e.Nonce)
	if t.Block != 0 {
		return
	}
	if t.Block = r.confirmed; e.mined != nil {
		t.Block = e.mined.Block
		r.enterGas(tx, t, e.mined)
		r.enter(tx, e.mined)
	}
	tx.Transactions.Put(t)

	for _, subject := range t.Subjects {
		if t.Purpose != money.ForPayments {
			r.OnEnd[t.Purpose](tx, t.Purpose, subject, e.mined != nil && e.mined.Succeeded)
		} else if why, unpaid := e.unpaid[subject.ID]; unpaid || e.mined == nil {
			strand(tx, tx.Payments.Get(subject.ID), why, e.mined)
		}
	}
}

func strand(tx *ledger.Tx, p *money.Payment, why money.Refusal, mined *evidence) {
	if p.State != money.Signed {
		return
	}
	if mined != nil {
		p.TxHash = mined.TxHash
	} else if why.Rule == "" {
		why = money.Refusal{Rule: money.RuleLapsed, Message: "another transaction took the relayer's nonce"}
	}
	tx.Strand(p, why, mined.mandate())
}
