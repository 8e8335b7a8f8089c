package settle

import (
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// spendsOf returns a receipt's spends, after pairing each transfer through Permit2 with the slot that it spent. One that gets no slot is the owner's.
//
// Every candidate is a slot that is spent, so no pairing frees a live signature. A wrong one can only swap
// the charges of two purchases from one payee, each within its highest price, as that seller could anyway.
func spendsOf(tx *ledger.Tx, e *evidence) []money.Spend {
	if len(e.Permits) == 0 {
		return e.Spends
	}
	spends, p := slices.Clone(e.Spends), pairing{free: slices.Clone(e.Permits), purchases: map[common.Hash]*money.Payment{}}
	for i := range spends {
		if spends[i].By == money.ByPermit {
			p.unpaired = append(p.unpaired, &spends[i])
		}
	}
	for _, nonce := range e.Permits {
		p.purchases[nonce] = tx.Payments.ByVoucher(nonce)
	}

	p.each(func(s *money.Spend, nonce common.Hash) bool { return entered(e, s, p.purchases[nonce]) })
	// stolen reports whether a slot was spent in a way that no purchase or cancellation explains.
	stolen := func(_ *money.Spend, nonce common.Hash) bool {
		purchase, slot := p.purchases[nonce], money.SlotNonce{Registry: money.ByPermit2, Nonce: nonce}
		return (purchase == nil || purchase.State != money.Paid) && (!tx.SlotTaken(slot) || tx.Slots.Get(slot.Key()).TakenBlock == e.Block) &&
			(purchase == nil || purchase.State != money.Signed || slices.Index(e.Permits, nonce) < e.Mentioned)
	}
	if e.PermitCertain {
		p.each(func(s *money.Spend, nonce common.Hash) bool {
			return nonce == e.Permits[0] && (p.fits(s, nonce) || stolen(s, nonce))
		})
	}
	// Trust the order of nonces in the input only if this transaction spent all of the block's. Otherwise a false order could take another transaction's purchase.
	if count := len(p.unpaired); e.Mentioned == len(e.Permits) && count == e.Mentioned && len(p.free) == len(e.Permits) {
		p.inOrder()
	}
	// Give each transfer the purchase with the lowest price that fits, which keeps the dearer ones for larger transfers.
	slices.SortStableFunc(p.free, func(a, b common.Hash) int { return p.highest(a).Cmp(p.highest(b)) })
	p.each(p.fits)
	p.each(stolen)
	return spends
}

type pairing struct {
	unpaired  []*money.Spend
	free      []common.Hash
	purchases map[common.Hash]*money.Payment
}

func (p *pairing) fits(s *money.Spend, nonce common.Hash) bool {
	purchase := p.purchases[nonce]
	return purchase != nil && purchase.State == money.Signed && s.Matches(purchase)
}

func (p *pairing) highest(nonce common.Hash) *big.Int {
	if purchase := p.purchases[nonce]; purchase != nil {
		return purchase.AmountMinor
	}
	return common.Big0
}

// each gives every unpaired spend the first free nonce that suits it.
func (p *pairing) each(suits func(*money.Spend, common.Hash) bool) {
	p.unpaired = slices.DeleteFunc(p.unpaired, func(s *money.Spend) bool {
		i := slices.IndexFunc(p.free, func(nonce common.Hash) bool { return suits(s, nonce) })
		if i >= 0 {
			s.By, s.Nonce, s.Registry = money.BySlot, p.free[i], money.ByPermit2
			p.free = slices.Delete(p.free, i, i+1)
		}
		return i >= 0
	})
}

// inOrder pairs the spends with the first nonces, if each fits.
func (p *pairing) inOrder() {
	for i, s := range p.unpaired {
		if !p.fits(s, p.free[i]) {
			return
		}
	}
	p.each(func(*money.Spend, common.Hash) bool { return true })
}
