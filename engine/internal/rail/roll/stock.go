package roll

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
	"github.com/purserhq/purser/engine/internal/relay"
)

const stockInFlight = money.Wait("it is waiting for the transaction that prepays its voucher")

// Tend implements rail.Vouchers. One stock is in flight at a time, so each is planned from windows that the chain shows.
func (r *Rail) Tend(ctx context.Context) error {
	if needed, err := ledger.Read(ctx, r.Ledger, r.needsTending); err != nil || !needed {
		return err
	}
	var p plan
	var refused []rail.Refused
	var planned bool
	v, err := r.Plan(ctx, func(tx *ledger.Tx, v *money.View, capacity rail.Capacities, _ []*money.Book, unmined []*money.Transaction) {
		pending := pendingPurchases(tx, v.Purse)
		for _, purchase := range pending {
			if purchase.State != money.Queued {
				continue
			}
			if why := refusal(tx, v, tx.Rolls.Get(purchase.Slot.RollID), purchase); why != nil {
				refused = append(refused, rail.Refused{ID: purchase.ID, Why: *why})
			}
		}
		switch {
		case len(refused) > 0 || tx.StopRefusal(v.Purse) != nil:
		case slices.ContainsFunc(unmined, func(t *money.Transaction) bool { return t.Purse == v.Purse && t.Purpose == money.ForStock }), mayLackStock(tx, v):
			p.waiting = stockInFlight
		default:
			p, planned = makePlan(usable(v), capacity, tx.Rolls.Open(v.Purse), pending, tx.Now()), true
		}
	})
	if err != nil {
		return err
	}
	r.lastView.Store(v)
	if refused = append(refused, p.refused...); len(refused) > 0 || !planned {
		// Failing purchases changes the plan, so leave planning to the next pass.
		return cmp.Or(r.Cancel(ctx, v, refused), p.waiting)
	}
	if call := p.call(v); len(call.Windows) > 0 {
		return cmp.Or(r.stock(ctx, v, &p, call), p.waiting)
	}
	return cmp.Or(r.recordOnly(ctx, v, &p), p.waiting)
}

// usable returns the mandate to plan with. If the engine cannot stock it, as when it has expired, that has no windows, so the rolls are given up with no transaction.
func usable(v *money.View) *money.Mandate {
	m := v.Mandate
	if v.MandateRefusal() != nil {
		m.Rolls = nil
	}
	return &m
}

// pendingPurchases returns those whose slots must not be dropped. A slot that is known to be spent may be.
func pendingPurchases(tx *ledger.Tx, purse money.PurseID) []*money.Payment {
	signed := slices.DeleteFunc(tx.InFlight(purse, money.Signed, math.MaxInt32, money.ByRoll), func(p *money.Payment) bool {
		return p.Deadline < tx.Now().Unix() && tx.SlotUnexplained(p.VoucherNonce)
	})
	return append(signed, tx.InFlight(purse, money.Queued, math.MaxInt32, money.ByRoll)...)
}

func (r *Rail) needsTending(tx *ledger.Tx) bool {
	purse := r.Setup.Purse
	if r.anyWaits(tx) {
		return true
	}
	// While payments are stopped, dropping a thief's slots would only let the ceiling refill for more.
	if tx.StopRefusal(purse) != nil {
		return false
	}
	last := r.lastView.Load()
	if last == nil {
		// The ceiling is not known yet, so assume zero: any settled slot then makes the lane look.
		last = &money.View{Reading: money.Reading{Mandate: money.Mandate{Ceiling: new(big.Int)}}}
	}
	rolls := tx.Rolls.Open(purse)
	return tx.Purses.Get(purse).StrayWindows || stockDue(&last.Mandate, rolls, tx.Now()) || anyDroppable(tx, rolls)
}

// anyDroppable reports whether a retired roll has no slot left that must be kept. Its count of pending
// purchases cannot tell, since a purchase whose slot is spent without a log stays reserved.
func anyDroppable(tx *ledger.Tx, rolls []*money.Roll) bool {
	retired := slices.DeleteFunc(slices.Clone(rolls), func(r *money.Roll) bool { return r.State != money.RollRetired })
	if len(retired) == 0 {
		return false
	}
	pending := pendingPurchases(tx, retired[0].Purse)
	return slices.ContainsFunc(retired, func(r *money.Roll) bool {
		return !slices.ContainsFunc(pending, func(p *money.Payment) bool { return p.Slot.RollID == r.ID })
	})
}

// anyWaits reports whether a reserved purchase needs the lane. One whose slot is stocked is about to be signed by whoever asked for it.
func (r *Rail) anyWaits(tx *ledger.Tx) bool {
	return slices.ContainsFunc(tx.InFlight(r.Setup.Purse, money.Queued, math.MaxInt32, money.ByRoll), func(p *money.Payment) bool {
		return !r.Signable(tx, p) || tx.Now().Sub(p.ReservedAt) > money.SignatureLife || tx.TaskStopRefusal(p.Purse, p.TaskID) != nil
	})
}

// mayLackStock reports whether v may lack a stock that the relayer's nonce counts as mined. That happens on anvil, which can answer
// with the nonce of the block that it is still mining. If the stock has really failed, Ended deals with it.
func mayLackStock(tx *ledger.Tx, v *money.View) bool {
	return slices.ContainsFunc(tx.Rolls.Open(v.Purse), func(r *money.Roll) bool { return r.State == money.RollLive && windowDiffers(&v.Mandate, r) }) &&
		slices.ContainsFunc(tx.Transactions.Open(v.Purse), func(t *money.Transaction) bool { return t.Purpose == money.ForStock })
}

func (p *plan) call(v *money.View) chain.Stock {
	call := chain.Stock{Issuer: v.Mandate.Issuer, Epoch: v.Mandate.Epoch, Windows: slices.Clone(p.strays), Deadline: v.Moment.Deadline(money.SignatureLife)}
	for _, mv := range p.moves {
		if mv.send {
			call.Windows = append(call.Windows, mv.Window)
		}
	}
	return call
}

func (mv *move) subject() money.Subject {
	subject := money.Subject{ID: mv.ID.Hex(), End: mv.End}
	if mv.Kind.Open() {
		subject.OpenMinor = mv.Worth(max(mv.read.End, mv.First), mv.End)
	}
	return subject
}

// record stores a plan's moves, unless another lane has moved a roll, or a purchase has come for one that is to be given up.
func (p *plan) record(tx *ledger.Tx, purse money.PurseID) error {
	for _, mv := range p.moves {
		stored := tx.Rolls.Get(mv.ID)
		if stored.First != mv.read.First || stored.End != mv.read.End || stored.State != mv.read.State || mv.State != stored.State && stored.Next != mv.read.Next {
			return ledger.ErrRaced
		}
		stored.Window, stored.State, stored.TopUpAt, stored.PaceFrom, stored.StockedAt = mv.Window, mv.State, mv.TopUpAt, mv.PaceFrom, mv.StockedAt
		tx.Rolls.Put(stored)
	}
	if stored := tx.Purses.Get(purse); stored.StrayWindows {
		stored.StrayWindows = false
		tx.Purses.Put(stored)
	}
	return nil
}

// recordOnly carries out a plan that needs no transaction.
func (r *Rail) recordOnly(ctx context.Context, v *money.View, p *plan) error {
	strays, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) bool { return tx.Purses.Get(v.Purse).StrayWindows })
	changed := slices.ContainsFunc(p.moves, func(mv *move) bool { return mv.State != mv.read.State || mv.TopUpAt != mv.read.TopUpAt })
	if err != nil || !strays && !changed {
		return err
	}
	return r.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		if tx.CheckNode(v.Purse, v.Moment.Head) != nil {
			return ledger.ErrRaced
		}
		return p.record(tx, v.Purse)
	})
}

func (r *Rail) stock(ctx context.Context, v *money.View, p *plan, call chain.Stock) error {
	nonce, err := r.Nonce(ctx, r.Setup.Relayer, v.Moment.Head)
	if err != nil {
		return err
	}
	claim := &relay.Claim{Call: call, DebitMinor: p.debitMinor}
	for _, mv := range p.moves {
		if mv.send {
			claim.Subjects = append(claim.Subjects, mv.subject())
		}
	}
	if len(claim.Subjects) == 0 {
		claim.Subjects = []money.Subject{{}}
	}
	var outdated bool
	claim.Record = func(tx *ledger.Tx, _ common.Hash) error {
		// Spare slots must not take what has been promised to payments since the plan was made.
		outdated = p.openMinor.Sign() > 0 && p.openMinor.Cmp(tx.OpenCapacity(v, nonce).Available()) > 0 ||
			p.record(tx, v.Purse) != nil || tx.StopRefusal(v.Purse) != nil || tx.CheckNode(v.Purse, v.Moment.Head) != nil ||
			p.spareMinor.Sign() > 0 && !r.Fits(tx, v, nonce, money.Sum(p.debitMinor, tx.UnsentMinor(v)))
		if outdated {
			return ledger.ErrRaced
		}
		return nil
	}
	errs, trouble := r.Submit(ctx, v, relay.Job{Trial: call, Claim: func(*ledger.Tx) *relay.Claim {
		if outdated {
			return nil
		}
		return claim
	}})
	if why, isRefusal := errors.AsType[money.Refusal](errs[0]); isRefusal {
		return cmp.Or(r.giveUp(ctx, v, why), errs[0])
	}
	return cmp.Or(trouble, errs[0])
}

// giveUp fails the purchases that wait for a stock which the chain refuses, or which the relayer cannot pay for.
func (r *Rail) giveUp(ctx context.Context, v *money.View, why money.Refusal) error {
	refused, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) (refused []rail.Refused) {
		for _, p := range tx.InFlight(v.Purse, money.Queued, math.MaxInt32, money.ByRoll) {
			if p.Slot.Number >= tx.Rolls.Get(p.Slot.RollID).End {
				refused = append(refused, rail.Refused{ID: p.ID, Why: why})
			}
		}
		return refused
	})
	return cmp.Or(err, r.Cancel(ctx, v, refused))
}

// Mined returns the write that lets a stock's slots be granted before it is confirmed, or nil if that is done.
func Mined(tx *ledger.Tx, subject money.Subject) (note func()) {
	roll := tx.Rolls.Get(common.HexToHash(subject.ID))
	if roll == nil || roll.Stocked >= subject.End {
		return nil
	}
	return func() {
		roll.Stocked = subject.End
		tx.Rolls.Put(roll)
	}
}

// Ended follows a stock. After one that failed, the rolls' windows are not what the ledger says, so all are given up.
func (r *Rail) Ended(tx *ledger.Tx, _ money.Purpose, subject money.Subject, succeeded bool) {
	if note := Mined(tx, subject); succeeded && note != nil {
		note()
	} else if !succeeded {
		tx.GiveUpRolls(r.Setup.Purse)
	}
}
