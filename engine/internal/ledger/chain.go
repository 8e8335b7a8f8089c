package ledger

import (
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// anchorsKept bounds how many anchors a reorg can be traced through.
const anchorsKept = 1024

// Anchor is a block that conclusions were drawn from.
type Anchor struct {
	Number uint64
	Hash   common.Hash
}

var anchors = newTable("anchors", 1, func(a *Anchor) []column {
	return []column{{"number", &a.Number}, {"hash", hash(&a.Hash)}}
})

// Anchors returns the kept anchors, newest first.
func (tx *Tx) Anchors() []*Anchor { return anchors.all(tx, "ORDER BY number DESC") }

// TopAnchor returns the newest anchor, or the zero one.
func (tx *Tx) TopAnchor() Anchor {
	if top := anchors.one(tx, "ORDER BY number DESC LIMIT 1"); top != nil {
		return *top
	}
	return Anchor{}
}

// PutAnchor stores a, and forgets the oldest anchors.
func (tx *Tx) PutAnchor(a Anchor) {
	anchors.put(tx, &a)
	tx.exec("DELETE FROM anchors WHERE number <= (SELECT number FROM anchors ORDER BY number DESC LIMIT 1 OFFSET $1)", anchorsKept)
}

// Rewind undoes everything concluded from blocks after to.Block, and returns the proposals that it changed.
func (tx *Tx) Rewind(to Cursor) []*Proposal {
	reopened := proposals.all(tx, "WHERE block > 0 AND block > $1 ORDER BY booked_at DESC", to.Block)
	for _, p := range reopened {
		tx.reopen(p)
	}
	tx.exec("UPDATE transactions SET block = 0 WHERE block > $1", to.Block)
	tx.exec("UPDATE session_keys SET minted_block = 0 WHERE minted_block > 0 AND minted_block > $1", to.Block)
	clear(tx.keys)
	tx.exec("DELETE FROM fees WHERE block > $1", to.Block)
	tx.exec("DELETE FROM outflows WHERE block > $1", to.Block)
	tx.exec("DELETE FROM anchors WHERE number > $1", to.Block)
	for _, cursor := range []*Cursor{&tx.Head().Scan, &tx.Head().Proven} {
		if cursor.Block > to.Block {
			*cursor = to
		}
	}
	return reopened
}

// Outflow is tokens leaving the account, as the chain's logs show it.
type Outflow struct {
	TxHash   common.Hash
	LogIndex uint
	Block    uint64
	// ProposalID is empty for a transfer that no session key made.
	ProposalID  string
	Payee       common.Address
	AmountMinor *big.Int
}

var outflows = newTable("outflows", 2, func(o *Outflow) []column {
	return []column{
		{"tx_hash", hash(&o.TxHash)}, {"log_index", &o.LogIndex}, {"block", &o.Block}, {"proposal_id", &o.ProposalID},
		{"payee", address(&o.Payee)}, {"amount_minor", integer(&o.AmountMinor)},
	}
})

// PutOutflow stores o. Storing it again changes nothing.
func (tx *Tx) PutOutflow(o *Outflow) { outflows.put(tx, o) }

// Comparison holds the books against the logs, up to the block that the scan has proven.
type Comparison struct {
	BookedMinor, OnchainMinor *big.Int
	// ForeignMinor is the part of OnchainMinor that the engine did not pay.
	ForeignMinor *big.Int
	// OwnerMinor left the account without a session key, and is not part of OnchainMinor.
	OwnerMinor *big.Int
	Mismatches []*Discrepancy
}

// Compare adds up the books and the logs row by row. It trusts no running total.
func (tx *Tx) Compare() Comparison {
	block := tx.Head().Proven.Block
	const upTo = " AND block <= $1"
	c := Comparison{
		BookedMinor:  tx.sum("SELECT paid_minor FROM proposals WHERE state = 'paid'"+upTo, block),
		ForeignMinor: tx.sum("SELECT paid_minor FROM proposals WHERE state = 'foreign'"+upTo, block),
		OnchainMinor: tx.sum("SELECT amount_minor FROM outflows WHERE proposal_id <> ''"+upTo, block),
		OwnerMinor:   tx.sum("SELECT amount_minor FROM outflows WHERE proposal_id = ''"+upTo, block),
	}
	const agree = ` o.proposal_id = p.id AND o.amount_minor = p.paid_minor AND o.payee = p.payee AND p.state IN ('paid', 'foreign'))`
	for p := range proposals.each(tx, "p WHERE state = 'paid'"+upTo+" AND NOT EXISTS (SELECT 1 FROM outflows o WHERE"+agree+" LIMIT 100", block) {
		c.Mismatches = append(c.Mismatches, &Discrepancy{
			ID: "booked:" + p.ID, Kind: "notOnchain", Key: p.Key, TxHash: p.TxHash, AmountMinor: p.PaidMinor,
			Message: fmt.Sprintf("payment %s is booked, but the chain's logs show no such transfer", p.ID),
		})
	}
	for o := range outflows.each(tx, "o WHERE proposal_id <> ''"+upTo+" AND NOT EXISTS (SELECT 1 FROM proposals p WHERE"+agree+" LIMIT 100", block) {
		c.Mismatches = append(c.Mismatches, &Discrepancy{
			ID: "onchain:" + o.ProposalID, Kind: "notBooked", TxHash: o.TxHash, AmountMinor: o.AmountMinor,
			Message: fmt.Sprintf("the chain shows payment %s, but the books show no such payment", o.ProposalID),
		})
	}
	return c
}

func (tx *Tx) sum(query string, args ...any) *big.Int {
	total := new(big.Int)
	for rows := range tx.rows(query, args...) {
		amount := new(big.Int)
		must(rows.Scan(integer(&amount)))
		total.Add(total, amount)
	}
	return total
}

// Discrepancy is something onchain that the engine did not do.
type Discrepancy struct {
	ID             string
	FoundAt        time.Time
	Kind, Message  string
	Key            common.Address
	TxHash         common.Hash
	AmountMinor    *big.Int
	AcknowledgedAt time.Time
}

var discrepancies = newTable("discrepancies", 1, func(d *Discrepancy) []column {
	return []column{
		{"id", &d.ID}, {"found_at", instant{&d.FoundAt}}, {"kind", &d.Kind}, {"message", &d.Message},
		{"key_address", address(&d.Key)}, {"tx_hash", hash(&d.TxHash)}, {"amount_minor", integer(&d.AmountMinor)},
		{"acknowledged_at", instant{&d.AcknowledgedAt}},
	}
})

// Report stores and audits d, unless it is already known.
func (tx *Tx) Report(d *Discrepancy) {
	if discrepancies.one(tx, "WHERE id = $1", d.ID) != nil {
		return
	}
	discrepancies.insert(tx, d)
	tx.Audit(d.FoundAt, EventDiscrepancy, d.ID, Record{
		Outcome: Outcome{Rules: []string{d.Kind}, Message: d.Message}, Key: d.Key, TxHash: d.TxHash, AmountMinor: Digits(d.AmountMinor),
	})
}

// OpenDiscrepancies returns those that nobody has acknowledged, oldest first.
func (tx *Tx) OpenDiscrepancies() []*Discrepancy {
	return discrepancies.all(tx, "WHERE acknowledged_at = 0 ORDER BY found_at, id")
}

// PutDiscrepancy stores a change to d.
func (tx *Tx) PutDiscrepancy(d *Discrepancy) { discrepancies.put(tx, d) }
