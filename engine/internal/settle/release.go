package settle

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// signature is a signed payment, as it was read.
type signature struct {
	*money.Payment
	// keyStopped is set only where revoking the key is what ends the signature early: for a voucher, or after a restore.
	keyStopped bool
	// givenUp means that its slot was reported as unexplained, so the scan no longer waits for it.
	givenUp bool
	// death is the signature's in the confirmed block, and sequence is its key's last number there.
	death    money.Death
	sequence uint64
}

// signatures returns the next page of each rail's signed payments, or all of them.
func (s *Settler) signatures(tx *ledger.Tx, all bool) (signed []signature) {
	const page = 150
	for _, rail := range money.Rails {
		if s.Judges[rail] == nil {
			continue
		}
		q := store.Reserved{Purse: s.Setup.Purse, State: money.Signed, Rail: rail, Limit: math.MaxInt32}
		if !all {
			s.recall(func(m *memory) { q.AfterSeq, q.Limit = m.nextPage[rail], page })
		}
		found := tx.Payments.Reserved(q)
		if len(found) == 0 && q.AfterSeq != 0 {
			q.AfterSeq = 0
			found = tx.Payments.Reserved(q)
		}
		for _, p := range found {
			givenUp := rail == money.ByRoll && tx.SlotUnexplained(p.VoucherNonce)
			keyStopped := (rail.BySeller() || p.Forgotten) && tx.Keys.Get(p.Key).Stopped != ""
			signed = append(signed, signature{Payment: p, keyStopped: keyStopped, givenUp: givenUp})
		}
		var next int64
		if len(found) == q.Limit {
			next = found[len(found)-1].Seq
		}
		if next != q.AfterSeq || len(found) > 0 {
			s.recall(func(m *memory) { remember(&m.nextPage, rail, next) })
		}
	}
	return signed
}

// findDead asks the confirmed block about the signatures that may have died, and returns those that have.
// Call done after releasing them, so that the others are not asked about again before the next block.
func (r *round) findDead(ctx context.Context, purse *money.Purse, signed []signature) (dead []signature, done func(), err error) {
	head := r.now.Head
	r.recall(func(m *memory) {
		if m.askedAt != head.Hash {
			m.askedAt, m.asked = head.Hash, nil
		}
		signed = slices.DeleteFunc(signed, func(s signature) bool {
			return m.asked[s.ID] || !s.Stranded && !s.Expired(purse, head.Time) && !s.keyStopped
		})
	})
	done = func() {
		r.recall(func(m *memory) {
			for _, s := range signed {
				if m.askedAt == head.Hash && s.death == money.Alive {
					remember(&m.asked, s.ID, true)
				}
			}
		})
	}
	if len(signed) == 0 {
		return nil, done, nil
	}
	var q chain.Query
	for _, s := range signed {
		r.Judges[s.Rail].Ask(&q, s.Payment)
	}
	confirmed, err := r.block(ctx, r.confirmed)
	if err != nil {
		return nil, nil, err
	}
	reading, err := r.read(ctx, r.confirmed, q)
	if err != nil {
		return nil, nil, fmt.Errorf("ask the chain about signatures: %w", err)
	}
	err = r.Ledger.View(ctx, func(tx *ledger.Tx) error {
		for i := range signed {
			s := &signed[i]
			s.death, s.sequence = r.Judges[s.Rail].Death(tx, s.Payment, confirmed.Time, &reading), reading.Keys[s.Key].Sequence
			if s.death != money.Alive {
				dead = append(dead, *s)
			}
		}
		return nil
	})
	return dead, done, err
}

// release frees the reservations of dead signatures. Any that died by being used was booked by the scan just before, and is skipped.
func (r *round) release(ctx context.Context, dead []signature) error {
	unseen := slices.DeleteFunc(slices.Clone(dead), func(s signature) bool { return s.death != money.Unseen })
	if len(unseen) < len(dead) {
		err := r.commit(ctx, func(tx *ledger.Tx) error {
			if tx.Purses.Get(r.Setup.Purse).Proven.Block < r.confirmed {
				return ledger.ErrRaced
			}
			for _, s := range dead {
				if p := tx.Payments.Get(s.ID); s.death != money.Unseen && p.State == money.Signed && p.VoucherNonce == s.VoucherNonce {
					r.fail(tx, p, s)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return r.searchAgain(ctx, unseen)
}

func (r *round) fail(tx *ledger.Tx, p *money.Payment, s signature) {
	if !p.Stranded {
		p.Outcome = money.Refusal{Rule: money.RuleLapsed, Message: "the signature was never used"}.Outcome()
	}
	p.Block, p.Message = r.confirmed, fmt.Sprintf("%s; nothing was paid, and block %d shows that %s", p.Message, r.confirmed, s.death)
	tx.Move(p, money.Release)
	tx.Record(store.Kind(money.Failed), p, nil, ledger.Record{})

	// A thief can use up a key's sequence numbers with empty orders. Those leave no log, and make each order of ours revert at the relayer's expense.
	if key := tx.Keys.Get(p.Key); s.sequence > key.Sequence && key.Stopped == "" {
		r.stopStolenKey(tx, &store.Discrepancy{
			ID: "sequence:" + key.Address.Hex(), Purse: p.Purse, Kind: foreignUse, Key: key.Address,
			Message: fmt.Sprintf("key %s has used sequence number %d, and this engine gave it none above %d", key.Address, s.sequence, key.Sequence),
		})
	}
}
