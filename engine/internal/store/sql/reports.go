package sql

import (
	"iter"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type reports struct{ tx *txn }

func (t reports) Search(s store.Search) (page []*money.Payment, next int64) {
	return s.Run(func(state money.State) iter.Seq[*money.Payment] {
		clause, args := "WHERE state = $1 AND seq < $2 ORDER BY seq DESC", []any{state, s.Before}
		if s.TaskID != "" {
			// Only the task's index has this order. Given equalities, both planners may walk another.
			clause = "WHERE (task_id, state, seq) < ($3, $1, $2) AND (task_id, state) >= ($3, $1) ORDER BY task_id DESC, state DESC, seq DESC"
			args = append(args, store.Storable(s.TaskID))
		} else if s.Team != "" {
			clause = "WHERE team <> '' AND (team, state, seq) < ($3, $1, $2) AND (team, state) >= ($3, $1) ORDER BY team DESC, state DESC, seq DESC"
			args = append(args, store.Storable(s.Team))
		}
		return paymentRows.each(t.tx, clause+limitAfter(args), append(args, s.Effort)...)
	})
}

// Compare trusts no running total.
func (t reports) Compare(purses []*money.Purse) store.Comparison {
	const (
		// Adding zero and nothing keeps the planners from looking rows up by purse or by state, which narrow down little.
		proven = " AND purse + 0 = $1 AND block <= $2"
		agree  = ` o.proposal_id = p.id AND o.purse + 0 = p.purse + 0 AND o.amount_minor = p.paid_minor AND o.payee = p.payee
			AND p.state IN ('paid', 'foreign'))`
		byOwner = "o WHERE proposal_id = ''" + proven + ` AND NOT EXISTS (SELECT 1 FROM proposals p
			WHERE p.tx_hash <> '' AND p.tx_hash = o.tx_hash AND p.purse <> o.purse AND p.state || '' IN ('paid', 'foreign'))`
	)
	type logID struct {
		txHash common.Hash
		index  uint
	}
	counted := map[logID]bool{}
	c := store.Comparison{BookedMinor: new(big.Int), ForeignMinor: new(big.Int), OnchainMinor: new(big.Int), OwnerMinor: new(big.Int)}
	for i, purse := range purses {
		id, block := purse.ID, purse.Proven.Block
		t.addUp(c.BookedMinor, "SELECT paid_minor FROM proposals WHERE state = 'paid'"+proven, id, block)
		t.addUp(c.ForeignMinor, "SELECT paid_minor FROM proposals WHERE state = 'foreign'"+proven, id, block)
		t.addUp(c.OnchainMinor, "SELECT amount_minor FROM outflows WHERE proposal_id <> ''"+proven, id, block)
		for o := range outflowRows.each(t.tx, byOwner, id, block) {
			seen := logID{o.TxHash, o.LogIndex}
			if !counted[seen] && o.AmountMinor != nil {
				c.OwnerMinor.Add(c.OwnerMinor, o.AmountMinor)
			}
			if i < len(purses)-1 {
				counted[seen] = true
			}
		}
		c.NotOnchain = append(c.NotOnchain, paymentRows.first(t.tx, store.MaxMismatches,
			"p WHERE state = 'paid'"+proven+" AND NOT EXISTS (SELECT 1 FROM outflows o WHERE"+agree+" ORDER BY seq", id, block)...)
		c.NotBooked = append(c.NotBooked, outflowRows.first(t.tx, store.MaxMismatches,
			"o WHERE proposal_id <> ''"+proven+" AND NOT EXISTS (SELECT 1 FROM proposals p WHERE"+agree+" ORDER BY block, tx_hash, log_index", id, block)...)
	}
	return c
}

func (t reports) addUp(sum *big.Int, query string, args ...any) {
	for rows := range t.tx.rows(query, args...) {
		amount := new(big.Int)
		must(rows.Scan(integer(&amount)))
		sum.Add(sum, amount)
	}
}
