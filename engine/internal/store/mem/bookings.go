package mem

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

func (t reports) purseName(id money.PurseID) string {
	return cmp.Or(t.tx.Purses.Get(id), &money.Purse{}).Name
}

func (t reports) taskOf(f *store.Fee) *money.Task {
	return cmp.Or(t.tasks.rows[f.TaskID], &money.Task{})
}

func (t reports) selects(s store.Selection, at time.Time, team string, purse money.PurseID) bool {
	return !at.IsZero() && !at.Before(store.KeptTime(s.From)) && at.Before(store.KeptTime(s.Until)) &&
		(s.Team == "" || team == store.Storable(s.Team)) && (s.Purse == "" || t.purseName(purse) == store.Storable(s.Purse))
}

func (t reports) Costs(by []store.Dimension, s store.Selection) iter.Seq[*store.Cost] {
	var costs []*store.Cost
	add := func(c *store.Cost, payee common.Address, o store.Origin) {
		all := [...]string{
			store.ByTask: o.TaskID, store.ByAgent: o.Agent, store.ByUser: o.User, store.ByResource: o.Resource,
			store.ByTeam: o.Team, store.ByPurse: t.purseName(c.Purse),
		}
		if payee != (common.Address{}) {
			all[store.ByPayee] = hexutil.Encode(payee[:])
		}
		for _, d := range by {
			c.Keys = append(c.Keys, all[d])
		}
		costs = append(costs, c)
	}
	for p := range t.Payments(s) {
		add(&store.Cost{BookedAt: p.BookedAt, Purse: p.Purse, State: p.State, PaidMinor: p.PaidMinor, PaidValue: p.PaidValue},
			p.Payee, store.Origin{TaskID: p.TaskID, Agent: p.Agent, User: p.User, Team: p.Team, Resource: p.Resource})
	}
	for r := range t.Refunds(s) {
		add(&store.Cost{BookedAt: r.BookedAt, Purse: r.Purse, State: store.Refunded, PaidMinor: r.AmountMinor, PaidValue: r.Value}, r.Payee, r.Origin)
	}
	for _, f := range t.fees(s) {
		task := t.taskOf(f)
		add(&store.Cost{BookedAt: f.BookedAt, Purse: f.Purse, GasWei: f.GasWei, L1FeeWei: f.L1FeeWei, GasPrice: f.Price},
			f.Payee, store.Origin{TaskID: f.TaskID, Agent: task.Agent, User: task.User, Team: task.Team})
	}
	slices.SortStableFunc(costs, func(a, b *store.Cost) int {
		return cmp.Or(slices.Compare(a.Keys, b.Keys), a.BookedAt.Compare(b.BookedAt))
	})
	return slices.Values(costs)
}

func (t reports) Payments(s store.Selection) iter.Seq[*money.Payment] {
	return slices.Values(allCopies(t.payments.sorted(
		func(p *money.Payment) bool { return t.selects(s, p.BookedAt, p.Team, p.Purse) },
		func(a, b *money.Payment) int {
			return cmp.Or(a.BookedAt.Compare(b.BookedAt), strings.Compare(a.ID, b.ID))
		},
	)))
}

func (t reports) fees(s store.Selection) []*store.Fee {
	return allCopies(t.evidence.fees.sorted(
		func(f *store.Fee) bool { return t.selects(s, f.BookedAt, t.taskOf(f).Team, f.Purse) },
		func(a, b *store.Fee) int { return cmp.Or(a.BookedAt.Compare(b.BookedAt), feesByKey(a, b)) },
	))
}

func (t reports) LooseFees(s store.Selection) iter.Seq[*store.Fee] {
	return slices.Values(slices.DeleteFunc(t.fees(s), func(f *store.Fee) bool {
		p := t.payments.rows[f.SubjectID]
		return p != nil && p.TxHash == f.TxHash && !p.BookedAt.IsZero()
	}))
}

func (t reports) Refunds(s store.Selection) iter.Seq[*store.Refund] {
	return slices.Values(allCopies(t.refunds.sorted(
		func(r *store.Refund) bool { return t.selects(s, r.BookedAt, r.Team, r.Purse) },
		func(a, b *store.Refund) int {
			return cmp.Or(a.BookedAt.Compare(b.BookedAt), strings.Compare(a.ID, b.ID))
		},
	)))
}

func (t reports) paidBy(purse money.PurseID) []*money.Payment {
	return allCopies(t.payments.sorted(
		func(p *money.Payment) bool { return p.State == money.Paid && p.Purse == purse && p.Block > 0 },
		func(a, b *money.Payment) int { return cmp.Or(cmp.Compare(a.Block, b.Block), bySeq(a, b)) },
	))
}

func (t reports) PaidTo(purse money.PurseID, payee common.Address, after, through uint64) iter.Seq[*money.Payment] {
	return slices.Values(slices.DeleteFunc(t.paidBy(purse), func(p *money.Payment) bool {
		return p.Payee != payee || p.Block <= after || p.Block > through
	}))
}

func (t reports) Payees(purse money.PurseID) (payees []common.Address) {
	for _, p := range t.paidBy(purse) {
		payees = append(payees, p.Payee)
	}
	slices.SortFunc(payees, common.Address.Cmp)
	return slices.Compact(payees)
}
