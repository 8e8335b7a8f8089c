package ledger

import (
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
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

// KeyIn returns a task's newest key in the purses of one name, or nil if it has none there.
func (tx *Tx) KeyIn(task *money.Task, purse string) *money.Key {
	for _, address := range task.Keys() {
		if key := tx.Keys.Get(address); tx.PurseName(key.Purse) == purse {
			return key
		}
	}
	return nil
}

// TaskEnd is when a task expires.
func (tx *Tx) TaskEnd(task *money.Task) time.Time {
	return money.Later(task.LastsUntil, tx.Keys.Get(task.Key).ExpiresAt)
}

// WantGrant asks for key's grant, unless it has one or waits for something else.
func (tx *Tx) WantGrant(key *money.Key) {
	if !key.Granted() {
		tx.ChangeKey(key, money.NoChange, money.GrantWanted)
	}
}

// ChangeKey sets key's pending change to another, but only if it is still from. It reports whether it did.
func (tx *Tx) ChangeKey(key *money.Key, from, to money.KeyChange) bool {
	if key.Change != from {
		return false
	}
	key.Change = to
	tx.Keys.Put(key)
	return true
}

// StopKey makes key sign no more payments, and asks for its revocation if it may have a grant.
func (tx *Tx) StopKey(key *money.Key, why string, mayHaveGrant bool) {
	if key.Stopped == "" {
		key.Stopped = why
	}
	switch {
	case key.Change == money.RevocationSent:
	case mayHaveGrant && tx.Purses.Get(key.Purse).Status != money.PurseEnded:
		key.Change = money.RevocationWanted
	default:
		key.Change = money.NoChange
	}
	tx.Keys.Put(key)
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

// AddBook stores a new book. It remembers every slot's nonce, so that a slot spent by someone else is told from the owner's own transfers.
func (tx *Tx) AddBook(b *money.Book, nonceOf func(bookID common.Hash, slot uint16) common.Hash) {
	b.FirstAbandoned = b.Slots
	tx.Books.Put(b)
	for slot := range uint16(b.Slots) {
		tx.Slots.Put(&money.Slot{Nonce: nonceOf(b.ID, slot), BookID: b.ID, Purse: b.Purse})
	}
}

// SlotTaken reports whether the owner has cancelled a voucher's nonce, or a thief has spent it.
func (tx *Tx) SlotTaken(n money.SlotNonce) bool {
	slot := tx.Slots.Get(n.Key())
	return slot != nil && slot.TakenBlock != 0
}

// SlotUnexplained reports whether a slot was reported as spent with no log to show how.
func (tx *Tx) SlotUnexplained(nonce common.Hash) bool {
	return tx.Evidence.Discrepancy(money.UnexplainedID(nonce)) != nil
}

// GiveUpRolls retires all of a purse's rolls. They get no more purchases, and their slots are dropped once no voucher is out.
func (tx *Tx) GiveUpRolls(purse money.PurseID) {
	p := tx.Purses.Get(purse)
	p.StrayWindows = p.ModuleVersion > 1
	tx.Purses.Put(p)
	for _, r := range tx.Rolls.Open(purse) {
		if r.State == money.RollLive {
			r.State = money.RollRetired
			tx.Rolls.Put(r)
		}
	}
}

// MoveBook sets b's state to another, but only if it is still from. It reports whether it did.
func (tx *Tx) MoveBook(b *money.Book, from, to money.BookState) bool {
	if b.State != from {
		return false
	}
	b.State = to
	tx.Books.Put(b)
	return true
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
