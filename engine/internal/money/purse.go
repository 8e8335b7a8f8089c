package money

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

// PurseID numbers the purses from 1.
type PurseID int64

// Purse is one mandate: a chain, an account, a module and a token, with its own place in the logs and its own price.
type Purse struct {
	ID PurseID
	// Name is the config's. A change of module or token makes a new purse of the same name, and retires the old one.
	Name                     string
	Status                   PurseStatus
	ChainID                  uint64
	Account, Module, Token   common.Address
	ModuleVersion, MandateID uint8
	Symbol                   string
	Decimals                 uint8
	// LastPrice values spends that are found onchain while there is no fresh price.
	LastPrice decimal.Decimal

	// Once ScanStarted, logs are read from Start. Scan is how far they are read, and Proven how far they are known to be complete.
	ScanStarted         bool
	Start, Scan, Proven Cursor
	// Recovering is set by a restore, until the books have caught up with the chain's time QuarantineUntil. By then
	// every signature that the backup forgot has lapsed. QuarantineUntil is zero until an engine has read the chain's time.
	Recovering      bool
	QuarantineUntil time.Time

	// StoppedFor says what stopped the purse's payments until an operator resumes them, or is empty.
	StoppedFor string
	// StrayWindows is set while the module may hold slots that the engine has given up and must still drop.
	StrayWindows bool
}

// Holds reports whether p is the mandate that s names, whatever the token.
func (p *Purse) Holds(s *Setup) bool {
	return p.ChainID == s.ChainID && p.Account == s.Account && p.Module == s.Module && p.MandateID == s.MandateID
}

// QuarantineOver reports whether, at the chain's time t, every signature that a restored backup forgot has lapsed.
func (p *Purse) QuarantineOver(t time.Time) bool {
	return !p.QuarantineUntil.IsZero() && t.After(p.QuarantineUntil)
}

// PurseStatus says what a purse is still used for.
type PurseStatus string

// The statuses of a purse.
const (
	PurseCurrent PurseStatus = "current"
	PurseRetired PurseStatus = "retired" // signs no payments, and settles what it signed
	PurseEnded   PurseStatus = "ended"   // retired, settled, and without a live mandate
)

// Cursor is a block, and how many debits the module had counted for the account by then.
type Cursor struct {
	Block, Serial uint64
}
