package ledger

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
)

// Transaction is one nonce of the relayer, with every version that was signed for it.
type Transaction struct {
	Relayer  common.Address
	Nonce    uint64
	Purpose  Purpose
	Subjects []Subject
	// Attempts differ only in their fees. Any of them may be the one that is mined.
	Attempts []Attempt
	// Deadline is the chain time after which a used nonce with no receipt counts as taken by someone else.
	Deadline time.Time
	// Block is the confirmed block that ended it, or zero while it is open.
	Block uint64
}

// Subject is a payment, key or book that a transaction acts on. Its subjects share its gas.
type Subject struct {
	ID     string         `json:"id"`
	TaskID string         `json:"taskId,omitempty"`
	Payee  common.Address `json:"payee,omitzero"`
}

// Attempt is a signed transaction.
type Attempt struct {
	Hash     common.Hash   `json:"hash"`
	Raw      hexutil.Bytes `json:"raw"`
	SignedAt time.Time     `json:"signedAt"`
}

// Latest is the attempt with the highest fees.
func (t *Transaction) Latest() Attempt { return t.Attempts[len(t.Attempts)-1] }

var transactions = newTable("transactions", 2, func(t *Transaction) []column {
	return []column{
		{"relayer", address(&t.Relayer)}, {"nonce", &t.Nonce}, {"purpose", (*string)(&t.Purpose)},
		{"subjects", inJSON(&t.Subjects)}, {"attempts", inJSON(&t.Attempts)},
		{"deadline", instant{&t.Deadline}}, {"block", &t.Block},
	}
})

// NextNonce returns the relayer's first nonce that neither the ledger nor the chain has used.
func (tx *Tx) NextNonce(relayer common.Address, chainNonce uint64) uint64 {
	next := tx.count("SELECT nonce + 1 FROM transactions WHERE relayer = $1 ORDER BY nonce DESC LIMIT 1", address(&relayer))
	return max(uint64(next), chainNonce)
}

// AddTransaction stores t, and aborts if its nonce is taken.
func (tx *Tx) AddTransaction(t *Transaction) { transactions.insert(tx, t) }

// PutTransaction stores a change to t.
func (tx *Tx) PutTransaction(t *Transaction) { transactions.put(tx, t) }

// Transaction returns the transaction with this nonce, or nil.
func (tx *Tx) Transaction(relayer common.Address, nonce uint64) *Transaction {
	return transactions.one(tx, "WHERE relayer = $1 AND nonce = $2", address(&relayer), nonce)
}

// OpenTransactions returns those that no confirmed block has ended.
func (tx *Tx) OpenTransactions() []*Transaction {
	return transactions.all(tx, "WHERE block = 0 ORDER BY nonce")
}

// TransactionsFrom returns up to limit of the relayer's transactions from a nonce on, ended ones too.
func (tx *Tx) TransactionsFrom(relayer common.Address, nonce uint64, limit int) []*Transaction {
	return transactions.all(tx, "WHERE relayer = $1 AND nonce >= $2 ORDER BY nonce LIMIT $3", address(&relayer), nonce, limit)
}

// Fee is one subject's share of what a transaction or a user operation cost.
type Fee struct {
	TxHash           common.Hash
	Position         int
	Block            uint64
	BookedAt         time.Time
	Purpose          Purpose
	TaskID           string
	Payee            common.Address
	GasWei, L1FeeWei *big.Int
}

var fees = newTable("fees", 2, func(f *Fee) []column {
	return []column{
		{"tx_hash", hash(&f.TxHash)}, {"position", &f.Position}, {"block", &f.Block}, {"booked_at", instant{&f.BookedAt}},
		{"purpose", (*string)(&f.Purpose)}, {"task_id", &f.TaskID}, {"payee", address(&f.Payee)},
		{"gas_wei", integer(&f.GasWei)}, {"l1_fee_wei", integer(&f.L1FeeWei)},
	}
})

// PutFee books f. Booking it again changes no total.
func (tx *Tx) PutFee(f *Fee) { fees.put(tx, f) }

// Sending reports whether a transaction is open, or a key waits for one.
func (tx *Tx) Sending() bool {
	return tx.exists("SELECT 1 FROM transactions WHERE block = 0 ORDER BY block") ||
		tx.exists("SELECT 1 FROM session_keys WHERE errand <> '' ORDER BY errand")
}

// Unsettled reports whether anything at all waits for the chain.
func (tx *Tx) Unsettled() bool {
	return len(tx.ProposalsIn(Queued, 1)) > 0 || len(tx.ProposalsIn(Signed, 1)) > 0 || tx.Sending()
}
