package sql

import (
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

type transactions struct{ tx *txn }

var transactionRows = newTable("transactions", 3, func(t *money.Transaction) []column {
	return []column{
		{"chain_id", &t.ChainID}, {"relayer", address(&t.Relayer)}, {"nonce", &t.Nonce}, {"purse", (*int64)(&t.Purse)},
		{"purpose", (*string)(&t.Purpose)}, {"subjects", inJSON(&t.Subjects)}, {"debit_minor", integer(&t.DebitMinor)},
		{"attempts", inJSON(&t.Attempts)}, {"deadline", instant{&t.Deadline}}, {"block", &t.Block},
	}
})

const ofSender = "WHERE chain_id = $1 AND relayer = $2 "

func (t transactions) Get(s money.Sender, nonce uint64) *money.Transaction {
	return transactionRows.one(t.tx, ofSender+"AND nonce = $3", s.ChainID, address(&s.Relayer), nonce)
}

func (t transactions) NextNonce(s money.Sender) uint64 {
	return uint64(t.tx.count("SELECT nonce + 1 FROM transactions "+ofSender+"ORDER BY nonce DESC LIMIT 1", s.ChainID, address(&s.Relayer)))
}

type fromQuery struct {
	money.Sender
	nonce uint64
	limit int
}

func (t transactions) From(s money.Sender, nonce uint64, limit int) []*money.Transaction {
	q := fromQuery{s, nonce, limit}
	rows, known := t.tx.from[q]
	if !known {
		rows = transactionRows.first(t.tx, limit, ofSender+"AND nonce >= $3 ORDER BY nonce", s.ChainID, address(&s.Relayer), nonce)
		remember(&t.tx.from, q, rows)
	}
	return copies(rows, store.KeptTransaction)
}

func (t transactions) Open(purse money.PurseID) []*money.Transaction {
	return transactionRows.all(t.tx, "WHERE block = 0 AND purse = $1 ORDER BY nonce, chain_id, relayer", purse)
}

func (t transactions) CountOpen() int64 {
	return t.tx.count("SELECT count(*) FROM transactions WHERE block = 0")
}

func (t transactions) Put(row *money.Transaction) {
	transactionRows.put(t.tx, store.KeptTransaction(row))
	t.tx.from = nil
}
