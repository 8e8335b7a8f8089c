package screen

import (
	"context"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/mem"
	"github.com/purserhq/purser/internal/clock"
)

// forkingNode has mined the relayer's one transaction in block 5, until its first reading of the state, which a reorg follows.
type forkingNode struct {
	chain.Node
	mined uint64
}

func (n *forkingNode) Head(context.Context) (money.Block, error) {
	return money.Block{Number: 5, Hash: common.Hash{byte(n.mined)}}, nil
}

func (n *forkingNode) Blocks(ctx context.Context, _ ...uint64) ([]money.Block, error) {
	head, err := n.Head(ctx)
	return []money.Block{head}, err
}

func (n *forkingNode) Nonce(context.Context, common.Address, uint64) (uint64, error) {
	return n.mined, nil
}

type forkingModule struct {
	chain.Module
	node *forkingNode
}

func (m forkingModule) Read(context.Context, uint64, chain.Query) (money.Reading, error) {
	debits := m.node.mined
	m.node.mined = 0
	return money.Reading{HasAccount: true, HasModule: true, HasToken: true, Mandate: money.Mandate{Debits: debits}}, nil
}

func TestAViewAndItsNonceAreOfOneBlock(t *testing.T) {
	for name, c := range map[string]struct{ mined, confirmedIn uint64 }{
		"across a reorg":                  {mined: 1},
		"from a node that lags the books": {confirmedIn: 6},
	} {
		t.Run(name, func(t *testing.T) {
			node, now := &forkingNode{mined: c.mined}, clock.NewManual(time.Unix(1, 0))
			books := &ledger.Ledger{Store: mem.New(1, common.Address{1}), Clock: now}
			err := books.Update(t.Context(), func(tx *ledger.Tx) error {
				tx.Transactions.Put(&money.Transaction{Purse: 1, Block: c.confirmedIn, DebitMinor: big.NewInt(1)})
				tx.Evidence.PutAnchor(1, store.Anchor{Number: c.confirmedIn})
				return nil
			})
			if err != nil {
				t.Fatal(err)
			}
			readings := &Readings{Ledger: books, Observer: &chain.Observer{
				Chain: chain.Chain{Node: node, Module: forkingModule{node: node}, Rolls: struct{ chain.Rolls }{}},
				Setup: &money.Setup{Purse: 1, Dev: true}, Clock: now, InTurn: true,
			}}
			r := readings.read(t.Context(), chain.Query{})
			if v, err := r.view(); err != nil || v.Mandate.Debits != 0 || r.baseline.nonce != 0 {
				t.Errorf("got the nonce %d with the view %+v, %v", r.baseline.nonce, v, err)
			}
		})
	}
}
