package mem

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type evidence struct {
	owner             *Store
	anchors           table[anchorKey, anchor]
	anchorsByPurse    *index[money.PurseID, anchor]
	fees              table[feeKey, store.Fee]
	outflows          table[outflowKey, store.Outflow]
	outflowsByPurse   *index[money.PurseID, store.Outflow]
	discrepancies     table[string, store.Discrepancy]
	openDiscrepancies *index[whole, store.Discrepancy]
}

type anchorKey struct {
	purse  money.PurseID
	number uint64
}

type anchor struct {
	purse money.PurseID
	store.Anchor
}

type feeKey struct {
	txHash   common.Hash
	position int
}

type outflowKey struct {
	purse    money.PurseID
	txHash   common.Hash
	logIndex uint
}

func newEvidence(s *Store) *evidence {
	t := &evidence{
		owner: s,
		anchorsByPurse: newIndex(
			func(a, b *anchor) int { return cmp.Compare(a.Number, b.Number) },
			func(a *anchor) (money.PurseID, bool) { return a.purse, true },
		),
		outflowsByPurse: newIndex(
			func(a, b *store.Outflow) int {
				return cmp.Or(cmp.Compare(a.Block, b.Block), a.TxHash.Cmp(b.TxHash), cmp.Compare(a.LogIndex, b.LogIndex))
			},
			func(o *store.Outflow) (money.PurseID, bool) { return o.Purse, true },
		),
		openDiscrepancies: newIndex(
			func(a, b *store.Discrepancy) int {
				return cmp.Or(a.FoundAt.Compare(b.FoundAt), strings.Compare(a.ID, b.ID))
			},
			func(d *store.Discrepancy) (whole, bool) { return whole{}, d.AcknowledgedAt.IsZero() },
		),
	}
	t.anchors.init(s, t.anchorsByPurse)
	t.fees.init(s)
	t.outflows.init(s, t.outflowsByPurse)
	t.discrepancies.init(s, t.openDiscrepancies)
	return t
}

func (t *evidence) Anchors(purse money.PurseID, limit int) (newest []store.Anchor) {
	for _, a := range slices.Backward(last(t.anchorsByPurse.of(purse), limit)) {
		newest = append(newest, a.Anchor)
	}
	return newest
}

func (t *evidence) PutAnchor(purse money.PurseID, a store.Anchor) {
	t.anchors.put(anchorKey{purse, a.Number}, &anchor{purse, a})
	if kept := t.anchorsByPurse.of(purse); len(kept) > store.AnchorsKept {
		t.anchors.put(anchorKey{purse, kept[0].Number}, nil)
	}
}

func (t *evidence) PutFee(f *store.Fee) {
	row := *f
	row.BookedAt = store.KeptTime(row.BookedAt)
	t.fees.put(feeKey{row.TxHash, row.Position}, &row)
}

func feesByKey(a, b *store.Fee) int {
	return cmp.Or(a.TxHash.Cmp(b.TxHash), cmp.Compare(a.Position, b.Position))
}

func (t *evidence) Fees(txHash common.Hash) []*store.Fee {
	return allCopies(t.fees.sorted(func(f *store.Fee) bool { return f.TxHash == txHash }, feesByKey))
}

func (t *evidence) SlotFee(subjectID string, slot uint32) (fee *store.Fee, from uint32) {
	for _, f := range t.fees.sorted(func(f *store.Fee) bool { return f.SubjectID == subjectID }, func(a, b *store.Fee) int {
		return cmp.Or(cmp.Compare(a.EndSlot, b.EndSlot), cmp.Compare(a.Block, b.Block), feesByKey(a, b))
	}) {
		if f.EndSlot > slot {
			return new(*f), from
		}
		from = f.EndSlot
	}
	return nil, from
}

func (t *evidence) RedateFees(to time.Time) {
	to = store.KeptTime(to)
	t.fees.update(func(f *store.Fee) bool { return f.BookedAt.After(to) }, func(f *store.Fee) { f.BookedAt = to })
}

func (t *evidence) PutOutflow(o *store.Outflow) {
	t.outflows.put(outflowKey{o.Purse, o.TxHash, o.LogIndex}, new(*o))
}

func (t *evidence) Forget(purse money.PurseID, block uint64) {
	s := t.owner
	lost := func(of money.PurseID, shownBy uint64) bool { return of == purse && shownBy > block }
	s.txs.update(func(t *money.Transaction) bool { return lost(t.Purse, t.Block) }, func(t *money.Transaction) { t.Block = 0 })
	s.keys.update(func(k *money.Key) bool { return lost(k.Purse, k.MintedBlock) }, func(k *money.Key) { k.MintedBlock = 0 })
	s.slots.update(func(slot *money.Slot) bool { return lost(slot.Purse, slot.TakenBlock) }, func(slot *money.Slot) { slot.TakenBlock = 0 })
	t.fees.deleteIf(func(f *store.Fee) bool { return lost(f.Purse, f.Block) })
	t.outflows.deleteIf(func(o *store.Outflow) bool { return lost(o.Purse, o.Block) })
	s.refunds.deleteIf(func(r *store.Refund) bool { return lost(r.SeenBy, r.Block) })
	s.refunds.SetReadThrough(purse, min(s.refunds.ReadThrough(purse), block))
	t.anchors.deleteIf(func(a *anchor) bool { return lost(a.purse, a.Number) })
}

func (t *evidence) Discrepancy(id string) *store.Discrepancy {
	return t.discrepancies.get(store.Storable(id))
}

func (t *evidence) OpenDiscrepancies() []*store.Discrepancy {
	return allCopies(t.openDiscrepancies.of(whole{}))
}

func (t *evidence) PutDiscrepancy(d *store.Discrepancy) {
	row := *d
	row.FoundAt, row.AcknowledgedAt = store.KeptTime(row.FoundAt), store.KeptTime(row.AcknowledgedAt)
	t.discrepancies.put(row.ID, &row)
}
