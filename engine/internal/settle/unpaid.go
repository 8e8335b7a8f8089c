package settle

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/node"
)

// causesOfFailure names why the mined transaction t left payments unmade. The names decide nothing, so a node that cannot tell holds up nothing.
func (r *round) causesOfFailure(ctx context.Context, t *ledger.Transaction, e *evidence) (map[string]Refusal, error) {
	unpaid, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) (unpaid []*ledger.Proposal) {
		for _, subject := range t.Subjects {
			if !e.debited(subject.ID) {
				unpaid = append(unpaid, tx.Proposal(subject.ID))
			}
		}
		return unpaid
	})
	if err != nil || len(unpaid) == 0 {
		return nil, err
	}

	whole := Refusal{RuleLapsed, "the transaction was not mined in time"}
	if !e.Succeeded {
		whole = r.replay(ctx, t, e)
	}
	causes := map[string]Refusal{}
	for _, p := range unpaid {
		cause := whole
		if reason, failed := e.failures[p.ID]; failed {
			cause = revertRefusal(reason)
		} else if reason, refused := e.refusals[p.Key]; refused {
			cause = revertRefusal(reason)
		}
		causes[p.ID] = r.diagnose(ctx, cause, p)
	}
	return causes, nil
}

// replay makes a reverted transaction's call again at its block, as a receipt holds no reason.
func (r *round) replay(ctx context.Context, t *ledger.Transaction, e *evidence) Refusal {
	if signed, err := decode(t.Attempts[0]); err == nil {
		_, err = r.Node.CallContract(ctx, ethereum.CallMsg{From: t.Relayer, To: signed.To(), Data: signed.Data()}, bigOf(e.BlockNumber))
		if data, reverted := node.RevertData(err); reverted {
			return revertRefusal(data)
		}
	}
	return Refusal{RuleReverted, "the transaction reverted"}
}

// diagnose looks for the cause behind a refusal that names none, since accounts and bundlers swallow the token's.
func (r *round) diagnose(ctx context.Context, refusal Refusal, p *ledger.Proposal) Refusal {
	if refusal.Rule != RuleReverted && refusal.Rule != RuleBundler {
		return refusal
	}
	if sim, err := r.Simulate(ctx, r.view, p.Payee, p.AmountMinor); err == nil && sim.Refusal != nil && sim.Refusal.Rule != RuleReverted {
		return *sim.Refusal
	}
	return refusal
}

// debited reports whether the module debited the payment with this id in e, which may be nil.
func (e *evidence) debited(id string) bool {
	return e != nil && slices.ContainsFunc(e.spends, func(s *spend) bool { return s.debit != nil && s.paymentID() == id })
}

func whyUnpaid(p *ledger.Proposal, e *evidence) Refusal {
	if e == nil {
		return Refusal{RuleLapsed, "another transaction took the relayer's nonce"}
	}
	p.TxHash = e.TxHash
	return e.causes[p.ID]
}

// strandAll notes on every payment of these transactions why it is held up, unless it already says so.
func (r *round) strandAll(ctx context.Context, held []*ledger.Transaction, why Refusal) error {
	unnoted := func(tx *ledger.Tx) (payments []*ledger.Proposal) {
		for _, t := range held {
			for _, subject := range t.Subjects {
				if p := tx.Proposal(subject.ID); p != nil && p.State == ledger.Signed && !p.Stranded {
					payments = append(payments, p)
				}
			}
		}
		return payments
	}
	if found, err := ledger.Read(ctx, r.Ledger, unnoted); err != nil || len(found) == 0 {
		return err
	}
	return r.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		for _, p := range unnoted(tx) {
			r.strand(tx, p, why)
		}
		return nil
	})
}
