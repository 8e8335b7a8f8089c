package mem

import (
	"iter"
	"math/big"
	"slices"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type reports struct{ *Store }

func (t reports) Search(s store.Search) (page []*money.Payment, next int64) {
	taskID := store.Storable(s.TaskID)
	return s.Run(func(state money.State) iter.Seq[*money.Payment] {
		return func(yield func(*money.Payment) bool) {
			for _, p := range slices.Backward(t.payments.byState.of(state)) {
				if p.Seq < s.Before && (taskID == "" || p.TaskID == taskID) && (taskID != "" || s.Team == "" || p.Team == s.Team) && !yield(new(*p)) {
					return
				}
			}
		}
	})
}

func (t reports) Compare(purses []*money.Purse) store.Comparison {
	c := store.Comparison{BookedMinor: new(big.Int), ForeignMinor: new(big.Int), OnchainMinor: new(big.Int), OwnerMinor: new(big.Int)}
	counted := map[outflowKey]bool{}
	for _, purse := range purses {
		onchain := map[*money.Payment]bool{}
		var notBooked []*store.Outflow
		for _, o := range t.evidence.outflowsByPurse.of(purse.ID) {
			p := t.payments.rows[o.PaymentID]
			agrees := p != nil && p.Booked() && p.Purse == o.Purse && p.Payee == o.Payee && sameAmount(p.PaidMinor, o.AmountMinor)
			if agrees {
				onchain[p] = true
			}
			anywhere := outflowKey{txHash: o.TxHash, logIndex: o.LogIndex}
			switch {
			case o.Block > purse.Proven.Block:
			case o.PaymentID != "":
				if add(c.OnchainMinor, o.AmountMinor); !agrees {
					notBooked = append(notBooked, o)
				}
			case !counted[anywhere] && !t.anotherPurseBookedFrom(o):
				counted[anywhere] = true
				add(c.OwnerMinor, o.AmountMinor)
			}
		}

		var notOnchain []*money.Payment
		for _, p := range t.payments.byState.of(money.Paid) {
			if p.Purse == purse.ID && p.Block <= purse.Proven.Block {
				if add(c.BookedMinor, p.PaidMinor); !onchain[p] {
					notOnchain = append(notOnchain, p)
				}
			}
		}
		for _, p := range t.payments.byState.of(money.Foreign) {
			if p.Purse == purse.ID && p.Block <= purse.Proven.Block {
				add(c.ForeignMinor, p.PaidMinor)
			}
		}
		c.NotOnchain = append(c.NotOnchain, copies(notOnchain, store.MaxMismatches)...)
		c.NotBooked = append(c.NotBooked, copies(notBooked, store.MaxMismatches)...)
	}
	return c
}

func (t reports) anotherPurseBookedFrom(o *store.Outflow) bool {
	return slices.ContainsFunc(t.payments.byTransaction.of(o.TxHash), func(p *money.Payment) bool { return p.Booked() && p.Purse != o.Purse })
}

func add(sum, amount *big.Int) {
	if amount != nil {
		sum.Add(sum, amount)
	}
}

func sameAmount(a, b *big.Int) bool { return a == b || a != nil && b != nil && a.Cmp(b) == 0 }
