package money

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// RollKind says whom a roll's slots may pay, and which registry spends their nonces. Its values are the module's.
type RollKind uint8

// The kinds that pay listed payees. A voucher by Permit2 is for a highest price, and the seller may charge less.
const (
	ByEIP3009 RollKind = 0
	ByPermit2 RollKind = 2
)

// ForAnyone turns a kind into its twin that pays any payee, from the open allowance.
const ForAnyone RollKind = 1

// Open reports whether the kind pays from the open allowance.
func (k RollKind) Open() bool { return k&ForAnyone != 0 }

// Registry is ByEIP3009 or ByPermit2.
func (k RollKind) Registry() RollKind { return k &^ ForAnyone }

// Window is the slots [First, End) of the roll with this Number. Each is one nonce, worth at most the unit.
type Window struct {
	Number     uint8
	Kind       RollKind
	UnitMinor  *big.Int
	First, End uint32
}

// Like reports whether the slots of two windows have the same kind and unit.
func (w Window) Like(other Window) bool {
	return w.Kind == other.Kind && w.UnitMinor != nil && other.UnitMinor != nil && w.UnitMinor.Cmp(other.UnitMinor) == 0
}

// Worth is the value of the slots from one number up to another, or zero if that is no higher.
func (w Window) Worth(from, to uint32) *big.Int {
	return new(big.Int).Mul(w.UnitMinor, big.NewInt(int64(to-min(from, to))))
}

// Window returns what the module shows of a roll. One that was not stocked in this epoch is empty.
func (m *Mandate) Window(number uint8) Window {
	for _, w := range m.Rolls {
		if w.Number == number {
			return w
		}
	}
	return Window{Number: number, UnitMinor: new(big.Int)}
}

// Outlived reports whether the epoch with this number is over for good. A frozen one is, since thawing starts a new epoch.
func (m *Mandate) Outlived(epochNumber uint32) bool {
	return m.EpochNumber > epochNumber || m.EpochNumber == epochNumber && m.Status != MandateActive
}

// RollState is how far a roll has come.
type RollState string

// The states of a roll.
const (
	RollLive    RollState = "live"
	RollRetired RollState = "retired" // gets no more purchases
	RollDropped RollState = "dropped" // its slots are given up, and another roll may have its number
	RollClosed  RollState = "closed"  // every slot is booked, or confirmed dead
)

// Roll is the slots of one kind and unit that the engine has stocked under one number. Its slot numbers only ever rise.
type Roll struct {
	// ID is the nonce of the slot Start, which is its lowest.
	ID          common.Hash
	Purse       PurseID
	EpochNumber uint32
	Start       uint32
	// Window is the latest one that the issuer has signed. Its slots below Stocked are known to be onchain.
	Window
	Stocked uint32
	State   RollState

	// Next is the first slot that no purchase was given, and may be past End. Pending counts the reserved purchases among the earlier slots.
	Next    uint32
	Pending int
	// More slots are stocked once Next reaches TopUpAt. PaceFrom is where Next was at StockedAt, which gives the pace of purchases.
	TopUpAt, PaceFrom     uint32
	StockedAt, LastUsedAt time.Time

	// The slots below Accounted are booked, or confirmed dead. For the others, the books explain every use up to the block AuditedBlock.
	Accounted    uint32
	AuditedBlock uint64
}

// InUse reports whether r may still hold slots onchain that the engine has not given up.
func (r *Roll) InUse() bool { return r.State == RollLive || r.State == RollRetired }

// WantedMinor is what the mandate's rolls will take from the ceiling for purchases that wait for their slots.
func WantedMinor(m *Mandate, rolls []*Roll) *big.Int {
	wanted := new(big.Int)
	for _, r := range rolls {
		if r.State == RollLive && r.EpochNumber == m.EpochNumber {
			wanted.Add(wanted, r.Worth(r.End, r.Next))
		}
	}
	return wanted
}

// SlotRange is Count consecutive slots of a roll, starting with the one whose nonce is First.
type SlotRange struct {
	Kind  RollKind    `json:"kind"`
	First common.Hash `json:"first"`
	Count uint32      `json:"count"`
}

// Nonce is that of the range's slot i.
func (s SlotRange) Nonce(i uint32) common.Hash {
	return common.BigToHash(Sum(s.First.Big(), big.NewInt(int64(i))))
}

// NonceOf is the nonce of one of r's slots.
func (r *Roll) NonceOf(slot uint32) common.Hash { return SlotRange{First: r.ID}.Nonce(slot - r.Start) }

// SlotNonce is NonceOf, in r's registry.
func (r *Roll) SlotNonce(slot uint32) SlotNonce { return SlotNonce{r.Kind.Registry(), r.NonceOf(slot)} }

// Slots returns r's slots from one number up to another.
func (r *Roll) Slots(from, to uint32) SlotRange {
	return SlotRange{Kind: r.Kind, First: r.NonceOf(from), Count: to - from}
}

// RollSlot is the slot of a roll that pays for a purchase.
type RollSlot struct {
	RollID    common.Hash `json:"rollId"`
	Number    uint32      `json:"number"`
	UnitMinor *big.Int    `json:"unitMinor"`
	Offer
	// DisplacedMinor is set if all roll numbers were in use. It is the worth of the spare slots that another roll gave up for this purchase.
	DisplacedMinor *big.Int `json:"displacedMinor,omitempty"`
	// Key is set when the voucher is signed.
	Key VoucherKey `json:"key,omitzero"`
}

// Offer is how a seller wants to be paid.
type Offer struct {
	Kind RollKind `json:"kind,omitempty"`
	// Facilitator is the only address that may settle a voucher by Permit2.
	Facilitator common.Address `json:"facilitator,omitzero"`
}

// VoucherKey is a session key that signed one voucher. Its cap is that voucher's amount, and nobody keeps its secret.
type VoucherKey struct {
	Address   common.Address `json:"address"`
	Grant     Grant          `json:"grant"`
	Signature hexutil.Bytes  `json:"signature"`
}

// Slots is the one slot of the purchase p.
func (p *Payment) Slots() SlotRange {
	return SlotRange{Kind: p.Slot.Kind, First: p.VoucherNonce, Count: 1}
}

// UpTo reports whether p's amount is only the most that its seller may charge.
func (p *Payment) UpTo() bool { return p.Slot.Kind.Registry() == ByPermit2 }
