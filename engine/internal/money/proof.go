package money

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// A payment is booked only from a Spend in a confirmed Receipt. Its budget is released only when a confirmed
// block shows a Death, and the logs are proven complete up to that block.

// Receipt is what one mined transaction shows a purse's account doing. It is shared, and never changed.
type Receipt struct {
	TxHash, BlockHash common.Hash
	Block             uint64
	Succeeded         bool
	GasWei, L1FeeWei  *big.Int

	Mints  []Mint
	Books  []OpenedBook
	Stocks []Stock
	Spends []Spend
	// Permit2 logs no nonce. So if any of Spends is ByPermit, Permits lists the candidates: the slots that Permit2 spent in this block.
	// The first Mentioned of them occur in the transaction's input, in that order. If PermitCertain, the transaction spent only the first.
	Permits       []common.Hash
	Mentioned     int
	PermitCertain bool
	// Cancelled are the nonces of vouchers that the owner withdrew.
	Cancelled []SlotNonce
	// FailedPayments, by payment id, and RefusedOrders, by key, say why the module or an operation did not make payments.
	FailedPayments map[string]Refusal
	RefusedOrders  map[common.Address]Refusal
	// Debits counts the payments, books and stocks that the module debited.
	Debits uint64
}

// Debited reports whether the module debited the payment with this id.
func (r *Receipt) Debited(id string) bool {
	return slices.ContainsFunc(r.Spends, func(s Spend) bool { return s.By == ByDebit && s.PaymentID == id })
}

// Mint is a key that the module minted.
type Mint struct {
	LogIndex uint
	Key      common.Address
}

// OpenedBook is a book that the module opened. Only its ID and its terms are set.
type OpenedBook struct {
	LogIndex uint
	Book
}

// Stock is new windows that the module gave to rolls.
type Stock struct {
	LogIndex    uint
	EpochNumber uint32
	Windows     []Window
}

// Authority is what let tokens leave the account.
type Authority uint8

// The authorities.
const (
	ByOwner         Authority = iota
	ByDebit                   // the module debited a key, for an order or an operation
	ByAuthorization           // an EIP-3009 nonce was used, by a book's voucher or by the owner
	ByPermit                  // x402's proxy settled through Permit2, which logs no nonce
	BySlot                    // the nonce of a slot of the mandate's rolls was used
)

// Spend is one use of an authority, with the tokens that it moved.
type Spend struct {
	LogIndex uint
	By       Authority
	Payee    common.Address
	// AmountMinor is what was debited or transferred, and OutflowMinor what the account lost, net of what came back.
	AmountMinor, OutflowMinor *big.Int
	// Misdirected means that the token was asked to pay the payee, and sent the tokens elsewhere.
	Misdirected bool

	// Key and PaymentID come with a debit, and Nonce and its Registry with an authorization or a slot.
	Key       common.Address
	PaymentID string
	Nonce     common.Hash
	Registry  RollKind
	// InOperation is set if a user operation made the debit. OperationHash tells its version, and OperationGasWei is what it cost.
	InOperation, OperationFailed bool
	OperationHash                common.Hash
	OperationGasWei              *big.Int
}

// Matches reports whether s paid what p proposed. Anyone who holds the key can put our id on a payment, so the id alone proves nothing.
func (s *Spend) Matches(p *Payment) bool {
	if p.Payee != s.Payee || p.AmountMinor == nil {
		return false
	}
	order := s.AmountMinor.Cmp(p.AmountMinor)
	return order == 0 || order < 0 && p.UpTo() && s.By != ByDebit
}

// SetPaid fills in where and when s paid p, and what the real outflow was worth, rounded up.
func (p *Payment) SetPaid(r *Receipt, s *Spend, at time.Time) {
	p.TxHash, p.Block, p.LogIndex, p.BookedAt = r.TxHash, r.Block, s.LogIndex, at
	p.PaidMinor, p.PaidValue = s.OutflowMinor, p.WorthOf(s.OutflowMinor)
}

// WorthOf values an amount of p's token at p's price, rounded up.
func (p *Payment) WorthOf(minor *big.Int) decimal.Decimal {
	if minor.Cmp(p.AmountMinor) == 0 {
		return p.Value
	}
	const places = 18
	value, rest := p.Value.Mul(inMinor(minor)).QuoRem(inMinor(p.AmountMinor), places)
	if rest.Sign() != 0 {
		value = value.Add(decimal.New(1, -places))
	}
	return value
}

// Death says why a signature cannot be used after some block. It may be dead because it was used: only complete logs tell.
type Death string

// The deaths. Alive and Unseen release nothing.
const (
	Alive          Death = ""
	Unseen         Death = "the token says that its voucher was used, but the node has shown no log of that"
	PastDeadline   Death = "its deadline is gone"
	KeyEnded       Death = "its key is revoked"
	SequencePassed Death = "its sequence number is passed"
	EpochEnded     Death = "its mandate has ended"
	SlotSpent      Death = "its slot is spent"
)

// Expired reports whether the chain's time t is past p's deadline.
func (p *Payment) Expired(purse *Purse, t time.Time) bool {
	if p.Forgotten {
		// An earlier release dated signatures by the machine's clock, which may have been fast.
		return !purse.QuarantineUntil.IsZero() && t.After(purse.QuarantineUntil.Add(MaxClockSkew))
	}
	return p.Deadline < t.Unix()
}

// SignatureDeath says what ends a signature of any rail, given the chain's time and the key's record in one block.
func SignatureDeath(p *Payment, purse *Purse, t time.Time, key KeyOnchain) Death {
	switch {
	case p.Expired(purse, t):
		return PastDeadline
	case key.Status == KeyRevoked || key.Status == KeyVoid:
		return KeyEnded
	case p.Sequence != 0 && key.Sequence >= p.Sequence:
		return SequencePassed
	}
	return Alive
}
