package money

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/shopspring/decimal"
)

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
