package money

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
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
