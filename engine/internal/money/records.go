package money

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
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

// Task is one job of one agent, with its own budget and key.
type Task struct {
	ID, Agent, User, Team string
	Budget                decimal.Decimal
	// TTL is the lifetime of each of its keys.
	TTL       time.Duration
	TokenHash common.Hash
	// Key is the key that the task was opened or last rotated with, or its replacement. The task lasts at least as long as this key.
	Key common.Address
	// MoreKeys has a key for each other purse that the task has paid from. It also keeps keys that a raised budget replaced, until their payments end.
	MoreKeys []common.Address
	// LastsUntil is the end of a task that may use several purses. It keeps one mandate's expiry from ending the task in the others.
	LastsUntil time.Time
	// OpenedBy names who opened it, as the audit log does.
	OpenedBy           string
	OpenedAt, ClosedAt time.Time
}

// Keys lists the task's keys. In each purse, the newest comes first.
func (t *Task) Keys() []common.Address { return append([]common.Address{t.Key}, t.MoreKeys...) }

// Closed reports whether the task was closed.
func (t *Task) Closed() bool { return !t.ClosedAt.IsZero() }

// Key is a session key. One that the engine found onchain, and did not make, has no TaskID and no Sealed.
type Key struct {
	Address common.Address
	Purse   PurseID
	TaskID  string
	// Sealed is the private key, encrypted under the keystore.
	Sealed    []byte
	CapMinor  *big.Int
	ExpiresAt time.Time
	// Sequence is the last number given to anything that the key signs.
	Sequence uint64
	Grant    Grant
	// MintedBlock is the confirmed block that minted the key, or zero.
	MintedBlock uint64
	// Stopped says why the key signs no more payments, and is empty while it does.
	Stopped string
	Change  KeyChange
}

// Granted reports whether the issuer has signed the key's grant.
func (k *Key) Granted() bool { return len(k.Grant.Signature) > 0 }

// Grant is the issuer's signature over a key's cap and expiry.
type Grant struct {
	Issuer     common.Address `json:"issuer"`
	Epoch      common.Hash    `json:"epoch"`
	ValidAfter int64          `json:"validAfter"`
	Signature  hexutil.Bytes  `json:"signature"`
	// Block is the block from which Epoch was read. A node that shows an older block cannot judge the grant.
	Block uint64 `json:"block,omitempty"`
	// EpochNumber and Slots are for version 2 of the module. Only a key that signs a voucher has Slots, and it is never minted.
	EpochNumber uint32    `json:"epochNumber,omitempty"`
	Slots       SlotRange `json:"slots,omitzero"`
	// Open lets the key pay unlisted payees from the open allowance.
	Open bool `json:"open,omitempty"`
}

// KeyChange is the grant or the transaction that a key waits for. It stays set until the transaction is confirmed.
type KeyChange string

// The changes.
const (
	NoChange         KeyChange = ""
	GrantWanted      KeyChange = "grant"
	MintWanted       KeyChange = "mint"
	MintSent         KeyChange = "minting"
	RevocationWanted KeyChange = "revoke"
	RevocationSent   KeyChange = "revoking"
)

// Purpose is what a transaction is for.
type Purpose string

// The purposes.
const (
	ForPayments   Purpose = "payment"
	ForMint       Purpose = "mint"
	ForRevocation Purpose = "revocation"
	ForOpenBook   Purpose = "openBook"
	ForCloseBook  Purpose = "closeBook"
	ForStock      Purpose = "stock"
)

// Sender is a relayer on one chain. Nonces belong to it, and not to a purse.
type Sender struct {
	ChainID uint64
	Relayer common.Address
}

// Transaction is one nonce of a relayer, with every version that was signed for it.
type Transaction struct {
	Sender
	Nonce    uint64
	Purse    PurseID
	Purpose  Purpose
	Subjects []Subject
	// DebitMinor is what it takes from the ceiling if it succeeds. It is never nil.
	DebitMinor *big.Int
	// Attempts are its versions, oldest first. Any of them may be the one that is mined.
	Attempts []Attempt
	// Deadline is the chain's time after which the signatures in it no longer work.
	Deadline time.Time
	// Block is the confirmed block that ended it, or zero while it is open.
	Block uint64
}

// Latest is the attempt with the highest fees.
func (t *Transaction) Latest() Attempt { return t.Attempts[len(t.Attempts)-1] }

// Subject is a payment, key, book or roll that a transaction acts on. Its subjects share its gas.
type Subject struct {
	ID     string         `json:"id"`
	TaskID string         `json:"taskId,omitempty"`
	Payee  common.Address `json:"payee,omitzero"`
	// End is where a roll's new window ends.
	End uint32 `json:"end,omitempty"`
	// OpenMinor is what it takes from the open allowance, or nil.
	OpenMinor *big.Int `json:"openMinor,omitempty"`
}

// Attempt is a signed transaction.
type Attempt struct {
	Hash     common.Hash   `json:"hash"`
	Raw      hexutil.Bytes `json:"raw"`
	SignedAt time.Time     `json:"signedAt"`
}

// BookState is how far a book of vouchers has come.
type BookState string

// The states of a book. Vouchers are signed only while it is open.
const (
	BookWanted  BookState = "wanted"
	BookOpening BookState = "opening"
	BookOpen    BookState = "open"
	BookClosing BookState = "closing"
	BookClosed  BookState = "closed"
)

// Book is a prepaid run of slots, each for one voucher of one amount to one payee.
type Book struct {
	ID         common.Hash
	Purse      PurseID
	TaskID     string
	Key        common.Address
	Sequence   uint64
	Payee      common.Address
	UnitMinor  *big.Int
	Slots      int
	ValidUntil time.Time
	// MadeAfter is a block from before anyone knew the book's nonces.
	MadeAfter uint64
	State     BookState
	// NextSlot is the first that no purchase was given. Of those before it, Pending may still be spent and Used were.
	NextSlot, Pending, Used int
	// FirstAbandoned is the lowest slot whose purchase failed, or Slots.
	FirstAbandoned int
	LastUsedAt     time.Time
}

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
