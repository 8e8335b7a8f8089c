package mem

import (
	"cmp"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type transactions struct {
	table[nonceOf, money.Transaction]
	bySender *index[money.Sender, money.Transaction]
	open     *index[whole, money.Transaction]
}

type nonceOf struct {
	sender money.Sender
	nonce  uint64
}

func newTransactions(s *Store) *transactions {
	order := func(a, b *money.Transaction) int {
		return cmp.Or(cmp.Compare(a.Nonce, b.Nonce), cmp.Compare(a.ChainID, b.ChainID), a.Relayer.Cmp(b.Relayer))
	}
	t := &transactions{
		bySender: newIndex(order, func(t *money.Transaction) (money.Sender, bool) { return t.Sender, true }),
		open:     newIndex(order, func(t *money.Transaction) (whole, bool) { return whole{}, t.Block == 0 }),
	}
	t.init(s, t.bySender, t.open)
	return t
}

func (t *transactions) Get(sender money.Sender, nonce uint64) *money.Transaction {
	return t.get(nonceOf{sender, nonce})
}

func (t *transactions) NextNonce(sender money.Sender) uint64 {
	if sent := t.bySender.of(sender); len(sent) > 0 {
		return sent[len(sent)-1].Nonce + 1
	}
	return 0
}

func (t *transactions) From(sender money.Sender, nonce uint64, limit int) []*money.Transaction {
	return copies(from(t.bySender.of(sender), func(t *money.Transaction) bool { return t.Nonce >= nonce }), limit)
}

func (t *transactions) Open(purse money.PurseID) (found []*money.Transaction) {
	for _, row := range t.open.of(whole{}) {
		if row.Purse == purse {
			found = append(found, new(*row))
		}
	}
	return found
}

func (t *transactions) CountOpen() int64 { return int64(len(t.open.of(whole{}))) }

func (t *transactions) Put(row *money.Transaction) {
	t.put(nonceOf{row.Sender, row.Nonce}, store.KeptTransaction(row))
}
