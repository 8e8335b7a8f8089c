package money

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// MandateStatus says whether a mandate is in force.
type MandateStatus uint8

// The statuses of a mandate.
const (
	MandateNone MandateStatus = iota
	MandateActive
	MandateFrozen
)

// Mandate is what the owner has allowed onchain.
type Mandate struct {
	Status                             MandateStatus
	Epoch                              common.Hash
	Issuer, Guardian, Token, Paymaster common.Address
	Target                             Target
	Payees                             []common.Address
	MaxKeyCap, GasBudgetWei            *big.Int
	MaxKeyLifetime                     time.Duration
	// ValidUntil is the last second in which any key works.
	ValidUntil time.Time
	// The whole Ceiling refills in one Period. CeilingUsed of it was in use at the time CeilingClock, and CeilingLeft is free in this block.
	Ceiling, CeilingUsed, CeilingLeft *big.Int
	Period                            time.Duration
	CeilingClock                      time.Time
	// Debits counts the module's debits of the account. Whoever reads the logs compares it with those found, to know that none is missing.
	Debits uint64

	// The rest is zero, or nil, in version 1 of the module.

	// EpochNumber counts the mandate's epochs, and outlasts its end.
	EpochNumber uint32
	// ByAllowance is set if the module pays with the token's transferFrom. Spender may settle vouchers by Permit2.
	ByAllowance bool
	Spender     common.Address
	// OpenAllowance is a second ceiling, for payees that are not listed. OpenUse is how it stands.
	OpenAllowance *big.Int
	OpenUse       Use
	// Rolls were stocked in this epoch. CeilingHeld is the value of their slots, and that part of the ceiling does not refill.
	Rolls       []Window
	CeilingHeld *big.Int
	// CeilingRemainder is the fraction of a minor unit that had refilled at CeilingClock, multiplied by the seconds of Period.
	CeilingRemainder int64
}

// Target is the one function that keys may call.
type Target struct {
	To                    common.Address
	Selector              [4]byte
	PayeeWord, AmountWord uint8
	Words                 [][32]byte
}

// PaysContract reports whether the target is a payment contract, and not the token's transfer.
func (m *Mandate) PaysContract() bool { return m.Target.To != m.Token }

// KeyStatus says whether the module honours a key.
type KeyStatus uint8

// The statuses of a key.
const (
	KeyUnminted KeyStatus = iota
	KeyLive
	KeyRevoked
	KeyVoid // minted under a mandate that has ended
)

// KeyOnchain is the module's record of a key.
type KeyOnchain struct {
	Status         KeyStatus
	RemainingMinor *big.Int
	ValidUntil     time.Time
	Sequence       uint64
}

// FreeCeiling is how much of the ceiling is free at t if nothing more is spent.
func (m *Mandate) FreeCeiling(t time.Time) *big.Int {
	if m.Status == MandateNone {
		return new(big.Int)
	}
	refill := big.NewInt(max(0, t.Unix()-m.CeilingClock.Unix()))
	refill.Mul(refill, m.Ceiling).Add(refill, big.NewInt(m.CeilingRemainder)).Quo(refill, big.NewInt(int64(m.Period/time.Second)))
	return Less(m.Ceiling, Greater(Less(m.CeilingUsed, refill), Sum(m.CeilingHeld)))
}

// refillTime is how long the ceiling takes to regain amount, rounded up to a second.
func (m *Mandate) refillTime(amount *big.Int) time.Duration {
	seconds := new(big.Int).Mul(amount, big.NewInt(int64(m.Period/time.Second)))
	seconds.Add(seconds, m.Ceiling).Sub(seconds, common.Big1).Quo(seconds, m.Ceiling)
	return time.Duration(seconds.Int64()) * time.Second
}

// idleShare keeps all unused slots within a fifth of the ceiling.
const idleShare = 5

// MostIdle is the most that unused slots may hold of the ceiling.
func (m *Mandate) MostIdle() *big.Int { return new(big.Int).Quo(m.Ceiling, big.NewInt(idleShare)) }

// Lists reports whether the mandate lists payee.
func (m *Mandate) Lists(payee common.Address) bool { return slices.Contains(m.Payees, payee) }
