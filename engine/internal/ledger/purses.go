package ledger

import (
	"errors"
	"fmt"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// PurseName returns the name of a purse. Zero means the main one: the first release stored no purse for holds and denials.
func (tx *Tx) PurseName(id money.PurseID) string {
	if id == 0 {
		return config.MainPurse
	}
	return tx.Purses.Get(id).Name
}

// TopAnchor returns the newest confirmed block that a purse's books rely on, or the zero Anchor.
func (tx *Tx) TopAnchor(purse money.PurseID) store.Anchor {
	if top := tx.Evidence.Anchors(purse, 1); len(top) > 0 {
		return top[0]
	}
	return store.Anchor{}
}

// ErrNodeBehind means that the node knows less than the books do, so nothing is concluded from it.
var ErrNodeBehind = errors.New("the node is behind")

// CheckNode fails with ErrNodeBehind if a purse's books rely on a later block than head.
func (tx *Tx) CheckNode(purse money.PurseID, head money.Block) error {
	if top := tx.TopAnchor(purse); top.Number > head.Number {
		return NodeBehind(head, top)
	}
	return nil
}

// NodeBehind is the error of a node whose newest block is older than an anchor.
func NodeBehind(head money.Block, a store.Anchor) error {
	return fmt.Errorf("%w: it is at block %d, and the books are at %d", ErrNodeBehind, head.Number, a.Number)
}

// InFlight returns a purse's oldest payments in a state, up to limit for each of the rails.
func (tx *Tx) InFlight(purse money.PurseID, state money.State, limit int, rails ...money.Rail) (found []*money.Payment) {
	for _, rail := range rails {
		found = append(found, tx.Payments.Reserved(store.Reserved{Purse: purse, State: state, Rail: rail, Limit: limit})...)
	}
	return found
}

// AnyInFlight reports whether a purse has a payment in a state, on any rail.
func (tx *Tx) AnyInFlight(purse money.PurseID, state money.State) bool {
	return len(tx.InFlight(purse, state, 1, money.Rails...)) > 0
}

// Busy reports whether anything of a purse waits for the chain.
func (tx *Tx) Busy(purse money.PurseID) bool {
	return tx.AnyInFlight(purse, money.Queued) || tx.AnyInFlight(purse, money.Signed) || len(tx.Transactions.Open(purse)) > 0 ||
		len(tx.Books.Live(purse)) > 0 || len(tx.Keys.Awaiting(purse, money.RevocationWanted, 1))+len(tx.Keys.Awaiting(purse, money.MintWanted, 1)) > 0
}

// NotePrice keeps a token's latest price, for spends that are found while there is no fresh one.
func (tx *Tx) NotePrice(id money.PurseID, price decimal.Decimal) {
	if purse := tx.Purses.Get(id); !purse.LastPrice.Equal(price) {
		purse.LastPrice = price
		tx.Purses.Put(purse)
	}
}
