package settle

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// This file decides which transfers to the account are refunds, and which payments they belong to.

// refund is a refund that is not valued or stored yet. Until then its BookedAt is that of the payee's last payment, which it must not precede.
type refund struct {
	*store.Refund
	blockHash common.Hash
	// latest is the last payment to its payee in its token, or nil.
	latest *money.Payment
}

// payeeHistory sums up what the engine has paid one address from the account, up to a block.
type payeeHistory struct {
	through uint64
	all     paidSum
	// byTeam has those of no team under the empty name.
	byTeam map[string]*paidSum
}

// likelySource returns the payments that a refund of amountMinor belongs to. If only one team has paid that much, those are that team's. Otherwise they are all.
func (d *payeeHistory) likelySource(amountMinor *big.Int) *paidSum {
	var only *paidSum
	for _, team := range d.byTeam {
		if money.Sum(team.inTokenMinor).Cmp(amountMinor) < 0 {
			continue
		}
		if only != nil {
			return &d.all
		}
		only = team
	}
	return cmp.Or(only, &d.all)
}

// paidSum sums up some payments to one payee. shared keeps the task, agent and so on only where all of them agree.
type paidSum struct {
	shared       store.Origin
	inTokenMinor *big.Int
	// latest is nil if there was no payment, and latestInToken if there was none in the scan's token.
	latest, latestInToken *money.Payment
}

func (d *paidSum) add(p *money.Payment, inToken bool) {
	if d.latest == nil {
		d.shared = store.Origin{PaymentID: p.ID, TaskID: p.TaskID, Agent: p.Agent, User: p.User, Team: p.Team, Resource: p.Resource, Reference: p.Reference}
	}
	both := func(a, b string) string {
		if a != b {
			return ""
		}
		return a
	}
	o := d.shared
	d.shared = store.Origin{
		PaymentID: both(o.PaymentID, p.ID), TaskID: both(o.TaskID, p.TaskID), Agent: both(o.Agent, p.Agent), User: both(o.User, p.User),
		Team: both(o.Team, p.Team), Resource: both(o.Resource, p.Resource), Reference: both(o.Reference, p.Reference),
	}
	if d.latest == nil || p.Block >= d.latest.Block {
		d.latest = p
	}
	if inToken && (d.latestInToken == nil || p.Block >= d.latestInToken.Block) {
		d.latestInToken = p
	}
	if inToken {
		d.inTokenMinor = money.Sum(d.inTokenMinor, p.PaidMinor)
	}
}

// judge takes a transfer for a refund if the engine had paid its sender, and it is not booked yet. Transfers must come in order of block.
func (s *refundScan) judge(tx *ledger.Tx, in chain.Inflow) (back refund, isRefund bool) {
	// This one lookup is all that a stranger's transfer costs.
	if !tx.Totals.Get(money.PayeeScope(in.From)).Booked.IsPositive() {
		return back, false
	}
	id := logID(in.TxHash, in.LogIndex)
	if tx.Refunds.Get(id) != nil || slices.ContainsFunc(tx.Payments.ByTransaction(in.TxHash), s.gotChange) {
		return back, false
	}
	d := s.paidTo(tx, in.From, in.Block).likelySource(in.AmountMinor)
	if d.latest == nil {
		return back, false
	}
	back = refund{blockHash: in.BlockHash, latest: d.latestInToken, Refund: &store.Refund{
		ID: id, SeenBy: s.Setup.Purse, Purse: s.Setup.Purse, TxHash: in.TxHash, Block: in.Block, BookedAt: d.latest.BookedAt,
		Payee: in.From, PayeeName: d.latest.PayeeName, AmountMinor: in.AmountMinor, Origin: d.shared,
	}}
	if back.latest != nil {
		back.Purse = back.latest.Purse
	}
	return back, true
}

// gotChange reports whether a payment contract returned some of p in p's own transaction. p is booked net of that already.
func (s *refundScan) gotChange(p *money.Payment) bool {
	return s.inToken(p.Purse) && !p.Rail.BySeller() && (p.CapUsed || p.Booked() && p.PaidMinor.Cmp(p.AmountMinor) < 0)
}

func (s *refundScan) paidTo(tx *ledger.Tx, payee common.Address, block uint64) *payeeHistory {
	d := s.histories[payee]
	if d == nil {
		d = &payeeHistory{byTeam: map[string]*paidSum{}}
		remember(&s.histories, payee, d)
	}
	for _, purse := range s.purses {
		for p := range tx.Reports.PaidTo(purse.ID, payee, d.through, block) {
			if d.byTeam[p.Team] == nil {
				d.byTeam[p.Team] = new(paidSum)
			}
			d.all.add(p, s.inToken(purse.ID))
			d.byTeam[p.Team].add(p, s.inToken(purse.ID))
		}
	}
	d.through = block
	return d
}

// purse returns one of the account's purses, or nil.
func (s *refundScan) purse(id money.PurseID) *money.Purse {
	if i := slices.IndexFunc(s.purses, func(p *money.Purse) bool { return p.ID == id }); i >= 0 {
		return s.purses[i]
	}
	return nil
}

func (s *refundScan) inToken(id money.PurseID) bool {
	purse := s.purse(id)
	return purse != nil && purse.Token == s.Setup.Token.Address
}
