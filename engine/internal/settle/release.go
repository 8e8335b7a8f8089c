package settle

import (
	"context"
	"fmt"
	"strings"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/module"
)

// releaseDead frees the reservations whose signatures were never used and, by the confirmed block, never can be.
func (r *round) releaseDead(ctx context.Context, signed []*ledger.Proposal) error {
	var suspects []*ledger.Proposal
	err := r.Ledger.View(ctx, func(tx *ledger.Tx) error {
		for _, p := range signed {
			if p.Stranded || p.Deadline < int64(r.confirmed.Time) || p.Voucher != nil && tx.Key(p.Key).Stopped != "" {
				suspects = append(suspects, p)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	proofs := map[string]death{}
	for _, p := range suspects {
		proof, err := r.proofOfDeath(ctx, p)
		if err != nil {
			return err
		}
		if proof.words != "" {
			proofs[p.ID] = proof
		}
	}
	if len(proofs) == 0 {
		return nil
	}

	// A signature can be dead because it was used. The scan books those.
	if err := r.scan(ctx); err != nil {
		return err
	}
	return r.conclude(ctx, func(tx *ledger.Tx) error {
		if tx.Head().Proven.Block < r.confirmed.Number {
			return errRaced
		}
		for _, suspect := range suspects {
			proof, dead := proofs[suspect.ID]
			p := tx.Proposal(suspect.ID)
			if !dead || p.State != ledger.Signed {
				continue
			}
			tx.Release(p, r.confirmed.Number)
			why := Refusal{RuleLapsed, "the signature was never used"}
			if p.Stranded {
				why = Refusal{p.Rules[0], strings.TrimSuffix(p.Message, stillReserved)}
			}
			p.Outcome = why.outcome(fmt.Sprintf("; nothing was paid, and block %d shows that %s", r.confirmed.Number, proof.words))
			r.record(tx, ledger.Event(ledger.Failed), p, r.view, ledger.Record{})
			r.noteSequence(tx, tx.Key(p.Key), proof.sequence)
		}
		return nil
	})
}

// death is why a signature cannot be used. sequence is the key's onchain, if that is why.
type death struct {
	words    string
	sequence uint64
}

// proofOfDeath says why p's signature cannot be used after the confirmed block, or nothing if it still can.
func (r *round) proofOfDeath(ctx context.Context, p *ledger.Proposal) (death, error) {
	block := bigOf(r.confirmed.Number)
	if p.Voucher != nil {
		// The module does not count vouchers, so only the token can vouch for the logs.
		used, err := r.token.AuthorizationUsed(ctx, r.scope.Account, p.VoucherNonce, block)
		if err != nil {
			return death{}, fmt.Errorf("ask the token about a voucher: %w", err)
		}
		if used && p.SlotTaken {
			return death{words: "its slot is spent"}, nil
		} else if used {
			r.searched = 0
			return death{}, nil
		}
	}
	if p.Deadline < int64(r.confirmed.Time) {
		return death{words: "its deadline is gone"}, nil
	}
	key, err := r.module.Key(ctx, p.Key, block)
	switch {
	case err != nil:
		return death{}, err
	case key.Status == module.KeyRevoked || key.Status == module.KeyVoid:
		return death{words: "its key is revoked"}, nil
	case p.Sequence != 0 && key.Sequence.Uint64() >= p.Sequence:
		return death{"its sequence number is passed", key.Sequence.Uint64()}, nil
	}
	return death{}, nil
}

// noteSequence stops a key that has used a number that we never gave out. An order without
// payments leaves no log, yet makes each of our own revert at the relayer's expense.
func (r *round) noteSequence(tx *ledger.Tx, key *ledger.Key, onchain uint64) {
	if onchain > key.Sequence && key.Stopped == "" {
		r.distrust(tx, &ledger.Discrepancy{
			ID: "sequence:" + key.Address.Hex(), Kind: foreignUse, Key: key.Address,
			Message: fmt.Sprintf("key %s has used sequence number %d, and this engine gave it none above %d", key.Address, onchain, key.Sequence),
		})
	}
}
