package sim

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/internal/tasks"
)

// This file calls the core as package engine does for an agent or an operator.

const operator = "operator"

// succeeded tells the trace of an error. Any call may fail, as the weather may be bad.
func (h *host) succeeded(err error) bool {
	if err != nil {
		h.tracef("fails: %v", err)
	}
	return err == nil
}

func (h *host) openTask(t *task, lifetime time.Duration, mint bool) bool {
	return h.succeeded(h.engine.Tasks.Open(context.Background(), tasks.Request{
		ID: t.id, Agent: t.agent, Team: t.team, User: t.user, Budget: new(worth(t.budget, h.priceCents)),
		TTL: lifetime, TokenHash: digest(t.id).sum(), MintNow: mint, By: operator,
	}))
}

func (h *host) rotate(t *task) {
	h.succeeded(h.engine.Tasks.Rotate(context.Background(), tasks.Request{ID: t.id, By: operator}, func() {}))
}

func (h *host) closeTask(t *task) {
	h.succeeded(h.engine.Ledger.Update(context.Background(), func(tx *ledger.Tx) error {
		if stored := tx.Tasks.Get(t.id); stored != nil {
			tasks.Close(tx, stored, operator, "its task was closed")
		}
		return nil
	}))
}

func (h *host) stop(on bool) {
	h.succeeded(h.engine.Ledger.Update(context.Background(), func(tx *ledger.Tx) error {
		if on {
			tx.Head().StoppedBy = operator
		} else {
			tx.Resume(operator)
		}
		return nil
	}))
}

func (h *host) answer(id string, approve bool) {
	var err error
	if a := (screen.Answer{ID: id, By: operator}); approve {
		_, err = h.engine.Screener.Approve(context.Background(), a)
	} else {
		_, err = h.engine.Screener.Reject(context.Background(), a)
	}
	h.succeeded(err)
}

// propose returns the decision, or nil if the call failed. It hands a purchase's voucher to the seller.
func (h *host) propose(r *request, purse string) *money.Payment {
	asked := screen.Request{By: r.task.agent, OnlyTask: r.task.id, Raw: fmt.Appendf(nil,
		`{"to":"0x%x","amountMinor":"%d","token":"USDC","reason":"work","taskId":%q,"idempotencyKey":%q,"purse":%q}`, r.payee[:], r.amount, r.task.id, r.key, purse)}
	if r.purchase {
		asked.Purchase = &screen.Purchase{Resource: "GET https://seller.example/" + r.key}
		if r.upTo {
			asked.Purchase.Offer = money.Offer{Kind: money.ByPermit2, Facilitator: facilitator}
		}
	}
	decided, err := h.engine.Screener.Screen(context.Background(), asked)
	if !h.succeeded(err) {
		return nil
	}
	if r.purchase && decided.View != nil && slices.Contains([]money.State{money.Queued, money.Signed, money.Paid}, decided.State) {
		h.succeeded(h.buy(decided))
	}
	return decided.Payment
}

// buy waits a while for a purchase's slot, and then has its voucher signed.
func (h *host) buy(decided screen.Result) error {
	purse := h.engine.Purse(decided.View.Name)
	ctx, view, rail := context.Background(), decided.View, purse.Vouchers
	for waits := 0; ; waits++ {
		ready, err := ledger.Read(ctx, h.engine.Ledger, func(tx *ledger.Tx) bool { return rail.Signable(tx, tx.Payments.Get(decided.ID)) })
		if err != nil || !ready && waits >= 12 && !h.probing {
			return err
		} else if ready {
			break
		}
		view = nil
		h.sleep(h.pace)
	}
	var err error
	if view == nil {
		if view, err = purse.Sender.View(ctx, chain.Query{}); err != nil {
			return err
		}
	}
	validFor := money.SignatureLife
	if !h.probing {
		validFor = pick(h.dice, 30*time.Second, time.Minute, validFor)
	}
	p, signature, err := rail.Sign(ctx, view, decided.ID, validFor)
	if err == nil && signature != nil {
		h.sell(inFull(p, signature))
	}
	return err
}

// inFull presents the voucher of p for its whole amount.
func inFull(p *money.Payment, signature []byte) redemption {
	return redemption{inRegistry(p.Slot.Kind, p.VoucherNonce), p.Payee, p.AmountMinor.Int64(), p.AmountMinor.Int64(), p.Deadline, signature}
}
