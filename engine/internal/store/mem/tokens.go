package mem

import (
	"cmp"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/store"
)

type tokens struct {
	table[string, store.Token]
	all    *index[whole, store.Token]
	byHash *index[common.Hash, store.Token]
}

func newTokens(s *Store) *tokens {
	order := func(a, b *store.Token) int {
		return cmp.Or(a.CreatedAt.Compare(b.CreatedAt), strings.Compare(a.Name, b.Name))
	}
	t := &tokens{
		all:    newIndex(order, everyRow),
		byHash: newIndex(order, func(t *store.Token) (common.Hash, bool) { return t.Hash, true }),
	}
	t.init(s, t.all, t.byHash)
	return t
}

func (t *tokens) Get(name string) *store.Token { return t.get(store.Storable(name)) }

func (t *tokens) ByHash(hash common.Hash) *store.Token { return t.byHash.one(hash) }

func (t *tokens) All() []*store.Token { return allCopies(t.all.of(whole{})) }

func (t *tokens) Put(token *store.Token) {
	row := *token
	row.CreatedAt, row.ExpiresAt, row.RevokedAt = store.KeptTime(row.CreatedAt), store.KeptTime(row.ExpiresAt), store.KeptTime(row.RevokedAt)
	t.byHash.mustBeFree(&row, t.rows[row.Name], "hash")
	t.put(row.Name, &row)
}
