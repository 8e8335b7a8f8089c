package money

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Slot is one nonce for a voucher. Every slot of a book has a row. A roll's slot gets one, with no BookID, only when it has a TakenBlock.
type Slot struct {
	// Nonce is a SlotNonce's Key.
	Nonce, BookID common.Hash
	Purse         PurseID
	// TakenBlock is the confirmed block in which the owner cancelled the nonce or a thief spent it, or zero.
	TakenBlock uint64
}

// SlotNonce is a nonce in one registry. The token and Permit2 count apart, so a use in one says nothing about the other.
type SlotNonce struct {
	Registry RollKind
	Nonce    common.Hash
}

// Key is what the slot is stored under.
func (n SlotNonce) Key() common.Hash {
	if n.Registry == ByPermit2 {
		return crypto.Keccak256Hash([]byte("permit2"), n.Nonce[:])
	}
	return n.Nonce
}

// SlotNonce is what the purchase p's voucher spends.
func (p *Payment) SlotNonce() SlotNonce { return SlotNonce{p.Slot.Kind.Registry(), p.VoucherNonce} }

// UnexplainedID is the id of the discrepancy that reports a slot as spent with no log to show how.
func UnexplainedID(nonce common.Hash) string { return "slot:" + nonce.Hex() }
